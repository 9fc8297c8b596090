//! Derives an ABI's symbols and its header from the procedures' signatures.
//!
//! It reads only names and type expressions. What a type means is left to the compiler, through the
//! traits of `ferry_boundary::kinds`, so the symbols and the header cannot disagree.

mod family;
pub mod fortran;
mod header;
mod procedure;
mod symbols;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use family::Family;
pub use header::{Header, Prototype, Prototypes, check_committed};

/// The whole build script of an ABI's crate. It writes `symbols.rs`, which expects `ThisAbi` in scope.
pub fn build(family: Family) {
    let abi_folder = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it")).join("..");
    let mut procedures = procedure::read_all(&abi_folder);
    procedures.retain(|procedure| family.has(&procedure.name));
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("symbols.rs");
    fs::write(output, symbols::for_c(&procedures, family)).expect("the build folder is writable");

    // Our own calls stay ours, while data symbols remain open to copy relocations. The helper thread
    // and the exit handler outlive a `dlclose`.
    for flag in [&format!("-soname,{}", family.soname()), "-Bsymbolic-functions", "-z,nodelete"] {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}");
    }
}
