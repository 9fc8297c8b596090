//! What only tcp has to cope with. The contract itself is tested in `ferry-netmod-suite`.

mod local;
mod networks;
mod rig;
