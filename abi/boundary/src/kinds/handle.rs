//! Handles.
//!
//! | Parameter | Accepts |
//! |---|---|
//! | `Rc<T>` | a live object |
//! | `Option<Rc<T>>`, `Handle<T>` | a live object, or the null handle |
//!
//! A predefined handle's integer comes from the ABI's table. Any other has the ABI's two top bits, four
//! bits for its kind, and its serial number.

use std::ffi::c_int;
use std::marker::PhantomData;
use std::rc::Rc;

use ferry_mpi::error::Subject;
use ferry_mpi::handle::{Object, SERIAL_BITS};

use super::{
    Comm, Datatype, Decode, Encode, Errhandler, Group, Handle, Info, Kind, Library, Message, Name, Plain,
    Request, Result, Session,
};
use crate::abi::{RawHandle, find_typed};
use crate::{Abi, Binding, named};

/// An object as C sees it.
pub trait HandleKind: Object {
    /// The name of its handle's type.
    const C_TYPE: &'static str;
    /// Tells its handles from those of other kinds. It is below 15.
    const TAG: u32;
    /// Its handle.
    type Raw<A: Abi>: RawHandle;

    /// An entry as something to raise errors on, if it has an error handler.
    fn as_subject(_entry: &Self::Entry) -> Option<Rc<dyn Subject>> {
        None
    }

    /// What errors are raised on when a handle names nothing, if that is not the usual default.
    fn subject_if_invalid(_library: &Library) -> Option<Rc<dyn Subject>> {
        None
    }
}

macro_rules! handles {
    ($($kind:ty: $c_type:literal, $tag:literal, $raw:ident $(, $subject:ident)?;)*) => {$(
        impl HandleKind for $kind {
            const C_TYPE: &'static str = $c_type;
            const TAG: u32 = $tag;
            type Raw<A: Abi> = A::$raw;

            $(fn as_subject($subject: &Self::Entry) -> Option<Rc<dyn Subject>> {
                Some($subject.clone())
            })?
        }
    )*};
}

handles! {
    Comm: "MPI_Comm", 1, Handle, subject;
    Group: "MPI_Group", 2, Handle;
    Datatype: "MPI_Datatype", 3, Handle;
    Errhandler: "MPI_Errhandler", 5, Handle;
    super::Op: "MPI_Op", 6, Handle;
    Info: "MPI_Info", 7, Handle;
    super::Window: "MPI_Win", 8, Handle, subject;
    Request: "MPI_Request", 11, Handle;
    Message: "MPI_Message", 12, Handle;
    Session: "MPI_Session", 14, Handle, subject;
}

const MOST_PREDEFINED: usize = 128;
const BUCKETS: usize = 2 * MOST_PREDEFINED;
/// Neither a serial number nor a handle's integer.
const NONE: u32 = u32::MAX;

/// An ABI's predefined handles of one kind, in both directions.
struct Predefined<A, T>(PhantomData<(A, T)>);

const fn bucket(integer: u32) -> usize {
    (integer.wrapping_mul(0x9e37_79b1) >> 24) as usize
}

impl<A: Abi, T: HandleKind> Predefined<A, T> {
    /// By serial number. What the ABI lacks is its null handle.
    const INTEGERS: &'static [u32; MOST_PREDEFINED] = &{
        let null = find_typed(A::HANDLES, T::PREDEFINED[0]).expect("an ABI has every null handle");
        let mut integers = [null as u32; _];
        let mut serial = 1;
        while serial < T::PREDEFINED.len() {
            if let Some(integer) = find_typed(A::HANDLES, T::PREDEFINED[serial]) {
                integers[serial] = integer as u32;
            }
            serial += 1;
        }
        integers
    };

    /// A hash table of integers and their serial numbers, in which the first name for an integer wins.
    const SERIALS: &'static [(u32, u32); BUCKETS] = &{
        let mut table = [(NONE, NONE); _];
        let mut serial = 0;
        while serial < T::PREDEFINED.len() {
            let integer = Self::INTEGERS[serial];
            let mut at = bucket(integer);
            while table[at].0 != NONE && table[at].0 != integer {
                at = (at + 1) % BUCKETS;
            }
            if table[at].0 == NONE {
                table[at] = (integer, serial as u32);
            }
            serial += 1;
        }
        table
    };

    const PREFIX: u32 = A::DYNAMIC_HANDLE | T::TAG << SERIAL_BITS;
}

/// The handle that an integer stands for, which may be invalid.
#[inline(always)]
pub fn handle_of<A: Abi, T: HandleKind>(integer: u32) -> Handle<T> {
    let serial = integer ^ Predefined::<A, T>::PREFIX;
    if (T::PREDEFINED.len() as u32..1 << SERIAL_BITS).contains(&serial) {
        return Handle::new(serial);
    }
    let (table, mut at) = (Predefined::<A, T>::SERIALS, bucket(integer));
    while table[at].0 != integer && table[at].0 != NONE {
        std::hint::cold_path();
        at = (at + 1) % BUCKETS;
    }
    Handle::new(table[at].1)
}

/// The integer that stands for a handle.
#[inline(always)]
pub fn integer_of<A: Abi, T: HandleKind>(handle: Handle<T>) -> u32 {
    if handle.is_predefined() {
        Predefined::<A, T>::INTEGERS[handle.serial() as usize]
    } else {
        Predefined::<A, T>::PREFIX | handle.serial()
    }
}

/// A handle and its entry, which it need not have if it is null and `nullable`.
#[inline(always)]
unsafe fn look_up<B: Binding, T: HandleKind>(
    raw: T::Raw<B::Abi>,
    name: Name,
    library: &Library,
    nullable: bool,
) -> Result<(Handle<T>, Option<&T::Entry>)> {
    // SAFETY: as the caller of `decode` promises.
    let integer = unsafe { raw.to_integer() };
    // Most of a list of requests may be null.
    if nullable && integer == Predefined::<B::Abi, T>::INTEGERS[0] {
        return Ok((Handle::NULL, None));
    }
    let handle = handle_of::<B::Abi, T>(integer);
    match T::table(library).find(handle) {
        None => Err(bad_handle(library, handle, name, integer)),
        entry => Ok((handle, entry)),
    }
}

#[cold]
#[inline(never)]
fn bad_handle<T: Object>(library: &Library, handle: Handle<T>, name: Name, integer: u32) -> ferry_mpi::Error {
    let error = T::table(library).get(handle).err().expect("the handle is bad");
    named(error, name, format_args!("{integer:#x}"))
}

macro_rules! handle_kind {
    ($kind:ty, [$($bound:tt)*], nullable: $nullable:literal, |$handle:pat_param, $entry:pat_param| $value:expr) => {
        impl<B: Binding, T: HandleKind $($bound)*> Kind<B> for $kind {
            type Raw = T::Raw<B::Abi>;

            fn declare(declarator: &str) -> String {
                format!("{} {declarator}", T::C_TYPE)
            }
        }

        impl<B: Binding, T: HandleKind $($bound)*> Decode<B> for $kind {
            #[inline(always)]
            unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                let ($handle, $entry) = unsafe { look_up::<B, T>(raw, name, library, $nullable)? };
                Ok($value)
            }

            unsafe fn subject(raw: Self::Raw, library: &Library) -> Option<Rc<dyn Subject>> {
                // SAFETY: as the caller promises.
                let entry = T::table(library).find(handle_of::<B::Abi, T>(unsafe { raw.to_integer() }));
                entry.map_or_else(|| T::subject_if_invalid(library), T::as_subject)
            }
        }
    };
}

handle_kind!(Handle<T>, [], nullable: true, |handle, _| handle);
handle_kind!(Option<Rc<T>>, [<Entry = Rc<T>>], nullable: true, |_, entry| entry.cloned());
handle_kind!(Rc<T>, [<Entry = Rc<T>>], nullable: false, |_, entry| entry.cloned().expect("it is not nullable"));

impl<B: Binding, T: HandleKind> Encode<B> for Handle<T> {
    #[inline(always)]
    fn encode(self) -> Self::Raw {
        RawHandle::from_integer(T::C_TYPE, integer_of::<B::Abi, T>(self))
    }
}

/// A handle that is only converted, and may well be invalid.
pub struct Unchecked<T>(pub u32, pub PhantomData<T>);

impl<B: Binding, T: HandleKind> Kind<B> for Unchecked<T> {
    type Raw = T::Raw<B::Abi>;

    fn declare(declarator: &str) -> String {
        <Handle<T> as Kind<B>>::declare(declarator)
    }
}

impl<B: Binding, T: HandleKind> Plain<B> for Unchecked<T> {
    fn from_raw(raw: Self::Raw) -> Self {
        // SAFETY: the standard lets only handles be converted.
        Self(unsafe { raw.to_integer() }, PhantomData)
    }
}

impl<B: Binding, T: HandleKind> Encode<B> for Unchecked<T> {
    fn encode(self) -> Self::Raw {
        RawHandle::from_integer(T::C_TYPE, self.0)
    }
}

/// A handle as Fortran sees it.
pub struct Fint(pub u32);

super::kind!(Fint, c_int, "MPI_Fint");
super::plain!(Fint, |raw| Fint(raw.cast_unsigned()));
super::encode!(Fint, |value| value.0.cast_signed());
