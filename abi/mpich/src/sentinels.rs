//! Fortran's ways to ignore a status, and the variables through which C knows them.
//!
//! A Fortran program defines the common blocks too, and the loader then points these variables at its.

use std::ffi::c_int;

const STATUS_WORDS: usize = size_of::<crate::status::Status>() / size_of::<c_int>();

/// `MPI_BOTTOM`, `MPI_IN_PLACE` and `MPI_STATUS_IGNORE`.
#[unsafe(export_name = "mpipriv1_")]
static mut FIRST_BLOCK: [c_int; 2 + STATUS_WORDS] = [0; _];
/// `MPI_STATUSES_IGNORE` and `MPI_ERRCODES_IGNORE`.
#[unsafe(export_name = "mpipriv2_")]
static mut SECOND_BLOCK: [c_int; STATUS_WORDS + 1] = [0; _];
#[unsafe(no_mangle)]
static mut MPIR_F08_MPI_STATUS_IGNORE_OBJ: [c_int; STATUS_WORDS] = [0; _];
#[unsafe(no_mangle)]
static mut MPIR_F08_MPI_STATUSES_IGNORE_OBJ: [c_int; STATUS_WORDS] = [0; _];

#[unsafe(no_mangle)]
static mut MPI_F_STATUS_IGNORE: *mut c_int = (&raw mut FIRST_BLOCK).cast::<c_int>().wrapping_add(2);
#[unsafe(no_mangle)]
static mut MPI_F_STATUSES_IGNORE: *mut c_int = (&raw mut SECOND_BLOCK).cast();
#[unsafe(no_mangle)]
static mut MPI_F08_STATUS_IGNORE: *mut c_int = (&raw mut MPIR_F08_MPI_STATUS_IGNORE_OBJ).cast();
#[unsafe(no_mangle)]
static mut MPI_F08_STATUSES_IGNORE: *mut c_int = (&raw mut MPIR_F08_MPI_STATUSES_IGNORE_OBJ).cast();
