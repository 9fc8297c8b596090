//! The subroutines and functions that only Fortran has. An ABI's dialect gives them their names.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

use crate::report;

type Any = *const c_void;
type Result<'a, T> = &'a mut MaybeUninit<T>;

/// `MPI_COMM_DUP_FN` and its like.
pub extern "C" fn duplicate<T: Copy>(
    _owner: Any,
    _keyval: Any,
    _extra_state: Any,
    value: &T,
    copy: Result<T>,
    flag: Result<c_int>,
    ierror: Option<&mut c_int>,
) {
    copy.write(*value);
    flag.write(1);
    report(0, ierror);
}

/// `MPI_COMM_NULL_COPY_FN` and its like.
pub extern "C" fn copy_nothing(
    _owner: Any,
    _keyval: Any,
    _extra_state: Any,
    _value: Any,
    _copy: Any,
    flag: Result<c_int>,
    ierror: Option<&mut c_int>,
) {
    flag.write(0);
    report(0, ierror);
}

/// `MPI_COMM_NULL_DELETE_FN` and its like.
pub extern "C" fn delete_nothing(
    _owner: Any,
    _keyval: Any,
    _value: Any,
    _state: Any,
    ierror: Option<&mut c_int>,
) {
    report(0, ierror);
}

/// `MPI_F_sync_reg`, whose whole effect is that the compiler cannot see into it, and
/// `MPI_CONVERSION_FN_NULL`, which is never called.
pub extern "C" fn do_nothing() {}

/// `MPI_Sizeof` for one type.
pub extern "C" fn size_is<const SIZE: c_int>(
    _variable: Any,
    size: Result<c_int>,
    ierror: Option<&mut c_int>,
) {
    size.write(SIZE);
    report(0, ierror);
}

/// `==` on handles.
pub extern "C" fn equal(left: &c_int, right: &c_int) -> c_int {
    (left == right).into()
}

/// `/=` on handles.
pub extern "C" fn unequal(left: &c_int, right: &c_int) -> c_int {
    (left != right).into()
}
