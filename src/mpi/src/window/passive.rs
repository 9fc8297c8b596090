//! Passive-target synchronisation: locks and flushes.

use std::rc::Rc;
use std::sync::atomic::Ordering::{Acquire, SeqCst};
use std::sync::atomic::fence;

use ferry_datatype::Buffer;

use super::origin::Channel;
use super::wire::{Order, Verb};
use super::{Epoch, Hold, LockKind, Neighbour, Window};
use crate::watch::Awaited;
use crate::{Error, Library, Mpi, Patience, Rank, Result};

/// Where a flush completes operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    /// At the origin, whose buffers are then free.
    Local,
    /// At the target too.
    Remote,
}

/// Drains every channel, and reports the first failure.
fn drain_all(mpi: &mut Mpi, channels: &[Rc<Channel>]) -> Result<()> {
    let mut result = Ok(());
    for channel in channels {
        result = result.and(channel.drain(mpi));
    }
    result
}

impl Window {
    /// `MPI_Win_lock`. With `unchecked`, the application vouches that no other lock conflicts.
    pub fn lock(&self, mpi: &mut Mpi, kind: LockKind, rank: Rank, unchecked: bool) -> Result<()> {
        let rank = self.member("rank", rank)?;
        if self.epoch.get() != Epoch::Lock {
            self.require_no_epoch()?;
        }
        if let Some(rank) = rank.filter(|&rank| self.hold(rank) != Hold::None) {
            return Err(error!(RmaSync, "rank = {rank}: this process has locked it in {self} already"));
        }
        self.epoch.set(Epoch::Lock);
        self.locks.update(|locks| locks + 1);
        let Some(rank) = rank else { return Ok(()) };
        self.set_hold(rank, Hold::Access);
        if unchecked {
            return Ok(());
        }
        self.ask_for_lock(mpi, kind, rank).inspect_err(|_| {
            self.set_hold(rank, Hold::None);
            self.count_unlock();
        })
    }

    fn count_unlock(&self) {
        self.locks.update(|locks| locks.saturating_sub(1));
        if self.locks.get() == 0 {
            self.epoch.set(Epoch::None);
        }
    }

    fn ask_for_lock(&self, mpi: &mut Mpi, kind: LockKind, rank: u32) -> Result<()> {
        if let Some(neighbour) = self.neighbour(rank) {
            return self.take_lock(mpi, neighbour, kind);
        }
        let channel = self.channel(rank);
        channel.hold.set(Hold::Lock(kind));
        // Orders can queue behind a request for a lock. But programs also use exclusive locks as mutexes.
        if kind == LockKind::Shared {
            self.signal(mpi, &channel, Verb::LockShared, false);
            return Ok(());
        }
        self.signal(mpi, &channel, Verb::LockExclusive, true);
        channel.drain(mpi)
    }

    fn take_lock(&self, mpi: &mut Mpi, neighbour: &Neighbour, kind: LockKind) -> Result<()> {
        let take =
            |mpi: &mut Mpi| self.unless_lost(mpi, neighbour.control().lock.take_or_enlist(kind, self.seat));
        mpi.look_on(Patience::Wait, take, || Awaited::Lock(self.id(), neighbour.rank)).transpose()?;
        neighbour.hold.set(Hold::Lock(kind));
        Ok(())
    }

    /// Gives back a lock in mapped memory, and returns whether anyone was waiting for it.
    pub(super) fn release_lock(&self, library: &mut Library, neighbour: &Neighbour, kind: LockKind) -> bool {
        let mut was_wanted = false;
        neighbour.control().lock.release(kind, self.neighbours.len(), |seat| {
            was_wanted = true;
            if seat == self.seat {
                return library.device.stir();
            }
            let (peer, envelope) =
                (self.peer(self.neighbours[seat].rank), Order::new(Verb::Nudge).envelope(&self.comm));
            library.device.send_active(peer, envelope, Buffer::empty());
        });
        was_wanted
    }

    fn leave_neighbour(&self, mpi: &mut Mpi, neighbour: &Neighbour) {
        if let Hold::Lock(kind) = neighbour.hold.take()
            && self.release_lock(mpi, neighbour, kind)
        {
            // Or else a loop of locks would take it again before any waiter had the chance.
            self.calls_until_poll.set(0);
            mpi.entrust_output();
        }
    }

    /// Ends the epoch at a target that is not a neighbour. It is over once the channel is drained.
    fn leave_distant(&self, mpi: &mut Mpi, channel: &Rc<Channel>) {
        if let Hold::Lock(_) = channel.hold.take() {
            channel.await_direct(mpi);
            self.signal(mpi, channel, Verb::Unlock, channel.is_unconfirmed());
            channel.take_as_confirmed();
        }
        self.confirm(mpi, channel);
    }

    /// `MPI_Win_unlock`.
    pub fn unlock(&self, mpi: &mut Mpi, rank: Rank) -> Result<()> {
        let member = self.member("rank", rank)?;
        if self.epoch.get() != Epoch::Lock || member.is_some_and(|rank| self.hold(rank) == Hold::None) {
            return Err(error!(RmaSync, "rank = {rank}: MPI_Win_lock has not locked it in {self}"));
        }
        let result = match member.map(|rank| self.neighbour(rank).ok_or(rank)) {
            None => Ok(()),
            Some(Ok(neighbour)) => {
                let result = self.complete_at(mpi, neighbour.rank, Flush::Remote);
                self.leave_neighbour(mpi, neighbour);
                result
            }
            Some(Err(distant)) => {
                let channel = self.channel(distant);
                self.leave_distant(mpi, &channel);
                channel.drain(mpi)
            }
        };
        self.count_unlock();
        self.count_call(mpi);
        result
    }

    /// `MPI_Win_lock_all`. A member that is not a neighbour is locked by the first operation on it.
    pub fn lock_all(&self, mpi: &mut Mpi, unchecked: bool) -> Result<()> {
        self.require_no_epoch()?;
        self.epoch.set(if unchecked { Epoch::LockAllUnchecked } else { Epoch::LockAll });
        if unchecked {
            return Ok(());
        }
        let locked = self.neighbours.iter().try_for_each(|it| self.take_lock(mpi, it, LockKind::Shared));
        locked.inspect_err(|_| _ = self.unlock_all(mpi))
    }

    /// `MPI_Win_unlock_all`.
    pub fn unlock_all(&self, mpi: &mut Mpi) -> Result<()> {
        if !matches!(self.epoch.get(), Epoch::LockAll | Epoch::LockAllUnchecked) {
            return Err(error!(RmaSync, "MPI_Win_lock_all has not locked {self}"));
        }
        self.channels.holding_locks().iter().for_each(|channel| self.leave_distant(mpi, channel));
        let result = self.complete_everywhere(mpi, Flush::Remote);
        self.neighbours.iter().for_each(|neighbour| self.leave_neighbour(mpi, neighbour));
        self.epoch.set(Epoch::None);
        self.count_call(mpi);
        result
    }

    #[inline(always)]
    fn is_locked(&self, hold: Hold) -> bool {
        match self.epoch.get() {
            Epoch::LockAll | Epoch::LockAllUnchecked => true,
            epoch => epoch == Epoch::Lock && hold != Hold::None,
        }
    }

    #[cold]
    fn not_locked(&self) -> Error {
        error!(RmaSync, "a flush of {self} needs an epoch of MPI_Win_lock or MPI_Win_lock_all")
    }

    /// `MPI_Win_flush` and `MPI_Win_flush_local`.
    #[inline(always)]
    pub fn flush(&self, mpi: &mut Mpi, rank: Rank, flush: Flush) -> Result<()> {
        self.count_call(mpi);
        if self.mapped(rank).is_some_and(|neighbour| self.is_locked(neighbour.hold.get())) {
            self.complete_mapped(flush);
            return Ok(());
        }
        self.flush_anywhere(mpi, rank, flush)
    }

    #[inline(never)]
    fn flush_anywhere(&self, mpi: &mut Mpi, rank: Rank, flush: Flush) -> Result<()> {
        match self.member("rank", rank)? {
            None => Ok(()),
            Some(rank) if self.is_locked(self.hold(rank)) => self.complete_at(mpi, rank, flush),
            Some(rank) => Err(self.not_locked().about(format_args!("rank = {rank}"))),
        }
    }

    /// `MPI_Win_flush_all` and `MPI_Win_flush_local_all`.
    pub fn flush_all(&self, mpi: &mut Mpi, flush: Flush) -> Result<()> {
        if !self.is_locked(Hold::Access) {
            return Err(self.not_locked());
        }
        self.count_call(mpi);
        let result = self.complete_everywhere(mpi, flush);
        mpi.push_output();
        result
    }

    /// `MPI_Win_sync`.
    #[inline(always)]
    pub fn sync(&self, mpi: &mut Mpi) {
        self.count_call(mpi);
        fence(SeqCst);
    }

    /// A later get must not overtake a put that has been flushed. Only that takes a full fence.
    #[inline(always)]
    fn complete_mapped(&self, flush: Flush) {
        if flush == Flush::Remote && self.unfenced.get() {
            self.unfenced.set(false);
            fence(SeqCst);
        }
        fence(Acquire);
    }

    fn complete_at(&self, mpi: &mut Mpi, rank: u32, flush: Flush) -> Result<()> {
        self.complete_mapped(flush);
        let Some(channel) = self.channels.find(rank) else { return Ok(()) };
        if flush == Flush::Remote {
            self.confirm(mpi, &channel);
        }
        mpi.push_output();
        channel.drain(mpi)
    }

    pub(super) fn complete_everywhere(&self, mpi: &mut Mpi, flush: Flush) -> Result<()> {
        self.complete_mapped(flush);
        let busy = self.channels.busy();
        if flush == Flush::Remote {
            busy.iter().for_each(|channel| self.confirm(mpi, channel));
        }
        drain_all(mpi, &busy)
    }
}
