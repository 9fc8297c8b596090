//! The function of a user-defined reduction.

use std::ffi::{c_int, c_void};

use ferry_mpi::op;

use super::pointer::null_pointer;
use super::{Datatype, Encode, Handle, decode, kind};
use crate::Abi;

/// `MPI_User_function`, or in a `_c` form `MPI_User_function_c`.
pub struct UserFunction(pub op::UserFunction);

kind!(
    UserFunction,
    Option<unsafe extern "C" fn(*mut c_void, *mut c_void, *mut B::Count, *mut <B::Abi as Abi>::Handle)>,
    if B::LARGE { "MPI_User_function_c *" } else { "MPI_User_function *" }
);
decode!(UserFunction, |raw, name| {
    let function = raw.ok_or_else(|| null_pointer(name))?;
    let callback = move |input: *mut u8, inout: *mut u8, len: usize, datatype: Handle<Datatype>| {
        let mut len = B::Count::try_from(len as i64).ok().expect("no piece is longer than `longest`");
        // SAFETY: the application vouches for its function.
        unsafe { function(input.cast(), inout.cast(), &mut len, &mut Encode::<B>::encode(datatype)) }
    };
    let longest = if B::LARGE { usize::MAX } else { c_int::MAX as usize };
    Ok(Self(op::UserFunction { callback: Box::new(callback), longest }))
});
