//! The ranks that run a flat algorithm together.

use std::ops::Range;

use crate::Peer;

/// What lies between the members of a team.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Shared memory, and each member has a core.
    Memory,
    /// Members wait for a core, so a dependent round costs far more than a message.
    Crowd,
    Network,
}

/// Some ranks of the local group, as members `0..size` in rank order. The caller is member `me`.
#[derive(Clone, Copy)]
pub(crate) struct Team<'a> {
    pub(crate) size: u32,
    pub(crate) me: u32,
    pub(crate) medium: Medium,
    ranks: Ranks<'a>,
    /// A member, and the rank that takes its place.
    stand_in: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Ranks<'a> {
    Strided { first: u32, stride: u32 },
    Listed(&'a [u32]),
}

impl<'a> Team<'a> {
    pub(crate) fn new(ranks: Ranks<'a>, size: u32, me: u32, medium: Medium) -> Self {
        Self { size, me, medium, ranks, stand_in: None }
    }

    pub(crate) fn with_stand_in(self, member: u32, rank: u32) -> Self {
        Self { stand_in: Some((member, rank)), ..self }
    }

    /// The team of `members` alone, if the caller is among them.
    pub(crate) fn only(&self, members: Range<u32>) -> Option<Self> {
        let start = members.start;
        members.contains(&self.me).then(|| Self {
            size: members.end - start,
            me: self.me - start,
            medium: self.medium,
            ranks: match self.ranks {
                Ranks::Strided { first, stride } => Ranks::Strided { first: first + start * stride, stride },
                Ranks::Listed(ranks) => Ranks::Listed(&ranks[start as usize..]),
            },
            stand_in: self.stand_in.and_then(|(member, rank)| Some((member.checked_sub(start)?, rank))),
        })
    }

    pub(crate) fn peer(&self, member: u32) -> Peer {
        Peer::Local(self.rank(member))
    }

    pub(crate) fn rank(&self, member: u32) -> u32 {
        match (self.stand_in, self.ranks) {
            (Some((replaced, rank)), _) if replaced == member => rank,
            (_, Ranks::Strided { first, stride }) => first + member * stride,
            (_, Ranks::Listed(ranks)) => ranks[member as usize],
        }
    }

    /// The member `distance` after the caller, around the ring; `distance` is at most `size`.
    pub(crate) fn after(&self, distance: u32) -> u32 {
        let member = self.me + distance;
        if member >= self.size { member - self.size } else { member }
    }

    pub(crate) fn before(&self, distance: u32) -> u32 {
        self.after(self.size - distance)
    }

    /// 1, `radix`, `radix`², and so on, while less than `size`.
    pub(crate) fn powers(&self, radix: u32) -> impl Iterator<Item = u32> + use<> {
        let size = self.size;
        std::iter::successors(Some(1u32), move |power| power.checked_mul(radix))
            .take_while(move |&p| p < size)
    }
}
