//! The memory of `MPI_Alloc_mem`.

use std::ptr;

use crate::Result;
use crate::info::Info;

/// A cache line, so that copies to and from it are aligned.
const ALIGNMENT: usize = 64;
const ALIGNMENT_KEY: &str = "mpi_minimum_memory_alignment";

/// The alignment that an allocation's info asks for.
pub fn alignment(info: Option<&Info>) -> Result<usize> {
    let Some(value) = info.and_then(|info| info.get(ALIGNMENT_KEY)) else { return Ok(ALIGNMENT) };
    let asked = value.trim().parse::<usize>().ok().filter(|asked| asked.is_power_of_two());
    Ok(asked
        .ok_or_else(|| error!(InfoValue, "{ALIGNMENT_KEY} = {value:?}: it must be a power of two"))?
        .max(ALIGNMENT))
}

/// Allocates memory.
pub fn allocate(size: usize, info: Option<&Info>) -> Result<*mut u8> {
    let mut memory = ptr::null_mut();
    // SAFETY: it writes only to `memory`. Rust's allocator would need the size again to free it.
    match unsafe { libc::posix_memalign(&mut memory, alignment(info)?, size.max(1)) } {
        0 => Ok(memory.cast()),
        _ => Err(error!(NoMem, "size = {size}: that much memory is not available")),
    }
}

/// Frees memory.
///
/// # Safety
/// It is null, or came from [`allocate`] and is no longer used.
pub unsafe fn free(memory: *mut u8) {
    // SAFETY: as the caller promises.
    unsafe { libc::free(memory.cast()) }
}
