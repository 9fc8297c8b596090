//! Input and output.

use crate::{bash, fails, prints};

#[test]
fn rank_0_gets_exactly_the_input_however_slowly_it_reads() {
    prints("head -c 3000000 /dev/urandom >in; cat in | mpiexec -n 3 sh -c 'sleep 0.2; cat' | cmp - in", "");
    prints("printf 'a\\nb\\n' | { mpiexec -n 2 true; cat; }", "a\nb\n");
}

#[test]
fn a_terminal_treats_a_job_like_any_other_program() {
    let script = r#"cat >session <<'END'
        set -m
        mpiexec -n 2 true & wait $!; echo "quiet=$?"
        mpiexec -n 1 sh -c 'read line; echo "got=$line"' & wait $!; fg >/dev/null
        mpiexec -n 2 sh -c 'touch up$PMI_RANK; exec sleep 100'; echo "suspended=$?"
        trap : INT; touch resumed; fg >/dev/null; echo "interrupted=$?"
END
        { echo typed; await '[ -e up0 -a -e up1 ]'; printf '\32'; await '[ -e resumed ]'
          until [ -e over ]; do sleep 0.3; printf '\3'; done; } |
        { script -qec 'exec bash session' /dev/null; touch over; } | grep -Eo '[a-z]+=[a-z0-9]+' | xargs"#;
    let run = bash(script);
    assert_eq!(run.out, "quiet=0 got=typed suspended=148 interrupted=130\n", "{run:?}");
}

#[test]
fn lines_stay_whole() {
    let script = r#"mpiexec -n 4 sh -c 'yes $(printf %5000s | tr " " $PMI_RANK) | head -n 300' | tr -s 0-3 | sort | uniq -c | xargs"#;
    prints(script, "300 0 300 1 300 2 300 3\n");
}

#[test]
fn streams_stay_apart_or_in_order_and_take_labels() {
    let script = "mpiexec -l true : sh -c 'echo a; echo b >&2; printf c'";
    let run = bash(script);
    assert_eq!((run.out.as_str(), run.err.as_str()), ("[1] a\n[1] c", "[1] b\n"));
    prints(&format!("{script} 2>&1"), "[1] a\n[1] b\n[1] c");
}

#[test]
fn a_prompt_appears_before_its_answer() {
    let script = r#"{ await '[ -s out ]'; echo you; } | mpiexec -n 1 sh -c 'printf "who? "; read a; echo $a' >out; cat out"#;
    prints(script, "who? you\n");
}

#[test]
fn last_words_come_before_the_verdict() {
    let run = fails("mpiexec pmi_rank hang : pmi_rank 'sh=seq 50000; printf dying >&2' abort=7", 7, "rank 1");
    assert_eq!(run.out.lines().count(), 50_000);
    assert!(run.err.starts_with("dying\nferry: "));
}

#[test]
fn a_stalled_consumer_costs_no_memory_and_does_not_block_the_timeout() {
    let script = r#"{ mpiexec --timeout 3 -n 2 yes : sh -c 'sleep 0.5; grep VmHWM /proc/$PPID/status >peak'; echo $? >status; } |
        await '[ -s status ]'; read _ kilobytes _ <peak; echo $((kilobytes < 20000)); exit $(cat status)"#;
    assert_eq!(fails(script, 124, "timeout of 3 s").out, "1\n");
}

#[test]
fn lost_output_ends_the_job() {
    prints("mpiexec -n 2 yes | head -n 1; echo $?", "y\n141\n");
    fails("mpiexec -n 2 echo a >/dev/full", 1, "No space left");
}
