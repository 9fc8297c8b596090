//! A job of one rank a node, on nodes whose networks are simulated under the real ones' names.

use std::cell::RefCell;
use std::fmt::Debug;
use std::thread;
use std::time::{Duration, Instant};

use ferry_datatype::Buffer;
use ferry_device::{Catalog, Device, Ending, Envelope, Mode, Pattern, PeerId, Sent, TransferId};
use ferry_netmod::{Endpoint, Failure, OpenError, Seat};
use ferry_netmod_sim::Network;
use ferry_settings::Settings;
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

const NAMES: [&str; 3] = ["psm2", "verbs", "tcp"];

#[derive(Clone)]
pub(crate) enum Adapter {
    On(Network),
    Absent,
    Down,
}

/// Its adapters for psm2, verbs and tcp.
#[derive(Clone)]
pub(crate) struct Node(pub(crate) [Adapter; 3]);

impl Catalog for Node {
    fn names(&self) -> Vec<String> {
        NAMES.map(String::from).into()
    }

    fn open(&self, name: &str, seat: &Seat) -> Result<Endpoint, OpenError> {
        match NAMES.iter().position(|&known| known == name).map_or(&Adapter::Absent, |index| &self.0[index]) {
            Adapter::On(network) => {
                Endpoint::open(&network.plugin_as(name), &network.seat(seat.node_rank, seat.node_size))
            }
            Adapter::Absent => Err(OpenError::Absent(Failure("no adapter".to_owned()))),
            Adapter::Down => Err(Failure("the port is down".to_owned()).into()),
        }
    }
}

thread_local! {
    static WARNINGS: RefCell<Vec<String>> = RefCell::default();
}

struct Listener;

impl Subscriber for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        *metadata.level() <= Level::WARN
    }

    fn event(&self, event: &Event<'_>) {
        event.record(&mut |_: &Field, line: &dyn Debug| {
            WARNINGS.with_borrow_mut(|all| all.push(format!("{line:?}")));
        });
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}

    fn enter(&self, _: &Id) {}

    fn exit(&self, _: &Id) {}
}

/// What this thread's jobs have printed since the last call.
pub(crate) fn warnings() -> Vec<String> {
    WARNINGS.take()
}

struct Moving(Device);
// SAFETY: a device moves with everything that refers to it.
unsafe impl Send for Moving {}

/// A message with its two buffers, which stay in place.
pub(crate) struct Message {
    ends: [usize; 2],
    data: Vec<u8>,
    room: Vec<u8>,
    pub(crate) sent: Sent,
    receive: TransferId,
}

pub(crate) struct Job(pub(crate) Vec<Device>);

impl Job {
    pub(crate) fn start(nodes: &[Node], variables: &[(&str, &str)]) -> Self {
        _ = tracing::subscriber::set_global_default(Listener);
        let settings = Settings::from_vars(variables.iter().copied()).unwrap();
        let launchers = ferry_pmi::in_process(&vec![1; nodes.len()]).into_iter();
        let starting = launchers.zip(nodes.to_vec()).map(|(launcher, node)| {
            let settings = settings.clone();
            thread::spawn(move || {
                let mut device = Device::default();
                device.start(Box::new(launcher), settings, &node).unwrap();
                (Moving(device), warnings())
            })
        });
        let started = starting.collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap());
        let (devices, lines): (_, Vec<_>) = started.map(|(device, lines)| (device.0, lines)).unzip();
        WARNINGS.set(lines.concat());
        Self(devices)
    }

    /// All messages have one tag, so their contents show that they keep their order.
    pub(crate) fn send(&mut self, from: usize, to: usize, len: usize) -> Message {
        let (mut data, mut room) = (vec![0; len], vec![0; len]);
        fastrand::Rng::with_seed((len + from) as u64).fill(&mut data);
        // SAFETY: the message keeps both vectors until it has arrived.
        let [source, target] =
            [&mut data, &mut room].map(|it| unsafe { Buffer::bytes(it.as_mut_ptr(), len) });
        let envelope = Envelope { context: 8, tag: 0, source: from as u32 };
        let sent = self.0[from].send(PeerId(to as u32), envelope, source, Mode::NONBLOCKING);
        let receive = self.0[to].receive(Pattern { context: 8, tag: 0, from: PeerId(from as u32) }, target);
        Message { ends: [from, to], data, room, sent, receive }
    }

    pub(crate) fn poll_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(100);
        while !done(self) {
            assert!(Instant::now() < deadline, "the job is stuck");
            if !self.0.iter_mut().fold(false, |worked, device| device.poll() | worked) {
                thread::sleep(Duration::from_micros(100));
            }
        }
    }

    pub(crate) fn deliver(&mut self, messages: &[Message]) {
        for Message { ends: [from, to], data, room, sent, receive } in messages {
            self.poll_until(|job| job.0[*to].is_complete(*receive));
            self.poll_until(|job| !matches!(sent, Sent::Pending(send) if !job.0[*from].is_complete(*send)));
            assert_eq!(self.0[*to].outcome(*receive).ending, Ending::Delivered);
            assert!(data == room, "{} bytes from {from} to {to} came wrong", data.len());
        }
        self.poll_until(|job| job.0.iter_mut().all(Device::is_flushed));
    }

    /// The messages that a rank has sent over psm2, verbs and tcp.
    pub(crate) fn sent_by(&self, rank: usize) -> [u64; 3] {
        NAMES.map(|name| self.0[rank].traffic(name)[0].messages)
    }

    /// Sends one message between each two ranks, both ways at once. Gives `sent_by` of each.
    pub(crate) fn all_to_all(&mut self) -> Vec<[u64; 3]> {
        let size = self.0.len();
        let pairs = (0..size).flat_map(|from| (1..size).map(move |step| (from, (from + step) % size)));
        let messages: Vec<_> = pairs.map(|(from, to)| self.send(from, to, 3000)).collect();
        self.deliver(&messages);
        (0..size).map(|rank| self.sent_by(rank)).collect()
    }
}
