//! Starting, completing, cancelling and freeing requests.

use ferry_boundary::kinds::*;
use ferry_mpi::Patience::{self, Test, Wait};
use ferry_mpi::request::Aftermath::{self, Conclude, Keep};
use ferry_mpi::request::{Completion, Found, GeneralizedCallbacks, Plan, RequestList, Started};

/// Gives the application a request for an operation.
#[inline(always)]
pub(crate) fn give(mpi: &mut Mpi, started: Started, request: &Out<Handle<Request>>) -> Result<()> {
    request.set(mpi.request(started)?);
    Ok(())
}

/// Gives the application a persistent request.
pub(crate) fn give_persistent(mpi: &mut Mpi, plan: impl Plan, request: &Out<Handle<Request>>) -> Result<()> {
    request.set(mpi.persistent_request(Rc::new(plan))?);
    Ok(())
}

/// Tells the application how an operation ended.
#[inline(always)]
pub(crate) fn report(completion: Completion, status: &StatusOut) -> Result<()> {
    status.set(completion.status);
    completion.result
}

/// Waits for a request.
#[inline(always)]
pub fn wait(mpi: &mut Mpi, request: InOut<Handle<Request>>, status: StatusOut) -> Result<()> {
    let handle = request.get(mpi)?;
    let completion = mpi.complete_one(handle, Wait, Conclude, || request.set(Handle::NULL));
    mpi.push_output();
    completion.map_or(Ok(()), |completion| report(completion, &status))
}

/// Completes a request if it is over.
#[inline(always)]
pub fn test(
    mpi: &mut Mpi,
    request: InOut<Handle<Request>>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    let handle = request.get(mpi)?;
    report_test(mpi.complete_one(handle, Test, Conclude, || request.set(Handle::NULL)), &flag, &status)
}

/// Tells whether a request is over, and leaves it as it is.
pub fn request_get_status(
    mpi: &mut Mpi,
    request: Handle<Request>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    report_test(mpi.complete_one(request, Test, Keep, || {}), &flag, &status)
}

#[inline(always)]
fn report_test(completion: Option<Completion>, flag: &Out<bool>, status: &StatusOut) -> Result<()> {
    flag.set(completion.is_some());
    completion.map_or(Ok(()), |completion| report(completion, status))
}

/// Requests that are concluded once they are found complete.
struct Concluding(Length, InOutArray<Handle<Request>>);
/// Requests that are only looked at.
struct Keeping(Length, Array<Handle<Request>>);

impl RequestList for Concluding {
    #[inline(always)]
    fn count(&self) -> usize {
        self.0.0
    }

    #[inline(always)]
    fn at(&self, library: &Library, index: usize) -> Result<Handle<Request>> {
        self.1.at(library, index)
    }

    #[inline(always)]
    fn aftermath(&self) -> Aftermath {
        Conclude
    }

    #[inline(always)]
    fn clear(&self, index: usize) {
        self.1.set_at(index, Handle::NULL);
    }
}

impl RequestList for Keeping {
    fn count(&self) -> usize {
        self.0.0
    }

    fn at(&self, library: &Library, index: usize) -> Result<Handle<Request>> {
        self.1.at(library, index)
    }

    fn aftermath(&self) -> Aftermath {
        Keep
    }

    fn clear(&self, _: usize) {}
}

#[inline(always)]
fn any(
    mpi: &mut Mpi,
    list: &impl RequestList,
    patience: Patience,
    index: &Out<Index>,
) -> Result<Option<Completion>> {
    let (place, completion) = match mpi.complete_any(list, patience)? {
        Found::Complete((place, completion)) => (Some(place), Some(completion)),
        Found::NoneActive => (None, Some(Status::EMPTY.into())),
        Found::NoneComplete => (None, None),
    };
    index.set(Index(place));
    Ok(completion)
}

/// Waits for one of several requests.
#[inline(always)]
pub fn waitany(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    index: Out<Index>,
    status: StatusOut,
) -> Result<()> {
    let completion = any(mpi, &Concluding(count, array_of_requests), Wait, &index)?;
    mpi.push_output();
    completion.map_or(Ok(()), |completion| report(completion, &status))
}

/// Completes one of several requests, if one is over.
#[inline(always)]
pub fn testany(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    index: Out<Index>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    report_test(any(mpi, &Concluding(count, array_of_requests), Test, &index)?, &flag, &status)
}

/// Finds one of several requests that is over, and leaves it as it is.
pub fn request_get_status_any(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: Array<Handle<Request>>,
    index: Out<Index>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    report_test(any(mpi, &Keeping(count, array_of_requests), Test, &index)?, &flag, &status)
}

/// Waits for all of several requests.
#[inline(always)]
pub fn waitall(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    array_of_statuses.require(count.0)?;
    let list = Concluding(count, array_of_requests);
    let result =
        mpi.complete_all("MPI_Waitall", &list, |index, status| array_of_statuses.set_at(index, status));
    mpi.push_output();
    result
}

#[inline(always)]
fn test_all(
    mpi: &mut Mpi,
    call: &str,
    list: &impl RequestList,
    flag: &Out<bool>,
    statuses: &StatusesOut,
) -> Result<()> {
    statuses.require(list.count())?;
    let complete = mpi.are_all_complete(list)?;
    flag.set(complete);
    if complete {
        mpi.complete_all(call, list, |index, status| statuses.set_at(index, status))
    } else {
        Ok(())
    }
}

/// Completes all of several requests, if all are over.
#[inline(always)]
pub fn testall(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    flag: Out<bool>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    test_all(mpi, "MPI_Testall", &Concluding(count, array_of_requests), &flag, &array_of_statuses)
}

/// Tells whether all of several requests are over, and leaves them as they are.
pub fn request_get_status_all(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: Array<Handle<Request>>,
    flag: Out<bool>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    test_all(mpi, "MPI_Request_get_status_all", &Keeping(count, array_of_requests), &flag, &array_of_statuses)
}

fn some(
    mpi: &mut Mpi,
    (call, patience): (&str, Patience),
    list: &impl RequestList,
    outcount: &Out<Option<i32>>,
    indices: &OutArray<Index>,
    statuses: &StatusesOut,
) -> Result<()> {
    indices.require(list.count()).and(statuses.require(list.count()))?;
    let mut reported = 0;
    let found = mpi.complete_some(call, list, patience, |index, status| {
        indices.set_at(reported, Index(Some(index)));
        statuses.set_at(reported, status);
        reported += 1;
    })?;
    outcount.set((!matches!(found, Found::NoneActive)).then_some(reported as i32));
    if let Found::Complete(result) = found { result } else { Ok(()) }
}

/// Waits for at least one of several requests, and completes all that are over.
pub fn waitsome(
    mpi: &mut Mpi,
    incount: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    outcount: Out<Option<i32>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    some(
        mpi,
        ("MPI_Waitsome", Wait),
        &Concluding(incount, array_of_requests),
        &outcount,
        &array_of_indices,
        &array_of_statuses,
    )
}

/// Completes those of several requests that are over.
pub fn testsome(
    mpi: &mut Mpi,
    incount: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    outcount: Out<Option<i32>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    some(
        mpi,
        ("MPI_Testsome", Test),
        &Concluding(incount, array_of_requests),
        &outcount,
        &array_of_indices,
        &array_of_statuses,
    )
}

/// Finds those of several requests that are over, and leaves them as they are.
pub fn request_get_status_some(
    mpi: &mut Mpi,
    incount: Length,
    array_of_requests: Array<Handle<Request>>,
    outcount: Out<Option<i32>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    some(
        mpi,
        ("MPI_Request_get_status_some", Test),
        &Keeping(incount, array_of_requests),
        &outcount,
        &array_of_indices,
        &array_of_statuses,
    )
}

/// Starts a persistent request.
pub fn start(mpi: &mut Mpi, request: InOut<Handle<Request>>) -> Result<()> {
    let handle = request.get(mpi)?;
    mpi.start(handle)
}

/// Starts several persistent requests.
pub fn startall(mpi: &mut Mpi, count: Length, array_of_requests: InOutArray<Handle<Request>>) -> Result<()> {
    (0..count.0).try_for_each(|index| array_of_requests.at(mpi, index).and_then(|handle| mpi.start(handle)))
}

/// Tries to withdraw a request's operation. The request must still be completed.
pub fn cancel(mpi: &mut Mpi, request: InOut<Handle<Request>>) -> Result<()> {
    let handle = request.get(mpi)?;
    mpi.cancel(handle)
}

/// Frees a request. An operation that is under way runs to its end.
pub fn request_free(mpi: &mut Mpi, request: InOut<Handle<Request>>) -> Result<()> {
    let handle = request.get(mpi)?;
    request.set(Handle::NULL);
    mpi.free_request(handle)
}

/// Makes a request for an operation that the application carries out.
pub fn grequest_start(
    mpi: &mut Mpi,
    query_fn: QueryFunction,
    free_fn: FreeFunction,
    cancel_fn: CancelFunction,
    extra_state: RequestState,
    request: Out<Handle<Request>>,
) -> Result<()> {
    request.set(mpi.start_generalized(GeneralizedCallbacks {
        query: Box::new(move |status| (query_fn.0)(extra_state, status)),
        free: Box::new(move || (free_fn.0)(extra_state)),
        cancel: Box::new(move |complete| (cancel_fn.0)(extra_state, complete)),
    })?);
    Ok(())
}

/// Says that the operation of a generalized request is over.
pub fn grequest_complete(mpi: &mut Mpi, request: Handle<Request>) -> Result<()> {
    mpi.complete_generalized(request)
}
