//! The transport that stands in for a peer's network until a trial has picked one.
//!
//! It keeps the frames that are sent meanwhile, so that a small send completes as it would on any network.
//! It is also the trials' clock, so that no other job pays for one.

use std::collections::VecDeque;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr::NonNull;
use std::slice;
use std::time::{Duration, Instant};

use ferry_netmod::contract::{Table, WHOLE_PAYLOAD};
use ferry_netmod::plugin::{Host, TableOf, Transport};
use ferry_netmod::{Endpoint, Failure, Header, Link, Name, OpenError, Plugin, Polled, Properties, Seat};
use foldhash::HashMap;
use rustix::time::{
    Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec, timerfd_create, timerfd_settime,
};

use crate::wire::Packet;

pub(crate) const NAME: &str = "lobby";

/// The bytes that are kept for one peer, and for all.
const ROOM_FOR_ONE: usize = 256 << 10;
const ROOM_FOR_ALL: usize = 16 << 20;

/// A frame that every transport takes whole.
pub(super) type Kept = (Header, Vec<u8>);

#[derive(Default)]
struct Queue {
    frames: VecDeque<Kept>,
    bytes: usize,
}

/// A peer's link is its id.
pub(super) struct Lobby {
    queues: HashMap<Link, Queue>,
    bytes: usize,
    reserved: Box<[u8; WHOLE_PAYLOAD]>,
    /// When `poll` gives a `Completed` event.
    alarm: Option<Instant>,
    timer: OwnedFd,
}

fn cost(frame: &Kept) -> usize {
    size_of::<Kept>() + frame.1.len()
}

impl Lobby {
    pub(super) fn endpoint() -> Result<Endpoint, OpenError> {
        static TABLE: Table = TableOf::<Lobby>::new().finish();
        Endpoint::open(&Plugin::linked(NAME, &TABLE), &Seat::default())
    }

    pub(super) fn ring_by(&mut self, time: Instant) {
        self.alarm = Some(self.alarm.map_or(time, |set| set.min(time)));
    }

    /// Takes out the oldest frame for a peer.
    pub(super) fn take(&mut self, link: Link) -> Option<Kept> {
        let queue = self.queues.get_mut(&link)?;
        let frame = queue.frames.pop_front()?;
        queue.bytes -= cost(&frame);
        self.bytes -= cost(&frame);
        if queue.frames.is_empty() {
            self.queues.remove(&link);
        }
        Some(frame)
    }

    /// Puts a frame before all others.
    pub(super) fn put_first(&mut self, link: Link, frame: Kept) {
        self.room_for(link, &frame).push_front(frame);
    }

    fn room_for(&mut self, link: Link, frame: &Kept) -> &mut VecDeque<Kept> {
        let queue = self.queues.entry(link).or_default();
        queue.bytes += cost(frame);
        self.bytes += cost(frame);
        &mut queue.frames
    }

    fn grant(&self, link: Link, len: usize) -> Option<usize> {
        let kept = self.queues.get(&link).map_or(0, |queue| queue.bytes);
        (kept < ROOM_FOR_ONE && self.bytes < ROOM_FOR_ALL).then_some(len.min(WHOLE_PAYLOAD))
    }
}

impl Transport for Lobby {
    const NODE_ONLY: bool = true;

    fn open(_: Host) -> Result<(Self, Properties), Failure> {
        let timer = timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)
            .map_err(|error| Failure(format!("cannot make a timer: {error}")))?;
        let properties = Properties {
            eager_limit: 64 << 10,
            bulk_threshold: usize::MAX,
            get_threshold: usize::MAX,
            always_flushed: false,
        };
        let reserved = Box::new([0; WHOLE_PAYLOAD]);
        Ok((Self { queues: HashMap::default(), bytes: 0, reserved, alarm: None, timer }, properties))
    }

    fn address(&self) -> Vec<u8> {
        Vec::new()
    }

    fn start(&mut self, _: Name, _: &[u8]) -> Result<(), Failure> {
        Ok(())
    }

    fn connect(&mut self, _: Name, _: Option<u32>, _: &[u8]) -> Result<Link, Failure> {
        Err(Failure("it leads nowhere".to_owned()))
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        // An offer's terms, and the answer to them, depend on the network.
        if let Some(Packet::Offer { .. }) = Packet::decode(header) {
            return None;
        }
        let len = self.grant(link, len)?;
        // SAFETY: the caller lends at least that much.
        let payload = if len == 0 { &[] } else { unsafe { slice::from_raw_parts(payload, len) } };
        let frame = (*header, payload.to_vec());
        self.room_for(link, &frame).push_back(frame);
        Some(len)
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        self.grant(link, len).map(|len| (NonNull::from(&mut *self.reserved).cast(), len))
    }

    fn poll(&mut self) -> Polled {
        self.alarm.take_if(|alarm| *alarm <= Instant::now()).map_or(Polled::Idle, |_| Polled::Completed(0))
    }

    fn release(&mut self) {}

    fn flushed(&self) -> bool {
        self.bytes == 0
    }

    fn arm(&mut self) -> Option<RawFd> {
        // A time of zero stops the timer.
        let left = match self.alarm {
            Some(alarm) => alarm.checked_duration_since(Instant::now()).filter(|left| !left.is_zero())?,
            None => Duration::ZERO,
        };
        let time = Itimerspec { it_interval: Timespec::default(), it_value: left.try_into().ok()? };
        timerfd_settime(&self.timer, TimerfdTimerFlags::empty(), &time).ok()?;
        Some(self.timer.as_raw_fd())
    }

    fn disarm(&mut self) {}
}
