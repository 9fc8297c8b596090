//! Making windows, and what can be asked of and attached to one.

use std::marker::PhantomData;

use ferry_boundary::kinds::*;
use ferry_mpi::error;
use ferry_mpi::error::{Subject, SubjectKind};
use ferry_mpi::window::Memory;

use crate::attributes::{create_keyval, free_keyval, get_attr};
use crate::errors::{create_errhandler, get_errhandler};

fn checked_size(size: isize) -> Result<usize> {
    usize::try_from(size).map_err(|_| error!(Size, "size = {size}: it cannot be negative"))
}

/// Makes a window, and gives the address of this process's part.
fn create(
    mpi: &mut Mpi,
    memory: Memory,
    Displacement(unit): Displacement,
    info: Option<Rc<Info>>,
    comm: &Rc<Comm>,
    win: &Out<Handle<Window>>,
) -> Result<Address> {
    if unit <= 0 {
        return Err(error!(Disp, "disp_unit = {unit}: it must be positive"));
    }
    let window = Window::create(mpi, comm, memory, unit.cast_unsigned(), info.as_deref())?;
    let (base, _) = window.local_part();
    win.set(mpi.publish(window)?);
    Ok(Address(base.cast()))
}

/// Makes a window of memory that the caller has.
pub fn win_create(
    mpi: &mut Mpi,
    base: OutBuffer,
    size: isize,
    disp_unit: Displacement,
    info: Option<Rc<Info>>,
    comm: Rc<Comm>,
    win: Out<Handle<Window>>,
) -> Result<()> {
    create(mpi, Memory::Given(base.bytes(checked_size(size)?)?), disp_unit, info, &comm, &win).map(drop)
}

/// Makes a window of new memory.
pub fn win_allocate(
    mpi: &mut Mpi,
    size: isize,
    disp_unit: Displacement,
    info: Option<Rc<Info>>,
    comm: Rc<Comm>,
    baseptr: Untyped<Address>,
    win: Out<Handle<Window>>,
) -> Result<()> {
    baseptr.0.set(create(mpi, Memory::Allocated(checked_size(size)?), disp_unit, info, &comm, &win)?);
    Ok(())
}

/// Makes a window of new memory that all its members can address.
pub fn win_allocate_shared(
    mpi: &mut Mpi,
    size: isize,
    disp_unit: Displacement,
    info: Option<Rc<Info>>,
    comm: Rc<Comm>,
    baseptr: Untyped<Address>,
    win: Out<Handle<Window>>,
) -> Result<()> {
    baseptr.0.set(create(mpi, Memory::Shared(checked_size(size)?), disp_unit, info, &comm, &win)?);
    Ok(())
}

/// Makes a window that memory is attached to later.
pub fn win_create_dynamic(
    mpi: &mut Mpi,
    info: Option<Rc<Info>>,
    comm: Rc<Comm>,
    win: Out<Handle<Window>>,
) -> Result<()> {
    create(mpi, Memory::Dynamic, Displacement(1), info, &comm, &win).map(drop)
}

/// Adds memory to a dynamic window.
pub fn win_attach(mpi: &mut Mpi, win: Rc<Window>, base: OutBuffer, size: isize) -> Result<()> {
    win.attach(mpi, &base.bytes(checked_size(size)?)?)
}

/// Takes memory out of a dynamic window.
pub fn win_detach(mpi: &mut Mpi, win: Rc<Window>, base: InBuffer) -> Result<()> {
    win.detach(mpi, base.address()?)
}

/// Frees a window and deletes its attributes.
pub fn win_free(mpi: &mut Mpi, win: InOut<Handle<Window>>) -> Result<()> {
    let handle = win.get(mpi)?;
    mpi.free_window(handle, || win.set(Handle::NULL))
}

/// Gives the address here of a member's part of a window.
pub fn win_shared_query(
    _mpi: &mut Mpi,
    win: Rc<Window>,
    rank: Rank,
    size: Out<isize>,
    disp_unit: Out<Displacement>,
    baseptr: Untyped<Address>,
) -> Result<()> {
    let (base, shape) = win.shared_part(rank)?;
    size.set(shape.size.cast_signed());
    disp_unit.set(Displacement(shape.unit.cast_signed()));
    baseptr.0.set(Address(base.cast()));
    Ok(())
}

/// Gives a window's members.
pub fn win_get_group(mpi: &mut Mpi, win: Rc<Window>, group: Out<Handle<Group>>) -> Result<()> {
    group.set(mpi.publish(Rc::clone(win.group()))?);
    Ok(())
}

/// Changes a window's hints.
pub fn win_set_info(_mpi: &mut Mpi, win: Rc<Window>, info: Option<Rc<Info>>) -> Result<()> {
    win.hints.take(info.as_deref());
    Ok(())
}

/// Gives a window's hints, in a new info object.
pub fn win_get_info(mpi: &mut Mpi, win: Rc<Window>, info_used: Out<Handle<Info>>) -> Result<()> {
    info_used.set(mpi.publish(win.hints.to_info())?);
    Ok(())
}

/// Names a window.
pub fn win_set_name(_mpi: &mut Mpi, win: Rc<Window>, win_name: NewName) -> Result<()> {
    win.name.replace(win_name.0);
    Ok(())
}

/// Gives a window's name.
pub fn win_get_name(
    _mpi: &mut Mpi,
    win: Option<Rc<Window>>,
    win_name: OutText<ObjectName>,
    resultlen: Out<Length>,
) -> Result<()> {
    let name = win.map_or("MPI_WIN_NULL".into(), |win| win.name.borrow().clone());
    resultlen.set(Length(win_name.set(&name)));
    Ok(())
}

/// Creates a key for attributes of windows.
pub fn win_create_keyval(
    mpi: &mut Mpi,
    win_copy_attr_fn: CopyFunction<Window>,
    win_delete_attr_fn: DeleteFunction<Window>,
    win_keyval: Out<AttributeKey>,
    extra_state: AttributeState,
) -> Result<()> {
    create_keyval(mpi, win_copy_attr_fn, win_delete_attr_fn, &win_keyval, extra_state)
}

/// Frees a key for attributes of windows.
pub fn win_free_keyval(mpi: &mut Mpi, win_keyval: InOut<AttributeKey>) -> Result<()> {
    free_keyval::<Window>(mpi, &win_keyval)
}

/// Sets an attribute of a window.
pub fn win_set_attr(
    mpi: &mut Mpi,
    win: Rc<Window>,
    win_keyval: AttributeKey,
    attribute_val: AttributeValue,
) -> Result<()> {
    mpi.set_attribute(&*win, win_keyval, attribute_val.0)
}

/// Gives an attribute of a window, if it is set.
pub fn win_get_attr(
    mpi: &mut Mpi,
    win: Rc<Window>,
    win_keyval: AttributeKey,
    attribute_val: AttributeOut,
    flag: Out<bool>,
) -> Result<()> {
    get_attr(mpi, &*win, win_keyval, &attribute_val, &flag)
}

/// Deletes an attribute of a window.
pub fn win_delete_attr(mpi: &mut Mpi, win: Rc<Window>, win_keyval: AttributeKey) -> Result<()> {
    mpi.delete_attribute(&*win, win_keyval)
}

/// Makes an error handler for windows.
pub fn win_create_errhandler(
    mpi: Anytime,
    win_errhandler_fn: ErrhandlerFunction<Window>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    create_errhandler(mpi, SubjectKind::Window, win_errhandler_fn.0, &errhandler)
}

/// Sets a window's error handler.
pub fn win_set_errhandler(_mpi: &mut Mpi, win: Rc<Window>, errhandler: Rc<Errhandler>) -> Result<()> {
    win.set_errhandler(errhandler)
}

/// Gives a window's error handler, which the caller frees.
pub fn win_get_errhandler(mpi: &mut Mpi, win: Rc<Window>, errhandler: Out<Handle<Errhandler>>) -> Result<()> {
    get_errhandler(mpi, &*win, &errhandler)
}

/// Runs a window's error handler.
pub fn win_call_errhandler(mpi: &mut Mpi, win: Rc<Window>, errorcode: Code) -> Result<()> {
    mpi.call_errhandler("MPI_Win_call_errhandler", win, errorcode);
    Ok(())
}

/// Converts a window's handle to Fortran's.
pub fn win_c2f(win: Unchecked<Window>) -> Fint {
    Fint(win.0)
}

/// Converts a window's handle from Fortran's.
pub fn win_f2c(win: Fint) -> Unchecked<Window> {
    Unchecked(win.0, PhantomData)
}

/// Converts a window's handle to an integer.
pub fn win_toint(win: Unchecked<Window>) -> i32 {
    win.0.cast_signed()
}

/// Converts a window's handle from an integer.
pub fn win_fromint(win: i32) -> Unchecked<Window> {
    Unchecked(win.cast_unsigned(), PhantomData)
}
