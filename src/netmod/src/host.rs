//! The services that the library gives a transport.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_char};
use std::{ptr, slice};

use crate::contract::{Host, Level};
use crate::{Failure, OpenError};

/// Where a process sits on its node, and the settings that it runs with.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// Its index among the job's processes on the node.
    pub node_rank: u32,
    /// The number of those processes.
    pub node_size: u32,
    /// The full name and the value of each setting that has one.
    pub settings: Vec<(CString, CString)>,
}

/// A [`Host`], followed by the state that its callbacks need.
#[repr(C)]
pub(crate) struct Services {
    host: Host,
    transport: String,
    settings: Vec<(CString, CString)>,
    failure: RefCell<String>,
    absent: Cell<bool>,
}

impl Services {
    pub(crate) fn new(transport: &str, seat: &Seat) -> Self {
        Self {
            host: Host { node_rank: seat.node_rank, node_size: seat.node_size, report, setting },
            transport: transport.to_owned(),
            settings: seat.settings.clone(),
            failure: RefCell::default(),
            absent: Cell::new(false),
        }
    }

    pub(crate) fn as_host(&self) -> *const Host {
        ptr::from_ref(self).cast()
    }

    pub(crate) fn transport(&self) -> &str {
        &self.transport
    }

    /// The reason that the transport gave last.
    #[cold]
    pub(crate) fn take_failure(&self) -> Failure {
        Failure(self.failure.take())
    }

    /// The reason that a failed `open` gave.
    pub(crate) fn take_open_error(&self) -> OpenError {
        let failure = self.take_failure();
        if self.absent.get() { OpenError::Absent(failure) } else { OpenError::Unusable(failure) }
    }
}

unsafe extern "C" fn report(host: *const Host, level: Level, text: *const c_char, len: usize) {
    // SAFETY: the transport passes back the pointer from `as_host`, and `len` readable bytes.
    let (services, text) = unsafe { (&*host.cast::<Services>(), slice::from_raw_parts(text.cast(), len)) };
    let text = String::from_utf8_lossy(text);
    match level {
        Level::Debug => tracing::debug!("{}: {text}", services.transport),
        Level::Warning => tracing::warn!("{}: {text}", services.transport),
        Level::Failure | Level::Absent => *services.failure.borrow_mut() = text.into_owned(),
    }
    services.absent.update(|absent| absent || level == Level::Absent);
}

unsafe extern "C" fn setting(host: *const Host, name: *const c_char) -> *const c_char {
    // SAFETY: the transport passes back the pointer from `as_host`, and a C string.
    let (services, name) = unsafe { (&*host.cast::<Services>(), CStr::from_ptr(name)) };
    services
        .settings
        .iter()
        .find(|(known, _)| **known == *name)
        .map_or(ptr::null(), |(_, value)| value.as_ptr())
}
