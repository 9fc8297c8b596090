//! When to probe which network, and when to give one up. It does no I/O, and counts time in rounds.

use ferry_netmod::Link;

/// The rounds for which only the best network is probed, so that the others are seldom connected.
const HEAD_START: u32 = 20;
/// The echoes on another network after which a silent one is given up. Each shows that both ends were polling,
/// so a peer that computes is never mistaken for a broken network.
const ECHOES: u32 = 60;
/// The same, in a process that has been let down before. It then gives no head start either.
const ECHOES_WHEN_WARY: u32 = 10;

/// A network that both ends have opened.
pub(super) struct Candidate {
    pub(super) rail: usize,
    pub(super) address: Vec<u8>,
    pub(super) link: Option<Link>,
    /// A probe is on its way.
    awaited: bool,
    echoes: u32,
}

impl Candidate {
    pub(super) fn new(rail: usize, address: Vec<u8>) -> Self {
        Self { rail, address, link: None, awaited: false, echoes: 0 }
    }
}

/// The search for one peer's network. The end with the lower name is the judge.
#[derive(Default)]
pub(super) struct Trial {
    /// The best first.
    pub(super) candidates: Vec<Candidate>,
    pub(super) is_judge: bool,
    /// The judge has been heard, so the other end only has to answer.
    pub(super) summoned: bool,
    /// Why better networks were given up.
    pub(super) failures: Vec<String>,
    /// The rail that has won, while the kept frames move to it.
    pub(super) winner: Option<(usize, Link)>,
    pub(super) rounds: u32,
    /// The round before which there is no verdict.
    pub(super) adjourned_until: u32,
}

impl Trial {
    pub(super) fn candidate(&mut self, rail: usize) -> Option<&mut Candidate> {
        self.candidates.iter_mut().find(|it| it.rail == rail)
    }

    /// Notes a link that the peer has made.
    pub(super) fn admit(&mut self, rail: usize, link: Link) {
        let place = self.candidates.binary_search_by_key(&rail, |it| it.rail).unwrap_or_else(|place| {
            self.candidates.insert(place, Candidate::new(rail, Vec::new()));
            place
        });
        self.candidates[place].link = Some(link);
    }

    pub(super) fn dismiss(&mut self, rail: usize, reason: String) {
        if self.candidates.extract_if(.., |it| it.rail == rail).count() > 0 {
            self.failures.push(reason);
        }
    }

    pub(super) fn hear_echo(&mut self, rail: usize) {
        if let Some(candidate) = self.candidate(rail) {
            (candidate.awaited, candidate.echoes) = (false, candidate.echoes + 1);
        }
    }

    /// The next rail to probe. One that has answered is probed again only in a new round.
    pub(super) fn next_probe(&mut self, wary: bool, new_round: bool) -> Option<usize> {
        let reach = if wary || self.rounds >= HEAD_START { usize::MAX } else { 1 };
        let is_open = !self.summoned && self.winner.is_none() && self.proved().is_none();
        let mut within_reach = self.candidates.iter_mut().take(if is_open { reach } else { 0 });
        let candidate = within_reach.find(|it| !it.awaited && (it.echoes == 0 || new_round))?;
        candidate.awaited = true;
        Some(candidate.rail)
    }

    /// The best rail, if it has stayed silent for too long, and the one that has answered meanwhile.
    pub(super) fn hopeless(&self, wary: bool) -> Option<(usize, usize)> {
        let enough = if wary { ECHOES_WHEN_WARY } else { ECHOES };
        let best = self.candidates.first().filter(|best| best.echoes == 0)?;
        Some((best.rail, self.candidates.iter().find(|it| it.echoes >= enough)?.rail))
    }

    /// The best rail, once frames have crossed it both ways.
    pub(super) fn proved(&self) -> Option<(usize, Link)> {
        let best = self.candidates.first().filter(|best| best.echoes > 0)?;
        Some((best.rail, best.link?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial() -> Trial {
        let candidates = (0..3).map(|rail| Candidate::new(rail, Vec::new())).collect();
        Trial { candidates, is_judge: true, ..Trial::default() }
    }

    /// Plays a round in which these rails answer, and gives those that were probed.
    fn round(trial: &mut Trial, answering: &[usize]) -> Vec<usize> {
        trial.rounds += 1;
        let probed: Vec<_> = std::iter::from_fn(|| trial.next_probe(false, true)).collect();
        probed.iter().filter(|rail| answering.contains(rail)).for_each(|&rail| trial.hear_echo(rail));
        probed
    }

    #[test]
    fn silence_everywhere_condemns_nothing() {
        let mut trial = trial();
        let probes: Vec<_> = (0..100_000).flat_map(|_| round(&mut trial, &[])).collect();
        assert_eq!((probes, trial.hopeless(false)), (vec![0, 1, 2], None));
    }

    #[test]
    fn only_echoes_elsewhere_condemn_a_network() {
        let mut trial = trial();
        let rounds = (1..).find(|_| {
            round(&mut trial, &[2]);
            trial.hopeless(false).is_some()
        });
        assert_eq!((rounds, trial.hopeless(false)), (Some(HEAD_START + ECHOES - 1), Some((0, 2))));
    }
}
