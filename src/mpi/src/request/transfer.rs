//! The device's outcomes, in MPI's terms.

use std::rc::Rc;

use ferry_device::{Ending, Outcome, PeerId, TransferId};

use super::{Completion, Operation};
use crate::comm::Comm;
use crate::watch::Awaited;
use crate::{Error, Library, Mpi, Result, Status};

impl Library {
    /// How a complete transfer ended. An error is raised on `comm`.
    #[inline(always)]
    pub(crate) fn transfer_completion(&self, id: TransferId, comm: &Rc<Comm>) -> Completion {
        let Outcome { envelope, len, ending } = self.device.outcome(id);
        let status = Status::of_message(envelope, len);
        if ending == Ending::Delivered {
            return status.into();
        }
        std::hint::cold_path();
        match ending {
            Ending::Cancelled => Status { cancelled: true, ..status }.into(),
            _ => Completion { status, result: Err(self.transfer_error(id).on(comm.clone())) },
        }
    }

    /// As `transfer_completion`, and lets go of the transfer.
    #[inline(always)]
    pub(crate) fn conclude_transfer(&mut self, id: TransferId, comm: &Rc<Comm>) -> Completion {
        let completion = self.transfer_completion(id, comm);
        self.device.finish(id);
        completion
    }

    /// Why a transfer has failed.
    #[cold]
    pub(crate) fn transfer_error(&self, id: TransferId) -> Error {
        let Outcome { envelope, len, ending } = self.device.outcome(id);
        match ending {
            Ending::Truncated { sent } => error!(
                Truncate,
                "the message from rank {} with tag {} has {sent} bytes, but the receive buffer holds only {len}",
                envelope.source,
                envelope.tag
            ),
            Ending::Lost(peer) => self.lost_peer_error(peer),
            Ending::Delivered | Ending::Cancelled => unreachable!("the transfer has not failed"),
        }
    }

    /// The error for an operation that needs a lost peer.
    #[cold]
    pub(crate) fn lost_peer_error(&self, peer: PeerId) -> Error {
        let job = if self.device.in_my_job(peer) { "MPI_COMM_WORLD" } else { "a connected job" };
        let (rank, why) = (self.device.name_of(peer).rank, self.device.why_lost(peer).unwrap_or_default());
        error!(ProcAborted, "rank {rank} of {job} cannot be reached: {why}")
    }
}

impl Mpi {
    /// Waits for a transfer, and concludes it.
    #[inline(never)]
    pub(crate) fn complete_transfer(&mut self, id: TransferId, comm: &Rc<Comm>) -> Completion {
        self.wait_for_transfer(id);
        self.conclude_transfer(id, comm)
    }

    #[inline(never)]
    pub(crate) fn wait_for_transfer(&mut self, id: TransferId) {
        self.wait_on(&mut (), |(), mpi| mpi.device.is_complete(id), |()| Awaited::Transfer(id));
    }
}

/// The attempt to cancel a send that was complete.
pub(super) struct Recall(pub(super) TransferId);

impl Operation for Recall {
    fn is_complete(&self, library: &Library) -> bool {
        library.device.is_complete(self.0)
    }

    fn completion(&self, mpi: &mut Mpi) -> Completion {
        Status { cancelled: mpi.device.outcome(self.0).ending == Ending::Cancelled, ..Status::BLANK }.into()
    }

    fn release(&self, mpi: &mut Mpi) -> Result<()> {
        mpi.device.finish(self.0);
        Ok(())
    }

    fn cancel(&self, _: &mut Mpi) -> Result<()> {
        Ok(())
    }
}
