//! The symbols that this ABI's header names, beside the procedures.

use std::ffi::{c_int, c_void};

/// What `MPI_COMM_DUP_FN` and its like stand for.
#[unsafe(no_mangle)]
unsafe extern "C" fn MPIR_Dup_fn(
    _owner: c_int,
    _keyval: c_int,
    _extra_state: *mut c_void,
    value: *mut c_void,
    copy: *mut *mut c_void,
    flag: *mut c_int,
) -> c_int {
    // SAFETY: the caller of a copy function passes places for both results.
    unsafe {
        copy.write(value);
        flag.write(1);
    }
    0
}
