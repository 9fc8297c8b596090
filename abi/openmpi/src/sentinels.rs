//! Fortran's special arguments, and the variables through which C knows the two for statuses.
//!
//! A Fortran program defines these common blocks too, and the loader then points every reference at its.

use std::ffi::c_int;

const STATUS_WORDS: usize = size_of::<<crate::OpenMpi as ferry_boundary::Abi>::Status>() / size_of::<c_int>();

macro_rules! common_blocks {
    ($($symbol:ident: $type:ty = $value:expr;)+) => {$(
        #[unsafe(no_mangle)]
        pub(crate) static mut $symbol: $type = $value;
    )+};
}

common_blocks! {
    mpi_fortran_argv_null_: u8 = 0;
    mpi_fortran_argvs_null_: u8 = 0;
    mpi_fortran_bottom_: c_int = 0;
    mpi_fortran_errcodes_ignore_: c_int = 0;
    mpi_fortran_in_place_: c_int = 0;
    mpi_fortran_status_ignore_: [c_int; STATUS_WORDS] = [0; _];
    mpi_fortran_statuses_ignore_: [c_int; STATUS_WORDS] = [0; _];
    mpi_fortran_unweighted_: c_int = 0;
    mpi_fortran_weights_empty_: c_int = 0;
}

#[unsafe(no_mangle)]
static mut MPI_F_STATUS_IGNORE: *mut c_int = (&raw mut mpi_fortran_status_ignore_).cast();
#[unsafe(no_mangle)]
static mut MPI_F_STATUSES_IGNORE: *mut c_int = (&raw mut mpi_fortran_statuses_ignore_).cast();
#[unsafe(no_mangle)]
static mut MPI_F08_STATUS_IGNORE: *mut c_int = (&raw mut mpi_fortran_status_ignore_).cast();
#[unsafe(no_mangle)]
static mut MPI_F08_STATUSES_IGNORE: *mut c_int = (&raw mut mpi_fortran_statuses_ignore_).cast();
