//! What the names in an `mpi.h` mean, as the compiler sees them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::process::Command;

use crate::{checkout, run};

const STATUS_FIELDS: [&str; 5] = ["count_lo", "count_hi_and_cancelled", "MPI_SOURCE", "MPI_TAG", "MPI_ERROR"];

fn mpicxx(wrapper: &OsStr) -> Command {
    let mut command = Command::new(wrapper);
    command.args(["-std=c++17", "-w", "-DMPICH_SKIP_MPICXX", "-I"]).arg(checkout().join("c-tests"));
    command
}

/// The names that a header declares or defines, but for macros with parameters or with no value.
fn names(preprocessed: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut lines = preprocessed.lines();
    while let Some(line) = lines.next() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#define", name, _, ..] if !name.contains('(') => _ = names.insert(name),
            ["#undef", name] => _ = names.remove(name),
            // MPICH numbers its functions for its own tool interface, as in MPI_SEND_T.
            ["enum", "QMPI_Functions_enum", ..] => _ = lines.find(|line| line.contains('}')),
            _ if line.starts_with('#') => {}
            _ => names.extend(line.split(|it: char| !it.is_alphanumeric() && it != '_')),
        }
    }
    names.retain(|name| name.starts_with("MPI_") || name.starts_with("PMPI_"));
    names.extend(STATUS_FIELDS);
    names
}

/// What each name means to a program that is built with this wrapper.
pub fn meanings(wrapper: impl AsRef<OsStr>) -> BTreeMap<String, String> {
    let wrapper = wrapper.as_ref();
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("describe.cpp"), folder.path().join("describe"));
    fs::write(&source, "#include <mpi.h>\n").unwrap();
    let header = run(mpicxx(wrapper).args(["-E", "-P", "-dD"]).arg(&source));
    let statement = |name| match name {
        _ if STATUS_FIELDS.contains(&name) => format!("FIELD({name})\n"),
        _ if name.contains(char::is_lowercase) => format!("TYPE({name})\n"),
        _ => format!("VALUE({name})\n"),
    };
    let body: String = names(&header.expect_success().stdout).into_iter().map(statement).collect();
    fs::write(&source, format!("#include <describe.hpp>\nint main() {{\n{body}}}\n")).unwrap();
    run(mpicxx(wrapper).arg(&source).arg("-o").arg(&program)).expect_success();
    let described = run(&mut Command::new(program));
    let pairs = described.expect_success().stdout.lines().filter_map(|line| line.split_once(' '));
    // MPI_Count is a long in MPICH 4, and a long long in MPICH 5 and Intel MPI. They are passed alike.
    pairs.map(|(name, meaning)| (name.to_owned(), meaning.replace("long long", "long"))).collect()
}

/// Whether a name is a procedure's. Which of them exist depends on the standard's version, not on the ABI.
pub fn is_procedure(name: &str, meaning: &str) -> bool {
    meaning.ends_with("a function") && !name.contains("_function") && !name.ends_with("_fn")
}
