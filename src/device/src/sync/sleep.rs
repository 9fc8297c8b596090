//! Sleeping until there may be work. One thread sleeps on the transports, and the others park.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd, RawFd};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use rustix::thread::futex;
use smallvec::SmallVec;

use super::{Guarded, Turn, Waiter};
use crate::Device;

/// Senders check for sleepers without a fence, so a wake-up that races with arming can be missed. By
/// the end of this nap, what such a sender wrote is there to be seen.
const FIRST_NAP: Duration = Duration::from_micros(500);
const LONG_SLEEP: Duration = Duration::from_millis(250);

/// Changed only under the lock.
#[derive(Default)]
pub(super) struct Sleepers {
    on_transports: AtomicBool,
    /// Interrupts the thread on the transports.
    alarm: OnceLock<Option<OwnedFd>>,
    parked: AtomicU32,
    /// The futex of the parked threads.
    epoch: AtomicU32,
}

fn timespec(duration: Duration) -> Timespec {
    Timespec { tv_sec: duration.as_secs().cast_signed(), tv_nsec: duration.subsec_nanos().into() }
}

impl Sleepers {
    #[inline]
    pub(super) fn any(&self) -> bool {
        self.on_transports.load(Relaxed) || self.parked.load(Relaxed) > 0
    }

    pub(super) fn wake_if_stirred(&self, device: &mut Device) {
        if !std::mem::take(&mut device.stirred) {
            return;
        }
        if self.parked.load(Relaxed) > 0 {
            self.epoch.fetch_add(1, Relaxed);
            _ = futex::wake(&self.epoch, futex::Flags::PRIVATE, i32::MAX.cast_unsigned());
        }
        if let Some(alarm) = self.alarm().filter(|_| self.on_transports.load(Relaxed)) {
            _ = rustix::io::write(alarm, &1u64.to_ne_bytes());
        }
    }

    /// Without a descriptor to spare, other threads' news waits for the end of a sleep.
    fn alarm(&self) -> Option<&OwnedFd> {
        self.alarm.get_or_init(|| eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK).ok()).as_ref()
    }

    /// Returns whether anything but the timeout ended the sleep.
    fn sleep_on(&self, transports: &[RawFd], timeout: Duration) -> bool {
        // SAFETY: a transport keeps its descriptor open until it is closed itself.
        let transports = transports.iter().map(|&descriptor| unsafe { BorrowedFd::borrow_raw(descriptor) });
        let all = self.alarm().map(AsFd::as_fd).into_iter().chain(transports);
        let mut watched: SmallVec<[_; 4]> =
            all.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect();
        let woken = poll(&mut watched, Some(&timespec(timeout))) != Ok(0);
        if let Some(alarm) = self.alarm().filter(|_| !watched[0].revents().is_empty()) {
            _ = rustix::io::read(alarm, &mut [0; 8]);
        }
        woken
    }
}

/// Sleeps once. Returns the result of a turn that it took on the way, or `Idle`.
pub(super) fn sleep<W: Waiter>(waiter: &mut W, turn: &mut dyn FnMut(&mut W) -> Turn) -> Turn {
    let guard = waiter.guard();
    let sleepers = &guard.shared.sleepers;
    sleepers.wake_if_stirred(guard.device());
    if sleepers.on_transports.load(Relaxed) {
        let epoch = sleepers.epoch.load(Relaxed);
        sleepers.parked.fetch_add(1, Relaxed);
        _ = guard.unlocked(|| {
            futex::wait(&sleepers.epoch, futex::Flags::PRIVATE, epoch, Some(&timespec(LONG_SLEEP)))
        });
        sleepers.parked.fetch_sub(1, Relaxed);
        return Turn::Idle;
    }
    let mut result = Turn::Idle;
    sleepers.on_transports.store(true, Relaxed);
    if let Some(transports) = guard.device().arm()
        && !guard.unlocked(|| sleepers.sleep_on(&transports, FIRST_NAP))
    {
        result = turn(waiter);
        if result == Turn::Idle {
            waiter.guard().unlocked(|| sleepers.sleep_on(&transports, LONG_SLEEP));
        }
    }
    sleepers.on_transports.store(false, Relaxed);
    let device = waiter.guard().device();
    device.disarm();
    // A parked thread may have to take over the transports, or be the one that was meant.
    device.stir();
    result
}
