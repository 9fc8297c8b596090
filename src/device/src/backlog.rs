//! Frames that wait for room on their link.

use ferry_datatype::Buffer;

use crate::transfer::State;
use crate::wire::{Delivery, Packet};
use crate::{Device, Mode, PeerId, TransferId};

/// The most messages that one peer is sent in a turn, so that arrivals and other peers get theirs.
const BURST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outgoing {
    /// A frame without a payload.
    Control(Packet),
    /// A message whose envelope has yet to leave.
    Message(TransferId, Mode),
    /// The same, for an active message.
    Active(TransferId),
    /// The rest of an eager payload.
    Rest(TransferId),
    /// The messages that were withheld until now.
    Withheld,
}

impl Device {
    /// Sends a control frame after everything that is already waiting.
    pub(crate) fn tell(&mut self, to: PeerId, packet: Packet) {
        if self.peers[to].route.is_some() {
            self.control_frames[0] += 1;
            self.enqueue(to, Outgoing::Control(packet));
        }
    }

    pub(crate) fn enqueue(&mut self, to: PeerId, outgoing: Outgoing) {
        let backlog = &mut self.peers[to].backlog;
        backlog.push_back(outgoing);
        // A longer backlog has just found its link full.
        if backlog.len() == 1 {
            while self.push_ordered(to) {}
            self.list_if_waiting(to);
        }
    }

    pub(crate) fn enqueue_stream(&mut self, to: PeerId, send: TransferId, receive: TransferId) {
        self.peers[to].streams.push_back((send, receive));
        self.push_burst(to);
        self.list_if_waiting(to);
    }

    pub(crate) fn list_if_waiting(&mut self, to: PeerId) {
        let peer = &mut self.peers[to];
        if !(peer.listed || peer.backlog.is_empty() && peer.streams.is_empty()) {
            peer.listed = true;
            self.backlogged.push(to);
            // A thread that sleeps does not yet wait for room on this link.
            self.stirred = true;
        }
    }

    /// Sends what has room now, and returns whether there was any.
    #[inline(never)]
    pub(crate) fn push_backlogs(&mut self) -> bool {
        let mut pushed = false;
        for index in (0..self.backlogged.len()).rev() {
            let to = self.backlogged[index];
            pushed |= self.push_burst(to);
            let peer = &mut self.peers[to];
            if peer.backlog.is_empty() && peer.streams.is_empty() {
                peer.listed = false;
                self.backlogged.swap_remove(index);
            }
        }
        pushed
    }

    fn push_burst(&mut self, to: PeerId) -> bool {
        let pushed = (0..BURST).take_while(|_| self.push_ordered(to)).count() > 0;
        pushed | (self.peers[to].backlog.is_empty() && self.push_stream(to))
    }

    /// Sends the backlog's next frame, if there is one and it has room.
    fn push_ordered(&mut self, to: PeerId) -> bool {
        let peer = &self.peers[to];
        let (Some(&next), Some(route)) = (peer.backlog.front(), peer.route) else { return false };
        let remainder = match next {
            Outgoing::Control(packet) => {
                self.rails[route.rail()].send(route.link, packet, &Buffer::empty(), 0..0).map(|_| None)
            }
            Outgoing::Message(id, mode) => self.open_message(id, mode),
            Outgoing::Active(id) => self.open_eager(id, Delivery::Active),
            Outgoing::Rest(id) => self.push_payload(id, |_| Packet::More).map(|more| more.then_some(next)),
            Outgoing::Withheld => {
                self.drain_withheld(to);
                Some(None)
            }
        };
        let backlog = &mut self.peers[to].backlog;
        match remainder {
            None => return false,
            Some(None) => _ = backlog.pop_front(),
            Some(Some(rest)) => backlog[0] = rest,
        }
        true
    }

    fn push_stream(&mut self, to: PeerId) -> bool {
        let Some(&(send, receive)) = self.peers[to].streams.front() else { return false };
        let ordinal = self.transfers[send].ordinal;
        let packet = |offset| Packet::Data { receive, ordinal, offset };
        let Some(more) = self.push_payload(send, packet) else { return false };
        if !more {
            self.peers[to].streams.pop_front();
        }
        true
    }

    /// Sends the next part of a payload, and returns whether more remains; `None` if the link is full.
    fn push_payload(&mut self, id: TransferId, packet: impl Fn(usize) -> Packet) -> Option<bool> {
        let it = &mut self.transfers[id];
        let route = self.peers[it.peer].route?;
        let reached = self.rails[route.rail()].send_frames(route.link, packet, &it.buffer, it.moved..it.len);
        it.moved = Some(reached).filter(|&reached| reached > it.moved)?;
        let more = it.moved < it.len;
        if !more {
            self.settle(id, State::FRAMES);
        }
        Some(more)
    }
}
