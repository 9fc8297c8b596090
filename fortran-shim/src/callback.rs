//! The application's subroutines, which take everything by reference and end in `ierror`.

use std::ffi::{CStr, c_int, c_void};
use std::mem::{self, MaybeUninit};

use ferry_boundary::Abi;
use ferry_boundary::kinds::*;
use ferry_mpi::file::Conversion;

use crate::argument::argument;
use crate::{Dummy, Fortran, Intent, Reference};

/// # Safety
/// `F` is an optional function, whose signature is that of the application's subroutine.
pub(crate) unsafe fn procedure<F>(raw: Reference) -> F {
    assert_eq!(size_of::<F>(), size_of::<Reference>());
    // SAFETY: as the caller promises.
    unsafe { mem::transmute_copy(&raw) }
}

/// Calls a subroutine with a variable for its `ierror`.
fn with_ierror<B: Fortran>(call: impl FnOnce(&mut c_int)) -> Code {
    let mut code = 0;
    call(&mut code);
    code_of::<B>(code)
}

/// Likewise, and with a variable that holds the extra state.
fn with_state<B: Fortran>(state: *mut c_void, call: impl FnOnce(&mut usize, &mut c_int)) -> Code {
    with_ierror::<B>(|code| call(&mut state.expose_provenance(), code))
}

macro_rules! callback {
    ([$($generics:tt)*] $kind:ty) => {
        argument!([$($generics)*] $kind, Reference, Dummy::as_in_c::<B, Self>(), |raw, name, library| {
            <Self as Decode<B>>::decode(procedure(raw), name, library)
        });
    };
    ($kind:ty, |$function:ident: ($($parameter:ty),+)| $wrapped:expr) => {
        argument!([] $kind, Reference, Dummy::as_in_c::<B, Self>(), |raw, name, _| {
            let $function: Option<unsafe extern "C" fn($($parameter),+)> = procedure(raw);
            let $function = $function.ok_or_else(|| ferry_mpi::error!(Arg, "{name} is a null pointer"))?;
            Ok(Self(Box::new($wrapped)))
        });
    };
}

// In C, too, these take everything by reference and have no result.
callback!([] UserFunction);
callback!([T: HandleKind] ErrhandlerFunction<T>);

argument!([] RequestState, Reference, Dummy::new("MPI_Aint", Intent::Any), |raw, _, _| Ok(Self(raw)));

callback!(QueryFunction, |query: (Reference, &mut <B::Abi as Abi>::Status, &mut c_int)| {
    move |RequestState(state), status: &mut Status| {
        let mut filled = Encode::<B>::encode(*status);
        let code = with_ierror::<B>(|code| query(state, &mut filled, code));
        *status = status_of::<B>(&filled);
        code
    }
});
callback!(FreeFunction, |free: (Reference, &mut c_int)| {
    move |RequestState(state)| with_ierror::<B>(|code| free(state, code))
});
callback!(CancelFunction, |cancel: (Reference, &mut c_int, &mut c_int)| {
    move |RequestState(state), complete: bool| {
        with_ierror::<B>(|code| cancel(state, &mut complete.into(), code))
    }
});

callback!(ExtentFunction, |extent_of: (&mut c_int, &mut isize, &mut usize, &mut c_int)| {
    move |&AttributeState(state): &AttributeState| {
        Box::new(move |datatype| {
            let (mut datatype, mut extent) = (integer_of::<B::Abi, Datatype>(datatype).cast_signed(), 0);
            match with_state::<B>(state, |state, code| extent_of(&mut datatype, &mut extent, state, code)) {
                Code::Success => Ok(extent),
                code => Err(code),
            }
        })
    }
});

/// Whether a subroutine is `MPI_CONVERSION_FN_NULL`. That has many names, and an executable may give
/// each an address of its own, so the loader is asked.
fn is_null_conversion(subroutine: *const c_void) -> bool {
    let mut found = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: `dladdr` takes any address, and leaves a null pointer or a string as the name.
    unsafe {
        libc::dladdr(subroutine, found.as_mut_ptr());
        let name = found.assume_init().dli_sname;
        !name.is_null()
            && CStr::from_ptr(name).to_string_lossy().to_lowercase().contains("mpi_conversion_fn_null")
    }
}

callback!(ConversionFunction, |convert: (
    *mut u8,
    &mut c_int,
    &mut B::Count,
    *mut u8,
    &mut i64,
    &mut usize,
    &mut c_int
)| {
    move |&AttributeState(state): &AttributeState| {
        if is_null_conversion(convert as *const c_void) {
            return None;
        }
        Some(Box::new(move |Conversion { userbuf, datatype, position, count, filebuf }| {
            let mut datatype = integer_of::<B::Abi, Datatype>(datatype).cast_signed();
            let (mut count, mut position) = (Encode::<B>::encode(Count(count)), position as i64);
            with_state::<B>(state, |state, code| {
                convert(userbuf, &mut datatype, &mut count, filebuf.as_mut_ptr(), &mut position, state, code);
            })
        }))
    }
});
