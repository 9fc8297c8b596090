//! The state of a send or a receive, from its start until its owner has seen the outcome.

use std::hint::cold_path;
use std::ops::{Index, IndexMut};

use ferry_datatype::Buffer;
use ferry_netmod::Key;

use crate::{Device, Envelope, PeerId};

/// A transfer that has been started and not yet [finished](Device::finish).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransferId(pub(crate) u32);

/// How a transfer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As it should.
    Delivered,
    /// It was withdrawn before it matched.
    Cancelled,
    /// The message was longer than the receive buffer, which has been filled.
    Truncated {
        /// The length of the whole message.
        sent: usize,
    },
    /// The peer cannot be reached. [`Device::why_lost`] says why.
    Lost(PeerId),
}

/// What became of a transfer.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The message's envelope.
    pub envelope: Envelope,
    /// The bytes that were moved.
    pub len: usize,
    /// How it ended.
    pub ending: Ending,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct State: u16 {
        /// A receive is posted, or a send's envelope has yet to leave.
        const UNMATCHED = 1;
        /// Payload remains to be moved in frames.
        const FRAMES = 1 << 1;
        /// The transport is moving the payload.
        const IN_TRANSPORT = 1 << 2;
        /// A send waits for the receiver's `Clear` or `Finished`.
        const ANSWER = 1 << 3;
        /// A send waits to hear whether it was cancelled.
        const VERDICT = 1 << 4;
        const UNDER_WAY = (1 << 5) - 1;

        const RECEIVE = 1 << 5;
        const CANCELLED = 1 << 6;
        const LOST = 1 << 7;
        /// A send has copied its payload, so that it is over as far as its owner can tell.
        const BUFFERED = 1 << 8;
        /// Nobody will ask for the outcome.
        const DETACHED = 1 << 9;
        /// A send that only its receiver's pause keeps from being eager.
        const DEFERRED = 1 << 10;
    }
}

pub(crate) struct Transfer {
    pub(crate) buffer: Buffer,
    /// Of a posted receive, the context and the tag that it waits for.
    pub(crate) envelope: Envelope,
    pub(crate) peer: PeerId,
    pub(crate) state: State,
    /// The length of the message, which a receive buffer may fall short of.
    pub(crate) len: usize,
    pub(crate) moved: usize,
    /// The message's ordinal; of a posted receive, its place in the matcher.
    pub(crate) ordinal: u64,
    pub(crate) extras: Option<Box<Extras>>,
}

/// What only uncommon transfers need.
#[derive(Default)]
pub(crate) struct Extras {
    /// The key to the sender's buffer, and of a receive, the send that waits for `Finished`.
    pub(crate) exposed: Option<(Key, TransferId)>,
    /// The payload, where the device owns it.
    pub(crate) copy: Vec<u8>,
}

const _: () = assert!(size_of::<Transfer>() <= 96);

impl Transfer {
    #[inline(always)]
    pub(crate) fn new(buffer: Buffer, envelope: Envelope, peer: PeerId, state: State) -> Self {
        Self { len: buffer.len(), buffer, envelope, peer, state, moved: 0, ordinal: 0, extras: None }
    }

    /// The bytes that will have been moved at the end.
    #[inline(always)]
    pub(crate) fn wanted(&self) -> usize {
        self.len.min(self.buffer.len())
    }

    pub(crate) fn exposed(&self) -> Option<(Key, TransferId)> {
        self.extras.as_ref()?.exposed
    }

    /// Lets go of the caller's memory, by keeping a copy of the payload.
    pub(crate) fn keep_copy(&mut self) {
        let copy = &mut self.extras.get_or_insert_default().copy;
        *copy = self.buffer.to_vec();
        // SAFETY: the copy does not move, and lives as long as the buffer does.
        self.buffer = unsafe { Buffer::bytes(copy.as_mut_ptr(), copy.len()) };
        self.state |= State::BUFFERED;
    }
}

/// Names a transfer in a way that its id's next user does not answer to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    pub(crate) id: TransferId,
    pub(crate) peer: PeerId,
    pub(crate) ordinal: u64,
}

/// A slab whose vacant entries are transfers too, in no state, so that access needs no further check.
#[derive(Default)]
pub(crate) struct Transfers {
    all: Vec<Transfer>,
    vacant: Vec<TransferId>,
}

impl Transfers {
    #[inline(always)]
    pub(crate) fn insert(&mut self, transfer: Transfer) -> TransferId {
        let id = self.vacant.pop().unwrap_or_else(|| self.grow());
        // A vacant entry owns nothing.
        std::mem::forget(std::mem::replace(&mut self[id], transfer));
        id
    }

    #[cold]
    fn grow(&mut self) -> TransferId {
        self.all.push(Transfer::new(Buffer::empty(), Envelope::default(), PeerId::ANY, State::empty()));
        TransferId(self.all.len() as u32 - 1)
    }

    #[inline(always)]
    fn remove(&mut self, id: TransferId) {
        let transfer = &mut self[id];
        transfer.state = State::empty();
        if transfer.extras.is_some() || transfer.buffer.contiguous().is_none() {
            cold_path();
            (transfer.buffer, transfer.extras) = (Buffer::empty(), None);
        }
        self.vacant.push(id);
    }

    /// For an id that a peer has named.
    pub(crate) fn get(&self, id: TransferId) -> Option<&Transfer> {
        self.all.get(id.0 as usize)
    }

    /// Whether the ticket's transfer is still there, and in all of `state`.
    pub(crate) fn holds(&self, ticket: Ticket, state: State) -> bool {
        let it = &self[ticket.id];
        it.state.contains(state) && (it.peer, it.ordinal) == (ticket.peer, ticket.ordinal)
    }

    /// The transfers that are under way.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (TransferId, &Transfer)> {
        (0..)
            .map(TransferId)
            .zip(&self.all)
            .filter(|(_, transfer)| transfer.state.intersects(State::UNDER_WAY))
    }
}

impl Index<TransferId> for Transfers {
    type Output = Transfer;

    #[inline(always)]
    fn index(&self, id: TransferId) -> &Transfer {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<TransferId> for Transfers {
    #[inline(always)]
    fn index_mut(&mut self, id: TransferId) -> &mut Transfer {
        &mut self.all[id.0 as usize]
    }
}

impl Device {
    /// Whether a transfer has an outcome, and its buffer is the caller's again.
    #[inline(always)]
    pub fn is_complete(&self, id: TransferId) -> bool {
        let state = self.transfers[id].state;
        !state.intersects(State::UNDER_WAY) || state & (State::BUFFERED | State::VERDICT) == State::BUFFERED
    }

    /// What became of a transfer that [is complete](Self::is_complete).
    #[inline(always)]
    pub fn outcome(&self, id: TransferId) -> Outcome {
        let it = &self.transfers[id];
        let (len, ending) = if it.state.intersects(State::CANCELLED | State::LOST) {
            cold_path();
            (0, if it.state.contains(State::LOST) { Ending::Lost(it.peer) } else { Ending::Cancelled })
        } else if it.len > it.buffer.len() {
            cold_path();
            (it.buffer.len(), Ending::Truncated { sent: it.len })
        } else {
            (it.len, Ending::Delivered)
        };
        Outcome { envelope: it.envelope, len, ending }
    }

    /// Gives up an id. A transfer that is still under way runs to its end.
    #[inline(always)]
    pub fn finish(&mut self, id: TransferId) {
        if self.transfers[id].state.intersects(State::UNDER_WAY) {
            self.detach(id);
        } else {
            self.transfers.remove(id);
        }
    }

    /// A receiver that has asked for frames may fetch the payload instead, and the application may then free a
    /// detached send's buffer before we hear of that. So such frames come from a copy.
    #[cold]
    fn detach(&mut self, id: TransferId) {
        let it = &mut self.transfers[id];
        it.state |= State::DETACHED;
        if !it.state.contains(State::RECEIVE)
            && it.extras.as_ref().is_some_and(|extras| extras.exposed.is_some() && extras.copy.is_empty())
            && let Some(route) = self.peers[it.peer].route
            && it.len < self.rails[route.rail()].endpoint.properties().get_threshold
        {
            it.keep_copy();
        }
    }

    /// Notes that a transfer no longer waits for `what`.
    #[inline(always)]
    pub(crate) fn settle(&mut self, id: TransferId, what: State) {
        let state = &mut self.transfers[id].state;
        state.remove(what);
        self.stirred = true;
        if *state & (State::UNDER_WAY | State::DETACHED) == State::DETACHED {
            cold_path();
            self.transfers.remove(id);
        }
    }

    /// Ends a transfer early, as `CANCELLED` or `LOST`.
    pub(crate) fn abandon(&mut self, id: TransferId, how: State) {
        if !self.transfers[id].state.contains(State::RECEIVE) {
            self.conceal_send(id);
        }
        self.transfers[id].state |= how;
        self.settle(id, State::UNDER_WAY);
    }
}
