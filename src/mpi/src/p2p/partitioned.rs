//! Partitioned communication.
//!
//! Initializing a send posts one [`Layout`] message, and initializing a receive posts the receive for
//! it, so the two match in that order. The layout names a context of the pair's own, in which each of
//! the sender's partitions travels as a message whose tag is its index.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use ferry_datatype::Buffer;
use ferry_device::{Envelope, Mode, Pattern, PeerId, Sent, TransferId};

use super::checked_tag;
use crate::comm::{Comm, Traffic};
use crate::handle::Handle;
use crate::request::{Completion, Plan, Request, Started};
use crate::{Advance, Library, Mpi, Patience, Rank, Result, Status, Tag, Task};

/// A buffer of equal partitions.
pub struct Partitions {
    whole: Buffer,
    number: usize,
}

impl Partitions {
    /// Divides a buffer into so many.
    pub fn new(whole: Buffer, number: usize) -> Self {
        Self { whole, number }
    }

    fn bytes_each(&self) -> usize {
        self.whole.len().checked_div(self.number).unwrap_or(0)
    }

    fn checked(&self, partition: i32) -> Result<usize> {
        usize::try_from(partition).ok().filter(|&index| index < self.number).ok_or_else(|| {
            error!(Arg, "partition = {partition}: the request has {} partitions, from 0", self.number)
        })
    }

    fn buffer(&self, index: usize) -> Buffer {
        self.whole.select(&[(index * self.bytes_each(), self.bytes_each())])
    }
}

/// What a sender tells its receiver, once.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Layout {
    context: u64,
    partitions: u64,
    bytes_each: u64,
}

impl Layout {
    /// # Safety
    /// The layout outlives the buffer's use.
    unsafe fn buffer(layout: &Cell<Self>) -> Buffer {
        // SAFETY: as the caller promises, and any bytes make a layout.
        unsafe { Buffer::bytes(layout.as_ptr().cast(), size_of::<Self>()) }
    }
}

/// What `MPI_Psend_init` makes.
pub struct PartitionedSend {
    comm: Rc<Comm>,
    /// `None` for `MPI_PROC_NULL`.
    to: Option<PeerId>,
    context: u64,
    partitions: Partitions,
    /// `None` while the request is inactive.
    round: RefCell<Option<SendRound>>,
}

struct SendRound {
    ready: Vec<bool>,
    unready: usize,
    sends: VecDeque<TransferId>,
    result: Result<()>,
}

impl PartitionedSend {
    /// Checks a send, and introduces it to its receiver.
    pub fn new(mpi: &mut Mpi, partitions: Partitions, dest: Rank, tag: Tag, comm: Rc<Comm>) -> Result<Self> {
        let (to, tag) = (comm.target("dest", dest)?, checked_tag(tag)?);
        let context = mpi.contexts.mint().of(Traffic::Partitioned);
        let (number, bytes_each) = (partitions.number as u64, partitions.bytes_each() as u64);
        let layout = Cell::new(Layout { context, partitions: number, bytes_each });
        let envelope = Envelope { context: comm.context(Traffic::Partitioned), tag, source: comm.rank() };
        // SAFETY: it is copied at once.
        let message = unsafe { Layout::buffer(&layout) };
        if let Some(to) = to
            && let Sent::Pending(id) = mpi.device.send_copy(to, envelope, &message, Mode::NONBLOCKING)
        {
            mpi.device.finish(id);
        }
        mpi.entrust_output();
        Ok(Self { comm, to, context, partitions, round: RefCell::default() })
    }

    fn send(&self, mpi: &mut Mpi, partition: i32) -> Result<()> {
        let (index, mut round) = (self.partitions.checked(partition)?, self.round.borrow_mut());
        let round = round.as_mut().ok_or_else(|| error!(Request, "the request has not been started"))?;
        if std::mem::replace(&mut round.ready[index], true) {
            return Err(error!(Arg, "partition = {partition}: it is ready already"));
        }
        round.unready -= 1;
        let envelope = Envelope { context: self.context, tag: partition, source: self.comm.rank() };
        if let Some(to) = self.to
            && let Sent::Pending(id) =
                mpi.device.send(to, envelope, self.partitions.buffer(index), Mode::NONBLOCKING)
        {
            round.sends.push_back(id);
            if mpi.device.needs_polling(id) {
                mpi.0.engage_helper();
            }
        }
        if round.unready == 0 {
            mpi.device.stir();
        }
        Ok(())
    }
}

impl Plan for PartitionedSend {
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started> {
        let unready = self.partitions.number;
        let round =
            SendRound { ready: vec![false; unready], unready, sends: VecDeque::new(), result: Ok(()) };
        self.round.replace(Some(round));
        Ok(mpi.spawn(self))
    }
}

impl Task for Rc<PartitionedSend> {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        let over = self.round.borrow_mut().take_if(|round| {
            while let Some(id) = round.sends.pop_front_if(|id| mpi.device.is_complete(*id)) {
                if let Err(error) = mpi.conclude_transfer(id, &self.comm).result {
                    round.result = Err(error);
                }
            }
            round.unready == 0 && round.sends.is_empty()
        });
        over.map_or(Advance::Idle, |round| Advance::Done(round.result.map(|()| Status::BLANK).into()))
    }
}

/// What `MPI_Precv_init` makes.
pub struct PartitionedReceive {
    comm: Rc<Comm>,
    /// `None` for `MPI_PROC_NULL`.
    from: Option<PeerId>,
    partitions: Partitions,
    layout: Cell<Layout>,
    /// How the layout has arrived.
    introduced: OnceCell<Completion>,
    /// `None` while the request is inactive.
    round: RefCell<Option<ReceiveRound>>,
}

#[derive(Default)]
struct ReceiveRound {
    /// The receive of each of the sender's partitions, until it is over. Empty before the layout is known.
    pieces: Vec<Option<TransferId>>,
    /// All pieces before this one are over.
    settled: usize,
    /// Where pieces arrive if the buffer has gaps, since they need not end where its elements do.
    staging: Vec<u8>,
    error: Option<crate::Error>,
}

/// Waits for the layout, also where the request is freed first: the next one must not get it.
struct Introduction(Rc<PartitionedReceive>, TransferId);

impl Task for Introduction {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        if !mpi.device.is_complete(self.1) {
            return Advance::Idle;
        }
        self.0.introduced.get_or_init(|| mpi.conclude_transfer(self.1, &self.0.comm));
        Advance::Done(Status::BLANK.into())
    }
}

impl PartitionedReceive {
    /// Checks a receive, and gives it its place in the order of matching.
    pub fn new(
        mpi: &mut Mpi,
        partitions: Partitions,
        source: Rank,
        tag: Tag,
        comm: Rc<Comm>,
    ) -> Result<Rc<Self>> {
        if tag == Tag::Any {
            return Err(error!(Tag, "tag = MPI_ANY_TAG: a partitioned receive takes no wildcard"));
        }
        let (from, tag) = (comm.target("source", source)?, checked_tag(tag)?);
        let (context, (layout, introduced, round)) = (comm.context(Traffic::Partitioned), Default::default());
        let receive = Rc::new(Self { comm, from, partitions, layout, introduced, round });
        match from {
            None => _ = receive.introduced.set(Status::NO_PROC.into()),
            Some(from) => {
                // SAFETY: the task keeps the layout until it has arrived.
                let layout = unsafe { Layout::buffer(&receive.layout) };
                let id = mpi.device.receive(Pattern { context, tag, from }, layout);
                let introduction = mpi.spawn(Introduction(Rc::clone(&receive), id));
                mpi.release_started(introduction)?;
            }
        }
        Ok(receive)
    }

    /// The bytes of our buffer that some of the sender's partitions fill.
    fn bytes_of(&self, pieces: Range<usize>) -> Range<usize> {
        let at =
            |piece: usize| (piece * self.layout.get().bytes_each as usize).min(self.partitions.whole.len());
        at(pieces.start)..at(pieces.end)
    }

    /// Posts a round's receives if that is yet to be done. `None` while the layout is unknown.
    fn post(&self, library: &mut Library, round: &mut ReceiveRound) -> Option<&Completion> {
        let (introduced, layout) = (self.introduced.get()?, self.layout.get());
        let Some(from) = self.from.filter(|_| round.pieces.is_empty()) else { return Some(introduced) };
        let base = self.partitions.whole.contiguous().unwrap_or_else(|| {
            round.staging.resize(self.partitions.whole.len(), 0);
            round.staging.as_mut_ptr()
        });
        round.pieces.extend((0..layout.partitions as usize).map(|piece| {
            let bytes = self.bytes_of(piece..piece + 1);
            // SAFETY: they are within the application's buffer or the staging area, which last for the round.
            let buffer = unsafe { Buffer::bytes(base.wrapping_add(bytes.start), bytes.len()) };
            Some(library.device.receive(Pattern { context: layout.context, tag: piece as i32, from }, buffer))
        }));
        Some(introduced)
    }

    /// Whether a piece is in the application's buffer.
    fn settle(&self, library: &mut Library, round: &mut ReceiveRound, piece: usize) -> bool {
        if let Some(id) = round.pieces[piece].take_if(|id| library.device.is_complete(*id)) {
            round.error = round.error.take().or(library.conclude_transfer(id, &self.comm).result.err());
            let bytes = self.bytes_of(piece..piece + 1);
            if !round.staging.is_empty() && !bytes.is_empty() {
                // SAFETY: the range is within both, and the buffer is ours while the request is active.
                unsafe {
                    self.partitions.whole.unpack(
                        bytes.start,
                        round.staging.as_ptr().add(bytes.start),
                        bytes.len(),
                    )
                };
            }
        }
        round.pieces[piece].is_none()
    }

    fn has_arrived(&self, library: &mut Library, partition: usize) -> bool {
        let mut round = self.round.borrow_mut();
        let Some(round) = round.as_mut() else { return true };
        if self.post(library, round).is_none() {
            return false;
        }
        let (ours, theirs) = match (self.partitions.bytes_each(), self.layout.get().bytes_each as usize) {
            // Empty partitions still have to be made ready, and stand for equal shares of the whole.
            (0, _) | (_, 0) => (round.pieces.len(), self.partitions.number),
            sizes => sizes,
        };
        let end = ((partition + 1) * ours).div_ceil(theirs).min(round.pieces.len());
        (partition * ours / theirs..end).all(|piece| self.settle(library, round, piece))
    }
}

impl Plan for PartitionedReceive {
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started> {
        self.round.replace(Some(ReceiveRound::default()));
        Ok(mpi.spawn(self))
    }
}

impl Task for Rc<PartitionedReceive> {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        let mut slot = self.round.borrow_mut();
        let round = slot.as_mut().expect("a task has its round");
        let Some(Completion { status, result }) = self.post(mpi, round) else { return Advance::Idle };
        while round.settled < round.pieces.len() {
            if !self.settle(mpi, round, round.settled) {
                return Advance::Idle;
            }
            round.settled += 1;
        }
        let status = Status { bytes: self.bytes_of(0..round.settled).len() as u64, ..*status };
        let result = slot.take().and_then(|round| round.error).map_or(result.clone(), Err);
        Advance::Done(Completion { status, result })
    }
}

impl Mpi {
    /// `MPI_Pready` and its kin: the partitions leave at once.
    pub fn mark_ready(
        &mut self,
        request: Handle<Request>,
        partitions: impl IntoIterator<Item = i32>,
    ) -> Result<()> {
        let send = self.plan_of::<PartitionedSend>(request)?;
        let send = send.ok_or_else(|| error!(Request, "the request is not from MPI_Psend_init"))?;
        let result = partitions.into_iter().try_for_each(|partition| send.send(self, partition));
        self.entrust_output();
        result.map_err(|error| error.on(send.comm.clone()))
    }

    /// `MPI_Parrived`.
    pub fn has_arrived(&mut self, request: Handle<Request>, partition: i32) -> Result<bool> {
        if request.is_null() {
            return Ok(true);
        }
        let receive = self.plan_of::<PartitionedReceive>(request)?;
        let receive = receive.ok_or_else(|| error!(Request, "the request is not from MPI_Precv_init"))?;
        let partition =
            receive.partitions.checked(partition).map_err(|error| error.on(receive.comm.clone()))?;
        Ok(self.look_for(Patience::Test, |mpi| receive.has_arrived(mpi, partition).then_some(())).is_some())
    }
}
