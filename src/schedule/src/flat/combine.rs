//! What all reductions are built from.

use std::ops::Range;

use crate::team::Team;
use crate::{Peer, Place, Schedule};

/// The operands of one reduction, in order: the caller has number `mine`, and `peer` the others.
pub(super) struct Operands<F> {
    pub(super) count: u32,
    pub(super) mine: u32,
    pub(super) peer: F,
}

impl<F: Fn(u32) -> Peer> Operands<F> {
    /// Receives the other operands, waits (for earlier sends too), and leaves `x0 op (x1 op ...)`
    /// in `out`. Every member that combines the same operands gets the same bits.
    #[inline(always)] // With a constant `count` of two, the loops fold away.
    pub(super) fn combine(self, s: &mut Schedule, own: Place, out: Place) {
        let Self { count, mine, peer } = self;
        let last = count - 1;
        let last_lands_in_out = mine != last && out != own;
        let mark = s.mark();
        let inbox = s.scratch(u64::from(last - u32::from(last_lands_in_out)) * own.len);
        let operand = |i: u32| match i {
            _ if i == mine => own,
            _ if i == last && last_lands_in_out => out,
            _ => inbox.slice(u64::from(i - u32::from(i > mine)) * own.len, own.len),
        };
        for other in 0..last {
            let i = other + u32::from(other >= mine);
            s.receive(peer(i), operand(i));
        }
        s.wait();
        let mut result = operand(last);
        for i in (0..last).rev() {
            let out_holds_an_operand = out == own && mine <= i;
            let target = if out_holds_an_operand { result } else { out };
            s.reduce(operand(i), result, target);
            result = target;
        }
        s.copy(result, out);
        s.free_to(mark);
    }

    /// The same, for a result that nobody else computes: a commuting pair may swap to save a copy.
    pub(super) fn combine_alone(self, s: &mut Schedule, own: Place, out: Place) {
        if s.commutes && out == own && (self.count, self.mine) == (2, 0) {
            pair((self.peer)(1), true).combine(s, own, out);
        } else {
            self.combine(s, own, out);
        }
    }
}

pub(super) fn pair(other: Peer, other_is_lower: bool) -> Operands<impl Fn(u32) -> Peer> {
    Operands { count: 2, mine: other_is_lower.into(), peer: move |_| other }
}

pub(super) fn everyone(team: &Team) -> Operands<impl Fn(u32) -> Peer> {
    Operands { count: team.size, mine: team.me, peer: |member| team.peer(member) }
}

/// A team folded onto the corners of a hypercube. The first corners hold two consecutive members,
/// of which the higher acts for both.
pub(super) struct Cube {
    pub(super) corners: u32,
    pairs: u32,
    /// The caller's corner.
    pub(super) corner: u32,
}

impl Cube {
    pub(super) fn new(team: &Team) -> Self {
        let corners = 1 << team.size.ilog2();
        let pairs = team.size - corners;
        Self { corners, pairs, corner: if team.me < 2 * pairs { team.me / 2 } else { team.me - pairs } }
    }

    pub(super) fn members(&self, corners: Range<u32>) -> Range<u32> {
        corners.start + corners.start.min(self.pairs)..corners.end + corners.end.min(self.pairs)
    }

    pub(super) fn actor(&self, corner: u32) -> u32 {
        self.members(corner..corner + 1).end - 1
    }

    pub(super) fn is_paired(&self) -> bool {
        self.corner < self.pairs
    }

    /// The actor across each dimension, and whether it is the lower. Nearest come first, so that
    /// every partial result covers consecutive members.
    pub(super) fn partners(&self) -> impl Iterator<Item = (u32, bool)> {
        (0..self.corners.ilog2())
            .map(|bit| (self.actor(self.corner ^ (1 << bit)), self.corner >> bit & 1 == 1))
    }
}
