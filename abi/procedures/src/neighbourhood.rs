//! The collectives among the neighbours of a topology.

use ferry_boundary::kinds::*;

use crate::collective_calls::{self as calls, Plain, Typed, Varying, persist, start};

/// Gathers a block from each neighbour.
pub fn neighbor_allgather(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block from each neighbour.
pub fn ineighbor_allgather(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block from each neighbour.
pub fn neighbor_allgather_init(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Gathers a block of its own size from each neighbour.
pub fn neighbor_allgatherv(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to gather a block of its own size from each neighbour.
pub fn ineighbor_allgatherv(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to gather a block of its own size from each neighbour.
pub fn neighbor_allgatherv_init(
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
    let call = calls::neighbour_allgather(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block with each neighbour.
pub fn neighbor_alltoall(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block with each neighbour.
pub fn ineighbor_alltoall(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block with each neighbour.
pub fn neighbor_alltoall_init(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block of its own size with each neighbour.
pub fn neighbor_alltoallv(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block of its own size with each neighbour.
pub fn ineighbor_alltoallv(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block of its own size with each neighbour.
pub fn neighbor_alltoallv_init(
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
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Exchanges a block of its own size and datatype with each neighbour.
pub fn neighbor_alltoallw(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<isize>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<isize>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to exchange a block of its own size and datatype with each neighbour.
pub fn ineighbor_alltoallw(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<isize>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<isize>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to exchange a block of its own size and datatype with each neighbour.
pub fn neighbor_alltoallw_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<isize>,
    sendtypes: Array<Rc<Datatype>>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<isize>,
    recvtypes: Array<Rc<Datatype>>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (send, receive) =
        (Typed(sendbuf, sendcounts, sdispls, sendtypes), Typed(recvbuf, recvcounts, rdispls, recvtypes));
    let call = calls::neighbour_alltoall(mpi, send, receive, &comm)?;
    persist(mpi, comm, call, &request)
}
