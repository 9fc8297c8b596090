//! Sessions.

use std::marker::PhantomData;

use ferry_boundary::Process;
use ferry_boundary::kinds::*;
use ferry_mpi::error;
use ferry_mpi::error::{Subject, SubjectKind};
use ferry_mpi::session::PROCESS_SETS;

use crate::buffered::{detach, start_flush};
use crate::errors::{create_errhandler, get_errhandler};

/// Opens a session, whatever has been initialized or finalized before.
pub fn session_init(
    mpi: Anytime,
    info: Lazy<Option<Rc<Info>>>,
    errhandler: Option<Rc<Errhandler>>,
    session: Out<Handle<Session>>,
) -> Result<()> {
    let new = Session::new(errhandler.map_or_else(|| mpi.object(Errhandler::FATAL), Ok)?)?;
    let opened = info.get(mpi).and_then(|info| mpi.init_session(&Process, Rc::clone(&new), info.as_deref()));
    session.set(opened.map_err(|error| error.on(new))?);
    Ok(())
}

/// Closes a session, once what its communicators have sent is delivered.
pub fn session_finalize(mpi: Anytime, session: InOut<Handle<Session>>) -> Result<()> {
    let handle = session.get(mpi)?;
    mpi.finalize_session(handle)?;
    session.set(Handle::NULL);
    Ok(())
}

/// Gives the hints that are in effect for a session.
pub fn session_get_info(mpi: &mut Mpi, session: Rc<Session>, info_used: Out<Handle<Info>>) -> Result<()> {
    info_used.set(mpi.publish(session.hints())?);
    Ok(())
}

/// Gives the number of a session's process sets.
pub fn session_get_num_psets(
    _mpi: &mut Mpi,
    _session: Rc<Session>,
    _info: Option<Rc<Info>>,
    npset_names: Out<Length>,
) -> Result<()> {
    npset_names.set(Length(PROCESS_SETS.len()));
    Ok(())
}

/// Gives the name of a process set, or with a length of zero, the room that it needs.
pub fn session_get_nth_pset(
    mpi: &mut Mpi,
    _session: Rc<Session>,
    _info: Option<Rc<Info>>,
    n: Natural,
    pset_len: InOut<TextSize>,
    pset_name: SizedText,
) -> Result<()> {
    let name = PROCESS_SETS.get(n.0);
    let name =
        name.ok_or_else(|| error!(Arg, "n = {}: there are {} process sets", n.0, PROCESS_SETS.len()))?;
    pset_name.set(name, pset_len.get(mpi)?.0)?;
    pset_len.set(TextSize(name.len() + 1));
    Ok(())
}

/// Describes a process set.
pub fn session_get_pset_info(
    mpi: &mut Mpi,
    session: Rc<Session>,
    pset_name: String,
    info: Out<Handle<Info>>,
) -> Result<()> {
    let size = mpi.process_set(session, &pset_name)?.size();
    info.set(mpi.publish(Info::from_iter([("mpi_size", size.to_string())]))?);
    Ok(())
}

/// Makes the group of a process set.
pub fn group_from_session_pset(
    mpi: &mut Mpi,
    session: Rc<Session>,
    pset_name: String,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    let group = mpi.process_set(session, &pset_name)?;
    newgroup.set(mpi.publish(group)?);
    Ok(())
}

/// Makes an error handler for sessions.
pub fn session_create_errhandler(
    mpi: Anytime,
    session_errhandler_fn: ErrhandlerFunction<Session>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    create_errhandler(mpi, SubjectKind::Session, session_errhandler_fn.0, &errhandler)
}

/// Sets a session's error handler.
pub fn session_set_errhandler(
    _mpi: &mut Mpi,
    session: Rc<Session>,
    errhandler: Rc<Errhandler>,
) -> Result<()> {
    session.set_errhandler(errhandler)
}

/// Gives a session's error handler, which the caller frees.
pub fn session_get_errhandler(
    mpi: &mut Mpi,
    session: Rc<Session>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    get_errhandler(mpi, &*session, &errhandler)
}

/// Runs a session's error handler.
pub fn session_call_errhandler(mpi: Anytime, session: Rc<Session>, errorcode: Code) -> Result<()> {
    mpi.call_errhandler("MPI_Session_call_errhandler", session, errorcode);
    Ok(())
}

/// Attaches a buffer to a session.
pub fn session_attach_buffer(
    mpi: &mut Mpi,
    session: Rc<Session>,
    buffer: SendSpace,
    size: Lazy<Count>,
) -> Result<()> {
    session.attached_buffer.attach(buffer.sized(&size, mpi)?)
}

/// Waits for the sends in a session's buffer, and detaches it.
pub fn session_detach_buffer(
    mpi: &mut Mpi,
    session: Rc<Session>,
    buffer_addr: Untyped<SendSpace>,
    size: Out<Count>,
) -> Result<()> {
    detach(mpi, &session.attached_buffer, &buffer_addr, &size);
    Ok(())
}

/// Waits for the sends in a session's buffer.
pub fn session_flush_buffer(mpi: &mut Mpi, session: Rc<Session>) -> Result<()> {
    session.attached_buffer.flush(mpi);
    Ok(())
}

/// Starts to wait for the sends in a session's buffer.
pub fn session_iflush_buffer(
    mpi: &mut Mpi,
    session: Rc<Session>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    start_flush(mpi, Rc::clone(&session.attached_buffer), &request)
}

/// Gives a session's handle in Fortran.
pub fn session_c2f(session: Unchecked<Session>) -> Fint {
    Fint(session.0)
}

/// Gives a Fortran session's handle in C.
pub fn session_f2c(session: Fint) -> Unchecked<Session> {
    Unchecked(session.0, PhantomData)
}

/// Gives the integer that stands for a session's handle.
pub fn session_toint(session: Unchecked<Session>) -> i32 {
    session.0.cast_signed()
}

/// Gives the session's handle that an integer stands for.
pub fn session_fromint(session: i32) -> Unchecked<Session> {
    Unchecked(session.cast_unsigned(), PhantomData)
}
