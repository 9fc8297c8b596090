//! The two ends of a stream of bytes that crosses a link.
//!
//! Only a window's worth is ever on its way. So a consumer that stalls costs no memory, and never holds
//! up the link's other traffic.

use std::os::fd::OwnedFd;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read, write};

const WINDOW: usize = 256 << 10;
const PIECE: usize = 64 << 10;

/// Reads a descriptor, which may be shared with other processes and so may block.
pub(super) struct Source {
    fd: Option<OwnedFd>,
    room: usize,
    /// It is a terminal, and the job is in the background.
    resting: bool,
}

impl Source {
    pub(super) fn new(fd: OwnedFd) -> Self {
        Self { fd: Some(fd), room: WINDOW, resting: false }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.fd.is_none()
    }

    pub(super) fn interest(&self) -> Option<PollFd<'_>> {
        self.fd.as_ref().filter(|_| self.room > 0 && !self.resting).map(|fd| PollFd::new(fd, PollFlags::IN))
    }

    /// The other end has passed on this many bytes.
    pub(super) fn widen(&mut self, bytes: usize) {
        self.room = self.room.saturating_add(bytes);
    }

    pub(super) fn wake(&mut self) {
        self.resting = false;
    }

    /// The next piece, if there is one yet. An empty one is the last.
    pub(super) fn take(&mut self) -> Option<Vec<u8>> {
        poll(&mut [self.interest()?], Some(&Timespec::default())).ok().filter(|&ready| ready > 0)?;
        let mut piece = Vec::with_capacity(self.room.min(PIECE));
        match read(self.fd.as_ref()?, spare_capacity(&mut piece)) {
            Ok(len @ 1..) => self.room = self.room.saturating_sub(len),
            Err(error @ (Errno::AGAIN | Errno::INTR | Errno::IO)) => {
                self.resting = error == Errno::IO;
                return None;
            }
            _ => self.fd = None,
        }
        Some(piece)
    }
}

/// Writes to a pipe of our own.
pub(super) struct Sink {
    fd: Option<OwnedFd>,
    backlog: Vec<u8>,
    ending: bool,
}

impl Sink {
    pub(super) fn new(fd: OwnedFd) -> Result<Self, Errno> {
        rustix::io::ioctl_fionbio(&fd, true)?;
        Ok(Self { fd: Some(fd), backlog: Vec::new(), ending: false })
    }

    /// `None` when it holds nothing back.
    pub(super) fn interest(&self) -> Option<PollFd<'_>> {
        self.fd.as_ref().filter(|_| !self.backlog.is_empty()).map(|fd| PollFd::new(fd, PollFlags::OUT))
    }

    pub(super) fn push(&mut self, piece: &[u8]) {
        self.ending |= piece.is_empty();
        self.backlog.extend(piece);
    }

    /// Returns how many bytes it has passed on. Once the reader has gone, that is none.
    pub(super) fn flush(&mut self) -> usize {
        let written =
            match self.fd.as_ref().filter(|_| !self.backlog.is_empty()).map(|fd| write(fd, &self.backlog)) {
                None | Some(Err(Errno::AGAIN)) => 0,
                Some(Ok(len)) => len,
                Some(Err(_)) => {
                    self.fd = None;
                    0
                }
            };
        self.backlog.drain(..written);
        self.fd.take_if(|_| self.ending && self.backlog.is_empty());
        written
    }
}
