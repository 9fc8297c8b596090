//! What a job's ranks wait for, whether that is a deadlock, and how to say so. It does no I/O.
//!
//! A rank says [`Word`]s to its launcher. Their [`Tally`] shows whether a deadlock is certain, and their
//! [`Snapshot`]s make up a [`Picture`], which explains it.

#![forbid(unsafe_code)]

mod certainty;
mod findings;
mod fold;
mod near_miss;
mod picture;
mod portrait;
mod ranks;
mod report;
mod snapshot;
mod usage;

pub use certainty::{Judge, Tally};
pub use findings::{Finding, Matter, Version};
pub use picture::{Frame, Picture, Rank, State};
pub use ranks::Ranks;
pub use snapshot::{
    Account, Case, Collective, Comm, Doubt, Envelope, Lock, Need, Progress, Question, Queues, Snapshot,
    Stack, Turn, Word,
};
