//! Collectives over a whole group: within each node, and among the nodes' leaders.
//!
//! Where nodes interleave, a node's blocks or operands are not consecutive. Calls that depend on
//! rank order then run flat, as all do on one node or with one rank on each.

use crate::flat::rooted::{receive_all, send_all};
use crate::layout::{Group, Levels};
use crate::sizes::Cuts;
use crate::{Peer, Place, Schedule, choice};

/// Runs `body` with a vector's cuts among the ranks of the caller's node, and among nodes.
fn with_level_cuts(group: Group, levels: &Levels, cuts: Cuts, body: impl FnOnce(Cuts, Cuts)) {
    body(Cuts(&|member| cuts.0(levels.ranks.start + member)), Cuts(&|node| cuts.0(group.first_rank(node))));
}

/// The levels of a gather or scatter: long blocks go straight to or from the root.
fn levels_for_parts<'a>(s: &Schedule, group: Group<'a>, root: u32, cuts: Cuts) -> Option<Levels<'a>> {
    group
        .levels(root, true)
        .filter(|_| choice::is_short(s, cuts.len(0..group.size()) / u64::from(group.size())))
}

/// Where a leader holds its node's parts: in the root's `whole` vector, or in scratch.
fn node_parts(s: &mut Schedule, levels: &Levels, cuts: Cuts, whole: Option<Place>) -> Option<Place> {
    levels.leaders.map(|_| match whole {
        Some(whole) => cuts.parts(whole, levels.ranks.clone()),
        None => s.scratch(cuts.len(levels.ranks.clone())),
    })
}

pub(crate) fn barrier(s: &mut Schedule, group: Group) {
    let Some(Levels { node, leaders, .. }) = group.levels(0, false) else {
        return choice::barrier(s, &group.everyone());
    };
    choice::barrier_around(s, &node, |s| {
        leaders.into_iter().for_each(|leaders| choice::barrier(s, &leaders))
    });
}

pub(crate) fn bcast(s: &mut Schedule, group: Group, root: u32, data: Place) {
    let Some(levels) = group.levels(root, false) else {
        return choice::bcast(s, &group.everyone(), root, data);
    };
    if let Some(leaders) = levels.leaders {
        choice::bcast(s, &leaders, levels.root, data);
    }
    choice::bcast(s, &levels.node, levels.leader, data);
}

pub(crate) fn gather(
    s: &mut Schedule,
    group: Group,
    root: u32,
    cuts: Cuts,
    mine: Place,
    whole: Option<Place>,
) {
    let Some(levels) = levels_for_parts(s, group, root, cuts) else {
        return choice::gather(s, &group.everyone(), root, cuts, mine, whole);
    };
    let held = node_parts(s, &levels, cuts, whole);
    with_level_cuts(group, &levels, cuts, |in_node, by_node| {
        choice::gather(s, &levels.node, levels.leader, in_node, mine, held);
        if let Some((leaders, held)) = levels.leaders.zip(held) {
            choice::gather(s, &leaders, levels.root, by_node, held, whole);
        }
    });
}

pub(crate) fn scatter(
    s: &mut Schedule,
    group: Group,
    root: u32,
    cuts: Cuts,
    whole: Option<Place>,
    mine: Place,
) {
    let Some(levels) = levels_for_parts(s, group, root, cuts) else {
        return choice::scatter(s, &group.everyone(), root, cuts, whole, mine);
    };
    let held = node_parts(s, &levels, cuts, whole);
    with_level_cuts(group, &levels, cuts, |in_node, by_node| {
        if let Some((leaders, held)) = levels.leaders.zip(held) {
            choice::scatter(s, &leaders, levels.root, by_node, whole, held);
        }
        choice::scatter(s, &levels.node, levels.leader, in_node, held, mine);
    });
}

pub(crate) fn allgather(s: &mut Schedule, group: Group, cuts: Cuts, mine: Place, whole: Place) {
    let Some(levels) = group.levels(0, true) else {
        return choice::allgather(s, &group.everyone(), cuts, mine, whole);
    };
    let held = node_parts(s, &levels, cuts, Some(whole));
    with_level_cuts(group, &levels, cuts, |in_node, by_node| {
        choice::gather(s, &levels.node, 0, in_node, mine, held);
        if let Some((leaders, held)) = levels.leaders.zip(held) {
            choice::allgather(s, &leaders, by_node, held, whole);
        }
    });
    choice::bcast(s, &levels.node, 0, whole);
}

pub(crate) fn reduce(s: &mut Schedule, group: Group, root: u32, input: Place, out: Option<Place>) {
    let Some(levels) = group.levels(root, !s.commutes) else {
        return choice::reduce(s, &group.everyone(), root, input, out);
    };
    let sum = levels.leaders.map(|_| out.unwrap_or_else(|| s.scratch(input.len)));
    choice::reduce(s, &levels.node, levels.leader, input, sum);
    if let Some((leaders, sum)) = levels.leaders.zip(sum) {
        choice::reduce(s, &leaders, levels.root, sum, out);
    }
}

pub(crate) fn allreduce(s: &mut Schedule, group: Group, input: Place, out: Place) {
    let Some(Levels { node, leaders, .. }) = group.levels(0, !s.commutes) else {
        return choice::allreduce(s, &group.everyone(), input, out);
    };
    choice::allreduce_around(s, &node, input, out, |s| {
        leaders.into_iter().for_each(|leaders| choice::allreduce(s, &leaders, out, out));
    });
}

pub(crate) fn reduce_scatter(s: &mut Schedule, group: Group, cuts: Cuts, input: Place, out: Place) {
    let Some(levels) = group.levels(0, true) else {
        return choice::reduce_scatter(s, &group.everyone(), cuts, input, out);
    };
    let sums = levels.leaders.map(|_| s.scratch(input.len));
    s.in_pieces(input.len, levels.node.size, |s, piece| {
        choice::reduce(s, &levels.node, 0, piece.of(input), sums.map(|sums| piece.of(sums)));
    });
    let held = node_parts(s, &levels, cuts, sums);
    with_level_cuts(group, &levels, cuts, |in_node, by_node| {
        if let (Some(leaders), Some(sums), Some(held)) = (levels.leaders, sums, held) {
            choice::reduce_scatter(s, &leaders, by_node, sums, held);
        }
        choice::scatter(s, &levels.node, 0, in_node, held, out);
    });
}

/// Each node scans, and hands its total to the next node's leader. A scan of those totals gives
/// each later node the sum of all ranks before it.
pub(crate) fn scan(s: &mut Schedule, group: Group, input: Place, out: Place) {
    let Some(Levels { node, leaders, ranks, .. }) = group.levels(0, true) else {
        return choice::scan(s, &group.everyone(), input, out);
    };
    choice::scan(s, &node, input, out);
    if group.rank + 1 == ranks.end && ranks.end < group.size() {
        s.send(Peer::Local(ranks.end), out);
    }
    if ranks.start == 0 {
        return s.wait();
    }
    let before = s.scratch(input.len);
    receive_all(s, leaders.map(|_| (Peer::Local(ranks.start - 1), before)));
    if let Some(later) = leaders.and_then(|leaders| leaders.only(1..leaders.size)) {
        choice::scan(s, &later, before, before);
    }
    choice::bcast(s, &node, 0, before);
    s.reduce(before, out, out);
}

/// An inclusive scan, moved up by one rank.
pub(crate) fn exscan(s: &mut Schedule, group: Group, input: Place, out: Place) {
    let inclusive = s.scratch(input.len);
    if group.levels(0, true).is_some() {
        scan(s, group, input, inclusive);
    } else if let Some(all_but_last) = group.everyone().only(0..group.size() - 1) {
        choice::scan(s, &all_but_last, input, inclusive);
    }
    if group.rank > 0 {
        s.receive(Peer::Local(group.rank - 1), out);
    }
    send_all(s, (group.rank + 1 < group.size()).then_some((Peer::Local(group.rank + 1), inclusive)));
}
