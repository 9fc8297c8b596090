//! The copy from a frame into a receive buffer.

use std::ptr;

use ferry_datatype::Buffer;

/// From here on the C library would use a string instruction, which is slow to start on lines that are
/// in another core's cache, and does not fetch ahead into the next frame.
const LONG: usize = 2048;

/// As [`Buffer::unpack`].
///
/// # Safety
/// As there, and `from` is not within the buffer.
#[inline(always)]
pub(crate) unsafe fn land(buffer: &Buffer, offset: usize, from: *const u8, len: usize) {
    // SAFETY: as the caller promises. Each word lies within `len` bytes.
    unsafe {
        let Some(to) = buffer.contiguous() else { return buffer.unpack(offset, from, len) };
        let to = to.wrapping_add(offset);
        match len {
            8..=16 => {
                [0, len - 8].into_iter().for_each(|at| ptr::copy_nonoverlapping(from.add(at), to.add(at), 8))
            }
            LONG.. => copy_long(from, to, len),
            0 => {}
            _ => ptr::copy_nonoverlapping(from, to, len),
        }
    }
}

#[inline(never)]
unsafe fn copy_long(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: as the caller promises, and the processor has the instructions.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx") {
            return copy_by_vectors(from, to, len);
        }
        ptr::copy_nonoverlapping(from, to, len);
    }
}

/// Stores are aligned, but for the first and the last, which overlap their neighbours.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
unsafe fn copy_by_vectors(from: *const u8, to: *mut u8, len: usize) {
    use std::arch::x86_64::{__m256i, _MM_HINT_T0, _mm_prefetch, _mm256_loadu_si256, _mm256_storeu_si256};
    const LINE: usize = 64;
    const AHEAD: usize = 4096;
    // SAFETY: each line lies within both ranges. A prefetch beyond them has no effect that a program can see.
    unsafe {
        let load = |at: usize| _mm256_loadu_si256(from.add(at).cast());
        for at in [0, LINE / 2] {
            _mm256_storeu_si256(to.add(at).cast(), load(at));
        }
        let mut at = to.align_offset(LINE);
        while at + LINE <= len {
            _mm_prefetch::<_MM_HINT_T0>(from.wrapping_add(at + AHEAD).cast());
            // Volatile, or the compiler would turn the loop back into a call.
            to.add(at).cast::<__m256i>().write_volatile(load(at));
            to.add(at + LINE / 2).cast::<__m256i>().write_volatile(load(at + LINE / 2));
            at += LINE;
        }
        for at in [len - LINE, len - LINE / 2] {
            _mm256_storeu_si256(to.add(at).cast(), load(at));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_range_is_written() {
        let from: Vec<u8> = (0..LONG + 200).map(|index| (index % 251) as u8 + 1).collect();
        let mut to = vec![0; LONG + 200];
        for (len, offset) in
            (0..40).chain(LONG - 2..LONG + 70).flat_map(|len| (0..33).map(move |offset| (len, offset)))
        {
            let mut expected = vec![0; LONG + 200];
            to[..expected.len()].fill(0);
            expected[offset..offset + len].copy_from_slice(&from[1..=len]);
            // SAFETY: both have room for the range.
            unsafe { land(&Buffer::bytes(to.as_mut_ptr(), to.len()), offset, from[1..].as_ptr(), len) };
            assert!(to.starts_with(&expected), "{len} bytes at {offset}");
        }
    }
}
