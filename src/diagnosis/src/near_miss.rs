//! Messages that a receive would have taken, but for one mistake.

use std::collections::HashMap;

use crate::{Envelope, Need, Picture, Rank};

/// What is not as the receive wants it.
pub(crate) enum NearMiss<'a> {
    Tag(&'a Envelope),
    Comm(&'a Envelope),
    Source(&'a Envelope),
    /// The message lies with this rank.
    Destination(u32, &'a Envelope),
}

/// A sender, a communicator's id and a tag.
type Address = (Option<u32>, u64, Option<i32>);

pub(crate) struct NearMisses<'a> {
    /// The unexpected messages, and who holds them.
    astray: HashMap<Address, (u32, &'a Envelope)>,
}

fn unexpected(rank: &Rank) -> &[Envelope] {
    rank.snapshot.as_ref().map_or(&[], |snapshot| &snapshot.unexpected)
}

impl<'a> NearMisses<'a> {
    pub(crate) fn new(picture: &'a Picture) -> Self {
        let held = |rank: &'a Rank| {
            unexpected(rank).iter().map(|it| ((it.peer, it.comm.id, it.tag), (rank.rank, it)))
        };
        Self { astray: picture.ranks.iter().rev().flat_map(held).collect() }
    }

    /// The likeliest one for a rank that has stalled.
    pub(crate) fn of(&self, rank: &'a Rank) -> Option<NearMiss<'a>> {
        rank.awaited().iter().filter(|_| rank.is_stalled()).find_map(|need| {
            let Need::Receive(wanted) = need else { return None };
            let fit = |it: &Envelope| {
                let source = wanted.peer.is_none() || wanted.peer == it.peer;
                [wanted.tag.is_none() || wanted.tag == it.tag, wanted.comm.id == it.comm.id, source]
            };
            let find = |pattern| unexpected(rank).iter().find(|it| fit(it) == pattern);
            let elsewhere = || self.astray.get(&(wanted.peer, wanted.comm.id, wanted.tag));
            (find([false, true, true]).map(NearMiss::Tag))
                .or_else(|| find([true, false, true]).map(NearMiss::Comm))
                .or_else(|| find([true, true, false]).map(NearMiss::Source))
                .or_else(|| elsewhere().map(|&(holder, it)| NearMiss::Destination(holder, it)))
        })
    }
}
