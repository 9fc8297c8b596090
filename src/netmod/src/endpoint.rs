//! The device's side of the contract. [`Table`] specifies each call.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::os::fd::RawFd;
use std::ptr::NonNull;
use std::rc::Rc;

use crate::contract::{ELSEWHERE, Event, EventKind, MAX_ADDRESS, Span, Status, Table};
use crate::host::Services;
use crate::plugin::Opened;
use crate::reserve::{Poller, Reserve};
use crate::{Access, Failure, Frame, Header, Key, Link, Name, OpenError, Plugin, Properties, Seat};

/// What [`Endpoint::poll`] found.
#[derive(Debug)]
pub enum Polled {
    /// Nothing.
    Idle,
    /// A frame, to be given back with `release`.
    Frame(Frame),
    /// A peer has connected.
    Connected(Link, Name),
    /// The transfer with this token is over.
    Completed(u64),
    /// A link is broken for good.
    Lost(Link, Failure),
}

/// An open transport.
pub struct Endpoint {
    raw: *mut c_void,
    table: &'static Table,
    /// The table's `poll`, or that of `reserve`.
    poller: Poller,
    reserve: Option<Rc<Reserve>>,
    properties: Properties,
    // Shared with the transport, which holds a pointer to it.
    services: Rc<Services>,
}

/// Calls an entry of the table, whose only demand is a live endpoint that no other call is using.
macro_rules! call {
    ($endpoint:ident, $entry:expr $(, $argument:expr)*) => {
        // SAFETY: `open` made the endpoint, only `drop` closes it, and it is borrowed exclusively.
        unsafe { ($entry)($endpoint.raw $(, $argument)*) }
    };
}

impl Endpoint {
    /// Opens a transport.
    pub fn open(plugin: &Plugin, seat: &Seat) -> Result<Self, OpenError> {
        let services = Rc::new(Services::new(&plugin.name, seat));
        let mut properties = Properties::default();
        // SAFETY: the services outlive the endpoint.
        let raw = unsafe { (plugin.table.open)(services.as_host(), &mut properties) };
        if raw.is_null() {
            return Err(services.take_open_error());
        }
        let (table, poller) = (plugin.table, (plugin.table.poll, raw));
        Ok(Self { raw, table, poller, reserve: None, properties, services })
    }

    /// The value behind a transport that is part of this program.
    ///
    /// # Safety
    /// The endpoint's table is a [`TableOf<T>`](crate::plugin::TableOf).
    pub unsafe fn transport<T>(&mut self) -> &mut T {
        // SAFETY: the `open` of that table has made an `Opened<T>`.
        unsafe { &mut (*self.raw.cast::<Opened<T>>()).transport }
    }

    /// In reserve, `poll` asks the transport only every few milliseconds, and around a sleep.
    pub fn set_reserve(&mut self, in_reserve: bool) {
        let direct = (self.table.poll, self.raw);
        self.reserve = in_reserve.then(|| Rc::new(Reserve::new(direct)));
        self.poller = self.reserve.as_ref().map_or(direct, |reserve| reserve.poller());
    }

    /// The transport's name.
    pub fn name(&self) -> &str {
        self.services.transport()
    }

    /// Whether it reaches only this job's processes on this node.
    pub fn node_only(&self) -> bool {
        self.table.node_only
    }

    /// Its thresholds.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Whether it has `bulk_send` and `bulk_receive`.
    pub fn has_bulk(&self) -> bool {
        self.table.bulk_send.is_some()
    }

    /// Whether it has `expose`, `get` and `put`.
    pub fn has_one_sided(&self) -> bool {
        self.table.expose.is_some()
    }

    /// Whether it has regions that peers can map.
    pub fn has_regions(&self) -> bool {
        self.table.share.is_some()
    }

    /// The bytes that peers need to connect.
    pub fn address(&mut self) -> Vec<u8> {
        let mut address = vec![0; MAX_ADDRESS];
        let len = call!(self, self.table.address, address.as_mut_ptr());
        address.truncate(len);
        address
    }

    /// Ends start-up.
    pub fn start(&mut self, me: Name, first_on_node: &[u8]) -> Result<(), Failure> {
        let status = call!(self, self.table.start, me, first_on_node.as_ptr(), first_on_node.len());
        self.done(status)
    }

    /// The link to a peer.
    pub fn connect(&mut self, peer: Name, node_rank: Option<u32>, address: &[u8]) -> Result<Link, Failure> {
        let (node_rank, mut link) = (node_rank.unwrap_or(ELSEWHERE), 0);
        let status =
            call!(self, self.table.connect, peer, node_rank, address.as_ptr(), address.len(), &mut link);
        self.done(status).map(|()| link)
    }

    /// Sends a frame, and returns how much of the payload it took; `None` if the link is full.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    #[inline]
    pub unsafe fn send(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        usize::try_from(call!(self, self.table.send, link, header, payload, len)).ok()
    }

    /// As [`send`](Self::send), with a payload that `fill` builds in the transport's own memory.
    #[inline]
    pub fn send_with(
        &mut self,
        link: Link,
        header: &Header,
        mut len: usize,
        fill: impl FnOnce(*mut u8, usize),
    ) -> Option<usize> {
        let payload = NonNull::new(call!(self, self.table.reserve, link, &mut len))?.as_ptr();
        fill(payload, len);
        // SAFETY: the transport has just lent us that memory.
        unsafe { self.send(link, header, payload, len) }
    }

    /// Makes progress, and returns one event.
    #[inline(always)]
    pub fn poll(&mut self) -> Polled {
        let mut event = MaybeUninit::<Event>::uninit();
        let event = event.as_mut_ptr();
        // SAFETY: as for `call!`.
        let kind = unsafe { (self.poller.0)(self.poller.1, event) };
        // SAFETY: the kind says which fields the transport has set.
        unsafe {
            match kind {
                EventKind::Idle => Polled::Idle,
                EventKind::Frame => Polled::Frame(Frame {
                    link: (*event).link,
                    header: (*event).header,
                    payload: (*event).payload,
                    len: (*event).len,
                }),
                EventKind::Connected => Polled::Connected((*event).link, (*event).name),
                EventKind::Completed => Polled::Completed((*event).token),
                EventKind::Lost => Polled::Lost((*event).link, self.services.take_failure()),
            }
        }
    }

    /// Gives back the frame that `poll` returned.
    #[inline]
    pub fn release(&mut self) {
        call!(self, self.table.release);
    }

    /// Whether everything sent will arrive without a further `poll`.
    #[inline]
    pub fn flushed(&mut self) -> bool {
        self.properties.always_flushed || call!(self, self.table.flushed)
    }

    /// A descriptor to sleep on, or `None` if there is work already.
    pub fn arm(&mut self) -> Option<RawFd> {
        self.reserve.iter().for_each(|reserve| reserve.rouse());
        Some(call!(self, self.table.arm)).filter(|&descriptor| descriptor >= 0)
    }

    /// Follows each `arm`.
    pub fn disarm(&mut self) {
        self.reserve.iter().for_each(|reserve| reserve.rouse());
        call!(self, self.table.disarm);
    }

    /// Stops waiting for what was sent on a link that has stayed silent, and is not used again.
    pub fn abandon(&mut self, link: Link) {
        if let Some(entry) = self.table.abandon {
            call!(self, entry, link);
        }
    }

    /// Lets the next frame on a link wait for a later one, until the next poll.
    pub fn expect_more(&mut self, link: Link) {
        if let Some(entry) = self.table.expect_more {
            call!(self, entry, link);
        }
    }

    /// Sends a span to the peer's `bulk_receive` with this tag.
    ///
    /// # Safety
    /// The span stays readable until the transfer is over.
    pub unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        let status = self.table.bulk_send.map(|entry| call!(self, entry, link, tag, span));
        self.access(status)
    }

    /// Names the memory for the peer's `bulk_send` with this tag.
    ///
    /// # Safety
    /// The span stays writable until the transfer is over.
    pub unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        let status = self.table.bulk_receive.map(|entry| call!(self, entry, link, tag, span));
        self.access(status)
    }

    /// Opens memory to peers, if the transport can.
    ///
    /// # Safety
    /// The memory stays valid until `conceal`.
    pub unsafe fn expose(&mut self, data: *mut u8, len: usize) -> Option<Key> {
        let (entry, mut key) = (self.table.expose?, Key::default());
        (call!(self, entry, data, len, &mut key) == Status::Done).then_some(key)
    }

    /// Undoes `expose`.
    pub fn conceal(&mut self, key: Key) {
        if let Some(entry) = self.table.conceal {
            call!(self, entry, key);
        }
    }

    /// Reads from a peer's exposed memory.
    ///
    /// # Safety
    /// The span stays writable until the transfer is over.
    pub unsafe fn get(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        let status = self.table.get.map(|entry| call!(self, entry, link, key, offset, span));
        self.access(status)
    }

    /// Writes to a peer's exposed memory.
    ///
    /// # Safety
    /// The span stays readable until the transfer is over, and lands within the exposed memory.
    pub unsafe fn put(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        let status = self.table.put.map(|entry| call!(self, entry, link, key, offset, span));
        self.access(status)
    }

    /// Makes a region of zeroed memory that every peer can map.
    pub fn share(&mut self, len: usize) -> Result<u64, Failure> {
        let mut region = 0;
        let status = self.table.share.map_or(Status::Refused, |entry| call!(self, entry, len, &mut region));
        self.done(status).map(|()| region)
    }

    /// Frees a region that this endpoint made.
    ///
    /// # Safety
    /// No process uses the region any more.
    pub unsafe fn unshare(&mut self, region: u64, len: usize) {
        if let Some(entry) = self.table.unshare {
            call!(self, entry, region, len);
        }
    }

    /// Maps a region.
    pub fn map(&mut self, region: u64, len: usize) -> Result<NonNull<u8>, Failure> {
        let entry = self.table.map.ok_or_else(|| self.refusal())?;
        NonNull::new(call!(self, entry, region, len)).ok_or_else(|| self.services.take_failure())
    }

    /// Undoes `map`.
    ///
    /// # Safety
    /// These are the address and the length of a mapping that nothing refers to any more.
    pub unsafe fn unmap(&mut self, data: NonNull<u8>, len: usize) {
        if let Some(entry) = self.table.unmap {
            call!(self, entry, data.as_ptr(), len);
        }
    }

    /// Wakes a peer that may be asleep, waiting for a write to a region.
    #[inline]
    pub fn wake(&mut self, link: Link) {
        if let Some(entry) = self.table.wake {
            call!(self, entry, link);
        }
    }

    fn access(&self, status: Option<Status>) -> Result<Access, Failure> {
        match status {
            Some(Status::Done) => Ok(Access::Done),
            Some(Status::Started) => Ok(Access::Started),
            Some(Status::Refused) | None => Ok(Access::Refused),
            Some(Status::Failed) => Err(self.services.take_failure()),
        }
    }

    fn done(&self, status: Status) -> Result<(), Failure> {
        match self.access(Some(status))? {
            Access::Done => Ok(()),
            Access::Started | Access::Refused => Err(self.refusal()),
        }
    }

    fn refusal(&self) -> Failure {
        Failure(format!("the {} transport does not offer this", self.name()))
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        call!(self, self.table.close);
    }
}
