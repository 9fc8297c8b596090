//! Withdrawing a receive or a send that has not matched.

use ferry_datatype::Buffer;

use crate::backlog::Outgoing;
use crate::receive::Body;
use crate::transfer::{State, Transfer};
use crate::wire::{Delivery, Packet};
use crate::{Device, Envelope, PeerId, Receipt, TransferId};

impl Device {
    /// Tries to withdraw a transfer. Its outcome says whether that worked.
    pub fn cancel(&mut self, id: TransferId) {
        let Transfer { state, peer, ordinal, .. } = self.transfers[id];
        if state.contains(State::RECEIVE | State::UNMATCHED) {
            self.unpost(peer, ordinal);
            self.abandon(id, State::CANCELLED);
        } else if state.contains(State::UNMATCHED) {
            self.unwithhold(id);
            self.peers[peer]
                .backlog
                .retain(|waiting| !matches!(*waiting, Outgoing::Message(it, _) if it == id));
            self.abandon(id, State::CANCELLED);
        } else if !state.intersects(State::RECEIVE | State::VERDICT | State::CANCELLED)
            && self.why_lost(peer).is_none()
        {
            self.transfers[id].state |= State::VERDICT;
            self.tell(peer, Packet::Cancel { send: id, ordinal });
        }
    }

    /// Names a send's message, if its envelope has left.
    pub fn receipt(&self, send: TransferId) -> Option<Receipt> {
        let it = &self.transfers[send];
        (!it.state.contains(State::UNMATCHED)).then_some(Receipt { to: it.peer, ordinal: it.ordinal })
    }

    /// Tries to withdraw a message that has left. The new transfer's outcome says whether that worked.
    pub fn recall(&mut self, receipt: Receipt) -> TransferId {
        let transfer = Transfer::new(Buffer::empty(), Envelope::default(), receipt.to, State::empty());
        let id = self.transfers.insert(Transfer { ordinal: receipt.ordinal, ..transfer });
        self.cancel(id);
        id
    }

    pub(crate) fn on_cancel(&mut self, from: PeerId, send: TransferId, ordinal: u64) {
        let found = self.find_ordinal(from, ordinal);
        if let Some(message) = found {
            self.unqueue_unexpected(message);
            // The transfer that sent the message need not be the one that recalls it.
            let waiting = match self.messages.remove(message).body {
                Body::Eager { len, delivery, .. } => {
                    self.refund(len);
                    if let Delivery::MatchAndTell(original) = delivery { Some(original) } else { None }
                }
                Body::Offer { send: original, .. } => {
                    self.refund(0);
                    Some(original)
                }
            };
            if let Some(original) = waiting {
                self.tell(from, Packet::Finished { send: original });
            }
        }
        self.tell(from, Packet::Verdict { send, cancelled: found.is_some() });
    }

    pub(crate) fn on_verdict(&mut self, send: TransferId, cancelled: bool) {
        if cancelled {
            self.abandon(send, State::CANCELLED);
        } else {
            self.settle(send, State::VERDICT);
        }
    }
}
