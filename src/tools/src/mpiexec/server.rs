//! The launcher's end of PMI-1.

use std::collections::HashMap;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use ferry_pmi::wire::{MAPPING_KEY, MAPPING_PART_KEY, MAX_LINE, PARENT_KEY, Reply, Request};
use rustix::buffer::spare_capacity;
use rustix::event::{Timespec, epoll};
use rustix::io::Errno;
use rustix::net::{AddressFamily, RecvFlags, SendFlags, SocketFlags, SocketType, recv, send, socketpair};
use serde::{Deserialize, Serialize};

use super::message::{Message, News, Step};
use super::order::Order;
use super::verdict::Fault;

/// Hydra's limits, which MPICH's clients are built for.
const MAXES: Reply = Reply::Maxes { space: 256, key: 64, value: 1024 };
/// A mapping that is longer does not fit into those clients' lines, and is served in parts.
const LONGEST_MAPPING: usize = 900;

/// The most that a rank says of itself at a time.
const LONGEST_WORD: usize = 1 << 20;

/// How far a rank has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stage {
    /// It has not started MPI, and may not be an MPI program at all.
    Outside,
    Active,
    Finalized,
}

/// What ends the conversation with a rank.
enum Break {
    HungUp,
    Protocol(String),
}

struct Client {
    socket: Option<OwnedFd>,
    unread: Vec<u8>,
    /// As much as has come of what it is saying of itself.
    word: Vec<u8>,
    appnum: u32,
    stage: Stage,
    at_fence: bool,
}

pub(super) struct Server {
    epoll: OwnedFd,
    space: String,
    clients: HashMap<u32, Client>,
    /// What the launcher itself publishes.
    facts: HashMap<String, Option<String>>,
    /// What ranks have said that concerns the job.
    post: Vec<(u32, Message)>,
}

fn facts(order: &Order) -> HashMap<String, Option<String>> {
    let whole = Some(order.mapping.clone()).filter(|mapping| mapping.len() <= LONGEST_MAPPING);
    let parts =
        order.mapping.as_bytes().chunks(LONGEST_MAPPING).map(|part| String::from_utf8(part.to_vec()).ok());
    let parts = (0..).zip(parts).map(|(index, part)| (format!("{MAPPING_PART_KEY}{index}"), part));
    parts
        .chain([(MAPPING_KEY.to_owned(), whole), (PARENT_KEY.to_owned(), order.plan.parent_port.clone())])
        .collect()
}

impl Server {
    pub(super) fn new(order: &Order) -> io::Result<Self> {
        let client = |(rank, appnum)| {
            (
                rank,
                Client {
                    socket: None,
                    unread: Vec::new(),
                    word: Vec::new(),
                    appnum,
                    stage: Stage::Outside,
                    at_fence: false,
                },
            )
        };
        Ok(Self {
            epoll: epoll::create(epoll::CreateFlags::CLOEXEC)?,
            space: order.job_name.clone(),
            clients: order.ranks().into_iter().map(client).collect(),
            facts: facts(order),
            post: Vec::new(),
        })
    }

    fn client(&mut self, rank: u32) -> &mut Client {
        self.clients.get_mut(&rank).expect("the rank is on this host")
    }

    /// Returns the rank's end of a new connection.
    pub(super) fn attach(&mut self, rank: u32) -> io::Result<OwnedFd> {
        let (ours, theirs) = socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None)?;
        // Edge-triggered events come in the order in which they happened.
        let flags = epoll::EventFlags::IN | epoll::EventFlags::ET;
        epoll::add(&self.epoll, &ours, epoll::EventData::new_u64(rank.into()), flags)?;
        self.client(rank).socket = Some(ours);
        Ok(theirs)
    }

    pub(super) fn stage(&self, rank: u32) -> Stage {
        self.clients[&rank].stage
    }

    /// Serves everything that has been sent so far, and returns what it cannot deal with alone.
    pub(super) fn serve(&mut self) -> io::Result<Vec<(u32, Message)>> {
        let mut events = Vec::with_capacity(self.clients.len().max(1));
        epoll::wait(&self.epoll, spare_capacity(&mut events), Some(&Timespec::default()))?;
        for rank in events.iter().map(|event| event.data.u64() as u32) {
            if let Err(reason) = self.converse(rank) {
                let news = self.hang_up(rank, reason);
                self.post.push((rank, Message::News(news)));
            }
        }
        Ok(std::mem::take(&mut self.post))
    }

    /// Gives a rank what it has been waiting for.
    pub(super) fn answer(&mut self, rank: u32, step: &Step) -> Result<(), News> {
        let client = self.client(rank);
        let reply = match step {
            Step::Value(_, value) => Reply::Get(value.as_deref()),
            _ => {
                client.at_fence = false;
                Reply::Barrier
            }
        };
        client.reply(reply).map_err(|reason| self.hang_up(rank, reason))
    }

    /// Puts a question to a rank that takes them, and has answered the last.
    pub(super) fn ask(&mut self, rank: u32, question: &[u8]) {
        self.client(rank).reply(Reply::Ask(&hex::encode(question))).ok();
    }

    fn hang_up(&mut self, rank: u32, reason: Break) -> News {
        self.client(rank).socket = None;
        match reason {
            Break::HungUp => News::Departed(rank),
            Break::Protocol(problem) => News::Fault(rank, Fault::Protocol(problem)),
        }
    }

    /// Answers a rank until it has no more to say. The error is what ended the conversation.
    fn converse(&mut self, rank: u32) -> Result<(), Break> {
        let mut buffer = [0; 2048];
        loop {
            let client = self.client(rank);
            let Some(socket) = &client.socket else { return Ok(()) };
            match recv(socket, &mut buffer, RecvFlags::DONTWAIT) {
                Err(Errno::AGAIN) => return Ok(()),
                Ok((0, _)) | Err(_) => return Err(Break::HungUp),
                Ok((len, _)) => client.unread.extend(&buffer[..len]),
            }
            let unread = std::mem::take(&mut client.unread);
            for line in unread.split_inclusive(|&byte| byte == b'\n') {
                if line.len() > MAX_LINE {
                    return Err(Break::Protocol(format!("sent a PMI message of over {MAX_LINE} bytes")));
                } else if line.ends_with(b"\n") {
                    self.handle(rank, line)?;
                } else {
                    self.client(rank).unread = line.to_vec();
                }
            }
        }
    }

    fn handle(&mut self, rank: u32, line: &[u8]) -> Result<(), Break> {
        let unsupported = || {
            let start = String::from_utf8_lossy(&line[..line.len().min(100)]);
            Break::Protocol(format!("sent a PMI request that mpiexec does not serve: {:?}", start.trim()))
        };
        let client = self.clients.get_mut(&rank).expect("the rank is on this host");
        let mut tell = |step| self.post.push((rank, Message::Exchange(step)));
        let reply = match Request::parse(line).map_err(|_| unsupported())? {
            Request::Init { .. } if client.stage == Stage::Active => {
                return Err(Break::Protocol(
                    "started a second MPI program before the first had finalized".into(),
                ));
            }
            Request::Init { version: 1 } => {
                client.stage = Stage::Active;
                Reply::Init { extended: true }
            }
            Request::Init { .. } | Request::Introduce { .. } => return Err(unsupported()),
            Request::GetMaxes => MAXES,
            Request::GetSpace => Reply::Space(&self.space),
            Request::GetAppnum => Reply::Appnum(Some(client.appnum)),
            Request::GetUniverseSize => Reply::UniverseSize(None),
            Request::Put { key, value, .. } => {
                tell(Step::Put(key.to_owned(), value.to_owned()));
                Reply::Put
            }
            Request::Get { key, .. } if self.facts.contains_key(key) => {
                Reply::Get(self.facts[key].as_deref())
            }
            Request::Get { key, .. } => {
                tell(Step::Get(key.to_owned()));
                return Ok(());
            }
            Request::Barrier => {
                if !std::mem::replace(&mut client.at_fence, true) {
                    [Step::Waiting, Step::Arrived].into_iter().for_each(tell);
                }
                return Ok(());
            }
            Request::SetActive(active) => {
                client.stage = if active { Stage::Active } else { Stage::Finalized };
                return Ok(());
            }
            Request::Tell { digits, more } => {
                let part =
                    hex::decode(digits).ok().filter(|part| client.word.len() + part.len() <= LONGEST_WORD);
                client.word.extend(part.ok_or_else(unsupported)?);
                self.post.extend((!more).then(|| (rank, Message::Word(std::mem::take(&mut client.word)))));
                return Ok(());
            }
            Request::Finalize => {
                client.stage = Stage::Finalized;
                Reply::Finalized
            }
            Request::Abort { code } => {
                self.post.push((rank, Message::News(News::Fault(rank, Fault::Aborted(code)))));
                return Ok(());
            }
        };
        client.reply(reply)
    }
}

impl Client {
    /// With one request in flight the socket always has room. If the rank has gone, reading finds out.
    fn reply(&self, reply: Reply) -> Result<(), Break> {
        let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
        match self.socket.as_ref().map(|socket| send(socket, reply.to_string().as_bytes(), flags)) {
            Some(Err(Errno::AGAIN)) => {
                Err(Break::Protocol("does not read the replies to its PMI requests".into()))
            }
            _ => Ok(()),
        }
    }
}

impl AsFd for Server {
    /// Readable when there is something to serve.
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.as_fd()
    }
}
