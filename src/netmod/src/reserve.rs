//! Polling an endpoint that carries no traffic, at next to no cost.

use std::cell::Cell;
use std::ffi::c_void;

use rustix::time::{ClockId, clock_gettime};

use crate::contract::{Event, EventKind};

/// An entry that polls, with its first argument.
pub(crate) type Poller = (unsafe extern "C" fn(*mut c_void, *mut Event) -> EventKind, *mut c_void);

/// Passes on one poll for each tick of the kernel's clock, which is read without a system call.
pub(crate) struct Reserve {
    inner: Poller,
    /// The clock's nanoseconds when the endpoint was last found idle.
    idle_at: Cell<Option<i64>>,
}

impl Reserve {
    pub(crate) fn new(inner: Poller) -> Self {
        Self { inner, idle_at: Cell::new(None) }
    }

    /// Stands in for the inner entry, while `self` stays in place.
    pub(crate) fn poller(&self) -> Poller {
        (poll, std::ptr::from_ref(self).cast_mut().cast())
    }

    /// Has the next poll passed on.
    pub(crate) fn rouse(&self) {
        self.idle_at.set(None);
    }
}

unsafe extern "C" fn poll(reserve: *mut c_void, event: *mut Event) -> EventKind {
    // SAFETY: `poller` has paired this function with a live `Reserve`.
    let Reserve { inner: (entry, endpoint), idle_at } = unsafe { &*reserve.cast() };
    let now = Some(clock_gettime(ClockId::MonotonicCoarse).tv_nsec);
    if idle_at.get() == now {
        return EventKind::Idle;
    }
    // SAFETY: the caller keeps the contract of the entry that this one stands in for.
    let kind = unsafe { entry(*endpoint, event) };
    idle_at.set(now.filter(|_| kind == EventKind::Idle));
    kind
}

#[cfg(test)]
mod tests {
    use std::ptr;
    use std::time::Instant;

    use super::*;

    /// Counts its calls, and has events for the first three.
    unsafe extern "C" fn count(calls: *mut c_void, _: *mut Event) -> EventKind {
        // SAFETY: the test passes its counter.
        let calls = unsafe { &*calls.cast::<Cell<u128>>() };
        if calls.replace(calls.get() + 1) < 3 { EventKind::Completed } else { EventKind::Idle }
    }

    #[test]
    fn an_idle_endpoint_is_asked_once_a_tick_or_when_roused() {
        let (calls, began) = (Cell::new(0u128), Instant::now());
        let reserve = Reserve::new((count, ptr::from_ref(&calls).cast_mut().cast()));
        let (entry, argument) = reserve.poller();
        // SAFETY: the pair is `poller`'s, and `count` leaves the event alone.
        let poll = || unsafe { entry(argument, ptr::null_mut()) };
        assert_eq!([(); 4].map(|()| poll() == EventKind::Idle), [false, false, false, true]);
        while calls.get() < 24 {
            poll();
        }
        // No kernel ticks more than once a millisecond.
        assert!(began.elapsed().as_millis() >= 10);
        reserve.rouse();
        poll();
        assert_eq!(calls.get(), 25);
    }
}
