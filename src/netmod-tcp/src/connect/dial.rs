//! Decides when to try each of a peer's addresses, and when to give up. It makes no system call.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// The head start of an address over the next one.
const STAGGER: Duration = Duration::from_millis(250);
/// The same once something has picked up, which is most likely the peer, busy computing.
const STAGGER_CONNECTED: Duration = Duration::from_secs(2);
/// The pause after a failure that may pass.
const RETRY: Duration = Duration::from_millis(500);
/// Such failures are final once they have gone on for this long, and this many times.
const OUTAGE: Duration = Duration::from_secs(20);
const OUTAGE_FAILURES: u32 = 4;
/// How long something may pick up and say nothing. Even a busy peer answers well within this.
const PATIENCE: Duration = Duration::from_secs(120);
/// Patience is spent in steps, so that a long time for which this process did not run counts only as one.
const STEP: Duration = Duration::from_secs(10);

enum State {
    Untried,
    /// The handshake with this id is under way.
    Trying(u64),
    /// It has sent its hello, and has so much patience left once the step that ends then is over.
    Listening {
        id: u64,
        step_ends: Instant,
        patience: Duration,
    },
    RetryAt(Instant),
    Failed(io::Error),
}

struct Candidate {
    address: SocketAddr,
    state: State,
    failures: u32,
    first_failure: Option<Instant>,
}

impl Candidate {
    fn handshake(&self) -> Option<u64> {
        if let State::Trying(id) | State::Listening { id, .. } = self.state { Some(id) } else { None }
    }
}

pub(super) struct Dial {
    candidates: Vec<Candidate>,
    /// When the first untried candidate has its turn.
    next_turn: Instant,
}

impl Dial {
    pub(super) fn new(addresses: Vec<SocketAddr>, now: Instant) -> Self {
        let candidate =
            |address| Candidate { address, state: State::Untried, failures: 0, first_failure: None };
        Self { candidates: addresses.into_iter().map(candidate).collect(), next_turn: now }
    }

    /// The candidate to try next, and when.
    fn next(&self) -> Option<(Instant, usize)> {
        let due = |(index, candidate): (usize, &Candidate)| match candidate.state {
            State::Untried => Some((self.next_turn, index)),
            State::RetryAt(time) => Some((time, index)),
            State::Trying(_) | State::Listening { .. } | State::Failed(_) => None,
        };
        self.candidates.iter().enumerate().filter_map(due).min()
    }

    pub(super) fn next_time(&self) -> Option<Instant> {
        let step_ends = |candidate: &Candidate| match candidate.state {
            State::Listening { step_ends, .. } => Some(step_ends),
            _ => None,
        };
        self.candidates.iter().filter_map(step_ends).chain(self.next().map(|(time, _)| time)).min()
    }

    /// Gives up an address at which something has been silent for too long, and returns its handshake.
    pub(super) fn give_up_silent(&mut self, now: Instant) -> Option<u64> {
        self.candidates.iter_mut().find_map(|candidate| {
            let State::Listening { id, step_ends, patience } = candidate.state else { return None };
            if now >= step_ends && patience.is_zero() {
                let reason =
                    format!("something picked up, but said nothing for {} seconds", PATIENCE.as_secs());
                candidate.state = State::Failed(io::Error::other(reason));
                return Some(id);
            }
            if now >= step_ends {
                candidate.state = State::Listening { id, step_ends: now + STEP, patience: patience - STEP };
            }
            None
        })
    }

    fn candidate(&mut self, id: u64) -> Option<&mut Candidate> {
        self.candidates.iter_mut().find(|candidate| candidate.handshake() == Some(id))
    }

    /// An address that is due, to be tried by the handshake with this id.
    pub(super) fn begin(&mut self, id: u64, now: Instant) -> Option<SocketAddr> {
        let (_, index) = self.next().filter(|&(time, _)| time <= now)?;
        let candidate = &mut self.candidates[index];
        if let State::Untried = std::mem::replace(&mut candidate.state, State::Trying(id)) {
            self.next_turn = now + STAGGER;
        }
        Some(candidate.address)
    }

    pub(super) fn connected(&mut self, id: u64, now: Instant) {
        let Some(candidate) = self.candidate(id) else { return };
        candidate.state = State::Listening { id, step_ends: now + STEP, patience: PATIENCE - STEP };
        self.next_turn = now + STAGGER_CONNECTED;
    }

    /// The peer is there, and we take our place in its queue again.
    pub(super) fn busy(&mut self, id: u64, now: Instant) {
        let Some(candidate) = self.candidate(id) else { return };
        (candidate.state, candidate.failures, candidate.first_failure) = (State::RetryAt(now), 0, None);
    }

    pub(super) fn failed(&mut self, id: u64, error: io::Error, now: Instant) {
        let Some(candidate) = self.candidate(id) else { return };
        candidate.failures += 1;
        let since = *candidate.first_failure.get_or_insert(now);
        let lasting = now - since >= OUTAGE && candidate.failures >= OUTAGE_FAILURES;
        candidate.state =
            if may_pass(&error) && !lasting { State::RetryAt(now + RETRY) } else { State::Failed(error) };
        self.next_turn = now;
    }

    pub(super) fn handshakes(&self) -> impl Iterator<Item = u64> {
        self.candidates.iter().filter_map(Candidate::handshake)
    }

    /// What was tried, once everything has failed.
    pub(super) fn failure(&self) -> Option<String> {
        if self.candidates.is_empty() {
            return Some("its host has no network address but loopback".into());
        }
        let describe = |candidate: &Candidate| match &candidate.state {
            State::Failed(error) => Some(format!("{}: {error}", candidate.address)),
            _ => None,
        };
        let tried = self.candidates.iter().map(describe).collect::<Option<Vec<_>>>()?;
        Some(format!("none of its addresses works; tried {}", tried.join("; ")))
    }
}

/// An outage looks like these, and so does a listener that had too many strangers to wait for our hello.
fn may_pass(error: &io::Error) -> bool {
    use ErrorKind::*;
    matches!(
        error.kind(),
        HostUnreachable | NetworkUnreachable | NetworkDown | UnexpectedEof | ConnectionReset | BrokenPipe
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses() -> [SocketAddr; 2] {
        ["127.0.0.2:1", "[::1]:1"].map(|text| text.parse().unwrap())
    }

    #[test]
    fn a_black_hole_costs_one_stagger_and_a_refusal_nothing() {
        let ([first, second], now) = (addresses(), Instant::now());
        let mut dial = Dial::new(vec![first, second, first], now);
        assert_eq!((dial.begin(1, now), dial.begin(2, now)), (Some(first), None));
        assert_eq!(dial.begin(2, now + STAGGER), Some(second));
        dial.failed(2, ErrorKind::ConnectionRefused.into(), now + STAGGER);
        assert_eq!(dial.begin(3, now + STAGGER), Some(first));
        assert_eq!(dial.handshakes().collect::<Vec<_>>(), [1, 3]);
        assert_eq!(dial.failure(), None);
    }

    #[test]
    fn silence_is_given_up_but_neither_a_busy_peer_nor_our_own_absence_counts() {
        let mut now = Instant::now();
        let mut dial = Dial::new(addresses()[..1].into(), now);
        for id in 0..100 {
            dial.begin(id, now).unwrap();
            dial.connected(id, now);
            now += PATIENCE * 10;
            assert_eq!(dial.give_up_silent(now), None);
            dial.busy(id, now);
        }
        let start = now;
        dial.begin(100, now).unwrap();
        dial.connected(100, now);
        while dial.give_up_silent(now).is_none() {
            now = dial.next_time().unwrap();
        }
        assert_eq!(now - start, PATIENCE);
        assert!(dial.failure().unwrap().ends_with("picked up, but said nothing for 120 seconds"));
    }

    #[test]
    fn an_unreachable_host_is_retried_until_the_outage_is_too_long() {
        let start = Instant::now();
        let (mut dial, mut now) = (Dial::new(addresses().into(), start), start);
        while let Some(time) = dial.next_time() {
            now = time;
            dial.begin(1, now).unwrap();
            dial.failed(1, ErrorKind::HostUnreachable.into(), now);
        }
        assert_eq!(now - start, OUTAGE);
        let tried = "tried 127.0.0.2:1: host unreachable; [::1]:1: host unreachable";
        assert!(dial.failure().unwrap().ends_with(tried));
    }
}
