//! Members' addresses. They go with the groups wherever a communicator unites processes of several
//! jobs, so a process can reach every other that it can name, in whatever it derives from there.

use crate::comm::Comm;
use crate::group::Group;
use crate::{Library, Mpi, Result};

impl Mpi {
    /// The cards of all members of an intracommunicator, in rank order.
    pub(crate) fn gather_cards(&mut self, comm: &Comm) -> Result<Vec<u8>> {
        let Library { device, dynamic, .. } = &mut **self;
        let card = device
            .card(dynamic.catalog.as_deref().expect("a process with a communicator has joined its job"));
        Ok(self.allgatherv_bytes(comm, card.as_bytes())?.concat())
    }
}

impl Library {
    /// Whether two groups have a member from another job.
    pub(crate) fn spans_jobs(&self, local: &Group, remote: &Group) -> bool {
        !local.peers().chain(remote.peers()).all(|peer| self.device.in_my_job(peer))
    }

    /// Notes both groups' addresses, and gives the remote one. Both sides come to the same verdict.
    pub(crate) fn read_cards(&mut self, local: &[u8], remote: &[u8]) -> Result<Group> {
        let mut obstacle = None;
        let mut group_of = |cards| -> Result<Group> {
            let (mut peers, mut seen) = (Vec::new(), foldhash::HashSet::default());
            for card in String::from_utf8_lossy(cards).lines() {
                let read = self.device.read_card(card).filter(|&(peer, _)| seen.insert(peer));
                let (peer, reach) =
                    read.ok_or_else(|| error!(Other, "the other side runs another version of Ferry"))?;
                obstacle = obstacle.take().or(reach.err().map(str::to_owned));
                peers.push(peer);
            }
            Ok(Group::new(peers, self.device.me()))
        };
        let (local, remote) = (group_of(local)?, group_of(remote)?);
        match obstacle.filter(|_| self.spans_jobs(&local, &remote)) {
            Some(reason) => Err(error!(Other, "{reason}")),
            None => Ok(remote),
        }
    }
}
