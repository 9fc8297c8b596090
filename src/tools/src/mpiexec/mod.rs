//! The launcher.
//!
//! `options` reads the command line into a plan, and `spawn` prepares each rank's start. `front`
//! then splits mpiexec in two, and the second process runs the `job`: one thread that waits on
//! signals, on the PMI `server` and on the `output` relays, until the `verdict` is in.
//!
//! Ranks stay in mpiexec's process group and rank 0 inherits its standard input, so a terminal and
//! a shell's job control treat a job as they treat any other program.

mod binding;
mod family;
mod front;
mod job;
mod lines;
mod options;
mod output;
mod server;
mod signals;
mod spawn;
mod spawned;
mod substitute;
mod topology;
mod verdict;

use std::ffi::OsString;

use crate::{Fatal, VERSION, answer};
use front::Role;
use options::{Plan, Request};
pub(crate) use spawn::find_program;

/// Runs the command line, whose first word is the program's name.
pub fn run(args: Vec<OsString>) -> Result<u8, Fatal> {
    if args.get(1).is_some_and(|word| word == ferry_pmi::spawn::OPTION) {
        return spawned::run();
    }
    let plan = match options::parse(args.into_iter().skip(1))? {
        Request::Help => return answer(options::help()),
        Request::Version => return answer(format!("mpiexec ({VERSION})")),
        Request::Run(plan) => plan,
    };
    launch(&plan)
}

fn launch(plan: &Plan) -> Result<u8, Fatal> {
    let spawner = spawn::Spawner::new(plan)?;
    let signals = signals::Signals::intercept()?;
    match front::split()? {
        Role::Front(front) => front.wait(&signals),
        Role::Node(lifeline) => job::Job::new(plan, spawner, signals, lifeline)?.run(),
    }
}
