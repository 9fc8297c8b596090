//! Reliable messages to any number of peers through one queue pair, with no pinned memory for any of them.
//!
//! It gives out the numbers of links. Nothing leaves until `transmit`.

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::sync::Arc;
use std::time::Instant;

use ferry_netmod::{Link, Name};
use foldhash::HashMap;

use crate::datagrams::Datagrams;
use crate::flow::{Flow, Label, Stamp};
use crate::ibv::{Completion, Destination, Device, Slot};
use crate::wire::{Address, Body, Message, PACKET_HEAD, Packet, decode, encode};

/// Once all flows together hold this many pieces, each may hold only one message.
const MOST_PIECES: usize = 4096;

pub(crate) struct Peer {
    pub(crate) name: Name,
    pub(crate) address: Address,
    port: Arc<Destination>,
    pub(crate) flow: Flow,
}

/// What a datagram has brought from a link.
pub(crate) enum News {
    /// Only that the peer is alive.
    Life,
    Message(Vec<u8>),
    /// Its doorman knows that we are closing.
    Farewell,
    Disowned,
}

/// The peers, and what their flows need next.
struct Peers {
    device: Arc<Device>,
    by_link: Vec<Peer>,
    by_name: HashMap<Name, Link>,
    /// Those with output, in turn.
    ready: VecDeque<Link>,
    timers: BTreeSet<(Instant, Link)>,
    pieces: usize,
    unflushed: usize,
}

impl Peers {
    fn link_to(&mut self, name: Name, address: &Address) -> io::Result<Link> {
        if let Some(&link) = self.by_name.get(&name) {
            return Ok(link);
        }
        let (link, port) = (self.by_link.len() as Link, Destination::new(&self.device, &address.port)?);
        self.by_link.push(Peer { name, address: *address, port, flow: Flow::default() });
        self.by_name.insert(name, link);
        Ok(link)
    }

    /// Every change to a flow goes through here, which keeps the lists and the sums true.
    fn change<R>(&mut self, link: Link, change: impl FnOnce(&mut Flow) -> R) -> R {
        let flow = &mut self.by_link[link as usize].flow;
        let (had_output, was_due) = (flow.has_output(), flow.due());
        self.pieces -= flow.backlog();
        self.unflushed -= usize::from(!flow.is_flushed());
        let result = change(flow);
        self.pieces += flow.backlog();
        self.unflushed += usize::from(!flow.is_flushed());
        if flow.has_output() && !had_output {
            self.ready.push_back(link);
        }
        if flow.due() != was_due {
            was_due.inspect(|&due| _ = self.timers.remove(&(due, link)));
            self.timers.extend(flow.due().map(|due| (due, link)));
        }
        result
    }

    /// The link of a datagram. A stranger's counts only if it is the hello that begins its flow.
    fn sender_of(&mut self, head: &Packet, rest: &[u8]) -> Option<Link> {
        if let Some(&link) = self.by_name.get(&head.from) {
            return Some(link);
        }
        let Body::Flow(Stamp { piece: Some(Label { number: 0, .. }), .. }) = head.body else { return None };
        let (Message::Hello(address), _) = decode(rest)? else { return None };
        self.link_to(head.from, &address).ok()
    }

    fn receive(&mut self, head: Packet, rest: &[u8]) -> Option<(Link, News)> {
        let link = self.sender_of(&head, rest)?;
        let news = match head.body {
            Body::Flow(stamp) => self
                .change(link, |flow| flow.receive(stamp, rest, Instant::now()))
                .map_or(News::Life, News::Message),
            Body::Here { leaving: true } => News::Farewell,
            Body::Here { leaving: false } | Body::Knock { .. } => News::Life,
            Body::Disowned => News::Disowned,
        };
        Some((link, news))
    }
}

pub(crate) struct Courier {
    pub(crate) me: Name,
    pub(crate) address: Address,
    datagrams: Datagrams,
    peers: Peers,
    /// Datagrams outside any flow that wait for a buffer.
    notes: VecDeque<(Link, Body)>,
}

impl Courier {
    pub(crate) fn new(device: &Arc<Device>, datagrams: Datagrams, address: Address) -> Self {
        let (by_link, by_name, ready, timers) = Default::default();
        let peers =
            Peers { device: Arc::clone(device), by_link, by_name, ready, timers, pieces: 0, unflushed: 0 };
        Self { me: Name::default(), address, datagrams, peers, notes: VecDeque::new() }
    }

    /// A peer's link. A new one has the next number.
    pub(crate) fn link_to(&mut self, name: Name, address: &Address) -> io::Result<Link> {
        self.peers.link_to(name, address)
    }

    pub(crate) fn peer(&self, link: Link) -> &Peer {
        &self.peers.by_link[link as usize]
    }

    /// The most of a message that one datagram carries to a peer.
    pub(crate) fn piece_len(&self, link: Link) -> usize {
        usize::from(self.address.port.mtu.min(self.peer(link).address.port.mtu)) - PACKET_HEAD
    }

    pub(crate) fn has_room(&self, link: Link) -> bool {
        let flow = &self.peer(link).flow;
        if self.peers.pieces < MOST_PIECES { flow.has_room() } else { flow.backlog() == 0 }
    }

    /// Takes an encoded message that a flush waits for, whether or not there is room.
    pub(crate) fn deliver(&mut self, link: Link, message: Vec<u8>) {
        let piece = self.piece_len(link);
        self.peers.change(link, |flow| flow.push(message, piece, true));
    }

    /// Takes a message that no flush waits for.
    pub(crate) fn tell(&mut self, link: Link, message: &Message) {
        let piece = self.piece_len(link);
        self.peers.change(link, |flow| flow.push(encode(message), piece, false));
    }

    pub(crate) fn knock(&mut self, link: Link, leaving: bool) {
        self.notes.push_back((link, Body::Knock { caller: self.address, leaving }));
    }

    pub(crate) fn disown(&mut self, link: Link) {
        self.notes.push_back((link, Body::Disowned));
    }

    /// Drops what there was to send to a peer.
    pub(crate) fn abandon(&mut self, link: Link) {
        self.peers.change(link, Flow::abandon);
    }

    /// Whether every frame has arrived, and all that has come is acknowledged.
    pub(crate) fn is_flushed(&self) -> bool {
        self.peers.unflushed == 0 && self.peers.ready.is_empty()
    }

    /// Whether every datagram so far has left the adapter.
    pub(crate) fn is_idle(&self) -> bool {
        !self.has_output() && self.datagrams.is_idle()
    }

    #[inline]
    pub(crate) fn has_output(&self) -> bool {
        !(self.notes.is_empty() && self.peers.ready.is_empty())
    }

    /// When to call `expire`.
    #[inline]
    pub(crate) fn due(&self) -> Option<Instant> {
        self.peers.timers.first().map(|&(due, _)| due)
    }

    /// The links that owe an acknowledgement.
    pub(crate) fn debtors(&self) -> impl Iterator<Item = Link> {
        self.peers.timers.iter().map(|&(_, link)| link)
    }

    pub(crate) fn expire(&mut self, now: Instant) {
        while let Some(&(_, link)) = self.peers.timers.first().filter(|(due, _)| *due <= now) {
            self.peers.change(link, Flow::expire);
        }
    }

    pub(crate) fn receive(
        &mut self,
        slot: Slot,
        completion: &Completion,
    ) -> io::Result<Option<(Link, News)>> {
        self.datagrams.receive(slot, completion, |head, rest| self.peers.receive(head, rest))
    }

    pub(crate) fn on_sent(&mut self, slot: Slot) {
        self.datagrams.on_sent(slot);
    }

    /// Sends for as long as there are buffers, one datagram for each link in turn.
    pub(crate) fn transmit(&mut self) -> io::Result<()> {
        let now = Instant::now();
        while self.datagrams.has_room() {
            if let Some((link, note)) = self.notes.pop_front() {
                self.post(link, note, &[])?;
                continue;
            }
            let Some(link) = self.peers.ready.pop_front() else { break };
            let Some((stamp, piece)) = self.peers.change(link, |flow| flow.transmit(now)) else { continue };
            if self.peer(link).flow.has_output() {
                self.peers.ready.push_back(link);
            }
            self.post(link, Body::Flow(stamp), piece.as_ref().map_or(&[], |piece| piece.bytes()))?;
        }
        Ok(())
    }

    fn post(&mut self, link: Link, body: Body, rest: &[u8]) -> io::Result<()> {
        let Peer { address, port, .. } = &self.peers.by_link[link as usize];
        let pair = if matches!(body, Body::Knock { .. }) { address.door } else { address.mailbox };
        self.datagrams.send(port, pair, &Packet { secret: address.secret, from: self.me, body }, rest)
    }
}
