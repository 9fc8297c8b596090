//! Ferry with the ABI of MPICH and Intel MPI: `libmpi.so.12`.

mod constants;
mod exports;
mod fortran;
mod status;

use std::ffi::c_int;

use ferry_boundary::Abi;
use ferry_boundary::abi::Constants;

struct Mpich;

impl Abi for Mpich {
    const INTEGERS: Constants = constants::INTEGERS;
    const ADDRESSES: &[(&str, Constants)] = constants::ADDRESSES;
    const HANDLES: &[(&str, Constants)] = constants::HANDLES;
    const DYNAMIC_HANDLE: u32 = 0xc000_0000;

    type Handle = c_int;
    type FileHandle = usize;
    type Status = status::Status;
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    type ThisAbi = crate::Mpich;
    include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
}

#[test]
fn the_header_is_current() {
    let header = ferry_generate::Header {
        types: include_str!("types.h"),
        extras: include_str!("extras.h"),
        integers: Mpich::INTEGERS,
        handles: Mpich::HANDLES,
        addresses: Mpich::ADDRESSES,
    };
    ferry_generate::check_committed(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/mpi.h").as_ref(),
        &header.to_string(),
    );
}

#[test]
fn the_header_of_prototypes_is_current() {
    ferry_generate::check_committed(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/ferry_procedures.h").as_ref(),
        &ferry_generate::Prototypes(symbols::prototypes()).to_string(),
    );
}
