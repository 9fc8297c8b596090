//! Reduce, allreduce and scan of whole vectors. All keep rank order.

use super::combine::{Cube, Operands, everyone, pair};
use super::rooted::{receive_all, send_all};
use crate::sizes::Cuts;
use crate::team::Team;
use crate::tree::Tree;
use crate::{Place, Schedule};

pub(crate) fn reduce_tree(s: &mut Schedule, tree: &Tree, input: Place, out: Option<Place>) {
    s.scope(|s| {
        let sum = out.unwrap_or_else(|| if tree.is_leaf() { input } else { s.scratch(input.len) });
        let mut partial = input;
        for level in 0..tree.height {
            let (count, mine) = tree.branches(level);
            if count > 1 {
                Operands { count, mine, peer: |i| tree.branch(level, i).0 }.combine_alone(s, partial, sum);
                partial = sum;
            }
        }
        s.copy(partial, sum);
        send_all(s, tree.parent.map(|parent| (parent, sum)));
    });
}

/// Where the caller keeps its part of the result of a divided reduce.
pub(crate) fn own_part(s: &mut Schedule, team: &Team, cuts: Cuts, input: Place, out: Option<Place>) -> Place {
    match out {
        Some(out) => cuts.part(out, team.me),
        None => s.scratch(cuts.part(input, team.me).len),
    }
}

/// Two members swap vectors. The commonest latency-bound call gets straight-line code.
pub(crate) fn allreduce_pair(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let other = team.peer(1 - team.me);
    s.send(other, input);
    pair(other, team.me == 1).combine(s, input, out);
}

/// One round: every member gets all vectors and reduces them itself.
pub(crate) fn allreduce_direct(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    (1..team.size).for_each(|distance| s.send(team.peer(team.after(distance)), input));
    everyone(team).combine(s, input, out);
}

/// Recursive doubling, for a team of at least two.
pub(crate) fn allreduce_doubling(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let cube = Cube::new(team);
    let actor = cube.actor(cube.corner);
    if actor != team.me {
        send_all(s, [(team.peer(actor), input)]);
        return receive_all(s, [(team.peer(actor), out)]);
    }
    let mate = cube.is_paired().then(|| team.peer(team.me - 1));
    let mut partial = input;
    if let Some(mate) = mate {
        pair(mate, true).combine(s, input, out);
        partial = out;
    }
    for (partner, is_lower) in cube.partners() {
        s.send(team.peer(partner), partial);
        pair(team.peer(partner), is_lower).combine(s, partial, out);
        partial = out;
    }
    send_all(s, mate.map(|mate| (mate, out)));
}

/// An inclusive scan: each round multiplies by `radix` the members that a partial result covers.
pub(crate) fn scan(s: &mut Schedule, team: &Team, radix: u32, input: Place, out: Place) {
    let mut partial = input;
    for power in team.powers(radix) {
        let higher = ((team.size - 1 - team.me) / power).min(radix - 1);
        let lower = (team.me / power).min(radix - 1);
        (1..=higher).for_each(|k| s.send(team.peer(team.me + k * power), partial));
        let peer = |i| team.peer(team.me - (lower - i) * power);
        Operands { count: lower + 1, mine: lower, peer }.combine(s, partial, out);
        partial = out;
    }
    s.copy(partial, out);
}
