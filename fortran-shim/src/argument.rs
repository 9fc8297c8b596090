//! Arguments, and those that are numbers, handles, statuses or arrays of them.

use std::ffi::c_void;
use std::ptr;

use ferry_boundary::Abi;
use ferry_boundary::abi::find_typed;
use ferry_boundary::kinds::*;
use ferry_mpi::error::Subject;

use crate::element::{Load, Store};
use crate::{Fortran, Sentinel};

/// The address of an argument.
pub type Reference = *mut c_void;

/// What a procedure does with an argument, as far as its interface promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It only reads it.
    In,
    /// It sets all of it.
    Out,
    /// It may do either.
    Any,
}

impl Intent {
    /// What an `INTENT` attribute says, if there is one.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::In => Some("in"),
            Self::Out => Some("out"),
            Self::Any => None,
        }
    }
}

/// A parameter in an interface.
#[derive(Clone, Debug)]
pub struct Dummy {
    /// The name of its type in C, or one of `logical`, `character`, `choice`, `c_ptr` and `choice or c_ptr`.
    pub r#type: String,
    /// What is done with it.
    pub intent: Intent,
    /// Its dimensions, such as `3, *`. A scalar has none.
    pub shape: String,
}

impl Dummy {
    pub(crate) fn new(r#type: &str, intent: Intent) -> Self {
        Self { r#type: r#type.to_owned(), intent, shape: String::new() }
    }

    /// An input with the type that a kind has in C.
    pub fn as_in_c<B: Fortran, T: Kind<B>>() -> Self {
        let declaration = T::declare("").replace("const ", "");
        Self::new(declaration.split(' ').next().unwrap_or_default(), Intent::In)
    }

    pub(crate) fn with(self, intent: Intent) -> Self {
        Self { intent, ..self }
    }

    pub(crate) fn array(self) -> Self {
        Self { shape: if self.shape.is_empty() { "*".to_owned() } else { self.shape + ", *" }, ..self }
    }
}

/// A kind that has a meaning in Fortran.
pub trait Argument: Sized {
    /// What the caller passes for it.
    type Raw: Copy;

    /// Its declaration.
    fn declare<B: Fortran>() -> Dummy;

    /// As [`Decode::decode`].
    ///
    /// # Safety
    /// The argument is what its declaration says, and outlives the call.
    unsafe fn decode<B: Fortran>(raw: Self::Raw, name: Name, library: &Library) -> Result<Self>;

    /// As [`Decode::subject`].
    ///
    /// # Safety
    /// As for `decode`.
    #[inline(always)]
    unsafe fn subject<B: Fortran>(_raw: Self::Raw, _library: &Library) -> Option<Rc<dyn Subject>> {
        None
    }
}

/// Implements [`Argument`]. Its bodies are `unsafe` blocks, which may rely on what `decode` is promised.
macro_rules! argument {
    (
        [$($generics:tt)*] $kind:ty, $raw_type:ty, $declaration:expr,
        |$raw:ident, $name:pat_param, $library:pat_param| $decode:expr
        $(, subject: |$again:pat_param, $known:ident| $subject:expr)?
    ) => {
        #[allow(unused_unsafe, reason = "some kinds only keep the address")]
        impl<$($generics)*> $crate::Argument for $kind {
            type Raw = $raw_type;

            fn declare<B: $crate::Fortran>() -> $crate::Dummy {
                $declaration
            }

            #[inline(always)]
            unsafe fn decode<B: $crate::Fortran>($raw: $raw_type, $name: Name, $library: &Library) -> Result<Self> {
                // SAFETY: as the caller promises.
                unsafe { $decode }
            }

            $(unsafe fn subject<B: $crate::Fortran>(
                $again: $raw_type,
                $known: &Library,
            ) -> Option<Rc<dyn ferry_mpi::error::Subject>> {
                // SAFETY: as the caller promises.
                unsafe { $subject }
            })?
        }
    };
}
pub(crate) use argument;

argument!(
    [T: Load] T, Reference, T::dummy::<B>(),
    |raw, name, library| T::load::<B>(raw.cast(), 0, name, library),
    subject: |raw, library| T::subject_at::<B>(raw.cast(), library)
);

#[inline(always)]
unsafe fn decode_later<B: Fortran, T: Argument>(
    raw: *const (),
    _: usize,
    name: Name,
    library: &Library,
) -> Result<T> {
    // SAFETY: `Lazy` has kept the argument there.
    unsafe { T::decode::<B>(raw.cast::<T::Raw>().read(), name, library) }
}

argument!(
    [T: Argument] Lazy<T>, T::Raw, T::declare::<B>(),
    |raw, name, _| Ok(Lazy::new(raw, name, decode_later::<B, T>)),
    subject: |raw, library| T::subject::<B>(raw, library)
);

argument!([T: Load] In<T>, Reference, T::dummy::<B>(), |raw, name, _| {
    Self::new(raw.cast(), name, T::load::<B>, ())
});
argument!([T: Store] Out<T>, Reference, T::dummy::<B>().with(Intent::Out), |raw, name, _| {
    Self::new(raw.cast(), name, (), T::store::<B>)
});
// Some of these are only read, though C does not say so, and so programs pass constants for them.
argument!(
    [T: Load + Store] InOut<T>, Reference, T::dummy::<B>().with(Intent::Any),
    |raw, name, _| Self::new(raw.cast(), name, T::load::<B>, T::store::<B>),
    subject: |raw, library| T::subject_at::<B>(raw.cast(), library)
);
argument!([T: Load] Array<T>, Reference, T::dummy::<B>().array(), |raw, name, _| {
    Self::new(raw.cast(), name, T::load::<B>, ())
});
argument!([T: Store] OutArray<T>, Reference, T::dummy::<B>().with(Intent::Any).array(), |raw, name, _| {
    Self::new(raw.cast(), name, (), T::store::<B>)
});
argument!([T: Load + Store] InOutArray<T>, Reference, T::dummy::<B>().with(Intent::Any).array(), |raw, name, _| {
    Self::new(raw.cast(), name, T::load::<B>, T::store::<B>)
});

argument!([] NewType, Reference, <Out<Handle<Datatype>> as Argument>::declare::<B>(), |raw, name, library| {
    <Self as Decode<B>>::decode(raw.cast(), name, library)
});

argument!(
    [const ARRAY: bool, const READ: bool, const WRITE: bool] StatusPointer<ARRAY, READ, WRITE>,
    Reference,
    {
        let status = Dummy::new("MPI_Status", if WRITE { Intent::Any } else { Intent::In });
        if ARRAY { status.array() } else { status }
    },
    |raw, name, library| {
        let ignored = Sentinel::StatusIgnore.is_at::<B, _>(raw) || Sentinel::StatusesIgnore.is_at::<B, _>(raw);
        let in_c = const { find_typed(B::Abi::ADDRESSES, "MPI_STATUS_IGNORE").expect("every ABI has it") };
        let status = if ignored { ptr::without_provenance_mut(in_c as usize) } else { raw.cast() };
        <Self as Decode<B>>::decode(status, name, library)
    }
);

argument!([A: Argument<Raw = Reference>] MaybeWeights<A>, Reference, A::declare::<B>(), |raw, name, library| {
    let array = if Sentinel::WeightsEmpty.is_at::<B, _>(raw) { ptr::null_mut() } else { raw };
    let array = A::decode::<B>(array, name, library)?;
    Ok(Self((!Sentinel::Unweighted.is_at::<B, _>(raw)).then_some(array)))
});

argument!([] ErrorCodes, Reference, Dummy::new("int", Intent::Any).array(), |raw, name, library| {
    let codes = if Sentinel::ErrcodesIgnore.is_at::<B, _>(raw) { ptr::null_mut() } else { raw };
    <Self as Decode<B>>::decode(codes.cast(), name, library)
});

argument!([] LogicalPlace, Reference, Dummy::new("logical", Intent::Any), |raw, name, library| {
    <Self as Decode<B>>::decode(raw, name, library)
});

macro_rules! omitted {
    ($($kind:ident)*) => {$(
        argument!([] $kind, (), unreachable!("Fortran has no such parameter"), |_raw, _, _| Ok($kind));
    )*};
}

omitted!(Argc Argv MainArgc MainArgv Ellipsis);

argument!([] StandardInfo, Reference, <Out<Handle<Info>> as Argument>::declare::<B>(), |raw, name, library| {
    <Out<Handle<Info>> as Argument>::decode::<B>(raw, name, library).map(Self::new::<B>)
});
