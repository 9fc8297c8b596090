//! Reduction operations.

use ferry_boundary::kinds::*;
use ferry_mpi::error;

/// Makes an operation from a function.
pub fn op_create(mpi: &mut Mpi, user_fn: UserFunction, commute: bool, op: Out<Handle<Op>>) -> Result<()> {
    op.set(mpi.publish(Op::new(user_fn.0, commute))?);
    Ok(())
}

/// Makes an operation from a function whose length is an `MPI_Count`.
pub fn op_create_c(mpi: &mut Mpi, user_fn: UserFunction, commute: bool, op: Out<Handle<Op>>) -> Result<()> {
    op_create(mpi, user_fn, commute, op)
}

/// Frees an operation.
pub fn op_free(mpi: &mut Mpi, op: InOut<Handle<Op>>) -> Result<()> {
    let handle = op.get(mpi)?.reject_predefined().map_err(|error| error.about("op"))?;
    mpi.release(handle)?;
    op.set(Handle::NULL);
    Ok(())
}

/// Tells whether an operation commutes.
pub fn op_commutative(_mpi: &mut Mpi, op: Rc<Op>, commute: Out<bool>) -> Result<()> {
    commute.set(op.commutes());
    Ok(())
}

/// Combines two buffers of this process.
pub fn reduce_local(
    mpi: &mut Mpi,
    inbuf: InBuffer,
    inoutbuf: OutBuffer,
    count: Count,
    datatype: Rc<Datatype>,
    op: Rc<Op>,
) -> Result<()> {
    let reducer = op.on(&datatype)?;
    let (input, inout) = (inbuf.holding(count, &datatype)?, inoutbuf.holding(count, &datatype)?);
    if !input.is_empty() && inbuf.is_at(inoutbuf) {
        return Err(error!(Buffer, "inbuf and inoutbuf are the same buffer"));
    }
    mpi.reduce_local(&input, &inout, &reducer)
}
