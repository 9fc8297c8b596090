//! The strings of info objects.

use std::ffi::{c_char, c_int};
use std::ptr;

use ferry_mpi::{Class, Error};

use super::pointer::null_pointer;
use super::{BString, Decode, Library, Name, Result, decode, kind, plain};
use crate::Binding;

macro_rules! limited_text {
    ($(#[$doc:meta])* $kind:ident($text:ty), $class:ident, $least:literal..=$limit:literal) => {
        $(#[$doc])*
        pub struct $kind(pub $text);

        kind!($kind, *const std::ffi::c_char, "const char *");

        impl<B: Binding> Decode<B> for $kind {
            unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                let text = unsafe { <$text as Decode<B>>::decode(raw, name, library) };
                let allowed = $least..=const { $crate::abi::integer::<B>($limit) } as usize;
                $crate::kinds::info::within(text, name, allowed, $limit, ferry_mpi::Class::$class).map(Self)
            }
        }
    };
}
pub(super) use limited_text;

pub(super) fn within<T: AsRef<[u8]>>(
    text: Result<T>,
    name: Name,
    allowed: std::ops::RangeInclusive<usize>,
    limit: &str,
    class: Class,
) -> Result<T> {
    let text = text.map_err(|error| error.reclassified(class))?;
    let (len, least, most) = (text.as_ref().len(), allowed.start(), allowed.end());
    if !allowed.contains(&len) {
        return Err(Error::new(
            class,
            format!("{name} has {len} bytes, but must have {least} to {most} ({limit})"),
        ));
    }
    Ok(text)
}

limited_text!(
    /// A key of an info object.
    InfoKey(BString), InfoKey, 1..="MPI_MAX_INFO_KEY"
);
limited_text!(
    /// A value of an info object.
    InfoValue(BString), InfoValue, 0..="MPI_MAX_INFO_VAL"
);

/// Room for a string, whose size another argument gives. It may be null while nothing is written.
pub struct SizedText {
    address: *mut c_char,
    name: Name,
    /// The length of a string of Fortran's, which has blanks in place of a terminator.
    padded: Option<usize>,
}

impl SizedText {
    /// Makes it a string of Fortran's.
    ///
    /// # Safety
    /// It has that length.
    pub unsafe fn padded_to(self, len: usize) -> Self {
        Self { padded: Some(len), ..self }
    }

    /// Writes as much of a text as fits in `room` bytes, with its terminator.
    pub fn set(&self, text: impl AsRef<[u8]>, room: usize) -> Result<()> {
        let Some(most) = room.checked_sub(1) else { return Ok(()) };
        if self.address.is_null() {
            return Err(null_pointer(self.name));
        }
        let text = text.as_ref();
        self.write(&text[..text.len().min(most)]);
        Ok(())
    }

    /// Writes a text for which C would have room, and returns the length that was written.
    pub(super) fn write(&self, text: impl AsRef<[u8]>) -> usize {
        let text = text.as_ref();
        let (end, filler) = self.padded.map_or((text.len() + 1, 0), |len| (len, b' '));
        let len = text.len().min(end);
        // SAFETY: the application has that much room.
        unsafe {
            ptr::copy_nonoverlapping(text.as_ptr(), self.address.cast(), len);
            self.address.add(len).write_bytes(filler, end - len);
        }
        len
    }
}

kind!(SizedText, *mut c_char, "char *");
decode!(SizedText, |address, name| Ok(SizedText { address, name, padded: None }));

/// The size of a string with its terminator, which Fortran does not count.
pub struct TextSize(pub usize);

kind!(TextSize, c_int, "int");
decode!(TextSize, |raw, name| super::group::natural(raw, name).map(TextSize));
super::encode!(TextSize, |size| size.0 as c_int);

/// The `argc` of `main`. The process knows its own arguments, and Fortran does not pass them.
pub struct MainArgc;
/// Its `argv`.
pub struct MainArgv;

kind!(MainArgc, c_int, "int");
plain!(MainArgc, |_raw| MainArgc);
kind!(MainArgv, usize, "char **");
plain!(MainArgv, |_raw| MainArgv);
