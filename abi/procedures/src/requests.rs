//! Starting, completing, cancelling and freeing requests.

use ferry_boundary::kinds::*;
use ferry_mpi::Patience::{self, Test, Wait};
use ferry_mpi::request::Aftermath::{self, Conclude, Keep};
use ferry_mpi::request::{Completion, Found, GeneralizedCallbacks, Plan, Started};
use smallvec::SmallVec;

type Requests = SmallVec<[Handle<Request>; 128]>;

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
    let mut handle = request.get(mpi)?;
    let completion = mpi.complete_one(&mut handle, Wait, Conclude);
    mpi.push_output();
    request.set(handle);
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
    let mut handle = request.get(mpi)?;
    let completion = mpi.complete_one(&mut handle, Test, Conclude);
    request.set(handle);
    flag.set(completion.is_some());
    completion.map_or(Ok(()), |completion| report(completion, &status))
}

/// Tells whether a request is over, and leaves it as it is.
pub fn request_get_status(
    mpi: &mut Mpi,
    mut request: Handle<Request>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    let completion = mpi.complete_one(&mut request, Test, Keep);
    flag.set(completion.is_some());
    completion.map_or(Ok(()), |completion| report(completion, &status))
}

/// Runs `look` on the application's requests, and writes back those that it has freed.
#[inline(always)]
fn updating(
    mpi: &mut Mpi,
    count: Length,
    array: &InOutArray<Handle<Request>>,
    look: impl FnOnce(&mut Mpi, &mut [Handle<Request>]) -> Result<()>,
) -> Result<()> {
    let mut requests: Requests = array.read(mpi, count.0)?;
    let result = look(mpi, &mut requests);
    mpi.push_output();
    array.write(requests.iter().copied()).and(result)
}

fn any(
    mpi: &mut Mpi,
    requests: &mut [Handle<Request>],
    (patience, aftermath): (Patience, Aftermath),
    index: &Out<Index>,
    flag: Option<&Out<bool>>,
    status: &StatusOut,
) -> Result<()> {
    let (place, completion) = match mpi.complete_any(requests, patience, aftermath) {
        Found::Complete((place, completion)) => (Some(place), Some(completion)),
        Found::NoneActive => (None, Some(Status::EMPTY.into())),
        Found::NoneComplete => (None, None),
    };
    index.set(Index(place));
    flag.inspect(|flag| flag.set(completion.is_some()));
    completion.map_or(Ok(()), |completion| report(completion, status))
}

/// Waits for one of several requests.
pub fn waitany(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    index: Out<Index>,
    status: StatusOut,
) -> Result<()> {
    updating(mpi, count, &array_of_requests, |mpi, requests| {
        any(mpi, requests, (Wait, Conclude), &index, None, &status)
    })
}

/// Completes one of several requests, if one is over.
pub fn testany(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    index: Out<Index>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    updating(mpi, count, &array_of_requests, |mpi, requests| {
        any(mpi, requests, (Test, Conclude), &index, Some(&flag), &status)
    })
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
    let mut requests: Requests = array_of_requests.read(mpi, count.0)?;
    any(mpi, &mut requests, (Test, Keep), &index, Some(&flag), &status)
}

#[inline(always)]
fn all(
    mpi: &mut Mpi,
    requests: &mut [Handle<Request>],
    (call, patience, aftermath): (&str, Patience, Aftermath),
    flag: Option<&Out<bool>>,
    statuses: &StatusesOut,
) -> Result<()> {
    statuses.require(requests.len())?;
    let result =
        mpi.complete_all(call, requests, patience, aftermath, |index, status| statuses.set_at(index, status));
    flag.inspect(|flag| flag.set(result.is_some()));
    result.unwrap_or(Ok(()))
}

/// Waits for all of several requests.
#[inline(always)]
pub fn waitall(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    updating(mpi, count, &array_of_requests, |mpi, requests| {
        all(mpi, requests, ("MPI_Waitall", Wait, Conclude), None, &array_of_statuses)
    })
}

/// Completes all of several requests, if all are over.
pub fn testall(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: InOutArray<Handle<Request>>,
    flag: Out<bool>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    updating(mpi, count, &array_of_requests, |mpi, requests| {
        all(mpi, requests, ("MPI_Testall", Test, Conclude), Some(&flag), &array_of_statuses)
    })
}

/// Tells whether all of several requests are over, and leaves them as they are.
pub fn request_get_status_all(
    mpi: &mut Mpi,
    count: Length,
    array_of_requests: Array<Handle<Request>>,
    flag: Out<bool>,
    array_of_statuses: StatusesOut,
) -> Result<()> {
    let mut requests: Requests = array_of_requests.read(mpi, count.0)?;
    all(mpi, &mut requests, ("MPI_Request_get_status_all", Test, Keep), Some(&flag), &array_of_statuses)
}

fn some(
    mpi: &mut Mpi,
    requests: &mut [Handle<Request>],
    (call, patience, aftermath): (&str, Patience, Aftermath),
    outcount: &Out<Option<i32>>,
    indices: &OutArray<Index>,
    statuses: &StatusesOut,
) -> Result<()> {
    indices.require(requests.len()).and(statuses.require(requests.len()))?;
    let (found, result) = mpi.complete_some(call, requests, patience, aftermath);
    match found {
        Found::NoneActive => outcount.set(None),
        Found::NoneComplete => outcount.set(Some(0)),
        Found::Complete(complete) => {
            outcount.set(Some(complete.len() as i32));
            indices.write(complete.iter().map(|&(index, _)| Index(Some(index))))?;
            complete.iter().enumerate().for_each(|(place, &(_, status))| statuses.set_at(place, status));
        }
    }
    result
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
    updating(mpi, incount, &array_of_requests, |mpi, requests| {
        some(
            mpi,
            requests,
            ("MPI_Waitsome", Wait, Conclude),
            &outcount,
            &array_of_indices,
            &array_of_statuses,
        )
    })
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
    updating(mpi, incount, &array_of_requests, |mpi, requests| {
        some(
            mpi,
            requests,
            ("MPI_Testsome", Test, Conclude),
            &outcount,
            &array_of_indices,
            &array_of_statuses,
        )
    })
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
    let mut requests: Requests = array_of_requests.read(mpi, incount.0)?;
    some(
        mpi,
        &mut requests,
        ("MPI_Request_get_status_some", Test, Keep),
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
    array_of_requests.read::<Requests>(mpi, count.0)?.into_iter().try_for_each(|handle| mpi.start(handle))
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
    extra_state: Address,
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
