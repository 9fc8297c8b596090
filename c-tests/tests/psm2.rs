//! The psm2 transport, and the choice of it, on the real libpsm2 with its device for one node.

#![cfg(target_arch = "x86_64")]

use std::path::PathBuf;
use std::sync::LazyLock;

use ferry_c_tests::{Ran, checkout, compile, limited, prefix, run};

/// Starts four ranks on two hosts, which are this machine under two names.
const ON_TWO_HOSTS: &str = "mpiexec -n 4 -launcher-exec \"$ssh\" -hosts one:2,two:2";

/// Runs a line of shell in an empty folder of the rig. `$peers` and `$ssh` are programs.
fn shell(line: &str) -> Ran {
    static PEERS: LazyLock<PathBuf> = LazyLock::new(|| compile(&checkout().join("c-tests/psm2/peers.c")));
    let (mut rig, folder) = (limited(checkout().join("scripts/psm2-shm")), tempfile::tempdir().unwrap());
    rig.env("peers", &*PEERS).env("ssh", checkout().join("scripts/pretend-ssh"));
    rig.env("PATH", format!("{}/bin:/usr/bin:/usr/sbin", prefix().display()));
    run(rig.args(["bash", "-c", line]).current_dir(&folder))
}

/// Runs a job on two hosts, whose ranks on the second one first run a line of shell with mounts of their own.
/// Gives the networks over which ranks say that they reach each other, and the lines that are always shown.
#[track_caller]
fn choice(on_second: &str) -> (Vec<String>, String) {
    let rank = format!("[ $(hostname) = one ] || {{ {on_second}; }} && exec $as \"$peers\"");
    let [loud, quiet] = [1, 0].map(|debug| {
        let ran = shell(&format!("FERRY_DEBUG={debug} {ON_TWO_HOSTS} unshare --mount bash -c '{rank}'"));
        assert_eq!(ran.expect_success().stdout, "ok on 4 ranks\n");
        ran.stderr
    });
    let routes = loud.lines().filter(|line| line.contains(" reaches rank "));
    (routes.map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect(), quiet)
}

#[track_caller]
fn expect_one_line(said: &str, texts: &[&str]) {
    let has_all = ["ferry: falling back to "].iter().chain(texts).all(|text| said.contains(text));
    assert!(said.lines().count() == 1 && has_all, "{said}");
}

#[test]
fn jobs_run_and_leave_nothing_behind() {
    let [sizes, neighbour] = ["p2p_sizes", "good_neighbour"]
        .map(|name| compile(&checkout().join(format!("c-tests/programs/{name}.c"))));
    let (sizes, neighbour) = (sizes.display().to_string(), neighbour.display().to_string());
    for (ranks, program) in [(2, &*sizes), (2, &*neighbour), (3, "$peers fork"), (3, "$peers await-file")] {
        let ran = shell(&format!("FERRY_TRANSPORTS=psm2 mpiexec -n {ranks} {program} && ls /dev/shm"));
        let expected = format!("ok on {ranks} ranks\n");
        assert_eq!((&ran.expect_success().stdout, &*ran.stderr), (&expected, ""), "{program}");
    }
}

#[test]
fn a_killed_job_leaves_nothing_behind() {
    let job = "FERRY_TRANSPORTS=psm2 mpiexec -n 3 $peers die; echo $?";
    let ran = shell(&format!(
        "{job}; for _ in {{1..100}}; do ls /dev/shm | grep -q . && sleep 0.1; done; ls /dev/shm"
    ));
    assert_eq!(ran.expect_success().stdout, "137\n", "{}", ran.stderr);
}

#[test]
fn it_chooses_itself_only_between_hosts_that_both_have_it() {
    assert_eq!(choice("true"), (vec!["psm2".to_owned(); 8], String::new()));
    assert_eq!(choice("HFI_SYSFS_PATH=/dev/none/hfi1_0"), (Vec::new(), String::new()));

    let local = shell("LD_DEBUG=files mpiexec -n 2 $peers");
    let loaded = &local.expect_success().stderr;
    assert!(
        loaded.contains("libferry_shm") && !loaded.contains("libferry_psm2") && !loaded.contains("libpsm2")
    );
}

#[test]
fn hosts_that_it_does_not_connect_agree_on_tcp() {
    let (routes, said) = choice("mount -n -t tmpfs none /dev/shm");
    assert_eq!(routes, ["tcp"; 8]);
    expect_one_line(&said, &["tcp between rank", "psm2: the peer's file is not in this /dev/shm"]);
}

#[test]
fn each_fallback_gives_its_reason_and_remedy() {
    let adapter = "PSM2_DEVICES=self,hfi; mount -n -t tmpfs none /dev/sys; mkdir -p /dev/sys/hfi1_0/ports/1";
    for (setup, texts) in [
        (
            "mount -n --bind /dev/null /usr/lib/x86_64-linux-gnu/libpsm2.so.2".to_owned(),
            ["cannot load libpsm2.so.2", "install"],
        ),
        (format!("{adapter}; echo 1: DOWN >/dev/sys/hfi1_0/ports/1/state"), ["hfi1_0 is DOWN", "cable"]),
        (format!("{adapter}; ulimit -l 64"), ["locked memory is 64 KiB", "memlock unlimited"]),
        (
            format!(
                "{adapter}; install -m 0 /dev/null /dev/sys/shut; mount -n --bind /dev/sys/shut /dev/hfi1_0; \
                     as=\"setpriv --bounding-set=-dac_override,-dac_read_search\""
            ),
            ["cannot open /dev/hfi1_0: Permission denied", "writable"],
        ),
        (adapter.to_owned(), ["cannot open a context", "num_user_contexts"]),
    ] {
        let (routes, said) = choice(&setup);
        assert_eq!(routes, [""; 0]);
        expect_one_line(&said, &["shm, tcp", "rank 2 on two", texts[0], texts[1]]);
    }
}

#[test]
#[ignore = "it takes over a minute; `scripts/conformance psm2` runs it"]
fn a_busy_peer_is_waited_for_and_a_silent_one_is_named() {
    let job = |deed| move || shell(&format!("FERRY_TRANSPORTS=psm2 mpiexec -n 2 $peers {deed}"));
    let (busy, silent) = (std::thread::spawn(job("compute")), job("stop")());
    assert_eq!(busy.join().unwrap().expect_success().stdout, "ok on 2 ranks\n");
    assert_eq!(silent.status, Some(1), "{}", silent.stderr);
    for text in ["MPI_Sendrecv", "rank 1", "psm2: ", "has not answered for a minute"] {
        assert!(silent.stderr.contains(text), "{text:?} is not in: {}", silent.stderr);
    }
}
