//! Keeps a thread that waits for long out of the way of one that communicates.
//!
//! Polling, it would take the lock between the other's calls. Asleep on the transports, it would be woken by each of
//! the other's messages. So it naps, and the other's polling brings in its message too.

use std::time::{Duration, Instant};

/// So many calls of other threads, in no more than this time each, show that one of them is busy.
const CALLS: u32 = 64;
const CALL_TIME: Duration = Duration::from_micros(10);
/// A nap delays the wait's end, so it is a small part of the time that the wait has lasted.
const PARTS: u32 = 16;
const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_micros(500);

/// What one wait has seen of other threads.
pub(super) struct Company {
    first_seen: Instant,
    /// The count of calls at the last look, and its time.
    last_look: (u32, Instant),
}

impl Company {
    pub(super) fn new(calls: u32, now: Instant) -> Self {
        Self { first_seen: now, last_look: (calls, now) }
    }

    /// The nap that is due, now that the count of calls has reached `calls`.
    pub(super) fn nap(&mut self, calls: u32, now: impl FnOnce() -> Instant) -> Option<Duration> {
        let made = calls.wrapping_sub(self.last_look.0);
        let now = (made.cast_signed() >= CALLS.cast_signed()).then(now)?;
        let (_, then) = std::mem::replace(&mut self.last_look, (calls, now));
        let nap = LONGEST_NAP.min((now - self.first_seen) / PARTS);
        (now - then <= CALL_TIME * made && nap >= SHORTEST_NAP).then_some(nap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The nap after each millisecond, while other threads make so many calls in each.
    fn naps(rate: u32) -> Vec<u128> {
        let start = Instant::now();
        let mut company = Company::new(u32::MAX, start);
        let nap = |millis: u32| {
            company.nap((rate * millis).wrapping_sub(1), || start + Duration::from_millis(millis.into()))
        };
        (1..=10).map(nap).map(|nap| nap.unwrap_or_default().as_micros()).collect()
    }

    #[test]
    fn naps_grow_with_the_wait_but_only_beside_a_busy_thread() {
        assert_eq!(naps(1000), [62, 125, 187, 250, 312, 375, 437, 500, 500, 500]);
        assert_eq!(naps(90), [0; 10]);
        assert_eq!(naps(0), [0; 10]);
    }
}
