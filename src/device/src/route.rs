//! Which transport leads to a peer, and what happens when none does.

use std::ops::Range;
use std::os::fd::RawFd;

use ferry_datatype::Buffer;
use ferry_netmod::{Endpoint, Failure, Link};

use crate::transfer::State;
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
            self.rails.push(Rail::new(loopback::open()));
            self.stirred = true;
            return self.bind(to, self.rails.len() - 1, loopback::LINK);
        }
        let mut reasons = Vec::new();
        for rail in 0..self.rails.len() {
            match self.connect_over(rail, to) {
                Ok(Some(link)) => return self.bind(to, rail, link),
                Ok(None) => {}
                Err(failure) => reasons.push(format!("{}: {failure}", self.rails[rail].endpoint.name())),
            }
        }
        reasons.insert(0, "no transport reaches it".to_owned());
        self.lose(to, &Failure(reasons.join("; ")));
    }

    /// The link to a peer on one rail, or `None` if that rail is not meant for it.
    fn connect_over(&mut self, rail: usize, to: PeerId) -> Result<Option<Link>, Failure> {
        let (name, node_rank) = (self.name_of(to), self.node_rank_of(to));
        let (endpoint, job) =
            (&mut self.rails[rail].endpoint, self.job.as_mut().expect("peers come with a job"));
        let address = match endpoint.name() {
            loopback::NAME => None,
            _ if endpoint.node_only() => node_rank.map(|_| Vec::new()),
            transport => Some(job.address_of(to, transport)?),
        };
        address.map(|address| endpoint.connect(name, node_rank, &address)).transpose()
    }

    /// Notes where a link leads. The first link to a peer carries all that we send it.
    pub(crate) fn bind(&mut self, peer: PeerId, index: usize, link: Link) {
        let rail = &mut self.rails[index];
        if rail.peers.len() <= link as usize {
            rail.peers.resize(link as usize + 1, PeerId::ANY);
        }
        rail.peers[link as usize] = peer;
        let wished = self.job.as_ref().and_then(|job| job.settings.eager_limit);
        let eager_limit = wished.unwrap_or(rail.endpoint.properties().eager_limit).min(MAX_EAGER);
        let peer = &mut self.peers[peer];
        if peer.lost.is_none() {
            peer.counted_on = peer.route.get_or_insert(Route { rail: index as u8, link, eager_limit }).rail;
        }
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
        let reason = match self.peers[lost].route {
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
        (peer.route, peer.inflow) = (None, None);
        peer.backlog.clear();
        peer.streams.clear();
        self.stirred = true;
    }
}
