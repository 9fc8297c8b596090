//! Attribute keys, values and callbacks.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;

pub use ferry_mpi::attribute::Key as AttributeKey;
use ferry_mpi::attribute::{CopyCallback, DeleteCallback, Fact, Occasion, PredefinedKey, Value};
use ferry_mpi::handle::SERIAL_BITS;

use super::pointer::null_pointer;
use super::{
    Code, Decode, Encode, Handle, HandleKind, Kind, Library, Name, Result, code_number, code_of, encode,
    kind, plain,
};
use crate::abi::{find, integer};
use crate::{Abi, Binding, is_address, named};

const KEYVAL_TAG: u32 = 9;

/// The predefined keys with their numbers in C, in the order of the enum.
pub const fn predefined_keys<B: Binding>() -> [(c_int, PredefinedKey); 12] {
    [
        (integer::<B>("MPI_TAG_UB"), PredefinedKey::TagUb),
        (integer::<B>("MPI_HOST"), PredefinedKey::Host),
        (integer::<B>("MPI_IO"), PredefinedKey::Io),
        (integer::<B>("MPI_WTIME_IS_GLOBAL"), PredefinedKey::WtimeIsGlobal),
        (integer::<B>("MPI_UNIVERSE_SIZE"), PredefinedKey::UniverseSize),
        (integer::<B>("MPI_APPNUM"), PredefinedKey::Appnum),
        (integer::<B>("MPI_LASTUSEDCODE"), PredefinedKey::LastUsedCode),
        (integer::<B>("MPI_WIN_BASE"), PredefinedKey::WinBase),
        (integer::<B>("MPI_WIN_SIZE"), PredefinedKey::WinSize),
        (integer::<B>("MPI_WIN_DISP_UNIT"), PredefinedKey::WinDispUnit),
        (integer::<B>("MPI_WIN_CREATE_FLAVOR"), PredefinedKey::WinCreateFlavor),
        (integer::<B>("MPI_WIN_MODEL"), PredefinedKey::WinModel),
    ]
}

const fn key_prefix<B: Binding>() -> u32 {
    B::Abi::DYNAMIC_HANDLE | KEYVAL_TAG << SERIAL_BITS
}

kind!(AttributeKey, c_int, "int");
encode!(AttributeKey, |key| match key {
    AttributeKey::Predefined(key) => (const { predefined_keys::<B>() })[key as usize].0,
    AttributeKey::Created(handle) if handle.is_null() => const { integer::<B>("MPI_KEYVAL_INVALID") },
    AttributeKey::Created(handle) => (key_prefix::<B>() | handle.serial()).cast_signed(),
});

impl<B: Binding> Decode<B> for AttributeKey {
    unsafe fn decode(raw: c_int, name: Name, library: &Library) -> Result<Self> {
        if let Some(&(_, key)) = const { predefined_keys::<B>() }.iter().find(|(number, _)| *number == raw) {
            return Ok(Self::Predefined(key));
        }
        let invalid = raw == const { integer::<B>("MPI_KEYVAL_INVALID") };
        let handle =
            if invalid { Handle::NULL } else { Handle::new(raw.cast_unsigned() ^ key_prefix::<B>()) };
        library.object(handle).map_err(|error| named(error, name, format_args!("{raw:#x}")))?;
        Ok(Self::Created(handle))
    }
}

/// The value that an attribute is set to.
pub struct AttributeValue(pub Value);

kind!(AttributeValue, *mut c_void, "void *");
plain!(AttributeValue, |raw| AttributeValue(Value::Address(raw)));

/// The `extra_state` of callbacks, which is an integer in Fortran.
#[derive(Clone, Copy)]
pub struct AttributeState(pub *mut c_void);

kind!(AttributeState, *mut c_void, "void *");
plain!(AttributeState, |raw| AttributeState(raw));

/// Where to put an attribute's value.
pub struct AttributeOut {
    place: *mut c_void,
    write: unsafe fn(*mut c_void, &Value),
    /// Gives a predefined attribute this ABI's number.
    pub value_of: fn(Fact) -> Value,
}

impl AttributeOut {
    /// Refuses a null pointer.
    ///
    /// # Safety
    /// `write` may be given the place, if it is not null.
    pub unsafe fn new<B: Binding>(
        place: *mut c_void,
        name: Name,
        write: unsafe fn(*mut c_void, &Value),
    ) -> Result<Self> {
        if place.is_null() {
            Err(null_pointer(name))
        } else {
            Ok(Self { place, write, value_of: value_of::<B> })
        }
    }

    /// Writes the result.
    pub fn set(&self, value: &Value) {
        // SAFETY: as `new` was promised.
        unsafe { (self.write)(self.place, value) }
    }
}

fn value_of<B: Binding>(fact: Fact) -> Value {
    match fact {
        Fact::Value(value) => value,
        Fact::Constant(name) => {
            Value::Narrow(find(B::Abi::INTEGERS, name).expect("every ABI has it") as c_int)
        }
        Fact::Code(code) => Value::Narrow(code_number::<B>(code)),
    }
}

kind!(AttributeOut, *mut *mut c_void, "void *");

impl<B: Binding> Decode<B> for AttributeOut {
    unsafe fn decode(raw: Self::Raw, name: Name, _: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { Self::new::<B>(raw.cast(), name, |place, value| *place.cast() = value.for_c()) }
    }
}

/// The copy callback of a key for owners of kind `T`.
pub struct CopyFunction<T>(pub CopyCallback, pub PhantomData<T>);
/// Its delete callback.
pub struct DeleteFunction<T>(pub DeleteCallback, pub PhantomData<T>);

fn declare_callback<T: HandleKind>(role: &str, declarator: &str) -> String {
    format!("{}_{role}_attr_function *{declarator}", T::C_TYPE.replace("Datatype", "Type"))
}

fn owner_and_key<B: Binding, T: HandleKind>(occasion: Occasion<'_>) -> (T::Raw<B::Abi>, c_int) {
    let (owner, key) = (Handle::<T>::new(occasion.owner), AttributeKey::Created(occasion.keyval));
    (Encode::<B>::encode(owner), Encode::<B>::encode(key))
}

/// What a callback's code means.
pub fn outcome<B: Binding>(code: c_int) -> Result<(), Code> {
    if code == 0 { Ok(()) } else { Err(code_of::<B>(code)) }
}

type RawCopy<Owner> =
    unsafe extern "C" fn(Owner, c_int, *mut c_void, *mut c_void, *mut *mut c_void, *mut c_int) -> c_int;

impl<B: Binding, T: HandleKind> Kind<B> for CopyFunction<T> {
    type Raw = Option<RawCopy<T::Raw<B::Abi>>>;

    fn declare(declarator: &str) -> String {
        declare_callback::<T>("copy", declarator)
    }
}

impl<B: Binding, T: HandleKind> Decode<B> for CopyFunction<T> {
    unsafe fn decode(raw: Self::Raw, _: Name, _: &Library) -> Result<Self> {
        let callback = move |occasion: Occasion<'_>| {
            let Some(function) = raw else { return Ok(None) };
            if is_address!(B, function as *const (), "MPI_COMM_DUP_FN") {
                return Ok(Some(*occasion.value));
            }
            let ((owner, key), old) = (owner_and_key::<B, T>(occasion), occasion.value.for_c());
            let (mut new, mut flag) = (std::ptr::null_mut(), 0);
            // SAFETY: the application vouches for its function.
            outcome::<B>(unsafe { function(owner, key, occasion.extra_state, old, &mut new, &mut flag) })?;
            // A reference to Fortran's integer would not outlive the original.
            Ok((flag != 0).then_some(if new == old { *occasion.value } else { Value::Address(new) }))
        };
        Ok(Self(Box::new(callback), PhantomData))
    }
}

impl<B: Binding, T: HandleKind> Kind<B> for DeleteFunction<T> {
    type Raw = Option<unsafe extern "C" fn(T::Raw<B::Abi>, c_int, *mut c_void, *mut c_void) -> c_int>;

    fn declare(declarator: &str) -> String {
        declare_callback::<T>("delete", declarator)
    }
}

impl<B: Binding, T: HandleKind> Decode<B> for DeleteFunction<T> {
    unsafe fn decode(raw: Self::Raw, _: Name, _: &Library) -> Result<Self> {
        let callback = move |occasion: Occasion<'_>| {
            let Some(function) = raw else { return Ok(()) };
            let (owner, key) = owner_and_key::<B, T>(occasion);
            // SAFETY: the application vouches for its function.
            outcome::<B>(unsafe { function(owner, key, occasion.value.for_c(), occasion.extra_state) })
        };
        Ok(Self(Box::new(callback), PhantomData))
    }
}

/// An argument of the deprecated attribute calls, where Fortran has default integers for addresses.
pub struct Narrow<T>(pub T);

impl<B: Binding, T: Kind<B>> Kind<B> for Narrow<T> {
    type Raw = T::Raw;

    fn declare(declarator: &str) -> String {
        T::declare(declarator)
    }
}

impl<B: Binding, T: Decode<B>> Decode<B> for Narrow<T> {
    unsafe fn decode(raw: Self::Raw, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        unsafe { T::decode(raw, name, library) }.map(Self)
    }
}
