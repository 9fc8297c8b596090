//! The lock-free protocol between two processes: a frame is one cache line.
//!
//! Each direction has a ring of lines. The pair also shares one more, the mailbox, which belongs to
//! whoever last received through it. A reply that goes back in the line that brought the request
//! saves a transfer between the cores. Frames are numbered, so the receiver waits for the next number
//! in either place, and order takes care of itself.

use std::ptr::NonNull;
#[cfg(not(loom))]
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};

use ferry_netmod::Header;
#[cfg(loom)]
use loom::{cell::UnsafeCell, sync::atomic::AtomicU64};

use crate::cpu;

/// The most payload that travels in the frame's own line.
pub(crate) const INLINE: usize = 32;
/// The `size` of a frame whose line holds a [`Parcel`].
pub(crate) const PARCEL: usize = 63;
/// How far ahead of a stream its lines are claimed for writing. Any further, and the reader's
/// prefetching takes them back before they are written.
const LOOKAHEAD: u64 = 4;
/// About a microsecond.
const PAUSES: u32 = 48;

#[cfg(not(loom))]
#[repr(transparent)]
struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

#[cfg(not(loom))]
impl<T> UnsafeCell<T> {
    #[inline(always)]
    fn with<R>(&self, read: impl FnOnce(*const T) -> R) -> R {
        read(self.0.get())
    }

    #[inline(always)]
    fn with_mut<R>(&self, write: impl FnOnce(*mut T) -> R) -> R {
        write(self.0.get())
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    pub(crate) header: Header,
    pub(crate) payload: [u64; INLINE / 8],
}

/// Where a payload lies that does not fit in a line.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Parcel {
    /// From the start of the segment.
    pub(crate) offset: usize,
    pub(crate) len: usize,
    /// The sender's count of payload bytes, which the receiver gives back as credit.
    pub(crate) end: u64,
    pub(crate) home: Home,
}

/// It fills a word. Valgrind would take padding for undefined even after the peer has written the line.
#[repr(u64)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Home {
    /// The sender's ring.
    Ring,
    /// A cell, which is then the receiver's.
    Cell,
}

#[repr(C, align(64))]
#[cfg_attr(loom, derive(Default))]
pub(crate) struct Line {
    /// The frame's number, the side that sent it (1 bit) and its size (6 bits). It is written last.
    stamp: AtomicU64,
    contents: UnsafeCell<Contents>,
}

#[cfg(not(loom))]
const _: () = assert!(size_of::<Line>() == 64 && size_of::<Parcel>() <= INLINE);

/// What a receiver has finished with. The sender reads it only when it runs out of room.
#[repr(C, align(128))]
#[derive(Default)]
pub(crate) struct Credit {
    frames: AtomicU64,
    bytes: AtomicU64,
}

/// One direction's shared memory.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    /// The first of a power of two of lines.
    pub(crate) ring: NonNull<Line>,
    pub(crate) credit: &'static Credit,
}

/// One process's end of a pair.
pub(crate) struct Channel {
    mailbox: &'static Line,
    outgoing: Lane,
    incoming: Lane,
    mask: u64,
    side: u64,
    sent: u64,
    /// The ring has room for frames up to this number.
    room: u64,
    received: u64,
    owns_mailbox: bool,
    /// Whether the frame that `peek` found last was in the mailbox.
    peeked_mailbox: bool,
}

impl Channel {
    /// # Safety
    /// Both rings have `lines` lines, all memory is zero at first and outlives the channel, and the
    /// only other user is one channel with the other `side` and the lanes swapped.
    pub(crate) unsafe fn new(
        mailbox: &'static Line,
        outgoing: Lane,
        incoming: Lane,
        lines: usize,
        side: bool,
    ) -> Self {
        Self {
            mailbox,
            outgoing,
            incoming,
            mask: lines as u64 - 1,
            side: side.into(),
            sent: 0,
            room: lines as u64,
            received: 0,
            owns_mailbox: !side,
            peeked_mailbox: false,
        }
    }

    #[inline(always)]
    fn line(&self, lane: Lane, number: u64) -> &'static Line {
        // SAFETY: the mask keeps the index within the ring.
        unsafe { lane.ring.add((number & self.mask) as usize).as_ref() }
    }

    /// Whether `post` may be called.
    #[inline(always)]
    pub(crate) fn has_room(&mut self) -> bool {
        self.owns_mailbox || self.sent < self.room || self.refresh_room()
    }

    #[cold]
    fn refresh_room(&mut self) -> bool {
        self.room = self.frames_consumed() + self.mask + 1;
        // A reader that is only just making room is slowed by each look at its credit, so it is given a moment.
        if (1..=LOOKAHEAD).contains(&self.room.saturating_sub(self.sent)) {
            (0..PAUSES).for_each(|_| std::hint::spin_loop());
        }
        self.sent < self.room
    }

    pub(crate) fn frames_sent(&self) -> u64 {
        self.sent
    }

    pub(crate) fn frames_consumed(&self) -> u64 {
        self.outgoing.credit.frames.load(Acquire)
    }

    pub(crate) fn bytes_consumed(&self) -> u64 {
        self.outgoing.credit.bytes.load(Acquire)
    }

    /// Starts to fetch the line of the frame after the one that `peek` found.
    #[inline(always)]
    pub(crate) fn fetch_following(&self) {
        cpu::fetch_line(std::ptr::from_ref(self.line(self.incoming, self.received + 2)).cast());
    }

    /// Sends the frame that `fill` writes.
    #[inline(always)]
    pub(crate) fn post(&mut self, size: usize, fill: impl FnOnce(*mut Contents)) {
        self.sent += 1;
        let by_mailbox = std::mem::take(&mut self.owns_mailbox);
        let line = if by_mailbox { self.mailbox } else { self.line(self.outgoing, self.sent) };
        line.contents.with_mut(fill);
        line.stamp.store((self.sent << 1 | self.side) << 6 | size as u64, Release);
        if !by_mailbox && self.sent + LOOKAHEAD <= self.room {
            cpu::claim_line(self.line(self.outgoing, self.sent + LOOKAHEAD));
        }
    }

    /// The next frame and its size, which stay as they are until `consume`.
    #[inline(always)]
    pub(crate) fn peek(&mut self) -> Option<(*const Contents, usize)> {
        let number = self.received + 1;
        let holds_it = |line: &'static Line| {
            let stamp = line.stamp.load(Acquire);
            (stamp >> 6 == number << 1 | self.side ^ 1)
                .then(|| (line.contents.with(|it| it), stamp as usize & 63))
        };
        if !self.owns_mailbox
            && let Some(frame) = holds_it(self.mailbox)
        {
            self.peeked_mailbox = true;
            return Some(frame);
        }
        let frame = holds_it(self.line(self.incoming, number))?;
        self.peeked_mailbox = false;
        Some(frame)
    }

    /// Gives back the sender's ring up to this count of bytes.
    #[inline(always)]
    pub(crate) fn credit_bytes(&self, end: u64) {
        self.incoming.credit.bytes.store(end, Release);
    }

    /// Finishes with the frame that `peek` found.
    #[inline(always)]
    pub(crate) fn consume(&mut self) {
        self.received += 1;
        self.owns_mailbox |= self.peeked_mailbox;
        self.incoming.credit.frames.store(self.received, Release);
    }
}

#[cfg(all(test, loom))]
mod model {
    use loom::thread;

    use super::*;
    use crate::ring::PayloadRing;

    const FRAMES: u64 = 4;

    struct End(Channel);
    // SAFETY: each end is used by one thread.
    unsafe impl Send for End {}

    fn lane() -> Lane {
        let ring = NonNull::from(Box::leak(Box::<[Line; 2]>::default())).cast();
        Lane { ring, credit: Box::leak(Box::default()) }
    }

    /// Sends `to_send` numbered frames, and expects `to_receive`, in order.
    fn run(End(mut channel): End, to_send: u64, to_receive: u64) {
        while channel.sent < to_send || channel.received < to_receive {
            if channel.sent < to_send && channel.has_room() {
                let number = channel.sent;
                // SAFETY: the line is ours until it is stamped.
                channel.post(8, |contents| unsafe { (*contents).payload[0] = number });
            } else if let Some((contents, size)) = channel.peek() {
                // SAFETY: the line is ours until it is consumed.
                assert_eq!((unsafe { (*contents).payload[0] }, size), (channel.received, 8));
                channel.consume();
            } else {
                thread::yield_now();
            }
        }
    }

    /// Tries the interleavings of two ends, each in a thread of its own.
    fn check<Shared: Default + 'static>(first: fn(End, &Shared), second: fn(End, &Shared)) {
        let mut model = loom::model::Builder::new();
        model.preemption_bound = Some(2);
        model.check(move || {
            let (mailbox, there, back) = (&*Box::leak(Box::default()), lane(), lane());
            // SAFETY: the memory is new, leaked, and shared by just these two.
            let (mine, theirs) = unsafe {
                (
                    End(Channel::new(mailbox, there, back, 2, false)),
                    End(Channel::new(mailbox, back, there, 2, true)),
                )
            };
            let shared = &*Box::leak(Box::default());
            let other = thread::spawn(move || second(theirs, shared));
            first(mine, shared);
            other.join().unwrap();
        });
    }

    #[test]
    fn frames_arrive_in_order_through_ring_and_mailbox() {
        check::<()>(|end, ()| run(end, FRAMES, 1), |end, ()| run(end, 1, FRAMES));
    }

    /// A ring of payloads, by lines. The second parcel has to skip its end, and to wait for room.
    type Lines = [UnsafeCell<usize>; 4];
    const PARCELS: [usize; 3] = [192, 128, 64];

    fn lines_of<'a>(lines: &'a Lines, parcel: &Parcel) -> &'a [UnsafeCell<usize>] {
        &lines[parcel.offset / 64..][..parcel.len / 64]
    }

    fn send_parcels(End(mut channel): End, lines: &Lines) {
        let mut ring = PayloadRing::new(0, 64 * lines.len());
        for (number, len) in PARCELS.into_iter().enumerate() {
            let parcel = loop {
                match channel.has_room().then(|| ring.find(len, || channel.bytes_consumed())).flatten() {
                    Some(parcel) => break parcel,
                    None => thread::yield_now(),
                }
            };
            // SAFETY: loom checks the access.
            lines_of(lines, &parcel).iter().for_each(|line| line.with_mut(|it| unsafe { *it = number }));
            ring.take(&parcel);
            // SAFETY: the line is ours until it is stamped, and has room for a parcel.
            channel.post(PARCEL, |it| unsafe { (&raw mut (*it).payload).cast::<Parcel>().write(parcel) });
        }
    }

    fn receive_parcels(End(mut channel): End, lines: &Lines) {
        while channel.received < PARCELS.len() as u64 {
            let Some((contents, _)) = channel.peek() else {
                thread::yield_now();
                continue;
            };
            // SAFETY: the line is ours until it is consumed.
            let parcel = unsafe { (&raw const (*contents).payload).cast::<Parcel>().read() };
            for line in lines_of(lines, &parcel) {
                // SAFETY: loom checks the access.
                assert_eq!(line.with(|it| unsafe { *it }), channel.received as usize);
            }
            channel.credit_bytes(parcel.end);
            channel.consume();
        }
    }

    #[test]
    fn a_payload_is_read_whole_and_not_overwritten_early() {
        check(send_parcels, receive_parcels);
    }
}
