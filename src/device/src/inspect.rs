//! What the device can tell of a process that seems to be stuck. It is all read from state that is kept anyway.

use std::time::{Duration, Instant};

use crate::loopback;
use crate::transfer::State;
use crate::{Device, Envelope, PeerId, TransferId};

/// How often a process that finds no work is reminded to look up from it.
const REMINDER: Duration = Duration::from_millis(100);

/// One end of a message that has yet to meet the other.
#[derive(Clone, Copy, Debug)]
pub struct Unmatched {
    /// Whether it is a receive.
    pub is_receive: bool,
    /// The process at the other end, or [`PeerId::ANY`].
    pub peer: PeerId,
    /// Its envelope.
    pub envelope: Envelope,
    /// Its length.
    pub len: usize,
}

impl Device {
    /// Whether a reminder is due. The first question only starts the clock.
    #[inline]
    pub(crate) fn take_reminder(&mut self, now: Instant) -> bool {
        if self.reminder.is_some_and(|due| now < due) {
            return false;
        }
        self.reminder.replace(now + REMINDER).is_some()
    }

    /// Has the next reminder come after just one more look for work.
    pub fn remind_soon(&mut self) {
        self.reminder = Some(Instant::now());
    }

    /// The envelopes and the control frames that have been sent, and those that have been received.
    /// Any other frame is on its way only while one of its ends [is moving](Self::is_moving).
    pub fn ledger(&self) -> [u64; 2] {
        self.peers.iter().fold(self.control_frames, |[sent, received], peer| {
            [sent + peer.envelopes_sent, received + peer.envelopes_received]
        })
    }

    /// Whether anything is under way here that needs no further call of the application's, on any rank.
    ///
    /// It first gives up whatever flow control would give up in a longer stall.
    pub fn is_moving(&mut self) -> bool {
        const BY_ITSELF: State = State::FRAMES.union(State::IN_TRANSPORT).union(State::VERDICT);
        (0..usize::BITS).any(|_| self.relieve_stall())
            || !self.is_flushed()
            || self.has_active()
            || self.peers.iter().any(|peer| peer.inflow.is_some())
            || self.transfers.iter().any(|(_, transfer)| transfer.state.intersects(BY_ITSELF))
    }

    /// The sends and the receives that are not over.
    pub fn under_way(&self) -> impl Iterator<Item = (TransferId, Unmatched)> {
        self.transfers.iter().map(|(id, it)| {
            let is_receive = it.state.contains(State::RECEIVE);
            (id, Unmatched { is_receive, peer: it.peer, envelope: it.envelope, len: it.len })
        })
    }

    /// The messages that wait for their receive, oldest first.
    pub fn unexpected(&self) -> impl Iterator<Item = Unmatched> {
        self.matcher.any_source.unexpected.iter().map(|entry| {
            let message = &self.messages[entry.id as usize];
            let (peer, envelope) = (message.from, message.envelope);
            Unmatched { is_receive: false, peer, envelope, len: message.probed().len }
        })
    }

    /// Whether some sender has been asked to keep its data.
    pub fn pauses_senders(&self) -> bool {
        self.peers.iter().any(|peer| peer.paused)
    }

    /// Whether it has ever learnt how to reach a process of another job.
    pub fn knows_other_jobs(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.strangers.is_empty())
    }

    /// The names of the transports that are open.
    pub fn transports(&self) -> impl Iterator<Item = &str> {
        self.rails
            .iter()
            .filter(|rail| !rail.is_lobby())
            .map(|rail| rail.endpoint.name())
            .filter(|&name| name != loopback::NAME)
    }
}
