//! When a deadlock is certain.
//!
//! Each rank answers a pulse only just after it has looked for work and found none. If all give the same
//! answers to two pulses, the second asked after the first was complete, then all were blocked at one
//! moment between the two. If they have also received as much as they have sent, nothing was on its way
//! at that moment. And whatever any had written to shared memory, the others have since looked at.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// The sum of the pulses of some ranks.
///
/// A rank's numbers never fall, so the sums are the same only if each rank's numbers are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many they are.
    pub ranks: u32,
    /// The times at which they were found to have stalled, in nanoseconds of their hosts' steady clocks.
    pub stamps: u128,
    /// The envelopes and the control frames that they have sent.
    pub sent: u128,
    /// Those that they have received.
    pub received: u128,
    /// One of them wants a deadlocked job to be left running.
    pub spared: bool,
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            ranks: sum.ranks.saturating_add(next.ranks),
            stamps: sum.stamps.saturating_add(next.stamps),
            sent: sum.sent.saturating_add(next.sent),
            received: sum.received.saturating_add(next.received),
            spared: sum.spared | next.spared,
        })
    }
}

/// Weighs one pulse of a job after another.
#[derive(Default)]
pub struct Judge {
    last: Option<Tally>,
}

impl Judge {
    /// Whether this pulse makes a deadlock certain. It is `None` if some rank was not blocked.
    pub fn is_certain(&mut self, size: u32, pulse: Option<Tally>) -> bool {
        let pulse = pulse.filter(|tally| tally.ranks == size && tally.sent == tally.received);
        std::mem::replace(&mut self.last, pulse) == pulse && pulse.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLOCKED: Tally = Tally { ranks: 4, stamps: 1000, sent: 7, received: 7, spared: false };

    fn verdicts<const N: usize>(pulses: [Option<Tally>; N]) -> [bool; N] {
        let mut judge = Judge::default();
        pulses.map(|pulse| judge.is_certain(4, pulse))
    }

    #[test]
    fn it_takes_two_equal_pulses_in_a_row() {
        let moved = Some(Tally { stamps: 1001, ..BLOCKED });
        assert_eq!(verdicts([Some(BLOCKED), moved, moved]), [false, false, true]);
        assert_eq!(verdicts([Some(BLOCKED), None, Some(BLOCKED), None, None]), [false; 5]);
    }

    #[test]
    fn a_missing_rank_or_a_message_in_flight_is_never_a_deadlock() {
        assert_eq!(verdicts([Some(Tally { ranks: 3, ..BLOCKED }); 3]), [false; 3]);
        assert_eq!(verdicts([Some(Tally { sent: 8, ..BLOCKED }); 3]), [false; 3]);
    }
}
