//! The budget for unexpected messages.

use ferry_datatype::Buffer;
use ferry_device::{ANY_TAG, Ending, Envelope, Mode, Pattern, PeerId, TransferId};
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer, envelope, pattern, pending};

const LIMIT: usize = 64 << 10;
/// An envelope's cost, and the envelopes that each sender can have on their way.
const ENVELOPE: usize = 160;
const STRAGGLERS: usize = 40;

/// Every rank but the first has started its sends to it. A message's bytes are its number.
struct Flood {
    job: Job,
    data: Vec<Vec<u8>>,
    sends: Vec<(usize, TransferId)>,
}

impl Flood {
    fn start(senders: usize, messages: usize, len: usize, tag: impl Fn(usize) -> i32) -> Self {
        let behaviour = Behaviour { capacity: 4, ..Behaviour::CALM };
        let mut job = Job::start(1 + senders, 0, behaviour, &[("FERRY_UNEXPECTED_LIMIT", "64K")]);
        let mut data: Vec<_> = (0..messages).map(|index| vec![index as u8; len]).collect();
        let mut sends = Vec::new();
        for from in 1..=senders {
            for (index, bytes) in data.iter_mut().enumerate() {
                let sent = job.devices[from].send(
                    PeerId(0),
                    envelope(tag(index), from),
                    buffer(bytes),
                    Mode::NONBLOCKING,
                );
                sends.extend(pending(sent).map(|id| (from, id)));
            }
        }
        job.settle();
        Self { job, data, sends }
    }

    fn assert_within_budget(&self) {
        let (senders, held) = (self.job.devices.len() - 1, self.job.devices[0].unexpected_bytes());
        // Payloads that were on their way fill the link at most twice.
        let share = (LIMIT / (1 + senders)).max(16 << 10);
        let each = share + STRAGGLERS * ENVELOPE + 8 * self.data[0].len().min(8 << 10);
        assert!(held <= LIMIT + senders * each, "{held} bytes from {senders} senders");
        assert!(self.job.devices[0].unexpected_messages() * ENVELOPE <= held);
    }

    fn receive(&mut self, pattern: Pattern, room: &mut [u8]) -> Envelope {
        let id = self.job.devices[0].receive(pattern, buffer(room));
        for _ in 0..10_000 {
            if self.job.devices[0].is_complete(id) {
                return self.job.devices[0].outcome(id).envelope;
            }
            self.job.devices.iter_mut().for_each(|device| _ = device.poll());
        }
        panic!("{pattern:?} is never received");
    }

    fn assert_over(&mut self) {
        self.job.settle();
        assert!(self.sends.iter().all(|&(from, id)| self.job.devices[from].is_complete(id)));
        assert_eq!(self.job.devices[0].unexpected_bytes(), 0);
    }
}

#[test]
fn a_flood_stays_within_the_limit_until_it_has_been_received() {
    // Envelopes alone, eager payloads, and offers. Each with one sender at a time, and with any.
    for (senders, messages, len) in [(1, 5000, 0), (40, 200, 1), (2, 1000, 1000), (3, 500, 9000)] {
        for wildcard in [false, true] {
            let mut flood = Flood::start(senders, messages, len, |index| index as i32);
            assert!(flood.job.devices[0].unexpected_bytes() > LIMIT);
            let (mut room, mut next) = (vec![0; len], vec![0; 1 + senders]);
            for turn in 0..senders * messages {
                flood.assert_within_budget();
                let from = if wildcard { PeerId::ANY.0 } else { 1 + (turn / messages) as u32 };
                let Envelope { source, tag, .. } = flood.receive(pattern(ANY_TAG, from), &mut room);
                let index = &mut next[source as usize];
                assert!(tag == *index as i32 && room == flood.data[*index]);
                *index += 1;
            }
            flood.assert_over();
        }
    }
}

#[test]
fn other_contexts_and_fruitless_probes_do_not_let_the_flood_in() {
    let mut flood = Flood::start(5, 2000, 1, |_| 0);
    for from in 1..=5 {
        assert!(flood.job.devices[0].probe(pattern(1, PeerId::ANY.0)).is_none());
        flood.job.devices[from].send(
            PeerId(0),
            Envelope { context: 9, ..envelope(7, from) },
            Buffer::empty(),
            Mode::BLOCKING,
        );
        let received = flood.receive(Pattern { context: 9, ..pattern(7, PeerId::ANY.0) }, &mut []);
        assert_eq!(received.source, from as u32);
    }
    flood.job.settle();
    flood.assert_within_budget();
}

#[test]
fn the_last_message_of_a_flood_can_be_probed_and_received_first() {
    let mut flood = Flood::start(1, 2000, 1000, |index| index as i32);
    assert!(flood.job.devices[0].probe(pattern(1999, 1)).is_none());
    flood.job.settle();
    assert!(flood.job.devices[0].probe(pattern(1999, 1)).is_some());
    let mut room = vec![0; 1000];
    for index in (0..2000).rev() {
        flood.receive(pattern(index as i32, 1), &mut room);
        assert!(room == flood.data[index]);
    }
    flood.assert_over();
}

#[test]
fn a_withheld_message_is_cancelled_at_once_or_ends_with_its_link() {
    let mut flood = Flood::start(1, 2000, 0, |_| 0);
    let (_, last) = flood.sends.pop().unwrap();
    let sender = &mut flood.job.devices[1];
    sender.cancel(last);
    assert!(sender.is_complete(last) && sender.outcome(last).ending == Ending::Cancelled);
    flood.job.network.cut(sender.name_of(PeerId(0)), sender.name_of(PeerId(1)));
    flood.job.settle();
    assert!(flood.sends.iter().all(|&(_, id)| flood.job.devices[1].is_complete(id)));
}
