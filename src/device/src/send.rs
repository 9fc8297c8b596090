//! Starting a send, and choosing its protocol.

use ferry_datatype::Buffer;
use ferry_netmod::Properties;

use crate::backlog::Outgoing;
use crate::route::Route;
use crate::transfer::{State, Ticket, Transfer};
use crate::wire::{Delivery, MAX_EAGER, Packet, Source, Terms};
use crate::{Device, Envelope, PeerId, TransferId};

/// About what can be copied in the time of a round trip on a node.
const LEAD: usize = 32 << 10;

/// What the caller of a send wants and promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// The send completes only once it is matched.
    pub synchronous: bool,
    /// The caller polls until the send completes, so the receiver need never fetch the data itself.
    pub attended: bool,
}

impl Mode {
    /// An ordinary send whose caller waits for it.
    pub const BLOCKING: Self = Self { synchronous: false, attended: true };
    /// An ordinary send whose caller may go on to compute.
    pub const NONBLOCKING: Self = Self { synchronous: false, attended: false };
}

/// Names a message that has left, so that it can still be cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub(crate) to: PeerId,
    pub(crate) ordinal: u64,
}

/// A send that has been started.
#[derive(Clone, Copy, Debug)]
pub enum Sent {
    /// It is complete already.
    Done(Receipt),
    /// It is under way.
    Pending(TransferId),
}

impl Device {
    /// Starts a send.
    ///
    /// The buffer must stay valid and unchanged until the send is complete.
    #[inline(always)]
    pub fn send(&mut self, to: PeerId, envelope: Envelope, buffer: Buffer, mode: Mode) -> Sent {
        let (peer, len) = (&mut self.peers[to], buffer.len());
        if let Some(route) = peer.route
            && len <= route.eager_limit
            && peer.backlog.is_empty()
            && !(mode.synchronous | peer.pausing_us)
            && let packet = (Packet::Eager { envelope, len, delivery: Delivery::Match })
            && let Some(taken) = self.rails[route.rail()].send(route.link, packet, &buffer, 0..len)
        {
            peer.envelopes_sent += 1;
            peer.bytes_sent += len as u64;
            self.sizes_sent.count(len);
            let receipt = Receipt { to, ordinal: peer.envelopes_sent };
            let sent = if taken == len {
                Sent::Done(receipt)
            } else {
                self.send_rest(receipt, route, &buffer, taken)
            };
            self.count_sent(len);
            return sent;
        }
        // A call that took the envelope would have the short way read it back from memory, behind its stores.
        let id = self.transfers.insert(Transfer::new(buffer, envelope, to, State::UNMATCHED));
        self.send_in_turn(to, id, mode);
        Sent::Pending(id)
    }

    #[inline(never)]
    fn send_rest(&mut self, receipt: Receipt, route: Route, buffer: &Buffer, sent: usize) -> Sent {
        let moved =
            self.rails[route.rail()].send_frames(route.link, |_| Packet::More, buffer, sent..buffer.len());
        if moved == buffer.len() {
            return Sent::Done(receipt);
        }
        let transfer = Transfer::new(buffer.clone(), Envelope::default(), receipt.to, State::FRAMES);
        let id = self.transfers.insert(Transfer { moved, ordinal: receipt.ordinal, ..transfer });
        self.enqueue(receipt.to, Outgoing::Rest(id));
        Sent::Pending(id)
    }

    #[inline(never)]
    fn send_in_turn(&mut self, to: PeerId, id: TransferId, mode: Mode) {
        if self.route_to(to).is_none() {
            self.abandon(id, State::LOST);
        } else if self.peers[to].withheld.is_some() {
            self.withhold(id, mode);
        } else {
            self.enqueue(to, Outgoing::Message(id, mode));
        }
        self.count_sent(0);
    }

    /// Starts a send of a copy of the buffer, so that the caller's memory is free at once. The
    /// transfer completes as one from the buffer itself would.
    pub fn send_copy(&mut self, to: PeerId, envelope: Envelope, buffer: &Buffer, mode: Mode) -> Sent {
        let mut copy = buffer.to_vec();
        // SAFETY: the copy does not move, and is kept until the transfer is over.
        let sent = self.send(to, envelope, unsafe { Buffer::bytes(copy.as_mut_ptr(), copy.len()) }, mode);
        if let Sent::Pending(id) = sent {
            self.transfers[id].extras.get_or_insert_default().copy = copy;
        }
        sent
    }

    /// Sends a message that needs no receive: the peer's upper layer gets it from `next_active`, in
    /// the order of sending. The buffer is free on return, and holds less than 16 MiB.
    pub fn send_active(&mut self, to: PeerId, envelope: Envelope, buffer: Buffer) {
        assert!(buffer.len() <= MAX_EAGER, "an active message of {} bytes is too long", buffer.len());
        if self.route_to(to).is_none() {
            return;
        }
        let id = self.transfers.insert(Transfer::new(buffer, envelope, to, State::UNMATCHED));
        self.enqueue(to, Outgoing::Active(id));
        if !self.is_complete(id) {
            self.transfers[id].keep_copy();
        }
        self.finish(id);
    }

    /// Says that nobody waits yet for the next message to a peer, so that it may leave with a later one.
    pub fn expect_more(&mut self, to: PeerId) {
        if let Some(route) = self.route_to(to) {
            self.rails[route.rail()].endpoint.expect_more(route.link);
        }
    }

    /// Sends the first frame of a message whose turn has come. `None` means that the link is full.
    ///
    /// The protocol is chosen only now, so that a pause also holds for sends that were waiting.
    pub(crate) fn open_message(&mut self, id: TransferId, mode: Mode) -> Option<Option<Outgoing>> {
        let transfer = &self.transfers[id];
        let peer = &self.peers[transfer.peer];
        let small = transfer.len <= peer.route?.eager_limit;
        if small && !peer.pausing_us {
            let delivery = if mode.synchronous { Delivery::MatchAndTell(id) } else { Delivery::Match };
            return self.open_eager(id, delivery);
        }
        // See `detach` for why a detached send is not opened to its receiver.
        self.open_offer(id, !mode.attended && !transfer.state.contains(State::DETACHED))?;
        if small && !mode.synchronous {
            let Transfer { peer, ordinal, .. } = self.transfers[id];
            self.defer(Ticket { id, peer, ordinal });
        }
        Some(None)
    }

    /// Sends an envelope with the start of its payload, and returns what remains to be sent.
    pub(crate) fn open_eager(&mut self, id: TransferId, delivery: Delivery) -> Option<Option<Outgoing>> {
        let it = &mut self.transfers[id];
        let peer = &mut self.peers[it.peer];
        let (route, packet) = (peer.route?, Packet::Eager { envelope: it.envelope, len: it.len, delivery });
        it.moved = self.rails[route.rail()].send(route.link, packet, &it.buffer, 0..it.len)?;
        peer.envelopes_sent += 1;
        peer.bytes_sent += it.len as u64;
        self.sizes_sent.count(it.len);
        it.ordinal = peer.envelopes_sent;
        let rest = it.moved < it.len;
        it.state.set(State::FRAMES, rest);
        it.state.set(State::ANSWER, matches!(delivery, Delivery::MatchAndTell(_)));
        self.settle(id, State::UNMATCHED);
        Some(rest.then_some(Outgoing::Rest(id)))
    }

    /// Opens a long payload to its receiver, where that may be of use.
    fn source_of(&mut self, id: TransferId, route: Route, may_be_absent: bool) -> Source {
        let it = &self.transfers[id];
        let Some(data) = it.buffer.contiguous() else { return Source::Scattered };
        if it.len <= route.eager_limit {
            return Source::Contiguous;
        }
        if self.rails[route.rail()].endpoint.has_regions()
            && let Some(address) = self.address_of(data, it.len)
        {
            return Source::Heap(address);
        }
        let (it, endpoint) = (&mut self.transfers[id], &mut self.rails[route.rail()].endpoint);
        if (may_be_absent || it.len >= endpoint.properties().get_threshold)
            && it.exposed().is_none()
            // SAFETY: the buffer is valid until the send is complete, and is concealed before that.
            && let Some(key) = unsafe { endpoint.expose(data, it.len) }
        {
            it.extras.get_or_insert_default().exposed = Some((key, id));
        }
        it.exposed().map_or(Source::Contiguous, |(key, _)| Source::Exposed(key))
    }

    fn open_offer(&mut self, id: TransferId, may_be_absent: bool) -> Option<()> {
        let route = self.peers[self.transfers[id].peer].route?;
        let source = self.source_of(id, route, may_be_absent);
        let it = &mut self.transfers[id];
        let (peer, rail) = (&mut self.peers[it.peer], &mut self.rails[route.rail()]);
        let mut terms = Terms { len: it.len, source }.encode();
        // SAFETY: the terms outlive the buffer.
        let payload = unsafe { Buffer::bytes(terms.as_mut_ptr().cast(), size_of_val(&terms)) };
        rail.send(route.link, Packet::Offer { envelope: it.envelope, send: id }, &payload, 0..payload.len())?;
        peer.envelopes_sent += 1;
        peer.bytes_sent += it.len as u64;
        self.sizes_sent.count(it.len);
        it.ordinal = peer.envelopes_sent;
        it.state = it.state.difference(State::UNMATCHED) | State::ANSWER;
        // Where frames will follow, the first of them can travel while the answer is on its way.
        let Properties { bulk_threshold, get_threshold, .. } = *rail.endpoint.properties();
        if (2 * LEAD..bulk_threshold.min(get_threshold)).contains(&it.len)
            && !matches!(source, Source::Heap(_))
            && !peer.pausing_us
            && !self.crowding.is_crowded()
        {
            it.moved = rail.send(route.link, Packet::Lead, &it.buffer, 0..LEAD).unwrap_or(0);
        }
        Some(())
    }

    /// Closes a send's buffer to its receiver.
    pub(crate) fn conceal_send(&mut self, id: TransferId) {
        let transfer = &mut self.transfers[id];
        if let Some((key, _)) = transfer.extras.as_mut().and_then(|extras| extras.exposed.take()) {
            let to = transfer.peer;
            self.conceal(to, key);
        }
    }
}
