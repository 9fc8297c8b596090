//! Counts each thread's allocations, in every test program that uses this crate.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// An allocation that goes beyond this fails, so that a runaway parser does not exhaust the machine.
const CEILING: isize = 2 << 30;

thread_local! {
    /// The bytes held now and at most, while they are being counted.
    static COUNT: Cell<Option<(isize, isize)>> = const { Cell::new(None) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Returns whether the change is allowed.
fn count(change: isize) -> bool {
    let Some((held, peak)) = COUNT.get() else { return true };
    let held = held.saturating_add(change);
    // The report of a failure allocates too.
    COUNT.set((held <= CEILING).then_some((held, peak.max(held))));
    held <= CEILING
}

// SAFETY: all memory is the system allocator's, under the caller's own layouts.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !count(layout.size().cast_signed()) {
            return std::ptr::null_mut();
        }
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if !count(layout.size().cast_signed()) {
            return std::ptr::null_mut();
        }
        // SAFETY: as above.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, data: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        // SAFETY: as above.
        unsafe { System.dealloc(data, layout) }
    }
}

/// Also gives the most bytes that this thread held meanwhile, beyond what it had.
pub(crate) fn peak_during<T>(work: impl FnOnce() -> T) -> (T, usize) {
    COUNT.set(Some((0, 0)));
    (work(), COUNT.take().map_or(usize::MAX, |(_, peak)| peak.cast_unsigned()))
}
