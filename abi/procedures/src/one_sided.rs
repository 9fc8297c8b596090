//! One-sided operations.

use ferry_boundary::kinds::*;
use ferry_datatype::{Buffer, Operation};
use ferry_mpi::error;
use ferry_mpi::window::Target;

use crate::requests::give;

#[inline(always)]
fn predefined(op: &Op) -> Result<Operation> {
    op.predefined_operation()
        .ok_or_else(|| error!(Op, "op: a one-sided call takes only a predefined operation"))
}

/// Writes to a member's part of a window.
#[inline(always)]
pub fn put(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    win: Rc<Window>,
) -> Result<()> {
    let target = Target::of_type(target_rank, target_disp, target_count.0, &target_datatype)?;
    win.put(mpi, origin_addr.holding(origin_count, &origin_datatype)?, target)
}

/// As `MPI_Put`, with a request that completes once the origin buffer is free.
pub fn rput(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    win: Rc<Window>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Rc::clone(&win).request(mpi, target_rank, |mpi| {
        put(
            mpi,
            origin_addr,
            origin_count,
            origin_datatype,
            target_rank,
            target_disp,
            target_count,
            target_datatype,
            win,
        )
    })?;
    give(mpi, started, &request)
}

/// Reads from a member's part of a window.
#[inline(always)]
pub fn get(
    mpi: &mut Mpi,
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    win: Rc<Window>,
) -> Result<()> {
    let target = Target::of_type(target_rank, target_disp, target_count.0, &target_datatype)?;
    win.get(mpi, origin_addr.holding(origin_count, &origin_datatype)?, target)
}

/// As `MPI_Get`, with a request that completes once the data is here.
pub fn rget(
    mpi: &mut Mpi,
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    win: Rc<Window>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Rc::clone(&win).request(mpi, target_rank, |mpi| {
        get(
            mpi,
            origin_addr,
            origin_count,
            origin_datatype,
            target_rank,
            target_disp,
            target_count,
            target_datatype,
            win,
        )
    })?;
    give(mpi, started, &request)
}

/// Combines data with a member's part of a window, each element atomically.
#[inline(always)]
pub fn accumulate(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    op: Rc<Op>,
    win: Rc<Window>,
) -> Result<()> {
    let target = Target::of_type(target_rank, target_disp, target_count.0, &target_datatype)?;
    match predefined(&op)? {
        Operation::NoOp => Err(error!(Op, "op = MPI_NO_OP: it is only for calls that fetch")),
        operation => {
            win.accumulate(mpi, origin_addr.holding(origin_count, &origin_datatype)?, None, target, operation)
        }
    }
}

/// As `MPI_Accumulate`, with a request that completes once the origin buffer is free.
pub fn raccumulate(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    op: Rc<Op>,
    win: Rc<Window>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Rc::clone(&win).request(mpi, target_rank, |mpi| {
        accumulate(
            mpi,
            origin_addr,
            origin_count,
            origin_datatype,
            target_rank,
            target_disp,
            target_count,
            target_datatype,
            op,
            win,
        )
    })?;
    give(mpi, started, &request)
}

/// As `MPI_Accumulate`, and fetches the earlier values.
#[inline(always)]
pub fn get_accumulate(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Lazy<Count>,
    origin_datatype: Lazy<Rc<Datatype>>,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    op: Rc<Op>,
    win: Rc<Window>,
) -> Result<()> {
    let target = Target::of_type(target_rank, target_disp, target_count.0, &target_datatype)?;
    let operation = predefined(&op)?;
    let origin = match operation {
        Operation::NoOp => Buffer::empty(),
        _ => origin_addr.holding(origin_count.get(mpi)?, &*origin_datatype.get(mpi)?)?,
    };
    win.accumulate(mpi, origin, Some(result_addr.holding(result_count, &result_datatype)?), target, operation)
}

/// As `MPI_Get_accumulate`, with a request that completes once the result is here.
pub fn rget_accumulate(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    origin_count: Lazy<Count>,
    origin_datatype: Lazy<Rc<Datatype>>,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    target_count: Count,
    target_datatype: Rc<Datatype>,
    op: Rc<Op>,
    win: Rc<Window>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Rc::clone(&win).request(mpi, target_rank, |mpi| {
        get_accumulate(
            mpi,
            origin_addr,
            origin_count,
            origin_datatype,
            result_addr,
            result_count,
            result_datatype,
            target_rank,
            target_disp,
            target_count,
            target_datatype,
            op,
            win,
        )
    })?;
    give(mpi, started, &request)
}

/// As `MPI_Get_accumulate`, for one element.
#[inline(always)]
pub fn fetch_and_op(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    op: Rc<Op>,
    win: Rc<Window>,
) -> Result<()> {
    let (target, operation) = (Target::of_type(target_rank, target_disp, 1, &datatype)?, predefined(&op)?);
    let origin = if operation == Operation::NoOp {
        Buffer::empty()
    } else {
        origin_addr.holding(Count(1), &datatype)?
    };
    win.accumulate(mpi, origin, Some(result_addr.holding(Count(1), &datatype)?), target, operation)
}

/// Atomically replaces one integer in a window if it has a given value, and fetches what it was.
#[inline(always)]
pub fn compare_and_swap(
    mpi: &mut Mpi,
    origin_addr: InBuffer,
    compare_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Rc<Datatype>,
    target_rank: Rank,
    target_disp: isize,
    win: Rc<Window>,
) -> Result<()> {
    let basic = datatype.map().uniform().filter(|_| datatype.is_predefined());
    let basic =
        basic.ok_or_else(|| error!(Type, "datatype: it must be a predefined integer, logical or byte"))?;
    let buffers = [
        origin_addr.holding(Count(1), &datatype)?,
        compare_addr.holding(Count(1), &datatype)?,
        result_addr.holding(Count(1), &datatype)?,
    ];
    win.compare_and_swap(mpi, basic, buffers, Target::of_type(target_rank, target_disp, 1, &datatype)?)
}
