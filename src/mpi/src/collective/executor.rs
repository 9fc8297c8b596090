//! Runs a schedule, for the blocking, nonblocking and persistent forms alike.
//!
//! An error does not end a run: the other ranks are waiting for its remaining steps.

use std::ptr;

use ferry_datatype::Buffer;
use ferry_device::{Ending, Envelope, Mode, Pattern, PeerId, Sent, TransferId};
use ferry_schedule::{self as schedule, Members, Peer, Place, Schedule, Step};

use super::board::{Board, Notes};
use super::call::{Call, Kind, Root, Scope};
use super::memory::{Room, Span};
use super::plan::{Shape, plan};
use super::signature::Signature;
use crate::comm::{Comm, Traffic};
use crate::{Error, Library, Mpi, Result};

/// The most memory that an idle executor holds on to.
const KEPT_BYTES: usize = 8 << 20;

/// A schedule, the memory for it, and how far it has come.
pub(super) struct Executor {
    schedule: Schedule,
    /// What the schedule was planned for, if it can serve again.
    shape: Option<Shape>,
    unit: usize,
    scratch: Room,
    scratch_start: *mut u8,
    /// For operands that must be laid out before they are reduced.
    staging: Room,
    /// Whether the rank's own block is copied before the first step, and not by one.
    copies_own_block: bool,
    pub(super) signature: Signature,
    pub(super) tag: i32,
    mode: Mode,
    next: usize,
    transfers: Vec<Transfer>,
    notes: Notes,
    /// How many of the members that the current step expects have posted.
    arrived: u32,
    pub(super) error: Option<Error>,
}

/// A send or a receive under way.
struct Transfer {
    id: TransferId,
    /// Whom a receive's data comes from, and where it belongs.
    place: Option<(Peer, Place)>,
    /// Holds data that begins inside a scattered element, which no buffer can describe.
    relay: Vec<u8>,
}

impl Default for Executor {
    fn default() -> Self {
        Self {
            schedule: Schedule::default(),
            shape: None,
            unit: 1,
            scratch: Room::default(),
            scratch_start: ptr::null_mut(),
            staging: Room::default(),
            copies_own_block: false,
            signature: Signature::default(),
            tag: 0,
            mode: Mode::BLOCKING,
            next: 0,
            transfers: Vec::new(),
            notes: Notes::NONE,
            arrived: 0,
            error: None,
        }
    }
}

impl Executor {
    /// Gets ready for a call. The last schedule is kept if it still fits.
    #[inline(always)]
    pub(super) fn prepare(
        &mut self,
        library: &mut Library,
        comm: &Comm,
        call: &Call,
        has_board: bool,
    ) -> Result<()> {
        let site = comm.site(library);
        self.copies_own_block = own_block_is_irregular(comm, call);
        let shape = Shape::of(call, site, call.in_place || self.copies_own_block, has_board);
        if self.shape != Some(shape) || call.varies() {
            self.shape = None;
            plan(&mut self.schedule, &shape, call, comm, site)?;
            (self.unit, self.signature) = (call.unit(), Signature::of(comm, call));
            self.scratch_start =
                self.scratch.reserve((self.schedule.scratch_len() as usize).saturating_mul(self.unit))?;
            self.shape = (!call.varies()).then_some(shape);
        }
        Ok(())
    }

    /// Begins a run of the call that it was prepared for.
    #[inline(always)]
    pub(super) fn begin(&mut self, comm: &Comm, call: &Call, tag: i32, mode: Mode) {
        (self.tag, self.mode, self.next) = (tag, mode, 0);
        if self.copies_own_block {
            self.copy_own_block(comm, call);
        }
    }

    /// Takes the steps that need no waiting, and returns whether the run is over.
    #[inline(always)]
    pub(super) fn advance(&mut self, mpi: &mut Mpi, comm: &Comm, call: &Call) -> bool {
        while let Some(step) = self.schedule.steps().get(self.next) {
            match *step {
                Step::Send { to, data } => self.send(mpi, comm, call, to, data),
                Step::Receive { from, data } => self.receive(mpi, comm, call, from, data),
                Step::Copy { from, to } => {
                    let lens = [from, to].map(|place| self.bytes(place));
                    self.copy([self.span(call, from), self.span(call, to)], lens);
                }
                Step::CopyEach { count, from, to, strides } => {
                    self.copy_each(call, count, [from, to], strides)
                }
                Step::Reduce { left, right, out } => self.reduce(mpi, call, [left, right, out]),
                Step::Wait => {
                    if !self.reap(mpi, call) {
                        return false;
                    }
                }
                Step::Claim { len, meeting } => {
                    if !board(comm).rounds.may_begin() {
                        return false;
                    }
                    self.notes = board(comm).claim(len as usize * self.unit, meeting, self.signature);
                }
                Step::Post(readers) => board(comm).post(&mut mpi.device, &self.notes, readers),
                Step::Expect(members) => {
                    if !self.have_posted(comm, call, members) {
                        return false;
                    }
                    self.arrived = 0;
                }
            }
            self.next += 1;
        }
        true
    }

    /// Whether the step that stopped [`advance`](Self::advance) can now be taken.
    #[inline(always)]
    pub(super) fn can_advance(&mut self, library: &mut Library, comm: &Comm, call: &Call) -> bool {
        match self.schedule.steps().get(self.next) {
            Some(&Step::Expect(members)) => self.have_posted(comm, call, members),
            Some(Step::Wait) => self.reap(library, call),
            Some(Step::Claim { .. }) => board(comm).rounds.may_begin(),
            _ => true,
        }
    }

    #[inline(always)]
    fn have_posted(&mut self, comm: &Comm, call: &Call, members: Members) -> bool {
        let board = board(comm);
        for member in members.first + self.arrived..members.end {
            if member != board.me {
                let Some(len) = board.rounds.posted(member) else { return false };
                if len != self.notes.len {
                    let rank = comm.group().rank_of(board.peer(member)).unwrap_or(member);
                    self.mismatch(call, rank, len as usize, self.notes.len as usize);
                }
            }
            self.arrived += 1;
        }
        true
    }

    /// How the run ended.
    #[inline(always)]
    pub(super) fn outcome(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Whether it is small enough to be kept for another call.
    #[inline(always)]
    pub(super) fn is_modest(&self) -> bool {
        self.scratch.len() + self.staging.len() + size_of_val(self.schedule.steps()) <= KEPT_BYTES
    }

    #[cold]
    fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    #[inline(always)]
    fn bytes(&self, place: Place) -> usize {
        place.len as usize * self.unit
    }

    #[inline(always)]
    fn span<'a>(&self, call: &'a Call, place: Place) -> Span<'a> {
        let start = match place.buffer {
            schedule::Buffer::Send => Span::of(&call.send.whole),
            schedule::Buffer::Receive => Span::of(&call.receive.whole),
            schedule::Buffer::SendBlock(block) => call.send.span_of(block),
            schedule::Buffer::ReceiveBlock(block) => call.receive.span_of(block),
            schedule::Buffer::Scratch => Span::Run(self.scratch_start),
            schedule::Buffer::Note(member) => Span::Run(self.notes.of(member)),
        };
        start.skip(place.offset as usize * self.unit)
    }

    /// The lengths differ only where the application has described its own block in two ways.
    #[inline(always)]
    fn copy(&mut self, [from, to]: [Span; 2], [sent, room]: [usize; 2]) {
        if sent > room {
            self.fail(error!(Truncate, "this rank gives itself {} bytes, but expects only {}", { sent }, {
                room
            }));
        }
        // SAFETY: a schedule's places lie within the call's buffers.
        unsafe { to.copy_from(from, sent.min(room)) }
    }

    #[inline(never)]
    fn copy_each(&mut self, call: &Call, count: u32, [from, to]: [Place; 2], strides: [i64; 2]) {
        for index in 0..count {
            let (from, to) = (from.moved(index, strides[0]), to.moved(index, strides[1]));
            self.copy([self.span(call, from), self.span(call, to)], [self.bytes(to); 2]);
        }
    }

    #[cold]
    fn copy_own_block(&mut self, comm: &Comm, call: &Call) {
        let (from, to) = if let Kind::Scatter(_) = call.kind { (comm.rank(), 0) } else { (0, comm.rank()) };
        let lens = [call.send.len_of(from), call.receive.len_of(to)];
        if lens[0] > 0 {
            self.copy([call.send.span_of(from), call.receive.span_of(to)], lens);
        }
    }

    #[inline(always)]
    fn reduce(&mut self, mpi: &mut Mpi, call: &Call, [left, right, out]: [Place; 3]) {
        let reducer = call.reducer.as_ref().expect("a reduction has an operation");
        let spans = [self.span(call, left), self.span(call, right), self.span(call, out)];
        // SAFETY: a schedule's places lie within the call's buffers, and overlap only as a reducer allows.
        if let Err(error) = unsafe { reducer.apply(mpi, spans, out.len as usize, &mut self.staging) } {
            self.fail(error);
        }
    }

    /// A place as a buffer, and the relay that the buffer points into if it needs one.
    #[inline(always)]
    fn buffer(&self, call: &Call, place: Place) -> (Buffer, Vec<u8>) {
        let (span, len) = (self.span(call, place), self.bytes(place));
        // SAFETY: the call's buffers outlast its transfers, each of which keeps its relay.
        unsafe {
            if let Some(buffer) = span.buffer(len) {
                return (buffer, Vec::new());
            }
            let mut relay = Vec::with_capacity(len);
            Span::Run(relay.as_mut_ptr()).copy_from(span, len);
            relay.set_len(len);
            (Buffer::bytes(relay.as_mut_ptr(), len), relay)
        }
    }

    #[inline(never)]
    fn send(&mut self, mpi: &mut Mpi, comm: &Comm, call: &Call, to: Peer, data: Place) {
        let envelope =
            Envelope { context: comm.context(Traffic::Collective), tag: self.tag, source: self.signature.0 };
        let (buffer, relay) = self.buffer(call, data);
        if let Sent::Pending(id) = mpi.device.send(process(comm, to), envelope, buffer, self.mode) {
            if !self.mode.attended && mpi.device.needs_polling(id) {
                mpi.0.engage_helper();
            }
            self.transfers.push(Transfer { id, place: None, relay });
        }
    }

    #[inline(never)]
    fn receive(&mut self, mpi: &mut Mpi, comm: &Comm, call: &Call, from: Peer, data: Place) {
        let pattern =
            Pattern { context: comm.context(Traffic::Collective), tag: self.tag, from: process(comm, from) };
        let (buffer, relay) = self.buffer(call, data);
        self.transfers.push(Transfer {
            id: mpi.device.receive(pattern, buffer),
            place: Some((from, data)),
            relay,
        });
    }

    /// Concludes transfers that are complete, and returns whether all were.
    #[inline(always)]
    fn reap(&mut self, library: &mut Library, call: &Call) -> bool {
        while let Some(transfer) = self.transfers.pop_if(|transfer| library.device.is_complete(transfer.id)) {
            self.conclude(library, call, transfer);
        }
        self.transfers.is_empty()
    }

    #[inline(never)]
    fn conclude(&mut self, library: &mut Library, call: &Call, Transfer { id, place, mut relay }: Transfer) {
        let outcome = library.device.outcome(id);
        library.device.finish(id);
        let sent = match outcome.ending {
            Ending::Lost(peer) => return self.fail(library.lost_peer_error(peer)),
            Ending::Truncated { sent } => sent,
            Ending::Delivered | Ending::Cancelled => outcome.len,
        };
        let Some((Peer::Local(rank) | Peer::Remote(rank), place)) = place else { return };
        if !relay.is_empty() {
            // SAFETY: the relay is as long as the place.
            unsafe { self.span(call, place).copy_from(Span::Run(relay.as_mut_ptr()), relay.len()) };
        }
        if outcome.envelope.source != self.signature.0 {
            self.fail(self.signature.clash(rank, Signature(outcome.envelope.source)));
        } else if sent != self.bytes(place) {
            self.mismatch(call, rank, sent, self.bytes(place));
        }
    }

    /// Programs get away with a block that is shorter than its place, as with a receive. A broadcast or
    /// a reduction would give a wrong result.
    #[cold]
    fn mismatch(&mut self, call: &Call, rank: u32, sent: usize, expected: usize) {
        let text = format_args!(
            "the ranks disagree on the size: rank {rank} sent {sent} bytes where this rank expects {expected}: their counts or datatypes do not match"
        );
        if sent > expected {
            self.fail(error!(Truncate, "{text}"));
        } else if call.reducer.is_some() || matches!(call.kind, Kind::Bcast(_)) {
            self.fail(error!(NotSame, "{text}"));
        }
    }
}

#[inline(always)]
fn board(comm: &Comm) -> &Board {
    comm.board().expect("the schedule was planned for a board")
}

#[inline(always)]
fn process(comm: &Comm, peer: Peer) -> PeerId {
    match peer {
        Peer::Local(rank) => comm.group().peer(rank),
        Peer::Remote(rank) => comm.remote_group().expect("it is an intercommunicator").peer(rank),
    }
}

/// Whether the block that a rank gives itself has two sizes, or lies where others' blocks will arrive.
#[inline(always)]
fn own_block_is_irregular(comm: &Comm, call: &Call) -> bool {
    let here = Root::Rank(comm.rank());
    let (single, spread) = match call.kind {
        Kind::Allgather => (&call.send, &call.receive),
        Kind::Gather(root) if root == here => (&call.send, &call.receive),
        Kind::Scatter(root) if root == here => (&call.receive, &call.send),
        _ => return false,
    };
    if call.in_place || (comm.remote_group().is_some() && call.scope == Scope::All) {
        return false;
    }
    let aliased = match (call.kind, Span::of(&single.whole), spread.span_of(0)) {
        (Kind::Allgather, Span::Run(sent), Span::Run(received)) => sent == received,
        _ => false,
    };
    aliased || single.block_len != spread.len_of(comm.rank())
}
