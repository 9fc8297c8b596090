//! Writes `mpi.h`.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::{env, fs};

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
pub struct Header {
    /// The ABI's types, in C.
    pub types: &'static str,
    /// What its tables cannot say, in C.
    pub extras: &'static str,
    /// Its integer constants.
    pub integers: Constants,
    /// Its predefined handles, by type.
    pub handles: &'static [(&'static str, Constants)],
    /// Its fixed addresses, by type.
    pub addresses: &'static [(&'static str, Constants)],
    /// Its functions.
    pub prototypes: Vec<Prototype>,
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

impl Display for Header {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "/* Ferry's mpi.h. It is generated from the procedures and the ABI's tables: do not edit it. */"
        )?;
        writeln!(out, "#ifndef MPI_INCLUDED\n#define MPI_INCLUDED\n\n#include <stdint.h>\n")?;
        writeln!(out, "#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n#define FERRY_MPI 1\n")?;
        writeln!(out, "{}\n{}", self.types, include_str!("callbacks.h"))?;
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
        writeln!(out)?;
        self.prototypes.iter().try_for_each(|prototype| writeln!(out, "{prototype}"))?;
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
