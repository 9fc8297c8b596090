//! Reading and changing a status.

use ferry_boundary::kinds::*;
use ferry_mpi::error;

/// Gives the number of whole elements of a datatype that were received.
pub fn get_count(
    _mpi: Anytime,
    status: StatusIn,
    datatype: Rc<Datatype>,
    count: Out<MaybeCount>,
) -> Result<()> {
    let (bytes, size) = (status.get().bytes as usize, datatype.map().size());
    count.set(MaybeCount(bytes.is_multiple_of(size).then(|| bytes.checked_div(size).unwrap_or(0))));
    Ok(())
}

/// Gives the number of basic elements that were received.
pub fn get_elements(
    _mpi: Anytime,
    status: StatusIn,
    datatype: Rc<Datatype>,
    count: Out<MaybeCount>,
) -> Result<()> {
    count.set(MaybeCount(datatype.map().elements_in(status.get().bytes as usize)));
    Ok(())
}

/// The MPI-3 name of `MPI_Get_elements_c`.
pub fn get_elements_x(
    _mpi: Anytime,
    status: StatusIn,
    datatype: Rc<Datatype>,
    count: Out<LargeCount>,
) -> Result<()> {
    count.set(LargeCount(datatype.map().elements_in(status.get().bytes as usize)));
    Ok(())
}

/// Tells whether an operation was cancelled.
pub fn test_cancelled(_mpi: Anytime, status: StatusIn, flag: Out<bool>) -> Result<()> {
    flag.set(status.get().cancelled);
    Ok(())
}

/// Sets the number of basic elements in a status.
pub fn status_set_elements(
    _mpi: Anytime,
    status: StatusInOut,
    datatype: Rc<Datatype>,
    count: Count,
) -> Result<()> {
    let bytes = datatype.map().bytes_of(count.0);
    let bytes = bytes
        .ok_or_else(|| error!(Count, "count = {}: the datatype cannot hold that many elements", count.0))?;
    status.set(Status { bytes: bytes as u64, ..status.get() });
    Ok(())
}

/// The MPI-3 name of `MPI_Status_set_elements_c`.
pub fn status_set_elements_x(
    mpi: Anytime,
    status: StatusInOut,
    datatype: Rc<Datatype>,
    count: i64,
) -> Result<()> {
    let count =
        usize::try_from(count).map_err(|_| error!(Count, "count = {count}: it cannot be negative"))?;
    status_set_elements(mpi, status, datatype, Count(count))
}

/// Sets whether a status says that its operation was cancelled.
pub fn status_set_cancelled(_mpi: Anytime, status: StatusInOut, flag: bool) -> Result<()> {
    status.set(Status { cancelled: flag, ..status.get() });
    Ok(())
}

/// Gives the field `MPI_SOURCE`.
pub fn status_get_source(_mpi: Anytime, status: StatusIn, source: Out<Rank>) -> Result<()> {
    source.set(status.get().source);
    Ok(())
}

/// Sets the field `MPI_SOURCE`.
pub fn status_set_source(_mpi: Anytime, status: StatusInOut, source: Rank) -> Result<()> {
    status.set(Status { source, ..status.get() });
    Ok(())
}

/// Gives the field `MPI_TAG`.
pub fn status_get_tag(_mpi: Anytime, status: StatusIn, tag: Out<Tag>) -> Result<()> {
    tag.set(status.get().tag);
    Ok(())
}

/// Sets the field `MPI_TAG`.
pub fn status_set_tag(_mpi: Anytime, status: StatusInOut, tag: Tag) -> Result<()> {
    status.set(Status { tag, ..status.get() });
    Ok(())
}

/// Gives the field `MPI_ERROR`.
pub fn status_get_error(_mpi: Anytime, status: StatusIn, err: Out<Code>) -> Result<()> {
    err.set(status.error());
    Ok(())
}

/// Sets the field `MPI_ERROR`.
pub fn status_set_error(_mpi: Anytime, status: StatusInOut, err: Code) -> Result<()> {
    status.set(Status { error: Some(err), ..status.get() });
    Ok(())
}
