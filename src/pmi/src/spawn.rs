//! Spawning, which is the same under every launcher: the spawning rank runs an mpiexec of its own.
//!
//! That mpiexec's standard input is a socket. The [`Order`] goes down it, and the [`Report`] comes back
//! when the spawned job is over. If the socket closes first, the parent has died, and the job is ended.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use crate::port::{Pause, read_message, write_all, write_message};

/// The only argument of such an mpiexec.
pub const OPTION: &str = "--spawned";

/// One of the programs to start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The number of its ranks.
    pub ranks: u32,
    /// Its name or path.
    pub command: OsString,
    /// Its working folder; empty for the parent's.
    pub folder: OsString,
    /// The folders in which to look for it; empty for `PATH`.
    pub search: OsString,
    /// Its arguments.
    pub args: Vec<OsString>,
}

/// What a parent wants started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// Where the parent waits for its children.
    pub port: String,
    /// The id of the parent's launcher, whose processors the children may use; zero if there is none.
    pub launcher: i32,
    /// The programs, in rank order.
    pub programs: Vec<Program>,
}

impl Order {
    /// Words with a zero after each, since none can hold one.
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut words: Vec<OsString> = vec![self.port.clone().into(), self.launcher.to_string().into()];
        for Program { ranks, command, folder, search, args } in &self.programs {
            words.extend([ranks.to_string().into(), args.len().to_string().into()]);
            words.extend([command, folder, search].into_iter().chain(args).cloned());
        }
        words.iter().flat_map(|word| word.as_bytes().iter().copied().chain([0])).collect()
    }

    pub(crate) fn decode(bytes: &[u8]) -> Option<Self> {
        let mut words = bytes.strip_suffix(&[0])?.split(|&byte| byte == 0).map(OsStr::from_bytes);
        let (port, launcher) = (words.next()?.to_str()?.to_owned(), words.next()?.to_str()?.parse().ok()?);
        let mut programs = Vec::new();
        while let Some(ranks) = words.next() {
            let (ranks, count) = (ranks.to_str()?.parse().ok()?, words.next()?.to_str()?.parse().ok()?);
            let (command, folder, search) =
                (words.next()?.into(), words.next()?.into(), words.next()?.into());
            let args = words.by_ref().take(count).map(OsString::from).collect();
            programs.push(Program { ranks, command, folder, search, args });
        }
        Some(Self { port, launcher, programs })
    }

    /// Reads it from standard input.
    pub fn receive() -> io::Result<Self> {
        let input = io::stdin();
        let mut pause =
            || Ok(retry_on_intr(|| poll(&mut [PollFd::new(&input, PollFlags::IN)], None)).map(drop)?);
        Self::decode(&read_message(input.as_fd(), &mut pause)?)
            .ok_or_else(|| io::Error::other("the order is damaged"))
    }
}

/// How a spawned job ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Its exit status.
    pub status: u8,
    /// Why, if that is known and the status is not zero.
    pub reason: String,
}

impl Report {
    /// Sends it up standard input. The first one counts, and a parent that has gone needs none.
    pub fn send(&self) {
        let bytes = [&[self.status], self.reason.as_bytes(), &[0]].concat();
        _ = write_all(io::stdin().as_fd(), &bytes, &mut || Err(io::ErrorKind::WouldBlock.into()));
    }
}

/// A spawned job, as its parent sees it.
pub struct Spawned {
    mpiexec: Child,
    socket: UnixStream,
}

impl Spawned {
    /// Starts the job.
    pub fn start(mpiexec: &Path, order: &Order, pause: Pause) -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let child = Command::new(mpiexec).arg(OPTION).stdin(OwnedFd::from(theirs)).spawn();
        let mpiexec =
            child.map_err(|error| io::Error::other(format!("cannot run {}: {error}", mpiexec.display())))?;
        // If this fails, mpiexec has ended, and its report says why.
        _ = write_message(socket.as_fd(), &order.encode(), pause);
        Ok(Self { mpiexec, socket })
    }

    /// Whether it is over.
    pub fn has_ended(&self) -> bool {
        poll(&mut [PollFd::new(&self.socket, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
    }

    /// Ends it now.
    pub fn kill(self) -> Report {
        _ = self.socket.shutdown(std::net::Shutdown::Write);
        self.wait()
    }

    /// Waits for its end. The status comes over the socket, since the application may reap any child.
    pub fn wait(mut self) -> Report {
        let mut bytes = Vec::new();
        _ = self.socket.read_to_end(&mut bytes);
        _ = self.mpiexec.wait();
        let (&status, rest) = bytes.split_first().unwrap_or((&1, b"its mpiexec was killed"));
        let reason = rest.split(|&byte| byte == 0).next().unwrap_or_default();
        Report { status, reason: String::from_utf8_lossy(reason).into_owned() }
    }
}
