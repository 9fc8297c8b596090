//! `mpiexec --stats`, on a program whose calls and messages are known.

use ferry_c_tests::{Abi, checkout, compile_for, run};

/// The words after the start of the report's line that begins so.
fn fields<'a>(report: &'a str, start: &str) -> Vec<&'a str> {
    let rest = report.lines().find_map(|line| line.trim_start().strip_prefix(start));
    rest.unwrap_or_else(|| panic!("no line begins {start:?}:\n{report}")).split_whitespace().collect()
}

#[test]
fn the_report_adds_up_all_ranks() {
    let program = compile_for(Abi::Mpich, &checkout().join("c-tests/imbalanced.c"));
    for (ranks, transport) in [(2, "shm"), (7, "shm"), (3, "tcp")] {
        let ran =
            run(Abi::Mpich.mpiexec(ranks).arg("--stats").arg(&program).env("FERRY_TRANSPORTS", transport));
        ran.expect_success();
        let report = &ran.stderr;
        assert_eq!(ran.stdout, format!("ok on {ranks} ranks\n"));
        assert!(report.starts_with(&format!("ferry: statistics: {ranks} ranks ran for ")), "{report}");
        assert_eq!(report.matches("ferry:").count(), 1, "{report}");
        assert!(report.contains(&format!("and rank {} the most", ranks - 1)), "{report}");
        assert_eq!(fields(report, "MPI_Sendrecv ")[0], (10 * ranks).to_string());
        assert_eq!(fields(report, "4 KiB to under 32 KiB"), [(10 * ranks).to_string()]);
        assert!(fields(report, transport)[0].parse::<u32>().unwrap() >= 10 * ranks, "{report}");
    }
}

#[test]
fn all_ranks_follow_the_first() {
    let program = compile_for(Abi::Mpich, &checkout().join("c-tests/imbalanced.c"));
    for (first, second) in [("1", "0"), ("0", "1")] {
        let mut job = Abi::Mpich.mpiexec(1);
        job.args(["-env", "FERRY_STATS", first]).arg(&program);
        let ran = run(job.args([":", "-n", "1", "-env", "FERRY_STATS", second]).arg(&program));
        ran.expect_success();
        assert_eq!(ran.stderr.contains("2 ranks ran for"), first == "1", "{}", ran.stderr);
    }
}
