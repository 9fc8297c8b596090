//! Making and merging intercommunicators: two leaders trade a message, and each tells its group.

use std::rc::Rc;

use ferry_device::PeerId;

use super::channel::Channel;
use super::{Comm, Context, Traffic};
use crate::error::Errhandler;
use crate::group::{Group, take};
use crate::p2p::checked_tag;
use crate::{Class, Library, Mpi, Rank, Result, Tag};

/// The way from one leader to the other.
pub struct Bridge {
    channel: Channel,
    remote_leader: PeerId,
}

impl Bridge {
    /// The one that the arguments of `MPI_Intercomm_create` describe.
    pub fn over(peer_comm: &Comm, remote_leader: Rank, tag: Tag) -> Result<Self> {
        let channel = Channel::named(("bridge", peer_comm.context(Traffic::Creation), checked_tag(tag)?));
        let peer = peer_comm.target("remote_leader", remote_leader)?;
        let remote_leader =
            peer.ok_or_else(|| peer_comm.not_a_rank(Class::Rank, "remote_leader", remote_leader))?;
        Ok(Self { channel, remote_leader })
    }
}

impl Mpi {
    /// Gives all of a group a context that the other group has too, and what the other leader has sent.
    /// Only the leader calls `prepare`, which adds to the message.
    fn parley(
        &mut self,
        channel: Channel,
        group: &Group,
        leader: u32,
        prepare: impl FnOnce(&mut Library, &mut Vec<u8>) -> Result<Bridge>,
    ) -> Result<(Context, Vec<u8>)> {
        let heard = if group.rank() == Some(leader) { self.lead(prepare) } else { Ok(Vec::new()) };
        // A leader that has failed sends an empty message, so that its group does not wait for ever.
        let told = self.spread(channel, group, leader, heard.clone().unwrap_or_default());
        let message = heard.and(told)?;
        if message.is_empty() {
            return Err(error!(Other, "the call has failed at the local leader, rank {leader}"));
        }
        let mut rest = &*message;
        Ok((Context::take(&mut rest)?, rest.to_vec()))
    }

    fn lead(
        &mut self,
        prepare: impl FnOnce(&mut Library, &mut Vec<u8>) -> Result<Bridge>,
    ) -> Result<Vec<u8>> {
        let ours = self.contexts.mint();
        let mut message = ours.to_bytes().to_vec();
        let bridge = prepare(self, &mut message)?;
        let answer = self.swap(bridge.channel, bridge.remote_leader, message)?;
        let mut rest = &*answer;
        let agreed = ours.min(Context::take(&mut rest)?);
        Ok([&agreed.to_bytes(), rest].concat())
    }

    /// Trades the first ranks' messages between the groups of an intercommunicator.
    pub(super) fn parley_across(&mut self, comm: &Comm, said: &[u8]) -> Result<(Context, Vec<u8>)> {
        let channel = Channel::next_of(comm);
        self.parley(channel, &comm.group, 0, |_, message| {
            message.extend(said);
            Ok(Bridge { channel, remote_leader: comm.targets.peer(0) })
        })
    }

    /// The context and the remote group of a new intercommunicator.
    fn meet_group(
        &mut self,
        channel: Channel,
        local: &Group,
        local_leader: Rank,
        bridge: impl FnOnce(&Library) -> Result<Bridge>,
    ) -> Result<(Context, Rc<Group>)> {
        let leader = local.checked("local_leader", local_leader)?;
        let (context, message) = self.parley(channel, local, leader, |library, message| {
            library.encode_group(local, message);
            bridge(library)
        })?;
        let remote = self.decode_group(&mut &*message)?;
        if let Some(rank) = local.peers().position(|peer| remote.contains(peer)) {
            return Err(error!(Comm, "the two groups must be disjoint, but local rank {rank} is in both"));
        }
        Ok((context, Rc::new(remote)))
    }

    /// `MPI_Intercomm_create`. Only the leader calls `bridge`.
    pub fn create_intercomm(
        &mut self,
        local: &Comm,
        local_leader: Rank,
        bridge: impl Fn(&Library) -> Result<Bridge>,
    ) -> Result<Comm> {
        local.require_intra()?;
        let (context, remote) =
            self.meet_group(Channel::next_of(local), &local.group, local_leader, &bridge)?;
        if self.spans_jobs(&local.group, &remote) {
            let (cards, leader) =
                (self.gather_cards(local)?, local.group.checked("local_leader", local_leader)?);
            let (_, theirs) =
                self.parley(Channel::next_of(local), &local.group, leader, |library, message| {
                    message.extend(&cards);
                    bridge(library)
                })?;
            self.read_cards(&cards, &theirs)?;
        }
        Ok(local.offspring(context, Rc::clone(&local.group), Some(remote)))
    }

    /// `MPI_Intercomm_create_from_groups`. The remote group matters only at the leader, unless it is
    /// empty: with an empty group there is no communicator.
    pub fn intercomm_from_groups(
        &mut self,
        (local, local_leader): (Rc<Group>, Rank),
        (remote, remote_leader): (Option<Rc<Group>>, Rank),
        string_tag: &str,
        errhandler: Rc<Errhandler>,
    ) -> Result<Option<Comm>> {
        if local.size() == 0 || remote.as_ref().is_some_and(|remote| remote.size() == 0) {
            return Ok(None);
        }
        local.require_member("local_group")?;
        let channel = Channel::named(string_tag);
        let (context, remote) = self.meet_group(channel, &local, local_leader, |_| {
            let remote =
                remote.ok_or_else(|| error!(Group, "remote_group: the local leader must give one"))?;
            Ok(Bridge {
                channel,
                remote_leader: remote.peer(remote.checked("remote_leader", remote_leader)?),
            })
        })?;
        Ok(Some(Comm::new(context, local, Some(remote), errhandler)))
    }

    /// `MPI_Intercomm_merge`.
    pub fn merge(&mut self, comm: &Comm, high: bool) -> Result<Comm> {
        let (local, remote) = (&comm.group, comm.require_inter()?);
        let (context, answer) = self.parley_across(comm, &[high.into()])?;
        let remote_high = take(&mut &*answer)? != [0];
        let local_first = if high == remote_high { self.comes_first(local, remote) } else { remote_high };
        let (first, second) = if local_first { (local, remote) } else { (remote, local) };
        let group = Group::new(first.peers().chain(second.peers()), self.device.me());
        Ok(comm.offspring(context, Rc::new(group), None))
    }
}
