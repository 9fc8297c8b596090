//! The functions that this ABI's header names, beside the procedures.

use std::ffi::{c_int, c_void};

use ferry_mpi::lifecycle::{exit_now, last_words};

use crate::handle::Pointer;

macro_rules! attribute_callbacks {
    ($($dup:ident $null_copy:ident $null_delete:ident;)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $dup(
            _owner: Pointer,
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

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $null_copy(
            _owner: Pointer,
            _keyval: c_int,
            _extra_state: *mut c_void,
            _value: *mut c_void,
            _copy: *mut *mut c_void,
            flag: *mut c_int,
        ) -> c_int {
            // SAFETY: as above.
            unsafe { flag.write(0) };
            0
        }

        #[unsafe(no_mangle)]
        extern "C" fn $null_delete(_owner: Pointer, _keyval: c_int, _value: *mut c_void, _extra_state: *mut c_void) -> c_int {
            0
        }
    )+};
}

attribute_callbacks! {
    OMPI_C_MPI_DUP_FN OMPI_C_MPI_NULL_COPY_FN OMPI_C_MPI_NULL_DELETE_FN;
    OMPI_C_MPI_COMM_DUP_FN OMPI_C_MPI_COMM_NULL_COPY_FN OMPI_C_MPI_COMM_NULL_DELETE_FN;
    OMPI_C_MPI_TYPE_DUP_FN OMPI_C_MPI_TYPE_NULL_COPY_FN OMPI_C_MPI_TYPE_NULL_DELETE_FN;
    OMPI_C_MPI_WIN_DUP_FN OMPI_C_MPI_WIN_NULL_COPY_FN OMPI_C_MPI_WIN_NULL_DELETE_FN;
}

/// Every C++ file that includes the `mpi.h` of Open MPI 4.1 refers to these, and would not load without
/// them. Only a program that uses the C++ bindings calls them.
macro_rules! merely_linked {
    ($($symbol:ident)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $symbol() -> ! {
            refuse_cxx_bindings()
        }
    )+};
}

merely_linked! {
    _ZN3MPI3Win4FreeEv _ZN3MPI4CommC2Ev _ZN3MPI8Datatype4FreeEv ompi_mpi_cxx_op_intercept ompi_op_set_cxx_callback
}

fn refuse_cxx_bindings() -> ! {
    last_words(
        "the program uses the C++ bindings (MPI::), which MPI 3.0 removed and Ferry lacks: use the C ones",
    );
    exit_now(1)
}
