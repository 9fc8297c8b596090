//! Reduce-scatter. Both algorithms keep rank order.

use super::combine::{Cube, everyone, pair};
use super::rooted::send_all;
use crate::sizes::Cuts;
use crate::team::Team;
use crate::{Place, Schedule};

/// Every member sends each part straight to its owner, a slice at a time.
pub(crate) fn direct(s: &mut Schedule, team: &Team, cuts: Cuts, input: Place, out: Place) {
    let len = s.units(s.tuning.slice_bytes);
    let longest = (0..team.size).map(|member| cuts.part(input, member).len).max().unwrap_or(0);
    for index in 0..longest.div_ceil(len) {
        let slice = |member| cuts.part(input, member).piece(index, len);
        (1..team.size).map(|d| team.after(d)).for_each(|owner| s.send(team.peer(owner), slice(owner)));
        everyone(team).combine_alone(s, slice(team.me), out.piece(index, len));
    }
}

/// Recursive halving, for a team of at least two. Meeting the nearest partner first leaves each
/// corner with the parts of its bit-reversed corner, which one more message delivers.
pub(crate) fn halving(s: &mut Schedule, team: &Team, cuts: Cuts, input: Place, out: Place) {
    let cube = Cube::new(team);
    let actor = cube.actor(cube.corner);
    let mirror = cube.corner.reverse_bits() >> (u32::BITS - cube.corners.ilog2());
    s.scope(|s| {
        if actor == team.me {
            let sums = halve(s, team, &cube, cuts, input);
            for owner in cube.members(mirror..mirror + 1) {
                match cuts.part(sums, owner) {
                    part if owner == team.me => s.copy(part, out),
                    part => s.send(team.peer(owner), part),
                }
            }
        } else {
            send_all(s, [(team.peer(actor), input)]);
        }
        if cube.actor(mirror) != team.me {
            s.receive(team.peer(cube.actor(mirror)), out);
        }
    });
}

/// Returns a vector in scratch in which the parts of the bit-reversed corner are fully reduced.
fn halve(s: &mut Schedule, team: &Team, cube: &Cube, cuts: Cuts, input: Place) -> Place {
    let sums = s.scratch(input.len);
    let mut partial = input;
    if cube.is_paired() {
        pair(team.peer(team.me - 1), true).combine(s, input, sums);
        partial = sums;
    }
    let mut kept = 0..cube.corners;
    for (partner, is_lower) in cube.partners() {
        let middle = kept.start.midpoint(kept.end);
        let (low, high) = (kept.start..middle, middle..kept.end);
        let given;
        (kept, given) = if is_lower { (high, low) } else { (low, high) };
        s.send(team.peer(partner), cuts.parts(partial, cube.members(given)));
        let [own, out] = [partial, sums].map(|vector| cuts.parts(vector, cube.members(kept.clone())));
        pair(team.peer(partner), is_lower).combine_alone(s, own, out);
        partial = sums;
    }
    sums
}
