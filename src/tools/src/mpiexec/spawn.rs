//! Starts ranks. Whatever can be checked is checked before the first one runs.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ferry_settings::Settings;
use rustix::fs::{Access, access};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, getpid, getrlimit, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{CpuSet, sched_setaffinity};

use super::options::{App, Plan};
use super::order::Order;
use super::topology::Topology;
use super::{signals, substitute};
use crate::Fatal;

/// Our ends of a rank's [`Channels`].
const DESCRIPTORS_PER_RANK: u64 = 3;
const SPARE_DESCRIPTORS: u64 = 16;
/// What an outer launcher may have set, and we do not.
const STALE: [&str; 4] = ["PMI_PORT", "PMI_ID", "PMI_SPAWNED", "PMI_DEBUG"];

/// The variables from which wrapper scripts learn their place, under Hydra's names and Open MPI's.
const RANK: &[&str] = &["PMI_RANK", "OMPI_COMM_WORLD_RANK"];
const SIZE: &[&str] = &["PMI_SIZE", "OMPI_COMM_WORLD_SIZE"];
const LOCAL_RANK: &[&str] = &["MPI_LOCALRANKID", "OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_NODE_RANK"];
const LOCAL_SIZE: &[&str] = &["MPI_LOCALNRANKS", "OMPI_COMM_WORLD_LOCAL_SIZE"];

/// Changes to the environment that mpiexec was given.
pub(super) struct Environment(BTreeMap<OsString, OsString>);

impl Environment {
    pub(super) fn get(&self, name: &str) -> Option<OsString> {
        self.0.get(OsStr::new(name)).cloned().or_else(|| std::env::var_os(name))
    }

    pub(super) fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.0.insert(name.into(), value.into());
    }

    /// Names a bad setting once, where otherwise every rank would.
    fn settings(&self) -> Result<Settings, Fatal> {
        let inherited = std::env::vars_os().filter(|(name, _)| !self.0.contains_key(name));
        let settings = Settings::from_vars(inherited.chain(self.0.clone()));
        settings.map_err(|error| Fatal::new(error.to_string()))
    }

    fn threads(&self) -> usize {
        let outer = |text: OsString| text.to_str()?.split(',').next()?.trim().parse::<u16>().ok();
        self.get("OMP_NUM_THREADS").and_then(outer).unwrap_or(1).max(1).into()
    }
}

/// One part of `A : B`, ready to start.
struct Program {
    name: OsString,
    path: PathBuf,
    args: Vec<OsString>,
    folder: Option<PathBuf>,
    env: Environment,
}

impl Program {
    fn new(plan: &Plan, app: &App) -> Result<Self, Fatal> {
        let mut env = Environment(plan.env.iter().chain(&app.env).cloned().collect());
        env.settings()?;
        let folder = app.folder.as_deref().map(Path::new).map(check_folder).transpose()?;
        if let Some(folder) = &folder {
            env.set("PWD", folder);
        }
        let search = app.search.clone().or_else(|| env.get("PATH"));
        let path = find_program(&app.program, folder.as_deref(), search.as_deref())
            .map_err(|error| Fatal::cannot_run(app.program.display(), &error))?;
        substitute::prefer_ferry(&path, &mut env)?;
        Ok(Self { name: app.program.clone(), path, args: app.args.clone(), folder, env })
    }
}

fn check_folder(folder: &Path) -> Result<PathBuf, Fatal> {
    let entered = access(folder.join("."), Access::EXEC_OK).map_err(io::Error::from);
    entered
        .and_then(|()| folder.canonicalize())
        .map_err(|error| Fatal::new(format!("cannot work in {}: {error}", folder.display())))
}

/// Looks along `PATH` for a bare name, then in the rank's folder, then in ours.
pub(crate) fn find_program(
    name: &OsStr,
    folder: Option<&Path>,
    search: Option<&OsStr>,
) -> io::Result<PathBuf> {
    let search =
        Some(search.unwrap_or("/usr/bin:/bin".as_ref())).filter(|_| !name.as_bytes().contains(&b'/'));
    let folders = search.into_iter().flat_map(std::env::split_paths).chain(folder.map(PathBuf::from));
    let mut problem =
        io::Error::new(ErrorKind::NotFound, "no such program; give its path, or put its folder in PATH");
    for path in folders.chain([".".into()]).map(|folder| folder.join(name)).filter(|path| path.exists()) {
        if path.is_file() && access(&path, Access::EXEC_OK).is_ok() {
            return std::path::absolute(path);
        }
        let why = "not an executable file; compile it, chmod +x it, or put its interpreter before it";
        problem = io::Error::new(ErrorKind::PermissionDenied, why);
    }
    Err(problem)
}

/// A rank's ends of its connections to us.
pub(super) struct Channels {
    pub(super) pmi: OwnedFd,
    pub(super) stdin: Stdio,
    pub(super) stdout: OwnedFd,
    pub(super) stderr: OwnedFd,
}

pub(super) struct Spawner {
    /// The programs that have ranks on this host, by their index in the plan.
    programs: BTreeMap<u32, Program>,
    /// This host's ranks in order, each with its program's index.
    ranks: Vec<(u32, u32)>,
    size: u32,
    job_name: String,
    processors: Vec<Vec<usize>>,
    original_limit: Rlimit,
    /// Holds a low number, under which every rank finds its PMI socket whatever its descriptor limit.
    pmi_slot: File,
}

impl Spawner {
    pub(super) fn new(order: &Order) -> Result<Self, Fatal> {
        let (plan, ranks) = (&order.plan, order.ranks());
        let mut programs = BTreeMap::new();
        for same in ranks.chunk_by(|one, next| one.1 == next.1) {
            let appnum = same[0].1;
            programs.insert(appnum, Program::new(plan, &plan.apps[appnum as usize])?);
        }
        let threads =
            |(_, appnum): &(u32, u32)| plan.cores_per_rank.unwrap_or_else(|| programs[appnum].env.threads());
        let (topology, threads) = (Topology::detect(), ranks.iter().map(threads).collect::<Vec<usize>>());
        let processors = match programs.values().next() {
            Some(first) => plan.binding.assign(&topology, &threads, &first.env.settings()?),
            None => Vec::new(),
        };
        Ok(Self {
            original_limit: raise_descriptor_limit(ranks.len())?,
            job_name: order.job_name.clone(),
            size: order.size(),
            pmi_slot: File::open("/dev/null")?,
            processors,
            programs,
            ranks,
        })
    }

    pub(super) fn ranks(&self) -> impl Iterator<Item = u32> {
        self.ranks.iter().map(|&(rank, _)| rank)
    }

    /// Starts the rank with this index on the host.
    pub(super) fn start(&self, index: usize, channels: Channels) -> Result<Pid, Fatal> {
        let (rank, appnum) = self.ranks[index];
        let program = &self.programs[&appnum];
        let mut command = self.command(program, rank, index as u32);
        command.stdin(channels.stdin).stdout(channels.stdout).stderr(channels.stderr);
        let mask = self.processors.get(index).map(|cpus| {
            let mut mask = CpuSet::new();
            cpus.iter().for_each(|&cpu| mask.set(cpu));
            mask
        });
        let (socket, slot) = (channels.pmi.as_raw_fd(), self.pmi_slot.as_raw_fd());
        let (limit, parent) = (self.original_limit, getpid());
        let prepare = move || {
            set_parent_process_death_signal(Some(Signal::KILL))?;
            // SAFETY: both descriptors are open, and the child has no other use for the slot.
            if rustix::process::getppid() != Some(parent) || unsafe { libc::dup2(socket, slot) } < 0 {
                return Err(ErrorKind::BrokenPipe.into());
            }
            if let Some(mask) = &mask {
                // A rank that cannot be pinned still runs.
                sched_setaffinity(None, mask).ok();
            }
            signals::unblock_all();
            Ok(setrlimit(Resource::Nofile, limit)?)
        };
        // SAFETY: `prepare` only makes system calls.
        let child = unsafe { command.pre_exec(prepare) }.spawn();
        child.map(|child| Pid::from_child(&child)).map_err(|error| {
            let error = match error.kind() {
                ErrorKind::NotFound => {
                    io::Error::other("its interpreter is missing (check a script's #! line for CRLF)")
                }
                _ => error,
            };
            Fatal::cannot_run(format_args!("{} as rank {rank}", program.name.display()), &error)
        })
    }

    fn command(&self, program: &Program, rank: u32, index: u32) -> Command {
        let mut command = Command::new(&program.path);
        command.arg0(&program.name).args(&program.args).envs(&program.env.0);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        for name in STALE {
            command.env_remove(name);
        }
        command.env("PMI_FD", self.pmi_slot.as_raw_fd().to_string()).env("PMI_JOBID", &self.job_name);
        let place =
            [(RANK, rank), (SIZE, self.size), (LOCAL_RANK, index), (LOCAL_SIZE, self.ranks.len() as u32)];
        for (names, value) in place {
            command.envs(names.iter().map(|name| (name, value.to_string())));
        }
        command
    }
}

/// Returns the limit as it was.
fn raise_descriptor_limit(ranks: usize) -> Result<Rlimit, Fatal> {
    let original = getrlimit(Resource::Nofile);
    let needed = ranks as u64 * DESCRIPTORS_PER_RANK + SPARE_DESCRIPTORS;
    let most = original.maximum.map(|most| most.max(needed));
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most }).map_err(|_| {
        Fatal::new(format!(
            "{ranks} ranks need {needed} open files, which is over the hard limit (ulimit -Hn)"
        ))
    })?;
    Ok(original)
}
