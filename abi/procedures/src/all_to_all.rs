//! The collectives that move data between all ranks.

use ferry_boundary::kinds::*;

use crate::collective_calls::{self as calls, Plain, Typed, Varying, persist, start};

/// Gathers a block from each rank at all ranks.
#[inline(always)]
pub fn allgather(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block from each rank at all ranks.
pub fn iallgather(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block from each rank at all ranks.
pub fn allgather_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Gathers a block of its own size from each rank at all ranks.
pub fn allgatherv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block of its own size from each rank at all ranks.
pub fn iallgatherv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block of its own size from each rank at all ranks.
pub fn allgatherv_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Plain(sendbuf, sendcount, sendtype), Varying(recvbuf, recvcounts, displs, recvtype));
    let call = calls::allgather(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block with each rank.
#[inline(always)]
pub fn alltoall(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block with each rank.
pub fn ialltoall(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block with each rank.
pub fn alltoall_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Lazy<Count>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcount: Lazy<Count>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) = (Plain(sendbuf, sendcount, sendtype), Plain(recvbuf, recvcount, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block of its own size with each rank.
pub fn alltoallv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, sdispls, sendtype), Varying(recvbuf, recvcounts, rdispls, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block of its own size with each rank.
pub fn ialltoallv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, sdispls, sendtype), Varying(recvbuf, recvcounts, rdispls, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block of its own size with each rank.
pub fn alltoallv_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Lazy<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Lazy<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Varying(sendbuf, sendcounts, sdispls, sendtype), Varying(recvbuf, recvcounts, rdispls, recvtype));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block of its own size and datatype with each rank.
pub fn alltoallw(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block of its own size and datatype with each rank.
pub fn ialltoallw(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block of its own size and datatype with each rank.
pub fn alltoallw_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}
