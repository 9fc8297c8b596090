//! The one way to wait: spin, yield, then sleep.

use std::time::{Duration, Instant};
use std::{hint, thread};

use super::crowding::Manner;
use super::sleep::sleep;
use super::{Guard, Guarded};

/// Waking takes tens of microseconds, which is nothing beside a wait that has lasted this long.
const SPIN_TIME: Duration = Duration::from_millis(10);
/// Beyond this, yielding only keeps a crowded core from going to ranks that have work.
const YIELD_TIME: Duration = Duration::from_millis(1);
/// The idle turns between two yields that test for competition: some tens of microseconds.
const SPINS_PER_YIELD: u32 = 4096;
/// The idle turns before a sleep on a contested core: about the time for a running peer to answer.
const SPINS_BEFORE_SLEEP: u32 = 256;

/// How one look at the awaited condition, with one step of progress, turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The wait is over.
    Done,
    /// Something happened.
    Busy,
    /// Nothing did.
    Idle,
}

/// Whatever holds a guard while it waits.
pub trait Waiter {
    /// What the guard guards.
    type State: Guarded;
    /// The guard.
    fn guard(&mut self) -> &mut Guard<'static, Self::State>;
}

impl<T: Guarded> Waiter for Guard<'static, T> {
    type State = T;

    #[inline(always)]
    fn guard(&mut self) -> &mut Self {
        self
    }
}

/// Takes turns until one is done. Other threads get the lock in between.
#[inline(always)]
pub fn wait<W: Waiter>(waiter: &mut W, mut turn: impl FnMut(&mut W) -> Turn) {
    let mut lull = Lull::default();
    loop {
        waiter.guard().note_presence();
        match turn(waiter) {
            Turn::Done => return,
            Turn::Busy => lull = Lull::default(),
            Turn::Idle => {
                lull.turns += 1;
                if waiter.guard().device().crowding.manner == Manner::Spin && lull.turns < SPINS_PER_YIELD {
                    hint::spin_loop();
                } else if lull.pass(waiter.guard()) {
                    match sleep(waiter, &mut turn) {
                        Turn::Done => return,
                        Turn::Busy => lull = Lull::default(),
                        Turn::Idle => {}
                    }
                }
            }
        }
        waiter.guard().give_way();
    }
}

/// A run of idle turns.
#[derive(Default)]
struct Lull {
    /// Since the last yield.
    turns: u32,
    since: Option<Instant>,
    last_yield: Option<Instant>,
}

impl Lull {
    /// Passes a moment as the crowding demands, or returns that it is time to sleep.
    #[inline(never)]
    fn pass<T: Guarded>(&mut self, guard: &mut Guard<'_, T>) -> bool {
        let manner = guard.device().crowding.manner;
        if manner == Manner::Sleep && self.turns < SPINS_BEFORE_SLEEP {
            hint::spin_loop();
            return false;
        }
        let now = Instant::now();
        let idle = now - *self.since.get_or_insert(now);
        let patience = match manner {
            Manner::Spin => SPIN_TIME,
            Manner::Yield => YIELD_TIME,
            Manner::Sleep => Duration::ZERO,
        };
        if idle < patience {
            self.turns = 0;
            let spun = self.last_yield.map_or(Duration::ZERO, |last| now - last);
            self.last_yield = Some(guard.yield_core(spun, now));
            return false;
        }
        let device = guard.device();
        device.crowding.review(now);
        let stalled = idle >= YIELD_TIME && device.budget.is_strained();
        !(stalled && device.relieve_stall() || device.fetch_from_absent_sender())
    }
}

impl<T: Guarded> Guard<'_, T> {
    /// Returns the time at which the core was ours again.
    fn yield_core(&mut self, spun: Duration, now: Instant) -> Instant {
        self.device().crowding.before_yield(spun, now);
        self.unlocked(thread::yield_now);
        let back = Instant::now();
        self.device().crowding.after_yield(back - now, back);
        back
    }

    /// Ends a test or a probe that has found nothing, and gives up the core if others need it.
    #[inline]
    pub fn after_miss(&mut self) {
        let crowding = &mut self.device().crowding;
        crowding.misses += 1;
        if crowding.manner == Manner::Yield || crowding.misses >= SPINS_PER_YIELD / 4 {
            self.give_up_core();
        }
    }

    #[inline(never)]
    fn give_up_core(&mut self) {
        let (crowding, now) = (&mut self.device().crowding, Instant::now());
        crowding.misses = 0;
        if crowding.manner == Manner::Sleep {
            crowding.review(now);
            // The timer's slack makes this some tens of microseconds.
            self.unlocked(|| thread::sleep(Duration::from_micros(1)));
        } else {
            self.yield_core(Duration::ZERO, now);
        }
    }
}
