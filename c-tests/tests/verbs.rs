//! The verbs transport on the real libibverbs, with Soft-RoCE in an emulated guest.
//!
//! Each test builds its programs, boots a guest, and runs itself again in there. The ignored ones take
//! minutes; `scripts/conformance verbs` runs them.

#![cfg(target_arch = "x86_64")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use ferry_c_tests::{Ran, checkout, compile, limited, prefix, run};

/// In the guest, the folder with the programs.
const PROGRAMS: &str = "TEST_IN_GUEST";
const SOURCES: [&str; 2] = ["verbs/peers.c", "programs/p2p_memory.c"];

/// Puts a job's ranks on two hosts, which are the guest under two names.
const TWO_HOSTS: &str = "-launcher-exec \"$ssh\" -hosts one,two";
/// Root may read any file and lock any memory, unless it gives that up.
const AS_USER: &str = "setpriv --bounding-set=-dac_override,-ipc_lock";

fn in_guest(body: impl FnOnce()) {
    if env::var_os(PROGRAMS).is_some() {
        return body();
    }
    let programs = SOURCES.map(|source| compile(&checkout().join("c-tests").join(source)));
    let mut guest = Command::new(checkout().join("scripts/soft-roce"));
    guest.env("SOFT_ROCE_TIMEOUT", "1200").arg("env").arg(format!("TEST_PREFIX={}", prefix().display()));
    guest.arg(format!("{PROGRAMS}={}", programs[0].parent().unwrap().display()));
    guest.arg(env::current_exe().unwrap()).args(["--include-ignored", "--exact"]);
    let ran = run(guest.arg(thread::current().name().unwrap()));
    assert!(ran.expect_success().stdout.contains(" 1 passed"), "{}", ran.stdout);
}

fn program(name: &str) -> PathBuf {
    Path::new(&env::var_os(PROGRAMS).unwrap()).join(name)
}

/// Runs a line of shell with mounts of its own. `$peers`, `$memory` and `$ssh` are programs.
fn shell(line: &str) -> Ran {
    let mut command = limited("unshare");
    command
        .args(["--mount", "bash", "-c", line])
        .env("peers", program("peers"))
        .env("memory", program("p2p_memory"));
    command.env("ssh", checkout().join("scripts/pretend-ssh"));
    run(command.env("PATH", format!("{}/bin:/usr/bin:/usr/sbin", prefix().display())))
}

fn device_counter(name: &str) -> u64 {
    let counters = Path::new("/sys/class/infiniband/rxe0/ports/1/hw_counters");
    fs::read_to_string(counters.join(name)).unwrap().trim().parse().unwrap()
}

/// What all ranks of a job say that they have sent.
#[derive(Debug)]
struct Traffic {
    connected: u64,
    datagrams: u64,
    rdma: u64,
    log: String,
}

/// Runs a job that must succeed over verbs, and checks what its ranks say against the device's counters.
#[track_caller]
fn over_verbs(before: &str, ranks: usize, program: &str) -> Traffic {
    let (messages, packets) = (device_counter("rdma_recvs"), device_counter("rcvd_pkts"));
    let ran =
        shell(&format!("export FERRY_TRANSPORTS=verbs FERRY_DEBUG=1; {before} mpiexec -n {ranks} {program}"));
    assert_eq!(ran.expect_success().stdout, format!("ok on {ranks} ranks\n"));
    let tallies: Vec<Vec<u64>> = (ran.stderr.lines().filter_map(|line| line.split_once("verbs: sent ")))
        .map(|(_, tally)| tally.split(' ').filter_map(|word| word.parse().ok()).collect())
        .collect();
    assert_eq!(tallies.len(), ranks, "{}", ran.stderr);
    let [connected, datagrams, rdma] =
        [0, 1, 2].map(|column| tallies.iter().map(|tally| tally[column]).sum());
    assert!(device_counter("rdma_recvs") - messages >= connected + datagrams);
    assert!(device_counter("rcvd_pkts") - packets >= connected + datagrams + rdma / 4096);
    Traffic { connected, datagrams, rdma, log: ran.stderr }
}

/// Runs a job on two hosts, which must get by without verbs and say why in one line.
#[track_caller]
fn expect_fallback(before: &str, texts: &[&str]) {
    let ran = shell(&format!("{before} mpiexec -n 2 {TWO_HOSTS} $peers everyone"));
    assert_eq!(ran.expect_success().stdout, "ok on 2 ranks\n");
    assert_eq!(ran.stderr.lines().count(), 1, "{}", ran.stderr);
    for text in ["ferry: ", "tcp"].iter().chain(texts) {
        assert!(ran.stderr.contains(text), "{text:?} is not in: {}", ran.stderr);
    }
}

#[test]
fn jobs_run_on_connections_and_datagrams() {
    in_guest(|| {
        let mix = over_verbs("FERRY_VERBS_CONNECTIONS=2", 3, "$peers everyone");
        let large_as_datagrams = 4 * (300 << 10) / 8192;
        assert!(mix.datagrams > large_as_datagrams, "{mix:?}");
        let memory = over_verbs("", 2, "$memory");
        assert!(memory.connected > 0 && memory.rdma == 16 * (300 << 10) - 6 * 8, "{memory:?}");
    });
}

#[test]
#[ignore = "it takes minutes"]
fn each_fallback_gives_its_reason_and_remedy() {
    in_guest(|| {
        let library = "/usr/lib/x86_64-linux-gnu/libibverbs.so.1";
        expect_fallback(
            &format!("mount --bind /dev/null {library} &&"),
            &["libibverbs does not load", "rdma-core"],
        );
        expect_fallback(
            "mount -t tmpfs none /etc/libibverbs.d &&",
            &["does not list rxe0", "ibverbs-providers"],
        );
        let hide = "mount -t tmpfs none /dev/infiniband &&";
        expect_fallback(hide, &["rxe0 needs /dev/infiniband/uverbs0", "container"]);
        let forbid = format!("{hide} mknod -m 0 /dev/infiniband/uverbs0 c 231 192 && {AS_USER}");
        expect_fallback(&forbid, &["no permission to use rxe0 port 1", "write /dev/infiniband/uverbs0"]);
        for limit in [64, 0] {
            let reason = format!("locked-memory limit of {limit} KiB");
            expect_fallback(&format!("ulimit -l {limit} && {AS_USER}"), &[&reason, "ulimit -l unlimited"]);
        }
        expect_fallback("FERRY_VERBS_DEVICES=mlx5_0", &["FERRY_VERBS_DEVICES=mlx5_0", "choose from rxe0"]);
        expect_fallback("ip link set dummy0 down &&", &["rxe0 port 1 is down", "cable"]);

        let without = shell(&format!("rdma link delete rxe0 && mpiexec -n 2 {TWO_HOSTS} $peers everyone"));
        assert_eq!((&*without.expect_success().stdout, &*without.stderr), ("ok on 2 ranks\n", ""));
    });
}

#[test]
#[ignore = "it takes minutes"]
fn verbs_chooses_itself_and_fits_its_surroundings() {
    in_guest(|| {
        let chosen = over_verbs("FERRY_TRANSPORTS=", 2, &format!("{TWO_HOSTS} $peers everyone"));
        assert!(chosen.connected > 0 && chosen.rdma > 0, "{chosen:?}");
        let local = shell("LD_DEBUG=files mpiexec -n 2 $peers everyone");
        let loaded = &local.expect_success().stderr;
        assert!(loaded.contains("libferry_shm") && !loaded.contains("verbs.so"));

        let soft = over_verbs(&format!("ulimit -Sl 64 && {AS_USER}"), 2, "$memory");
        assert!(soft.rdma > 0 && !soft.log.contains("locked-memory"), "{soft:?}");
        let hard = over_verbs(&format!("ulimit -l 1024 && {AS_USER}"), 2, "$memory");
        assert!(hard.connected > 0 && hard.log.contains("locked-memory limit of 1024 KiB"), "{hard:?}");

        assert!(over_verbs("FERRY_VERBS_DEVICES=RXE0", 2, "$peers stopped").rdma > 16 << 20);

        // An ordinary Ethernet's datagrams are shorter than the frames that must be taken whole.
        let narrow =
            over_verbs("ip link set dummy0 mtu 1500 && FERRY_VERBS_CONNECTIONS=2", 3, "$peers everyone");
        assert!(narrow.log.contains("an MTU of 1024"), "{narrow:?}");
    });
}

#[test]
#[ignore = "it takes minutes"]
fn a_busy_peer_is_waited_for_and_a_dead_one_is_named() {
    in_guest(|| {
        thread::scope(|scope| {
            for (connections, cause) in [(256, "retry counter exceeded"), (0, "has not answered for 60 s")] {
                let setting = format!("FERRY_VERBS_CONNECTIONS={connections}");
                // The shell outlives its rank, so that mpiexec does not end the job first.
                let dying = format!(
                    "FERRY_TRANSPORTS=verbs {setting} mpiexec -n 2 sh -c '$peers dead; [ $? = 137 ] && sleep 200'"
                );
                scope.spawn(move || {
                    let ran = shell(&dying);
                    assert_eq!(ran.status, Some(1), "{}", ran.stderr);
                    for text in ["MPI_Recv", "rxe0 port 1 has lost rank 1 at 192.0.2.1", cause] {
                        assert!(ran.stderr.contains(text), "{text:?} is not in: {}", ran.stderr);
                    }
                });
                scope.spawn(move || {
                    let traffic = over_verbs(&setting, 2, "$peers busy 80");
                    assert!(if connections == 0 { traffic.datagrams } else { traffic.connected } >= 1500);
                });
            }
        });
        let refusals = device_counter("rcvd_rnr_err");
        assert!(refusals > 7, "the busy peer was out of buffers only {refusals} times");
    });
}
