//! The transport's entries.

use std::os::fd::RawFd;
use std::ptr::NonNull;

use ferry_netmod::contract::Span;
use ferry_netmod::plugin::{Host, OneSided, Transport};
use ferry_netmod::{Access, Failure, Header, Key, Link, Name, Polled, Properties};
use foldhash::HashMap;

use crate::alarm::Alarm;
use crate::connection::{Direction, Transfer};
use crate::doorman::{Door, Doorman};
use crate::ibv::{Region, Remote, Rights};
use crate::links::Links;
use crate::setup::Queues;
use crate::wire::{Address, decode, encode};

/// Memory is registered for each transfer, since nothing tells us when its pages change. Up to this length
/// it is copied instead.
const LONGEST_COPY: usize = 256 << 10;

/// A key has the memory's address, and then its region's key with this flag.
const READ_ONLY: u64 = 1 << 32;

pub(crate) struct Verbs {
    links: Links,
    alarm: Alarm,
    /// Until `start` gives it to the doorman.
    door: Option<Door>,
    /// By their keys.
    exposed: HashMap<u32, Region>,
}

impl Verbs {
    /// # Safety
    /// The memory stays valid while the region lasts.
    unsafe fn register(&self, data: *mut u8, len: usize, rights: Rights) -> Option<Region> {
        // SAFETY: as the caller promises.
        unsafe { Region::new(&self.links.completions.device, data, len, rights) }.ok()
    }

    /// # Safety
    /// The span stays valid until the transfer is over.
    unsafe fn access(
        &mut self,
        direction: Direction,
        link: Link,
        key: Key,
        offset: u64,
        span: Span,
    ) -> Access {
        if !self.links.has_rdma(link) || direction == Direction::Put && key.words[1] & READ_ONLY != 0 {
            return Access::Refused;
        }
        if span.len == 0 {
            return Access::Done;
        }
        let remote = Remote { address: key.words[0].wrapping_add(offset), key: key.words[1] as u32 };
        let rights = if direction == Direction::Get { Rights::Write } else { Rights::Read };
        // SAFETY: as the caller promises. The region goes with the transfer.
        unsafe {
            let region =
                (span.len > LONGEST_COPY).then(|| self.register(span.data, span.len, rights)).flatten();
            self.links.transfer(link, Transfer { direction, remote, span, region });
        }
        Access::Started
    }
}

impl Transport for Verbs {
    const NODE_ONLY: bool = false;

    fn open(host: Host) -> Result<(Self, Properties), Failure> {
        let Queues { completions, connections, courier, door } = Queues::open(host)?;
        let alarm =
            Alarm::new(&*completions).map_err(|error| Failure(format!("cannot make a timer: {error}")))?;
        let properties = Properties {
            eager_limit: LONGEST_COPY,
            bulk_threshold: usize::MAX,
            get_threshold: LONGEST_COPY,
            always_flushed: false,
        };
        let links = Links::new(host, completions, connections, courier);
        Ok((Self { links, alarm, door: Some(door), exposed: HashMap::default() }, properties))
    }

    fn address(&self) -> Vec<u8> {
        encode(&self.links.courier.address)
    }

    fn start(&mut self, me: Name, _first_on_node: &[u8]) -> Result<(), Failure> {
        self.links.courier.me = me;
        let doorman = self.door.take().map(|door| Doorman::start(door, me)).transpose();
        self.links.doorman = doorman.map_err(|error| Failure(format!("cannot start a thread: {error}")))?;
        Ok(())
    }

    fn connect(&mut self, peer: Name, _node_rank: Option<u32>, address: &[u8]) -> Result<Link, Failure> {
        let address = decode::<Address>(address).filter(|(it, rest)| rest.is_empty() && it.port.mtu >= 256);
        let (address, _) = address.ok_or_else(|| Failure("its verbs address is damaged".into()))?;
        let (port, theirs) = (&self.links.completions.device.port, address.port.medium);
        if theirs != port.medium {
            return Err(Failure(format!(
                "{port} has {}, but the peer has {theirs}; choose adapters with FERRY_VERBS_DEVICES",
                port.medium
            )));
        }
        self.links.connect(peer, &address)
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        // SAFETY: the caller's promise.
        unsafe { self.links.send(link, header, payload, len) }
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        self.links.reserve(link, len)
    }

    fn poll(&mut self) -> Polled {
        self.links.poll()
    }

    fn release(&mut self) {
        self.links.release();
    }

    fn flushed(&self) -> bool {
        self.links.is_flushed()
    }

    // A datagram that another thread sends meanwhile may be due sooner, but its completion ends the sleep.
    fn arm(&mut self) -> Option<RawFd> {
        self.alarm.ring_at(self.links.prepare_to_sleep()?);
        Some(self.alarm.descriptor())
    }

    fn disarm(&mut self) {
        self.links.completions.silence();
    }

    fn abandon(&mut self, link: Link) {
        self.links.abandon(link);
    }
}

impl OneSided for Verbs {
    fn expose(&mut self, data: *mut u8, len: usize) -> Option<Key> {
        if self.links.connections.bound == 0 || len == 0 {
            return None;
        }
        // SAFETY: exposed memory stays valid until `conceal`. That of a send may be read-only.
        let register = |rights| unsafe { self.register(data, len, rights) };
        let (region, flags) = match register(Rights::PeersWrite) {
            Some(region) => (region, 0),
            None => (register(Rights::PeersRead)?, READ_ONLY),
        };
        let key = region.key();
        self.exposed.insert(key, region);
        Some(Key { words: [data.addr() as u64, u64::from(key) | flags] })
    }

    fn conceal(&mut self, key: Key) {
        self.exposed.remove(&(key.words[1] as u32));
    }

    unsafe fn get(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the caller's promise.
        Ok(unsafe { self.access(Direction::Get, link, key, offset, span) })
    }

    unsafe fn put(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the caller's promise.
        Ok(unsafe { self.access(Direction::Put, link, key, offset, span) })
    }
}

impl Drop for Verbs {
    fn drop(&mut self) {
        self.links.close(&mut self.alarm);
    }
}
