//! More peers than sockets.

use std::time::{Duration, Instant};
use std::{fs, thread};

use ferry_netmod::contract::Span;
use rustix::process::{self, Resource, Rlimit};

use super::rig::{Process, connections, exchange, isolated, run};

const BULK: usize = 70_000;

fn span(memory: &mut [u8], token: u64) -> Span {
    Span { data: memory.as_mut_ptr(), len: memory.len(), token }
}

/// Each sends each other a bulk transfer and so many frames, while all are polled in a random order.
pub(super) fn all_to_all(all: &mut [Process], frames: u64, seed: u64) {
    let (count, mut random, start) = (all.len(), fastrand::Rng::with_seed(seed), Instant::now());
    let pairs = (0..count).flat_map(|from| (0..count).map(move |to| (from, to))).filter(|(a, b)| a != b);
    let (mut streams, mut memory) = (Vec::new(), Vec::new());
    for ((from, to), tag) in pairs.zip(0..) {
        let [sender, receiver] = all.get_disjoint_mut([from, to]).unwrap();
        let (out, back) = (sender.link(receiver), receiver.link(sender));
        let (source, mut target): (Vec<u8>, _) = ((0..BULK).map(|_| random.u8(..)).collect(), vec![0; BULK]);
        // SAFETY: the memory outlives the transfer.
        unsafe { receiver.endpoint.bulk_receive(back, tag, span(&mut target, tag)).unwrap() };
        memory.push((source, target));
        streams.push((from, out, tag, 0));
    }
    let expected = (count - 1) * frames as usize;
    while !all.iter().all(|it| it.frames.len() == expected && it.completed.len() == 2 * (count - 1)) {
        assert!(start.elapsed() < Duration::from_secs(100), "stuck with the seed {seed}");
        let pick = random.usize(..streams.len());
        let (from, link, tag, sent) = &mut streams[pick];
        if *sent < frames && all[*from].send(*link, *tag << 32 | *sent, &[0; 9000][..random.usize(..9000)]) {
            if *sent == frames / 2 {
                // SAFETY: the memory outlives the transfer.
                unsafe { all[*from].bulk_send(*link, *tag, span(&mut memory[pick].0, *tag)) };
            }
            *sent += 1;
        }
        let it = &mut all[random.usize(..count)];
        it.drain();
        assert_eq!(it.lost, None, "with the seed {seed}");
        thread::yield_now();
    }
    assert!(memory.iter().all(|(source, target)| source == target));
    for it in all {
        it.frames.sort_by_key(|number| number >> 32);
        assert!(it.frames.chunks(frames as usize).all(|run| run.iter().map(|it| it & 0xffff).eq(0..frames)));
    }
}

#[test]
fn an_all_to_all_past_the_bound_keeps_order_and_loses_nothing() {
    isolated(|| {
        for (seed, bound) in (0..12).zip([1, 2, 3].into_iter().cycle()) {
            let mut all: [_; 6] =
                std::array::from_fn(|job| Process::bounded(job as u64, "", &bound.to_string()));
            all_to_all(&mut all, 10, seed);
            run(all.each_mut(), |_| connections().len() <= 6 * bound);
        }
    });
}

#[test]
fn there_may_be_more_peers_than_descriptors() {
    isolated(|| {
        let mut spokes: Vec<_> = (1..=200).map(|job| Process::new(job, "")).collect();
        let used = fs::read_dir("/proc/self/fd").unwrap().count() as u64;
        let mut hub = Process::bounded(0, "", "8");
        process::setrlimit(Resource::Nofile, Rlimit { current: Some(used + 60), maximum: Some(used + 60) })
            .unwrap();
        spokes.iter().for_each(|spoke| hub.greet(spoke, 1));
        while !spokes.iter().all(|spoke| spoke.frames == [1]) {
            hub.drain();
            spokes.iter_mut().for_each(Process::drain);
            assert_eq!(hub.lost, None);
        }
    });
}

#[test]
fn a_peer_that_was_only_ever_accepted_can_be_dialled() {
    isolated(|| {
        let [mut a, mut b, mut c] = [1, 2, 3].map(|job| Process::bounded(job, "", "1"));
        for (sender, count) in [(&mut b, 1), (&mut c, 2)] {
            sender.greet(&a, 1);
            run([&mut a, sender], |[a, _]| a.frames.len() == count);
        }
        run([&mut a, &mut b, &mut c], |_| connections().len() == 2);
        assert!(a.send(0, 2, &[]) && a.send(1, 3, &[]));
        run([&mut a, &mut b, &mut c], |[_, b, c]| b.frames == [2] && c.frames == [3]);
        assert_eq!(a.connected, [b.name, c.name]);
    });
}

#[test]
fn closing_delivers_at_each_step_of_a_pause() {
    isolated(|| {
        for steps in 0..5 {
            let [mut a, mut b, mut c] = [1, 2, 3].map(|job| Process::bounded(job, "", "1"));
            exchange(&mut a, &mut b);
            a.greet(&c, 1);
            (0..steps).for_each(|step| if step % 2 == 0 { b.drain() } else { a.drain() });
            a.greet(&b, 8);
            a.greet(&b, 9);
            let closing = a.close_on_a_thread();
            run([&mut b, &mut c], |[b, c]| b.frames == [7, 8, 9] && c.frames == [1] && closing.is_finished());
            assert_eq!((&b.lost, &c.lost), (&None, &None));
        }
    });
}
