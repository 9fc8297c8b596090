//! The layout of `MPI_Status`.

use std::ffi::c_int;

use ferry_boundary::abi::{RawStatus, StatusFields};

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct Status {
    low_bytes: u32,
    /// The rest of the byte count, above one bit that says whether the operation was cancelled.
    high_bytes: u32,
    source: c_int,
    tag: c_int,
    error: c_int,
}

impl RawStatus for Status {
    #[inline(always)]
    fn get(&self) -> StatusFields {
        let bytes = u64::from(self.high_bytes >> 1) << 32 | u64::from(self.low_bytes);
        StatusFields { source: self.source, tag: self.tag, bytes, cancelled: self.high_bytes & 1 != 0 }
    }

    #[inline(always)]
    fn set(&mut self, StatusFields { source, tag, bytes, cancelled }: StatusFields) {
        (self.low_bytes, self.high_bytes) =
            (bytes as u32, ((bytes >> 32) as u32) << 1 | u32::from(cancelled));
        (self.source, self.tag) = (source, tag);
    }

    #[inline(always)]
    fn error(&mut self) -> &mut c_int {
        &mut self.error
    }
}
