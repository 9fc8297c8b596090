//! Deals the ranks to the hosts.

use std::collections::HashMap;

use ferry_pmi::Mapping;
use serde::{Deserialize, Serialize};

use super::hosts::Host;
use super::options::Plan;
use super::topology::{Level, Topology};
use crate::Fatal;

/// Linux has no more process ids than this.
const MAX_RANKS: u64 = 1 << 22;

/// The order in which hosts take ranks. When all have had their turn, it begins again.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) enum Dealing {
    /// Each entry takes as many as it has slots.
    #[default]
    BySlot,
    /// Each host takes one at a time, while it has slots left.
    ByNode,
    /// Each host takes this many.
    PerNode(u32),
    /// Each host takes this many for each such unit that the launching host has.
    PerUnit(u32, Level),
}

pub(super) struct Placement {
    /// The hosts that have ranks, in the order of their first.
    pub(super) nodes: Vec<String>,
    /// Which of them we run on.
    pub(super) here: Option<u32>,
    pub(super) mapping: Mapping,
}

/// Settles each program's number of ranks, too, and takes the hosts out of the plan.
pub(super) fn place(plan: &mut Plan) -> Result<Placement, Fatal> {
    let is_single = plan.apps.len() == 1;
    let mut shared = std::mem::take(&mut plan.hosts);
    if shared.is_empty() {
        // Hosts are named once for all programs, or for each.
        shared = std::mem::take(&mut plan.apps[0].hosts);
    }
    if shared.is_empty() {
        shared = super::allocation::hosts()?;
    }
    if shared.is_empty() {
        let is_open = plan.apps[0].ranks.is_none();
        let slots = if is_open { Topology::detect().usable_cores() } else { 1 };
        shared.push(Host::here(slots));
    }

    let mut roll = Roll::default();
    let shared = roll.round(&shared, plan.dealing)?;
    let (mut shared_turns, mut dealt) = (shared.iter().cycle(), Vec::new());
    for app in &mut plan.apps {
        let own = roll.round(&std::mem::take(&mut app.hosts), plan.dealing)?;
        let round = if own.is_empty() { &shared } else { &own };
        let ranks = *app.ranks.get_or_insert(if is_single { round.len() as u32 } else { 1 }) as usize;
        check_size((dealt.len() + ranks) as u64)?;
        match own.is_empty() {
            true => dealt.extend(shared_turns.by_ref().take(ranks)),
            false => dealt.extend(own.iter().cycle().take(ranks)),
        }
    }
    Ok(roll.conclude(dealt))
}

fn check_size(ranks: u64) -> Result<(), Fatal> {
    match ranks <= MAX_RANKS {
        true => Ok(()),
        false => Err(Fatal::usage(format!("a job cannot have more than {MAX_RANKS} ranks"))),
    }
}

/// Numbers the hosts, each once however it is spelt.
#[derive(Default)]
struct Roll {
    names: Vec<String>,
    numbers: HashMap<String, u32>,
    here: Option<u32>,
}

impl Roll {
    fn number(&mut self, host: &Host) -> u32 {
        *self.numbers.entry(host.name.to_ascii_lowercase()).or_insert_with(|| {
            let next = self.names.len() as u32;
            self.names.push(host.name.clone());
            if host.is_here() { *self.here.get_or_insert(next) } else { next }
        })
    }

    /// The host of each rank, until all hosts have had their turn.
    fn round(&mut self, hosts: &[Host], dealing: Dealing) -> Result<Vec<u32>, Fatal> {
        let mut turns: Vec<(u32, u64)> =
            hosts.iter().map(|host| (self.number(host), host.slots.into())).collect();
        let each = match dealing {
            Dealing::BySlot | Dealing::ByNode => None,
            Dealing::PerNode(each) => Some(u64::from(each)),
            Dealing::PerUnit(each, level) => {
                Some(u64::from(each) * Topology::detect().units(level).len() as u64)
            }
        };
        if !matches!(dealing, Dealing::BySlot) {
            let mut slots: HashMap<u32, u64> = HashMap::new();
            turns.iter().for_each(|&(host, more)| *slots.entry(host).or_default() += more);
            let merged = |&(host, _): &(u32, u64)| slots.remove(&host).map(|all| (host, each.unwrap_or(all)));
            turns = turns.iter().filter_map(merged).collect();
        }
        check_size(turns.iter().map(|(_, slots)| slots).sum())?;
        let slots = turns.iter().flat_map(|&(host, slots)| (0..slots).map(move |slot| (slot, host)));
        let mut slots: Vec<(u64, u32)> = slots.collect();
        if matches!(dealing, Dealing::ByNode) {
            slots.sort_by_key(|&(slot, _)| slot);
        }
        Ok(slots.into_iter().map(|(_, host)| host).collect())
    }

    /// Leaves out the hosts that got no rank.
    fn conclude(self, mut dealt: Vec<u32>) -> Placement {
        let (mut nodes, mut node_of) = (Vec::new(), vec![None; self.names.len()]);
        for host in &mut dealt {
            *host = *node_of[*host as usize].get_or_insert_with(|| {
                nodes.push(self.names[*host as usize].clone());
                nodes.len() as u32 - 1
            });
        }
        let here = self.here.and_then(|host| node_of[host as usize]);
        Placement { nodes, here, mapping: Mapping::of_ranks(&dealt) }
    }
}

#[cfg(test)]
mod tests {
    use ferry_pmi::Layout;

    use super::*;
    use crate::mpiexec::options::{Request, parse};

    /// The first letter of each rank's host.
    fn placed(line: &str) -> String {
        let Ok(Request::Run(mut plan)) = parse(line.split(' ').map(Into::into)) else { panic!("{line}") };
        let Placement { nodes, mapping, .. } = place(&mut plan).unwrap();
        let layout = Layout::new(0, plan.apps.iter().flat_map(|app| app.ranks).sum(), mapping);
        (0..layout.size).map(|rank| &nodes[layout.node_of(rank) as usize][..1]).collect()
    }

    #[test]
    fn ranks_are_dealt_as_the_options_say() {
        for (line, hosts) in [
            ("-hosts a,b -n 5 x", "ababa"),
            ("-hosts a:2,b:3,c x", "aabbbc"),
            ("-H a:2,b,c -np 3 x", "aab"),
            ("-hosts a,b,A -ppn 2 -n 5 x", "aabba"),
            ("-hosts a,b -perhost 3 x", "aaabbb"),
            ("-H a:3,b:1,c:2 --map-by node x", "abcaca"),
            ("-H a:8,b:8 --map-by ppr:2:node:PE=4 x", "aabb"),
            ("-H a:2,b:2 --map-by socket:OVERSUBSCRIBE -n 5 x", "aabba"),
            ("-H a:2,b:2 -n 1 x : -n 2 y : z", "aabb"),
            ("-n 2 -host b x : -n 3 -host a,b y", "bbaba"),
            ("-hosts a,b -n 1 -host c x : -n 2 y", "cab"),
        ] {
            assert_eq!(placed(line), hosts, "{line}");
        }
    }

    #[test]
    fn any_placement_survives_its_mapping() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..500 {
            let round: Vec<char> = (0..random.usize(1..12)).map(|_| random.char('a'..='d')).collect();
            let hosts: Vec<String> = round.iter().map(char::to_string).collect();
            let ranks = random.usize(1..40);
            let expected: String = round.iter().cycle().take(ranks).collect();
            assert_eq!(placed(&format!("-hosts {} -n {ranks} x", hosts.join(","))), expected);
        }
    }

    #[test]
    fn a_regular_job_has_a_short_mapping_at_any_size() {
        let cyclic: Vec<u32> = (0..100_000).map(|rank| rank % 1000).collect();
        assert_eq!(Mapping::of_ranks(&cyclic).to_string(), "(vector,(0,1000,1))");
        let filled: Vec<u32> = (0..100_000).map(|rank| rank / 256).collect();
        assert_eq!(Mapping::of_ranks(&filled).to_string(), "(vector,(0,390,256),(390,1,160))");
    }
}
