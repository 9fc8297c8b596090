//! Gets the segment's descriptor from a node's first process to the others.
//!
//! It travels over an abstract Unix socket with a random name, so nothing is left on disk.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

use rustix::io::retry_on_intr;
use rustix::net::sockopt::socket_peercred;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, recvmsg, sendmsg,
};
use rustix::process::geteuid;

/// The first process's side.
pub(crate) struct Giver {
    pub(crate) name: String,
    listener: UnixListener,
    file: OwnedFd,
}

fn is_same_user(stream: &UnixStream) -> io::Result<bool> {
    Ok(socket_peercred(stream)?.uid == geteuid())
}

impl Giver {
    pub(crate) fn new(file: OwnedFd) -> io::Result<Self> {
        let name =
            format!("ferry-{:016x}", getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?);
        let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        Ok(Self { name, listener, file })
    }

    /// Serves `takers` processes, and keeps the file.
    pub(crate) fn give(self, mut takers: u32) -> io::Result<OwnedFd> {
        while takers > 0 {
            let (stream, _) = self.listener.accept()?;
            if !is_same_user(&stream)? {
                continue;
            }
            let (mut space, files) =
                ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [self.file.as_fd()]);
            let mut rights = SendAncillaryBuffer::new(&mut space);
            rights.push(SendAncillaryMessage::ScmRights(&files));
            retry_on_intr(|| sendmsg(&stream, &[IoSlice::new(&[0])], &mut rights, SendFlags::NOSIGNAL))?;
            takers -= 1;
        }
        Ok(self.file)
    }
}

/// The other processes' side.
pub(crate) fn take(name: &[u8]) -> io::Result<OwnedFd> {
    let address = SocketAddr::from_abstract_name(name)?;
    let stream = loop {
        match UnixStream::connect_addr(&address) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => break result?,
        }
    };
    if !is_same_user(&stream)? {
        return Err(io::Error::other("it belongs to another user"));
    }
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut rights = RecvAncillaryBuffer::new(&mut space);
    retry_on_intr(|| {
        recvmsg(&stream, &mut [IoSliceMut::new(&mut [0])], &mut rights, RecvFlags::CMSG_CLOEXEC)
    })?;
    let file = rights.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut files) => files.next(),
        _ => None,
    });
    file.ok_or_else(|| io::Error::other("no descriptor arrived"))
}
