//! The contract between the device and its transports.
//!
//! [`contract`] is the C table itself. A transport written in Rust implements [`plugin::Transport`]
//! and calls [`export!`]; the device opens a [`Plugin`] and drives it through an [`Endpoint`].

pub mod contract;
mod endpoint;
mod host;
mod loader;
pub mod plugin;
mod reserve;

pub use contract::{Header, Key, Link, Name, Properties};
pub use endpoint::{Endpoint, Polled};
pub use host::Seat;
pub use loader::{LoadError, Plugin};

/// Why a transport could not do something, in words that a user can act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

/// Why a transport has not opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// The machine has no such hardware, which is news only to a user who asked for it.
    #[error("{0}")]
    Absent(Failure),
    /// It could have worked here.
    #[error(transparent)]
    Unusable(#[from] Failure),
}

impl OpenError {
    /// Whether the machine has no such hardware.
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent(_))
    }
}

/// A frame that has arrived. Its memory belongs to the transport, and lasts until `release`.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Where it came from.
    pub link: Link,
    /// The header, as sent.
    pub header: Header,
    /// The first byte of the payload.
    pub payload: *const u8,
    /// The length of the payload.
    pub len: usize,
}

/// How far a one-sided access has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// All bytes have been moved.
    Done,
    /// An event will carry the token when they have.
    Started,
    /// Nothing was moved, and this link never will: use frames.
    Refused,
}
