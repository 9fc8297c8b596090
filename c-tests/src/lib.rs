//! What the tests of an installed Ferry share.

mod abi;
pub mod fortran;
pub mod header;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub use abi::Abi;

/// The root of the checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the checkout")
}

/// The installation under test: the one that `TEST_PREFIX` names, or a fresh one with debug checks. To save
/// time, that has only MPICH's ABI.
pub fn prefix() -> &'static Path {
    static PREFIX: LazyLock<PathBuf> =
        LazyLock::new(|| env::var_os("TEST_PREFIX").map_or_else(|| stage("stage", "mpich"), PathBuf::from));
    &PREFIX
}

/// Likewise, with every ABI.
pub fn full_prefix() -> &'static Path {
    static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("TEST_PREFIX")
            .map_or_else(|| stage("stage-abis", "mpich,openmpi,standard"), PathBuf::from)
    });
    &PREFIX
}

fn stage(name: &str, abis: &str) -> PathBuf {
    let (prefix, install) = (checkout().join("target").join(name), checkout().join("scripts/install"));
    run(Command::new(install).arg(&prefix).args(["--profile", "dev", "--abis", abis])).expect_success();
    prefix
}

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    /// Its exit status; `None` if a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Ran {
    /// Panics unless it exited with status 0.
    #[track_caller]
    pub fn expect_success(&self) -> &Self {
        assert_eq!(self.status, Some(0), "\n{}{}", self.stdout, self.stderr);
        self
    }
}

/// Runs a command to its end, with no input.
pub fn run(command: &mut Command) -> Ran {
    let output = command.stdin(Stdio::null()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// A command that is ended if it hangs.
pub fn limited(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("timeout");
    command.args(["-k", "5", "240"]).arg(program);
    command
}

/// Our `mpiexec`, for so many ranks.
pub fn mpiexec(ranks: u32) -> Command {
    Abi::Mpich.mpiexec(ranks)
}

/// Builds a program of `c-tests` with our `mpicc`, and gives its path.
pub fn compile(source: &Path) -> PathBuf {
    compile_for(Abi::Mpich, source)
}

/// Likewise, for any ABI, and in Fortran too.
pub fn compile_for(abi: Abi, source: &Path) -> PathBuf {
    let folder = checkout().join("target/c-tests").join(abi.name());
    std::fs::create_dir_all(&folder).expect("the build folder is writable");
    let program = folder.join(source.file_stem().expect("a source has a name"));
    // Another test may be running the program, so it is replaced in one step.
    let fresh =
        tempfile::NamedTempFile::new_in(&folder).expect("the build folder is writable").into_temp_path();
    if source.extension().is_some_and(|extension| extension != "c") {
        abi.fortran().compile(source, &fresh);
    } else {
        let mut mpicc = abi.compiler("mpicc");
        mpicc.args(["-O1", "-g", "-Wall", "-Werror", "-pthread", "-I"]).arg(checkout().join("c-tests"));
        run(mpicc.arg(source).arg("-o").arg(&fresh).args(["-lm", "-ldl"])).expect_success();
    }
    fresh.persist(&program).expect("the build folder is writable");
    program
}
