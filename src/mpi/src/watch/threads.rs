//! Whether the application has other threads.

use std::fs;
use std::path::Path;

/// Signals 1 to 31, but for the two that cannot be blocked.
const ALL_SIGNALS: u64 = 0x7ffb_feff;

fn field<'a>(status: &'a str, name: &str) -> Option<&'a str> {
    status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).map(str::trim)
}

/// A thread of Ferry's has a name of its own, and takes no signals.
fn is_ours(thread: &Path, process_name: &str) -> Option<bool> {
    let status = fs::read_to_string(thread.join("status")).ok()?;
    let (name, blocked) = (field(&status, "Name")?, u64::from_str_radix(field(&status, "SigBlk")?, 16).ok()?);
    Some(name.starts_with("ferry-") && name != process_name && blocked & ALL_SIGNALS == ALL_SIGNALS)
}

fn application_threads() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let name = field(&status, "Name")?;
    let threads = fs::read_dir("/proc/self/task").ok()?.flatten();
    let ours = threads.filter(|thread| is_ours(&thread.path(), name) == Some(true)).count();
    // A listing can miss threads that come and go. The kernel's count cannot.
    field(&status, "Threads")?.parse::<usize>().ok()?.checked_sub(ours)
}

/// Whether the caller is certainly the application's only thread.
pub(super) fn is_alone() -> bool {
    application_threads() == Some(1)
}
