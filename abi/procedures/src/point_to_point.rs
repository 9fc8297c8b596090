//! Sends, receives and probes.

use ferry_boundary::kinds::*;
use ferry_datatype::Buffer;
use ferry_mpi::Patience;
use ferry_mpi::p2p::SendMode::{Buffered, Standard, Synchronous};
use ferry_mpi::p2p::{Receive, Send};
use ferry_mpi::request::Started;

use crate::requests::{give, give_persistent, report};

/// Programs pass `MPI_DATATYPE_NULL` for a message without data, since MPICH lets them.
#[inline(always)]
fn data<const WRITTEN: bool>(
    buf: Choice<WRITTEN>,
    count: Count,
    datatype: Option<&Datatype>,
) -> Result<Buffer> {
    match datatype {
        Some(datatype) => buf.holding(count, datatype),
        None if count.0 == 0 => Ok(Buffer::empty()),
        None => Err(ferry_mpi::error!(Type, "the datatype is MPI_DATATYPE_NULL, but the count is {}", {
            count.0
        })),
    }
}

/// Sends a message.
#[inline(always)]
pub fn send(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
) -> Result<()> {
    Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?.run(mpi)
}

/// Starts to send a message.
#[inline(always)]
pub fn isend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?.start(mpi)?;
    give(mpi, started, &request)
}

/// Makes a persistent request to send a message.
pub fn send_init(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    give_persistent(
        mpi,
        Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?,
        &request,
    )
}

/// Sends a message through the attached buffer.
pub fn bsend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
) -> Result<()> {
    Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Buffered)?.run(mpi)
}

/// Starts to send a message through the attached buffer.
pub fn ibsend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Buffered)?.start(mpi)?;
    give(mpi, started, &request)
}

/// Makes a persistent request to send a message through the attached buffer.
pub fn bsend_init(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    give_persistent(
        mpi,
        Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Buffered)?,
        &request,
    )
}

/// Sends a message that completes only once it is matched.
pub fn ssend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
) -> Result<()> {
    Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Synchronous)?.run(mpi)
}

/// Starts to send a message that completes only once it is matched.
pub fn issend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started =
        Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Synchronous)?.start(mpi)?;
    give(mpi, started, &request)
}

/// Makes a persistent request to send a message that completes only once it is matched.
pub fn ssend_init(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    give_persistent(
        mpi,
        Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Synchronous)?,
        &request,
    )
}

/// Sends a message whose receive is posted.
pub fn rsend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
) -> Result<()> {
    Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?.run(mpi)
}

/// Starts to send a message whose receive is posted.
pub fn irsend(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?.start(mpi)?;
    give(mpi, started, &request)
}

/// Makes a persistent request to send a message whose receive is posted.
pub fn rsend_init(
    mpi: &mut Mpi,
    buf: InBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    give_persistent(
        mpi,
        Send::new(data(buf, count, datatype.as_deref())?, dest, tag, comm, Standard)?,
        &request,
    )
}

/// Receives a message.
#[inline(always)]
pub fn recv(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    status: StatusOut,
) -> Result<()> {
    report(Receive::new(data(buf, count, datatype.as_deref())?, source, tag, comm)?.run(mpi), &status)
}

/// Starts to receive a message.
#[inline(always)]
pub fn irecv(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = Receive::new(data(buf, count, datatype.as_deref())?, source, tag, comm)?.start(mpi);
    give(mpi, started, &request)
}

/// Makes a persistent request to receive a message.
pub fn recv_init(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    give_persistent(mpi, Receive::new(data(buf, count, datatype.as_deref())?, source, tag, comm)?, &request)
}

/// Sends one message and receives another.
pub fn sendrecv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Option<Rc<Datatype>>,
    dest: Rank,
    sendtag: Tag,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Option<Rc<Datatype>>,
    source: Rank,
    recvtag: Tag,
    comm: Rc<Comm>,
    status: StatusOut,
) -> Result<()> {
    let send =
        Send::new(data(sendbuf, sendcount, sendtype.as_deref())?, dest, sendtag, Rc::clone(&comm), Standard)?;
    let receive = Receive::new(data(recvbuf, recvcount, recvtype.as_deref())?, source, recvtag, comm)?;
    report(mpi.exchange(send, receive, false), &status)
}

/// Starts to send one message and receive another.
pub fn isendrecv(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Option<Rc<Datatype>>,
    dest: Rank,
    sendtag: Tag,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Option<Rc<Datatype>>,
    source: Rank,
    recvtag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let send =
        Send::new(data(sendbuf, sendcount, sendtype.as_deref())?, dest, sendtag, Rc::clone(&comm), Standard)?;
    let receive = Receive::new(data(recvbuf, recvcount, recvtype.as_deref())?, source, recvtag, comm)?;
    let started = mpi.start_exchange(send, receive, false)?;
    give(mpi, started, &request)
}

/// Sends a buffer and receives into it.
pub fn sendrecv_replace(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    sendtag: Tag,
    source: Rank,
    recvtag: Tag,
    comm: Rc<Comm>,
    status: StatusOut,
) -> Result<()> {
    let send = Send::new(data(buf, count, datatype.as_deref())?, dest, sendtag, Rc::clone(&comm), Standard)?;
    let receive = Receive::new(data(buf, count, datatype.as_deref())?, source, recvtag, comm)?;
    report(mpi.exchange(send, receive, true), &status)
}

/// Starts to send a buffer and receive into it.
pub fn isendrecv_replace(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    dest: Rank,
    sendtag: Tag,
    source: Rank,
    recvtag: Tag,
    comm: Rc<Comm>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let send = Send::new(data(buf, count, datatype.as_deref())?, dest, sendtag, Rc::clone(&comm), Standard)?;
    let receive = Receive::new(data(buf, count, datatype.as_deref())?, source, recvtag, comm)?;
    let started = mpi.start_exchange(send, receive, true)?;
    give(mpi, started, &request)
}

/// Waits for a message, without receiving it.
pub fn probe(mpi: &mut Mpi, source: Rank, tag: Tag, comm: Rc<Comm>, status: StatusOut) -> Result<()> {
    mpi.probe(source, tag, &comm, Patience::Wait)?.inspect(|found| status.set(*found));
    Ok(())
}

/// Tells whether a message has arrived, without receiving it.
pub fn iprobe(
    mpi: &mut Mpi,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    flag: Out<bool>,
    status: StatusOut,
) -> Result<()> {
    flag.set(mpi.probe(source, tag, &comm, Patience::Test)?.inspect(|found| status.set(*found)).is_some());
    Ok(())
}

/// Waits for a message, and keeps it for `MPI_Mrecv`.
pub fn mprobe(
    mpi: &mut Mpi,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    message: Out<Handle<Message>>,
    status: StatusOut,
) -> Result<()> {
    report_claim(mpi.claim(source, tag, comm, Patience::Wait)?, &message, &status);
    Ok(())
}

/// Tells whether a message has arrived, and if so keeps it for `MPI_Mrecv`.
pub fn improbe(
    mpi: &mut Mpi,
    source: Rank,
    tag: Tag,
    comm: Rc<Comm>,
    flag: Out<bool>,
    message: Out<Handle<Message>>,
    status: StatusOut,
) -> Result<()> {
    flag.set(report_claim(mpi.claim(source, tag, comm, Patience::Test)?, &message, &status));
    Ok(())
}

fn report_claim(
    claim: Option<(Handle<Message>, Status)>,
    message: &Out<Handle<Message>>,
    status: &StatusOut,
) -> bool {
    message.set(claim.map_or(Handle::NULL, |(handle, _)| handle));
    claim.inspect(|(_, found)| status.set(*found)).is_some()
}

/// Receives the message that a matched probe has kept.
pub fn mrecv(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    message: InOut<Handle<Message>>,
    status: StatusOut,
) -> Result<()> {
    let started = receive_claimed(mpi, data(buf, count, datatype.as_deref())?, &message)?;
    report(mpi.complete(started), &status)
}

/// Starts to receive the message that a matched probe has kept.
pub fn imrecv(
    mpi: &mut Mpi,
    buf: OutBuffer,
    count: Count,
    datatype: Option<Rc<Datatype>>,
    message: InOut<Handle<Message>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let started = receive_claimed(mpi, data(buf, count, datatype.as_deref())?, &message)?;
    give(mpi, started, &request)
}

fn receive_claimed(mpi: &mut Mpi, buffer: Buffer, message: &InOut<Handle<Message>>) -> Result<Started> {
    let handle = message.get(mpi)?;
    mpi.receive_claimed(handle, buffer).inspect(|_| message.set(Handle::NULL))
}
