//! The tools, run as users run them. Scripts find them, and `pmi_rank`, along `PATH`.

mod command_line;
mod ending;
mod hosts;
mod installed;
mod start_up;
mod streams;

use std::path::Path;
use std::process::{Command, Stdio};

/// What a script did.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Waits for a condition in a script, which the script's own timeout bounds.
const PRELUDE: &str = r#"await() { until eval "$1"; do sleep 0.02; done; }"#;

/// Runs a bash script in an empty folder.
fn bash(script: &str) -> Run {
    let bin = Path::new(env!("CARGO_BIN_EXE_mpiexec")).parent().unwrap();
    assert!(bin.join("examples/pmi_rank").exists(), "run: cargo build -p ferry-tools --examples");
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new("timeout")
        .args(["-s", "KILL", "60", "bash", "-c", &format!("{PRELUDE}\n{script}")])
        .env_clear()
        .env("PATH", format!("{0}:{0}/examples:/usr/bin:/bin", bin.display()))
        .env("BIN", bin)
        .current_dir(&folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code().unwrap_or(-1), out: text(&output.stdout), err: text(&output.stderr) }
}

/// The script succeeds without a word on standard error, and prints exactly this.
#[track_caller]
fn prints(script: &str, out: &str) {
    let run = bash(&format!("set -o pipefail; {script}"));
    assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (0, out, ""));
}

/// The script ends with this status and one `ferry:` line, the last, which has these words.
#[track_caller]
fn fails(script: &str, status: i32, words: &str) -> Run {
    let run = bash(script);
    let last = run.err.lines().last().unwrap_or_default();
    assert!(run.status == status && last.starts_with("ferry: ") && last.contains(words), "{run:?}");
    assert_eq!(run.err.matches("ferry:").count(), 1, "{run:?}");
    run
}
