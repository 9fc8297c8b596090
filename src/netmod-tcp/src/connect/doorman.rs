//! A thread that tells waiting diallers that this process is the right one, and merely busy.
//!
//! The kernel completes a connection whether or not anyone accepts it, so without this a dialler could
//! not tell a peer that computes for hours from a stranger that will never answer.

use std::mem::{self, MaybeUninit};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, process, ptr};

use super::handshake::{HELLO, busy_sign};
use crate::address::Token;
use crate::socket::{Backlog, Socket};

const ROUND: Duration = Duration::from_secs(10);

pub(super) struct Doorman {
    /// The thread ends when the sender is dropped.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
    process: u32,
}

impl Doorman {
    pub(super) fn new(listener: &Socket, token: Token) -> io::Result<Self> {
        let (backlog, (stop, stopped)) = (Backlog::of(listener)?, mpsc::channel());
        let rounds = move || {
            while stopped.recv_timeout(ROUND) == Err(RecvTimeoutError::Timeout) {
                backlog.turn_away(&mut [0; HELLO], |dialled| busy_sign(&token, dialled));
            }
        };
        let thread = without_signals(|| thread::Builder::new().name("ferry-tcp".into()).spawn(rounds))?;
        Ok(Self { thread: Some((stop, thread)), process: process::id() })
    }
}

impl Drop for Doorman {
    fn drop(&mut self) {
        match self.thread.take() {
            Some((stop, thread)) if self.process == process::id() => {
                drop(stop);
                _ = thread.join();
            }
            // A forked child has no such thread.
            other => mem::forget(other),
        }
    }
}

/// Signals belong to the application's threads, and a new thread inherits its maker's mask.
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each set is filled in before it is read.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
    }
    let thread = spawn();
    // SAFETY: the last call has filled in the set.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut()) };
    thread
}
