//! The kinds of argument. A procedure's parameter types come from here, and say all there is to say
//! about its C signature, the checks on its arguments, and their translation.
//!
//! | Parameter | In C | Checked |
//! |---|---|---|
//! | `T` | a value | before the procedure runs |
//! | [`Lazy<T>`] | a value that may be insignificant, as away from a root | when it is read |
//! | [`Out<T>`], [`InOut<T>`] | a pointer to one | for null, before the procedure runs |
//! | [`Array<T>`], [`OutArray<T>`], [`InOutArray<T>`] | an array | element by element, on access |
//!
//! A procedure that takes a kind from `widening.rs` also gets a `_c` form.

mod attribute;
mod buffer;
mod callback;
mod code;
mod datatype;
mod enumeration;
mod file;
mod foreign;
mod group;
mod handle;
mod info;
mod integer;
mod operation;
mod pointer;
mod section;
mod spawn;
mod status;
mod text;
mod tool;
mod topology;
mod widening;
mod window;

pub use std::rc::Rc;

pub use attribute::*;
pub use buffer::*;
pub use callback::*;
pub use code::*;
pub use datatype::*;
pub use ferry_mpi::comm::Comm;
pub use ferry_mpi::datatype::Datatype;
use ferry_mpi::error::Subject;
pub use ferry_mpi::error::{Code, Errhandler};
pub use ferry_mpi::group::Group;
pub use ferry_mpi::handle::Handle;
pub use ferry_mpi::info::Info;
pub use ferry_mpi::lifecycle::ThreadLevel;
pub use ferry_mpi::op::Op;
pub use ferry_mpi::p2p::Message;
pub use ferry_mpi::request::Request;
pub use ferry_mpi::session::Session;
pub use ferry_mpi::{Library, Mpi, Rank, Result, Status, Tag};
pub use file::*;
pub use foreign::*;
pub use group::*;
pub use handle::*;
pub use info::*;
pub use integer::*;
pub use operation::*;
pub use pointer::*;
pub use section::*;
pub use spawn::*;
pub use status::*;
pub use text::*;
pub use tool::*;
pub use topology::*;
pub use widening::*;
pub use window::*;

use crate::Binding;

/// The first parameter of a procedure that may also be called before `MPI_Init` and after
/// `MPI_Finalize`. The others take `&mut Mpi`, or if they need no state at all, neither.
pub type Anytime<'a> = &'a mut Mpi;

/// The name of a parameter. The second reference makes it one word.
pub type Name = &'static &'static str;

/// A sort of argument.
pub trait Kind<B: Binding>: Sized {
    /// What it is in C.
    type Raw: Copy + 'static;

    /// The C declaration of a parameter, given the declarator, such as `count` or `*size`.
    fn declare(declarator: &str) -> String;
}

/// A kind that comes in.
pub trait Decode<B: Binding>: Kind<B> {
    /// Checks and translates an argument. An error names the parameter and the value.
    ///
    /// # Safety
    /// The argument is what the standard asks of the application, as far as that cannot be checked: a
    /// pointer that is not null is valid, for as long as the standard says that MPI may use it.
    unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self>;

    /// The object that the call's errors are raised on, if this argument is one.
    ///
    /// # Safety
    /// As for `decode`.
    #[inline(always)]
    unsafe fn subject(_raw: Self::Raw, _library: &Library) -> Option<Rc<dyn Subject>> {
        None
    }
}

/// A kind that needs no check, so that a procedure that takes only such kinds needs no lock.
pub trait Plain<B: Binding>: Kind<B> {
    /// Translates an argument.
    fn from_raw(raw: Self::Raw) -> Self;
}

/// A kind that goes out.
pub trait Encode<B: Binding>: Kind<B> {
    /// Translates a result.
    fn encode(self) -> Self::Raw;

    /// Writes a result to the application's memory.
    ///
    /// # Safety
    /// The place is writable.
    #[inline(always)]
    unsafe fn store(self, place: *mut Self::Raw) {
        // SAFETY: as the caller promises.
        unsafe { place.write(self.encode()) }
    }
}

/// Implements [`Kind`] for a type whose declaration is a C type followed by the declarator.
macro_rules! kind {
    ($kind:ty, $raw:ty, $c_type:expr) => {
        impl<B: $crate::Binding> $crate::kinds::Kind<B> for $kind {
            type Raw = $raw;

            fn declare(declarator: &str) -> String {
                let c_type: &str = $c_type;
                format!("{c_type}{}{declarator}", if c_type.ends_with('*') { "" } else { " " })
            }
        }
    };
}

/// Implements [`Decode`] for a kind whose translation needs neither a pointer nor the library.
macro_rules! decode {
    ($kind:ty, |$raw:ident, $name:pat_param| $body:expr) => {
        impl<B: $crate::Binding> $crate::kinds::Decode<B> for $kind {
            #[inline(always)]
            unsafe fn decode(
                $raw: Self::Raw,
                $name: $crate::kinds::Name,
                _: &ferry_mpi::Library,
            ) -> ferry_mpi::Result<Self> {
                $body
            }
        }
    };
}

/// Implements [`Plain`], and with it [`Decode`].
macro_rules! plain {
    ($kind:ty, |$raw:ident| $body:expr) => {
        impl<B: $crate::Binding> $crate::kinds::Plain<B> for $kind {
            #[inline(always)]
            fn from_raw($raw: Self::Raw) -> Self {
                $body
            }
        }
        $crate::kinds::decode!($kind, |raw, _| Ok(<Self as $crate::kinds::Plain<B>>::from_raw(raw)));
    };
}

/// Implements [`Encode`].
macro_rules! encode {
    ($kind:ty, |$value:ident| $body:expr) => {
        impl<B: $crate::Binding> $crate::kinds::Encode<B> for $kind {
            #[inline(always)]
            fn encode(self) -> Self::Raw {
                let $value = self;
                $body
            }
        }
    };
}

use {decode, encode, kind, plain};
