//! Memory for the layers above, from the part of the segment's file that follows the rings.
//!
//! A region's id is its offset. Offsets are never used twice, and a freed region becomes a hole.

use std::io;
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::Relaxed;

use rustix::fs::{FallocateFlags, fallocate};
use rustix::mm::{MapFlags, ProtFlags, mmap, munmap};
use rustix::system::sysinfo;

use crate::segment::{Segment, grow};

/// A multiple of every page size.
const ALIGNMENT: u64 = 64 << 10;

fn padded(len: usize) -> u64 {
    (len as u64).max(1).next_multiple_of(ALIGNMENT)
}

impl Segment {
    pub(crate) fn share(&self, len: usize) -> io::Result<u64> {
        // Pages get their memory when they are first touched, which would be too late for an error.
        let system = sysinfo();
        let memory = (system.totalram + system.totalswap) * u64::from(system.mem_unit);
        if len as u64 > memory {
            return Err(io::Error::other(format!("this node has only {memory} bytes")));
        }
        let region =
            padded(self.geometry.len()) + self.station(0).region_bytes.fetch_add(padded(len), Relaxed);
        grow(self.file(), region + padded(len))?;
        Ok(region)
    }

    pub(crate) fn unshare(&self, region: u64, len: usize) {
        _ = fallocate(
            self.file(),
            FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE,
            region,
            padded(len),
        );
    }

    pub(crate) fn map_region(&self, region: u64, len: usize) -> io::Result<NonNull<u8>> {
        let access = ProtFlags::READ | ProtFlags::WRITE;
        // SAFETY: the kernel picks the address, so no existing memory is affected.
        let data =
            unsafe { mmap(ptr::null_mut(), len.max(1), access, MapFlags::SHARED, self.file(), region)? };
        NonNull::new(data.cast()).ok_or_else(|| io::ErrorKind::OutOfMemory.into())
    }
}

/// # Safety
/// These are the address and the length of a mapping that nothing refers to any more.
pub(crate) unsafe fn unmap_region(data: NonNull<u8>, len: usize) {
    // SAFETY: as the caller promises.
    _ = unsafe { munmap(data.as_ptr().cast(), len.max(1)) };
}
