//! Error handlers, and raising an error on one.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use super::{Class, Code, Error, Result};
use crate::comm::Comm;
use crate::handle::{Handle, Identity, Table, object};
use crate::{Library, Mpi};

/// When a peer dies, the launcher ends the job with that peer's status. This gives it the time.
pub(crate) const LAUNCHER_FIRST: Duration = Duration::from_secs(2);

/// The kinds of object that have an error handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum SubjectKind {
    Communicator,
    Window,
    File,
    Session,
}

/// An object that errors are raised on.
pub trait Subject {
    /// Its kind.
    fn kind(&self) -> SubjectKind;
    /// The serial number of its handle.
    fn serial(&self) -> u32;
    /// Its handler.
    fn errhandler(&self) -> &RefCell<Rc<Errhandler>>;

    /// Replaces its handler.
    fn set_errhandler(&self, handler: Rc<Errhandler>) -> Result<()> {
        if let Reaction::Call(made_for, _) = handler.reaction
            && made_for != self.kind()
        {
            return Err(error!(Arg, "errhandler was created for a {made_for:?}, not a {:?}", self.kind()));
        }
        *self.errhandler().borrow_mut() = handler;
        Ok(())
    }
}

/// The application's handler. It gets the serial number of the subject's handle, and gives the code that
/// the call returns.
pub type ErrorCallback = Box<dyn Fn(u32, Code) -> Code>;

/// What a handler does.
pub enum Reaction {
    /// Ends the job.
    Abort,
    /// Has the call return the code.
    Return,
    /// Calls the application, and then has the call return the code.
    Call(SubjectKind, ErrorCallback),
}

/// An error handler.
pub struct Errhandler {
    identity: Identity,
    reaction: Reaction,
}

object!(
    Errhandler,
    errhandlers,
    "error handler",
    Errhandler,
    &["MPI_ERRHANDLER_NULL", "MPI_ERRORS_ARE_FATAL", "MPI_ERRORS_RETURN", "MPI_ERRORS_ABORT"]
);

impl Errhandler {
    /// `MPI_ERRORS_ARE_FATAL`.
    pub const FATAL: Handle<Self> = Handle::new(1);
    /// `MPI_ERRORS_RETURN`.
    pub const RETURN: Handle<Self> = Handle::new(2);
    /// `MPI_ERRORS_ABORT`.
    pub const ABORT: Handle<Self> = Handle::new(3);

    /// A handler.
    pub fn new(reaction: Reaction) -> Self {
        Self { identity: Identity::default(), reaction }
    }

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        for (handle, reaction) in
            [(Self::FATAL, Reaction::Abort), (Self::RETURN, Reaction::Return), (Self::ABORT, Reaction::Abort)]
        {
            table.define(handle, Rc::new(Self::new(reaction)));
        }
        table
    }
}

impl Library {
    /// Where an error goes that concerns no object. The standard has said `MPI_COMM_SELF` since
    /// version 4, but older programs set a handler only on `MPI_COMM_WORLD`.
    fn default_subject(&self) -> Option<Rc<dyn Subject>> {
        let (myself, world) = (self.object(Comm::SELF).ok()?, self.object(Comm::WORLD).ok()?);
        let untouched = myself.errhandler().borrow().identity.serial() == Errhandler::FATAL.serial();
        Some(if untouched { world } else { myself })
    }

    /// The whole message for an error: the rank, the call, the cause and the class.
    fn compose(&self, call: &str, error: &Error) -> String {
        let rank = self.world_rank().map(|rank| format!("rank {rank}: ")).unwrap_or_default();
        let class =
            error.class().map(|class| format!(" ({})", Class::NAMES[class as usize])).unwrap_or_default();
        format!("{rank}{call}: {error}{class}")
    }

    /// A code for an error that is reported without a handler, as in a status.
    pub fn code_for(&mut self, call: &str, error: &Error) -> Code {
        let text = self.compose(call, error);
        self.codes.remember(error.0.code, text)
    }
}

impl Mpi {
    /// Runs the handler for an error in `call`, and gives the code that the call returns.
    #[cold]
    pub fn raise(&mut self, call: &str, error: &Error, argument: Option<Rc<dyn Subject>>) -> Code {
        let subject = error.0.subject.clone().or(argument).or_else(|| self.default_subject());
        let handler = subject.as_ref().map(|subject| Rc::clone(&subject.errhandler().borrow()));
        let code = self.code_for(call, error);
        match (handler.as_ref().map(|handler| &handler.reaction), subject) {
            (Some(Reaction::Return), _) => {}
            (Some(Reaction::Call(_, callback)), Some(subject)) => {
                let serial = subject.serial();
                return self.unlocked(|| callback(serial, code));
            }
            _ => {
                if error.class() == Some(Class::ProcAborted) {
                    thread::sleep(LAUNCHER_FIRST);
                }
                let message = self.compose(call, error);
                self.abort(1, &message)
            }
        }
        code
    }

    /// In a long stall: ends the job if one of its ranks is lost and errors are fatal. A message that never
    /// left may be what all are waiting for, and its sender may have no call left that could say so.
    pub(crate) fn end_if_cut_off(&mut self) {
        // Until this rank is in `MPI_Finalize`, no other can have left in good order.
        if let Some(lost) = self.device.lost_source(ferry_device::PeerId::ANY)
            && !self.is_finalizing()
            && let Ok(world) = self.object(crate::comm::Comm::WORLD)
            && matches!(world.errhandler().borrow().reaction, Reaction::Abort)
        {
            let error = self.lost_peer_error(lost);
            self.raise("while waiting", &error, Some(world.clone()));
        }
    }

    /// Runs an object's handler with a code of the application's choice.
    pub fn call_errhandler(&mut self, call: &str, subject: Rc<dyn Subject>, code: Code) {
        let meaning = self.codes.describe(code).unwrap_or_else(|error| error.to_string().into());
        let handler = Rc::clone(&subject.errhandler().borrow());
        if let Reaction::Call(_, callback) = &handler.reaction {
            let serial = subject.serial();
            self.unlocked(|| callback(serial, code));
        } else {
            self.raise(
                call,
                &Error::with_code(code, format!("the program raised an error: {meaning}")),
                Some(subject),
            );
        }
    }
}
