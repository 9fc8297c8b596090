//! The barrier, and the collectives that move data to or from a root.

use ferry_boundary::kinds::*;
use ferry_mpi::collective::Call;

use crate::collective_calls::{self as calls, Plain, Varying, persist, start};

/// Waits for all ranks.
#[inline(always)]
pub fn barrier(mpi: &mut Mpi, comm: Rc<Comm>) -> Result<()> {
    mpi.collective(&comm, Call::barrier())
}

/// Starts to wait for all ranks.
#[inline(always)]
pub fn ibarrier(mpi: &mut Mpi, comm: Rc<Comm>, request: Out<Handle<Request>>) -> Result<()> {
    start(mpi, &comm, Call::barrier(), &request)
}

/// Makes a persistent request to wait for all ranks.
pub fn barrier_init(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    persist(mpi, comm, Call::barrier(), &request)
}

/// Sends the root's data to all ranks.
#[inline(always)]
pub fn bcast(
    mpi: &mut Mpi,
    buffer: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::bcast(mpi, Plain(buffer, count, datatype), root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to send the root's data to all ranks.
pub fn ibcast(
    mpi: &mut Mpi,
    buffer: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::bcast(mpi, Plain(buffer, count, datatype), root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to send the root's data to all ranks.
pub fn bcast_init(
    mpi: &mut Mpi,
    buffer: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::bcast(mpi, Plain(buffer, count, datatype), root, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Gathers a block from each rank at the root.
pub fn gather(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block from each rank at the root.
pub fn igather(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block from each rank at the root.
pub fn gather_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Gathers a block of its own size from each rank at the root.
pub fn gatherv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block of its own size from each rank at the root.
pub fn igatherv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block of its own size from each rank at the root.
pub fn gatherv_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::gather(mpi, send, receive, root, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Sends each rank a block from the root.
pub fn scatter(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to send each rank a block from the root.
pub fn iscatter(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to send each rank a block from the root.
pub fn scatter_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Sends each rank a block of its own size from the root.
pub fn scatterv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, displs, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to send each rank a block of its own size from the root.
pub fn iscatterv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, displs, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to send each rank a block of its own size from the root.
pub fn scatterv_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, displs, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::scatter(mpi, send, receive, root, &comm)?;
    persist(mpi, comm, call, &request)
}
