//! Each link's life, and the loop that makes progress.

mod ending;
mod handshake;

use std::collections::VecDeque;
use std::mem::{self, MaybeUninit};
use std::ptr::{self, NonNull};
use std::sync::Arc;
use std::time::Instant;
use std::{fmt, io};

use ferry_netmod::contract::Level;
use ferry_netmod::plugin::Host;
use ferry_netmod::{Failure, Frame, Header, Link, Name, Polled};
use handshake::Stage;

use crate::connection::{HEADER, MAX_PAYLOAD, Transfer};
use crate::connections::Connections;
use crate::courier::{Courier, News};
use crate::doorman::Doorman;
use crate::ibv::{Completion, CompletionQueue, Slot};
use crate::wire::{Address, FRAME_HEAD, Message, Work, decode, encode};
use ferry_netmod::plugin::vigil::{ROUND, Vigil};

/// The completions that are taken at a time, and so the most datagrams that one acknowledgement waits for.
const BATCH: usize = 32;
/// While no datagram is on its way, the clock is read once in this many polls.
const POLLS_PER_TICK: u32 = 64;

/// How a link's next frame travels.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Connection,
    Datagrams,
    /// The link has ended, and takes anything.
    Nowhere,
}

/// What keeps a frame's payload.
#[derive(Default)]
enum Keeper {
    #[default]
    None,
    Slot(Slot),
    Heap(#[expect(dead_code, reason = "the frame points into it")] Vec<u8>),
}

struct State {
    stage: Stage,
    /// The frames that it has sent as datagrams.
    frames: u64,
    /// Where our offer ends in the flow.
    offer_end: u64,
    /// The frames that have come on the connection, until the peer's last datagram has.
    parked: Option<Vec<(Frame, Slot)>>,
}

/// What has been sent, for `FERRY_DEBUG`.
#[derive(Default)]
struct Tally {
    connected: u64,
    datagrams: u64,
    rdma: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { connected, datagrams, rdma } = self;
        write!(
            out,
            "sent {connected} frames on connections and {datagrams} as datagrams, and moved {rdma} bytes by RDMA"
        )
    }
}

pub(crate) struct Links {
    host: Host,
    pub(crate) completions: Arc<CompletionQueue>,
    pub(crate) connections: Connections,
    pub(crate) courier: Courier,
    /// There is one from `start` on.
    pub(crate) doorman: Option<Doorman>,
    states: Vec<State>,
    events: VecDeque<(Polled, Keeper)>,
    /// Of the frame that `poll` has returned.
    lent: Keeper,
    /// What `reserve` lends for datagrams.
    scratch: Box<[u8]>,
    vigil: Vigil,
    next_round: Instant,
    polls: u32,
    /// A link has been found full, and then something has happened that may have changed that.
    was_full: bool,
    gained_room: bool,
    /// Why the device is of no more use.
    breakdown: Option<String>,
    tally: Tally,
}

impl Links {
    pub(crate) fn new(
        host: Host,
        completions: Arc<CompletionQueue>,
        connections: Connections,
        courier: Courier,
    ) -> Self {
        Self {
            host,
            completions,
            connections,
            courier,
            doorman: None,
            states: Vec::new(),
            events: VecDeque::new(),
            lent: Keeper::None,
            scratch: vec![0; MAX_PAYLOAD].into(),
            vigil: Vigil::default(),
            next_round: Instant::now() + ROUND,
            polls: 0,
            was_full: false,
            gained_room: false,
            breakdown: None,
            tally: Tally::default(),
        }
    }

    pub(crate) fn connect(&mut self, peer: Name, address: &Address) -> Result<Link, Failure> {
        let link = match &self.breakdown {
            Some(cause) => Err(cause.clone()),
            None => self.courier.link_to(peer, address).map_err(|error| error.to_string()),
        };
        let link = link.map_err(|cause| Failure(format!("{}: {cause}", self.completions.device.port)))?;
        if self.adopt(link) {
            self.courier.tell(link, &Message::Hello(self.courier.address));
            self.offer(link, false);
            self.push_output();
        }
        Ok(link)
    }

    /// Takes up a link that the courier has given, and returns whether it is new.
    fn adopt(&mut self, link: Link) -> bool {
        let is_new = link as usize == self.states.len();
        if is_new {
            self.states.push(State {
                stage: Stage::Datagrams,
                frames: 0,
                offer_end: 0,
                parked: Some(Vec::new()),
            });
            self.vigil.add();
        }
        is_new
    }

    /// The same for a link that the peer has made.
    fn welcome(&mut self, link: Link) {
        if self.adopt(link) {
            self.announce(Polled::Connected(link, self.courier.peer(link).name));
        }
    }

    fn announce(&mut self, event: Polled) {
        self.events.push_back((event, Keeper::None));
    }

    /// The longest payload that fills whole datagrams and is no longer than on a connection.
    fn datagram_payload(&self, link: Link) -> usize {
        let piece = self.courier.piece_len(link);
        MAX_PAYLOAD / piece * piece - FRAME_HEAD
    }

    /// # Safety
    /// `len` bytes at `payload` are readable.
    #[inline]
    pub(crate) unsafe fn send(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        // SAFETY: as the caller promises.
        let taken = self.way_of(link).and_then(|way| unsafe {
            match way {
                Way::Connection => self.send_connected(link, header, payload, len.min(MAX_PAYLOAD)),
                Way::Datagrams => {
                    Some(self.send_datagrams(link, header, payload, len.min(self.datagram_payload(link))))
                }
                Way::Nowhere => Some(len),
            }
        });
        self.was_full |= taken.is_none();
        taken
    }

    /// # Safety
    /// As for `send`.
    #[inline]
    unsafe fn send_connected(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        let (connection, outbox) = self.connections.of(link).expect("the link is connected");
        // SAFETY: as the caller promises.
        let posted = unsafe { connection.send(outbox, header, payload, len) }?;
        self.tally.connected += 1;
        self.check(link, posted);
        Some(len)
    }

    /// # Safety
    /// As for `send`.
    #[inline(never)]
    unsafe fn send_datagrams(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> usize {
        let mut frame = encode(&Message::Frame(header.words));
        frame.reserve_exact(len);
        // SAFETY: there is room for the payload, which the caller lends.
        unsafe {
            ptr::copy_nonoverlapping(payload, frame.as_mut_ptr().add(frame.len()), len);
            frame.set_len(frame.len() + len);
        }
        self.courier.deliver(link, frame);
        self.tally.datagrams += 1;
        self.count_frame(link);
        self.push_output();
        len
    }

    pub(crate) fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        let place = self.way_of(link).and_then(|way| match way {
            Way::Connection => {
                let (connection, outbox) = self.connections.of(link)?;
                let start = outbox.start(connection.next_slot(outbox)?);
                Some((NonNull::new(start.wrapping_add(HEADER))?, len.min(MAX_PAYLOAD)))
            }
            Way::Datagrams | Way::Nowhere => {
                Some((NonNull::from(&mut *self.scratch).cast(), len.min(self.datagram_payload(link))))
            }
        });
        self.was_full |= place.is_none();
        place
    }

    /// Starts a get or a put on a link that [has RDMA](Self::has_rdma).
    ///
    /// # Safety
    /// The span is not empty, and stays valid until the transfer is over.
    pub(crate) unsafe fn transfer(&mut self, link: Link, transfer: Transfer) {
        self.tally.rdma += transfer.span.len;
        // SAFETY: as the caller promises.
        unsafe { self.connections.enqueue(link, transfer) };
        self.push_output();
    }

    #[inline]
    pub(crate) fn poll(&mut self) -> Polled {
        if self.events.is_empty() {
            self.polls = self.polls.wrapping_add(1);
            self.progress(self.courier.due().is_some() || self.polls.is_multiple_of(POLLS_PER_TICK));
        }
        let Some((event, keeper)) = self.events.pop_front() else { return Polled::Idle };
        self.lent = keeper;
        event
    }

    #[inline]
    pub(crate) fn release(&mut self) {
        if let Keeper::Slot(slot) = mem::take(&mut self.lent) {
            self.check_device(self.connections.release(slot));
        }
    }

    /// A connection's adapter delivers by itself, but a datagram may have to be sent again.
    pub(crate) fn is_flushed(&self) -> bool {
        self.breakdown.is_some() || self.courier.is_flushed() && !self.connections.is_congested()
    }

    /// Asks for a wake-up at the next completion, and gives the time by which to poll in any case. `None` if
    /// there is work already.
    pub(crate) fn prepare_to_sleep(&mut self) -> Option<Instant> {
        if mem::take(&mut self.gained_room) || !self.events.is_empty() {
            return None;
        }
        self.check_device(self.completions.arm());
        let is_quiet = !self.progress(true) && !self.gained_room && self.events.is_empty();
        is_quiet.then(|| self.courier.due().map_or(self.next_round, |due| due.min(self.next_round)))
    }

    /// Returns whether there was any completion. What has arrived is acknowledged before anyone sees it,
    /// since that may be the last call for hours.
    #[inline]
    fn progress(&mut self, minds_time: bool) -> bool {
        let mut room = [MaybeUninit::uninit(); BATCH];
        let completions = self.completions.poll(&mut room).unwrap_or_else(|error| {
            self.break_down(&error);
            &[]
        });
        for completion in completions {
            self.gained_room |= mem::take(&mut self.was_full);
            if completion.is_success() { self.on_success(completion) } else { self.on_failure(completion) }
        }
        if minds_time {
            self.mind_time(completions.len() < BATCH);
        }
        self.push_output();
        !completions.is_empty()
    }

    #[inline]
    fn push_output(&mut self) {
        if self.connections.is_congested() {
            self.connections.advance().into_iter().for_each(|(link, error)| self.lose(link, &error));
        }
        if self.courier.has_output() && self.breakdown.is_none() {
            let transmitted = self.courier.transmit();
            self.check_device(transmitted);
        }
    }

    #[inline]
    fn on_success(&mut self, completion: &Completion) {
        match Work::of(completion.id()) {
            Work::FrameIn(slot) => match self.connections.link_of(completion) {
                Some(link) => {
                    self.on_connected_frame(self.connections.frame(link, slot, completion.len()), slot)
                }
                None => self.check_device(self.connections.release(slot)),
            },
            Work::Request(link) => {
                if let Some(token) = self.connections.of(link).and_then(|(it, outbox)| it.complete(outbox)) {
                    self.announce(Polled::Completed(token));
                }
            }
            Work::DatagramIn(slot) => match self.courier.receive(slot, completion) {
                Ok(news) => news.into_iter().for_each(|(link, news)| self.on_news(link, news)),
                Err(error) => self.break_down(&error),
            },
            Work::DatagramOut(slot) => self.courier.on_sent(slot),
        }
    }

    #[inline(never)]
    fn on_news(&mut self, link: Link, news: News) {
        self.welcome(link);
        self.vigil.heard(link);
        match news {
            News::Disowned => self.lose(link, &"it has given up on this process"),
            _ if self.stage(link) == Stage::Lost => {
                // Were it only acknowledged, it would wait for an answer for ever.
                self.courier.disown(link);
            }
            News::Farewell => self.end(link, Stage::Left),
            News::Life => {}
            News::Message(bytes) => match decode(&bytes) {
                Some((Message::Frame(words), payload)) => {
                    let frame = Frame {
                        link,
                        header: Header { words },
                        payload: payload.as_ptr(),
                        len: payload.len(),
                    };
                    self.events.push_back((Polled::Frame(frame), Keeper::Heap(bytes)));
                }
                Some((Message::Offer { pair, is_busy }, _)) => self.on_offer(link, pair, is_busy),
                Some((Message::Decline, _)) => self.on_decline(link),
                Some((Message::Moved, _)) => self.unpark(link),
                Some((Message::Hello(_), _)) => {}
                None => self.lose(link, &"it has sent a message that makes no sense"),
            },
        }
    }

    fn debug(&self, text: &str) {
        self.host.report(Level::Debug, text);
    }

    #[inline]
    fn check(&mut self, link: Link, result: io::Result<()>) {
        result.unwrap_or_else(|error| self.lose(link, &error));
    }

    #[inline]
    fn check_device(&mut self, result: io::Result<()>) {
        result.unwrap_or_else(|error| self.break_down(&error));
    }
}
