//! Two-phase aggregation: small interleaved runs travel as messages, and reach the file as large ones.
//!
//! In each round a process sends each aggregator one request: the data if it writes, then the pattern of
//! its runs, then the length of the data. An aggregator answers a reader with the data.

use std::ops::Range;
use std::rc::Rc;

use ferry_datatype::Buffer;
use ferry_device::{Envelope, Mode, Pattern, Sent, TransferId};

use super::access::Access;
use super::plan::Plan;
use super::stage::{self, Stage};
use super::{Direction, File};
use crate::comm::Traffic;
use crate::{Mpi, Result};

const REQUEST: i32 = 0;
const ANSWER: i32 = 1;
/// The most messages that an aggregator holds at once.
const IN_FLIGHT: usize = 16;
/// The most memory that is kept for the next access.
const KEPT_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    SentRequest,
    ReceivedRequest {
        from: u32,
    },
    SentAnswer,
    /// It belongs at this offset of the application's buffer.
    ReceivedAnswer {
        offset: usize,
    },
}

/// A message that is under way, with its memory.
struct Parcel {
    transfer: TransferId,
    bytes: Vec<u8>,
    purpose: Purpose,
}

/// The memory of one access, which the next takes over: fresh pages would cost more than the copying.
#[derive(Default)]
pub(super) struct Workspace {
    /// That of earlier parcels.
    spare: Vec<Vec<u8>>,
    stage: Stage,
}

pub(super) struct TwoPhase {
    file: Rc<File>,
    direction: Direction,
    access: Option<Access>,
    plan: Plan,
    /// Those that have yet to begin.
    rounds: Range<u64>,
    parcels: Vec<Parcel>,
    memory: Workspace,
    /// The stage has yet to be written.
    dirty: bool,
    /// The ranks whose requests for the stage have yet to appear.
    awaited: Vec<u32>,
    moved: usize,
    /// The first failure. The rounds go on after it, since the other processes depend on them.
    result: Result<()>,
}

fn memory(bytes: &mut [u8]) -> Buffer {
    // SAFETY: the bytes go into a parcel, which leaves them alone until its transfer is complete.
    unsafe { Buffer::bytes(bytes.as_mut_ptr(), bytes.len()) }
}

impl TwoPhase {
    pub(super) fn new(
        mpi: &mut Mpi,
        file: Rc<File>,
        direction: Direction,
        access: Option<Access>,
        plan: Plan,
    ) -> Self {
        let (parcels, awaited) = Default::default();
        let rounds = plan.rounds();
        Self {
            file,
            direction,
            access,
            plan,
            rounds,
            parcels,
            memory: std::mem::take(&mut mpi.filing.workspace),
            dirty: false,
            awaited,
            moved: 0,
            result: Ok(()),
        }
    }

    /// The bytes moved, once all is over.
    pub(super) fn conclude(&mut self, mpi: &mut Mpi) -> Option<Result<usize>> {
        if !(self.rounds.is_empty() && self.is_between_rounds()) {
            return None;
        }
        let memory = std::mem::take(&mut self.memory);
        if memory.stage.capacity() + memory.spare.iter().map(Vec::capacity).sum::<usize>() <= KEPT_BYTES {
            mpi.filing.workspace = memory;
        }
        Some(self.result.clone().map(|()| self.moved))
    }

    fn is_between_rounds(&self) -> bool {
        self.parcels.is_empty() && self.awaited.is_empty() && !self.dirty
    }

    /// Does what can be done now, and returns whether that was anything.
    pub(super) fn advance(&mut self, mpi: &mut Mpi) -> bool {
        if self.is_between_rounds()
            && let Some(round) = self.rounds.next()
        {
            self.begin_round(mpi, round);
            return true;
        }
        let worked = self.accept_requests(mpi) | self.open_parcels(mpi);
        // Our own requests go first, so that no other aggregator waits for them while we write.
        if self.dirty && self.awaited.is_empty() && self.parcels.is_empty() {
            let stored = self.file.system_call(mpi, |descriptor| self.memory.stage.store(descriptor));
            self.note(stored);
            self.dirty = false;
            return true;
        }
        worked
    }

    fn note(&mut self, result: Result<()>) {
        if self.result.is_ok() {
            self.result = result;
        }
    }

    fn begin_round(&mut self, mpi: &mut Mpi, round: u64) {
        let (me, stages) = (self.file.comm.rank(), self.plan.stages(round).collect::<Vec<_>>());
        for (aggregator, span) in &stages {
            if self.plan.concerns(me, span) {
                self.request(mpi, *aggregator, span);
            }
        }
        let Some((_, span)) = stages.into_iter().find(|&(aggregator, _)| aggregator == me) else { return };
        self.awaited.extend((0..self.file.comm.size()).filter(|&rank| self.plan.concerns(rank, &span)));
        match self.direction {
            _ if self.awaited.is_empty() => {}
            Direction::Write => {
                self.memory.stage.clear(span);
                self.dirty = true;
            }
            Direction::Read => {
                let loaded =
                    self.file.system_call(mpi, |descriptor| self.memory.stage.load(descriptor, span));
                self.note(loaded);
            }
        }
    }

    fn request(&mut self, mpi: &mut Mpi, aggregator: u32, span: &Range<u64>) {
        let Access { view, positions, data, .. } = self.access.as_ref().expect("a rank with a span has data");
        let part =
            view.first_from(span.start, positions.clone())..view.first_from(span.end, positions.clone());
        let (offset, mut bytes) = (part.start - positions.start, self.memory.spare.pop().unwrap_or_default());
        let carried = if self.direction == Direction::Write { part.len() } else { 0 };
        bytes.resize(carried, 0);
        // SAFETY: the part lies within the buffer, and there is room for it.
        unsafe { data.buffer.pack(offset, bytes.as_mut_ptr(), carried) };
        stage::describe(view, &part, span.start, &mut bytes);
        bytes.extend(carried.to_ne_bytes());
        self.moved += carried;
        if self.direction == Direction::Read {
            let mut bytes = self.room_for(part.len());
            let transfer = mpi.device.receive(self.pattern(aggregator, ANSWER), memory(&mut bytes));
            self.parcels.push(Parcel { transfer, bytes, purpose: Purpose::ReceivedAnswer { offset } });
        }
        self.send(mpi, aggregator, bytes, Purpose::SentRequest);
    }

    fn room_for(&mut self, len: usize) -> Vec<u8> {
        let mut bytes = self.memory.spare.pop().unwrap_or_default();
        bytes.resize(len, 0);
        bytes
    }

    fn pattern(&self, from: u32, tag: i32) -> Pattern {
        Pattern {
            context: self.file.comm.context(Traffic::PointToPoint),
            tag,
            from: self.file.comm.group().peer(from),
        }
    }

    /// A request is synchronous, so that no process runs more than a round ahead of its aggregators.
    fn send(&mut self, mpi: &mut Mpi, to: u32, mut bytes: Vec<u8>, purpose: Purpose) {
        let (comm, synchronous) = (&self.file.comm, purpose == Purpose::SentRequest);
        let tag = if synchronous { REQUEST } else { ANSWER };
        let envelope = Envelope { context: comm.context(Traffic::PointToPoint), tag, source: comm.rank() };
        match mpi.device.send(
            comm.group().peer(to),
            envelope,
            memory(&mut bytes),
            Mode { synchronous, ..Mode::NONBLOCKING },
        ) {
            Sent::Pending(transfer) => self.parcels.push(Parcel { transfer, bytes, purpose }),
            Sent::Done(_) => self.memory.spare.push(bytes),
        }
    }

    fn accept_requests(&mut self, mpi: &mut Mpi) -> bool {
        let serves = |parcel: &&Parcel| {
            matches!(parcel.purpose, Purpose::ReceivedRequest { .. } | Purpose::SentAnswer)
        };
        let (mut held, before) = (self.parcels.iter().filter(serves).count(), self.awaited.len());
        for index in (0..before).rev() {
            let (from, pattern) = (self.awaited[index], self.pattern(self.awaited[index], REQUEST));
            if held >= IN_FLIGHT {
                break;
            } else if let Some((probed, claim)) = mpi.device.claim(pattern) {
                let mut bytes = self.room_for(probed.len);
                let transfer = mpi.device.receive_claimed(claim, memory(&mut bytes));
                self.parcels.push(Parcel { transfer, bytes, purpose: Purpose::ReceivedRequest { from } });
                held += 1;
            } else if let Some(lost) = mpi.device.lost_source(pattern.from) {
                self.note(Err(mpi.lost_peer_error(lost)));
            } else {
                continue;
            }
            self.awaited.swap_remove(index);
        }
        self.awaited.len() < before
    }

    fn open_parcels(&mut self, mpi: &mut Mpi) -> bool {
        let arrived: Vec<_> =
            self.parcels.extract_if(.., |parcel| mpi.device.is_complete(parcel.transfer)).collect();
        let worked = !arrived.is_empty();
        for Parcel { transfer, bytes, purpose } in arrived {
            let completion = mpi.conclude_transfer(transfer, &self.file.comm);
            match purpose {
                _ if completion.result.is_err() => self.note(completion.result),
                Purpose::ReceivedRequest { from } => self.serve(mpi, from, &bytes),
                Purpose::ReceivedAnswer { offset } => {
                    self.deliver(offset, &bytes[..completion.status.bytes as usize])
                }
                Purpose::SentRequest | Purpose::SentAnswer => {}
            }
            self.memory.spare.push(bytes);
        }
        worked
    }

    fn serve(&mut self, mpi: &mut Mpi, from: u32, request: &[u8]) {
        let (rest, carried) = request.split_last_chunk().expect("a request ends with a length");
        let (data, pattern) = rest.split_at(usize::from_ne_bytes(*carried));
        if self.direction == Direction::Write {
            return self.memory.stage.scatter(pattern, data);
        }
        let mut answer = self.room_for(0);
        self.memory.stage.gather(pattern, &mut answer);
        self.send(mpi, from, answer, Purpose::SentAnswer);
    }

    fn deliver(&mut self, offset: usize, bytes: &[u8]) {
        let access = self.access.as_ref().expect("a rank that gets an answer has data");
        // SAFETY: an answer is no longer than the part of the buffer that it was requested for.
        unsafe { access.data.buffer.unpack(offset, bytes.as_ptr(), bytes.len()) };
        self.moved += bytes.len();
    }
}
