//! Finds out, while the job runs, whether this process has a core to itself.
//!
//! Affinity masks do not show another job, or the application's own threads. What happens when we
//! yield does. But the kernel yields only within a scheduling group, and some launchers give each rank
//! its own; then the sign is that we lose the core while we spin.

use std::mem::MaybeUninit;
use std::time::{Duration, Instant};

use rustix::thread::sched_getaffinity;
use rustix::time::{ClockId, clock_gettime};

/// Whatever keeps the core from us for this long is computing.
const LONG_ABSENCE: Duration = Duration::from_micros(700);
/// Two lapses with less than this between them are no passing daemon.
const CLOSE_TOGETHER: Duration = Duration::from_millis(20);
/// Sleeping shows nothing of the competition, so after a spell yielding gets another try. Each try that fails
/// doubles the spell.
const SHORTEST_SPELL: Duration = Duration::from_millis(20);
const LONGEST_SPELL: Duration = Duration::from_millis(320);
/// Ranks that share a core take turns at computing, of up to this length.
const TURN: Duration = Duration::from_millis(6);
/// A rank is starved if a round of turns gives it this many times less than its share.
const STARVED: u32 = 4;
/// The yields between two looks at whether they still hand the core to anyone.
const YIELDS_PER_LOOK: u32 = 32;
/// How long a peer that is running may take to answer.
const ANSWER_TIME: Duration = Duration::from_micros(16);

/// What to do when there is nothing to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    /// The core is ours.
    #[default]
    Spin,
    /// Others on this core soon give it back.
    Yield,
    /// Others keep the core for a whole time slice, but a sleeper that is woken gets it at once.
    Sleep,
}

#[derive(Default)]
pub(crate) struct Crowding {
    pub(super) manner: Manner,
    /// Rounded up. With more than one, some competition is to be expected.
    ranks_per_core: u32,
    /// The cgroup allows less processor time than the node's ranks would burn by spinning.
    rationed: bool,
    /// Threads of this process have been seen to take turns in MPI.
    threaded: bool,
    /// The length of the last spell of sleeping, until yielding has done well.
    spell: Duration,
    spell_end: Option<Instant>,
    /// When waiting without sleep last cost us much time.
    last_lapse: Option<Instant>,
    /// When the current round of turns began, and our processor time by then.
    round: Option<(Instant, Duration)>,
    switches: i64,
    /// In `Yield`, the yields so far. In `Spin`, those in a row that have handed over the core.
    yields: u32,
    /// At the last look, yields were reaching nobody.
    unheeded: bool,
    /// In `Yield`, the time to spin before the next yield.
    grace: Duration,
    /// Tests and probes that have found nothing; in `Yield`, since the last other call.
    misses: u32,
    /// The count of other calls at the last miss.
    calls: u32,
}

/// How often this thread has lost its core without blocking.
fn involuntary_switches() -> i64 {
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: the call only writes to `usage`, for which zeros are valid too.
    unsafe {
        libc::getrusage(libc::RUSAGE_THREAD, usage.as_mut_ptr());
        usage.assume_init().ru_nivcsw
    }
}

fn processor_time() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}

impl Crowding {
    pub(crate) fn new(ranks_on_node: u32) -> Self {
        let allowed = sched_getaffinity(None).map_or(1, |mask| mask.count());
        let granted = std::thread::available_parallelism().map_or(allowed, |cores| cores.get() as u32);
        // SAFETY: it has no preconditions.
        let online = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }.max(1) as u32;
        let ranks_per_core = ranks_on_node.div_ceil(online);
        let rationed = granted < allowed.min(ranks_on_node);
        let manner = match () {
            () if rationed => Manner::Sleep,
            // A bound rank sees only its own share here, and finds out within a few yields.
            () if allowed < ranks_on_node => Manner::Yield,
            () => Manner::Spin,
        };
        Self { manner, ranks_per_core, rationed, switches: involuntary_switches(), ..Self::default() }
    }

    /// Whether a peer may well be waiting for a core.
    #[inline]
    pub(crate) fn is_crowded(&self) -> bool {
        self.manner != Manner::Spin
    }

    fn is_outnumbered(&self) -> bool {
        self.ranks_per_core > 1
    }

    /// How long to spin before a contested core is given up.
    pub(super) fn grace(&self) -> Duration {
        match self.manner {
            Manner::Yield => self.grace,
            Manner::Sleep if !self.is_outnumbered() => ANSWER_TIME,
            Manner::Sleep | Manner::Spin => Duration::ZERO,
        }
    }

    /// Counts a test that has found nothing, and returns whether it is time to give up the core.
    #[inline]
    pub(super) fn count_miss(&mut self, calls: u32) -> bool {
        if std::mem::replace(&mut self.calls, calls) != calls && self.manner == Manner::Yield {
            self.misses = 0;
        }
        self.misses = self.misses.wrapping_add(1);
        match self.manner {
            // A program that goes on testing after several yields may well be working between its tests.
            Manner::Yield => self.misses.is_power_of_two() || self.misses.is_multiple_of(32),
            Manner::Sleep if self.is_outnumbered() => self.misses.is_multiple_of(16),
            Manner::Sleep | Manner::Spin => self.misses.is_multiple_of(1024),
        }
    }

    fn has_switched(&mut self) -> bool {
        std::mem::replace(&mut self.switches, involuntary_switches()) != self.switches
    }

    /// `spun` is the time since the last yield, if we have only been spinning.
    pub(super) fn before_yield(&mut self, spun: Duration, now: Instant) {
        if self.manner == Manner::Spin && self.has_switched() && spun > LONG_ABSENCE {
            self.note_lapse(now - spun, now, processor_time());
        }
    }

    pub(super) fn after_yield(&mut self, took: Duration, now: Instant, to_own_thread: bool) {
        self.threaded |= to_own_thread;
        // Where each rank's threads share a core, two that talk do best by both staying on theirs. An uneven
        // patience brings them into step.
        self.grace =
            if to_own_thread { ANSWER_TIME / (2 << (took.subsec_nanos() / 16 % 4)) } else { Duration::ZERO };
        match self.manner {
            Manner::Spin => {
                self.yields = if self.has_switched() { self.yields + 1 } else { 0 };
                if self.yields == 2 {
                    self.manner = Manner::Yield;
                }
            }
            Manner::Yield => {
                self.yields = self.yields.wrapping_add(1);
                if self.yields.is_multiple_of(YIELDS_PER_LOOK) {
                    self.unheeded = !self.has_switched();
                    if self.unheeded && !self.is_outnumbered() {
                        (self.manner, self.yields) = (Manner::Spin, 0);
                    }
                }
            }
            Manner::Sleep => return self.review(now),
        }
        if took > LONG_ABSENCE {
            // Somebody has taken the core, so the yield was heeded.
            self.unheeded = false;
            self.note_lapse(now - took, now, processor_time());
        }
    }

    /// A wait that yielded to nobody until it gave up may have kept its own peer off the core.
    pub(super) fn before_sleep(&mut self, now: Instant) {
        if self.manner == Manner::Yield && self.unheeded && self.yields >= YIELDS_PER_LOOK {
            self.yields = 0;
            self.note_lapse(now, now, processor_time());
        }
        self.review(now);
    }

    /// If a round of turns has just ended, whether we were starved in it.
    fn was_starved(&mut self, now: Instant, used: Duration) -> Option<bool> {
        let (then, used_then) = *self.round.get_or_insert((now, used));
        (now - then >= TURN * self.ranks_per_core).then(|| {
            self.round = Some((now, used));
            used.saturating_sub(used_then) * self.ranks_per_core * STARVED < now - then
        })
    }

    /// Notes that waiting without sleep has cost the time since `began`.
    fn note_lapse(&mut self, began: Instant, now: Instant, used: Duration) {
        let is_harmful = if self.last_lapse.replace(now).is_none_or(|last| began - last >= CLOSE_TOGETHER) {
            self.round = Some((began, used));
            Some(false)
        } else if (self.is_outnumbered() || self.threaded) && !self.unheeded {
            self.was_starved(now, used)
        } else {
            Some(true)
        };
        match is_harmful {
            Some(true) => {
                self.spell = (2 * self.spell).clamp(SHORTEST_SPELL, LONGEST_SPELL);
                (self.manner, self.spell_end) = (Manner::Sleep, Some(now + self.spell));
            }
            Some(false) => self.spell = Duration::ZERO,
            None => {}
        }
    }

    pub(super) fn review(&mut self, now: Instant) {
        if self.manner == Manner::Sleep && !self.rationed && self.spell_end.is_some_and(|end| now > end) {
            // This counts as a first lapse.
            (self.manner, self.last_lapse) = (Manner::Yield, Some(now));
            self.round = Some((now, processor_time()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The manner after ten lapses of so many milliseconds, with so many microseconds of work between them.
    fn after_lapses(ranks_per_core: u32, millis: u32, work: u32) -> Manner {
        let mut it = Crowding { manner: Manner::Yield, ranks_per_core, ..Crowding::default() };
        let (start, lapse) = (Instant::now(), Duration::from_millis(millis.into()));
        for n in 0..10 {
            it.note_lapse(
                start + lapse * n,
                start + lapse * (n + 1),
                Duration::from_micros((work * n).into()),
            );
        }
        it.manner
    }

    #[test]
    fn only_a_starved_rank_stops_yielding_to_its_own_job() {
        assert_eq!(after_lapses(4, 4, 1000), Manner::Yield);
        assert_eq!(after_lapses(4, 4, 10), Manner::Sleep);
        assert_eq!(after_lapses(4, 50, 10), Manner::Sleep);
        assert_eq!(after_lapses(1, 4, 1000), Manner::Sleep);
    }

    #[test]
    fn a_run_of_tests_yields_ever_less_often() {
        let mut it = Crowding { manner: Manner::Yield, ..Crowding::default() };
        let yields = (1..=102).filter(|&test| it.count_miss(u32::from(test > 100)));
        assert!(yields.eq([1, 2, 4, 8, 16, 32, 64, 96, 101, 102]));
    }

    #[test]
    fn spells_grow_while_the_competition_lasts() {
        let (mut it, mut now) = (Crowding { ranks_per_core: 1, ..Crowding::default() }, Instant::now());
        let spells = [3, 3, 3, 3, 3, 3, 50].map(|pause| {
            now += Duration::from_millis(pause);
            while it.manner != Manner::Sleep {
                it.note_lapse(now, now, Duration::ZERO);
            }
            now += it.spell + Duration::from_millis(1);
            it.review(now);
            it.spell.as_millis()
        });
        assert_eq!(spells, [20, 40, 80, 160, 320, 320, 20]);
    }
}
