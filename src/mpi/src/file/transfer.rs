//! The forms of reading and writing, and the file pointers that they move.

use std::rc::Rc;

use ferry_datatype::Operation;

use super::access::Access;
use super::collective::Collective;
use super::{AccessMode, Data, File};
use crate::request::{Completion, Started};
use crate::{Mpi, Result, Status};

/// Which way data goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the file.
    Read,
    /// To the file.
    Write,
}

/// Where an access begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At this offset, in etypes.
    At(i64),
    /// At the process's own pointer.
    Individual,
    /// At the shared pointer; in a collective call, in the order of the ranks.
    Shared,
}

/// What a seek is relative to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whence {
    /// The start of the view.
    Set,
    /// The pointer.
    Current,
    /// The end of the file.
    End,
}

/// A split collective call that has begun.
pub(super) struct Split {
    direction: Direction,
    started: Started,
}

impl File {
    pub(super) fn completion(self: &Rc<Self>, moved: Result<usize>) -> Completion {
        let status = moved.map(|bytes| Status { bytes: bytes as u64, ..Status::BLANK });
        status.map_err(|error| error.about(self).on(self.clone())).into()
    }

    fn require_seekable(&self) -> Result<()> {
        if self.mode.contains(AccessMode::SEQUENTIAL) {
            return Err(error!(
                UnsupportedOperation,
                "with MPI_MODE_SEQUENTIAL, only the shared pointer can be used"
            ));
        }
        Ok(())
    }

    /// Puts an access in its place, and moves the pointer past it.
    fn position(&self, mpi: &mut Mpi, access: Access, place: Place) -> Result<Access> {
        let etypes = access.etypes();
        match place {
            Place::At(offset) => self.require_seekable().and(access.at(offset)),
            Place::Individual => {
                let access = access.at(self.pointer()?)?;
                self.pointer.update(|pointer| pointer + etypes);
                Ok(access)
            }
            Place::Shared => access.at(self.shared.update(mpi, Operation::Sum, etypes)?),
        }
    }

    /// Puts all processes' accesses at the shared pointer, in the order of the ranks.
    fn position_in_order(&self, mpi: &mut Mpi, access: Result<Access>) -> Result<Access> {
        self.settle(mpi);
        let lens =
            mpi.allgather_bytes(&self.comm, &access.as_ref().map_or(0, Access::etypes).to_ne_bytes())?;
        let lens = lens.as_chunks().0;
        let sum = |ranks: u32| {
            lens[..ranks as usize].iter().map(|&len| i64::from_ne_bytes(len)).fold(0, i64::saturating_add)
        };
        let start = self.move_shared(mpi, |_, pointer| Ok(pointer.saturating_add(sum(self.comm.size()))))?;
        access?.at(start.saturating_add(sum(self.comm.rank())))
    }

    /// Reads or writes, without the other processes.
    pub fn transfer(
        self: &Rc<Self>,
        mpi: &mut Mpi,
        direction: Direction,
        place: Place,
        data: Data,
    ) -> Result<Completion> {
        let access = Access::new(mpi, self, direction, data)?;
        let access = self.position(mpi, access, place)?;
        Ok(self.completion(access.run(mpi, self)))
    }

    /// Starts to read or write with the other processes, who learn of it if the arguments here are bad.
    pub fn start_collective(
        self: &Rc<Self>,
        mpi: &mut Mpi,
        direction: Direction,
        place: Place,
        data: Result<Data>,
    ) -> Result<Started> {
        let access = data.and_then(|data| Access::new(mpi, self, direction, data));
        let access = match place {
            Place::Shared => self.position_in_order(mpi, access),
            _ => access.and_then(|access| self.position(mpi, access, place)),
        };
        let refusal = access.as_ref().err().cloned();
        let started = mpi.spawn(Collective::new(self, direction, access));
        match refusal {
            Some(error) => mpi.release_started(started).and(Err(error)),
            None => Ok(started),
        }
    }

    /// Reads or writes with the other processes.
    pub fn transfer_all(
        self: &Rc<Self>,
        mpi: &mut Mpi,
        direction: Direction,
        place: Place,
        data: Result<Data>,
    ) -> Result<Completion> {
        let started = self.start_collective(mpi, direction, place, data);
        self.settle(mpi);
        Ok(mpi.complete(started?))
    }

    /// Begins a split collective call.
    pub fn begin(
        self: &Rc<Self>,
        mpi: &mut Mpi,
        direction: Direction,
        place: Place,
        data: Result<Data>,
    ) -> Result<()> {
        let started = self.start_collective(mpi, direction, place, self.require_no_split().and(data))?;
        self.split.replace(Some(Split { direction, started }));
        Ok(())
    }

    /// Ends a split collective call.
    pub fn end(&self, mpi: &mut Mpi, direction: Direction) -> Result<Completion> {
        let split = self.split.borrow_mut().take_if(|split| split.direction == direction);
        Ok(mpi.complete(split.ok_or_else(|| error!(Io, "no such split collective call has begun"))?.started))
    }

    pub(super) fn require_no_split(&self) -> Result<()> {
        self.split
            .borrow()
            .as_ref()
            .map_or(Ok(()), |_| Err(error!(Io, "a split collective call has yet to end")))
    }

    /// The individual pointer, in etypes.
    pub fn pointer(&self) -> Result<i64> {
        self.require_seekable().map(|()| self.pointer.get())
    }

    /// The shared pointer, in etypes.
    pub fn shared_pointer(&self, mpi: &mut Mpi) -> Result<i64> {
        self.shared.update(mpi, Operation::Sum, 0)
    }

    fn sought(&self, mpi: &mut Mpi, pointer: i64, offset: i64, whence: Whence) -> Result<i64> {
        let origin = match whence {
            Whence::Set => 0,
            Whence::Current => pointer,
            Whence::End => self.view().end_of(self.size(mpi)?),
        };
        let sought = origin.checked_add(offset).filter(|&sought| sought >= 0);
        sought.ok_or_else(|| error!(Arg, "offset = {offset}: from {origin}, that leads out of the view"))
    }

    /// Moves the individual pointer.
    pub fn seek(&self, mpi: &mut Mpi, offset: i64, whence: Whence) -> Result<()> {
        self.pointer.set(self.sought(mpi, self.pointer()?, offset, whence)?);
        Ok(())
    }

    /// Moves the shared pointer. It is collective.
    pub fn seek_shared(&self, mpi: &mut Mpi, offset: i64, whence: Whence) -> Result<()> {
        self.settle(mpi);
        mpi.agree_on(&self.comm, self.require_seekable(), "offset", |()| offset)?;
        self.move_shared(mpi, |mpi, pointer| self.sought(mpi, pointer, offset, whence)).map(drop)
    }

    /// Has rank 0 move the shared pointer while all others wait, and tells all where it was.
    pub(super) fn move_shared(
        &self,
        mpi: &mut Mpi,
        to: impl FnOnce(&mut Mpi, i64) -> Result<i64>,
    ) -> Result<i64> {
        mpi.decide(&self.comm, |mpi| {
            let old = self.shared_pointer(mpi)?;
            let new = to(mpi, old)?;
            self.shared.update(mpi, Operation::Replace, new)
        })
    }
}
