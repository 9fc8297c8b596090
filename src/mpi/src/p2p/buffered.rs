//! Buffered sends.
//!
//! The attached buffer sets how much may be under way. The copies themselves are on the heap, so that
//! the buffer cannot fragment, and messages need no overhead.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use ferry_device::{Mode, PeerId, Receipt, Sent, TransferId};

use super::Send;
use crate::request::Started;
use crate::{Advance, Library, Mpi, Result, Status, Task};

/// What the application has attached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    /// Its own memory.
    Memory {
        /// The address.
        address: *mut u8,
        /// The size.
        size: usize,
    },
    /// `MPI_BUFFER_AUTOMATIC`: there is no limit.
    Automatic,
}

/// The place for a buffer, of the process, a session or a communicator.
#[derive(Default)]
pub struct AttachedBuffer {
    attachment: Cell<Option<Attachment>>,
    /// The serial number, the transfer and the size of each send under way, oldest first.
    sends: RefCell<VecDeque<(u64, TransferId, usize)>>,
    started: Cell<u64>,
    used: Cell<usize>,
}

impl AttachedBuffer {
    /// Attaches a buffer.
    pub fn attach(&self, attachment: Attachment) -> Result<()> {
        if self.attachment.get().is_some() {
            return Err(error!(Buffer, "a buffer is attached already: detach it first"));
        }
        self.attachment.set(Some(attachment));
        Ok(())
    }

    /// Waits for the buffered sends, and detaches the buffer if there is one.
    pub fn detach(&self, mpi: &mut Mpi) -> Option<Attachment> {
        self.flush(mpi);
        self.attachment.take()
    }

    /// Waits for the buffered sends that have been started.
    pub fn flush(&self, mpi: &mut Mpi) {
        let last = self.started.get();
        mpi.wait_until(|mpi| self.has_delivered(mpi, last));
    }

    /// The nonblocking form of [`flush`](Self::flush).
    pub fn start_flush(self: Rc<Self>, mpi: &mut Mpi) -> Started {
        mpi.spawn(Flush { last: self.started.get(), buffer: self })
    }

    fn reclaim(&self, library: &mut Library, id: TransferId, size: usize) -> bool {
        let complete = library.device.is_complete(id);
        if complete {
            library.device.finish(id);
            self.used.update(|used| used - size);
        }
        complete
    }

    /// Whether all sends up to the serial number `last` are over.
    fn has_delivered(&self, library: &mut Library, last: u64) -> bool {
        let mut sends = self.sends.borrow_mut();
        while sends.pop_front_if(|&mut (_, id, size)| self.reclaim(library, id, size)).is_some() {}
        sends.front().is_none_or(|&(serial, ..)| serial > last)
    }

    fn make_room(&self, mpi: &mut Mpi, len: usize) -> Result<()> {
        self.has_delivered(mpi, 0);
        let size = match self.attachment.get() {
            Some(Attachment::Automatic) => return Ok(()),
            Some(Attachment::Memory { size, .. }) => size,
            None => {
                return Err(error!(
                    Buffer,
                    "no buffer is attached for this message of {len} bytes: call MPI_Buffer_attach first"
                ));
            }
        };
        if len > size - self.used.get() {
            mpi.catch_up();
            self.sends.borrow_mut().retain(|&(_, id, size)| !self.reclaim(mpi, id, size));
        }
        let free = size - self.used.get();
        if len > free {
            return Err(error!(
                Buffer,
                "the message has {len} bytes, but only {free} of the {size} attached bytes are free"
            ));
        }
        Ok(())
    }
}

struct Flush {
    buffer: Rc<AttachedBuffer>,
    last: u64,
}

impl Task for Flush {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        if self.buffer.has_delivered(mpi, self.last) {
            Advance::Done(Status::BLANK.into())
        } else {
            Advance::Idle
        }
    }
}

impl Send {
    #[inline(never)]
    pub(super) fn send_buffered(self, mpi: &mut Mpi, to: PeerId) -> Result<Started> {
        let of_session = self.comm.group().session.get().map(|session| &session.attached_buffer);
        let mut nearer = [&self.comm.attached_buffer].into_iter().chain(of_session);
        let buffer =
            Rc::clone(nearer.find(|it| it.attachment.get().is_some()).unwrap_or(&mpi.attached_buffer));
        buffer.make_room(mpi, self.buffer.len())?;
        let receipt: Option<Receipt> =
            match mpi.device.send_copy(to, self.envelope, &self.buffer, Mode::NONBLOCKING) {
                Sent::Done(receipt) => Some(receipt),
                Sent::Pending(id) => {
                    buffer.started.update(|count| count + 1);
                    buffer.used.update(|used| used + self.buffer.len());
                    buffer.sends.borrow_mut().push_back((buffer.started.get(), id, self.buffer.len()));
                    mpi.0.engage_helper();
                    mpi.device.receipt(id)
                }
            };
        Ok(receipt.map_or(Started::Nothing, Started::Sent))
    }
}
