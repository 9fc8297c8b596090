//! Attributes of datatypes.

use ferry_boundary::kinds::*;

use crate::attributes::{create_keyval, free_keyval, get_attr};

/// Creates a key for attributes of datatypes.
pub fn type_create_keyval(
    mpi: &mut Mpi,
    type_copy_attr_fn: CopyFunction<Datatype>,
    type_delete_attr_fn: DeleteFunction<Datatype>,
    type_keyval: Out<AttributeKey>,
    extra_state: AttributeState,
) -> Result<()> {
    create_keyval(mpi, type_copy_attr_fn, type_delete_attr_fn, &type_keyval, extra_state)
}

/// Frees a key for attributes of datatypes.
pub fn type_free_keyval(mpi: &mut Mpi, type_keyval: InOut<AttributeKey>) -> Result<()> {
    free_keyval::<Datatype>(mpi, &type_keyval)
}

/// Sets an attribute of a datatype.
pub fn type_set_attr(
    mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    type_keyval: AttributeKey,
    attribute_val: AttributeValue,
) -> Result<()> {
    mpi.set_attribute(&*datatype, type_keyval, attribute_val.0)
}

/// Gives an attribute of a datatype, if it is set.
pub fn type_get_attr(
    mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    type_keyval: AttributeKey,
    attribute_val: AttributeOut,
    flag: Out<bool>,
) -> Result<()> {
    get_attr(mpi, &*datatype, type_keyval, &attribute_val, &flag)
}

/// Deletes an attribute of a datatype.
pub fn type_delete_attr(mpi: &mut Mpi, datatype: Rc<Datatype>, type_keyval: AttributeKey) -> Result<()> {
    mpi.delete_attribute(&*datatype, type_keyval)
}
