//! The flags by which a node's ranks take turns at their board.
//!
//! Every member posts one note in each round, and has two that it uses alternately. It begins a round
//! only once all have posted in the last. They have then read all they will of the round before that,
//! whose note it overwrites.

use std::cell::Cell;
use std::ptr::NonNull;
#[cfg(not(all(test, loom)))]
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};

#[cfg(all(test, loom))]
use loom::sync::atomic::AtomicU64;

const LEN_BITS: u32 = 24;
/// Members are never more than a round apart, so a few bits tell the rounds apart.
const ROUND_SHIFT: u32 = LEN_BITS + u32::BITS;

/// One member's view of the rounds.
pub(super) struct Rounds {
    /// A stamp for each note: from the top, its round, its call's signature and its length.
    stamps: NonNull<AtomicU64>,
    /// The words from one stamp to the next.
    stride: usize,
    members: u32,
    me: u32,
    /// This member's stamp in the current round, without a length.
    round: Cell<u64>,
    /// A member whose note has had another signature; then ours, and its own.
    clash: Cell<Option<(u32, [u32; 2])>>,
    /// The members below this one are known to post in the current round before this member leaves it.
    heard: Cell<u32>,
}

impl Rounds {
    /// # Safety
    /// There are `2 * members` stamps, which are zero before any member begins, and outlive this.
    pub(super) unsafe fn new(stamps: NonNull<AtomicU64>, stride: usize, members: u32, me: u32) -> Self {
        Self {
            stamps,
            stride,
            members,
            me,
            round: Cell::new(0),
            clash: Cell::new(None),
            heard: Cell::new(members),
        }
    }

    /// Which of each member's two notes the current round uses.
    #[inline(always)]
    pub(super) fn side(&self) -> usize {
        (self.round.get() >> ROUND_SHIFT) as usize & 1
    }

    #[inline(always)]
    fn stamp(&self, member: u32) -> &AtomicU64 {
        debug_assert!(member < self.members);
        // SAFETY: schedules name only members, and `new` was promised their stamps.
        unsafe { self.stamps.add((2 * member as usize + self.side()) * self.stride).as_ref() }
    }

    /// Whether the next round may begin.
    #[inline(always)]
    pub(super) fn may_begin(&self) -> bool {
        while self.heard.get() < self.members {
            if self.posted(self.heard.get()).is_none() {
                return false;
            }
            self.heard.update(|member| member + 1);
        }
        true
    }

    /// Begins it. In a `meeting`, the caller will learn by itself that all have posted.
    #[inline(always)]
    pub(super) fn begin(&self, meeting: bool, signature: u32) {
        self.round
            .update(|round| ((round >> ROUND_SHIFT) + 1) << ROUND_SHIFT | u64::from(signature) << LEN_BITS);
        self.heard.set(if meeting { self.members } else { 0 });
    }

    #[inline(always)]
    pub(super) fn post(&self, len: u32) {
        debug_assert!(len < 1 << LEN_BITS);
        self.stamp(self.me).store(self.round.get() | u64::from(len), Release);
    }

    /// The length of a member's note, if it has posted in the current round.
    #[inline(always)]
    pub(super) fn posted(&self, member: u32) -> Option<u32> {
        let stamp = self.stamp(member).load(Acquire);
        let difference = stamp ^ self.round.get();
        if difference >> ROUND_SHIFT != 0 {
            return None;
        }
        if difference >> LEN_BITS != 0 {
            std::hint::cold_path();
            self.clash.set(Some((member, [self.round.get(), stamp].map(|it| (it >> LEN_BITS) as u32))));
        }
        Some(stamp as u32 & ((1 << LEN_BITS) - 1))
    }

    #[inline(always)]
    pub(super) fn clash(&self) -> Option<(u32, [u32; 2])> {
        self.clash.get()
    }

    pub(super) fn forget_clash(&self) {
        self.clash.set(None);
    }
}

#[cfg(all(test, loom))]
mod model {
    use loom::cell::UnsafeCell;
    use loom::thread;

    use super::*;

    struct Board {
        stamps: [AtomicU64; 4],
        notes: [UnsafeCell<u32>; 4],
    }

    /// Takes part in rounds that are meetings, or broadcasts from a root. Loom reports any race on a note.
    fn member(board: &Board, me: u32, roots: [Option<u32>; 3], note: fn(u32, usize) -> usize) {
        // SAFETY: the board has the stamps, and outlives the call.
        let rounds = unsafe { Rounds::new(NonNull::from(&board.stamps).cast(), 1, 2, me) };
        for (round, root) in (1..).zip(roots) {
            while !rounds.may_begin() {
                thread::yield_now();
            }
            rounds.begin(root.is_none(), 0);
            if root != Some(1 - me) {
                // SAFETY: loom checks the access.
                board.notes[note(me, rounds.side())].with_mut(|value| unsafe { *value = 10 * round + me });
            }
            rounds.post(round);
            if root != Some(me) {
                while rounds.posted(1 - me).is_none() {
                    thread::yield_now();
                }
                // SAFETY: likewise.
                let value = board.notes[note(1 - me, rounds.side())].with(|value| unsafe { *value });
                assert_eq!((rounds.posted(1 - me), value), (Some(round), 10 * round + 1 - me));
            }
        }
    }

    #[test]
    fn a_note_is_read_whole_and_not_overwritten_early() {
        let own: fn(u32, usize) -> usize = |member, side| 2 * member as usize + side;
        let swapped: fn(u32, usize) -> usize = |member, side| member as usize ^ side;
        for roots in [[None; 3], [Some(0); 3], [Some(0), None, Some(1)], [None, Some(1), Some(0)]] {
            for note in [own, swapped] {
                let mut model = loom::model::Builder::new();
                model.preemption_bound = Some(3);
                model.check(move || {
                    let board =
                        std::rc::Rc::new(Board { stamps: Default::default(), notes: Default::default() });
                    let theirs = std::rc::Rc::clone(&board);
                    let other = thread::spawn(move || member(&theirs, 1, roots, note));
                    member(&board, 0, roots, note);
                    other.join().unwrap();
                });
            }
        }
    }
}
