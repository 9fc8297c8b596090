//! The `ferry` command.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueHint};

use crate::{Fatal, answer, doctor, explain, info, status, substitute};

/// Inspects Ferry, an MPI library, and puts programs on it
#[derive(Parser)]
#[command(name = "ferry", display_name = "Ferry MPI", version)]
struct Line {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check this machine, other hosts and their links, or a program
    ///
    /// Without a program it checks the hosts that mpiexec would use: those that the options name, or the
    /// allocation's, or this one. With a program it says which MPI that was built for, and whether Ferry can
    /// run it. The status is 1 if there is a problem.
    Doctor {
        /// Options of mpiexec, such as -hosts a,b or -f FILE, or a program, or both
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, value_hint = ValueHint::CommandWithArguments)]
        #[arg(value_name = "OPTION | PROGRAM")]
        words: Vec<OsString>,
    },
    /// Show the version, the ABIs, the transports and every setting
    Info,
    /// A rank of one of the doctor's jobs
    #[command(hide = true, subcommand)]
    Probe(doctor::Task),
    /// Rank 0's way to report a deadlock under another launcher
    #[command(hide = true, name = ferry_diagnosis::Case::COMMAND)]
    Explain,
    /// Show your running jobs, or what the ranks of one are doing
    Status(status::Args),
    /// Run a program on Ferry, as in: srun ferry run ./solver
    Run {
        /// The program and its arguments, which are passed on untouched
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        #[arg(value_name = "PROGRAM", value_hint = ValueHint::CommandWithArguments)]
        words: Vec<OsString>,
    },
}

/// The command line's definition, from which the manual page and shell completion are made.
pub fn definition() -> clap::Command {
    Line::command()
}

/// Runs the command line, whose first word is the program's name.
pub fn run(args: Vec<OsString>) -> Result<u8, Fatal> {
    match Line::try_parse_from(args) {
        Ok(Line { command }) => match command {
            Command::Doctor { words } => doctor::run(&words),
            Command::Probe(task) => doctor::work(task),
            Command::Info => answer(info::text()?),
            Command::Explain => explain::run(),
            Command::Status(args) => status::run(&args),
            Command::Run { words } => substitute::run(&words[0], &words[1..]),
        },
        Err(error) => explain(&error),
    }
}

/// Help and the version come as errors, too.
fn explain(error: &clap::Error) -> Result<u8, Fatal> {
    let text = error.to_string();
    if error.use_stderr() && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return Err(Fatal::usage(text.trim_start_matches("error: ").trim_end()));
    }
    answer(text.trim_end())
}
