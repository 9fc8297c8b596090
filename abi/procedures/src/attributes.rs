//! Attributes of communicators, and what those of datatypes and windows share with them.

use ferry_boundary::kinds::*;
use ferry_mpi::attribute::Owner;

pub(crate) fn create_keyval<T: Owner>(
    mpi: &mut Mpi,
    copy: CopyFunction<T>,
    delete: DeleteFunction<T>,
    keyval: &Out<AttributeKey>,
    extra_state: AttributeState,
) -> Result<()> {
    keyval.set(mpi.create_keyval::<T>(copy.0, delete.0, extra_state.0)?);
    Ok(())
}

pub(crate) fn free_keyval<T: Owner>(mpi: &mut Mpi, keyval: &InOut<AttributeKey>) -> Result<()> {
    let key = keyval.get(mpi)?;
    mpi.free_keyval::<T>(key)?;
    keyval.set(AttributeKey::Created(Handle::NULL));
    Ok(())
}

pub(crate) fn get_attr<T: Owner>(
    mpi: &Mpi,
    owner: &T,
    key: AttributeKey,
    attribute_val: &AttributeOut,
    flag: &Out<bool>,
) -> Result<()> {
    flag.set(mpi.read_attribute(owner, key, attribute_val.value_of, |value| attribute_val.set(value))?);
    Ok(())
}

/// Creates a key for attributes of communicators.
pub fn comm_create_keyval(
    mpi: &mut Mpi,
    comm_copy_attr_fn: CopyFunction<Comm>,
    comm_delete_attr_fn: DeleteFunction<Comm>,
    comm_keyval: Out<AttributeKey>,
    extra_state: AttributeState,
) -> Result<()> {
    create_keyval(mpi, comm_copy_attr_fn, comm_delete_attr_fn, &comm_keyval, extra_state)
}

/// Frees a key for attributes of communicators.
pub fn comm_free_keyval(mpi: &mut Mpi, comm_keyval: InOut<AttributeKey>) -> Result<()> {
    free_keyval::<Comm>(mpi, &comm_keyval)
}

/// Sets an attribute of a communicator.
pub fn comm_set_attr(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    comm_keyval: AttributeKey,
    attribute_val: AttributeValue,
) -> Result<()> {
    mpi.set_attribute(&*comm, comm_keyval, attribute_val.0)
}

/// Gives an attribute of a communicator, if it is set.
pub fn comm_get_attr(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    comm_keyval: AttributeKey,
    attribute_val: AttributeOut,
    flag: Out<bool>,
) -> Result<()> {
    get_attr(mpi, &*comm, comm_keyval, &attribute_val, &flag)
}

/// Deletes an attribute of a communicator.
pub fn comm_delete_attr(mpi: &mut Mpi, comm: Rc<Comm>, comm_keyval: AttributeKey) -> Result<()> {
    mpi.delete_attribute(&*comm, comm_keyval)
}

/// The MPI-1 form of `MPI_Comm_create_keyval`.
pub fn keyval_create(
    mpi: &mut Mpi,
    copy_fn: Narrow<CopyFunction<Comm>>,
    delete_fn: Narrow<DeleteFunction<Comm>>,
    keyval: Out<AttributeKey>,
    extra_state: Narrow<AttributeState>,
) -> Result<()> {
    comm_create_keyval(mpi, copy_fn.0, delete_fn.0, keyval, extra_state.0)
}

/// The MPI-1 name of `MPI_Comm_free_keyval`.
pub fn keyval_free(mpi: &mut Mpi, keyval: InOut<AttributeKey>) -> Result<()> {
    comm_free_keyval(mpi, keyval)
}

/// The MPI-1 form of `MPI_Comm_set_attr`.
pub fn attr_put(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    keyval: AttributeKey,
    attribute_val: Narrow<AttributeValue>,
) -> Result<()> {
    comm_set_attr(mpi, comm, keyval, attribute_val.0)
}

/// The MPI-1 form of `MPI_Comm_get_attr`.
pub fn attr_get(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    keyval: AttributeKey,
    attribute_val: Narrow<AttributeOut>,
    flag: Out<bool>,
) -> Result<()> {
    comm_get_attr(mpi, comm, keyval, attribute_val.0, flag)
}

/// The MPI-1 name of `MPI_Comm_delete_attr`.
pub fn attr_delete(mpi: &mut Mpi, comm: Rc<Comm>, keyval: AttributeKey) -> Result<()> {
    comm_delete_attr(mpi, comm, keyval)
}
