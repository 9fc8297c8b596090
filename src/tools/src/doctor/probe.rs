//! The doctor's jobs: how they are started, and how each rank's result comes back.

use std::process::{Command, Stdio};

use clap::Subcommand;
use ferry_settings::Settings;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{host, measure};
use crate::mpiexec::Survey;
use crate::tree::Tree;
use crate::{Fatal, answer};

/// Begins the one line of a rank's result.
const MARK: &str = "ferry-probe ";
/// Longer than a launch and a transport together take to give up by themselves.
const TIMEOUT_SECONDS: &str = "300";
const MOST_LINES: usize = 6;

/// What the ranks of a job do.
#[derive(Subcommand)]
pub(crate) enum Task {
    Examine,
    Measure { leaders: Vec<u32> },
}

impl Task {
    fn words(&self) -> Vec<String> {
        match self {
            Self::Examine => vec!["examine".into()],
            Self::Measure { leaders } => {
                ["measure".into()].into_iter().chain(leaders.iter().map(u32::to_string)).collect()
            }
        }
    }
}

/// A rank's part.
pub(crate) fn work(task: Task) -> Result<u8, Fatal> {
    let settings = Settings::from_env().map_err(|error| Fatal::new(error.to_string()))?;
    let tree = Tree::locate()?;
    match task {
        Task::Examine => report(&host::examine(&tree, &settings)),
        Task::Measure { leaders } => report(&measure::own_link(&tree, settings, &leaders)?),
    }
}

fn report(result: &impl Serialize) -> Result<u8, Fatal> {
    let bytes = postcard::to_allocvec(result).map_err(|error| Fatal::new(error.to_string()))?;
    answer(format!("{MARK}{}", hex::encode(bytes)))
}

/// Reads `[RANK] ferry-probe HEX`.
fn read_report<T: DeserializeOwned>(line: &str) -> Option<(usize, T)> {
    let (rank, rest) = line.strip_prefix('[')?.split_once("] ")?;
    Some((rank.parse().ok()?, postcard::from_bytes(&hex::decode(rest.strip_prefix(MARK)?).ok()?).ok()?))
}

pub(super) struct Probes<'a> {
    pub(super) tree: &'a Tree,
    pub(super) survey: &'a Survey,
}

impl Probes<'_> {
    /// Gives each rank's result, or else what went wrong.
    pub(super) fn run<T: DeserializeOwned>(&self, task: Task, per_host: usize) -> Result<Vec<T>, String> {
        let (mpiexec, ranks) = (self.tree.bin().join("mpiexec"), per_host * self.survey.hosts.len());
        let output = Command::new(&mpiexec)
            .args(["--timeout", TIMEOUT_SECONDS])
            .args(&self.survey.options)
            .args(["-l", "-bind-to", "none", "-ppn", &per_host.to_string(), "-n", &ranks.to_string()])
            .arg(self.tree.bin().join("ferry"))
            .arg("probe")
            .args(task.words())
            .stdin(Stdio::null())
            .output()
            .map_err(|error| format!("cannot run {}: {error}", mpiexec.display()))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            let mut lines: Vec<_> = said.lines().map(|line| line.replacen("ferry: ", "", 1)).collect();
            lines.drain(..lines.len().saturating_sub(MOST_LINES));
            return Err(format!("a trial job failed ({}):\n{}", output.status, lines.join("\n")));
        }
        let mut results: Vec<_> =
            String::from_utf8_lossy(&output.stdout).lines().filter_map(read_report).collect();
        results.sort_by_key(|&(rank, _)| rank);
        match results.iter().map(|&(rank, _)| rank).eq(0..ranks) {
            true => Ok(results.into_iter().map(|(_, result)| result).collect()),
            false => Err(format!(
                "only {} of a trial job's {ranks} ranks gave an answer that this Ferry can read: \
                 install the same Ferry on every host",
                results.len()
            )),
        }
    }
}
