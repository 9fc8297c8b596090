//! Allgather. The one-round form is [`super::alltoall::pairwise`].

use crate::sizes::Cuts;
use crate::team::Team;
use crate::{Place, Schedule};

/// Each part goes once around the ring, so a member talks to two others only.
pub(crate) fn ring(s: &mut Schedule, team: &Team, mine: Place, part: impl Fn(u32) -> Place) {
    s.copy(mine, part(team.me));
    for round in 1..team.size {
        s.send(team.peer(team.after(1)), part(team.before(round - 1)));
        s.receive(team.peer(team.before(1)), part(team.before(round)));
        s.wait();
    }
}

/// Bruck's algorithm: each round doubles the run of parts that a member has. A run that wraps
/// around goes as two messages, which saves the usual rotation through scratch.
pub(crate) fn bruck(s: &mut Schedule, team: &Team, cuts: Cuts, mine: Place, whole: Place) {
    s.copy(mine, cuts.part(whole, team.me));
    for distance in team.powers(2) {
        let run_from = |first: u32| {
            let end = first + distance.min(team.size - distance);
            [first..end.min(team.size), 0..end.saturating_sub(team.size)].map(|run| cuts.parts(whole, run))
        };
        let (to, from) = (team.before(distance), team.after(distance));
        run_from(team.me).into_iter().for_each(|parts| s.send(team.peer(to), parts));
        run_from(from).into_iter().for_each(|parts| s.receive(team.peer(from), parts));
        s.wait();
    }
}
