//! Whole libraries, as many ranks in one process over the simulated transport.

mod collectives;
mod job;
mod lost_peers;
