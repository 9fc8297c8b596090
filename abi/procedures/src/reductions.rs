//! The collectives that combine values.

use ferry_boundary::kinds::*;
use ferry_mpi::collective::Kind;

use crate::collective_calls::{self as calls, Reduction, persist, start};

/// Combines all ranks' values at the root.
#[inline(always)]
pub fn reduce(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    op: Lazy<Rc<Op>>,
    root: Rank,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::reduce(mpi, sendbuf, recvbuf, count, datatype, op, root, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine all ranks' values at the root.
pub fn ireduce(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    op: Lazy<Rc<Op>>,
    root: Rank,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce(mpi, sendbuf, recvbuf, count, datatype, op, root, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine all ranks' values at the root.
pub fn reduce_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    op: Lazy<Rc<Op>>,
    root: Rank,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce(mpi, sendbuf, recvbuf, count, datatype, op, root, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Combines all ranks' values at all ranks.
#[inline(always)]
pub fn allreduce(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Allreduce, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine all ranks' values at all ranks.
#[inline(always)]
pub fn iallreduce(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Allreduce, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine all ranks' values at all ranks.
pub fn allreduce_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Allreduce, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Combines all ranks' values, leaving each rank an equal part.
pub fn reduce_scatter_block(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::reduce_scatter_block(Reduction(sendbuf, recvbuf, datatype, op), recvcount, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine all ranks' values, leaving each rank an equal part.
pub fn ireduce_scatter_block(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce_scatter_block(Reduction(sendbuf, recvbuf, datatype, op), recvcount, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine all ranks' values, leaving each rank an equal part.
pub fn reduce_scatter_block_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce_scatter_block(Reduction(sendbuf, recvbuf, datatype, op), recvcount, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Combines all ranks' values, leaving each rank a part of its own size.
pub fn reduce_scatter(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::reduce_scatter(mpi, Reduction(sendbuf, recvbuf, datatype, op), recvcounts, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine all ranks' values, leaving each rank a part of its own size.
pub fn ireduce_scatter(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce_scatter(mpi, Reduction(sendbuf, recvbuf, datatype, op), recvcounts, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine all ranks' values, leaving each rank a part of its own size.
pub fn reduce_scatter_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::reduce_scatter(mpi, Reduction(sendbuf, recvbuf, datatype, op), recvcounts, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Combines the values of the ranks up to this one.
pub fn scan(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Scan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine the values of the ranks up to this one.
pub fn iscan(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Scan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine the values of the ranks up to this one.
pub fn scan_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Scan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    persist(mpi, comm, call, &request)
}

/// Combines the values of the ranks before this one.
pub fn exscan(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Exscan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    mpi.collective(&comm, call)
}

/// Starts to combine the values of the ranks before this one.
pub fn iexscan(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Exscan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    start(mpi, &comm, call, &request)
}

/// Makes a persistent request to combine the values of the ranks before this one.
pub fn exscan_init(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let call = calls::elementwise(Kind::Exscan, Reduction(sendbuf, recvbuf, datatype, op), count, &comm)?;
    persist(mpi, comm, call, &request)
}
