//! Finds out, while the job runs, whether this process has a core to itself.
//!
//! Affinity masks do not show another job, or the application's own threads. What happens when we
//! yield does.

use std::mem::MaybeUninit;
use std::time::{Duration, Instant};

use rustix::thread::sched_getaffinity;

/// A yield that lasts this long gave the core to something that computes.
const LONG_YIELD: Duration = Duration::from_micros(700);
/// The yields between two looks at whether they still hand the core to anyone.
const YIELDS_PER_LOOK: u32 = 32;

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
    /// The cgroup allows less processor time than the node's ranks would burn by spinning.
    rationed: bool,
    /// When to try yielding again.
    sleep_until: Option<Instant>,
    switches: i64,
    yields: u32,
    /// Evidence for leaving `Spin` or `Yield`. It fades, so that a passing daemon changes nothing.
    evidence: u32,
    /// Tests and probes that have found nothing since the last yield.
    pub(super) misses: u32,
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

impl Crowding {
    pub(crate) fn new(ranks_on_node: u32) -> Self {
        let allowed = sched_getaffinity(None).map_or(1, |mask| mask.count());
        let granted = std::thread::available_parallelism().map_or(allowed, |cores| cores.get() as u32);
        let rationed = granted < allowed.min(ranks_on_node);
        let manner = match () {
            () if rationed => Manner::Sleep,
            // A bound rank sees only its own share here, and finds out within a few yields.
            () if allowed < ranks_on_node => Manner::Yield,
            () => Manner::Spin,
        };
        Self { manner, rationed, switches: involuntary_switches(), ..Self::default() }
    }

    /// Whether a peer may well be waiting for a core.
    #[inline]
    pub(crate) fn is_crowded(&self) -> bool {
        self.manner != Manner::Spin
    }

    pub(super) fn before_yield(&mut self) {
        if self.manner == Manner::Spin {
            self.switches = involuntary_switches();
        }
    }

    pub(super) fn after_yield(&mut self, took: Duration, now: Instant) {
        match self.manner {
            Manner::Spin => {
                if self.weigh(involuntary_switches() != self.switches) {
                    self.manner = Manner::Yield;
                }
            }
            Manner::Yield => {
                self.yields += 1;
                if self.weigh(took > LONG_YIELD) {
                    (self.manner, self.sleep_until) =
                        (Manner::Sleep, Some(now + took.min(4 * LONG_YIELD) * 30));
                } else if self.yields.is_multiple_of(YIELDS_PER_LOOK) {
                    let before = std::mem::replace(&mut self.switches, involuntary_switches());
                    if self.switches == before {
                        (self.manner, self.evidence) = (Manner::Spin, 0);
                    }
                }
            }
            Manner::Sleep => self.review(now),
        }
    }

    /// Goes back to yielding from time to time, since sleeping shows nothing of the competition.
    pub(super) fn review(&mut self, now: Instant) {
        if !self.rationed && self.sleep_until.take_if(|until| now > *until).is_some() {
            self.manner = Manner::Yield;
        }
    }

    /// Counts one observation, and returns whether two have come close together.
    fn weigh(&mut self, observed: bool) -> bool {
        const WEIGHT: u32 = 16;
        let convinced = observed && self.evidence > 0;
        self.evidence = if observed && !convinced {
            WEIGHT
        } else if convinced {
            0
        } else {
            self.evidence.saturating_sub(1)
        };
        convinced
    }
}
