//! The optional groups, which touch user memory: bulk transfers, `get` and `put`, and regions.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ptr::{self, NonNull};
use std::slice;

use ferry_netmod::contract::Span;
use ferry_netmod::plugin::{Bulk, OneSided, Regions};
use ferry_netmod::{Access, Failure, Key, Link};
use memmap2::MmapMut;

use crate::transport::Sim;
use crate::world::{Exposed, World};

enum Kind {
    Bulk { tag: u64 },
    Get { key: Key, offset: u64 },
    Put { key: Key, offset: u64 },
}

/// A transfer that this endpoint carries out. Its span is valid while it exists.
pub(crate) struct Transfer {
    pub(crate) link: Link,
    span: Span,
    kind: Kind,
}

impl Transfer {
    pub(crate) fn is_outgoing(&self) -> bool {
        !matches!(self.kind, Kind::Get { .. })
    }
}

/// # Safety
/// `len` bytes at `data` are readable.
pub(crate) unsafe fn copy_of(data: *const u8, len: usize) -> Vec<u8> {
    // SAFETY: the caller's promise; only an empty payload may be null.
    if len == 0 { Vec::new() } else { unsafe { slice::from_raw_parts(data, len) }.to_vec() }
}

impl Sim {
    /// Whether the seed puts this subject among those that are refused.
    fn refuses(&self, subject: impl Hash) -> bool {
        let mut hasher = DefaultHasher::new();
        (self.network.0.seed, subject).hash(&mut hasher);
        hasher.finish() % 100 < self.behaviour.refusals.into()
    }

    fn refuses_bulk(&self, link: Link) -> bool {
        self.refuses(self.me.rank + self.name_of(link).rank)
    }

    fn access(&mut self, transfer: Transfer) -> Access {
        let refused = self.refuses((self.me.rank, self.name_of(transfer.link).rank));
        if refused { Access::Refused } else { self.begin(transfer) }
    }

    fn begin(&mut self, transfer: Transfer) -> Access {
        let mut world = self.network.world();
        if !self.chance(self.behaviour.hostility.saturating_mul(2))
            && self.carry_out(&mut world, &transfer).is_some()
        {
            return Access::Done;
        }
        self.transfers.push(transfer);
        world.wake(self.me);
        Access::Started
    }

    /// Moves the bytes and returns the token, unless the link is cut.
    pub(crate) fn carry_out(&self, world: &mut World, transfer: &Transfer) -> Option<u64> {
        let (peer, span) = (self.name_of(transfer.link), transfer.span);
        if world.is_cut(self.me, peer) {
            return None;
        }
        let remote = |key: Key, offset: u64| {
            let exposed = world.exposed.get(&key.words[0]).expect("the memory is no longer exposed");
            assert_eq!(exposed.owner, peer, "the key is another peer's");
            assert!(offset as usize + span.len <= exposed.len, "the access leaves the exposed memory");
            ptr::with_exposed_provenance_mut::<u8>(exposed.address + offset as usize)
        };
        // SAFETY: the span is valid until we complete it, and `remote` gives only exposed memory.
        unsafe {
            match transfer.kind {
                Kind::Get { key, offset } => ptr::copy(remote(key, offset), span.data, span.len),
                Kind::Put { key, offset } => ptr::copy(span.data, remote(key, offset), span.len),
                Kind::Bulk { tag } => world.deliver(self.me, peer, |arrivals| {
                    arrivals.bulk.push((tag, copy_of(span.data, span.len)));
                }),
            }
        }
        Some(span.token)
    }

    /// Completes one of the bulk receives whose payload has arrived, and returns its token.
    pub(crate) fn land_bulk(&mut self, world: &mut World, link: Link) -> u64 {
        let arrived = &mut world.arrivals(self.name_of(link), self.me).bulk;
        let (tag, payload) = arrived.swap_remove(self.random.usize(..arrived.len()));
        let (from, span) = self.receives.remove(&tag).expect("bulk_send came before its bulk_receive");
        assert_eq!((from, span.len), (link, payload.len()), "bulk_send and bulk_receive differ");
        // SAFETY: the span is writable until we complete it, and has this length.
        unsafe { ptr::copy(payload.as_ptr(), span.data, span.len) };
        span.token
    }
}

impl Bulk for Sim {
    unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        let transfer = Transfer { link, span, kind: Kind::Bulk { tag } };
        Ok(if self.refuses_bulk(link) { Access::Refused } else { self.begin(transfer) })
    }

    unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        if self.refuses_bulk(link) {
            return Ok(Access::Refused);
        }
        assert!(self.receives.insert(tag, (link, span)).is_none(), "two pending receives share a tag");
        Ok(Access::Started)
    }
}

impl OneSided for Sim {
    fn expose(&mut self, data: *mut u8, len: usize) -> Option<Key> {
        let mut world = self.network.world();
        let id = world.new_id();
        world.exposed.insert(id, Exposed { owner: self.me, address: data.expose_provenance(), len });
        Some(Key { words: [id, !id] })
    }

    fn conceal(&mut self, key: Key) {
        self.network.world().exposed.remove(&key.words[0]).expect("the memory is not exposed");
    }

    unsafe fn get(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        Ok(self.access(Transfer { link, span, kind: Kind::Get { key, offset } }))
    }

    unsafe fn put(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        Ok(self.access(Transfer { link, span, kind: Kind::Put { key, offset } }))
    }
}

impl Regions for Sim {
    fn share(&mut self, len: usize) -> Result<u64, Failure> {
        let memory =
            MmapMut::map_anon(len).map_err(|error| Failure(format!("no memory to share: {error}")))?;
        let mut world = self.network.world();
        let region = world.new_id();
        world.regions.insert(region, memory.into());
        Ok(region)
    }

    fn unshare(&mut self, region: u64, _len: usize) {
        self.network.world().regions.remove(&region).expect("the region is not shared");
    }

    fn map(&mut self, region: u64, len: usize) -> Result<NonNull<u8>, Failure> {
        let world = self.network.world();
        let memory = world.regions.get(&region).filter(|memory| len <= memory.len());
        memory
            .and_then(|memory| NonNull::new(memory.as_mut_ptr()))
            .ok_or_else(|| Failure(format!("there is no region {region} of {len} bytes")))
    }

    // All endpoints use the region's one mapping.
    unsafe fn unmap(&mut self, _data: NonNull<u8>, _len: usize) {}

    fn wake(&mut self, link: Link) {
        self.network.world().wake(self.name_of(link));
    }
}
