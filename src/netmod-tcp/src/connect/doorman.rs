//! A thread that tells waiting diallers that this process is the right one, and merely busy.
//!
//! The kernel completes a connection whether or not anyone accepts it, so without this a dialler could
//! not tell a peer that computes for hours from a stranger that will never answer.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, mem, process};

use ferry_netmod::plugin::with_signals_blocked;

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
        let thread = with_signals_blocked(|| thread::Builder::new().name("ferry-tcp".into()).spawn(rounds));
        let thread = thread.map_err(|error| {
            io::Error::other(format!("no thread starts, for want of memory or by `ulimit -u`: {error}"))
        })?;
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
