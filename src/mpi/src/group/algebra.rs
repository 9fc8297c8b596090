//! Groups that are made from other groups. All take linear time.

use std::cmp::Ordering;

use ferry_device::PeerId;

use super::Group;
use crate::handle::Handle;
use crate::{Library, Rank, Result};

/// How alike two groups or communicators are, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The same communicator, or groups with the same members in the same order.
    Identical,
    /// Communicators with identical groups.
    Congruent,
    /// The same members in another order.
    Similar,
    /// Other members.
    Unequal,
}

/// The ranks from `first` to `last`, in steps of `stride`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub struct RankRange {
    pub first: i32,
    pub last: i32,
    pub stride: i32,
}

impl RankRange {
    fn ranks(self) -> Result<impl Iterator<Item = Rank>> {
        let [first, last, stride] = [self.first, self.last, self.stride].map(i64::from);
        if stride == 0 || ![Ordering::Equal, stride.cmp(&0)].contains(&last.cmp(&first)) {
            return Err(error!(Arg, "ranges: a stride of {stride} does not lead from {first} to {last}"));
        }
        Ok((0..=(last - first) / stride).map(move |step| Rank::Number((first + step * stride) as i32)))
    }
}

/// Distinct members of a group, in the order in which they were named.
pub struct Selection<'a> {
    group: &'a Group,
    ranks: Vec<u32>,
    chosen: Vec<bool>,
}

impl<'a> Selection<'a> {
    fn empty(group: &'a Group) -> Self {
        Self { group, ranks: Vec::new(), chosen: vec![false; group.size as usize] }
    }

    fn add(&mut self, name: &str, rank: Rank) -> Result<()> {
        let rank = self.group.checked(name, rank)?;
        if std::mem::replace(&mut self.chosen[rank as usize], true) {
            return Err(error!(Rank, "{name}: rank {rank} is named twice"));
        }
        self.ranks.push(rank);
        Ok(())
    }

    /// The members with these ranks.
    pub fn of_ranks(group: &'a Group, ranks: impl IntoIterator<Item = Result<Rank>>) -> Result<Self> {
        let mut selection = Self::empty(group);
        ranks.into_iter().try_for_each(|rank| selection.add("ranks", rank?))?;
        Ok(selection)
    }

    /// The members in these ranges.
    pub fn of_ranges(group: &'a Group, ranges: impl IntoIterator<Item = Result<RankRange>>) -> Result<Self> {
        let mut selection = Self::empty(group);
        for range in ranges {
            range?.ranks()?.try_for_each(|rank| selection.add("ranges", rank))?;
        }
        Ok(selection)
    }

    /// Those members.
    pub fn included(&self) -> impl Iterator<Item = PeerId> {
        self.ranks.iter().map(|&rank| self.group.peer(rank))
    }

    /// All others, in the group's order.
    pub fn excluded(&self) -> impl Iterator<Item = PeerId> {
        self.group.peers().zip(&self.chosen).filter(|(_, chosen)| !**chosen).map(|(peer, _)| peer)
    }
}

impl Group {
    /// The rank that the argument `name` gives, if the group has it.
    pub(crate) fn checked(&self, name: &str, rank: Rank) -> Result<u32> {
        let size = self.size;
        rank.within(size).ok_or_else(|| error!(Rank, "{name}: {rank} is not a rank in a group of {size}"))
    }

    pub(crate) fn require_member(&self, name: &str) -> Result<()> {
        self.rank.map(drop).ok_or_else(|| error!(Group, "{name}: this process is not a member"))
    }

    /// Whether a process is a member.
    pub fn contains(&self, peer: PeerId) -> bool {
        self.rank_of(peer).is_some()
    }

    /// Its members, and then those that only `other` has.
    pub fn union<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = PeerId> {
        self.peers().chain(other.difference(self))
    }

    /// Its members that `other` has too.
    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = PeerId> {
        self.peers().filter(|&peer| other.contains(peer))
    }

    /// Its members that `other` lacks.
    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = PeerId> {
        self.peers().filter(|&peer| !other.contains(peer))
    }

    /// How alike two groups are.
    pub fn compare(&self, other: &Self) -> Likeness {
        if std::ptr::eq(self, other) || self.peers().eq(other.peers()) {
            Likeness::Identical
        } else if self.size == other.size && self.difference(other).next().is_none() {
            Likeness::Similar
        } else {
            Likeness::Unequal
        }
    }

    /// The rank in `other` of the member with this rank.
    pub fn translate(&self, rank: Rank, other: &Self) -> Result<Rank> {
        if rank == Rank::ProcNull {
            return Ok(rank);
        }
        Ok(other.rank_of(self.peer(self.checked("ranks1", rank)?)).into())
    }
}

impl Library {
    /// Gives the application the group of these distinct processes, which may be `MPI_GROUP_EMPTY`.
    pub fn publish_group(
        &mut self,
        origins: &[&Group],
        peers: impl IntoIterator<Item = PeerId>,
    ) -> Result<Handle<Group>> {
        let group = Group::new(peers, self.device.me());
        origins.iter().for_each(|origin| group.join_session_of(origin));
        if group.size == 0 { Ok(Group::EMPTY) } else { self.publish(group) }
    }
}
