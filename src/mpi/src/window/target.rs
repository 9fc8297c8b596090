//! The target's side of the messages: carrying out orders. The helper thread does this too.

use std::collections::VecDeque;
use std::rc::Rc;

use ferry_datatype::{Buffer, TypeMap};
use ferry_device::{ActiveMessage, Mode, PeerId, Sent, TransferId};
use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::atomic::{self, Operands};
use super::wire::{self, DATA, DONE, LAYOUT_SLOTS, Order, Place, REFUSED, Verb};
use super::{Flavor, LockKind, Window};
use crate::Library;

/// The windows that orders can arrive for.
#[derive(Default)]
pub(crate) struct Service {
    by_context: HashMap<u64, Rc<Window>>,
    /// How many of them are reached by messages.
    served: usize,
    /// The origins that have orders or transfers waiting, oldest first.
    stalled: Vec<(Rc<Window>, u32)>,
}

impl Service {
    /// Whether an origin may need this process while it computes.
    pub(crate) fn is_needed(&self) -> bool {
        self.served > 0
    }

    /// Whether there is work that no new message will announce.
    #[inline(always)]
    pub(crate) fn is_stalled(&self) -> bool {
        !self.stalled.is_empty()
    }

    pub(super) fn add(&mut self, window: &Rc<Window>) {
        self.served += usize::from(window.is_served);
        self.by_context.insert(wire::context(&window.comm), Rc::clone(window));
    }
}

/// The origins that have sent orders, by rank.
pub(super) type Origins = HashMap<u32, Origin>;

pub(super) struct Origin {
    peer: PeerId,
    lock: Option<LockKind>,
    /// An order that cannot be carried out yet, and those behind it.
    parked: VecDeque<ActiveMessage>,
    /// Transfers into the window, and out of it.
    incoming: VecDeque<TransferId>,
    outgoing: VecDeque<TransferId>,
    /// The next reply has bad news.
    refused: bool,
    layouts: [Option<Rc<TypeMap>>; LAYOUT_SLOTS],
    arriving_layout: Vec<u8>,
}

impl Origin {
    fn new(peer: PeerId) -> Self {
        Self {
            peer,
            lock: None,
            parked: VecDeque::new(),
            incoming: VecDeque::new(),
            outgoing: VecDeque::new(),
            refused: false,
            layouts: Default::default(),
            arriving_layout: Vec::new(),
        }
    }

    fn is_stalled(&self) -> bool {
        !(self.parked.is_empty() && self.incoming.is_empty() && self.outgoing.is_empty())
    }

    /// The tag of the next reply.
    fn take_verdict(&mut self) -> i32 {
        if std::mem::take(&mut self.refused) { REFUSED } else { DONE }
    }

    fn learn_layout(&mut self, slot: Option<u8>, bytes: &[u8]) {
        self.arriving_layout.extend_from_slice(bytes);
        if let Some(slot) = slot {
            let encoded = std::mem::take(&mut self.arriving_layout);
            self.layouts[usize::from(slot)] = TypeMap::decode(&mut &encoded[..]).ok().map(Rc::new);
        }
    }
}

impl Library {
    /// Carries out the orders that have arrived, and those that were held up. Returns whether there were any.
    #[inline(never)]
    pub(crate) fn serve_windows(&mut self) -> bool {
        let mut worked = self.resume_stalled();
        self.watch.steps += u64::from(worked);
        while let Some(message) = self.device.next_active() {
            // A nudge, or an unlock that nobody waits for, may come after its window is gone.
            if let Some(window) = self.window_service.by_context.get(&message.envelope.context).cloned() {
                window.accept(self, message);
            } else {
                self.overhear(&message);
            }
            worked = true;
        }
        if worked {
            self.device.stir();
        }
        worked
    }

    fn resume_stalled(&mut self) -> bool {
        let (mut stalled, mut worked) = (std::mem::take(&mut self.window_service.stalled), false);
        stalled.retain(|(window, rank)| {
            let mut origins = window.origins.borrow_mut();
            if self.device.has_lost_peers() {
                origins.values_mut().for_each(|origin| window.dismiss_if_lost(self, origin));
            }
            let origin = origins.get_mut(rank).expect("a stalled origin is known");
            worked |= window.resume(self, origin);
            origin.is_stalled()
        });
        self.window_service.stalled = stalled;
        worked
    }
}

impl Window {
    /// Takes no more orders.
    pub(super) fn leave_service(&self, library: &mut Library) {
        let service = &mut library.window_service;
        service.served -= usize::from(self.is_served);
        service.by_context.remove(&wire::context(&self.comm));
        service.stalled.retain(|(window, _)| !std::ptr::eq(&**window, self));
        for Origin { incoming, outgoing, .. } in self.origins.take().into_values() {
            incoming.into_iter().chain(outgoing).for_each(|id| library.device.finish(id));
        }
    }

    fn accept(self: Rc<Self>, library: &mut Library, message: ActiveMessage) {
        let (mut origins, rank) = (self.origins.borrow_mut(), message.envelope.source);
        let origin = origins.entry(rank).or_insert_with(|| Origin::new(message.from));
        let was_stalled = origin.is_stalled();
        if !(origin.parked.is_empty() && self.carry_out(library, origin, &message)) {
            origin.parked.push_back(message);
        }
        if origin.is_stalled() && !was_stalled {
            library.window_service.stalled.push((Rc::clone(&self), rank));
        }
    }

    fn resume(&self, library: &mut Library, origin: &mut Origin) -> bool {
        let mut worked = false;
        for transfers in [&mut origin.incoming, &mut origin.outgoing] {
            while let Some(id) = transfers.pop_front_if(|id| library.device.is_complete(*id)) {
                library.device.finish(id);
                worked = true;
            }
        }
        while let Some(message) = origin.parked.pop_front() {
            if !self.carry_out(library, origin, &message) {
                origin.parked.push_front(message);
                break;
            }
            worked = true;
        }
        worked
    }

    /// Others must not wait for ever for the lock of a process that is gone.
    fn dismiss_if_lost(&self, library: &mut Library, origin: &mut Origin) {
        if library.device.why_lost(origin.peer).is_some() {
            origin.parked.clear();
            self.unlock_for(library, origin);
        }
    }

    fn unlock_for(&self, library: &mut Library, origin: &mut Origin) {
        if let Some(kind) = origin.lock.take() {
            self.release_lock(library, self.me(), kind);
        }
    }

    /// Carries out an order, or returns that it has to wait.
    fn carry_out(&self, library: &mut Library, origin: &mut Origin, message: &ActiveMessage) -> bool {
        let order = Order::decode(message.envelope.tag).unwrap_or_else(|| {
            origin.refused = true;
            Order { wants_reply: true, ..Order::new(Verb::Flush) }
        });
        let ends_epoch = order.verb.ends_epoch();
        if (order.wants_reply || ends_epoch) && !origin.incoming.is_empty()
            || ends_epoch && !origin.outgoing.is_empty()
        {
            return false;
        }
        match order.verb {
            Verb::Put | Verb::Receive | Verb::Get | Verb::Accumulate | Verb::Swap => {
                self.access_for(library, origin, order, &message.payload);
                return true;
            }
            Verb::Key => {
                let mut answer = self.key_for(library, origin.peer);
                // SAFETY: the reply takes a copy.
                let answer = unsafe { Buffer::bytes(answer.as_mut_ptr().cast(), size_of_val(&answer)) };
                self.reply_with_copy(library, origin, &answer);
                return true;
            }
            Verb::LockShared | Verb::LockExclusive => {
                let kind =
                    if order.verb == Verb::LockShared { LockKind::Shared } else { LockKind::Exclusive };
                if !self.me().control().lock.take_or_enlist(kind, self.seat) {
                    return false;
                }
                origin.lock = Some(kind);
            }
            Verb::Unlock => self.unlock_for(library, origin),
            Verb::Layout => origin.learn_layout(order.slot, &message.payload),
            Verb::Complete => self.pairing.count_completion(),
            Verb::Flush | Verb::Nudge => {}
        }
        if order.wants_reply {
            self.reply_with_copy(library, origin, &Buffer::empty());
        }
        true
    }

    /// The data that a place is part of. The origin cannot check the range of a dynamic window.
    fn data_at(&self, origin: &Origin, order: Order, place: Place) -> Option<Buffer> {
        let first = self.me().base.wrapping_add(place.offset);
        let map = match order.slot {
            Some(slot) => Some(origin.layouts[usize::from(slot)].as_ref()?),
            None => None,
        };
        isize::try_from(map.map_or(Some(place.len), |map| map.size().checked_mul(place.count))?).ok()?;
        let (lowest, extent) = map.map_or(Some((0, place.len)), |map| map.span(place.count).ok())?;
        let start = place.offset.wrapping_add_signed(lowest);
        let span = start..start.checked_add(extent)?;
        // SAFETY: it is used only if it is within the window.
        let data = unsafe {
            map.map_or(Buffer::bytes(first, place.len), |map| Buffer::new(first, place.count, map))
        };
        let is_within = match self.flavor {
            Flavor::Dynamic => self.attached.borrow().holds(&span, &data),
            _ => span.end <= self.me().shape.size,
        };
        is_within.then_some(data)
    }

    fn access_for(&self, library: &mut Library, origin: &mut Origin, order: Order, payload: &[u8]) {
        let access = Place::decode(order, payload).and_then(|(place, operands)| {
            let data = self.data_at(origin, order, place)?;
            place.suits(order, &data, operands.len()).then_some((data, place, operands))
        });
        origin.refused |= access.is_none();
        match (order.verb, access) {
            (Verb::Receive, access) => {
                let data = access.map_or(Buffer::empty(), |(data, ..)| data);
                let id = library.device.receive(wire::pattern(&self.comm, origin.peer, DATA), data);
                origin.incoming.push_back(id);
            }
            (_, None) if order.wants_reply => self.reply_with_copy(library, origin, &Buffer::empty()),
            (_, None) => {}
            // SAFETY: the operand suits the data.
            (Verb::Put, Some((data, _, operands))) => unsafe {
                data.unpack(0, operands.as_ptr(), operands.len())
            },
            (Verb::Get, Some((data, ..))) => {
                let envelope = wire::reply_envelope(&self.comm, origin.take_verdict());
                // The helper attends to it. Were it fetched, frames could still be read after the epoch's end.
                if let Sent::Pending(id) = library.device.send(origin.peer, envelope, data, Mode::BLOCKING) {
                    origin.outgoing.push_back(id);
                }
            }
            (_, Some((data, place, operands))) => {
                self.update_for(library, origin, order, place, &data, operands)
            }
        }
    }

    fn update_for(
        &self,
        library: &mut Library,
        origin: &mut Origin,
        order: Order,
        place: Place,
        data: &Buffer,
        operands: &[u8],
    ) {
        let mut earlier: SmallVec<[u8; 32]> = smallvec![0; if order.wants_reply { place.len } else { 0 }];
        let (guard, given, fetched) = (&self.me().control().guard, operands.as_ptr(), earlier.as_mut_ptr());
        // SAFETY: each operand that the order needs has the place's length, and so has `earlier`.
        unsafe {
            if order.verb == Verb::Swap {
                let at = data.contiguous().expect("one element is contiguous");
                atomic::compare_and_swap(
                    guard,
                    order.update.basic,
                    at,
                    [given, given.add(place.len)],
                    fetched,
                );
            } else {
                let operands = Operands { given, fetched: order.wants_reply.then_some(fetched) };
                order.update.apply(guard, data, place.skip, place.len, operands);
            }
            if order.wants_reply {
                self.reply_with_copy(library, origin, &Buffer::bytes(fetched, place.len));
            }
        }
    }

    fn reply_with_copy(&self, library: &mut Library, origin: &mut Origin, data: &Buffer) {
        let envelope = wire::reply_envelope(&self.comm, origin.take_verdict());
        if let Sent::Pending(id) = library.device.send_copy(origin.peer, envelope, data, Mode::NONBLOCKING) {
            library.device.finish(id);
        }
    }
}
