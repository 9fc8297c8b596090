//! The transport's entries, and the loop that makes progress.

use std::collections::VecDeque;
use std::io;
use std::os::fd::RawFd;
use std::ptr::NonNull;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ferry_netmod::contract::{Level, Span};
use ferry_netmod::plugin::{Bulk, Host, Transport};
use ferry_netmod::{Access, Failure, Header, Link, Name, Polled, Properties};
use rustix::event::epoll::EventFlags;

use crate::address::Address;
use crate::connect::Connector;
use crate::input::Input;
use crate::links::{Bound, Links};
use crate::poller::{Poller, Source};
use crate::socket::SILENCE;
use crate::wire::{MAX_PAYLOAD, Record};

/// Up to the eager limit, a rendezvous would take longer than the copy that it saves.
const PROPERTIES: Properties = Properties {
    eager_limit: MAX_PAYLOAD,
    bulk_threshold: 16 << 10,
    get_threshold: usize::MAX,
    always_flushed: false,
};

/// How often the other sockets get a look while one link is the favourite.
const SURVEY_INTERVAL: Duration = Duration::from_micros(25);

/// How soon a sleeper looks for room that another thread's calls may have made.
const SHARE_INTERVAL: Duration = Duration::from_millis(250);

/// How often `close` looks for acknowledgements, which no event announces.
const CLOSE_TICK: Duration = Duration::from_millis(1);

pub(crate) struct Tcp {
    host: Host,
    poller: Rc<Poller>,
    connector: Connector,
    links: Links,
    /// The links that get one read each in this round.
    readable: VecDeque<Link>,
    /// A round begins with a look at the sockets, and ends with `Idle`.
    in_round: bool,
    last_survey: Instant,
    /// What `reserve` lends.
    scratch: Box<[u8]>,
}

impl Tcp {
    fn new(host: Host) -> io::Result<Self> {
        let poller = Rc::new(Poller::new()?);
        Ok(Self {
            host,
            connector: Connector::new(host, poller.clone())?,
            links: Links::new(poller.clone(), Bound::new(host)?, Input::new()?),
            poller,
            readable: VecDeque::new(),
            in_round: false,
            last_survey: Instant::now(),
            scratch: vec![0; MAX_PAYLOAD].into(),
        })
    }

    #[inline]
    fn dial_if_idle(&mut self, link: Link) {
        if self.links.is_idle(link) {
            self.links.ask_for_socket(link);
            self.share_sockets();
        }
    }

    #[inline]
    fn share_sockets(&mut self) {
        if self.links.bound.unsettled {
            self.settle_bound();
        }
    }

    /// Takes new sockets, closes those past the bound, and gives what room there is to dials, and then to the listener.
    #[cold]
    fn settle_bound(&mut self) {
        self.take_outcomes();
        self.links.trim();
        while let Some((peer, address)) = self.links.next_dial() {
            self.connector.dial(peer, address);
            self.take_outcomes();
        }
        self.connector.allow(self.links.bound.room());
        self.links.bound.unsettled = self.links.bound.is_tight();
        if self.links.bound.unsettled {
            self.poller.wake_by(Instant::now() + SHARE_INTERVAL);
        }
    }

    fn take_outcomes(&mut self) {
        for outcome in self.connector.outcomes.drain(..) {
            if let Ok(Some(remote)) = outcome.socket.as_ref().map(|socket| socket.peer_address()) {
                let text = format!("rank {} is reached at {}", outcome.peer.rank, remote.ip());
                self.host.report(Level::Debug, &text);
            }
            self.links.connected(outcome);
        }
    }

    fn begin_round(&mut self) {
        if let Some(favourite) = self.links.favourite() {
            self.readable.push_back(favourite);
            let now = Instant::now();
            if self.links.flushed() && now - self.last_survey < SURVEY_INTERVAL {
                return;
            }
            self.last_survey = now;
        }
        self.survey(Duration::ZERO);
    }

    /// Serves whatever the poller reports, apart from input on links, which it only notes.
    fn survey(&mut self, patience: Duration) {
        self.poller.wait(patience, |source, flags| {
            self.links.bound.unsettled |= !matches!(source, Source::Link(_));
            match source {
                Source::Link(link) => {
                    if flags.contains(EventFlags::OUT) {
                        self.links.flush(link);
                    }
                    if flags != EventFlags::OUT {
                        self.readable.push_back(link);
                    }
                }
                Source::Handshake(id) => self.connector.on_handshake(id),
                Source::Listener => self.connector.on_listener(),
                Source::Alarm => {
                    self.connector.on_alarm();
                    self.links.on_alarm();
                }
            }
        });
        self.share_sockets();
    }
}

impl Transport for Tcp {
    const NODE_ONLY: bool = false;

    fn open(host: Host) -> Result<(Self, Properties), Failure> {
        let tcp =
            Self::new(host).map_err(|error| Failure(format!("cannot listen for connections: {error}")))?;
        Ok((tcp, PROPERTIES))
    }

    fn address(&self) -> Vec<u8> {
        self.connector.address.encode()
    }

    fn start(&mut self, me: Name, _first_on_node: &[u8]) -> Result<(), Failure> {
        self.connector.me = me;
        Ok(())
    }

    fn connect(&mut self, peer: Name, _node_rank: Option<u32>, address: &[u8]) -> Result<Link, Failure> {
        if peer == self.connector.me {
            return Err(Failure("tcp does not link a process to itself".into()));
        }
        let address = Address::decode(address).ok_or_else(|| Failure("its tcp address is damaged".into()))?;
        Ok(self.links.link_to(peer, address))
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        self.dial_if_idle(link);
        let len = self.links.has_room(link).then_some(len.min(MAX_PAYLOAD))?;
        // SAFETY: the caller lends at least that much.
        unsafe { self.links.send(link, Record::Frame { header: *header, len }, payload, len) };
        Some(len)
    }

    fn expect_more(&mut self, link: Link) {
        self.links.burst.expect_more(link);
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        self.links.has_room(link).then(|| (NonNull::from(&mut *self.scratch).cast(), len.min(MAX_PAYLOAD)))
    }

    fn poll(&mut self) -> Polled {
        self.links.end_burst();
        loop {
            if let Some(event) = self.links.next_event() {
                return event;
            }
            if let Some(link) = self.readable.pop_front() {
                self.links.read(link);
                self.share_sockets();
                continue;
            }
            self.in_round = !self.in_round;
            if !self.in_round {
                return Polled::Idle;
            }
            self.begin_round();
        }
    }

    // A frame's memory is reused only by the next poll.
    fn release(&mut self) {}

    fn flushed(&self) -> bool {
        self.links.flushed()
    }

    fn arm(&mut self) -> Option<RawFd> {
        self.links.sleepers += 1;
        self.links.end_burst();
        self.links.drop_favourite();
        self.share_sockets();
        // The poll after the sleep has to look at the sockets.
        self.in_round = false;
        let busy = std::mem::take(&mut self.links.gained_room) || self.links.has_events();
        (!busy).then(|| self.poller.descriptor())
    }

    fn disarm(&mut self) {
        self.links.sleepers -= 1;
    }
}

impl Bulk for Tcp {
    unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        self.dial_if_idle(link);
        // SAFETY: the caller's promise.
        unsafe { self.links.bulk_send(link, tag, span) };
        let is_ours = |event: &mut Polled| matches!(*event, Polled::Completed(token) if token == span.token);
        Ok(if self.links.events.pop_back_if(is_ours).is_some() { Access::Done } else { Access::Started })
    }

    unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the caller's promise.
        unsafe { self.links.bulk_receive(link, tag, span) };
        Ok(Access::Started)
    }
}

impl Drop for Tcp {
    fn drop(&mut self) {
        self.links.end_burst();
        self.links.drop_favourite();
        let deadline = Instant::now() + SILENCE;
        let (mut open, mut known) = (Vec::new(), 0);
        loop {
            open.extend(known..self.links.count());
            known = self.links.count();
            open.retain(|&link| !self.links.leave(link));
            if open.is_empty() {
                return;
            }
            if Instant::now() >= deadline {
                let (peers, seconds) = (open.len(), SILENCE.as_secs());
                let text =
                    format!("gave up after {seconds} seconds on the last messages to {peers} of the peers");
                return self.host.report(Level::Warning, &text);
            }
            self.survey(CLOSE_TICK);
            self.readable.drain(..).for_each(|link| self.links.discard(link));
        }
    }
}
