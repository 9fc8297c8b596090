//! Nonblocking sockets, and every system call on them.

use std::io::{self, ErrorKind};
use std::mem;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::{AsRawFd, OwnedFd};
use std::rc::Rc;
use std::time::Duration;

use libc::iovec;
use rustix::event::epoll::EventFlags;
use rustix::io::Errno;
use rustix::net::{self, AddressFamily, RecvFlags, SendFlags, Shutdown, SocketFlags, SocketType, sockopt};

use crate::poller::{Interest, Poller, Source, new_descriptor};

/// A host that answers nothing for this long is lost.
pub(crate) const SILENCE: Duration = Duration::from_secs(60);
const KEEPALIVE_IDLE: Duration = Duration::from_secs(20);
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(5);
const KEEPALIVE_PROBES: u64 = (SILENCE.as_secs() - KEEPALIVE_IDLE.as_secs()) / KEEPALIVE_INTERVAL.as_secs();

/// The kernel may wait minutes between two tries, so silence counts only once this many have failed.
const UNANSWERED_TRIES: u8 = 3;

const FLAGS: SocketFlags = SocketFlags::CLOEXEC.union(SocketFlags::NONBLOCK);

/// Describes memory for a vectored call.
pub(crate) fn piece(data: *const u8, len: usize) -> iovec {
    iovec { iov_base: data.cast_mut().cast(), iov_len: len }
}

pub(crate) struct Socket {
    descriptor: OwnedFd,
    poller: Rc<Poller>,
    interest: Interest,
}

impl Socket {
    fn new(poller: &Rc<Poller>, family: AddressFamily) -> io::Result<Self> {
        let descriptor = new_descriptor(|| net::socket_with(family, SocketType::STREAM, FLAGS, None))?;
        Ok(Self { descriptor, poller: poller.clone(), interest: None })
    }

    /// Listens on all addresses of both families, or of IPv4 where the kernel has no other.
    pub(crate) fn listen(poller: &Rc<Poller>, port: u16) -> io::Result<Self> {
        let (socket, any): (_, IpAddr) = match Self::new(poller, AddressFamily::INET6) {
            Ok(socket) => {
                sockopt::set_ipv6_v6only(&socket.descriptor, false)?;
                (socket, Ipv6Addr::UNSPECIFIED.into())
            }
            Err(_) => (Self::new(poller, AddressFamily::INET)?, Ipv4Addr::UNSPECIFIED.into()),
        };
        // The last job's connections linger on a fixed port.
        sockopt::set_socket_reuseaddr(&socket.descriptor, port != 0)?;
        net::bind(&socket.descriptor, &SocketAddr::new(any, port))?;
        net::listen(&socket.descriptor, i32::MAX)?;
        Ok(socket)
    }

    pub(crate) fn accept(&self) -> io::Result<Self> {
        let descriptor = new_descriptor(|| net::accept_with(&self.descriptor, FLAGS))?;
        let socket = Self { descriptor, poller: self.poller.clone(), interest: None };
        socket.tune(socket.local_address()?.ip())?;
        Ok(socket)
    }

    /// Begins to connect. The first write that moves a byte, or fails, tells the outcome.
    pub(crate) fn dial(poller: &Rc<Poller>, to: SocketAddr) -> io::Result<Self> {
        let socket =
            Self::new(poller, if to.is_ipv4() { AddressFamily::INET } else { AddressFamily::INET6 })?;
        socket.tune(to.ip())?;
        match net::connect(&socket.descriptor, &to) {
            Ok(()) | Err(Errno::INPROGRESS) => Ok(socket),
            Err(error) => Err(error.into()),
        }
    }

    fn tune(&self, listener: IpAddr) -> io::Result<()> {
        sockopt::set_tcp_nodelay(&self.descriptor, true)?;
        sockopt::set_socket_keepalive(&self.descriptor, true)?;
        sockopt::set_tcp_keepidle(&self.descriptor, KEEPALIVE_IDLE)?;
        sockopt::set_tcp_keepintvl(&self.descriptor, KEEPALIVE_INTERVAL)?;
        sockopt::set_tcp_keepcnt(&self.descriptor, KEEPALIVE_PROBES as u32)?;
        sockopt::set_tcp_user_timeout(&self.descriptor, SILENCE.as_millis() as u32)?;
        if listener.is_loopback() {
            // Loopback has no congestion, and a default such as BBR would pace it. A refusal costs only speed.
            _ = sockopt::set_tcp_congestion(&self.descriptor, "reno");
        }
        Ok(())
    }

    /// Lifts the handshake's time limit, which would also end the link to a peer that merely does not
    /// read. [`is_unanswered`](Self::is_unanswered) takes its place.
    pub(crate) fn allow_slow_reader(&self) -> io::Result<()> {
        Ok(sockopt::set_tcp_user_timeout(&self.descriptor, 0)?)
    }

    pub(crate) fn local_address(&self) -> io::Result<SocketAddr> {
        local_address(&self.descriptor)
    }

    pub(crate) fn peer_address(&self) -> Option<SocketAddr> {
        Some(canonical(net::getpeername(&self.descriptor).ok()??.try_into().ok()?))
    }

    /// Registers for these events; for none, leaves the poller altogether.
    pub(crate) fn watch(&mut self, source: Source, flags: EventFlags) -> io::Result<()> {
        let interest = (!flags.is_empty()).then_some((source, flags));
        if interest != self.interest {
            self.poller.change(&self.descriptor, self.interest, interest)?;
            self.interest = interest;
        }
        Ok(())
    }

    /// While it is corked, the kernel sends only full segments.
    pub(crate) fn set_cork(&self, corked: bool) {
        // A refusal costs only speed.
        _ = sockopt::set_tcp_cork(&self.descriptor, corked);
    }

    /// Writes what fits, which may be nothing.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        or_nothing(net::send(&self.descriptor, bytes, SendFlags::NOSIGNAL).map_err(Into::into))
    }

    /// As [`write`](Self::write).
    ///
    /// # Safety
    /// The pieces are readable.
    pub(crate) unsafe fn write_pieces(&self, pieces: &mut [iovec]) -> io::Result<usize> {
        // SAFETY: the kernel only reads the pieces.
        let written =
            unsafe { libc::sendmsg(self.descriptor.as_raw_fd(), &message(pieces), libc::MSG_NOSIGNAL) };
        or_nothing(count(written))
    }

    /// Reads what has arrived, which may be nothing. The end of the stream is an error.
    pub(crate) fn read(&self, bytes: &mut [u8]) -> io::Result<usize> {
        let result = net::recv(&self.descriptor, bytes, RecvFlags::empty());
        or_nothing(result.map_err(Into::into).and_then(|(len, _)| before_end(len)))
    }

    /// As [`read`](Self::read).
    ///
    /// # Safety
    /// The pieces are writable.
    pub(crate) unsafe fn read_pieces(&self, pieces: &mut [iovec]) -> io::Result<usize> {
        // SAFETY: the kernel writes only to the pieces.
        let read = unsafe { libc::recvmsg(self.descriptor.as_raw_fd(), &mut message(pieces), 0) };
        or_nothing(count(read).and_then(before_end))
    }

    pub(crate) fn shut_down(&self, direction: Shutdown) {
        // It fails only if the connection is over already.
        _ = net::shutdown(&self.descriptor, direction);
    }

    /// Whether the peer's kernel has all that was written.
    pub(crate) fn is_acknowledged(&self) -> bool {
        let mut queued: libc::c_int = 0;
        // SAFETY: this request writes one int.
        unsafe { libc::ioctl(self.descriptor.as_raw_fd(), libc::TIOCOUTQ, &mut queued) };
        queued == 0
    }

    /// Whether the peer's kernel has ignored ours for [`SILENCE`]. Keepalive sees that only on an idle socket.
    pub(crate) fn is_unanswered(&self) -> bool {
        let info = tcp_info(&self.descriptor);
        let silence = Duration::from_millis(info.tcpi_last_ack_recv.min(info.tcpi_last_data_recv).into());
        silence >= SILENCE && info.tcpi_retransmits.max(info.tcpi_probes) >= UNANSWERED_TRIES
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // Closing alone would leave it registered while a forked child has a copy.
        _ = self.poller.change(&self.descriptor, self.interest, None);
    }
}

/// The connections that wait at a listener, as another thread sees them.
pub(crate) struct Backlog(OwnedFd);

impl Backlog {
    pub(crate) fn of(listener: &Socket) -> io::Result<Self> {
        new_descriptor(|| rustix::io::fcntl_dupfd_cloexec(&listener.descriptor, 0)).map(Self)
    }

    /// Hangs up on those that wait now, after an answer that depends on the address that they dialled.
    pub(crate) fn turn_away<const N: usize>(
        &self,
        scratch: &mut [u8],
        answer: impl Fn(SocketAddr) -> [u8; N],
    ) {
        let mut turn_one_away = || -> io::Result<()> {
            let socket = net::accept_with(&self.0, FLAGS)?;
            net::send(&socket, &answer(local_address(&socket)?), SendFlags::NOSIGNAL)?;
            // Unread input would make closing reset the connection, and a lost answer stay lost.
            net::recv(&socket, &mut *scratch, RecvFlags::empty())?;
            Ok(())
        };
        // For a listener, this field is the length of its queue.
        (0..tcp_info(&self.0).tcpi_unacked).for_each(|_| drop(turn_one_away()));
    }
}

fn tcp_info(socket: &OwnedFd) -> libc::tcp_info {
    let mut len = size_of::<libc::tcp_info>() as libc::socklen_t;
    // SAFETY: the structure holds only integers, and the kernel writes at most `len` bytes of it.
    unsafe {
        let mut info: libc::tcp_info = mem::zeroed();
        libc::getsockopt(
            socket.as_raw_fd(),
            libc::IPPROTO_TCP,
            libc::TCP_INFO,
            (&raw mut info).cast(),
            &mut len,
        );
        info
    }
}

fn local_address(socket: &OwnedFd) -> io::Result<SocketAddr> {
    Ok(canonical(net::getsockname(socket)?.try_into()?))
}

fn canonical(address: SocketAddr) -> SocketAddr {
    SocketAddr::new(address.ip().to_canonical(), address.port())
}

fn message(pieces: &mut [iovec]) -> libc::msghdr {
    // SAFETY: null pointers and zero lengths make a valid, empty message.
    let mut message: libc::msghdr = unsafe { mem::zeroed() };
    (message.msg_iov, message.msg_iovlen) = (pieces.as_mut_ptr(), pieces.len() as _);
    message
}

fn count(result: isize) -> io::Result<usize> {
    usize::try_from(result).map_err(|_| io::Error::last_os_error())
}

fn before_end(len: usize) -> io::Result<usize> {
    if len > 0 { Ok(len) } else { Err(io::Error::new(ErrorKind::UnexpectedEof, "the other end hung up")) }
}

fn or_nothing(result: io::Result<usize>) -> io::Result<usize> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(0),
        other => other,
    }
}
