//! Fortran's symbols, and the variables that it passes as sentinels.
//!
//! A Fortran program defines those variables too, and the loader then points ours at its.

use std::ffi::c_int;

use ferry_fortran::{FortranAbi, Sentinel, variables};

use crate::Mpich;

const STATUS_WORDS: usize = size_of::<crate::status::Status>() / size_of::<c_int>();

variables! {
    FIRST_BLOCK "mpipriv1_": [c_int; 2 + STATUS_WORDS],
    SECOND_BLOCK "mpipriv2_": [c_int; STATUS_WORDS + 1],
    CHARACTER_BLOCK "mpiprivc_": [u8; 2],
    UNWEIGHTED "mpifcmb5_": [c_int; 1],
    WEIGHTS_EMPTY "mpifcmb9_": [c_int; 1],
    BUFFER_AUTOMATIC "mpifcmba_": [c_int; 1],
    F08_BOTTOM "MPIR_F08_MPI_BOTTOM": [c_int; 1],
    F08_IN_PLACE "MPIR_F08_MPI_IN_PLACE": [c_int; 1],
    F08_STATUS "MPIR_F08_MPI_STATUS_IGNORE_OBJ": [c_int; STATUS_WORDS],
    F08_STATUSES "MPIR_F08_MPI_STATUSES_IGNORE_OBJ": [c_int; STATUS_WORDS],
    F08_ARGV "__mpi_f08_link_constants_MOD_mpi_argv_null": [u8; 1],
    F08_ARGVS "__mpi_f08_link_constants_MOD_mpi_argvs_null": [u8; 1],
    F08_ERRCODES "__mpi_f08_link_constants_MOD_mpi_errcodes_ignore": [c_int; 1],
    F08_UNWEIGHTED "__mpi_f08_link_constants_MOD_mpi_unweighted": [c_int; 1],
    F08_WEIGHTS_EMPTY "__mpi_f08_link_constants_MOD_mpi_weights_empty": [c_int; 1],
    F08_BUFFER_AUTOMATIC "__mpi_f08_link_constants_MOD_mpi_buffer_automatic": [c_int; 1],
}

const fn element<T, const LEN: usize>(array: *const [T; LEN], index: usize) -> *const u8 {
    array.cast::<T>().wrapping_add(index).cast()
}

#[inline(always)]
const fn addresses(sentinel: Sentinel) -> [*const u8; 2] {
    macro_rules! at {
        ($block:ident[$index:expr], $f08:ident) => {
            [element(&raw const $block, $index), element(&raw const $f08, 0)]
        };
    }
    match sentinel {
        Sentinel::Bottom => at!(FIRST_BLOCK[0], F08_BOTTOM),
        Sentinel::InPlace => at!(FIRST_BLOCK[1], F08_IN_PLACE),
        Sentinel::StatusIgnore => at!(FIRST_BLOCK[2], F08_STATUS),
        Sentinel::StatusesIgnore => at!(SECOND_BLOCK[0], F08_STATUSES),
        Sentinel::ErrcodesIgnore => at!(SECOND_BLOCK[STATUS_WORDS], F08_ERRCODES),
        Sentinel::ArgvsNull => at!(CHARACTER_BLOCK[0], F08_ARGVS),
        Sentinel::ArgvNull => at!(CHARACTER_BLOCK[1], F08_ARGV),
        Sentinel::Unweighted => at!(UNWEIGHTED[0], F08_UNWEIGHTED),
        Sentinel::WeightsEmpty => at!(WEIGHTS_EMPTY[0], F08_WEIGHTS_EMPTY),
        Sentinel::BufferAutomatic => at!(BUFFER_AUTOMATIC[0], F08_BUFFER_AUTOMATIC),
    }
}

impl FortranAbi for Mpich {
    const KEY_OFFSET: c_int = 1;

    #[inline(always)]
    fn addresses(sentinel: Sentinel) -> [*const u8; 2] {
        addresses(sentinel)
    }
}

#[unsafe(no_mangle)]
static mut MPI_F_STATUS_IGNORE: *const u8 = addresses(Sentinel::StatusIgnore)[0];
#[unsafe(no_mangle)]
static mut MPI_F_STATUSES_IGNORE: *const u8 = addresses(Sentinel::StatusesIgnore)[0];
#[unsafe(no_mangle)]
static mut MPI_F08_STATUS_IGNORE: *const u8 = addresses(Sentinel::StatusIgnore)[1];
#[unsafe(no_mangle)]
static mut MPI_F08_STATUSES_IGNORE: *const u8 = addresses(Sentinel::StatusesIgnore)[1];

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    include!(concat!(env!("OUT_DIR"), "/fortran.rs"));
}

#[test]
fn the_fortran_source_is_current() {
    use ferry_boundary::Abi;
    use ferry_generate::fortran::{Constants, module_mpi, module_mpi_f08};

    let constants = Constants {
        integers: Mpich::INTEGERS,
        handles: Mpich::HANDLES,
        key_offset: Mpich::KEY_OFFSET,
        blocks: &[
            ("MPIPRIV1", "MPI_BOTTOM MPI_IN_PLACE MPI_STATUS_IGNORE"),
            ("MPIPRIV2", "MPI_STATUSES_IGNORE MPI_ERRCODES_IGNORE"),
            ("MPIPRIVC", "MPI_ARGVS_NULL MPI_ARGV_NULL"),
            ("MPIFCMB5", "MPI_UNWEIGHTED"),
            ("MPIFCMB9", "MPI_WEIGHTS_EMPTY"),
            ("MPIFCMBA", "MPI_BUFFER_AUTOMATIC"),
        ],
        f08_statuses: ["MPIR_F08_MPI_STATUS_IGNORE_OBJ", "MPIR_F08_MPI_STATUSES_IGNORE_OBJ"],
    };
    let checkout = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    constants.check_committed(&checkout.join("include"));
    let (modules, interfaces) = (checkout.join("fortran-shim/modules"), symbols::interfaces());
    ferry_generate::check_committed(&modules.join("mpi.f90"), &module_mpi(&interfaces));
    ferry_generate::check_committed(&modules.join("mpi_f08.F90"), &module_mpi_f08(&interfaces));
}
