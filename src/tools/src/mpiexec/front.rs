//! Splits mpiexec into two processes, so that either can clear up when the other is killed.
//!
//! The front is the process that the user started; it only passes signals on. The node process is
//! the ranks' parent and does the work. The kernel's own parent-death signal would not do: it reaches
//! a rank, but not the program that a rank's wrapper script runs.

use std::io;
use std::process::Child;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, getpid, getppid, kill_process, waitpid};
use rustix::process::{set_child_subreaper, set_parent_process_death_signal};

use super::family;
use super::signals::{self, Signals};
use super::verdict::{describe_signal, signal_status};
use crate::Fatal;

pub(super) enum Role {
    Front(Front),
    Node(Lifeline),
}

pub(super) struct Front {
    node: Pid,
}

/// The node process's link to the front. SIGCHLD arrives when it is cut.
pub(super) struct Lifeline {
    front: Pid,
}

pub(super) fn split() -> io::Result<Role> {
    let front = getpid();
    set_child_subreaper(Some(front))?;
    // SAFETY: this process has one thread.
    let child = unsafe { libc::fork() };
    if child < 0 {
        return Err(io::Error::last_os_error());
    }
    if let Some(node) = Pid::from_raw(child) {
        return Ok(Role::Front(Front { node }));
    }
    set_child_subreaper(Some(getpid()))?;
    set_parent_process_death_signal(Some(Signal::CHILD))?;
    signals::survive_background_reads();
    // Under another name it survives a user who kills every mpiexec, and can clear up.
    rustix::thread::set_name(c"ferry-node")?;
    Ok(Role::Node(Lifeline { front }))
}

impl Lifeline {
    pub(super) fn is_cut(&self) -> bool {
        getppid() != Some(self.front)
    }
}

impl Front {
    /// Returns the job's exit status. Remote shells that are left by then have no more to carry.
    pub(super) fn wait(self, signals: &Signals, shells: Vec<Child>) -> Result<u8, Fatal> {
        loop {
            retry_on_intr(|| poll(&mut [PollFd::new(signals, PollFlags::IN)], None))?;
            let Some(received) = signals.next() else { continue };
            if received.signal != Signal::CHILD && !received.typed {
                kill_process(self.node, received.signal)?;
            }
            if received.signal == Signal::TSTP {
                signals::suspend();
            }
            let Some((_, status)) = waitpid(Some(self.node), WaitOptions::NOHANG)? else { continue };
            let Some(signal) = status.terminating_signal() else {
                for mut shell in shells {
                    shell.kill().and_then(|()| shell.wait()).ok();
                }
                return Ok(status.exit_status().unwrap_or(1) as u8);
            };
            family::kill_all(&[]);
            let message = format!("mpiexec's node process was killed by {}", describe_signal(signal));
            return Err(Fatal { status: signal_status(signal), message });
        }
    }
}
