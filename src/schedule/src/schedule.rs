//! The list of steps, and the means by which algorithms add to it.
//!
//! Algorithms compose because each one starts and ends with no transfer in flight.

use ferry_settings::algorithms::Algorithms;

use crate::sizes::Cuts;
use crate::team::{Medium, Team};
use crate::{Buffer, Members, Peer, Place, Sizes, Step, Tuning};

/// What a schedule needs to know of a reduction's datatype and operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation {
    /// The packed size of one element.
    pub element_bytes: u64,
    /// Whether operands may be taken out of rank order.
    pub commutes: bool,
}

/// One rank's steps for one collective call.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    steps: Vec<Step>,
    in_flight: u32,
    scratch_used: u64,
    scratch_len: u64,
    /// Running totals of a `v` form's sizes, kept to reuse their memory.
    totals: Vec<u64>,
    unit_bytes: u64,
    pub(crate) has_board: bool,
    pub(crate) named: Algorithms,
    pub(crate) commutes: bool,
    pub(crate) tuning: Tuning,
}

impl Schedule {
    /// An empty schedule that chooses algorithms by `tuning`.
    pub fn new(tuning: Tuning) -> Self {
        assert!(tuning.few >= 2 && tuning.many >= 2, "a tuning's `few` and `many` must be at least 2");
        Self { tuning, ..Self::default() }
    }

    /// The steps of the last call planned.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The units of scratch that the steps need.
    pub fn scratch_len(&self) -> u64 {
        self.scratch_len
    }

    /// Forgets the last call, and counts in bytes.
    pub(crate) fn restart(&mut self) -> &mut Self {
        self.steps.clear();
        (self.scratch_used, self.scratch_len, self.unit_bytes) = (0, 0, 1);
        (self.has_board, self.named) = Default::default();
        self
    }

    /// Counts in elements from here on.
    pub(crate) fn reducing(&mut self, operation: Operation) -> &mut Self {
        (self.unit_bytes, self.commutes) = (operation.element_bytes.max(1), operation.commutes);
        self
    }

    pub(crate) fn bytes(&self, units: u64) -> u64 {
        units.saturating_mul(self.unit_bytes)
    }

    /// How many units fit in `bytes`, but at least one.
    pub(crate) fn units(&self, bytes: u64) -> u64 {
        (bytes / self.unit_bytes).max(1)
    }

    #[inline(always)] // Lets a step be built in place.
    fn start(&mut self, transfer: Step) {
        self.steps.push(transfer);
        self.in_flight += 1;
    }

    pub(crate) fn send(&mut self, to: Peer, data: Place) {
        if data.len > 0 {
            self.start(Step::Send { to, data });
        }
    }

    pub(crate) fn receive(&mut self, from: Peer, data: Place) {
        if data.len > 0 {
            self.start(Step::Receive { from, data });
        }
    }

    pub(crate) fn send_signal(&mut self, to: Peer) {
        self.start(Step::Send { to, data: Buffer::Scratch.first(0) });
    }

    pub(crate) fn receive_signal(&mut self, from: Peer) {
        self.start(Step::Receive { from, data: Buffer::Scratch.first(0) });
    }

    pub(crate) fn copy(&mut self, from: Place, to: Place) {
        if to.len > 0 && from != to {
            self.steps.push(Step::Copy { from, to });
        }
    }

    /// Makes `count` copies, whose places move by these strides from one to the next.
    pub(crate) fn copy_each(&mut self, count: u32, from: Place, to: Place, strides: [i64; 2]) {
        if strides == [to.len.cast_signed(); 2] {
            let len = u64::from(count) * to.len;
            self.copy(Place { len, ..from }, Place { len, ..to });
        } else if count > 0 {
            self.steps.push(Step::CopyEach { count, from, to, strides });
        }
    }

    pub(crate) fn reduce(&mut self, left: Place, right: Place, out: Place) {
        if out.len > 0 {
            self.steps.push(Step::Reduce { left, right, out });
        }
    }

    pub(crate) fn wait(&mut self) {
        if self.in_flight > 0 {
            self.steps.push(Step::Wait);
            self.in_flight = 0;
        }
    }

    /// The units that fit in a note of a node's team; none if it has no board.
    pub(crate) fn note_len(&self, team: &Team) -> u64 {
        let has_board = self.has_board && team.medium != Medium::Network && team.size > 1;
        if has_board { self.tuning.note_capacity(team.size) / self.unit_bytes } else { 0 }
    }

    pub(crate) fn claim(&mut self, len: u64, meeting: bool) {
        self.steps.push(Step::Claim { len, meeting });
    }

    pub(crate) fn post(&mut self, readers: Members) {
        self.steps.push(Step::Post(readers));
    }

    pub(crate) fn expect(&mut self, members: Members) {
        match self.steps.last_mut() {
            Some(Step::Expect(earlier)) if earlier.end == members.first => earlier.end = members.end,
            _ => self.steps.push(Step::Expect(members)),
        }
    }

    /// Waits if many transfers are in flight. Peers do not wait at the same point, so this suits
    /// only traffic that flows one way.
    pub(crate) fn throttle(&mut self) {
        if self.in_flight >= self.tuning.many {
            self.wait();
        }
    }

    /// Takes scratch until the end of the enclosing [`Self::scope`].
    pub(crate) fn scratch(&mut self, len: u64) -> Place {
        let offset = self.scratch_used;
        self.scratch_used += len;
        self.scratch_len = self.scratch_len.max(self.scratch_used);
        Place { buffer: Buffer::Scratch, offset, len }
    }

    /// Runs `body`, waits, and frees the scratch that it took.
    pub(crate) fn scope(&mut self, body: impl FnOnce(&mut Self)) {
        let mark = self.mark();
        body(self);
        self.wait();
        self.free_to(mark);
    }

    /// How much scratch is taken.
    pub(crate) fn mark(&self) -> u64 {
        self.scratch_used
    }

    pub(crate) fn free_to(&mut self, mark: u64) {
        self.scratch_used = mark;
    }

    /// Runs `body` in a scope for each piece of a vector of `len` units that `sharers` work on.
    pub(crate) fn in_pieces(&mut self, len: u64, sharers: u32, mut body: impl FnMut(&mut Self, Piece)) {
        let limit = self.tuning.piece_bytes(sharers);
        let most = if self.bytes(len) <= limit { len } else { self.units(limit) };
        let mut start = 0;
        while start < len {
            self.scope(|s| body(s, Piece { start, len: most.min(len - start) }));
            start += most;
        }
    }

    /// Runs `body` with the cuts of a vector made of `count` blocks.
    pub(crate) fn with_cuts(&mut self, count: u32, sizes: Sizes, body: impl FnOnce(&mut Self, Cuts)) {
        match sizes {
            Sizes::Same(len) => body(self, Cuts(&|i| u64::from(i) * len)),
            Sizes::Each(len) => {
                let mut totals = std::mem::take(&mut self.totals);
                totals.clear();
                totals.push(0);
                for i in 0..count {
                    totals.push(totals[i as usize] + len(i));
                }
                body(self, Cuts(&|i| totals[i as usize]));
                self.totals = totals;
            }
        }
    }
}

/// One piece of a long vector.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    start: u64,
    pub(crate) len: u64,
}

impl Piece {
    pub(crate) fn of(self, vector: Place) -> Place {
        vector.slice(self.start, self.len)
    }
}
