//! Sleeping, flushing and closing.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crate::Subject;
use crate::job::{Way, pattern, run};

pub(crate) fn a_frame_wakes_a_sleeper(subject: &Subject) {
    run(subject, 2, |mut rank| {
        // The first frame comes from an unknown peer. The later ones follow ever longer conversations.
        for round in 0..4 {
            (0..round * 10).for_each(|_| rank.shake_hands());
            rank.meet();
            if rank.me == 0 {
                let bell = rank.fall_asleep(|_| true);
                rank.meet_idly();
                rank.meet_idly();
                rank.wake_up(bell);
                rank.expect(1, round, b"up");
            } else {
                rank.meet_idly();
                rank.send(0, round, b"up", Way::Send);
                // Making the link may need the sleeper's help.
                (0..100).for_each(|_| _ = rank.poll());
                rank.meet();
                rank.flush();
            }
        }
        rank.meet();
    });
}

pub(crate) fn room_wakes_a_sleeper(subject: &Subject) {
    run(subject, 2, |mut rank| {
        rank.shake_hands();
        rank.meet();
        rank.meet_idly();
        if rank.me == 0 {
            let link = rank.link(1);
            let bell = rank.fall_asleep(|rank| {
                while rank.offer(link, [0; 3], &[0; 2000], Way::Send).is_some() {}
                true
            });
            rank.meet_idly();
            rank.meet_idly();
            rank.wake_up(bell);
            rank.send(1, 0, &[0; 2000], Way::Send);
            rank.flush();
        } else {
            rank.meet_idly();
            while (0..100).any(|_| rank.poll()) {}
            rank.meet();
        }
        rank.meet();
    });
}

pub(crate) fn what_is_flushed_arrives_without_its_sender(subject: &Subject) {
    run(subject, 2, |mut rank| {
        for (count, len) in [(1, 8), (3, 8), (64, 8), (1000, 0), (4, 1 << 20), (1, 8)] {
            let message = pattern(count, len);
            if rank.me == 0 {
                let link = rank.link(1);
                // Small frames follow each other as closely as they can, which invites holding them back.
                for id in 0..count {
                    if len > 8 || rank.offer(link, [id, 0, len as u64], &message, Way::Send).is_none() {
                        rank.send(1, id, &message, Way::Send);
                    }
                }
                rank.flush();
            } else {
                (0..count).for_each(|id| rank.expect(0, id, &message));
            }
            rank.meet_idly();
        }
    });
}

pub(crate) fn close_delivers_everything_and_is_no_loss(subject: &Subject) {
    for (closer, count, len) in [(0, 1, 8), (1, 1, 8), (0, 64, 8), (1, 40, 200_000)] {
        let closed = AtomicBool::new(false);
        run(subject, 2, |mut rank| {
            if rank.me == closer {
                (0..count).for_each(|id| rank.send(rank.other(), id, &pattern(id, len), Way::Send));
                drop(rank);
                return closed.store(true, SeqCst);
            }
            for id in 0..count {
                rank.expect(closer, id, &pattern(id, len));
                // Frames that the closer never reads must not cost it its own.
                let link = rank.link(closer);
                rank.offer(link, [0; 3], b"noted", Way::Send);
            }
            rank.poll_until(|_| closed.load(SeqCst));
            (0..100).for_each(|_| _ = rank.poll());
            assert!(rank.inbox[closer].is_empty());
        });
    }
}
