//! A peer's memory without messages: one-sided access, and regions that a node's processes share.

use std::ptr::NonNull;

use ferry_datatype::Buffer;
use ferry_netmod::contract::Span;
use ferry_netmod::{Access, Endpoint, Failure, Key, Link};

use crate::transfer::{State, Transfer};
use crate::{Device, Envelope, PeerId, TransferId};

impl Device {
    /// Opens memory to the peers that share `peer`'s transport, if that transport can.
    ///
    /// # Safety
    /// The memory stays valid until [`conceal`](Self::conceal).
    pub unsafe fn expose(&mut self, peer: PeerId, data: *mut u8, len: usize) -> Option<Key> {
        let route = self.route_to(peer)?;
        // SAFETY: as the caller promises.
        unsafe { self.rails[route.rail()].endpoint.expose(data, len) }
    }

    /// A number for the network that leads to a peer, if it has put and get.
    pub fn one_sided_network(&mut self, peer: PeerId) -> Option<usize> {
        let index = self.route_to(peer)?.rail();
        (self.rails[index].is_network() && self.rails[index].endpoint.has_one_sided()).then_some(index)
    }

    /// Undoes [`expose`](Self::expose).
    pub fn conceal(&mut self, peer: PeerId, key: Key) {
        if let Some(route) = self.peers[peer].route {
            self.rails[route.rail()].endpoint.conceal(key);
        }
    }

    /// The same for all peers on a [network](Self::one_sided_network), whichever of them are lost by now.
    pub fn conceal_on(&mut self, network: usize, key: Key) {
        self.rails[network].endpoint.conceal(key);
    }

    /// Starts to read `len` bytes at `offset` in a peer's exposed memory. `None` if the transport cannot.
    ///
    /// # Safety
    /// `data` stays writable until the transfer is complete.
    pub unsafe fn get(
        &mut self,
        from: PeerId,
        key: Key,
        offset: u64,
        data: *mut u8,
        len: usize,
    ) -> Option<TransferId> {
        // SAFETY: as the caller promises.
        self.access(from, data, len, |endpoint, link, span| unsafe { endpoint.get(link, key, offset, span) })
    }

    /// Starts to write `len` bytes at `offset` in a peer's exposed memory. `None` if the transport cannot.
    ///
    /// # Safety
    /// `data` stays readable until the transfer is complete, and the range is within what was exposed.
    pub unsafe fn put(
        &mut self,
        to: PeerId,
        key: Key,
        offset: u64,
        data: *mut u8,
        len: usize,
    ) -> Option<TransferId> {
        // SAFETY: as the caller promises.
        self.access(to, data, len, |endpoint, link, span| unsafe { endpoint.put(link, key, offset, span) })
    }

    fn access(
        &mut self,
        peer: PeerId,
        data: *mut u8,
        len: usize,
        start: impl FnOnce(&mut Endpoint, Link, Span) -> Result<Access, Failure>,
    ) -> Option<TransferId> {
        let route = self.route_to(peer)?;
        let id =
            self.transfers.insert(Transfer::new(Buffer::empty(), Envelope::default(), peer, State::empty()));
        let access =
            start(&mut self.rails[route.rail()].endpoint, route.link, Span { data, len, token: id.0.into() });
        if self.hand_over(id, access) {
            return Some(id);
        }
        self.finish(id);
        None
    }

    /// The transport whose regions this node's processes can map.
    fn regions(&mut self) -> Result<&mut Endpoint, Failure> {
        let rail = self.rails.iter_mut().find(|rail| rail.endpoint.has_regions());
        rail.map(|rail| &mut rail.endpoint)
            .ok_or_else(|| Failure("no open transport shares memory".to_owned()))
    }

    /// Whether this job's processes on this node can map each other's regions.
    pub fn has_regions(&self) -> bool {
        self.rails.iter().any(|rail| rail.endpoint.has_regions())
    }

    /// Makes a region of zeroed memory, and gives the id by which this node's processes map it.
    pub fn share(&mut self, len: usize) -> Result<u64, Failure> {
        self.regions()?.share(len)
    }

    /// Frees a region that this process made.
    ///
    /// # Safety
    /// No process uses it any more.
    pub unsafe fn unshare(&mut self, region: u64, len: usize) {
        if let Ok(endpoint) = self.regions() {
            // SAFETY: as the caller promises.
            unsafe { endpoint.unshare(region, len) }
        }
    }

    /// Maps a region.
    pub fn map(&mut self, region: u64, len: usize) -> Result<NonNull<u8>, Failure> {
        self.regions()?.map(region, len)
    }

    /// Undoes [`map`](Self::map).
    ///
    /// # Safety
    /// Nothing refers to the mapping any more.
    pub unsafe fn unmap(&mut self, data: NonNull<u8>, len: usize) {
        if let Ok(endpoint) = self.regions() {
            // SAFETY: as the caller promises.
            unsafe { endpoint.unmap(data, len) }
        }
    }

    /// Wakes a peer that may be asleep, after a write to a region that it waits for.
    #[inline]
    pub fn wake(&mut self, peer: PeerId) {
        if let Some(route) = self.route_to(peer) {
            self.rails[route.rail()].endpoint.wake(route.link);
        }
    }
}
