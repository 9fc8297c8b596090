//! What depends on the processor family.

/// Starts to fetch a line that is about to be written.
#[inline(always)]
pub(crate) fn claim_line<T>(line: *const T) {
    cfg_select! {
        target_arch = "x86_64" => {
            // SAFETY: a prefetch has no effect that a program can see.
            unsafe { std::arch::asm!("prefetchw [{}]", in(reg) line, options(nostack, readonly, preserves_flags)) }
        }
        _ => _ = line,
    }
}

/// Starts to fetch a line that is about to be read.
#[inline(always)]
pub(crate) fn fetch_line(line: *const u8) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: a prefetch has no effect that a program can see.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(line.cast()) }
        }
        _ => _ = line,
    }
}

/// Copies with stores that go to memory without first fetching their lines.
///
/// # Safety
/// Both ranges are valid and apart; `to` is aligned to a line.
pub(crate) unsafe fn stream(from: *const u8, to: *mut u8, len: usize) {
    let streamed = cfg_select! {
        // SAFETY: as the caller promises, and the processor has the instructions.
        target_arch = "x86_64" => if is_x86_feature_detected!("avx") { unsafe { stream_lines(from, to, len) } } else { 0 },
        _ => 0,
    };
    // SAFETY: as the caller promises.
    unsafe { std::ptr::copy_nonoverlapping(from.add(streamed), to.add(streamed), len - streamed) }
}

/// Copies the whole lines of a range, and returns their bytes.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
unsafe fn stream_lines(from: *const u8, to: *mut u8, len: usize) -> usize {
    use std::arch::x86_64::{_mm_sfence, _mm256_loadu_si256, _mm256_stream_si256};
    let whole = len - len % 64;
    for offset in (0..whole).step_by(32) {
        // SAFETY: the vector lies within both ranges, and is aligned in `to`.
        unsafe { _mm256_stream_si256(to.add(offset).cast(), _mm256_loadu_si256(from.add(offset).cast())) }
    }
    // Unlike other stores, these could be overtaken by the one that announces them.
    _mm_sfence();
    whole
}
