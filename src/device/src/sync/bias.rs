//! The lock-free half of the lock: its favoured thread enters and leaves with plain stores.
//!
//! This is Dekker's handshake. The favourite marks its seat and then checks that it is still
//! favoured; a rival withdraws the favour and then waits for the seat to be free. Both need a fence
//! in between, and the rival pays for both with `membarrier`.

use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
#[cfg(not(all(test, loom)))]
use std::sync::atomic::{AtomicBool, AtomicPtr};
#[cfg(not(all(test, loom)))]
use std::thread::yield_now;

#[cfg(all(test, loom))]
use loom::{sync::atomic::AtomicBool, sync::atomic::AtomicPtr, thread::yield_now};

/// A thread's own flag. With a shared one, a former favourite could clear its successor's mark.
pub(super) struct Seat {
    pub(super) thread: usize,
    taken: AtomicBool,
}

impl Seat {
    pub(super) fn new(thread: usize) -> Self {
        Self { thread, taken: AtomicBool::new(false) }
    }

    #[inline(always)]
    pub(super) fn leave(&self) {
        self.taken.store(false, Release);
    }

    pub(super) fn is_taken(&self) -> bool {
        self.taken.load(Acquire)
    }
}

#[derive(Default)]
pub(super) struct Bias {
    /// Seats live as long as the bias does.
    favourite: AtomicPtr<Seat>,
    /// The heavy fence has failed, so that nobody is favoured again.
    retired: AtomicBool,
}

impl Bias {
    #[inline(always)]
    pub(super) fn favourite(&self) -> Option<&Seat> {
        // SAFETY: `favour` has stored a seat that outlives us, or there is none.
        unsafe { self.favourite.load(Acquire).as_ref() }
    }

    #[inline(always)]
    pub(super) fn enter(&self, thread: usize) -> Option<&Seat> {
        let seat = self.favourite().filter(|seat| seat.thread == thread)?;
        seat.taken.store(true, Relaxed);
        light_fence();
        if self.favours(seat) {
            return Some(seat);
        }
        seat.leave();
        None
    }

    #[inline(always)]
    pub(super) fn favours(&self, seat: &Seat) -> bool {
        ptr::eq(self.favourite.load(Acquire), seat)
    }

    /// Called with the mutex held, by the seat's own thread.
    ///
    /// # Safety
    /// The seat outlives the bias.
    pub(super) unsafe fn favour(&self, seat: &Seat) {
        if !self.retired.load(Relaxed) {
            self.favourite.store(ptr::from_ref(seat).cast_mut(), Release);
        }
    }

    /// Called with the mutex held. Returns once the favourite, if there was one, is out.
    pub(super) fn withdraw(&self) -> bool {
        let Some(seat) = self.favourite() else { return false };
        self.favourite.store(ptr::null_mut(), Relaxed);
        self.retired.store(!heavy_fence(), Relaxed);
        while seat.is_taken() {
            yield_now();
        }
        true
    }
}

#[cfg(not(all(test, loom)))]
pub(super) use fences::{can_fence_others, heavy_fence, light_fence};

#[cfg(not(all(test, loom)))]
mod fences {
    use std::sync::atomic::{Ordering, compiler_fence, fence};
    use std::time::Duration;

    use rustix::thread::{MembarrierCommand, membarrier, membarrier_query};

    pub(in super::super) fn can_fence_others() -> bool {
        membarrier_query().contains_command(MembarrierCommand::PrivateExpedited)
    }

    #[inline(always)]
    pub(in super::super) fn light_fence() {
        compiler_fence(Ordering::SeqCst);
    }

    /// Runs a full fence on every thread. Registering can take milliseconds, so it waits for first need.
    ///
    /// A seccomp filter may forbid the call after the kernel has offered it. This then returns false, once
    /// every core has had a timer tick, or a thousand times as long as its stores take to be seen.
    pub(in super::super) fn heavy_fence() -> bool {
        let fenced = membarrier(MembarrierCommand::PrivateExpedited)
            .or_else(|_| membarrier(MembarrierCommand::RegisterPrivateExpedited))
            .and_then(|()| membarrier(MembarrierCommand::PrivateExpedited));
        if fenced.is_err() {
            fence(Ordering::SeqCst);
            std::thread::sleep(Duration::from_millis(20));
        }
        fenced.is_ok()
    }
}

#[cfg(all(test, loom))]
pub(super) use model::{can_fence_others, full_fence as heavy_fence, full_fence as light_fence};

#[cfg(all(test, loom))]
mod model {
    use loom::cell::UnsafeCell;
    use loom::sync::{Arc, Mutex};

    use super::*;

    pub(in super::super) fn can_fence_others() -> bool {
        true
    }

    pub(in super::super) fn full_fence() -> bool {
        loom::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
        true
    }

    #[test]
    fn the_favourite_and_its_rivals_exclude_each_other() {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(3);
        model.check(|| {
            let shared = Arc::new((Bias::default(), Mutex::new(()), UnsafeCell::new(0), [Seat::new(0), Seat::new(1)]));
            let increment = |thread: usize, (bias, mutex, count, seats): &(Bias, Mutex<()>, UnsafeCell<u32>, [Seat; 2])| {
                // SAFETY: this is what the model checks.
                let add = || count.with_mut(|count| unsafe { *count += 1 });
                if let Some(seat) = bias.enter(thread) {
                    add();
                    return seat.leave();
                }
                let _held = mutex.lock().unwrap();
                bias.withdraw();
                add();
                // SAFETY: the seats are dropped with the bias.
                unsafe { bias.favour(&seats[thread]) };
            };
            increment(0, &shared);
            let theirs = Arc::clone(&shared);
            let rival = loom::thread::spawn(move || (0..2).for_each(|_| increment(1, &theirs)));
            (0..2).for_each(|_| increment(0, &shared));
            rival.join().unwrap();
            // SAFETY: the other thread has ended.
            assert_eq!(shared.2.with(|count| unsafe { *count }), 5);
        });
    }
}
