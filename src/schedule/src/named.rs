//! The algorithms that the user has named. Each runs among all ranks of a group, in messages.
//!
//! A function gives `None`, and plans nothing, if no algorithm is named or the one named does not fit. As
//! in [`choice`](crate::choice), that depends only on what all members share.

use ferry_settings::algorithms::{
    Allgather, Allreduce, Alltoall, Barrier, Bcast, Gather, Reduce, ReduceScatter, Scatter,
};

use crate::flat::{allgather, alltoall, barrier, reduce_scatter, reduction, rooted};
use crate::sizes::{Cuts, evenly};
use crate::team::Team;
use crate::tree::Tree;
use crate::{Place, Schedule, Sizes};

pub(crate) fn barrier(s: &mut Schedule, team: &Team) -> Option<()> {
    match s.named.barrier? {
        Barrier::Dissemination => barrier::dissemination(s, team, 2),
        Barrier::Binomial => {
            barrier::arrive(s, team, 2);
            barrier::release(s, team, 2);
        }
    }
    Some(())
}

pub(crate) fn bcast(s: &mut Schedule, team: &Team, root: u32, data: Place) -> Option<()> {
    match s.named.bcast? {
        Bcast::Binomial => rooted::bcast_tree(s, team, root, 2, data),
        Bcast::Binary => rooted::bcast_pipeline(s, team, root, 2, data),
        Bcast::Chain => rooted::bcast_pipeline(s, team, root, 1, data),
    }
    Some(())
}

pub(crate) fn gather_tree<'a>(s: &Schedule, team: &'a Team, root: u32) -> Option<Tree<'a>> {
    Some(Tree::new(team, root, if s.named.gather? == Gather::Binomial { 2 } else { team.size }))
}

pub(crate) fn scatter_tree<'a>(s: &Schedule, team: &'a Team, root: u32) -> Option<Tree<'a>> {
    Some(Tree::new(team, root, if s.named.scatter? == Scatter::Binomial { 2 } else { team.size }))
}

pub(crate) fn allgather(s: &mut Schedule, team: &Team, cuts: Cuts, mine: Place, whole: Place) -> Option<()> {
    if s.named.allgather? == Allgather::Bruck {
        allgather::bruck(s, team, cuts, mine, whole);
        return Some(());
    }
    allgather_blocks(s, team, mine, |member| cuts.part(whole, member))
}

pub(crate) fn allgather_blocks(
    s: &mut Schedule,
    team: &Team,
    mine: Place,
    block: impl Fn(u32) -> Place,
) -> Option<()> {
    match s.named.allgather? {
        Allgather::Ring => allgather::ring(s, team, mine, block),
        Allgather::Direct => alltoall::pairwise(s, team, |_| mine, block),
        Allgather::Bruck => return None,
    }
    Some(())
}

pub(crate) fn alltoall(s: &mut Schedule, team: &Team, sent: Option<Sizes>, received: Sizes) -> Option<()> {
    match (s.named.alltoall?, received) {
        (Alltoall::Direct, _) => alltoall::direct(s, team, sent, received),
        (Alltoall::Bruck, Sizes::Same(len)) if sent.is_none_or(|sent| sent.of(0) == len) => {
            alltoall::bruck(s, team, len, sent.is_none());
        }
        (Alltoall::Bruck, _) => return None,
    }
    Some(())
}

pub(crate) fn reduce(
    s: &mut Schedule,
    team: &Team,
    root: u32,
    input: Place,
    out: Option<Place>,
) -> Option<()> {
    let tree = Tree::new(team, root, 2);
    match s.named.reduce? {
        Reduce::Binomial => reduction::reduce_tree(s, &tree, input, out),
        Reduce::Rabenseifner => {
            let cuts = Cuts(&evenly(input.len, team.size));
            let mine = reduction::own_part(s, team, cuts, input, out);
            reduce_scatter::halving(s, team, cuts, input, mine);
            rooted::gather_tree(s, &tree, cuts, mine, out);
        }
    }
    Some(())
}

pub(crate) fn allreduce(s: &mut Schedule, team: &Team, input: Place, out: Place) -> Option<()> {
    match s.named.allreduce? {
        Allreduce::Binomial => {
            reduction::reduce_tree(s, &Tree::new(team, 0, 2), input, (team.me == 0).then_some(out));
            rooted::bcast_tree(s, team, 0, 2, out);
        }
        Allreduce::Doubling => reduction::allreduce_doubling(s, team, input, out),
        Allreduce::Rabenseifner => {
            let cuts = Cuts(&evenly(input.len, team.size));
            reduce_scatter::halving(s, team, cuts, input, cuts.part(out, team.me));
            allgather::bruck(s, team, cuts, cuts.part(out, team.me), out);
        }
        Allreduce::Direct if can_hold_all_operands(s, team) => {
            reduction::allreduce_direct(s, team, input, out)
        }
        Allreduce::Direct => return None,
    }
    Some(())
}

pub(crate) fn reduce_scatter(
    s: &mut Schedule,
    team: &Team,
    cuts: Cuts,
    input: Place,
    out: Place,
) -> Option<()> {
    match s.named.reduce_scatter? {
        ReduceScatter::Halving => reduce_scatter::halving(s, team, cuts, input, out),
        ReduceScatter::Direct if can_hold_all_operands(s, team) => {
            reduce_scatter::direct(s, team, cuts, input, out)
        }
        ReduceScatter::Direct => return None,
    }
    Some(())
}

fn can_hold_all_operands(s: &Schedule, team: &Team) -> bool {
    team.size <= s.tuning.many
}
