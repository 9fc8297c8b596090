//! Error handlers, classes and codes.

use ferry_boundary::kinds::*;
use ferry_mpi::error;
use ferry_mpi::error::{ErrorCallback, Reaction, Subject, SubjectKind};

pub(crate) fn create_errhandler(
    mpi: &mut Mpi,
    kind: SubjectKind,
    callback: ErrorCallback,
    out: &Out<Handle<Errhandler>>,
) -> Result<()> {
    out.set(mpi.publish(Errhandler::new(Reaction::Call(kind, callback)))?);
    Ok(())
}

pub(crate) fn get_errhandler(
    mpi: &mut Mpi,
    subject: &dyn Subject,
    out: &Out<Handle<Errhandler>>,
) -> Result<()> {
    let handler = Rc::clone(&subject.errhandler().borrow());
    out.set(mpi.publish(handler)?);
    Ok(())
}

/// Makes an error handler for communicators.
pub fn comm_create_errhandler(
    mpi: Anytime,
    comm_errhandler_fn: ErrhandlerFunction<Comm>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    create_errhandler(mpi, SubjectKind::Communicator, comm_errhandler_fn.0, &errhandler)
}

/// Sets a communicator's error handler.
pub fn comm_set_errhandler(_mpi: &mut Mpi, comm: Rc<Comm>, errhandler: Rc<Errhandler>) -> Result<()> {
    comm.set_errhandler(errhandler)
}

/// Gives a communicator's error handler, which the caller frees.
pub fn comm_get_errhandler(mpi: &mut Mpi, comm: Rc<Comm>, errhandler: Out<Handle<Errhandler>>) -> Result<()> {
    get_errhandler(mpi, &*comm, &errhandler)
}

/// Runs a communicator's error handler.
pub fn comm_call_errhandler(mpi: &mut Mpi, comm: Rc<Comm>, errorcode: Code) -> Result<()> {
    mpi.call_errhandler("MPI_Comm_call_errhandler", comm, errorcode);
    Ok(())
}

/// Gives up a handle to an error handler.
pub fn errhandler_free(mpi: Anytime, errhandler: InOut<Handle<Errhandler>>) -> Result<()> {
    let handle = errhandler.get(mpi)?;
    mpi.release(handle)?;
    errhandler.set(Handle::NULL);
    Ok(())
}

/// The MPI-1 name of `MPI_Comm_create_errhandler`.
pub fn errhandler_create(
    mpi: Anytime,
    function: ErrhandlerFunction<Comm>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    comm_create_errhandler(mpi, function, errhandler)
}

/// The MPI-1 name of `MPI_Comm_set_errhandler`.
pub fn errhandler_set(mpi: &mut Mpi, comm: Rc<Comm>, errhandler: Rc<Errhandler>) -> Result<()> {
    comm_set_errhandler(mpi, comm, errhandler)
}

/// The MPI-1 name of `MPI_Comm_get_errhandler`.
pub fn errhandler_get(mpi: &mut Mpi, comm: Rc<Comm>, errhandler: Out<Handle<Errhandler>>) -> Result<()> {
    comm_get_errhandler(mpi, comm, errhandler)
}

/// Gives the class of an error code.
pub fn error_class(mpi: Anytime, errorcode: Code, errorclass: Out<Code>) -> Result<()> {
    errorclass.set(mpi.codes.class_of(errorcode)?);
    Ok(())
}

/// Gives the text of an error code.
pub fn error_string(
    mpi: Anytime,
    errorcode: Code,
    string: OutText<ErrorString>,
    resultlen: Out<Length>,
) -> Result<()> {
    resultlen.set(Length(string.set(&mpi.codes.describe(errorcode)?)));
    Ok(())
}

/// Adds an error class.
pub fn add_error_class(mpi: Anytime, errorclass: Out<Code>) -> Result<()> {
    errorclass.set(mpi.codes.add(None)?);
    Ok(())
}

/// Adds an error code to a class.
pub fn add_error_code(mpi: Anytime, errorclass: Code, errorcode: Out<Code>) -> Result<()> {
    if errorclass == Code::Success {
        return Err(error!(Arg, "errorclass = MPI_SUCCESS: it is not an error class"));
    }
    errorcode.set(mpi.codes.add(Some(errorclass))?);
    Ok(())
}

/// Sets the text of an added class or code.
pub fn add_error_string(mpi: Anytime, errorcode: Code, string: BString) -> Result<()> {
    mpi.codes.set_text(errorcode, Some(string))
}

/// Removes an added class.
pub fn remove_error_class(mpi: Anytime, errorclass: Code) -> Result<()> {
    mpi.codes.remove(errorclass, true)
}

/// Removes an added code.
pub fn remove_error_code(mpi: Anytime, errorcode: Code) -> Result<()> {
    mpi.codes.remove(errorcode, false)
}

/// Removes the text of an added class or code.
pub fn remove_error_string(mpi: Anytime, errorcode: Code) -> Result<()> {
    mpi.codes.set_text(errorcode, None)
}

/// The name of `MPI_Remove_error_class` in MPICH 4.0.
pub fn mpix_delete_error_class(mpi: Anytime, errorclass: Code) -> Result<()> {
    remove_error_class(mpi, errorclass)
}

/// The name of `MPI_Remove_error_code` in MPICH 4.0.
pub fn mpix_delete_error_code(mpi: Anytime, errorcode: Code) -> Result<()> {
    remove_error_code(mpi, errorcode)
}

/// The name of `MPI_Remove_error_string` in MPICH 4.0.
pub fn mpix_delete_error_string(mpi: Anytime, errorcode: Code) -> Result<()> {
    remove_error_string(mpi, errorcode)
}
