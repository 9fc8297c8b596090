//! The connection between two node processes: the standard input and output of the remote shell.
//!
//! The helper first writes a greeting line, since a login script may have printed anything before it.
//! After that both ends send frames: a length, a value, and a newline, at which `srun` passes output on.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags};
use rustix::io::{Errno, ioctl_fionbio, read, write};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::message::Message;
use super::order::Order;
use super::stream::{Sink, Source};
use crate::VERSION;

const GREETING: &str = "ferry-node of ";
const LONGEST_FRAME: usize = 256 << 20;
const LONGEST_BANNER_LINE: usize = 1 << 20;
const HEADER: usize = size_of::<u32>();
const READ_SIZE: usize = 64 << 10;

/// Each end speaks at least this often. Silence is counted in beats, not by the clock, so that a job
/// survives being suspended as a whole.
const BEAT: Duration = Duration::from_secs(2);
/// After an outage, TCP may take as long again to notice that it is over.
const SILENT_BEATS: u32 = 15;
/// A login may be slow, and Slurm may have to wait for an earlier step to end.
const STARTING_BEATS: u32 = 30;

/// A descriptor to wait for, and until when.
pub(super) type Wait<'a> = (PollFd<'a>, Option<Instant>);

#[derive(Serialize, Deserialize)]
enum Frame {
    Message(Message),
    /// A piece of one of the sender's sources, by index.
    Piece(usize, Vec<u8>),
    /// One of the sender's sinks has passed on so many bytes.
    Passed(usize, usize),
    Beat,
    /// The helper's last frame.
    Farewell,
}

/// Why a link carries no more.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum End {
    /// The helper took its leave, or was no longer wanted.
    Orderly,
    Closed,
    Silent(Duration),
    Garbled,
    OtherVersion(String),
}

pub(super) struct Link {
    input: OwnedFd,
    output: OwnedFd,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    /// Each feeds the sink with the same index at the other end.
    pub(super) sources: Vec<Source>,
    pub(super) sinks: Vec<Sink>,
    pub(super) greeted: bool,
    parted: bool,
    pub(super) end: Option<End>,
    next_beat: Instant,
    silent_beats: u32,
}

impl Link {
    fn new(input: OwnedFd, output: OwnedFd, greeted: bool) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        ioctl_fionbio(&output, true)?;
        Ok(Self {
            input,
            output,
            unread: Vec::new(),
            unsent: Vec::new(),
            sources: Vec::new(),
            sinks: Vec::new(),
            greeted,
            parted: false,
            end: None,
            next_beat: Instant::now() + BEAT,
            silent_beats: 0,
        })
    }

    /// The end above a helper that is starting.
    pub(super) fn open(input: OwnedFd, output: OwnedFd, order: &Order) -> io::Result<Self> {
        let mut link = Self::new(input, output, false)?;
        link.queue(order);
        Ok(link)
    }

    /// The helper's own end.
    pub(super) fn accept() -> io::Result<(Self, Order)> {
        let mut input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let mut output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        output.write_all(format!("\n{GREETING}{VERSION}\n").as_bytes())?;
        let mut frame = vec![0; HEADER];
        input.read_exact(&mut frame)?;
        let damaged = |_| io::Error::other("the order is damaged");
        frame.resize(frame_len(&frame).map_err(damaged)?.unwrap_or(HEADER), 0);
        input.read_exact(&mut frame[HEADER..])?;
        Ok((Self::new(input.into(), output.into(), true)?, decode(&frame).map_err(damaged)?))
    }

    pub(super) fn send(&mut self, message: Message) {
        self.queue(&Frame::Message(message));
    }

    pub(super) fn take_leave(&mut self) {
        self.queue(&Frame::Farewell);
    }

    fn queue(&mut self, value: &impl Serialize) {
        if self.end.is_none() {
            let body = postcard::to_allocvec(value).expect("frames hold only plain data");
            self.unsent.extend([&(body.len() as u32).to_le_bytes()[..], &body, b"\n"].concat());
        }
    }

    /// Whether everything that was sent has left this process.
    pub(super) fn is_flushed(&self) -> bool {
        self.unsent.is_empty()
    }

    pub(super) fn waits(&self) -> Vec<Wait<'_>> {
        let mut waits: Vec<Wait> =
            self.sinks.iter().filter_map(Sink::interest).map(|fd| (fd, None)).collect();
        if self.end.is_none() {
            waits.push((PollFd::new(&self.input, PollFlags::IN), Some(self.next_beat)));
            waits.extend((!self.is_flushed()).then(|| (PollFd::new(&self.output, PollFlags::OUT), None)));
            waits.extend(self.sources.iter().filter_map(Source::interest).map(|fd| (fd, None)));
        }
        waits
    }

    /// Moves what it can without blocking, and returns the messages that have come.
    pub(super) fn advance(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        if self.end.is_none() {
            let end = self.receive(&mut messages).and_then(|()| self.beat()).err();
            self.end = end.map(|end| if self.parted { End::Orderly } else { end });
        }
        for index in 0..self.sinks.len() {
            if let passed @ 1.. = self.sinks[index].flush() {
                self.queue(&Frame::Passed(index, passed));
            }
        }
        for index in 0..self.sources.len() {
            if let Some(piece) = self.end.is_none().then(|| self.sources[index].take()).flatten() {
                self.queue(&Frame::Piece(index, piece));
            }
        }
        self.flush();
        messages
    }

    pub(super) fn flush(&mut self) {
        if !self.is_flushed() {
            match write(&self.output, &self.unsent) {
                Ok(len) => drop(self.unsent.drain(..len)),
                Err(Errno::AGAIN) => {}
                // The other end has gone. What it said before that is still to be read.
                Err(_) => self.unsent.clear(),
            }
        }
    }

    fn beat(&mut self) -> Result<(), End> {
        let now = Instant::now();
        if now >= self.next_beat {
            self.next_beat = now + BEAT;
            self.silent_beats += 1;
            self.sources.iter_mut().for_each(Source::wake);
            self.queue(&Frame::Beat);
        }
        let most = if self.greeted { SILENT_BEATS } else { STARTING_BEATS };
        if self.silent_beats > most { Err(End::Silent(BEAT * most)) } else { Ok(()) }
    }

    fn receive(&mut self, messages: &mut Vec<Message>) -> Result<(), End> {
        self.unread.reserve(READ_SIZE);
        match read(&self.input, spare_capacity(&mut self.unread)) {
            Err(Errno::AGAIN) => return Ok(()),
            Ok(0) | Err(_) => return Err(End::Closed),
            Ok(_) => {}
        }
        if !self.greeted && !self.find_greeting()? {
            return Ok(());
        }
        self.silent_beats = 0;
        let mut start = 0;
        while let Some(frame) =
            frame_len(&self.unread[start..])?.and_then(|len| self.unread[start..].get(..len))
        {
            start += frame.len();
            match decode(frame)? {
                Frame::Message(message) => messages.push(message),
                Frame::Piece(index, piece) => self.sinks.get_mut(index).ok_or(End::Garbled)?.push(&piece),
                Frame::Passed(index, bytes) => self.sources.get_mut(index).ok_or(End::Garbled)?.widen(bytes),
                Frame::Beat => {}
                Frame::Farewell => self.parted = true,
            }
        }
        self.unread.drain(..start);
        Ok(())
    }

    fn find_greeting(&mut self) -> Result<bool, End> {
        while let Some(end) = memchr::memchr(b'\n', &self.unread).filter(|_| !self.greeted) {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            match String::from_utf8_lossy(&line).trim().strip_prefix(GREETING) {
                Some(VERSION) => self.greeted = true,
                Some(other) => return Err(End::OtherVersion(other.to_owned())),
                None => {}
            }
        }
        if !self.greeted && self.unread.len() > LONGEST_BANNER_LINE {
            Err(End::Garbled)
        } else {
            Ok(self.greeted)
        }
    }
}

/// The whole length of the frame that begins these bytes, once its header is there.
fn frame_len(bytes: &[u8]) -> Result<Option<usize>, End> {
    match bytes.first_chunk().map(|&header| u32::from_le_bytes(header) as usize) {
        Some(len) if len > LONGEST_FRAME => Err(End::Garbled),
        len => Ok(len.map(|len| HEADER + len + 1)),
    }
}

fn decode<T: DeserializeOwned>(frame: &[u8]) -> Result<T, End> {
    let body = frame[HEADER..].strip_suffix(b"\n");
    body.and_then(|body| postcard::from_bytes(body).ok()).ok_or(End::Garbled)
}

#[cfg(test)]
mod tests {
    use rustix::pipe::pipe;

    use super::*;

    #[test]
    fn damaged_frames_end_the_link_and_nothing_else() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let ((input, theirs), (_reader, output)) = (pipe().unwrap(), pipe().unwrap());
            let mut link = Link::new(input, output, true).unwrap();
            let body: Vec<u8> = (0..random.u8(..12)).map(|_| random.u8(..) >> random.u8(..8)).collect();
            write(&theirs, &[&[body.len() as u8, 0, 0, 0][..], &body, b"\n"].concat()).unwrap();
            drop(theirs);
            assert!(link.advance().len() + link.advance().len() <= 1);
            assert!(link.end.is_some());
        }
    }
}
