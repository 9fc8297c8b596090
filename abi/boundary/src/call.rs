//! What every symbol does around its procedure.

use std::ffi::c_int;
use std::fmt;
use std::rc::Rc;

use ferry_mpi::error::Subject;
use ferry_mpi::{Class, Error, Library, Mpi, Result};

use crate::kinds::code_number;
use crate::{Binding, instance};

/// When a procedure may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// While MPI is initialized, or a session is open.
    Running,
    /// At any time.
    Anytime,
}

/// Runs a procedure under the lock. If it fails, the error is raised on the object that `subject`
/// finds among the arguments.
#[inline(always)]
pub fn call<B: Binding>(
    name: &'static str,
    timing: Timing,
    procedure: impl FnOnce(&mut Mpi) -> Result<()>,
    subject: impl FnOnce(&Library) -> Option<Rc<dyn Subject>>,
) -> c_int {
    let mut mpi = instance().enter();
    mpi.enter_call();
    let allowed = if timing == Timing::Running { mpi.require_running() } else { Ok(()) };
    let result = allowed.and_then(|()| procedure(&mut mpi));
    mpi.leave_call(name);
    match result {
        Ok(()) => 0,
        Err(error) => {
            let subject = subject(&mpi);
            fail::<B>(&mut mpi, name, error, subject)
        }
    }
}

#[cold]
#[inline(never)]
fn fail<B: Binding>(mpi: &mut Mpi, name: &str, error: Error, subject: Option<Rc<dyn Subject>>) -> c_int {
    // The tool interface has codes of its own, and no handlers.
    if name.starts_with("MPI_T_") {
        let own = error.class().filter(|&class| Class::NAMES[class as usize].starts_with("MPI_T_"));
        return code_number::<B>(own.unwrap_or(Class::ToolInvalid).into());
    }
    code_number::<B>(mpi.raise(name, &error, subject))
}

/// Says which argument, with which value, an error is about.
#[cold]
#[inline(never)]
pub fn named(error: Error, name: &str, value: impl fmt::Display) -> Error {
    error.about(format_args!("{name} = {value}"))
}
