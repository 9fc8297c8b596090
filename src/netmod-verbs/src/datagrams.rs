//! A queue pair for datagrams, with its buffers.

use std::io;
use std::sync::Arc;

use crate::ibv::{Action, Completion, CompletionQueue, Destination, Pool, QueuePair, Slot};
use crate::wire::{Packet, Secret, Work, decode};

/// Each datagram lands behind this much room for a global route header, whether or not it has one.
const ROUTE_HEADER: usize = 40;
const CACHE_LINE: usize = 64;

pub(crate) struct Datagrams {
    pair: QueuePair,
    secret: Secret,
    inbox: Pool,
    outbox: Pool,
    /// The destination of each slot of the outbox that is being sent.
    destinations: Vec<Option<Arc<Destination>>>,
}

impl Datagrams {
    /// Has buffers for this many datagrams of up to `longest` bytes, and can cause as many completions.
    pub(crate) fn new(
        completions: &Arc<CompletionQueue>,
        secret: Secret,
        (sends, receives): (usize, usize),
        longest: usize,
    ) -> io::Result<Self> {
        let size = (ROUTE_HEADER + longest).next_multiple_of(CACHE_LINE);
        let inbox = Pool::new(&completions.device, receives, size)?;
        let outbox = Pool::new(&completions.device, sends, longest)?;
        let pair = QueuePair::for_datagrams(completions, sends, receives, secret.queue_key())?;
        let datagrams = Self { pair, secret, inbox, outbox, destinations: vec![None; sends] };
        (0..receives as Slot).try_for_each(|slot| datagrams.post(slot))?;
        Ok(datagrams)
    }

    pub(crate) fn number(&self) -> u32 {
        self.pair.number()
    }

    fn post(&self, slot: Slot) -> io::Result<()> {
        // SAFETY: the slot is next read in `receive`, after its completion.
        unsafe { self.pair.receive(Work::DatagramIn(slot).id(), self.inbox.whole(slot)) }
    }

    pub(crate) fn has_room(&self) -> bool {
        self.outbox.available() > 0
    }

    /// Whether the adapter is done with all that was sent.
    pub(crate) fn is_idle(&self) -> bool {
        self.outbox.available() == self.outbox.capacity()
    }

    /// Sends a datagram to a queue pair on a port. Without room it is dropped, as it might be on its way.
    pub(crate) fn send(
        &mut self,
        port: &Arc<Destination>,
        pair: u32,
        head: &Packet,
        rest: &[u8],
    ) -> io::Result<()> {
        let Some(slot) = self.outbox.take() else { return Ok(()) };
        let bytes = self.outbox.bytes(slot);
        let start = postcard::to_slice(head, bytes).expect("a head fits in any datagram").len();
        bytes[start..][..rest.len()].copy_from_slice(rest);
        self.destinations[slot as usize] = Some(Arc::clone(port));
        let (action, part) = (
            Action::SendTo { port, pair, key: head.secret.queue_key() },
            self.outbox.part(slot, start + rest.len()),
        );
        // SAFETY: the slot and the destination are kept until `on_sent`.
        unsafe { self.pair.post(Work::DatagramOut(slot).id(), action, &[part], true) }
    }

    pub(crate) fn on_sent(&mut self, slot: Slot) {
        self.destinations[slot as usize] = None;
        self.outbox.give_back(slot);
    }

    /// Hands over a datagram that has arrived, unless it is a stray, and posts its buffer again.
    pub(crate) fn receive<R>(
        &mut self,
        slot: Slot,
        completion: &Completion,
        take: impl FnOnce(Packet, &[u8]) -> Option<R>,
    ) -> io::Result<Option<R>> {
        let packet = self.inbox.bytes(slot).get(ROUTE_HEADER..completion.len()).and_then(decode::<Packet>);
        let taken =
            packet.filter(|(head, _)| head.secret == self.secret).and_then(|(head, rest)| take(head, rest));
        self.post(slot).map(|()| taken)
    }
}
