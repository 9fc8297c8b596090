/// The size of a cell, and the most payload in a frame. Shorter pieces would let the receiver start
/// sooner, but each costs a transfer between the cores.
pub(crate) const PIECE: usize = 32 << 10;

/// The offsets of the cells that a process owns.
pub(crate) struct Cells {
    /// The next to use is last.
    ready: Vec<usize>,
    /// Those that have arrived since one was last taken.
    arrived: Vec<usize>,
}

impl Cells {
    pub(crate) fn new(first: impl Iterator<Item = usize>) -> Self {
        Self { ready: Vec::new(), arrived: first.collect() }
    }

    #[inline(always)]
    pub(crate) fn keep(&mut self, cell: usize) {
        self.arrived.push(cell);
    }

    /// The latest arrivals come first, by rising address, so that a reader's prefetching runs on from one
    /// piece into the next.
    #[inline(always)]
    pub(crate) fn take(&mut self) -> Option<usize> {
        if self.arrived.len() > 1 {
            self.arrived.sort_unstable_by(|left, right| right.cmp(left));
            self.ready.append(&mut self.arrived);
        }
        self.arrived.pop().or_else(|| self.ready.pop())
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;

    #[test]
    fn the_latest_arrivals_go_first_and_no_cell_is_lost() {
        let mut cells = Cells::new(0..3);
        assert_eq!(cells.take(), Some(0));
        [8, 9, 7].into_iter().for_each(|cell| cells.keep(cell));
        assert!(std::iter::from_fn(|| cells.take()).eq([7, 8, 9, 1, 2]));
    }
}
