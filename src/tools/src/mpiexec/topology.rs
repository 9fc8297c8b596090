//! The processors that this process may use, and what they share.

use std::fs;
use std::path::Path;

use rustix::thread::{CpuSet, sched_getaffinity};

/// What processors can share, from the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Level {
    Socket,
    Numa,
    Cache,
    Core,
    Thread,
}

const LEVELS: usize = Level::Thread as usize + 1;

/// For each level, the lowest processor that shares it.
type Place = [usize; LEVELS];

/// The allowed processors, sorted so that neighbours are next to each other.
pub(super) struct Topology(Vec<Place>);

impl Topology {
    pub(super) fn detect() -> Self {
        let mask = sched_getaffinity(None).unwrap_or_default();
        let allowed: Vec<usize> = (0..CpuSet::MAX_CPU).filter(|&cpu| mask.is_set(cpu)).collect();
        Self::read(Path::new("/sys/devices/system"), &allowed)
    }

    /// Where `system` says nothing, each processor is a core, and all share the rest.
    pub(super) fn read(system: &Path, allowed: &[usize]) -> Self {
        let mut places: Vec<Place> = allowed.iter().map(|&cpu| [0, 0, 0, cpu, cpu]).collect();
        let files = [
            (Level::Socket, "topology/core_siblings_list"),
            (Level::Cache, "cache/index3/shared_cpu_list"),
            (Level::Core, "topology/thread_siblings_list"),
        ];
        let mut join = |level: Level, members: &[usize]| {
            for index in members.iter().flat_map(|cpu| allowed.binary_search(cpu)) {
                places[index][level as usize] = members[0];
            }
        };
        for (level, file) in files {
            // One file names all who share it, which saves most reads on a large machine.
            let mut seen = Vec::new();
            for cpu in allowed {
                if !seen.contains(cpu) {
                    let members = read_list(&system.join(format!("cpu/cpu{cpu}/{file}")));
                    join(level, &members);
                    seen.extend(members);
                }
            }
        }
        for node in read_list(&system.join("node/online")) {
            join(Level::Numa, &read_list(&system.join(format!("node/node{node}/cpulist"))));
        }
        places.sort_unstable();
        Self(places)
    }

    /// The allowed processors of each unit of this level.
    pub(super) fn units(&self, level: Level) -> Vec<Vec<usize>> {
        let units = self.0.chunk_by(|a, b| a[level as usize] == b[level as usize]);
        units.map(|unit| unit.iter().map(|place| place[Level::Thread as usize]).collect()).collect()
    }

    /// The number of cores that this process can keep busy, within any processor quota.
    pub(super) fn usable_cores(&self) -> u32 {
        let quota = std::thread::available_parallelism().map_or(1, usize::from);
        self.units(Level::Core).len().clamp(1, quota) as u32
    }
}

/// Reads a file such as `0-3,8`.
fn read_list(path: &Path) -> Vec<usize> {
    let range = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(first.parse::<usize>().ok()?..=last.parse().ok()?)
    };
    fs::read_to_string(path).unwrap_or_default().trim().split(',').filter_map(range).flatten().collect()
}
