//! Starts a helper on another host, through `ssh`, `srun` or a program of the user's choice.
//!
//! The command is always the same: this executable, under the same path, and [`HELPER_OPTION`].
//! Everything else travels in the order, so none of the user's text ever meets a remote shell.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Signal, set_parent_process_death_signal, setsid};
use serde::{Deserialize, Serialize};

use super::allocation;

/// The only argument of a helper.
pub(super) const HELPER_OPTION: &str = "--node";

/// No terminal and no X11; and no question, since nobody is there to answer it.
const SSH_OPTIONS: [&str; 7] = ["-T", "-x", "-o", "BatchMode=yes", "-o", "ConnectTimeout=10", "--"];
/// One task, which has all that the job was given on its node.
const SRUN_OPTIONS: [&str; 9] = [
    "--nodes=1",
    "--ntasks=1",
    "--ntasks-per-node=1",
    "--overlap",
    "--whole",
    "--cpu-bind=none",
    "--mpi=none",
    "--export=ALL",
    "--quiet",
];
/// What would make `srun` alter or divert the link.
const SRUN_VARIABLES: [&str; 4] =
    ["SLURM_LABELIO", "SLURM_STDINMODE", "SLURM_STDOUTMODE", "SLURM_STDERRMODE"];

/// A program and its first arguments. Empty until it is chosen or settled.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Shell(Vec<String>);

impl Shell {
    /// A launcher's name, as Hydra has them, or a command.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let words = match text.trim().to_ascii_lowercase().as_str() {
            name @ ("ssh" | "rsh") => vec![name.to_owned()],
            "slurm" | "srun" => vec!["srun".to_owned()],
            "lsf" => vec!["blaunch".to_owned()],
            "pbs" => vec!["pbs_tmrsh".to_owned()],
            _ if Path::new(text).is_file() => vec![text.to_owned()],
            _ => shlex::split(text).filter(|words| !words.is_empty())?,
        };
        Some(Self(words))
    }

    pub(super) fn is_chosen(&self) -> bool {
        !self.0.is_empty()
    }

    /// Makes the choice that the user has left open.
    pub(super) fn settle(&mut self) {
        if !self.is_chosen() {
            self.0.push(if allocation::is_slurm() { "srun" } else { "ssh" }.to_owned());
        }
    }

    pub(super) fn name(&self) -> &str {
        self.0[0].rsplit('/').next().unwrap_or_default()
    }

    /// `srun` passes the environment on itself, and corrects what differs between nodes.
    pub(super) fn carries_variables(&self) -> bool {
        self.name() == "srun"
    }

    /// What to check when it cannot reach a host.
    pub(super) fn remedy(&self, host: &str) -> String {
        match self.name() {
            "srun" => format!("Check that {host} is in the allocation, or use -launcher ssh"),
            name => format!("Check that `{name} {host} true` works there, without a question or a password"),
        }
    }

    pub(super) fn start(&self, host: &str) -> io::Result<Child> {
        let helper = std::env::current_exe()?;
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        match self.name() {
            "srun" => {
                SRUN_VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
                command.args(SRUN_OPTIONS).arg(format!("--nodelist={host}")).arg(helper).arg(HELPER_OPTION)
            }
            "ssh" => command.args(SSH_OPTIONS).arg(host).arg(shell_line(&helper)?),
            _ => command.arg(host).arg(shell_line(&helper)?),
        };
        // In a session of its own, it is spared the terminal's signals, which it must live to carry.
        let prepare = || Ok(setsid().and_then(|_| set_parent_process_death_signal(Some(Signal::KILL)))?);
        // SAFETY: `prepare` only makes system calls.
        unsafe { command.pre_exec(prepare) }.spawn()
    }
}

fn shell_line(helper: &Path) -> io::Result<OsString> {
    let quoted = shlex::bytes::try_quote(helper.as_os_str().as_bytes()).map_err(io::Error::other)?;
    Ok([OsStr::from_bytes(&quoted), " ".as_ref(), HELPER_OPTION.as_ref()].into_iter().collect())
}
