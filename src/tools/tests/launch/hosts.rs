//! Jobs across hosts. A stand-in for `ssh` runs each helper here, as a login would: in another folder,
//! with an environment of its own, and after a banner. It tells the ranks their host in `AT`.

use crate::{Run, bash};

const SSH: &str = r#"mkdir fake; PATH=$PWD/fake:$PATH; cat >fake/ssh <<'END'
#!/bin/sh
while [ "$1" != -- ]; do shift; done
echo "${AT-root}>$2" >>"${0%/*}/logins"
echo Welcome; echo 'Be good' >&2; cd /; umask 022
case $2 in
down) echo "ssh: connect to host down port 22: No route to host" >&2; exit 255 ;;
slow) exec sleep 100 ;;
bare) echo "sh: ${3% *}: not found" >&2; exit 127 ;;
old) echo 'ferry-node of Ferry MPI 0.0.1'; exec cat >/dev/null ;;
esac
exec env -i PATH=/usr/bin:/bin AT="$2" setsid -f sh -c "exec $3"
END
chmod +x fake/ssh"#;

#[track_caller]
fn prints(script: &str, out: &str) {
    crate::prints(&format!("{SSH}\n{script}"), out);
}

#[track_caller]
fn fails(script: &str, status: i32, words: &str) -> Run {
    crate::fails(&format!("{SSH}\n{script}"), status, words)
}

#[test]
fn ranks_know_their_places() {
    let show = "echo $PMI_RANK/$OMPI_COMM_WORLD_SIZE@${AT-here}:$MPI_LOCALRANKID/$OMPI_COMM_WORLD_LOCAL_SIZE";
    prints(
        &format!("mpiexec -hosts a:2,localhost,b -n 5 sh -c '{show}' | sort | xargs"),
        "0/5@a:0/3 1/5@a:1/3 2/5@here:0/1 3/5@b:0/1 4/5@a:2/3\n",
    );
}

#[test]
fn what_was_typed_arrives_as_typed() {
    let script = r#"mkdir 'my dir'; cp "$BIN/mpiexec" "my dir/it's \$here"; cd 'my dir'; umask 027; ulimit -Ss 4000
        V=$'x "y"\n$z' "./it's \$here" -r ssh -hosts a --mca btl self -genv G '`g`' sh -c \
            'printf "<%s>" "$@" "$V" "$G" $OMPI_MCA_btl "${PWD##*/}" $(umask) $(ulimit -Ss)' sh 'a  b' "'" '$HOME;' ''"#;
    prints(script, "<a  b><'><$HOME;><><x \"y\"\n$z><`g`><self><my dir><0027><4000>");
}

#[test]
fn a_deep_tree_carries_keys_fences_and_labels() {
    let script = "mpiexec -l -branch-count 2 -hosts a,b,c,d,e,f,g:2 -n 9 \
        sh -c 'pmi_rank exchange fence finalize && pmi_rank place exchange finalize' | sort | sed -n '4p;$='";
    prints(script, "[3] 3/9 nodes=7 app=0\n9\n");
    prints(
        "mpiexec -branch-count 2 -hosts a,b,c,d,e,f true; sort fake/logins | xargs",
        "a>b a>c d>e d>f root>a root>d\n",
    );
}

#[test]
fn a_job_with_many_values_fetches_them_on_demand() {
    prints("mpiexec -branch-count 1 -hosts a,b,c -n 21 pmi_rank exchange fence finalize", "");
}

#[test]
fn a_mapping_may_be_longer_than_a_value() {
    let script = "mpiexec -hosts $(for n in {1..45}; do printf a,b,a,c,; done)b pmi_rank place finalize | grep -c nodes=3";
    prints(script, "181\n");
}

#[test]
fn hosts_come_from_files_and_schedulers() {
    let hosts = |prefix: &str| format!("{prefix} sh -c 'echo $PMI_RANK$AT' | sort | xargs");
    prints(&hosts(r"printf 'a:2\r\nb slots=1\r\n' >f; mpiexec -machinefile f"), "0a 1a 2b\n");
    prints(&hosts(r"printf 'a\na\nb\nb\n' >f; PBS_NODEFILE=f mpiexec -ppn 1"), "0a 1b\n");
    prints(&hosts("LSB_MCPU_HOSTS='a 1 b 2' mpiexec"), "0a 1b 2b\n");
    let slurm = "SLURM_JOB_ID=1 SLURM_JOB_NODELIST=n[1-2] SLURM_TASKS_PER_NODE=2,1";
    prints(&hosts(&format!("{slurm} mpiexec -bootstrap ssh")), "0n1 1n1 2n2\n");
    fails(r"printf 'a\n\nb:x\n' >f; mpiexec -f f true", 2, "f, line 3: \"x\" is not a number");
    fails("mpiexec -hosts a,-oProxyCommand=x true", 2, "is not a host name");
}

#[test]
fn a_configuration_file_has_a_program_a_line() {
    let file = r#"printf '%s\r\n' '-genv G g # all' '' "-n 2 -host a sh -c 'echo \$AT\$G'" '-host b echo "x  y"' >f"#;
    prints(&format!("{file}; mpiexec -configfile f | sort"), "ag\nag\nx  y\n");
    fails(r"printf 'true\n-np x true\n' >f; mpiexec -configfile f", 2, "f, line 2: -np needs");
    fails("echo --app f >f; mpiexec --app f", 2, "only one");
}

#[test]
fn streams_cross_the_tree_whole() {
    let mpiexec = "mpiexec -branch-count 1 -hosts a,b,localhost,c";
    prints(
        &format!("head -c 3000000 /dev/urandom >in; cat in | {mpiexec} sh -c 'sleep 0.2; cat' | cmp - in"),
        "",
    );
    let lines = r#"sh -c 'yes $(printf %5000s | tr " " $PMI_RANK) | head -n 300'"#;
    prints(&format!("{mpiexec} {lines} | tr -s 0-3 | sort | uniq -c | xargs"), "300 0 300 1 300 2 300 3\n");
    let run = bash(&format!("{SSH}\nmpiexec -l -hosts a sh -c 'echo a; echo b >&2; printf c'"));
    assert_eq!((run.out.as_str(), run.err.as_str()), ("[0] a\n[0] c", "[0] b\n"));
    prints("mpiexec -hosts a,b yes </dev/zero | head -n 1; echo $?", "y\n141\n");
}

#[test]
fn a_stalled_consumer_costs_no_memory_anywhere() {
    let script = r#"{ mpiexec --timeout 3 -hosts a -n 2 yes : sh -c 'sleep 1; grep VmHWM /proc/$PPID/status >peak'; echo $? >status; } |
        await '[ -s status ]'; read _ kilobytes _ <peak; echo $((kilobytes < 20000)); exit $(cat status)"#;
    assert_eq!(fails(script, 124, "timeout of 3 s").out, "1\n");
}

#[test]
fn a_terminal_reaches_other_hosts() {
    let script = r#"cat >session <<'END'
        set -m
        mpiexec -hosts a sh -c 'touch asks; read line; echo "got=$line"' & until [ -e asks ]; do sleep 0.1; done; fg >/dev/null
        mpiexec -hosts a sh -c 'echo $$ >up; exec sleep 100'; echo "suspended=$?"
        until grep -q stopped /proc/$(cat up)/status; do sleep 0.1; done
        trap : INT; touch resumed; fg >/dev/null; echo "interrupted=$?"
END
        { echo typed; await '[ -s up ]'; printf '\32'; await '[ -e resumed ]'
          until [ -e over ]; do sleep 0.3; printf '\3'; done; } |
        { script -qec 'exec bash session' /dev/null; touch over; } | grep -Eo '[a-z]+=[a-z0-9]+' | xargs"#;
    let run = bash(&format!("{SSH}\n{script}"));
    assert_eq!(run.out, "got=typed suspended=148 interrupted=130\n", "{run:?}");
}

#[test]
fn a_failure_is_named_with_its_host() {
    let mpiexec = "mpiexec -branch-count 1 -hosts a,b";
    let script = format!("{mpiexec} pmi_rank hang : pmi_rank 'sh=seq 50000; printf dying >&2' abort=7");
    let run = fails(&script, 7, "rank 1 (pmi_rank) on b aborted");
    assert!(run.out.lines().count() == 50_000 && run.err.starts_with("dying\nferry: "));
    fails(
        &format!("{mpiexec} sleep 100 : sh -c 'kill -9 $$'"),
        137,
        "rank 1 (sh) on b was killed by signal 9",
    );
    fails(&format!("{mpiexec} pmi_rank fence : true"), 1, "on b exited without calling MPI_Init");
    fails(&format!("{mpiexec} sleep 100 : absent"), 127, "on b: cannot run absent");
    fails(&format!("{mpiexec} true : sh -c 'sleep 100 &'"), 0, "left running");
}

#[test]
fn a_host_that_cannot_take_part_is_named_with_the_remedy() {
    for (host, words) in [
        ("down", "No route to host). Check that `ssh down true` works"),
        ("bare", "not found). Install this version of Ferry"),
        ("old", "old has Ferry MPI 0.0.1, but "),
    ] {
        fails(&format!("mpiexec -hosts localhost,slow,a,{host} sleep 100"), 1, words);
        fails(&format!("mpiexec -branch-count 1 -hosts a,{host} sleep 100"), 1, words);
    }
    fails("mpiexec -launcher-exec absent -hosts a true", 1, "cannot run absent to reach a");
}

#[test]
fn signals_reach_every_host_once() {
    let script = r#"mpiexec -branch-count 1 -hosts a,b bash -c 'trap "echo usr1" USR1; trap "echo term; exit" TERM; exec 3<> <(:); sleep 0.1
            echo up; while :; do read -t 0.05 -u 3; done' >out &
        touch out; await '[ $(grep -c up out) = 2 ]'; kill -USR1 $!; await '[ $(grep -c usr1 out) = 2 ]'
        kill $!; wait $!; status=$?; xargs <out; exit $status"#;
    assert_eq!(fails(script, 143, "SIGTERM").out, "up up usr1 usr1 term term\n");
}

#[test]
fn nothing_is_left_whichever_process_is_killed() {
    let start = r#"mpiexec -branch-count 1 -hosts localhost,a,b sh -c 'at=${AT-here}; read _ _ _ front _ </proc/$PPID/stat
            echo $PPID >node-$at; echo $front >front-$at; echo $$ >rank-$at; setsid sleep 100 & echo $$ $! $PPID $front >>pids; wait' &
        await '[ "$(cat pids 2>/dev/null | wc -l)" = 3 ]'; disown -a"#;
    let all_gone = r#"for pid in $(cat pids); do await "! grep -qs '^State:.[^Z]' /proc/$pid/status"; done"#;
    for (victim, words) in [
        ("front-here", ""),
        ("node-here", "node process was killed"),
        ("front-a", "on a: Ferry's helper was killed"),
        ("node-a", "has lost Ferry's helper on a"),
        ("node-b", "has lost Ferry's helper on b"),
        ("rank-b", "rank 2 (sh) on b was killed"),
    ] {
        let run = bash(&format!("{SSH}\n{start}; kill -9 $(cat {victim}); {all_gone}"));
        assert!(run.status == 0 && run.err.contains(words), "{victim}: {run:?}");
    }
}
