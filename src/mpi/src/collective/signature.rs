//! Which call a message or a note belongs to, so that ranks that disagree find out.
//!
//! It travels where a message would have its sender's rank, and in a note's stamp, so it takes no room.

use std::fmt;

use super::call::{Call, Kind, Root, Scope};
use crate::Error;
use crate::comm::Comm;

const ROOT_BITS: u32 = 28;
const NO_ROOT: u32 = (1 << ROOT_BITS) - 1;
const KINDS: [&str; 13] = [
    "barrier",
    "broadcast",
    "gather",
    "scatter",
    "allgather",
    "all-to-all",
    "reduce",
    "allreduce",
    "reduce-scatter",
    "scan",
    "exclusive scan",
    "neighbour allgather",
    "neighbour all-to-all",
];

/// A call's kind and its root.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Signature(pub(super) u32);

impl Signature {
    pub(super) fn of(comm: &Comm, call: &Call) -> Self {
        let (kind, root) = match call.kind {
            Kind::Barrier => (0, None),
            Kind::Bcast(root) => (1, Some(root)),
            Kind::Gather(root) => (2, Some(root)),
            Kind::Scatter(root) => (3, Some(root)),
            Kind::Allgather => (4, None),
            Kind::Alltoall => (5, None),
            Kind::Reduce(root) => (6, Some(root)),
            Kind::Allreduce => (7, None),
            Kind::ReduceScatter => (8, None),
            Kind::Scan => (9, None),
            Kind::Exscan => (10, None),
            Kind::NeighbourAllgather => (11, None),
            Kind::NeighbourAlltoall => (12, None),
        };
        // The two groups of an intercommunicator name one root in different ways.
        let root = match root.filter(|_| comm.remote_group().is_none() || call.scope != Scope::All) {
            Some(Root::Rank(rank)) => rank,
            _ => NO_ROOT,
        };
        Self(kind << ROOT_BITS | root)
    }

    pub(super) fn kind(self) -> &'static str {
        KINDS.get((self.0 >> ROOT_BITS) as usize).unwrap_or(&"collective call")
    }

    pub(super) fn root(self) -> Option<u32> {
        Some(self.0 & NO_ROOT).filter(|&root| root != NO_ROOT)
    }

    /// The error of a rank that has made this call where another has made `theirs`.
    #[cold]
    pub(super) fn clash(self, rank: u32, theirs: Self) -> Error {
        let matter = if self.kind() == theirs.kind() { "the root" } else { "the collective call" };
        error!(
            NotSame,
            "the ranks disagree on {matter}: rank {rank} has called {theirs} where this rank has called {self}"
        )
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", if self.kind().starts_with(['a', 'e']) { "an" } else { "a" }, self.kind())?;
        self.root().map_or(Ok(()), |root| write!(out, " with root {root}"))
    }
}
