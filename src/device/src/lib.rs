//! The device: all protocol logic, once, above transports that only move bytes.
//!
//! A [`Device`] is a state machine that never blocks. Callers start transfers, call
//! [`Device::poll`], and look at outcomes. [`sync`] adds the lock around it, and waiting.

mod backlog;
mod budget;
mod cancel;
mod choice;
mod counters;
mod direct;
#[cfg(test)]
mod fuzz;
mod heap;
mod inspect;
mod intercept;
mod landing;
mod loopback;
mod matching;
mod peer;
mod progress;
mod receive;
mod rendezvous;
mod route;
mod send;
mod startup;
mod strangers;
pub mod sync;
mod transfer;
mod trial;
mod vetting;
mod wire;
mod withhold;

use std::collections::VecDeque;
use std::time::Instant;

pub use ferry_netmod::{Key, Name};
use slab::Slab;

pub use crate::counters::Flow;
pub use crate::heap::{Address, View};
pub use crate::inspect::Unmatched;
pub use crate::intercept::Intercepted;
pub use crate::peer::PeerId;
pub use crate::receive::{ActiveMessage, Claim, Probed};
pub use crate::send::{Mode, Receipt, Sent};
pub use crate::startup::{Catalog, Conditions, PluginFolder, StartError, seat_in};
pub use crate::transfer::{Ending, Outcome, TransferId};

/// The tag in a [`Pattern`] that matches every tag.
pub const ANY_TAG: i32 = -1;

/// What a message is matched by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Envelope {
    /// Keeps communicators, and kinds of traffic within one, apart.
    pub context: u64,
    /// Not negative.
    pub tag: i32,
    /// The sender's rank, as the receiver should see it.
    pub source: u32,
}

/// The messages that a receive accepts.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// Their context.
    pub context: u64,
    /// Their tag, or [`ANY_TAG`].
    pub tag: i32,
    /// Their sender, or [`PeerId::ANY`].
    pub from: PeerId,
}

/// One process's end of all its communication.
#[derive(Default)]
pub struct Device {
    rails: Vec<route::Rail>,
    peers: peer::Peers,
    transfers: transfer::Transfers,
    matcher: matching::Matcher,
    /// Messages that arrived before their receive, and active messages that are still arriving.
    messages: Slab<receive::Message>,
    active: VecDeque<ActiveMessage>,
    /// The peers that have frames waiting for room.
    backlogged: Vec<PeerId>,
    budget: budget::Budget,
    heap: heap::Heap,
    sizes_sent: counters::Sizes,
    /// Receives that wait for their sender's frames, and could fetch the data instead.
    fetchable: VecDeque<transfer::Ticket>,
    /// When `poll` began to find nothing. Kept only while something depends on it.
    idle_since: Option<Instant>,
    polls: u32,
    /// The frames without an envelope or a payload that have been sent, and those that have been received.
    control_frames: [u64; 2],
    /// When a wait or a test that finds no work next returns to its caller for a moment.
    reminder: Option<Instant>,
    /// Something has happened that another thread may be waiting for.
    stirred: bool,
    crowding: sync::Crowding,
    /// The lost peer with the lowest id.
    first_lost: Option<PeerId>,
    job: Option<startup::Job>,
    trials: trial::Trials,
}
