//! The messages of a window.
//!
//! An origin sends orders as active messages, and its target carries them out in that order. So a reply
//! needs no address: it matches the oldest receive that the origin has posted for one, and proves that
//! all earlier orders are done.

use ferry_datatype::{Basic, Operation};
use ferry_device::{ANY_TAG, Envelope, Pattern, PeerId};

use super::atomic::Update;
use crate::comm::{Comm, Traffic};

/// The target datatypes that a target remembers for each origin.
pub(super) const LAYOUT_SLOTS: usize = 4;

/// The tag of the data of a `Verb::Receive`, and before that, of a region's token.
pub(super) const DATA: i32 = 0;
/// The tag of the empty message from `MPI_Win_post`.
pub(super) const POSTED: i32 = 1;

/// The tag of a reply.
pub(super) const DONE: i32 = 0;
/// The tag of a reply if some order since the last one was for memory that is not attached.
pub(super) const REFUSED: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    /// A place, and its data.
    Put,
    /// A place, whose data follows as a matched message.
    Receive,
    /// A place, whose data is the reply.
    Get,
    /// A place, and the operand. A reply has the earlier values.
    Accumulate,
    /// A place, the new value and the expected one. The reply has the earlier value.
    Swap,
    /// Bytes of an encoded datatype. The last of them name its slot.
    Layout,
    LockShared,
    LockExclusive,
    Unlock,
    /// The end of an epoch of `MPI_Win_start`.
    Complete,
    /// Nothing but its reply.
    Flush,
    /// Wakes a process that waits for a lock in mapped memory.
    Nudge,
}

impl Verb {
    const ALL: [Self; 12] = {
        use Verb::*;
        [
            Put,
            Receive,
            Get,
            Accumulate,
            Swap,
            Layout,
            LockShared,
            LockExclusive,
            Unlock,
            Complete,
            Flush,
            Nudge,
        ]
    };
}

/// The head of an order, which travels as its tag.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub(super) verb: Verb,
    pub(super) wants_reply: bool,
    /// The target datatype, unless the data is one run.
    pub(super) slot: Option<u8>,
    pub(super) update: Update,
}

impl Order {
    pub(super) fn new(verb: Verb) -> Self {
        Self {
            verb,
            wants_reply: false,
            slot: None,
            update: Update { operation: Operation::NoOp, basic: Basic::Byte },
        }
    }

    pub(super) fn envelope(self, comm: &Comm) -> Envelope {
        let flags = self.slot.map_or(0, |slot| slot + 1) << 1 | u8::from(self.wants_reply);
        envelope(
            comm,
            i32::from_be_bytes([
                self.verb as u8,
                flags,
                self.update.operation as u8,
                self.update.basic as u8,
            ]),
        )
    }

    pub(super) fn decode(tag: i32) -> Self {
        let [verb, flags, operation, basic] = tag.to_be_bytes();
        Self {
            verb: Verb::ALL[usize::from(verb)],
            wants_reply: flags & 1 == 1,
            slot: (flags >> 1).checked_sub(1),
            update: Update {
                operation: Operation::ALL[usize::from(operation)],
                basic: Basic::ALL[usize::from(basic)],
            },
        }
    }
}

/// Packed bytes `skip..skip + len` of `count` elements of an order's datatype, at `offset` in the window.
/// Without a datatype, it is the `len` bytes at `offset`, and only these two numbers travel.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) offset: usize,
    pub(super) len: usize,
    pub(super) count: usize,
    pub(super) skip: usize,
}

impl Place {
    fn words(order: Order) -> usize {
        if order.slot.is_some() { 4 } else { 2 }
    }

    pub(super) fn encode(self, order: Order, out: &mut Vec<u8>) {
        let words = [self.offset, self.len, self.count, self.skip].map(|word| (word as u64).to_le_bytes());
        out.extend_from_slice(words[..Self::words(order)].as_flattened());
    }

    /// The place at the start of a payload, and the rest.
    pub(super) fn decode(order: Order, payload: &[u8]) -> (Self, &[u8]) {
        let (head, rest) = payload.split_at(Self::words(order) * size_of::<u64>());
        let word = |index| {
            head.as_chunks().0.get(index).map_or(0, |&bytes: &[u8; 8]| u64::from_le_bytes(bytes) as usize)
        };
        (Self { offset: word(0), len: word(1), count: word(2), skip: word(3) }, rest)
    }
}

/// The context of orders, and of messages with the tags `DATA` and `POSTED`.
pub(super) fn context(comm: &Comm) -> u64 {
    comm.context(Traffic::OneSided)
}

pub(super) fn envelope(comm: &Comm, tag: i32) -> Envelope {
    Envelope { context: context(comm), tag, source: comm.rank() }
}

pub(super) fn pattern(comm: &Comm, from: PeerId, tag: i32) -> Pattern {
    Pattern { context: context(comm), tag, from }
}

pub(super) fn reply_envelope(comm: &Comm, tag: i32) -> Envelope {
    Envelope { context: comm.context(Traffic::PointToPoint), tag, source: comm.rank() }
}

pub(super) fn reply_pattern(comm: &Comm, from: PeerId) -> Pattern {
    Pattern { context: comm.context(Traffic::PointToPoint), tag: ANY_TAG, from }
}
