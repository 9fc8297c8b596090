//! Partitioned communication.

use ferry_boundary::kinds::*;
use ferry_mpi::error;
use ferry_mpi::p2p::{PartitionedReceive, PartitionedSend, Partitions};

use crate::requests::give_persistent;

fn divide<const WRITTEN: bool>(
    buf: Choice<WRITTEN>,
    Length(number): Length,
    count: i64,
    datatype: &Datatype,
) -> Result<Partitions> {
    let count =
        usize::try_from(count).map_err(|_| error!(Count, "count = {count}: it cannot be negative"))?;
    let elements = number.checked_mul(count).ok_or_else(|| {
        error!(Count, "{number} partitions of {count} elements are more than memory can hold")
    })?;
    Ok(Partitions::new(buf.holding(Count(elements), datatype)?, number))
}

/// Makes a persistent send whose partitions leave as they become ready.
pub fn psend_init(
    mpi: &mut Mpi,
    buf: InBuffer,
    partitions: Length,
    count: i64,
    datatype: Rc<Datatype>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let send = PartitionedSend::new(mpi, divide(buf, partitions, count, &datatype)?, dest, tag, comm)?;
    give_persistent(mpi, send, &request)
}

/// Makes a persistent receive whose partitions can be used as they arrive.
pub fn precv_init(
    mpi: &mut Mpi,
    buf: OutBuffer,
    partitions: Length,
    count: i64,
    datatype: Rc<Datatype>,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    _info: Option<Rc<Info>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let partitions = divide(buf, partitions, count, &datatype)?;
    let receive = PartitionedReceive::new(mpi, partitions, source, tag, comm)?;
    request.set(mpi.persistent_request(receive)?);
    Ok(())
}

/// Lets a partition leave.
pub fn pready(mpi: &mut Mpi, partition: i32, request: Handle<Request>) -> Result<()> {
    mpi.mark_ready(request, [partition])
}

/// Lets a range of partitions leave, both ends included.
pub fn pready_range(
    mpi: &mut Mpi,
    partition_low: i32,
    partition_high: i32,
    request: Handle<Request>,
) -> Result<()> {
    if partition_low > partition_high {
        return Err(error!(
            Arg,
            "partition_low = {partition_low}: it is above partition_high = {partition_high}"
        ));
    }
    mpi.mark_ready(request, partition_low..=partition_high)
}

/// Lets the listed partitions leave.
pub fn pready_list(
    mpi: &mut Mpi,
    length: Length,
    array_of_partitions: Array<i32>,
    request: Handle<Request>,
) -> Result<()> {
    let partitions: Vec<_> = array_of_partitions.read(mpi, length.0)?;
    mpi.mark_ready(request, partitions)
}

/// Tells whether a partition has arrived.
pub fn parrived(mpi: &mut Mpi, request: Handle<Request>, partition: i32, flag: Out<bool>) -> Result<()> {
    flag.set(mpi.has_arrived(request, partition)?);
    Ok(())
}
