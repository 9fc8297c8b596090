//! Fortran's symbols, and the variables that it passes as sentinels.
//!
//! A Fortran program defines those variables too, and the loader then points ours at its.

use ferry_fortran::{FortranAbi, Sentinel};

use crate::OpenMpi;

ferry_fortran::separate_blocks!(OpenMpi);

impl FortranAbi for OpenMpi {
    const KEY_OFFSET: i32 = 0;

    #[inline(always)]
    fn addresses(sentinel: Sentinel) -> [*const u8; 2] {
        [block(sentinel); 2]
    }
}

#[unsafe(no_mangle)]
static mut MPI_F_STATUS_IGNORE: *const u8 = block(Sentinel::StatusIgnore);
#[unsafe(no_mangle)]
static mut MPI_F_STATUSES_IGNORE: *const u8 = block(Sentinel::StatusesIgnore);
#[unsafe(no_mangle)]
static mut MPI_F08_STATUS_IGNORE: *const u8 = block(Sentinel::StatusIgnore);
#[unsafe(no_mangle)]
static mut MPI_F08_STATUSES_IGNORE: *const u8 = block(Sentinel::StatusesIgnore);

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    include!(concat!(env!("OUT_DIR"), "/fortran.rs"));
}
