//! Finding out which of several networks reaches a peer, when one of the two first needs the other.
//!
//! The judge, which is the end with the lower name, sends a `Probe` and gets an `Echo`. Its `Verdict` goes
//! over the best network that has answered, and that one carries everything from then on. The other end
//! calls the judge with a `Probe` of its own. Meanwhile the peer's route leads to the lobby.

pub(crate) mod lobby;
mod rules;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ferry_netmod::{Failure, Frame, Link};

use self::lobby::{Kept, Lobby};
use self::rules::{Candidate, Trial};
use crate::route::Rail;
use crate::wire::{Packet, Step};
use crate::{Device, PeerId};

const ROUND: Duration = Duration::from_millis(50);
/// The first pause after a link was full. It doubles, up to a round.
const RETRY: Duration = Duration::from_micros(50);
/// The rounds that a notice gets for reaching rank 0, before the traffic that may end the job.
const NOTICE_ROUNDS: u32 = 3;
/// Notices climb a tree of this width, and each rank passes on only one.
const NOTICE_FAN_IN: u32 = 32;
const LONGEST_NOTICE: usize = 1024;

/// A step that waits for room on its link.
struct Letter {
    to: PeerId,
    rail: usize,
    link: Link,
    frame: Kept,
}

#[derive(Default)]
pub(crate) struct Trials {
    open: BTreeMap<PeerId, Trial>,
    outbox: Vec<Letter>,
    next_round: Option<Instant>,
    pause: Duration,
    /// A network has failed this process.
    wary: bool,
    /// This process has given or passed on its one notice.
    has_told: bool,
}

impl Device {
    /// Starts a trial among these rails, each with the peer's address on it.
    pub(crate) fn open_trial(
        &mut self,
        peer: PeerId,
        rails: Vec<(usize, Vec<u8>)>,
        call: Option<(usize, Link)>,
    ) {
        let lobby = match self.lobby_rail() {
            Ok(lobby) => lobby,
            Err(failure) => return self.lose(peer, &failure),
        };
        let candidates = rails.into_iter().map(|(rail, address)| Candidate::new(rail, address)).collect();
        let is_judge = self.name_of(self.me()) < self.name_of(peer);
        let mut trial = Trial { candidates, is_judge, ..Trial::default() };
        call.inspect(|&(rail, link)| trial.admit(rail, link));
        self.trials.open.insert(peer, trial);
        self.set_route(peer, lobby, peer.0);
        self.advance_trial(peer, false);
    }

    /// Notes a link that a peer has made, in case it is on trial.
    pub(crate) fn admit_to_trial(&mut self, peer: PeerId, rail: usize, link: Link) {
        if let Some(trial) = self.trials.open.get_mut(&peer) {
            trial.admit(rail, link);
        }
    }

    /// Handles the loss of a link that is not a peer's route.
    pub(crate) fn drop_from_trial(&mut self, peer: PeerId, rail: usize, failure: &Failure) {
        self.trials.outbox.retain(|letter| (letter.to, letter.rail) != (peer, rail));
        let reason = format!("{}: {failure}", self.rails[rail].endpoint.name());
        let Some(trial) = self.trials.open.get_mut(&peer) else { return };
        match trial.winner {
            Some((winner, _)) if winner == rail => self.lose(peer, &Failure(reason)),
            Some(_) => {}
            None => {
                trial.dismiss(rail, reason);
                self.advance_trial(peer, false);
            }
        }
    }

    /// Forgets the trial of a peer that is lost, and returns whether there was one.
    pub(crate) fn end_trial(&mut self, peer: PeerId) -> bool {
        self.trials.outbox.retain(|letter| letter.to != peer);
        let was_open = self.trials.open.remove(&peer).is_some();
        while was_open && self.lobby().take(peer.0).is_some() {}
        was_open
    }

    #[cold]
    pub(crate) fn on_step(&mut self, from: PeerId, step: Step, frame: &Frame) {
        // SAFETY: the frame holds that many bytes, and no step is empty.
        let text = String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(frame.payload, frame.len) });
        if step == Step::Notice {
            return self.give_notice(&text);
        }
        let Some(rail) = self.rails.iter().position(|rail| rail.endpoint.name() == text) else { return };
        let Some(trial) = self.trials.open.get_mut(&from).filter(|trial| trial.winner.is_none()) else {
            // A peer that cannot tell that we have only this network in common needs to hear it.
            if step == Step::Probe && self.peers[from].route.is_some_and(|route| route.rail() == rail) {
                self.send_step(from, rail, frame.link, Step::Verdict, &text);
            }
            return;
        };
        match step {
            Step::Probe if !trial.is_judge => {
                trial.summoned = true;
                self.send_step(from, rail, frame.link, Step::Echo, &text);
            }
            Step::Echo => trial.hear_echo(rail),
            Step::Verdict if trial.candidate(rail).is_some() => trial.winner = Some((rail, frame.link)),
            Step::Verdict => trial.candidates.clear(),
            Step::Probe | Step::Notice => {}
        }
        self.advance_trial(from, false);
    }

    /// Follows the lobby's alarm.
    #[cold]
    pub(crate) fn advance_trials(&mut self) {
        let now = Instant::now();
        let new_round = self.trials.next_round.take_if(|next| *next <= now).is_some();
        self.trials.pause = ROUND.min(2 * self.trials.pause);
        for letter in std::mem::take(&mut self.trials.outbox) {
            self.mail(letter);
        }
        for peer in self.trials.open.keys().copied().collect::<Vec<_>>() {
            self.advance_trial(peer, new_round);
        }
    }

    fn advance_trial(&mut self, peer: PeerId, new_round: bool) {
        let wary = self.trials.wary;
        let Some(trial) = self.trials.open.get_mut(&peer) else { return };
        trial.rounds = trial.rounds.saturating_add(new_round.into());
        while let Some((silent, answering)) = trial.hopeless(wary) {
            let [name, other] = [silent, answering].map(|rail| self.rails[rail].endpoint.name());
            let remedy = "check that both hosts are on one fabric";
            let reason = format!("{name}: the peer answers only over {other}: {remedy}");
            if let Some(link) = trial.candidate(silent).and_then(|it| it.link) {
                self.rails[silent].endpoint.abandon(link);
            }
            self.trials.outbox.retain(|letter| (letter.to, letter.rail) != (peer, silent));
            trial.dismiss(silent, reason);
        }
        while let Some(rail) = self.trial(peer).next_probe(wary, new_round) {
            if let Some(link) = self.link_on_trial(peer, rail) {
                let name = self.rails[rail].endpoint.name().to_owned();
                self.send_step(peer, rail, link, Step::Probe, &name);
            }
        }
        self.judge(peer);
        let trial = self.trial(peer);
        if trial.candidates.is_empty() {
            let reasons = trial.failures.join("; ");
            return self.lose(peer, &Failure(format!("no transport reaches it; {reasons}")));
        }
        if !trial.winner.is_some_and(|(rail, link)| self.move_in(peer, rail, link)) {
            let next_round = *self.trials.next_round.get_or_insert_with(|| Instant::now() + ROUND);
            self.ring_by(next_round);
        }
    }

    /// Connects a candidate on its first use, and dismisses it if that fails.
    fn link_on_trial(&mut self, peer: PeerId, rail: usize) -> Option<Link> {
        let candidate = self.trial(peer).candidate(rail)?;
        if candidate.link.is_none() {
            let address = std::mem::take(&mut candidate.address);
            match self.dial(rail, peer, &address) {
                Ok(link) => self.trial(peer).admit(rail, link),
                Err(reason) => self.trial(peer).dismiss(rail, reason),
            }
        }
        self.trial(peer).candidate(rail)?.link
    }

    /// Gives the verdict, if it is ours to give and the time has come.
    fn judge(&mut self, peer: PeerId) {
        let trial = self.trial(peer);
        let Some((rail, link)) = trial.proved().filter(|_| trial.winner.is_none()) else { return };
        let (failures, name) = (trial.failures.join("; "), self.rails[rail].endpoint.name().to_owned());
        if !failures.is_empty() && !self.trials.has_told {
            let trial = self.trial(peer);
            trial.adjourned_until = trial.rounds + NOTICE_ROUNDS;
            let ends = format!(
                "rank {} on {} and {}",
                self.me().0,
                crate::startup::host_name(),
                self.title_of(peer)
            );
            self.give_notice(&format!(
                "falling back to {name} between {ends}, which may be slower: {failures}"
            ));
        }
        let trial = self.trial(peer);
        if trial.rounds >= trial.adjourned_until {
            trial.winner = Some((rail, link));
            self.lobby().put_first(peer.0, (Packet::Trial(Step::Verdict).encode(), name.into()));
        }
    }

    /// Sends the kept frames over the winner, which then becomes the route. Returns whether it has.
    fn move_in(&mut self, peer: PeerId, rail: usize, link: Link) -> bool {
        self.rails[rail].endpoint.set_reserve(false);
        while let Some(frame) = self.lobby().take(peer.0) {
            if !self.send_kept(rail, link, &frame) {
                self.lobby().put_first(peer.0, frame);
                return false;
            }
        }
        let trial = self.trials.open.remove(&peer).expect("the peer is on trial");
        self.trials.wary |= !trial.failures.is_empty() || trial.candidates[0].rail != rail;
        for better in trial.candidates.iter().take_while(|it| it.rail != rail) {
            better.link.inspect(|&link| self.rails[better.rail].endpoint.abandon(link));
        }
        let notice = Packet::Trial(Step::Notice).encode();
        self.trials.outbox.retain(|letter| letter.to != peer || letter.frame.0 == notice);
        let (me, name) = (self.me().0, self.rails[rail].endpoint.name());
        tracing::debug!("rank {me} reaches {} over {name}", self.title_of(peer));
        self.set_route(peer, rail, link);
        self.stirred = true;
        true
    }

    /// Has rank 0 print a line, unless it has printed one.
    fn give_notice(&mut self, text: &str) {
        if std::mem::replace(&mut self.trials.has_told, true) {
            return;
        }
        let parent = self.me().0.checked_sub(1).map(|rank| PeerId(rank / NOTICE_FAN_IN));
        match parent.and_then(|parent| Some((parent, self.surest_link(parent)?))) {
            Some((parent, (rail, link))) => {
                self.send_step(
                    parent,
                    rail,
                    link,
                    Step::Notice,
                    &text[..text.floor_char_boundary(LONGEST_NOTICE)],
                );
            }
            None => tracing::warn!("{text}"),
        }
    }

    /// A link to a peer that does not wait for a trial.
    fn surest_link(&mut self, peer: PeerId) -> Option<(usize, Link)> {
        let route = self.route_to(peer)?;
        let Some(trial) = self.trials.open.get(&peer) else { return Some((route.rail(), route.link)) };
        let rail = trial.candidates.last()?.rail;
        Some((rail, self.link_on_trial(peer, rail)?))
    }

    fn send_step(&mut self, to: PeerId, rail: usize, link: Link, step: Step, text: &str) {
        self.trials.pause = RETRY;
        self.mail(Letter { to, rail, link, frame: (Packet::Trial(step).encode(), text.into()) });
    }

    fn mail(&mut self, letter: Letter) {
        if !self.send_kept(letter.rail, letter.link, &letter.frame) {
            self.trials.outbox.push(letter);
        }
    }

    /// Sends a frame, or sets the alarm for another attempt.
    fn send_kept(&mut self, rail: usize, link: Link, (header, payload): &Kept) -> bool {
        // SAFETY: the payload is a vector.
        let sent = unsafe { self.rails[rail].endpoint.send(link, header, payload.as_ptr(), payload.len()) };
        match sent {
            Some(_) => self.trials.pause = RETRY,
            None => self.ring_by(Instant::now() + self.trials.pause.max(RETRY)),
        }
        sent.is_some()
    }

    fn ring_by(&mut self, time: Instant) {
        if self.lobby_rail().is_ok() {
            self.lobby().ring_by(time);
            // A thread that sleeps does not yet wait for the alarm.
            self.stirred = true;
        }
    }

    fn title_of(&self, peer: PeerId) -> String {
        format!(
            "rank {}{}",
            self.name_of(peer).rank,
            if self.in_my_job(peer) { "" } else { " of another job" }
        )
    }

    fn trial(&mut self, peer: PeerId) -> &mut Trial {
        self.trials.open.get_mut(&peer).expect("the peer is on trial")
    }

    /// The lobby's rail, which is added at first need.
    fn lobby_rail(&mut self) -> Result<usize, Failure> {
        if let Some(rail) = self.rails.iter().position(Rail::is_lobby) {
            return Ok(rail);
        }
        self.add_rail(Lobby::endpoint().map_err(|error| Failure(error.to_string()))?);
        Ok(self.rails.len() - 1)
    }

    fn lobby(&mut self) -> &mut Lobby {
        let rail = self.rails.iter_mut().find(|rail| rail.is_lobby()).expect("a trial begins with the lobby");
        // SAFETY: `Lobby::endpoint` has made this one.
        unsafe { rail.endpoint.transport() }
    }
}
