//! The numbers that keep communicators' messages apart.
//!
//! Any process can mint one that no other has or will, so a new communicator needs no agreement: its
//! members take their leader's.

use ferry_device::Name;

use crate::Result;
use crate::group::take;

/// The kinds of traffic on a communicator, which never match each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traffic {
    /// The application's own messages.
    PointToPoint,
    /// Collective calls.
    Collective,
    /// Making other communicators.
    Creation,
    /// Partitioned communication.
    Partitioned,
    /// The orders of a window.
    OneSided,
}

const TRAFFIC_BITS: u32 = 3;
const RANK_BITS: u32 = 24;

/// A communicator's number, the same at all its members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context(pub u64);

impl Context {
    /// The device's context for one kind of traffic.
    #[inline(always)]
    pub fn of(self, traffic: Traffic) -> u64 {
        self.0 | traffic as u64
    }

    /// The one that a context of the device's belongs to.
    pub(crate) fn behind(context: u64) -> Self {
        Self(context >> TRAFFIC_BITS << TRAFFIC_BITS)
    }

    pub(super) fn from_hash(hash: u64) -> Self {
        Self(hash << TRAFFIC_BITS)
    }

    pub(crate) fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// Takes a context off the front of a message.
    #[inline]
    pub(crate) fn take(message: &mut &[u8]) -> Result<Self> {
        take(message).map(u64::from_le_bytes).map(Self)
    }
}

#[derive(Default)]
pub(crate) struct Contexts {
    me: Name,
    minted: u64,
}

impl Contexts {
    pub(crate) fn new(me: Name) -> Self {
        Self { me, minted: 0 }
    }

    /// The job's random id keeps its contexts apart from those of jobs that it connects to.
    fn context(&self, count: u64, rank: u32) -> Context {
        Context(((count << RANK_BITS | u64::from(rank)) ^ self.me.job) << TRAFFIC_BITS)
    }

    pub(crate) fn world(&self) -> Context {
        self.context(0, 0)
    }

    /// That of `MPI_Finalize`, which must not take the place of a barrier that a rank has left out.
    pub(crate) fn farewell(&self) -> Context {
        self.context(0, 1)
    }

    /// That of the notes by which ranks find out whether they are deadlocked.
    pub(crate) fn watch(&self) -> Context {
        self.context(0, 2)
    }

    pub(crate) fn mint(&mut self) -> Context {
        self.minted += 1;
        self.context(self.minted, self.me.rank)
    }
}
