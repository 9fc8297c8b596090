//! Wakes a sleeping peer. It is a datagram socket, so that one sleep can cover other transports too.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::sync::atomic::Ordering::Relaxed;

use rustix::net::{
    AddressFamily, RecvFlags, SendFlags, SocketAddrUnix, SocketFlags, SocketType, bind, getsockname, recv,
    sendto, socket_with,
};

use crate::segment::Station;
use crate::sleeper::Reason;

/// The length of the name that the kernel picks for a socket.
const NAME_LEN: usize = 5;

pub(crate) struct Doorbell(OwnedFd);

impl Doorbell {
    pub(crate) fn install(station: &Station) -> io::Result<Self> {
        let socket = socket_with(
            AddressFamily::UNIX,
            SocketType::DGRAM,
            SocketFlags::CLOEXEC | SocketFlags::NONBLOCK,
            None,
        )?;
        bind(&socket, &SocketAddrUnix::new_unnamed())?;
        let (address, mut name) = (SocketAddrUnix::try_from(getsockname(&socket)?)?, [0; 8]);
        name[..NAME_LEN].copy_from_slice(address.abstract_name().unwrap_or_default());
        station.doorbell.store(u64::from_ne_bytes(name), Relaxed);
        Ok(Self(socket))
    }

    /// Asks to be woken. The caller then looks for work once more.
    pub(crate) fn arm(&self, mine: &Station, reason: Reason) -> RawFd {
        mine.sleep.0.arm(reason, || while recv(&self.0, &mut [0], RecvFlags::empty()).is_ok() {});
        self.0.as_raw_fd()
    }

    pub(crate) fn disarm(&self, mine: &Station) {
        mine.sleep.0.disarm();
    }

    #[inline(always)]
    pub(crate) fn wake(&self, theirs: &Station, reason: Reason) {
        if theirs.sleep.0.waits_for(reason) {
            self.ring(theirs);
        }
    }

    #[cold]
    fn ring(&self, theirs: &Station) {
        if theirs.sleep.0.claim()
            && let Ok(address) =
                SocketAddrUnix::new_abstract_name(&theirs.doorbell.load(Relaxed).to_ne_bytes()[..NAME_LEN])
        {
            // A ring that fails costs the sleeper no more than the rest of one bounded sleep.
            _ = sendto(&self.0, &[0], SendFlags::NOSIGNAL, &address);
        }
    }
}
