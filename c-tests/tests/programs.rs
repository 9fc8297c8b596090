//! Runs each program in `programs/`, over each transport and under each ABI, as its `// run:` lines say.
//! The ABIs other than MPICH's are ignored unless `TEST_PREFIX` has them; `-- --ignored` builds them.
//!
//! ```text
//! // run: RANKS [NAME=VALUE ...] [ARGUMENT ...]
//! // run: RANKS [NAME=VALUE ...] [ARGUMENT ...] | STATUS | TEXT [| TEXT ...]
//! ```
//!
//! The first form passes if the job prints just what `finish` in `check.h` does. The second passes if
//! the job ends with that status, and each text is in its standard error. A job runs in an empty folder.
//!
//! In Fortran these lines begin `!`, and `! needs: MPI 5` leaves out the ABI that is built with Open MPI's modules.
//!
//! | Variable | Effect |
//! |---|---|
//! | `TEST_TRANSPORT=NAME` | runs over that transport alone, and under MPICH's ABI alone |
//! | `TEST_BUILD_INTO=FOLDER` | builds the selected programs into that folder, and runs none |
//! | `TEST_BUILT_IN=FOLDER` | runs the programs that were built there; with `TEST_PREFIX`, nothing is compiled |

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use ferry_c_tests::{Abi, checkout, compile_for, run};
use libtest_mimic::{Arguments, Trial};

/// Nothing below the boundary knows the ABI, so one transport is enough for the others.
const SETUPS: [(Abi, &[&str]); 3] =
    [(Abi::Mpich, &["shm", "tcp"]), (Abi::OpenMpi, &["shm"]), (Abi::Standard, &["shm"])];

fn setups() -> Vec<(Abi, Vec<String>)> {
    match env::var("TEST_TRANSPORT") {
        Ok(transport) => vec![(Abi::Mpich, vec![transport])],
        Err(_) => SETUPS.map(|(abi, names)| (abi, names.iter().map(|&it| it.to_owned()).collect())).into(),
    }
}

/// Where a program is kept in the folder that a variable names.
fn kept_in(variable: &str, abi: Abi, source: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(env::var_os(variable)?).unwrap();
    Some(folder.join(abi.name()).join(source.file_stem()?))
}

/// The program to run, or `None` if it was only to be built.
fn prepare(abi: Abi, source: &Path) -> Option<PathBuf> {
    let program = kept_in("TEST_BUILT_IN", abi, source).unwrap_or_else(|| compile_for(abi, source));
    let Some(kept) = kept_in("TEST_BUILD_INTO", abi, source) else { return Some(program) };
    fs::create_dir_all(kept.parent().unwrap()).unwrap();
    fs::copy(program, kept).unwrap();
    None
}

fn check(abi: Abi, program: &Path, line: &str, transport: &str) {
    let mut parts = line.split('|').map(str::trim);
    let mut words = parts.next().unwrap_or_default().split_whitespace().peekable();
    let ranks = words.next().and_then(|ranks| ranks.parse().ok()).expect("a run begins with its rank count");
    let folder = tempfile::tempdir().unwrap();
    let mut job = abi.mpiexec(ranks);
    // Shared memory is what a job with no settings gets.
    job.envs((transport != "shm").then_some(("FERRY_TRANSPORTS", transport)));
    while let Some(setting) = words.next_if(|word| word.contains('=')) {
        job.envs(setting.split_once('='));
    }
    let ran = run(job.arg(program).args(words).current_dir(&folder));
    let Some(status) = parts.next() else {
        ran.expect_success();
        return assert_eq!((ran.stdout, ran.stderr), (format!("ok on {ranks} ranks\n"), String::new()));
    };
    assert_eq!(ran.status, status.parse().ok(), "\n{}", ran.stderr);
    parts.for_each(|text| assert!(ran.stderr.contains(text), "{text:?} is not in:\n{}", ran.stderr));
}

fn trials(source: &Path, abi: Abi, transports: &[String]) -> Vec<Trial> {
    let (text, name) =
        (fs::read_to_string(source).unwrap(), source.file_stem().unwrap().display().to_string());
    if abi == Abi::OpenMpi && text.contains("! needs: MPI 5") {
        return Vec::new();
    }
    let program = Arc::new(OnceLock::new());
    let mut trials = Vec::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("// run: ").or(line.strip_prefix("! run: ")))
    {
        for transport in transports {
            let (program, source, line) = (Arc::clone(&program), source.to_owned(), line.to_owned());
            let title = format!(
                "{name} {} {transport} {}",
                abi.name(),
                line.split('|').next().unwrap_or_default().trim()
            );
            let transport = transport.clone();
            let trial = Trial::test(title, move || {
                if let Some(program) = program.get_or_init(|| prepare(abi, &source)) {
                    check(abi, program, &line, &transport);
                }
                Ok(())
            });
            trials.push(trial.with_ignored_flag(!abi.is_at_hand()));
        }
    }
    assert!(!trials.is_empty(), "{} has no `// run:` line", source.display());
    trials
}

fn main() {
    let files = fs::read_dir(checkout().join("c-tests/programs")).unwrap().map(|entry| entry.unwrap().path());
    let mut sources: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|it| it == "c" || it == "f" || it == "f90"))
        .collect();
    sources.sort();
    let setups = setups();
    let all = sources.iter().flat_map(|source| setups.iter().map(|(abi, names)| trials(source, *abi, names)));
    libtest_mimic::run(&Arguments::from_args(), all.flatten().collect()).exit();
}
