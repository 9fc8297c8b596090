//! `mpifort` and its modules, and the Fortran symbols that programs built for other MPIs ask for.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use ferry_c_tests::fortran::Wrappers;
use ferry_c_tests::{Abi, Ran, checkout, limited, mpiexec, prefix, run};

const GREETING: &str = "2 ranks of Fortran on Ferry MPI\n";

/// Runs a script in an empty folder, which is also its home.
fn bash(script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut bash = limited("bash");
    bash.env_clear().env("PATH", format!("{}/bin:/usr/bin:/bin", prefix().display()));
    bash.env("HOME", folder.path()).env("SOURCE", checkout().join("c-tests/installed/bindings.f90"));
    run(bash.args(["-euo", "pipefail", "-c", script]).current_dir(&folder))
}

#[test]
fn a_parallel_build_makes_the_modules_once_for_each_compiler() {
    let ran = bash(
        r#"printf '#!/bin/sh\necho "$@" >>"$HOME/calls"\nexec gfortran "$@"\n' >logging; chmod +x logging
        echo mpifort mpif90 mpif77 | xargs -n1 | xargs -P3 -I@ env @ -fc=./logging "$SOURCE" -o @.out
        MPICH_FC=./logging mpifort -fimplicit-none -Wall -Werror "$SOURCE"
        grep -c mpi_f08.F90 calls
        mpifort -show >/dev/null; ls -d .cache/ferry/*/ | wc -l
        mpiexec -n 2 ./mpif77.out"#,
    );
    assert_eq!(ran.expect_success().stdout, format!("1\n2\n{GREETING}"));
}

#[test]
fn a_user_with_no_home_gets_a_private_cache() {
    let ran = bash(
        r#"export TMPDIR=$PWD HOME=/dev/null; mpifort "$SOURCE"; mpiexec -n 2 ./a.out
        chmod go+w "ferry-$UID"; mpifort "$SOURCE""#,
    );
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), GREETING));
    assert!(ran.stderr.contains("others can write to it; set XDG_CACHE_HOME"), "{}", ran.stderr);
}

#[test]
fn a_missing_compiler_is_named() {
    let ran = bash(r#"mpifort -fc=no-such-fortran "$SOURCE""#);
    assert_eq!(ran.status, Some(127));
    assert!(ran.stderr.starts_with("ferry: cannot run no-such-fortran"), "{}", ran.stderr);
}

#[test]
fn programs_built_with_mpichs_modules_run() {
    for name in ["fortran_header.f", "fortran_f08.f90"] {
        let folder = tempfile::tempdir().unwrap();
        let (source, program) =
            (checkout().join(format!("c-tests/programs/{name}")), folder.path().join(name));
        Wrappers::of_vendor("mpich").compile(&source, &program);
        assert_eq!(
            run(mpiexec(2).arg(program).current_dir(&folder)).expect_success().stdout,
            "ok on 2 ranks\n"
        );
    }
}

fn exported(library: &Path) -> BTreeSet<String> {
    let nm = run(Command::new("nm").args(["--dynamic", "--defined-only", "--just-symbols"]).arg(library));
    nm.expect_success().stdout.lines().map(str::to_owned).collect()
}

/// Compares the procedures in every spelling, but not the vendor's extensions and internals.
fn expect_procedures_of(abi: Abi, libraries: &[&str], internal: &[&str]) {
    let ours = exported(&abi.library());
    for library in libraries {
        let found = run(Command::new("cc").arg(format!("-print-file-name={library}")));
        let mut missing = exported(found.stdout.trim().as_ref());
        missing.retain(|name| {
            ["mpi_", "pmpi_", "pmpir_"].iter().any(|it| name.starts_with(it)) || {
                name.trim_start_matches('P').starts_with("MPI_") && *name == name.to_uppercase()
            }
        });
        assert!(missing.len() > 100, "{library} has only {missing:?}");
        missing.retain(|name| !ours.contains(name) && !internal.iter().any(|it| name.contains(it)));
        assert!(missing.is_empty(), "we lack these of {library}: {missing:?}");
    }
}

#[test]
fn every_procedure_of_mpichs_is_exported() {
    expect_procedures_of(
        Abi::Mpich,
        &["libmpichfort.so.12"],
        &["MPI_F_ARGV", "MPI_F_ERRCODES_IGNORE", "_delete_error_"],
    );
}

#[test]
fn every_procedure_of_open_mpis_is_exported() {
    expect_procedures_of(Abi::OpenMpi, &["libmpi_mpifh.so.40", "libmpi_usempif08.so.40"], &[]);
}
