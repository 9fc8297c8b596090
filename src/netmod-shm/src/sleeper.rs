//! The handshake between a process that goes to sleep and those that may have to wake it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
#[cfg(not(loom))]
use std::sync::atomic::{AtomicU32, fence};

#[cfg(loom)]
use loom::sync::atomic::{AtomicU32, fence};

/// What a process wants to be woken for. Each includes those before it.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    Frame = 1,
    Room = 2,
}

/// A reason, or zero while the process is awake.
#[derive(Default)]
#[repr(transparent)]
pub(crate) struct Sleeper(AtomicU32);

impl Sleeper {
    /// `silence` discards earlier rings. Any later, it could discard the one for this sleep.
    pub(crate) fn arm(&self, reason: Reason, silence: impl FnOnce()) {
        silence();
        self.0.store(reason as u32, Release);
        fence(SeqCst);
    }

    pub(crate) fn disarm(&self) {
        self.0.store(0, Relaxed);
    }

    /// No fence comes before this, so the sleeper has to look for work again after a short nap.
    #[inline(always)]
    pub(crate) fn waits_for(&self, reason: Reason) -> bool {
        self.0.load(Relaxed) >= reason as u32
    }

    /// Whether it falls to the caller to ring.
    pub(crate) fn claim(&self) -> bool {
        self.0.swap(0, Acquire) != 0
    }
}

#[cfg(all(test, loom))]
mod model {
    use loom::sync::{Arc, Condvar, Mutex};
    use loom::thread;

    use super::*;

    #[derive(Default)]
    struct Station {
        sleeper: Sleeper,
        frames: AtomicU32,
        /// The socket: whether it is readable, and a sleep on it, which no timeout ends.
        rung: Mutex<bool>,
        bell: Condvar,
    }

    /// Loom has no clock, so the fence stands for the nap, by the end of which a frame has reached the sleeper.
    fn send(station: &Station) {
        station.frames.fetch_add(1, Release);
        fence(SeqCst);
        if station.sleeper.waits_for(Reason::Frame) && station.sleeper.claim() {
            *station.rung.lock().unwrap() = true;
            station.bell.notify_one();
        }
    }

    fn receive(station: &Station, frames: u32) {
        while station.frames.load(Acquire) < frames {
            station.sleeper.arm(Reason::Frame, || *station.rung.lock().unwrap() = false);
            if station.frames.load(Acquire) < frames {
                let mut rung = station.rung.lock().unwrap();
                while !*rung {
                    rung = station.bell.wait(rung).unwrap();
                }
            }
            station.sleeper.disarm();
        }
    }

    #[test]
    fn no_frame_leaves_its_receiver_asleep() {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(3);
        model.check(|| {
            let station = Arc::new(Station::default());
            let senders =
                [Arc::clone(&station), Arc::clone(&station)].map(|it| thread::spawn(move || send(&it)));
            receive(&station, 2);
            senders.into_iter().for_each(|sender| sender.join().unwrap());
        });
    }
}
