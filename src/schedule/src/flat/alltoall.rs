//! All-to-all.

use std::ops::Range;

use crate::team::Team;
use crate::{Peer, Place, Schedule, Sizes};

/// Divides `rounds` into the runs that are in flight together.
fn windows(s: &Schedule, rounds: Range<u32>) -> impl Iterator<Item = Range<u32>> + use<> {
    let (width, end) = (s.tuning.many, rounds.end);
    let starts = std::iter::successors(Some(rounds.start), move |start| Some(start + width));
    starts.take_while(move |&start| start < end).map(move |start| start..end.min(start + width))
}

/// Sends `sent(i)` to each member `i`, and receives `received(i)` from it.
pub(crate) fn pairwise(
    s: &mut Schedule,
    team: &Team,
    sent: impl Fn(u32) -> Place,
    received: impl Fn(u32) -> Place,
) {
    for distances in windows(s, 0..team.size) {
        let others = distances.start.max(1)..distances.end;
        others.clone().map(|d| team.after(d)).for_each(|to| s.send(team.peer(to), sent(to)));
        others.map(|d| team.before(d)).for_each(|from| s.receive(team.peer(from), received(from)));
        if distances.start == 0 {
            s.copy(sent(team.me), received(team.me));
        }
        s.wait();
    }
}

/// The member that meets `me` in `round`, such that it also names `me`.
fn partner(me: u32, round: u32, size: u32) -> u32 {
    (round + size - me) % size
}

/// Exchanges blocks with each rank of the remote group.
pub(crate) fn remote(s: &mut Schedule, team: &Team, remote_size: u32, sent: Sizes, received: Sizes) {
    let size = team.size.max(remote_size);
    for rounds in windows(s, 0..size) {
        for rank in rounds.map(|round| partner(team.me, round, size)).filter(|&rank| rank < remote_size) {
            s.send(Peer::Remote(rank), sent.send_block(rank));
            s.receive(Peer::Remote(rank), received.receive_block(rank));
        }
        s.wait();
    }
}

/// Swaps each block of the receive buffer with its owner, a slice at a time through scratch.
pub(crate) fn swaps(s: &mut Schedule, team: &Team, sizes: Sizes) {
    let len = s.units(s.tuning.slice_bytes);
    for rounds in windows(s, 0..team.size) {
        let partners = rounds.map(|round| partner(team.me, round, team.size)).filter(|&p| p != team.me);
        let longest = partners.clone().map(|partner| sizes.of(partner)).max().unwrap_or(0);
        for index in 0..longest.div_ceil(len) {
            s.scope(|s| {
                for partner in partners.clone() {
                    let slice = sizes.receive_block(partner).piece(index, len);
                    let saved = s.scratch(slice.len);
                    s.copy(slice, saved);
                    s.send(team.peer(partner), saved);
                    s.receive(team.peer(partner), slice);
                }
            });
        }
    }
}

/// Bruck's algorithm for equal blocks: log n messages, at the price of forwarding. The block that
/// has `d` members to travel sits in slot `d`, and moves once for each bit of `d`.
pub(crate) fn bruck(s: &mut Schedule, team: &Team, len: u64, input: Place, out: Place) {
    let size = team.size;
    let blocks = |of: Place, first: u32, count: u32| of.slice(u64::from(first) * len, u64::from(count) * len);
    let slots = s.scratch(input.len);
    s.copy(blocks(input, team.me, size - team.me), blocks(slots, 0, size - team.me));
    s.copy(blocks(input, 0, team.me), blocks(slots, size - team.me, team.me));
    for bit in team.powers(2) {
        let moving = (bit..size).step_by(2 * bit as usize).map(|at| blocks(slots, at, bit.min(size - at)));
        let total = moving.clone().map(|run| run.len).sum();
        let packed = |into: Place| {
            (0..).zip(moving.clone()).map(move |(k, run)| (run, into.piece(k, u64::from(bit) * len)))
        };
        s.scope(|s| {
            let (outbox, inbox) = (s.scratch(total), s.scratch(total));
            packed(outbox).for_each(|(run, boxed)| s.copy(run, boxed));
            s.send(team.peer(team.after(bit)), outbox);
            s.receive(team.peer(team.before(bit)), inbox);
            s.wait();
            packed(inbox).for_each(|(run, boxed)| s.copy(boxed, run));
        });
    }
    for distance in 0..size {
        s.copy(blocks(slots, distance, 1), blocks(out, team.before(distance), 1));
    }
}
