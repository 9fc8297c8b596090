//! The meaning of a frame's header, and of the payload of an offer.

use ferry_netmod::{Frame, Header, Key};

use crate::withhold::Wish;
use crate::{Address, Envelope, TransferId};

/// The longest message whose length fits in its first header.
pub(crate) const MAX_EAGER: usize = (1 << 24) - 1;

/// No address space has room for more.
const LONGEST_OFFER: usize = 1 << 56;

/// What the receiver does with an eager message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Match,
    /// Match it, then tell this send.
    MatchAndTell(TransferId),
    /// Hand it to the upper layer without matching.
    Active,
}

/// How a cleared payload is to be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    Frames,
    /// In frames, from where its lead has ended.
    FramesAfterLead,
    Bulk,
}

/// A step in the search for a peer's network. The frame carries that network's name, or the notice's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Probe,
    Echo,
    Verdict,
    /// A line for rank 0 to print.
    Notice,
}

/// A frame's header. Both ends of a link count envelopes, so an `ordinal` names a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packet {
    /// An envelope, with the start of a payload of `len` bytes.
    Eager { envelope: Envelope, len: usize, delivery: Delivery },
    /// The next part of the last eager payload.
    More,
    /// An envelope whose payload stays with the sender. The frame carries [`Terms`].
    Offer { envelope: Envelope, send: TransferId },
    /// The start of the payload that has just been offered, in the hope that its receive is waiting.
    Lead,
    /// An offer is matched: send `len` bytes of it.
    Clear { send: TransferId, receive: TransferId, len: usize, means: Means },
    /// Part of a cleared payload.
    Data { receive: TransferId, ordinal: u64, offset: usize },
    /// The receiver needs nothing more from this send.
    Finished { send: TransferId },
    /// Drop this message if it is not yet matched.
    Cancel { send: TransferId, ordinal: u64 },
    /// The answer to `Cancel`.
    Verdict { send: TransferId, cancelled: bool },
    /// Send offers only.
    Pause,
    /// Eager messages are welcome again, and a hold is over.
    Resume,
    /// It may come over any network, and between any two other frames.
    Trial(Step),
    /// Send only the messages that are wished for. It follows a `Pause`.
    Hold,
    /// Release the oldest message of this kind, now or when there is one.
    Wish(Wish),
    /// Such a message has just been sent.
    Granted(Wish),
}

mod kind {
    pub(super) const EAGER: u8 = 0;
    pub(super) const SYNCHRONOUS: u8 = 1;
    pub(super) const ACTIVE: u8 = 2;
    pub(super) const MORE: u8 = 3;
    pub(super) const OFFER: u8 = 4;
    pub(super) const CLEAR: u8 = 5;
    pub(super) const DATA: u8 = 6;
    pub(super) const FINISHED: u8 = 7;
    pub(super) const CANCEL: u8 = 8;
    pub(super) const VERDICT: u8 = 9;
    pub(super) const PAUSE: u8 = 10;
    pub(super) const RESUME: u8 = 11;
    pub(super) const LEAD: u8 = 12;
    pub(super) const TRIAL: u8 = 13;
    pub(super) const HOLD: u8 = 14;
    pub(super) const WISH: u8 = 15;
    pub(super) const GRANTED: u8 = 16;
}

#[inline(always)]
fn envelope_in(first: u64, second: u64) -> Envelope {
    Envelope { context: first, tag: second as i32, source: (second >> 32) as u32 }
}

impl Packet {
    /// Two words that depend on the kind, then: kind (8 bits), a small number (24), a transfer (32).
    #[inline(always)]
    pub(crate) fn encode(self) -> Header {
        let header = |kind: u8, small: usize, id: TransferId, [first, second]: [u64; 2]| Header {
            words: [first, second, u64::from(kind) | (small as u64) << 8 | u64::from(id.0) << 32],
        };
        let words =
            |it: Envelope| [it.context, u64::from(it.tag.cast_unsigned()) | u64::from(it.source) << 32];
        let nobody = TransferId(0);
        match self {
            Self::Eager { envelope, len, delivery } => match delivery {
                Delivery::Match => header(kind::EAGER, len, nobody, words(envelope)),
                Delivery::MatchAndTell(send) => header(kind::SYNCHRONOUS, len, send, words(envelope)),
                Delivery::Active => header(kind::ACTIVE, len, nobody, words(envelope)),
            },
            Self::More => header(kind::MORE, 0, nobody, [0; 2]),
            Self::Offer { envelope, send } => header(kind::OFFER, 0, send, words(envelope)),
            Self::Clear { send, receive, len, means } => {
                header(kind::CLEAR, means as usize, send, [receive.0.into(), len as u64])
            }
            Self::Data { receive, ordinal, offset } => {
                header(kind::DATA, 0, receive, [ordinal, offset as u64])
            }
            Self::Finished { send } => header(kind::FINISHED, 0, send, [0; 2]),
            Self::Cancel { send, ordinal } => header(kind::CANCEL, 0, send, [ordinal, 0]),
            Self::Verdict { send, cancelled } => header(kind::VERDICT, cancelled.into(), send, [0; 2]),
            Self::Lead => header(kind::LEAD, 0, nobody, [0; 2]),
            Self::Pause => header(kind::PAUSE, 0, nobody, [0; 2]),
            Self::Resume => header(kind::RESUME, 0, nobody, [0; 2]),
            Self::Trial(step) => header(kind::TRIAL, step as usize, nobody, [0; 2]),
            Self::Hold => header(kind::HOLD, 0, nobody, [0; 2]),
            Self::Wish(wish) => header(kind::WISH, 0, nobody, [wish.context, wish.tag as u64]),
            Self::Granted(wish) => header(kind::GRANTED, 0, nobody, [wish.context, wish.tag as u64]),
        }
    }

    /// The envelope, if the frame is an ordinary message with all its payload, as most frames are.
    #[inline(always)]
    pub(crate) fn whole_message(frame: &Frame) -> Option<Envelope> {
        let [first, second, third] = frame.header.words;
        (third == u64::from(kind::EAGER) | (frame.len as u64) << 8).then_some(envelope_in(first, second))
    }

    #[inline(always)]
    pub(crate) fn decode(header: &Header) -> Option<Self> {
        let [first, second, third] = header.words;
        let (small, id) = ((third as u32 >> 8) as usize, TransferId((third >> 32) as u32));
        let envelope = envelope_in(first, second);
        let eager = |delivery| Self::Eager { envelope, len: small, delivery };
        Some(match third as u8 {
            kind::EAGER => eager(Delivery::Match),
            kind::SYNCHRONOUS => eager(Delivery::MatchAndTell(id)),
            kind::ACTIVE => eager(Delivery::Active),
            kind::MORE => Self::More,
            kind::OFFER => Self::Offer { envelope, send: id },
            kind::CLEAR => Self::Clear {
                send: id,
                receive: TransferId(first as u32),
                len: second as usize,
                means: *[Means::Frames, Means::FramesAfterLead, Means::Bulk].get(small)?,
            },
            kind::DATA => Self::Data { receive: id, ordinal: first, offset: second as usize },
            kind::FINISHED => Self::Finished { send: id },
            kind::CANCEL => Self::Cancel { send: id, ordinal: first },
            kind::VERDICT => Self::Verdict { send: id, cancelled: small != 0 },
            kind::LEAD => Self::Lead,
            kind::PAUSE => Self::Pause,
            kind::RESUME => Self::Resume,
            kind::TRIAL => Self::Trial(*[Step::Probe, Step::Echo, Step::Verdict, Step::Notice].get(small)?),
            kind::HOLD => Self::Hold,
            kind::WISH => Self::Wish(Wish { context: first, tag: envelope.tag }),
            kind::GRANTED => Self::Granted(Wish { context: first, tag: envelope.tag }),
            _ => return None,
        })
    }
}

/// The ways in which an offered payload can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) len: usize,
    pub(crate) source: Source,
}

/// Where an offered payload is. A receiver that takes it by itself tells the sender with `Finished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Only frames can bring it.
    Scattered,
    /// The sender could also use `bulk_send`.
    Contiguous,
    /// The receiver could also fetch it.
    Exposed(Key),
    /// The receiver could also map it.
    Heap(Address),
}

impl Terms {
    /// The second word holds the kind of source (2 bits) and the length of its block.
    pub(crate) fn encode(self) -> [u64; 4] {
        let len = self.len as u64;
        match self.source {
            Source::Scattered => [len, 0, 0, 0],
            Source::Contiguous => [len, 1, 0, 0],
            Source::Exposed(Key { words: [low, high] }) => [len, 2, low, high],
            Source::Heap(it) => [len, 3 | (it.block_len as u64) << 2, it.region, it.offset as u64],
        }
    }

    pub(crate) fn decode([len, kind, low, high]: [u64; 4]) -> Self {
        let source = match kind & 3 {
            0 => Source::Scattered,
            1 => Source::Contiguous,
            2 => Source::Exposed(Key { words: [low, high] }),
            _ => Source::Heap(Address::decode([low, kind >> 2, high])),
        };
        Self { len: (len as usize).min(LONGEST_OFFER), source }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_values_survive_the_wire() {
        let envelope = Envelope { context: u64::MAX, tag: i32::MAX, source: u32::MAX - 1 };
        let (send, receive) = (TransferId(u32::MAX), TransferId(u32::MAX - 1));
        let eager = |delivery| Packet::Eager { envelope, len: MAX_EAGER, delivery };
        for packet in [
            eager(Delivery::Match),
            eager(Delivery::MatchAndTell(send)),
            eager(Delivery::Active),
            Packet::More,
            Packet::Offer { envelope, send },
            Packet::Clear { send, receive, len: 1 << 45, means: Means::Bulk },
            Packet::Lead,
            Packet::Data { receive, ordinal: u64::MAX, offset: 1 << 45 },
            Packet::Finished { send },
            Packet::Cancel { send, ordinal: u64::MAX },
            Packet::Verdict { send, cancelled: true },
            Packet::Pause,
            Packet::Resume,
            Packet::Trial(Step::Notice),
            Packet::Hold,
            Packet::Wish(Wish { context: u64::MAX, tag: crate::ANY_TAG }),
            Packet::Granted(Wish { context: u64::MAX, tag: i32::MAX }),
        ] {
            assert_eq!(Packet::decode(&packet.encode()), Some(packet));
        }
        let address = Address { region: u64::MAX, block_len: 1 << 46, offset: 1 << 44 };
        for source in [
            Source::Scattered,
            Source::Contiguous,
            Source::Exposed(Key { words: [0, u64::MAX] }),
            Source::Heap(address),
        ] {
            let terms = Terms { len: 1 << 45, source };
            assert_eq!(Terms::decode(terms.encode()), terms);
        }
    }
}
