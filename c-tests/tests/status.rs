//! `ferry status`, and the same picture at the end of a job that is stuck.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use ferry_c_tests::{Ran, checkout, compile, limited, mpiexec, prefix, run};
use serde_json::{Value, json};

static HELD_UP: LazyLock<PathBuf> = LazyLock::new(|| compile(&checkout().join("c-tests/held_up.c")));

fn status(args: &[&str]) -> Ran {
    run(limited(prefix().join("bin/ferry")).arg("status").args(args))
}

#[track_caller]
fn has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}

/// A job of three ranks in a process group of its own, which is killed if the test fails.
struct Job(Child);

impl Job {
    fn start(options: &[&str], program: &Path) -> Self {
        let mut mpiexec = Command::new(prefix().join("bin/mpiexec"));
        mpiexec.args(["-n", "3"]).args(options).arg(program).process_group(0);
        Self(mpiexec.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn id(&self) -> String {
        self.0.id().to_string()
    }

    /// The picture, once ranks 1 and 2 have stalled.
    fn stalled(&self) -> Value {
        let look = |_| {
            sleep(Duration::from_millis(300));
            let picture: Value = serde_json::from_str(&status(&[&self.id(), "--json"]).stdout).ok()?;
            let has_stalled =
                |rank: usize| picture["ranks"][rank]["snapshot"]["seconds"].as_f64() > Some(2.0);
            (has_stalled(1) && has_stalled(2)).then_some(picture)
        };
        (0..200).find_map(look).expect("the ranks stall")
    }

    /// Its status and its standard error.
    fn end(&mut self) -> (Option<i32>, String) {
        let mut text = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut text).unwrap();
        (self.0.wait().unwrap().code(), text)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

const PICTURE: [&str; 5] = [
    "Ranks 1-2 wait for rank 0, which is busy, and not waiting in MPI.",
    "in MPI_Recv, called by main (held_up.c:",
    "waits for a message from rank 0 with tag 4 on MPI_COMM_WORLD",
    "near miss: a message from rank 0 has come, but with tag 5",
    "polling with MPI_Test",
];

#[test]
fn a_job_is_listed_and_shown_and_then_goes_on() {
    let mut job = Job::start(&[], &HELD_UP);
    let picture = job.stalled();
    let ranks = picture["ranks"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(ranks.iter().map(|it| it["state"].clone())),
        json!(["running", "waiting", "polling"])
    );
    assert!(ranks.iter().all(|it| it["memory"].as_u64() > Some(0) && it["transports"] == json!(["shm"])));
    let queues = &ranks[1]["snapshot"]["queues"];
    assert_eq!((&queues["posted"], &queues["unexpected"]), (&json!(1), &json!(3)));
    assert!(queues["unexpected_bytes"].as_u64() >= Some(3000), "{queues}");
    assert_eq!(picture["findings"][0]["waiting"], json!([1, 2]));

    let text = status(&[&job.id()]).expect_success().stdout.clone();
    has(&text, &PICTURE);
    has(&text, &["UNEXPECTED BYTES", "MiB", "shm"]);
    let listed = status(&[]).stdout;
    assert!(listed.lines().any(|it| it.split_whitespace().take(3).eq([&*job.id(), "3", "1"])), "{listed}");
    let listed: Vec<Value> = serde_json::from_str(&status(&["--json"]).stdout).unwrap();
    assert!(listed.iter().any(|it| it["job"] == job.0.id() && it["size"] == 3));

    drop(job.0.stdin.take());
    assert_eq!(job.end(), (Some(0), String::new()));
    let gone = status(&[&job.id()]);
    assert!(gone.status == Some(1) && gone.stderr.starts_with("ferry: you have no job"), "{gone:?}");
}

#[test]
fn a_timeout_shows_the_picture() {
    let (status, text) = Job::start(&["--timeout", "8"], &HELD_UP).end();
    assert_eq!(status, Some(124));
    has(&text, &["ferry: the job ran past its timeout of 8 s\n"]);
    has(&text, &PICTURE);
}

/// As with Ctrl-C, the ranks get the signal as soon as mpiexec does.
#[test]
fn an_interrupt_shows_the_picture() {
    let mut job = Job::start(&[], &HELD_UP);
    job.stalled();
    run(Command::new("sh").args(["-c", "kill -INT -$0", &job.id()])).expect_success();
    let (status, text) = job.end();
    assert_eq!(status, Some(130));
    has(&text, &PICTURE);
}

#[test]
fn a_setting_leaves_a_deadlocked_job_running() {
    let program = compile(&checkout().join("c-tests/broken/skipped_split.c"));
    let mut job = Job::start(&["-genv", "FERRY_DEADLOCK_ABORT", "0"], &program);
    let first = BufReader::new(job.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(
        first,
        "ferry: deadlock: no rank can ever go on, but FERRY_DEADLOCK_ABORT=0 leaves the job running"
    );
    assert_eq!(job.stalled()["findings"][0]["state"], "finalizing");
}

#[test]
fn a_program_without_a_launcher_gets_its_report() {
    let ran = run(&mut limited(compile(&checkout().join("c-tests/broken/send_to_self.c"))));
    assert_eq!(ran.status, Some(1));
    has(&ran.stderr, &["ferry: Rank 0 waits for itself.", "in MPI_Ssend, called by main (send_to_self.c:"]);
}

#[test]
fn a_long_wait_is_clean_under_valgrind() {
    let slow = compile(&checkout().join("c-tests/slow.c"));
    let ran = run(mpiexec(2).args(["valgrind", "-q", "--error-exitcode=9"]).arg(slow).arg("polling"));
    assert_eq!((&*ran.expect_success().stdout, &*ran.stderr), ("ok on 2 ranks\n", ""));
}
