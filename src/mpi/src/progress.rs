//! Making progress, and waiting for it.

use std::collections::VecDeque;

use ferry_device::sync::{Lull, Turn};

use crate::collective::Run;
use crate::request::{Completion, Promise};
use crate::watch::{Awaited, Wait};
use crate::{Library, Mpi};

/// The most events that one test or probe takes in, so that a flood cannot keep it from returning.
const EVENTS_PER_TEST: usize = 256;

/// How far a task has come.
pub enum Advance {
    /// It is waiting.
    Idle,
    /// It has done something.
    Busy,
    /// It is over.
    Done(Completion),
}

/// An operation of several steps, which every wait and test advances. See [`Mpi::spawn`].
pub trait Task {
    /// Does what can be done now. It never waits, but may run the application's callbacks.
    fn advance(&mut self, mpi: &mut Mpi) -> Advance;

    /// The collective call that it carries out, if it is one.
    fn collective(&self) -> Option<Run<'_>> {
        None
    }
}

pub(crate) type Tasks = VecDeque<(Box<dyn Task>, Promise)>;

impl Library {
    /// The part of progress that calls no application code, so that the helper thread can do it too.
    #[inline(always)]
    pub(crate) fn poll(&mut self) -> bool {
        let worked = self.device.poll();
        if self.device.has_active() || self.window_service.is_stalled() {
            self.serve_windows() | worked
        } else {
            worked
        }
    }
}

impl Mpi {
    /// Takes one step of all progress, and returns whether anything happened.
    #[inline(always)]
    fn progress(&mut self) -> bool {
        let worked = self.poll();
        if self.tasks.is_empty() { worked } else { self.advance_tasks() | worked }
    }

    /// A task is out of the queue while it runs, so that its callbacks and other threads can enter MPI.
    #[inline(never)]
    fn advance_tasks(&mut self) -> bool {
        let mut worked = false;
        for _ in 0..self.tasks.len() {
            let Some((mut task, promise)) = self.tasks.pop_front() else { break };
            let advance = task.advance(self);
            worked |= !matches!(advance, Advance::Idle);
            match advance {
                Advance::Done(completion) => promise.fulfil(self, completion),
                Advance::Idle | Advance::Busy => self.tasks.push_back((task, promise)),
            }
        }
        self.watch.steps += u64::from(worked);
        worked
    }

    /// Makes progress until `ready` says so.
    #[inline(always)]
    pub fn wait_until(&mut self, mut ready: impl FnMut(&mut Self) -> bool) {
        self.wait_on(&mut (), |(), mpi| ready(mpi), |()| Awaited::Pending);
    }

    /// Likewise, for a caller that can say what it waits for. `awaited` is asked only in a long wait.
    #[inline(always)]
    pub(crate) fn wait_on<S>(
        &mut self,
        state: &mut S,
        mut ready: impl FnMut(&mut S, &mut Self) -> bool,
        awaited: impl Fn(&S) -> Awaited,
    ) {
        if ready(state, self) {
            return;
        }
        let (mut lull, mut began) = (Lull::default(), None);
        while let Some(since) = lull.wait(
            self,
            #[inline(always)]
            |mpi| {
                let worked = mpi.progress();
                match ready(state, mpi) {
                    true => Turn::Done,
                    false if worked => Turn::Busy,
                    false => Turn::Idle,
                }
            },
        ) {
            self.attend(Some(Wait { began: *began.get_or_insert(since), lull: since }), awaited(state));
        }
    }

    /// Makes progress until `found` gives a value.
    #[inline(always)]
    pub fn wait_for<T>(&mut self, found: impl FnMut(&mut Self) -> Option<T>) -> T {
        self.look_for(Patience::Wait, found).expect("the wait has ended")
    }

    /// Makes what progress is possible now, until `found` gives a value.
    #[inline(always)]
    pub fn test_for<T>(&mut self, found: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        self.test_on(found, || Awaited::Pending)
    }

    #[inline(always)]
    fn test_on<T>(
        &mut self,
        mut found: impl FnMut(&mut Self) -> Option<T>,
        awaited: impl Fn() -> Awaited<'static>,
    ) -> Option<T> {
        self.0.note_presence();
        for _ in 0..EVENTS_PER_TEST {
            if let Some(value) = found(self) {
                return Some(value);
            }
            if !self.progress() {
                if self.0.after_miss() {
                    self.attend(None, awaited());
                }
                return None;
            }
        }
        found(self)
    }

    /// Makes what progress is possible now.
    pub(crate) fn catch_up(&mut self) {
        self.0.note_presence();
        _ = (0..EVENTS_PER_TEST).all(|_| self.progress());
    }

    /// Waits for a value, or with `Patience::Test` only looks for one.
    #[inline(always)]
    pub fn look_for<T>(
        &mut self,
        patience: Patience,
        found: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.look_on(patience, found, || Awaited::Pending)
    }

    /// Likewise, for a caller that can say what it looks for.
    #[inline(always)]
    pub(crate) fn look_on<T>(
        &mut self,
        patience: Patience,
        mut found: impl FnMut(&mut Self) -> Option<T>,
        awaited: impl Fn() -> Awaited<'static>,
    ) -> Option<T> {
        if patience == Patience::Test {
            return self.test_on(found, awaited);
        }
        let mut value = None;
        let ready = |value: &mut Option<T>, mpi: &mut Self| {
            *value = found(mpi);
            value.is_some()
        };
        self.wait_on(&mut value, ready, |_| awaited());
        value
    }

    /// At the end of a wait: sends on what a transport was holding back in the hope of more.
    #[inline(always)]
    pub fn push_output(&mut self) {
        if self.0.helper_is_engaged() && !self.device.is_flushed() {
            self.poll();
        }
    }

    /// Before a return to the application: has the helper thread finish output that is still waiting.
    #[inline(always)]
    pub(crate) fn entrust_output(&mut self) {
        if !self.0.helper_is_engaged() && !self.device.is_flushed() {
            self.0.engage_helper();
        }
    }
}

/// Whether a call blocks until it has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// It does.
    Wait,
    /// It returns at once.
    Test,
}
