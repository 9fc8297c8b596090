//! What a body does around its procedure.
//!
//! A procedure that is marked `#[inline]` gets all of this inlined, as in C. The hundreds of others
//! share these functions, which keeps the library small.

use std::ffi::c_int;

use ferry_boundary::kinds::{Library, Mpi, Name, Rc, Result};
use ferry_boundary::{Timing, call};
use ferry_mpi::error::Subject;

use crate::{Argument, Fortran};

/// Gives a call's code to the application. In `mpi_f08` it need not ask for that.
#[inline(always)]
pub fn report(code: c_int, ierror: Option<&mut c_int>) {
    if let Some(ierror) = ierror {
        *ierror = code;
    }
}

/// [`Argument::decode`], once for each kind.
///
/// # Safety
/// As for that.
#[inline(never)]
pub unsafe fn decode_shared<B: Fortran, T: Argument>(
    raw: T::Raw,
    name: Name,
    library: &Library,
) -> Result<T> {
    // SAFETY: as the caller promises.
    unsafe { T::decode::<B>(raw, name, library) }
}

type Found = Option<Rc<dyn Subject>>;

/// [`call`], once for all procedures. Trait objects would cost each two tables, which the loader would
/// have to fill in for every rank.
#[inline(always)]
pub fn call_shared<B: Fortran, P, S>(name: &'static str, timing: Timing, procedure: P, subject: S) -> c_int
where
    P: Fn(&mut Mpi) -> Result<()>,
    S: Fn(&Library) -> Found,
{
    let closures = (procedure, subject);
    // SAFETY: both are given the address of `closures`, while that lives.
    let (procedure, subject) = unsafe {
        (
            |closures: *const (), mpi: &mut Mpi| (*closures.cast::<(P, S)>()).0(mpi),
            |closures: *const (), library: &Library| (*closures.cast::<(P, S)>()).1(library),
        )
    };
    call_erased::<B>(name, timing, (&raw const closures).cast(), procedure, subject)
}

#[inline(never)]
fn call_erased<B: Fortran>(
    name: &'static str,
    timing: Timing,
    closures: *const (),
    procedure: fn(*const (), &mut Mpi) -> Result<()>,
    subject: fn(*const (), &Library) -> Found,
) -> c_int {
    call::<B>(name, timing, |mpi| procedure(closures, mpi), |library| subject(closures, library))
}
