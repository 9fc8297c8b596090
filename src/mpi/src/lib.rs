//! MPI's semantics, above the device and below any ABI.
//!
//! All state is in one [`Library`], and is reached through [`Mpi`], which holds its lock. Objects are
//! reference-counted, and the application names them by [`Handle`](handle::Handle).

#[macro_use]
pub mod error;

pub mod attribute;
pub mod collective;
pub mod comm;
pub mod datatype;
pub mod dynamic;
pub mod file;
mod gfortran;
pub mod group;
pub mod handle;
pub mod info;
mod library;
pub mod lifecycle;
pub mod memory;
pub mod op;
pub mod p2p;
mod progress;
pub mod request;
pub mod session;
mod stats;
mod status;
pub mod tools;
pub mod topology;
mod watch;
pub mod window;

pub use error::{Class, Error, Result};
pub use library::{Instance, Library, Mpi};
pub use progress::{Advance, Patience, Task};
pub use status::{Rank, Status, Tag};
