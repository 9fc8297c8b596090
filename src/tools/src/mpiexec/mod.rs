//! The launcher.
//!
//! `options` reads the command line into a plan, `placement` deals its ranks to the `hosts`, and the
//! result is an `order`. `spawn` prepares each local rank's start. `front` then splits mpiexec in two,
//! and the second process, the node process, runs the `job`: one thread that waits on signals, on the
//! PMI `server`, on the `output` relays and on the `network`, until the `verdict` is in. It also
//! keeps `watch` for deadlocks.
//!
//! Every other host runs the same two processes, as a helper. Helpers form a tree: each `branch` is
//! started through a remote `shell`, whose standard streams are the `link` that carries its order and
//! every `message`. A helper only reports; the launching host decides.
//!
//! Ranks on the launching host stay in mpiexec's process group, and rank 0 inherits its standard
//! input, so a terminal and a shell's job control treat a job as they treat any other program.

mod allocation;
mod binding;
mod branch;
mod exchange;
mod family;
mod front;
#[cfg(test)]
mod fuzz;
mod hosts;
mod job;
mod lines;
mod link;
mod message;
mod network;
mod options;
mod order;
mod output;
mod placement;
mod server;
mod shell;
mod signals;
mod spawn;
mod spawned;
mod stream;
mod substitute;
mod survey;
mod topology;
mod verdict;
mod watch;

use std::ffi::OsString;

use crate::{Fatal, VERSION, answer};
use front::Role;
use job::Job;
use link::Link;
use network::Network;
pub use options::{Description, SYNOPSIS, descriptions};
use options::{Plan, Request};
use order::Order;
use spawn::Spawner;
pub(crate) use spawn::find_program;
pub(crate) use survey::{Survey, survey};

/// Runs the command line, whose first word is the program's name.
pub fn run(args: Vec<OsString>) -> Result<u8, Fatal> {
    match args.get(1).and_then(|word| word.to_str()) {
        Some(ferry_pmi::spawn::OPTION) => return spawned::run(),
        Some(shell::HELPER_OPTION) => return help_out(),
        _ => {}
    }
    match options::parse(args.into_iter().skip(1))? {
        Request::Help => answer(options::help()),
        Request::Version => answer(format!("mpiexec ({VERSION})")),
        Request::Run(plan) => launch(plan),
    }
}

fn launch(plan: Plan) -> Result<u8, Fatal> {
    let order = Order::new(plan)?;
    let spawner = Spawner::new(&order);
    work(order, spawner, Network::new(None))
}

fn help_out() -> Result<u8, Fatal> {
    let (above, order) = Link::accept().map_err(|error| {
        Fatal::usage(format!("{} is for an mpiexec on another host: {error}", shell::HELPER_OPTION))
    })?;
    let adopted = order.surroundings.iter().try_for_each(|it| it.adopt(&order.plan));
    let spawner = adopted.and_then(|()| Spawner::new(&order));
    work(order, spawner, Network::new(Some(above)))
}

/// Does one host's part of the job. If the ranks cannot start, the job is there only to say why.
fn work(order: Order, spawner: Result<Spawner, Fatal>, mut network: Network) -> Result<u8, Fatal> {
    // The shells are the front's children, so that the node process has only ranks to signal and wait for.
    let mut shells = Vec::new();
    let spawner = spawner.and_then(|spawner| network.grow(&order, &mut shells).map(|()| spawner));
    let signals = signals::Signals::intercept()?;
    match front::split()? {
        Role::Front(front) => {
            drop(network);
            front.wait(&signals, shells)
        }
        Role::Node(lifeline) => Job::new(order, network, signals, lifeline)?.run(spawner),
    }
}
