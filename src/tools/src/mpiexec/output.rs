//! Carries the ranks' output to mpiexec's own. While the consumer is behind, no rank is read: memory
//! stays bounded, and the ranks wait as they would in a pipeline.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::time::Instant;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, epoll, poll};
use rustix::fs::{FileType, fstat};
use rustix::io::{Errno, ioctl_fionbio, read, write};
use rustix::pipe::{PIPE_BUF, PipeFlags, pipe_with};

use super::lines::Lines;

const READ_SIZE: usize = 64 << 10;
const READS_PER_TURN: usize = 16;

/// Standard output and then standard error. If both go to the same place there is only one, which keeps
/// a rank's messages in order.
pub(super) fn own_sinks() -> io::Result<Vec<OwnedFd>> {
    let mut sinks =
        vec![io::stdout().as_fd().try_clone_to_owned()?, io::stderr().as_fd().try_clone_to_owned()?];
    sinks.dedup_by_key(|sink| fstat(sink).map(|stat| (stat.st_dev, stat.st_ino)));
    Ok(sinks)
}

pub(super) struct Relay {
    sink: OwnedFd,
    /// The sink is a pipe, a socket or a terminal.
    may_block: bool,
    broken: bool,
    epoll: OwnedFd,
    sources: BTreeMap<u32, OwnedFd>,
    buffer: Vec<u8>,
    lines: Lines,
    /// How much of `lines.ready` has been written.
    written: usize,
    /// The ranks have gone, so an empty pipe has ended, whoever else holds it.
    closing: bool,
    last_word: Option<String>,
}

impl Relay {
    pub(super) fn new(sink: OwnedFd, label: bool) -> io::Result<Self> {
        Ok(Self {
            may_block: FileType::from_raw_mode(fstat(&sink)?.st_mode) != FileType::RegularFile,
            sink,
            broken: false,
            epoll: epoll::create(epoll::CreateFlags::CLOEXEC)?,
            sources: BTreeMap::new(),
            buffer: Vec::with_capacity(READ_SIZE),
            lines: Lines::new(label),
            written: 0,
            closing: false,
            last_word: None,
        })
    }

    /// Returns the end that the rank writes to.
    pub(super) fn attach(&mut self, rank: u32) -> io::Result<OwnedFd> {
        let (ours, theirs) = pipe_with(PipeFlags::CLOEXEC)?;
        ioctl_fionbio(&ours, true)?;
        epoll::add(&self.epoll, &ours, epoll::EventData::new_u64(rank.into()), epoll::EventFlags::IN)?;
        self.sources.insert(rank, ours);
        Ok(theirs)
    }

    /// From now on, only empties the pipes.
    pub(super) fn close(&mut self) {
        self.closing = true;
    }

    /// Adds a line of Ferry's own, after everything that the ranks wrote.
    pub(super) fn conclude(&mut self, message: String) {
        self.last_word = Some(message);
    }

    /// Adds lines of Ferry's own, while the job goes on.
    pub(super) fn say(&mut self, message: &str) {
        self.lines.say(message);
    }

    pub(super) fn is_done(&self) -> bool {
        self.sources.is_empty() && self.last_word.is_none() && self.lines.ready.is_empty()
    }

    /// What to wait for, and until when, before the next `advance`.
    pub(super) fn interest(&self) -> (PollFd<'_>, Option<Instant>) {
        if !self.lines.ready.is_empty() {
            return (PollFd::new(&self.sink, PollFlags::OUT), None);
        }
        let source = self.lines.floor().and_then(|rank| self.sources.get(&rank));
        let deadline = match self.closing && !self.is_done() {
            true => Some(Instant::now()),
            false => self.lines.next_tick().map(|(time, _)| time),
        };
        (PollFd::new(source.unwrap_or(&self.epoll), PollFlags::IN), deadline)
    }

    /// Moves what it can without blocking. After an error, it drops all output.
    pub(super) fn advance(&mut self) -> Result<(), Errno> {
        if self.lines.ready.is_empty() {
            self.collect()?;
        }
        self.flush().inspect_err(|_| self.broken = true)
    }

    fn collect(&mut self) -> Result<(), Errno> {
        let now = Instant::now();
        if self.closing {
            if let Some(rank) = self.lines.floor().or(self.sources.keys().next().copied()) {
                self.read(rank, now);
            } else if let Some(message) = self.last_word.take() {
                self.lines.say(&message);
            }
            return Ok(());
        }
        if let Some((time, rank)) = self.lines.next_tick()
            && (time <= now || self.lines.floor().is_some())
        {
            // The rest of the line may be in the pipe already.
            self.read(rank, now);
            self.lines.tick(now);
        }
        let mut events = Vec::with_capacity(READS_PER_TURN);
        epoll::wait(&self.epoll, spare_capacity(&mut events), Some(&Timespec::default()))?;
        for event in events {
            if self.lines.floor().is_none() {
                self.read(event.data.u64() as u32, now);
            }
        }
        Ok(())
    }

    fn read(&mut self, rank: u32, now: Instant) {
        let Some(source) = self.sources.get(&rank) else { return };
        self.buffer.clear();
        match read(source, spare_capacity(&mut self.buffer)) {
            Err(Errno::AGAIN) if !self.closing => {}
            Ok(1..) => self.lines.push(rank, &self.buffer, now),
            _ => {
                epoll::delete(&self.epoll, source).ok();
                self.sources.remove(&rank);
                self.lines.finish(rank);
            }
        }
    }

    /// The sink is shared with other processes, so it cannot be made non-blocking. Instead it gets
    /// only as much as `poll` promises room for.
    fn flush(&mut self) -> Result<(), Errno> {
        while self.written < self.lines.ready.len() && !self.broken {
            let mut piece = &self.lines.ready[self.written..];
            if self.may_block {
                if poll(&mut [PollFd::new(&self.sink, PollFlags::OUT)], Some(&Timespec::default()))? == 0 {
                    return Ok(());
                }
                piece = &piece[..piece.len().min(PIPE_BUF)];
                piece = piece.iter().rposition(|&byte| byte == b'\n').map_or(piece, |at| &piece[..=at]);
            }
            match write(&self.sink, piece) {
                Err(Errno::AGAIN | Errno::INTR) => return Ok(()),
                result => self.written += result?,
            }
        }
        self.lines.ready.clear();
        self.written = 0;
        Ok(())
    }
}
