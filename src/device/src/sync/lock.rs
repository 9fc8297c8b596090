//! A mutex that comes to favour the thread that keeps taking it.

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::RawMutex;
use parking_lot::lock_api::RawMutex as _;

use super::bias::{Bias, Seat, can_fence_others};
use super::helper::Helper;
use super::sleep::Sleepers;
use crate::Device;

/// The uncontested entries after which a thread is favoured again. Each withdrawal adds as many.
const STREAK: u32 = 32;
const LONGEST_STREAK: u32 = 1 << 14;

/// The state that a [`Shared`] guards: a device, and whatever is built on it.
pub trait Guarded: 'static {
    /// The device.
    fn device(&mut self) -> &mut Device;
    /// Does what the helper thread may do for an absent application, and returns whether there was work.
    fn serve(&mut self) -> bool;
    /// Whether [`serve`](Self::serve) may yet have work.
    fn needs_helper(&mut self) -> bool;
}

/// A device and the state above it, behind their lock.
pub struct Shared<T> {
    bias: Bias,
    mutex: RawMutex,
    /// The threads that wait for the mutex.
    contenders: AtomicU32,
    /// Counts the calls into MPI, less tests that found nothing. Changed only under the lock.
    calls: AtomicU32,
    /// Belongs to the holder of the mutex.
    history: UnsafeCell<History>,
    pub(super) sleepers: Sleepers,
    pub(super) helper: Helper,
    state: UnsafeCell<T>,
}

// SAFETY: the lock orders all access to the cells, and `new` makes its caller answer for the rest.
unsafe impl<T> Sync for Shared<T> {}
// SAFETY: likewise.
unsafe impl<T> Send for Shared<T> {}

struct History {
    #[expect(clippy::vec_box, reason = "the bias points at a seat")]
    seats: Vec<Box<Seat>>,
    last_thread: usize,
    streak: u32,
    /// `None` where the kernel lacks the fence that a favourite depends on.
    streak_needed: Option<u32>,
}

/// Proof that this thread holds the lock.
pub struct Guard<'a, T: Guarded> {
    pub(super) shared: &'a Shared<T>,
    /// `None` if the thread holds the mutex instead.
    seat: Option<&'a Seat>,
    not_send: PhantomData<*mut T>,
}

/// A number that no other live thread has.
#[inline(always)]
fn this_thread() -> usize {
    cfg_select! {
        target_arch = "x86_64" => {
            let pointer;
            // SAFETY: the ABI keeps the thread pointer there. Thread-local storage would cost a call.
            unsafe { std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(nostack, pure, nomem, preserves_flags)) };
            pointer
        }
        _ => {
            // SAFETY: it has no preconditions.
            unsafe { libc::pthread_self() as usize }
        }
    }
}

impl<T: Guarded> Shared<T> {
    /// Puts state behind a lock.
    ///
    /// # Safety
    /// The state may hold `Rc` and `Cell`, since only the lock's holder runs. So no thread may clone,
    /// drop or change such a value, once it has come from the state, without holding a [`Guard`].
    pub unsafe fn new(state: T) -> Self {
        let history = History {
            seats: Vec::new(),
            last_thread: 0,
            streak: 0,
            streak_needed: can_fence_others().then_some(0),
        };
        Self {
            bias: Bias::default(),
            mutex: RawMutex::INIT,
            contenders: AtomicU32::new(0),
            calls: AtomicU32::new(0),
            history: UnsafeCell::new(history),
            sleepers: Sleepers::default(),
            helper: Helper::default(),
            state: UnsafeCell::new(state),
        }
    }

    /// Takes the lock, which this thread does not hold.
    #[inline(always)]
    pub fn lock(&self) -> Guard<'_, T> {
        let guard = Guard { shared: self, seat: self.acquire(), not_send: PhantomData };
        guard.count_calls(1);
        guard
    }

    /// Takes the lock unless it stays held for `patience`, as when a signal has interrupted its holder.
    pub fn lock_within(&self, patience: Duration) -> Option<Guard<'_, T>> {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline {
            let interrupted =
                self.bias.favourite().is_some_and(|seat| seat.thread == this_thread() && seat.is_taken());
            if interrupted {
                break;
            }
            self.contenders.fetch_add(1, Relaxed);
            thread::yield_now();
            let locked = self.mutex.try_lock();
            self.contenders.fetch_sub(1, Relaxed);
            if locked {
                self.bias.withdraw();
                return Some(Guard { shared: self, seat: None, not_send: PhantomData });
            }
        }
        None
    }

    #[inline(always)]
    fn acquire(&self) -> Option<&Seat> {
        let seat = self.bias.enter(this_thread());
        if seat.is_none() {
            self.acquire_mutex();
        }
        seat
    }

    #[cold]
    fn acquire_mutex(&self) {
        if !self.mutex.try_lock() {
            self.contenders.fetch_add(1, Relaxed);
            self.mutex.lock();
            self.contenders.fetch_sub(1, Relaxed);
        }
        // SAFETY: we hold the mutex.
        let history = unsafe { &mut *self.history.get() };
        if self.bias.withdraw() {
            history.streak_needed = history.streak_needed.map(|needed| LONGEST_STREAK.min(needed + STREAK));
        }
        let me = this_thread();
        history.streak = if history.last_thread == me { history.streak.saturating_add(1) } else { 0 };
        history.last_thread = me;
    }

    #[cold]
    fn release_mutex(&self) {
        // SAFETY: we hold the mutex, and there is no favourite.
        let (history, state) = unsafe { (&mut *self.history.get(), &mut *self.state.get()) };
        // A favourite wakes nobody when it leaves, so there can be none while a thread sleeps.
        if self.sleepers.any() {
            self.sleepers.wake_if_stirred(state.device());
        } else if history.streak_needed.is_some_and(|needed| history.streak >= needed) {
            let me = history.last_thread;
            let seat = match history.seats.iter().position(|seat| seat.thread == me) {
                Some(known) => &history.seats[known],
                None => history.seats.push_mut(Box::new(Seat::new(me))),
            };
            // SAFETY: seats do not move, and are dropped only with the bias.
            unsafe { self.bias.favour(seat) };
        }
        // SAFETY: we hold the mutex.
        unsafe { self.mutex.unlock() };
    }
}

impl<'a, T: Guarded> Guard<'a, T> {
    #[inline(always)]
    fn release(&mut self) {
        match self.seat {
            Some(seat) => seat.leave(),
            None => self.shared.release_mutex(),
        }
    }

    #[inline(always)]
    pub(super) fn calls(&self) -> u32 {
        self.shared.calls.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn count_calls(&self, change: i32) {
        self.shared.calls.store(self.calls().wrapping_add_signed(change), Relaxed);
    }

    /// Runs `work` without the lock. It may take the lock itself, as a callback into MPI does.
    #[inline]
    pub fn unlocked<R>(&mut self, work: impl FnOnce() -> R) -> R {
        struct Relock<'a, 'b, T: Guarded>(&'a mut Guard<'b, T>);
        impl<T: Guarded> Drop for Relock<'_, '_, T> {
            fn drop(&mut self) {
                self.0.seat = self.0.shared.acquire();
            }
        }
        self.release();
        let _relock = Relock(self);
        work()
    }

    /// The state, and a test of whether this thread still has it all to itself.
    #[inline(always)]
    pub fn with_solitude(&mut self) -> (&mut T, impl Fn() -> bool + use<'a, T>) {
        let (shared, seat) = (self.shared, self.seat);
        (self, move || seat.is_some_and(|seat| shared.bias.favours(seat)))
    }

    /// Whether no other thread has come for the lock, or sleeps.
    #[inline(always)]
    pub(super) fn is_alone(&self) -> bool {
        self.seat.is_some_and(|seat| self.shared.bias.favours(seat))
    }

    /// Lets other threads in, if any wants the lock or should be woken.
    #[cold]
    pub(super) fn give_way(&mut self) {
        let shared = self.shared;
        if self.seat.is_some() || shared.contenders.load(Relaxed) > 0 {
            self.unlocked(thread::yield_now);
        } else if shared.sleepers.any() {
            shared.sleepers.wake_if_stirred(self.device());
        }
    }
}

impl<T: Guarded> Drop for Guard<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.release();
    }
}

impl<T: Guarded> Deref for Guard<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: we hold the lock, and `unlocked` borrows the guard.
        unsafe { &*self.shared.state.get() }
    }
}

impl<T: Guarded> DerefMut for Guard<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: likewise.
        unsafe { &mut *self.shared.state.get() }
    }
}
