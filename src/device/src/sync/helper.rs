//! The thread that keeps communication going while the application computes.
//!
//! It starts at first need, and only watches for as long as the application polls by itself.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread::{self, Thread};
use std::time::Duration;

use ferry_netmod::plugin::with_signals_blocked;

use super::sleep::sleep;
use super::{Guard, Guarded, Shared, Turn};

/// The application counts as absent when it has not polled for this long.
const TICK: Duration = Duration::from_millis(1);
/// The same just after the helper is engaged. It doubles each time that the application is found polling.
const FIRST_TICK: Duration = Duration::from_micros(62);
/// The ticks after which the helper asks whether it is still needed, though the application polls.
const TICKS_PER_REVIEW: u32 = 100;
const STACK: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Helper {
    /// Advances whenever the application polls.
    heartbeat: AtomicU32,
    /// Changed only under the lock.
    wanted: AtomicBool,
    thread: OnceLock<Option<Thread>>,
}

impl<T: Guarded> Guard<'static, T> {
    /// Tells the helper that the application is polling by itself.
    #[inline(always)]
    pub fn note_presence(&self) {
        let heartbeat = &self.shared.helper.heartbeat;
        heartbeat.store(heartbeat.load(Relaxed).wrapping_add(1), Relaxed);
    }

    /// Has the helper thread [serve](Guarded::serve) whenever the application is absent, until
    /// [`Guarded::needs_helper`] says no.
    #[inline]
    pub fn engage_helper(&self) {
        if !self.helper_is_engaged() {
            engage(self.shared);
        }
    }

    /// Whether `engage_helper` is still in effect.
    #[inline(always)]
    pub fn helper_is_engaged(&self) -> bool {
        self.shared.helper.wanted.load(Relaxed)
    }
}

#[cold]
fn engage<T: Guarded>(shared: &'static Shared<T>) {
    shared.helper.wanted.store(true, Relaxed);
    if let Some(thread) = shared.helper.thread.get_or_init(|| spawn(shared)) {
        thread.unpark();
    }
}

fn spawn<T: Guarded>(shared: &'static Shared<T>) -> Option<Thread> {
    let builder = thread::Builder::new().name("ferry-helper".to_owned()).stack_size(STACK);
    let spawned = with_signals_blocked(|| builder.spawn(move || run(shared)));
    let spawned = spawned.inspect_err(|error| {
        tracing::warn!(
            "cannot start the helper thread ({error}): transfers will advance only inside MPI calls"
        );
    });
    Some(spawned.ok()?.thread().clone())
}

fn run<T: Guarded>(shared: &'static Shared<T>) {
    let helper = &shared.helper;
    let mut patience = FIRST_TICK;
    for tick in (1..=TICKS_PER_REVIEW).cycle() {
        while !helper.wanted.load(Relaxed) {
            thread::park();
            patience = FIRST_TICK;
        }
        let beat = helper.heartbeat.load(Relaxed);
        thread::sleep(patience);
        patience = TICK.min(2 * patience);
        if helper.heartbeat.load(Relaxed) == beat || tick == TICKS_PER_REVIEW {
            stand_in(shared, beat);
        }
    }
}

/// Serves until the application polls again, or nothing is left to do.
fn stand_in<T: Guarded>(shared: &'static Shared<T>, beat: u32) {
    let mut turn = |guard: &mut Guard<'static, T>| {
        let present = shared.helper.heartbeat.load(Relaxed) != beat;
        if !present && guard.serve() {
            return Turn::Busy;
        }
        let needed = guard.needs_helper();
        shared.helper.wanted.store(needed, Relaxed);
        if present || !needed { Turn::Done } else { Turn::Idle }
    };
    let mut guard = shared.lock();
    loop {
        match turn(&mut guard) {
            Turn::Done => return,
            Turn::Idle if sleep(&mut guard, &mut turn) == Turn::Done => return,
            Turn::Busy | Turn::Idle => {}
        }
        guard.give_way();
    }
}
