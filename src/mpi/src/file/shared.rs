//! The shared file pointer: one word of a window at rank 0, which needs no help from that rank to move.

use std::ptr;
use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, Operation};

use crate::comm::Comm;
use crate::datatype::Datatype;
use crate::window::{Flush, Memory, Target, Window};
use crate::{Mpi, Rank, Result};

const OWNER: Rank = Rank::Number(0);
const LEN: usize = size_of::<i64>();

pub(super) struct SharedPointer(Rc<Window>);

impl SharedPointer {
    /// It is collective.
    pub(super) fn new(mpi: &mut Mpi, comm: &Rc<Comm>, start: i64) -> Result<Self> {
        let pointer = Self(Window::create(mpi, comm, Memory::Allocated(LEN), LEN, None)?);
        pointer.0.lock_all(mpi, true)?;
        mpi.decide(comm, |mpi| pointer.update(mpi, Operation::Replace, start).map(|_| 0))?;
        Ok(pointer)
    }

    /// Changes it atomically, and returns what it was.
    pub(super) fn update(&self, mpi: &mut Mpi, operation: Operation, mut operand: i64) -> Result<i64> {
        let (mut old, word) = (0, mpi.object(Datatype::handle_of(Basic::Int64))?);
        // SAFETY: both words outlive the flush.
        let [given, fetched] =
            [&mut operand, &mut old].map(|it| unsafe { Buffer::bytes(ptr::from_mut(it).cast(), LEN) });
        self.0.accumulate(mpi, given, Some(fetched), Target::new(OWNER, 0, 1, word.map())?, operation)?;
        self.0.flush(mpi, OWNER, Flush::Remote)?;
        Ok(old)
    }

    /// It is collective.
    pub(super) fn free(&self, mpi: &mut Mpi) -> Result<()> {
        self.0.unlock_all(mpi).and(self.0.free(mpi))
    }
}
