//! `ferry doctor` and `ferry info` in an installed tree. Other hosts are namespaces of the test's own.

use ferry_c_tests::{Ran, checkout, limited, prefix, run};

/// `hosts` makes hosts on a bridge, and `./login` reaches them; a script named for a host runs there first.
const PRELUDE: &str = r#"set -e; cp -a "$1" ferry; PATH=$PWD/ferry/bin:$PATH TESTS=$2; ip link set lo up
    printf '#!/bin/sh\nexec nsenter -t $(cat $1.pid) -n -m sh -ec "cd $PWD; test ! -e $1 || . ./$1; exec $2"' >login
    chmod +x login
    hosts() {
        ip link add switch up type bridge
        for host; do
            mkfifo $host.up; unshare -nm setpriv --pdeathsig KILL sh -c "echo >$host.up; exec sleep 300" >&- 2>&- &
            echo $! >$host.pid; read -r <$host.up; ip link add port-$host up master switch type veth peer eth0 netns $!
            ./login $host "sh -ec 'ip link set lo up; ip link set eth0 up; ip address add 198.18.0.$((++n))/24 dev eth0'"
        done
    }
    build() { "$@" -I"$TESTS" "$TESTS/installed/ring.c" -o ring; }
    library() { echo "$2" | cc -shared -fPIC -xc - -xnone -Wl,-soname,$1,--no-as-needed,-rpath,$PWD -o $1 "${@:3}"; }
    program() { echo "$1" | cc -xc - -xnone -Wl,--no-as-needed,-rpath,$PWD -o program "${@:2}"; }"#;

fn bash(script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut bash = limited("unshare");
    bash.env_clear().env("PATH", "/usr/bin:/bin:/usr/sbin:/sbin").current_dir(&folder);
    bash.args(["--map-root-user", "--net", "bash", "-c", &format!("{PRELUDE}\n{script}"), "bash"]);
    run(bash.arg(prefix()).arg(checkout().join("c-tests")))
}

/// For each pattern, whose parts are joined by `*`, a line has those parts.
#[track_caller]
fn has_lines(ran: &Ran, patterns: &[&str]) {
    for pattern in patterns {
        let is_it = |line: &str| pattern.split('*').all(|part| line.contains(part));
        assert!(ran.stdout.lines().any(is_it), "no line has {pattern:?}:\n{}{}", ran.stdout, ran.stderr);
    }
}

#[track_caller]
fn says(script: &str, status: i32, patterns: &[&str]) -> Ran {
    let ran = bash(script);
    has_lines(&ran, patterns);
    assert_eq!((ran.status, &*ran.stderr), (Some(status), ""), "{}", ran.stdout);
    ran
}

#[test]
fn a_sound_machine_has_no_problems() {
    let topics =
        ["ok*launcher", "ok*shm*usable", "ok*tcp*usable", "locked memory", "open files", "memory attach"];
    let ran = says("ferry doctor", 0, &topics);
    has_lines(&ran, &["membarrier", "processors", "ok*within localhost over shm*µs*MB/s", "No problems."]);
    assert!(!ran.stdout.contains("PATH"), "{ran:?}");
}

#[test]
fn limits_and_another_mpi_in_the_path_are_noted() {
    let script = "ulimit -n 200; PATH=/usr/bin:/bin ferry/bin/ferry doctor";
    says(script, 0, &["note*open files*200", "ulimit -Hn", "note*PATH*mpiexec is /usr/bin/mpiexec"]);
}

#[test]
fn a_broken_installation_is_a_problem() {
    let damaged = "echo >ferry/lib/ferry/libferry_shm.so; ferry doctor";
    says(damaged, 1, &["PROBLEM*shm*not usable*libferry_shm.so", "ok*over tcp", "1 problem."]);
    says(
        "rm ferry/lib/ferry/libferry_{shm,tcp}.so; ferry doctor",
        1,
        &["PROBLEM*tcp*not installed", "PROBLEM*link"],
    );
    says("rm ferry/bin/mpiexec; ferry doctor", 1, &["PROBLEM*launcher*cannot run"]);
}

#[test]
fn bad_settings_are_problems() {
    says("FERRY_EAGER_LIMIT=plenty ferry doctor", 1, &["PROBLEM*FERRY_EAGER_LIMIT*plenty"]);
    says("FERRY_TRANSPORTS=tcp,tpc ferry doctor", 1, &["PROBLEM*libferry_tpc.so", "note*shm*leaves it out"]);
    says("FERRY_DEBUF=1 ferry doctor", 1, &["PROBLEM*FERRY_DEBUF*the nearest is FERRY_DEBUG"]);
}

#[test]
fn a_misspelt_variable_gets_one_suggestion_however_the_program_starts() {
    let script = "build mpicc; export Ferry_Eager_Limt=1
        for start in '' 'mpiexec -n 3' 'ferry run' 'mpiexec.mpich -n 3 ferry run'; do $start ./ring; done; ferry info";
    let suggestion = "ferry: Ferry_Eager_Limt is not a setting; the nearest is FERRY_EAGER_LIMIT\n";
    let ran = bash(script);
    assert_eq!(ran.expect_success().stderr, suggestion.repeat(5));
    has_lines(&ran, &["ABIs: mpich (libmpi.so.12)", "Transports: *shm*tcp"]);
}

/// Whether the other links pass depends on the machine's load, so nothing is asked of them.
#[test]
fn a_throttled_link_is_flagged_in_its_direction() {
    let script = "hosts a b c; ./login b 'tc qdisc add dev eth0 root tbf rate 8mbit burst 4k latency 50ms'
        printf 'a:4\nb\nc\na\n' >list; ferry doctor -launcher-exec ./login -f list -n 64";
    let ran = says(script, 1, &["ok*all 3 hosts", "ok*the same files on every host", "c to a over tcp"]);
    for (link, way) in [("a to b over tcp", " MB/s back"), ("b to c over tcp", " MB/s out")] {
        has_lines(&ran, &[&format!("PROBLEM*{link}*slow")]);
        let (before, _) = ran.stdout.split_once(link).and_then(|(_, rest)| rest.split_once(way)).unwrap();
        assert!(before.rsplit(' ').next().unwrap().parse::<f64>().unwrap() < 2.0, "{}", ran.stdout);
    }
}

#[test]
fn a_closed_port_is_a_broken_link() {
    let script = r#"hosts a b; echo 'table inet t { chain c { type filter hook input priority 0;
        tcp flags syn reject with tcp reset; }; }' >rules; ./login a 'nft -f rules'; ./login b 'nft -f rules'
        LSB_MCPU_HOSTS='a 4 b 4' ferry doctor -launcher-exec ./login"#;
    says(script, 1, &["PROBLEM*a to b*198.18.0.2*broken", "firewall"]);
}

#[test]
fn hosts_that_differ_are_named() {
    let script = "hosts a b c; echo 'ulimit -n 300' >c; cp ferry/lib/libmpi.so.12 other; echo >>other
        echo 'mount --bind other ferry/lib/libmpi.so.12' >b; ferry doctor -launcher-exec ./login -hosts a,b,c";
    says(script, 1, &["PROBLEM*on b: not as on a: lib/libmpi.so.12", "note*open files*on c: up to 300"]);
    says("ferry doctor -launcher-exec false -hosts a", 1, &["PROBLEM*launcher", "false a true"]);
}

#[test]
fn a_programs_mpi_is_named_also_behind_its_libraries() {
    says(
        "build mpicc; ferry doctor ./ring",
        0,
        &["ok*ring was built for MPICH", "finds Ferry's", "ok*has all"],
    );
    says("build mpicc.mpich; ferry doctor ring", 0, &["needs libmpich.so.12*finds /*libmpich", "ok*has all"]);
    let script = "library libmpi.so.12 'int MPIX_Rare, MPI_Init;'
        library libsolver.so 'extern int MPIX_Rare, MPI_Init; int f(void) { return MPIX_Rare + MPI_Init; }' libmpi.so.12
        program 'int main(void) {}' libsolver.so; ferry doctor ./program";
    says(script, 1, &["libsolver.so was built for MPICH", "PROBLEM*lacks 1 of 2*MPIX_Rare", "Rebuild"]);
}

#[test]
fn a_program_that_ferry_cannot_run_is_a_problem() {
    let needing = |libraries: &str| {
        format!("for it in {libraries}; do library $it ''; done; program 'int main(void) {{}}' {libraries}")
    };
    for (script, pattern) in [
        (needing("libmpi.so.20"), "does not replace"),
        (needing("libmpi.so.12 libmpi.so.40"), "would mix"),
        (needing("libmpi.so.40") + "; rm -f ferry/lib/*.40", "was built for Open MPI"),
        (needing("libmpi.so.12 libgone.so") + "; rm libgone.so", "cannot find libgone.so"),
        (r#"program 'const char *volatile a = "MPIR_Init_thread"; int main(void) {}'"#.into(), "statically"),
        ("cp login program".into(), "script"),
    ] {
        says(&format!("{script}; ferry doctor ./program"), 1, &[&format!("PROBLEM*{pattern}")]);
    }
    says("ferry doctor true", 0, &["note*needs no MPI"]);
}

#[test]
fn mistakes_on_the_command_line_start_nothing() {
    for words in ["./absent", "-host", "-hosts", "-hsots a", "true : true", "-f absent"] {
        let ran = bash(&format!("ferry doctor {words}"));
        assert!(
            ran.status == Some(2) && ran.stdout.is_empty() && ran.stderr.starts_with("ferry: "),
            "{ran:?}"
        );
    }
}
