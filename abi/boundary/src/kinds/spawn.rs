//! The arguments that describe processes to spawn. They are bytes, which need not be UTF-8.

use std::ffi::{CStr, OsStr, OsString, c_char, c_int};
use std::os::unix::ffi::OsStrExt;

use super::pointer::null_pointer;
use super::{Array, Code, Decode, Kind, Library, Name, OutArray, Result, kind};
use crate::Binding;

/// # Safety
/// The pointer is null or a string.
unsafe fn word(raw: *const c_char) -> Option<OsString> {
    // SAFETY: as the caller promises.
    (!raw.is_null()).then(|| OsStr::from_bytes(unsafe { CStr::from_ptr(raw) }.to_bytes()).to_owned())
}

/// The name of a program.
pub struct Command(pub OsString);

kind!(Command, *const c_char, "const char *");

impl<B: Binding> Decode<B> for Command {
    unsafe fn decode(raw: Self::Raw, name: Name, _: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { word(raw) }.map(Self).ok_or_else(|| null_pointer(name))
    }
}

/// A program's arguments, of which `MPI_ARGV_NULL` has none.
#[derive(Default)]
pub struct Arguments(pub Vec<OsString>);

impl<B: Binding> Kind<B> for Arguments {
    type Raw = *const *const c_char;

    fn declare(declarator: &str) -> String {
        format!("char *{declarator}[]")
    }
}

impl<B: Binding> Decode<B> for Arguments {
    unsafe fn decode(raw: Self::Raw, _: Name, _: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        Ok(unsafe { words(raw) })
    }
}

/// # Safety
/// The pointer is null, or leads to strings up to a null pointer.
unsafe fn words(raw: *const *const c_char) -> Arguments {
    if raw.is_null() {
        return Arguments::default();
    }
    // SAFETY: as the caller promises.
    Arguments((0..).map_while(|index| unsafe { word(*raw.add(index)) }).collect())
}

/// Declares an array whose C declaration, or whose null pointer, is not the usual one.
macro_rules! array {
    ($(#[$doc:meta])* $kind:ident($inner:ty), $raw:ty, $declaration:literal, nullable: $nullable:literal) => {
        $(#[$doc])*
        pub struct $kind(pub Option<$inner>);

        impl<B: Binding> Kind<B> for $kind {
            type Raw = *mut $raw;

            fn declare(declarator: &str) -> String {
                format!($declaration, declarator)
            }
        }

        impl<B: Binding> Decode<B> for $kind {
            unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                let array = unsafe { <$inner as Decode<B>>::decode(raw, name, library)? };
                Ok(Self(Some(array).filter(|_| !($nullable && raw.is_null()))))
            }
        }
    };
}

array!(
    /// The names of several programs.
    Commands(Array<Command>), *const c_char, "char *{}[]", nullable: false
);
array!(
    /// Room for a code for each process, or `MPI_ERRCODES_IGNORE`.
    ErrorCodes(OutArray<Code>), c_int, "int {}[]", nullable: true
);

impl Commands {
    /// One program's name.
    pub fn at(&self, library: &Library, index: usize) -> Result<Command> {
        self.0.as_ref().expect("it is not nullable").at(library, index)
    }
}

/// The arguments of several programs, or `MPI_ARGVS_NULL`. It is given a program's index, and the number
/// of programs, which in Fortran is the array's first dimension.
pub struct ArgumentLists(pub Box<dyn Fn(usize, usize) -> Arguments>);

impl<B: Binding> Kind<B> for ArgumentLists {
    type Raw = *const *const *const c_char;

    fn declare(declarator: &str) -> String {
        format!("char **{declarator}[]")
    }
}

impl<B: Binding> Decode<B> for ArgumentLists {
    unsafe fn decode(raw: Self::Raw, _: Name, _: &Library) -> Result<Self> {
        let list = move |index, _| match raw.is_null() {
            true => Arguments::default(),
            // SAFETY: the application vouches for a list for each program.
            false => unsafe { words(*raw.add(index)) },
        };
        Ok(Self(Box::new(list)))
    }
}

impl ErrorCodes {
    /// Writes the codes if they are wanted.
    pub fn write(&self, codes: impl IntoIterator<Item = Code>) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |room| room.write(codes))
    }
}
