//! Where a link stands with its socket.

use std::io;

use crate::socket::Socket;
use crate::wire::PREFIX;

pub(super) enum State {
    /// There is no socket, and nothing to send.
    Idle,
    /// There is something to send, and no room yet for a socket.
    Queued,
    Connecting,
    Open(Socket),
    /// The socket is being given up, though the link goes on.
    Pausing {
        socket: Socket,
        /// The bytes of our pause that are written. Output flows only before the first.
        said: usize,
        /// Whether we have read all that we will from this socket.
        heard: bool,
    },
    /// Nothing more can be written, for this reason. Reading on tells a loss from a goodbye.
    Broken(Socket, io::Error),
    /// Our goodbye is queued, or written.
    Leaving {
        socket: Socket,
        written: bool,
    },
    Ended,
}

/// What a link asks of the bound on sockets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Nothing,
    Waiting,
    Active,
    Closing,
}

impl State {
    pub(super) fn socket(&mut self) -> Option<&mut Socket> {
        match self {
            Self::Open(socket)
            | Self::Broken(socket, _)
            | Self::Leaving { socket, .. }
            | Self::Pausing { socket, .. } => Some(socket),
            Self::Idle | Self::Queued | Self::Connecting | Self::Ended => None,
        }
    }

    pub(super) fn takes_output(&self) -> bool {
        !matches!(self, Self::Broken(..) | Self::Ended)
    }

    /// Whether it refuses frames, so that its output runs dry and its pause can follow.
    pub(super) fn is_draining(&self) -> bool {
        matches!(self, Self::Pausing { said: 0, .. })
    }

    pub(super) fn wants_to_write(&self, has_output: bool) -> bool {
        if let Self::Pausing { said, .. } = self { *said < PREFIX } else { has_output }
    }

    /// After the peer's pause, the end of the stream means something only once ours is written.
    pub(super) fn wants_to_read(&self) -> bool {
        !matches!(self, Self::Pausing { said: ..PREFIX, heard: true, .. })
    }

    pub(super) fn demand(&self) -> Demand {
        match self {
            Self::Idle | Self::Ended => Demand::Nothing,
            Self::Queued => Demand::Waiting,
            Self::Connecting | Self::Open(_) => Demand::Active,
            Self::Pausing { .. } | Self::Broken(..) | Self::Leaving { .. } => Demand::Closing,
        }
    }
}
