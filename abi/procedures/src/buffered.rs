//! The buffers that buffered sends go through.

use ferry_boundary::kinds::*;
use ferry_mpi::p2p::{AttachedBuffer, Attachment};

use crate::requests::give;

pub(crate) fn detach(
    mpi: &mut Mpi,
    buffer: &AttachedBuffer,
    address: &Untyped<SendSpace>,
    size: &Out<Count>,
) {
    let (space, len) = match buffer.detach(mpi) {
        Some(Attachment::Memory { address, size }) => (Some(address), size),
        Some(Attachment::Automatic) => (None, 0),
        None => (Some(std::ptr::null_mut()), 0),
    };
    address.0.set(SendSpace(space));
    size.set(Count(len));
}

pub(crate) fn start_flush(
    mpi: &mut Mpi,
    buffer: Rc<AttachedBuffer>,
    request: &Out<Handle<Request>>,
) -> Result<()> {
    let started = buffer.start_flush(mpi);
    give(mpi, started, request)
}

/// Attaches a buffer to the process.
pub fn buffer_attach(mpi: &mut Mpi, buffer: SendSpace, size: Lazy<Count>) -> Result<()> {
    mpi.attached_buffer.attach(buffer.sized(&size, mpi)?)
}

/// Waits for the sends in the process's buffer, and detaches it.
pub fn buffer_detach(mpi: &mut Mpi, buffer_addr: Untyped<SendSpace>, size: Out<Count>) -> Result<()> {
    let buffer = Rc::clone(&mpi.attached_buffer);
    detach(mpi, &buffer, &buffer_addr, &size);
    Ok(())
}

/// Waits for the sends in the process's buffer.
pub fn buffer_flush(mpi: &mut Mpi) -> Result<()> {
    Rc::clone(&mpi.attached_buffer).flush(mpi);
    Ok(())
}

/// Starts to wait for the sends in the process's buffer.
pub fn buffer_iflush(mpi: &mut Mpi, request: Out<Handle<Request>>) -> Result<()> {
    start_flush(mpi, Rc::clone(&mpi.attached_buffer), &request)
}

/// Attaches a buffer to a communicator.
pub fn comm_attach_buffer(mpi: &mut Mpi, comm: Rc<Comm>, buffer: SendSpace, size: Lazy<Count>) -> Result<()> {
    comm.attached_buffer.attach(buffer.sized(&size, mpi)?)
}

/// Waits for the sends in a communicator's buffer, and detaches it.
pub fn comm_detach_buffer(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    buffer_addr: Untyped<SendSpace>,
    size: Out<Count>,
) -> Result<()> {
    detach(mpi, &comm.attached_buffer, &buffer_addr, &size);
    Ok(())
}

/// Waits for the sends in a communicator's buffer.
pub fn comm_flush_buffer(mpi: &mut Mpi, comm: Rc<Comm>) -> Result<()> {
    comm.attached_buffer.flush(mpi);
    Ok(())
}

/// Starts to wait for the sends in a communicator's buffer.
pub fn comm_iflush_buffer(mpi: &mut Mpi, comm: Rc<Comm>, request: Out<Handle<Request>>) -> Result<()> {
    start_flush(mpi, Rc::clone(&comm.attached_buffer), &request)
}
