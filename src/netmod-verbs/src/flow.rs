//! Messages that arrive once and in order, over datagrams that may not. It does no I/O and reads no clock.
//!
//! A fabric hardly reorders, and drops in runs, when a receiver is out of buffers. So a receiver keeps
//! nothing that is out of order, and a sender goes back to the first piece that is missing.
//!
//! A flow never gives up, since silence may only mean that the peer computes. That is for the vigil.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// The pieces that may be on their way, at first and at best.
const FIRST_WINDOW: usize = 16;
const WIDEST_WINDOW: usize = 64;

/// How long an acknowledgement may take. It doubles whenever none comes.
const LEAST_PATIENCE: Duration = Duration::from_millis(10);
const MOST_PATIENCE: Duration = Duration::from_millis(500);

/// What each datagram says of both directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// Its sender has all the pieces before this one.
    pub(crate) expected: u64,
    /// And it has seen a later one.
    pub(crate) has_gap: bool,
    pub(crate) piece: Option<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) number: u64,
    /// It ends its message.
    pub(crate) is_last: bool,
}

/// One datagram's share of a message.
#[derive(Clone)]
pub(crate) struct Piece(Rc<Vec<u8>>, Range<usize>);

impl Piece {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0[self.1.clone()]
    }
}

/// Both directions between two processes.
pub(crate) struct Flow {
    /// The pieces that are not acknowledged, numbered from `first` on.
    queue: VecDeque<Piece>,
    first: u64,
    /// How many of them are on their way.
    sent: usize,
    window: usize,
    /// It has gone back to `first` already, and more reports of that gap are stale.
    went_back: bool,
    patience: Duration,
    due: Option<Instant>,
    /// The end of the last message that someone may be waiting for.
    awaited: u64,

    expected: u64,
    has_gap: bool,
    owes_stamp: bool,
    partial: Vec<u8>,
}

impl Default for Flow {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            first: 0,
            sent: 0,
            window: FIRST_WINDOW,
            went_back: false,
            patience: LEAST_PATIENCE,
            due: None,
            awaited: 0,
            expected: 0,
            has_gap: false,
            owes_stamp: false,
            partial: Vec::new(),
        }
    }
}

impl Flow {
    /// The pieces that are not acknowledged.
    pub(crate) fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub(crate) fn has_room(&self) -> bool {
        self.queue.len() < WIDEST_WINDOW
    }

    /// Where the messages so far end.
    pub(crate) fn end(&self) -> u64 {
        self.first + self.queue.len() as u64
    }

    pub(crate) fn has_delivered(&self, end: u64) -> bool {
        self.first >= end
    }

    /// Whether all messages that are awaited have arrived.
    pub(crate) fn is_flushed(&self) -> bool {
        self.has_delivered(self.awaited)
    }

    /// Whether `transmit` has a datagram.
    pub(crate) fn has_output(&self) -> bool {
        self.owes_stamp || self.sent < self.window.min(self.queue.len())
    }

    /// When to call `expire`.
    pub(crate) fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Takes a message that is not empty, to be sent in pieces of up to `piece` bytes.
    pub(crate) fn push(&mut self, message: Vec<u8>, piece: usize, is_awaited: bool) {
        let (len, message) = (message.len(), Rc::new(message));
        let ranges = (0..len).step_by(piece).map(|start| start..len.min(start + piece));
        self.queue.extend(ranges.map(|range| Piece(Rc::clone(&message), range)));
        if is_awaited {
            self.awaited = self.end();
        }
    }

    /// The next datagram to send.
    pub(crate) fn transmit(&mut self, now: Instant) -> Option<(Stamp, Option<Piece>)> {
        let piece = self.queue.get(self.sent).filter(|_| self.sent < self.window).cloned();
        let label = piece.as_ref().map(|Piece(message, range)| Label {
            number: self.first + self.sent as u64,
            is_last: range.end == message.len(),
        });
        if piece.is_some() {
            self.sent += 1;
            self.due.get_or_insert(now + self.patience);
        }
        let stamp = Stamp { expected: self.expected, has_gap: self.has_gap, piece: label };
        (mem::take(&mut self.owes_stamp) || piece.is_some()).then_some((stamp, piece))
    }

    /// Takes a datagram, and gives the message that it completes.
    pub(crate) fn receive(&mut self, stamp: Stamp, bytes: &[u8], now: Instant) -> Option<Vec<u8>> {
        self.acknowledge(stamp, now);
        let label = stamp.piece?;
        self.owes_stamp = true;
        if label.number != self.expected {
            self.has_gap |= label.number > self.expected;
            return None;
        }
        (self.expected, self.has_gap) = (self.expected + 1, false);
        self.partial.extend_from_slice(bytes);
        label.is_last.then(|| mem::take(&mut self.partial))
    }

    fn acknowledge(&mut self, stamp: Stamp, now: Instant) {
        let Some(count) = stamp.expected.checked_sub(self.first) else { return };
        let count = self.queue.len().min(count as usize);
        if count > 0 {
            self.queue.drain(..count);
            self.first += count as u64;
            self.sent = self.sent.saturating_sub(count);
            self.window = WIDEST_WINDOW.min(self.window + count);
            (self.went_back, self.patience) = (false, LEAST_PATIENCE);
            self.due = (self.sent > 0).then(|| now + self.patience);
        }
        if stamp.has_gap && self.sent > 0 && !self.went_back {
            self.go_back(self.window.div_ceil(2));
        }
    }

    /// No acknowledgement has come in time. Only one piece is sent again, so as not to bury a busy peer.
    pub(crate) fn expire(&mut self) {
        self.patience = MOST_PATIENCE.min(2 * self.patience);
        self.go_back(1);
    }

    fn go_back(&mut self, window: usize) {
        (self.sent, self.window, self.went_back, self.due) = (0, window, true, None);
    }

    /// Drops what there was to send.
    pub(crate) fn abandon(&mut self) {
        self.first += mem::take(&mut self.queue).len() as u64;
        self.go_back(1);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use fastrand::Rng;

    use super::*;

    const STEP: Duration = Duration::from_micros(200);
    const PIECE: usize = 40;

    type Datagram = (Stamp, Vec<u8>);

    /// Two flows, and a network under a clock of its own that drops, repeats and delays by chance.
    struct World {
        flows: [Flow; 2],
        now: Instant,
        random: Rng,
        /// Each of the three mishaps befalls this many datagrams in a hundred.
        mishaps: [u32; 3],
        /// By the receiver, and then by the time of arrival.
        travelling: [BTreeMap<(Instant, usize), Datagram>; 2],
        datagrams: usize,
        pieces: usize,
        pushed: [Vec<Vec<u8>>; 2],
        received: [Vec<Vec<u8>>; 2],
    }

    impl World {
        fn new(seed: u64, mishaps: [u32; 3]) -> Self {
            let (flows, travelling, pushed, received) = Default::default();
            let (now, random) = (Instant::now(), Rng::with_seed(seed));
            Self { flows, now, random, mishaps, travelling, datagrams: 0, pieces: 0, pushed, received }
        }

        fn push(&mut self, side: usize) {
            let mut message = vec![0; self.random.usize(1..5 * PIECE)];
            self.random.fill(&mut message);
            self.pushed[side].push(message.clone());
            self.flows[side].push(message, PIECE, true);
        }

        /// One side takes what has arrived, looks at the time, and sends.
        fn poll(&mut self, side: usize) {
            self.now += STEP;
            let (flow, now) = (&mut self.flows[side], self.now);
            while let Some(entry) = self.travelling[side].first_entry().filter(|entry| entry.key().0 <= now) {
                let (stamp, bytes) = entry.remove();
                self.received[side].extend(flow.receive(stamp, &bytes, now));
            }
            if flow.due().is_some_and(|due| due <= now) {
                flow.expire();
            }
            while flow.has_output() {
                let (stamp, piece) = flow.transmit(now).expect("it has output");
                self.pieces += usize::from(piece.is_some());
                let bytes = piece.map(|piece| piece.bytes().to_vec()).unwrap_or_default();
                let [dropped, repeated, late] = self.mishaps.map(|chance| self.random.u32(..100) < chance);
                for _ in 0..usize::from(!dropped) + usize::from(repeated) {
                    let delay = if late { STEP * self.random.u32(..200) } else { Duration::ZERO };
                    self.datagrams += 1;
                    self.travelling[1 - side].insert((now + delay, self.datagrams), (stamp, bytes.clone()));
                }
            }
            assert!(flow.transmit(now).is_none());
            assert!(flow.backlog() == 0 || flow.due().is_some(), "nothing would wake it to send again");
            assert!(!flow.is_flushed() || self.received[1 - side].len() == self.pushed[side].len());
        }

        fn settle(&mut self) {
            let deadline = self.now + Duration::from_secs(600);
            while !self.flows.iter().all(Flow::is_flushed) {
                assert!(self.now < deadline, "the flows are stuck");
                (0..2).for_each(|side| self.poll(side));
            }
            assert!(self.received[0] == self.pushed[1] && self.received[1] == self.pushed[0]);
        }

        fn converse(&mut self, messages: usize) {
            while self.pushed.iter().any(|pushed| pushed.len() < messages) {
                let side = self.random.usize(..2);
                for _ in 0..self.random.usize(..8) {
                    if self.flows[side].has_room() {
                        self.push(side);
                    }
                }
                self.poll(side);
            }
            self.settle();
        }
    }

    #[test]
    fn messages_arrive_once_and_in_order_whatever_befalls_datagrams() {
        for seed in 0..300 {
            let mut random = Rng::with_seed(seed);
            World::new(seed, [(); 3].map(|()| [0, 2, 10, 40][random.usize(..4)])).converse(60);
        }
    }

    #[test]
    fn nothing_is_sent_twice_on_a_sound_network() {
        let mut world = World::new(1, [0; 3]);
        world.converse(500);
        assert_eq!(world.pieces, world.pushed.iter().flatten().map(|it| it.len().div_ceil(PIECE)).sum());
    }

    #[test]
    fn a_gap_is_mended_without_waiting() {
        let mut world = World::new(2, [0; 3]);
        let start = world.now;
        (0..4).for_each(|_| world.push(0));
        world.poll(0);
        world.travelling[1].pop_first();
        world.settle();
        assert!(world.now - start < LEAST_PATIENCE);
    }

    #[test]
    fn a_peer_that_computes_for_hours_is_sent_little_and_misses_nothing() {
        let mut world = World::new(3, [0; 3]);
        while world.flows[0].has_room() {
            world.push(0);
        }
        let seconds = 3 * 3600;
        let end = world.now + Duration::from_secs(seconds);
        while world.now < end {
            world.poll(0);
            world.now = world.flows[0].due().unwrap();
        }
        assert!(world.pieces < FIRST_WINDOW + 10 + 2 * seconds as usize);
        world.travelling[1].clear();
        world.settle();
        assert!(world.now - end < 2 * MOST_PATIENCE);
    }

    #[test]
    fn only_what_is_awaited_holds_up_a_flush() {
        let mut flow = Flow::default();
        flow.push(vec![1], PIECE, false);
        assert!(flow.is_flushed());
        flow.push(vec![2], PIECE, true);
        assert!(!flow.is_flushed());
        flow.abandon();
        assert!(flow.is_flushed() && !flow.has_output());
    }
}
