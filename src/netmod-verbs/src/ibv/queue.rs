//! Completion queues, and the receive queue that connections share.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;
use std::{io, ptr};

use super::sys::*;
use super::{Device, Owned, Part, check, never_block, text};

/// The end of a request.
pub(crate) type Completion = ibv_wc;

impl Completion {
    /// The number that the request was posted with.
    pub(crate) fn id(&self) -> u64 {
        self.wr_id
    }

    pub(crate) fn is_success(&self) -> bool {
        self.status == IBV_WC_SUCCESS
    }

    /// The bytes that have arrived.
    pub(crate) fn len(&self) -> usize {
        self.byte_len as usize
    }

    /// The number of our queue pair.
    pub(crate) fn pair(&self) -> u32 {
        self.qp_num
    }

    /// Why it has failed.
    #[cold]
    pub(crate) fn cause(&self, device: &Device) -> String {
        // SAFETY: the function has a text for any number.
        let status = unsafe { text((device.call.ibv_wc_status_str)(self.status)) };
        match (self.status, self.vendor_err) {
            (IBV_WC_RETRY_EXC_ERR, _) => {
                format!("its adapter does not answer, so it has died or the network is cut ({status})")
            }
            (_, 0) => format!("a transfer has failed ({status})"),
            (_, code) => format!("a transfer has failed ({status}, vendor's code {code:#x})"),
        }
    }
}

/// A completion queue, with a descriptor to sleep on.
pub(crate) struct CompletionQueue {
    pub(super) queue: Owned<c_void>,
    channel: Owned<ibv_comp_channel>,
    pub(crate) device: Arc<Device>,
}

impl CompletionQueue {
    pub(crate) fn new(device: &Arc<Device>, entries: usize) -> io::Result<Arc<Self>> {
        let (call, context) = (&device.call, device.context.ptr());
        // SAFETY: the context is open, and the queue is dropped before its channel.
        unsafe {
            let channel = (call.ibv_create_comp_channel)(context);
            let channel = Owned::new("make a completion channel", channel, call.ibv_destroy_comp_channel)?;
            never_block(channel.head().fd)?;
            let queue = (call.ibv_create_cq)(context, entries as u32, ptr::null_mut(), channel.ptr(), 0);
            let queue = Owned::new("make a completion queue", queue, call.ibv_destroy_cq)?;
            Ok(Arc::new(Self { queue, channel, device: Arc::clone(device) }))
        }
    }

    /// Takes as many completions as there are, and room for.
    #[inline]
    pub(crate) fn poll<'a>(&self, room: &'a mut [MaybeUninit<Completion>]) -> io::Result<&'a [Completion]> {
        let poll = self.device.context.head().poll_cq.expect("every provider has it");
        // SAFETY: the queue is alive, and the provider writes no more entries than we have room for.
        let count = unsafe { poll(self.queue.ptr(), room.len() as i32, room.as_mut_ptr().cast()) };
        let count = usize::try_from(count).map_err(|_| io::Error::other("its completion queue is broken"))?;
        // SAFETY: it has written that many.
        Ok(unsafe { room[..count].assume_init_ref() })
    }

    /// Has the next completion make the descriptor readable. One that is there already does not.
    pub(crate) fn arm(&self) -> io::Result<()> {
        let notify = self.device.context.head().req_notify_cq.expect("every provider has it");
        // SAFETY: the queue is alive.
        check("ask for a wake-up", unsafe { notify(self.queue.ptr(), 0) })
    }

    /// Makes the descriptor unreadable again.
    pub(crate) fn silence(&self) {
        let (call, mut queue, mut context) = (&self.device.call, ptr::null_mut(), ptr::null_mut());
        // SAFETY: the channel is alive, and each event is acknowledged once.
        unsafe {
            while (call.ibv_get_cq_event)(self.channel.ptr(), &mut queue, &mut context) == 0 {
                (call.ibv_ack_cq_events)(queue, 1);
            }
        }
    }
}

impl AsFd for CompletionQueue {
    fn as_fd(&self) -> BorrowedFd<'_> {
        // SAFETY: the channel keeps it open.
        unsafe { BorrowedFd::borrow_raw(self.channel.head().fd) }
    }
}

/// Posts one buffer to a receive queue.
///
/// # Safety
/// The call belongs to the queue, and nothing touches the buffer until its completion.
#[inline]
pub(super) unsafe fn receive<Q>(
    post: Post<Q, ibv_recv_wr>,
    queue: &Owned<Q>,
    id: u64,
    buffer: Part,
) -> io::Result<()> {
    let mut request = ibv_recv_wr { wr_id: id, sg_list: &buffer, num_sge: 1, ..Default::default() };
    let post = post.expect("a provider that makes a queue can post to it");
    // SAFETY: as the caller promises.
    check("post a buffer", unsafe { post(queue.ptr(), &mut request, &mut ptr::null_mut()) })
}

pub(crate) struct SharedQueue {
    pub(super) queue: Owned<c_void>,
    device: Arc<Device>,
}

impl SharedQueue {
    pub(crate) fn new(device: &Arc<Device>, entries: usize) -> io::Result<Arc<Self>> {
        let mut wish = ibv_srq_init_attr { max_wr: entries as u32, max_sge: 1, ..Default::default() };
        // SAFETY: the domain outlives the queue.
        let raw = unsafe { (device.call.ibv_create_srq)(device.domain.ptr(), &mut wish) };
        let queue = Owned::new("make a shared receive queue", raw, device.call.ibv_destroy_srq)?;
        Ok(Arc::new(Self { queue, device: Arc::clone(device) }))
    }

    /// # Safety
    /// Nothing touches the buffer until its completion.
    #[inline]
    pub(crate) unsafe fn receive(&self, id: u64, buffer: Part) -> io::Result<()> {
        // SAFETY: as the caller promises.
        unsafe { receive(self.device.context.head().post_srq_recv, &self.queue, id, buffer) }
    }
}
