//! Ferry with the ABI of Open MPI 4.1 and 5.0: `libmpi.so.40`.

mod constants;
mod exports;
mod fortran;
mod handle;
mod objects;

use ferry_boundary::Abi;
use ferry_boundary::abi::{Constants, PlainStatus};

struct OpenMpi;

impl Abi for OpenMpi {
    const INTEGERS: Constants = constants::INTEGERS;
    const ADDRESSES: &[(&str, Constants)] = constants::ADDRESSES;
    const HANDLES: &[(&str, Constants)] = objects::HANDLES;
    const DYNAMIC_HANDLE: u32 = 0x4000_0000;

    type Handle = handle::Pointer;
    type FileHandle = handle::Pointer;
    type Status = PlainStatus<0>;
}

#[cfg(not(test))]
#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    #[cfg(not(test))]
    type ThisAbi = crate::OpenMpi;
    include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
}

/// It is not installed. Unlike the vendor's, it declares all of MPI 5.0, so that every test can be built.
#[test]
fn the_header_is_current() {
    let header = ferry_generate::Header {
        types: include_str!("types.h"),
        extras: &[objects::IN_C, include_str!("extras.h")].join("\n"),
        integers: OpenMpi::INTEGERS,
        handles: &[],
        addresses: OpenMpi::ADDRESSES,
    };
    ferry_generate::check_committed(
        concat!(env!("CARGO_MANIFEST_DIR"), "/include/mpi.h").as_ref(),
        &header.to_string(),
    );
}
