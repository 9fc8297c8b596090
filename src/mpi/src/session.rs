//! Sessions. They all share the process's one place in its job; the world model is one more of them.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashSet;

use crate::comm::{Context, Traffic};
use crate::error::{Errhandler, Subject, SubjectKind};
use crate::group::Group;
use crate::handle::{Handle, Identity, object};
use crate::info::{Info, MEMORY_KINDS};
use crate::lifecycle::Platform;
use crate::p2p::AttachedBuffer;
use crate::{Library, Mpi, Result};

/// The process sets that every session has.
pub const PROCESS_SETS: [&str; 2] = ["mpi://WORLD", "mpi://SELF"];
/// The key for the level of thread support, and the name that it had in MPI 4.0.
const LEVEL_KEYS: [&str; 2] = ["thread_level", "mpi_thread_support_level"];
const LEVELS: [&str; 4] =
    ["MPI_THREAD_SINGLE", "MPI_THREAD_FUNNELED", "MPI_THREAD_SERIALIZED", "MPI_THREAD_MULTIPLE"];

/// A session.
pub struct Session {
    identity: Identity,
    errhandler: RefCell<Rc<Errhandler>>,
    hints: Info,
    /// The buffer for buffered sends on its communicators.
    pub attached_buffer: Rc<AttachedBuffer>,
}

object!(Session, sessions, "session", Session, &["MPI_SESSION_NULL"]);

impl Session {
    /// One that is yet to be opened.
    pub fn new(errhandler: Rc<Errhandler>) -> Result<Rc<Self>> {
        let (identity, hints, attached_buffer) = Default::default();
        let session =
            Self { identity, errhandler: RefCell::new(Rc::clone(&errhandler)), hints, attached_buffer };
        session.set_errhandler(errhandler)?;
        Ok(Rc::new(session))
    }

    /// The hints that are in effect.
    pub fn hints(&self) -> Info {
        self.hints.duplicate()
    }

    /// It provides whichever level is asked for, and otherwise the highest.
    fn take_hints(&self, info: Option<&Info>) -> Result<()> {
        self.hints.set(LEVEL_KEYS[0], LEVELS[3]);
        self.hints.set("mpi_memory_alloc_kinds", MEMORY_KINDS);
        for (key, asked) in LEVEL_KEYS.into_iter().filter_map(|key| Some((key, info?.get(key)?))) {
            let level = LEVELS.into_iter().find(|level| level.eq_ignore_ascii_case(asked.trim()));
            let level = level.ok_or_else(|| {
                error!(Arg, "info: {key} = {asked:?}, which is none of {}", LEVELS.join(", "))
            })?;
            self.hints.set(LEVEL_KEYS[0], level);
            self.hints.set(key, level);
        }
        Ok(())
    }
}

impl Subject for Session {
    fn kind(&self) -> SubjectKind {
        SubjectKind::Session
    }

    fn serial(&self) -> u32 {
        self.identity.serial()
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.errhandler
    }
}

impl Library {
    /// `MPI_Session_init`.
    pub fn init_session(
        &mut self,
        platform: &dyn Platform,
        session: Rc<Session>,
        info: Option<&Info>,
    ) -> Result<Handle<Session>> {
        session.take_hints(info)?;
        self.open_session(platform)?;
        self.publish(session)
    }

    /// The group of one of a session's process sets.
    pub fn process_set(&self, session: Rc<Session>, name: &str) -> Result<Group> {
        let me = self.device.me();
        let group = match PROCESS_SETS.iter().position(|set| set.eq_ignore_ascii_case(name.trim())) {
            Some(0) => Group::of_job(self.device.layout().map_or(1, |layout| layout.size), me),
            Some(_) => Group::new([me], me),
            None => {
                return Err(error!(
                    Arg,
                    "pset_name = {name:?}: the process sets are {}",
                    PROCESS_SETS.join(" and ")
                ));
            }
        };
        group.session.get_or_init(|| session);
        Ok(group)
    }
}

impl Mpi {
    /// `MPI_Session_finalize`.
    pub fn finalize_session(&mut self, handle: Handle<Session>) -> Result<()> {
        let session = self.object(handle)?;
        session.attached_buffer.flush(self);
        self.close_session(Some(&session));
        self.release(handle)
    }

    /// Keeps answering until all that a session has sent is delivered; `None` is the world model.
    ///
    /// Freed communicators have left no record, so this waits for whatever is not another session's.
    /// Within the job, the world model's barrier has seen to it already.
    pub(crate) fn deliver(&mut self, session: Option<&Rc<Session>>) {
        let foreign = self
            .comms
            .iter()
            .filter(|(_, comm)| comm.group().session.get().map(Rc::as_ptr) != session.map(Rc::as_ptr));
        let foreign: HashSet<u64> = foreign.map(|(_, comm)| comm.context(Traffic::PointToPoint)).collect();
        self.wait_until(|mpi| {
            let device = &mpi.device;
            !device.is_transferring(|context, peer| {
                !foreign.contains(&Context::behind(context).0)
                    && (session.is_some() || !device.in_my_job(peer))
            }) && mpi.device.is_flushed()
        });
    }
}
