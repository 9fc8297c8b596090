//! The peers, and the ordered messages to and from them.
//!
//! The library keeps any number of early messages, so frames are paid for with credits. It never gives up on
//! a peer either, so quiet ones are asked for a sign of life.

mod requests;

use std::collections::VecDeque;
use std::ptr::{self, NonNull};

use ferry_netmod::plugin::vigil::{Verdict, Vigil};
use ferry_netmod::{Failure, Frame, Header, Link, Name, Polled};
use foldhash::HashMap;
use slab::Slab;

use self::requests::Work;
use crate::context::{Address, Context};
use crate::inbox::{Arrival, Buffer, Inbox};
use crate::sys::{Epid, Handle};
use crate::wire::{self, Kind, MAX_PAYLOAD};

/// The frames that may be on their way to one peer.
const WINDOW: u16 = 128;
/// The sends that may be incomplete, before every link counts as full.
const MOST_UNSENT: usize = 1024;

#[derive(Default)]
enum Reach {
    /// Nothing has been sent yet.
    #[default]
    Known,
    Connected(Address),
    /// It has closed, or is lost. What is sent to it is dropped.
    Gone,
}

#[derive(Default)]
struct Peer {
    name: Name,
    epid: Epid,
    reach: Reach,
    /// Its hello has come, so it needs nothing more from us to answer.
    greeted: bool,
    /// It has said goodbye, and we have.
    closed: bool,
    parted: bool,
    /// The frames that we may send, and those that it does not know we have taken in.
    credits: u16,
    owed: u16,
    /// A pulse is on its way.
    asked: bool,
}

pub(crate) struct Links {
    // It comes first, so that it is closed before the buffers are freed.
    context: Context,
    pub(crate) me: Name,
    inbox: Inbox,
    peers: Vec<Peer>,
    by_name: HashMap<Name, Link>,
    by_sender: HashMap<Handle, Link>,
    work: Slab<Work>,
    /// The sends in `work` that anybody waits for.
    unsent: usize,
    /// The buffer of the next message, and others that are free.
    next: Buffer,
    spare: Vec<Buffer>,
    completed: VecDeque<u64>,
    /// Links to report lost, once all that has arrived is taken.
    doomed: Vec<(Link, Failure)>,
    vigil: Vigil,
}

// SAFETY: the library's objects belong to no thread, and a lock keeps calls apart.
unsafe impl Send for Links {}

impl Links {
    pub(crate) fn new(context: Context) -> Result<Self, Failure> {
        let (me, peers, by_name, by_sender, work, unsent, spare, completed, doomed, vigil) =
            Default::default();
        let (inbox, next) = (Inbox::new(), Buffer::new());
        let mut it = Self {
            context,
            me,
            inbox,
            peers,
            by_name,
            by_sender,
            work,
            unsent,
            next,
            spare,
            completed,
            doomed,
            vigil,
        };
        it.await_pulse()?;
        it.refill();
        Ok(it)
    }

    pub(crate) fn epid(&self) -> Epid {
        self.context.epid
    }

    pub(crate) fn link_to(&mut self, name: Name, epid: Epid) -> Link {
        *self.by_name.entry(name).or_insert_with(|| {
            self.peers.push(Peer { name, epid, credits: WINDOW, ..Peer::default() });
            self.vigil.add();
            self.peers.len() as Link - 1
        })
    }

    /// Where to send to a peer, which is connected on first use. `None` if it is gone.
    #[inline]
    fn address(&mut self, link: Link) -> Option<Address> {
        match self.peers[link as usize].reach {
            Reach::Connected(address) => Some(address),
            Reach::Known => self.connect(link),
            Reach::Gone => None,
        }
    }

    #[cold]
    fn connect(&mut self, link: Link) -> Option<Address> {
        let Peer { name, epid, .. } = self.peers[link as usize];
        let address = self.context.connect(epid).map_err(|failure| self.doom(link, failure)).ok()?;
        self.peers[link as usize].reach = Reach::Connected(address);
        // The next buffer may hold a payload already.
        let reserved = self.swap_buffer();
        // SAFETY: the buffer is ours alone, and its payload is aligned.
        unsafe { self.next.payload().cast().write(self.epid()) };
        self.emit(link, address, Kind::Hello, Some((&wire::hello(self.me, name), size_of::<Epid>())));
        self.spare.push(std::mem::replace(&mut self.next, reserved));
        self.address(link)
    }

    #[cold]
    fn doom(&mut self, link: Link, failure: Failure) {
        self.write_off(link);
        self.doomed.push((link, failure));
    }

    /// The memory of the next frame's payload, and how much of `len` fits. `None` if the link is full.
    #[inline]
    pub(crate) fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        let peer = &self.peers[link as usize];
        let has_room = peer.credits > 0 && self.unsent < MOST_UNSENT || matches!(peer.reach, Reach::Gone);
        has_room.then(|| (self.next.payload(), len.min(MAX_PAYLOAD)))
    }

    /// # Safety
    /// `len` bytes at `payload` are readable.
    #[inline]
    pub(crate) unsafe fn send(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        let is_reserved = ptr::eq(payload, self.next.payload().as_ptr());
        let len = if is_reserved { len } else { self.reserve(link, len)?.1 };
        let Some(address) = self.address(link) else { return Some(len) };
        if !is_reserved && len > 0 {
            // SAFETY: the caller lends that much, and it fits in the buffer, which is ours alone.
            unsafe { ptr::copy_nonoverlapping(payload, self.next.payload().as_ptr(), len) };
        }
        self.peers[link as usize].credits -= 1;
        self.emit(link, address, Kind::Frame, Some((header, len)));
        Some(len)
    }

    /// Sends a message that needs no credit, and has no contents.
    fn signal(&mut self, link: Link, kind: Kind) {
        if let Reach::Connected(address) = self.peers[link as usize].reach {
            self.emit(link, address, kind, None);
        }
    }

    #[inline]
    fn refill(&mut self) {
        // SAFETY: the order of the fields sees to it.
        if let Err(failure) = unsafe { self.inbox.refill(&mut self.context) } {
            self.doom_all(&failure);
        }
    }

    #[cold]
    fn doom_all(&mut self, failure: &Failure) {
        for link in 0..self.peers.len() as Link {
            if !matches!(self.peers[link as usize].reach, Reach::Gone) {
                self.doom(link, failure.clone());
            }
        }
    }

    /// Makes progress, and returns one event. The last frame's memory is taken back.
    #[inline]
    pub(crate) fn poll(&mut self) -> Polled {
        loop {
            self.refill();
            if let Some(token) = self.completed.pop_front() {
                return Polled::Completed(token);
            }
            if let Some(arrival) = self.inbox.take() {
                match self.on_arrival(arrival) {
                    Polled::Idle => continue,
                    event => return event,
                }
            }
            if !self.complete_next() {
                return if self.doomed.is_empty() { Polled::Idle } else { self.next_loss() };
            }
        }
    }

    #[cold]
    fn next_loss(&mut self) -> Polled {
        self.doomed.retain(|&(link, _)| !self.peers[link as usize].closed);
        self.doomed.pop().map_or(Polled::Idle, |(link, failure)| {
            self.by_sender.retain(|_, &mut to| to != link);
            Polled::Lost(link, failure)
        })
    }

    #[inline]
    fn on_arrival(&mut self, Arrival { sender, label, header, payload, len }: Arrival) -> Polled {
        if label.kind == Kind::Hello {
            // SAFETY: the payload is an aligned buffer's.
            return self.on_hello(sender, header, unsafe { payload.cast::<Epid>().read() });
        }
        let Some(&link) = self.by_sender.get(&sender) else { return Polled::Idle };
        self.vigil.heard(link);
        let peer = &mut self.peers[link as usize];
        peer.credits += label.credits;
        match label.kind {
            Kind::Frame => {
                peer.owed = peer.owed.wrapping_add(1);
                if peer.owed >= WINDOW / 2 {
                    self.signal(link, Kind::Credit);
                }
                return Polled::Frame(Frame { link, header, payload, len });
            }
            Kind::Goodbye => {
                peer.closed = true;
                self.write_off(link);
            }
            Kind::Credit | Kind::Hello => {}
        }
        Polled::Idle
    }

    #[cold]
    fn on_hello(&mut self, sender: Handle, hello: Header, epid: Epid) -> Polled {
        let (from, to) = wire::names_in(hello);
        // On another island, the same endpoint id is another process's.
        if to != self.me {
            self.by_sender.remove(&sender);
            return Polled::Idle;
        }
        let link = self.link_to(from, epid);
        self.by_sender.insert(sender, link);
        self.peers[link as usize].greeted = true;
        // The peer stays until it has our hello. Later it might be gone, and the connection would time out.
        self.address(link);
        Polled::Connected(link, from)
    }

    pub(crate) fn has_events(&self) -> bool {
        self.inbox.is_ready() || !self.completed.is_empty() || !self.doomed.is_empty()
    }

    #[inline]
    pub(crate) fn is_flushed(&self) -> bool {
        self.unsent == 0
    }

    /// Asks quiet peers for a sign of life, and gives up on those that have long given none.
    #[cold]
    pub(crate) fn keep_vigil(&mut self) {
        let owing: Vec<_> = self.work.iter().filter_map(|(_, work)| work.link).collect();
        for (link, verdict) in self.vigil.round(owing.into_iter()) {
            let Peer { reach: Reach::Connected(address), asked, .. } = self.peers[link as usize] else {
                self.vigil.heard(link);
                continue;
            };
            match verdict {
                Verdict::Ask if asked => {}
                Verdict::Ask => self.send_pulse(link, address),
                Verdict::GiveUp => {
                    let node = self.context.node_of(self.peers[link as usize].epid);
                    self.doom(link, Failure(format!("the peer at LID {node} has not answered for a minute")));
                }
            }
        }
    }

    /// Takes leave of the peers, and returns whether none needs us any more. What arrives is dropped.
    pub(crate) fn leave(&mut self) -> bool {
        let mut is_needed = false;
        for link in 0..self.peers.len() as Link {
            let peer = &mut self.peers[link as usize];
            if let Reach::Connected(_) = peer.reach {
                is_needed |= !peer.greeted;
                if !std::mem::replace(&mut peer.parted, true) {
                    self.signal(link, Kind::Goodbye);
                }
            }
        }
        while !matches!(self.poll(), Polled::Idle) {
            is_needed = true;
        }
        !is_needed && self.is_flushed()
    }
}
