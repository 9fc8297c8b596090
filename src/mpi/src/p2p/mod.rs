//! Point-to-point communication.

mod buffered;
mod exchange;
mod partitioned;
mod probe;

use std::rc::Rc;

pub use buffered::{AttachedBuffer, Attachment};
use ferry_datatype::Buffer;
use ferry_device::{ANY_TAG, Envelope, Intercepted, Mode, Pattern, PeerId, Sent};
pub use partitioned::{PartitionedReceive, PartitionedSend, Partitions};
pub use probe::Message;

use crate::comm::{Comm, Traffic};
use crate::request::{Completion, Plan, Started};
use crate::{Mpi, Rank, Result, Status, Tag};

/// When a send may complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendMode {
    /// Once its buffer is free. A ready send is sent this way too.
    Standard,
    /// Once it is matched.
    Synchronous,
    /// At once, if the attached buffer has room.
    Buffered,
}

/// A send whose arguments have been checked.
#[derive(Clone)]
pub struct Send {
    comm: Rc<Comm>,
    /// `None` for `MPI_PROC_NULL`.
    to: Option<PeerId>,
    envelope: Envelope,
    buffer: Buffer,
    mode: SendMode,
}

/// A receive whose arguments have been checked.
#[derive(Clone)]
pub struct Receive {
    comm: Rc<Comm>,
    /// `None` for `MPI_PROC_NULL`.
    pattern: Option<Pattern>,
    buffer: Buffer,
}

#[inline(always)]
pub(crate) fn checked_tag(tag: Tag) -> Result<i32> {
    match tag {
        Tag::Number(number @ 0..) => Ok(number),
        Tag::Number(number) => Err(error!(Tag, "tag = {}: a tag cannot be negative", { number })),
        Tag::Any => Err(error!(Tag, "tag = MPI_ANY_TAG (-1): a send needs a tag that is not negative")),
    }
}

/// The messages that a receive or a probe accepts; `None` for `MPI_PROC_NULL`.
#[inline(always)]
fn pattern(comm: &Comm, source: Rank, tag: Tag) -> Result<Option<Pattern>> {
    let tag = if tag == Tag::Any { ANY_TAG } else { checked_tag(tag)? };
    let from = if source == Rank::Any { Some(PeerId::ANY) } else { comm.target("source", source)? };
    Ok(from.map(|from| Pattern { context: comm.context(Traffic::PointToPoint), tag, from }))
}

impl Send {
    /// Checks a send.
    #[inline(always)]
    pub fn new(buffer: Buffer, dest: Rank, tag: Tag, comm: Rc<Comm>, mode: SendMode) -> Result<Self> {
        let envelope = Envelope {
            context: comm.context(Traffic::PointToPoint),
            tag: checked_tag(tag)?,
            source: comm.rank(),
        };
        Ok(Self { to: comm.target("dest", dest)?, comm, envelope, buffer, mode })
    }

    /// Starts it, for a caller that may not come back for a while.
    #[inline(always)]
    pub fn start(self, mpi: &mut Mpi) -> Result<Started> {
        let started = self.launch(mpi, false)?;
        match started {
            Started::Transfer(id, _) if mpi.device.needs_polling(id) => mpi.0.engage_helper(),
            _ => mpi.entrust_output(),
        }
        Ok(started)
    }

    /// Carries it out.
    #[inline(always)]
    pub fn run(self, mpi: &mut Mpi) -> Result<()> {
        if let Started::Transfer(id, comm) = self.launch(mpi, true)? {
            mpi.complete_transfer(id, &comm).result?;
        }
        mpi.entrust_output();
        Ok(())
    }

    #[inline(always)]
    fn launch(self, mpi: &mut Mpi, attended: bool) -> Result<Started> {
        let Some(to) = self.to else { return Ok(Started::Nothing) };
        if self.mode == SendMode::Buffered {
            return self.send_buffered(mpi, to);
        }
        let mode = Mode { synchronous: self.mode == SendMode::Synchronous, attended };
        Ok(match mpi.device.send(to, self.envelope, self.buffer, mode) {
            Sent::Done(receipt) => Started::Sent(receipt),
            Sent::Pending(id) => Started::Transfer(id, self.comm),
        })
    }
}

impl Plan for Send {
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started> {
        Self::clone(&self).start(mpi)
    }
}

impl Receive {
    /// Checks a receive.
    #[inline(always)]
    pub fn new(buffer: Buffer, source: Rank, tag: Tag, comm: Rc<Comm>) -> Result<Self> {
        Ok(Self { pattern: pattern(&comm, source, tag)?, comm, buffer })
    }

    /// Starts it.
    #[inline(always)]
    pub fn start(self, mpi: &mut Mpi) -> Started {
        match self.pattern {
            Some(pattern) => Started::Transfer(mpi.device.receive(pattern, self.buffer), self.comm),
            None => Started::NoProc,
        }
    }

    /// Carries it out.
    #[inline(always)]
    pub fn run(self, mpi: &mut Mpi) -> Completion {
        let Some(pattern) = self.pattern else { return Status::NO_PROC.into() };
        mpi.0.note_presence();
        let (library, undisturbed) = mpi.0.with_solitude();
        // Tasks must not be kept waiting either.
        let has_tasks = !library.tasks.is_empty();
        match library.device.intercept(pattern, self.buffer, || !has_tasks && undisturbed()) {
            Intercepted::Received(envelope, len) => Status::of_message(envelope, len).into(),
            Intercepted::Posted(id) => mpi.complete_transfer(id, &self.comm),
        }
    }
}

impl Plan for Receive {
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started> {
        Ok(Self::clone(&self).start(mpi))
    }
}
