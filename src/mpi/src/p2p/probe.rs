//! Looking at a message before receiving it.

use std::rc::Rc;

use ferry_datatype::Buffer;
use ferry_device::{Claim, Device, Pattern, Probed};

use super::pattern;
use crate::comm::Comm;
use crate::handle::{Handle, Table, object};
use crate::request::Started;
use crate::watch::Awaited;
use crate::{Mpi, Patience, Rank, Result, Status, Tag};

/// A message that a matched probe has taken; `None` is the one from `MPI_PROC_NULL`.
pub struct Message(Option<(Claim, Rc<Comm>)>);

object!(Message as Message, messages, "message", Request, &["MPI_MESSAGE_NULL", "MPI_MESSAGE_NO_PROC"]);

impl Message {
    const NO_PROC: Handle<Self> = Handle::new(1);

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        table.define_entry(Self::NO_PROC, Self(None));
        table
    }
}

fn status_of(Probed { envelope, len }: Probed) -> Status {
    Status::of_message(envelope, len)
}

impl Mpi {
    /// Looks until `find` has a message, or its sender is lost.
    #[inline(always)]
    fn search<T>(
        &mut self,
        pattern: Pattern,
        patience: Patience,
        mut find: impl FnMut(&mut Device, Pattern) -> Option<T>,
    ) -> Result<Option<T>> {
        let look = |mpi: &mut Self| match find(&mut mpi.device, pattern) {
            Some(found) => Some(Ok(found)),
            None => mpi.device.lost_source(pattern.from).map(|lost| Err(mpi.lost_peer_error(lost))),
        };
        self.look_on(patience, look, || Awaited::Message(pattern)).transpose()
    }

    /// `MPI_Probe` and `MPI_Iprobe`.
    pub fn probe(
        &mut self,
        source: Rank,
        tag: Tag,
        comm: &Comm,
        patience: Patience,
    ) -> Result<Option<Status>> {
        let Some(pattern) = pattern(comm, source, tag)? else { return Ok(Some(Status::NO_PROC)) };
        Ok(self.search(pattern, patience, Device::probe)?.map(status_of))
    }

    /// `MPI_Mprobe` and `MPI_Improbe`.
    pub fn claim(
        &mut self,
        source: Rank,
        tag: Tag,
        comm: Rc<Comm>,
        patience: Patience,
    ) -> Result<Option<(Handle<Message>, Status)>> {
        let Some(pattern) = pattern(&comm, source, tag)? else {
            return Ok(Some((Message::NO_PROC, Status::NO_PROC)));
        };
        let Some((probed, claim)) = self.search(pattern, patience, Device::claim)? else { return Ok(None) };
        Ok(Some((self.messages.insert(Message(Some((claim, comm))))?, status_of(probed))))
    }

    /// `MPI_Imrecv`.
    pub fn receive_claimed(&mut self, message: Handle<Message>, buffer: Buffer) -> Result<Started> {
        let claimed = if message == Message::NO_PROC { None } else { self.messages.remove(message)?.0 };
        Ok(claimed.map_or(Started::NoProc, |(claim, comm)| {
            Started::Transfer(self.device.receive_claimed(claim, buffer), comm)
        }))
    }
}
