//! Generalized requests: operations that the application itself carries out.

use std::cell::Cell;
use std::rc::Rc;

use super::{Completion, Operation, Request, Started};
use crate::error::Code;
use crate::handle::Handle;
use crate::{Error, Library, Mpi, Result, Status};

/// The application's side of a generalized request.
pub struct GeneralizedCallbacks {
    /// Fills in the status.
    pub query: Box<dyn Fn(&mut Status) -> Code>,
    /// Frees its state.
    pub free: Box<dyn Fn() -> Code>,
    /// Cancels it, and is told whether it is complete.
    pub cancel: Box<dyn Fn(bool) -> Code>,
}

/// A generalized request.
pub struct Generalized {
    callbacks: GeneralizedCallbacks,
    complete: Cell<bool>,
    /// It was freed before it was complete. Its handle lasts until then, for the call that completes it.
    abandoned: Cell<bool>,
}

impl Generalized {
    pub(crate) fn is_pending(&self) -> bool {
        !self.complete.get()
    }
}

fn checked(callback: &str, code: Code) -> Result<()> {
    if code == Code::Success {
        Ok(())
    } else {
        Err(Error::with_code(code, format!("the request's {callback} has failed")))
    }
}

impl Operation for Generalized {
    fn is_complete(&self, _: &Library) -> bool {
        self.complete.get()
    }

    fn completion(&self, mpi: &mut Mpi) -> Completion {
        let mut status = Status::EMPTY;
        let code = mpi.unlocked(|| (self.callbacks.query)(&mut status));
        Completion { status: Status { error: None, ..status }, result: checked("query_fn", code) }
    }

    fn release(&self, mpi: &mut Mpi) -> Result<()> {
        checked("free_fn", mpi.unlocked(|| (self.callbacks.free)()))
    }

    fn cancel(&self, mpi: &mut Mpi) -> Result<()> {
        let complete = self.complete.get();
        checked("cancel_fn", mpi.unlocked(|| (self.callbacks.cancel)(complete)))
    }
}

impl Mpi {
    /// `MPI_Grequest_start`.
    pub fn start_generalized(&mut self, callbacks: GeneralizedCallbacks) -> Result<Handle<Request>> {
        let request = Generalized { callbacks, complete: Cell::new(false), abandoned: Cell::new(false) };
        self.request(Started::Other(Rc::new(request)))
    }

    /// `MPI_Grequest_complete`.
    pub fn complete_generalized(&mut self, handle: Handle<Request>) -> Result<()> {
        let request = self.operation_of::<Generalized>(handle)?;
        let request = request.ok_or_else(|| error!(Request, "the request is not a generalized one"))?;
        request.complete.set(true);
        self.device.stir();
        if request.abandoned.get() { self.free_request(handle) } else { Ok(()) }
    }

    /// Puts off the freeing of a generalized request that is not complete, and returns whether it was one.
    pub(super) fn abandon_generalized(&self, handle: Handle<Request>) -> Result<bool> {
        let pending = self.operation_of::<Generalized>(handle)?.filter(|request| request.is_pending());
        Ok(pending.inspect(|request| request.abandoned.set(true)).is_some())
    }
}
