//! The TCP transport: one socket for each pair of processes, made when a frame needs it.
//!
//! [`connect`] finds and proves a socket. [`links`] moves the records of [`wire`] over it, through
//! [`output`] and [`input`]. [`endpoint`] drives both, and [`pace`] saves it system calls.

mod address;
mod connect;
mod endpoint;
mod input;
mod links;
mod output;
mod pace;
mod poller;
mod socket;
#[cfg(test)]
mod tests;
mod wire;

ferry_netmod::export!(ferry_netmod::plugin::TableOf::<endpoint::Tcp>::new().with_bulk());
