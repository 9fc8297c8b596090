//! A process's reliable connections, and the buffers that they share.

use std::sync::Arc;
use std::{io, mem};

use ferry_netmod::{Frame, Header, Link};
use foldhash::HashMap;

use crate::connection::{BUFFER, Connection, HEADER, Transfer};
use crate::ibv::{Completion, CompletionQueue, Location, Pool, QueuePair, SharedQueue, Slot};
use crate::setup::Sizes;
use crate::wire::Work;

/// The most bytes in one request, whatever the adapters allow.
const LONGEST_REQUEST: u32 = 1 << 30;

pub(crate) struct Connections {
    by_link: Vec<Option<Box<Connection>>>,
    /// The link of each queue pair, also of those that are halted.
    links: HashMap<u32, Link>,
    /// Destroying a pair takes its completions out of the queue, frames and buffers with them. So a halted
    /// one is kept for two calls of `reap`: here are those since the last, and those before.
    halted: [Vec<QueuePair>; 2],
    /// The links whose transfers wait.
    congested: Vec<Link>,
    /// There is none if no connection is allowed.
    shared: Option<Arc<SharedQueue>>,
    completions: Arc<CompletionQueue>,
    inbox: Pool,
    outbox: Pool,
    pub(crate) bound: usize,
    depth: usize,
}

impl Connections {
    pub(crate) fn new(completions: &Arc<CompletionQueue>, sizes: &Sizes) -> io::Result<Self> {
        let device = &completions.device;
        let (by_link, links, halted, congested) = Default::default();
        let connections = Self {
            inbox: Pool::new(device, sizes.frames_in, BUFFER)?,
            outbox: Pool::new(device, sizes.frames_out, BUFFER)?,
            shared: (sizes.connections > 0).then(|| SharedQueue::new(device, sizes.frames_in)).transpose()?,
            completions: Arc::clone(completions),
            bound: sizes.connections,
            depth: sizes.depth,
            by_link,
            links,
            halted,
            congested,
        };
        (0..sizes.frames_in as Slot).try_for_each(|slot| connections.release(slot))?;
        Ok(connections)
    }

    /// The queue pairs that exist.
    pub(crate) fn count(&self) -> usize {
        self.links.len()
    }

    /// Makes our end of a link's connection to a port, and gives its number.
    pub(crate) fn open(&mut self, link: Link, to: &Location) -> io::Result<u32> {
        let shared = self.shared.as_ref().expect("the bound allows a connection");
        let pair = QueuePair::for_connection(&self.completions, shared, self.depth)?;
        let (number, here) = (pair.number(), &self.completions.device.location);
        let longest = LONGEST_REQUEST.min(here.longest_message).min(to.longest_message) as usize;
        self.links.insert(number, link);
        self.by_link.resize_with(self.by_link.len().max(link as usize + 1), || None);
        self.by_link[link as usize] = Some(Box::new(Connection::new(pair, link, self.depth, longest)));
        Ok(number)
    }

    /// A link's connection, with the buffers for what it sends.
    #[inline]
    pub(crate) fn of(&mut self, link: Link) -> Option<(&mut Connection, &mut Pool)> {
        Some((self.by_link.get_mut(link as usize)?.as_deref_mut()?, &mut self.outbox))
    }

    pub(crate) fn is_settled(&self, link: Link) -> bool {
        self.by_link.get(link as usize).and_then(Option::as_deref).is_none_or(Connection::is_settled)
    }

    /// Drops a connection that the peer has declined, and that has therefore carried nothing.
    pub(crate) fn withdraw(&mut self, link: Link) {
        if let Some(connection) = self.by_link[link as usize].take() {
            self.links.remove(&connection.pair.number());
        }
    }

    /// Ends a link's connection, if it has one. Frames that have arrived on it still come.
    pub(crate) fn close(&mut self, link: Link) {
        if let Some(connection) = self.by_link.get_mut(link as usize).and_then(Option::take) {
            self.congested.retain(|&other| other != link);
            self.halted[0].push(connection.close(&mut self.outbox));
        }
    }

    /// Frees the pairs that were halted long ago. The completion queue has just been found empty.
    pub(crate) fn reap(&mut self) {
        for pair in mem::take(&mut self.halted[1]) {
            self.links.remove(&pair.number());
        }
        self.halted.swap(0, 1);
    }

    /// # Safety
    /// As for [`Connection::enqueue`].
    pub(crate) unsafe fn enqueue(&mut self, link: Link, transfer: Transfer) {
        let connection = self.by_link[link as usize].as_mut().expect("the link is connected");
        self.congested.extend((!connection.is_congested()).then_some(link));
        // SAFETY: as the caller promises.
        unsafe { connection.enqueue(transfer) };
    }

    #[inline]
    pub(crate) fn is_congested(&self) -> bool {
        !self.congested.is_empty()
    }

    /// Posts the transfers that wait, as far as there is room, and gives the links on which that fails.
    pub(crate) fn advance(&mut self) -> Vec<(Link, io::Error)> {
        let mut failures = Vec::new();
        self.congested.retain(|&link| {
            let connection = self.by_link[link as usize].as_mut().expect("a closed one is not listed");
            failures.extend(connection.advance(&mut self.outbox).err().map(|error| (link, error)));
            connection.is_congested()
        });
        failures
    }

    /// The link on which a buffer was filled.
    #[inline]
    pub(crate) fn link_of(&self, completion: &Completion) -> Option<Link> {
        self.links.get(&completion.pair()).copied()
    }

    /// The frame of `len` bytes in a buffer.
    #[inline]
    pub(crate) fn frame(&self, link: Link, slot: Slot, len: usize) -> Frame {
        let start = self.inbox.start(slot);
        // SAFETY: a slot is aligned and longer than a header, and the adapter is done with this one.
        let header = unsafe { start.cast::<Header>().read() };
        Frame { link, header, payload: start.wrapping_add(HEADER), len: len.saturating_sub(HEADER) }
    }

    /// Gives a buffer to the adapter.
    #[inline]
    pub(crate) fn release(&self, slot: Slot) -> io::Result<()> {
        let Some(shared) = &self.shared else { return Ok(()) };
        // SAFETY: the slot is next read in `frame`, after its completion.
        unsafe { shared.receive(Work::FrameIn(slot).id(), self.inbox.whole(slot)) }
    }
}
