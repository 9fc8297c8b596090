//! Collective accesses: all processes learn of each other's shares, move the data, and agree on the outcome.

use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, Operation};

use super::access::Access;
use super::agreement::{verdict, vote};
use super::plan::{Plan, Share};
use super::two_phase::TwoPhase;
use super::{Direction, File};
use crate::collective::{Call, Data, Kind};
use crate::op::Reducer;
use crate::request::Started;
use crate::{Advance, Mpi, Result, Task};

enum Step {
    /// A file's collective accesses run one at a time, so that their messages cannot mix.
    Queued {
        ticket: u64,
    },
    Surveying(Started),
    Aggregating(Box<TwoPhase>),
    Voting(Started),
}

pub(super) struct Collective {
    file: Rc<File>,
    direction: Direction,
    /// `None` if the arguments were bad: the process then takes part without data.
    access: Option<Access>,
    step: Step,
    /// What the collective call that is under way works on.
    words: Vec<i64>,
    /// The bytes moved.
    outcome: Result<usize>,
}

impl Collective {
    pub(super) fn new(file: &Rc<File>, direction: Direction, access: Result<Access>) -> Self {
        Self {
            file: Rc::clone(file),
            direction,
            step: Step::Queued { ticket: file.collectives_begun.replace(file.collectives_begun.get() + 1) },
            words: Vec::new(),
            outcome: access.as_ref().map(|_| 0).map_err(Clone::clone),
            access: access.ok(),
        }
    }

    fn buffer(&mut self) -> Buffer {
        // SAFETY: the words are left alone until the call that is given them is complete.
        unsafe { Buffer::bytes(self.words.as_mut_ptr().cast(), size_of_val(&self.words[..])) }
    }

    fn survey(&mut self, mpi: &mut Mpi) -> Result<Step> {
        let on_one_node = mpi.device.layout().is_some_and(|layout| layout.nodes() == 1);
        let share =
            Share::of(&self.file, self.access.as_ref(), on_one_node && self.direction == Direction::Read);
        let (mine, comm) = (share.to_words(), &self.file.comm);
        self.words = mine.repeat(comm.size() as usize);
        let call = Call::new(Kind::Allgather, Data::NONE, Data::equal(self.buffer(), size_of_val(&mine)));
        mpi.start_collective(&self.file.comm, call.in_place(true)).map(Step::Surveying)
    }

    fn begin(&mut self, mpi: &mut Mpi) -> Result<Step> {
        if let Some(plan) = Plan::new(&self.words) {
            let two_phase =
                TwoPhase::new(mpi, Rc::clone(&self.file), self.direction, self.access.take(), plan);
            return Ok(Step::Aggregating(Box::new(two_phase)));
        }
        let moved = self.access.take().map_or(Ok(0), |access| access.run(mpi, &self.file));
        self.vote(mpi, moved)
    }

    fn vote(&mut self, mpi: &mut Mpi, moved: Result<usize>) -> Result<Step> {
        self.outcome = self.outcome.clone().and(moved);
        self.words = vec![vote(&self.file.comm, &self.outcome)];
        let call = Call::new(Kind::Allreduce, Data::NONE, self.buffer()).in_place(true);
        let call = call.reducing(Reducer::predefined(Operation::Max, Basic::Int64)?);
        mpi.start_collective(&self.file.comm, call).map(Step::Voting)
    }

    fn take_step(&mut self, mpi: &mut Mpi) -> Result<Advance> {
        self.step = match &mut self.step {
            Step::Queued { ticket } if *ticket == self.file.collectives_ended.get() => self.survey(mpi)?,
            Step::Surveying(survey) if survey.is_complete(mpi) => {
                mpi.conclude(survey.clone()).result?;
                self.begin(mpi)?
            }
            Step::Aggregating(two_phase) => match two_phase.conclude(mpi) {
                Some(moved) => self.vote(mpi, moved)?,
                None => return Ok(if two_phase.advance(mpi) { Advance::Busy } else { Advance::Idle }),
            },
            Step::Voting(voting) if voting.is_complete(mpi) => {
                mpi.conclude(voting.clone()).result?;
                let outcome = verdict(&self.file.comm, self.outcome.clone(), self.words[0]);
                return Ok(self.end(outcome));
            }
            _ => return Ok(Advance::Idle),
        };
        Ok(Advance::Busy)
    }

    fn end(&self, outcome: Result<usize>) -> Advance {
        self.file.collectives_ended.update(|count| count + 1);
        Advance::Done(self.file.completion(outcome))
    }
}

impl Task for Collective {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        self.take_step(mpi).unwrap_or_else(|error| self.end(Err(error)))
    }
}
