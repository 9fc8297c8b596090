//! What a member shares with its neighbours beside the window's memory. All zeros is its first state.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
#[cfg(not(all(test, loom)))]
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, fence};
use std::{hint, thread};

use ferry_device::Key;
#[cfg(all(test, loom))]
use loom::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, fence};

/// The kinds of lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum LockKind {
    Shared,
    Exclusive,
}

#[derive(Default)]
#[repr(C)]
pub(super) struct Control {
    pub(super) lock: Lock,
    pub(super) guard: Guard,
    pub(super) directory: Directory,
}

const EXCLUSIVE: u64 = 1 << 63;
const WAITER_WORDS: usize = 7;
/// Beyond this many neighbours, several share a waiter's bit.
const WAITER_BITS: usize = WAITER_WORDS * 64;

/// The lock of `MPI_Win_lock`.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Lock {
    /// The number of sharers, or `EXCLUSIVE`.
    holders: AtomicU64,
    /// The seats of the neighbours that want to hear when it is free.
    waiters: [AtomicU64; WAITER_WORDS],
}

impl Lock {
    fn take(&self, kind: LockKind) -> bool {
        let next = |holders| match kind {
            LockKind::Shared => (holders != EXCLUSIVE).then_some(holders + 1),
            LockKind::Exclusive => (holders == 0).then_some(EXCLUSIVE),
        };
        self.holders.fetch_update(SeqCst, SeqCst, next).is_ok()
    }

    /// Takes the lock, or else has the `release` that frees it name this seat.
    pub(super) fn take_or_enlist(&self, kind: LockKind, seat: usize) -> bool {
        self.take(kind) || {
            let (word, bit) = (&self.waiters[seat % WAITER_BITS / 64], 1 << (seat % 64));
            if word.load(SeqCst) & bit == 0 {
                word.fetch_or(bit, SeqCst);
            }
            self.take(kind)
        }
    }

    /// Gives the lock back. If that frees it, names the waiters among the first `seats`.
    pub(super) fn release(&self, kind: LockKind, seats: usize, mut wake: impl FnMut(usize)) {
        let share = if kind == LockKind::Exclusive { EXCLUSIVE } else { 1 };
        if self.holders.fetch_sub(share, SeqCst) != share {
            return;
        }
        for (index, word) in self.waiters.iter().enumerate().take(seats.div_ceil(64)) {
            let mut bits = if word.load(SeqCst) == 0 { 0 } else { word.swap(0, SeqCst) };
            while bits != 0 {
                (index * 64 + bits.trailing_zeros() as usize..seats).step_by(WAITER_BITS).for_each(&mut wake);
                bits &= bits - 1;
            }
        }
    }
}

/// Makes those updates atomic that the processor does not. Its holder never waits for anything.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Guard(AtomicBool);

impl Guard {
    /// After this many looks, the holder has probably lost its core.
    const SPINS: usize = 256;

    #[inline]
    pub(super) fn during(&self, work: impl FnOnce()) {
        while self.0.swap(true, Acquire) {
            if (0..Self::SPINS).inspect(|_| hint::spin_loop()).all(|_| self.0.load(Relaxed)) {
                thread::yield_now();
            }
        }
        work();
        self.0.store(false, Release);
    }
}

/// The ranges of a member's window that the transport can reach. Only that member writes it.
#[repr(align(128))]
pub(super) struct Directory {
    /// Odd during a change.
    version: AtomicU64,
    entries: [Entry; Self::CAPACITY],
}

/// It is vacant while `end` is zero.
#[derive(Default)]
struct Entry {
    start: AtomicUsize,
    end: AtomicUsize,
    key: [AtomicU64; 2],
}

impl Entry {
    fn range(&self) -> Range<usize> {
        self.start.load(Relaxed)..self.end.load(Relaxed)
    }

    fn key(&self) -> Key {
        Key { words: self.key.each_ref().map(|word| word.load(Relaxed)) }
    }
}

impl Default for Directory {
    fn default() -> Self {
        Self { version: AtomicU64::default(), entries: std::array::from_fn(|_| Entry::default()) }
    }
}

impl Directory {
    /// What fills a control block up to one page.
    const CAPACITY: usize = if cfg!(all(test, loom)) { 1 } else { 119 };

    fn write(&self, entry: &Entry, range: Range<usize>, key: Key) {
        self.version.fetch_add(1, Relaxed);
        fence(Release);
        entry.start.store(range.start, Relaxed);
        entry.end.store(range.end, Relaxed);
        entry.key.iter().zip(key.words).for_each(|(word, value)| word.store(value, Relaxed));
        self.version.fetch_add(1, Release);
    }

    /// Lists a range that is not empty, if there is room and `expose` gives its key.
    pub(super) fn add(&self, range: Range<usize>, expose: impl FnOnce() -> Option<Key>) {
        if let Some(entry) = self.entries.iter().find(|entry| entry.range().is_empty())
            && let Some(key) = expose()
        {
            self.write(entry, range, key);
        }
    }

    /// Takes out the range with this start, and gives its key.
    pub(super) fn remove(&self, start: usize) -> Option<Key> {
        let entry = self.entries.iter().find(|it| it.range().start == start && !it.range().is_empty())?;
        let key = entry.key();
        self.write(entry, 0..0, Key::default());
        Some(key)
    }

    /// The start and the key of a range that holds `span`. It may miss one during a change.
    pub(super) fn find(&self, span: &Range<usize>) -> Option<(usize, Key)> {
        let version = self.version.load(Acquire);
        let entry =
            self.entries.iter().find(|it| it.range().start <= span.start && span.end <= it.range().end)?;
        let found = (entry.range().start, entry.key());
        fence(Acquire);
        (version.is_multiple_of(2) && version == self.version.load(Relaxed)).then_some(found)
    }
}

#[cfg(not(all(test, loom)))]
const _: () = assert!(size_of::<Control>() == 4096);

#[cfg(all(test, loom))]
mod model {
    use loom::cell::UnsafeCell;
    use loom::sync::{Arc, Notify};
    use loom::thread;

    use super::*;

    #[derive(Default)]
    struct Node {
        control: Control,
        memory: UnsafeCell<u32>,
        nudges: [Notify; 3],
    }

    impl Node {
        fn access(&self, kind: LockKind) {
            // SAFETY: loom checks the access.
            match kind {
                LockKind::Shared => _ = self.memory.with(|it| unsafe { *it }),
                LockKind::Exclusive => self.memory.with_mut(|it| unsafe { *it += 1 }),
            }
        }
    }

    /// Tries the interleavings of so many neighbours, each of which is told its seat.
    fn check(seats: usize, member: impl Fn(&Node, usize) + Copy + Send + Sync + 'static) {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(2);
        model.check(move || {
            let node = Arc::new(Node::default());
            // Loom orders a sequentially consistent load only after stores of that kind, which a first value is not.
            node.control.lock.waiters[0].store(0, SeqCst);
            let spawn = |(seat, node): (usize, Arc<Node>)| thread::spawn(move || member(&node, seat));
            let others: Vec<_> = (1..seats).map(|seat| (seat, Arc::clone(&node))).map(spawn).collect();
            member(&node, 0);
            others.into_iter().for_each(|other| other.join().unwrap());
        });
    }

    #[test]
    fn the_lock_excludes_and_leaves_no_waiter_asleep() {
        use LockKind::{Exclusive, Shared};
        for kinds in [&[Exclusive, Exclusive][..], &[Shared, Exclusive, Shared]] {
            check(kinds.len(), move |node, seat| {
                while !node.control.lock.take_or_enlist(kinds[seat], seat) {
                    node.nudges[seat].wait();
                }
                node.access(kinds[seat]);
                node.control.lock.release(kinds[seat], kinds.len(), |waiter| node.nudges[waiter].notify());
            });
        }
    }

    #[test]
    fn a_range_is_never_found_half_written() {
        check(2, |Node { control: Control { directory, .. }, .. }, seat| {
            let key = |start: usize| Key { words: [start as u64; 2] };
            if seat == 0 {
                directory.add(1..9, || Some(key(1)));
            } else if let Some((start, found)) = directory.find(&(3..4)) {
                assert!(start > 0 && found == key(start));
            }
        });
    }
}
