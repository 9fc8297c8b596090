//! The PMI client under each launcher, and other clients under ours. These need Debian's `mpich`.

use crate::{bash, fails, prints};

const LAUNCHERS: [&str; 3] = ["mpiexec", "mpiexec.mpich", "mpiexec.mpich -pmi-port"];

#[test]
fn ranks_find_each_other() {
    for launcher in LAUNCHERS {
        let rank = "pmi_rank place exchange inactive fence finalize";
        let script = format!("{launcher} -n 2 {rank} : -n 1 {rank} | sort");
        prints(&script, "0/3 nodes=1 app=0\n1/3 nodes=1 app=0\n2/3 nodes=1 app=1\n");
    }
    prints("pmi_rank place exchange finalize", "0/1 nodes=1 app=none\n");
}

#[test]
fn nodes_come_from_the_launcher() {
    let script = "mpiexec.mpich -launcher fork -hosts 127.0.0.1:2,127.0.0.2:1 -localhost 127.0.0.1 -n 5 \
        pmi_rank place exchange fence finalize | grep -c nodes=2";
    prints(script, "5\n");
}

#[test]
fn an_abort_reaches_hydra() {
    assert_eq!(bash("mpiexec.mpich -n 1 pmi_rank fence hang : -n 1 pmi_rank fence abort=7").status, 7);
}

#[test]
fn a_child_of_a_rank_is_a_job_of_its_own() {
    let orphan = "(sh -c \"sleep 0.1; exec pmi_rank place\" &) | cat";
    for launcher in LAUNCHERS {
        for child in ["pmi_rank place", orphan] {
            let script = format!("{launcher} -n 2 pmi_rank 'sh={child}' exchange fence finalize");
            prints(&script, &"0/1 nodes=1 app=none\n".repeat(2));
        }
    }
}

#[test]
fn a_rank_can_run_a_job() {
    for launcher in LAUNCHERS {
        let script = format!(
            "{launcher} -n 2 pmi_rank 'sh=mpiexec -n 2 pmi_rank place exchange finalize' fence finalize"
        );
        prints(&format!("{script} | cut -c-3 | sort | xargs"), "0/2 0/2 1/2 1/2\n");
    }
}

#[test]
fn a_script_can_run_one_program_after_another() {
    prints("mpiexec -n 3 sh -c 'pmi_rank exchange finalize && pmi_rank exchange finalize'", "");
}

#[test]
fn a_rank_never_runs_alone_by_accident() {
    let cases = [
        ("SLURM_STEP_NUM_TASKS=4", "srun --mpi=pmi2"),
        ("OMPI_COMM_WORLD_SIZE=2 PMIX_RANK=0", "PMIx"),
        ("PMIX_RANK=0", "PMIx"),
        ("PMIX_NAMESPACE=gone PMIX_RANK=1", "PMIx, which does not start"),
        ("PMI_FD=x", "PMI_FD=\"x\""),
        (r#"mpiexec -n 2 bash -c 'exec {PMI_FD}>&-; "$0" "$1"'"#, "a wrapper has closed"),
    ];
    for (prefix, remedy) in cases {
        let run = bash(&format!("{prefix} pmi_rank place"));
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(remedy), "{run:?}");
    }
    // A batch script, and steps of one task.
    for prefix in ["SLURM_NTASKS=4 SLURM_PROCID=0", "SLURM_STEP_NUM_TASKS=1 PMIX_RANK=0"] {
        prints(&format!("{prefix} pmi_rank place"), "0/1 nodes=1 app=none\n");
    }
}

#[test]
fn a_request_that_is_not_served_is_named() {
    fails("mpiexec -n 1 bash -c 'echo mcmd=spawn >&$PMI_FD; sleep 100'", 1, "mcmd=spawn");
    fails("mpiexec -n 1 bash -c 'printf %9000s >&$PMI_FD; sleep 100'", 1, "over 8192 bytes");
}

#[test]
fn a_stock_mpich_program_runs() {
    let script = r#"cat >sum.c <<'END'
        #include <mpi.h>
        #include <stdio.h>
        int main(int argc, char **argv) {
            int rank, sum;
            MPI_Init(&argc, &argv);
            MPI_Comm_rank(MPI_COMM_WORLD, &rank);
            MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
            if (rank == 2 && argc > 1) MPI_Abort(MPI_COMM_WORLD, 5);
            printf("%d\n", sum);
            return MPI_Finalize();
        }
END
        export UCX_TLS=self,sm
        # In a tree with no library, so that the program stays on MPICH's.
        mkdir -p tree/{bin,lib/ferry}; cp "$BIN/mpiexec" tree/bin; PATH=$PWD/tree/bin:$PATH
        mpicc.mpich sum.c && mpiexec -n 3 ./a.out && mpiexec -n 3 ./a.out abort >/dev/null"#;
    assert_eq!(fails(script, 5, "rank 2 (./a.out) aborted").out, "3\n3\n3\n");
}
