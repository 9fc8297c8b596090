//! Tells a rank from the processes that it starts.
//!
//! Both see the same variables, and a library cannot remove them: `unsetenv` races with other
//! threads. A missing descriptor proves nothing either, since wrappers close descriptors too, and a
//! rank that ran alone for that reason would give wrong results. So a rank holds an empty `memfd`
//! that is named after its variables, and a later process looks for it among its ancestors.

use std::fs;
use std::os::fd::OwnedFd;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Pid, getpid, getppid};

/// The mark of the process that took up an identity.
pub(crate) struct Claim {
    owner: Pid,
    _mark: Option<OwnedFd>,
}

impl Claim {
    pub(crate) fn new(identity: &str) -> Self {
        // Without the mark this rank still works, and its children get a clear error.
        Self { owner: getpid(), _mark: memfd_create(mark_name(identity), MemfdFlags::CLOEXEC).ok() }
    }

    /// False in a forked child.
    pub(crate) fn is_ours(&self) -> bool {
        self.owner == getpid()
    }
}

/// Whether this process descends from a rank with this identity. The search ends at `launcher`,
/// above which any rank belongs to an outer job; that is usually the parent, and nothing is read.
pub(crate) fn is_inherited(identity: &str, launcher: Option<Pid>) -> bool {
    let link = format!("/memfd:{} (deleted)", mark_name(identity));
    let has_mark = |process: Pid| {
        let descriptors = fs::read_dir(format!("/proc/{}/fd", process.as_raw_nonzero()));
        let mut targets = descriptors.into_iter().flatten().flatten().flat_map(|fd| fs::read_link(fd.path()));
        targets.any(|target| target.as_os_str() == link.as_str())
    };
    let mut next = getppid();
    while let Some(ancestor) = next.filter(|&ancestor| Some(ancestor) != launcher) {
        if has_mark(ancestor) {
            return true;
        }
        next = status_field(ancestor, "PPid:");
    }
    // A child that was put in the background has lost its ancestors, but not its process group.
    launcher.is_none() && process_group().any(has_mark)
}

fn process_group() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    let ours = status_field(getpid(), "NSpgid:");
    processes.filter(move |&process| ours.is_some() && status_field(process, "NSpgid:") == ours)
}

fn mark_name(identity: &str) -> String {
    // The kernel takes 249 bytes.
    format!("ferry-rank {}", &identity[..identity.floor_char_boundary(200)])
}

fn status_field(process: Pid, name: &str) -> Option<Pid> {
    let status = fs::read(format!("/proc/{}/status", process.as_raw_nonzero())).ok()?;
    let status = String::from_utf8_lossy(&status);
    Pid::from_raw(
        status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()?,
    )
}
