//! Decides which processors each rank may run on.

use ferry_settings::{Origin, Settings};

use super::topology::{Level, Topology};
use crate::warn;

#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(super) enum Binding {
    /// Pin only a job that fills the allowed processors, and whose ranks can each have their own. Two smaller jobs
    /// would be pinned to the same cores, and where ranks share one the scheduler balances better than any fixed
    /// choice. A rank with too many threads is pinned: OpenMP stops spinning only if its mask shows the shortage.
    #[default]
    WhenFull,
    Never,
    To(Level),
}

impl Binding {
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "none" => Self::Never,
            "hwthread" => Self::To(Level::Thread),
            "core" => Self::To(Level::Core),
            "l3cache" => Self::To(Level::Cache),
            "numa" => Self::To(Level::Numa),
            "socket" | "package" => Self::To(Level::Socket),
            _ => return None,
        })
    }

    /// The processors of each rank, given how many threads each runs. Empty when nobody is pinned.
    pub(super) fn assign(
        self,
        topology: &Topology,
        threads: &[usize],
        settings: &Settings,
    ) -> Vec<Vec<usize>> {
        let listed = || matches!(self, Self::WhenFull).then(|| listed(topology, threads.len(), settings))?;
        listed().unwrap_or_else(|| self.by_units(topology, threads))
    }

    fn by_units(self, topology: &Topology, threads: &[usize]) -> Vec<Vec<usize>> {
        match self {
            Self::Never => Vec::new(),
            Self::WhenFull => [Level::Core, Level::Thread]
                .into_iter()
                .find_map(|level| shares(topology.units(level), threads))
                .unwrap_or_default(),
            Self::To(level) => {
                let (units, ranks) = (topology.units(level), threads.len());
                (0..ranks).filter_map(|rank| units.get(rank * units.len() / ranks).cloned()).collect()
            }
        }
    }
}

/// Divides all units in proportion to the ranks' threads, if there are enough of these and no unit is split.
fn shares(units: Vec<Vec<usize>>, threads: &[usize]) -> Option<Vec<Vec<usize>>> {
    let (supply, demand) = (units.len(), threads.iter().sum::<usize>());
    let mut units = units.into_iter();
    let share = |&count: &usize| {
        let fits = demand >= supply && (count * supply).is_multiple_of(demand);
        fits.then(|| units.by_ref().take(count * supply / demand).flatten().collect())
    };
    threads.iter().map(share).collect()
}

/// The processors that the settings list, unless the list was written for another machine.
fn listed(topology: &Topology, ranks: usize, settings: &Settings) -> Option<Vec<Vec<usize>>> {
    const SETTING: &str = "FERRY_PROCESSORS";
    let turns = settings.processors.as_ref()?.iter().cycle().take(ranks);
    let allowed = topology.units(Level::Thread).concat();
    let Some(absent) = turns.clone().find(|cpu| !allowed.contains(cpu)) else {
        return Some(turns.map(|&cpu| vec![cpu]).collect());
    };
    if settings.debug || settings.origin(SETTING) == Origin::Variable(SETTING) {
        warn(&format!("{} is ignored: this job may not use processor {absent}", settings.quote(SETTING)));
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two sockets of two cores of two threads, numbered as servers do: sockets alternate, and second threads come last.
    fn server(allowed: &[usize]) -> Topology {
        let system = tempfile::tempdir().unwrap();
        let write = |file: String, text: &str| {
            let path = system.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, format!("{text}\n")).unwrap();
        };
        write("node/online".into(), "0-1");
        for cpu in 0..8 {
            let socket = ["0,2,4,6", "1,3,5,7"][cpu % 2];
            write(format!("node/node{}/cpulist", cpu % 2), socket);
            write(format!("cpu/cpu{cpu}/topology/core_siblings_list"), socket);
            write(
                format!("cpu/cpu{cpu}/topology/thread_siblings_list"),
                &format!("{},{}", cpu % 4, cpu % 4 + 4),
            );
        }
        Topology::read(system.path(), allowed)
    }

    const ALL: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

    #[test]
    fn a_full_job_is_split_by_locality() {
        let assign = |threads: &[usize]| Binding::WhenFull.by_units(&server(&ALL), threads);
        assert_eq!(assign(&[1; 4]), [[0, 4], [2, 6], [1, 5], [3, 7]]);
        assert_eq!(assign(&[1; 8]), [[0], [4], [2], [6], [1], [5], [3], [7]]);
        assert_eq!(assign(&[2, 2]), [[0, 4, 2, 6], [1, 5, 3, 7]]);
        assert_eq!(assign(&[3, 3]), assign(&[2, 2]));
        assert_eq!(assign(&[4; 4]), assign(&[1; 4]));
        assert_eq!(assign(&[2, 14]), [vec![0], vec![4, 2, 6, 1, 5, 3, 7]]);
    }

    #[test]
    fn a_sparse_or_crowded_job_is_left_alone() {
        for threads in [&[1; 3][..], &[1; 6], &[1; 16], &[1; 2], &[4; 3], &[1, 15]] {
            assert!(Binding::WhenFull.by_units(&server(&ALL), threads).is_empty());
        }
    }

    #[test]
    fn a_list_is_taken_in_turn_unless_it_is_stale_or_overruled() {
        let assign = |binding: Binding, list| {
            let settings = Settings::from_vars([("I_MPI_PIN_PROCESSOR_LIST", list)]).unwrap();
            binding.assign(&server(&ALL), &[1; 4], &settings)
        };
        assert_eq!(assign(Binding::WhenFull, "7,2-3"), [[7], [2], [3], [7]]);
        assert_eq!(assign(Binding::WhenFull, "4-63"), [[4], [5], [6], [7]]);
        assert_eq!(assign(Binding::WhenFull, "6-63"), assign(Binding::WhenFull, ""));
        assert!(assign(Binding::Never, "0-3").is_empty());
    }

    #[test]
    fn ranks_stay_inside_the_mask() {
        assert_eq!(Binding::WhenFull.by_units(&server(&[1, 2, 5]), &[1, 1]), [vec![2], vec![1, 5]]);
        assert_eq!(Binding::To(Level::Numa).by_units(&server(&[0, 1]), &[1; 4]), [[0], [0], [1], [1]]);
    }
}
