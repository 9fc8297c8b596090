//! Ferry with the standard ABI of MPI 5.0: `libmpi_abi.so.1`.

mod constants;
mod fortran;

use ferry_boundary::Abi;
use ferry_boundary::abi::{Constants, PlainStatus};

struct Standard;

impl Abi for Standard {
    const INTEGERS: Constants = constants::INTEGERS;
    const ADDRESSES: &[(&str, Constants)] = constants::ADDRESSES;
    const HANDLES: &[(&str, Constants)] = constants::HANDLES;
    const DYNAMIC_HANDLE: u32 = 0x4000_0000;

    type Handle = usize;
    type FileHandle = usize;
    type Status = PlainStatus<2>;
}

#[cfg(not(test))]
#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes on what the standard asks of the caller")]
mod symbols {
    #[cfg(not(test))]
    type ThisAbi = crate::Standard;
    include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
}

#[test]
fn the_header_is_current() {
    let header = ferry_generate::Header {
        types: include_str!("types.h"),
        extras: include_str!("extras.h"),
        integers: Standard::INTEGERS,
        handles: Standard::HANDLES,
        addresses: Standard::ADDRESSES,
    };
    ferry_generate::check_committed(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/mpi_abi.h").as_ref(),
        &header.to_string(),
    );
}
