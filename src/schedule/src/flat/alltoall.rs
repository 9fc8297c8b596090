//! All-to-all.

use std::ops::Range;

use crate::team::Team;
use crate::{Buffer, Peer, Place, Schedule, Sizes};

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

/// Sends each block straight to its owner; in place if nothing is `sent`.
pub(crate) fn direct(s: &mut Schedule, team: &Team, sent: Option<Sizes>, received: Sizes) {
    match sent {
        Some(sent) => pairwise(s, team, |i| sent.send_block(i), |i| received.receive_block(i)),
        None => swaps(s, team, received),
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
fn swaps(s: &mut Schedule, team: &Team, sizes: Sizes) {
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
/// has `d` members to travel sits in slot `d`. Long blocks go a slice at a time, to bound the scratch.
pub(crate) fn bruck(s: &mut Schedule, team: &Team, len: u64, in_place: bool) {
    let (size, me, whole) = (team.size, team.me, u64::from(team.size) * len);
    let most = s.units(s.tuning.tiny_bytes.max(s.tuning.slice_bytes / u64::from(size)));
    for index in 0..len.div_ceil(most) {
        let slice = |of: Buffer, member: u32| of.first(whole).piece(member.into(), len).piece(index, most);
        let (input, out, width) = (Buffer::input(in_place), Buffer::Receive, slice(Buffer::Receive, 0).len);
        let (block_stride, slot_stride) = (len.cast_signed(), width.cast_signed());
        s.scope(|s| {
            let slots = s.scratch(u64::from(size) * width);
            let slot = |distance: u32| slots.piece(distance.into(), width);
            s.copy_each(size - me, slice(input, me), slot(0), [block_stride, slot_stride]);
            s.copy_each(me, slice(input, 0), slot(size - me), [block_stride, slot_stride]);
            team.powers(2).for_each(|bit| forward(s, team, slots, bit));
            s.copy_each(me + 1, slot(0), slice(out, me), [slot_stride, -block_stride]);
            s.copy_each(size - me - 1, slot(me + 1), slice(out, size - 1), [slot_stride, -block_stride]);
        });
    }
}

/// Passes on the slots whose number has this bit: every second run of `bit` slots. The last may be short.
fn forward(s: &mut Schedule, team: &Team, slots: Place, bit: u32) {
    let (runs, run) = (team.size / (2 * bit), slots.len / u64::from(team.size) * u64::from(bit));
    let (first, rest) = (slots.piece(1, run), slots.piece(u64::from(2 * runs + 1), run));
    let stride = run.cast_signed();
    s.scope(|s| {
        let [outbox, inbox] = [(); 2].map(|()| s.scratch(u64::from(runs) * run + rest.len));
        s.copy_each(runs, first, outbox.piece(0, run), [2 * stride, stride]);
        s.copy(rest, outbox.piece(runs.into(), run));
        s.send(team.peer(team.after(bit)), outbox);
        s.receive(team.peer(team.before(bit)), inbox);
        s.wait();
        s.copy_each(runs, inbox.piece(0, run), first, [stride, 2 * stride]);
        s.copy(inbox.piece(runs.into(), run), rest);
    });
}
