//! The addresses of the application's data.

use std::ffi::c_void;

use ferry_datatype::Buffer;
use ferry_mpi::error;
use ferry_mpi::p2p::Attachment;

use super::{Count, Datatype, Decode, Encode, Kind, Library, Name, Result, Section, encode, kind, plain};
use crate::abi::find_typed;
use crate::{Abi, Binding, is_address};

/// Where a choice buffer is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// `MPI_IN_PLACE`, which has this address.
    InPlace(*mut u8),
    /// At an address, which is null for `MPI_BOTTOM`.
    At(*mut u8),
    /// In an array of Fortran's that is not contiguous.
    Section(Section),
}

/// A choice buffer: the place of data that a count and a datatype go on to describe.
#[derive(Clone, Copy)]
pub struct Choice<const WRITTEN: bool> {
    place: Place,
    name: Name,
}

/// Data that is only read.
pub type InBuffer = Choice<false>;
/// Data that is written.
pub type OutBuffer = Choice<true>;

impl<const WRITTEN: bool> Choice<WRITTEN> {
    /// The argument with this name.
    ///
    /// # Safety
    /// The application vouches for what is there.
    #[inline(always)]
    pub unsafe fn new(place: Place, name: Name) -> Self {
        Self { place, name }
    }

    /// Whether it is `MPI_IN_PLACE`.
    #[inline(always)]
    pub fn is_in_place(self) -> bool {
        matches!(self.place, Place::InPlace(_))
    }

    /// Whether another buffer argument has the same value.
    #[inline(always)]
    pub fn is_at<const OTHER: bool>(self, other: Choice<OTHER>) -> bool {
        self.place == other.place
    }

    /// The address of its first element, where `MPI_IN_PLACE` is not allowed. Null is `MPI_BOTTOM`.
    #[inline(always)]
    pub fn start(self) -> Result<*mut u8> {
        match self.place {
            Place::At(address) => Ok(address),
            Place::Section(section) => Ok(section.first()),
            Place::InPlace(_) => {
                Err(error!(Buffer, "{} = MPI_IN_PLACE: that is not allowed here", { self.name }))
            }
        }
    }

    /// Likewise, where it must be contiguous memory.
    #[inline(always)]
    pub fn address(self) -> Result<*mut u8> {
        if let Place::Section(_) = self.place {
            return Err(error!(Buffer, "{} is an array section, but here it must be contiguous", {
                self.name
            }));
        }
        self.start()
    }

    /// The address of its first element as a number, even if it is `MPI_IN_PLACE`.
    pub fn as_integer(self) -> isize {
        let start = match self.place {
            Place::InPlace(address) | Place::At(address) => address,
            Place::Section(section) => section.first(),
        };
        start.expose_provenance().cast_signed()
    }

    /// The `len` bytes at its address.
    pub fn bytes(self, len: usize) -> Result<Buffer> {
        // SAFETY: the application vouches for them, for as long as the standard lets MPI use them.
        Ok(unsafe { Buffer::bytes(self.address()?, len) })
    }

    /// The data that it holds.
    #[inline(always)]
    pub fn holding(self, count: Count, datatype: &Datatype) -> Result<Buffer> {
        self.holding_at(0, count, datatype)
    }

    /// The data that it holds from a byte offset on.
    #[inline(always)]
    pub fn holding_at(self, offset: isize, count: Count, datatype: &Datatype) -> Result<Buffer> {
        // SAFETY: the application vouches for what it describes, until the operation is complete.
        let buffer = unsafe { datatype.buffer(self.start()?.wrapping_offset(offset), count.0) };
        match self.place {
            Place::Section(section) => buffer.and_then(|imagined| section.select(imagined)),
            _ => buffer,
        }
        .map_err(|error| error.about(self.name))
    }
}

impl<B: Binding, const WRITTEN: bool> Kind<B> for Choice<WRITTEN> {
    type Raw = *mut c_void;

    fn declare(declarator: &str) -> String {
        format!("{}void *{declarator}", if WRITTEN { "" } else { "const " })
    }
}

impl<B: Binding, const WRITTEN: bool> Decode<B> for Choice<WRITTEN> {
    #[inline(always)]
    unsafe fn decode(raw: *mut c_void, name: Name, _: &Library) -> Result<Self> {
        Ok(Self {
            place: if is_address!(B, raw, "MPI_IN_PLACE") {
                Place::InPlace(raw.cast())
            } else {
                Place::At(raw.cast())
            },
            name,
        })
    }
}

/// An address that is passed on as it is.
#[derive(Clone, Copy, Debug)]
pub struct Address(pub *mut c_void);

kind!(Address, *mut c_void, "void *");
plain!(Address, |raw| Address(raw));
encode!(Address, |address| address.0);

/// Where to put an address, which C declares as `void *` so that it takes any pointer's address.
pub struct Untyped<T>(pub super::Out<T>);

impl<B: Binding, T: Encode<B>> Kind<B> for Untyped<T> {
    type Raw = *mut T::Raw;

    fn declare(declarator: &str) -> String {
        format!("void *{declarator}")
    }
}

impl<B: Binding, T: Encode<B>> Decode<B> for Untyped<T> {
    unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { Decode::<B>::decode(raw, name, library) }.map(Self)
    }
}

/// The address of a buffer for buffered sends; `None` is `MPI_BUFFER_AUTOMATIC`.
#[derive(Clone, Copy, Debug)]
pub struct SendSpace(pub Option<*mut u8>);

kind!(SendSpace, *mut c_void, "void *");
plain!(SendSpace, |raw| SendSpace((!is_address!(B, raw, "MPI_BUFFER_AUTOMATIC")).then_some(raw.cast())));
encode!(SendSpace, |space| {
    let automatic = const { find_typed(B::Abi::ADDRESSES, "MPI_BUFFER_AUTOMATIC") }.unwrap_or_default();
    space.0.map_or(std::ptr::without_provenance_mut(automatic as usize), <*mut u8>::cast)
});

impl SendSpace {
    /// The attachment of `size` bytes here. The size means nothing with `MPI_BUFFER_AUTOMATIC`.
    pub fn sized(self, size: &super::Lazy<Count>, library: &Library) -> Result<Attachment> {
        let Some(address) = self.0 else { return Ok(Attachment::Automatic) };
        let Count(size) = size.get(library).map_err(|error| error.reclassified(ferry_mpi::Class::Arg))?;
        if address.is_null() && size > 0 {
            return Err(error!(Buffer, "buffer is a null pointer, but its size is {size}"));
        }
        Ok(Attachment::Memory { address, size })
    }
}
