//! Which transport leads to a peer, and what happens when none does.

use std::ops::Range;
use std::os::fd::RawFd;

use ferry_datatype::Buffer;
use ferry_netmod::{Endpoint, Failure, Link, Name};

use crate::transfer::State;
use crate::trial::lobby;
use crate::wire::{MAX_EAGER, Packet};
use crate::{Device, PeerId, TransferId, loopback};

/// The bytes of one payload that are sent before arrivals and other peers get their turn.
const TURN: usize = 256 << 10;

/// An open transport.
pub(crate) struct Rail {
    pub(crate) endpoint: Endpoint,
    /// The peer on each link.
    peers: Vec<PeerId>,
    armed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    rail: u8,
    pub(crate) link: Link,
    pub(crate) eager_limit: usize,
}

impl Route {
    #[inline(always)]
    pub(crate) fn rail(self) -> usize {
        self.rail.into()
    }
}

impl Rail {
    pub(crate) fn new(endpoint: Endpoint) -> Self {
        Self { endpoint, peers: Vec::new(), armed: false }
    }

    /// Whether it can reach other jobs.
    pub(crate) fn is_network(&self) -> bool {
        !self.endpoint.node_only() && self.endpoint.name() != loopback::NAME
    }

    pub(crate) fn is_lobby(&self) -> bool {
        self.endpoint.node_only() && self.endpoint.name() == lobby::NAME
    }

    fn note_peer(&mut self, link: Link, peer: PeerId) {
        if self.peers.len() <= link as usize {
            self.peers.resize(link as usize + 1, PeerId::ANY);
        }
        self.peers[link as usize] = peer;
    }

    #[inline(always)]
    pub(crate) fn peer_on(&self, link: Link) -> PeerId {
        self.peers[link as usize]
    }

    /// Sends a frame with the start of `part` of a buffer. Returns the bytes taken; `None` if full.
    #[inline(always)]
    pub(crate) fn send(
        &mut self,
        link: Link,
        packet: Packet,
        buffer: &Buffer,
        part: Range<usize>,
    ) -> Option<usize> {
        let (header, len) = (packet.encode(), part.end - part.start);
        match buffer.contiguous() {
            // SAFETY: the part is within the buffer, which is valid while its send is under way.
            Some(data) => unsafe { self.endpoint.send(link, &header, data.wrapping_add(part.start), len) },
            // SAFETY: likewise, and the transport lends room for `len` bytes.
            None => self
                .endpoint
                .send_with(link, &header, len, |to, len| unsafe { buffer.pack(part.start, to, len) }),
        }
    }

    /// Sends `part` of a buffer until the link is full or has had its turn, and returns where it has got to.
    ///
    /// Anything done between two frames would wait for the first one's stores to reach the other core.
    #[inline(always)]
    pub(crate) fn send_frames(
        &mut self,
        link: Link,
        packet: impl Fn(usize) -> Packet,
        buffer: &Buffer,
        part: Range<usize>,
    ) -> usize {
        let mut offset = part.start;
        while offset < part.end.min(part.start + TURN)
            && let Some(taken) = self.send(link, packet(offset), buffer, offset..part.end)
        {
            offset += taken;
        }
        offset
    }

    pub(crate) fn arm(&mut self) -> Option<RawFd> {
        self.armed = true;
        self.endpoint.arm()
    }

    /// Skips a rail that was opened during the sleep.
    pub(crate) fn disarm(&mut self) {
        if std::mem::take(&mut self.armed) {
            self.endpoint.disarm();
        }
    }
}

impl Device {
    /// The route to a peer, which is connected on first use. `None` if the peer is lost.
    #[inline]
    pub(crate) fn route_to(&mut self, to: PeerId) -> Option<Route> {
        let peer = &mut self.peers[to];
        if peer.route.is_none() && peer.lost.is_none() {
            self.connect(to);
        }
        self.peers[to].route
    }

    #[cold]
    fn connect(&mut self, to: PeerId) {
        if to == self.me() {
            let rail = self.rails.len();
            self.add_rail(loopback::open());
            self.rails[rail].note_peer(loopback::LINK, to);
            return self.set_route(to, rail, loopback::LINK);
        }
        let mut reasons = vec!["no transport reaches it".to_owned()];
        let on_node = |it: &Rail| !(it.is_network() || it.is_lobby() || it.endpoint.name() == loopback::NAME);
        if let Some(rail) = self.node_rank_of(to).and(self.rails.iter().position(on_node)) {
            match self.dial(rail, to, &[]) {
                Ok(link) => return self.set_route(to, rail, link),
                Err(reason) => reasons.push(reason),
            }
        }
        let networks = self.common_networks(to, &mut reasons);
        match &networks[..] {
            [] => {}
            [(rail, address)] => match self.dial(*rail, to, address) {
                Ok(link) => return self.set_route(to, *rail, link),
                Err(reason) => reasons.push(reason),
            },
            _ => return self.open_trial(to, networks, None),
        }
        self.lose(to, &Failure(reasons.join("; ")));
    }

    /// The networks that a peer has opened too, each with its address there. It adds why others are out.
    fn common_networks(&mut self, peer: PeerId, reasons: &mut Vec<String>) -> Vec<(usize, Vec<u8>)> {
        let job = self.job.as_mut().expect("peers come with a job");
        let networks = self.rails.iter().enumerate().filter(|(_, rail)| rail.is_network());
        let with_address = |(index, rail): (usize, &Rail)| {
            let name = rail.endpoint.name();
            let address =
                job.address_of(peer, name).map_err(|failure| reasons.push(format!("{name}: {failure}")));
            Some((index, address.ok()?))
        };
        networks.filter_map(with_address).collect()
    }

    /// The link to a peer on one rail. The error names the transport.
    pub(crate) fn dial(&mut self, rail: usize, to: PeerId, address: &[u8]) -> Result<Link, String> {
        let (name, node_rank) = (self.name_of(to), self.node_rank_of(to));
        let rail = &mut self.rails[rail];
        let link = rail.endpoint.connect(name, node_rank, address);
        let link = link.map_err(|failure| format!("{}: {failure}", rail.endpoint.name()))?;
        rail.note_peer(link, to);
        Ok(link)
    }

    /// Notes where a link leads that a peer has made. It becomes the route if the peer had no other choice.
    pub(crate) fn on_connected(&mut self, rail: usize, link: Link, name: Name) {
        let peer = self.peer_named(name);
        self.rails[rail].note_peer(link, peer);
        let known = &mut self.peers[peer];
        if known.route.is_some() || known.lost.is_some() {
            return self.admit_to_trial(peer, rail, link);
        }
        if self.rails[rail].is_network() && self.rails.iter().filter(|it| it.is_network()).count() > 1 {
            let networks = self.common_networks(peer, &mut Vec::new());
            if !matches!(networks[..], [(only, _)] if only == rail) {
                return self.open_trial(peer, networks, Some((rail, link)));
            }
        }
        self.set_route(peer, rail, link);
    }

    /// A peer is lost only with its route, and not with a link that a trial has tried.
    pub(crate) fn on_lost(&mut self, rail: usize, link: Link, failure: &Failure) {
        let peer = self.rails[rail].peer_on(link);
        match self.peers[peer].route {
            Some(route) if route.rail() == rail => self.lose(peer, failure),
            _ => self.drop_from_trial(peer, rail, failure),
        }
    }

    pub(crate) fn set_route(&mut self, peer: PeerId, index: usize, link: Link) {
        let endpoint = &mut self.rails[index].endpoint;
        endpoint.set_reserve(false);
        let wished = self.job.as_ref().and_then(|job| job.settings.eager_limit);
        let eager_limit = wished.unwrap_or(endpoint.properties().eager_limit).min(MAX_EAGER);
        let (peer, rail) = (&mut self.peers[peer], index as u8);
        (peer.route, peer.counted_on) = (Some(Route { rail, link, eager_limit }), rail);
    }

    /// Adds a transport that has started. A network after the first is polled seldom, until a peer needs it.
    pub(crate) fn add_rail(&mut self, endpoint: Endpoint) {
        let mut rail = Rail::new(endpoint);
        rail.endpoint.set_reserve(rail.is_network() && self.rails.iter().any(Rail::is_network));
        self.rails.push(rail);
        // A thread that sleeps does not yet watch the new transport.
        self.stirred = true;
    }

    /// Whether any peer cannot be reached.
    #[inline(always)]
    pub fn has_lost_peers(&self) -> bool {
        self.first_lost.is_some()
    }

    /// The lost peer that dooms a receive from `from`, if there is one.
    #[inline(always)]
    pub fn lost_source(&self, from: PeerId) -> Option<PeerId> {
        let first = self.first_lost?;
        std::hint::cold_path();
        if from == PeerId::ANY {
            Some(first).filter(|&it| self.in_my_job(it))
        } else {
            self.why_lost(from).map(|_| from)
        }
    }

    #[cold]
    pub(crate) fn fail(&mut self, id: TransferId, lost: PeerId) {
        self.transfers[id].peer = lost;
        self.abandon(id, State::LOST);
    }

    /// Fails everything that depends on a peer, now and from now on.
    #[cold]
    pub(crate) fn lose(&mut self, lost: PeerId, failure: &Failure) {
        let was_on_trial = self.end_trial(lost);
        let reason = match self.peers[lost].route.filter(|_| !was_on_trial) {
            Some(route) => format!("{}: {failure}", self.rails[route.rail()].endpoint.name()),
            None => failure.0.clone(),
        };
        self.peers[lost].lost.get_or_insert(reason.into());
        self.first_lost = self.first_lost.into_iter().chain([lost]).min();
        let doomed = self
            .transfers
            .iter()
            .filter(|(_, it)| it.peer == lost || it.peer == PeerId::ANY && self.in_my_job(lost));
        for id in doomed.map(|(id, _)| id).collect::<Vec<_>>() {
            let transfer = &self.transfers[id];
            if transfer.state.contains(State::RECEIVE | State::UNMATCHED) {
                self.unpost(transfer.peer, transfer.ordinal);
            }
            self.fail(id, lost);
        }
        let peer = &mut self.peers[lost];
        (peer.route, peer.inflow, peer.withheld) = (None, None, None);
        peer.backlog.clear();
        peer.streams.clear();
        self.stirred = true;
    }
}
