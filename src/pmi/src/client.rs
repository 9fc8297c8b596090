//! The rank's end of PMI-1, with one request in flight at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::os::fd::{AsRawFd, OwnedFd};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::net::{SendFlags, send};

use crate::detect::peer_process;
use crate::lineage::Claim;
use crate::wire::{MAPPING_KEY, MAPPING_PART_KEY, MAX_LINE, PARENT_KEY, Reply, Request};
use crate::{Error, Launcher, Layout, MAX_VALUE, Mapping, check_entry, is_key};

/// Hex digits in one part of a value. With the longest name and key, a line stays within Slurm's 1024 bytes.
const PART_DIGITS: usize = 640;
/// Begins a part that another follows.
const MORE: char = 'm';
/// Begins the last part of a value.
const LAST: char = 'z';

/// Sends a request and takes its reply apart. Any other reply is an error.
macro_rules! ask {
    ($connection:expr, $request:expr, $reply:pat => $result:expr) => {
        $connection.send($request).and_then(|()| match $connection.receive()? {
            $reply => Ok($result),
            other => Err(unexpected(other)),
        })
    };
}

fn unexpected(reply: Reply) -> Error {
    Error::Protocol(reply.to_string().trim_end().to_owned())
}

pub(crate) struct Connection {
    socket: BufReader<File>,
    line: Vec<u8>,
    /// What the launcher has asked of its own accord.
    question: Option<Vec<u8>>,
}

impl Connection {
    pub(crate) fn new(socket: OwnedFd) -> Self {
        Self { socket: BufReader::with_capacity(1024, socket.into()), line: Vec::new(), question: None }
    }

    /// Learns the rank and the size from a launcher that was reached through `PMI_PORT`.
    pub(crate) fn introduce(&mut self, id: u32) -> Result<(u32, u32), Error> {
        ask!(self, Request::Introduce { id }, Reply::Introduced => ())?;
        let mut place = (None, None);
        for _ in ["size", "rank", "debug"] {
            match self.receive()? {
                Reply::Set { rank, size } => place = (rank.or(place.0), size.or(place.1)),
                other => return Err(unexpected(other)),
            }
        }
        match place {
            (Some(rank), Some(size)) if rank < size => Ok((rank, size)),
            (rank, size) => Err(unexpected(Reply::Set { rank, size })),
        }
    }

    fn send(&mut self, request: Request) -> Result<(), Error> {
        let line = request.to_string();
        let mut rest = line.as_bytes();
        while !rest.is_empty() {
            // SIGPIPE belongs to the application.
            let sent = retry_on_intr(|| send(self.socket.get_ref(), rest, SendFlags::NOSIGNAL));
            rest = &rest[sent.map_err(io::Error::from)?..];
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<Reply<'_>, Error> {
        while self.read_question()? {}
        Reply::parse(&self.line)
    }

    fn has_input(&self) -> bool {
        let mut socket = [PollFd::new(self.socket.get_ref(), PollFlags::IN)];
        !self.socket.buffer().is_empty() || poll(&mut socket, Some(&Timespec::default())) == Ok(1)
    }

    /// Reads a line, and returns whether it was a question.
    fn read_question(&mut self) -> Result<bool, Error> {
        let Reply::Ask(digits) = self.read()? else { return Ok(false) };
        self.question = hex::decode(digits).ok();
        Ok(true)
    }

    fn read(&mut self) -> Result<Reply<'_>, Error> {
        self.line.clear();
        (&mut self.socket).take(MAX_LINE as u64).read_until(b'\n', &mut self.line)?;
        match self.line.last() {
            Some(b'\n') => Reply::parse(&self.line),
            _ if self.line.len() == MAX_LINE => Err(io::Error::other("its reply is too long").into()),
            _ => Err(io::Error::other("it has hung up").into()),
        }
    }

    fn get(&mut self, space: &str, key: &str) -> Result<Option<String>, Error> {
        ask!(self, Request::Get { space, key }, Reply::Get(value) => value.map(str::to_owned))
    }

    fn mapping(&mut self, space: &str, extended: bool) -> Result<Option<Mapping>, Error> {
        let mut text = self.get(space, MAPPING_KEY)?.unwrap_or_default();
        if extended && text.is_empty() {
            for index in 0.. {
                let Some(part) = self.get(space, &format!("{MAPPING_PART_KEY}{index}"))? else { break };
                text += &part;
            }
        }
        Ok(Mapping::parse(&text))
    }
}

pub(crate) struct Client {
    connection: Connection,
    layout: Layout,
    space: String,
    part_bytes: usize,
    extended: bool,
    claim: Claim,
}

impl Client {
    pub(crate) fn start(
        mut connection: Connection,
        rank: u32,
        size: u32,
        claim: Claim,
    ) -> Result<Self, Error> {
        let extended = ask!(connection, Request::Init { version: 1 }, Reply::Init { extended } => extended)?;
        let longest = ask!(connection, Request::GetMaxes, Reply::Maxes { value: value @ 4.., .. } => value)?;
        let space = ask!(connection, Request::GetSpace, Reply::Space(space) => space.to_owned())?;
        let mapping = connection.mapping(&space, extended)?;
        let mut layout = Layout::new(rank, size, mapping.unwrap_or_else(|| Mapping::scattered(size)));
        layout.appnum = ask!(connection, Request::GetAppnum, Reply::Appnum(appnum) => appnum)?;
        layout.universe_size = ask!(connection, Request::GetUniverseSize, Reply::UniverseSize(size) => size)?;
        // The limit also counts the part's first letter and a terminating zero.
        let part_bytes = (longest - 2).min(PART_DIGITS) / 2;
        Ok(Self { connection, layout, space, part_bytes, extended, claim })
    }
}

fn part_key(rank: u32, key: &str, part: usize) -> String {
    format!("{rank}.{part}.{key}")
}

impl Launcher for Client {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Result<(), Error> {
        check_entry(key, value)?;
        let mut rest = value;
        for part in 0.. {
            let bytes;
            (bytes, rest) = rest.split_at(rest.len().min(self.part_bytes));
            let key = &part_key(self.layout.rank, key, part);
            let value = &format!("{}{}", if rest.is_empty() { LAST } else { MORE }, hex::encode(bytes));
            ask!(self.connection, Request::Put { space: &self.space, key, value }, Reply::Put => ())?;
            if rest.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn fence(&mut self) -> Result<(), Error> {
        ask!(self.connection, Request::Barrier, Reply::Barrier => ())
    }

    fn get(&mut self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error> {
        if !is_key(key) {
            return Ok(None);
        }
        let (mut value, mut part) = (Vec::new(), 0);
        while let Some(text) = self.connection.get(&self.space, &part_key(rank, key, part))? {
            match text.strip_prefix([MORE, LAST]).and_then(|digits| hex::decode(digits).ok()) {
                Some(bytes) if value.len() + bytes.len() <= MAX_VALUE => value.extend(bytes),
                _ => return Err(unexpected(Reply::Get(Some(&text)))),
            }
            if text.starts_with(LAST) {
                return Ok(Some(value));
            }
            part += 1;
        }
        Ok(None)
    }

    fn parent_port(&mut self) -> Option<String> {
        self.extended.then(|| self.connection.get(&self.space, PARENT_KEY))?.ok()?
    }

    fn process_id(&self) -> Option<i32> {
        Some(peer_process(self.connection.socket.get_ref().as_raw_fd())?).filter(|&id| id > 0)
    }

    fn tell(&mut self, word: &[u8]) -> bool {
        let mut parts = word.chunks(MAX_LINE / 4);
        while let Some(part) = parts.next().filter(|_| self.extended && self.claim.is_ours()) {
            self.connection.send(Request::Tell { digits: &hex::encode(part), more: parts.len() > 0 }).ok();
        }
        self.extended
    }

    fn question(&mut self) -> Option<Vec<u8>> {
        if self.extended && self.connection.has_input() && self.claim.is_ours() {
            self.connection.read_question().ok();
        }
        self.connection.question.take()
    }

    // The last three calls ignore errors: a launcher that has gone needs no news.

    fn set_active(&mut self, active: bool) {
        if self.extended && self.claim.is_ours() {
            self.connection.send(Request::SetActive(active)).ok();
        }
    }

    fn abort(&mut self, code: i32) {
        if self.connection.send(Request::Abort { code }).is_ok() && self.extended {
            // Our mpiexec now ends this rank. If it went first, a peer on another host might take the blame.
            self.connection.receive().ok();
        }
    }

    fn finalize(&mut self) {
        if self.claim.is_ours() {
            ask!(self.connection, Request::Finalize, Reply::Finalized => ()).ok();
        }
    }
}
