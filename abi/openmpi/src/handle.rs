//! Handles, which are pointers here.
//!
//! A predefined handle is the address of an object that begins with its integer. The loader may copy the
//! object into the executable, so its address says nothing. Any other handle is an odd number, and is never
//! followed.

use std::ptr;

use ferry_boundary::abi::RawHandle;

use crate::objects;

/// What a predefined handle points to. Executables reserve room for it, so its size is part of the ABI.
#[repr(C, align(8))]
pub(crate) struct Object<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Object<WORDS> {
    pub(crate) const fn new(integer: u32) -> Self {
        let mut words = [0; WORDS];
        words[0] = integer;
        Self(words)
    }
}

#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct Pointer(pub(crate) *const u32);

// SAFETY: nothing writes to the objects.
unsafe impl Sync for Pointer {}

/// No object lies in the first page, so null and small numbers are refused rather than followed.
const LOWEST_OBJECT: usize = 4096;

impl Pointer {
    pub(crate) const fn number(integer: u32) -> Self {
        Self(ptr::without_provenance((integer as usize) << 1 | 1))
    }
}

impl RawHandle for Pointer {
    #[inline(always)]
    unsafe fn to_integer(self) -> u32 {
        match self.0.addr() {
            ..LOWEST_OBJECT => u32::MAX,
            // SAFETY: as the caller promises, it is a handle, and so the address of an object.
            address if address & 1 == 0 => unsafe { self.0.read() },
            address => u32::try_from(address >> 1).unwrap_or(u32::MAX),
        }
    }

    #[inline(always)]
    fn from_integer(c_type: &'static str, integer: u32) -> Self {
        objects::of_type(c_type).get(integer as usize).copied().unwrap_or(Self::number(integer))
    }
}
