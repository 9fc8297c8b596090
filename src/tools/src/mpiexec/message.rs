//! What the parts of a job tell each other. A rank's PMI requests become messages too, so a node
//! process treats its ranks and the hosts below it alike.

use serde::{Deserialize, Serialize};

use super::server::Stage;
use super::verdict::{Fault, Outcome};
use super::watch::{Round, Sighting};

/// Whom a node process talks to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Party {
    /// The node process that started it. On the launching host, the verdict.
    Above,
    /// A node process that it started, by index.
    Branch(usize),
    Rank(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Message {
    Exchange(Step),
    /// Travels up, to the verdict.
    News(News),
    /// Travels down, to every process.
    Signal(i32),
    /// Travels down, and ends the job.
    Kill,
    /// What a rank says of itself, to its own host.
    Word(Vec<u8>),
    /// Travels down, and has every host ask its ranks.
    Round(Round),
}

/// A step of the exchange of keys and values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Step {
    Put(String, String),
    Get(String),
    Value(String, Option<String>),
    /// The first rank at or below the sender has reached the fence.
    Waiting,
    /// The last one has.
    Arrived,
    /// All ranks of the job have. It brings the new keys and values, if they are few.
    Released(Vec<(String, String)>),
    /// This rank has ended well, so no fence can complete any more.
    Gone(u32, Stage),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum News {
    /// This rank has closed its PMI socket.
    Departed(u32),
    Fault(u32, Fault),
    /// The job must end, through no rank's fault.
    Trouble(Outcome),
    /// A warning for the user, which many hosts may have.
    Remark(String),
    /// Processes outlived the ranks.
    Leftovers,
    Sighting(Sighting),
}
