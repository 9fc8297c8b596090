//! The kinds that Fortran keeps in variables and arrays.

use std::ffi::c_int;

use ferry_boundary::kinds::*;
use ferry_mpi::error::Subject;

use crate::{Dummy, Fortran, FortranAbi, Intent};

/// A kind that is the value of a variable.
pub trait Element: Sized {
    /// The declaration of an input.
    fn dummy<B: Fortran>() -> Dummy;
}

/// One that comes in.
pub trait Load: Element {
    /// Checks and translates one element.
    ///
    /// # Safety
    /// The array has it.
    unsafe fn load<B: Fortran>(array: *const (), index: usize, name: Name, library: &Library)
    -> Result<Self>;

    /// The object that errors are raised on, if the variable holds one.
    ///
    /// # Safety
    /// It is a variable of this kind.
    #[inline(always)]
    unsafe fn subject_at<B: Fortran>(_variable: *const (), _library: &Library) -> Option<Rc<dyn Subject>> {
        None
    }
}

/// One that goes out.
pub trait Store: Element {
    /// Writes one element.
    ///
    /// # Safety
    /// The array has it.
    unsafe fn store<B: Fortran>(array: *mut (), index: usize, value: Self);
}

macro_rules! declared {
    ([$($generics:tt)*] $kind:ty, $dummy:expr) => {
        impl<$($generics)*> Element for $kind {
            fn dummy<B: Fortran>() -> Dummy {
                $dummy
            }
        }
    };
}

/// Kinds whose values are the same as in C.
macro_rules! as_in_c {
    ($($aspects:ident)+: $($kind:ty),+) => { as_in_c!(@each [] [$($aspects)+] $($kind),+); };
    ($generics:tt $($aspects:ident)+: $($kind:ty),+) => { as_in_c!(@each $generics [$($aspects)+] $($kind),+); };
    (@each $generics:tt $aspects:tt $($kind:ty),+) => { $(as_in_c!(@one $generics $aspects $kind);)+ };
    (@one $generics:tt [$($aspect:ident)+] $kind:ty) => { $(as_in_c!(@$aspect $generics $kind);)+ };
    (@declared $generics:tt $kind:ty) => { declared!($generics $kind, Dummy::as_in_c::<B, Self>()); };
    (@loaded [$($generics:tt)*] $kind:ty) => {
        impl<$($generics)*> Load for $kind {
            #[inline(always)]
            unsafe fn load<B: Fortran>(array: *const (), index: usize, name: Name, library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                unsafe { load::<B, Self>(array, index, name, library) }
            }

            #[inline(always)]
            unsafe fn subject_at<B: Fortran>(variable: *const (), library: &Library) -> Option<Rc<dyn Subject>> {
                // SAFETY: as the caller promises.
                unsafe { <Self as Decode<B>>::subject(*variable.cast(), library) }
            }
        }
    };
    (@stored [$($generics:tt)*] $kind:ty) => {
        impl<$($generics)*> Store for $kind {
            #[inline(always)]
            unsafe fn store<B: Fortran>(array: *mut (), index: usize, value: Self) {
                // SAFETY: as the caller promises.
                unsafe { store::<B, Self>(array, index, value) }
            }
        }
    };
}

as_in_c!(declared loaded stored: i32, isize, i64, Option<i32>, Length, Rank, Tag, Code, Count, Bytes);
as_in_c!(declared loaded stored: Displacement, Offset, AccessMode, ThreadLevel);
as_in_c!(declared loaded: Natural, Elements, Darg, Order, Distribute, TypeClass, SplitType, LogicalSize);
as_in_c!(declared loaded: Assertion, LockKind, ViewStart, Whence);
as_in_c!(declared stored: f64, MaybeCount, LargeCount, Version, AbiVersion, Likeness, TopologyKind);
as_in_c!(declared stored: Combiner, ferry_mpi::datatype::Argument);
as_in_c!([T: HandleKind] declared loaded stored: Handle<T>);
as_in_c!([T: HandleKind<Entry = Rc<T>>] declared loaded: Rc<T>, Option<Rc<T>>);
as_in_c!([T: HandleKind] declared: Unchecked<T>);

as_in_c!(loaded stored: bool, RankRange, ArrayStatus, F08Status);
declared!([] bool, Dummy::new("logical", Intent::In));
declared!([] RankRange, Dummy { shape: "3".to_owned(), ..i32::dummy::<B>() });
declared!([] ArrayStatus, Dummy { shape: "MPI_STATUS_SIZE".to_owned(), ..i32::dummy::<B>() });
declared!([] F08Status, Dummy::new("MPI_F08_status", Intent::In));

/// Kinds that are an `INTEGER` with another value than in C.
macro_rules! integer {
    ($kind:ty $(, load: |$raw:ident, $name:pat_param, $library:pat_param| $load:expr)? $(, store: |$value:pat_param| $store:expr)?) => {
        declared!([] $kind, i32::dummy::<B>());
        $(#[allow(unused_unsafe, reason = "some kinds are not looked up")]
        impl Load for $kind {
            unsafe fn load<B: Fortran>(array: *const (), index: usize, $name: Name, $library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises, and any integer may be decoded.
                unsafe {
                    let $raw = array.cast::<c_int>().add(index).read();
                    $load
                }
            }
        })?
        $(impl Store for $kind {
            #[inline(always)]
            unsafe fn store<B: Fortran>(array: *mut (), index: usize, $value: Self) {
                // SAFETY: as the caller promises.
                unsafe { array.cast::<c_int>().add(index).write($store) }
            }
        })?
    };
}

integer!(Index, store: |Index(index)| Encode::<B>::encode(Index(index.map(|index| index + 1))));
integer!(OldAint, load: |raw, _, _| Ok(OldAint(raw as isize)), store: |OldAint(bytes)| bytes as c_int);
// A size of zero asks for the length alone, in both languages.
integer!(
    TextSize,
    load: |raw, name, library| {
        <Self as Decode<B>>::decode(raw, name, library).map(|TextSize(len)| TextSize(len + usize::from(len > 0)))
    },
    store: |TextSize(size)| size.saturating_sub(1) as c_int
);
integer!(
    AttributeKey,
    load: |raw, name, library| {
        let in_c = raw.wrapping_sub(B::Home::KEY_OFFSET);
        let is_predefined = const { predefined_keys::<B>() }.iter().any(|&(key, _)| key == in_c);
        <Self as Decode<B>>::decode(if is_predefined { in_c } else { raw }, name, library)
    },
    store: |key| Encode::<B>::encode(key)
);
