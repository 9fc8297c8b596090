//! Reading and writing files.
//!
//! A collective call checks its data itself, so that the other processes learn of a bad argument.

use ferry_boundary::kinds::*;
use ferry_mpi::file::Data;
use ferry_mpi::file::Direction::{Read, Write};
use ferry_mpi::file::Place::{At, Individual, Shared};

use crate::requests::{give, report};

fn data<const WRITTEN: bool>(buf: Choice<WRITTEN>, count: Count, datatype: Rc<Datatype>) -> Result<Data> {
    Ok(Data { base: buf.address().ok(), buffer: buf.holding(count, &datatype)?, datatype })
}

fn share<const WRITTEN: bool>(
    mpi: &Mpi,
    buf: Choice<WRITTEN>,
    count: &Lazy<Count>,
    datatype: &Lazy<Rc<Datatype>>,
) -> Result<Data> {
    data(buf, count.get(mpi)?, datatype.get(mpi)?)
}

/// Reads at an offset.
pub fn file_read_at(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Read, At(offset.0), data(buf, count, datatype)?)?, &status)
}

/// Starts to read at an offset.
pub fn file_iread_at(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Read, At(offset.0), data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Reads at an offset, with all processes.
pub fn file_read_at_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Read, At(offset.0), data)?, &status)
}

/// Starts to read at an offset, with all processes.
pub fn file_iread_at_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    let started = fh.start_collective(mpi, Read, At(offset.0), data)?;
    give(mpi, started, &request)
}

/// Begins to read at an offset, with all processes.
pub fn file_read_at_all_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Read, At(offset.0), data)
}

/// Ends what `MPI_File_read_at_all_begin` began.
pub fn file_read_at_all_end(mpi: &mut Mpi, fh: Rc<File>, _buf: OutBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Read)?, &status)
}

/// Writes at an offset.
pub fn file_write_at(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Write, At(offset.0), data(buf, count, datatype)?)?, &status)
}

/// Starts to write at an offset.
pub fn file_iwrite_at(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Write, At(offset.0), data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Writes at an offset, with all processes.
pub fn file_write_at_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Write, At(offset.0), data)?, &status)
}

/// Starts to write at an offset, with all processes.
pub fn file_iwrite_at_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    let started = fh.start_collective(mpi, Write, At(offset.0), data)?;
    give(mpi, started, &request)
}

/// Begins to write at an offset, with all processes.
pub fn file_write_at_all_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    offset: Offset,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Write, At(offset.0), data)
}

/// Ends what `MPI_File_write_at_all_begin` began.
pub fn file_write_at_all_end(mpi: &mut Mpi, fh: Rc<File>, _buf: InBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Write)?, &status)
}

/// Reads at the individual pointer.
pub fn file_read(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Read, Individual, data(buf, count, datatype)?)?, &status)
}

/// Starts to read at the individual pointer.
pub fn file_iread(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Read, Individual, data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Reads at the individual pointer, with all processes.
pub fn file_read_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Read, Individual, data)?, &status)
}

/// Starts to read at the individual pointer, with all processes.
pub fn file_iread_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    let started = fh.start_collective(mpi, Read, Individual, data)?;
    give(mpi, started, &request)
}

/// Begins to read at the individual pointer, with all processes.
pub fn file_read_all_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Read, Individual, data)
}

/// Ends what `MPI_File_read_all_begin` began.
pub fn file_read_all_end(mpi: &mut Mpi, fh: Rc<File>, _buf: OutBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Read)?, &status)
}

/// Writes at the individual pointer.
pub fn file_write(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Write, Individual, data(buf, count, datatype)?)?, &status)
}

/// Starts to write at the individual pointer.
pub fn file_iwrite(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Write, Individual, data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Writes at the individual pointer, with all processes.
pub fn file_write_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Write, Individual, data)?, &status)
}

/// Starts to write at the individual pointer, with all processes.
pub fn file_iwrite_all(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    let started = fh.start_collective(mpi, Write, Individual, data)?;
    give(mpi, started, &request)
}

/// Begins to write at the individual pointer, with all processes.
pub fn file_write_all_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Write, Individual, data)
}

/// Ends what `MPI_File_write_all_begin` began.
pub fn file_write_all_end(mpi: &mut Mpi, fh: Rc<File>, _buf: InBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Write)?, &status)
}

/// Reads at the shared pointer.
pub fn file_read_shared(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Read, Shared, data(buf, count, datatype)?)?, &status)
}

/// Starts to read at the shared pointer.
pub fn file_iread_shared(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Read, Shared, data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Reads at the shared pointer, in the order of the ranks.
pub fn file_read_ordered(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Read, Shared, data)?, &status)
}

/// Begins to read at the shared pointer, in the order of the ranks.
pub fn file_read_ordered_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Read, Shared, data)
}

/// Ends what `MPI_File_read_ordered_begin` began.
pub fn file_read_ordered_end(mpi: &mut Mpi, fh: Rc<File>, _buf: OutBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Read)?, &status)
}

/// Writes at the shared pointer.
pub fn file_write_shared(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    status: StatusOut,
) -> Result<()> {
    report(fh.transfer(mpi, Write, Shared, data(buf, count, datatype)?)?, &status)
}

/// Starts to write at the shared pointer.
pub fn file_iwrite_shared(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let completion = fh.transfer(mpi, Write, Shared, data(buf, count, datatype)?)?;
    give(mpi, completion.into(), &request)
}

/// Writes at the shared pointer, in the order of the ranks.
pub fn file_write_ordered(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    status: StatusOut,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    report(fh.transfer_all(mpi, Write, Shared, data)?, &status)
}

/// Begins to write at the shared pointer, in the order of the ranks.
pub fn file_write_ordered_begin(
    mpi: &mut Mpi,
    fh: Rc<File>,
    buf: InBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
) -> Result<()> {
    let data = share(mpi, buf, &count, &datatype);
    fh.begin(mpi, Write, Shared, data)
}

/// Ends what `MPI_File_write_ordered_begin` began.
pub fn file_write_ordered_end(mpi: &mut Mpi, fh: Rc<File>, _buf: InBuffer, status: StatusOut) -> Result<()> {
    report(fh.end(mpi, Write)?, &status)
}
