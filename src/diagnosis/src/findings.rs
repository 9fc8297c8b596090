//! The causes that a picture shows: who waits for whom, and where that ends.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::ranks::listed;
use crate::{Collective, Comm, Need, Picture, Rank, Ranks, State};

/// Communicators are looked into until their sizes add up to this many times the job's.
const EFFORT: usize = 32;

/// A cause of a job's being stuck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each kind explains its fields")]
pub enum Finding {
    /// The ranks that are in a communicator's collective call with this `number` have made different ones.
    Disagreement { comm: Comm, number: u32, matter: Matter, versions: Vec<Version> },
    /// A rank has seen for itself that another's collective call was not its own.
    Discord { rank: u32, text: String },
    /// The `waiting` ranks need `ranks`, which are in this state and so wait for nobody.
    Absent {
        #[serde(serialize_with = "listed")]
        ranks: Ranks,
        state: State,
        #[serde(serialize_with = "listed")]
        waiting: Ranks,
    },
    /// Each rank waits for the next, and the last for the first. There are so many `others` like it.
    Cycle { ranks: Vec<u32>, others: usize },
    /// These ranks wait for a message from any rank.
    NoSender {
        #[serde(serialize_with = "listed")]
        ranks: Ranks,
    },
    /// These ranks hold as many unexpected messages as they may, and are sent more.
    Full {
        #[serde(serialize_with = "listed")]
        ranks: Ranks,
    },
}

/// What ranks disagree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "they are parts of a collective call")]
pub enum Matter {
    Call,
    Root,
    Size,
}

/// One side of a disagreement.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Version {
    /// The ranks on this side.
    #[serde(serialize_with = "listed")]
    pub ranks: Ranks,
    /// Such as `MPI_Bcast with root 1`.
    pub call: String,
}

/// The ranks that wait in one series of calls on one communicator.
type Gathering<'a> = Vec<(&'a Rank, &'a Collective)>;

fn version((rank, call): (&Rank, &Collective), matter: Matter) -> String {
    // The call that completes a nonblocking one says nothing of it.
    let is_blocking = call.turn.is_some_and(|turn| !turn.nonblocking);
    let name = rank.call.clone().filter(|_| is_blocking).unwrap_or_else(|| call.kind.clone());
    match (matter, call.root, call.bytes) {
        (Matter::Root, Some(root), _) => format!("{name} with root {root}"),
        (Matter::Size, _, Some(bytes)) => format!("{name} with {bytes} bytes"),
        _ => name,
    }
}

fn disagreement(same_turn: &[(&Rank, &Collective)]) -> Option<Finding> {
    let first = same_turn.first()?.1;
    let differs = |matter: &Matter| {
        same_turn.iter().any(|(_, it)| match matter {
            Matter::Call => it.kind != first.kind,
            Matter::Root => it.root != first.root,
            Matter::Size => it.bytes.zip(first.bytes).is_some_and(|(one, other)| one != other),
        })
    };
    let matter = [Matter::Call, Matter::Root, Matter::Size].into_iter().find(differs)?;
    let mut sides: BTreeMap<String, Vec<u32>> = BTreeMap::new();
    same_turn.iter().for_each(|&it| sides.entry(version(it, matter)).or_default().push(it.0.rank));
    let mut versions: Vec<_> =
        sides.into_iter().map(|(call, ranks)| Version { ranks: Ranks::from_iter(ranks), call }).collect();
    versions.sort_by_key(|version| version.ranks.iter().next());
    Some(Finding::Disagreement { comm: first.comm.clone(), number: first.turn?.number, matter, versions })
}

fn number(call: &Collective) -> u32 {
    call.turn.map_or(1, |turn| turn.number)
}

/// How many calls of the same series as `like` a rank is known to have begun.
fn calls_begun(rank: &Rank, like: &Collective) -> u32 {
    let Some(snapshot) = &rank.snapshot else { return 0 };
    let series = |call: &Collective| (call.comm.id, call.turn.map(|turn| turn.nonblocking));
    let under_way = snapshot.awaited.iter().chain(&snapshot.pending).filter_map(|need| match need {
        Need::Collective(call) if series(call) == series(like) => Some(number(call)),
        _ => None,
    });
    let counted = snapshot.progress.iter().find(|progress| progress.comm == like.comm.id);
    let counted =
        counted.zip(like.turn).map(|(progress, turn)| progress.calls[usize::from(turn.nonblocking)]);
    under_way.chain(counted).max().unwrap_or(0)
}

/// Some ranks that all wait for some others. A collective call is one of these, however large.
struct Dependence {
    waiting: Vec<u32>,
    awaited: Vec<u32>,
}

impl Picture {
    fn stalled_needs(&self) -> impl Iterator<Item = (&Rank, &Need)> {
        let stalled = self.ranks.iter().filter(|rank| rank.is_stalled());
        stalled.flat_map(|rank| rank.awaited().iter().map(move |need| (rank, need)))
    }

    /// Each is in the order of its calls.
    fn gatherings(&self) -> Vec<Gathering<'_>> {
        let mut all: BTreeMap<_, Gathering> = BTreeMap::new();
        for (rank, need) in self.stalled_needs() {
            if let Need::Collective(call) = need {
                // The parts of a split communicator may share an id.
                let key = (call.members.iter().next(), call.comm.id, call.turn.map(|turn| turn.nonblocking));
                all.entry(key).or_default().push((rank, call));
            }
        }
        all.values_mut().for_each(|gathering| gathering.sort_by_key(|(_, call)| number(call)));
        all.into_values().collect()
    }

    /// The earliest call that some members have yet to reach, and all that wait in it or beyond.
    fn laggards(&self, gathering: &Gathering) -> Option<Dependence> {
        let like = gathering.first()?.1;
        let members = like.members.iter().filter_map(|member| self.ranks.get(member as usize));
        let begun: Vec<(u32, u32)> = members.map(|rank| (rank.rank, calls_begun(rank, like))).collect();
        let fewest = begun.iter().map(|&(_, calls)| calls).min()?;
        let ahead = &gathering[gathering.partition_point(|(_, call)| number(call) <= fewest)..];
        let missed = number(ahead.first()?.1);
        Some(Dependence {
            waiting: ahead.iter().map(|(rank, _)| rank.rank).collect(),
            awaited: begun.iter().filter(|&&(_, calls)| calls < missed).map(|&(rank, _)| rank).collect(),
        })
    }

    fn dependences(&self, gatherings: &[Gathering]) -> Vec<Dependence> {
        let holders = self.ranks.iter().rev().filter_map(|rank| Some((rank.rank, rank.snapshot.as_ref()?)));
        let holders: BTreeMap<_, u32> = holders
            .flat_map(|(rank, snapshot)| snapshot.locks.iter().map(move |it| ((it.window, it.target), rank)))
            .collect();
        let direct = self.stalled_needs().filter_map(|(rank, need)| {
            let peer = match need {
                Need::Send(message) | Need::Receive(message) => message.peer?,
                Need::Peer(peer) => *peer,
                Need::Lock(lock) => *holders.get(&(lock.window, lock.target))?,
                Need::Collective(_) => return None,
            };
            (peer < self.size()).then(|| Dependence { waiting: vec![rank.rank], awaited: vec![peer] })
        });
        let mut effort = 0;
        let affordable = gatherings.iter().take_while(|gathering| {
            effort += gathering[0].1.members.count();
            effort <= EFFORT * self.ranks.len()
        });
        direct.chain(affordable.filter_map(|gathering| self.laggards(gathering))).collect()
    }

    fn absence(&self, dependences: &[Dependence], state: State) -> Option<Finding> {
        let (mut ranks, mut waiting) = (Vec::new(), Vec::<u32>::new());
        for dependence in dependences {
            let before = ranks.len();
            ranks.extend(dependence.awaited.iter().filter(|&&rank| self.ranks[rank as usize].state == state));
            if ranks.len() > before {
                waiting.extend(&dependence.waiting);
            }
        }
        let (ranks, waiting) = (Ranks::from_iter(ranks), Ranks::from_iter(waiting));
        (ranks.count() > 0).then_some(Finding::Absent { ranks, state, waiting })
    }

    /// Follows one dependence from each rank, which finds a cycle wherever all lead to ranks that wait.
    fn cycle(&self, dependences: &[Dependence]) -> Option<Finding> {
        let mut next = vec![None; self.ranks.len()];
        for Dependence { waiting, awaited } in dependences {
            let waits_too = awaited.iter().find(|&&rank| !self.ranks[rank as usize].awaited().is_empty());
            waiting.iter().for_each(|&rank| next[rank as usize] = next[rank as usize].or(waits_too.copied()));
        }
        let (mut reached_from, mut entries) = (vec![None; next.len()], Vec::new());
        for start in 0..self.size() {
            let mut at = Some(start);
            while let Some(rank) = at.filter(|&rank| reached_from[rank as usize].is_none()) {
                reached_from[rank as usize] = Some(start);
                at = next[rank as usize];
            }
            entries.extend(at.filter(|&rank| reached_from[rank as usize] == Some(start)));
        }
        let &entry = entries.first()?;
        let ranks = std::iter::successors(Some(entry), |&rank| next[rank as usize].filter(|&it| it != entry));
        Some(Finding::Cycle { ranks: ranks.collect(), others: entries.len() - 1 })
    }

    fn discord(&self) -> Option<Finding> {
        self.ranks.iter().find_map(|it| {
            Some(Finding::Discord { rank: it.rank, text: it.snapshot.as_ref()?.discord.clone()? })
        })
    }

    fn ranks_of(&self, pick: impl Fn(&Rank, &Need) -> Option<u32>) -> Option<Ranks> {
        let ranks: Ranks = self.stalled_needs().filter_map(|(rank, need)| pick(rank, need)).collect();
        (ranks.count() > 0).then_some(ranks)
    }

    /// What the picture shows to be holding the job up, with the likeliest cause first.
    pub fn findings(&self) -> Vec<Finding> {
        use State::{Exited, Finalized, Finalizing, Running, Stopped, Unknown};
        let gatherings = self.gatherings();
        let dependences = self.dependences(&gatherings);
        let mut turns = gatherings.iter().flat_map(|it| it.chunk_by(|one, next| one.1.turn == next.1.turn));
        let mut findings = Vec::from_iter(turns.find_map(disagreement).or_else(|| self.discord()));
        let states = [Finalizing, Finalized, Exited, Stopped, Running, Unknown];
        findings.extend(states.into_iter().filter_map(|state| self.absence(&dependences, state)));
        findings.extend(self.cycle(&dependences));
        let open = self.ranks_of(|rank, need| {
            matches!(need, Need::Receive(message) if message.peer.is_none()).then_some(rank.rank)
        });
        let is_full = |&peer: &u32| {
            self.ranks.get(peer as usize).and_then(|it| it.snapshot.as_ref()).is_some_and(|it| it.queues.full)
        };
        let full = self.ranks_of(|_, need| match need {
            Need::Send(message) => message.peer.filter(is_full),
            _ => None,
        });
        findings.extend(open.map(|ranks| Finding::NoSender { ranks }));
        findings.extend(full.map(|ranks| Finding::Full { ranks }));
        findings
    }
}
