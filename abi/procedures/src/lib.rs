//! Every MPI procedure, declared once.
//!
//! Each public function of these modules is a procedure: `comm_rank` is `MPI_Comm_rank`. Its parameters
//! have the standard's names and order, and their types are [kinds](ferry_boundary::kinds). From that
//! signature come the symbols of every ABI, the `_c` form, the argument checks and the header, whose
//! comment is the first paragraph of the function's own.

#![expect(clippy::too_many_arguments, reason = "the signatures are the standard's")]

pub mod all_to_all;
pub mod attributes;
pub mod buffered;
pub mod capabilities;
mod collective_calls;
pub mod communicators;
pub mod conversions;
pub mod environment;
pub mod errors;
pub mod file_access;
pub mod files;
pub mod groups;
pub mod info;
pub mod neighbourhood;
pub mod one_sided;
pub mod operations;
pub mod packing;
pub mod partitioned;
pub mod point_to_point;
pub mod processes;
pub mod reductions;
pub mod requests;
pub mod rooted;
pub mod sessions;
pub mod statuses;
pub mod tool_events;
pub mod tools;
pub mod topologies;
pub mod type_attributes;
pub mod type_constructors;
pub mod type_queries;
pub mod window_epochs;
pub mod windows;
