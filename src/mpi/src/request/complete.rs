//! Waiting for requests and testing them: one, any, some or all.

use super::{Completion, Request, Started};
use crate::error::Code;
use crate::handle::Handle;
use crate::{Class, Error, Library, Mpi, Patience, Result, Status};

/// For no more requests than this, looking ahead for their messages would cost more than it saves.
const FEW: usize = 4;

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

/// An array of the application's requests.
pub trait RequestList {
    /// How many there are.
    fn count(&self) -> usize;
    /// One of them, which is valid or null.
    fn at(&self, library: &Library, index: usize) -> Result<Handle<Request>>;
    /// Whether requests that are found complete are concluded.
    fn aftermath(&self) -> Aftermath;
    /// Sets one to null.
    fn clear(&self, index: usize);
}

impl Library {
    /// Whether a request is complete; `None` if it is null or inactive.
    #[inline(always)]
    fn readiness(&self, handle: Handle<Request>) -> Option<bool> {
        if handle.is_null() {
            return None;
        }
        Some(self.requests.find(handle)?.started.as_ref()?.is_complete(self))
    }

    /// Frees a request if it is one send or one receive, not persistent, and complete, as most are.
    #[inline(always)]
    fn conclude_message(&mut self, handle: Handle<Request>) -> Option<Completion> {
        let Self { requests, device, .. } = self;
        let request = requests.remove_if(handle, |request| match request {
            Request { started: Some(Started::Sent(_)), plan: None } => true,
            Request { started: Some(Started::Transfer(id, _)), plan: None } => device.is_complete(*id),
            _ => false,
        })?;
        Some(match request {
            Request { started: Some(Started::Transfer(id, comm)), plan: None } => {
                self.conclude_transfer(id, &comm)
            }
            // It owns nothing.
            sent => {
                std::mem::forget(sent);
                Status::BLANK.into()
            }
        })
    }

    /// `None` while there are active requests, but none is complete.
    #[inline(always)]
    fn first_complete(&self, list: &impl RequestList) -> Option<Result<Option<usize>>> {
        let mut any_active = false;
        for index in 0..list.count() {
            match list.at(self, index).map(|handle| self.readiness(handle)) {
                Ok(Some(true)) => return Some(Ok(Some(index))),
                Ok(pending) => any_active |= pending.is_some(),
                Err(error) => return Some(Err(error)),
            }
        }
        (!any_active).then_some(Ok(None))
    }
}

impl Mpi {
    /// How a request ended that is complete, inactive or null. `clear` is called if it is freed.
    #[inline(always)]
    fn harvest(&mut self, handle: Handle<Request>, aftermath: Aftermath, clear: impl FnOnce()) -> Completion {
        let (completion, freed) = self.harvest_any_kind(handle, aftermath);
        if freed {
            clear();
        }
        completion
    }

    #[inline(never)]
    fn harvest_any_kind(&mut self, handle: Handle<Request>, aftermath: Aftermath) -> (Completion, bool) {
        let Ok(request) = self.requests.get_mut(handle) else { return (Status::EMPTY.into(), false) };
        if aftermath == Aftermath::Keep {
            return (
                request.started.clone().map_or(Status::EMPTY.into(), |started| self.completion(&started)),
                false,
            );
        }
        let started = request.started.take();
        let freed = request.plan.is_none() && self.requests.remove(handle).is_ok();
        (started.map_or(Status::EMPTY.into(), |started| self.conclude(started)), freed)
    }

    fn harvest_at(&mut self, list: &impl RequestList, index: usize) -> Result<Completion> {
        let handle = list.at(self, index)?;
        Ok(self.harvest(handle, list.aftermath(), || list.clear(index)))
    }

    /// `MPI_Wait`, `MPI_Test` and `MPI_Request_get_status`. `clear` is called if the request is freed.
    #[inline(always)]
    pub fn complete_one(
        &mut self,
        handle: Handle<Request>,
        patience: Patience,
        aftermath: Aftermath,
        clear: impl FnOnce(),
    ) -> Option<Completion> {
        self.complete_ahead(handle, patience, aftermath, 0, clear)
    }

    /// As `complete_one`, for a caller that will wait for `following` more requests.
    #[inline(always)]
    fn complete_ahead(
        &mut self,
        handle: Handle<Request>,
        patience: Patience,
        aftermath: Aftermath,
        following: usize,
        clear: impl FnOnce(),
    ) -> Option<Completion> {
        if aftermath == Aftermath::Conclude {
            loop {
                if let Some(completion) = self.conclude_message(handle) {
                    clear();
                    return Some(completion);
                }
                let Some(&Request { started: Some(Started::Transfer(id, _)), plan: None }) =
                    self.requests.find(handle)
                else {
                    break;
                };
                if patience == Patience::Test {
                    self.look_at_request(handle, patience)?;
                    continue;
                }
                self.wait_for_transfer(id);
                if following > FEW {
                    self.device.deliver_expected(following);
                }
            }
        }
        self.look_at_request(handle, patience)?;
        Some(self.harvest(handle, aftermath, clear))
    }

    #[inline(never)]
    fn look_at_request(&mut self, handle: Handle<Request>, patience: Patience) -> Option<()> {
        self.look_for(patience, |mpi| (mpi.readiness(handle) != Some(false)).then_some(()))
    }

    /// The first request of a list that is complete.
    #[inline(always)]
    fn find_complete(&mut self, list: &impl RequestList, patience: Patience) -> Result<Found<usize>> {
        // Each look at a long list costs more than taking in the messages that are there.
        if list.count() > FEW {
            self.device.deliver_expected(list.count());
        }
        Ok(match self.look_for(patience, |mpi| mpi.first_complete(list)).transpose()? {
            Some(Some(index)) => Found::Complete(index),
            Some(None) => Found::NoneActive,
            None => Found::NoneComplete,
        })
    }

    /// `MPI_Waitany`, `MPI_Testany` and `MPI_Request_get_status_any`.
    #[inline(always)]
    pub fn complete_any(
        &mut self,
        list: &impl RequestList,
        patience: Patience,
    ) -> Result<Found<(usize, Completion)>> {
        Ok(match self.find_complete(list, patience)? {
            Found::Complete(index) => Found::Complete((index, self.harvest_at(list, index)?)),
            Found::NoneActive => Found::NoneActive,
            Found::NoneComplete => Found::NoneComplete,
        })
    }

    /// `MPI_Waitsome`, `MPI_Testsome` and `MPI_Request_get_status_some`. `report` gets the index and the
    /// status of each complete request. What is found is whether all of those succeeded.
    #[inline(always)]
    pub fn complete_some(
        &mut self,
        call: &str,
        list: &impl RequestList,
        patience: Patience,
        mut report: impl FnMut(usize, Status),
    ) -> Result<Found<Result<()>>> {
        // Taking in all that has arrived first keeps a busy sender from starving the others.
        self.catch_up();
        let first = match self.find_complete(list, patience)? {
            Found::Complete(index) => index,
            Found::NoneActive => return Ok(Found::NoneActive),
            Found::NoneComplete => return Ok(Found::NoneComplete),
        };
        let mut errors = InStatus { call, first: None };
        for index in first..list.count() {
            if self.readiness(list.at(self, index)?) == Some(true) {
                let completion = self.harvest_at(list, index)?;
                report(index, errors.status(self, completion));
            }
        }
        Ok(Found::Complete(errors.finish()))
    }

    /// The test of `MPI_Testall` and `MPI_Request_get_status_all`.
    #[inline(always)]
    pub fn are_all_complete(&mut self, list: &impl RequestList) -> Result<bool> {
        let mut next = 0;
        let found = self.test_for(|mpi| {
            while next < list.count() {
                match list.at(mpi, next) {
                    Ok(handle) if mpi.readiness(handle) == Some(false) => return None,
                    Ok(_) => next += 1,
                    Err(error) => return Some(Err(error)),
                }
            }
            Some(Ok(()))
        });
        Ok(found.transpose()?.is_some())
    }

    /// `MPI_Waitall`. `report` gets the index and the status of each request.
    #[inline(always)]
    pub fn complete_all(
        &mut self,
        call: &str,
        list: &impl RequestList,
        mut report: impl FnMut(usize, Status),
    ) -> Result<()> {
        let mut errors = InStatus { call, first: None };
        for index in 0..list.count() {
            let handle = list.at(self, index)?;
            let (following, clear) = (list.count() - index - 1, || list.clear(index));
            if let Some(completion) =
                self.complete_ahead(handle, Patience::Wait, list.aftermath(), following, clear)
            {
                report(index, errors.status(self, completion));
            }
        }
        errors.finish()
    }
}
