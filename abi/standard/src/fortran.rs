//! Fortran's symbols, and the variables that it passes as sentinels.
//!
//! The standard fixes Fortran's constants but not its symbols, so these are for our own `mpifort`.

use ferry_fortran::{FortranAbi, Sentinel};

use crate::Standard;

ferry_fortran::separate_blocks!(Standard);
ferry_fortran::variables! {
    F08_STATUS "mpi_f08_status_ignore": [i32; STATUS_WORDS],
    F08_STATUSES "mpi_f08_statuses_ignore": [i32; STATUS_WORDS],
}

impl FortranAbi for Standard {
    const KEY_OFFSET: i32 = 0;

    #[inline(always)]
    fn addresses(sentinel: Sentinel) -> [*const u8; 2] {
        let f08 = match sentinel {
            Sentinel::StatusIgnore => (&raw const F08_STATUS).cast(),
            Sentinel::StatusesIgnore => (&raw const F08_STATUSES).cast(),
            _ => block(sentinel),
        };
        [block(sentinel), f08]
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    include!(concat!(env!("OUT_DIR"), "/fortran.rs"));
}

#[test]
fn the_fortran_source_is_current() {
    use ferry_boundary::Abi;

    let constants = ferry_generate::fortran::Constants {
        integers: Standard::INTEGERS,
        handles: Standard::HANDLES,
        key_offset: Standard::KEY_OFFSET,
        blocks: &[
            ("MPI_FORTRAN_BOTTOM", "MPI_BOTTOM"),
            ("MPI_FORTRAN_IN_PLACE", "MPI_IN_PLACE"),
            ("MPI_FORTRAN_BUFFER_AUTOMATIC", "MPI_BUFFER_AUTOMATIC"),
            ("MPI_FORTRAN_STATUS_IGNORE", "MPI_STATUS_IGNORE"),
            ("MPI_FORTRAN_STATUSES_IGNORE", "MPI_STATUSES_IGNORE"),
            ("MPI_FORTRAN_ERRCODES_IGNORE", "MPI_ERRCODES_IGNORE"),
            ("MPI_FORTRAN_ARGV_NULL", "MPI_ARGV_NULL"),
            ("MPI_FORTRAN_ARGVS_NULL", "MPI_ARGVS_NULL"),
            ("MPI_FORTRAN_UNWEIGHTED", "MPI_UNWEIGHTED"),
            ("MPI_FORTRAN_WEIGHTS_EMPTY", "MPI_WEIGHTS_EMPTY"),
        ],
        f08_statuses: ["mpi_f08_status_ignore", "mpi_f08_statuses_ignore"],
    };
    constants.check_committed(concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/mpi_abi").as_ref());
}
