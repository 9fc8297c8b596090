//! Writes the headers: one for each ABI's constants and types, and one for the prototypes that they share.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::{env, fs};

use crate::Family;

const NOTICE: &str = "is generated from the procedures and the ABIs' tables: do not edit it.";

type Constants = &'static [(&'static str, i64)];

/// A C function's declaration.
pub struct Prototype {
    /// Its `MPI_` name.
    pub name: &'static str,
    /// What it does.
    pub summary: &'static str,
    /// Puts its return type before a declarator.
    pub returning: fn(&str) -> String,
    /// The declarations of its parameters.
    pub parameters: Vec<String>,
}

/// What an ABI's header is made of.
pub struct Header<'a> {
    /// The ABI's types, in C.
    pub types: &'static str,
    /// What its tables cannot say, in C.
    pub extras: &'a str,
    /// Its integer constants.
    pub integers: Constants,
    /// Its predefined handles, by type.
    pub handles: &'static [(&'static str, Constants)],
    /// Its fixed addresses, by type.
    pub addresses: &'static [(&'static str, Constants)],
}

/// The header `ferry_procedures.h`.
pub struct Prototypes(pub Vec<Prototype>);

impl Display for Prototypes {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "/* This part of mpi.h {NOTICE} */\n\n{}", include_str!("callbacks.h"))?;
        let (everywhere, others): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|it| Family::Standard.has(it.name));
        everywhere.iter().try_for_each(|prototype| writeln!(out, "{prototype}"))?;
        writeln!(out, "/* The standard ABI lacks the rest. */\n#ifndef MPI_ABI_VERSION\n")?;
        others.iter().try_for_each(|prototype| writeln!(out, "{prototype}"))?;
        writeln!(out, "#endif")
    }
}

impl Display for Prototype {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let parameters =
            if self.parameters.is_empty() { "void".to_owned() } else { self.parameters.join(", ") };
        writeln!(out, "/* {} */", self.summary)?;
        ["", "P"].iter().try_for_each(|prefix| {
            writeln!(out, "{};", (self.returning)(&format!("{prefix}{}({parameters})", self.name)))
        })
    }
}

impl Display for Header<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "/* Ferry's header {NOTICE} */")?;
        if self.integers.iter().all(|&(name, _)| name != "MPI_ABI_VERSION") {
            writeln!(out, "#ifdef MPI_ABI\n#include \"mpi_abi.h\"\n#endif\n")?;
        }
        writeln!(out, "#ifndef MPI_INCLUDED\n#define MPI_INCLUDED\n\n#include <stdint.h>\n")?;
        writeln!(out, "#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n#define FERRY_MPI 1\n")?;
        writeln!(out, "{}", self.types)?;
        for &(name, value) in self.integers {
            writeln!(
                out,
                "#define {name} {}",
                if value < 0 { format!("({value})") } else { value.to_string() }
            )?;
        }
        for &(c_type, constants) in self.handles.iter().chain(self.addresses) {
            writeln!(out)?;
            for &(name, value) in constants {
                let value = if value > 9 { format!("{value:#x}") } else { value.to_string() };
                writeln!(out, "#define {name} (({c_type}){value})")?;
            }
        }
        writeln!(out, "\n#include \"ferry_procedures.h\"\n")?;
        writeln!(out, "{}\n#ifdef __cplusplus\n}}\n#endif\n\n#endif", self.extras)
    }
}

/// Panics unless a committed file has these contents. With `FERRY_REGENERATE` set, writes it instead.
pub fn check_committed(path: &Path, contents: &str) {
    if env::var_os("FERRY_REGENERATE").is_some() {
        fs::write(path, contents).expect("the checkout is writable");
    }
    let is_current = fs::read_to_string(path).is_ok_and(|committed| committed == contents);
    assert!(is_current, "{} is stale: run scripts/regenerate", path.display());
}
