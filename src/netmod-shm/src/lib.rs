//! The transport between the processes of one node: rings in shared memory, and cross-memory attach.

mod attach;
mod cells;
mod channel;
mod copier;
mod cpu;
mod doorbell;
#[cfg(all(test, not(loom)))]
mod fuzz;
mod handover;
mod inbox;
mod node;
mod outbox;
mod regions;
mod ring;
mod segment;
mod sleeper;

use std::io;
use std::os::fd::RawFd;
use std::ptr::NonNull;

use ferry_netmod::contract::Span;
use ferry_netmod::plugin::{Host, OneSided, Regions, TableOf, Transport};
use ferry_netmod::{Access, Failure, Header, Key, Link, Name, Polled, Properties};

use crate::attach::Direction;
use crate::handover::Giver;
use crate::node::Node;
use crate::segment::{Geometry, Segment};
use crate::sleeper::Reason;

ferry_netmod::export!(TableOf::<Shm>::new().with_one_sided().with_regions());

/// Two copies through a ring, on two cores at once, beat the kernel's single copy at every size. So
/// attach is only for a sender that is absent.
const PROPERTIES: Properties = Properties {
    eager_limit: 64 << 10,
    bulk_threshold: usize::MAX,
    get_threshold: usize::MAX,
    always_flushed: true,
};

struct Shm {
    /// From `start` on.
    node: Option<Node>,
    /// Until then, in the node's first process.
    giver: Option<Giver>,
    host: Host,
}

fn failure(doing: &'static str) -> impl Fn(io::Error) -> Failure {
    move |error| Failure(format!("cannot {doing}: {error}"))
}

impl Shm {
    #[inline(always)]
    fn node(&mut self) -> &mut Node {
        self.node.as_mut().expect("the endpoint has been started")
    }

    unsafe fn attach(
        &mut self,
        link: Link,
        direction: Direction,
        key: Key,
        offset: u64,
        span: Span,
    ) -> Access {
        // SAFETY: the caller vouches for the span and the key.
        let copy = |peer| unsafe { attach::copy(peer, direction, key.words[0].wrapping_add(offset), span) };
        if self.node().attachable(link).is_some_and(copy) { Access::Done } else { Access::Refused }
    }
}

impl Transport for Shm {
    const NODE_ONLY: bool = true;

    fn open(host: Host) -> Result<(Self, Properties), Failure> {
        let create = || Giver::new(Segment::create(Geometry::new(host.node_size()))?);
        let giver =
            (host.node_rank() == 0).then(create).transpose().map_err(failure("create shared memory"))?;
        Ok((Self { node: None, giver, host }, PROPERTIES))
    }

    fn address(&self) -> Vec<u8> {
        self.giver.as_ref().map(|giver| giver.name.clone().into_bytes()).unwrap_or_default()
    }

    fn start(&mut self, me: Name, first_on_node: &[u8]) -> Result<(), Failure> {
        let ranks = self.host.node_size();
        let file = match self.giver.take() {
            Some(giver) => giver.give(ranks - 1).map_err(failure("pass on the shared memory"))?,
            None => handover::take(first_on_node)
                .map_err(failure("get shared memory from the node's first rank"))?,
        };
        let segment = Segment::map(file, Geometry::new(ranks)).map_err(failure("map shared memory"))?;
        self.node =
            Some(Node::new(segment, self.host.node_rank(), ranks, me).map_err(failure("make a socket"))?);
        Ok(())
    }

    fn connect(&mut self, _: Name, node_rank: Option<u32>, _: &[u8]) -> Result<Link, Failure> {
        Ok(self.node().link_to(node_rank.ok_or_else(|| Failure("the peer is not on this node".to_owned()))?))
    }

    #[inline(always)]
    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        // SAFETY: as the caller promises.
        unsafe { self.node().send(link, header, payload, len) }
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        self.node().reserve(link, len)
    }

    #[inline(always)]
    fn poll(&mut self) -> Polled {
        self.node().poll()
    }

    #[inline(always)]
    fn release(&mut self) {
        self.node().release();
    }

    fn flushed(&self) -> bool {
        true
    }

    fn arm(&mut self) -> Option<RawFd> {
        let node = self.node();
        let reason = if node.waits_for_room()? { Reason::Room } else { Reason::Frame };
        let descriptor = node.doorbell.arm(node.station, reason);
        node.waits_for_room().filter(|_| !node.has_frame()).map(|_| descriptor)
    }

    fn disarm(&mut self) {
        let node = self.node();
        node.doorbell.disarm(node.station);
    }
}

impl OneSided for Shm {
    fn expose(&mut self, data: *mut u8, _: usize) -> Option<Key> {
        Some(Key { words: [data.addr() as u64, 0] })
    }

    fn conceal(&mut self, _: Key) {}

    unsafe fn get(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: as the caller promises.
        Ok(unsafe { self.attach(link, Direction::Read, key, offset, span) })
    }

    unsafe fn put(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: as the caller promises.
        Ok(unsafe { self.attach(link, Direction::Write, key, offset, span) })
    }
}

impl Regions for Shm {
    fn share(&mut self, len: usize) -> Result<u64, Failure> {
        self.node().segment.share(len).map_err(failure("allocate shared memory"))
    }

    fn unshare(&mut self, region: u64, len: usize) {
        self.node().segment.unshare(region, len);
    }

    fn map(&mut self, region: u64, len: usize) -> Result<NonNull<u8>, Failure> {
        self.node().segment.map_region(region, len).map_err(failure("map shared memory"))
    }

    unsafe fn unmap(&mut self, data: NonNull<u8>, len: usize) {
        // SAFETY: as the caller promises.
        unsafe { regions::unmap_region(data, len) }
    }

    fn wake(&mut self, link: Link) {
        let node = self.node();
        node.doorbell.wake(node.peers[link as usize].station, Reason::Frame);
    }
}
