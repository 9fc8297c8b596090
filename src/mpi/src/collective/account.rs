//! What a rank can tell of its collective calls, when the job is stuck or ends.

use ferry_diagnosis::{Collective, Progress, Ranks, Turn};

use super::call::{Call, Kind};
use super::executor::Executor;
use super::signature::Signature;
use super::site::Series;
use crate::comm::{Comm, Traffic};
use crate::{Error, Library, Result};

/// A group that takes more runs of ranks than this is not listed.
const MOST_RUNS: usize = 256;

/// A collective call that is under way.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub(super) comm: &'a Comm,
    pub(super) call: &'a Call,
    pub(super) executor: &'a Executor,
}

impl Run<'_> {
    pub(crate) fn describe(self) -> Collective {
        let Self { comm, call, executor } = self;
        let remote = comm.remote_group().into_iter().flat_map(|remote| remote.peers());
        let members: Ranks = comm.group().peers().chain(remote).map(|peer| peer.0).collect();
        let is_uniform = !(call.varies()
            || comm.remote_group().is_some()
            || matches!(
                call.kind,
                Kind::Barrier | Kind::ReduceScatter | Kind::NeighbourAllgather | Kind::NeighbourAlltoall
            ));
        let turn = |(series, nonblocking): (Series, bool)| {
            Some(Turn { nonblocking, number: comm.number_in(series, executor.tag)? })
        };
        Collective {
            comm: comm.label(),
            members: if members.runs() <= MOST_RUNS { members } else { Ranks::default() },
            kind: executor.signature.kind().to_owned(),
            root: executor.signature.root(),
            bytes: is_uniform.then(|| call.send.block_len.max(call.receive.block_len) as u64),
            turn: [(Series::Blocking, false), (Series::Nonblocking, true)].into_iter().find_map(turn),
        }
    }
}

impl Comm {
    pub(crate) fn progress(&self) -> Progress {
        let calls = [Series::Blocking, Series::Nonblocking].map(|series| self.calls_in(series));
        Progress { comm: self.context(Traffic::PointToPoint), calls }
    }

    /// The error for a note at the board that has come from another call than this rank's.
    #[cold]
    pub(super) fn clash_at_board(&self) -> Option<Error> {
        let board = self.board()?;
        let (member, [ours, theirs]) = board.rounds.clash()?;
        let rank = self.group().rank_of(board.peer(member)).unwrap_or(member);
        Some(Signature(ours).clash(rank, Signature(theirs)))
    }
}

/// A message of another rank's blocking collective call, which this rank has not taken.
struct Stray {
    rank: u32,
    signature: Signature,
    number: u32,
}

impl Library {
    fn strays<'a>(&'a self, comm: &'a Comm) -> impl Iterator<Item = Stray> {
        let context = comm.context(Traffic::Collective);
        self.device.unexpected().filter(move |it| it.envelope.context == context).filter_map(|it| {
            Some(Stray {
                rank: comm.group().rank_of(it.peer).or_else(|| comm.remote_group()?.rank_of(it.peer))?,
                signature: Signature(it.envelope.source),
                number: comm.number_in(Series::Blocking, it.envelope.tag)?,
            })
        })
    }

    /// A disagreement in the calls on a communicator that are over, which are its first `calls`.
    fn past_clash(&self, comm: &Comm, calls: u32) -> Option<Error> {
        comm.clash_at_board().or_else(|| {
            let Stray { rank, signature, number } = self.strays(comm).find(|it| it.number <= calls)?;
            Some(error!(
                NotSame,
                "the ranks disagree on collective call {number} on {comm}: rank {rank} has called {signature}, \
                 and this rank another call, or one with another root or size"
            ))
        })
    }

    /// How this rank has seen another's collective calls differ from its own. It may be waiting in one.
    pub(crate) fn discord(&self, run: Option<Run>) -> Option<String> {
        let of_run = |Run { comm, executor, .. }: Run| {
            let number = comm.number_in(Series::Blocking, executor.tag)?;
            let other =
                self.strays(comm).find(|it| it.number == number && it.signature != executor.signature);
            executor.error.clone().or(other.map(|it| executor.signature.clash(it.rank, it.signature)))
        };
        // Another thread may be in a communicator's latest call.
        let past = |comm: &Comm| self.past_clash(comm, comm.calls_in(Series::Blocking).saturating_sub(1));
        let found = run.and_then(of_run).or_else(|| self.comms.iter().find_map(|(_, comm)| past(comm)));
        found.map(|error| error.to_string())
    }

    /// Finds the disagreements that have held nobody up, such as two roots of one broadcast. All ranks
    /// have made their last collective call in the world model.
    pub(crate) fn audit_collectives(&self) -> Result<()> {
        for (_, comm) in self.comms.iter().filter(|(_, comm)| comm.group().session.get().is_none()) {
            comm.board().inspect(|board| _ = board.rounds.may_begin());
            if let Some(error) = self.past_clash(comm, comm.calls_in(Series::Blocking)) {
                return Err(error.on(comm.clone()));
            }
            if let Some(Stray { rank, signature, .. }) = self.strays(comm).next() {
                let me = comm.rank();
                tracing::warn!("rank {rank} has called {signature} on {comm}, which rank {me} never calls");
            }
        }
        Ok(())
    }
}
