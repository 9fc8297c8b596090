//! What a process knows of each other one. A peer that it never talks to costs nothing.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use ferry_netmod::Name;
use foldhash::HashMap;

use crate::backlog::Outgoing;
use crate::matching::Queues;
use crate::receive::Inflow;
use crate::route::Route;
use crate::transfer::Ticket;
use crate::withhold::Withheld;
use crate::{Device, TransferId};

/// This process's own number for a process. In its own job, that is the rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PeerId(pub u32);

impl PeerId {
    /// The sender in a pattern that matches every sender.
    pub const ANY: Self = Self(u32::MAX);

    #[inline(always)]
    fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }
}

#[derive(Default)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    pub(crate) route: Option<Route>,
    /// Frames that wait for room, in the order in which they must leave.
    pub(crate) backlog: VecDeque<Outgoing>,
    /// Cleared payloads, which yield to the backlog: `(send, receive)`.
    pub(crate) streams: VecDeque<(TransferId, TransferId)>,
    /// Whether it is in the device's list of backlogged peers.
    pub(crate) listed: bool,
    /// It has asked us to send offers only.
    pub(crate) pausing_us: bool,
    /// We have asked the same of it.
    pub(crate) paused: bool,
    /// The messages that it has no room for, and has yet to ask for.
    pub(crate) withheld: Option<Box<Withheld>>,
    pub(crate) envelopes_sent: u64,
    pub(crate) envelopes_received: u64,
    pub(crate) bytes_sent: u64,
    pub(crate) bytes_received: u64,
    /// The rail that its traffic counts for, also once it is lost.
    pub(crate) counted_on: u8,
    pub(crate) inflow: Option<Inflow>,
    /// The receive that takes the lead of its latest offer.
    pub(crate) lead_for: Option<Ticket>,
    pub(crate) queues: Queues,
    /// Why it cannot be reached.
    pub(crate) lost: Option<Box<str>>,
}

/// As many as the ranks of a large node, so that those never share one.
const SLOTS: usize = 256;

pub(crate) struct Peers {
    /// Of the peers whose ids are equal modulo `SLOTS`, the one that was written last.
    slots: [Option<Box<Peer>>; SLOTS],
    displaced: HashMap<PeerId, Box<Peer>>,
    me: Name,
    job_size: u32,
    /// The processes of other jobs, whose ids follow our own job's.
    strangers: Vec<Name>,
    stranger_ids: HashMap<Name, PeerId>,
}

impl Default for Peers {
    fn default() -> Self {
        Self::new(Name::default(), 0)
    }
}

impl Peers {
    pub(crate) fn new(me: Name, job_size: u32) -> Self {
        let (displaced, strangers, stranger_ids) = Default::default();
        Self { slots: [const { None }; SLOTS], displaced, me, job_size, strangers, stranger_ids }
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: PeerId) -> Option<&Peer> {
        match &self.slots[id.slot()] {
            Some(peer) if peer.id == id => Some(peer),
            _ => self.get_displaced(id),
        }
    }

    #[cold]
    fn get_displaced(&self, id: PeerId) -> Option<&Peer> {
        self.displaced.get(&id).map(Box::as_ref)
    }

    /// The peers, in no order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Peer> {
        self.slots.iter().flatten().chain(self.displaced.values()).map(Box::as_ref)
    }

    pub(crate) fn forget_routes(&mut self) {
        self.slots.iter_mut().flatten().chain(self.displaced.values_mut()).for_each(|peer| peer.route = None);
    }

    #[cold]
    fn take_slot(&mut self, id: PeerId) -> &mut Peer {
        let peer = self.displaced.remove(&id).unwrap_or_else(|| Box::new(Peer { id, ..Peer::default() }));
        let slot = &mut self.slots[id.slot()];
        self.displaced.extend(slot.take().map(|other| (other.id, other)));
        slot.insert(peer)
    }
}

impl Index<PeerId> for Peers {
    type Output = Peer;

    #[inline(always)]
    fn index(&self, id: PeerId) -> &Peer {
        self.get(id).expect("a peer is written before it is read")
    }
}

/// Adds a peer on first use.
impl IndexMut<PeerId> for Peers {
    #[inline(always)]
    fn index_mut(&mut self, id: PeerId) -> &mut Peer {
        if self.slots[id.slot()].as_ref().is_some_and(|peer| peer.id == id) {
            self.slots[id.slot()].as_mut().expect("it has just been seen")
        } else {
            self.take_slot(id)
        }
    }
}

impl Device {
    /// This process.
    #[inline]
    pub fn me(&self) -> PeerId {
        PeerId(self.peers.me.rank)
    }

    /// The name by which all processes know a peer.
    pub fn name_of(&self, id: PeerId) -> Name {
        match id.0.checked_sub(self.peers.job_size) {
            None => Name { job: self.peers.me.job, rank: id.0 },
            Some(stranger) => self.peers.strangers[stranger as usize],
        }
    }

    /// The id of the process with this name.
    pub fn peer_named(&mut self, name: Name) -> PeerId {
        let peers = &mut self.peers;
        if name.job == peers.me.job && name.rank < peers.job_size {
            return PeerId(name.rank);
        }
        *peers.stranger_ids.entry(name).or_insert_with(|| {
            peers.strangers.push(name);
            PeerId(peers.job_size + peers.strangers.len() as u32 - 1)
        })
    }

    /// Whether a peer belongs to this process's own job.
    pub fn in_my_job(&self, id: PeerId) -> bool {
        id.0 < self.peers.job_size
    }

    /// Why a peer cannot be reached, if it cannot.
    pub fn why_lost(&self, id: PeerId) -> Option<&str> {
        self.peers.get(id)?.lost.as_deref()
    }
}
