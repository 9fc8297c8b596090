//! A thread that polls the library while the application computes.
//!
//! A connection is made in one blocking call, which needs the peer's answer. With a doorman at the peer,
//! that call is short whatever the peer does, and silence means that it cannot be reached.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, mem};

use ferry_netmod::plugin::vigil;

use crate::links::Links;

const PERIOD: Duration = Duration::from_millis(20);
const STACK: usize = 256 << 10;

pub(crate) struct Shared {
    links: Mutex<Links>,
    /// It is time for a round of the vigil. So an idle poll reads no clock.
    pub(crate) vigil_is_due: AtomicBool,
}

impl Shared {
    #[inline]
    pub(crate) fn lock(&self) -> MutexGuard<'_, Links> {
        self.links.lock().expect("a panic in a transport ends the process")
    }

    fn attend(&self, last_round: &mut Instant) {
        // If the lock is taken, the application is here.
        if let Ok(mut links) = self.links.try_lock() {
            while links.complete_next() {}
        }
        if last_round.elapsed() >= vigil::ROUND {
            *last_round = Instant::now();
            self.vigil_is_due.store(true, Relaxed);
        }
    }
}

pub(crate) struct Doorman {
    pub(crate) shared: Arc<Shared>,
    /// The thread ends when the sender is dropped.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Doorman {
    pub(crate) fn start(links: Links) -> io::Result<Self> {
        let shared = Arc::new(Shared { links: Mutex::new(links), vigil_is_due: AtomicBool::new(false) });
        let ((stop, stopped), theirs) = (mpsc::channel(), Arc::clone(&shared));
        let thread = thread::Builder::new().name("ferry-psm2".into()).stack_size(STACK).spawn(move || {
            let mut last_round = Instant::now();
            while stopped.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                theirs.attend(&mut last_round);
            }
        })?;
        Ok(Self { shared, thread: Some((stop, thread)) })
    }

    /// For a forked child, which has no such thread. The thread's share of the links keeps them from closing.
    pub(crate) fn disown(&mut self) {
        mem::forget(self.thread.take());
    }
}

impl Drop for Doorman {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
