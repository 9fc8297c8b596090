//! mpiexec as `MPI_Comm_spawn` runs it: the plan comes from the parent, and the outcome goes back to it.

use ferry_pmi::spawn::{Order, Program, Report};
use rustix::process::Pid;
use rustix::thread::{sched_getaffinity, sched_setaffinity};

use super::binding::Binding;
use super::hosts::Host;
use super::options::{App, Plan};
use crate::Fatal;

pub(super) fn run() -> Result<u8, Fatal> {
    let order = Order::receive()
        .map_err(|error| Fatal::usage(format!("--spawned is for MPI_Comm_spawn: {error}")))?;
    // The parent may be pinned to one core, which its children must not all crowd onto.
    if let Some(mask) =
        Pid::from_raw(order.launcher).and_then(|launcher| sched_getaffinity(Some(launcher)).ok())
    {
        sched_setaffinity(None, &mask).ok();
    }
    let apps = order.programs.into_iter().map(app).collect();
    let hosts = vec![Host::here(1)];
    let plan =
        Plan { apps, hosts, binding: Binding::Never, parent_port: Some(order.port), ..Plan::default() };
    let report = match super::launch(plan) {
        Ok(status) => Report { status, reason: String::new() },
        Err(fatal) => Report { status: fatal.status, reason: fatal.message },
    };
    report.send();
    Ok(report.status)
}

fn app(Program { ranks, command, folder, search, args }: Program) -> App {
    let [folder, search] = [folder, search].map(|text| Some(text).filter(|text| !text.is_empty()));
    App { ranks: Some(ranks), folder, search, program: command, args, ..App::default() }
}
