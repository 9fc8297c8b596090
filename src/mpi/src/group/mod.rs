//! Ordered sets of processes.

mod algebra;
#[cfg(test)]
mod fuzz;
mod wire;

use std::cell::OnceCell;
use std::rc::Rc;

pub use algebra::{Likeness, RankRange, Selection};
use ferry_device::PeerId;
use foldhash::HashMap;
pub(crate) use wire::take;

use crate::handle::{Handle, Identity, Table, object};
use crate::session::Session;

/// An ordered set of processes. It takes constant memory while its members are evenly spaced.
pub struct Group {
    identity: Identity,
    size: u32,
    members: Members,
    rank: Option<u32>,
    /// The session that it derives from, unless that is the world model.
    pub(crate) session: OnceCell<Rc<Session>>,
}

enum Members {
    /// The step wraps, so that it can also go down.
    Strided {
        first: u32,
        step: u32,
    },
    Listed {
        peers: Box<[PeerId]>,
        ranks: OnceCell<HashMap<PeerId, u32>>,
    },
}

object!(Group, groups, "group", Group, &["MPI_GROUP_NULL", "MPI_GROUP_EMPTY"]);

impl Group {
    /// `MPI_GROUP_EMPTY`.
    pub const EMPTY: Handle<Self> = Handle::new(1);

    /// The group of these distinct processes, as `me` sees it.
    pub fn new(peers: impl IntoIterator<Item = PeerId>, me: PeerId) -> Self {
        let (mut size, mut rank, mut first, mut step) = (0u32, None, 0, 1);
        let mut listed = Vec::new();
        for peer in peers {
            let strided =
                |rank: u32, first: u32, step: u32| PeerId(first.wrapping_add(rank.wrapping_mul(step)));
            match size {
                0 => first = peer.0,
                1 => step = peer.0.wrapping_sub(first),
                _ if !listed.is_empty() => listed.push(peer),
                _ if peer == strided(size, first, step) => {}
                _ => listed.extend((0..size).map(|rank| strided(rank, first, step)).chain([peer])),
            }
            rank = rank.or((peer == me).then_some(size));
            size += 1;
        }
        let members = match listed.is_empty() {
            true => Members::Strided { first, step },
            false => Members::Listed { peers: listed.into(), ranks: OnceCell::new() },
        };
        Self { identity: Identity::default(), size, members, rank, session: OnceCell::new() }
    }

    /// All processes of this job.
    pub(crate) fn of_job(size: u32, me: PeerId) -> Self {
        Self {
            identity: Identity::default(),
            size,
            members: Members::Strided { first: 0, step: 1 },
            rank: Some(me.0),
            session: OnceCell::new(),
        }
    }

    /// Whether it has all processes of this job, of which there are so many, in their order.
    pub(crate) fn is_job(&self, size: u32) -> bool {
        self.size == size && matches!(self.members, Members::Strided { first: 0, step: 1 })
    }

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        table.define(Self::EMPTY, Rc::new(Self::new([], PeerId::ANY)));
        table
    }

    /// Has a new group belong where the one that it is made from does.
    pub(crate) fn join_session_of(&self, origin: &Self) {
        if let Some(session) = origin.session.get() {
            self.session.get_or_init(|| Rc::clone(session));
        }
    }

    /// The number of members.
    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.size
    }

    /// This process's rank, if it is a member.
    #[inline(always)]
    pub fn rank(&self) -> Option<u32> {
        self.rank
    }

    /// The member with this rank, which is below the size.
    #[inline(always)]
    pub fn peer(&self, rank: u32) -> PeerId {
        match &self.members {
            Members::Strided { first, step } => PeerId(first.wrapping_add(rank.wrapping_mul(*step))),
            Members::Listed { peers, .. } => peers[rank as usize],
        }
    }

    /// The members, in order.
    pub fn peers(&self) -> impl ExactSizeIterator<Item = PeerId> + Clone {
        (0..self.size).map(|rank| self.peer(rank))
    }

    /// A process's rank, if it is a member.
    pub fn rank_of(&self, peer: PeerId) -> Option<u32> {
        match &self.members {
            Members::Strided { first, step } => {
                let (distance, step) = (i64::from(peer.0) - i64::from(*first), i64::from(step.cast_signed()));
                u32::try_from(distance / step).ok().filter(|&rank| distance % step == 0 && rank < self.size)
            }
            Members::Listed { ranks, .. } => {
                ranks.get_or_init(|| self.peers().zip(0..).collect()).get(&peer).copied()
            }
        }
    }
}
