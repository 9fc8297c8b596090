//! The transport for InfiniBand and RoCE.
//!
//! Every link begins on the process's one datagram queue pair, which [`courier`] makes reliable with a
//! [`flow`] for each peer. [`links`] moves a bounded number of links on to [`connections`], which also
//! carry RDMA. A vigil and [`doorman`] tell a peer that computes from one that is dead. [`port`] picks
//! the adapter, [`setup`] opens it, and only [`ibv`] calls libibverbs.

mod alarm;
mod connection;
mod connections;
mod courier;
mod datagrams;
mod doorman;
mod endpoint;
mod flow;
mod ibv;
mod links;
mod port;
mod setup;
mod wire;

ferry_netmod::export!(ferry_netmod::plugin::TableOf::<endpoint::Verbs>::new().with_one_sided());
