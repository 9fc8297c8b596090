//! Strings.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::ptr;

pub use bstr::BString;
use bstr::ByteSlice;

use super::pointer::null_pointer;
use super::{Decode, Kind, Library, Name, Result, SizedText, kind, plain};
use crate::Binding;
use crate::abi::integer;

// Text that is given back to the application, in whatever encoding it came.
kind!(BString, *const c_char, "const char *");

impl<B: Binding> Decode<B> for BString {
    unsafe fn decode(raw: *const c_char, name: Name, _: &Library) -> Result<Self> {
        if raw.is_null() {
            return Err(null_pointer(name));
        }
        // SAFETY: as the caller promises.
        Ok(unsafe { CStr::from_ptr(raw) }.to_bytes().into())
    }
}

// Text that is only looked up or parsed.
kind!(String, *const c_char, "const char *");

impl<B: Binding> Decode<B> for String {
    unsafe fn decode(raw: *const c_char, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { <BString as Decode<B>>::decode(raw, name, library) }.map(|text| text.to_string())
    }
}

/// A name for an object, less the blanks at its end.
pub struct NewName(pub BString);

kind!(NewName, *const c_char, "const char *");

impl<B: Binding> Decode<B> for NewName {
    unsafe fn decode(raw: *const c_char, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        let text = unsafe { <BString as Decode<B>>::decode(raw, name, library)? };
        Ok(Self(text.trim_end_with(|it| it == ' ').into()))
    }
}

/// The constant that says how much room the application has for a string.
pub trait Room {
    /// Its name.
    const CONSTANT: &'static str;
}

macro_rules! rooms {
    ($($marker:ident $constant:literal,)*) => {$(
        #[doc = concat!("`", $constant, "`.")]
        pub struct $marker;

        impl Room for $marker {
            const CONSTANT: &'static str = $constant;
        }
    )*};
}

rooms! {
    ErrorString "MPI_MAX_ERROR_STRING",
    LibraryVersion "MPI_MAX_LIBRARY_VERSION_STRING",
    ObjectName "MPI_MAX_OBJECT_NAME",
    PortName "MPI_MAX_PORT_NAME",
    ProcessorName "MPI_MAX_PROCESSOR_NAME",
}

/// Room for a string.
pub struct OutText<R> {
    text: SizedText,
    room: usize,
    constant: PhantomData<R>,
}

impl<R> OutText<R> {
    /// See [`SizedText::padded_to`].
    ///
    /// # Safety
    /// As for that.
    pub unsafe fn padded_to(self, len: usize) -> Self {
        // SAFETY: as the caller promises.
        Self { text: unsafe { self.text.padded_to(len) }, ..self }
    }

    /// Writes as much of a text as fits, and returns that length.
    pub fn set(&self, text: impl AsRef<[u8]>) -> usize {
        let text = text.as_ref();
        let ends = text.char_indices().map(|(_, end, _)| end).take_while(|&end| end < self.room);
        self.text.write(&text[..ends.last().unwrap_or(0)])
    }
}

/// Writes as much of a text as fits with its terminating zero, and returns that length.
///
/// # Safety
/// `room` bytes, at least one, are writable.
pub(super) unsafe fn write_text(address: *mut c_char, room: usize, text: &str) -> usize {
    let len = text.floor_char_boundary(room - 1);
    // SAFETY: as the caller promises.
    unsafe {
        ptr::copy_nonoverlapping(text.as_ptr(), address.cast(), len);
        address.add(len).write(0);
    }
    len
}

impl<B: Binding, R: Room> Kind<B> for OutText<R> {
    type Raw = *mut c_char;

    fn declare(declarator: &str) -> String {
        format!("char *{declarator}")
    }
}

impl<B: Binding, R: Room> Decode<B> for OutText<R> {
    unsafe fn decode(address: *mut c_char, name: Name, library: &Library) -> Result<Self> {
        if address.is_null() {
            return Err(null_pointer(name));
        }
        // SAFETY: as the caller promises.
        let text = unsafe { <SizedText as Decode<B>>::decode(address, name, library)? };
        Ok(Self { text, room: const { integer::<B>(R::CONSTANT) } as usize, constant: PhantomData })
    }
}

/// The `argc` of `MPI_Init`, which Ferry has no use for, and Fortran does not pass.
pub struct Argc;
/// Its `argv`.
pub struct Argv;

kind!(Argc, usize, "int *");
plain!(Argc, |_raw| Argc);
kind!(Argv, usize, "char ***");
plain!(Argv, |_raw| Argv);

/// The `...` of a C signature. What is passed for it is never looked at.
pub struct Ellipsis;

impl<B: Binding> Kind<B> for Ellipsis {
    type Raw = std::mem::MaybeUninit<usize>;

    fn declare(_: &str) -> String {
        "...".to_owned()
    }
}

plain!(Ellipsis, |_raw| Ellipsis);
