//! Requests that something else completes: a task, or the arrival of a message.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Completion, Operation, Started};
use crate::{Advance, Library, Mpi, Result, Status, Task};

/// A completion that is yet to come.
#[derive(Clone, Default)]
pub struct Promise(Rc<OnceCell<Completion>>);

impl Promise {
    /// The operation that is over once the promise is fulfilled.
    pub fn operation(&self) -> Started {
        Started::Other(self.0.clone())
    }

    /// Ends the operation.
    pub fn fulfil(self, library: &mut Library, completion: Completion) {
        self.0.get_or_init(|| completion);
        library.device.stir();
    }
}

impl Operation for OnceCell<Completion> {
    fn is_complete(&self, _: &Library) -> bool {
        self.get().is_some()
    }

    fn completion(&self, _: &mut Mpi) -> Completion {
        self.get().expect("the promise has been fulfilled").clone()
    }

    fn release(&self, _: &mut Mpi) -> Result<()> {
        Ok(())
    }
}

impl From<Completion> for Started {
    /// An operation that is over already.
    fn from(completion: Completion) -> Self {
        if completion.result.is_ok() && completion.status == Status::BLANK {
            return Self::Nothing;
        }
        Self::Other(Rc::new(OnceCell::from(completion)))
    }
}

impl Mpi {
    /// Starts a task, which every later wait and test advances until it is done.
    pub fn spawn(&mut self, mut task: impl Task + 'static) -> Started {
        let started = match task.advance(self) {
            Advance::Done(completion) => completion.into(),
            Advance::Idle | Advance::Busy => {
                let promise = Promise::default();
                let started = promise.operation();
                self.tasks.push_back((Box::new(task), promise));
                started
            }
        };
        self.entrust_output();
        started
    }
}
