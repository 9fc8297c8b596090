//! Decides which failure came first, and so gives the job its exit status.
//!
//! One rank's death makes its peers fail within microseconds, and the kernel reports exits in no
//! particular order. So ranks are ordered by when they left the PMI server, which it does see in order.

use std::collections::HashMap;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use super::server::Stage;

/// What a rank did wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Fault {
    /// With the status as `wait` gives it.
    Ended(i32, Stage),
    Aborted(i32),
    /// It has gone, and others wait for it at the fence.
    Deserted(Stage),
    /// It said something that the PMI server cannot serve.
    Protocol(String),
}

impl Fault {
    /// Whether the rank finalized and exited. Where all do so and return 1, the one that says why may be last.
    pub(super) fn is_orderly(&self) -> bool {
        matches!(*self, Self::Ended(status, Stage::Finalized) if ExitStatus::from_raw(status).code().is_some())
    }

    fn status(&self) -> u8 {
        match *self {
            Self::Ended(status, _) => match ExitStatus::from_raw(status).signal() {
                Some(signal) => signal_status(signal),
                None => ExitStatus::from_raw(status).code().unwrap_or(1).max(1) as u8,
            },
            // A code such as 256 must not read as success.
            Self::Aborted(code) => (code as u8).max(u8::from(code != 0)),
            Self::Deserted(_) | Self::Protocol(_) => 1,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Ended(status, _) => {
                let status = ExitStatus::from_raw(*status);
                match (status.signal(), status.code().unwrap_or(0)) {
                    (Some(signal), _) => format!("was killed by {}", describe_signal(signal)),
                    (None, 0) => "exited without calling MPI_Finalize".to_owned(),
                    (None, code) => format!("exited with status {code}"),
                }
            }
            Self::Aborted(code) => format!("aborted the job with code {code}"),
            Self::Deserted(Stage::Outside) => {
                "exited without calling MPI_Init, while other ranks wait for it".to_owned()
            }
            Self::Deserted(_) => "has exited, while other ranks wait for it to start MPI again".to_owned(),
            Self::Protocol(problem) => problem.clone(),
        }
    }
}

pub(super) fn signal_status(signal: i32) -> u8 {
    128 + signal as u8
}

/// Such as `signal 11 (SIGSEGV)`.
pub(super) fn describe_signal(signal: i32) -> String {
    ExitStatus::from_raw(signal).to_string().replace(':', "")
}

/// The job's exit status, and the line that explains it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) status: u8,
    pub(super) message: Option<String>,
}

#[derive(Default)]
pub(super) struct Verdict {
    /// The order in which ranks left.
    departures: HashMap<u32, usize>,
    faults: HashMap<u32, Fault>,
    /// A cause that is no rank's fault, and came before any that is.
    outside: Option<Outcome>,
}

impl Verdict {
    pub(super) fn note_departure(&mut self, rank: u32) {
        let next = self.departures.len();
        self.departures.entry(rank).or_insert(next);
    }

    pub(super) fn blame(&mut self, rank: u32, fault: Fault) {
        self.note_departure(rank);
        self.faults.entry(rank).or_insert(fault);
    }

    pub(super) fn blame_outside(&mut self, outcome: Outcome) {
        if self.faults.is_empty() {
            self.outside.get_or_insert(outcome);
        }
    }

    pub(super) fn outcome(&self, describe_rank: impl Fn(u32) -> String) -> Option<Outcome> {
        self.outside.clone().or_else(|| {
            let (rank, fault) = self.first_fault()?;
            let message = format!("{} {}", describe_rank(rank), fault.describe());
            Some(Outcome { status: fault.status(), message: Some(message) })
        })
    }

    fn first_fault(&self) -> Option<(u32, &Fault)> {
        let earliest = |counts: fn(&Fault) -> bool| {
            let faults = self.faults.iter().filter(|(_, fault)| counts(fault));
            faults.min_by_key(|(rank, _)| self.departures[rank]).map(|(&rank, fault)| (rank, fault))
        };
        match earliest(|_| true)? {
            // A dying rank's peers can notice, and abort, before its PMI socket closes.
            abort @ (_, Fault::Aborted(_)) => {
                earliest(|fault| matches!(fault, Fault::Ended(_, Stage::Active))).or(Some(abort))
            }
            first => Some(first),
        }
    }
}
