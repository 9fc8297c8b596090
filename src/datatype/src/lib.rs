//! MPI's datatypes and the arithmetic on them, with no communication, handles or global state.
//!
//! A [`TypeMap`] keeps three views of a datatype, each no larger than its description: its bounds,
//! its layout (where the bytes are) and its signature (which [`Basic`] types they hold).
//! A [`Buffer`] applies one to user memory.

mod array;
mod basic;
mod bounds;
mod buffer;
mod construct;
mod copy;
mod encoding;
mod error;
pub mod external32;
mod layout;
mod reduce;
mod signature;
mod typemap;
mod walk;

pub use array::{DarrayDimension, Distribution, Order, SubarrayDimension};
pub use basic::{Basic, Class, Precision};
pub use buffer::Buffer;
pub use error::Error;
pub use reduce::{Kernel, Operation, kernel};
pub use typemap::TypeMap;
pub use walk::Comb;
