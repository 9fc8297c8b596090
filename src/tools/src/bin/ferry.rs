//! Ferry's own command.

fn main() -> std::process::ExitCode {
    ferry_tools::conclude(ferry_tools::ferry::run(std::env::args_os().collect()))
}
