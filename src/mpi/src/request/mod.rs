//! Requests: operations that have been started, or can be.

mod complete;
mod generalized;
mod promise;
mod transfer;

use std::any::Any;
use std::rc::Rc;

pub use complete::{Aftermath, Found, RequestList};
use ferry_device::{Receipt, TransferId};
pub use generalized::{Generalized, GeneralizedCallbacks};
pub use promise::Promise;

use crate::comm::Comm;
use crate::handle::{Handle, object};
use crate::{Library, Mpi, Result, Status};

/// How an operation ended. One that has failed has a status too.
#[derive(Clone)]
pub struct Completion {
    /// Its status.
    pub status: Status,
    /// Whether it succeeded.
    pub result: Result<()>,
}

impl From<Status> for Completion {
    #[inline(always)]
    fn from(status: Status) -> Self {
        Self { status, result: Ok(()) }
    }
}

impl From<Result<Status>> for Completion {
    fn from(result: Result<Status>) -> Self {
        result.map_or_else(|error| Self { status: Status::BLANK, result: Err(error) }, Self::from)
    }
}

/// An operation other than one send or one receive.
pub trait Operation: Any {
    /// Whether it is over.
    fn is_complete(&self, library: &Library) -> bool;
    /// How it ended, once it is complete.
    fn completion(&self, mpi: &mut Mpi) -> Completion;
    /// Lets go of it, once. If it is not complete, it runs on.
    fn release(&self, mpi: &mut Mpi) -> Result<()>;

    /// Tries to withdraw it.
    fn cancel(&self, _mpi: &mut Mpi) -> Result<()> {
        Err(error!(Request, "this kind of request cannot be cancelled"))
    }
}

/// What a persistent request does each time.
pub trait Plan: Any {
    /// Starts the operation.
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started>;

    /// Called when the request is freed.
    fn release(&self, _mpi: &mut Mpi) -> Result<()> {
        Ok(())
    }
}

/// An operation that has been started. It must be [concluded](Mpi::conclude) or [released](Mpi::release_started).
#[derive(Clone)]
pub enum Started {
    /// A send that was complete at once.
    Sent(Receipt),
    /// An operation with nothing to do or report.
    Nothing,
    /// A receive from `MPI_PROC_NULL`.
    NoProc,
    /// A send or a receive in the device. Its errors are raised on the communicator.
    Transfer(TransferId, Rc<Comm>),
    /// Anything else.
    Other(Rc<dyn Operation>),
}

/// What a request handle names.
pub struct Request {
    /// `None` while a persistent request is inactive.
    started: Option<Started>,
    plan: Option<Rc<dyn Plan>>,
}

object!(Request as Request, requests, "request", Request, &["MPI_REQUEST_NULL"]);

impl Started {
    /// Whether it is over.
    #[inline(always)]
    pub fn is_complete(&self, library: &Library) -> bool {
        match self {
            Self::Sent(_) | Self::Nothing | Self::NoProc => true,
            Self::Transfer(id, _) => library.device.is_complete(*id),
            Self::Other(operation) => operation.is_complete(library),
        }
    }
}

impl Library {
    /// Gives the application a request for an operation.
    #[inline(always)]
    pub fn request(&mut self, started: Started) -> Result<Handle<Request>> {
        self.requests.insert(Request { started: Some(started), plan: None })
    }

    /// Gives the application an inactive persistent request.
    pub fn persistent_request(&mut self, plan: Rc<dyn Plan>) -> Result<Handle<Request>> {
        self.requests.insert(Request { started: None, plan: Some(plan) })
    }

    /// The plan of a persistent request, if it is a `P`.
    pub fn plan_of<P: Plan>(&self, handle: Handle<Request>) -> Result<Option<Rc<P>>> {
        Ok(self.requests.get(handle)?.plan.clone().and_then(|plan| (plan as Rc<dyn Any>).downcast().ok()))
    }

    /// The operation of an active request, if it is an `O`.
    pub fn operation_of<O: Operation>(&self, handle: Handle<Request>) -> Result<Option<Rc<O>>> {
        let Some(Started::Other(operation)) = &self.requests.get(handle)?.started else { return Ok(None) };
        Ok((Rc::clone(operation) as Rc<dyn Any>).downcast().ok())
    }
}

impl Mpi {
    /// How a complete operation ended.
    #[inline(always)]
    pub fn completion(&mut self, started: &Started) -> Completion {
        match started {
            Started::Sent(_) | Started::Nothing => Status::BLANK.into(),
            Started::NoProc => Status::NO_PROC.into(),
            Started::Transfer(id, comm) => self.transfer_completion(*id, comm),
            Started::Other(operation) => operation.completion(self),
        }
    }

    /// Lets go of an operation. If it is not complete, it runs on.
    #[inline(always)]
    pub fn release_started(&mut self, started: Started) -> Result<()> {
        match started {
            Started::Sent(_) | Started::Nothing | Started::NoProc => {}
            Started::Transfer(id, _) => self.device.finish(id),
            Started::Other(operation) => operation.release(self)?,
        }
        Ok(())
    }

    /// Lets go of a complete operation, and says how it ended.
    #[inline(always)]
    pub fn conclude(&mut self, started: Started) -> Completion {
        let Completion { status, result } = self.completion(&started);
        let released = self.release_started(started);
        Completion { status, result: result.and(released) }
    }

    /// Waits for an operation, and concludes it.
    #[inline]
    pub fn complete(&mut self, started: Started) -> Completion {
        self.wait_until(|mpi| started.is_complete(mpi));
        self.conclude(started)
    }

    /// `MPI_Start`.
    pub fn start(&mut self, handle: Handle<Request>) -> Result<()> {
        let plan = match self.requests.get(handle)? {
            Request { plan: None, .. } => return Err(error!(Request, "the request is not persistent")),
            Request { started: Some(_), .. } => return Err(error!(Request, "the request is active already")),
            Request { plan: Some(plan), .. } => Rc::clone(plan),
        };
        let started = plan.start(self)?;
        self.requests.get_mut(handle)?.started = Some(started);
        Ok(())
    }

    /// `MPI_Cancel`.
    pub fn cancel(&mut self, handle: Handle<Request>) -> Result<()> {
        match self.requests.get(handle)?.started.clone() {
            None => return Err(error!(Request, "the persistent request has not been started")),
            Some(Started::Sent(receipt)) => {
                let recall = Started::Other(Rc::new(transfer::Recall(self.device.recall(receipt))));
                self.requests.get_mut(handle)?.started = Some(recall);
            }
            Some(Started::Nothing | Started::NoProc) => {}
            Some(Started::Transfer(id, _)) => self.device.cancel(id),
            Some(Started::Other(operation)) => operation.cancel(self)?,
        }
        Ok(())
    }

    /// `MPI_Request_free`.
    pub fn free_request(&mut self, handle: Handle<Request>) -> Result<()> {
        if self.abandon_generalized(handle)? {
            return Ok(());
        }
        let Request { started, plan } = self.requests.remove(handle)?;
        let released = started.map_or(Ok(()), |started| self.release_started(started));
        released.and(plan.map_or(Ok(()), |plan| plan.release(self)))
    }
}
