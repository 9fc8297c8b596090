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
