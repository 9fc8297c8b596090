//! Joining a job: the one exchange of addresses.

use std::ffi::CString;
use std::path::PathBuf;

use ferry_netmod::{Endpoint, Failure, Name, OpenError, Plugin, Seat};
use ferry_pmi::{Launcher, Layout};
use ferry_settings::Settings;
use foldhash::HashMap;
use rustix::process::getppid;
use rustix::thread::sched_getaffinity;

use crate::budget::Budget;
use crate::choice::{Choice, Chosen};
use crate::peer::Peers;
use crate::route::Rail;
use crate::sync::Crowding;
use crate::trial::Trials;
use crate::{Device, PeerId};

const JOB_KEY: &str = "job";
/// Published by a rank that has had to fall back.
const COMPLAINT_KEY: &str = "complaint";
/// How many of the ranks just below it such a rank asks. Further down, it asks only the first of each node.
const NEAR_RANKS: u32 = 1024;

/// Where transports come from.
pub trait Catalog {
    /// The names of those that are installed.
    fn names(&self) -> Vec<String>;
    /// Loads and opens one.
    fn open(&self, name: &str, seat: &Seat) -> Result<Endpoint, OpenError>;
}

/// The folder of an installation's `libferry_NAME.so`.
pub struct PluginFolder(pub PathBuf);

impl Catalog for PluginFolder {
    fn names(&self) -> Vec<String> {
        let folder = self.0.read_dir().inspect_err(|error| {
            if error.kind() != std::io::ErrorKind::NotFound {
                tracing::warn!("cannot look for transports in {}: {error}", self.0.display());
            }
        });
        let files = folder.into_iter().flatten().flatten().map(|entry| entry.file_name());
        let name = |file: &str| Some(file.strip_prefix("libferry_")?.strip_suffix(".so")?.to_owned());
        let mut names: Vec<_> = files.filter_map(|file| name(file.to_str()?)).collect();
        names.sort();
        names
    }

    fn open(&self, name: &str, seat: &Seat) -> Result<Endpoint, OpenError> {
        Endpoint::open(&Plugin::load(&self.0, name).map_err(|error| Failure(error.to_string()))?, seat)
    }
}

/// Why a process cannot join its job.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The launcher does not answer as it should.
    #[error(transparent)]
    Launcher(#[from] ferry_pmi::Error),
    /// The setting names a transport that has no plugin.
    #[error(
        "FERRY_TRANSPORTS names \"{name}\", but the plugin libferry_{name}.so is not installed (installed: {})",
        if installed.is_empty() { "none".to_owned() } else { installed.join(", ") }
    )]
    NotInstalled {
        /// The name in the setting.
        name: String,
        /// The transports that could be named.
        installed: Vec<String>,
    },
    /// Each transport that was allowed has failed, for these reasons.
    #[error("no transport reaches the other ranks: {}", .0.join("; "))]
    NoTransport(Vec<String>),
    /// The preferred network does not open, and no other may take its place.
    #[error("{wish} cannot be followed ({reasons}), and {ban} forbids falling back to another transport")]
    NoFallback {
        /// The variable that names the network, with its value.
        wish: String,
        /// Why it does not open.
        reasons: String,
        /// The variable that forbids fallback, with its value.
        ban: String,
    },
    /// Ranks would run different algorithms in one call.
    #[error("FERRY_COLLECTIVES must be the same on all ranks, but is {mine:?} here and {first:?} on rank 0")]
    Algorithms {
        /// Its value here.
        mine: String,
        /// Its value on rank 0.
        first: String,
    },
    /// A rank of the job is not running Ferry.
    #[error("rank {0} has published nothing that Ferry can use: are all ranks running on Ferry?")]
    Foreign(u32),
}

/// What rank 0 finds on its node at start-up. Every rank is told the same, so algorithms may depend on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// A node's ranks outnumber its cores.
    pub crowded: bool,
    /// A node's ranks talk through memory.
    pub shares_memory: bool,
    /// The job ends with a report of its calls and messages.
    pub keeps_stats: bool,
}

impl Conditions {
    fn observe(ranks_on_node: u32, endpoints: &[Endpoint], settings: &Settings) -> Self {
        // A rank that is bound sees only its own cores, but the launcher that bound it sees all.
        let cores =
            [None, getppid()].map(|process| sched_getaffinity(process).map_or(1, |mask| mask.count()));
        Self {
            crowded: cores.iter().all(|&cores| cores < ranks_on_node),
            shares_memory: ranks_on_node == 1 || endpoints.iter().any(Endpoint::node_only),
            keeps_stats: settings.stats,
        }
    }
}

/// What a started device knows of its job.
pub(crate) struct Job {
    launcher: Box<dyn Launcher>,
    pub(crate) settings: Settings,
    conditions: Conditions,
    /// The addresses of other jobs' processes, by transport.
    pub(crate) strangers: HashMap<(PeerId, String), Vec<u8>>,
}

impl Job {
    pub(crate) fn address_of(&mut self, peer: PeerId, transport: &str) -> Result<Vec<u8>, Failure> {
        let published = match peer.0 < self.launcher.layout().size {
            true => self.launcher.get(peer.0, transport).map_err(|error| Failure(error.to_string()))?,
            false => self.strangers.get(&(peer, transport.to_owned())).cloned(),
        };
        published.ok_or_else(|| Failure("the peer has not opened this transport".to_owned()))
    }
}

/// What a transport is told as it is opened.
pub fn seat_in(layout: &Layout, settings: &Settings) -> Seat {
    let text = |text: &str| CString::new(text).ok();
    Seat {
        node_rank: layout.node_rank_of(layout.rank),
        node_size: layout.node_size(layout.node_of(layout.rank)),
        settings: settings
            .entries()
            .filter_map(|it| Some((text(it.name)?, text(it.value.as_deref()?)?)))
            .collect(),
    }
}

pub(crate) fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// Prints a line unless a lower rank has one too. Healthy ranks do nothing for this.
fn complain(launcher: &mut dyn Launcher, complaint: &str) -> Result<(), ferry_pmi::Error> {
    let layout = launcher.layout().clone();
    let is_asked = |&rank: &u32| layout.rank - rank <= NEAR_RANKS || layout.node_rank_of(rank) == 0;
    for rank in (0..layout.rank).rev().filter(is_asked) {
        if launcher.get(rank, COMPLAINT_KEY)?.is_some() {
            return Ok(());
        }
    }
    match layout.nodes() {
        1 => tracing::warn!("{complaint}"),
        _ => tracing::warn!("{complaint} (rank {} on {}, and perhaps others)", layout.rank, host_name()),
    }
    Ok(())
}

impl Device {
    /// Joins a job. This is the only call that blocks: it waits for all ranks to make it.
    ///
    /// The launcher is kept even after a failure, so that the caller can end the job.
    pub fn start(
        &mut self,
        launcher: Box<dyn Launcher>,
        settings: Settings,
        catalog: &dyn Catalog,
    ) -> Result<(), StartError> {
        let Job { launcher, settings, conditions, .. } = self.job.insert(Job {
            launcher,
            settings,
            conditions: Conditions::default(),
            strangers: HashMap::default(),
        });
        let layout = launcher.layout().clone();
        let node = layout.node_of(layout.rank);
        let first_on_node = layout.rank_at(node, 0);

        let choice = Choice::new(settings, catalog, seat_in(&layout, settings), layout.nodes());
        let Chosen { mut endpoints, complaint } = choice.for_job(&layout)?;
        if complaint.is_some() {
            launcher.put(COMPLAINT_KEY, &[])?;
        }
        for endpoint in endpoints.iter_mut().filter(|it| !it.node_only() || layout.rank == first_on_node) {
            let address = endpoint.address();
            launcher.put(endpoint.name(), &address)?;
        }
        if layout.rank == 0 {
            let id = getrandom::u64().expect("the kernel gives random bytes").to_le_bytes();
            let Conditions { crowded, shares_memory, keeps_stats } =
                Conditions::observe(layout.node_size(node), &endpoints, settings);
            let flags = [crowded.into(), shares_memory.into(), keeps_stats.into()];
            launcher
                .put(JOB_KEY, &[&id[..], &flags, settings.collectives.to_string().as_bytes()].concat())?;
        }
        launcher.fence()?;
        complaint.map_or(Ok(()), |complaint| complain(launcher.as_mut(), &complaint))?;

        let published = launcher.get(0, JOB_KEY)?.unwrap_or_default();
        let Some((&job, &[crowded, shares_memory, keeps_stats, ref algorithms @ ..])) =
            published.split_first_chunk()
        else {
            return Err(StartError::Foreign(0));
        };
        let (mine, first) =
            (settings.collectives.to_string(), String::from_utf8_lossy(algorithms).into_owned());
        if mine != first {
            return Err(StartError::Algorithms { mine, first });
        }
        *conditions = Conditions {
            crowded: crowded != 0,
            shares_memory: shares_memory != 0,
            keeps_stats: keeps_stats != 0,
        };
        let me = Name { job: u64::from_le_bytes(job), rank: layout.rank };
        for endpoint in &mut endpoints {
            let first = if endpoint.node_only() {
                launcher.get(first_on_node, endpoint.name())?
            } else {
                Some(Vec::new())
            };
            let started = match first {
                Some(address) => endpoint.start(me, &address),
                None => Err(Failure(format!("rank {first_on_node} has not opened this transport"))),
            };
            started.map_err(|failure| {
                StartError::NoTransport(vec![format!("{}: {failure}", endpoint.name())])
            })?;
        }
        self.budget = Budget::new(settings.unexpected_limit, layout.size);
        endpoints.into_iter().for_each(|endpoint| self.add_rail(endpoint));
        self.peers = Peers::new(me, layout.size);
        self.crowding = Crowding::new(layout.node_size(node));
        Ok(())
    }

    /// Opens the transports that reach other jobs, unless some are open. The error says why none can be.
    pub fn open_network(&mut self, catalog: &dyn Catalog) -> Result<(), String> {
        let Some(job) = self.job.as_ref().filter(|_| !self.rails.iter().any(Rail::is_network)) else {
            return Ok(());
        };
        let (layout, me) = (job.launcher.layout(), self.name_of(self.me()));
        let choice = Choice::new(&job.settings, catalog, seat_in(layout, &job.settings), layout.nodes());
        for mut endpoint in choice.for_other_jobs()? {
            let started = endpoint.start(me, &[]);
            started.map_err(|failure| {
                format!("no transport reaches other jobs: {}: {failure}", endpoint.name())
            })?;
            self.add_rail(endpoint);
        }
        Ok(())
    }

    /// The launcher, once `start` has been called.
    pub fn launcher(&mut self) -> Option<&mut dyn Launcher> {
        Some(self.job.as_mut()?.launcher.as_mut())
    }

    /// The settings, once `start` has been called.
    pub fn settings(&self) -> Option<&Settings> {
        Some(&self.job.as_ref()?.settings)
    }

    /// How the job's ranks lie on its nodes, once `start` has been called.
    pub fn layout(&self) -> Option<&Layout> {
        Some(self.job.as_ref()?.launcher.layout())
    }

    /// What all ranks of the job have agreed on.
    pub fn conditions(&self) -> Conditions {
        self.job.as_ref().map(|job| job.conditions).unwrap_or_default()
    }

    /// A peer's index among the job's processes on this node, if it is one of them.
    pub fn node_rank_of(&self, peer: PeerId) -> Option<u32> {
        let layout = self.layout().filter(|_| self.in_my_job(peer))?;
        (layout.node_of(peer.0) == layout.node_of(layout.rank)).then(|| layout.node_rank_of(peer.0))
    }

    /// Whether this process has to share its core at present.
    pub fn is_crowded(&self) -> bool {
        self.crowding.is_crowded()
    }

    /// Closes the transports in an orderly way, at the end of the process. All peers are then lost.
    pub fn close(&mut self) {
        self.peers.forget_routes();
        self.backlogged.clear();
        self.trials = Trials::default();
        self.rails.clear();
    }
}
