//! The links: their sockets, and what waits on them.

mod bound;
mod ending;
mod state;

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Instant;
use std::{io, mem};

use ferry_netmod::contract::Span;
use ferry_netmod::{Link, Name, Polled};
use foldhash::HashMap;
use rustix::event::epoll::EventFlags;

use crate::address::Address;
use crate::connect::Outcome;
use crate::input::{Inlet, Input, Item};
use crate::output::Output;
use crate::pace::{Burst, Favourite, Pace};
use crate::poller::{Poller, Source};
use crate::wire::Record;
pub(crate) use bound::Bound;
use state::{Demand, State};

struct Peer {
    name: Name,
    address: Box<Address>,
    state: State,
    remote: Option<SocketAddr>,
    output: Output,
    inlet: Inlet,
    /// Whether it counts in `Links::unflushed`.
    unflushed: bool,
    /// Whether it is in `Links::watched`.
    watched: bool,
    /// Whether it has answered "full", and has had no room since.
    refused: bool,
    /// As what it counts in the bound.
    demand: Demand,
    /// Whether it is in the bound's ring.
    in_ring: bool,
    /// Whether it has carried anything since it was last considered for a pause.
    used: bool,
}

impl Peer {
    fn is_full(&self) -> bool {
        self.output.is_full() || self.state.is_draining()
    }
}

const _: () = assert!(size_of::<Peer>() <= 304);

pub(crate) struct Links {
    pub(crate) events: VecDeque<Polled>,
    /// Whether a link that was full has gained room.
    pub(crate) gained_room: bool,
    /// The threads that may be asleep on the poller, for whose sake it must see everything.
    pub(crate) sleepers: u32,
    pub(crate) bound: Bound,
    poller: Rc<Poller>,
    peers: Vec<Peer>,
    by_name: HashMap<Name, Link>,
    input: Input,
    /// The link whose bytes the input holds.
    reading: Option<Link>,
    /// The link whose output waits only for the end of a burst.
    held: Option<Link>,
    /// The link whose socket keeps back the end of its output until then.
    corked: Option<Link>,
    pub(crate) burst: Burst,
    favourite: Favourite,
    unflushed: usize,
    /// The links whose output may be unacknowledged.
    watched: Vec<Link>,
}

impl Links {
    pub(crate) fn new(poller: Rc<Poller>, bound: Bound, input: Input) -> Self {
        Self {
            events: VecDeque::new(),
            gained_room: false,
            sleepers: 0,
            bound,
            poller,
            peers: Vec::new(),
            by_name: HashMap::default(),
            input,
            reading: None,
            held: None,
            corked: None,
            burst: Burst::default(),
            favourite: Favourite::default(),
            unflushed: 0,
            watched: Vec::new(),
        }
    }

    pub(crate) fn count(&self) -> Link {
        self.peers.len() as Link
    }

    pub(crate) fn flushed(&self) -> bool {
        self.unflushed == 0 && self.corked.is_none()
    }

    pub(crate) fn favourite(&self) -> Option<Link> {
        self.favourite.get()
    }

    pub(crate) fn has_events(&self) -> bool {
        !self.events.is_empty() || self.reading.is_some()
    }

    /// The link to a peer that we may want to dial.
    pub(crate) fn link_to(&mut self, name: Name, address: Address) -> Link {
        self.by_name.get(&name).copied().unwrap_or_else(|| self.add(name, address))
    }

    /// Takes the outcome of connecting. A peer that has dialled us has said where it listens.
    pub(crate) fn connected(&mut self, Outcome { peer: name, address, socket }: Outcome) {
        let link = self.by_name.get(&name).copied().unwrap_or_else(|| {
            self.events.push_back(Polled::Connected(self.count(), name));
            self.add(name, address)
        });
        let peer = &mut self.peers[link as usize];
        // A peer dials only after it has read our pause, so a pausing socket has nothing left to do.
        if !matches!(peer.state, State::Idle | State::Queued | State::Connecting | State::Pausing { .. }) {
            return;
        }
        match socket {
            Ok(socket) => {
                (peer.remote, peer.state, peer.used) = (socket.peer_address(), State::Open(socket), true);
                if !mem::replace(&mut peer.in_ring, true) {
                    self.bound.ring.push_back(link);
                }
                // The handshake's last message may be unacknowledged.
                self.watch(link);
                self.flush(link);
            }
            Err(reason) => self.end(link, Some(reason)),
        }
    }

    fn add(&mut self, name: Name, address: Address) -> Link {
        let (link, (output, inlet)) = (self.count(), Default::default());
        let peer = Peer {
            name,
            address: Box::new(address),
            state: State::Idle,
            remote: None,
            output,
            inlet,
            unflushed: false,
            watched: false,
            refused: false,
            demand: Demand::Nothing,
            in_ring: false,
            used: false,
        };
        self.peers.push(peer);
        self.by_name.insert(name, link);
        link
    }

    /// Whether the link takes a frame now.
    #[inline]
    pub(crate) fn has_room(&mut self, link: Link) -> bool {
        if self.peers[link as usize].is_full() {
            self.flush(link);
        }
        let peer = &mut self.peers[link as usize];
        (peer.refused, peer.used) = (peer.is_full(), true);
        !peer.refused
    }

    /// Sends a record on a link that has room.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    pub(crate) unsafe fn send(&mut self, link: Link, record: Record, payload: *const u8, len: usize) {
        let output = &self.peers[link as usize].output;
        let unblocked = output.is_empty() || self.held == Some(link);
        let pace = self.burst.pace(link, len, output.len(), Instant::now);
        let (hold, cork) = (pace == Pace::Hold && unblocked, pace == Pace::Cork);
        if cork {
            self.cork(Some(link));
        }
        let joins_held = self.held == Some(link) && len <= Burst::BATCH;
        if !joins_held {
            self.push_held();
            if !unblocked {
                self.flush(link);
            }
        }
        self.held = (hold || joins_held).then_some(link);
        let (Peer { state, output, .. }, opening) = (&mut self.peers[link as usize], record.opening());
        match state {
            State::Open(socket) if !hold && output.is_empty() => {
                // SAFETY: the caller's promise.
                let result = unsafe { output.write_through(socket, opening.bytes(), payload, len) };
                self.wrote(link, result);
            }
            // SAFETY: the caller's promise.
            _ if state.takes_output() => unsafe { output.push(opening.bytes(), payload, len, 0) },
            _ => {}
        }
        self.update(link);
        if !hold {
            self.push_held();
            self.cork(cork.then_some(link));
            self.burst.wrote(Instant::now());
        }
    }

    #[inline]
    fn cork(&mut self, link: Option<Link>) {
        if self.corked != link {
            for (link, corked) in [(mem::replace(&mut self.corked, link), false), (link, true)] {
                if let Some(socket) = link.and_then(|link| self.peers[link as usize].state.socket()) {
                    socket.set_cork(corked);
                }
            }
        }
    }

    /// # Safety
    /// The span stays readable until its `Completed` event, or the link's loss.
    pub(crate) unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) {
        self.end_burst();
        let peer = &mut self.peers[link as usize];
        if let State::Ended = peer.state {
            return self.events.push_back(Polled::Completed(span.token));
        }
        // SAFETY: the caller's promise.
        unsafe { peer.output.push_bulk(tag, span) };
        self.flush(link);
    }

    /// # Safety
    /// The span stays writable until its `Completed` event, or the link's loss.
    pub(crate) unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) {
        // SAFETY: the caller's promise.
        unsafe { self.input.expect(link, &mut self.peers[link as usize].inlet, tag, span) };
    }

    pub(crate) fn end_burst(&mut self) {
        self.burst.end();
        self.push_held();
        if self.corked.is_some() {
            self.cork(None);
            // The device polls now and then within a stream, which should not have to prove itself again.
            self.burst.wrote(Instant::now());
        }
    }

    fn push_held(&mut self) {
        if let Some(link) = self.held.take() {
            self.flush(link);
        }
    }

    /// Writes some of what waits.
    pub(crate) fn flush(&mut self, link: Link) {
        let Peer { state, output, .. } = &mut self.peers[link as usize];
        if let State::Open(socket) | State::Leaving { socket, .. } | State::Pausing { socket, said: 0, .. } =
            state
            && !output.is_empty()
        {
            let result = output.flush(socket).map(|token| self.events.extend(token.map(Polled::Completed)));
            self.wrote(link, result);
        }
        self.say_pause(link);
        self.update(link);
    }

    fn wrote(&mut self, link: Link, result: io::Result<()>) {
        match result {
            Ok(()) => self.watch(link),
            Err(error) => self.break_off(link, error),
        }
    }

    /// Makes one read. Only when `next_event` has nothing left.
    pub(crate) fn read(&mut self, link: Link) {
        let Peer { state, inlet, used, .. } = &mut self.peers[link as usize];
        match state.socket().map(|socket| self.input.read(socket, inlet)) {
            Some(Ok(true)) => {
                (self.reading, *used) = (Some(link), true);
                let before = self.favourite.get();
                self.favourite.heard(link);
                if before != self.favourite.get() {
                    self.update(before.unwrap_or(link));
                }
            }
            Some(Err(error)) if !self.end_of_pause(link, &error) => self.lose(link, error),
            _ => {}
        }
    }

    pub(crate) fn next_event(&mut self) -> Option<Polled> {
        while let Some(link) = self.reading {
            match self.input.next(link, &mut self.peers[link as usize].inlet) {
                Ok(Some(Item::Frame(frame))) => return Some(Polled::Frame(frame)),
                Ok(Some(Item::Completed(token))) => return Some(Polled::Completed(token)),
                Ok(Some(Item::Goodbye)) => self.end(link, None),
                Ok(Some(Item::Pause)) => {
                    // A goodbye may follow it.
                    self.pause(link, true);
                    continue;
                }
                Ok(None) => {}
                Err(error) => self.lose(link, error),
            }
            self.reading = None;
        }
        self.events.pop_front()
    }

    /// Puts every socket back in the poller's sight.
    pub(crate) fn drop_favourite(&mut self) {
        if let Some(link) = mem::take(&mut self.favourite).get() {
            self.update(link);
        }
    }

    /// Brings the counts and the poller up to date with a link.
    fn update(&mut self, link: Link) {
        let peer = &mut self.peers[link as usize];
        let (takes_output, awake) = (peer.state.takes_output(), self.sleepers == 0);
        let unflushed = takes_output && !peer.output.is_empty();
        self.unflushed += usize::from(unflushed);
        self.unflushed -= usize::from(mem::replace(&mut peer.unflushed, unflushed));
        let demand = peer.state.demand();
        if demand != peer.demand {
            self.bound.recount(mem::replace(&mut peer.demand, demand), demand);
        }
        if peer.refused && !peer.is_full() {
            (peer.refused, self.gained_room) = (false, true);
        }
        let mut interest = EventFlags::empty();
        interest.set(
            EventFlags::IN,
            peer.state.wants_to_read() && !(awake && self.favourite.get() == Some(link)),
        );
        interest.set(
            EventFlags::OUT,
            peer.state.wants_to_write(unflushed) && !(awake && self.held == Some(link)),
        );
        if let Some(Err(error)) = peer.state.socket().map(|socket| socket.watch(Source::Link(link), interest))
        {
            self.lose(link, error);
        }
    }
}
