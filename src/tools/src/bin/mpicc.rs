//! The compiler wrapper, which acts by the name that it is called under.

fn main() -> std::process::ExitCode {
    ferry_tools::conclude(ferry_tools::wrapper::run(std::env::args_os().collect()))
}
