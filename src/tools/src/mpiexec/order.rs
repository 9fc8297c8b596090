//! What a node process is told: the whole job in a few words, and its own part of the tree.

use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use ferry_pmi::{Layout, Mapping};
use rustix::fs::Mode;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, umask};
use serde::{Deserialize, Serialize};

use super::options::{App, Plan};
use super::placement::{Placement, place};
use super::{hosts, output};
use crate::Fatal;

/// How many hosts a node process starts itself. Each of them starts a share of the rest.
const BRANCHES: u32 = 32;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Order {
    pub(super) plan: Plan,
    pub(super) job_name: String,
    pub(super) mapping: String,
    /// How many of standard output and standard error go to different places.
    pub(super) outputs: usize,
    /// The name of the host that it is for.
    pub(super) host: String,
    /// That host's node. The launching host has none if it has no ranks.
    pub(super) node: Option<u32>,
    /// The nodes that are reached through it, in order, and their hosts.
    below: Vec<(u32, String)>,
    /// `None` in a job that stays on the launching host.
    pub(super) surroundings: Option<Surroundings>,
}

impl Order {
    /// The order for the launching host.
    pub(super) fn new(mut plan: Plan) -> Result<Self, Fatal> {
        let Placement { nodes, here, mapping } = place(&mut plan)?;
        let below: Vec<_> = (0..).zip(nodes).filter(|&(node, _)| Some(node) != here).collect();
        plan.shell.settle();
        Ok(Self {
            surroundings: (!below.is_empty()).then(Surroundings::capture).transpose()?,
            job_name: format!("ferry_{}", std::process::id()),
            mapping: mapping.to_string(),
            outputs: output::own_sinks()?.len(),
            host: hosts::own_name(),
            node: here,
            below,
            plan,
        })
    }

    /// The orders for the hosts that this one starts. Node 0, which takes the input, is never further away.
    pub(super) fn branches(&self) -> impl Iterator<Item = Self> {
        let each = self.below.len().div_ceil(self.plan.branches.unwrap_or(BRANCHES) as usize).max(1);
        self.below.chunks(each).map(|share| Self {
            plan: self.plan.clone(),
            job_name: self.job_name.clone(),
            mapping: self.mapping.clone(),
            outputs: self.outputs,
            host: share[0].1.clone(),
            node: Some(share[0].0),
            below: share[1..].to_vec(),
            surroundings: self.surroundings.clone(),
        })
    }

    pub(super) fn size(&self) -> u32 {
        self.plan.apps.iter().flat_map(|app| app.ranks).sum()
    }

    /// On the launching host, the number of hosts that have ranks.
    pub(super) fn hosts(&self) -> usize {
        self.below.len() + usize::from(self.node.is_some())
    }

    fn layout(&self) -> Layout {
        Layout::new(0, self.size(), Mapping::parse(&self.mapping).expect("a mapping reads as it was written"))
    }

    /// This host's ranks, in order, each with the index of its program.
    pub(super) fn ranks(&self) -> Vec<(u32, u32)> {
        let Some(node) = self.node else { return Vec::new() };
        let layout = self.layout();
        let ranks = (0..layout.node_size(node)).map(|index| layout.rank_at(node, index));
        ranks.map(|rank| (rank, self.app_of(rank).0)).collect()
    }

    fn app_of(&self, rank: u32) -> (u32, &App) {
        let mut end = 0;
        let holder = (0..).zip(&self.plan.apps).find(|(_, app)| {
            end += app.ranks.unwrap_or(0);
            rank < end
        });
        holder.expect("every rank has a program")
    }

    /// Such as `rank 3 (solver) on n12`.
    pub(super) fn describe(&self, rank: u32) -> String {
        let text = format!("rank {rank} ({})", self.app_of(rank).1.program.display());
        if self.surroundings.is_none() {
            return text;
        }
        let node = self.layout().node_of(rank);
        let host = self.below.iter().find(|(other, _)| *other == node).map_or(&self.host, |(_, host)| host);
        format!("{text} on {host}")
    }

    /// Says where a problem arose, if the job has more places than one.
    pub(super) fn locate(&self, fatal: Fatal) -> Fatal {
        match self.surroundings {
            Some(_) => Fatal { message: format!("on {}: {}", self.host, fatal.message), ..fatal },
            None => fatal,
        }
    }
}

/// What a rank on the launching host would inherit.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Surroundings {
    variables: Vec<(OsString, OsString)>,
    folder: OsString,
    umask: u32,
    limits: [Option<u64>; LIMITS.len()],
}

/// The limits that job scripts set with `ulimit`.
const LIMITS: [Resource; 2] = [Resource::Stack, Resource::Core];
/// The beginnings of the variables that are true only on the host that set them.
const HOST_BOUND: [&str; 3] = ["HOSTNAME=", "HOST=", "SSH_"];

impl Surroundings {
    fn capture() -> io::Result<Self> {
        let travels = |(name, _): &(OsString, OsString)| {
            let assignment = [name.as_bytes(), b"="].concat();
            !name.as_bytes().contains(&b'=')
                && !HOST_BOUND.iter().any(|it| assignment.starts_with(it.as_bytes()))
        };
        // The path that the user took is more likely to hold on other hosts than the one that it leads to.
        let real = std::env::current_dir()?;
        let taken = std::env::var_os("PWD").map(PathBuf::from);
        let taken = taken.filter(|path| path.is_absolute() && path.canonicalize().is_ok_and(|it| it == real));
        let mask = umask(Mode::empty());
        umask(mask);
        Ok(Self {
            variables: std::env::vars_os().filter(travels).collect(),
            folder: taken.unwrap_or(real).into(),
            umask: mask.bits(),
            limits: LIMITS.map(|resource| getrlimit(resource).current),
        })
    }

    /// Makes them this process's own.
    pub(super) fn adopt(&self, plan: &Plan) -> Result<(), Fatal> {
        if !plan.shell.carries_variables() {
            // SAFETY: this process has one thread.
            self.variables.iter().for_each(|(name, value)| unsafe { std::env::set_var(name, value) });
        }
        umask(Mode::from_bits_retain(self.umask));
        for (resource, wanted) in LIMITS.into_iter().zip(self.limits) {
            let maximum = getrlimit(resource).maximum;
            setrlimit(resource, Rlimit { current: wanted.into_iter().chain(maximum).min(), maximum })?;
        }
        let is_needed =
            plan.apps.iter().any(|app| app.folder.as_ref().is_none_or(|it| !it.as_bytes().starts_with(b"/")));
        match std::env::set_current_dir(&self.folder) {
            Err(error) if is_needed => Err(Fatal::new(format!(
                "cannot work in {}: {error}. Start the job in a folder that every host has, or give -wdir",
                self.folder.display()
            ))),
            _ => Ok(()),
        }
    }
}
