//! The launcher's end of PMI-1.

use std::collections::HashMap;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use ferry_pmi::Mapping;
use ferry_pmi::wire::{MAPPING_KEY, MAX_LINE, PARENT_KEY, Reply, Request};
use rustix::buffer::spare_capacity;
use rustix::event::{Timespec, epoll};
use rustix::io::Errno;
use rustix::net::{AddressFamily, RecvFlags, SendFlags, SocketFlags, SocketType, recv, send, socketpair};

/// Hydra's limits, which MPICH's clients are built for.
const MAXES: Reply = Reply::Maxes { space: 256, key: 64, value: 1024 };

/// How far a rank has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// It has not started MPI, and may not be an MPI program at all.
    Outside,
    Active,
    Finalized,
}

/// What the job needs to hear about a rank.
pub(super) enum News {
    HungUp,
    Aborted(i32),
    Broke(String),
}

struct Client {
    socket: Option<OwnedFd>,
    unread: Vec<u8>,
    appnum: u32,
    stage: Stage,
    at_fence: bool,
}

pub(super) struct Server {
    epoll: OwnedFd,
    space: String,
    clients: Vec<Client>,
    published: HashMap<String, String>,
    /// Held back until the fence: a script's next program must not change what the last one still reads.
    staged: HashMap<String, String>,
    at_fence: usize,
}

impl Server {
    pub(super) fn new(space: &str, appnums: &[u32], parent_port: Option<&str>) -> io::Result<Self> {
        let client = |&appnum| Client {
            socket: None,
            unread: Vec::new(),
            appnum,
            stage: Stage::Outside,
            at_fence: false,
        };
        let mapping = Mapping::filled(&[appnums.len() as u32]);
        Ok(Self {
            epoll: epoll::create(epoll::CreateFlags::CLOEXEC)?,
            space: space.to_owned(),
            clients: appnums.iter().map(client).collect(),
            published: [(MAPPING_KEY.to_owned(), mapping.to_string())]
                .into_iter()
                .chain(parent_port.map(|port| (PARENT_KEY.to_owned(), port.to_owned())))
                .collect(),
            staged: HashMap::new(),
            at_fence: 0,
        })
    }

    /// Returns the rank's end of a new connection.
    pub(super) fn attach(&mut self, rank: u32) -> io::Result<OwnedFd> {
        let (ours, theirs) = socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None)?;
        // Edge-triggered events come in the order in which they happened.
        let flags = epoll::EventFlags::IN | epoll::EventFlags::ET;
        epoll::add(&self.epoll, &ours, epoll::EventData::new_u64(rank.into()), flags)?;
        self.clients[rank as usize].socket = Some(ours);
        Ok(theirs)
    }

    pub(super) fn stage(&self, rank: u32) -> Stage {
        self.clients[rank as usize].stage
    }

    /// Whether other ranks are at a fence that this one has not reached.
    pub(super) fn is_awaited(&self, rank: u32) -> bool {
        self.at_fence > 0 && !self.clients[rank as usize].at_fence
    }

    /// Serves everything that has been sent so far.
    pub(super) fn serve(&mut self) -> io::Result<Vec<(u32, News)>> {
        let mut events = Vec::with_capacity(self.clients.len());
        epoll::wait(&self.epoll, spare_capacity(&mut events), Some(&Timespec::default()))?;
        let mut news = Vec::new();
        for rank in events.iter().map(|event| event.data.u64() as u32) {
            if let Err(last) = self.converse(rank) {
                self.clients[rank as usize].socket = None;
                news.push((rank, last));
            }
        }
        Ok(news)
    }

    /// Answers a rank until it has no more to say. The error is what ended the conversation.
    fn converse(&mut self, rank: u32) -> Result<(), News> {
        let mut buffer = [0; 2048];
        loop {
            let client = &mut self.clients[rank as usize];
            let Some(socket) = &client.socket else { return Ok(()) };
            match recv(socket, &mut buffer, RecvFlags::DONTWAIT) {
                Err(Errno::AGAIN) => return Ok(()),
                Ok((0, _)) | Err(_) => return Err(News::HungUp),
                Ok((len, _)) => client.unread.extend(&buffer[..len]),
            }
            let unread = std::mem::take(&mut client.unread);
            for line in unread.split_inclusive(|&byte| byte == b'\n') {
                if line.len() > MAX_LINE {
                    return Err(News::Broke(format!("sent a PMI message of over {MAX_LINE} bytes")));
                } else if line.ends_with(b"\n") {
                    self.handle(rank, line)?;
                } else {
                    self.clients[rank as usize].unread = line.to_vec();
                }
            }
        }
    }

    fn handle(&mut self, rank: u32, line: &[u8]) -> Result<(), News> {
        let unsupported = || {
            let start = String::from_utf8_lossy(&line[..line.len().min(100)]);
            News::Broke(format!("sent a PMI request that mpiexec does not serve: {:?}", start.trim()))
        };
        let client = &mut self.clients[rank as usize];
        let reply = match Request::parse(line).map_err(|_| unsupported())? {
            Request::Init { .. } if client.stage == Stage::Active => {
                return Err(News::Broke(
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
                self.staged.insert(key.to_owned(), value.to_owned());
                Reply::Put
            }
            Request::Get { key, .. } => Reply::Get(self.published.get(key).map(String::as_str)),
            Request::Barrier => {
                self.at_fence += usize::from(!std::mem::replace(&mut client.at_fence, true));
                self.release_if_complete();
                return Ok(());
            }
            Request::SetActive(active) => {
                client.stage = if active { Stage::Active } else { Stage::Finalized };
                return Ok(());
            }
            Request::Finalize => {
                client.stage = Stage::Finalized;
                Reply::Finalized
            }
            Request::Abort { code } => return Err(News::Aborted(code)),
        };
        client.reply(reply)
    }

    fn release_if_complete(&mut self) {
        if self.at_fence == self.clients.len() {
            self.published.extend(self.staged.drain());
            self.at_fence = 0;
            for client in &mut self.clients {
                client.at_fence = false;
                client.reply(Reply::Barrier).ok();
            }
        }
    }
}

impl Client {
    /// With one request in flight the socket always has room. If the rank has gone, reading finds out.
    fn reply(&self, reply: Reply) -> Result<(), News> {
        let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
        match self.socket.as_ref().map(|socket| send(socket, reply.to_string().as_bytes(), flags)) {
            Some(Err(Errno::AGAIN)) => {
                Err(News::Broke("does not read the replies to its PMI requests".into()))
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
