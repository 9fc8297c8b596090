//! Whether a frame makes sense, given what has gone before. One that does not is the end of its sender.
//!
//! Peers have proved who they are, so such a frame means another version of Ferry, or damaged memory.

use ferry_netmod::{Failure, Frame};

use crate::transfer::{State, Ticket};
use crate::wire::{Means, Packet};
use crate::{Device, PeerId, TransferId};

const GARBLED: &str = "it has sent a frame that makes no sense: do all ranks run the same Ferry?";

impl Device {
    #[inline(always)]
    pub(crate) fn expects(&self, from: PeerId, packet: Packet, frame: &Frame) -> bool {
        matches!(packet, Packet::Eager { .. }) || self.expects_sequel(from, packet, frame.len)
    }

    fn expects_sequel(&self, from: PeerId, packet: Packet, len: usize) -> bool {
        let peer = &self.peers[from];
        let is_between = peer.inflow.is_none();
        match packet {
            Packet::More => !is_between,
            Packet::Offer { .. } => is_between && len == size_of::<[u64; 4]>(),
            Packet::Cancel { .. } => is_between,
            Packet::Lead => is_between && peer.lead_for.is_none_or(|ticket| self.has_room(ticket, 0, len)),
            Packet::Data { receive, ordinal, offset } => {
                is_between && self.has_room(Ticket { id: receive, peer: from, ordinal }, offset, len)
            }
            Packet::Clear { send, len, means, .. } => {
                self.awaits(from, send, State::ANSWER, true)
                    && len > if means == Means::FramesAfterLead { self.transfers[send].moved } else { 0 }
                    && self.transfers[send].len > 0
                    && (means != Means::Bulk
                        || peer.route.is_some_and(|it| self.rails[it.rail()].endpoint.has_bulk()))
            }
            Packet::Finished { send } => self.awaits(from, send, State::ANSWER, false),
            Packet::Verdict { send, cancelled } => self.awaits(from, send, State::VERDICT, cancelled),
            Packet::Wish(_) => peer.withheld.is_some(),
            Packet::Trial(_) => len > 0,
            _ => true,
        }
    }

    /// Whether a send waits for this from this peer, and if need be, is not moving its payload.
    fn awaits(&self, from: PeerId, send: TransferId, what: State, at_rest: bool) -> bool {
        let moving = if at_rest { State::FRAMES | State::IN_TRANSPORT } else { State::empty() };
        self.transfers.get(send).is_some_and(|it| it.peer == from && it.state & (what | moving) == what)
    }

    /// Whether these bytes are the next of a receive's, or else have no taker.
    fn has_room(&self, ticket: Ticket, offset: usize, len: usize) -> bool {
        self.transfers.get(ticket.id).is_some_and(|it| {
            !self.transfers.holds(ticket, State::RECEIVE | State::FRAMES)
                || offset == it.moved && offset + len <= it.wanted()
        })
    }

    #[cold]
    pub(crate) fn disown(&mut self, peer: PeerId) {
        // The link is not broken, so its transport would go on using a buffer that we had given back.
        let is_lent =
            self.transfers.iter().any(|(_, it)| it.peer == peer && it.state.contains(State::IN_TRANSPORT));
        assert!(!is_lent, "rank {}: {GARBLED}", self.name_of(peer).rank);
        self.lose(peer, &Failure(GARBLED.to_owned()));
    }
}
