//! Random traffic of every size, layout and mode arrives intact and in MPI's order.

use std::rc::Rc;

use fastrand::Rng;
use ferry_datatype::{Basic, Buffer, TypeMap};
use ferry_device::{ANY_TAG, Ending, Mode, PeerId, Sent, TransferId};
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer, envelope, pattern, pending};

const RANKS: usize = 3;
const LONGEST: usize = 150_000;

/// Memory whose every other byte is data, or all of it.
struct Memory {
    _bytes: Vec<u8>,
    buffer: Buffer,
}

impl Memory {
    fn new(random: &mut Rng, len: usize) -> Self {
        let stride = if random.u8(..4) == 0 { 2 } else { 1 };
        let mut bytes = vec![0; len * stride];
        random.fill(&mut bytes);
        let map = Rc::new(TypeMap::resized(0, stride as isize, &TypeMap::basic(Basic::Byte)).unwrap());
        // SAFETY: the bytes live, unmoved, as long as the buffer.
        Self { buffer: unsafe { Buffer::new(bytes.as_mut_ptr(), len, &map) }, _bytes: bytes }
    }
}

struct Message {
    from: usize,
    to: usize,
    tag: i32,
    data: Memory,
    transfer: Option<TransferId>,
}

fn some_len(random: &mut Rng) -> usize {
    [random.usize(..40), random.usize(..9000), random.usize(..LONGEST)][random.usize(..3)]
}

fn run(seed: u64, variables: &[(&str, &str)]) {
    run_with(seed, 60, some_len, variables);
}

fn run_with(seed: u64, count: usize, some_len: fn(&mut Rng) -> usize, variables: &[(&str, &str)]) {
    let mut random = Rng::with_seed(seed);
    let mut behaviour = Behaviour::varied(seed);
    if seed.is_multiple_of(3) {
        // As on a node, where frames are preferred at every size.
        (behaviour.properties.bulk_threshold, behaviour.properties.get_threshold) = (usize::MAX, usize::MAX);
    }
    let mut job = Job::start(RANKS, seed, behaviour, variables);
    let message = |random: &mut Rng| {
        let len = some_len(random);
        let (from, to, tag) = (random.usize(..RANKS), random.usize(..RANKS), random.i32(0..3));
        Message { from, to, tag, data: Memory::new(random, len), transfer: None }
    };
    let mut messages: Vec<_> = (0..count).map(|_| message(&mut random)).collect();

    // The model: a receive takes the oldest message from its sender that no earlier receive has taken.
    let (mut untaken, mut receives, mut sent): (Vec<_>, Vec<_>, _) = ((0..count).collect(), Vec::new(), 0);
    while sent < count || !untaken.is_empty() {
        match random.u8(..6) {
            0 if sent < count => {
                let it = &mut messages[sent];
                let mode = Mode { synchronous: random.u8(..4) == 0, attended: random.bool() };
                let (to, buffer) = (PeerId(it.to as u32), it.data.buffer.clone());
                it.transfer = pending(job.devices[it.from].send(to, envelope(it.tag, it.from), buffer, mode));
                sent += 1;
            }
            // Every other long run has its receives start late, so that messages pile up.
            1 if !untaken.is_empty() && (count < 100 || seed.is_multiple_of(2) || 2 * sent > count) => {
                let Message { from, to, tag, .. } = messages[untaken[random.usize(..untaken.len())]];
                let tag = if random.u8(..3) == 0 { ANY_TAG } else { tag };
                let accepts =
                    |it: &Message| (it.from, it.to) == (from, to) && (tag == ANY_TAG || tag == it.tag);
                let index =
                    untaken.remove(untaken.iter().position(|&index| accepts(&messages[index])).unwrap());
                let len = messages[index].data.buffer.len();
                let room = if random.u8(..8) == 0 { random.usize(..=len) } else { len + random.usize(..3) };
                let memory = Memory::new(&mut random, room);
                let id = job.devices[to].receive(pattern(tag, from as u32), memory.buffer.clone());
                receives.push((index, id, memory.buffer.to_vec(), memory));
            }
            _ => _ = job.devices[random.usize(..RANKS)].poll(),
        }
    }
    job.settle();

    for (index, id, mut expected, memory) in receives {
        let it = &messages[index];
        let sends_done = it.transfer.is_none_or(|send| job.devices[it.from].is_complete(send));
        assert!(sends_done && job.devices[it.to].is_complete(id), "seed {seed}, message {index}");
        let (outcome, data) = (job.devices[it.to].outcome(id), it.data.buffer.to_vec());
        let len = data.len().min(expected.len());
        let ending =
            if len < data.len() { Ending::Truncated { sent: data.len() } } else { Ending::Delivered };
        assert_eq!((outcome.envelope, outcome.len, outcome.ending), (envelope(it.tag, it.from), len, ending));
        expected[..len].copy_from_slice(&data[..len]);
        assert!(memory.buffer.to_vec() == expected, "seed {seed}, message {index}");
    }
    assert!(job.devices.iter_mut().all(|device| device.unexpected_bytes() == 0 && device.is_flushed()));
}

#[test]
fn messages_match_as_the_model_says() {
    (0..48).for_each(|seed| run(seed, &[]));
}

#[test]
fn they_do_so_under_any_limits() {
    (48..64).for_each(|seed| run(seed, &[("FERRY_UNEXPECTED_LIMIT", "10K")]));
    (64..72).for_each(|seed| run(seed, &[("FERRY_EAGER_LIMIT", "0")]));
    (72..80).for_each(|seed| run(seed, &[("FERRY_EAGER_LIMIT", "1M")]));
}

#[test]
fn they_do_so_while_senders_withhold_them() {
    for (seed, limit) in (80..128).zip(["0", "4K", "12K"].into_iter().cycle()) {
        run_with(seed, 1000, |random| random.usize(..100), &[("FERRY_UNEXPECTED_LIMIT", limit)]);
    }
}

#[test]
fn the_older_receive_wins_between_a_wildcard_and_a_named_source() {
    for wildcard_first in [false, true] {
        let mut job = Job::start(2, 0, Behaviour::CALM, &[]);
        let sources = if wildcard_first { [PeerId::ANY.0, 0] } else { [0, PeerId::ANY.0] };
        let receives = sources.map(|from| job.devices[1].receive(pattern(ANY_TAG, from), Buffer::empty()));
        for tag in [5, 6] {
            job.devices[0].send(PeerId(1), envelope(tag, 0), Buffer::empty(), Mode::BLOCKING);
        }
        job.settle();
        assert_eq!(receives.map(|id| job.devices[1].outcome(id).envelope.tag), [5, 6]);
    }
}

#[test]
fn a_send_is_either_cancelled_or_received() {
    let mut seen = [0; 2];
    for seed in 0..64 {
        let (mut random, mut job) = (Rng::with_seed(seed), Job::start(2, seed, Behaviour::varied(seed), &[]));
        let (mut data, mut room) = (vec![7; some_len(&mut random)], vec![0; LONGEST]);
        let mode = Mode { synchronous: random.bool(), attended: false };
        // The first message makes the connection, so that the second can be complete at once.
        job.devices[0].send(PeerId(1), envelope(0, 0), Buffer::empty(), Mode::BLOCKING);
        job.settle();
        let sent = job.devices[0].send(PeerId(1), envelope(1, 0), buffer(&mut data), mode);
        let early = random.bool().then(|| job.devices[1].receive(pattern(1, 0), buffer(&mut room)));
        (0..random.u8(..8)).for_each(|_| _ = job.devices[random.usize(..2)].poll());
        let send = match sent {
            Sent::Done(receipt) => job.devices[0].recall(receipt),
            Sent::Pending(id) => {
                job.devices[0].cancel(id);
                id
            }
        };
        job.settle();
        let receive = early.unwrap_or_else(|| job.devices[1].receive(pattern(1, 0), buffer(&mut room)));
        job.settle();
        assert!(job.devices[0].is_complete(send), "seed {seed}");
        let cancelled = job.devices[0].outcome(send).ending == Ending::Cancelled;
        assert_ne!(cancelled, job.devices[1].is_complete(receive), "seed {seed}");
        assert!(
            if cancelled { room.iter().all(|&byte| byte == 0) } else { room.starts_with(&data) },
            "seed {seed}"
        );
        assert!(cancelled || early.is_some(), "an unmatched send can always be cancelled; seed {seed}");
        seen[usize::from(cancelled)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_receiver_fetches_from_a_sender_that_stops_polling() {
    let behaviour = Behaviour { one_sided: true, ..Behaviour::CALM };
    let mut job = Job::start(2, 0, behaviour, &[]);
    // Too short for the transport to prefer fetching, and too long to be eager.
    let (mut data, mut room) = (vec![7; 20_000], vec![0; 20_000]);
    let send = pending(job.devices[0].send(PeerId(1), envelope(0, 0), buffer(&mut data), Mode::NONBLOCKING))
        .unwrap();
    let receive = job.devices[1].receive(pattern(0, 0), buffer(&mut room));
    while !job.devices[1].is_complete(receive) {
        job.devices[1].poll();
    }
    assert_eq!(room, data);
    job.settle();
    assert!(job.devices[0].is_complete(send));
}

#[test]
fn active_messages_arrive_whole_and_in_order() {
    let mut job = Job::start(2, 1, Behaviour::HOSTILE, &[]);
    let payload = |index: usize| vec![index as u8; index * 3000];
    for index in 0..20 {
        job.devices[0].expect_more(PeerId(1));
        job.devices[0].send_active(PeerId(1), envelope(index as i32, 0), buffer(&mut payload(index)));
    }
    job.settle();
    let arrived = std::iter::from_fn(|| job.devices[1].next_active());
    assert!(
        arrived
            .map(|it| (it.envelope.tag, it.payload.to_vec()))
            .eq((0..20).map(|index| (index as i32, payload(index))))
    );
}
