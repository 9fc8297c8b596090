//! The symbols that this ABI's header names, beside the procedures.

use std::ffi::{c_int, c_void};

use ferry_boundary::abi::find_typed;

use crate::constants::ADDRESSES;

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

const fn address(name: &str) -> usize {
    find_typed(ADDRESSES, name).expect("the table has it") as usize
}

#[unsafe(no_mangle)]
static MPI_UNWEIGHTED: usize = address("MPI_UNWEIGHTED");
#[unsafe(no_mangle)]
static MPI_WEIGHTS_EMPTY: usize = address("MPI_WEIGHTS_EMPTY");
