//! A whole job at one moment, as its launcher sees it.

use serde::{Deserialize, Serialize};

use crate::{Need, Snapshot};

/// What a rank is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// It is in a blocking call.
    Waiting,
    /// It keeps testing or probing in vain.
    Polling,
    /// It waits in `MPI_Finalize`.
    Finalizing,
    /// It computes, or does anything else that is not waiting in MPI.
    Running,
    /// A signal or a debugger has stopped it.
    Stopped,
    /// It has not started MPI, or not on Ferry.
    Outside,
    /// It has finished with MPI, and still runs.
    Finalized,
    /// It has exited.
    Exited,
    /// Its host has not answered.
    #[default]
    Unknown,
}

/// A function that has a call under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Its name, if the program has symbols.
    pub function: Option<String>,
    /// The call's source file, if the program was built with `-g`.
    pub file: Option<String>,
    /// Its line.
    pub line: Option<u32>,
    /// The program or the library.
    pub object: String,
    /// The call's address in that file.
    pub address: u64,
}

/// One rank in a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    /// Its number.
    pub rank: u32,
    /// What it is doing.
    pub state: State,
    /// Its host.
    pub host: String,
    /// Its process there.
    pub pid: Option<u32>,
    /// The bytes that it has in memory.
    pub memory: Option<u64>,
    /// The transports that it opened at the start.
    pub transports: Vec<String>,
    /// The MPI call that it is in.
    pub call: Option<String>,
    /// The function that has made the call, and those that have called that.
    pub callers: Vec<Frame>,
    /// Its own account, if it is waiting, polling or finalizing.
    pub snapshot: Option<Box<Snapshot>>,
}

impl Rank {
    pub(crate) fn awaited(&self) -> &[Need] {
        self.snapshot.as_ref().filter(|it| !it.finalizing).map_or(&[], |snapshot| &snapshot.awaited)
    }

    pub(crate) fn is_python(&self) -> bool {
        self.callers.first().is_some_and(|frame| frame.object.contains("/mpi4py/"))
    }

    /// Whether it has been in one blocking call for a while. Shorter waits are the ordinary run of a job.
    pub(crate) fn is_stalled(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|snapshot| snapshot.seconds >= 1.0)
    }
}

/// A whole job at one moment.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Picture {
    /// In order.
    pub(crate) ranks: Vec<Rank>,
}

impl Picture {
    /// A job of this size, of whose ranks nothing is known yet.
    pub fn new(size: u32) -> Self {
        Self { ranks: (0..size).map(|rank| Rank { rank, ..Rank::default() }).collect() }
    }

    /// Puts a rank in its place.
    pub fn add(&mut self, rank: Rank) {
        if let Some(place) = self.ranks.get_mut(rank.rank as usize) {
            *place = rank;
        }
    }

    /// The ranks, in order.
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks
    }

    /// Whether nothing has happened to some rank in MPI for a second or more.
    pub fn has_stalled_ranks(&self) -> bool {
        self.ranks.iter().any(Rank::is_stalled)
    }

    pub(crate) fn size(&self) -> u32 {
        self.ranks.len() as u32
    }
}
