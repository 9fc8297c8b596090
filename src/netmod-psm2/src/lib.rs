//! The transport for Omni-Path, over the tagged messages of libpsm2.
//!
//! | Module | Job |
//! |---|---|
//! | `sys`, `context` | The library's declarations, and an open endpoint of it |
//! | `adapter` | Whether this machine can use it |
//! | `segment` | The file that its device for one node keeps in `/dev/shm` |
//! | `wire`, `inbox`, `links` | Messages, the buffers that receive them, and what they mean |
//! | `doorman`, `endpoint` | The thread that answers for a busy process, and the contract's entries |

mod adapter;
mod context;
mod doorman;
mod endpoint;
mod inbox;
mod links;
mod segment;
mod sys;
mod wire;

ferry_netmod::export!(ferry_netmod::plugin::TableOf::<endpoint::Psm2>::new().with_bulk());
