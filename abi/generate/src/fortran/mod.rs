//! The Fortran bindings: their symbols, `mpif.h`, and the sources of the modules.

mod constants;
mod dialect;
mod interfaces;
mod symbols;

use std::path::Path;
use std::{env, fs};

pub use constants::Constants;
pub use dialect::{Dialect, Names};
pub use interfaces::{Declared, Interface, module_mpi, module_mpi_f08};

/// The Fortran part of an ABI's build script. It writes `fortran.rs` for the type `abi` of the crate's root.
pub fn build(abi: &str, dialect: &Dialect) {
    let folder = |variable| env::var_os(variable).expect("cargo sets it");
    let procedures = crate::procedure::read_all(&Path::new(&folder("CARGO_MANIFEST_DIR")).join(".."));
    let output = Path::new(&folder("OUT_DIR")).join("fortran.rs");
    fs::write(output, symbols::symbols(&procedures, abi, dialect)).expect("the build folder is writable");
}
