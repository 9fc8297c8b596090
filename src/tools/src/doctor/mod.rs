//! `ferry doctor`.
//!
//! Hosts are reached as a job reaches them: our mpiexec starts this executable once on each, as a
//! `probe`. The first job looks at each `host` without MPI, so that it works where MPI does not. The
//! second is a real one, which `measure`s the `links` of a ring through the hosts.

mod finding;
mod host;
mod links;
mod measure;
mod probe;
mod program;

use std::ffi::OsString;

use ferry_settings::Settings;

use crate::mpiexec::{Survey, find_program, survey};
use crate::tree::Tree;
use crate::{Fatal, answer};
use finding::{Finding, Level};
use host::Examination;
use probe::Probes;
pub(crate) use probe::{Task, work};

/// `words` are a program, or mpiexec's options, or both.
pub(crate) fn run(words: &[OsString]) -> Result<u8, Fatal> {
    let (tree, survey) = (Tree::locate()?, survey(words)?);
    let mut findings = Vec::new();
    let mut show = |more: Vec<Finding>| {
        more.iter().try_for_each(|finding| answer(finding.to_string()).map(drop))?;
        findings.extend(more);
        Ok::<_, Fatal>(())
    };
    if let Some(name) = &survey.program {
        show(program::examine(name, &tree)?)?;
    }
    if survey.program.is_none() || !survey.options.is_empty() {
        match Settings::from_env() {
            Ok(settings) => {
                show(check_settings(&settings).into_iter().chain(check_path(&tree)).collect())?;
                check_hosts(&tree, &survey, &mut show)?;
            }
            Err(error) => {
                show(vec![Finding::problem("settings", error, "Correct it or unset it: no job can start.")])?
            }
        }
    }
    match findings.iter().filter(|finding| finding.level == Level::Problem).count() {
        0 => answer("\nNo problems."),
        1 => answer("\n1 problem.").and(Ok(1)),
        count => answer(format!("\n{count} problems.")).and(Ok(1)),
    }
}

fn check_settings(settings: &Settings) -> Vec<Finding> {
    let misspelt =
        settings.warnings().iter().map(|it| Finding::problem("settings", it, "Correct it or unset it."));
    let findings: Vec<_> =
        misspelt.chain(settings.explanations().map(|it| Finding::ok("settings", it))).collect();
    if findings.is_empty() { vec![Finding::ok("settings", "all are at their defaults")] } else { findings }
}

/// A job script that says `mpiexec` gets whichever comes first.
fn check_path(tree: &Tree) -> Option<Finding> {
    let (path, bin) = (std::env::var_os("PATH"), tree.bin());
    let strays =
        ["mpiexec", "mpirun", "mpicc", "mpifort"].into_iter().filter_map(|name| {
            match find_program(name.as_ref(), None, path.as_deref()) {
                Ok(found) if found.canonicalize().is_ok_and(|real| real.starts_with(&bin)) => None,
                Ok(found) => Some(format!("{name} is {}", found.display())),
                Err(_) => Some(format!("{name} is not found")),
            }
        });
    let strays = strays.collect::<Vec<_>>().join(", ");
    let remedy = format!("To get Ferry's, put {} first in PATH.", bin.display());
    (!strays.is_empty()).then(|| Finding::note("PATH", strays, remedy))
}

fn check_hosts(
    tree: &Tree,
    survey: &Survey,
    mut show: impl FnMut(Vec<Finding>) -> Result<(), Fatal>,
) -> Result<(), Fatal> {
    let (probes, hosts) = (Probes { tree, survey }, &survey.hosts);
    let examinations = match probes.run::<Examination>(Task::Examine, 1) {
        Ok(examinations) => examinations,
        Err(reason) => {
            let remedy = "No job can start until that is mended, so nothing else was checked.";
            return show(vec![Finding::problem("launcher", reason, remedy)]);
        }
    };
    let reach = match hosts.len() {
        1 => format!("mpiexec starts processes on {}", hosts[0]),
        count => format!("mpiexec starts processes on all {count} hosts"),
    };
    show(vec![Finding::ok("launcher", reach)])?;
    show(host::compare(&examinations, hosts))?;
    show(links::check(hosts, |per_host, leaders| probes.run(Task::Measure { leaders }, per_host)))
}
