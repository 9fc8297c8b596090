//! What one reliable connection sends: frames, and RDMA reads and writes.

use std::collections::VecDeque;
use std::{io, ptr};

use ferry_netmod::contract::Span;
use ferry_netmod::{Header, Link};

use crate::ibv::{Action, Part, Pool, QueuePair, Region, Remote, Slot};
use crate::wire::Work;

/// The size of a buffer, which is a whole number of packets at any MTU.
pub(crate) const BUFFER: usize = 8 << 10;
pub(crate) const HEADER: usize = size_of::<Header>();
pub(crate) const MAX_PAYLOAD: usize = BUFFER - HEADER;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Get,
    Put,
}

/// What is left of a get or a put. Without a region it is copied through our buffers.
pub(crate) struct Transfer {
    pub(crate) direction: Direction,
    pub(crate) remote: Remote,
    pub(crate) span: Span,
    pub(crate) region: Option<Region>,
}

/// What to do when a signalled request is complete.
#[derive(Default)]
struct Sequel {
    /// The requests that it stands for: itself, and those before it that are not signalled.
    requests: usize,
    slot: Option<Slot>,
    /// Where the slot's bytes belong.
    landing: Option<(*mut u8, usize)>,
    /// The transfer that it ends.
    transfer: Option<Transfer>,
}

pub(crate) struct Connection {
    pub(crate) pair: QueuePair,
    link: Link,
    depth: usize,
    /// The requests in the queue, and how many at its end are not signalled.
    posted: usize,
    unsignalled: usize,
    sequels: VecDeque<Sequel>,
    /// The transfers that wait for room in the queue, or for a buffer.
    waiting: VecDeque<Transfer>,
    /// The most that both adapters move in one request.
    longest: usize,
}

impl Connection {
    pub(crate) fn new(pair: QueuePair, link: Link, depth: usize, longest: usize) -> Self {
        let (sequels, waiting) = Default::default();
        Self { pair, link, depth, posted: 0, unsignalled: 0, sequels, waiting, longest }
    }

    /// Whether all that was sent is known to have arrived.
    pub(crate) fn is_settled(&self) -> bool {
        self.posted == 0 && self.waiting.is_empty()
    }

    pub(crate) fn is_congested(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn is_transferring(&self) -> bool {
        self.is_congested() || self.sequels.iter().any(|sequel| sequel.transfer.is_some())
    }

    /// The buffer for the next request. The last half of the pool is only for connections that await no
    /// completion, so that peers who compute cannot hold up the others.
    #[inline]
    pub(crate) fn next_slot(&self, outbox: &Pool) -> Option<Slot> {
        let is_fair = self.sequels.is_empty() || 2 * outbox.available() > outbox.capacity();
        outbox.peek().filter(|_| is_fair && self.posted < self.depth)
    }

    /// # Safety
    /// As for [`QueuePair::post`].
    #[inline]
    unsafe fn post(&mut self, action: Action, parts: &[Part], sequel: Option<Sequel>) -> io::Result<()> {
        self.posted += 1;
        self.unsignalled += 1;
        let sequel = sequel.or_else(|| (4 * self.unsignalled >= self.depth).then(Sequel::default));
        let signalled = sequel.is_some();
        if let Some(sequel) = sequel {
            self.sequels.push_back(Sequel { requests: std::mem::take(&mut self.unsignalled), ..sequel });
        }
        // SAFETY: as the caller promises.
        unsafe { self.pair.post(Work::Request(self.link).id(), action, parts, signalled) }
    }

    /// Sends a frame of at most `MAX_PAYLOAD` bytes. `None` if there is no room.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    #[inline]
    pub(crate) unsafe fn send(
        &mut self,
        outbox: &mut Pool,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<io::Result<()>> {
        if self.pair.inlines(HEADER + len) {
            let parts = [Part::inline(ptr::from_ref(header).cast(), HEADER), Part::inline(payload, len)];
            // To some adapters a part of no bytes is one of 2 GiB.
            let parts = &parts[..1 + usize::from(len > 0)];
            // SAFETY: the bytes are copied during the call.
            return (self.posted < self.depth).then(|| unsafe { self.post(Action::Send, parts, None) });
        }
        let slot = self.next_slot(outbox).and_then(|_| outbox.take())?;
        let (start, sequel) = (outbox.start(slot), Sequel { slot: Some(slot), ..Sequel::default() });
        // SAFETY: the slot holds a header and the payload, and is kept until its sequel. A payload that
        // was reserved is in its place already.
        unsafe {
            start.cast::<Header>().write(*header);
            if payload != start.add(HEADER) {
                ptr::copy_nonoverlapping(payload, start.add(HEADER), len);
            }
            Some(self.post(Action::Send, &[outbox.part(slot, HEADER + len)], Some(sequel)))
        }
    }

    /// Sees to it that a completion comes, which shows whether the peer has all so far, and is alive. Its
    /// adapter answers an empty write by itself.
    pub(crate) fn probe(&mut self) -> io::Result<()> {
        if !self.sequels.is_empty() {
            return Ok(());
        }
        // SAFETY: there are no parts.
        unsafe { self.post(Action::Write(Remote::default()), &[], Some(Sequel::default())) }
    }

    /// # Safety
    /// The span is not empty, and stays valid until `complete` gives its token or the connection is closed.
    pub(crate) unsafe fn enqueue(&mut self, transfer: Transfer) {
        self.waiting.push_back(transfer);
    }

    /// Posts the transfers that wait, as far as there is room.
    pub(crate) fn advance(&mut self, outbox: &mut Pool) -> io::Result<()> {
        while self.posted < self.depth
            && let Some(next) = self.waiting.front()
            && (next.region.is_some() || self.next_slot(outbox).is_some())
        {
            let (action, part, sequel) = self.next_request(outbox);
            // SAFETY: the part is registered, and its slot or its region is kept until this sequel or a later one.
            unsafe { self.post(action, &[part], Some(sequel)) }?;
        }
        Ok(())
    }

    /// Cuts a request off the first transfer that waits.
    fn next_request(&mut self, outbox: &mut Pool) -> (Action<'static>, Part, Sequel) {
        let Transfer { direction, remote, span, region } = &mut self.waiting[0];
        let mut sequel = Sequel::default();
        let len = span.len.min(if region.is_some() { self.longest } else { BUFFER });
        let part = region.as_ref().map(|region| region.part(span.data, len)).unwrap_or_else(|| {
            let slot = *sequel.slot.insert(outbox.take().expect("the caller has seen one"));
            match direction {
                Direction::Get => sequel.landing = Some((span.data, len)),
                // SAFETY: the span is valid, and a slot holds `len` bytes.
                Direction::Put => unsafe { ptr::copy_nonoverlapping(span.data, outbox.start(slot), len) },
            }
            outbox.part(slot, len)
        });
        let action =
            if *direction == Direction::Get { Action::Read(*remote) } else { Action::Write(*remote) };
        remote.address += len as u64;
        (span.data, span.len) = (span.data.wrapping_add(len), span.len - len);
        sequel.transfer = self.waiting.pop_front_if(|transfer| transfer.span.len == 0);
        (action, part, sequel)
    }

    /// Takes the next completion, and gives the token of the transfer that it ends.
    #[inline]
    pub(crate) fn complete(&mut self, outbox: &mut Pool) -> Option<u64> {
        let sequel = self.sequels.pop_front().expect("only a signalled request succeeds aloud");
        self.posted -= sequel.requests;
        if let Some(slot) = sequel.slot {
            if let Some((data, len)) = sequel.landing {
                // SAFETY: the slot holds that much, and the span is valid until its token is given.
                unsafe { ptr::copy_nonoverlapping(outbox.start(slot), data, len) };
            }
            outbox.give_back(slot);
        }
        sequel.transfer.map(|transfer| transfer.span.token)
    }

    /// Abandons all that is under way, and gives the halted pair.
    pub(crate) fn close(self, outbox: &mut Pool) -> QueuePair {
        self.pair.halt();
        self.sequels.iter().filter_map(|sequel| sequel.slot).for_each(|slot| outbox.give_back(slot));
        self.pair
    }
}
