//! What only tcp has to cope with. The contract itself is tested in `ferry-netmod-suite`.

mod bound;
mod fuzz;
mod local;
mod networks;
mod rig;
#[cfg(feature = "slow-tests")]
mod slow;
