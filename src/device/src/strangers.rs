//! Reaching the processes of other jobs.
//!
//! No launcher knows them, so each hands over a card: a line with its name, and then either its
//! network addresses or the reason why it has none.

use ferry_netmod::Name;

use crate::transfer::State;
use crate::{Catalog, Device, PeerId};

impl Device {
    /// This process's card. It opens the network transports if the job has done without so far.
    pub fn card(&mut self, catalog: &dyn Catalog) -> String {
        let reach = match self.open_network(catalog) {
            Ok(()) => {
                let endpoints =
                    self.rails.iter_mut().filter(|rail| rail.is_network()).map(|rail| &mut rail.endpoint);
                let addresses = endpoints.map(|it| format!("{1}={0}", hex::encode(it.address()), it.name()));
                addresses.collect::<Vec<_>>().join(",")
            }
            Err(reason) => format!("!{}", reason.replace('\n', " ")),
        };
        let Name { job, rank } = self.name_of(self.me());
        format!("{job} {rank} {reach}\n")
    }

    /// Notes a card's addresses. Gives its owner, and whether other jobs can reach that; `None` if damaged.
    pub fn read_card<'a>(&mut self, card: &'a str) -> Option<(PeerId, Result<(), &'a str>)> {
        let [job, rank, reach] = card.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        let peer = self.peer_named(Name { job: job.parse().ok()?, rank: rank.parse().ok()? });
        if let Some(reason) = reach.strip_prefix('!') {
            return Some((peer, Err(reason)));
        }
        if !self.in_my_job(peer) {
            for entry in reach.split(',') {
                let (transport, address) = entry.split_once('=')?;
                self.job.as_mut()?.strangers.insert((peer, transport.to_owned()), hex::decode(address).ok()?);
            }
        }
        Some((peer, Ok(())))
    }

    /// Whether a send, or a receive that has matched, is under way in a context and with a peer that concern the caller.
    pub fn is_transferring(&self, concerns: impl Fn(u64, PeerId) -> bool) -> bool {
        let mut moving =
            self.transfers.iter().filter(|(_, it)| !it.state.contains(State::RECEIVE | State::UNMATCHED));
        moving.any(|(_, it)| concerns(it.envelope.context, it.peer))
    }
}
