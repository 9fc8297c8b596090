//! Turns the traits of a Rust transport into the C table.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::ptr::{self, NonNull};
use std::slice;

use super::{Bulk, Host, OneSided, Regions, Transport};
use crate::contract::{
    self, ELSEWHERE, Event, EventKind, FULL, Level, MAX_ADDRESS, Span, Status, Table, VERSION,
};
use crate::{Access, Failure, Header, Key, Link, Name, Polled, Properties};

/// Builds the table of the transport `T`.
pub struct TableOf<T>(Table, PhantomData<T>);

/// What the endpoint pointer points to.
pub(crate) struct Opened<T> {
    pub(crate) transport: T,
    host: Host,
}

impl<T> Opened<T> {
    #[cold]
    fn fail(&self, failure: &Failure) -> Status {
        self.host.report(Level::Failure, &failure.0);
        Status::Failed
    }

    fn status(&self, result: Result<Access, Failure>) -> Status {
        match result {
            Ok(Access::Done) => Status::Done,
            Ok(Access::Started) => Status::Started,
            Ok(Access::Refused) => Status::Refused,
            Err(failure) => self.fail(&failure),
        }
    }
}

/// An entry of the table, with the endpoint pointer turned back into its transport.
macro_rules! entry {
    ($bound:ident, |$opened:ident $(, $name:ident: $kind:ty)*| $(-> $result:ty)? $body:block) => {{
        unsafe extern "C" fn entry<T: $bound>(endpoint: *mut c_void $(, $name: $kind)*) $(-> $result)? {
            // SAFETY: the host keeps the contract: `endpoint` came from `open`, calls do not overlap,
            // and each pointer is valid for what the table says of it.
            unsafe {
                let $opened = &mut *endpoint.cast::<Opened<T>>();
                $body
            }
        }
        entry::<T>
    }};
}

unsafe extern "C" fn open<T: Transport>(host: *const contract::Host, out: *mut Properties) -> *mut c_void {
    let host = Host(host);
    match T::open(host) {
        Ok((transport, properties)) => {
            // SAFETY: the host passes room for the properties.
            unsafe { out.write(properties) };
            Box::into_raw(Box::new(Opened { transport, host })).cast()
        }
        Err(failure) => {
            host.report(Level::Failure, &failure.0);
            ptr::null_mut()
        }
    }
}

unsafe extern "C" fn close<T: Transport>(endpoint: *mut c_void) {
    // SAFETY: `open` made this box, and the host does not use it again.
    drop(unsafe { Box::from_raw(endpoint.cast::<Opened<T>>()) });
}

impl<T: Transport> Default for TableOf<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Transport> TableOf<T> {
    /// The required entries.
    pub const fn new() -> Self {
        let table = Table {
            version: VERSION,
            node_only: T::NODE_ONLY,
            open: open::<T>,
            address: entry!(Transport, |it, out: *mut u8| -> usize {
                let address = it.transport.address();
                slice::from_raw_parts_mut(out, MAX_ADDRESS)[..address.len()].copy_from_slice(&address);
                address.len()
            }),
            start: entry!(Transport, |it, me: Name, first: *const u8, len: usize| -> Status {
                let result = it.transport.start(me, slice::from_raw_parts(first, len));
                it.status(result.map(|()| Access::Done))
            }),
            connect: entry!(Transport, |it,
                                        peer: Name,
                                        node_rank: u32,
                                        address: *const u8,
                                        len: usize,
                                        link: *mut Link|
             -> Status {
                let node_rank = Some(node_rank).filter(|&rank| rank != ELSEWHERE);
                let result = it.transport.connect(peer, node_rank, slice::from_raw_parts(address, len));
                it.status(result.map(|made| link.write(made)).map(|()| Access::Done))
            }),
            close: close::<T>,
            send: entry!(Transport, |it,
                                     link: Link,
                                     header: *const Header,
                                     payload: *const u8,
                                     len: usize|
             -> isize {
                it.transport.send(link, &*header, payload, len).map_or(FULL, usize::cast_signed)
            }),
            reserve: entry!(Transport, |it, link: Link, len: *mut usize| -> *mut u8 {
                let Some((payload, granted)) = it.transport.reserve(link, *len) else {
                    return ptr::null_mut();
                };
                *len = granted;
                payload.as_ptr()
            }),
            poll: entry!(Transport, |it, event: *mut Event| -> EventKind {
                match it.transport.poll() {
                    Polled::Idle => EventKind::Idle,
                    Polled::Frame(frame) => {
                        ((*event).link, (*event).header) = (frame.link, frame.header);
                        ((*event).payload, (*event).len) = (frame.payload, frame.len);
                        EventKind::Frame
                    }
                    Polled::Connected(link, name) => {
                        ((*event).link, (*event).name) = (link, name);
                        EventKind::Connected
                    }
                    Polled::Completed(token) => {
                        (*event).token = token;
                        EventKind::Completed
                    }
                    Polled::Lost(link, failure) => {
                        (*event).link = link;
                        it.fail(&failure);
                        EventKind::Lost
                    }
                }
            }),
            release: entry!(Transport, |it| { it.transport.release() }),
            flushed: entry!(Transport, |it| -> bool { it.transport.flushed() }),
            arm: entry!(Transport, |it| -> c_int { it.transport.arm().unwrap_or(-1) }),
            disarm: entry!(Transport, |it| { it.transport.disarm() }),
            bulk_send: None,
            bulk_receive: None,
            expose: None,
            conceal: None,
            get: None,
            put: None,
            share: None,
            unshare: None,
            map: None,
            unmap: None,
            wake: None,
            abandon: Some(entry!(Transport, |it, link: Link| { it.transport.abandon(link) })),
            expect_more: Some(entry!(Transport, |it, link: Link| { it.transport.expect_more(link) })),
        };
        Self(table, PhantomData)
    }

    /// The finished table.
    pub const fn finish(self) -> Table {
        self.0
    }
}

impl<T: Bulk> TableOf<T> {
    /// Adds the entries of [`Bulk`].
    pub const fn with_bulk(mut self) -> Self {
        self.0.bulk_send = Some(entry!(Bulk, |it, link: Link, tag: u64, span: Span| -> Status {
            let result = it.transport.bulk_send(link, tag, span);
            it.status(result)
        }));
        self.0.bulk_receive = Some(entry!(Bulk, |it, link: Link, tag: u64, span: Span| -> Status {
            let result = it.transport.bulk_receive(link, tag, span);
            it.status(result)
        }));
        self
    }
}

impl<T: OneSided> TableOf<T> {
    /// Adds the entries of [`OneSided`].
    pub const fn with_one_sided(mut self) -> Self {
        self.0.expose = Some(entry!(OneSided, |it, data: *mut u8, len: usize, out: *mut Key| -> Status {
            let Some(key) = it.transport.expose(data, len) else { return Status::Refused };
            out.write(key);
            Status::Done
        }));
        self.0.conceal = Some(entry!(OneSided, |it, key: Key| { it.transport.conceal(key) }));
        self.0.get = Some(entry!(OneSided, |it, link: Link, key: Key, offset: u64, span: Span| -> Status {
            let result = it.transport.get(link, key, offset, span);
            it.status(result)
        }));
        self.0.put = Some(entry!(OneSided, |it, link: Link, key: Key, offset: u64, span: Span| -> Status {
            let result = it.transport.put(link, key, offset, span);
            it.status(result)
        }));
        self
    }
}

impl<T: Regions> TableOf<T> {
    /// Adds the entries of [`Regions`].
    pub const fn with_regions(mut self) -> Self {
        self.0.share = Some(entry!(Regions, |it, len: usize, out: *mut u64| -> Status {
            let result = it.transport.share(len);
            it.status(result.map(|region| out.write(region)).map(|()| Access::Done))
        }));
        self.0.unshare =
            Some(entry!(Regions, |it, region: u64, len: usize| { it.transport.unshare(region, len) }));
        self.0.map = Some(entry!(Regions, |it, region: u64, len: usize| -> *mut u8 {
            let mapped = it.transport.map(region, len).inspect_err(|failure| _ = it.fail(failure));
            mapped.map_or(ptr::null_mut(), NonNull::as_ptr)
        }));
        self.0.unmap = Some(entry!(Regions, |it, data: *mut u8, len: usize| {
            it.transport.unmap(NonNull::new_unchecked(data), len)
        }));
        self.0.wake = Some(entry!(Regions, |it, link: Link| { it.transport.wake(link) }));
        self
    }
}
