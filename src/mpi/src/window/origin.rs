//! The origin's side of the messages: sending orders, and knowing when they are done.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};

use ferry_datatype::{Basic, Buffer, Operation as Arithmetic, TypeMap};
use ferry_device::{Ending, Mode, PeerId, Sent, TransferId};
use foldhash::HashMap;

use super::access::Site;
use super::atomic::Update;
use super::remote::Inquiry;
use super::wire::{self, DATA, LAYOUT_SLOTS, Order, Place, REFUSED, Verb};
use super::{Epoch, Hold, LockKind, Window};
use crate::request::{Completion, Operation, Started};
use crate::{Error, Library, Mpi, Rank, Result, Status};

/// A longer put goes straight between the buffers, as a matched message.
const LONGEST_INLINE_PUT: usize = 8 << 10;
/// The most of an encoded datatype in one message.
const LAYOUT_PIECE: usize = 1 << 20;

/// The bytes of orders that one target may have yet to carry out. This bounds the memory at both ends.
const CREDIT: usize = 1 << 20;
/// What an order costs beside its payload.
const OVERHEAD: usize = 128;
/// A longer matched message takes no memory at its receiver.
const LONGEST_EAGER: usize = 64 << 10;

/// The channels to the targets that have been used.
#[derive(Default)]
pub(super) struct Channels {
    by_rank: RefCell<HashMap<u32, Rc<Channel>>>,
    /// Those that may have something outstanding.
    busy: RefCell<Vec<Rc<Channel>>>,
    /// Where orders are put together.
    scratch: RefCell<Vec<u8>>,
}

/// What is under way to one target.
pub(super) struct Channel {
    pub(super) rank: u32,
    pub(super) peer: PeerId,
    /// Of a target that is not a neighbour.
    pub(super) hold: Cell<Hold>,
    pub(super) inquiry: Inquiry,
    /// The end of the transfers that the target knows nothing of.
    direct_end: Cell<u64>,
    is_busy: Cell<bool>,
    /// The cost of the orders since the last one that wants a reply.
    unconfirmed: Cell<usize>,
    /// The cost of the earlier ones, until their replies are retired.
    owed: Cell<usize>,
    /// Numbered from `retired` on.
    pending: RefCell<VecDeque<Pending>>,
    retired: Cell<u64>,
    /// The first failure that has not been reported.
    failure: RefCell<Option<Error>>,
    /// The datatypes that the target remembers, and the slot that is filled next.
    layouts: RefCell<([Weak<TypeMap>; LAYOUT_SLOTS], usize)>,
}

struct Pending {
    id: TransferId,
    /// Of a reply, the cost of the orders that it confirms.
    confirms: usize,
    staged: Option<Box<Staged>>,
}

/// A reply that is one piece of a scattered buffer, which no receive can describe.
struct Staged {
    bytes: Vec<u8>,
    result: Buffer,
    skip: usize,
}

impl Channels {
    pub(super) fn find(&self, rank: u32) -> Option<Rc<Channel>> {
        self.by_rank.borrow().get(&rank).cloned()
    }

    pub(super) fn busy(&self) -> Vec<Rc<Channel>> {
        let mut busy = self.busy.borrow_mut();
        busy.retain(|channel| {
            channel.is_busy.set(!channel.is_idle());
            channel.is_busy.get()
        });
        busy.clone()
    }

    pub(super) fn holding_locks(&self) -> Vec<Rc<Channel>> {
        self.by_rank.borrow().values().filter(|channel| channel.hold.get() != Hold::None).cloned().collect()
    }
}

impl Channel {
    fn is_idle(&self) -> bool {
        !self.is_unconfirmed() && self.pending.borrow().is_empty() && self.failure.borrow().is_none()
    }

    pub(super) fn awaits_reply(&self) -> bool {
        !self.pending.borrow().is_empty()
    }

    /// Whether it takes one more reply to know that all orders are done.
    pub(super) fn is_unconfirmed(&self) -> bool {
        self.unconfirmed.get() > 0
    }

    /// Whether all orders are known to be done.
    pub(super) fn is_confirmed(&self) -> bool {
        !self.is_unconfirmed() && self.owed.get() == 0
    }

    /// Stops waiting for word of the orders so far.
    pub(super) fn take_as_confirmed(&self) {
        self.unconfirmed.set(0);
    }

    fn issued(&self) -> u64 {
        self.retired.get() + self.pending.borrow().len() as u64
    }

    /// Makes a transfer that is not a reply part of what a flush waits for.
    pub(super) fn track(&self, library: &mut Library, id: TransferId) {
        self.pending.borrow_mut().push_back(Pending { id, confirms: 0, staged: None });
        self.retire(library);
    }

    /// The same for a put or a get of the transport's.
    pub(super) fn track_direct(&self, library: &mut Library, id: TransferId) {
        self.track(library, id);
        self.direct_end.set(self.issued());
    }

    /// Waits for those, since the target cannot hold back an unlock for them.
    pub(super) fn await_direct(&self, mpi: &mut Mpi) {
        if self.retired.get() < self.direct_end.get() {
            self.await_retired(mpi, self.direct_end.get());
        }
    }

    fn await_retired(&self, mpi: &mut Mpi, end: u64) {
        mpi.wait_until(|mpi| {
            self.retire(mpi);
            self.retired.get() >= end
        });
    }

    fn failure_of(&self, library: &Library, pending: &Pending) -> Option<Error> {
        let outcome = library.device.outcome(pending.id);
        if outcome.ending != Ending::Delivered {
            return Some(library.transfer_error(pending.id));
        }
        (pending.confirms > 0 && outcome.envelope.tag == REFUSED)
            .then(|| error!(RmaRange, "an operation was for memory that rank {} has not attached", self.rank))
    }

    /// Lets go of the oldest transfers, as far as they are complete.
    fn retire(&self, library: &mut Library) {
        let mut pending = self.pending.borrow_mut();
        while let Some(done) = pending.pop_front_if(|oldest| library.device.is_complete(oldest.id)) {
            if let Some(error) = self.failure_of(library, &done) {
                self.failure.borrow_mut().get_or_insert(error);
            } else if let Some(Staged { bytes, result, skip }) = done.staged.as_deref() {
                // SAFETY: the piece is within the result, which is valid until the operation is complete.
                unsafe { result.unpack(*skip, bytes.as_ptr(), bytes.len()) };
            }
            library.device.finish(done.id);
            self.owed.update(|owed| owed - done.confirms);
            self.retired.update(|retired| retired + 1);
        }
    }

    /// Waits for all transfers and replies so far.
    pub(super) fn drain(&self, mpi: &mut Mpi) -> Result<()> {
        self.await_retired(mpi, self.issued());
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// The request of an operation: the transfers of a channel that are numbered below `end`.
struct Transfers {
    window: Rc<Window>,
    channel: Rc<Channel>,
    end: u64,
}

impl Operation for Transfers {
    fn is_complete(&self, library: &Library) -> bool {
        // From the newest back, since that is the likeliest to be under way.
        let unretired = self.end.saturating_sub(self.channel.retired.get()) as usize;
        self.channel
            .pending
            .borrow()
            .range(..unretired)
            .rev()
            .all(|pending| library.device.is_complete(pending.id))
    }

    fn completion(&self, mpi: &mut Mpi) -> Completion {
        self.channel.retire(mpi);
        let failure = self.channel.failure.borrow().clone();
        failure.map_or(Ok(Status::BLANK), |error| Err(error.on(self.window.clone()))).into()
    }

    fn release(&self, _: &mut Mpi) -> Result<()> {
        Ok(())
    }
}

/// Appends packed bytes `skip..skip + len` of a buffer.
fn append(out: &mut Vec<u8>, data: &Buffer, skip: usize, len: usize) {
    assert!(skip + len <= data.len(), "a piece is within its buffer");
    out.reserve(len);
    // SAFETY: there is room for the piece, and packing fills it.
    unsafe {
        data.pack(skip, out.as_mut_ptr().add(out.len()), len);
        out.set_len(out.len() + len);
    }
}

impl Window {
    /// Runs an operation on the member `rank`, and gives what waits until its buffers are free.
    #[inline(always)]
    pub fn request(
        self: &Rc<Self>,
        mpi: &mut Mpi,
        rank: Rank,
        operation: impl FnOnce(&mut Mpi) -> Result<()>,
    ) -> Result<Started> {
        let distant = rank.within(self.comm.size()).filter(|_| self.mapped(rank).is_none());
        let tracked = distant.map(|rank| self.channel(rank)).map(|channel| (channel.issued(), channel));
        operation(mpi)?;
        Ok(match tracked.filter(|(before, channel)| channel.issued() > *before && !channel.is_idle()) {
            Some((_, channel)) => {
                Started::Other(Rc::new(Transfers { window: Rc::clone(self), end: channel.issued(), channel }))
            }
            None => Started::Nothing,
        })
    }

    pub(super) fn channel(&self, rank: u32) -> Rc<Channel> {
        let new = || Channel {
            rank,
            peer: self.peer(rank),
            hold: Cell::default(),
            inquiry: Inquiry::default(),
            direct_end: Cell::default(),
            is_busy: Cell::default(),
            unconfirmed: Cell::default(),
            owed: Cell::default(),
            pending: RefCell::default(),
            retired: Cell::default(),
            failure: RefCell::default(),
            layouts: RefCell::default(),
        };
        Rc::clone(self.channels.by_rank.borrow_mut().entry(rank).or_insert_with(|| Rc::new(new())))
    }

    /// The channel to a target, once it has the credit for another operation. Nothing waits after this,
    /// so that no other thread's orders come between the parts of one operation.
    pub(super) fn open_channel(&self, mpi: &mut Mpi, rank: u32) -> Rc<Channel> {
        let channel = self.channel(rank);
        if channel.unconfirmed.get() >= CREDIT / 4 {
            self.confirm(mpi, &channel);
        }
        mpi.wait_until(|mpi| {
            channel.retire(mpi);
            channel.owed.get() <= CREDIT
        });
        self.mark_busy(&channel);
        if self.epoch.get() == Epoch::LockAll
            && channel.hold.get() == Hold::None
            && self.neighbour(rank).is_none()
        {
            channel.hold.set(Hold::Lock(LockKind::Shared));
            self.signal(mpi, &channel, Verb::LockShared, false);
        }
        channel
    }

    fn mark_busy(&self, channel: &Rc<Channel>) {
        if !channel.is_busy.replace(true) {
            self.channels.busy.borrow_mut().push(Rc::clone(channel));
        }
    }

    /// Sends an order whose payload `fill` writes. Its reply, if it is to have one, goes to `reply`.
    pub(super) fn order(
        &self,
        library: &mut Library,
        channel: &Channel,
        order: Order,
        reply: Option<Buffer>,
        fill: impl FnOnce(&mut Vec<u8>),
    ) {
        let mut payload = self.channels.scratch.borrow_mut();
        payload.clear();
        fill(&mut payload);
        channel.unconfirmed.update(|cost| cost + OVERHEAD + payload.len());
        let envelope = Order { wants_reply: reply.is_some(), ..order }.envelope(&self.comm);
        if let Some(buffer) = reply {
            // The reply to an update is a copy, which its target may have to keep.
            let copied = if order.verb == Verb::Accumulate { buffer.len() } else { 0 };
            let confirms = channel.unconfirmed.take() + copied;
            let id = library.device.receive(wire::reply_pattern(&self.comm, channel.peer), buffer);
            channel.owed.update(|owed| owed + confirms);
            channel.pending.borrow_mut().push_back(Pending { id, confirms, staged: None });
        } else if !order.verb.ends_epoch() {
            library.device.expect_more(channel.peer);
        }
        // SAFETY: an active message is done with its buffer on return.
        library.device.send_active(channel.peer, envelope, unsafe {
            Buffer::bytes(payload.as_mut_ptr(), payload.len())
        });
    }

    /// Sends an order that has no payload.
    pub(super) fn signal(&self, library: &mut Library, channel: &Rc<Channel>, verb: Verb, wants_reply: bool) {
        self.mark_busy(channel);
        self.order(library, channel, Order::new(verb), wants_reply.then(Buffer::empty), |_| {});
    }

    /// Sees to it that draining the channel means that its orders are done.
    pub(super) fn confirm(&self, library: &mut Library, channel: &Rc<Channel>) {
        if channel.is_unconfirmed() {
            self.signal(library, channel, Verb::Flush, true);
        }
    }

    /// The slot in which the target has a datatype, which is sent there if need be.
    fn layout_slot(&self, library: &mut Library, channel: &Channel, map: &Rc<TypeMap>) -> u8 {
        let (known, next) = &mut *channel.layouts.borrow_mut();
        if let Some(slot) = known.iter().position(|known| known.as_ptr() == Rc::as_ptr(map)) {
            return slot as u8;
        }
        let slot = std::mem::replace(next, (*next + 1) % LAYOUT_SLOTS);
        known[slot] = Rc::downgrade(map);
        let mut encoded = Vec::new();
        map.encode(&mut encoded);
        let mut pieces = encoded.chunks(LAYOUT_PIECE).peekable();
        while let Some(piece) = pieces.next() {
            let order =
                Order { slot: pieces.peek().is_none().then_some(slot as u8), ..Order::new(Verb::Layout) };
            self.order(library, channel, order, None, |out| out.extend_from_slice(piece));
        }
        slot as u8
    }

    /// Sends an order about these packed bytes of a site, with the same bytes of each operand.
    fn order_at(
        &self,
        mpi: &mut Mpi,
        site: &Site,
        part: Range<usize>,
        order: Order,
        operands: &[&Buffer],
        reply: Option<Buffer>,
    ) -> Rc<Channel> {
        let (channel, skip, len) = (self.open_channel(mpi, site.rank), part.start, part.len());
        let slot = (!site.map.is_contiguous(site.count)).then(|| self.layout_slot(mpi, &channel, site.map));
        let offset = if slot.is_some() { site.offset.cast_unsigned() } else { site.span.start + skip };
        let order = Order { slot, ..order };
        self.order(mpi, &channel, order, reply, |out| {
            Place { offset, len, count: site.count, skip }.encode(order, out);
            operands.iter().for_each(|operand| append(out, operand, skip, len));
        });
        channel
    }

    pub(super) fn send_put(&self, mpi: &mut Mpi, site: &Site, origin: Buffer) {
        let len = origin.len();
        if len <= LONGEST_INLINE_PUT {
            self.order_at(mpi, site, 0..len, Order::new(Verb::Put), &[&origin], None);
            return;
        }
        let channel = self.order_at(mpi, site, 0..len, Order::new(Verb::Receive), &[], None);
        channel.unconfirmed.update(|cost| cost + len.min(LONGEST_EAGER));
        if let Sent::Pending(id) =
            mpi.device.send(channel.peer, wire::envelope(&self.comm, DATA), origin, Mode::NONBLOCKING)
        {
            channel.track(mpi, id);
        }
    }

    pub(super) fn send_get(&self, mpi: &mut Mpi, site: &Site, origin: Buffer, len: usize) {
        self.order_at(mpi, site, 0..len, Order::new(Verb::Get), &[], Some(origin));
    }

    pub(super) fn send_accumulate(
        &self,
        mpi: &mut Mpi,
        site: &Site,
        update: Update,
        origin: Option<&Buffer>,
        result: Option<&Buffer>,
        len: usize,
    ) {
        let order = Order { update, ..Order::new(Verb::Accumulate) };
        for (skip, len) in update.pieces(len) {
            let scattered = result.filter(|result| result.contiguous().is_none());
            let mut staged = scattered
                .map(|result| Box::new(Staged { bytes: vec![0; len], result: result.clone(), skip }));
            let first = match &mut staged {
                Some(staged) => Some(staged.bytes.as_mut_ptr()),
                None => result.and_then(Buffer::contiguous).map(|first| first.wrapping_add(skip)),
            };
            // SAFETY: the piece is within the result, or is kept until its reply is retired.
            let reply = first.map(|first| unsafe { Buffer::bytes(first, len) });
            let channel = self.order_at(mpi, site, skip..skip + len, order, origin.as_slice(), reply);
            if staged.is_some() {
                channel.pending.borrow_mut().back_mut().expect("the reply is pending").staged = staged;
            }
        }
    }

    pub(super) fn send_swap(
        &self,
        mpi: &mut Mpi,
        site: &Site,
        basic: Basic,
        operands: [&Buffer; 2],
        result: Buffer,
    ) {
        let order =
            Order { update: Update { operation: Arithmetic::Replace, basic }, ..Order::new(Verb::Swap) };
        self.order_at(mpi, site, 0..basic.size(), order, &operands, Some(result));
    }
}
