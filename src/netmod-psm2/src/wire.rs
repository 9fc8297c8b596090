//! The tags and the contents of messages.
//!
//! A tag's first word has a channel and, on the ordered one, a kind and credits. The other two have the
//! first word of a frame's header, or the tag of a bulk transfer. That keeps a message of 8 bytes within the
//! 24 that the library's device for one node sends in a single cache line.

use ferry_netmod::{Header, Name};

use crate::sys::Tag;

/// The longest message on the ordered channel. It fits in one packet of either device.
pub(crate) const MAX_MESSAGE: usize = 8064;
/// The part of a header that is not in the tag, and comes before the payload.
pub(crate) const HEADER_REST: usize = size_of::<Header>() - size_of::<u64>();
pub(crate) const MAX_PAYLOAD: usize = MAX_MESSAGE - HEADER_REST;

/// Which receives a message is meant for.
#[derive(Clone, Copy)]
pub(crate) enum Channel {
    Ordered,
    Bulk,
    /// Empty messages whose sends complete once the peer, or its doorman, has taken them.
    Pulse,
}

impl Channel {
    pub(crate) fn tag(self, rest: u64) -> Tag {
        Tag([self as u32, rest as u32, (rest >> 32) as u32, 0])
    }

    /// The tag and the mask that match all of the channel's messages.
    pub(crate) fn any(self) -> (Tag, Tag) {
        (self.tag(0), Tag([3, 0, 0, 0]))
    }

    /// Those that match one.
    pub(crate) fn only(self, rest: u64) -> (Tag, Tag) {
        (self.tag(rest), Tag([u32::MAX; 4]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A header and a payload.
    Frame,
    /// Both ends' names, and the sender's endpoint id as its payload. It comes first, from either end.
    Hello,
    /// Nothing but its credits.
    Credit,
    /// The sender is closing.
    Goodbye,
}

/// The tag of a message on the ordered channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) kind: Kind,
    /// The frames that the sender has taken in since it last said so.
    pub(crate) credits: u16,
    pub(crate) first_word: u64,
}

impl Label {
    #[inline]
    pub(crate) fn encode(self) -> Tag {
        let mut tag = Channel::Ordered.tag(self.first_word);
        tag.0[0] |= (self.kind as u32) << 2 | u32::from(self.credits) << 16;
        tag
    }

    #[inline]
    pub(crate) fn decode(Tag([first, low, high, _]): Tag) -> Self {
        let kind = [Kind::Frame, Kind::Hello, Kind::Credit, Kind::Goodbye][first as usize >> 2 & 3];
        Self { kind, credits: (first >> 16) as u16, first_word: u64::from(high) << 32 | u64::from(low) }
    }
}

/// A hello travels in the place of a frame's header.
pub(crate) fn hello(from: Name, to: Name) -> Header {
    Header { words: [from.job, to.job, u64::from(from.rank) << 32 | u64::from(to.rank)] }
}

pub(crate) fn names_in(Header { words: [from, to, ranks] }: Header) -> (Name, Name) {
    (Name { job: from, rank: (ranks >> 32) as u32 }, Name { job: to, rank: ranks as u32 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_values_survive_the_wire() {
        for kind in [Kind::Frame, Kind::Hello, Kind::Credit, Kind::Goodbye] {
            let label = Label { kind, credits: u16::MAX, first_word: u64::MAX - 1 };
            assert_eq!(Label::decode(label.encode()), label);
            assert_eq!(label.encode().0[0] & Channel::Ordered.any().1.0[0], Channel::Ordered as u32);
        }
        let names = (Name { job: u64::MAX, rank: 1 }, Name { job: 2, rank: u32::MAX });
        assert_eq!(names_in(hello(names.0, names.1)), names);
    }
}
