//! How the outcome of a collective call reaches all its processes.

use ferry_datatype::Operation;

use crate::comm::Comm;
use crate::{Class, Error, Mpi, Result};

/// A process's outcome as a word, such that the greatest of all is a failure if there is one.
pub(super) fn vote<T>(comm: &Comm, outcome: &Result<T>) -> i64 {
    let class = |error: &Error| error.class().unwrap_or(Class::Io) as i64;
    outcome.as_ref().err().map_or(0, |error| i64::from(comm.size() - comm.rank()) << 8 | class(error))
}

/// A process's own failure, or else the one that the greatest vote tells of.
pub(super) fn verdict<T>(comm: &Comm, outcome: Result<T>, greatest: i64) -> Result<T> {
    let value = outcome?;
    if greatest == 0 {
        return Ok(value);
    }
    let (rank, class) = (i64::from(comm.size()) - (greatest >> 8), Class::ALL[greatest as usize & 0xff]);
    Err(Error::new(class, format!("the call has failed at rank {rank}: {}", class.meaning())))
}

impl Mpi {
    /// Waits for all processes, and fails if any has.
    pub(super) fn agree<T>(&mut self, comm: &Comm, outcome: Result<T>) -> Result<T> {
        self.agree_on(comm, outcome, "", |_| 0)
    }

    /// Has rank 0 do something, and gives all processes the outcome.
    pub(super) fn decide(&mut self, comm: &Comm, work: impl FnOnce(&mut Self) -> Result<i64>) -> Result<i64> {
        let outcome = if comm.rank() == 0 { work(self) } else { Ok(0) };
        let mut words = [vote(comm, &outcome), *outcome.as_ref().unwrap_or(&0)].map(i64::to_ne_bytes);
        self.bcast_bytes(comm, 0, words.as_flattened_mut())?;
        let [vote, value] = words.map(i64::from_ne_bytes);
        verdict(comm, outcome, vote).map(|_| value)
    }

    /// As [`Self::agree`], and fails too unless all have the same value for the argument `name`.
    pub(super) fn agree_on<T>(
        &mut self,
        comm: &Comm,
        outcome: Result<T>,
        name: &str,
        argument: impl FnOnce(&T) -> i64,
    ) -> Result<T> {
        let argument = outcome.as_ref().map_or(0, argument);
        let mut words = [vote(comm, &outcome), argument, !argument];
        self.allreduce_words(comm, Operation::Max, &mut words)?;
        let value = verdict(comm, outcome, words[0])?;
        if words[1] != !words[2] {
            return Err(error!(NotSame, "{name} must be the same at all processes"));
        }
        Ok(value)
    }
}
