//! The memory in which a communicator's ranks on one node show each other notes.
//!
//! It holds a count of its users, a head for each note, and then their bodies. A short note lies in its
//! head, beside its stamp. Passing a cache line to and fro costs less than taking it back from a reader,
//! so two members have all their heads in one line, and each writes the body that it has just read.

use std::ptr::NonNull;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use ferry_device::{Device, PeerId};
use ferry_schedule::{Members, Tuning};

use super::rounds::Rounds;
use super::signature::Signature;

/// Processors fetch cache lines in pairs.
const LINE_PAIR: usize = 128;

/// The sizes of a board's parts.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    members: usize,
    head_len: usize,
    /// Where a short note begins in its head.
    short_start: usize,
    body_len: usize,
}

impl Geometry {
    pub(super) fn new(members: usize) -> Self {
        let (head_len, short_start) = if members == 2 { (16, 8) } else { (64, 16) };
        Self {
            members,
            head_len,
            short_start,
            body_len: Tuning::default().note_capacity(members as u32) as usize,
        }
    }

    fn bodies_start(&self) -> usize {
        (LINE_PAIR + 2 * self.members * self.head_len).next_multiple_of(LINE_PAIR)
    }

    pub(super) fn len(&self) -> usize {
        self.bodies_start() + self.body_len * if self.members == 2 { 2 } else { 2 * self.members }
    }
}

/// The start of a board's memory, which stays mapped for the life of the process.
#[derive(Clone, Copy)]
pub(super) struct Plot(NonNull<u8>);

impl Plot {
    /// # Safety
    /// It is aligned, stays mapped, and has room for any geometry that it is used with.
    pub(super) unsafe fn new(start: NonNull<u8>) -> Self {
        Self(start)
    }

    fn users(&self) -> &AtomicU32 {
        // SAFETY: as `new` was promised.
        unsafe { self.0.cast().as_ref() }
    }

    /// Whether all members of its last board have left.
    pub(super) fn is_vacant(self) -> bool {
        self.users().load(Acquire) == 0
    }

    /// Clears a vacant plot for a new board.
    pub(super) fn occupy(self, geometry: Geometry) {
        // SAFETY: as `new` was promised, and nobody else is using it.
        unsafe { self.0.write_bytes(0, geometry.bodies_start()) };
        self.users().store(geometry.members as u32, Relaxed);
    }

    pub(super) fn leave(self, users: u32) {
        self.users().fetch_sub(users, Release);
    }
}

/// Where the members' notes are in one round.
#[derive(Clone, Copy)]
pub(super) struct Notes {
    first: *mut u8,
    stride: isize,
    pub(super) len: u32,
}

impl Notes {
    pub(super) const NONE: Self = Self { first: std::ptr::null_mut(), stride: 0, len: 0 };

    #[inline(always)]
    pub(super) fn of(&self, member: u32) -> *mut u8 {
        self.first.wrapping_offset(member as isize * self.stride)
    }
}

/// One member's use of a board.
pub(super) struct Board {
    plot: Plot,
    pub(super) rounds: Rounds,
    short_len: usize,
    /// By the round's side.
    short_notes: [Notes; 2],
    long_notes: [Notes; 2],
    peers: Box<[PeerId]>,
    pub(super) me: u32,
}

impl Board {
    /// Takes the place of member `me` on a plot that has been occupied for these peers.
    pub(super) fn new(plot: Plot, peers: Box<[PeerId]>, me: u32) -> Self {
        let geometry @ Geometry { members, head_len, short_start, body_len } = Geometry::new(peers.len());
        let notes = |start: usize, stride: isize| Notes {
            first: plot.0.as_ptr().wrapping_add(start),
            stride,
            len: 0,
        };
        let bodies = |side: usize| match members {
            2 => [1, -1][side] * body_len as isize,
            _ => 2 * body_len as isize,
        };
        // SAFETY: the plot has room for the heads, which occupying it has cleared.
        let rounds = unsafe {
            Rounds::new(plot.0.add(LINE_PAIR).cast(), head_len / size_of::<u64>(), members as u32, me)
        };
        Self {
            plot,
            rounds,
            short_len: head_len - short_start,
            short_notes: [0, 1]
                .map(|side| notes(LINE_PAIR + side * head_len + short_start, 2 * head_len as isize)),
            long_notes: [0, 1].map(|side| notes(geometry.bodies_start() + side * body_len, bodies(side))),
            peers,
            me,
        }
    }

    /// Begins a round with notes of `len` bytes.
    #[inline(always)]
    pub(super) fn claim(&self, len: usize, meeting: bool, signature: Signature) -> Notes {
        self.rounds.begin(meeting, signature.0);
        let notes = if len <= self.short_len { &self.short_notes } else { &self.long_notes };
        Notes { len: len as u32, ..notes[self.rounds.side()] }
    }

    #[inline(always)]
    pub(super) fn post(&self, device: &mut Device, notes: &Notes, readers: Members) {
        self.rounds.post(notes.len);
        for reader in (readers.first..readers.end).filter(|&reader| reader != self.me) {
            device.wake(self.peers[reader as usize]);
        }
    }

    pub(super) fn peer(&self, member: u32) -> PeerId {
        self.peers[member as usize]
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.plot.leave(1);
    }
}
