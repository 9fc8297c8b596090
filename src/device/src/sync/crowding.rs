//! Finds out, while the job runs, whether this process has a core to itself.
//!
//! Affinity masks do not show another job, or the application's own threads. What happens when we
//! yield does. But the kernel yields only within a scheduling group, and some launchers give each rank
//! its own; then the sign is that we lose the core while we spin.

use std::mem::MaybeUninit;
use std::time::{Duration, Instant};

use rustix::thread::sched_getaffinity;

/// Whatever keeps the core from us for this long is computing.
const LONG_ABSENCE: Duration = Duration::from_micros(700);
/// Two long absences within this time are no passing daemon.
const CLOSE_TOGETHER: Duration = Duration::from_millis(20);
/// Sleeping shows nothing of the competition, so after this time yielding gets another try.
const SLEEP_SPELL: Duration = Duration::from_millis(100);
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
    /// The node has fewer cores than ranks.
    outnumbered: bool,
    /// The cgroup allows less processor time than the node's ranks would burn by spinning.
    rationed: bool,
    sleep_until: Option<Instant>,
    last_absence: Option<Instant>,
    switches: i64,
    /// In `Yield`, the yields so far. In `Spin`, those in a row that have handed over the core.
    yields: u32,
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
        // SAFETY: it has no preconditions.
        let outnumbered = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) } < ranks_on_node.into();
        let rationed = granted < allowed.min(ranks_on_node);
        let manner = match () {
            () if rationed => Manner::Sleep,
            // A bound rank sees only its own share here, and finds out within a few yields.
            () if allowed < ranks_on_node => Manner::Yield,
            () => Manner::Spin,
        };
        Self { manner, outnumbered, rationed, switches: involuntary_switches(), ..Self::default() }
    }

    /// Whether a peer may well be waiting for a core.
    #[inline]
    pub(crate) fn is_crowded(&self) -> bool {
        self.manner != Manner::Spin
    }

    fn has_switched(&mut self) -> bool {
        std::mem::replace(&mut self.switches, involuntary_switches()) != self.switches
    }

    /// `spun` is the time since the last yield, if we have only been spinning.
    pub(super) fn before_yield(&mut self, spun: Duration, now: Instant) {
        if self.manner == Manner::Spin && self.has_switched() && spun > LONG_ABSENCE {
            self.note_absence(now);
        }
    }

    pub(super) fn after_yield(&mut self, took: Duration, now: Instant) {
        match self.manner {
            Manner::Spin => {
                self.yields = if self.has_switched() { self.yields + 1 } else { 0 };
                if self.yields == 2 {
                    self.manner = Manner::Yield;
                }
            }
            Manner::Yield => {
                self.yields = self.yields.wrapping_add(1);
                if self.yields.is_multiple_of(YIELDS_PER_LOOK) && !self.has_switched() {
                    self.yields = 0;
                    if self.outnumbered { self.begin_sleeping(now) } else { self.manner = Manner::Spin }
                }
            }
            Manner::Sleep => return self.review(now),
        }
        if took > LONG_ABSENCE {
            self.note_absence(now);
        }
    }

    fn note_absence(&mut self, now: Instant) {
        if self.last_absence.replace(now).is_some_and(|last| now - last < CLOSE_TOGETHER) {
            self.begin_sleeping(now);
        }
    }

    fn begin_sleeping(&mut self, now: Instant) {
        (self.manner, self.sleep_until) = (Manner::Sleep, Some(now + SLEEP_SPELL));
    }

    pub(super) fn review(&mut self, now: Instant) {
        if !self.rationed && self.sleep_until.take_if(|until| now > *until).is_some() {
            // One more absence is enough to show that nothing has changed.
            (self.manner, self.last_absence) = (Manner::Yield, Some(now));
        }
    }
}
