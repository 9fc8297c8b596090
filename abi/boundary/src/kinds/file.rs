//! The arguments of MPI-IO.

use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use ferry_mpi::error;
use ferry_mpi::error::Subject;
pub use ferry_mpi::file::{AccessMode, File, Whence};
use ferry_mpi::file::{Conversion, ConversionCallback, ExtentCallback};

use super::enumeration::enumeration;
use super::pointer::null_pointer;
use super::{
    AttributeState, Code, Decode, Encode, HandleKind, Library, Name, Rc, Result, Room, code_of, decode,
    encode, kind, plain,
};
use crate::abi::integer;
use crate::{Abi, Binding};

impl HandleKind for File {
    const C_TYPE: &'static str = "MPI_File";
    const TAG: u32 = 4;
    type Raw<A: Abi> = A::FileHandle;

    fn as_subject(file: &Rc<Self>) -> Option<Rc<dyn Subject>> {
        Some(file.clone())
    }

    fn subject_if_invalid(library: &Library) -> Option<Rc<dyn Subject>> {
        Some(library.null_file())
    }
}

/// An `MPI_Offset`.
#[derive(Clone, Copy, Debug)]
pub struct Offset(pub i64);

kind!(Offset, i64, "MPI_Offset");
plain!(Offset, |raw| Offset(raw));
encode!(Offset, |offset| offset.0);

/// The byte at which a view begins; `None` is `MPI_DISPLACEMENT_CURRENT`.
#[derive(Clone, Copy, Debug)]
pub struct ViewStart(pub Option<i64>);

kind!(ViewStart, i64, "MPI_Offset");
plain!(ViewStart, |raw| {
    ViewStart(Some(raw).filter(|&raw| raw != const { integer::<B>("MPI_DISPLACEMENT_CURRENT") as i64 }))
});

enumeration!(Whence, Arg, {
    Set => "MPI_SEEK_SET",
    Current => "MPI_SEEK_CUR",
    End => "MPI_SEEK_END",
});

const fn mode_bits<B: Binding>() -> [(AccessMode, c_int); 9] {
    [
        (AccessMode::RDONLY, integer::<B>("MPI_MODE_RDONLY")),
        (AccessMode::WRONLY, integer::<B>("MPI_MODE_WRONLY")),
        (AccessMode::RDWR, integer::<B>("MPI_MODE_RDWR")),
        (AccessMode::CREATE, integer::<B>("MPI_MODE_CREATE")),
        (AccessMode::EXCL, integer::<B>("MPI_MODE_EXCL")),
        (AccessMode::DELETE_ON_CLOSE, integer::<B>("MPI_MODE_DELETE_ON_CLOSE")),
        (AccessMode::UNIQUE_OPEN, integer::<B>("MPI_MODE_UNIQUE_OPEN")),
        (AccessMode::SEQUENTIAL, integer::<B>("MPI_MODE_SEQUENTIAL")),
        (AccessMode::APPEND, integer::<B>("MPI_MODE_APPEND")),
    ]
}

kind!(AccessMode, c_int, "int");
decode!(AccessMode, |raw, name| {
    let mode: Self =
        const { mode_bits::<B>() }.iter().filter(|flag| raw & flag.1 != 0).map(|flag| flag.0).collect();
    if Encode::<B>::encode(mode) != raw {
        return Err(error!(Amode, "{name} = {raw:#x}: some of its bits are no mode of a file"));
    }
    Ok(mode)
});
encode!(AccessMode, |mode| {
    const { mode_bits::<B>() }.iter().filter(|flag| mode.contains(flag.0)).map(|flag| flag.1).sum()
});

/// A file's name, which is bytes in no particular encoding.
pub struct FileName(pub PathBuf);

kind!(FileName, *const c_char, "const char *");

impl<B: Binding> Decode<B> for FileName {
    unsafe fn decode(raw: *const c_char, name: Name, _: &Library) -> Result<Self> {
        if raw.is_null() {
            return Err(null_pointer(name));
        }
        // SAFETY: as the caller promises.
        Ok(Self(OsStr::from_bytes(unsafe { CStr::from_ptr(raw) }.to_bytes()).into()))
    }

    unsafe fn subject(_: *const c_char, library: &Library) -> Option<Rc<dyn Subject>> {
        Some(library.null_file())
    }
}

/// `MPI_MAX_DATAREP_STRING`.
pub struct DatarepString;

impl Room for DatarepString {
    const CONSTANT: &'static str = "MPI_MAX_DATAREP_STRING";
}

/// The name of a new representation, which must be short enough to be given back.
pub struct NewDatarep(pub String);

kind!(NewDatarep, *const c_char, "const char *");

impl<B: Binding> Decode<B> for NewDatarep {
    unsafe fn decode(raw: *const c_char, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        let text = unsafe { <String as Decode<B>>::decode(raw, name, library)? };
        let room = const { integer::<B>(DatarepString::CONSTANT) as usize };
        if !(1..room).contains(&text.len()) {
            return Err(error!(Arg, "{name} = {text:?}: it must have 1 to {} characters", room - 1));
        }
        Ok(Self(text))
    }

    unsafe fn subject(_: *const c_char, library: &Library) -> Option<Rc<dyn Subject>> {
        Some(library.null_file())
    }
}

/// A callback that has yet to be given the application's extra state.
type Unbound<Callback> = Box<dyn FnOnce(&AttributeState) -> Callback>;

/// A representation's conversion function, or `MPI_CONVERSION_FN_NULL`.
pub struct ConversionFunction(pub Unbound<ConversionCallback>);

type RawType<B> = <<B as Binding>::Abi as Abi>::Handle;

kind!(
    ConversionFunction,
    Option<unsafe extern "C" fn(*mut u8, RawType<B>, B::Count, *mut u8, i64, *mut c_void) -> c_int>,
    if B::LARGE { "MPI_Datarep_conversion_function_c *" } else { "MPI_Datarep_conversion_function *" }
);
decode!(ConversionFunction, |raw, _| Ok(Self(Box::new(move |&AttributeState(state)| {
    let function = raw?;
    Some(Box::new(move |Conversion { userbuf, datatype, position, count, filebuf }| {
        let (datatype, count) = (Encode::<B>::encode(datatype), Encode::<B>::encode(super::Count(count)));
        // SAFETY: the application vouches for its function.
        code_of::<B>(unsafe {
            function(userbuf, datatype, count, filebuf.as_mut_ptr(), position as i64, state)
        })
    }))
}))));

/// A representation's extent function.
pub struct ExtentFunction(pub Unbound<ExtentCallback>);

kind!(
    ExtentFunction,
    Option<unsafe extern "C" fn(RawType<B>, *mut isize, *mut c_void) -> c_int>,
    "MPI_Datarep_extent_function *"
);
decode!(ExtentFunction, |raw, name| {
    let function = raw.ok_or_else(|| null_pointer(name))?;
    Ok(Self(Box::new(move |&AttributeState(state)| {
        Box::new(move |datatype| {
            let mut extent = 0;
            // SAFETY: the application vouches for its function.
            match code_of::<B>(unsafe { function(Encode::<B>::encode(datatype), &mut extent, state) }) {
                Code::Success => Ok(extent),
                code => Err(code),
            }
        })
    })))
});
