//! Waiting for requests and testing them: one, any, some or all.

use smallvec::SmallVec;

use super::{Completion, Request};
use crate::error::Code;
use crate::handle::Handle;
use crate::{Class, Error, Library, Mpi, Patience, Result, Status};

/// What becomes of a request that is found complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    /// It is freed and its handle set to null, or if it is persistent, made inactive.
    Conclude,
    /// It stays as it is.
    Keep,
}

/// The result of a look at several requests.
pub enum Found<T> {
    /// None of them is active.
    NoneActive,
    /// None of the active ones is complete.
    NoneComplete,
    /// These are.
    Complete(T),
}

/// The index and the status of each request that is complete.
type Harvest = SmallVec<[(usize, Status); 8]>;

/// Collects the errors of a call that reports them in statuses.
struct InStatus<'a> {
    call: &'a str,
    first: Option<Error>,
}

impl InStatus<'_> {
    #[inline(always)]
    fn status(&mut self, library: &mut Library, completion: Completion) -> Status {
        let code = completion.result.map_or_else(|error| self.note(library, error), |()| Code::Success);
        Status { error: Some(code), ..completion.status }
    }

    #[cold]
    fn note(&mut self, library: &mut Library, error: Error) -> Code {
        let code = library.code_for(self.call, &error);
        self.first.get_or_insert(error);
        code
    }

    fn finish(self) -> Result<()> {
        self.first.map_or(Ok(()), |error| Err(error.reclassified(Class::InStatus)))
    }
}

impl Library {
    /// Whether a request is complete; `None` if it is null or inactive.
    #[inline(always)]
    fn readiness(&self, handle: Handle<Request>) -> Option<bool> {
        Some(self.requests.find(handle)?.started.as_ref()?.is_complete(self))
    }

    fn first_complete(&self, handles: &[Handle<Request>]) -> Option<Found<usize>> {
        let mut any_active = false;
        for (index, &handle) in handles.iter().enumerate() {
            match self.readiness(handle) {
                Some(true) => return Some(Found::Complete(index)),
                Some(false) => any_active = true,
                None => {}
            }
        }
        (!any_active).then_some(Found::NoneActive)
    }
}

impl Mpi {
    /// How a request ended that is complete, inactive or null.
    #[inline(always)]
    fn harvest(&mut self, handle: &mut Handle<Request>, aftermath: Aftermath) -> Completion {
        if handle.is_null() {
            return Status::EMPTY.into();
        }
        let request = match self.requests.get_mut(*handle) {
            Ok(request) => request,
            Err(error) => return Err(error).into(),
        };
        if aftermath == Aftermath::Keep {
            return request.started.clone().map_or(Status::EMPTY.into(), |started| self.completion(&started));
        }
        let started = request.started.take();
        if request.plan.is_none() {
            // It holds nothing any more.
            std::mem::forget(self.requests.remove(std::mem::replace(handle, Handle::NULL)));
        }
        match started {
            Some(started) => self.conclude(started),
            None => Status::EMPTY.into(),
        }
    }

    /// `MPI_Wait`, `MPI_Test` and `MPI_Request_get_status`.
    #[inline(always)]
    pub fn complete_one(
        &mut self,
        handle: &mut Handle<Request>,
        patience: Patience,
        aftermath: Aftermath,
    ) -> Option<Completion> {
        let awaited = *handle;
        self.look_for(patience, |mpi| (mpi.readiness(awaited) != Some(false)).then_some(()))?;
        Some(self.harvest(handle, aftermath))
    }

    /// `MPI_Waitany`, `MPI_Testany` and `MPI_Request_get_status_any`.
    pub fn complete_any(
        &mut self,
        handles: &mut [Handle<Request>],
        patience: Patience,
        aftermath: Aftermath,
    ) -> Found<(usize, Completion)> {
        match self.look_for(patience, |mpi| mpi.first_complete(handles)) {
            Some(Found::Complete(index)) => {
                Found::Complete((index, self.harvest(&mut handles[index], aftermath)))
            }
            Some(Found::NoneActive) => Found::NoneActive,
            Some(Found::NoneComplete) | None => Found::NoneComplete,
        }
    }

    /// `MPI_Waitsome`, `MPI_Testsome` and `MPI_Request_get_status_some`.
    pub fn complete_some(
        &mut self,
        call: &str,
        handles: &mut [Handle<Request>],
        patience: Patience,
        aftermath: Aftermath,
    ) -> (Found<Harvest>, Result<()>) {
        // Taking in all that has arrived first keeps a busy sender from starving the others.
        self.catch_up();
        let first = match self.look_for(patience, |mpi| mpi.first_complete(handles)) {
            Some(Found::Complete(index)) => index,
            Some(Found::NoneActive) => return (Found::NoneActive, Ok(())),
            Some(Found::NoneComplete) | None => return (Found::NoneComplete, Ok(())),
        };
        let (mut errors, mut complete) = (InStatus { call, first: None }, SmallVec::new());
        for (index, handle) in handles.iter_mut().enumerate().skip(first) {
            if self.readiness(*handle) == Some(true) {
                let completion = self.harvest(handle, aftermath);
                complete.push((index, errors.status(self, completion)));
            }
        }
        (Found::Complete(complete), errors.finish())
    }

    /// `MPI_Waitall`, `MPI_Testall` and `MPI_Request_get_status_all`. `None` if a test finds one pending.
    #[inline(always)]
    pub fn complete_all(
        &mut self,
        call: &str,
        handles: &mut [Handle<Request>],
        patience: Patience,
        aftermath: Aftermath,
        mut report: impl FnMut(usize, Status),
    ) -> Option<Result<()>> {
        if patience == Patience::Test {
            let mut pending = handles.iter().peekable();
            self.test_for(|mpi| {
                while pending.next_if(|&&handle| mpi.readiness(handle) != Some(false)).is_some() {}
                pending.peek().is_none().then_some(())
            })?;
        }
        let mut errors = InStatus { call, first: None };
        for (index, handle) in handles.iter_mut().enumerate() {
            let completion = self.complete_one(handle, Patience::Wait, aftermath)?;
            report(index, errors.status(self, completion));
        }
        Some(errors.finish())
    }
}
