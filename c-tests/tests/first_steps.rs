//! What a new user does: the README's commands, the examples, and the mistakes on the way there.

use std::fs;

use ferry_c_tests::{Ran, checkout, limited, prefix, run};

/// Runs a script in an empty folder, which is also the home folder, up to the first command that fails.
fn bash(script: &str) -> Ran {
    let home = tempfile::tempdir().unwrap();
    let mut bash = limited("/bin/bash");
    bash.args(["-ec", script]).current_dir(&home).env_clear().env("PATH", "/usr/bin:/bin");
    run(bash.env("HOME", home.path()).env("CHECKOUT", checkout()).env("PREFIX", prefix()))
}

/// The conformance suites `fresh` and `packages` run the first block and the one for pip, which build Ferry anew.
#[test]
fn the_readmes_commands_work() {
    const SETUP: &str = r#"mkdir scripts; cp -r "$CHECKOUT/examples" .
        echo 'cp -a "$PREFIX" "$1"' >scripts/install; chmod +x scripts/install
        mpicc.mpich examples/mandelbrot.c -o built-for-another-mpi"#;
    let readme = fs::read_to_string(checkout().join("README.md")).unwrap();
    let blocks = readme.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let commands: String = blocks.skip(1).filter(|block| !block.contains("pip install")).collect();
    let ran = bash(&format!("{SETUP}\n{commands}"));
    let jobs = commands.lines().filter(|line| line.contains("mpiexec -")).count();
    assert_eq!(ran.expect_success().stdout.matches(" ranks on Ferry MPI").count(), jobs, "{ran:?}");
    assert!(jobs > 0);
}

/// Each of its 2000 steps scales the sine wave by cos(pi / 402) squared.
#[test]
fn the_fortran_example_is_right_on_any_number_of_ranks() {
    let ran = bash(
        r#". "$PREFIX/share/ferry/env.sh"
        mpifort -Wall -Werror -fcheck=all "$MPI_HOME/share/doc/ferry/examples/heat.f90" -o heat
        for ranks in 1 3; do mpiexec -n $ranks ./heat | cut -d' ' -f-7; done"#,
    );
    let lines = |ranks| {
        let version = env!("CARGO_PKG_VERSION");
        format!("the rod has cooled to 88.4991 degrees\n{ranks} ranks on Ferry MPI {version}")
    };
    for ranks in [1, 3] {
        assert!(ran.expect_success().stdout.contains(&lines(ranks)), "{ran:?}");
    }
}

#[test]
fn the_environment_script_wins_over_another_mpi_and_may_be_read_twice() {
    let ran = bash(
        r#"ln -s "$PREFIX/share/ferry/env.sh" .; . ./env.sh; PATH=/other/bin:$PATH; . ./env.sh
        echo "$PATH $LD_LIBRARY_PATH ${MANPATH-unset}""#,
    );
    let real = prefix().canonicalize().unwrap();
    let expected = format!("{0}/bin:/other/bin:/usr/bin:/bin {0}/lib unset\n", real.display());
    assert_eq!(ran.expect_success().stdout, expected);
}

#[test]
fn every_mistake_is_told_what_to_do_next() {
    // A machine with the system's basic commands, and with only the tools that a case adds.
    const SETUP: &str = r#"mkdir bin; ln -s /usr/bin/{awk,bash,chmod,dirname,mkdir,realpath,sed,sort} bin; PATH=$PWD/bin
        tool() { echo "echo $2" >"bin/$1"; chmod +x "bin/$1"; }
        install() { "$CHECKOUT/scripts/install" "$@"; }"#;
    let cases = [
        ("install", "name the folder"),
        ("install my ferry", "quote a path"),
        ("install here --abi mpich", "unknown option --abi\nusage:"),
        ("install here --abis=impi", "no ABI named 'impi'\nusage:"),
        ("install here --profile debug", "release or dev"),
        ("install here --profile", "--profile needs a value"),
        ("install a:b", "choose another"),
        ("install here", "https://rustup.rs"),
        ("SUDO_USER=someone install here", "without sudo"),
        ("tool cargo 'cargo 1.63.0'; install here", "but PATH has 1.63.0.\nInstall it"),
        ("tool cargo 'cargo 1.9.0'; tool rustup; install here", "rustup update stable"),
        ("tool cargo 'cargo 1.200.0'; install here", "apt-get install build-essential"),
        ("tool cargo 'cargo 1.200.0'; tool cc; install --prefix=/proc/ferry", "a folder such as ~/ferry"),
        (r#"PATH=/usr/bin; "$CHECKOUT/scripts/package" rpm"#, "can make: tarball"),
        (r#"PATH=/usr/bin; "$CHECKOUT/scripts/package" --prefix ."#, "scripts/install makes one"),
        (r#"/bin/dash -c '. "$PREFIX/share/ferry/env.sh"'"#, "bin folder first in PATH"),
    ];
    for (script, advice) in cases {
        let ran = bash(&format!("{SETUP}\n{script}"));
        assert!(matches!(ran.status, Some(1 | 2)) && ran.stderr.contains(advice), "{script}: {ran:?}");
    }
}
