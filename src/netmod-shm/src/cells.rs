//! Payload memory that travels with its message.
//!
//! Memory that a core has just read is the cheapest for it to write, since no other core has a copy to
//! give up. So a cell belongs to whoever last received it, as a pair's mailbox does. Cells are never
//! sent back empty: traffic that goes only one way soon uses the rings.

/// The size of a cell, and of a payload's first piece. Shorter ones would let the receiver start sooner,
/// but each piece costs a transfer between the cores.
pub(crate) const PIECE: usize = 32 << 10;
/// The most adjacent cells that go as one piece.
const LONGEST_RUN: usize = 4;

/// The offsets of the cells that a process owns.
pub(crate) struct Cells {
    /// The next to use is last.
    ready: Vec<usize>,
    /// Those that have arrived since one was last taken.
    arrived: Vec<usize>,
    /// What the last piece left of its payload, and the cells that it took.
    last: (usize, usize),
}

impl Cells {
    pub(crate) fn new(first: impl Iterator<Item = usize>) -> Self {
        Self { ready: Vec::new(), arrived: first.collect(), last: (0, 0) }
    }

    /// Takes over the cells of a piece that has been read.
    #[inline(always)]
    pub(crate) fn keep(&mut self, offset: usize, len: usize) {
        self.arrived.extend((offset..offset + len).step_by(PIECE));
    }

    /// Gives up the cells for the next piece of `len` bytes: their offset, and the piece's length.
    ///
    /// The latest arrivals come first, by rising address, so that a reader's prefetching runs on from one
    /// piece into the next. Writing them is twice as quick as reading, so a payload's pieces can double.
    #[inline(always)]
    pub(crate) fn take(&mut self, len: usize) -> Option<(usize, usize)> {
        if self.arrived.len() > 1 {
            self.arrived.sort_unstable_by(|left, right| right.cmp(left));
            self.ready.append(&mut self.arrived);
        }
        let offset = self.arrived.pop().or_else(|| self.ready.pop())?;
        let (most, mut cells) = (if len == self.last.0 { LONGEST_RUN.min(2 * self.last.1) } else { 1 }, 1);
        while cells < most
            && cells * PIECE < len
            && self.ready.pop_if(|next| *next == offset + cells * PIECE).is_some()
        {
            cells += 1;
        }
        let piece = len.min(cells * PIECE);
        self.last = (len - piece, cells);
        Some((offset, piece))
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;

    #[test]
    fn pieces_double_over_adjacent_cells_and_no_cell_is_lost() {
        let offsets = || (0..12).filter(|&cell| cell != 9).map(|cell| cell * PIECE);
        let (mut cells, mut other) = (Cells::new(offsets()), Cells::new([].into_iter()));
        let (mut len, mut pieces) = (11 * PIECE - 1, Vec::new());
        while let Some((offset, piece)) = cells.take(len) {
            other.keep(offset, piece);
            pieces.push((offset / PIECE, piece.div_ceil(PIECE)));
            len -= piece;
        }
        assert_eq!((pieces, len), (vec![(0, 1), (1, 2), (3, 4), (7, 2), (10, 2)], 0));
        assert!(std::iter::from_fn(|| other.take(100)).eq(offsets().map(|offset| (offset, 100))));
    }
}
