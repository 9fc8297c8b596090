//! Collective calls.
//!
//! A [`Call`] describes one. It is planned as a [schedule](ferry_schedule), which one executor runs:
//! [at once](Mpi::collective), [as a task](Mpi::start_collective), or
//! [whenever a persistent request is started](Library::persistent_collective).

mod account;
mod arena;
mod board;
mod bytes;
mod call;
mod executor;
pub(crate) mod memory;
mod plan;
mod rounds;
mod signature;
mod site;

use std::cell::Cell;
use std::rc::Rc;

pub use account::Run;
use call::Scope;
pub use call::{Call, Data, Kind, Root};
use executor::Executor;
use ferry_datatype::Buffer;
use ferry_device::Mode;
use site::Series;
pub(crate) use site::State;

use crate::comm::Comm;
use crate::request::{Completion, Plan, Started};
use crate::watch::Awaited;
use crate::{Advance, Library, Mpi, Result, Status, Task};

/// What all communicators' calls share.
#[derive(Default)]
pub(crate) struct Collectives {
    /// Idle executors, by the kind of their last call, which the next of that kind often repeats.
    executors: [Option<Box<Executor>>; Kind::SHELVES],
    /// Empty lists of blocks, kept for their memory.
    lists: Vec<Vec<Buffer>>,
    sites: u64,
    arena: arena::Arena,
}

impl Kind {
    const SHELVES: usize = 8;

    #[inline(always)]
    fn shelf(self) -> usize {
        match self {
            Self::Barrier => 0,
            Self::Bcast(_) => 1,
            Self::Gather(_) | Self::Scatter(_) => 2,
            Self::Allgather => 3,
            Self::Alltoall => 4,
            Self::Reduce(_) => 5,
            Self::Allreduce => 6,
            _ => 7,
        }
    }
}

impl Call {
    #[inline(always)]
    fn series(&self, mode: Mode) -> Series {
        match self.scope {
            Scope::All if mode == Mode::BLOCKING => Series::Blocking,
            Scope::All => Series::Nonblocking,
            Scope::Group => Series::Group,
            Scope::Node => Series::Node,
        }
    }

    /// Whether every rank waits for all others in it.
    #[inline(always)]
    fn is_meeting(&self) -> bool {
        let among_all =
            matches!(self.kind, Kind::Barrier | Kind::Allreduce | Kind::Allgather | Kind::Alltoall);
        among_all && self.scope == Scope::All && !self.varies()
    }
}

impl Library {
    /// The `count` blocks of a `v` or `w` form.
    pub fn blocks(&mut self, count: usize, block: impl Fn(&Self, usize) -> Result<Buffer>) -> Result<Data> {
        let mut list = self.collectives.lists.pop().unwrap_or_default();
        for index in 0..count {
            list.push(block(self, index)?);
        }
        Ok(Data::each(list))
    }

    /// What a persistent request for a call does. All members make theirs in the same order.
    pub fn persistent_collective(&mut self, comm: Rc<Comm>, call: Call) -> Result<impl Plan + use<>> {
        let mut executor = Box::<Executor>::default();
        executor.prepare(self, &comm, &call, false)?;
        Ok(Persistent { tag: comm.next_tag(Series::Persistent), comm, call, idle: Cell::new(Some(executor)) })
    }

    #[inline(always)]
    fn executor_for(&mut self, comm: &Comm, call: &Call, mode: Mode) -> Result<Box<Executor>> {
        let mut executor = self.collectives.executors[call.kind.shelf()].take().unwrap_or_default();
        // Only blocking calls are sure to take their turns at the board in the same order on all ranks.
        executor.prepare(self, comm, call, mode == Mode::BLOCKING && comm.board().is_some())?;
        executor.begin(comm, call, comm.next_tag(call.series(mode)), mode);
        Ok(executor)
    }

    /// Keeps the memory of a call that is over, and says how it ended.
    #[inline(always)]
    fn retire(&mut self, mut executor: Box<Executor>, call: &mut Call) -> Result<()> {
        let outcome = executor.outcome();
        if executor.is_modest() {
            self.collectives.executors[call.kind.shelf()] = Some(executor);
        }
        if call.varies() {
            self.keep_lists(call);
        }
        outcome
    }

    fn keep_lists(&mut self, call: &mut Call) {
        for mut list in [&mut call.send, &mut call.receive].into_iter().filter_map(|side| side.blocks.take())
        {
            if self.collectives.lists.len() < 2 {
                list.clear();
                self.collectives.lists.push(list);
            }
        }
    }
}

impl Mpi {
    /// Makes a collective call, and waits for it.
    #[inline(always)]
    pub fn collective(&mut self, comm: &Comm, mut call: Call) -> Result<()> {
        self.run_collective(comm, &mut call)
    }

    #[inline(never)]
    fn run_collective(&mut self, comm: &Comm, call: &mut Call) -> Result<()> {
        let mut executor = self.executor_for(comm, call, Mode::BLOCKING)?;
        while !executor.advance(self, comm, call) {
            self.wait_on(
                &mut (&mut *executor, comm, &*call),
                |(executor, comm, call), mpi| executor.can_advance(mpi, comm, call),
                |(executor, comm, call)| Awaited::Collective(Run { comm, call, executor }),
            );
        }
        let counted = match comm.board() {
            None if call.is_meeting() => self.count_meeting(comm),
            Some(board) if board.rounds.clash().is_some() => {
                executor.error = comm.clash_at_board();
                board.rounds.forget_clash();
                Ok(())
            }
            _ => Ok(()),
        };
        self.entrust_output();
        self.retire(executor, call).and(counted)
    }

    /// Starts a collective call.
    pub fn start_collective(&mut self, comm: &Rc<Comm>, call: Call) -> Result<Started> {
        let executor = Some(self.executor_for(comm, &call, Mode::NONBLOCKING)?);
        Ok(self.spawn(Nonblocking { comm: Rc::clone(comm), call, executor }))
    }
}

/// Takes a run as far as it can go now. Once it is over, this gives its executor back.
#[inline(always)]
fn advance_task(
    mpi: &mut Mpi,
    executor: &mut Option<Box<Executor>>,
    comm: &Comm,
    call: &Call,
) -> Result<Box<Executor>, Advance> {
    let running = executor.as_mut().expect("a task that is done is not advanced");
    if !running.can_advance(mpi, comm, call) {
        return Err(Advance::Idle);
    }
    executor.take_if(|running| running.advance(mpi, comm, call)).ok_or(Advance::Busy)
}

fn done(result: Result<()>, comm: &Rc<Comm>) -> Advance {
    Advance::Done(Completion {
        status: Status::BLANK,
        result: result.map_err(|error| error.on(comm.clone())),
    })
}

struct Nonblocking {
    comm: Rc<Comm>,
    call: Call,
    executor: Option<Box<Executor>>,
}

impl Task for Nonblocking {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        match advance_task(mpi, &mut self.executor, &self.comm, &self.call) {
            Ok(executor) => done(mpi.retire(executor, &mut self.call), &self.comm),
            Err(advance) => advance,
        }
    }

    fn collective(&self) -> Option<Run<'_>> {
        Some(Run { comm: &self.comm, call: &self.call, executor: self.executor.as_ref()? })
    }
}

struct Persistent {
    comm: Rc<Comm>,
    call: Call,
    tag: i32,
    /// Its executor, between runs.
    idle: Cell<Option<Box<Executor>>>,
}

struct PersistentRun {
    plan: Rc<Persistent>,
    executor: Option<Box<Executor>>,
}

impl Plan for Persistent {
    fn start(self: Rc<Self>, mpi: &mut Mpi) -> Result<Started> {
        let mut executor = self.idle.take().expect("an active request is not started");
        executor.begin(&self.comm, &self.call, self.tag, Mode::NONBLOCKING);
        Ok(mpi.spawn(PersistentRun { plan: self, executor: Some(executor) }))
    }
}

impl Task for PersistentRun {
    fn advance(&mut self, mpi: &mut Mpi) -> Advance {
        let Persistent { comm, call, idle, .. } = &*self.plan;
        match advance_task(mpi, &mut self.executor, comm, call) {
            Ok(mut executor) => {
                let outcome = executor.outcome();
                idle.set(Some(executor));
                done(outcome, comm)
            }
            Err(advance) => advance,
        }
    }

    fn collective(&self) -> Option<Run<'_>> {
        Some(Run { comm: &self.plan.comm, call: &self.plan.call, executor: self.executor.as_ref()? })
    }
}
