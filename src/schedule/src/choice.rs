//! Which algorithm a team runs. To add one, write it in `flat` and give it a branch here.
//!
//! A condition may use only what all members share: the team's size and medium, and sizes in
//! bytes that every member knows. It must never depend on `team.me`.

use crate::flat::{allgather, alltoall, barrier, reduce_scatter, reduction, rooted};
use crate::sizes::{Cuts, evenly};
use crate::team::{Medium, Team};
use crate::tree::Tree;
use crate::{Buffer, Place, Schedule, Sizes};

/// The thresholds between algorithms. All ranks of a call must use the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// How many ranks meet in one round of short messages when each has a core.
    pub few: u32,
    /// The same when ranks outnumber cores; also how many peers a rank serves at a time.
    pub many: u32,
    /// The largest team that runs a ring or a chain in place of a logarithmic algorithm.
    pub ring: u32,
    /// The largest all-to-all block worth forwarding several times.
    pub tiny_bytes: u64,
    /// The largest message whose cost is mostly latency.
    pub short_bytes: u64,
    /// The smallest message worth dividing among ranks.
    pub long_bytes: u64,
    /// How much of a long message a rank works on at a time, to stay in its cache.
    pub slice_bytes: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            few: 4,
            many: 16,
            ring: 64,
            tiny_bytes: 256,
            short_bytes: 2 << 10,
            long_bytes: 32 << 10,
            slice_bytes: 128 << 10,
        }
    }
}

impl Tuning {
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
    s.bytes(len) >= s.tuning.long_bytes
}

/// How many members meet in one round with messages of `len` units.
pub(crate) fn radix(s: &Schedule, team: &Team, len: u64) -> u32 {
    match team.medium {
        Medium::Crowd if !is_long(s, len) => s.tuning.many,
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

pub(crate) fn barrier(s: &mut Schedule, team: &Team) {
    let radix = radix(s, team, 0);
    if team.medium == Medium::Crowd && team.size > radix {
        barrier::arrive(s, team, radix);
        barrier::release(s, team, radix);
    } else {
        barrier::dissemination(s, team, radix);
    }
}

pub(crate) fn bcast(s: &mut Schedule, team: &Team, root: u32, data: Place) {
    let slices = s.bytes(data.len) / s.tuning.slice_bytes.max(1);
    if team.medium == Medium::Crowd {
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
    if team.size <= s.tuning.many || team.medium == Medium::Crowd {
        alltoall::pairwise(s, team, |_| mine, block);
    } else {
        allgather::ring(s, team, mine, block);
    }
}

/// All-to-all, in place if nothing is `sent`.
pub(crate) fn alltoall(s: &mut Schedule, team: &Team, sent: Option<Sizes>, received: Sizes) {
    match (sent, received) {
        (_, Sizes::Same(0)) => {}
        (_, Sizes::Same(len)) if len <= s.tuning.tiny_bytes && team.size > 2 * s.tuning.many => {
            let total = len * u64::from(team.size);
            let input = Buffer::input(sent.is_none()).first(total);
            alltoall::bruck(s, team, len, input, Buffer::Receive.first(total));
        }
        (Some(sent), _) => alltoall::pairwise(s, team, |i| sent.send_block(i), |i| received.receive_block(i)),
        (None, _) => alltoall::swaps(s, team, received),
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
    if team.size > 2 && divides(s, team, input.len) {
        let cuts = Cuts(&evenly(input.len, team.size));
        s.scope(|s| {
            let mine = match out {
                Some(out) => cuts.part(out, team.me),
                None => s.scratch(cuts.part(input, team.me).len),
            };
            reduce_scatter(s, team, cuts, input, mine);
            gather(s, team, root, cuts, mine, out);
        });
    } else {
        reduction::reduce_tree(s, &Tree::new(team, root, radix(s, team, input.len)), input, out);
    }
}

pub(crate) fn allreduce(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    // Dividing moves no fewer bytes between two members, so it pays only where a round is cheap.
    let may_divide = team.size > 2 || team.medium == Medium::Memory;
    if may_divide && divides(s, team, input.len) {
        let cuts = Cuts(&evenly(input.len, team.size));
        let mine = cuts.part(out, team.me);
        reduce_scatter(s, team, cuts, input, mine);
        allgather(s, team, cuts, mine, out);
    } else if team.size == 2 {
        reduction::allreduce_pair(s, team, input, out);
    } else if team.size == 1 || (is_short(s, input.len) && is_direct(s, team, input.len)) {
        reduction::allreduce_direct(s, team, input, out);
    } else if team.medium == Medium::Crowd {
        reduce(s, team, 0, input, (team.me == 0).then_some(out));
        bcast(s, team, 0, out);
    } else {
        reduction::allreduce_doubling(s, team, input, out);
    }
}

pub(crate) fn scan(s: &mut Schedule, team: &Team, input: Place, out: Place) {
    let radix = if is_short(s, input.len) { radix(s, team, input.len) } else { 2 };
    reduction::scan(s, team, radix, input, out);
}
