//! All of one process's MPI state, and the lock around it.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use ferry_device::Device;
use ferry_device::sync::{Guard, Guarded, Shared, Waiter};

use crate::attribute::Keyval;
use crate::collective::Collectives;
use crate::comm::{Comm, Contexts};
use crate::datatype::{Datatype, FortranTypes};
use crate::dynamic::Dynamic;
use crate::error::{Codes, Errhandler};
use crate::file::{File, Filing};
use crate::group::Group;
use crate::handle::Table;
use crate::info::Info;
use crate::lifecycle::Lifecycle;
use crate::op::Op;
use crate::p2p::{AttachedBuffer, Message};
use crate::progress::Tasks;
use crate::request::Request;
use crate::session::Session;
use crate::stats::Stats;
use crate::tools::Tools;
use crate::watch::Watch;
use crate::window::{self, Window};

/// All of one process's MPI state.
#[derive(Default)]
pub struct Library {
    pub(crate) device: Device,
    pub(crate) lifecycle: Lifecycle,
    pub(crate) tasks: Tasks,
    pub(crate) contexts: Contexts,
    pub(crate) collectives: Collectives,
    pub(crate) window_service: window::Service,
    pub(crate) dynamic: Dynamic,
    pub(crate) tools: Tools,
    pub(crate) stats: Option<Box<Stats>>,
    pub(crate) watch: Watch,
    pub(crate) filing: Filing,
    pub(crate) fortran_types: FortranTypes,
    /// The process's buffer for buffered sends.
    pub attached_buffer: std::rc::Rc<AttachedBuffer>,
    /// Error texts, and the application's own classes and codes.
    pub codes: Codes,

    pub(crate) comms: Table<Comm>,
    pub(crate) datatypes: Table<Datatype>,
    pub(crate) errhandlers: Table<Errhandler>,
    pub(crate) files: Table<File>,
    pub(crate) groups: Table<Group>,
    pub(crate) infos: Table<Info>,
    pub(crate) keyvals: Table<Keyval>,
    pub(crate) messages: Table<Message>,
    pub(crate) ops: Table<Op>,
    pub(crate) requests: Table<Request>,
    pub(crate) windows: Table<Window>,
    pub(crate) sessions: Table<Session>,
}

impl Library {
    fn new() -> Self {
        Self {
            datatypes: Datatype::predefined(),
            errhandlers: Errhandler::predefined(),
            groups: Group::predefined(),
            infos: Info::predefined(),
            messages: Message::predefined(),
            ops: Op::predefined(),
            ..Self::default()
        }
    }
}

impl Guarded for Library {
    #[inline(always)]
    fn device(&mut self) -> &mut Device {
        &mut self.device
    }

    fn serve(&mut self) -> bool {
        self.poll()
    }

    fn needs_helper(&mut self) -> bool {
        self.window_service.is_needed() || self.device.has_unfinished_sends()
    }
}

/// A library behind its lock. A process has one, and a test as many as it has ranks.
pub struct Instance(Shared<Library>);

impl Default for Instance {
    fn default() -> Self {
        // SAFETY: objects leave the library only within a call, and every call holds an `Mpi`.
        Self(unsafe { Shared::new(Library::new()) })
    }
}

impl Instance {
    /// Takes the lock.
    #[inline(always)]
    pub fn enter(&'static self) -> Mpi {
        Mpi(self.0.lock())
    }

    /// Takes the lock on the way out of the process, unless a signal has interrupted its holder.
    pub fn enter_to_exit(&'static self) -> Option<Mpi> {
        self.0.lock_within(Duration::from_secs(1)).map(Mpi)
    }
}

/// The library, locked by this thread.
///
/// Waiting and [`unlocked`](Self::unlocked) let other calls in, so no `RefCell` may stay borrowed
/// across either. What takes only a `&mut Library` does neither.
pub struct Mpi(pub(crate) Guard<'static, Library>);

impl Mpi {
    /// Runs a callback or a slow system call without the lock. It must not clone or drop an object.
    #[inline]
    pub fn unlocked<R>(&mut self, work: impl FnOnce() -> R) -> R {
        self.0.unlocked(work)
    }
}

impl Waiter for Mpi {
    type State = Library;

    #[inline(always)]
    fn guard(&mut self) -> &mut Guard<'static, Library> {
        &mut self.0
    }
}

impl Deref for Mpi {
    type Target = Library;

    #[inline(always)]
    fn deref(&self) -> &Library {
        &self.0
    }
}

impl DerefMut for Mpi {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Library {
        &mut self.0
    }
}
