//! Making progress, and waiting for it.

use std::collections::VecDeque;

use ferry_device::sync::{Turn, wait};

use crate::request::{Completion, Promise};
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
        worked
    }

    /// Makes progress until `ready` says so.
    #[inline(always)]
    pub fn wait_until(&mut self, mut ready: impl FnMut(&mut Self) -> bool) {
        if ready(self) {
            return;
        }
        wait(
            self,
            #[inline(always)]
            |mpi| {
                let worked = mpi.progress();
                match ready(mpi) {
                    true => Turn::Done,
                    false if worked => Turn::Busy,
                    false => Turn::Idle,
                }
            },
        );
    }

    /// Makes progress until `found` gives a value.
    #[inline(always)]
    pub fn wait_for<T>(&mut self, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let mut value = None;
        self.wait_until(|mpi| {
            value = found(mpi);
            value.is_some()
        });
        value.expect("the wait has ended")
    }

    /// Makes what progress is possible now, until `found` gives a value.
    #[inline(always)]
    pub fn test_for<T>(&mut self, mut found: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        self.0.note_presence();
        for _ in 0..EVENTS_PER_TEST {
            if let Some(value) = found(self) {
                return Some(value);
            }
            if !self.progress() {
                self.0.after_miss();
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
        match patience {
            Patience::Wait => Some(self.wait_for(found)),
            Patience::Test => self.test_for(found),
        }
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
