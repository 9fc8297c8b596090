//! What takes more than one job, or no launcher.

use std::path::PathBuf;
use std::process::Command;
use std::thread;

use ferry_c_tests::{Ran, checkout, compile, limited, mpiexec, run};

fn program(name: &str) -> PathBuf {
    compile(&checkout().join("c-tests/programs").join(name))
}

fn alone(args: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    run(limited(program("spawn.c")).args(args).current_dir(&folder))
}

/// Runs a server and a client that find each other by name.
fn pair(server: &str, client: &str) -> [Ran; 2] {
    let (ports, scope) = (program("ports.c"), format!("{server}-{}", std::process::id()));
    let job = |mut command: Command, role| run(command.arg(&ports).arg(role).env("FERRY_NAME_SCOPE", &scope));
    thread::scope(|threads| {
        let server = threads.spawn(|| job(mpiexec(2), server));
        let client = job(mpiexec(3), client);
        [server.join().unwrap(), client]
    })
}

#[test]
fn a_singleton_spawns() {
    let ran = alone(&[]);
    assert_eq!((&*ran.expect_success().stdout, &*ran.stderr), ("ok on 1 ranks\n", ""));
}

#[test]
fn a_singleton_waits_for_its_children_and_takes_their_status() {
    let ran = alone(&["late"]);
    assert_eq!(ran.status, Some(5), "{ran:?}");
    assert!(ran.stdout == "ok on 1 ranks\n" && ran.stderr.contains("the child's last words"), "{ran:?}");
}

/// The children hold the parent's output open, so the run ends only when they have.
#[test]
fn children_end_with_a_parent_that_is_killed() {
    let ran = alone(&["orphan"]);
    assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (None, "", ""));
}

#[test]
fn two_jobs_connect() {
    let [server, client] = pair("server", "client");
    assert_eq!(server.expect_success().stdout, "ok on 2 ranks\n");
    assert_eq!(client.expect_success().stdout, "ok on 3 ranks\n");
}

#[test]
fn a_job_that_dies_while_connected_ends_the_other() {
    let [server, client] = pair("waiting-server", "dying-client");
    assert_eq!((server.status, client.status), (Some(1), Some(137)), "{server:?}");
    assert!(server.stderr.contains("a connected job has ended without MPI_Comm_disconnect"), "{server:?}");
}
