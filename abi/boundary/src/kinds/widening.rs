//! The kinds that are wider in a procedure's `_c` form. The generator reads their names from this file.

use super::integer::{non_negative, or_undefined};
use super::{decode, encode, kind, plain};

/// A number of elements or bytes: `int` or `MPI_Count`.
#[derive(Clone, Copy, Debug)]
pub struct Count(pub usize);

kind!(Count, B::Count, if B::LARGE { "MPI_Count" } else { "int" });
decode!(Count, |raw, name| non_negative(raw.into(), name).map(Count));
encode!(Count, |value| or_undefined::<B, _>(Some(value.0)));

/// A count that goes out; `None` is `MPI_UNDEFINED`.
#[derive(Clone, Copy, Debug)]
pub struct MaybeCount(pub Option<usize>);

kind!(MaybeCount, B::Count, if B::LARGE { "MPI_Count" } else { "int" });
encode!(MaybeCount, |value| or_undefined::<B, _>(value.0));

/// A signed number of elements in a collective call or a window: `int` or `MPI_Aint`.
#[derive(Clone, Copy, Debug)]
pub struct Displacement(pub isize);

kind!(Displacement, B::Count, if B::LARGE { "MPI_Aint" } else { "int" });
plain!(Displacement, |raw| Displacement(raw.into() as isize));
