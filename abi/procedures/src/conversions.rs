//! Handles and statuses as other languages see them.

use std::marker::PhantomData;

use ferry_boundary::kinds::*;

fn whole(status: &StatusIn) -> Status {
    Status { error: Some(status.error()), ..status.get() }
}

/// Copies a status of C's to an array of Fortran's.
pub fn status_c2f(_mpi: Anytime, c_status: StatusIn, f_status: Out<ArrayStatus>) -> Result<()> {
    f_status.set(FortranStatus(whole(&c_status)));
    Ok(())
}

/// Copies an array of Fortran's to a status of C's.
pub fn status_f2c(mpi: Anytime, f_status: In<ArrayStatus>, c_status: StatusInOut) -> Result<()> {
    c_status.set(f_status.get(mpi)?.0);
    Ok(())
}

/// Copies a status of C's to one of `mpi_f08`.
pub fn status_c2f08(_mpi: Anytime, c_status: StatusIn, f08_status: Out<F08Status>) -> Result<()> {
    f08_status.set(FortranStatus(whole(&c_status)));
    Ok(())
}

/// Copies a status of `mpi_f08` to one of C's.
pub fn status_f082c(mpi: Anytime, f08_status: In<F08Status>, c_status: StatusInOut) -> Result<()> {
    c_status.set(f08_status.get(mpi)?.0);
    Ok(())
}

/// Copies an array of Fortran's to a status of `mpi_f08`.
pub fn status_f2f08(mpi: Anytime, f_status: In<ArrayStatus>, f08_status: Out<F08Status>) -> Result<()> {
    f08_status.set(FortranStatus(f_status.get(mpi)?.0));
    Ok(())
}

/// Copies a status of `mpi_f08` to an array of Fortran's.
pub fn status_f082f(mpi: Anytime, f08_status: In<F08Status>, f_status: Out<ArrayStatus>) -> Result<()> {
    f_status.set(FortranStatus(f08_status.get(mpi)?.0));
    Ok(())
}

/// Gives the Fortran form of a communicator's handle.
pub fn comm_c2f(comm: Unchecked<Comm>) -> Fint {
    Fint(comm.0)
}

/// Gives the C form of a communicator's handle.
pub fn comm_f2c(comm: Fint) -> Unchecked<Comm> {
    Unchecked(comm.0, PhantomData)
}

/// Gives the integer for a communicator's handle.
pub fn comm_toint(comm: Unchecked<Comm>) -> i32 {
    comm.0.cast_signed()
}

/// Gives the communicator's handle for an integer.
pub fn comm_fromint(comm: i32) -> Unchecked<Comm> {
    Unchecked(comm.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of an error handler's handle.
pub fn errhandler_c2f(errhandler: Unchecked<Errhandler>) -> Fint {
    Fint(errhandler.0)
}

/// Gives the C form of an error handler's handle.
pub fn errhandler_f2c(errhandler: Fint) -> Unchecked<Errhandler> {
    Unchecked(errhandler.0, PhantomData)
}

/// Gives the integer for an error handler's handle.
pub fn errhandler_toint(errhandler: Unchecked<Errhandler>) -> i32 {
    errhandler.0.cast_signed()
}

/// Gives the error handler's handle for an integer.
pub fn errhandler_fromint(errhandler: i32) -> Unchecked<Errhandler> {
    Unchecked(errhandler.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of a group's handle.
pub fn group_c2f(group: Unchecked<Group>) -> Fint {
    Fint(group.0)
}

/// Gives the C form of a group's handle.
pub fn group_f2c(group: Fint) -> Unchecked<Group> {
    Unchecked(group.0, PhantomData)
}

/// Gives the integer for a group's handle.
pub fn group_toint(group: Unchecked<Group>) -> i32 {
    group.0.cast_signed()
}

/// Gives the group's handle for an integer.
pub fn group_fromint(group: i32) -> Unchecked<Group> {
    Unchecked(group.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of an info object's handle.
pub fn info_c2f(info: Unchecked<Info>) -> Fint {
    Fint(info.0)
}

/// Gives the C form of an info object's handle.
pub fn info_f2c(info: Fint) -> Unchecked<Info> {
    Unchecked(info.0, PhantomData)
}

/// Gives the integer for an info object's handle.
pub fn info_toint(info: Unchecked<Info>) -> i32 {
    info.0.cast_signed()
}

/// Gives the info object's handle for an integer.
pub fn info_fromint(info: i32) -> Unchecked<Info> {
    Unchecked(info.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of a message's handle.
pub fn message_c2f(message: Unchecked<Message>) -> Fint {
    Fint(message.0)
}

/// Gives the C form of a message's handle.
pub fn message_f2c(message: Fint) -> Unchecked<Message> {
    Unchecked(message.0, PhantomData)
}

/// Gives the integer for a message's handle.
pub fn message_toint(message: Unchecked<Message>) -> i32 {
    message.0.cast_signed()
}

/// Gives the message's handle for an integer.
pub fn message_fromint(message: i32) -> Unchecked<Message> {
    Unchecked(message.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of an operation's handle.
pub fn op_c2f(op: Unchecked<Op>) -> Fint {
    Fint(op.0)
}

/// Gives the C form of an operation's handle.
pub fn op_f2c(op: Fint) -> Unchecked<Op> {
    Unchecked(op.0, PhantomData)
}

/// Gives the integer for an operation's handle.
pub fn op_toint(op: Unchecked<Op>) -> i32 {
    op.0.cast_signed()
}

/// Gives the operation's handle for an integer.
pub fn op_fromint(op: i32) -> Unchecked<Op> {
    Unchecked(op.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of a request's handle.
pub fn request_c2f(request: Unchecked<Request>) -> Fint {
    Fint(request.0)
}

/// Gives the C form of a request's handle.
pub fn request_f2c(request: Fint) -> Unchecked<Request> {
    Unchecked(request.0, PhantomData)
}

/// Gives the integer for a request's handle.
pub fn request_toint(request: Unchecked<Request>) -> i32 {
    request.0.cast_signed()
}

/// Gives the request's handle for an integer.
pub fn request_fromint(request: i32) -> Unchecked<Request> {
    Unchecked(request.cast_unsigned(), PhantomData)
}

/// Gives the Fortran form of a datatype's handle.
pub fn type_c2f(datatype: Unchecked<Datatype>) -> Fint {
    Fint(datatype.0)
}

/// Gives the C form of a datatype's handle.
pub fn type_f2c(datatype: Fint) -> Unchecked<Datatype> {
    Unchecked(datatype.0, PhantomData)
}

/// Gives the integer for a datatype's handle.
pub fn type_toint(datatype: Unchecked<Datatype>) -> i32 {
    datatype.0.cast_signed()
}

/// Gives the datatype's handle for an integer.
pub fn type_fromint(datatype: i32) -> Unchecked<Datatype> {
    Unchecked(datatype.cast_unsigned(), PhantomData)
}
