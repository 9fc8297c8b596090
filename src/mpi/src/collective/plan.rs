//! From a call to its schedule.

use ferry_schedule::{Inter, Intra, Neighbours, Operation, Schedule, Sizes};

use super::call::{Call, Data, Kind, Root, Scope};
use super::site::Site;
use crate::Result;
use crate::comm::Comm;

/// All that a schedule depends on, apart from the blocks of a `v` or `w` form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    site: u64,
    kind: Kind,
    send_len: usize,
    receive_len: usize,
    unit: usize,
    commutes: bool,
    in_place: bool,
    scope: Scope,
    has_board: bool,
}

impl Shape {
    #[inline(always)]
    pub(super) fn of(call: &Call, site: &Site, in_place: bool, has_board: bool) -> Self {
        Self {
            site: site.number,
            kind: call.kind,
            send_len: call.send.block_len,
            receive_len: call.receive.block_len,
            unit: call.unit(),
            commutes: call.reducer.as_ref().is_some_and(|reducer| reducer.commutes),
            in_place,
            scope: call.scope,
            has_board,
        }
    }

    fn operation(&self) -> Operation {
        Operation { element_bytes: self.unit as u64, commutes: self.commutes }
    }

    /// The units in a reduction's vector, of which a rank may have only one side.
    fn count(&self) -> u64 {
        (self.send_len.max(self.receive_len) / self.unit) as u64
    }
}

/// The sizes of a side's blocks. `each` gives them one by one.
fn sizes<'a>(data: &Data, each: &'a dyn Fn(u32) -> u64) -> Sizes<'a> {
    if data.blocks.is_some() { Sizes::Each(each) } else { Sizes::Same(each(0)) }
}

/// The sizes that a call's arguments give.
struct Measures<'a> {
    sent: Sizes<'a>,
    received: Sizes<'a>,
    /// In a gather or a scatter: those of the root's blocks, or away from it, of this rank's own.
    rooted: Sizes<'a>,
}

#[inline(never)]
pub(super) fn plan(
    schedule: &mut Schedule,
    shape: &Shape,
    call: &Call,
    comm: &Comm,
    site: &Site,
) -> Result<()> {
    let remote = comm.remote_group().filter(|_| call.scope == Scope::All);
    let here = if remote.is_some() { Root::Caller } else { Root::Rank(comm.rank()) };
    let (spread, measured) = match call.kind {
        Kind::Gather(root) => (&call.receive, if root == here { &call.receive } else { &call.send }),
        Kind::Scatter(root) => (&call.send, if root == here { &call.send } else { &call.receive }),
        _ => (&Data::NONE, &Data::NONE),
    };
    let [sent, received, rooted] = [&call.send, &call.receive, measured]
        .map(|data| move |block| (data.len_of(block) / shape.unit) as u64);
    let measures = Measures {
        sent: sizes(&call.send, &sent),
        received: sizes(&call.receive, &received),
        rooted: sizes(spread, &rooted),
    };
    match remote {
        _ if matches!(call.kind, Kind::NeighbourAllgather | Kind::NeighbourAlltoall) => {
            neighbourhood(schedule, shape, measures, comm)
        }
        Some(remote) => inter(schedule.inter(&site.layout, comm.rank(), remote.size()), shape, measures),
        None => {
            let plan = schedule.intra(&site.layout, comm.rank());
            intra(plan.with_board(shape.has_board).with_algorithms(site.algorithms), shape, measures);
            Ok(())
        }
    }
}

fn neighbourhood(schedule: &mut Schedule, shape: &Shape, measures: Measures, comm: &Comm) -> Result<()> {
    let neighbours = comm.neighbours()?;
    let plan = schedule.neighbourhood(match neighbours.cartesian {
        true => Neighbours::Cartesian(&neighbours.sources),
        false => Neighbours::Graph { sources: &neighbours.sources, destinations: &neighbours.destinations },
    });
    match shape.kind {
        Kind::NeighbourAllgather => plan.allgather(shape.send_len as u64, measures.received),
        _ => plan.alltoall(measures.sent, measures.received),
    }
    Ok(())
}

fn intra(plan: Intra, shape: &Shape, Measures { sent, received, rooted }: Measures) {
    let rank = |root| if let Root::Rank(rank) = root { rank } else { unreachable!("a root is checked") };
    let (count, operation, in_place) = (shape.count(), shape.operation(), shape.in_place);
    match shape.kind {
        Kind::Barrier => plan.barrier(),
        Kind::Bcast(root) => plan.bcast(rank(root), count),
        Kind::Gather(root) => plan.gather(rank(root), rooted, in_place),
        Kind::Scatter(root) => plan.scatter(rank(root), rooted, in_place),
        Kind::Allgather => plan.allgather(received, in_place),
        Kind::Alltoall => plan.alltoall((!in_place).then_some(sent), received),
        Kind::Reduce(root) => plan.reduce(rank(root), count, operation, in_place),
        Kind::Allreduce if shape.scope == Scope::Node => plan.allreduce_on_node(count, operation),
        Kind::Allreduce => plan.allreduce(count, operation, in_place),
        Kind::ReduceScatter => plan.reduce_scatter(received, operation, in_place),
        Kind::Scan => plan.scan(count, operation, in_place),
        Kind::Exscan => plan.exscan(count, operation, in_place),
        Kind::NeighbourAllgather | Kind::NeighbourAlltoall => unreachable!("these go by the topology"),
    }
}

fn inter(plan: Inter, shape: &Shape, Measures { sent, received, rooted }: Measures) -> Result<()> {
    let side = |root| match root {
        Root::Rank(rank) => ferry_schedule::Root::Remote(rank),
        Root::Caller => ferry_schedule::Root::Caller,
        Root::Bystander => ferry_schedule::Root::Bystander,
    };
    if shape.in_place {
        return Err(error!(Buffer, "MPI_IN_PLACE is not allowed on an intercommunicator"));
    }
    match shape.kind {
        Kind::Barrier => plan.barrier(),
        Kind::Bcast(root) => plan.bcast(side(root), shape.count()),
        Kind::Gather(root) => plan.gather(side(root), rooted),
        Kind::Scatter(root) => plan.scatter(side(root), rooted),
        Kind::Allgather => plan.allgather(shape.send_len as u64, received),
        Kind::Alltoall => plan.alltoall(sent, received),
        Kind::Reduce(root) => plan.reduce(side(root), shape.count(), shape.operation()),
        Kind::Allreduce => plan.allreduce(shape.count(), shape.operation()),
        Kind::ReduceScatter => plan.reduce_scatter(received, shape.operation()),
        Kind::NeighbourAllgather | Kind::NeighbourAlltoall => unreachable!("these go by the topology"),
        Kind::Scan | Kind::Exscan => {
            return Err(error!(Comm, "a scan is not defined on an intercommunicator"));
        }
    }
    Ok(())
}
