//! Array sections, as gfortran describes them to `mpi_f08`.
//!
//! A count and a datatype apply to a section as if it had been copied to a contiguous array. No copy is
//! made: the bytes that they select become a datatype.

use std::rc::Rc;
use std::slice;

use ferry_datatype::{Basic, Buffer, TypeMap};
use ferry_mpi::error;

use super::{Place, Result};

/// The start of gfortran's array descriptor, which is not `CFI_cdesc_t`.
#[repr(C)]
pub struct Descriptor {
    first: *mut u8,
    _offset: isize,
    element_bytes: usize,
    _version: i32,
    rank: u8,
    /// The bytes in a unit of stride.
    span: isize,
    dimensions: [Dimension; 0],
}

#[repr(C)]
struct Dimension {
    stride: isize,
    lower: isize,
    upper: isize,
}

/// An array that is not contiguous. It is valid during the call that passes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Section(*const Descriptor);

impl Place {
    /// Where a descriptor's data is.
    ///
    /// # Safety
    /// The descriptor outlives the result.
    #[inline(always)]
    pub unsafe fn described(descriptor: *const Descriptor) -> Self {
        let section = Section(descriptor);
        let mut packed = section.header().element_bytes.cast_signed();
        for (extent, stride) in section.axes() {
            if stride != packed && extent != 1 {
                std::hint::cold_path();
                return if section.is_empty() { Self::At(section.first()) } else { Self::Section(section) };
            }
            packed = packed.wrapping_mul(extent);
        }
        Self::At(section.first())
    }
}

impl Section {
    #[inline(always)]
    fn header(&self) -> &Descriptor {
        // SAFETY: as `described` was promised.
        unsafe { &*self.0 }
    }

    /// The extent and the stride in bytes of each dimension.
    #[inline(always)]
    fn axes(&self) -> impl Iterator<Item = (isize, isize)> {
        // SAFETY: a descriptor has as many dimensions as its rank says.
        let dimensions: &[Dimension] = unsafe {
            slice::from_raw_parts((&raw const (*self.0).dimensions).cast(), self.header().rank.into())
        };
        dimensions
            .iter()
            .map(|it| (it.upper.wrapping_sub(it.lower) + 1, it.stride.wrapping_mul(self.header().span)))
    }

    fn is_empty(self) -> bool {
        self.axes().any(|(extent, _)| extent <= 0)
    }

    /// The address of its first element.
    #[inline(always)]
    pub(super) fn first(self) -> *mut u8 {
        self.header().first
    }

    /// The data that `imagined` would be, if the section were contiguous from its first element on.
    #[cold]
    pub(super) fn select(self, imagined: Buffer) -> Result<Buffer> {
        let element = TypeMap::contiguous(self.header().element_bytes, &TypeMap::basic(Basic::Byte));
        let map = self.axes().fold(element, |inner, (extent, stride)| {
            TypeMap::hvector(extent.cast_unsigned(), 1, stride, &inner?)
        });
        let map = map.map_err(|error| error!(Buffer, "the array section is not valid: {error}"))?;
        let (size, mut ranges) = (map.size(), Vec::new());
        imagined.runs(0, imagined.len(), |run, len| {
            ranges.push((run.addr().wrapping_sub(self.first().addr()), len))
        });
        if ranges.iter().any(|&(offset, len)| offset > size || len > size - offset) {
            return Err(error!(
                Count,
                "the count and the datatype reach outside the array section's {size} bytes"
            ));
        }
        // SAFETY: the application vouches for its array, until the operation is complete.
        Ok(unsafe { Buffer::new(self.first(), 1, &Rc::new(map)) }.select(&ranges))
    }
}
