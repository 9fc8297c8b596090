//! The arguments of groups and communicators.

use std::ffi::c_int;

pub use ferry_mpi::comm::SplitType;
use ferry_mpi::error;
pub use ferry_mpi::group::{Likeness, RankRange};

use super::enumeration::enumeration;
use super::{Decode, Kind, Library, Name, Result, decode, encode, kind, plain};
use crate::abi::find;
use crate::{Abi, Binding};

/// An `int` that cannot be negative, and is no count of data: a bad one is `MPI_ERR_ARG`.
#[derive(Clone, Copy, Debug)]
pub struct Natural(pub usize);

pub(super) fn natural(raw: c_int, name: &str) -> Result<usize> {
    usize::try_from(raw).map_err(|_| error!(Arg, "{name} = {raw}: it cannot be negative"))
}

kind!(Natural, c_int, "int");
decode!(Natural, |raw, name| natural(raw, name).map(Natural));

impl<B: Binding> Kind<B> for RankRange {
    type Raw = [c_int; 3];

    fn declare(declarator: &str) -> String {
        format!("int {declarator}[3]")
    }
}

plain!(RankRange, |raw| RankRange { first: raw[0], last: raw[1], stride: raw[2] });
encode!(RankRange, |range| [range.first, range.last, range.stride]);

enumeration!(Likeness, Arg, {
    Identical => "MPI_IDENT",
    Congruent => "MPI_CONGRUENT",
    Similar => "MPI_SIMILAR",
    Unequal => "MPI_UNEQUAL",
});

// An ABI that is older than a way to split lacks its constant.
kind!(SplitType, c_int, "int");
decode!(SplitType, |raw, name| {
    let known = const {
        [
            (find(B::Abi::INTEGERS, "MPI_UNDEFINED"), SplitType::Undefined),
            (find(B::Abi::INTEGERS, "MPI_COMM_TYPE_SHARED"), SplitType::Shared),
            (find(B::Abi::INTEGERS, "MPI_COMM_TYPE_HW_GUIDED"), SplitType::HardwareGuided),
            (find(B::Abi::INTEGERS, "MPI_COMM_TYPE_HW_UNGUIDED"), SplitType::HardwareUnguided),
            (find(B::Abi::INTEGERS, "MPI_COMM_TYPE_RESOURCE_GUIDED"), SplitType::ResourceGuided),
        ]
    };
    let found = known.into_iter().find(|(number, _)| *number == Some(raw.into()));
    found
        .map(|(_, it)| it)
        .ok_or_else(|| error!(Arg, "{name} = {raw}: it is no MPI_COMM_TYPE constant, nor MPI_UNDEFINED"))
});

super::info::limited_text!(
    /// The name by which processes that share no communicator find each other.
    StringTag(String), Arg, 0..="MPI_MAX_STRINGTAG_LEN"
);
