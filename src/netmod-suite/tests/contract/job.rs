//! A job whose ranks are threads, each with an endpoint.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::os::fd::{BorrowedFd, RawFd};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};
use std::{ptr, slice, thread};

use ferry_netmod::contract::WHOLE_PAYLOAD;
use ferry_netmod::{Endpoint, Frame, Header, Link, Name, Polled, Seat};
use rustix::event::{PollFd, PollFlags, poll};

use crate::Subject;

/// The pause between polls that find nothing. Ranks outnumber cores.
const NAP: Duration = Duration::from_micros(50);

/// What the ranks share apart from the transport.
pub(crate) struct Job {
    id: u64,
    addresses: Vec<OnceLock<Vec<u8>>>,
    arrivals: AtomicUsize,
    failed: AtomicBool,
    deadline: Instant,
}

impl Job {
    /// Waits without polling.
    pub(crate) fn until(&self, mut done: impl FnMut() -> bool) {
        while !done() {
            self.check();
            thread::sleep(NAP);
        }
    }

    pub(crate) fn check(&self) {
        assert!(!self.failed.load(SeqCst), "another rank has failed");
        assert!(Instant::now() < self.deadline, "the job is stuck");
    }

    fn address(&self, rank: usize) -> &[u8] {
        self.until(|| self.addresses[rank].get().is_some());
        self.addresses[rank].wait()
    }

    fn name(&self, rank: usize) -> Name {
        Name { job: self.id, rank: rank as u32 }
    }
}

/// Runs `body` on each rank. An endpoint closes when its [`Rank`] is dropped.
pub(crate) fn run(subject: &Subject, size: usize, body: impl Fn(Rank) + Sync) {
    let job = Job {
        id: fastrand::u64(..),
        addresses: vec![OnceLock::new(); size],
        arrivals: AtomicUsize::new(0),
        failed: AtomicBool::new(false),
        deadline: Instant::now() + Duration::from_secs(100),
    };
    thread::scope(|scope| {
        for rank in 0..size {
            let (job, body) = (&job, &body);
            scope.spawn(move || {
                let _alarm = Alarm(&job.failed);
                body(Rank::start(subject, job, rank));
            });
        }
    });
}

/// Ends the other ranks' waits when this one panics.
struct Alarm<'a>(&'a AtomicBool);

impl Drop for Alarm<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), SeqCst);
    }
}

/// The two ways to send a frame.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    Send,
    Reserve,
}

pub(crate) struct Rank<'a> {
    pub(crate) me: usize,
    pub(crate) job: &'a Job,
    pub(crate) endpoint: Endpoint,
    /// The frames from each rank.
    pub(crate) inbox: Vec<VecDeque<(Header, Vec<u8>)>>,
    pub(crate) completed: BTreeSet<u64>,
    pub(crate) ranks: BTreeMap<Link, usize>,
    meetings: usize,
}

impl<'a> Rank<'a> {
    fn start(subject: &Subject, job: &'a Job, me: usize) -> Self {
        let size = job.addresses.len();
        let seat = Seat { node_rank: me as u32, node_size: size as u32, ..subject.seat.clone() };
        let mut endpoint = Endpoint::open(&subject.plugin, &seat).unwrap();
        let publishes = me == 0 || !endpoint.node_only();
        job.addresses[me].set(if publishes { endpoint.address() } else { Vec::new() }).unwrap();
        let first = if endpoint.node_only() { job.address(0) } else { &[] };
        endpoint.start(job.name(me), first).unwrap();
        let (completed, ranks) = Default::default();
        let mut rank =
            Self { me, job, endpoint, inbox: vec![VecDeque::new(); size], completed, ranks, meetings: 0 };
        rank.meet_idly();
        rank
    }

    /// The other rank of two.
    pub(crate) fn other(&self) -> usize {
        1 - self.me
    }

    pub(crate) fn link(&mut self, peer: usize) -> Link {
        let link =
            self.endpoint.connect(self.job.name(peer), Some(peer as u32), self.job.address(peer)).unwrap();
        self.learn(link, peer);
        link
    }

    fn learn(&mut self, link: Link, peer: usize) {
        assert_eq!(*self.ranks.entry(link).or_insert(peer), peer, "two peers share a link");
        assert_eq!(self.ranks.values().filter(|&&known| known == peer).count(), 1, "a peer has two links");
    }

    /// Polls once, and says whether there was an event. `with_frame` runs before a frame is read.
    pub(crate) fn poll_with(&mut self, with_frame: impl FnOnce(&mut Self)) -> bool {
        match self.endpoint.poll() {
            Polled::Idle => return false,
            Polled::Frame(Frame { link, header, payload, len }) => {
                with_frame(self);
                // SAFETY: the payload lasts until `release`.
                let payload = if len == 0 { &[] } else { unsafe { slice::from_raw_parts(payload, len) } };
                let peer = *self.ranks.get(&link).expect("a frame came on an unknown link");
                self.inbox[peer].push_back((header, payload.to_vec()));
                self.endpoint.release();
            }
            Polled::Connected(link, name) => {
                assert_eq!(name.job, self.job.id);
                self.learn(link, name.rank as usize);
            }
            Polled::Completed(token) => assert!(self.completed.insert(token), "{token} completed twice"),
            Polled::Lost(link, failure) => panic!("link {link} is lost: {failure}"),
        }
        true
    }

    pub(crate) fn poll(&mut self) -> bool {
        self.poll_with(|_| ())
    }

    pub(crate) fn poll_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        while !done(self) {
            self.job.check();
            if !self.poll() && !self.poll() {
                thread::sleep(NAP);
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        self.poll_until(|rank| rank.endpoint.flushed());
    }

    /// Arrives at the next barrier, and returns a test of whether all ranks have.
    pub(crate) fn arrive(&mut self) -> impl Fn() -> bool + use<'a> {
        self.meetings += 1;
        let (arrivals, all) = (&self.job.arrivals, self.meetings * self.inbox.len());
        arrivals.fetch_add(1, SeqCst);
        move || arrivals.load(SeqCst) >= all
    }

    /// A barrier that polls.
    pub(crate) fn meet(&mut self) {
        let all_here = self.arrive();
        self.poll_until(|_| all_here());
    }

    /// A barrier that leaves the endpoint alone.
    pub(crate) fn meet_idly(&mut self) {
        let all_here = self.arrive();
        self.job.until(all_here);
    }

    /// Offers one frame, and returns how much of the payload was taken.
    pub(crate) fn offer(&mut self, link: Link, words: [u64; 3], payload: &[u8], way: Way) -> Option<usize> {
        let header = Header { words };
        let taken = match way {
            // SAFETY: the payload is a slice.
            Way::Send => unsafe { self.endpoint.send(link, &header, payload.as_ptr(), payload.len()) },
            Way::Reserve => self.endpoint.send_with(link, &header, payload.len(), |place, len| {
                // SAFETY: the transport lends `len` bytes, and the slicing checks that we have as many.
                unsafe { ptr::copy_nonoverlapping(payload[..len].as_ptr(), place, len) }
            }),
        }?;
        let least = if payload.len() <= WHOLE_PAYLOAD { payload.len() } else { 1 };
        assert!((least..=payload.len()).contains(&taken), "it took {taken} bytes of {}", payload.len());
        Some(taken)
    }

    /// Sends a message in as many frames as it takes. It polls only while the link is full.
    pub(crate) fn send(&mut self, peer: usize, id: u64, message: &[u8], way: Way) {
        let (link, mut sent) = (self.link(peer), 0);
        self.poll_until(|rank| {
            while let Some(taken) =
                rank.offer(link, [id, sent as u64, message.len() as u64], &message[sent..], way)
            {
                sent += taken;
                if sent == message.len() {
                    return true;
                }
            }
            false
        });
    }

    /// Checks that this is the next message from a peer.
    pub(crate) fn expect(&mut self, peer: usize, id: u64, expected: &[u8]) {
        let mut received = 0;
        loop {
            self.poll_until(|rank| !rank.inbox[peer].is_empty());
            let (header, payload) = self.inbox[peer].pop_front().unwrap();
            assert_eq!(header.words, [id, received as u64, expected.len() as u64]);
            assert!(
                expected[received..].starts_with(&payload),
                "message {id} is damaged after byte {received}"
            );
            received += payload.len();
            if received == expected.len() {
                return;
            }
        }
    }

    /// Sends a frame to and fro between two ranks, so that their link is up.
    pub(crate) fn shake_hands(&mut self) {
        self.send(self.other(), 0, &[], Way::Send);
        self.expect(self.other(), 0, &[]);
        self.flush();
    }

    /// Arms the endpoint, unless it has work. It is then disarmed.
    pub(crate) fn try_arm(&mut self) -> Option<Bell> {
        let bell = self.endpoint.arm().map(Bell).filter(|bell| !bell.rings_within(Duration::ZERO));
        if bell.is_none() {
            self.endpoint.disarm();
        }
        bell
    }

    /// Arms the endpoint once it has no work and `ready` holds.
    pub(crate) fn fall_asleep(&mut self, mut ready: impl FnMut(&mut Self) -> bool) -> Bell {
        let mut bell = None;
        self.poll_until(|rank| {
            bell = if ready(rank) { rank.try_arm() } else { None };
            bell.is_some()
        });
        bell.unwrap()
    }

    /// Checks that what a peer has done by now ends the sleep.
    pub(crate) fn wake_up(&mut self, bell: Bell) {
        assert!(bell.rings_within(Duration::from_secs(3)), "the sleeper was not woken");
        self.endpoint.disarm();
    }
}

/// The descriptor of an armed endpoint.
pub(crate) struct Bell(RawFd);

impl Bell {
    fn rings_within(&self, time: Duration) -> bool {
        // SAFETY: the descriptor is open while its endpoint is armed.
        let descriptor = unsafe { BorrowedFd::borrow_raw(self.0) };
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], Some(&time.try_into().unwrap())).unwrap() == 1
    }
}

/// The bytes that a seed stands for.
pub(crate) fn pattern(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}
