//! Numbers that have the same width in every form of a procedure.

use std::ffi::c_int;

use ferry_mpi::{Rank, Tag, error};

use super::{decode, encode, kind, plain};
use crate::Binding;
use crate::abi::integer;

kind!(i32, c_int, "int");
plain!(i32, |raw| raw);
encode!(i32, |value| value);

kind!(f64, f64, "double");
plain!(f64, |raw| raw);
encode!(f64, |value| value);

kind!(bool, c_int, "int");
plain!(bool, |raw| raw != 0);
encode!(bool, |value| value.into());

kind!(isize, isize, "MPI_Aint");
plain!(isize, |raw| raw);
encode!(isize, |value| value);

kind!(i64, i64, "MPI_Count");
plain!(i64, |raw| raw);
encode!(i64, |value| value);

/// The length of an array of arguments, or another `int` that cannot be negative.
#[derive(Clone, Copy, Debug)]
pub struct Length(pub usize);

kind!(Length, c_int, "int");
decode!(Length, |raw, name| non_negative(raw.into(), name).map(Length));
encode!(Length, |value| or_undefined::<B, _>(Some(value.0)));

/// A count that is an `MPI_Count` in every form; going out, `None` is `MPI_UNDEFINED`.
#[derive(Clone, Copy, Debug)]
pub struct LargeCount(pub Option<usize>);

kind!(LargeCount, i64, "MPI_Count");
encode!(LargeCount, |value| or_undefined::<B, _>(value.0));

/// A place in an array of arguments, counted from zero; `None` is `MPI_UNDEFINED`.
#[derive(Clone, Copy, Debug)]
pub struct Index(pub Option<usize>);

kind!(Index, c_int, "int");
encode!(Index, |value| or_undefined::<B, _>(value.0));

// Any other number that may be `MPI_UNDEFINED`.
kind!(Option<i32>, c_int, "int");
plain!(Option<i32>, |raw| Some(raw).filter(|&raw| raw != const { integer::<B>("MPI_UNDEFINED") }));
encode!(Option<i32>, |value| value.unwrap_or(const { integer::<B>("MPI_UNDEFINED") }));

kind!(Rank, c_int, "int");
plain!(Rank, |raw| if raw >= 0 { Rank::Number(raw) } else { special_rank::<B>(raw) });
encode!(Rank, |rank| match rank {
    Rank::Number(number) => number,
    Rank::Any => const { integer::<B>("MPI_ANY_SOURCE") },
    Rank::ProcNull => const { integer::<B>("MPI_PROC_NULL") },
    Rank::Root => const { integer::<B>("MPI_ROOT") },
    Rank::Undefined => const { integer::<B>("MPI_UNDEFINED") },
});

kind!(Tag, c_int, "int");
plain!(Tag, |raw| if raw == const { integer::<B>("MPI_ANY_TAG") } { Tag::Any } else { Tag::Number(raw) });
encode!(Tag, |tag| if let Tag::Number(number) = tag {
    number
} else {
    const { integer::<B>("MPI_ANY_TAG") }
});

/// The version of the standard that the ABI declares: `MPI_VERSION` and `MPI_SUBVERSION`.
#[derive(Clone, Copy, Debug)]
pub enum Version {
    /// The first number.
    Major,
    /// The second.
    Minor,
}

kind!(Version, c_int, "int");
encode!(Version, |part| match part {
    Version::Major => const { integer::<B>("MPI_VERSION") },
    Version::Minor => const { integer::<B>("MPI_SUBVERSION") },
});

#[inline(always)]
fn special_rank<B: Binding>(raw: c_int) -> Rank {
    std::hint::cold_path();
    match raw {
        _ if raw == const { integer::<B>("MPI_ANY_SOURCE") } => Rank::Any,
        _ if raw == const { integer::<B>("MPI_PROC_NULL") } => Rank::ProcNull,
        _ if raw == const { integer::<B>("MPI_ROOT") } => Rank::Root,
        _ if raw == const { integer::<B>("MPI_UNDEFINED") } => Rank::Undefined,
        _ => Rank::Number(raw),
    }
}

#[inline(always)]
pub(super) fn non_negative(raw: i64, name: &str) -> ferry_mpi::Result<usize> {
    usize::try_from(raw).map_err(|_| error!(Count, "{} = {}: it cannot be negative", { name }, { raw }))
}

/// A number that does not fit its C type is `MPI_UNDEFINED` too.
#[inline(always)]
pub(super) fn or_undefined<B: Binding, Raw: TryFrom<i64> + From<c_int>>(value: Option<usize>) -> Raw {
    let fitting = value.and_then(|value| Raw::try_from(i64::try_from(value).ok()?).ok());
    fitting.unwrap_or(const { integer::<B>("MPI_UNDEFINED") }.into())
}
