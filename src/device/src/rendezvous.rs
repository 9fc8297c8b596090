//! Payloads that move only after their receive has matched.
//!
//! The receiver picks the means: it maps or fetches the payload itself, or clears the sender to send it, in
//! bulk or in frames. Frames are often the faster, but need the sender's attention; when they fail
//! to come, the receiver fetches the rest.

use std::time::Duration;

use ferry_netmod::contract::Span;
use ferry_netmod::{Access, Failure, Frame};

use crate::landing::land;
use crate::receive::Body;
use crate::transfer::{State, Ticket};
use crate::wire::{Means, Packet, Source, Terms};
use crate::{Device, Envelope, PeerId, TransferId};

impl Device {
    /// A sender that is polling answers well within this time.
    pub(crate) fn patience_with_senders(&self) -> Duration {
        Duration::from_micros(if self.crowding.is_crowded() { 1000 } else { 30 })
    }

    pub(crate) fn on_offer(&mut self, from: PeerId, envelope: Envelope, send: TransferId, frame: &Frame) {
        // SAFETY: `expects` has seen that the frame holds that many bytes.
        let terms = Terms::decode(unsafe { frame.payload.cast::<[u64; 4]>().read_unaligned() });
        self.peers[from].bytes_received += terms.len as u64;
        self.peers[from].lead_for = None;
        match self.match_arrival(from, envelope) {
            Some(id) => self.accept_offer(id, send, terms, true),
            None => {
                let message = self.keep_message(from, envelope, Body::Offer { send, terms });
                self.queue_unexpected(from, &envelope, message);
                self.charge(from, 0);
            }
        }
    }

    pub(crate) fn accept_offer(
        &mut self,
        id: TransferId,
        send: TransferId,
        terms: Terms,
        just_arrived: bool,
    ) {
        let it = &mut self.transfers[id];
        it.len = terms.len;
        it.state = it.state.difference(State::UNMATCHED) | State::FRAMES;
        let (ticket, len, data) =
            (Ticket { id, peer: it.peer, ordinal: it.ordinal }, it.wanted(), it.buffer.contiguous());
        let Some(route) = self.peers[it.peer].route else { return };
        if len == 0 || self.copy_from_heap(id, terms.source) {
            self.tell(ticket.peer, Packet::Finished { send });
            return self.settle(id, State::FRAMES);
        }
        if let Source::Exposed(key) = terms.source {
            self.transfers[id].extras.get_or_insert_default().exposed = Some((key, send));
        }
        let properties = *self.rails[route.rail()].endpoint.properties();
        if len >= properties.get_threshold && self.fetch(id) {
            return;
        }
        let mut bulk = false;
        if let Some(data) =
            data.filter(|_| terms.source != Source::Scattered && len >= properties.bulk_threshold)
        {
            let (endpoint, token) = (&mut self.rails[route.rail()].endpoint, id.0.into());
            // SAFETY: the buffer is ours until the receive is complete.
            let access = unsafe { endpoint.bulk_receive(route.link, token, Span { data, len, token }) };
            bulk = self.hand_over(id, access);
        }
        if !bulk && matches!(terms.source, Source::Exposed(_)) && data.is_some() {
            self.fetchable.push_back(ticket);
        }
        let takes_lead = !bulk && just_arrived && len == terms.len;
        if takes_lead {
            self.peers[ticket.peer].lead_for = Some(ticket);
        }
        let means = if bulk {
            Means::Bulk
        } else if takes_lead {
            Means::FramesAfterLead
        } else {
            Means::Frames
        };
        self.tell(ticket.peer, Packet::Clear { send, receive: id, len, means });
    }

    /// Copies a payload straight out of its sender's heap, and returns whether that was possible.
    fn copy_from_heap(&mut self, id: TransferId, source: Source) -> bool {
        let (Source::Heap(address), len) = (source, self.transfers[id].wanted()) else { return false };
        // SAFETY: the view holds `len` bytes, and the buffer is ours until the receive is complete.
        let copy = self
            .view(address, len)
            .map(|view| unsafe { land(&self.transfers[id].buffer, 0, view.start(), len) });
        copy.is_ok()
    }

    /// Fetches what a receive still lacks, and returns whether that was possible.
    fn fetch(&mut self, id: TransferId) -> bool {
        let it = &self.transfers[id];
        let (Some((key, _)), Some(data), Some(route)) =
            (it.exposed(), it.buffer.contiguous(), self.peers[it.peer].route)
        else {
            return false;
        };
        let span =
            Span { data: data.wrapping_add(it.moved), len: it.wanted() - it.moved, token: id.0.into() };
        // SAFETY: the span is within the buffer, which is ours until the receive is complete.
        let access = unsafe { self.rails[route.rail()].endpoint.get(route.link, key, it.moved as u64, span) };
        self.hand_over(id, access)
    }

    /// Fetches the payload of the oldest receive whose sender is not sending it.
    pub(crate) fn fetch_from_absent_sender(&mut self) -> bool {
        self.drop_fetched();
        self.fetchable.pop_front().is_some_and(|ticket| self.fetch(ticket.id))
    }

    fn drop_fetched(&mut self) {
        let waiting = State::RECEIVE | State::FRAMES;
        while self.fetchable.pop_front_if(|ticket| !self.transfers.holds(*ticket, waiting)).is_some() {}
    }

    /// Notes the transport's answer to a request to move a payload, and returns whether it took it.
    pub(crate) fn hand_over(&mut self, id: TransferId, access: Result<Access, Failure>) -> bool {
        if access == Ok(Access::Refused) {
            return false;
        }
        let transfer = &mut self.transfers[id];
        transfer.state = transfer.state.difference(State::FRAMES) | State::IN_TRANSPORT;
        let peer = transfer.peer;
        match access {
            Ok(Access::Done) => self.payload_moved(id, State::IN_TRANSPORT),
            Err(failure) => self.lose(peer, &failure),
            Ok(_) => {}
        }
        true
    }

    /// Ends the moving of a payload, by whichever means `how` names.
    pub(crate) fn payload_moved(&mut self, id: TransferId, how: State) {
        let transfer = &self.transfers[id];
        if let Some((_, send)) = transfer.exposed().filter(|_| transfer.state.contains(State::RECEIVE)) {
            self.tell(transfer.peer, Packet::Finished { send });
        }
        self.settle(id, how);
    }

    pub(crate) fn on_clear(&mut self, send: TransferId, receive: TransferId, len: usize, means: Means) {
        let it = &mut self.transfers[send];
        let to = it.peer;
        it.len = len.min(it.len);
        if means != Means::FramesAfterLead {
            it.moved = 0;
        }
        it.state = it.state.difference(State::DEFERRED) | State::FRAMES;
        // A receiver with a key may yet use it, so the buffer is in use until it says otherwise.
        it.state.set(State::ANSWER, it.exposed().is_some());
        match (it.buffer.contiguous(), self.peers[to].route) {
            (Some(data), Some(route)) if means == Means::Bulk => {
                let span = Span { data, len: it.len, token: send.0.into() };
                // SAFETY: the buffer is valid until the send is complete.
                let access = unsafe {
                    self.rails[route.rail()].endpoint.bulk_send(route.link, receive.0.into(), span)
                };
                assert!(self.hand_over(send, access), "a transport that receives in bulk also sends in bulk");
            }
            _ => self.enqueue_stream(to, send, receive),
        }
    }

    /// A lead that comes before its receive is dropped, and sent again with the rest.
    pub(crate) fn on_lead(&mut self, from: PeerId, frame: &Frame) {
        if let Some(ticket) = self.peers[from].lead_for.take() {
            self.on_data(ticket, 0, frame);
        }
    }

    pub(crate) fn on_data(&mut self, ticket: Ticket, offset: usize, frame: &Frame) {
        // Frames that were on their way when the receiver began to fetch have no taker.
        if !self.transfers.holds(ticket, State::RECEIVE | State::FRAMES) {
            return;
        }
        let it = &mut self.transfers[ticket.id];
        // SAFETY: `expects` has seen that the range is within the buffer, and the bytes are the frame's.
        unsafe { land(&it.buffer, offset, frame.payload, frame.len) };
        it.moved += frame.len;
        if it.moved == it.wanted() {
            self.payload_moved(ticket.id, State::FRAMES);
            self.drop_fetched();
        }
    }

    pub(crate) fn on_finished(&mut self, send: TransferId) {
        let transfer = &self.transfers[send];
        let mut over = State::ANSWER | State::DEFERRED;
        if transfer.exposed().is_some() {
            self.peers[transfer.peer].streams.retain(|&(streaming, _)| streaming != send);
            self.conceal_send(send);
            over |= State::FRAMES;
        }
        self.settle(send, over);
    }
}
