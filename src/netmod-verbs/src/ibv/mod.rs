//! libibverbs, behind types that own its objects. Each keeps alive what it was made from.

mod memory;
mod pair;
mod queue;
mod sys;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::os::fd::{BorrowedFd, RawFd};
use std::ptr::NonNull;
use std::sync::Arc;
use std::{io, mem, slice};

pub(crate) use memory::{Part, Pool, Region, Remote, Rights, Slot};
pub(crate) use pair::{Action, Destination, QueuePair, Terms};
pub(crate) use queue::{Completion, CompletionQueue, SharedQueue};
use serde::{Deserialize, Serialize};
use sys::*;

use crate::port::{Medium, Port};

/// The most RDMA reads in flight on a connection, which is what a ConnectX-3 serves.
const MOST_READS: u32 = 16;

/// An object of libibverbs, and the function that frees it.
struct Owned<T> {
    raw: NonNull<T>,
    free: unsafe extern "C" fn(*mut T) -> c_int,
}

// SAFETY: libibverbs lets any thread use its objects, also at the same time.
unsafe impl<T> Send for Owned<T> {}
// SAFETY: likewise.
unsafe impl<T> Sync for Owned<T> {}

impl<T> Owned<T> {
    /// Takes what a function has just made, or else its `errno`.
    fn new(what: &str, raw: *mut T, free: unsafe extern "C" fn(*mut T) -> c_int) -> io::Result<Self> {
        let raw = NonNull::new(raw).ok_or_else(|| cannot(what, &io::Error::last_os_error()))?;
        Ok(Self { raw, free })
    }

    fn ptr(&self) -> *mut T {
        self.raw.as_ptr()
    }

    /// The fields that we declare, which do not change once it is made.
    fn head(&self) -> &T {
        // SAFETY: the object lives until `drop`.
        unsafe { self.raw.as_ref() }
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: what was made from it has been dropped before.
        unsafe { (self.free)(self.ptr()) };
    }
}

fn cannot(what: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {what}: {error}"))
}

/// Reads the result of a function that returns an error's number. Some providers negate it.
fn check(what: &str, code: c_int) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(cannot(what, &io::Error::from_raw_os_error(code.abs()))) }
}

/// # Safety
/// It is a C string.
unsafe fn text(raw: *const c_char) -> String {
    // SAFETY: as the caller promises.
    unsafe { CStr::from_ptr(raw) }.to_string_lossy().into_owned()
}

/// Makes reads of a descriptor that libibverbs owns return at once.
fn never_block(descriptor: RawFd) -> io::Result<()> {
    // SAFETY: the caller holds the object that keeps it open.
    Ok(rustix::io::ioctl_fionbio(unsafe { BorrowedFd::borrow_raw(descriptor) }, true)?)
}

/// libibverbs, which is never unloaded: its providers stay registered with it.
pub(crate) struct Library {
    call: Arc<Functions>,
    /// It came with rdma-core 35.
    fork_status: Option<unsafe extern "C" fn() -> u32>,
}

impl Library {
    pub(crate) fn load() -> Result<Self, libloading::Error> {
        // SAFETY: that soname is libibverbs, whose initializers ask nothing of us, and it is not closed.
        unsafe {
            let library = mem::ManuallyDrop::new(libloading::Library::new("libibverbs.so.1")?);
            let fork_status = library.get(b"ibv_is_fork_initialized").ok().map(|function| *function);
            Ok(Self { call: Arc::new(Functions::find(&library)?), fork_status })
        }
    }

    /// Keeps a `fork` from parting this process from its registered pages. A recent kernel gives the child
    /// copies. Under an older one, libibverbs has to leave those pages out of the child.
    pub(crate) fn prepare_for_fork(&self) -> io::Result<()> {
        // SAFETY: neither has preconditions.
        unsafe {
            if self.fork_status.is_some_and(|status| status() == IBV_FORK_UNNEEDED) {
                return Ok(());
            }
            check("make registered memory safe from fork", (self.call.ibv_fork_init)())
        }
    }

    /// `None` if libibverbs does not list the device.
    fn open_context(&self, name: &str) -> Option<io::Result<Owned<ibv_context>>> {
        let (call, mut count) = (&self.call, 0);
        // SAFETY: the list has `count` devices, and one that is open outlives it.
        unsafe {
            let list = NonNull::new((call.ibv_get_device_list)(&mut count))?.as_ptr();
            let devices = slice::from_raw_parts(list, count as usize);
            let device = devices.iter().find(|&&device| text((call.ibv_get_device_name)(device)) == name);
            let context =
                device.map(|&it| Owned::new("open it", (call.ibv_open_device)(it), call.ibv_close_device));
            (call.ibv_free_device_list)(list);
            context
        }
    }
}

/// What a peer has to know of a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Location {
    pub(crate) medium: Medium,
    pub(crate) gid: [u8; 16],
    pub(crate) lid: u16,
    /// Whether packets need a global route header, as they do on RoCE and on some virtual functions.
    pub(crate) is_global: bool,
    /// In bytes.
    pub(crate) mtu: u16,
    pub(crate) longest_message: u32,
    /// The RDMA reads that it serves at a time on a connection.
    pub(crate) reads: u8,
}

/// What a device says that it can hold.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) pairs: usize,
    pub(crate) requests: usize,
    pub(crate) completions: usize,
    /// Zero if it has no shared receive queues.
    pub(crate) shared_requests: usize,
}

/// One port of an open adapter.
pub(crate) struct Device {
    domain: Owned<c_void>,
    context: Owned<ibv_context>,
    call: Arc<Functions>,
    pub(crate) port: Port,
    pub(crate) location: Location,
    pub(crate) limits: Limits,
    partition: u16,
    /// The RDMA reads that it makes at a time on a connection.
    own_reads: u8,
}

impl Device {
    /// `None` if libibverbs does not list the port's device.
    pub(crate) fn open(library: &Library, port: &Port) -> Option<io::Result<Arc<Self>>> {
        let context = library.open_context(&port.device)?;
        Some(context.and_then(|context| Self::new(Arc::clone(&library.call), context, port)).map(Arc::new))
    }

    fn new(call: Arc<Functions>, context: Owned<ibv_context>, port: &Port) -> io::Result<Self> {
        let (mut adapter, mut link) = (ibv_device_attr::default(), ibv_port_attr::default());
        // SAFETY: the context is open, and each answer has room.
        let domain = unsafe {
            check("query it", (call.ibv_query_device)(context.ptr(), &mut adapter))?;
            check("query its port", (call.ibv_query_port)(context.ptr(), port.number, &mut link))?;
            Owned::new("make a protection domain", (call.ibv_alloc_pd)(context.ptr()), call.ibv_dealloc_pd)?
        };
        never_block(context.head().async_fd)?;
        // Two limited members of a partition cannot talk. A full member's key has the top bit, and others.
        let partition = (0..link.pkey_tbl_len).find(|&index| {
            let mut key = 0;
            // SAFETY: the context is open, and the index is within the table.
            let code = unsafe { (call.ibv_query_pkey)(context.ptr(), port.number, index.into(), &mut key) };
            code == 0 && u16::from_be(key) > 0x8000
        });
        let location = Location {
            medium: port.medium,
            gid: port.gid.octets(),
            lid: link.lid,
            is_global: port.medium != Medium::InfiniBand || u32::from(link.flags) & IBV_QPF_GRH_REQUIRED != 0,
            mtu: 256 << link.active_mtu.saturating_sub(IBV_MTU_256),
            longest_message: link.max_msg_sz,
            reads: adapter.max_qp_rd_atom.min(MOST_READS) as u8,
        };
        let limits = Limits {
            pairs: adapter.max_qp as usize,
            requests: adapter.max_qp_wr as usize,
            completions: adapter.max_cqe as usize,
            shared_requests: if adapter.max_srq == 0 { 0 } else { adapter.max_srq_wr as usize },
        };
        let (partition, own_reads) =
            (partition.unwrap_or(0), adapter.max_qp_init_rd_atom.min(MOST_READS) as u8);
        Ok(Self { domain, context, call, port: port.clone(), location, limits, partition, own_reads })
    }

    /// The way to a port.
    fn path_to(&self, to: &Location) -> ibv_ah_attr {
        let is_global = self.location.is_global || to.is_global;
        let mut path = ibv_ah_attr { dlid: to.lid, port_num: self.port.number, ..Default::default() };
        if is_global {
            path.is_global = 1;
            (path.grh.dgid, path.grh.sgid_index, path.grh.hop_limit) = (to.gid, self.port.gid_index, u8::MAX);
        }
        path
    }

    /// Reads the device's news, and gives the first that leaves no completion to be trusted. What befalls
    /// a single queue pair shows in its completions.
    pub(crate) fn breakdown(&self) -> Option<String> {
        let mut event = ibv_async_event::default();
        // SAFETY: the context is open, and each event is acknowledged once.
        unsafe {
            while (self.call.ibv_get_async_event)(self.context.ptr(), &mut event) == 0 {
                (self.call.ibv_ack_async_event)(&mut event);
                if let IBV_EVENT_CQ_ERR | IBV_EVENT_DEVICE_FATAL | IBV_EVENT_SRQ_ERR = event.event_type {
                    return Some(text((self.call.ibv_event_type_str)(event.event_type)));
                }
            }
        }
        None
    }
}
