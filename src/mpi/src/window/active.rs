//! Active-target synchronisation: fences, and post, start, complete and wait.

use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::fence;

use ferry_datatype::Buffer;
use ferry_device::{Mode, Sent};

use super::wire::{self, POSTED, Verb};
use super::{Epoch, Flavor, Flush, Hold, Window};
use crate::group::Group;
use crate::{Mpi, Patience, Result};

/// The epochs of `MPI_Win_start` and `MPI_Win_post`.
#[derive(Default)]
pub(super) struct Pairing {
    targets: RefCell<Vec<u32>>,
    /// The number of origins, during an exposure epoch.
    origins: Cell<Option<usize>>,
    completions: Cell<usize>,
}

impl Pairing {
    pub(super) fn count_completion(&self) {
        self.completions.update(|completions| completions + 1);
    }
}

impl Window {
    pub(super) fn require_no_exposure(&self) -> Result<()> {
        match self.pairing.origins.get() {
            None => Ok(()),
            Some(_) => {
                Err(error!(RmaSync, "{self} is still in the epoch of MPI_Win_post: call MPI_Win_wait first"))
            }
        }
    }

    /// `MPI_Win_fence`. With `is_last`, it opens no epoch.
    pub fn fence(&self, mpi: &mut Mpi, is_last: bool) -> Result<()> {
        self.require_no_epoch()?;
        self.require_no_exposure()?;
        let completed = self.complete_everywhere(mpi, Flush::Remote);
        fence(SeqCst);
        self.epoch.set(if is_last { Epoch::None } else { Epoch::Fence });
        completed.and(mpi.barrier(&self.comm))
    }

    fn ranks_of(&self, group: &Group) -> Result<Vec<u32>> {
        let rank_of = |(index, peer)| {
            self.group()
                .rank_of(peer)
                .ok_or_else(|| error!(Group, "group: its rank {index} is not a member of {self}"))
        };
        group.peers().enumerate().map(rank_of).collect()
    }

    /// `MPI_Win_post`. With `unchecked`, the origins know of it by other means.
    pub fn post(&self, mpi: &mut Mpi, group: &Group, unchecked: bool) -> Result<()> {
        self.require_no_exposure()?;
        self.pairing.origins.set(Some(self.ranks_of(group)?.len()));
        fence(SeqCst);
        for peer in group.peers().filter(|&peer| !unchecked && peer != self.peer(self.comm.rank())) {
            if let Sent::Pending(id) =
                mpi.device.send(peer, wire::envelope(&self.comm, POSTED), Buffer::empty(), Mode::NONBLOCKING)
            {
                mpi.device.finish(id);
                mpi.0.engage_helper();
            }
        }
        mpi.entrust_output();
        Ok(())
    }

    /// `MPI_Win_start`. It waits for the targets' posts, since loads and stores may follow at once.
    pub fn start(&self, mpi: &mut Mpi, group: &Group, unchecked: bool) -> Result<()> {
        self.require_no_epoch()?;
        let targets = self.ranks_of(group)?;
        for peer in group.peers().filter(|&peer| !unchecked && peer != self.peer(self.comm.rank())) {
            let id = mpi.device.receive(wire::pattern(&self.comm, peer, POSTED), Buffer::empty());
            mpi.wait_until(|mpi| mpi.device.is_complete(id));
            let lost = mpi.device.lost_source(peer);
            mpi.device.finish(id);
            lost.map_or(Ok(()), |peer| Err(mpi.lost_peer_error(peer)))?;
        }
        self.epoch.set(Epoch::Start);
        targets.iter().for_each(|&rank| self.set_hold(rank, Hold::Access));
        self.pairing.targets.replace(targets);
        Ok(())
    }

    /// `MPI_Win_complete`.
    pub fn complete(&self, mpi: &mut Mpi) -> Result<()> {
        if self.epoch.get() != Epoch::Start {
            return Err(error!(RmaSync, "MPI_Win_start has not opened an epoch on {self}"));
        }
        // A target sees to the rest itself, but only its reply can say that memory was not attached.
        let flush = if self.flavor == Flavor::Dynamic { Flush::Remote } else { Flush::Local };
        let result = self.complete_everywhere(mpi, flush);
        fence(SeqCst);
        for rank in self.pairing.targets.take() {
            self.set_hold(rank, Hold::None);
            if rank == self.comm.rank() {
                self.pairing.count_completion();
                mpi.device.stir();
            } else {
                let channel = self.channel(rank);
                self.signal(mpi, &channel, Verb::Complete, false);
                channel.take_as_confirmed();
            }
        }
        self.epoch.set(Epoch::None);
        mpi.entrust_output();
        result
    }

    /// `MPI_Win_wait` and `MPI_Win_test`: returns whether the exposure epoch is over.
    pub fn wait(&self, mpi: &mut Mpi, patience: Patience) -> Result<bool> {
        let Pairing { origins, completions, .. } = &self.pairing;
        let expected =
            origins.get().ok_or_else(|| error!(RmaSync, "MPI_Win_post has not opened an epoch on {self}"))?;
        let ended = mpi.look_for(patience, |mpi| self.unless_lost(mpi, completions.get() >= expected));
        let Some(result) = ended else { return Ok(false) };
        origins.set(None);
        completions.update(|completions| completions.saturating_sub(expected));
        fence(SeqCst);
        result.map(|()| true)
    }
}
