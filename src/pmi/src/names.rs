//! The name service. A published name is an abstract Unix socket of its publisher's, so it needs no
//! server, leaves nothing on disk, and ends with the process. Both ends check that they are one user.

use std::hash::Hash;
use std::io::{self, ErrorKind, Read};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

use rustix::net::{SendFlags, Shutdown, send, shutdown, sockopt};
use rustix::process::geteuid;
use siphasher::sip128::{Hasher128, SipHasher};

fn address(scope: &str, service: &str) -> io::Result<SocketAddr> {
    let mut hasher = SipHasher::new();
    (geteuid().as_raw(), scope, service).hash(&mut hasher);
    SocketAddr::from_abstract_name(format!("ferry-name-{:032x}", hasher.finish128().as_u128()))
}

fn is_our_user(socket: &UnixStream) -> bool {
    sockopt::socket_peercred(socket).is_ok_and(|peer| peer.uid == geteuid())
}

/// A name that this process has published.
pub struct Publication {
    listener: UnixListener,
    /// What the name stands for.
    pub port: String,
}

impl Publication {
    /// Takes a name within a scope. It fails with `AddrInUse` if the name is taken.
    pub fn new(scope: &str, service: &str, port: &str) -> io::Result<Self> {
        Ok(Self { listener: UnixListener::bind_addr(&address(scope, service)?)?, port: port.to_owned() })
    }

    /// Answers look-ups until it is withdrawn.
    pub fn serve(&self) {
        for socket in self.listener.incoming().map_while(Result::ok).filter(is_our_user) {
            // The newline tells an answer from a publisher that has gone.
            _ = send(&socket, format!("{}\n", self.port).as_bytes(), SendFlags::NOSIGNAL);
        }
    }

    /// Ends `serve`. The name is free once this is dropped.
    pub fn withdraw(&self) {
        _ = shutdown(&self.listener, Shutdown::Both);
    }
}

/// What a name stands for, if it is published.
pub fn look_up(scope: &str, service: &str) -> io::Result<Option<String>> {
    let mut answer = String::new();
    let asked = UnixStream::connect_addr(&address(scope, service)?)
        .and_then(|mut socket| if is_our_user(&socket) { socket.read_to_string(&mut answer) } else { Ok(0) });
    match asked {
        Err(error) if !matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset) => {
            Err(error)
        }
        _ => Ok(answer.strip_suffix('\n').map(str::to_owned)),
    }
}
