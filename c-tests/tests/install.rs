//! An installed tree, as its users meet it: moved elsewhere, and with nothing in the environment.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use ferry_c_tests::{Ran, checkout, limited, prefix, run};
use tempfile::TempDir;

/// A copy of the installation at a path with a space, and a program that it has built.
struct Moved {
    _folder: TempDir,
    prefix: PathBuf,
    program: PathBuf,
}

impl Moved {
    fn building(wrapper: &str, source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (moved, program) = (folder.path().join("my ferry"), folder.path().join("program"));
        run(Command::new("cp").arg("-a").arg(prefix()).arg(&moved)).expect_success();
        let mut compiler = bare(moved.join("bin").join(wrapper));
        compiler.args(["-Wall", "-Werror", "-I"]).arg(checkout().join("c-tests"));
        run(compiler.arg(checkout().join(source)).arg("-o").arg(&program)).expect_success();
        Self { _folder: folder, prefix: moved, program }
    }

    fn new() -> Self {
        Self::building("mpicc", "c-tests/installed/ring.c")
    }

    fn job(&self, ranks: u32) -> Command {
        let mut job = bare(self.prefix.join("bin/mpiexec"));
        job.arg("-n").arg(ranks.to_string()).arg(&self.program);
        job
    }

    /// Checks that `ring.c` ran on so many ranks, and on the library of this tree.
    #[track_caller]
    fn expect_ring(&self, job: &mut Command, ranks: u32) {
        let ran = run(job);
        let library = self.prefix.canonicalize().unwrap().join("lib/libmpi.so.12");
        assert_eq!(ran.expect_success().stdout, format!("{}\nok on {ranks} ranks\n", library.display()));
        assert_eq!(ran.stderr, "");
    }
}

/// A command with no variable but the system's own path.
fn bare(program: impl AsRef<OsStr>) -> Command {
    let mut command = limited(program);
    command.env_clear().env("PATH", "/usr/bin:/bin");
    command
}

#[track_caller]
fn expect_refusal(ran: &Ran, words: &[&str]) {
    assert!(!matches!(ran.status, Some(0 | 124)) && ran.stdout.is_empty(), "{ran:?}");
    words.iter().for_each(|word| assert!(ran.stderr.contains(word), "{word:?} is not in:\n{}", ran.stderr));
}

#[test]
fn a_moved_tree_builds_and_runs_programs() {
    let tree = Moved::new();
    tree.expect_ring(&mut tree.job(3), 3);
    tree.expect_ring(tree.job(3).env("FERRY_TRANSPORTS", "tcp"), 3);
}

#[test]
fn a_program_runs_as_a_singleton_and_under_hydra() {
    let tree = Moved::new();
    tree.expect_ring(&mut bare(&tree.program), 1);
    tree.expect_ring(bare("mpiexec.mpich").args(["-n", "3"]).arg(&tree.program), 3);
}

#[test]
fn a_cxx_program_builds_with_mpicxx() {
    let tree = Moved::building("mpicxx", "c-tests/installed/greeting.cpp");
    assert_eq!(run(&mut tree.job(2)).expect_success().stdout, "rank 1 of 2 runs on Ferry MPI\n");
}

#[test]
fn a_missing_plugin_is_named() {
    let tree = Moved::new();
    let remove = |plugin| fs::remove_file(tree.prefix.join("lib/ferry").join(plugin)).unwrap();
    remove("libferry_shm.so");
    expect_refusal(&run(tree.job(2).env("FERRY_TRANSPORTS", "shm")), &["libferry_shm.so", "psm2, tcp"]);

    let over_tcp = run(&mut tree.job(2));
    assert!(over_tcp.expect_success().stdout.ends_with("ok on 2 ranks\n"), "{over_tcp:?}");
    assert!(over_tcp.stderr.contains("libferry_shm.so"), "{over_tcp:?}");

    remove("libferry_tcp.so");
    expect_refusal(&run(&mut tree.job(2)), &["libferry_shm.so", "libferry_tcp.so"]);
}

#[test]
fn a_bad_setting_is_named() {
    let tree = Moved::new();
    for mut job in [tree.job(2), bare(&tree.program)] {
        expect_refusal(&run(job.env("FERRY_EAGER_LIMIT", "plenty")), &["FERRY_EAGER_LIMIT", "plenty"]);
    }
    let misspelt = run(tree.job(2).env("FERRY_TRANSPORT", "tcp"));
    assert!(misspelt.expect_success().stderr.contains("FERRY_TRANSPORTS"), "{misspelt:?}");
}

#[test]
fn other_mpis_settings_are_preferences() {
    let tree = Moved::new();
    let job = |script: &str| run(tree.job(2).envs(script.split(' ').filter_map(|pair| pair.split_once('='))));
    let stale =
        job("I_MPI_DEVICE=rdma:OpenIB-cma FI_PROVIDER=mlx I_MPI_DEBUG=? I_MPI_PIN_PROCESSOR_LIST=60000");
    assert_eq!(stale.expect_success().stderr, "");
    for (script, said) in [
        ("I_MPI_DEBUG=2 FI_PROVIDER=tcp", "using shm\n"),
        ("I_MPI_DEBUG=2 I_MPI_FABRICS=tcp", "using tcp\n"),
        ("I_MPI_DEBUG=2 I_MPI_FABRICS=gni", "using shm\n"),
        ("MPICH_ENV_DISPLAY=1 UCX_TLS=tcp", "FERRY_NETWORK=tcp, from UCX_TLS=tcp\n"),
    ] {
        let ran = job(script);
        assert!(ran.expect_success().stderr.contains(said), "{script}: {ran:?}");
    }
    expect_refusal(&job("I_MPI_FABRICS=gni I_MPI_FALLBACK=0"), &["I_MPI_FABRICS=gni", "I_MPI_FALLBACK=0"]);
}

#[test]
fn the_example_draws_the_same_picture_on_any_number_of_ranks() {
    let tree = Moved::building("mpicc", "examples/mandelbrot.c");
    let pictures = [2, 4].map(|ranks| {
        let ran = run(&mut tree.job(ranks));
        assert!(ran.expect_success().stdout.contains(&format!("\n{ranks} ranks on Ferry MPI")), "{ran:?}");
        ran.stdout
            .lines()
            .filter_map(|line| Some(line.split_once(" rank ")?.0.to_owned()))
            .collect::<Vec<_>>()
    });
    assert_eq!(pictures[0].len(), 25);
    assert_eq!(pictures[0], pictures[1]);
}
