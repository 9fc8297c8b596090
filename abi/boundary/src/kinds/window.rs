//! The arguments of one-sided calls.

use std::ffi::c_int;

use ferry_mpi::error;
pub use ferry_mpi::window::{LockKind, Window};

use super::enumeration::enumeration;
use super::{decode, kind};
use crate::abi::integer;

enumeration!(LockKind, Locktype, {
    Shared => "MPI_LOCK_SHARED",
    Exclusive => "MPI_LOCK_EXCLUSIVE",
});

/// The `assert` of a synchronisation call, as far as Ferry has a use for it.
#[derive(Clone, Copy, Debug)]
pub struct Assertion {
    /// `MPI_MODE_NOCHECK`.
    pub no_check: bool,
    /// `MPI_MODE_NOSUCCEED`.
    pub no_succeed: bool,
}

kind!(Assertion, c_int, "int");
decode!(Assertion, |raw, name| {
    let (no_check, no_succeed) =
        const { (integer::<B>("MPI_MODE_NOCHECK"), integer::<B>("MPI_MODE_NOSUCCEED")) };
    let others = const {
        integer::<B>("MPI_MODE_NOSTORE") | integer::<B>("MPI_MODE_NOPUT") | integer::<B>("MPI_MODE_NOPRECEDE")
    };
    if raw & !(no_check | no_succeed | others) != 0 {
        return Err(error!(Assert, "{name} = {raw}: it must be 0, or made of the constants MPI_MODE_NO..."));
    }
    Ok(Self { no_check: raw & no_check != 0, no_succeed: raw & no_succeed != 0 })
});
