//! The launching host's side: when to ask all ranks, and what their answers mean. It does no I/O.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use ferry_diagnosis::{Judge, Picture, Question, Rank, State, Tally};
use serde::{Deserialize, Serialize};

use super::{Round, Sighting};

/// The time for a round to reach the furthest host and come back, and for that to read large programs.
const JOURNEY: Duration = Duration::from_secs(4);

/// Why the ranks are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::mpiexec) enum Purpose {
    Pulse,
    /// A deadlock is certain, and the job ends unless it is spared.
    Deadlock {
        spared: bool,
    },
    Status,
    Timeout,
    /// A signal ends the job, and may have killed the ranks already.
    Interrupt,
}

impl Purpose {
    pub(super) fn question(self) -> Option<Question> {
        match self {
            Self::Pulse => Some(Question::Pulse),
            Self::Deadlock { spared: false } => Some(Question::Last),
            Self::Deadlock { spared: true } | Self::Status | Self::Timeout => Some(Question::Snapshot),
            Self::Interrupt => None,
        }
    }

    /// How long a host waits for its ranks. One that sleeps looks up four times a second.
    pub(super) fn patience(self) -> Duration {
        Duration::from_millis(match self {
            Self::Pulse => 2000,
            Self::Deadlock { .. } => 1000,
            Self::Status | Self::Timeout => 700,
            Self::Interrupt => 0,
        })
    }
}

/// What the job has to do next.
pub(in crate::mpiexec) enum Upshot {
    Ask(Round),
    Show(Purpose, Picture),
}

struct Open {
    round: Round,
    deadline: Instant,
    /// `None` once some rank is not blocked.
    pulse: Option<Tally>,
    ranks: HashMap<u32, Rank>,
}

#[derive(Default)]
pub(in crate::mpiexec) struct Inquiry {
    size: u32,
    gone: HashMap<u32, Option<Tally>>,
    /// The nodes that have said that all their ranks have stalled, and the sum of those ranks.
    stalled: (HashMap<u32, u32>, u32),
    judge: Judge,
    /// A deadlock has been reported, or the job is ending anyway.
    is_decided: bool,
    wanted: VecDeque<Purpose>,
    rounds: u64,
    open: Option<Open>,
}

impl Inquiry {
    pub(in crate::mpiexec) fn new(size: u32) -> Self {
        Self { size, ..Self::default() }
    }

    pub(in crate::mpiexec) fn want(&mut self, purpose: Purpose) {
        if !self.wanted.contains(&purpose) {
            self.wanted.push_back(purpose);
        }
    }

    /// The job is ending, so only this round matters now, if any does.
    pub(in crate::mpiexec) fn cut_short(&mut self, last: Option<Purpose>) {
        if !std::mem::replace(&mut self.is_decided, true) {
            (self.wanted, self.open) = (last.into_iter().collect(), None);
        }
    }

    pub(in crate::mpiexec) fn take(&mut self, sighting: Sighting) {
        match sighting {
            Sighting::Stalled { node, ranks } => {
                self.stalled.1 += ranks;
                self.stalled.1 -= self.stalled.0.insert(node, ranks).unwrap_or(0);
                if self.stalled.1 + self.gone.len() as u32 >= self.size && !self.is_decided {
                    self.stalled = Default::default();
                    self.want(Purpose::Pulse);
                }
            }
            Sighting::Gone(rank, tally) => {
                self.gone.insert(rank, tally);
                // It may have been counted as running, too.
                self.open.iter_mut().for_each(|open| (open.pulse, _) = (None, open.ranks.remove(&rank)));
            }
            Sighting::Pulse(number, tally) => {
                if let Some(open) = self.round(number) {
                    open.pulse = [open.pulse, tally].into_iter().sum();
                }
            }
            Sighting::Ranks(number, ranks) => {
                if let Some(open) = self.round(number) {
                    open.ranks.extend(ranks.into_iter().map(|rank| (rank.rank, rank)));
                }
            }
        }
    }

    fn round(&mut self, number: u64) -> Option<&mut Open> {
        self.open.as_mut().filter(|open| open.round.number == number)
    }

    pub(in crate::mpiexec) fn deadline(&self) -> Option<Instant> {
        self.open.as_ref().map(|open| open.deadline)
    }

    /// Call it until it gives nothing. With `is_final`, no more answers can come.
    pub(in crate::mpiexec) fn advance(&mut self, is_final: bool) -> Option<Upshot> {
        let living = self.size as usize - self.gone.len();
        let is_complete = |open: &mut Open| match open.round.purpose {
            _ if is_final || open.deadline <= Instant::now() => true,
            Purpose::Pulse => open.pulse.is_none_or(|tally| tally.ranks as usize >= living),
            _ => open.ranks.len() >= living,
        };
        match self.open.take_if(is_complete) {
            Some(Open { round: Round { purpose: Purpose::Pulse, .. }, pulse, .. }) => self.weigh(pulse),
            Some(open) => return Some(Upshot::Show(open.round.purpose, self.picture(open.ranks))),
            None if self.open.is_some() => return None,
            None => {}
        }
        let purpose = self.wanted.pop_front().filter(|_| !is_final)?;
        self.rounds += 1;
        let (round, deadline) =
            (Round { number: self.rounds, purpose }, Instant::now() + purpose.patience() + JOURNEY);
        self.open = Some(Open { round, deadline, pulse: Some(Tally::default()), ranks: HashMap::new() });
        Some(Upshot::Ask(round))
    }

    fn weigh(&mut self, living: Option<Tally>) {
        let living = living.filter(|tally| tally.ranks > 0);
        let pulse: Option<Tally> = [living].into_iter().chain(self.gone.values().copied()).sum();
        if self.judge.is_certain(self.size, pulse) {
            self.cut_short(pulse.map(|tally| Purpose::Deadlock { spared: tally.spared }));
        }
    }

    fn picture(&self, ranks: HashMap<u32, Rank>) -> Picture {
        let gone = self.gone.keys().map(|&rank| Rank { rank, state: State::Exited, ..Rank::default() });
        let mut picture = Picture::new(self.size);
        gone.chain(ranks.into_values()).for_each(|rank| picture.add(rank));
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NODES: u32 = 400;
    const EACH: u32 = 250;
    const BLOCKED: Tally = Tally { ranks: EACH, stamps: 5, sent: 9, received: 9, spared: false };

    /// All nodes stall and are asked. Returns whether the next round is that of a deadlock.
    fn pulse(inquiry: &mut Inquiry, answers: impl Fn(u64) -> Vec<Sighting>) -> bool {
        for node in 0..NODES {
            assert!(inquiry.advance(false).is_none());
            inquiry.take(Sighting::Stalled { node, ranks: EACH });
        }
        let Some(Upshot::Ask(round)) = inquiry.advance(false) else { panic!("nobody is asked") };
        answers(round.number).into_iter().for_each(|sighting| inquiry.take(sighting));
        inquiry.open.as_mut().unwrap().deadline = Instant::now();
        matches!(inquiry.advance(false), Some(Upshot::Ask(Round { purpose: Purpose::Deadlock { .. }, .. })))
    }

    fn from_nodes(count: u32, number: u64) -> Vec<Sighting> {
        vec![Sighting::Pulse(number, Some(BLOCKED)); count as usize]
    }

    #[test]
    fn a_hundred_thousand_ranks_take_one_answer_from_each_node() {
        let mut inquiry = Inquiry::new(NODES * EACH);
        assert_eq!([(); 2].map(|()| pulse(&mut inquiry, |number| from_nodes(NODES, number))), [false, true]);
    }

    #[test]
    fn a_node_that_is_silent_or_late_prevents_a_verdict() {
        let mut inquiry = Inquiry::new(NODES * EACH);
        let late = |number| [from_nodes(NODES - 1, number), from_nodes(1, number - 1)].concat();
        assert_eq!([(); 3].map(|()| pulse(&mut inquiry, late)), [false; 3]);
    }
}
