//! The one way to wait: spin, yield, then sleep.

use std::time::{Duration, Instant};
use std::{hint, thread};

use super::company::Company;
use super::crowding::Manner;
use super::sleep::sleep;
use super::{Guard, Guarded};

/// Waking takes tens of microseconds, which is nothing beside a wait that has lasted this long.
const SPIN_TIME: Duration = Duration::from_millis(10);
/// Beyond this, yielding only keeps a crowded core from going to ranks that have work.
const YIELD_TIME: Duration = Duration::from_millis(1);
/// The idle turns between two yields that test for competition: some tens of microseconds.
const SPINS_PER_YIELD: u32 = 4096;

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
pub fn wait<W: Waiter>(waiter: &mut W, mut turn: impl FnMut(&mut W) -> Turn) {
    let mut lull = Lull::default();
    while lull.wait(waiter, &mut turn).is_some() {}
}

/// A run of idle turns.
#[derive(Default)]
pub struct Lull {
    /// Since the last yield.
    turns: u32,
    since: Option<Instant>,
    last_yield: Option<Instant>,
    /// It lasts for the whole wait.
    company: Option<Company>,
}

enum Next {
    Turn,
    Sleep,
    Remind,
}

impl Lull {
    /// As [`wait`], but a few times a second it breaks off, straight after an idle turn, and gives the time
    /// since which all turns have been idle. The caller then calls it again.
    #[inline(always)]
    pub fn wait<W: Waiter>(
        &mut self,
        waiter: &mut W,
        mut turn: impl FnMut(&mut W) -> Turn,
    ) -> Option<Instant> {
        loop {
            waiter.guard().note_presence();
            match turn(waiter) {
                Turn::Done => return None,
                Turn::Busy => self.end(),
                Turn::Idle => {
                    self.turns += 1;
                    if waiter.guard().device().crowding.manner == Manner::Spin && self.turns < SPINS_PER_YIELD
                    {
                        hint::spin_loop();
                    } else {
                        match self.pass(waiter.guard()) {
                            Next::Turn => {}
                            Next::Remind => return self.since,
                            Next::Sleep => match sleep(waiter, &mut turn) {
                                Turn::Done => return None,
                                Turn::Busy => self.end(),
                                Turn::Idle => {}
                            },
                        }
                    }
                }
            }
            if !waiter.guard().is_alone() {
                self.give_way(waiter.guard());
            }
        }
    }

    #[inline(always)]
    fn end(&mut self) {
        (self.turns, self.since, self.last_yield) = (0, None, None);
    }

    #[cold]
    fn give_way<T: Guarded>(&mut self, guard: &mut Guard<'_, T>) {
        let company = self.company.get_or_insert_with(|| Company::new(guard.calls(), Instant::now()));
        match company.nap(guard.calls(), Instant::now) {
            Some(nap) => guard.unlocked(|| thread::sleep(nap)),
            None => guard.give_way(),
        }
    }

    /// Passes a moment as the crowding demands, or says what else it is time for.
    #[inline(never)]
    fn pass<T: Guarded>(&mut self, guard: &mut Guard<'_, T>) -> Next {
        let (crowding, now) = (&guard.device().crowding, Instant::now());
        let (manner, since) = (crowding.manner, *self.since.get_or_insert(now));
        if now - self.last_yield.unwrap_or(since) < crowding.grace() {
            hint::spin_loop();
            return Next::Turn;
        }
        let idle = now - since;
        if guard.device().take_reminder(now) {
            return Next::Remind;
        }
        let patience = match manner {
            Manner::Spin => SPIN_TIME,
            Manner::Yield => YIELD_TIME,
            Manner::Sleep => Duration::ZERO,
        };
        if idle < patience {
            self.turns = 0;
            let spun = self.last_yield.map_or(Duration::ZERO, |last| now - last);
            self.last_yield = Some(guard.yield_core(spun, now));
            return Next::Turn;
        }
        let device = guard.device();
        device.crowding.before_sleep(now);
        let stalled = idle >= YIELD_TIME && device.budget.is_strained();
        if stalled && device.relieve_stall() || device.fetch_from_absent_sender() {
            Next::Turn
        } else {
            Next::Sleep
        }
    }
}

impl<T: Guarded> Guard<'_, T> {
    /// Returns the time at which the core was ours again.
    fn yield_core(&mut self, spun: Duration, now: Instant) -> Instant {
        self.device().crowding.before_yield(spun, now);
        let calls = self.calls();
        self.unlocked(thread::yield_now);
        let (back, to_own_thread) = (Instant::now(), self.calls() != calls);
        self.device().crowding.after_yield(back - now, back, to_own_thread);
        back
    }

    /// Ends a test or a probe that has found nothing, and gives up the core if others need it. Returns
    /// true a few times a second, as often as [`Lull::wait`] breaks off.
    #[inline]
    pub fn after_miss(&mut self) -> bool {
        self.count_calls(-1);
        let calls = self.calls();
        self.device().crowding.count_miss(calls) && self.give_up_core()
    }

    #[inline(never)]
    fn give_up_core(&mut self) -> bool {
        let (crowding, now) = (&mut self.device().crowding, Instant::now());
        if crowding.manner == Manner::Sleep {
            crowding.review(now);
            // The timer's slack makes this some tens of microseconds.
            self.unlocked(|| thread::sleep(Duration::from_micros(1)));
        } else {
            self.yield_core(Duration::ZERO, now);
        }
        self.device().take_reminder(now)
    }
}
