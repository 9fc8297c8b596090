//! What one host offers a rank, and how hosts differ.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hasher};
use std::{fs, io};

use ferry_device::{Catalog, seat_in};
use ferry_netmod::Seat;
use ferry_pmi::{Layout, Mapping};
use ferry_settings::Settings;
use rustix::process::{Resource, getrlimit};
use rustix::thread::{MembarrierCommand, membarrier, sched_getaffinity};
use serde::{Deserialize, Serialize};

use super::finding::{Finding, some_of};
use crate::VERSION;
use crate::tree::Tree;

/// The transports that lock no memory.
const WITHOUT_HARDWARE: [&str; 2] = ["shm", "tcp"];
const ENOUGH_LOCKED: u64 = 64 << 20;
const ENOUGH_FILES: u64 = 4096;

#[derive(Serialize, Deserialize)]
pub(super) struct Examination {
    /// A digest of each of Ferry's libraries and programs.
    files: BTreeMap<String, u64>,
    findings: Vec<Finding>,
}

pub(super) fn examine(tree: &Tree, settings: &Settings) -> Examination {
    let (mut findings, has_hardware) = transports(tree, settings);
    findings.extend([locked_memory(has_hardware), open_files(), attach(), barriers(), cores()]);
    let abis = tree.abis();
    if abis.is_empty() {
        let text = format!("{} has no MPI library", tree.lib().display());
        findings.push(Finding::problem("installation", text, "Install Ferry again."));
    }
    let libraries = abis.iter().map(|abi| format!("lib/{}", abi.library));
    let plugins = tree.plugins().names().into_iter().map(|name| format!("lib/ferry/libferry_{name}.so"));
    let digest = |name: String| {
        let mut hasher = DefaultHasher::new();
        hasher.write(&fs::read(tree.prefix.join(&name)).ok()?);
        Some((name, hasher.finish()))
    };
    let files = libraries.chain(plugins).chain(["bin/mpiexec".into(), "bin/ferry".into()]);
    Examination { files: files.filter_map(digest).collect(), findings }
}

/// Opens each transport, and says whether any has found hardware.
fn transports(tree: &Tree, settings: &Settings) -> (Vec<Finding>, bool) {
    let (plugins, seat) = (tree.plugins(), seat_in(&Layout::new(0, 1, Mapping::filled(&[1])), settings));
    let (installed, mut has_hardware) = (plugins.names(), false);
    let needed = WITHOUT_HARDWARE.into_iter().chain(settings.transports.iter().flatten().map(String::as_str));
    let names: BTreeSet<&str> = needed.chain(installed.iter().map(String::as_str)).collect();
    let examine = |name: &str| {
        if !installed.iter().any(|it| it == name) {
            let remedy = match WITHOUT_HARDWARE.contains(&name) {
                true => "Install Ferry again.",
                false => "Install it, or take it out of FERRY_TRANSPORTS.",
            };
            return Finding::problem(name, format!("libferry_{name}.so is not installed"), remedy);
        }
        let (finding, is_present) = open(&plugins, name, &seat, settings);
        has_hardware |= is_present && !WITHOUT_HARDWARE.contains(&name);
        finding
    };
    (names.into_iter().map(examine).collect(), has_hardware)
}

/// Also says whether the host has what the transport is for.
fn open(plugins: &dyn Catalog, name: &str, seat: &Seat, settings: &Settings) -> (Finding, bool) {
    let allowed = settings.transports.as_ref().map(|names| names.iter().any(|it| it == name));
    let opened = plugins.open(name, seat);
    let is_present = !opened.as_ref().is_err_and(|failure| failure.is_absent());
    let finding = match opened {
        Ok(_) if allowed == Some(false) => {
            Finding::note(name, "usable, but FERRY_TRANSPORTS leaves it out", "To allow it, unset that.")
        }
        Ok(_) => Finding::ok(name, "usable"),
        Err(failure) if allowed == Some(true) => Finding::problem(
            name,
            format!("not usable: {failure}"),
            "Mend that, or take it out of FERRY_TRANSPORTS.",
        ),
        Err(failure) if !is_present || allowed == Some(false) => {
            Finding::ok(name, format!("not used: {failure}"))
        }
        Err(failure) => Finding::problem(
            name,
            format!("not usable: {failure}"),
            "Until that is mended, jobs fall back to another transport if there is one, which may be slower.",
        ),
    };
    (finding, is_present)
}

/// Ferry raises a soft limit by itself, so only the hard one counts.
fn hard_limit(resource: Resource) -> Option<u64> {
    getrlimit(resource).maximum
}

fn locked_memory(has_hardware: bool) -> Finding {
    const TOPIC: &str = "locked memory";
    match hard_limit(Resource::Memlock) {
        None => Finding::ok(TOPIC, "unlimited"),
        Some(bytes) if !has_hardware => {
            Finding::ok(TOPIC, format!("{} KiB; no transport here needs any", bytes >> 10))
        }
        Some(bytes @ ENOUGH_LOCKED..) => Finding::ok(TOPIC, format!("{} KiB", bytes >> 10)),
        Some(bytes) => Finding::problem(
            TOPIC,
            format!("{} KiB, which starves the network adapter", bytes >> 10),
            "Set `* - memlock unlimited` in /etc/security/limits.conf, and LimitMEMLOCK=infinity for slurmd.",
        ),
    }
}

fn open_files() -> Finding {
    const TOPIC: &str = "open files";
    match hard_limit(Resource::Nofile) {
        None => Finding::ok(TOPIC, "unlimited"),
        Some(files @ ENOUGH_FILES..) => Finding::ok(TOPIC, format!("up to {files}")),
        Some(files) => Finding::note(
            TOPIC,
            format!(
                "up to {files}, which limits the ranks on a host and makes tcp reconnect often in a large job"
            ),
            "Raise the hard limit (`ulimit -Hn`), with nofile in /etc/security/limits.conf.",
        ),
    }
}

/// Reads a word of a child's. Yama treats that as it does two ranks, which let in their launcher's children.
fn read_from_child() -> io::Result<()> {
    let (theirs, mut ours) = (1u64, 0u64);
    let word = |at: *const u64| libc::iovec { iov_base: at.cast_mut().cast(), iov_len: size_of::<u64>() };
    let (mut reader, writer) = io::pipe()?;
    // SAFETY: the child only makes system calls. It has `theirs` at the same address, and `ours` is writable.
    unsafe {
        match libc::fork() {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                drop(writer);
                _ = io::Read::read(&mut reader, &mut [0]);
                libc::_exit(0)
            }
            child => {
                let read = libc::process_vm_readv(child, &word(&raw mut ours), 1, &word(&theirs), 1, 0);
                let result = if read < 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
                drop(writer);
                libc::waitpid(child, std::ptr::null_mut(), 0);
                result
            }
        }
    }
}

fn attach() -> Finding {
    const TOPIC: &str = "memory attach";
    let scope = fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope").ok();
    let scope = scope.and_then(|text| text.trim().parse::<u8>().ok());
    let shown = scope.map_or("no ptrace scope".to_owned(), |scope| format!("ptrace scope {scope}"));
    let Err(error) = read_from_child() else { return Finding::ok(TOPIC, format!("allowed ({shown})")) };
    let remedy = match scope {
        Some(2..) => "To allow it, set kernel.yama.ptrace_scope to 1.",
        _ => "To allow it in a container, add --cap-add SYS_PTRACE.",
    };
    let text =
        format!("process_vm_readv fails ({shown}): {error}\nLarge messages wait for a sender that computes.");
    Finding::note(TOPIC, text, remedy)
}

fn barriers() -> Finding {
    const TOPIC: &str = "membarrier";
    let commands = [MembarrierCommand::RegisterPrivateExpedited, MembarrierCommand::PrivateExpedited];
    match commands.into_iter().try_for_each(membarrier) {
        Ok(()) => Finding::ok(TOPIC, "allowed"),
        Err(error) => Finding::note(
            TOPIC,
            format!("it fails: {error}\nEach MPI call takes a mutex instead."),
            "To avoid that, use Linux 4.14 or later, and allow membarrier in the container's seccomp profile.",
        ),
    }
}

fn cores() -> Finding {
    const TOPIC: &str = "processors";
    let allowed = sched_getaffinity(None).map_or(1, |mask| mask.count() as usize);
    // SAFETY: it has no preconditions.
    let online = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) };
    match std::thread::available_parallelism().map_or(allowed, usize::from) {
        granted if granted < allowed => Finding::note(
            TOPIC,
            format!("{allowed} of {online} may be used, but the cgroup's quota pays for only {granted}"),
            format!(
                "Start at most {granted} ranks on this host, or raise the quota (cpu.max, or Docker's --cpus)."
            ),
        ),
        _ => Finding::ok(TOPIC, format!("{allowed} of {online} may be used, with no quota below that")),
    }
}

/// The hosts of each distinct item, in the order of first appearance.
fn group<'a, T: Eq + std::hash::Hash + Copy>(
    items: impl Iterator<Item = (T, &'a String)>,
) -> Vec<(T, Vec<&'a String>)> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (item, host) in items {
        let place = *places.entry(item).or_insert_with(|| {
            groups.push((item, Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(host);
    }
    groups
}

/// Says each thing once, with the hosts that it is true of unless that is all.
pub(super) fn compare(examinations: &[Examination], hosts: &[String]) -> Vec<Finding> {
    let all =
        examinations.iter().zip(hosts).flat_map(|(it, host)| it.findings.iter().map(move |it| (it, host)));
    let mut groups = group(all);
    let topics: Vec<&String> = groups.iter().map(|(finding, _)| &finding.topic).collect();
    groups.sort_by_key(|(finding, _)| topics.iter().position(|topic| **topic == finding.topic));
    let folded = groups.into_iter().map(|(finding, some)| match some.len() == hosts.len() {
        true => finding.clone(),
        false => Finding { text: format!("on {}: {}", some_of(&some), finding.text), ..finding.clone() },
    });
    compare_files(examinations, hosts).into_iter().chain(folded).collect()
}

fn compare_files(examinations: &[Examination], hosts: &[String]) -> Vec<Finding> {
    const TOPIC: &str = "installation";
    let mut groups = group(examinations.iter().map(|it| &it.files).zip(hosts));
    groups.sort_by_key(|(_, hosts)| std::cmp::Reverse(hosts.len()));
    let ((usual, most), odd) = groups.split_first().expect("there is a host");
    if odd.is_empty() {
        let everywhere = if hosts.len() > 1 { ", with the same files on every host" } else { "" };
        return vec![Finding::ok(TOPIC, format!("{VERSION}{everywhere}"))];
    }
    let describe = |(files, hosts): &(&BTreeMap<String, u64>, Vec<&String>)| {
        let names: BTreeSet<_> = usual.keys().chain(files.keys()).collect();
        let names: Vec<_> = names.into_iter().filter(|&name| usual.get(name) != files.get(name)).collect();
        let text = format!("on {}: not as on {}: {}", some_of(hosts), most[0], some_of(&names));
        Finding::problem(
            TOPIC,
            text,
            "Copy one installation to every host, or put it on a shared file system.",
        )
    };
    odd.iter().map(describe).collect()
}
