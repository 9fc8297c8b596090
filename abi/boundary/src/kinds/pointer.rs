//! Arguments that are read later, or written.
//!
//! Each carries the function that translates for its binding. So a procedure is one ordinary function
//! for all ABIs and widths, and where it is inlined into a symbol, the indirection goes away.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::rc::Rc;

use ferry_mpi::error;
use ferry_mpi::error::Subject;

use super::{Decode, Encode, Kind, Library, Name, Result};
use crate::Binding;

type Load<T> = unsafe fn(*const (), usize, Name, &Library) -> Result<T>;
type Store<T> = unsafe fn(*mut (), usize, T);

/// Checks and translates an element of an array of C's.
///
/// # Safety
/// The array has it.
#[inline(always)]
pub unsafe fn load<B: Binding, T: Decode<B>>(
    array: *const (),
    index: usize,
    name: Name,
    library: &Library,
) -> Result<T> {
    // SAFETY: the pointer came from a `T::Raw` array of the application's, which vouches for its length.
    unsafe { T::decode(array.cast::<T::Raw>().add(index).read(), name, library) }
}

/// Writes an element of an array of C's.
///
/// # Safety
/// The array has it.
#[inline(always)]
pub unsafe fn store<B: Binding, T: Encode<B>>(array: *mut (), index: usize, value: T) {
    // SAFETY: likewise.
    unsafe { value.store(array.cast::<T::Raw>().add(index)) }
}

#[cold]
pub(super) fn null_pointer(name: Name) -> ferry_mpi::Error {
    error!(Arg, "{name} is a null pointer")
}

/// A value that is checked only if it is read.
pub struct Lazy<T> {
    raw: MaybeUninit<u64>,
    name: Name,
    load: Load<T>,
}

impl<T> Lazy<T> {
    /// Keeps an argument for later.
    ///
    /// # Safety
    /// `load` may be given the address of a copy of `raw`.
    #[inline(always)]
    pub unsafe fn new<Raw: Copy>(raw: Raw, name: Name, load: Load<T>) -> Self {
        const { assert!(size_of::<Raw>() <= size_of::<u64>()) };
        let mut lazy = Self { raw: MaybeUninit::uninit(), name, load };
        // SAFETY: it fits.
        unsafe { lazy.raw.as_mut_ptr().cast::<Raw>().write(raw) };
        lazy
    }

    /// Checks and translates it.
    #[inline(always)]
    pub fn get(&self, library: &Library) -> Result<T> {
        // SAFETY: `new` has put the raw value there.
        unsafe { (self.load)(self.raw.as_ptr().cast(), 0, self.name, library) }
    }
}

impl<B: Binding, T: Decode<B>> Kind<B> for Lazy<T> {
    type Raw = T::Raw;

    fn declare(declarator: &str) -> String {
        T::declare(declarator)
    }
}

impl<B: Binding, T: Decode<B>> Decode<B> for Lazy<T> {
    #[inline(always)]
    unsafe fn decode(raw: T::Raw, name: Name, _: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        Ok(unsafe { Self::new(raw, name, load::<B, T>) })
    }

    unsafe fn subject(raw: T::Raw, library: &Library) -> Option<Rc<dyn Subject>> {
        // SAFETY: as the caller promises.
        unsafe { T::subject(raw, library) }
    }
}

/// The application's memory. `L` and `S` are the means to load and to store, or `()`.
pub struct Pointer<T, L, S, const ARRAY: bool> {
    address: *mut (),
    name: Name,
    load: L,
    store: S,
    kind: PhantomData<T>,
}

/// A value that is passed by address.
pub type In<T> = Pointer<T, Load<T>, (), false>;
/// A result.
pub type Out<T> = Pointer<T, (), Store<T>, false>;
/// A value that the call replaces.
pub type InOut<T> = Pointer<T, Load<T>, Store<T>, false>;
/// An array that is read. It may be null while it is not.
pub type Array<T> = Pointer<T, Load<T>, (), true>;
/// An array of results. It may be null while none is written.
pub type OutArray<T> = Pointer<T, (), Store<T>, true>;
/// An array that is read and written.
pub type InOutArray<T> = Pointer<T, Load<T>, Store<T>, true>;

impl<T, L, S, const ARRAY: bool> Pointer<T, L, S, ARRAY> {
    /// Refuses a null pointer, unless it is an array.
    ///
    /// # Safety
    /// `load` and `store` may be given the address, if it is not null.
    #[inline(always)]
    pub unsafe fn new(address: *mut (), name: Name, load: L, store: S) -> Result<Self> {
        let pointer = Self { address, name, load, store, kind: PhantomData };
        pointer.require(usize::from(!ARRAY))?;
        Ok(pointer)
    }

    /// Refuses a null pointer if `len` elements are needed.
    #[inline(always)]
    pub fn require(&self, len: usize) -> Result<()> {
        if self.address.is_null() && len > 0 { Err(null_pointer(self.name)) } else { Ok(()) }
    }

    /// The parameter's name.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

impl<T, S> Pointer<T, Load<T>, S, false> {
    /// Checks and translates the value.
    #[inline(always)]
    pub fn get(&self, library: &Library) -> Result<T> {
        // SAFETY: the pointer is not null, so the application vouches for it.
        unsafe { (self.load)(self.address, 0, self.name, library) }
    }
}

impl<T, L> Pointer<T, L, Store<T>, false> {
    /// Writes the result.
    #[inline(always)]
    pub fn set(&self, value: T) {
        // SAFETY: the pointer is not null, so the application vouches for it.
        unsafe { (self.store)(self.address, 0, value) }
    }
}

impl<T, S> Pointer<T, Load<T>, S, true> {
    /// Checks and translates one element, of as many as the standard says that there are.
    #[inline(always)]
    pub fn at(&self, library: &Library, index: usize) -> Result<T> {
        self.require(1)?;
        // SAFETY: the pointer is not null, so the application vouches for it.
        unsafe { (self.load)(self.address, index, self.name, library) }
            .map_err(|error| in_element(error, index))
    }

    /// Checks and translates the first `len` elements.
    #[inline(always)]
    pub fn read<C: Default + Extend<T>>(&self, library: &Library, len: usize) -> Result<C> {
        let mut all = C::default();
        for index in 0..len {
            all.extend([self.at(library, index)?]);
        }
        Ok(all)
    }
}

#[cold]
fn in_element(error: ferry_mpi::Error, index: usize) -> ferry_mpi::Error {
    error.about(format_args!("at index {index}"))
}

impl<T, L> Pointer<T, L, Store<T>, true> {
    /// Writes one element, of as many as the standard says that there is room for, and as have been
    /// [required](Self::require).
    #[inline(always)]
    pub fn set_at(&self, index: usize, value: T) {
        if !self.address.is_null() {
            // SAFETY: the pointer is not null, so the application vouches for it.
            unsafe { (self.store)(self.address, index, value) }
        }
    }

    /// Writes elements from the first on.
    #[inline(always)]
    pub fn write(&self, values: impl IntoIterator<Item = T>) -> Result<()> {
        values
            .into_iter()
            .enumerate()
            .try_for_each(|(index, value)| self.require(1).map(|()| self.set_at(index, value)))
    }
}

macro_rules! pointer_kind {
    ($kind:ident, [$($bound:tt)+], $pattern:literal, $load:expr, $store:expr $(, $subject:ident)?) => {
        impl<B: Binding, T: $($bound)+> Kind<B> for $kind<T> {
            type Raw = *mut T::Raw;

            fn declare(declarator: &str) -> String {
                let (qualifier, shape) = $pattern.split_once('|').expect("a pattern has two parts");
                qualifier.to_owned() + &T::declare(&shape.replace('_', declarator))
            }
        }

        impl<B: Binding, T: $($bound)+> Decode<B> for $kind<T> {
            #[inline(always)]
            unsafe fn decode(raw: Self::Raw, name: Name, _: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                unsafe { Self::new(raw.cast(), name, $load, $store) }
            }

            $(unsafe fn $subject(raw: Self::Raw, library: &Library) -> Option<Rc<dyn Subject>> {
                // SAFETY: as the caller promises.
                unsafe { T::subject(*raw.as_ref()?, library) }
            })?
        }
    };
}

pointer_kind!(In, [Decode<B>], "const |*_", load::<B, T>, ());
pointer_kind!(Out, [Encode<B>], "|*_", (), store::<B, T>);
pointer_kind!(InOut, [Decode<B> + Encode<B>], "|*_", load::<B, T>, store::<B, T>, subject);
pointer_kind!(Array, [Decode<B>], "const |_[]", load::<B, T>, ());
pointer_kind!(OutArray, [Encode<B>], "|_[]", (), store::<B, T>);
pointer_kind!(InOutArray, [Decode<B> + Encode<B>], "|_[]", load::<B, T>, store::<B, T>);
