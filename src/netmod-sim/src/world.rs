//! What the endpoints of a network share: things in flight, doorbells and memory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::os::fd::OwnedFd;
use std::sync::Arc;

use ferry_netmod::{Header, Name};
use memmap2::MmapRaw;

/// A frame in flight.
pub(crate) struct Packet {
    pub(crate) header: Header,
    pub(crate) payload: Vec<u8>,
}

/// What has arrived for one process from another.
#[derive(Default)]
pub(crate) struct Arrivals {
    pub(crate) frames: VecDeque<Packet>,
    /// Bulk payloads by tag. They keep no order, among themselves or with frames.
    pub(crate) bulk: Vec<(u64, Vec<u8>)>,
}

/// A process's place in the network. It exists from the first time that anyone names it.
#[derive(Default)]
pub(crate) struct Mailbox {
    /// It has an entry for each process that it has exchanged frames with.
    pub(crate) from: BTreeMap<Name, Arrivals>,
    /// Its doorbell, while it is armed.
    pub(crate) armed: Option<Arc<OwnedFd>>,
    pub(crate) closed: bool,
}

/// Memory that a process has opened to its peers.
pub(crate) struct Exposed {
    pub(crate) owner: Name,
    pub(crate) address: usize,
    pub(crate) len: usize,
}

#[derive(Default)]
pub(crate) struct World {
    mailboxes: BTreeMap<Name, Mailbox>,
    cuts: BTreeSet<(Name, Name)>,
    pub(crate) exposed: BTreeMap<u64, Exposed>,
    pub(crate) regions: BTreeMap<u64, MmapRaw>,
    last_id: u64,
}

impl World {
    pub(crate) fn mailbox(&mut self, name: Name) -> &mut Mailbox {
        self.mailboxes.entry(name).or_default()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.mailboxes.keys().copied()
    }

    pub(crate) fn arrivals(&mut self, from: Name, to: Name) -> &mut Arrivals {
        self.mailbox(to).from.entry(from).or_default()
    }

    /// Lets `add` put something in flight, unless it can never arrive.
    pub(crate) fn deliver(&mut self, from: Name, to: Name, add: impl FnOnce(&mut Arrivals)) {
        if !self.is_cut(from, to) && !self.mailbox(to).closed {
            add(self.arrivals(from, to));
            self.mailbox(from).from.entry(to).or_default();
            self.wake(to);
        }
    }

    pub(crate) fn wake(&mut self, name: Name) {
        if let Some(doorbell) = &self.mailbox(name).armed {
            rustix::io::write(doorbell, &1u64.to_ne_bytes()).expect("a doorbell can always be rung");
        }
    }

    pub(crate) fn cut(&mut self, a: Name, b: Name) {
        self.cuts.extend([(a, b), (b, a)]);
        self.wake(a);
        self.wake(b);
    }

    pub(crate) fn is_cut(&self, a: Name, b: Name) -> bool {
        self.cuts.contains(&(a, b))
    }

    /// Drops what waits for a process, which makes room on the links to it.
    pub(crate) fn close(&mut self, name: Name) {
        let old = std::mem::replace(self.mailbox(name), Mailbox { closed: true, ..Mailbox::default() });
        old.from.into_keys().for_each(|sender| self.wake(sender));
    }

    pub(crate) fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
