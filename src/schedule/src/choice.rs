//! Which algorithm a team runs. To add one, write it in `flat` and give it a branch here.
//!
//! A condition may use only what all members share: the team's size and medium, and sizes in
//! bytes that every member knows. It must never depend on `team.me`.

use crate::flat::{allgather, alltoall, barrier, board, reduce_scatter, reduction, rooted};
use crate::sizes::{Cuts, evenly};
use crate::team::{Medium, Team};
use crate::tree::Tree;
use crate::{Buffer, Place, Schedule, Sizes};

/// The thresholds between algorithms. All ranks of a call must use the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// How many ranks meet in one round of short messages over a network.
    pub few: u32,
    /// The same on a node; also how many peers a rank serves at a time.
    pub many: u32,
    /// The largest team that runs a ring or a chain in place of a logarithmic algorithm.
    pub ring: u32,
    /// The largest team on a node in which every pair may exchange short messages.
    pub mesh: u32,
    /// The largest all-to-all block worth forwarding several times.
    pub tiny_bytes: u64,
    /// The largest message whose cost is mostly latency.
    pub short_bytes: u64,
    /// The smallest message worth dividing among ranks.
    pub long_bytes: u64,
    /// How much of a long message a rank works on at a time, to stay in its cache.
    pub slice_bytes: u64,
    /// The longest note on a board with up to `many` members.
    pub note_bytes: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            few: 4,
            many: 16,
            ring: 64,
            mesh: 256,
            tiny_bytes: 256,
            short_bytes: 2 << 10,
            long_bytes: 32 << 10,
            slice_bytes: 128 << 10,
            note_bytes: 64 << 10,
        }
    }
}

impl Tuning {
    /// The bytes in the longest note on a board with this many members.
    pub fn note_capacity(&self, members: u32) -> u64 {
        if members <= self.many { self.note_bytes } else { self.short_bytes }
    }

    /// How much of a long vector `sharers` ranks reduce at a time.
    pub(crate) fn piece_bytes(&self, sharers: u32) -> u64 {
        self.slice_bytes * u64::from(sharers.min(self.many))
    }
}

/// Whether blocks of `len` units are worth collecting into fewer messages.
pub(crate) fn is_short(s: &Schedule, len: u64) -> bool {
    s.bytes(len) <= s.tuning.short_bytes
}

fn is_long(s: &Schedule, len: u64) -> bool {
    s.bytes(len) >= s.tuning.long_bytes && !is_short(s, len)
}

/// How many members meet in one round with messages of `len` units.
pub(crate) fn radix(s: &Schedule, team: &Team, len: u64) -> u32 {
    match team.medium {
        Medium::Crowd if !is_long(s, len) => s.tuning.many,
        Medium::Memory if is_short(s, len) => s.tuning.many,
        _ if is_short(s, len) => s.tuning.few,
        _ => 2,
    }
}

fn mean_part(team: &Team, cuts: Cuts) -> u64 {
    cuts.len(0..team.size) / u64::from(team.size)
}

/// Whether every member should send its parts of `len` units straight to every other.
fn is_direct(s: &Schedule, team: &Team, len: u64) -> bool {
    team.size <= if is_short(s, len) { radix(s, team, len) } else { s.tuning.many }
}

/// Whether the team has a board on which every member can afford to read every note.
fn has_small_board(s: &Schedule, team: &Team) -> bool {
    team.size <= s.tuning.many && s.note_len(team) >= team.size.into()
}

fn fits_a_short_note(s: &Schedule, team: &Team, len: u64) -> bool {
    is_short(s, len) && len.max(1) <= s.note_len(team)
}

pub(crate) fn barrier(s: &mut Schedule, team: &Team) {
    let radix = radix(s, team, 0);
    if has_small_board(s, team) {
        board::barrier(s, team);
    } else if team.medium != Medium::Network && team.size > radix {
        barrier_around(s, team, |_| {});
    } else {
        barrier::dissemination(s, team, radix);
    }
}

/// A barrier in which member 0 runs `at_top` after all have arrived, and before any leaves.
pub(crate) fn barrier_around(s: &mut Schedule, team: &Team, at_top: impl FnOnce(&mut Schedule)) {
    let radix = radix(s, team, 0);
    if fits_a_short_note(s, team, 0) {
        return board::funnel(s, team, radix, [Buffer::Scratch.first(0); 2], at_top);
    }
    barrier::arrive(s, team, radix);
    if team.me == 0 {
        at_top(s);
    }
    barrier::release(s, team, radix);
}

pub(crate) fn bcast(s: &mut Schedule, team: &Team, root: u32, data: Place) {
    let slices = s.bytes(data.len) / s.tuning.slice_bytes.max(1);
    // The board saves the root its copies for all but one reader. Messages let it run further ahead.
    if has_small_board(s, team) && team.size > if is_short(s, data.len) { s.tuning.few } else { 2 } {
        board::bcast(s, team, root, data);
    } else if team.medium == Medium::Crowd {
        rooted::bcast_tree(s, team, root, s.tuning.many, data);
    } else if team.size <= 2 || slices < 4 {
        rooted::bcast_tree(s, team, root, radix(s, team, data.len), data);
    } else {
        let fills_a_chain = team.size <= s.tuning.ring && slices >= u64::from(team.size);
        rooted::bcast_pipeline(s, team, root, if fills_a_chain { 1 } else { 2 }, data);
    }
}

/// The tree of a gather or scatter: parts are forwarded if they are short, or if that spares the
/// root many peers and all of them fit in one piece.
fn tree_for_parts<'a>(s: &Schedule, team: &'a Team, root: u32, cuts: Cuts) -> Tree<'a> {
    let fits_a_piece = s.bytes(cuts.len(0..team.size)) <= s.tuning.piece_bytes(team.size);
    let forwarded = is_short(s, mean_part(team, cuts)) || (fits_a_piece && team.size > s.tuning.ring);
    Tree::new(team, root, if forwarded { s.tuning.many } else { team.size })
}

pub(crate) fn gather(
    s: &mut Schedule,
    team: &Team,
    root: u32,
    cuts: Cuts,
    mine: Place,
    whole: Option<Place>,
) {
    rooted::gather_tree(s, &tree_for_parts(s, team, root, cuts), cuts, mine, whole);
}

pub(crate) fn scatter(
    s: &mut Schedule,
    team: &Team,
    root: u32,
    cuts: Cuts,
    whole: Option<Place>,
    mine: Place,
) {
    rooted::scatter_tree(s, &tree_for_parts(s, team, root, cuts), cuts, whole, mine);
}

pub(crate) fn allgather(s: &mut Schedule, team: &Team, cuts: Cuts, mine: Place, whole: Place) {
    let mean = mean_part(team, cuts);
    let suits_a_ring = is_long(s, mean) && team.size <= s.tuning.ring && team.medium != Medium::Crowd;
    if is_direct(s, team, mean) || suits_a_ring {
        allgather_blocks(s, team, mine, |member| cuts.part(whole, member));
    } else {
        allgather::bruck(s, team, cuts, mine, whole);
    }
}

/// Whether an allgather of separate blocks should go through one vector in scratch.
pub(crate) fn stages_blocks(s: &Schedule, team: &Team, cuts: Cuts) -> bool {
    let mean = mean_part(team, cuts);
    is_short(s, mean) && !is_direct(s, team, mean)
}

/// An allgather that moves one block in each message.
pub(crate) fn allgather_blocks(s: &mut Schedule, team: &Team, mine: Place, block: impl Fn(u32) -> Place) {
    if has_small_board(s, team) {
        board::allgather(s, team, mine, block);
    } else if team.size <= s.tuning.many || team.medium == Medium::Crowd {
        alltoall::pairwise(s, team, |_| mine, block);
    } else {
        allgather::ring(s, team, mine, block);
    }
}

/// Whether an all-to-all should spare most pairs their message. On a node, a pair that talks takes memory.
fn forwards_blocks(s: &Schedule, team: &Team, len: u64) -> bool {
    let is_dense = team.medium != Medium::Network && team.size > s.tuning.mesh;
    len <= s.tuning.tiny_bytes && team.size > 2 * s.tuning.many || is_dense && is_short(s, len)
}

/// All-to-all, in place if nothing is `sent`.
pub(crate) fn alltoall(s: &mut Schedule, team: &Team, sent: Option<Sizes>, received: Sizes) {
    match (sent, received) {
        (_, Sizes::Same(0)) => {}
        (_, Sizes::Same(len)) if has_small_board(s, team) && !is_long(s, len) => {
            board::alltoall(s, team, sent, len)
        }
        (_, Sizes::Same(len))
            if forwards_blocks(s, team, len) && sent.is_none_or(|sent| sent.of(0) == len) =>
        {
            alltoall::bruck(s, team, len, sent.is_none())
        }
        _ => alltoall::direct(s, team, sent, received),
    }
}

pub(crate) fn reduce_scatter(s: &mut Schedule, team: &Team, cuts: Cuts, input: Place, out: Place) {
    if is_direct(s, team, mean_part(team, cuts)) {
        reduce_scatter::direct(s, team, cuts, input, out);
    } else {
        reduce_scatter::halving(s, team, cuts, input, out);
    }
}

/// Whether each member should reduce one part of the vector.
fn divides(s: &Schedule, team: &Team, len: u64) -> bool {
    is_long(s, len) && len >= u64::from(team.size)
}

pub(crate) fn reduce(s: &mut Schedule, team: &Team, root: u32, input: Place, out: Option<Place>) {
    if team.size > s.tuning.few && has_small_board(s, team) && fits_a_short_note(s, team, input.len) {
        board::reduce(s, team, input, out);
    } else if team.size > 2 && divides(s, team, input.len) {
        let cuts = Cuts(&evenly(input.len, team.size));
        s.scope(|s| {
            let mine = reduction::own_part(s, team, cuts, input, out);
            reduce_scatter(s, team, cuts, input, mine);
            gather(s, team, root, cuts, mine, out);
        });
    } else {
        reduction::reduce_tree(s, &Tree::new(team, root, radix(s, team, input.len)), input, out);
    }
}

pub(crate) fn allreduce(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let (short, on_node) = (is_short(s, input.len), team.medium != Medium::Network);
    if on_node && team.size <= s.tuning.many {
        allreduce_among_few(s, team, input, out);
    } else if team.size > 2 && divides(s, team, input.len) {
        allreduce_divided(s, team, input, out);
    } else if team.size == 2 {
        reduction::allreduce_pair(s, team, input, out);
    } else if team.size == 1 || (short && is_direct(s, team, input.len)) {
        reduction::allreduce_direct(s, team, input, out);
    } else if team.medium == Medium::Crowd || (on_node && short) {
        allreduce_around(s, team, input, out, |_| {});
    } else {
        reduction::allreduce_doubling(s, team, input, out);
    }
}

/// An allreduce on a node. All these algorithms give the same bits.
fn allreduce_among_few(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    // Dividing moves no fewer bytes between two members.
    let divided = team.size > 2 && !is_short(s, input.len) && input.len >= team.size.into();
    match (has_small_board(s, team), divided) {
        (true, true) => board::allreduce_divided(s, team, input, out),
        (true, false) => board::allreduce_direct(s, team, input, out),
        (false, true) => allreduce_divided(s, team, input, out),
        (false, false) if team.size == 2 => reduction::allreduce_pair(s, team, input, out),
        (false, false) => reduction::allreduce_direct(s, team, input, out),
    }
}

fn allreduce_divided(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let cuts = Cuts(&evenly(input.len, team.size));
    let mine = cuts.part(out, team.me);
    reduce_scatter(s, team, cuts, input, mine);
    allgather(s, team, cuts, mine, out);
}

/// An allreduce in which member 0 runs `at_top` on the result before the others get it.
pub(crate) fn allreduce_around(
    s: &mut Schedule,
    team: &Team,
    input: Place,
    out: Place,
    at_top: impl FnOnce(&mut Schedule),
) {
    if fits_a_short_note(s, team, input.len) {
        return board::funnel(s, team, radix(s, team, input.len), [input, out], at_top);
    }
    reduce(s, team, 0, input, (team.me == 0).then_some(out));
    if team.me == 0 {
        at_top(s);
    }
    bcast(s, team, 0, out);
}

pub(crate) fn scan(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let radix = if is_short(s, input.len) { radix(s, team, input.len) } else { 2 };
    reduction::scan(s, team, radix, input, out);
}
