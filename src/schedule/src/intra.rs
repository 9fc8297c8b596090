//! The calls of an intracommunicator, from their arguments to places.

use ferry_settings::algorithms::Algorithms;

use crate::flat::rooted::{gather_tree, receive_all, scatter_tree, send_all};
use crate::layout::Group;
use crate::sizes::Cuts;
use crate::{Buffer, Layout, Operation, Peer, Place, Schedule, Sizes, choice, hierarchy, named};

/// Plans one call on an intracommunicator.
///
/// Sizes are packed bytes, and counts are elements. In a rooted call, `in_place` matters only at
/// the root, and any other rank is asked only for the size of its own block.
#[must_use = "nothing is planned until a call is named"]
pub struct Intra<'a> {
    s: &'a mut Schedule,
    group: Group<'a>,
}

impl Schedule {
    /// Starts over, to plan the part of `rank` in a call on an intracommunicator.
    pub fn intra<'a>(&'a mut self, layout: &'a Layout, rank: u32) -> Intra<'a> {
        Intra { s: self.restart(), group: Group { layout, rank } }
    }
}

impl Intra<'_> {
    /// Says whether the ranks on the caller's node have a board. They must all say the same.
    pub fn with_board(self, has_board: bool) -> Self {
        self.s.has_board = has_board;
        self
    }

    /// Has the call use the algorithm that is named for it, if that fits. A rank that is alone needs none.
    pub fn with_algorithms(self, named: Algorithms) -> Self {
        if self.group.size() > 1 {
            self.s.named = named;
        }
        self
    }

    /// `MPI_Barrier`.
    pub fn barrier(self) {
        let Self { s, group } = self;
        named::barrier(s, &group.everyone()).unwrap_or_else(|| hierarchy::barrier(s, group));
    }

    /// `MPI_Bcast`.
    pub fn bcast(self, root: u32, bytes: u64) {
        let (Self { s, group }, data) = (self, Buffer::Receive.first(bytes));
        named::bcast(s, &group.everyone(), root, data)
            .unwrap_or_else(|| hierarchy::bcast(s, group, root, data));
    }

    /// `MPI_Gather` and `MPI_Gatherv`.
    pub fn gather(self, root: u32, sizes: Sizes, in_place: bool) {
        let Self { s, group } = self;
        let is_root = group.rank == root;
        let mine = contribution(group, sizes, in_place && is_root);
        match sizes {
            Sizes::Same(_) => s.with_cuts(group.size(), sizes, |s, cuts| {
                let whole = is_root.then(|| Buffer::Receive.first(cuts.len(0..group.size())));
                match named::gather_tree(s, &group.everyone(), root) {
                    Some(tree) => gather_tree(s, &tree, cuts, mine, whole),
                    None => hierarchy::gather(s, group, root, cuts, mine, whole),
                }
            }),
            Sizes::Each(_) if is_root => {
                s.copy(mine, sizes.receive_block(root));
                receive_all(s, others(group).map(|rank| (Peer::Local(rank), sizes.receive_block(rank))));
            }
            Sizes::Each(_) => send_all(s, [(Peer::Local(root), mine)]),
        }
    }

    /// `MPI_Scatter` and `MPI_Scatterv`.
    pub fn scatter(self, root: u32, sizes: Sizes, in_place: bool) {
        let Self { s, group } = self;
        let is_root = group.rank == root;
        let mine = if in_place && is_root {
            sizes.send_block(root)
        } else {
            Buffer::Receive.first(sizes.of(group.rank))
        };
        match sizes {
            Sizes::Same(_) => s.with_cuts(group.size(), sizes, |s, cuts| {
                let whole = is_root.then(|| Buffer::Send.first(cuts.len(0..group.size())));
                match named::scatter_tree(s, &group.everyone(), root) {
                    Some(tree) => scatter_tree(s, &tree, cuts, whole, mine),
                    None => hierarchy::scatter(s, group, root, cuts, whole, mine),
                }
            }),
            Sizes::Each(_) if is_root => {
                send_all(s, others(group).map(|rank| (Peer::Local(rank), sizes.send_block(rank))));
                s.copy(sizes.send_block(root), mine);
            }
            Sizes::Each(_) => receive_all(s, [(Peer::Local(root), mine)]),
        }
    }

    /// `MPI_Allgather` and `MPI_Allgatherv`.
    pub fn allgather(self, sizes: Sizes, in_place: bool) {
        let Self { s, group } = self;
        let mine = contribution(group, sizes, in_place);
        s.with_cuts(group.size(), sizes, |s, cuts| {
            let (team, total) = (group.everyone(), cuts.len(0..group.size()));
            let block = |rank| sizes.receive_block(rank);
            if let Sizes::Same(_) = sizes {
                let whole = Buffer::Receive.first(total);
                return named::allgather(s, &team, cuts, mine, whole)
                    .unwrap_or_else(|| hierarchy::allgather(s, group, cuts, mine, whole));
            }
            named::allgather_blocks(s, &team, mine, block).unwrap_or_else(|| {
                if choice::stages_blocks(s, &team, cuts) {
                    let staged = s.scratch(total);
                    hierarchy::allgather(s, group, cuts, mine, staged);
                    unstage(s, group.size(), cuts, staged, sizes);
                } else {
                    choice::allgather_blocks(s, &team, mine, block);
                }
            });
        });
    }

    /// `MPI_Alltoall`, `MPI_Alltoallv` and `MPI_Alltoallw`; `sent` is `None` for `MPI_IN_PLACE`.
    pub fn alltoall(self, sent: Option<Sizes>, received: Sizes) {
        let (s, team) = (self.s, self.group.everyone());
        named::alltoall(s, &team, sent, received)
            .unwrap_or_else(|| choice::alltoall(s, &team, sent, received));
    }

    /// `MPI_Reduce`.
    pub fn reduce(self, root: u32, count: u64, operation: Operation, in_place: bool) {
        let (is_root, sharers) = (self.group.rank == root, self.group.size());
        self.piecewise(count, operation, in_place && is_root, sharers, |s, group, input, out| {
            let out = is_root.then_some(out);
            named::reduce(s, &group.everyone(), root, input, out)
                .unwrap_or_else(|| hierarchy::reduce(s, group, root, input, out));
        });
    }

    /// `MPI_Allreduce`.
    pub fn allreduce(self, count: u64, operation: Operation, in_place: bool) {
        let sharers = self.group.size();
        self.piecewise(count, operation, in_place, sharers, |s, group, input, out| {
            named::allreduce(s, &group.everyone(), input, out)
                .unwrap_or_else(|| hierarchy::allreduce(s, group, input, out));
        });
    }

    /// An allreduce in place of a short vector, among just the ranks on the caller's node.
    pub fn allreduce_on_node(self, count: u64, operation: Operation) {
        let vector = Buffer::Receive.first(count);
        choice::allreduce(self.s.reducing(operation), &self.group.node(), vector, vector);
    }

    /// `MPI_Scan`.
    pub fn scan(self, count: u64, operation: Operation, in_place: bool) {
        self.piecewise(count, operation, in_place, 1, hierarchy::scan);
    }

    /// `MPI_Exscan`. Rank 0's receive buffer is never written.
    pub fn exscan(self, count: u64, operation: Operation, in_place: bool) {
        self.piecewise(count, operation, in_place, 1, hierarchy::exscan);
    }

    /// `MPI_Reduce_scatter_block` and `MPI_Reduce_scatter`.
    pub fn reduce_scatter(self, counts: Sizes, operation: Operation, in_place: bool) {
        let Self { s, group } = self;
        s.reducing(operation).with_cuts(group.size(), counts, |s, cuts| {
            let input = Buffer::input(in_place).first(cuts.len(0..group.size()));
            let out = Buffer::Receive.first(counts.of(group.rank));
            let covers_other_parts = in_place && cuts.part(input, group.rank) != out;
            let result = if covers_other_parts { s.scratch(out.len) } else { out };
            named::reduce_scatter(s, &group.everyone(), cuts, input, result)
                .unwrap_or_else(|| hierarchy::reduce_scatter(s, group, cuts, input, result));
            s.copy(result, out);
        });
    }

    fn piecewise(
        self,
        count: u64,
        operation: Operation,
        in_place: bool,
        sharers: u32,
        algorithm: impl Fn(&mut Schedule, Group, Place, Place),
    ) {
        let (input, out) = (Buffer::input(in_place).first(count), Buffer::Receive.first(count));
        self.s.reducing(operation).in_pieces(count, sharers, |s, piece| {
            algorithm(s, self.group, piece.of(input), piece.of(out));
        });
    }
}

/// The caller's block in a gather or allgather.
fn contribution(group: Group, sizes: Sizes, in_place: bool) -> Place {
    if in_place { sizes.receive_block(group.rank) } else { Buffer::Send.first(sizes.of(group.rank)) }
}

fn others(group: Group) -> impl Iterator<Item = u32> {
    (0..group.size()).filter(move |&rank| rank != group.rank)
}

/// Copies the `count` parts of a vector to the blocks of the receive buffer.
pub(crate) fn unstage(s: &mut Schedule, count: u32, cuts: Cuts, staged: Place, sizes: Sizes) {
    (0..count).for_each(|rank| s.copy(cuts.part(staged, rank), sizes.receive_block(rank)));
}
