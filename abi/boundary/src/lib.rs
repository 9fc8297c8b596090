//! The boundary between C and Ferry.
//!
//! An [`Abi`] is data. A [kind](kinds) says how one sort of argument is checked and translated under
//! any ABI. The generated symbols do nothing but [`call`] a procedure with its decoded arguments.

pub mod abi;
mod call;
pub mod kinds;
mod log;
mod process;

pub use abi::{Abi, Binding};
pub use call::{Timing, call, named};
pub use process::{Process, instance};
