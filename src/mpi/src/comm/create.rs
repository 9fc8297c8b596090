//! Duplicates, and communicators over a group that all its members know. Each takes one broadcast.

use std::rc::Rc;

use super::channel::{Channel, Relay};
use super::{Comm, Context, Traffic};
use crate::error::Errhandler;
use crate::group::Group;
use crate::handle::Handle;
use crate::info::Info;
use crate::p2p::checked_tag;
use crate::request::Started;
use crate::{Advance, Library, Mpi, Result, Status, Tag, Task};

/// Gives a duplicate its context, once that has arrived.
struct Duplication {
    relay: Relay,
    original: Rc<Comm>,
    duplicate: Rc<Comm>,
}

impl Task for Duplication {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        let Some(message) = self.relay.advance(mpi) else { return Advance::Idle };
        let context = message.and_then(|message| Context::take(&mut &*message));
        let adopted = context.map(|context| self.duplicate.context.set(context));
        Advance::Done(adopted.map(|()| Status::BLANK).map_err(|error| error.on(self.original.clone())).into())
    }
}

impl Comm {
    /// The same groups under another context.
    fn twin(&self, context: Context) -> Self {
        self.offspring(context, Rc::clone(&self.group), self.remote_group().cloned())
    }

    /// Refuses a group that has a process from outside the local group.
    fn require_subgroup(&self, group: &Group) -> Result<()> {
        match group.peers().position(|peer| !self.group.contains(peer)) {
            Some(rank) => Err(error!(Group, "group: its rank {rank} is not a member of {self}")),
            None => Ok(()),
        }
    }
}

impl Library {
    /// Whether an intercommunicator's local group comes before the remote one. Both sides agree.
    pub(super) fn comes_first(&self, local: &Group, remote: &Group) -> bool {
        self.device.name_of(local.peer(0)) < self.device.name_of(remote.peer(0))
    }

    /// The broadcast of a new context to all of a communicator's processes, in both its groups.
    fn context_relay(&mut self, comm: &Comm) -> Relay {
        let (local, remote) = (&*comm.group, comm.remote_group().map(|remote| &**remote));
        let (first, second, place) = match remote {
            Some(remote) if !self.comes_first(local, remote) => (remote, local, remote.size() + comm.rank),
            _ => (local, remote.unwrap_or(local), comm.rank),
        };
        let peer_at = |place: u32| {
            place.checked_sub(first.size()).map_or_else(|| first.peer(place), |rank| second.peer(rank))
        };
        let size = local.size() + remote.map_or(0, Group::size);
        Relay::tree(Channel::next_of(comm), place, size, peer_at, self.contexts.mint().to_bytes().into())
    }
}

impl Mpi {
    /// A duplicate for the library's own use: it has no handle, attributes, hints or topology.
    pub fn private_copy(&mut self, comm: &Rc<Comm>) -> Result<Rc<Comm>> {
        let message = self.context_relay(comm).run(self)?;
        Ok(Rc::new(comm.twin(Context::take(&mut &*message)?)))
    }

    /// `MPI_Comm_dup_with_info`.
    pub fn duplicate(&mut self, comm: &Rc<Comm>, info: Option<&Info>) -> Result<Handle<Comm>> {
        let duplicate = self.private_copy(comm)?;
        self.furnish(comm, duplicate, info)
    }

    /// `MPI_Comm_idup_with_info`. The duplicate can be used once the operation is complete.
    pub fn start_duplicate(
        &mut self,
        comm: &Rc<Comm>,
        info: Option<&Info>,
    ) -> Result<(Handle<Comm>, Started)> {
        // Until then it has a context that nobody shares, so that early use disturbs no other traffic.
        let duplicate = Rc::new(comm.twin(self.contexts.mint()));
        let relay = self.context_relay(comm);
        let started =
            self.spawn(Duplication { relay, original: Rc::clone(comm), duplicate: Rc::clone(&duplicate) });
        Ok((self.furnish(comm, duplicate, info)?, started))
    }

    fn furnish(&mut self, original: &Comm, duplicate: Rc<Comm>, info: Option<&Info>) -> Result<Handle<Comm>> {
        duplicate.take_hints(info);
        if let Some(topology) = original.topology.get() {
            duplicate.topology.get_or_init(|| Rc::clone(topology));
        }
        self.publish_duplicate(original, duplicate)
    }

    /// The context that a group's first member mints, if this process is a member.
    fn context_of(&mut self, channel: Channel, group: &Group) -> Result<Option<Context>> {
        if group.rank().is_none() {
            return Ok(None);
        }
        let minted = self.contexts.mint().to_bytes().into();
        Context::take(&mut &*self.spread(channel, group, 0, minted)?).map(Some)
    }

    /// A communicator over part of an intracommunicator. All call it, with equal or disjoint groups.
    pub(crate) fn subset(&mut self, comm: &Comm, group: Rc<Group>) -> Result<Option<Comm>> {
        Ok(self
            .context_of(Channel::next_of(comm), &group)?
            .map(|context| comm.offspring(context, group, None)))
    }

    /// `MPI_Comm_create`.
    pub fn create_comm(&mut self, comm: &Rc<Comm>, group: Rc<Group>) -> Result<Option<Comm>> {
        if let Err(error) = comm.require_subgroup(&group) {
            // Those with other groups go on, and count this creation.
            Channel::next_of(comm);
            return Err(error);
        }
        match comm.is_inter {
            true => self.split(comm, group.rank().map(|_| 0), group.rank().unwrap_or(0).cast_signed()),
            false => self.subset(comm, group),
        }
    }

    /// `MPI_Comm_create_group`.
    pub fn create_comm_among(&mut self, comm: &Comm, group: Rc<Group>, tag: Tag) -> Result<Option<Comm>> {
        comm.require_intra()?;
        comm.require_subgroup(&group)?;
        let channel = Channel::named(("group", comm.context(Traffic::Creation), checked_tag(tag)?));
        Ok(self.context_of(channel, &group)?.map(|context| comm.offspring(context, group, None)))
    }

    /// `MPI_Comm_create_from_group`. There is no communicator over the empty group.
    pub fn comm_from_group(
        &mut self,
        group: Rc<Group>,
        string_tag: &str,
        errhandler: Rc<Errhandler>,
    ) -> Result<Option<Comm>> {
        if group.size() > 0 {
            group.require_member("group")?;
        }
        let context = self.context_of(Channel::named(string_tag), &group)?;
        Ok(context.map(|context| Comm::new(context, group, None, errhandler)))
    }

    /// `MPI_Comm_free`. What is under way on the communicator runs on.
    pub fn free_comm(&mut self, handle: Handle<Comm>) -> Result<()> {
        self.object(handle.reject_predefined()?)?.attached_buffer.flush(self);
        self.free_owner(handle)
    }
}
