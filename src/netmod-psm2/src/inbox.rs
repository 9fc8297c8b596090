//! The buffers of the ordered channel.

use std::ptr::NonNull;

use ferry_netmod::{Failure, Header};

use crate::context::Context;
use crate::sys::{Handle, Status};
use crate::wire::{Channel, HEADER_REST, Label, MAX_MESSAGE, MAX_PAYLOAD};

/// The receives that are posted. Their ids are the numbers below this.
pub(crate) const SLOTS: usize = 32;

#[repr(C, align(64))]
struct Message {
    header: Header,
    payload: [u8; MAX_PAYLOAD],
}

/// Room for one message, which the library may be reading or writing at any time.
pub(crate) struct Buffer(NonNull<Message>);

impl Buffer {
    pub(crate) fn new() -> Self {
        Self(NonNull::from(Box::leak(Box::<Message>::new_zeroed())).cast())
    }

    pub(crate) fn header(&self) -> NonNull<Header> {
        self.0.cast()
    }

    /// Where the bytes that travel begin.
    pub(crate) fn start(&self) -> *mut u8 {
        self.payload().as_ptr().wrapping_sub(HEADER_REST)
    }

    pub(crate) fn payload(&self) -> NonNull<u8> {
        // SAFETY: the payload follows the header.
        unsafe { self.header().add(1).cast() }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: `new` has leaked this box.
        drop(unsafe { Box::from_raw(self.0.cast::<std::mem::MaybeUninit<Message>>().as_ptr()) });
    }
}

pub(crate) struct Arrival {
    /// The library's handle, which only tells senders apart.
    pub(crate) sender: Handle,
    pub(crate) label: Label,
    pub(crate) header: Header,
    /// It lasts until the next `refill`.
    pub(crate) payload: *const u8,
    pub(crate) len: usize,
}

/// A ring of receives. A sender's messages match them in order, though they may not complete in order.
pub(crate) struct Inbox {
    buffers: [Buffer; SLOTS],
    /// The sender, the label and the length of each slot's message, once it is whole.
    arrived: [Option<(Handle, Label, usize)>; SLOTS],
    /// The receives that have been posted, and the messages that have been taken.
    posted: usize,
    taken: usize,
}

impl Inbox {
    pub(crate) fn new() -> Self {
        Self { buffers: std::array::from_fn(|_| Buffer::new()), arrived: [None; SLOTS], posted: 0, taken: 0 }
    }

    /// Posts the receives of all free slots.
    ///
    /// # Safety
    /// The context is closed before the inbox is dropped.
    #[inline]
    pub(crate) unsafe fn refill(&mut self, context: &mut Context) -> Result<(), Failure> {
        while self.posted < self.taken + SLOTS {
            let slot = self.posted % SLOTS;
            let room = (self.buffers[slot].start(), MAX_MESSAGE as u32);
            // SAFETY: as the caller promises.
            unsafe { context.receive(None, Channel::Ordered.any(), room, slot) }?;
            self.posted += 1;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn complete(&mut self, status: &Status) {
        self.arrived[status.context] =
            Some((status.msg_peer, Label::decode(status.msg_tag), status.nbytes as usize));
    }

    #[inline]
    pub(crate) fn is_ready(&self) -> bool {
        self.arrived[self.taken % SLOTS].is_some()
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Option<Arrival> {
        let slot = self.taken % SLOTS;
        let ((sender, label, len), buffer) = (self.arrived[slot].take()?, &self.buffers[slot]);
        self.taken += 1;
        // SAFETY: the library is done with the buffer, which began as zeros.
        let mut header = unsafe { buffer.header().read() };
        header.words[0] = label.first_word;
        let (payload, len) = (buffer.payload().as_ptr(), len.saturating_sub(HEADER_REST));
        Some(Arrival { sender, label, header, payload, len })
    }
}
