//! The application's functions, wrapped in closures that know its ABI.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;

use ferry_mpi::error::ErrorCallback;

use super::pointer::null_pointer;
use super::status::status_of;
use super::{
    Code, Decode, Encode, Handle, HandleKind, Kind, Library, Name, Result, Status, code_number, code_of,
    decode, kind,
};
use crate::{Abi, Binding};

/// An error handler for objects of kind `T`.
pub struct ErrhandlerFunction<T>(pub ErrorCallback, PhantomData<T>);

impl<B: Binding, T: HandleKind> Kind<B> for ErrhandlerFunction<T> {
    type Raw = Option<unsafe extern "C" fn(*mut T::Raw<B::Abi>, *mut c_int, ...)>;

    fn declare(declarator: &str) -> String {
        format!("{}_errhandler_function *{declarator}", T::C_TYPE)
    }
}

impl<B: Binding, T: HandleKind> Decode<B> for ErrhandlerFunction<T> {
    unsafe fn decode(raw: Self::Raw, name: Name, _: &Library) -> Result<Self> {
        let function = raw.ok_or_else(|| null_pointer(name))?;
        let callback = move |serial, code| {
            let (mut handle, mut code) =
                (Encode::<B>::encode(Handle::<T>::new(serial)), code_number::<B>(code));
            // SAFETY: the application vouches for its function.
            unsafe { function(&mut handle, &mut code) };
            code_of::<B>(code)
        };
        Ok(Self(Box::new(callback), PhantomData))
    }
}

/// The `extra_state` of a generalized request. In Fortran it is the address of the application's variable,
/// which the callbacks may change.
#[derive(Clone, Copy)]
pub struct RequestState(pub *mut c_void);

kind!(RequestState, *mut c_void, "void *");
super::plain!(RequestState, |raw| RequestState(raw));

/// The `query_fn` of a generalized request.
pub struct QueryFunction(pub Box<Query>);
type Query = dyn Fn(RequestState, &mut Status) -> Code;
/// Its `free_fn`.
pub struct FreeFunction(pub Box<dyn Fn(RequestState) -> Code>);
/// Its `cancel_fn`.
pub struct CancelFunction(pub Box<dyn Fn(RequestState, bool) -> Code>);

kind!(
    QueryFunction,
    Option<unsafe extern "C" fn(*mut c_void, *mut <B::Abi as Abi>::Status) -> c_int>,
    "MPI_Grequest_query_function *"
);
decode!(QueryFunction, |raw, _| Ok(Self(Box::new(move |state, status| {
    let mut filled = Encode::<B>::encode(*status);
    // SAFETY: the application vouches for its function.
    let code = raw.map_or(0, |function| unsafe { function(state.0, &mut filled) });
    *status = status_of::<B>(&filled);
    code_of::<B>(code)
}))));

kind!(FreeFunction, Option<unsafe extern "C" fn(*mut c_void) -> c_int>, "MPI_Grequest_free_function *");
decode!(FreeFunction, |raw, _| Ok(Self(Box::new(move |state| {
    // SAFETY: the application vouches for its function.
    code_of::<B>(raw.map_or(0, |function| unsafe { function(state.0) }))
}))));

kind!(
    CancelFunction,
    Option<unsafe extern "C" fn(*mut c_void, c_int) -> c_int>,
    "MPI_Grequest_cancel_function *"
);
decode!(CancelFunction, |raw, _| Ok(Self(Box::new(move |state, complete| {
    // SAFETY: the application vouches for its function.
    code_of::<B>(raw.map_or(0, |function| unsafe { function(state.0, complete.into()) }))
}))));
