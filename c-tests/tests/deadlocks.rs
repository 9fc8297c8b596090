//! Each program in `broken/` gives its report, and no case of `slow.c` gives any: on one host, on three, and
//! under MPICH's launcher.
//!
//! ```text
//! // run: RANKS [NAME=VALUE ...]
//! // needs: mpiexec
//! // says: TEXT
//! ```
//!
//! Each text must be in the report, in upper or lower case. `HERE` stands for the line that ends in that word.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, OnceLock};

use ferry_c_tests::{Ran, checkout, compile, limited, mpiexec, run};
use libtest_mimic::{Arguments, Trial};

const SLOW_CASES: [&str; 12] = [
    "computing",
    "turns",
    "stopped",
    "threaded",
    "polling",
    "callback",
    "file",
    "generalized",
    "spawning",
    "locked",
    "buffered",
    "late_exit",
];
/// The jobs sleep nearly all the time.
const AT_ONCE: usize = 24;

#[derive(Clone, Copy, Debug)]
enum Place {
    OneHost,
    ThreeHosts,
    Hydra,
}

/// Stands in for ssh, and runs a host's helper here.
fn remote_shell() -> &'static Path {
    static SHELL: LazyLock<PathBuf> = LazyLock::new(|| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("local-shell");
        fs::write(&path, "#!/bin/sh\nexec sh -c \"exec $2\"\n").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    });
    &SHELL
}

fn run_at(place: Place, ranks: u32, complete: impl FnOnce(&mut Command) -> &mut Command) -> Ran {
    let (mut job, folder) = (mpiexec(ranks), tempfile::tempdir().unwrap());
    match place {
        Place::OneHost => {}
        // With two branches, one host is reached through another.
        Place::ThreeHosts => {
            _ = job.args(["-hosts", "a,b,c", "-branch-count", "2", "-launcher-exec"]).arg(remote_shell())
        }
        Place::Hydra => {
            job = limited("mpiexec.mpich");
            job.args(["-n", &ranks.to_string()]);
        }
    }
    run(complete(&mut job).current_dir(&folder))
}

fn lines<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.trim_start_matches(['/', '!', ' ']).strip_prefix(key))
}

fn check_broken(source: &Path, program: &Path, line: &str, place: Place) {
    let (text, mut words) = (fs::read_to_string(source).unwrap(), line.split(' '));
    let ranks = words.next().unwrap().parse().unwrap();
    let ran = run_at(place, ranks, |job| job.envs(words.flat_map(|it| it.split_once('='))).arg(program));
    let marked = text.lines().position(|line| line.ends_with(" HERE")).map_or(0, |index| index + 1);
    let here = format!("{}:{marked}", source.file_name().unwrap().display());
    // The hosts' names would be all that differs between the places.
    let report = ["a", "b", "c"]
        .iter()
        .fold(ran.stderr.to_lowercase(), |it, host| it.replace(&format!(" on {host}:"), ":"));
    assert!(lines(&text, "says: ").next().is_some(), "it has no `says:` line");
    for said in lines(&text, "says: ").map(|said| said.replace("HERE", &here)) {
        assert!(report.contains(&said.to_lowercase()), "{said:?} is not in:\n{}", ran.stderr);
    }
    assert!(report.lines().count() <= 25 && report.lines().all(|it| it.starts_with("ferry:")), "{report}");
    assert!(matches!(ran.status, Some(1..124)), "{ran:?}");
}

fn trial(name: String, place: Place, check: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(format!("{name} {place:?}"), || {
        check();
        Ok(())
    })
}

fn main() {
    static SLOW: LazyLock<PathBuf> = LazyLock::new(|| compile(&checkout().join("c-tests/slow.c")));
    // Before any thread forks, which would keep the script open for writing.
    remote_shell();
    let (places, mut trials) = ([Place::OneHost, Place::ThreeHosts, Place::Hydra], Vec::new());
    for (case, place) in SLOW_CASES.into_iter().flat_map(|case| places.map(|place| (case, place))) {
        trials.push(trial(format!("slow {case}"), place, move || {
            let ran = run_at(place, 3, |job| job.arg(&*SLOW).arg(case));
            assert_eq!((&*ran.expect_success().stdout, &*ran.stderr), ("ok on 3 ranks\n", ""));
        }));
    }
    for source in fs::read_dir(checkout().join("c-tests/broken")).unwrap().map(|entry| entry.unwrap().path())
    {
        let (text, program) = (fs::read_to_string(&source).unwrap(), Arc::new(OnceLock::new()));
        for (line, place) in
            lines(&text, "run: ").flat_map(|line| places.map(|place| (line.to_owned(), place)))
        {
            if matches!(place, Place::Hydra) && lines(&text, "needs: mpiexec").next().is_some() {
                continue;
            }
            let (source, program) = (source.clone(), Arc::clone(&program));
            trials.push(trial(
                format!("broken {} {line}", source.file_stem().unwrap().display()),
                place,
                move || {
                    check_broken(&source, program.get_or_init(|| compile(&source)), &line, place);
                },
            ));
        }
    }
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(AT_ONCE);
    libtest_mimic::run(&arguments, trials).exit();
}
