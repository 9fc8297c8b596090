//! Algorithms within one team, which know nothing of nodes.
//!
//! A reduction's `input` and `out` are the same place or disjoint, and so are a member's `mine`
//! and its part of a `whole` vector. A place that only the root has is an `Option`.

pub(crate) mod allgather;
pub(crate) mod alltoall;
pub(crate) mod barrier;
pub(crate) mod board;
pub(crate) mod reduce_scatter;
pub(crate) mod reduction;
pub(crate) mod rooted;

mod combine;
