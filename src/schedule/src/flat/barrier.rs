//! Barriers, and their two halves.

use crate::Schedule;
use crate::team::Team;
use crate::tree::Tree;

/// Each round multiplies by `radix` the members that the caller has heard of.
pub(crate) fn dissemination(s: &mut Schedule, team: &Team, radix: u32) {
    for power in team.powers(radix) {
        let multiples = 1..radix.min(team.size.div_ceil(power));
        multiples.clone().for_each(|k| s.send_signal(team.peer(team.after(k * power))));
        multiples.for_each(|k| s.receive_signal(team.peer(team.before(k * power))));
        s.wait();
    }
}

/// Member 0 finishes only after all have started.
pub(crate) fn arrive(s: &mut Schedule, team: &Team, radix: u32) {
    let tree = Tree::new(team, 0, radix);
    for (child, _) in tree.children() {
        s.receive_signal(child);
        s.throttle();
    }
    s.wait();
    if let Some(parent) = tree.parent {
        s.send_signal(parent);
        s.wait();
    }
}

/// Nobody finishes before member 0 has started.
pub(crate) fn release(s: &mut Schedule, team: &Team, radix: u32) {
    let tree = Tree::new(team, 0, radix);
    if let Some(parent) = tree.parent {
        s.receive_signal(parent);
        s.wait();
    }
    for (child, _) in tree.children().rev() {
        s.send_signal(child);
        s.throttle();
    }
    s.wait();
}
