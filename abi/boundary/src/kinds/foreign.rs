//! What C sees of Fortran and of the standard ABI.

use std::ffi::{c_int, c_void};

use super::pointer::null_pointer;
use super::status::status_of;
use super::{
    Decode, Encode, Handle, Info, Kind, Library, Name, Out, Result, Status, code_of, decode, encode, kind,
};
use crate::abi::{RawStatus, find};
use crate::{Abi, Binding};

/// A status of Fortran's, with its error. It has C's layout, but only an integer's alignment.
pub struct FortranStatus<const F08: bool>(pub Status);
/// An array of `MPI_STATUS_SIZE` integers.
pub type ArrayStatus = FortranStatus<false>;
/// A `TYPE(MPI_Status)`.
pub type F08Status = FortranStatus<true>;

/// A value at any address.
#[repr(C, packed)]
#[derive(Clone, Copy)]
pub struct Unaligned<T: Copy>(T);

impl<B: Binding, const F08: bool> Kind<B> for FortranStatus<F08> {
    type Raw = Unaligned<<B::Abi as Abi>::Status>;

    fn declare(declarator: &str) -> String {
        format!("{} {declarator}", if F08 { "MPI_F08_status" } else { "MPI_Fint" })
    }
}

impl<B: Binding, const F08: bool> Decode<B> for FortranStatus<F08> {
    unsafe fn decode(Unaligned(mut raw): Self::Raw, _: Name, _: &Library) -> Result<Self> {
        Ok(Self(Status { error: Some(code_of::<B>(*raw.error())), ..status_of::<B>(&raw) }))
    }
}

impl<B: Binding, const F08: bool> Encode<B> for FortranStatus<F08> {
    fn encode(self) -> Self::Raw {
        Unaligned(Encode::<B>::encode(self.0))
    }
}

/// The address of a Fortran `LOGICAL`, whose size another argument gives.
pub struct LogicalPlace(*mut u8);

kind!(LogicalPlace, *mut c_void, "void *");
decode!(LogicalPlace, |raw, name| if raw.is_null() {
    Err(null_pointer(name))
} else {
    Ok(LogicalPlace(raw.cast()))
});

/// The size of a kind of `LOGICAL`.
#[derive(Clone, Copy)]
pub struct LogicalSize(usize);

kind!(LogicalSize, c_int, "int");
decode!(LogicalSize, |raw, name| match raw {
    1 | 2 | 4 | 8 | 16 => Ok(LogicalSize(raw as usize)),
    _ => Err(ferry_mpi::error!(Arg, "{name} = {raw}: it must be 1, 2, 4, 8 or 16")),
});

impl LogicalPlace {
    /// Writes `.TRUE.` or `.FALSE.`.
    pub fn set(&self, LogicalSize(size): LogicalSize, value: bool) {
        let lowest = if cfg!(target_endian = "little") { 0 } else { size - 1 };
        // SAFETY: the application has that much room.
        unsafe {
            self.0.write_bytes(0, size);
            self.0.add(lowest).write(value.into());
        }
    }
}

/// The version of the standard ABI that an ABI is. Both numbers are -1 for any other ABI.
#[derive(Clone, Copy, Debug)]
pub enum AbiVersion {
    /// The first number.
    Major,
    /// The second.
    Minor,
}

kind!(AbiVersion, c_int, "int");
encode!(AbiVersion, |part| {
    let number = match part {
        AbiVersion::Major => const { find(B::Abi::INTEGERS, "MPI_ABI_VERSION") },
        AbiVersion::Minor => const { find(B::Abi::INTEGERS, "MPI_ABI_SUBVERSION") },
    };
    number.map_or(-1, |number| number as c_int)
});

/// The place for an answer that only the standard ABI has. Under any other it gets `MPI_INFO_NULL`.
pub struct StandardInfo(pub Option<Out<Handle<Info>>>);

impl StandardInfo {
    /// Keeps the place if the ABI is the standard one.
    pub fn new<B: Binding>(place: Out<Handle<Info>>) -> Self {
        place.set(Handle::NULL);
        Self(const { find(B::Abi::INTEGERS, "MPI_ABI_VERSION") }.map(|_| place))
    }
}

kind!(StandardInfo, *mut <B::Abi as Abi>::Handle, "MPI_Info *");

impl<B: Binding> Decode<B> for StandardInfo {
    unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { <Out<Handle<Info>> as Decode<B>>::decode(raw, name, library) }.map(Self::new::<B>)
    }
}
