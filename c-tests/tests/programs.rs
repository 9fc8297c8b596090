//! Runs each program in `programs/`, over each transport, as its `// run:` lines say.
//!
//! ```text
//! // run: RANKS [NAME=VALUE ...] [ARGUMENT ...]
//! // run: RANKS [NAME=VALUE ...] [ARGUMENT ...] | STATUS | TEXT [| TEXT ...]
//! ```
//!
//! The first form passes if the job prints just what `finish` in `check.h` does. The second passes if
//! the job ends with that status, and each text is in its standard error. A job runs in an empty folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ferry_c_tests::{checkout, compile, mpiexec, run};
use libtest_mimic::{Arguments, Trial};

const TRANSPORTS: [&str; 2] = ["shm", "tcp"];

fn check(program: &Path, line: &str, transport: &str) {
    let mut parts = line.split('|').map(str::trim);
    let mut words = parts.next().unwrap_or_default().split_whitespace().peekable();
    let ranks = words.next().and_then(|ranks| ranks.parse().ok()).expect("a run begins with its rank count");
    let folder = tempfile::tempdir().unwrap();
    let mut job = mpiexec(ranks);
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

fn trials(source: PathBuf) -> Vec<Trial> {
    let (text, name) =
        (fs::read_to_string(&source).unwrap(), source.file_stem().unwrap().display().to_string());
    let program = Arc::new(OnceLock::new());
    let mut trials = Vec::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("// run: ")) {
        for transport in TRANSPORTS {
            let (program, source, line) = (Arc::clone(&program), source.clone(), line.to_owned());
            let title = format!("{name} {transport} {}", line.split('|').next().unwrap_or_default().trim());
            trials.push(Trial::test(title, move || {
                check(program.get_or_init(|| compile(&source)), &line, transport);
                Ok(())
            }));
        }
    }
    assert!(!trials.is_empty(), "{} has no `// run:` line", source.display());
    trials
}

fn main() {
    let files = fs::read_dir(checkout().join("c-tests/programs")).unwrap().map(|entry| entry.unwrap().path());
    let mut sources: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "c")).collect();
    sources.sort();
    libtest_mimic::run(&Arguments::from_args(), sources.into_iter().flat_map(trials).collect()).exit();
}
