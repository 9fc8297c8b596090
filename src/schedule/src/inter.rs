//! The calls of an intercommunicator: each group works by itself, and their ranks 0 join them.

use crate::flat::rooted::{receive_all, send_all};
use crate::flat::{alltoall, barrier};
use crate::intra::unstage;
use crate::layout::Group;
use crate::{Buffer, Layout, Operation, Peer, Place, Schedule, Sizes, choice, hierarchy};

/// The root argument of a call on an intercommunicator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// `MPI_ROOT`: the caller is the root.
    Caller,
    /// `MPI_PROC_NULL`: another rank of the caller's group is, and the caller has no steps.
    Bystander,
    /// This rank of the remote group is.
    Remote(u32),
}

/// Plans one call on an intercommunicator.
///
/// Sizes are packed bytes, and counts are elements. In a gather or scatter the root is asked for
/// the size of each remote rank's block, and a rank of the other group only for its own.
#[must_use = "nothing is planned until a call is named"]
pub struct Inter<'a> {
    s: &'a mut Schedule,
    group: Group<'a>,
    remote_size: u32,
}

impl Schedule {
    /// Starts over, to plan the part of `rank` in a call on an intercommunicator. `layout`
    /// describes the local group.
    pub fn inter<'a>(&'a mut self, layout: &'a Layout, rank: u32, remote_size: u32) -> Inter<'a> {
        Inter { s: self.restart(), group: Group { layout, rank }, remote_size }
    }
}

const REMOTE_LEADER: Peer = Peer::Remote(0);

/// Pieces must be the same in both groups, so they are sized for the most sharers.
const SHARERS: u32 = u32::MAX;

impl Inter<'_> {
    /// `MPI_Barrier`.
    pub fn barrier(self) {
        let Self { s, group, .. } = self;
        let team = group.everyone();
        let radix = choice::radix(s, &team, 0);
        barrier::arrive(s, &team, radix);
        if group.rank == 0 {
            s.send_signal(REMOTE_LEADER);
            s.receive_signal(REMOTE_LEADER);
            s.wait();
        }
        barrier::release(s, &team, radix);
    }

    /// `MPI_Bcast`.
    pub fn bcast(self, root: Root, bytes: u64) {
        let Self { s, group, .. } = self;
        let data = Buffer::Receive.first(bytes);
        match root {
            Root::Caller => send_all(s, [(REMOTE_LEADER, data)]),
            Root::Bystander => {}
            Root::Remote(root) => {
                receive_all(s, (group.rank == 0).then_some((Peer::Remote(root), data)));
                hierarchy::bcast(s, group, 0, data);
            }
        }
    }

    /// `MPI_Gather` and `MPI_Gatherv`.
    pub fn gather(self, root: Root, sizes: Sizes) {
        let Self { s, group, remote_size } = self;
        match (root, bundled(s, sizes)) {
            (Root::Bystander, _) => {}
            (Root::Caller, Some(len)) => {
                receive_all(s, [(REMOTE_LEADER, Buffer::Receive.first(len * u64::from(remote_size)))]);
            }
            (Root::Caller, None) => receive_all(s, remote_blocks(remote_size, |i| sizes.receive_block(i))),
            (Root::Remote(root), Some(len)) => {
                let whole = gather_at_leader(s, group, len);
                send_all(s, whole.map(|whole| (Peer::Remote(root), whole)));
            }
            (Root::Remote(root), None) => {
                send_all(s, [(Peer::Remote(root), Buffer::Send.first(sizes.of(group.rank)))]);
            }
        }
    }

    /// `MPI_Scatter` and `MPI_Scatterv`.
    pub fn scatter(self, root: Root, sizes: Sizes) {
        let Self { s, group, remote_size } = self;
        match (root, bundled(s, sizes)) {
            (Root::Bystander, _) => {}
            (Root::Caller, Some(len)) => {
                send_all(s, [(REMOTE_LEADER, Buffer::Send.first(len * u64::from(remote_size)))]);
            }
            (Root::Caller, None) => send_all(s, remote_blocks(remote_size, |i| sizes.send_block(i))),
            (Root::Remote(root), Some(len)) => s.with_cuts(group.size(), sizes, |s, cuts| {
                let whole = leader_scratch(s, group, cuts.len(0..group.size()));
                receive_all(s, whole.map(|whole| (Peer::Remote(root), whole)));
                hierarchy::scatter(s, group, 0, cuts, whole, Buffer::Receive.first(len));
            }),
            (Root::Remote(root), None) => {
                receive_all(s, [(Peer::Remote(root), Buffer::Receive.first(sizes.of(group.rank)))]);
            }
        }
    }

    /// `MPI_Allgather` and `MPI_Allgatherv`.
    pub fn allgather(self, sent_bytes: u64, received: Sizes) {
        let Self { s, group, remote_size } = self;
        if let Sizes::Same(len) = received {
            let theirs = Buffer::Receive.first(len * u64::from(remote_size));
            if let Some(ours) = gather_at_leader(s, group, sent_bytes) {
                trade(s, ours, theirs);
            }
            return hierarchy::bcast(s, group, 0, theirs);
        }
        // Only the other group knows the sizes of this group's blocks, so its leader collects them.
        s.with_cuts(remote_size, received, |s, cuts| {
            let staged = s.scratch(cuts.len(0..remote_size));
            s.send(REMOTE_LEADER, Buffer::Send.first(sent_bytes));
            let collected = if group.rank == 0 { remote_size } else { 0 };
            receive_all(s, remote_blocks(collected, |rank| cuts.part(staged, rank)));
            hierarchy::bcast(s, group, 0, staged);
            unstage(s, remote_size, cuts, staged, received);
        });
    }

    /// `MPI_Alltoall`, `MPI_Alltoallv` and `MPI_Alltoallw`.
    pub fn alltoall(self, sent: Sizes, received: Sizes) {
        alltoall::remote(self.s, &self.group.everyone(), self.remote_size, sent, received);
    }

    /// `MPI_Reduce`.
    pub fn reduce(self, root: Root, count: u64, operation: Operation) {
        let Self { s, group, .. } = self;
        s.reducing(operation).in_pieces(count, SHARERS, |s, piece| match root {
            Root::Caller => s.receive(REMOTE_LEADER, piece.of(Buffer::Receive.first(count))),
            Root::Bystander => {}
            Root::Remote(root) => {
                let sum = reduce_at_leader(s, group, piece.of(Buffer::Send.first(count)));
                send_all(s, sum.map(|sum| (Peer::Remote(root), sum)));
            }
        });
    }

    /// `MPI_Allreduce`.
    pub fn allreduce(self, count: u64, operation: Operation) {
        let Self { s, group, .. } = self;
        let theirs = Buffer::Receive.first(count);
        trade_sums(s.reducing(operation), group, count, Some(theirs));
        hierarchy::bcast(s, group, 0, theirs);
    }

    /// `MPI_Reduce_scatter_block` and `MPI_Reduce_scatter`; `counts` are the local group's.
    pub fn reduce_scatter(self, counts: Sizes, operation: Operation) {
        let Self { s, group, .. } = self;
        s.reducing(operation).with_cuts(group.size(), counts, |s, cuts| {
            let total = cuts.len(0..group.size());
            let theirs = leader_scratch(s, group, total);
            trade_sums(s, group, total, theirs);
            hierarchy::scatter(s, group, 0, cuts, theirs, Buffer::Receive.first(counts.of(group.rank)));
        });
    }
}

/// The size of a block, if all blocks should cross between the groups as one message.
fn bundled(s: &Schedule, sizes: Sizes) -> Option<u64> {
    match sizes {
        Sizes::Same(len) if choice::is_short(s, len) => Some(len),
        _ => None,
    }
}

fn remote_blocks(count: u32, block: impl Fn(u32) -> Place) -> impl Iterator<Item = (Peer, Place)> {
    (0..count).map(move |rank| (Peer::Remote(rank), block(rank)))
}

fn leader_scratch(s: &mut Schedule, group: Group, len: u64) -> Option<Place> {
    (group.rank == 0).then(|| s.scratch(len))
}

fn gather_at_leader(s: &mut Schedule, group: Group, len: u64) -> Option<Place> {
    let whole = leader_scratch(s, group, len * u64::from(group.size()));
    s.with_cuts(group.size(), Sizes::Same(len), |s, cuts| {
        hierarchy::gather(s, group, 0, cuts, Buffer::Send.first(len), whole);
    });
    whole
}

fn reduce_at_leader(s: &mut Schedule, group: Group, input: Place) -> Option<Place> {
    let sum = leader_scratch(s, group, input.len);
    hierarchy::reduce(s, group, 0, input, sum);
    sum
}

fn trade(s: &mut Schedule, ours: Place, theirs: Place) {
    s.send(REMOTE_LEADER, ours);
    receive_all(s, [(REMOTE_LEADER, theirs)]);
}

/// Leaves the sum of the remote group's send buffers in the leader's `theirs`.
fn trade_sums(s: &mut Schedule, group: Group, count: u64, theirs: Option<Place>) {
    s.in_pieces(count, SHARERS, |s, piece| {
        let ours = reduce_at_leader(s, group, piece.of(Buffer::Send.first(count)));
        if let Some((ours, theirs)) = ours.zip(theirs) {
            trade(s, ours, piece.of(theirs));
        }
    });
}
