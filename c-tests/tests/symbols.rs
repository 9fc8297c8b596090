//! The installation lacks nothing of the standard, and needs nothing but the C runtime.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use ferry_c_tests::header::{is_procedure, meanings};
use ferry_c_tests::{prefix, run};

#[test]
fn every_function_of_the_standard_is_exported_under_both_names() {
    let listed = include_str!("../mpi-5.0-functions.txt").lines().filter(|line| !line.starts_with('#'));
    let standard: BTreeSet<_> = listed.collect();
    assert_eq!(standard.len(), 690);

    let library = prefix().join("lib/libmpi.so.12");
    let nm = run(Command::new("nm").args(["--dynamic", "--defined-only", "--just-symbols"]).arg(library));
    let exported: BTreeSet<_> = nm.expect_success().stdout.lines().collect();
    let has_both = |name: &str| exported.contains(name) && exported.contains(&*format!("P{name}"));
    let missing: Vec<_> = standard.into_iter().filter(|name| !has_both(name)).collect();
    assert!(missing.is_empty(), "{} are missing: {}", missing.len(), missing.join(" "));
}

#[test]
fn our_header_has_every_standard_constant_and_type_that_mpich_has() {
    const NOT_STANDARD: [&str; 5] = [
        "MPI_T_BIND_INVALID",
        "MPI_T_ERR_INVALID_ITEM",
        "MPI_T_PVAR_CLASS_INVALID",
        "MPI_T_SCOPE_INVALID",
        "MPI_T_VERBOSITY_INVALID",
    ];
    let (ours, mut missing) =
        (meanings(|| Command::new(prefix().join("bin/mpicxx"))), meanings(|| Command::new("mpicxx.mpich")));
    missing.retain(|name, meaning| {
        !ours.contains_key(name) && !is_procedure(name, meaning) && !NOT_STANDARD.contains(&name.as_str())
    });
    assert!(missing.is_empty(), "these are missing: {:?}", missing.keys());
}

fn needed_by(library: &Path) -> Vec<String> {
    let objdump = run(Command::new("objdump").arg("--private-headers").arg(library));
    let entries =
        objdump.expect_success().stdout.lines().filter_map(|line| line.trim().strip_prefix("NEEDED"));
    entries.map(|name| name.trim().to_owned()).collect()
}

#[test]
fn the_library_and_its_plugins_need_only_the_c_runtime() {
    for library in ["libmpi.so.12", "ferry/libferry_shm.so", "ferry/libferry_tcp.so"] {
        let mut needed = needed_by(&prefix().join("lib").join(library));
        needed.retain(|name| name != "libgcc_s.so.1" && !name.starts_with("ld-linux"));
        assert_eq!(needed, ["libc.so.6"], "{library}");
    }
}
