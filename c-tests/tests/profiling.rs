//! The profiling interface.

use std::process::Command;

use ferry_c_tests::{checkout, compile, mpiexec, prefix, run};

#[test]
fn a_preloaded_tool_sees_each_call_of_the_program_once_and_none_of_the_library() {
    let (sources, folder) = (checkout().join("c-tests/profiling"), tempfile::tempdir().unwrap());
    let tool = folder.path().join("tool.so");
    let mut mpicc = Command::new(prefix().join("bin/mpicc"));
    mpicc.args(["-Wall", "-Werror", "-shared", "-fPIC", "-o"]).arg(&tool).arg(sources.join("tool.c"));
    run(&mut mpicc).expect_success();
    let ran =
        run(mpiexec(2).args(["-genv", "LD_PRELOAD"]).arg(&tool).arg(compile(&sources.join("profiled.c"))));
    let mut lines: Vec<_> = ran.expect_success().stdout.lines().map(str::trim).collect();
    lines.sort_unstable();
    let counts = "Init=0 Init_thread=1 Comm_rank=1 Comm_dup=1 Comm_dup_with_info=0 Comm_free=0 Comm_disconnect=1 \
        Barrier=0 Bcast=0 Bcast_c=1 Send=1 Wait=0 Waitall=1";
    assert_eq!(lines, [counts, counts, "ok on 2 ranks"]);
}
