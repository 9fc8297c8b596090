//! Choice buffers, and addresses that go out.

use std::ptr;

use ferry_boundary::kinds::{self, *};

use crate::argument::argument;
use crate::{Dummy, Fortran, FortranAbi, Intent, Reference, Sentinel};

/// An argument of any type. Where `mpi_f08` passes something else than the older bindings do, its
/// symbol sets the top bit, which no address of the application's has. So all share one body.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Choice(*mut u8);

const FROM_F08: usize = 1 << (usize::BITS - 1);

impl Choice {
    /// Marks it as a descriptor, or for a buffer that is detached, as a `TYPE(C_PTR)`.
    #[inline(always)]
    pub fn marked(self) -> Self {
        Self(self.0.map_addr(|address| address | FROM_F08))
    }

    #[inline(always)]
    fn if_marked<T>(self) -> Option<*mut T> {
        (self.0.addr() & FROM_F08 != 0).then(|| self.0.map_addr(|address| address ^ FROM_F08).cast())
    }

    /// # Safety
    /// If it is marked, it is a descriptor that outlives the result.
    #[inline(always)]
    unsafe fn place(self) -> Place {
        // SAFETY: as the caller promises.
        self.if_marked().map_or(Place::At(self.0), |descriptor| unsafe { Place::described(descriptor) })
    }
}

fn choice() -> Dummy {
    Dummy::new("choice", Intent::Any)
}

argument!([const WRITTEN: bool] kinds::Choice<WRITTEN>, Choice, choice(), |raw, name, _| {
    let place = match raw.place() {
        Place::At(address) if Sentinel::InPlace.is_at::<B, _>(address) => Place::InPlace(address),
        Place::At(address) if Sentinel::Bottom.is_at::<B, _>(address) => Place::At(ptr::null_mut()),
        place => place,
    };
    Ok(Self::new(place, name))
});

argument!([] SendSpace, Choice, choice(), |raw, name, _| {
    let address = OutBuffer::new(raw.place(), name).address()?;
    Ok(Self((!Sentinel::BufferAutomatic.is_at::<B, _>(address)).then_some(address)))
});

unsafe fn store_space<B: Fortran>(pointer: *mut (), _: usize, SendSpace(address): SendSpace) {
    let automatic = B::Home::addresses(Sentinel::BufferAutomatic)[1].cast_mut();
    // SAFETY: it is the application's `TYPE(C_PTR)`.
    unsafe { pointer.cast::<*mut u8>().write(address.unwrap_or(automatic)) }
}

// The older bindings pass any buffer, and it is left alone.
argument!([] Untyped<SendSpace>, Choice, Dummy::new("choice or c_ptr", Intent::Any), |raw, name, _| {
    match raw.if_marked() {
        Some(pointer) => Out::new(pointer, name, (), store_space::<B>),
        None => Out::new(ptr::dangling_mut(), name, (), |_, _, _| ()),
    }
    .map(Self)
});

argument!([] Untyped<Address>, Reference, Dummy::new("c_ptr", Intent::Out), |raw, name, library| {
    <Self as Decode<B>>::decode(raw.cast(), name, library)
});
