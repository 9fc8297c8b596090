//! The device's protocols, as several ranks in one thread over the simulated transport.

mod flow_control;
mod job;
mod lost_peers;
mod preferences;
mod threads;
mod traffic;
