//! Polling the transports, and dispatching what they report.

use std::os::fd::RawFd;
use std::time::Instant;

use ferry_netmod::{Frame, Polled};
use smallvec::SmallVec;

use crate::budget::POLLING_STALL;
use crate::transfer::{State, Ticket};
use crate::wire::Packet;
use crate::{Device, PeerId, TransferId};

impl Device {
    /// Does a little work, and returns whether there was any.
    ///
    /// It takes one event from each transport, so that a caller who has got what it waits for leaves
    /// later messages where they are, for receives that may be posted by then.
    #[inline(always)]
    pub fn poll(&mut self) -> bool {
        let mut worked = false;
        for rail in 0..self.rails.len() {
            worked |= self.poll_rail(rail);
        }
        if !self.backlogged.is_empty() {
            // While frames keep arriving, each pays for only one attempt at a full link.
            self.polls = self.polls.wrapping_add(1);
            if !worked || (self.polls as usize).is_multiple_of(self.backlogged.len()) {
                worked |= self.push_backlogs();
            }
        }
        if worked {
            self.idle_since = None;
        } else if !self.fetchable.is_empty() || self.budget.is_strained() {
            return self.watch_idleness();
        }
        worked
    }

    #[inline(always)]
    fn poll_rail(&mut self, rail: usize) -> bool {
        match self.rails[rail].endpoint.poll() {
            Polled::Idle => return false,
            Polled::Frame(frame) => _ = self.dispatch(rail, &frame),
            event => self.on_event(rail, event),
        }
        true
    }

    /// Handles a frame, and returns whether it completed a receive by itself.
    #[inline(always)]
    pub(crate) fn dispatch(&mut self, rail: usize, frame: &Frame) -> bool {
        let from = self.rails[rail].peer_on(frame.link);
        let envelope = Packet::whole_message(frame);
        let completed = envelope.is_some_and(|envelope| self.deliver_whole(from, envelope, frame));
        if !completed {
            self.on_frame(from, *frame);
        }
        self.rails[rail].endpoint.release();
        completed
    }

    /// Takes in up to `most` messages, for as long as they are there and complete receives at once.
    /// That is cheaper than a [`poll`](Self::poll) for each.
    #[inline(never)]
    pub fn deliver_expected(&mut self, most: usize) {
        for rail in 0..self.rails.len() {
            _ = (0..most).all(|_| match self.rails[rail].endpoint.poll() {
                Polled::Idle => false,
                Polled::Frame(frame) => self.dispatch(rail, &frame),
                event => {
                    self.on_event(rail, event);
                    false
                }
            });
        }
    }

    #[inline(never)]
    fn on_frame(&mut self, from: PeerId, frame: Frame) {
        let frame = &frame;
        if self.peers[from].lost.is_some() {
            return;
        }
        let Some(packet) = Packet::decode(&frame.header).filter(|&it| self.expects(from, it, frame)) else {
            return self.disown(from);
        };
        match packet {
            Packet::Eager { envelope, len, delivery } => self.on_eager(from, envelope, len, delivery, frame),
            Packet::More => self.on_more(from, frame),
            Packet::Offer { envelope, send } => self.on_offer(from, envelope, send, frame),
            Packet::Lead => self.on_lead(from, frame),
            Packet::Data { receive, ordinal, offset } => {
                self.on_data(Ticket { id: receive, peer: from, ordinal }, offset, frame);
            }
            Packet::Trial(step) => self.on_step(from, step, frame),
            control => self.on_control(from, control),
        }
    }

    /// Takes what the peer has sent with `tell`.
    fn on_control(&mut self, from: PeerId, packet: Packet) {
        self.control_frames[1] += 1;
        match packet {
            Packet::Clear { send, receive, len, means } => self.on_clear(send, receive, len, means),
            Packet::Finished { send } => self.on_finished(send),
            Packet::Cancel { send, ordinal } => self.on_cancel(from, send, ordinal),
            Packet::Verdict { send, cancelled } => self.on_verdict(send, cancelled),
            Packet::Pause => self.peers[from].pausing_us = true,
            Packet::Resume => self.on_resume(from),
            Packet::Hold => self.on_hold(from),
            Packet::Wish(wish) => self.on_wish(from, wish),
            Packet::Granted(wish) => self.on_granted(from, wish),
            Packet::Eager { .. }
            | Packet::More
            | Packet::Offer { .. }
            | Packet::Lead
            | Packet::Data { .. }
            | Packet::Trial(_) => {
                unreachable!("handled by the caller")
            }
        }
    }

    #[cold]
    pub(crate) fn on_event(&mut self, rail: usize, event: Polled) {
        match event {
            Polled::Connected(link, name) => self.on_connected(rail, link, name),
            Polled::Completed(_) if self.rails[rail].is_lobby() => self.advance_trials(),
            Polled::Completed(token) => self.payload_moved(TransferId(token as u32), State::IN_TRANSPORT),
            Polled::Lost(link, failure) => self.on_lost(rail, link, &failure),
            Polled::Idle | Polled::Frame(_) => unreachable!("handled by the caller"),
        }
    }

    /// Acts where nothing has arrived for so long that a peer must be absent or held up.
    #[inline(never)]
    fn watch_idleness(&mut self) -> bool {
        let now = Instant::now();
        let idle = now - *self.idle_since.get_or_insert(now);
        if idle > POLLING_STALL && self.budget.is_strained() {
            self.idle_since = None;
            return self.relieve_stall();
        }
        idle > self.patience_with_senders() && self.fetch_from_absent_sender()
    }

    /// Whether all that was sent will arrive without further polling here.
    #[inline]
    pub fn is_flushed(&mut self) -> bool {
        self.backlogged.is_empty() && self.rails.iter_mut().all(|rail| rail.endpoint.flushed())
    }

    /// Whether a send cannot reach its receiver unless this device is polled.
    #[inline]
    pub fn needs_polling(&self, send: TransferId) -> bool {
        !self.is_complete(send) && self.transfers[send].exposed().is_none()
    }

    /// Whether some send [needs polling](Self::needs_polling), or output is waiting to leave.
    pub fn has_unfinished_sends(&mut self) -> bool {
        !self.is_flushed()
            || self.transfers.iter().any(|(_, transfer)| !transfer.state.contains(State::RECEIVE))
    }

    /// Tells threads that wait to look again, after a change that the device does not know of.
    #[inline]
    pub fn stir(&mut self) {
        self.stirred = true;
    }

    /// Arms every transport. Gives their descriptors, or `None` if one has work already.
    pub(crate) fn arm(&mut self) -> Option<SmallVec<[RawFd; 4]>> {
        let armed: SmallVec<[_; 4]> = self.rails.iter_mut().map(|rail| rail.arm()).collect();
        armed.into_iter().collect()
    }

    pub(crate) fn disarm(&mut self) {
        self.rails.iter_mut().for_each(|rail| rail.disarm());
    }
}
