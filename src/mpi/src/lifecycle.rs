//! Starting, finishing and aborting.

use std::os::fd::{AsFd, BorrowedFd};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{io, thread};

use ferry_device::Catalog;
use ferry_settings::Settings;
use rustix::fs::{FileType, fstat};
use rustix::io::ioctl_fionread;

use crate::comm::{Comm, Contexts};
use crate::dynamic::Dynamic;
use crate::error::Errhandler;
use crate::group::Group;
use crate::info::Info;
use crate::session::Session;
use crate::stats::Stats;
use crate::{Library, Mpi, Result};

/// How threads may call MPI. Ferry provides whichever level is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum ThreadLevel {
    #[default]
    Single,
    Funneled,
    Serialized,
    Multiple,
}

/// Where the world model stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Before `MPI_Init`.
    #[default]
    Unborn,
    /// After it.
    Initialized,
    /// After `MPI_Finalize`.
    Finalized,
}

/// What the process that hosts the library gives it at start-up.
pub trait Platform {
    /// The connection to the launcher.
    fn launcher(&self) -> Result<Box<dyn ferry_pmi::Launcher>, ferry_pmi::Error>;
    /// The settings.
    fn settings(&self) -> Result<Settings, ferry_settings::Error>;
    /// The transports.
    fn catalog(&self) -> Box<dyn Catalog>;
    /// The `ferry` command.
    fn ferry(&self) -> PathBuf {
        "ferry".into()
    }
}

#[derive(Default)]
pub(crate) struct Lifecycle {
    phase: Phase,
    /// The open sessions, of which the world model is one.
    sessions: usize,
    joined: bool,
    /// Whether there has been any session but the world model.
    had_sessions: bool,
    finalizing: bool,
    thread_level: ThreadLevel,
    main_thread: libc::pthread_t,
}

fn this_thread() -> libc::pthread_t {
    // SAFETY: it has no preconditions. Rust's own thread id would allocate for each foreign thread.
    unsafe { libc::pthread_self() }
}

impl Library {
    /// Where the world model stands.
    pub fn phase(&self) -> Phase {
        self.lifecycle.phase
    }

    /// Refuses a call that needs MPI to be running.
    #[inline(always)]
    pub fn require_running(&self) -> Result<()> {
        match (self.lifecycle.sessions, self.lifecycle.phase) {
            (1.., _) => Ok(()),
            (0, Phase::Finalized) => Err(error!(Other, "called after MPI_Finalize")),
            (0, _) => Err(error!(Other, "called before MPI_Init")),
        }
    }

    /// The level that start-up provided.
    pub fn thread_level(&self) -> ThreadLevel {
        self.lifecycle.thread_level
    }

    /// Whether this is the thread that called `MPI_Init`.
    pub fn is_main_thread(&self) -> bool {
        self.lifecycle.main_thread == this_thread()
    }

    /// Whether MPI's rules let another thread make a call while this one is in MPI.
    pub(crate) fn admits_other_threads(&self) -> bool {
        self.lifecycle.had_sessions
            || match self.thread_level() {
                ThreadLevel::Single | ThreadLevel::Funneled => !self.is_main_thread(),
                ThreadLevel::Serialized => false,
                ThreadLevel::Multiple => true,
            }
    }

    pub(crate) fn has_had_sessions(&self) -> bool {
        self.lifecycle.had_sessions
    }

    /// Whether it waits in `MPI_Finalize` for the other ranks.
    pub(crate) fn is_finalizing(&self) -> bool {
        self.lifecycle.finalizing
    }

    /// This process's rank in its job, as far as it is known.
    pub fn world_rank(&self) -> Option<u32> {
        self.device
            .layout()
            .map(|layout| layout.rank)
            .or_else(|| std::env::var("PMI_RANK").ok()?.parse().ok())
    }

    /// Counts a session of the application's own.
    pub(crate) fn open_session(&mut self, platform: &dyn Platform) -> Result<()> {
        self.lifecycle.had_sessions = true;
        self.join(platform)
    }

    /// Counts one more session. The first joins the job, for the rest of the process's life.
    fn join(&mut self, platform: &dyn Platform) -> Result<()> {
        if !self.lifecycle.joined {
            let launcher = platform.launcher().map_err(|cause| error!(Other, "{cause}"))?;
            let settings = self.settings(platform).map_err(|cause| error!(Arg, "{cause}"))?;
            if launcher.layout().rank == 0 {
                settings.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
            }
            self.device
                .start(launcher, settings, &*platform.catalog())
                .map_err(|cause| error!(Other, "{cause}"))?;
            self.contexts = Contexts::new(self.device.name_of(self.device.me()));
            self.dynamic = Dynamic::new(platform.catalog(), self.device.name_of(self.device.me()).job);
            self.lifecycle.joined = true;
            self.begin_watch(|| platform.ferry());
        }
        self.count_sessions(self.lifecycle.sessions + 1);
        Ok(())
    }

    fn count_sessions(&mut self, sessions: usize) {
        let was_active = std::mem::replace(&mut self.lifecycle.sessions, sessions) > 0;
        if let Some(launcher) = self.device.launcher().filter(|_| was_active != (sessions > 0)) {
            launcher.set_active(sessions > 0);
        }
    }

    fn open_world(&mut self, platform: &dyn Platform, level: ThreadLevel) -> Result<()> {
        match self.lifecycle.phase {
            Phase::Unborn => self.join(platform)?,
            Phase::Initialized => return Err(error!(Other, "MPI has been initialized already")),
            Phase::Finalized => {
                return Err(error!(Other, "MPI cannot be initialized again after MPI_Finalize"));
            }
        }
        self.lifecycle = Lifecycle {
            phase: Phase::Initialized,
            thread_level: level,
            main_thread: this_thread(),
            ..self.lifecycle
        };
        let me = self.device.me();
        let everyone = Group::of_job(self.device.layout().map_or(1, |layout| layout.size), me);
        for (handle, name, context, group) in [
            (Comm::WORLD, "MPI_COMM_WORLD", self.contexts.world(), everyone),
            (Comm::SELF, "MPI_COMM_SELF", self.contexts.mint(), Group::new([me], me)),
        ] {
            let comm = Comm::new(context, Rc::new(group), None, self.object(Errhandler::FATAL)?);
            comm.name.replace(name.into());
            self.comms.define(handle, Rc::new(comm));
        }
        self.describe_job(&*self.object(Info::ENV)?);
        self.stats = self.device.conditions().keeps_stats.then(Stats::begin);
        Ok(())
    }

    /// Leaves the job as the process exits. One that has not finalized is a failure for the launcher to report.
    pub fn leave_job(&mut self) {
        if self.lifecycle.sessions == 0 && self.lifecycle.joined {
            if self.lifecycle.had_sessions {
                self.part_from_launcher();
            }
            self.device.close();
            self.dynamic.outlive_children();
            if let Some(launcher) = self.device.launcher() {
                launcher.finalize();
            }
        }
    }

    /// Ends the whole job with this exit status.
    pub fn abort(&mut self, status: i32, message: &str) -> ! {
        last_words(message);
        self.end_job(status)
    }

    /// Likewise, when all has been said.
    pub(crate) fn end_job(&mut self, status: i32) -> ! {
        if !self.watch.is_heard {
            await_readers();
        }
        if let Some(launcher) = self.device.launcher() {
            launcher.abort(status);
        }
        exit_now(status)
    }
}

/// Writes out what the application has printed, and then a line of our own.
pub fn last_words(message: &str) {
    flush_output();
    tracing::error!("{message}");
}

/// Writes out what the application has printed. It can print no more in Fortran.
pub(crate) fn flush_output() {
    // SAFETY: a null stream means all of them.
    unsafe { libc::fflush(std::ptr::null_mut()) };
    crate::gfortran::close_units();
}

/// Gives the launcher a moment to read this rank's output. Hydra drops what is unread at an abort.
fn await_readers() {
    let is_unread = |stream: BorrowedFd| {
        fstat(stream).is_ok_and(|stat| FileType::from_raw_mode(stat.st_mode) == FileType::Fifo)
            && ioctl_fionread(stream).is_ok_and(|bytes| bytes > 0)
    };
    let deadline = Instant::now() + Duration::from_millis(500);
    while (is_unread(io::stdout().as_fd()) || is_unread(io::stderr().as_fd())) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Exits without running exit handlers, which might wait for other ranks.
pub fn exit_now(status: i32) -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(status) }
}

impl Mpi {
    /// `MPI_Init_thread`.
    pub fn init(&mut self, platform: &dyn Platform, level: ThreadLevel) -> Result<()> {
        self.open_world(platform, level)?;
        self.greet_parents()
    }

    /// `MPI_Finalize`: delivers what was sent, and keeps answering until all ranks have come this far.
    pub fn finalize(&mut self) -> Result<()> {
        if self.lifecycle.phase != Phase::Initialized {
            return Err(error!(Other, "MPI_Init has not been called, or MPI_Finalize has"));
        }
        let (myself, world) = (self.object(Comm::SELF)?, self.object(Comm::WORLD)?);
        self.delete_attributes(&*myself)?;
        self.delete_attributes(&*world)?;
        let buffer = Rc::clone(&self.attached_buffer);
        buffer.flush(self);
        self.await_all_ranks(&world)?;
        let agreed = self.audit_collectives().and(self.report_stats(&world));
        self.comms.undefine(Comm::WORLD);
        self.comms.undefine(Comm::SELF);
        self.lifecycle.phase = Phase::Finalized;
        self.close_session(None);
        agreed
    }

    fn await_all_ranks(&mut self, world: &Comm) -> Result<()> {
        let everyone = world.offspring(self.contexts.farewell(), Rc::clone(world.group()), None);
        self.lifecycle.finalizing = true;
        let met = self.barrier(&everyone);
        self.lifecycle.finalizing = false;
        self.catch_up();
        met
    }

    /// Counts one session less, once what was sent can arrive without us.
    pub(crate) fn close_session(&mut self, session: Option<&Rc<Session>>) {
        self.deliver(session);
        let sessions = self.lifecycle.sessions - 1;
        if sessions == 0 {
            self.dynamic.release_ties();
        }
        self.count_sessions(sessions);
    }
}
