//! What the names in an `mpi.h` mean, as the compiler sees them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use crate::{checkout, run};

const STATUS_FIELDS: [&str; 8] = [
    "MPI_SOURCE",
    "MPI_TAG",
    "MPI_ERROR",
    "count_lo",
    "count_hi_and_cancelled",
    "_cancelled",
    "_ucount",
    "MPI_internal",
];

/// The names that a header declares or defines, but for macros with parameters or with no value.
fn names(preprocessed: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut lines = preprocessed.lines();
    while let Some(line) = lines.next() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            // Open MPI's way to refuse what the standard has removed.
            ["#define", _, value, ..] if value.starts_with("THIS_") => {}
            ["#define", name, _, ..] if !name.contains('(') => _ = names.insert(name),
            ["#undef", name] => _ = names.remove(name),
            // MPICH numbers its functions for its own tool interface, as in MPI_SEND_T.
            ["enum", "QMPI_Functions_enum", ..] => _ = lines.find(|line| line.contains('}')),
            // A structure's tag is no name of its own.
            ["typedef", "struct", tag, name] if tag.ends_with('*') || name.starts_with('*') => {
                names.insert(name.trim_matches(['*', ';']));
            }
            _ if line.starts_with('#') => {}
            _ => names.extend(line.split(|it: char| !it.is_alphanumeric() && it != '_')),
        }
    }
    names
        .retain(|name| name.starts_with("MPI_") || name.starts_with("PMPI_") || STATUS_FIELDS.contains(name));
    names
}

/// What each name means to a program that is built with this C++ compiler.
pub fn meanings(compiler: impl Fn() -> Command) -> BTreeMap<String, String> {
    let mpicxx = || {
        let mut command = compiler();
        command
            .args(["-std=c++17", "-w", "-DMPICH_SKIP_MPICXX", "-DOMPI_SKIP_MPICXX", "-I"])
            .arg(checkout().join("c-tests"));
        command
    };
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("describe.cpp"), folder.path().join("describe"));
    fs::write(&source, "#include <mpi.h>\n").unwrap();
    let header = run(mpicxx().args(["-E", "-P", "-dD"]).arg(&source));
    let statement = |name| match name {
        _ if STATUS_FIELDS.contains(&name) => format!("FIELD({name})\n"),
        _ if name.contains(char::is_lowercase) => format!("TYPE({name})\n"),
        _ => format!("VALUE({name})\n"),
    };
    let body: String = names(&header.expect_success().stdout).into_iter().map(statement).collect();
    fs::write(&source, format!("#include <describe.hpp>\nint main() {{\n{body}}}\n")).unwrap();
    run(mpicxx().arg(&source).arg("-o").arg(&program)).expect_success();
    let described = run(&mut Command::new(program));
    let pairs = described.expect_success().stdout.lines().filter_map(|line| line.split_once(' '));
    // MPI_Count is a long in MPICH 4, and a long long in MPICH 5 and Intel MPI. They are passed alike.
    pairs.map(|(name, meaning)| (name.to_owned(), meaning.replace("long long", "long"))).collect()
}

/// Whether a name is a procedure's. Which of them exist depends on the standard's version, not on the ABI.
pub fn is_procedure(name: &str, meaning: &str) -> bool {
    meaning.ends_with("a function") && !name.contains("_function") && !name.ends_with("_fn")
}
