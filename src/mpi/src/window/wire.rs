//! The messages of a window.
//!
//! An origin sends orders as active messages, and its target carries them out in that order. So a reply
//! needs no address: it matches the oldest receive that the origin has posted for one, and proves that
//! all earlier orders are done.

use ferry_datatype::{Basic, Buffer, Operation};
use ferry_device::{ANY_TAG, Envelope, Pattern, PeerId};

use super::atomic::{Update, is_integer};
use crate::comm::{Comm, Traffic};

/// The target datatypes that a target remembers for each origin.
pub(super) const LAYOUT_SLOTS: usize = 4;

/// The tag of the data of a `Verb::Receive`, and before that, of a region's token.
pub(super) const DATA: i32 = 0;
/// The tag of the empty message from `MPI_Win_post`.
pub(super) const POSTED: i32 = 1;

/// The tag of a reply.
pub(super) const DONE: i32 = 0;
/// The tag of a reply if some order since the last one was for memory that is not attached, or made no sense.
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
    /// The reply has the key of the target's part, for the network that the order came by.
    Key,
}

impl Verb {
    const ALL: [Self; 13] = {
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
            Key,
        ]
    };

    pub(super) fn ends_epoch(self) -> bool {
        matches!(self, Self::Unlock | Self::Complete)
    }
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

    pub(super) fn decode(tag: i32) -> Option<Self> {
        let [verb, flags, operation, basic] = tag.to_be_bytes().map(usize::from);
        let update = Update { operation: *Operation::ALL.get(operation)?, basic: *Basic::ALL.get(basic)? };
        let (verb, slot) = (*Verb::ALL.get(verb)?, (flags as u8 >> 1).checked_sub(1));
        (flags >> 1 <= LAYOUT_SLOTS).then_some(Self { verb, wants_reply: flags & 1 == 1, slot, update })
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
    pub(super) fn decode(order: Order, payload: &[u8]) -> Option<(Self, &[u8])> {
        let (head, rest) = payload.split_at_checked(Self::words(order) * size_of::<u64>())?;
        let word = |index| {
            head.as_chunks().0.get(index).map_or(0, |&bytes: &[u8; 8]| u64::from_le_bytes(bytes) as usize)
        };
        Some((Self { offset: word(0), len: word(1), count: word(2), skip: word(3) }, rest))
    }

    /// Whether an order can be carried out on this data, with so many bytes of operands.
    pub(super) fn suits(self, Order { verb, update, .. }: Order, data: &Buffer, operands: usize) -> bool {
        match verb {
            Verb::Put => operands <= data.len(),
            Verb::Accumulate => {
                (operands == self.len || update.operation == Operation::NoOp)
                    && update.takes_piece(self.len)
                    && data.len().checked_sub(self.len).is_some_and(|last| self.skip <= last)
            }
            Verb::Swap => {
                let size = update.basic.size();
                is_integer(update.basic)
                    && data.contiguous().is_some()
                    && [self.len, data.len(), operands] == [size, size, 2 * size]
            }
            _ => true,
        }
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
