//! Fortran's calling conventions.
//!
//! Fortran calls the same procedures as C. Each kind of parameter that has a meaning in Fortran is an
//! [`Argument`], and a procedure that takes any other kind does not compile. Most kinds are as in C,
//! but passed by reference and with integers for handles.
//!
//! A procedure has one body for `mpif.h`, `use mpi` and `use mpi_f08`. All its names jump there.

mod abi;
mod argument;
mod attribute;
mod buffer;
mod call;
mod callback;
mod element;
pub mod helpers;
mod text;

pub use abi::{Fortran, FortranAbi, Integral, Sentinel};
pub use argument::{Argument, Dummy, Intent, Reference};
pub use buffer::Choice;
pub use call::{call_shared, decode_shared, report};
pub use text::Text;
