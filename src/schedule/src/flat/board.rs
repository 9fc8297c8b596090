//! Algorithms on the board that a node's ranks share. Reductions take their operands in the same order
//! as those that send messages, so a result does not depend on whether there is a board.

use crate::sizes::{Cuts, evenly};
use crate::team::Team;
use crate::tree::Tree;
use crate::{Buffer, Members, Place, Schedule, Sizes};

fn note(member: u32, len: u64) -> Place {
    Buffer::Note(member).first(len)
}

fn all(team: &Team) -> Members {
    Members { first: 0, end: team.size }
}

fn others(team: &Team) -> impl Iterator<Item = u32> {
    (1..team.size).map(|distance| team.after(distance))
}

/// The numbers of the pieces of `len` units that fill `longest`.
fn pieces(longest: u64, len: u64) -> std::ops::Range<u64> {
    0..longest.div_ceil(len)
}

/// Shows `data` to all in a round of `len` units, and waits until all have shown theirs.
fn show(s: &mut Schedule, team: &Team, len: u64, data: Place) {
    s.claim(len, true);
    s.copy(data, note(team.me, data.len));
    s.post(all(team));
    s.expect(all(team));
}

/// Leaves `x0 op (x1 op ...)` in `out`, which may be one of the last two operands.
fn fold(s: &mut Schedule, count: u32, operand: impl Fn(u32) -> Place, out: Place) {
    let mut result = operand(count - 1);
    for index in (0..count - 1).rev() {
        s.reduce(operand(index), result, out);
        result = out;
    }
}

/// Reduces what the notes hold from `start` on. The caller's own operand is also in `own`, which no
/// other core is reading.
fn fold_notes(s: &mut Schedule, team: &Team, start: u64, own: Place, out: Place) {
    let own_survives = own != out || team.me + 2 >= team.size;
    let operand = |member| match member == team.me && own_survives {
        true => own,
        false => Place { buffer: Buffer::Note(member), offset: start, len: own.len },
    };
    fold(s, team.size, operand, out);
}

pub(crate) fn barrier(s: &mut Schedule, team: &Team) {
    show(s, team, 0, Buffer::Scratch.first(0));
}

pub(crate) fn bcast(s: &mut Schedule, team: &Team, root: u32, data: Place) {
    let len = s.note_len(team);
    for piece in pieces(data.len, len).map(|index| data.piece(index, len)) {
        s.claim(piece.len, false);
        if team.me == root {
            s.copy(piece, note(root, piece.len));
            s.post(all(team));
        } else {
            s.post(all(team));
            s.expect(Members::only(root));
            s.copy(note(root, piece.len), piece);
        }
    }
}

/// A reduction of a vector that fits in a note.
pub(crate) fn reduce(s: &mut Schedule, team: &Team, input: Place, out: Option<Place>) {
    if let Some(out) = out {
        return allreduce_direct(s, team, input, out);
    }
    s.claim(input.len, false);
    s.copy(input, note(team.me, input.len));
    s.post(all(team));
}

/// Every member reduces all vectors itself.
pub(crate) fn allreduce_direct(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let len = s.note_len(team);
    for index in pieces(input.len, len) {
        let piece = input.piece(index, len);
        show(s, team, piece.len, piece);
        fold_notes(s, team, 0, piece, out.piece(index, len));
    }
}

/// Every member reduces one part of each piece, and shows the result in a second round.
pub(crate) fn allreduce_divided(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let len = s.note_len(team);
    for index in pieces(input.len, len) {
        let (input, out) = (input.piece(index, len), out.piece(index, len));
        let cuts = Cuts(&evenly(input.len, team.size));
        let mine = cuts.part(out, team.me);
        show(s, team, input.len, input);
        fold_notes(s, team, cuts.len(0..team.me), cuts.part(input, team.me), mine);
        show(s, team, input.len.div_ceil(team.size.into()), mine);
        for member in others(team) {
            let part = cuts.part(out, member);
            s.copy(note(member, part.len), part);
        }
    }
}

/// One round for a team of any size. Short vectors, or for a barrier empty ones, are reduced up a
/// tree. Member 0 then runs `at_top` on the result in `out`, and all read what that leaves there.
pub(crate) fn funnel(
    s: &mut Schedule,
    team: &Team,
    radix: u32,
    [input, out]: [Place; 2],
    at_top: impl FnOnce(&mut Schedule),
) {
    let (tree, len) = (Tree::new(team, 0, radix), input.len);
    s.claim(len, true);
    let mut partial = input;
    for level in 0..tree.height {
        let (count, head) = (tree.branches(level).0, |branch| tree.branch(level, branch).1.start);
        if count > 1 {
            (1..count).for_each(|branch| s.expect(Members::only(head(branch))));
            let sum = s.scratch(len);
            fold(s, count, |branch| if branch == 0 { partial } else { note(head(branch), len) }, sum);
            partial = sum;
        }
    }
    if team.me == 0 {
        s.copy(partial, out);
        at_top(s);
        s.copy(out, note(0, len));
        s.post(all(team));
    } else {
        s.copy(partial, note(team.me, len));
        s.post(Members::only(tree.above()));
        s.expect(Members::only(0));
        s.copy(note(0, len), out);
    }
}

pub(crate) fn allgather(s: &mut Schedule, team: &Team, mine: Place, block: impl Fn(u32) -> Place) {
    let (len, longest) =
        (s.note_len(team), (0..team.size).map(|member| block(member).len).max().unwrap_or(0));
    for index in pieces(longest, len) {
        let piece = mine.piece(index, len);
        s.claim(len.min(longest - index * len), true);
        s.copy(piece, note(team.me, piece.len));
        s.post(all(team));
        s.copy(piece, block(team.me).piece(index, len));
        for member in others(team) {
            let piece = block(member).piece(index, len);
            s.expect(Members::only(member));
            s.copy(note(member, piece.len), piece);
        }
    }
}

/// All-to-all with blocks of `longest` units, in place if nothing is `sent`. A note holds a piece for each
/// other member, in the order of their distance.
pub(crate) fn alltoall(s: &mut Schedule, team: &Team, sent: Option<Sizes>, longest: u64) {
    let received = |member| Sizes::Same(longest).receive_block(member);
    let sent = |member| sent.map_or(received(member), |sent| sent.send_block(member));
    let len = s.note_len(team) / u64::from(team.size - 1);
    for index in pieces(longest, len) {
        let each = len.min(longest - index * len);
        let total = each * u64::from(team.size - 1);
        let cell = |member, distance: u32| note(member, total).piece(u64::from(distance - 1), each);
        s.claim(total, true);
        (1..team.size).for_each(|d| s.copy(sent(team.after(d)).piece(index, len), cell(team.me, d)));
        s.post(all(team));
        s.copy(sent(team.me).piece(index, len), received(team.me).piece(index, len));
        for (distance, member) in (1..team.size).map(|distance| (distance, team.before(distance))) {
            s.expect(Members::only(member));
            s.copy(cell(member, distance), received(member).piece(index, len));
        }
    }
}
