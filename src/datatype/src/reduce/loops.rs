//! The loops of the kernels. The safety contract of each is that of a [`Kernel`](super::Kernel).

use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::{Ordering, compiler_fence};

use super::number::{Combine, Extreme, Least, Number};
#[cfg(target_arch = "x86_64")]
use super::x86::prefetch;

/// Bytes that are read before any is written. That lets the compiler use vectors although the
/// output may be an input.
const CHUNK_BYTES: usize = 64;
/// No vector holds wider numbers, so chunks of them would only make more code.
const WIDEST_LANE: usize = 8;

const AHEAD_BYTES: usize = 4096;

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_: *const u8) {}

/// The instructions that a loop is compiled to.
pub(super) trait InstructionSet {
    /// [`elementwise`], on a processor that must have these instructions.
    unsafe fn apply<T: Copy, Op: Combine<T>>(left: *const u8, right: *const u8, out: *mut u8, count: usize);
}

/// What every processor of the target has.
pub(super) struct Portable;

impl InstructionSet for Portable {
    #[inline(never)]
    unsafe fn apply<T: Copy, Op: Combine<T>>(left: *const u8, right: *const u8, out: *mut u8, count: usize) {
        // SAFETY: the contract is the same.
        unsafe { elementwise::<T, Op>(left, right, out, count) }
    }
}

#[inline(always)]
pub(super) unsafe fn elementwise<T: Copy, Op: Combine<T>>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    count: usize,
) {
    let (left, right, out) = (left.cast::<T>(), right.cast::<T>(), out.cast::<T>());
    let lanes = if align_of::<T>() > WIDEST_LANE { 1 } else { CHUNK_BYTES / size_of::<T>() };
    let mut chunk = MaybeUninit::<[u8; CHUNK_BYTES]>::uninit();
    let chunk = chunk.as_mut_ptr().cast::<T>();
    // SAFETY: every index is below `count`, and the chunk holds `lanes` elements.
    unsafe {
        let result =
            |index: usize| Op::combine(left.add(index).read_unaligned(), right.add(index).read_unaligned());
        let mut start = 0;
        while count - start >= lanes {
            // An operand is often in another core's cache, and the processor looks ahead only within a page.
            if let Some(ahead) = Some(start + AHEAD_BYTES / size_of::<T>()).filter(|&ahead| ahead < count) {
                [left, right].into_iter().for_each(|operand| prefetch(operand.add(ahead).cast()));
            }
            for lane in 0..lanes {
                chunk.add(lane).write_unaligned(result(start + lane));
            }
            for lane in 0..lanes {
                out.add(start + lane).write_unaligned(chunk.add(lane).read_unaligned());
            }
            start += lanes;
            // This emits nothing, and stops the compiler from making vectors of one lane of several chunks.
            compiler_fence(Ordering::Release);
        }
        for index in count - count % lanes..count {
            out.add(index).write_unaligned(result(index));
            // Here it stops the compiler from vectorising the short tail at great length.
            compiler_fence(Ordering::Release);
        }
    }
}

/// Integers of every width share the loop over bytes.
pub(super) unsafe fn bitwise<S: InstructionSet, T, Op: Combine<u8>>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    count: usize,
) {
    // SAFETY: these are the same arrays, counted in bytes.
    unsafe { S::apply::<u8, Op>(left, right, out, count * size_of::<T>()) }
}

pub(super) unsafe fn replace<const SIZE: usize, const RIGHT: bool>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    count: usize,
) {
    let source = if RIGHT { right } else { left };
    if source != out {
        // SAFETY: both arrays have `count` elements of `SIZE` bytes.
        unsafe { ptr::copy(source, out, count * SIZE) }
    }
}

/// Only ever accessed field by field: the last pair's padding need not exist.
#[repr(C)]
struct Pair<Value, Index> {
    value: Value,
    index: Index,
}

impl<Value, Index> Pair<Value, Index> {
    #[inline(always)]
    unsafe fn read(array: *const u8, position: usize) -> Self {
        let pair = array.cast::<Self>().wrapping_add(position);
        // SAFETY: the caller's array has this element.
        unsafe {
            Pair {
                value: (&raw const (*pair).value).read_unaligned(),
                index: (&raw const (*pair).index).read_unaligned(),
            }
        }
    }

    #[inline(always)]
    unsafe fn write(self, array: *mut u8, position: usize) {
        let pair = array.cast::<Self>().wrapping_add(position);
        // SAFETY: the caller's array has this element.
        unsafe {
            (&raw mut (*pair).value).write_unaligned(self.value);
            (&raw mut (*pair).index).write_unaligned(self.index);
        }
    }
}

/// `MPI_MINLOC` and `MPI_MAXLOC`: of equal values, the one with the lower index wins.
pub(super) unsafe fn located<Value: Number, Index: Number, E: Extreme>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    count: usize,
) {
    for position in 0..count {
        // SAFETY: all three arrays have `count` pairs.
        unsafe {
            let (a, b) = (Pair::<Value, Index>::read(left, position), Pair::read(right, position));
            let b_wins =
                E::beats(b.value, a.value) | !E::beats(a.value, b.value) & Least::beats(b.index, a.index);
            if b_wins { b } else { a }.write(out, position);
        }
    }
}

pub(super) unsafe fn replace_pairs<Value, Index, const RIGHT: bool>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    count: usize,
) {
    let source = if RIGHT { right } else { left };
    if source != out {
        // SAFETY: both arrays have `count` pairs.
        (0..count).for_each(|position| unsafe {
            Pair::<Value, Index>::read(source, position).write(out, position)
        });
    }
}
