//! What a process knows of each other one. A peer that it never talks to costs one null pointer.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use ferry_netmod::Name;
use foldhash::HashMap;

use crate::backlog::Outgoing;
use crate::matching::Queues;
use crate::receive::Inflow;
use crate::route::Route;
use crate::transfer::Ticket;
use crate::{Device, TransferId};

/// This process's own number for a process. In its own job, that is the rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PeerId(pub u32);

impl PeerId {
    /// The sender in a pattern that matches every sender.
    pub const ANY: Self = Self(u32::MAX);
}

#[derive(Default)]
pub(crate) struct Peer {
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

#[derive(Default)]
pub(crate) struct Peers {
    known: Vec<Option<Box<Peer>>>,
    me: Name,
    job_size: u32,
    /// The processes of other jobs, whose ids follow our own job's.
    strangers: Vec<Name>,
    stranger_ids: HashMap<Name, PeerId>,
}

impl Peers {
    pub(crate) fn new(me: Name, job_size: u32) -> Self {
        Self { me, job_size, ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: PeerId) -> Option<&Peer> {
        self.known.get(id.0 as usize)?.as_deref()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Peer> {
        self.known.iter().flatten().map(|peer| &**peer)
    }

    pub(crate) fn forget_routes(&mut self) {
        self.known.iter_mut().flatten().for_each(|peer| peer.route = None);
    }

    #[cold]
    fn make_room(&mut self, id: PeerId) {
        self.known.resize_with(id.0 as usize + 1, || None);
    }
}

#[cold]
fn new_peer() -> Box<Peer> {
    Box::default()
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
        if id.0 as usize >= self.known.len() {
            self.make_room(id);
        }
        self.known[id.0 as usize].get_or_insert_with(new_peer)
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
        if name.job == peers.me.job {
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
