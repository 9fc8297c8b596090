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
use super::topology::Topology;
use super::{signals, substitute};
use crate::Fatal;

/// Our ends of a rank's [`Channels`].
const DESCRIPTORS_PER_RANK: u64 = 3;
const SPARE_DESCRIPTORS: u64 = 16;
/// What an outer launcher may have set, and we do not.
const STALE: [&str; 4] = ["PMI_PORT", "PMI_ID", "PMI_SPAWNED", "PMI_DEBUG"];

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
    fn check_settings(&self) -> Result<(), Fatal> {
        let inherited = std::env::vars_os().filter(|(name, _)| !self.0.contains_key(name));
        let settings = Settings::from_vars(inherited.chain(self.0.clone()));
        settings.map(drop).map_err(|error| Fatal::new(error.to_string()))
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
        env.check_settings()?;
        let folder = app.folder.as_deref().map(check_folder).transpose()?;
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
    let mut problem = io::Error::new(ErrorKind::NotFound, "no such program");
    for path in folders.chain([".".into()]).map(|folder| folder.join(name)).filter(|path| path.exists()) {
        if path.is_file() && access(&path, Access::EXEC_OK).is_ok() {
            return std::path::absolute(path);
        }
        problem = io::Error::new(ErrorKind::PermissionDenied, "not an executable file");
    }
    Err(problem)
}

/// A rank's ends of its connections to us.
pub(super) struct Channels {
    pub(super) pmi: OwnedFd,
    pub(super) stdout: OwnedFd,
    pub(super) stderr: OwnedFd,
}

pub(super) struct Spawner {
    programs: Vec<Program>,
    /// Each rank's index in `programs`.
    pub(super) appnums: Vec<u32>,
    pub(super) job_name: String,
    processors: Vec<Vec<usize>>,
    original_limit: Rlimit,
    passes_input: bool,
    /// Holds a low number, under which every rank finds its PMI socket whatever its descriptor limit.
    pmi_slot: File,
}

impl Spawner {
    pub(super) fn new(plan: &Plan) -> Result<Self, Fatal> {
        let programs: Vec<Program> =
            plan.apps.iter().map(|app| Program::new(plan, app)).collect::<Result<_, _>>()?;
        let topology = Topology::detect();
        let default_ranks = || if programs.len() == 1 { topology.usable_cores() } else { 1 };
        let (mut appnums, mut threads) = (Vec::new(), Vec::new());
        for ((appnum, app), program) in (0..).zip(&plan.apps).zip(&programs) {
            let size = appnums.len() + app.ranks.unwrap_or_else(default_ranks) as usize;
            appnums.resize(size, appnum);
            threads.resize(size, program.env.threads());
        }
        Ok(Self {
            original_limit: raise_descriptor_limit(appnums.len())?,
            processors: plan.binding.assign(&topology, &threads),
            job_name: format!("ferry_{}", std::process::id()),
            pmi_slot: File::open("/dev/null")?,
            passes_input: plan.parent_port.is_none(),
            programs,
            appnums,
        })
    }

    pub(super) fn size(&self) -> u32 {
        self.appnums.len() as u32
    }

    pub(super) fn program_name(&self, rank: u32) -> String {
        self.program(rank).name.to_string_lossy().into_owned()
    }

    fn program(&self, rank: u32) -> &Program {
        &self.programs[self.appnums[rank as usize] as usize]
    }

    pub(super) fn start(&self, rank: u32, channels: Channels) -> Result<Pid, Fatal> {
        let mut command = self.command(rank);
        command.stdin(if rank == 0 && self.passes_input { Stdio::inherit() } else { Stdio::null() });
        command.stdout(channels.stdout).stderr(channels.stderr);
        let mask = self.processors.get(rank as usize).map(|cpus| {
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
            Fatal::cannot_run(format_args!("{} as rank {rank}", self.program_name(rank)), &error)
        })
    }

    fn command(&self, rank: u32) -> Command {
        let program = self.program(rank);
        let mut command = Command::new(&program.path);
        command.arg0(&program.name).args(&program.args).envs(&program.env.0);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        for name in STALE {
            command.env_remove(name);
        }
        command.env("PMI_FD", self.pmi_slot.as_raw_fd().to_string()).env("PMI_JOBID", &self.job_name);
        command.envs(["PMI_RANK", "MPI_LOCALRANKID"].map(|name| (name, rank.to_string())));
        command.envs(["PMI_SIZE", "MPI_LOCALNRANKS"].map(|name| (name, self.size().to_string())));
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
