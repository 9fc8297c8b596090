//! The table that a transport exports, and the types that cross it.
//!
//! `ferry_netmod.h` is generated from this file, so these comments are the specification.

use std::ffi::{c_char, c_int, c_void};

/// The version of this contract. Each has only added entries at the table's end, so earlier ones still load.
pub const VERSION: u32 = 2;

/// A payload of up to this many bytes is always taken whole, or not at all.
pub const WHOLE_PAYLOAD: usize = 2048;

/// The most bytes in an endpoint's address.
pub const MAX_ADDRESS: usize = 320;

/// The answer of `send` when the link has no room now. Nothing was taken.
pub const FULL: isize = -1;

/// The `node_rank` of a peer that is on another node, or in another job.
pub const ELSEWHERE: u32 = 0xffff_ffff;

/// An endpoint's own small number for a peer. One peer has one link, whichever side connected.
pub type Link = u32;

/// The fixed part of every frame. Only the device reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// Opaque bits.
    pub words: [u64; 3],
}

/// The name of a process, unique among all jobs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name {
    /// The job's random id.
    pub job: u64,
    /// The process's rank in that job.
    pub rank: u32,
}

/// What a peer needs to reach exposed memory. Only the transport reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// Opaque bits.
    pub words: [u64; 2],
}

/// The result of a call that is not on the path of a frame.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The call did what was asked.
    Done,
    /// The transfer has begun. A `Completed` event will carry its token.
    Started,
    /// The transport cannot do this on this link. Nothing was changed.
    Refused,
    /// The call failed, and its reason was reported at level `Failure`.
    Failed,
}

/// The importance of a report.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Shown with `FERRY_DEBUG=1`.
    Debug,
    /// Always shown.
    Warning,
    /// The reason for the failure, or the `Lost` event, that the current call returns.
    Failure,
    /// As `Failure`, in an `open` on a machine that has no such hardware. Ferry then takes another
    /// transport without a word, unless this one was asked for.
    Absent,
}

/// What the library tells and offers a transport. It outlives the endpoint.
#[repr(C)]
pub struct Host {
    /// This process's index among its job's processes on this node.
    pub node_rank: u32,
    /// The number of those processes.
    pub node_size: u32,
    /// Logs `len` bytes of UTF-8.
    pub report: unsafe extern "C" fn(host: *const Host, level: Level, text: *const c_char, len: usize),
    /// The value of the setting with this full name, or null where it has none.
    pub setting: unsafe extern "C" fn(host: *const Host, name: *const c_char) -> *const c_char,
}

/// What an open endpoint says of itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Properties {
    /// The largest message that is worth sending before its receive is known to be posted.
    pub eager_limit: usize,
    /// The smallest transfer for which `bulk_send` beats frames.
    pub bulk_threshold: usize,
    /// The smallest transfer for which `get` beats frames although the sender is ready to send them.
    pub get_threshold: usize,
    /// Whether `flushed` is always true, so that the device need not ask.
    pub always_flushed: bool,
}

/// What `poll` found.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// Nothing.
    Idle,
    /// A frame on `link`: `header`, `payload` and `len` hold until `release`.
    Frame,
    /// `link` leads to the process `name`. It comes before that link's first frame, and may be
    /// left out for a link that `connect` has returned.
    Connected,
    /// The transfer with `token` is over, and its local memory is the caller's again.
    Completed,
    /// `link` is broken for good, after all frames that did arrive. Its transfers are abandoned.
    /// A peer that has closed its endpoint is not lost.
    Lost,
}

/// The details of an event. Its kind says which fields are set.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// The frame's header.
    pub header: Header,
    /// The frame's payload.
    pub payload: *const u8,
    /// The payload's length.
    pub len: usize,
    /// The completed transfer.
    pub token: u64,
    /// The peer at the other end of a new link.
    pub name: Name,
    /// The link that the event concerns.
    pub link: Link,
}

/// A transfer straight between user buffers.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// The local memory, which stays valid until the transfer is over.
    pub data: *mut u8,
    /// Its length.
    pub len: usize,
    /// Comes back in the `Completed` event.
    pub token: u64,
}

/// A transport. Its library exports `const ferry_netmod_table *ferry_netmod(void)`.
///
/// Calls on one endpoint never overlap, though they may come from different threads. After `start`
/// none blocks, apart from `close`. Entries from `bulk_send` on are optional, a group at a time.
#[repr(C)]
pub struct Table {
    /// `FERRY_NETMOD_VERSION`.
    pub version: u32,
    /// Whether it reaches only its own job's processes on this node. Such a transport finds peers by
    /// `node_rank`, and only the first process of a node publishes an address.
    pub node_only: bool,

    /// Makes an endpoint and fills in `properties`, or reports a failure and returns null.
    pub open: unsafe extern "C" fn(host: *const Host, properties: *mut Properties) -> *mut c_void,
    /// Writes the bytes that peers need to connect, and returns their number.
    pub address: unsafe extern "C" fn(endpoint: *mut c_void, address: *mut u8) -> usize,
    /// Called once, after the job has exchanged addresses. A `node_only` transport gets the address of
    /// its node's first process, and may wait for the node's other processes to make this call.
    pub start: unsafe extern "C" fn(endpoint: *mut c_void, me: Name, first: *const u8, len: usize) -> Status,
    /// Gives the link to a peer. Frames may be sent at once; a peer that proves unreachable is `Lost`.
    pub connect: unsafe extern "C" fn(
        endpoint: *mut c_void,
        peer: Name,
        node_rank: u32,
        address: *const u8,
        len: usize,
        link: *mut Link,
    ) -> Status,
    /// Delivers what `send` and `bulk_send` have taken, within a bounded time, and frees the endpoint.
    pub close: unsafe extern "C" fn(endpoint: *mut c_void),

    /// Sends one frame with the header and a leading part of the payload, of a length that suits the
    /// transport. Returns that length, or `FERRY_NETMOD_FULL`. Frames arrive once, in order for each link.
    pub send: unsafe extern "C" fn(
        endpoint: *mut c_void,
        link: Link,
        header: *const Header,
        payload: *const u8,
        len: usize,
    ) -> isize,
    /// Gives memory in which to build a payload, and lowers `len` as `send` would; null if the link is
    /// full. The next call is a `send` of exactly that memory, which takes it whole.
    pub reserve: unsafe extern "C" fn(endpoint: *mut c_void, link: Link, len: *mut usize) -> *mut u8,
    /// Makes progress, and returns one event. No link is starved.
    pub poll: unsafe extern "C" fn(endpoint: *mut c_void, event: *mut Event) -> EventKind,
    /// Gives back the frame that `poll` returned. Any call but `poll` and `arm` may come in between.
    pub release: unsafe extern "C" fn(endpoint: *mut c_void),
    /// Whether everything that was sent will arrive without a further `poll` on this endpoint.
    pub flushed: unsafe extern "C" fn(endpoint: *mut c_void) -> bool,

    /// Prepares for sleep. Returns a descriptor that becomes readable when `poll` has work or a full
    /// link has room, or -1 if that is so already. A wake-up that races with this call may be missed:
    /// the device's first sleep is short. Other calls may come before `disarm`.
    pub arm: unsafe extern "C" fn(endpoint: *mut c_void) -> c_int,
    /// Follows each `arm`, whatever it returned.
    pub disarm: unsafe extern "C" fn(endpoint: *mut c_void),

    /// Sends a span to the peer's `bulk_receive` of the same `tag` and length, which was called before and
    /// did not refuse. This call cannot refuse. The span may overtake frames, or fall behind them.
    pub bulk_send:
        Option<unsafe extern "C" fn(endpoint: *mut c_void, link: Link, tag: u64, span: Span) -> Status>,
    /// Names the memory for a `bulk_send`. No two pending receives of an endpoint share a tag.
    pub bulk_receive:
        Option<unsafe extern "C" fn(endpoint: *mut c_void, link: Link, tag: u64, span: Span) -> Status>,

    /// Opens memory to peers' `get` and `put`.
    pub expose: Option<
        unsafe extern "C" fn(endpoint: *mut c_void, data: *mut u8, len: usize, key: *mut Key) -> Status,
    >,
    /// Undoes `expose`.
    pub conceal: Option<unsafe extern "C" fn(endpoint: *mut c_void, key: Key)>,
    /// Reads a span from `offset` in a peer's exposed memory.
    pub get: Option<
        unsafe extern "C" fn(endpoint: *mut c_void, link: Link, key: Key, offset: u64, span: Span) -> Status,
    >,
    /// Writes a span to `offset` in a peer's exposed memory. It is over once the peer can read it.
    pub put: Option<
        unsafe extern "C" fn(endpoint: *mut c_void, link: Link, key: Key, offset: u64, span: Span) -> Status,
    >,

    /// Makes a region of zeroed memory that every peer can map, and gives its id.
    pub share: Option<unsafe extern "C" fn(endpoint: *mut c_void, len: usize, region: *mut u64) -> Status>,
    /// Frees a region that this endpoint made, once no process uses it.
    pub unshare: Option<unsafe extern "C" fn(endpoint: *mut c_void, region: u64, len: usize)>,
    /// Maps a region, page-aligned, or reports a failure and returns null.
    pub map: Option<unsafe extern "C" fn(endpoint: *mut c_void, region: u64, len: usize) -> *mut u8>,
    /// Undoes `map`.
    pub unmap: Option<unsafe extern "C" fn(endpoint: *mut c_void, data: *mut u8, len: usize)>,
    /// Wakes a peer if it is armed, after a write to a region that it may be waiting for.
    pub wake: Option<unsafe extern "C" fn(endpoint: *mut c_void, link: Link)>,
    /// Since version 2. Says that the peer is reached over another transport, because this link has stayed
    /// silent. Neither `flushed` nor `close` waits for it any more, and it may be reported `Lost`.
    pub abandon: Option<unsafe extern "C" fn(endpoint: *mut c_void, link: Link)>,
    /// Since version 2. Says that nobody waits yet for the next frame on this link. It may be kept to leave
    /// with a later one, until the next `poll`, `arm` or `close`.
    pub expect_more: Option<unsafe extern "C" fn(endpoint: *mut c_void, link: Link)>,
}
