//! Flow control: the memory that unexpected messages may take.
//!
//! A receiver always drains its links. Once it holds more than its allowance, it asks senders for
//! offers only, which slows them to its own pace. The allowance starts small. A program that counts
//! on more buffering stalls instead, and each stall doubles the allowance, up to the limit. Past that,
//! senders of many messages [withhold](crate::withhold) their offers too.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::transfer::{State, Ticket};
use crate::wire::Packet;
use crate::withhold::Holds;
use crate::{Device, PeerId};

const FIRST_ALLOWANCE: usize = 4 << 20;
/// What a sender may send before it listens for a pause. Within this range, it is its share of the limit.
const LEEWAY: RangeInclusive<usize> = 16 << 10..=1 << 20;
/// What a message costs beside its payload.
const OVERHEAD: usize = 160;

/// A process that polls may be busy with other things, so it counts as stalled only after this long.
pub(crate) const POLLING_STALL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Budget {
    held: usize,
    allowance: usize,
    limit: usize,
    paused: Vec<PeerId>,
    /// Some of the paused senders.
    pub(crate) holds: Holds,
    leeway: isize,
    /// What we may still send before we make sure of hearing a pause.
    leeway_left: isize,
    /// Our own sends that would have been eager, and may since have been matched.
    deferred: Vec<Ticket>,
}

impl Budget {
    pub(crate) fn new(limit: usize, ranks: u32) -> Self {
        let leeway = (limit / ranks as usize).clamp(*LEEWAY.start(), *LEEWAY.end()).cast_signed();
        Self { allowance: FIRST_ALLOWANCE.min(limit), limit, leeway, leeway_left: leeway, ..Self::default() }
    }

    pub(crate) fn leeway_in_envelopes(&self) -> usize {
        self.leeway.cast_unsigned() / OVERHEAD
    }

    /// Whether a stall could be flow control's doing.
    #[inline(always)]
    pub(crate) fn is_strained(&self) -> bool {
        !(self.paused.is_empty() && self.deferred.is_empty())
    }
}

impl Device {
    /// The memory that unexpected messages take now.
    pub fn unexpected_bytes(&self) -> usize {
        self.budget.held
    }

    /// A process whose sends all complete at once has no other reason to poll, and would never be paused.
    #[inline(always)]
    pub(crate) fn count_sent(&mut self, len: usize) {
        self.budget.leeway_left -= (len + OVERHEAD).cast_signed();
        if self.budget.leeway_left < 0 {
            self.listen();
        }
    }

    #[cold]
    fn listen(&mut self) {
        self.budget.leeway_left = self.budget.leeway;
        _ = (0..64).all(|_| self.poll());
    }

    pub(crate) fn charge(&mut self, from: PeerId, len: usize) {
        self.budget.held += len + OVERHEAD;
        if self.budget.held > self.budget.allowance {
            self.restrain(from);
        }
    }

    #[cold]
    fn restrain(&mut self, sender: PeerId) {
        if !std::mem::replace(&mut self.peers[sender].paused, true) {
            self.budget.paused.push(sender);
            self.tell(sender, Packet::Pause);
        }
        if self.budget.held > self.budget.limit {
            self.hold(sender);
        }
    }

    pub(crate) fn refund(&mut self, len: usize) {
        self.budget.held -= len + OVERHEAD;
        if self.budget.held <= self.budget.allowance / 2 {
            self.resume_senders();
        }
    }

    pub(crate) fn resume_senders(&mut self) {
        while let Some(peer) = self.budget.paused.pop() {
            self.budget.holds.remove(&peer);
            self.peers[peer].paused = false;
            self.tell(peer, Packet::Resume);
        }
    }

    pub(crate) fn defer(&mut self, ticket: Ticket) {
        self.transfers[ticket.id].state |= State::DEFERRED;
        let deferred = &mut self.budget.deferred;
        if deferred.len() == deferred.capacity() {
            deferred.retain(|&ticket| self.transfers.holds(ticket, State::DEFERRED | State::ANSWER));
            deferred.reserve(deferred.len());
        }
        deferred.push(ticket);
    }

    /// Eases whatever flow control is holding up, and returns whether there was anything.
    pub(crate) fn relieve_stall(&mut self) -> bool {
        let budget = &mut self.budget;
        let mut relieved = false;
        if !budget.paused.is_empty() {
            budget.allowance = budget.allowance.saturating_mul(2).min(budget.limit);
            if budget.held < budget.allowance {
                self.resume_senders();
                relieved = true;
            }
        }
        // An offer cannot be taken back, so a send whose pause is over completes from a copy.
        self.budget.deferred.retain(|&ticket| {
            let waiting = self.transfers.holds(ticket, State::DEFERRED | State::ANSWER);
            let paused = self.peers[ticket.peer].pausing_us;
            if waiting && !paused {
                self.transfers[ticket.id].keep_copy();
                relieved = true;
            }
            waiting && paused
        });
        self.stirred |= relieved;
        relieved
    }
}
