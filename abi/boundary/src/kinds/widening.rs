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
encode!(Displacement, |value| or_undefined::<B, _>(value.0.try_into().ok()));

impl From<Displacement> for isize {
    fn from(displacement: Displacement) -> Self {
        displacement.0
    }
}

/// A signed number of elements in a datatype: `int` or `MPI_Count`.
#[derive(Clone, Copy, Debug)]
pub struct Elements(pub isize);

kind!(Elements, B::Count, if B::LARGE { "MPI_Count" } else { "int" });
plain!(Elements, |raw| Elements(raw.into() as isize));

/// A signed number of bytes in a datatype: `MPI_Aint` or `MPI_Count`.
#[derive(Clone, Copy, Debug)]
pub struct Bytes(pub isize);

kind!(Bytes, isize, if B::LARGE { "MPI_Count" } else { "MPI_Aint" });
plain!(Bytes, |raw| Bytes(raw));
encode!(Bytes, |bytes| bytes.0);

/// Where a constructor puts its datatype, which remembers the form of the call.
pub struct NewType {
    /// The application's variable.
    pub place: TypeOut,
    /// Whether the call is a `_c` form.
    pub large: bool,
}

type TypeOut = super::Out<super::Handle<super::Datatype>>;

kind!(NewType, <TypeOut as super::Kind<B>>::Raw, "MPI_Datatype *");

impl<B: crate::Binding> super::Decode<B> for NewType {
    unsafe fn decode(raw: Self::Raw, name: super::Name, library: &super::Library) -> super::Result<Self> {
        // SAFETY: as the caller promises.
        Ok(Self { place: unsafe { super::Decode::<B>::decode(raw, name, library)? }, large: B::LARGE })
    }
}

impl From<TypeOut> for NewType {
    fn from(place: TypeOut) -> Self {
        Self { place, large: false }
    }
}
