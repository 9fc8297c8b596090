//! The memory of `MPI_Alloc_mem`.

use std::ptr;

use crate::info::Info;
use crate::{Library, Result};

/// A cache line, so that copies to and from it are aligned.
const ALIGNMENT: usize = 64;
const ALIGNMENT_KEY: &str = "mpi_minimum_memory_alignment";
/// The alignment of a mapping.
pub(crate) const PAGE: usize = 4096;
/// Each block of the device's heap is a mapping, and at least a page. So there are only so many, and
/// fewer still for allocations that fill little of them.
const MOST_BLOCKS: usize = 4096;
const MOST_SMALL_BLOCKS: usize = 64;
const SMALL: usize = 64 << 10;

/// The alignment that an allocation's info asks for.
pub fn alignment(info: Option<&Info>) -> Result<usize> {
    let Some(value) = info.and_then(|info| info.get(ALIGNMENT_KEY)) else { return Ok(ALIGNMENT) };
    let asked = value.trim().parse::<usize>().ok().filter(|asked| asked.is_power_of_two());
    Ok(asked
        .ok_or_else(|| error!(InfoValue, "{ALIGNMENT_KEY} = {value:?}: it must be a power of two"))?
        .max(ALIGNMENT))
}

impl Library {
    /// Allocates memory, which the node's other ranks can map if that can be had.
    pub fn allocate(&mut self, size: usize, info: Option<&Info>) -> Result<*mut u8> {
        let (alignment, mut memory) = (alignment(info)?, ptr::null_mut());
        if alignment <= PAGE
            && self.device.has_regions()
            && self.device.blocks() < if size < SMALL { MOST_SMALL_BLOCKS } else { MOST_BLOCKS }
            && let Ok((block, _)) = self.device.allocate(size, false)
        {
            return Ok(block.as_ptr());
        }
        // SAFETY: it writes only to `memory`. Rust's allocator would need the size again to free it.
        match unsafe { libc::posix_memalign(&mut memory, alignment, size.max(1)) } {
            0 => Ok(memory.cast()),
            _ => Err(error!(NoMem, "size = {size}: that much memory is not available")),
        }
    }

    /// Frees memory.
    ///
    /// # Safety
    /// It is null, or came from [`allocate`](Self::allocate) and is no longer used.
    pub unsafe fn free(&mut self, memory: *mut u8) {
        // SAFETY: as the caller promises.
        unsafe {
            if !self.device.free(memory) {
                libc::free(memory.cast());
            }
        }
    }
}
