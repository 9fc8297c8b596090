//! Options, and what a rank inherits.

use crate::{bash, fails, prints};

#[test]
fn each_program_has_its_own_ranks_folder_and_variables() {
    let script = r#"mkdir sub; show='echo $PMI_RANK/$PMI_SIZE $A $B $C $(ls) "$0"'
        C=c mpiexec -genv A a -x C -np 2 -env B b sh -c "$show" 'x  $y' : -wdir sub -x D=d -env A=z sh -c "$show" -n | sort"#;
    prints(script, "0/3 a b c sub x  $y\n1/3 a b c sub x  $y\n2/3 z c -n\n");
}

#[test]
fn mistakes_are_named() {
    fails("mpiexec --oversubscibe true", 2, "unknown option --oversubscibe; the nearest is --oversubscribe");
    fails("mpiexec -n 0 true", 2, "-n needs a number of ranks");
    fails("mpiexec -n 99999999 true", 2, "more than");
    fails("mpiexec -n", 2, "-n needs");
    fails("mpiexec true :", 2, "no program");
    fails("mpiexec -bind-to moon true", 2, "not \"moon\"");
    fails("mpiexec -wdir absent true", 1, "cannot work in absent");
    fails("mpiexec -n 4 -x FERRY_DEBUG=perhaps true", 1, "FERRY_DEBUG=\"perhaps\"");
}

#[test]
fn a_number_may_be_joined_to_its_option() {
    prints("mpiexec -n2 echo a : -np=1 echo a : -np1 -x=B2=3 printenv B2 | sort", "3\na\na\na\n");
    fails("mpiexec -l2 true", 2, "-l takes no value");
    fails("mpiexec -4 true", 2, "unknown option -4");
}

#[test]
fn a_program_that_cannot_run_is_named_once() {
    assert_eq!(fails("mpiexec echo started : -n 8 absent", 127, "cannot run absent").out, "");
    fails("touch plain; mpiexec -n 8 ./plain", 126, "not an executable file");
    fails(r"printf '#!/bin/sh\r\n' >dos; chmod +x dos; mpiexec -n 8 ./dos", 126, "interpreter");
}

#[test]
fn a_program_in_the_working_folder_needs_no_dot() {
    prints(
        "echo 'echo hello' >greet; chmod +x greet; mpiexec -n 1 greet; mpiexec -n=1 -wdir / ./greet",
        "hello\nhello\n",
    );
}

#[test]
fn many_ranks_start_under_a_low_descriptor_limit_and_keep_it() {
    prints("ulimit -Sn 32; mpiexec --oversubscribe -n 64 sh -c 'ulimit -Sn' | uniq -c | xargs", "64 32\n");
    prints("ulimit -Sn 32; mpiexec -n 64 pmi_rank fence finalize", "");
}

#[test]
fn a_rank_inherits_no_blocked_signal_and_only_its_socket() {
    prints("mpiexec -n 1 grep SigBlk /proc/self/status", "SigBlk:\t0000000000000000\n");
    prints("echo $(( $(mpiexec true : ls /proc/self/fd | wc -l) - $(ls /proc/self/fd | wc -l) ))", "1\n");
}

#[test]
fn only_a_job_that_fills_the_cores_is_pinned() {
    let masks = |options: &str| {
        bash(&format!("mpiexec {options} grep Cpus_allowed_list /proc/self/status | sort -u")).out
    };
    let (cpus, unpinned) =
        (rustix::thread::sched_getaffinity(None).unwrap().count(), masks("-bind-to none -n 1"));
    assert_eq!(masks(&format!("-n {cpus}")).lines().count(), cpus as usize);
    assert_eq!(masks(&format!("-n {}", cpus + 1)), unpinned);
    assert_eq!(masks(&format!("-n {cpus} -x OMP_NUM_THREADS=2")), masks(&format!("-n {cpus}")));
    assert_eq!(masks("-n 1"), unpinned);
    prints(&format!("taskset -c {} mpiexec echo one", rustix::thread::sched_getcpu()), "one\n");
}
