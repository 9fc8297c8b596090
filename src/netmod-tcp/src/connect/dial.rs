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

enum State {
    Untried,
    /// The handshake with this id is under way.
    Trying(u64),
    RetryAt(Instant),
    Failed(io::Error),
}

struct Candidate {
    address: SocketAddr,
    state: State,
    failures: u32,
    first_failure: Option<Instant>,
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
            State::Trying(_) | State::Failed(_) => None,
        };
        self.candidates.iter().enumerate().filter_map(due).min()
    }

    pub(super) fn next_time(&self) -> Option<Instant> {
        self.next().map(|(time, _)| time)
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

    pub(super) fn connected(&mut self, now: Instant) {
        self.next_turn = now + STAGGER_CONNECTED;
    }

    pub(super) fn failed(&mut self, id: u64, error: io::Error, now: Instant) {
        let is_it = |candidate: &&mut Candidate| matches!(candidate.state, State::Trying(its) if its == id);
        let Some(candidate) = self.candidates.iter_mut().find(is_it) else { return };
        candidate.failures += 1;
        let since = *candidate.first_failure.get_or_insert(now);
        let lasting = now - since >= OUTAGE && candidate.failures >= OUTAGE_FAILURES;
        candidate.state =
            if may_pass(&error) && !lasting { State::RetryAt(now + RETRY) } else { State::Failed(error) };
        self.next_turn = now;
    }

    pub(super) fn handshakes(&self) -> impl Iterator<Item = u64> {
        self.candidates.iter().filter_map(|it| if let State::Trying(id) = it.state { Some(id) } else { None })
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
