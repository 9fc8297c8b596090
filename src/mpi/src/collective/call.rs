//! What a collective call asks for.

use ferry_datatype::Buffer;

use super::memory::Span;
use crate::comm::Comm;
use crate::op::Reducer;
use crate::{Class, Rank, Result};

/// The root of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// This rank, which on an intercommunicator is of the remote group.
    Rank(u32),
    /// `MPI_ROOT`: on an intercommunicator, the caller.
    Caller,
    /// `MPI_PROC_NULL`: on an intercommunicator, another rank of the caller's group.
    Bystander,
}

impl Comm {
    /// How many ranks this one exchanges blocks with: the size of the remote group, if there is one.
    #[inline(always)]
    pub fn partners(&self) -> u32 {
        self.remote_group().unwrap_or(self.group()).size()
    }

    /// Checks a `root` argument.
    #[inline(always)]
    pub fn root(&self, root: Rank) -> Result<Root> {
        match (root.within(self.partners()), root, self.remote_group()) {
            (Some(rank), ..) => Ok(Root::Rank(rank)),
            (None, Rank::Root, Some(_)) => Ok(Root::Caller),
            (None, Rank::ProcNull, Some(_)) => Ok(Root::Bystander),
            _ => Err(self.not_a_rank(Class::Root, "root", root)),
        }
    }

    /// Whether this process is the root.
    #[inline(always)]
    pub fn is_root(&self, root: Root) -> bool {
        root == if self.remote_group().is_some() { Root::Caller } else { Root::Rank(self.rank()) }
    }
}

/// Which collective it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Kind {
    Barrier,
    /// Its buffer is the receiving side, at the root too.
    Bcast(Root),
    Gather(Root),
    Scatter(Root),
    Allgather,
    Alltoall,
    Reduce(Root),
    Allreduce,
    ReduceScatter,
    Scan,
    Exscan,
    NeighbourAllgather,
    NeighbourAlltoall,
}

/// Which ranks take part in a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    /// The local group.
    Group,
    /// Those of the local group that are on this node.
    Node,
}

/// The sending or the receiving side of a call.
pub struct Data {
    pub(super) whole: Buffer,
    /// The bytes in each block of `whole`.
    pub(super) block_len: usize,
    /// The blocks of a `v` or `w` form.
    pub(super) blocks: Option<Vec<Buffer>>,
}

impl Data {
    /// A side that means nothing on this rank.
    pub const NONE: Self = Self { whole: Buffer::empty(), block_len: 0, blocks: None };

    /// Blocks of `block_len` bytes, one after another: one for each rank or neighbour.
    #[inline(always)]
    pub fn equal(whole: Buffer, block_len: usize) -> Self {
        Self { whole, block_len, blocks: None }
    }

    /// The blocks of a `v` or `w` form. Where they mean nothing, the list is empty.
    #[inline(always)]
    pub fn each(blocks: Vec<Buffer>) -> Self {
        Self { whole: Buffer::empty(), block_len: 0, blocks: Some(blocks) }
    }

    /// Whether two sides are the same contiguous bytes.
    #[inline(always)]
    pub fn coincides_with(&self, other: &Self) -> bool {
        let extent = |side: &Self| Some((side.whole.contiguous()?, side.whole.len()));
        !self.whole.is_empty() && extent(self).is_some() && extent(self) == extent(other)
    }

    #[inline(always)]
    pub(super) fn len_of(&self, block: u32) -> usize {
        self.blocks.as_ref().map_or(self.block_len, |blocks| blocks[block as usize].len())
    }

    #[inline(always)]
    pub(super) fn span_of(&self, block: u32) -> Span<'_> {
        match &self.blocks {
            Some(blocks) => Span::of(&blocks[block as usize]),
            None => Span::of(&self.whole).skip(block as usize * self.block_len),
        }
    }
}

impl From<Buffer> for Data {
    /// A single block.
    #[inline(always)]
    fn from(whole: Buffer) -> Self {
        Self { block_len: whole.len(), whole, blocks: None }
    }
}

/// A collective call whose arguments have been checked. Its buffers stay valid until it is complete.
pub struct Call {
    pub(super) kind: Kind,
    pub(super) send: Data,
    pub(super) receive: Data,
    pub(super) reducer: Option<Reducer>,
    pub(super) in_place: bool,
    pub(super) scope: Scope,
}

impl Call {
    /// A call with these sides.
    #[inline(always)]
    pub fn new(kind: Kind, send: impl Into<Data>, receive: impl Into<Data>) -> Self {
        Self {
            kind,
            send: send.into(),
            receive: receive.into(),
            reducer: None,
            in_place: false,
            scope: Scope::All,
        }
    }

    /// A barrier.
    #[inline(always)]
    pub fn barrier() -> Self {
        Self::new(Kind::Barrier, Data::NONE, Data::NONE)
    }

    /// A broadcast.
    #[inline(always)]
    pub fn bcast(root: Root, buffer: Buffer) -> Self {
        Self::new(Kind::Bcast(root), Data::NONE, buffer)
    }

    /// Gives a reduction its operation.
    #[inline(always)]
    pub fn reducing(mut self, reducer: Reducer) -> Self {
        self.reducer = Some(reducer);
        self
    }

    /// Gives a reduce-scatter the part of the input that each rank gets, of which only the size matters.
    pub fn in_parts(mut self, parts: Data) -> Self {
        self.receive = Data { whole: self.receive.whole, ..parts };
        self
    }

    /// Says whether the sending side, or in a scatter the receiving one, is `MPI_IN_PLACE`.
    #[inline(always)]
    pub fn in_place(mut self, in_place: bool) -> Self {
        self.in_place = in_place;
        self
    }

    /// Keeps it within the local group, as on an intracommunicator. The remote group of an
    /// intercommunicator need not make the call.
    pub fn local(mut self) -> Self {
        self.scope = Scope::Group;
        self
    }

    /// The bytes in one unit of its schedule.
    #[inline(always)]
    pub(super) fn unit(&self) -> usize {
        self.reducer.as_ref().map_or(1, |reducer| reducer.element_bytes)
    }

    /// Whether it is a `v` or `w` form.
    #[inline(always)]
    pub(super) fn varies(&self) -> bool {
        self.send.blocks.is_some() || self.receive.blocks.is_some()
    }
}
