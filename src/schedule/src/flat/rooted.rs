//! Broadcast, gather and scatter.

use crate::sizes::Cuts;
use crate::team::Team;
use crate::tree::Tree;
use crate::{Peer, Place, Schedule};

/// Sends each message, a bounded number at a time.
pub(crate) fn send_all(s: &mut Schedule, messages: impl IntoIterator<Item = (Peer, Place)>) {
    for (to, data) in messages {
        s.send(to, data);
        s.throttle();
    }
    s.wait();
}

/// Receives each message, a bounded number at a time.
pub(crate) fn receive_all(s: &mut Schedule, messages: impl IntoIterator<Item = (Peer, Place)>) {
    for (from, data) in messages {
        s.receive(from, data);
        s.throttle();
    }
    s.wait();
}

pub(crate) fn bcast_tree(s: &mut Schedule, team: &Team, root: u32, radix: u32, data: Place) {
    let tree = Tree::new(team, root, radix);
    receive_all(s, tree.parent.map(|parent| (parent, data)));
    send_all(s, tree.children().rev().map(|(child, _)| (child, data)));
}

/// Streams pieces down a tree in which a member has at most `fanout` children; one makes a chain.
pub(crate) fn bcast_pipeline(s: &mut Schedule, team: &Team, root: u32, fanout: u32, data: Place) {
    let position = team.before(root);
    let peer = |position| team.peer((position + root) % team.size);
    let first_child = position.saturating_mul(fanout).min(team.size) + 1;
    let children = first_child..(first_child + fanout).min(team.size);
    let len = s.units(s.tuning.slice_bytes);
    for index in 0..=data.len.div_ceil(len) {
        if position > 0 {
            s.receive(peer((position - 1) / fanout), data.piece(index, len));
        }
        if index > 0 {
            children.clone().for_each(|child| s.send(peer(child), data.piece(index - 1, len)));
        }
        s.wait();
    }
}

pub(crate) fn gather_tree(s: &mut Schedule, tree: &Tree, cuts: Cuts, mine: Place, whole: Option<Place>) {
    through_subtree(s, tree, cuts, mine, whole, |s, held| {
        let part = |members| cuts.parts_from(tree.subtree().start, held, members);
        s.copy(mine, part(tree.own()));
        receive_all(s, tree.children().map(|(child, members)| (child, part(members))));
        send_all(s, tree.parent.map(|parent| (parent, held)));
    });
}

pub(crate) fn scatter_tree(s: &mut Schedule, tree: &Tree, cuts: Cuts, whole: Option<Place>, mine: Place) {
    through_subtree(s, tree, cuts, mine, whole, |s, held| {
        let part = |members| cuts.parts_from(tree.subtree().start, held, members);
        receive_all(s, tree.parent.map(|parent| (parent, held)));
        send_all(s, tree.children().rev().map(|(child, members)| (child, part(members))));
        s.copy(part(tree.own()), mine);
    });
}

/// Runs `body` with a place for the parts of the caller's subtree. A leaf needs no scratch.
fn through_subtree(
    s: &mut Schedule,
    tree: &Tree,
    cuts: Cuts,
    mine: Place,
    whole: Option<Place>,
    body: impl FnOnce(&mut Schedule, Place),
) {
    s.scope(|s| {
        let held = match whole {
            Some(whole) => whole,
            None if tree.is_leaf() => mine,
            None => s.scratch(cuts.len(tree.subtree())),
        };
        body(s, held);
    });
}
