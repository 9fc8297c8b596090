//! Frames arrive once, whole and in order.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::Subject;
use crate::job::{Way, pattern, run};

fn way(id: u64) -> Way {
    if id.is_multiple_of(3) { Way::Reserve } else { Way::Send }
}

pub(crate) fn every_size_arrives_whole_and_in_order(subject: &Subject) {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = (8..=20).flat_map(|power| [-33, -32, -1, 0, 1].map(|step| ((1 << power) + step) as usize));
    let mixed = (0..300).map(|_| random.usize(..1 << 17) >> random.u32(..14));
    let sizes: Vec<_> = (0..300).chain(edges).chain(mixed).collect();
    run(subject, 2, |mut rank| {
        let (me, other) = (rank.me as u64, rank.other());
        for (id, &len) in (0..).zip(&sizes) {
            rank.send(other, id, &pattern(2 * id + me, len), way(id + me));
        }
        for (id, &len) in (0..).zip(&sizes) {
            rank.expect(other, id, &pattern(2 * id + other as u64, len));
        }
        rank.meet();
        assert!(rank.inbox[other].is_empty());
    });
}

pub(crate) fn a_full_link_takes_nothing_and_later_has_room(subject: &Subject) {
    const LEN: usize = 2000;
    for (way, link_is_up) in [(Way::Send, false), (Way::Send, true), (Way::Reserve, true)] {
        let taken = OnceLock::new();
        run(subject, 2, |mut rank| {
            if link_is_up {
                rank.shake_hands();
                rank.meet();
                rank.meet_idly();
            }
            if rank.me == 0 {
                let link = rank.link(1);
                let is_full =
                    |&id: &u64| rank.offer(link, [id, 0, LEN as u64], &pattern(id, LEN), way).is_none();
                let id = (0..50_000).find(is_full).expect("the link buffers without bound");
                taken.set(id).unwrap();
                rank.send(1, id, b"last", way);
            } else {
                rank.job.until(|| taken.get().is_some());
                (0..*taken.wait()).for_each(|id| rank.expect(0, id, &pattern(id, LEN)));
                rank.expect(0, *taken.wait(), b"last");
            }
            rank.meet();
        });
    }
}

pub(crate) fn many_peers_connect_at_once(subject: &Subject) {
    const SIZE: usize = 12;
    let message = |from: usize, to: usize, id: u64| pattern((from * SIZE + to) as u64 + id, 9 << (4 * id));
    run(subject, SIZE, |mut rank| {
        let me = rank.me;
        let pairs = || (0..4).flat_map(|id| (1..SIZE).map(move |step| (id, (me + step) % SIZE)));
        pairs().for_each(|(id, peer)| rank.send(peer, id, &message(me, peer, id), way(id)));
        pairs().for_each(|(id, peer)| rank.expect(peer, id, &message(peer, me, id)));
        rank.meet();
        assert!(rank.inbox.iter().all(|frames| frames.is_empty()));
    });
}

pub(crate) fn an_unknown_peer_is_announced_and_can_be_answered(subject: &Subject) {
    for caller in 0..2 {
        run(subject, 2, |mut rank| {
            if rank.me == caller {
                rank.send(rank.other(), 1, b"who?", Way::Send);
                rank.expect(rank.other(), 2, b"me");
            } else {
                rank.expect(caller, 1, b"who?");
                let link = *rank.ranks.keys().next().unwrap();
                rank.poll_until(|rank| rank.offer(link, [2, 0, 2], b"me", Way::Send).is_some());
                assert_eq!(rank.link(caller), link);
            }
            rank.meet();
        });
    }
}

pub(crate) fn a_frame_outlasts_other_calls(subject: &Subject) {
    const FRAMES: u64 = 50;
    run(subject, 2, |mut rank| {
        if rank.me == 0 {
            (0..FRAMES).for_each(|id| rank.send(1, id, &pattern(id, 1500), Way::Send));
        } else {
            while rank.inbox[0].len() < FRAMES as usize {
                rank.job.check();
                rank.poll_with(|rank| {
                    let link = rank.link(0);
                    for way in [Way::Send, Way::Reserve] {
                        rank.offer(link, [0; 3], &[0xff; 3000], way);
                    }
                });
            }
            (0..FRAMES).for_each(|id| rank.expect(0, id, &pattern(id, 1500)));
        }
        rank.meet();
    });
}

pub(crate) fn a_flood_starves_no_link(subject: &Subject) {
    let (flooded, heard) = (AtomicUsize::new(0), AtomicBool::new(false));
    run(subject, 3, |mut rank| {
        if rank.me == 1 {
            let link = rank.link(0);
            rank.poll_until(|rank| {
                while !heard.load(SeqCst) && rank.offer(link, [0; 3], &[0; 2000], Way::Send).is_some() {
                    flooded.fetch_add(1, SeqCst);
                }
                heard.load(SeqCst)
            });
        } else if rank.me == 2 {
            rank.send(0, 0, b"early", Way::Send);
            rank.flush();
            rank.job.until(|| flooded.load(SeqCst) > 100);
            rank.send(0, 1, b"late", Way::Send);
        } else {
            rank.expect(2, 0, b"early");
            // It polls only while the flood is ahead, so a transport that favours that link never leaves it.
            while rank.inbox[2].is_empty() {
                rank.job.until(|| flooded.load(SeqCst) > rank.inbox[1].len() + 1);
                rank.poll();
                assert!(rank.inbox[1].len() < 100_000, "the quiet link is starved");
            }
            heard.store(true, SeqCst);
            rank.expect(2, 1, b"late");
        }
        rank.flush();
        rank.meet();
    });
}
