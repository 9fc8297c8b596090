//! The transport's side of the contract. [`Table`](crate::contract::Table) specifies each call.

mod signals;
mod table;
pub mod vigil;

use std::ffi::CStr;
use std::os::fd::RawFd;
use std::ptr::NonNull;

pub use signals::with_signals_blocked;
pub(crate) use table::Opened;
pub use table::TableOf;

use crate::contract::{self, Level, Span};
use crate::{Access, Failure, Header, Key, Link, Name, Polled, Properties};

/// What the library tells and offers a transport.
#[derive(Clone, Copy)]
pub struct Host(*const contract::Host);

impl Host {
    fn services(&self) -> &contract::Host {
        // SAFETY: the host outlives the endpoint, which is all that holds this value.
        unsafe { &*self.0 }
    }

    /// This process's index among its job's processes on this node.
    pub fn node_rank(&self) -> u32 {
        self.services().node_rank
    }

    /// The number of those processes.
    pub fn node_size(&self) -> u32 {
        self.services().node_size
    }

    /// Writes to the library's log.
    pub fn report(&self, level: Level, text: &str) {
        // SAFETY: the callback gets its own host, and reads only `text`.
        unsafe { (self.services().report)(self.0, level, text.as_ptr().cast(), text.len()) }
    }

    /// The failure of an `open` on a machine that has no such hardware. Any other failure of `open` is
    /// shown to the user, so it gives a remedy after its reason.
    pub fn absent(&self, reason: &str) -> Failure {
        self.report(Level::Absent, reason);
        Failure(reason.to_owned())
    }

    /// The value of the setting with this full name.
    pub fn setting(&self, name: &CStr) -> Option<&str> {
        // SAFETY: the callback gets its own host, and returns null or a string that lives as long.
        unsafe {
            let value = (self.services().setting)(self.0, name.as_ptr());
            if value.is_null() { None } else { CStr::from_ptr(value).to_str().ok() }
        }
    }
}

/// What every transport does. Dropping it is `close`.
pub trait Transport: Sized + 'static {
    /// Whether it reaches only its own job's processes on this node.
    const NODE_ONLY: bool;

    /// Makes an endpoint.
    fn open(host: Host) -> Result<(Self, Properties), Failure>;
    /// The bytes that peers need to connect: at most [`contract::MAX_ADDRESS`].
    fn address(&self) -> Vec<u8>;
    /// Ends start-up.
    fn start(&mut self, me: Name, first_on_node: &[u8]) -> Result<(), Failure>;
    /// The link to a peer.
    fn connect(&mut self, peer: Name, node_rank: Option<u32>, address: &[u8]) -> Result<Link, Failure>;
    /// Sends a frame, and returns how much of the payload it took; `None` if the link is full.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize>;
    /// Memory in which to build the next `send`'s payload, and its length; `None` if the link is full.
    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)>;
    /// Makes progress, and returns one event.
    fn poll(&mut self) -> Polled;
    /// Takes back the frame that `poll` returned.
    fn release(&mut self);
    /// Whether everything sent will arrive without a further `poll`.
    fn flushed(&self) -> bool;
    /// A descriptor to sleep on, or `None` if there is work already.
    fn arm(&mut self) -> Option<RawFd>;
    /// Follows each `arm`.
    fn disarm(&mut self);
    /// Stops waiting for what was sent on a link that has stayed silent, and is not used again.
    fn abandon(&mut self, _link: Link) {}
    /// Lets the next frame on a link wait for a later one, until the next `poll` or `arm`.
    fn expect_more(&mut self, _link: Link) {}
}

/// Transfers between user buffers that both sides have named.
pub trait Bulk: Transport {
    /// Sends a span to the peer's `bulk_receive` with this tag.
    ///
    /// # Safety
    /// The span stays readable until the transfer is over.
    unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure>;
    /// Names the memory for the peer's `bulk_send` with this tag.
    ///
    /// # Safety
    /// The span stays writable until the transfer is over.
    unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure>;
}

/// Access to a peer's memory without its help.
pub trait OneSided: Transport {
    /// Opens memory to peers.
    fn expose(&mut self, data: *mut u8, len: usize) -> Option<Key>;
    /// Undoes `expose`.
    fn conceal(&mut self, key: Key);
    /// Reads from a peer's exposed memory.
    ///
    /// # Safety
    /// The span stays writable until the transfer is over.
    unsafe fn get(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure>;
    /// Writes to a peer's exposed memory.
    ///
    /// # Safety
    /// The span stays readable until the transfer is over, and lands within the exposed memory.
    unsafe fn put(&mut self, link: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure>;
}

/// Memory that all peers can address.
pub trait Regions: Transport {
    /// Makes a region of zeroed memory.
    fn share(&mut self, len: usize) -> Result<u64, Failure>;
    /// Frees a region that this endpoint made.
    fn unshare(&mut self, region: u64, len: usize);
    /// Maps a region.
    fn map(&mut self, region: u64, len: usize) -> Result<NonNull<u8>, Failure>;
    /// Undoes `map`.
    ///
    /// # Safety
    /// These are the address and the length of a mapping that nothing refers to any more.
    unsafe fn unmap(&mut self, data: NonNull<u8>, len: usize);
    /// Wakes a peer if it is armed.
    fn wake(&mut self, link: Link);
}

/// Exports a transport's table: `export!(TableOf::<Tcp>::new().with_bulk())`.
#[macro_export]
macro_rules! export {
    ($table:expr) => {
        /// The transport's table.
        #[unsafe(no_mangle)]
        pub extern "C" fn ferry_netmod() -> &'static $crate::contract::Table {
            static TABLE: $crate::contract::Table = $table.finish();
            &TABLE
        }
    };
}
