//! How threads share a device, and how they wait on it.
//!
//! One lock guards the device and everything above it. It is never held across a sleep or a
//! callback, and costs a program with one communicating thread no atomic instruction.

mod bias;
mod company;
mod crowding;
mod helper;
mod lock;
mod sleep;
mod wait;

pub(crate) use crowding::Crowding;
pub use ferry_netmod::plugin::with_signals_blocked;
pub use lock::{Guard, Guarded, Shared};
pub use wait::{Lull, Turn, Waiter, wait};
