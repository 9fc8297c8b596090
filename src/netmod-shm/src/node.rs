//! A process's links to the other processes of its node.

use std::io;
use std::sync::atomic::AtomicBool;

use ferry_netmod::{Link, Name};

use crate::attach::{self, Witness};
use crate::cells::Cells;
use crate::channel::{Channel, Parcel};
use crate::copier::Copier;
use crate::doorbell::Doorbell;
use crate::inbox::Inbox;
use crate::ring::PayloadRing;
use crate::segment::{SMALL_RING, Segment, Station};

pub(crate) struct Peer {
    pub(crate) channel: Channel,
    pub(crate) station: &'static Station,
    pub(crate) peer_watches: &'static AtomicBool,
    pub(crate) watching: &'static AtomicBool,
    pub(crate) ring: PayloadRing,
    pub(crate) small_ring: usize,
    /// The frames sent and consumed when the link was last found full.
    pub(crate) full_at: Option<(u64, u64)>,
    attachable: Option<bool>,
}

pub(crate) struct Node {
    pub(crate) me: u32,
    pub(crate) job: u64,
    pub(crate) station: &'static Station,
    /// A link is an index here. Peers are added when either side first sends.
    pub(crate) peers: Vec<Peer>,
    /// The link of each process of the node.
    pub(crate) links: Vec<Option<Link>>,
    pub(crate) inbox: Inbox,
    pub(crate) cells: Cells,
    /// The link that has each of our large rings.
    pub(crate) borrowers: Vec<Link>,
    pub(crate) next_to_evict: usize,
    /// What `reserve` has promised.
    pub(crate) reserved: Option<Parcel>,
    /// Its capacity is what `reserve` lends.
    pub(crate) staging: Vec<u8>,
    pub(crate) copier: Copier,
    pub(crate) doorbell: Doorbell,
    _witness: Witness,
    /// Last, since the other fields point into it.
    pub(crate) segment: Segment,
}

impl Node {
    pub(crate) fn new(segment: Segment, me: u32, ranks: u32, name: Name) -> io::Result<Self> {
        let station = segment.station(me);
        station.set_rank(name.rank);
        Ok(Self {
            me,
            job: name.job,
            station,
            peers: Vec::new(),
            links: vec![None; ranks as usize],
            inbox: Inbox::default(),
            cells: Cells::new(segment.geometry.cells(me)),
            borrowers: Vec::new(),
            next_to_evict: 0,
            reserved: None,
            staging: Vec::new(),
            copier: Copier::new(),
            doorbell: Doorbell::install(station)?,
            _witness: Witness::publish(station),
            segment,
        })
    }

    /// The link to another process of the node.
    pub(crate) fn link_to(&mut self, node_rank: u32) -> Link {
        *self.links[node_rank as usize].get_or_insert_with(|| {
            // SAFETY: `links` lets this happen once for each peer, and peers are dropped before the segment.
            let end = unsafe { self.segment.pair(self.me, node_rank) };
            self.peers.push(Peer {
                channel: end.channel,
                station: self.segment.station(node_rank),
                peer_watches: end.peer_watches,
                watching: end.watching,
                ring: PayloadRing::new(end.small_ring, SMALL_RING),
                small_ring: end.small_ring,
                full_at: None,
                attachable: None,
            });
            self.peers.len() as Link - 1
        })
    }

    /// A peer's station, if the kernel lets us reach that peer's memory.
    pub(crate) fn attachable(&mut self, link: Link) -> Option<&'static Station> {
        let peer = &mut self.peers[link as usize];
        peer.attachable.get_or_insert_with(|| attach::can_reach(peer.station)).then_some(peer.station)
    }
}
