//! Ends this job if a job that it is connected to dies.
//!
//! The two roots keep the socket over which they met. One byte on it says that they have parted in
//! good order. Its closing without that byte is a death, whatever the ranks are waiting for just then.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Weak};
use std::thread;

use super::watch;
use crate::error::LAUNCHER_FIRST;
use crate::lifecycle::{exit_now, last_words};

struct Shared {
    socket: TcpStream,
    parted: AtomicBool,
}

/// Dropping it parts the two jobs.
pub(super) struct Tie(Weak<Shared>);

impl Tie {
    pub(super) fn new(socket: TcpStream) -> io::Result<Self> {
        let shared = Arc::new(Shared { socket, parted: AtomicBool::new(false) });
        let tie = Self(Arc::downgrade(&shared));
        watch("ferry-tie", move || {
            if (&shared.socket).read_exact(&mut [0]).is_err() && !shared.parted.load(SeqCst) {
                thread::sleep(LAUNCHER_FIRST);
                last_words(
                    "a connected job has ended without MPI_Comm_disconnect or MPI_Finalize, which ends this one",
                );
                exit_now(1);
            }
        })?;
        Ok(tie)
    }
}

impl Drop for Tie {
    fn drop(&mut self) {
        if let Some(shared) = self.0.upgrade() {
            shared.parted.store(true, SeqCst);
            _ = (&shared.socket).write_all(&[0]);
            _ = shared.socket.shutdown(Shutdown::Both);
        }
    }
}
