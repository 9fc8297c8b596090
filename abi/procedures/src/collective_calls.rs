//! The arguments of each collective, as the call that its blocking, nonblocking and persistent forms make.
//!
//! An argument is read only on the ranks where the standard calls it significant.

use ferry_boundary::kinds::*;
use ferry_datatype::Buffer;
use ferry_mpi::collective::{Call, Data, Kind, Root};
use ferry_mpi::error;

use crate::requests::{give, give_persistent};

/// The nonblocking form of a call.
#[inline(always)]
pub(crate) fn start(
    mpi: &mut Mpi,
    comm: &Rc<Comm>,
    call: Call,
    request: &Out<Handle<Request>>,
) -> Result<()> {
    let started = mpi.start_collective(comm, call)?;
    give(mpi, started, request)
}

/// The persistent form of a call.
pub(crate) fn persist(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    call: Call,
    request: &Out<Handle<Request>>,
) -> Result<()> {
    let plan = mpi.persistent_collective(comm, call)?;
    give_persistent(mpi, plan, request)
}

/// A buffer with a count and a datatype.
pub(crate) struct Plain<const WRITTEN: bool>(
    pub(crate) Choice<WRITTEN>,
    pub(crate) Lazy<Count>,
    pub(crate) Lazy<Rc<Datatype>>,
);

/// A buffer with counts, displacements in extents, and a datatype.
pub(crate) struct Varying<const WRITTEN: bool>(
    pub(crate) Choice<WRITTEN>,
    pub(crate) Array<Count>,
    pub(crate) Array<Displacement>,
    pub(crate) Lazy<Rc<Datatype>>,
);

/// A buffer with counts, displacements in bytes, and datatypes.
pub(crate) struct Typed<const WRITTEN: bool, D>(
    pub(crate) Choice<WRITTEN>,
    pub(crate) Array<Count>,
    pub(crate) Array<D>,
    pub(crate) Array<Rc<Datatype>>,
);

/// The arguments that describe a block for each rank or neighbour.
pub(crate) trait Side {
    /// The side where it is not significant.
    #[inline(always)]
    fn absent() -> Data {
        Data::each(Vec::new())
    }

    fn is_in_place(&self) -> bool;
    fn blocks(&self, mpi: &mut Mpi, count: usize) -> Result<Data>;
}

impl<const WRITTEN: bool> Plain<WRITTEN> {
    #[inline(always)]
    fn block_if(&self, mpi: &mut Mpi, significant: bool) -> Result<Data> {
        if significant { self.blocks(mpi, 1) } else { Ok(Data::NONE) }
    }
}

impl<const WRITTEN: bool> Side for Plain<WRITTEN> {
    #[inline(always)]
    fn absent() -> Data {
        Data::NONE
    }

    #[inline(always)]
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    #[inline(always)]
    fn blocks(&self, mpi: &mut Mpi, count: usize) -> Result<Data> {
        let (Count(each), datatype) = (self.1.get(mpi)?, self.2.get(mpi)?);
        let whole = self.0.holding(Count(each.saturating_mul(count)), &datatype)?;
        Ok(Data::equal(whole, each.saturating_mul(datatype.map().size())))
    }
}

impl<const WRITTEN: bool> Side for Varying<WRITTEN> {
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    fn blocks(&self, mpi: &mut Mpi, count: usize) -> Result<Data> {
        let datatype = self.3.get(mpi)?;
        mpi.blocks(count, |library, index| {
            let offset = self.2.at(library, index)?.0.wrapping_mul(datatype.map().extent());
            self.0.holding_at(offset, self.1.at(library, index)?, &datatype)
        })
    }
}

impl<const WRITTEN: bool, D: Into<isize>> Side for Typed<WRITTEN, D> {
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    fn blocks(&self, mpi: &mut Mpi, count: usize) -> Result<Data> {
        mpi.blocks(count, |library, index| match self.1.at(library, index)? {
            // Programs give empty blocks any datatype, the null one included.
            Count(0) => self.0.start().map(|_| Buffer::empty()),
            count => {
                self.0.holding_at(self.2.at(library, index)?.into(), count, &*self.3.at(library, index)?)
            }
        })
    }
}

#[inline(always)]
pub(crate) fn bcast(mpi: &mut Mpi, buffer: Plain<true>, root: Rank, comm: &Comm) -> Result<Call> {
    let root = comm.root(root)?;
    Ok(Call::new(Kind::Bcast(root), Data::NONE, buffer.block_if(mpi, root != Root::Bystander)?))
}

/// The two sides of a gather or a scatter, and whether the single block is in place.
#[inline(always)]
fn rooted<const WRITTEN: bool, S: Side>(
    mpi: &mut Mpi,
    single: Plain<WRITTEN>,
    spread: S,
    root: Root,
    comm: &Comm,
) -> Result<(Data, Data, bool)> {
    let (is_root, has_block) = (comm.is_root(root), matches!(root, Root::Rank(_)));
    let in_place = is_root && has_block && single.is_in_place();
    let spread = if is_root { spread.blocks(mpi, comm.partners() as usize)? } else { S::absent() };
    Ok((single.block_if(mpi, has_block && !in_place)?, spread, in_place))
}

#[inline(always)]
pub(crate) fn gather(
    mpi: &mut Mpi,
    send: Plain<false>,
    receive: impl Side,
    root: Rank,
    comm: &Comm,
) -> Result<Call> {
    let root = comm.root(root)?;
    let (send, receive, in_place) = rooted(mpi, send, receive, root, comm)?;
    Ok(Call::new(Kind::Gather(root), send, receive).in_place(in_place))
}

#[inline(always)]
pub(crate) fn scatter(
    mpi: &mut Mpi,
    send: impl Side,
    receive: Plain<true>,
    root: Rank,
    comm: &Comm,
) -> Result<Call> {
    let root = comm.root(root)?;
    let (receive, send, in_place) = rooted(mpi, receive, send, root, comm)?;
    Ok(Call::new(Kind::Scatter(root), send, receive).in_place(in_place))
}

#[inline(always)]
pub(crate) fn allgather(mpi: &mut Mpi, send: Plain<false>, receive: impl Side, comm: &Comm) -> Result<Call> {
    let in_place = send.is_in_place();
    let (send, receive) = (send.block_if(mpi, !in_place)?, receive.blocks(mpi, comm.partners() as usize)?);
    Ok(Call::new(Kind::Allgather, send, receive).in_place(in_place))
}

#[inline(always)]
pub(crate) fn alltoall(mpi: &mut Mpi, send: impl Side, receive: impl Side, comm: &Comm) -> Result<Call> {
    let (in_place, count) = (send.is_in_place(), comm.partners() as usize);
    let (send, receive) =
        (if in_place { Data::NONE } else { send.blocks(mpi, count)? }, receive.blocks(mpi, count)?);
    let in_place = in_place || (comm.remote_group().is_none() && send.coincides_with(&receive));
    Ok(Call::new(Kind::Alltoall, send, receive).in_place(in_place))
}

pub(crate) fn neighbour_allgather(
    mpi: &mut Mpi,
    send: Plain<false>,
    receive: impl Side,
    comm: &Comm,
) -> Result<Call> {
    let neighbours = comm.neighbours()?;
    let send = send.blocks(mpi, neighbours.destinations.len().min(1))?;
    Ok(Call::new(Kind::NeighbourAllgather, send, receive.blocks(mpi, neighbours.sources.len())?))
}

pub(crate) fn neighbour_alltoall(
    mpi: &mut Mpi,
    send: impl Side,
    receive: impl Side,
    comm: &Comm,
) -> Result<Call> {
    let neighbours = comm.neighbours()?;
    let send = send.blocks(mpi, neighbours.destinations.len())?;
    Ok(Call::new(Kind::NeighbourAlltoall, send, receive.blocks(mpi, neighbours.sources.len())?))
}

/// The buffers, the datatype and the operation of a reduction.
pub(crate) struct Reduction(
    pub(crate) InBuffer,
    pub(crate) OutBuffer,
    pub(crate) Rc<Datatype>,
    pub(crate) Rc<Op>,
);

impl Reduction {
    /// The same buffer on both sides is taken to mean `MPI_IN_PLACE`.
    #[inline(always)]
    fn is_in_place(&self, comm: &Comm) -> bool {
        self.0.is_in_place() || (self.0.is_at(self.1) && comm.remote_group().is_none())
    }

    /// The call with these counts on its sides; `None` where one is not significant.
    #[inline(always)]
    fn call(self, kind: Kind, sent: Option<Count>, received: Option<Count>) -> Result<Call> {
        let Self(sendbuf, recvbuf, datatype, op) = self;
        let send = if let Some(count) = sent { sendbuf.holding(count, &datatype)? } else { Buffer::empty() };
        let receive =
            if let Some(count) = received { recvbuf.holding(count, &datatype)? } else { Buffer::empty() };
        let reducer = op.on(&datatype)?;
        // Dropped any later, they would have the call built in one place and copied to another.
        drop((datatype, op));
        Ok(Call::new(kind, send, receive).reducing(reducer))
    }
}

#[inline(always)]
pub(crate) fn reduce(
    mpi: &mut Mpi,
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Lazy<Count>,
    datatype: Lazy<Rc<Datatype>>,
    op: Lazy<Rc<Op>>,
    root: Rank,
    comm: &Comm,
) -> Result<Call> {
    let root = comm.root(root)?;
    if root == Root::Bystander {
        return Ok(Call::new(Kind::Reduce(root), Data::NONE, Data::NONE));
    }
    let (count, reduction) = (count.get(mpi)?, Reduction(sendbuf, recvbuf, datatype.get(mpi)?, op.get(mpi)?));
    let (is_root, contributes) = (comm.is_root(root), root != Root::Caller);
    let in_place = is_root && contributes && reduction.is_in_place(comm);
    let (sent, received) = ((contributes && !in_place).then_some(count), is_root.then_some(count));
    Ok(reduction.call(Kind::Reduce(root), sent, received)?.in_place(in_place))
}

/// An allreduce or a scan.
#[inline(always)]
pub(crate) fn elementwise(kind: Kind, reduction: Reduction, count: Count, comm: &Comm) -> Result<Call> {
    let in_place = reduction.is_in_place(comm);
    let receives = in_place || kind != Kind::Exscan || comm.rank() > 0;
    Ok(reduction.call(kind, (!in_place).then_some(count), receives.then_some(count))?.in_place(in_place))
}

pub(crate) fn reduce_scatter_block(reduction: Reduction, count: Count, comm: &Comm) -> Result<Call> {
    let (total, block_len) =
        (count.0.saturating_mul(comm.size() as usize), count.0.saturating_mul(reduction.2.map().size()));
    scattered(reduction, Data::equal(Buffer::empty(), block_len), Count(total), count, comm)
}

pub(crate) fn reduce_scatter(
    mpi: &mut Mpi,
    reduction: Reduction,
    counts: Array<Count>,
    comm: &Comm,
) -> Result<Call> {
    let size = comm.size() as usize;
    let total = (0..size).try_fold(0usize, |total, rank| {
        total
            .checked_add(counts.at(mpi, rank)?.0)
            .ok_or_else(|| error!(Count, "the sum of recvcounts overflows"))
    })?;
    let Reduction(sendbuf, recvbuf, datatype, _) = &reduction;
    let parts = mpi.blocks(size, |library, rank| match sendbuf.is_in_place() {
        true => recvbuf.holding(counts.at(library, rank)?, datatype),
        false => sendbuf.holding(counts.at(library, rank)?, datatype),
    })?;
    scattered(reduction, parts, Count(total), counts.at(mpi, comm.rank() as usize)?, comm)
}

fn scattered(reduction: Reduction, parts: Data, total: Count, mine: Count, comm: &Comm) -> Result<Call> {
    let in_place = reduction.is_in_place(comm);
    let (sent, received) = if in_place { (None, total) } else { (Some(total), mine) };
    Ok(reduction.call(Kind::ReduceScatter, sent, Some(received))?.in_place(in_place).in_parts(parts))
}
