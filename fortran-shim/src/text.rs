//! Strings, which are padded with blanks, and whose lengths follow all other arguments.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::slice;

use ferry_boundary::kinds::*;

use crate::argument::argument;
use crate::{Dummy, Fortran, Intent, Sentinel};

/// A `CHARACTER` argument, or an array of them.
pub struct Text {
    /// Its first character.
    pub address: *mut u8,
    /// The length of each string.
    pub len: usize,
}

impl Text {
    /// Older compilers pass a length in 32 bits, and leave the rest of its word undefined.
    #[inline(always)]
    pub fn new(address: *mut u8, len: usize) -> Self {
        Self { address, len: len as u32 as usize }
    }

    /// One string, without its padding.
    ///
    /// # Safety
    /// The argument has that many.
    unsafe fn at(&self, index: usize) -> &[u8] {
        if self.len == 0 {
            return &[];
        }
        // SAFETY: as the caller promises.
        let padded = unsafe { slice::from_raw_parts(self.address.add(index * self.len), self.len) };
        &padded[..padded.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
    }

    /// # Safety
    /// Every `step`th string from `first` on is there, up to a blank one.
    unsafe fn arguments(&self, first: usize, step: usize) -> Arguments {
        // SAFETY: as the caller promises.
        let words = (first..).step_by(step).map(|index| unsafe { self.at(index) }.trim_ascii_start());
        Arguments(
            words.take_while(|word| !word.is_empty()).map(|word| OsStr::from_bytes(word).into()).collect(),
        )
    }
}

fn character(intent: Intent) -> Dummy {
    Dummy::new("character", intent)
}

/// Checks a string as C's would be.
fn decode_as_c<B: Fortran, T>(text: &[u8], name: Name, library: &Library) -> Result<T>
where
    T: Decode<B, Raw = *const std::ffi::c_char>,
{
    // SAFETY: the string has its terminator, and kinds of string keep a copy.
    unsafe { T::decode([text, b"\0"].concat().as_ptr().cast(), name, library) }
}

macro_rules! strings {
    ($trim:expr; $($kind:ty),+) => {$(
        argument!(
            [] $kind, *const Text, character(Intent::In),
            |raw, name, library| decode_as_c::<B, Self>($trim((*raw).at(0)), name, library),
            subject: |_, library| <Self as Decode<B>>::subject(c"".as_ptr(), library)
        );
    )+};
}

// Blanks at the start of an object's name are part of it.
strings!(std::convert::identity; String, BString, NewName);
strings!(<[u8]>::trim_ascii_start; InfoKey, InfoValue, StringTag, Command, FileName, NewDatarep);

argument!([R: Room] OutText<R>, *const Text, character(Intent::Out), |raw, name, library| {
    Ok(<Self as Decode<B>>::decode((*raw).address.cast(), name, library)?.padded_to((*raw).len))
});
argument!([] SizedText, *const Text, character(Intent::Any), |raw, name, library| {
    Ok(<Self as Decode<B>>::decode((*raw).address.cast(), name, library)?.padded_to((*raw).len))
});

argument!([] Arguments, *const Text, character(Intent::In).array(), |raw, _, _| {
    let is_null = Sentinel::ArgvNull.is_at::<B, _>((*raw).address);
    Ok(if is_null { Self::default() } else { (*raw).arguments(0, 1) })
});

unsafe fn command_at(texts: *const (), index: usize, _: Name, _: &Library) -> Result<Command> {
    // SAFETY: the application vouches for the length of its array.
    let name = unsafe { (*texts.cast::<Text>()).at(index) };
    Ok(Command(OsStr::from_bytes(name.trim_ascii_start()).into()))
}

argument!([] Commands, *const Text, character(Intent::In).array(), |raw, name, _| {
    Ok(Self(Some(Array::new(raw.cast_mut().cast(), name, command_at, ())?)))
});

// The first index is the program's.
argument!(
    [] ArgumentLists,
    *const Text,
    Dummy { shape: "count, *".to_owned(), ..character(Intent::In) },
    |raw, _, _| {
        let is_null = Sentinel::ArgvsNull.is_at::<B, _>((*raw).address);
        Ok(Self(Box::new(move |index, count| if is_null { Arguments::default() } else { (*raw).arguments(index, count) })))
    }
);
