//! What travels: addresses, datagrams, and the numbers that tie a completion to its request.
//!
//! On a connection a frame is just its header and its payload.

use ferry_netmod::{Link, Name};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::flow::Stamp;
use crate::ibv::{Location, Slot};

/// The most bytes of a [`Packet`] that has a piece behind it.
pub(crate) const PACKET_HEAD: usize = 64;
/// The most bytes of a [`Message::Frame`].
pub(crate) const FRAME_HEAD: usize = 32;

/// Known only to those who were given an endpoint's address. Every datagram to it carries all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(crate) u64);

impl Secret {
    /// With this the adapter itself drops strays. A key with the top bit is the kernel's.
    pub(crate) fn queue_key(self) -> u32 {
        self.0 as u32 >> 1
    }

    /// Where the packets on a connection to its owner are numbered from.
    pub(crate) fn first_packet(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// All that it takes to reach an endpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Address {
    pub(crate) port: Location,
    /// The number of its queue pair for datagrams.
    pub(crate) mailbox: u32,
    /// The same of its doorman.
    pub(crate) door: u32,
    pub(crate) secret: Secret,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Name")]
struct NameOnWire {
    job: u64,
    rank: u32,
}

/// The head of a datagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Packet {
    /// The receiver's.
    pub(crate) secret: Secret,
    #[serde(with = "NameOnWire")]
    pub(crate) from: Name,
    pub(crate) body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Body {
    /// An acknowledgement, and perhaps a piece of a [`Message`].
    Flow(Stamp),
    /// To a doorman: is your process alive? Or, that the sender is closing, and is not to count as lost.
    Knock { caller: Address, leaving: bool },
    /// The doorman's answer.
    Here { leaving: bool },
    /// The sender counts the receiver as lost.
    Disowned,
}

/// What a flow delivers, once and in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Message {
    /// The first from whoever makes a link. It fits in one datagram.
    Hello(Address),
    /// The sender has this queue pair for a connection. The answer is another offer, or `Decline`.
    Offer {
        pair: u32,
        is_busy: bool,
    },
    Decline,
    /// The sender's further frames are on the connection.
    Moved,
    /// A frame's header. Its payload follows.
    Frame([u64; 3]),
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be encoded")
}

/// A value, and the bytes behind it.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}

/// What a request was.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    /// A buffer for a frame from any connection.
    FrameIn(Slot),
    /// Anything that is posted to a connection.
    Request(Link),
    DatagramIn(Slot),
    DatagramOut(Slot),
}

impl Work {
    #[inline]
    pub(crate) fn id(self) -> u64 {
        let (kind, number) = match self {
            Self::FrameIn(slot) => (0, slot),
            Self::Request(link) => (1, link),
            Self::DatagramIn(slot) => (2, slot),
            Self::DatagramOut(slot) => (3, slot),
        };
        kind << 32 | u64::from(number)
    }

    #[inline]
    pub(crate) fn of(id: u64) -> Self {
        match (id >> 32, id as u32) {
            (0, slot) => Self::FrameIn(slot),
            (1, link) => Self::Request(link),
            (2, slot) => Self::DatagramIn(slot),
            (_, slot) => Self::DatagramOut(slot),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::Label;
    use crate::port::Medium;

    #[test]
    fn the_longest_heads_fit_their_room_and_the_smallest_mtu() {
        let (secret, from) = (Secret(!0), Name { job: !0, rank: !0 });
        let len_of = |body| {
            let bytes = encode(&Packet { secret, from, body });
            assert_eq!(decode(&bytes), Some((Packet { secret, from, body }, &[][..])));
            assert!((0..bytes.len()).all(|cut| decode::<Packet>(&bytes[..cut]).is_none()));
            bytes.len()
        };
        let (medium, gid) = (Medium::RoceV1, [!0; 16]);
        let port =
            Location { medium, gid, lid: !0, is_global: true, mtu: !0, longest_message: !0, reads: !0 };
        let caller = Address { port, mailbox: !0, door: !0, secret };
        let piece = Some(Label { number: !0, is_last: true });
        assert!(len_of(Body::Flow(Stamp { expected: !0, has_gap: true, piece })) <= PACKET_HEAD);
        assert!(len_of(Body::Knock { caller, leaving: true }) <= crate::doorman::LONGEST_KNOCK);
        assert!(PACKET_HEAD + encode(&Message::Hello(caller)).len() <= 256);
        assert!(encode(&Message::Frame([!0; 3])).len() <= FRAME_HEAD);
    }
}
