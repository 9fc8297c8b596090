//! Registered memory.

use std::io;
use std::slice;
use std::sync::Arc;

use memmap2::{Advice, MmapOptions, MmapRaw};

use super::sys::*;
use super::{Device, Owned};

/// Bytes that a request names.
pub(crate) type Part = ibv_sge;

impl Part {
    /// Bytes that are not registered, for a request that is sent inline.
    pub(crate) fn inline(data: *const u8, len: usize) -> Self {
        Self { addr: data.expose_provenance() as u64, length: len as u32, lkey: 0 }
    }
}

/// A place in a peer's registered memory.
#[derive(Clone, Copy, Default)]
pub(crate) struct Remote {
    pub(crate) address: u64,
    pub(crate) key: u32,
}

/// What the adapter may do with memory.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Rights {
    Read = 0,
    Write = IBV_ACCESS_LOCAL_WRITE,
    PeersRead = IBV_ACCESS_REMOTE_READ,
    PeersWrite = IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE,
}

/// Pinned pages. Once it is dropped, the adapter cannot touch them.
pub(crate) struct Region {
    registration: Owned<ibv_mr>,
    _device: Arc<Device>,
}

impl Region {
    /// # Safety
    /// The memory stays valid while the region lasts.
    pub(crate) unsafe fn new(
        device: &Arc<Device>,
        data: *mut u8,
        len: usize,
        rights: Rights,
    ) -> io::Result<Self> {
        // SAFETY: as the caller promises.
        let raw = unsafe { (device.call.ibv_reg_mr)(device.domain.ptr(), data, len, rights as u32) };
        Ok(Self {
            registration: Owned::new("register memory", raw, device.call.ibv_dereg_mr)?,
            _device: Arc::clone(device),
        })
    }

    /// What a peer needs to reach it.
    pub(crate) fn key(&self) -> u32 {
        self.registration.head().rkey
    }

    pub(crate) fn part(&self, data: *const u8, len: usize) -> Part {
        Part { lkey: self.registration.head().lkey, ..Part::inline(data, len) }
    }
}

/// The number of a buffer in its pool.
pub(crate) type Slot = u32;

/// Registered buffers of one size.
pub(crate) struct Pool {
    region: Region,
    memory: MmapRaw,
    size: usize,
    free: Vec<Slot>,
}

impl Pool {
    pub(crate) fn new(device: &Arc<Device>, count: usize, size: usize) -> io::Result<Self> {
        let memory = MmapRaw::from(MmapOptions::new().len(count * size).map_anon()?);
        // A child has no use for them, and `fork` would copy every pinned page.
        memory.advise(Advice::DontFork)?;
        // SAFETY: the region is dropped before the memory.
        let region = unsafe { Region::new(device, memory.as_mut_ptr(), memory.len(), Rights::Write) }?;
        Ok(Self { region, memory, size, free: (0..count as Slot).rev().collect() })
    }

    pub(crate) fn capacity(&self) -> usize {
        self.memory.len() / self.size
    }

    pub(crate) fn available(&self) -> usize {
        self.free.len()
    }

    /// The slot that `take` gives next: the one that was used last, and is likeliest to be in the cache.
    pub(crate) fn peek(&self) -> Option<Slot> {
        self.free.last().copied()
    }

    pub(crate) fn take(&mut self) -> Option<Slot> {
        self.free.pop()
    }

    pub(crate) fn give_back(&mut self, slot: Slot) {
        self.free.push(slot);
    }

    pub(crate) fn start(&self, slot: Slot) -> *mut u8 {
        let offset = slot as usize * self.size;
        assert!(offset < self.memory.len(), "a slot is within its pool");
        self.memory.as_mut_ptr().wrapping_add(offset)
    }

    pub(crate) fn bytes(&mut self, slot: Slot) -> &mut [u8] {
        // SAFETY: the slot is within the mapping, and whoever posts one leaves it alone until it is complete.
        unsafe { slice::from_raw_parts_mut(self.start(slot), self.size) }
    }

    /// The first `len` bytes of a slot.
    pub(crate) fn part(&self, slot: Slot, len: usize) -> Part {
        self.region.part(self.start(slot), len)
    }

    pub(crate) fn whole(&self, slot: Slot) -> Part {
        self.part(slot, self.size)
    }
}
