//! Watching a job: whether it is deadlocked, and what its ranks are doing.
//!
//! Each host's `lookout` hears its ranks, and asks them when told to. The `inquiry` on the launching host
//! decides when to ask and what the answers mean; the hosts in between only pass messages on. A job whose
//! ranks never all stall at once is asked nothing, unless a visitor at the `desk` wants to know.

mod desk;
mod inquiry;
mod lookout;

use ferry_diagnosis::{Rank, Tally};
use serde::{Deserialize, Serialize};

pub(super) use desk::Desk;
pub(super) use inquiry::{Inquiry, Purpose, Upshot};
pub(super) use lookout::Lookout;

/// Travels down, to every host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    number: u64,
    purpose: Purpose,
}

/// Travels up, from a host to the inquiry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Sighting {
    /// All of the ranks that still run on this node have stalled, and they are so many.
    Stalled { node: u32, ranks: u32 },
    /// A rank has exited well, and may have left its numbers.
    Gone(u32, Option<Tally>),
    /// Answers a round's pulse, for all ranks that still run there. `None` if some rank is not blocked.
    Pulse(u64, Option<Tally>),
    /// Answers any other round, likewise.
    Ranks(u64, Vec<Rank>),
}
