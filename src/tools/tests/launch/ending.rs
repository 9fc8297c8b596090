//! Exit status, signals, and leaving nothing behind.

use crate::{bash, fails, prints};

/// Starts two ranks in the background, each with a descendant that has left its session.
const NEST: &str = r#"mpiexec -n 2 sh -c 'echo $PPID >node; setsid sleep 100 & echo $$ $! >>pids; wait' &
    await '[ "$(cat pids 2>/dev/null | wc -l)" = 2 ]'; disown -a"#;
const ALL_GONE: &str = r#"for pid in $(cat pids); do await "[ ! -e /proc/$pid ]"; done"#;

#[test]
fn the_first_failure_sets_the_status() {
    fails("mpiexec -n 3 sleep 100 : sh -c 'exit 3'", 3, "rank 3 (sh) exited with status 3");
    fails(
        "ulimit -c 0; mpiexec sleep 100 : sh -c 'kill -SEGV $$'",
        139,
        "rank 1 (sh) was killed by signal 11 (SIGSEGV)",
    );
    fails("mpiexec pmi_rank hang : pmi_rank abort=256", 1, "aborted the job with code 256");
}

#[test]
fn failures_that_follow_from_the_first_do_not_count() {
    for (death, status) in [("exit=3", 3), ("'sh=kill -9 $PPID'", 137)] {
        // The followers abort when the leader's end of the pipe closes, as they would on losing a peer.
        let script = format!(
            r#"mkfifo pipe; mpiexec -n 3 sh -c 'exec pmi_rank fence sh=cat abort=1 <pipe' \
                : sh -c 'exec pmi_rank fence "$0" >pipe' {death}"#
        );
        for _ in 0..10 {
            fails(&script, status, "rank 3");
        }
    }
}

#[test]
fn a_rank_may_exit_only_while_inactive() {
    prints("mpiexec -n 2 pmi_rank fence inactive exit=0", "");
    fails(
        "mpiexec pmi_rank hang : pmi_rank inactive active",
        1,
        "rank 1 (pmi_rank) exited without calling MPI_Finalize",
    );
    fails("mpiexec -n 1 sh -c 'pmi_rank; pmi_rank hang'", 1, "before the first had finalized");
    fails("mpiexec pmi_rank fence inactive hang : pmi_rank fence inactive exit=4", 4, "status 4");
}

#[test]
fn a_rank_that_never_starts_mpi_does_not_hang_the_others() {
    fails("mpiexec pmi_rank fence : true", 1, "rank 1 (true) exited without calling MPI_Init");
    fails("mpiexec pmi_rank fence : sleep 0.2", 1, "rank 1 (sleep) exited without calling MPI_Init");
}

#[test]
fn signals_reach_every_rank_once() {
    let script = r#"mpiexec -n 2 bash -c 'trap "echo usr1" USR1; trap "echo term; exit" TERM; exec 3<> <(:); sleep 0.1
            echo up; while :; do read -t 0.05 -u 3; done' >out &
        touch out; await '[ $(grep -c up out) = 2 ]'; kill -USR1 $!; await '[ $(grep -c usr1 out) = 2 ]'
        kill $!; wait $!; status=$?; xargs <out; exit $status"#;
    assert_eq!(fails(script, 143, "SIGTERM").out, "up up usr1 usr1 term term\n");
}

#[test]
fn ranks_that_ignore_an_interrupt_are_killed() {
    let script =
        r#"mpiexec -n 1 sh -c 'trap "" INT; touch up; sleep 100' & await '[ -e up ]'; kill -INT $!; wait $!"#;
    fails(script, 130, "SIGINT");
}

#[test]
fn nohup_is_honoured() {
    let script = r#"nohup mpiexec -n 1 sh -c 'touch up; sleep 0.3; echo alive' & await '[ -e up ]'; kill -HUP $!; wait $!"#;
    prints(script, "alive\n");
}

#[test]
fn descendants_die_whichever_process_is_killed() {
    prints(&format!("{NEST}; kill -9 $!; {ALL_GONE}"), "");
    fails(&format!("{NEST}; kill -9 $(cat node); {ALL_GONE}"), 0, "node process was killed by signal 9");
    fails(&format!("{NEST}; read rank _ <pids; kill -9 $rank; {ALL_GONE}"), 0, "(sh) was killed by signal 9");
}

#[test]
fn a_job_that_ends_well_leaves_nothing() {
    let run = bash(&format!("mpiexec -n 1 sh -c 'sleep 100 & echo $! >pids'; echo $?; {ALL_GONE}"));
    assert_eq!(
        (run.out.as_str(), run.err.as_str()),
        ("0\n", "ferry: ended processes that the ranks left running\n")
    );
    prints("TMPDIR=$PWD HOME=$PWD mpiexec -n 2 pmi_rank exchange 'sh=ls -A' finalize; ls -A", "");
}
