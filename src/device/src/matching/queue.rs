//! A first-in, first-out queue that finds its oldest entry for a context and a tag.
//!
//! The front is tested first, since that is where well-behaved programs match. A search that gets
//! long builds an index, which lasts until the queue is empty.

use std::collections::VecDeque;

use foldhash::HashMap;

/// The most entries that a search passes over before it builds an index.
const LONG_SEARCH: usize = 8;
const END: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) context: u64,
    pub(crate) tag: i32,
    pub(crate) id: u32,
    /// Rises from front to back, and orders the entries of different queues.
    pub(crate) sequence: u64,
}

/// What a search looks for: a context, and one tag or all.
type Wanted = (u64, Option<i32>);

#[derive(Default)]
pub(crate) struct Queue {
    /// An entry that is taken from the middle stays, as `(entry, false)`, to keep positions stable.
    entries: VecDeque<(Entry, bool)>,
    taken: usize,
    /// The position of the front, counted from when the indexes were last dropped.
    front: usize,
    indexes: Vec<Index>,
}

/// Chains the entries that one kind of search cannot tell apart.
struct Index {
    by_tag: bool,
    /// The first and the last position of each chain.
    chains: HashMap<Wanted, (usize, usize)>,
    /// The successor of each position from `base` on.
    next: Vec<usize>,
    base: usize,
}

impl Index {
    fn push(&mut self, entry: &Entry) {
        let position = self.base + self.next.len();
        self.next.push(END);
        let chain =
            self.chains.entry((entry.context, self.by_tag.then_some(entry.tag))).or_insert((END, END));
        if chain.0 == END {
            chain.0 = position;
        } else {
            self.next[chain.1 - self.base] = position;
        }
        chain.1 = position;
    }
}

impl Queue {
    pub(crate) fn len(&self) -> usize {
        self.entries.len() - self.taken
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, entry: Entry) {
        self.entries.push_back((entry, true));
        if !self.indexes.is_empty() {
            self.index(&entry);
        }
    }

    #[cold]
    fn index(&mut self, entry: &Entry) {
        self.indexes.iter_mut().for_each(|index| index.push(entry));
    }

    /// The oldest entry.
    #[inline(always)]
    pub(crate) fn front(&self) -> Option<&Entry> {
        self.entries.front().map(|(entry, _)| entry)
    }

    /// The oldest entry with this context and, if one is given, exactly this tag; and its offset.
    #[inline(always)]
    pub(crate) fn find(&mut self, context: u64, tag: Option<i32>) -> Option<(usize, Entry)> {
        let front = self.front()?;
        if accepts((context, tag), front) { Some((0, *front)) } else { self.search((context, tag)) }
    }

    #[inline(never)]
    fn search(&mut self, wanted: Wanted) -> Option<(usize, Entry)> {
        let by_tag = wanted.1.is_some();
        let index = match self.indexes.iter().position(|index| index.by_tag == by_tag) {
            Some(index) => &mut self.indexes[index],
            None => {
                let mut near = self.entries.iter().take(LONG_SEARCH);
                if let Some(offset) = near.position(|(entry, live)| *live && accepts(wanted, entry)) {
                    return Some((offset, self.entries[offset].0));
                }
                if self.entries.len() <= LONG_SEARCH {
                    return None;
                }
                let mut index =
                    Index { by_tag, chains: HashMap::default(), next: Vec::new(), base: self.front };
                index.chains.reserve(if by_tag { self.entries.len() } else { 0 });
                self.entries.iter().for_each(|(entry, _)| index.push(entry));
                self.indexes.push_mut(index)
            }
        };
        let first = &mut index.chains.get_mut(&wanted)?.0;
        while *first != END {
            if let Some(offset) = first.checked_sub(self.front)
                && let (entry, true) = self.entries[offset]
            {
                return Some((offset, entry));
            }
            *first = index.next[*first - index.base];
        }
        None
    }

    /// Takes the entry at an offset that `find` has just given.
    #[inline(always)]
    pub(crate) fn take(&mut self, offset: usize) {
        if offset == 0 && self.taken == 0 && self.indexes.is_empty() {
            self.entries.pop_front();
        } else {
            self.take_and_tidy(offset);
        }
    }

    #[inline(never)]
    fn take_and_tidy(&mut self, offset: usize) {
        self.entries[offset].1 = false;
        self.taken += 1;
        while self.entries.pop_front_if(|(_, live)| !*live).is_some() {
            self.front += 1;
            self.taken -= 1;
        }
        // Dropping taken entries and the indexes costs no more than what was done since the last time.
        let live = self.entries.len() - self.taken;
        let spare = if self.indexes.is_empty() { LONG_SEARCH / 2 } else { 7 * live + 64 };
        if live == 0 || self.taken + self.front > live + spare {
            self.entries.retain(|(_, live)| *live);
            self.indexes.clear();
            (self.taken, self.front) = (0, 0);
        }
    }

    /// Takes the entry with this sequence number, which is in the queue.
    #[inline(always)]
    pub(crate) fn take_sequence(&mut self, sequence: u64) {
        let at_front = self.front().is_some_and(|front| front.sequence == sequence);
        self.take(if at_front { 0 } else { self.offset_of(sequence) });
    }

    /// Numbers rise by at least one an entry, so a run of arrivals needs no search.
    fn offset_of(&self, sequence: u64) -> usize {
        let offset = (sequence - self.entries[0].0.sequence) as usize;
        match self.entries.get(offset) {
            Some((entry, _)) if entry.sequence == sequence => offset,
            _ => self.entries.partition_point(|(it, _)| it.sequence < sequence),
        }
    }

    /// The entries, oldest first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|(_, live)| *live).map(|(entry, _)| entry)
    }
}

#[inline(always)]
fn accepts((context, tag): Wanted, entry: &Entry) -> bool {
    entry.context == context && tag.is_none_or(|tag| tag == entry.tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_list() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (tags, pushing) = (random.i32(1..40), random.f32().max(0.3));
            let (mut queue, mut list) = (Queue::default(), Vec::new());
            for sequence in 0..2000 {
                let (context, tag) = (random.u64(..3), random.i32(0..tags));
                if random.f32() < if sequence < 1000 { pushing } else { 0.2 } {
                    let entry = Entry { context, tag, id: sequence as u32, sequence };
                    queue.push(entry);
                    list.push(entry);
                } else if random.u8(..8) == 0 && !list.is_empty() {
                    queue.take_sequence(list.remove(random.usize(..list.len())).sequence);
                } else {
                    let tag = (random.u8(..4) != 0).then_some(tag);
                    let expected = list.iter().position(|entry| accepts((context, tag), entry));
                    let found = queue.find(context, tag).inspect(|&(offset, _)| queue.take(offset));
                    assert_eq!(
                        found.map(|(_, entry)| entry),
                        expected.map(|at| list.remove(at)),
                        "seed {seed}"
                    );
                }
            }
            assert!(queue.iter().eq(&list), "seed {seed}");
        }
    }

    #[test]
    fn traffic_behind_stuck_entries_takes_no_memory() {
        let mut queue = Queue::default();
        for sequence in 0..100_000 {
            queue.push(Entry { context: 0, tag: sequence as i32, id: 0, sequence });
            if sequence >= 20 {
                let (offset, _) = queue.find(0, Some(sequence as i32)).unwrap();
                queue.take(offset);
            }
        }
        assert!(queue.entries.len() < 300);
        assert!(queue.indexes.iter().all(|index| index.chains.len() < 300));
    }
}
