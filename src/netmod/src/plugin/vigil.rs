//! Which quiet peers to ask for a sign of life, and when to give up on them. It does no I/O and reads no clock.
//!
//! It counts questions and not seconds, so the time in which this process computes or is stopped is held
//! against nobody.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::Link;

/// The least time between two rounds.
pub const ROUND: Duration = Duration::from_secs(2);
/// The questions that a peer may leave unanswered.
pub const QUESTIONS: u8 = 30;
/// How many links a round looks at for no reason, so that its cost does not grow with the job.
const SAMPLE: usize = 64;

/// What to do about a quiet peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Ask it for a sign of life.
    Ask,
    /// Report it lost.
    GiveUp,
}

/// The silences of an endpoint's links, for a network that does not itself give up on a peer.
#[derive(Default)]
pub struct Vigil {
    /// For each link, the rounds that have looked at it since it was last heard.
    silences: Vec<u8>,
    suspects: BTreeSet<Link>,
    /// Where the next sample begins.
    turn: usize,
}

impl Vigil {
    /// Watches the next link.
    pub fn add(&mut self) {
        self.silences.push(0);
    }

    /// Notes a sign of life.
    #[inline]
    pub fn heard(&mut self, link: Link) {
        self.silences[link as usize] = 0;
    }

    /// Looks at a sample of the links, at those that owe us something, and at those that have been quiet.
    pub fn round(&mut self, owing: impl Iterator<Item = Link>) -> Vec<(Link, Verdict)> {
        let (count, silences) = (self.silences.len(), &mut self.silences);
        self.suspects.retain(|&link| silences[link as usize] > 0);
        let sample = self.turn..self.turn + SAMPLE.min(count);
        self.turn = sample.end % count.max(1);
        self.suspects.extend(sample.map(|index| (index % count) as Link).chain(owing));
        let judge = |&link: &Link| {
            let rounds = silences[link as usize];
            silences[link as usize] = if rounds > QUESTIONS { 0 } else { rounds + 1 };
            (rounds > 0).then_some((link, if rounds > QUESTIONS { Verdict::GiveUp } else { Verdict::Ask }))
        };
        self.suspects.iter().filter_map(judge).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Runs rounds in which the living answer every other question. Gives the round in which each link is
    /// first given up, and the most questions in a round.
    fn watch(links: usize, dead: &[Link], owing: &[Link], rounds: usize) -> (BTreeMap<Link, usize>, usize) {
        let (mut vigil, mut random) = (Vigil::default(), fastrand::Rng::with_seed(1));
        (0..links).for_each(|_| vigil.add());
        let (mut lost, mut most) = (BTreeMap::new(), 0);
        for round in 0..rounds {
            let verdicts = vigil.round(owing.iter().copied());
            most = most.max(verdicts.len());
            for (link, verdict) in verdicts {
                match verdict {
                    Verdict::Ask if dead.contains(&link) || random.bool() => {}
                    Verdict::Ask => vigil.heard(link),
                    Verdict::GiveUp => _ = lost.entry(link).or_insert(round),
                }
            }
        }
        (lost, most)
    }

    #[test]
    fn only_the_dead_are_given_up_and_after_all_their_questions() {
        assert_eq!(watch(5, &[3], &[0], 5000).0, [(3, usize::from(QUESTIONS) + 1)].into());
        assert_eq!(watch(0, &[], &[], 3), Default::default());
    }

    #[test]
    fn among_many_a_debtor_is_found_at_once_and_any_other_in_time_by_few_questions() {
        let (links, soon) = (100_000, usize::from(QUESTIONS) + 1);
        let (lost, most) = watch(links, &[90_000, 99_999], &[90_000], links / SAMPLE + 2 * soon);
        assert_eq!(lost, [(90_000, soon), (99_999, 99_999 / SAMPLE + soon)].into());
        assert!(most < 3 * SAMPLE);
    }
}
