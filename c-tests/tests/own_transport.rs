//! The manual's transport in C is built against an installation, and carries jobs.

use std::path::Path;
use std::process::Command;

use ferry_c_tests::{checkout, limited, prefix, run};

/// Builds a source of the checkout, as the manual says.
fn build(compiler: &Path, source: &str, flags: &[&str], output: &Path) {
    let mut command = Command::new(compiler);
    command.args(["-O1", "-Wall", "-Werror", "-I"]).arg(checkout().join("c-tests"));
    run(command.arg(checkout().join(source)).args(flags).arg("-o").arg(output)).expect_success();
}

#[test]
fn the_example_carries_jobs_under_each_version_of_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    let (tree, program) = (folder.path().join("ferry"), folder.path().join("program"));
    run(Command::new("cp").arg("-a").arg(prefix().join(".")).arg(&tree)).expect_success();
    build(&tree.join("bin/mpicc"), "c-tests/programs/groups.c", &[], &program);
    let include = format!("-I{}/include", tree.display());
    for (name, source) in
        [("pipes", "examples/transport/pipes.c"), ("old", "c-tests/installed/first_contract.c")]
    {
        let plugin = tree.join(format!("lib/ferry/libferry_{name}.so"));
        build("cc".as_ref(), source, &["-shared", "-fPIC", &include], &plugin);
        let mut job = limited(tree.join("bin/mpiexec"));
        job.env("FERRY_TRANSPORTS", format!("{name},tcp")).env("FERRY_DEBUG", "1");
        let ran = run(job.args(["-n", "7"]).arg(&program));
        assert_eq!(ran.expect_success().stdout, "ok on 7 ranks\n");
        let routes: Vec<_> = ran.stderr.lines().filter(|line| line.contains(" reaches rank ")).collect();
        assert!(routes.len() >= 12 && routes.iter().all(|line| line.ends_with(name)), "{}", ran.stderr);
    }
}
