//! Statuses.

use ferry_mpi::error;

use super::pointer::null_pointer;
use super::{Code, Decode, Encode, Kind, Library, Name, Plain, Rank, Result, Status, Tag, kind};
use crate::abi::{RawStatus, StatusFields};
use crate::{Abi, Binding, is_address};

type RawOf<B> = <<B as Binding>::Abi as Abi>::Status;

kind!(Status, RawOf<B>, "MPI_Status");

/// Leaves out the error, which most calls do not set.
pub fn status_of<B: Binding>(raw: &RawOf<B>) -> Status {
    let StatusFields { source, tag, bytes, cancelled } = raw.get();
    let (source, tag) = (<Rank as Plain<B>>::from_raw(source), <Tag as Plain<B>>::from_raw(tag));
    Status { source, tag, bytes, cancelled, error: None }
}

impl<B: Binding> Encode<B> for Status {
    fn encode(self) -> RawOf<B> {
        let mut raw = RawOf::<B>::default();
        // SAFETY: it is our own variable.
        unsafe { Encode::<B>::store(self, &mut raw) };
        raw
    }

    #[inline(always)]
    unsafe fn store(self, place: *mut RawOf<B>) {
        let (source, tag) = (Encode::<B>::encode(self.source), Encode::<B>::encode(self.tag));
        // SAFETY: as the caller promises.
        let raw = unsafe { &mut *place };
        raw.set(StatusFields { source, tag, bytes: self.bytes, cancelled: self.cancelled });
        if let Some(code) = self.error {
            *raw.error() = Encode::<B>::encode(code);
        }
    }
}

/// The application's statuses, which it may have chosen to ignore.
pub struct StatusPointer<const ARRAY: bool, const READ: bool, const WRITE: bool> {
    /// Null if they are ignored.
    address: *mut (),
    name: Name,
    load: unsafe fn(*mut ()) -> Status,
    load_error: unsafe fn(*mut ()) -> Code,
    store: unsafe fn(*mut (), usize, Status),
    missing: bool,
}

/// A status to fill in, or `MPI_STATUS_IGNORE`.
pub type StatusOut = StatusPointer<false, false, true>;
/// Statuses to fill in, or `MPI_STATUSES_IGNORE`.
pub type StatusesOut = StatusPointer<true, false, true>;
/// A status to read.
pub type StatusIn = StatusPointer<false, true, false>;
/// A status to change.
pub type StatusInOut = StatusPointer<false, true, true>;

impl<const ARRAY: bool, const READ: bool> StatusPointer<ARRAY, READ, true> {
    #[inline(always)]
    fn put(&self, index: usize, status: Status) {
        if !self.address.is_null() {
            // SAFETY: the application vouches for its statuses.
            unsafe { (self.store)(self.address, index, status) }
        }
    }
}

impl<const READ: bool> StatusPointer<false, READ, true> {
    /// Fills it in.
    #[inline(always)]
    pub fn set(&self, status: Status) {
        self.put(0, status);
    }
}

impl StatusesOut {
    /// Refuses a null pointer, where that is not the way to ignore them, if `len` are needed.
    #[inline(always)]
    pub fn require(&self, len: usize) -> Result<()> {
        if self.missing && len > 0 { Err(null_pointer(self.name)) } else { Ok(()) }
    }

    /// Fills in one of them.
    #[inline(always)]
    pub fn set_at(&self, index: usize, status: Status) {
        self.put(index, status);
    }
}

impl<const WRITE: bool> StatusPointer<false, true, WRITE> {
    /// Its contents.
    #[inline(always)]
    pub fn get(&self) -> Status {
        // SAFETY: `decode` has refused what is not a status.
        unsafe { (self.load)(self.address) }
    }

    /// Its field `MPI_ERROR`, which `get` leaves out.
    pub fn error(&self) -> Code {
        // SAFETY: as for `get`.
        unsafe { (self.load_error)(self.address) }
    }
}

impl<B: Binding, const ARRAY: bool, const READ: bool, const WRITE: bool> Kind<B>
    for StatusPointer<ARRAY, READ, WRITE>
{
    type Raw = *mut RawOf<B>;

    // As a pointer, since compilers warn when a small constant address is passed for an array.
    fn declare(declarator: &str) -> String {
        format!("{}MPI_Status *{declarator}", if WRITE { "" } else { "const " })
    }
}

impl<B: Binding, const ARRAY: bool, const READ: bool, const WRITE: bool> Decode<B>
    for StatusPointer<ARRAY, READ, WRITE>
{
    #[inline(always)]
    unsafe fn decode(raw: Self::Raw, name: Name, _: &Library) -> Result<Self> {
        let ignored = is_address!(B, raw, "MPI_STATUS_IGNORE") || is_address!(B, raw, "MPI_STATUSES_IGNORE");
        let missing = raw.is_null() && !ignored;
        if missing && !ARRAY {
            return Err(null_pointer(name));
        }
        if ignored && READ {
            return Err(error!(Arg, "{} is MPI_STATUS_IGNORE, but this call needs a status", { name }));
        }
        Ok(Self {
            address: if ignored { std::ptr::null_mut() } else { raw.cast() },
            name,
            // SAFETY: only called with the address above.
            load: |address| status_of::<B>(unsafe { &*address.cast() }),
            load_error: |address| {
                // SAFETY: likewise.
                <Code as Plain<B>>::from_raw(*unsafe { address.cast::<RawOf<B>>().read() }.error())
            },
            // SAFETY: likewise.
            store: |address, index, status| unsafe {
                Encode::<B>::store(status, address.cast::<RawOf<B>>().add(index))
            },
            missing,
        })
    }
}
