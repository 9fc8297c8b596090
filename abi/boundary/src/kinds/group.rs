//! The arguments of groups and communicators.

use std::ffi::c_int;

use ferry_mpi::error;
pub use ferry_mpi::group::{Likeness, RankRange};

use super::enumeration::enumeration;
use super::{Kind, Result, decode, encode, kind, plain};
use crate::Binding;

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
