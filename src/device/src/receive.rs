//! Receives and probes, and the arrival of eager messages.

use ferry_datatype::Buffer;
use ferry_netmod::Frame;
use smallvec::SmallVec;

use crate::landing::land;
use crate::transfer::{State, Transfer};
use crate::wire::{Delivery, Packet, Terms};
use crate::{Device, Envelope, Intercepted, Pattern, PeerId, TransferId};

type Payload = SmallVec<[u8; 32]>;

/// A message that no receive has taken yet.
pub(crate) struct Message {
    pub(crate) from: PeerId,
    pub(crate) envelope: Envelope,
    pub(crate) ordinal: u64,
    /// Its place in the matcher.
    pub(crate) sequence: u64,
    pub(crate) body: Body,
}

pub(crate) enum Body {
    /// As much of `len` bytes as has arrived.
    Eager {
        len: usize,
        payload: Payload,
        delivery: Delivery,
    },
    Offer {
        send: TransferId,
        terms: Terms,
    },
}

/// Where the rest of a peer's current eager payload goes.
#[derive(Clone, Copy)]
pub(crate) enum Inflow {
    Receive(TransferId),
    Message(usize),
}

/// A message that a probe has found.
#[derive(Clone, Copy, Debug)]
pub struct Probed {
    /// Its envelope.
    pub envelope: Envelope,
    /// Its length.
    pub len: usize,
}

/// A message that is out of matching, and waits for [`Device::receive_claimed`].
#[derive(Debug)]
pub struct Claim(usize);

/// A message from [`Device::send_active`].
#[derive(Debug)]
pub struct ActiveMessage {
    /// Its sender.
    pub from: PeerId,
    /// Its envelope.
    pub envelope: Envelope,
    /// Its bytes.
    pub payload: Payload,
}

impl Message {
    pub(crate) fn probed(&self) -> Probed {
        let (Body::Eager { len, .. } | Body::Offer { terms: Terms { len, .. }, .. }) = self.body;
        Probed { envelope: self.envelope, len }
    }
}

impl Transfer {
    /// Stores the next `len` bytes of an eager payload, dropping what the buffer has no room for.
    ///
    /// # Safety
    /// They are readable.
    #[inline(always)]
    unsafe fn absorb(&mut self, bytes: *const u8, len: usize) {
        let room = self.buffer.len().saturating_sub(self.moved);
        if room > 0 {
            // SAFETY: the range is within the buffer, which is ours while the receive is under way.
            unsafe { land(&self.buffer, self.moved, bytes, len.min(room)) };
        }
        self.moved += len;
    }
}

fn bytes_of(frame: &Frame) -> &[u8] {
    if frame.len == 0 {
        return &[];
    }
    // SAFETY: the transport leaves a frame's payload alone until it is released.
    unsafe { std::slice::from_raw_parts(frame.payload, frame.len) }
}

impl Device {
    /// Starts a receive.
    ///
    /// The buffer must stay valid until the receive is complete.
    #[inline(always)]
    pub fn receive(&mut self, pattern: Pattern, buffer: Buffer) -> TransferId {
        let envelope = Envelope { context: pattern.context, tag: pattern.tag, source: 0 };
        let transfer = Transfer::new(buffer, envelope, pattern.from, State::RECEIVE | State::UNMATCHED);
        let sequence = self.next_sequence();
        let id = self.transfers.insert(Transfer { ordinal: sequence, ..transfer });
        if self.has_unexpected() && self.receive_unexpected(id) {
            return id;
        }
        match self.lost_source(pattern.from) {
            None => self.post(pattern, id, sequence),
            Some(lost) => self.fail(id, lost),
        }
        id
    }

    /// The message that a receive with this pattern would take now.
    #[inline]
    pub fn probe(&mut self, pattern: Pattern) -> Option<Probed> {
        self.find_unexpected(pattern).map(|message| self.messages[message].probed())
    }

    /// As [`probe`](Self::probe), and no other receive can take the message.
    pub fn claim(&mut self, pattern: Pattern) -> Option<(Probed, Claim)> {
        let message = self.take_unexpected(pattern)?;
        Some((self.messages[message].probed(), Claim(message)))
    }

    /// Gives a new receive the message that it accepts, if that has arrived.
    #[inline(never)]
    fn receive_unexpected(&mut self, id: TransferId) -> bool {
        let Transfer { envelope: Envelope { context, tag, .. }, peer: from, .. } = self.transfers[id];
        self.take_unexpected(Pattern { context, tag, from })
            .map(|message| self.deliver_kept(id, message))
            .is_some()
    }

    /// As [`receive`](Self::receive), but an ordinary message that has arrived whole needs no transfer.
    #[inline(never)]
    pub(crate) fn receive_kept(&mut self, pattern: Pattern, buffer: Buffer) -> Intercepted {
        let Some(index) = self.take_unexpected(pattern) else {
            return Intercepted::Posted(self.receive(pattern, buffer));
        };
        match self.messages[index] {
            Message {
                envelope, body: Body::Eager { len, ref payload, delivery: Delivery::Match }, ..
            } if len == payload.len() && len <= buffer.len() => {
                // SAFETY: the payload fits in the buffer, which the caller lends us.
                unsafe { land(&buffer, 0, payload.as_ptr(), len) };
                self.messages.remove(index);
                self.refund(len);
                Intercepted::Received(envelope, len)
            }
            _ => Intercepted::Posted(self.receive_claimed(Claim(index), buffer)),
        }
    }

    /// Starts the receive of a claimed message.
    #[inline(never)]
    pub fn receive_claimed(&mut self, claim: Claim, buffer: Buffer) -> TransferId {
        let transfer =
            Transfer::new(buffer, Envelope::default(), PeerId::ANY, State::RECEIVE | State::UNMATCHED);
        let id = self.transfers.insert(transfer);
        self.deliver_kept(id, claim.0);
        id
    }

    #[inline(always)]
    fn deliver_kept(&mut self, id: TransferId, message: usize) {
        let (Message { from, envelope, ordinal, body, .. }, it) =
            (self.messages.remove(message), &mut self.transfers[id]);
        (it.envelope, it.peer, it.ordinal) = (envelope, from, ordinal);
        match body {
            Body::Eager { len, payload, delivery } => {
                // SAFETY: these are the payload's own bytes.
                unsafe { self.begin_eager(id, len, delivery, payload.as_ptr(), payload.len()) };
                self.refund(len);
            }
            Body::Offer { send, terms } => {
                self.accept_offer(id, send, terms, false);
                self.refund(0);
            }
        }
        if !self.is_complete(id) && self.why_lost(from).is_some() {
            self.fail(id, from);
        }
    }

    /// The oldest active message that has arrived whole.
    #[inline(always)]
    pub fn next_active(&mut self) -> Option<ActiveMessage> {
        self.active.pop_front()
    }

    /// Whether [`next_active`](Self::next_active) has a message.
    #[inline(always)]
    pub fn has_active(&self) -> bool {
        !self.active.is_empty()
    }

    /// The usual case of [`on_eager`](Self::on_eager), in one step: a whole message for the sender's
    /// oldest receive. Returns whether it was that.
    #[inline(always)]
    pub(crate) fn deliver_whole(&mut self, from: PeerId, envelope: Envelope, frame: &Frame) -> bool {
        let peer = &mut self.peers[from];
        let Some(id) = self.matcher.take_obvious(&mut peer.queues, &envelope) else { return false };
        peer.envelopes_received += 1;
        peer.bytes_received += frame.len as u64;
        let transfer = &mut self.transfers[id];
        (transfer.envelope, transfer.len) = (envelope, frame.len);
        // SAFETY: these are the frame's own bytes.
        unsafe { transfer.absorb(frame.payload, frame.len) };
        if transfer.state == State::RECEIVE | State::UNMATCHED {
            (transfer.state, self.stirred) = (State::RECEIVE, true);
        } else {
            std::hint::cold_path();
            self.settle(id, State::UNMATCHED);
        }
        true
    }

    /// Counts an arriving envelope, and gives it to the receive that it matches.
    #[inline(always)]
    pub(crate) fn match_arrival(&mut self, from: PeerId, envelope: Envelope) -> Option<TransferId> {
        self.peers[from].envelopes_received += 1;
        if !self.has_posted(from) {
            return None;
        }
        let (id, ordinal) = (self.take_posted(from, &envelope)?, self.peers[from].envelopes_received);
        let transfer = &mut self.transfers[id];
        (transfer.peer, transfer.envelope, transfer.ordinal) = (from, envelope, ordinal);
        Some(id)
    }

    /// Keeps the message whose envelope has just been counted.
    #[inline(always)]
    pub(crate) fn keep_message(&mut self, from: PeerId, envelope: Envelope, body: Body) -> usize {
        let ordinal = self.peers[from].envelopes_received;
        self.messages.insert(Message { from, envelope, ordinal, sequence: 0, body })
    }

    pub(crate) fn on_eager(
        &mut self,
        from: PeerId,
        envelope: Envelope,
        len: usize,
        delivery: Delivery,
        frame: &Frame,
    ) {
        self.peers[from].bytes_received += len as u64;
        if delivery == Delivery::Active {
            self.peers[from].envelopes_received += 1;
        } else if let Some(id) = self.match_arrival(from, envelope) {
            // SAFETY: these are the frame's own bytes.
            return unsafe { self.begin_eager(id, len, delivery, frame.payload, frame.len) };
        }
        self.keep_eager(from, envelope, len, delivery, frame);
    }

    /// Gives a matched receive the part of its eager payload that has arrived.
    ///
    /// # Safety
    /// `arrived` bytes are readable.
    unsafe fn begin_eager(
        &mut self,
        id: TransferId,
        len: usize,
        delivery: Delivery,
        bytes: *const u8,
        arrived: usize,
    ) {
        let transfer = &mut self.transfers[id];
        let from = transfer.peer;
        transfer.len = len;
        // SAFETY: as the caller promises.
        unsafe { transfer.absorb(bytes, arrived) };
        if arrived < len {
            transfer.state |= State::FRAMES;
            self.peers[from].inflow = Some(Inflow::Receive(id));
        }
        self.settle(id, State::UNMATCHED);
        if let Delivery::MatchAndTell(send) = delivery {
            self.tell(from, Packet::Finished { send });
        }
    }

    fn keep_eager(
        &mut self,
        from: PeerId,
        envelope: Envelope,
        len: usize,
        delivery: Delivery,
        frame: &Frame,
    ) {
        let payload = Payload::with_capacity(len);
        let message = self.keep_message(from, envelope, Body::Eager { len, payload, delivery });
        if delivery != Delivery::Active {
            self.queue_unexpected(from, &envelope, message);
            self.charge(from, len);
        }
        self.extend_message(message, frame);
    }

    fn extend_message(&mut self, index: usize, frame: &Frame) {
        let Message { from, envelope, ref mut body, .. } = self.messages[index];
        let Body::Eager { len, payload, delivery } = body else {
            unreachable!("only eager payloads flow in")
        };
        payload.extend_from_slice(bytes_of(frame));
        let whole = payload.len() >= *len;
        self.peers[from].inflow = (!whole).then_some(Inflow::Message(index));
        if whole && *delivery == Delivery::Active {
            self.active.push_back(ActiveMessage { from, envelope, payload: std::mem::take(payload) });
            self.messages.remove(index);
        }
    }

    pub(crate) fn on_more(&mut self, from: PeerId, frame: &Frame) {
        match self.peers[from].inflow.expect("a payload follows its envelope") {
            Inflow::Message(message) => self.extend_message(message, frame),
            Inflow::Receive(id) => {
                let transfer = &mut self.transfers[id];
                // SAFETY: these are the frame's own bytes.
                unsafe { transfer.absorb(frame.payload, frame.len) };
                if transfer.moved >= transfer.len {
                    self.peers[from].inflow = None;
                    self.settle(id, State::FRAMES);
                }
            }
        }
    }
}
