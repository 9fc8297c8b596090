//! Signals and reaps this process's descendants.
//!
//! As a subreaper it adopts every orphan, so none gets away by leaving its parent, its process group
//! or its session. A job that ends well never reads `/proc`.

use std::collections::HashMap;
use std::fs;

use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitOptions, WaitStatus, getpid, kill_process, wait, waitpid};

use super::signals::Received;

/// `PF_EXITING`, among a process's flags.
const EXITING: u32 = 4;
/// The name of a process that removes a rank's files once that rank is gone, and then ends.
const JANITOR: &[u8] = b"(ferry-janitor)";

struct Process {
    pid: Pid,
    parent: Pid,
    group: i32,
    exiting: bool,
}

impl Process {
    /// `None` also for a janitor, which has to outlive the ranks.
    fn read(pid: Pid) -> Option<Self> {
        let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
        if stat.split(|&byte| byte == b' ').nth(1) == Some(JANITOR) {
            return None;
        }
        // The name comes first, and may hold anything.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_whitespace().take(7).collect();
        let [_state, parent, group, _session, _terminal, _foreground, flags] = fields[..] else {
            return None;
        };
        Some(Self {
            pid,
            parent: Pid::from_raw(parent.parse().ok()?)?,
            group: group.parse().ok()?,
            exiting: flags.parse::<u32>().ok()? & EXITING != 0,
        })
    }
}

/// Parents come before their children. Where `/proc` is of no use, only `children` are known.
fn descendants(children: &[Pid]) -> Vec<Process> {
    let me = getpid();
    let as_pid = |name: &std::ffi::OsStr| Pid::from_raw(name.to_str()?.parse().ok()?);
    // The numbers in another namespace's `/proc` would name the wrong processes.
    if !fs::read_link("/proc/self").is_ok_and(|link| as_pid(link.as_os_str()) == Some(me)) {
        return children.iter().map(|&pid| Process { pid, parent: me, group: 0, exiting: false }).collect();
    }
    let mut by_parent: HashMap<Pid, Vec<Process>> = HashMap::new();
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    for process in entries.filter_map(|entry| Process::read(as_pid(&entry.file_name())?)) {
        by_parent.entry(process.parent).or_default().push(process);
    }
    let mut found = by_parent.remove(&me).unwrap_or_default();
    let mut next = 0;
    while let Some(process) = found.get(next) {
        found.extend(by_parent.remove(&process.pid).unwrap_or_default());
        next += 1;
    }
    found
}

/// Passes a signal to every descendant that does not have it yet.
pub(super) fn forward(received: Received, children: &[Pid]) {
    let our_group = Process::read(getpid()).map_or(0, |me| me.group);
    for process in
        descendants(children).iter().filter(|process| !(received.typed && process.group == our_group))
    {
        kill_process(process.pid, received.signal).ok();
    }
}

/// Collects the children that have ended, and says whether any are left.
pub(super) fn reap() -> (Vec<(Pid, WaitStatus)>, bool) {
    let mut ended = Vec::new();
    loop {
        match wait(WaitOptions::NOHANG) {
            Ok(Some(child)) => ended.push(child),
            other => return (ended, !matches!(other, Err(Errno::CHILD))),
        }
    }
}

/// Kills and reaps every descendant. Returns the children that were already ending of their own accord.
pub(super) fn kill_all(children: &[Pid]) -> Vec<(Pid, WaitStatus)> {
    let ended = kill_generation(&descendants(children)).unwrap_or_default();
    while reap().1 && kill_generation(&descendants(&[])).is_some() {}
    ended
}

/// `None` if there was no child that we may kill.
fn kill_generation(processes: &[Process]) -> Option<Vec<(Pid, WaitStatus)>> {
    // All are stopped first, so that none lives to complain of another's death.
    let stopped: Vec<&Process> =
        processes.iter().filter(|it| kill_process(it.pid, Signal::STOP).is_ok()).collect();
    for process in &stopped {
        kill_process(process.pid, Signal::KILL).ok();
    }
    let me = getpid();
    let mut children = stopped.into_iter().filter(|process| process.parent == me).peekable();
    children.peek()?;
    let reaped = children.map(|child| (child.exiting, waitpid(Some(child.pid), WaitOptions::empty())));
    Some(reaped.filter_map(|(exiting, status)| status.ok()?.filter(|_| exiting)).collect())
}
