//! The bound on open sockets, and the pause by which a link gives up its socket and loses nothing.
//!
//! Either end writes a pause as its last record, and the other answers with its own once its output has
//! run dry. An end that has written one and read one shuts down its half. So the end of the stream proves
//! that the peer has read everything, and only then may the link be dialled again.
//!
//! Dials take up to `limit` sockets, and as many again are left for accepted and closing ones. Those never
//! wait for a dial, so two processes at their bounds cannot wait for each other.

use std::collections::VecDeque;
use std::{io, mem};

use ferry_netmod::plugin::Host;
use ferry_netmod::{Link, Name};
use rustix::net::Shutdown;
use rustix::process::{Resource, getrlimit};

use super::Links;
use super::state::{Demand, State};
use crate::address::Address;
use crate::wire::{PREFIX, Record};

pub(crate) struct Bound {
    limit: usize,
    /// Whether sockets may have to be closed, dialled or accepted. The usual poll looks only at this.
    pub(crate) unsettled: bool,
    /// How many links make each demand, `Nothing` aside.
    counts: [usize; 4],
    /// The queued links, oldest first, among others that no longer are.
    queue: VecDeque<Link>,
    /// The open links, in the order in which they are considered for a pause, among others that no longer are.
    pub(super) ring: VecDeque<Link>,
}

impl Bound {
    pub(crate) fn new(host: Host) -> io::Result<Self> {
        let limit = match host.setting(c"FERRY_TCP_SOCKETS").map(str::trim).filter(|text| !text.is_empty()) {
            Some(text) => text.parse().ok().filter(|&limit| limit > 0).ok_or_else(|| {
                io::Error::other(format!("FERRY_TCP_SOCKETS is {text:?}, not a number above 0"))
            })?,
            None => {
                getrlimit(Resource::Nofile).maximum.map_or(usize::MAX, |files| files.div_ceil(3) as usize)
            }
        };
        Ok(Self { limit, unsettled: true, counts: [0; 4], queue: VecDeque::new(), ring: VecDeque::new() })
    }

    pub(super) fn recount(&mut self, old: Demand, new: Demand) {
        self.unsettled = true;
        self.counts[old as usize] -= usize::from(old != Demand::Nothing);
        self.counts[new as usize] += usize::from(new != Demand::Nothing);
    }

    fn count(&self, demand: Demand) -> usize {
        self.counts[demand as usize]
    }

    /// How many more sockets there may be.
    pub(crate) fn room(&self) -> usize {
        self.limit.saturating_mul(2).saturating_sub(self.count(Demand::Active) + self.count(Demand::Closing))
    }

    /// Whether there are too many sockets, or a dial or the listener waits for room.
    pub(crate) fn is_tight(&self) -> bool {
        self.excess() > 0 || self.count(Demand::Waiting) > 0 || self.room() == 0
    }

    fn excess(&self) -> usize {
        (self.count(Demand::Active) + self.count(Demand::Waiting)).saturating_sub(self.limit)
    }
}

impl Links {
    #[inline]
    pub(crate) fn is_idle(&self, link: Link) -> bool {
        matches!(self.peers[link as usize].state, State::Idle)
    }

    /// Queues an idle link for a socket.
    #[cold]
    pub(crate) fn ask_for_socket(&mut self, link: Link) {
        self.peers[link as usize].state = State::Queued;
        self.bound.queue.push_back(link);
        self.update(link);
    }

    /// Whom to dial, if a link is queued and the bound allows it.
    pub(crate) fn next_dial(&mut self) -> Option<(Name, &Address)> {
        while let Some(&link) = self.bound.queue.front() {
            if let State::Queued = self.peers[link as usize].state {
                if self.bound.count(Demand::Active) >= self.bound.limit || self.bound.room() == 0 {
                    break;
                }
                self.peers[link as usize].state = State::Connecting;
                self.update(link);
                let peer = &self.peers[link as usize];
                return Some((peer.name, &peer.address));
            }
            self.bound.queue.pop_front();
        }
        None
    }

    /// Pauses links with nothing to send while too many want a socket. One in recent use gets a second chance.
    pub(crate) fn trim(&mut self) {
        for _ in 0..2 * self.bound.ring.len() {
            let over = self.bound.excess() > 0;
            let Some(link) = self.bound.ring.pop_front_if(|_| over) else { return };
            let peer = &mut self.peers[link as usize];
            let is_open = matches!(peer.state, State::Open(_));
            if is_open && (mem::take(&mut peer.used) || !peer.output.is_empty()) {
                self.bound.ring.push_back(link);
                continue;
            }
            peer.in_ring = false;
            if is_open {
                self.pause(link, false);
            }
        }
    }

    /// Begins a pause, or takes note that the peer will write no more.
    pub(super) fn pause(&mut self, link: Link, heard: bool) {
        let state = &mut self.peers[link as usize].state;
        *state = match mem::replace(state, State::Ended) {
            State::Open(socket) => State::Pausing { socket, said: 0, heard },
            State::Pausing { socket, said, .. } => {
                if said == PREFIX {
                    socket.shut_down(Shutdown::Write);
                }
                State::Pausing { socket, said, heard }
            }
            other => other,
        };
        self.flush(link);
    }

    /// Writes what fits of our pause, once its turn has come.
    pub(super) fn say_pause(&mut self, link: Link) {
        let peer = &mut self.peers[link as usize];
        let State::Pausing { socket, said: said @ ..PREFIX, heard } = &mut peer.state else { return };
        if *said > 0 || peer.output.is_empty() {
            let result = socket.write(&Record::Pause.encode()[*said..]).map(|written| *said += written);
            if *said == PREFIX && *heard {
                socket.shut_down(Shutdown::Write);
            }
            self.wrote(link, result);
        }
    }

    /// Takes the end of a stream, and says whether a pause explains it.
    pub(super) fn end_of_pause(&mut self, link: Link, error: &io::Error) -> bool {
        let peer = &mut self.peers[link as usize];
        let (State::Pausing { said, heard: true, .. }, io::ErrorKind::UnexpectedEof) =
            (&peer.state, error.kind())
        else {
            return false;
        };
        if *said == PREFIX {
            peer.state = State::Idle;
            if !peer.output.is_empty() {
                self.ask_for_socket(link);
            }
            self.forget_favourite(link);
            self.update(link);
        }
        true
    }
}
