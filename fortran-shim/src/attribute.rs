//! Attributes, whose values are integers: as wide as an address, or in the deprecated calls `NARROW`.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::ptr;

use ferry_boundary::kinds::{self, *};
use ferry_mpi::attribute::{Occasion, Value};

use crate::argument::argument;
use crate::callback::procedure;
use crate::{Dummy, Fortran, Intent, Reference};

fn number(value: &Value) -> isize {
    match *value {
        Value::Address(address) => address.expose_provenance().cast_signed(),
        Value::Wide(integer) => integer,
        Value::Narrow(integer) => integer as isize,
    }
}

/// # Safety
/// The variable has that width.
unsafe fn read<const NARROW: bool>(variable: *const c_void) -> Value {
    // SAFETY: as the caller promises.
    unsafe { if NARROW { Value::Narrow(*variable.cast()) } else { Value::Wide(*variable.cast()) } }
}

/// # Safety
/// The variable has that width.
unsafe fn write<const NARROW: bool>(variable: *mut c_void, value: &Value) {
    let integer = number(value);
    // SAFETY: as the caller promises.
    unsafe { if NARROW { *variable.cast() = integer as c_int } else { *variable.cast() = integer } }
}

/// A variable for a callback, which has room for either width.
fn variable<const NARROW: bool>(value: &Value) -> isize {
    let mut variable = 0isize;
    // SAFETY: it is wide enough.
    unsafe { write::<NARROW>((&raw mut variable).cast(), value) };
    variable
}

type Copier = Option<
    unsafe extern "C" fn(&mut c_int, &mut c_int, &mut isize, &mut isize, &mut isize, &mut c_int, &mut c_int),
>;
type Deleter = Option<unsafe extern "C" fn(&mut c_int, &mut c_int, &mut isize, &mut isize, &mut c_int)>;

/// The owner, the key, the extra state and the value.
fn variables<B: Fortran, T: HandleKind, const NARROW: bool>(
    occasion: Occasion<'_>,
) -> (c_int, c_int, isize, isize) {
    let owner = kinds::integer_of::<B::Abi, T>(Handle::new(occasion.owner)).cast_signed();
    let key = Encode::<B>::encode(AttributeKey::Created(occasion.keyval));
    (
        owner,
        key,
        variable::<NARROW>(&Value::Address(occasion.extra_state)),
        variable::<NARROW>(occasion.value),
    )
}

fn copy<B: Fortran, T: HandleKind, const NARROW: bool>(function: Copier) -> CopyFunction<T> {
    let callback = move |occasion: Occasion<'_>| {
        let Some(function) = function else { return Ok(None) };
        let (mut owner, mut key, mut state, old) = variables::<B, T, NARROW>(occasion);
        let (mut new, mut flag, mut code) = (0, 0, 0);
        // SAFETY: the application vouches for its subroutine, and `new` has room for either width.
        let value = unsafe {
            function(&mut owner, &mut key, &mut state, &mut { old }, &mut new, &mut flag, &mut code);
            read::<NARROW>((&raw const new).cast())
        };
        // What C has set stays an address.
        outcome::<B>(code).map(|()| (flag != 0).then_some(if new == old { *occasion.value } else { value }))
    };
    CopyFunction(Box::new(callback), PhantomData)
}

fn delete<B: Fortran, T: HandleKind, const NARROW: bool>(function: Deleter) -> DeleteFunction<T> {
    let callback = move |occasion: Occasion<'_>| {
        let Some(function) = function else { return Ok(()) };
        let ((mut owner, mut key, mut state, mut value), mut code) = (variables::<B, T, NARROW>(occasion), 0);
        // SAFETY: the application vouches for its subroutine.
        unsafe { function(&mut owner, &mut key, &mut value, &mut state, &mut code) };
        outcome::<B>(code)
    };
    DeleteFunction(Box::new(callback), PhantomData)
}

macro_rules! attributes {
    ($narrow:literal, $c_type:literal, $wrap:expr, $value:ty, $state:ty, $out:ty, $copy:ty, $delete:ty) => {
        argument!([] $value, Reference, Dummy::new($c_type, Intent::In), |raw, _, _| {
            Ok($wrap(AttributeValue(read::<$narrow>(raw))))
        });
        argument!([] $state, Reference, Dummy::new($c_type, Intent::In), |raw, _, _| {
            let state = number(&read::<$narrow>(raw)).cast_unsigned();
            Ok($wrap(AttributeState(ptr::with_exposed_provenance_mut(state))))
        });
        argument!([] $out, Reference, Dummy::new($c_type, Intent::Any), |raw, name, _| {
            AttributeOut::new::<B>(raw, name, write::<$narrow>).map($wrap)
        });
        argument!([T: HandleKind] $copy, Reference, Dummy::as_in_c::<B, Self>(), |raw, _, _| {
            Ok($wrap(copy::<B, T, $narrow>(procedure(raw))))
        });
        argument!([T: HandleKind] $delete, Reference, Dummy::as_in_c::<B, Self>(), |raw, _, _| {
            Ok($wrap(delete::<B, T, $narrow>(procedure(raw))))
        });
    };
}

attributes!(
    false,
    "MPI_Aint",
    std::convert::identity,
    AttributeValue,
    AttributeState,
    AttributeOut,
    CopyFunction<T>,
    DeleteFunction<T>
);
attributes!(
    true,
    "int",
    Narrow,
    Narrow<AttributeValue>,
    Narrow<AttributeState>,
    Narrow<AttributeOut>,
    Narrow<CopyFunction<T>>,
    Narrow<DeleteFunction<T>>
);
