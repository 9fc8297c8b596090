//! The launcher, also installed as `mpirun`.

fn main() -> std::process::ExitCode {
    ferry_tools::conclude(ferry_tools::mpiexec::run(std::env::args_os().collect()))
}
