//! An endpoint: its links, its frames and its events.

use std::collections::{BTreeMap, VecDeque};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr::NonNull;
use std::sync::Arc;

use fastrand::Rng;
use ferry_netmod::contract::{Span, WHOLE_PAYLOAD};
use ferry_netmod::plugin::{Host, Transport};
use ferry_netmod::{Failure, Frame, Header, Link, Name, Polled, Properties};
use rustix::event::{EventfdFlags, eventfd};

use crate::memory::{Transfer, copy_of};
use crate::world::{Packet, World};
use crate::{Behaviour, Network};

/// Fills memory that the device must not read.
const POISON: u8 = 0xdd;

#[derive(Default)]
pub(crate) struct Peer {
    pub(crate) name: Name,
    /// Frames that wait for our next poll.
    held: VecDeque<Packet>,
    /// Whether the device has been told "full", and has not heard of room since.
    wants_room: bool,
    lost: bool,
}

/// Something that `poll` could do now.
#[derive(Clone, Copy)]
enum Step {
    Announce(Name),
    Frame(Link),
    Bulk(Link),
    Push(Link),
    Transfer(usize),
    Lose(Link),
}

pub(crate) struct Sim {
    pub(crate) network: Network,
    pub(crate) behaviour: Behaviour,
    pub(crate) me: Name,
    pub(crate) peers: Vec<Peer>,
    /// Transfers that a later poll carries out.
    pub(crate) transfers: Vec<Transfer>,
    /// Pending bulk receives, by tag.
    pub(crate) receives: BTreeMap<u64, (Link, Span)>,
    pub(crate) random: Rng,
    started: bool,
    /// Made for the first sleep, since a process may hold more endpoints than it can have descriptors.
    doorbell: Option<Arc<OwnedFd>>,
    reserved: Option<Vec<u8>>,
    /// The memory of the frame that the device holds, or held last.
    lent: Vec<u8>,
    released: bool,
}

impl Sim {
    pub(crate) fn chance(&mut self, percent: u8) -> bool {
        self.random.u8(..100) < percent
    }

    pub(crate) fn name_of(&self, link: Link) -> Name {
        self.peers[link as usize].name
    }

    fn find(&self, name: Name) -> Option<Link> {
        self.peers.iter().position(|peer| peer.name == name).map(|index| index as Link)
    }

    fn link_to(&mut self, name: Name) -> Link {
        self.find(name).unwrap_or_else(|| {
            self.peers.push(Peer { name, ..Peer::default() });
            self.peers.len() as Link - 1
        })
    }

    fn has_room(&self, world: &mut World, peer: &Peer) -> bool {
        peer.held.len() + world.arrivals(self.me, peer.name).frames.len() < self.behaviour.capacity
    }

    /// How much of a payload the link takes now.
    fn grant(&mut self, link: Link, len: usize) -> Option<usize> {
        let full = self.chance(self.behaviour.hostility)
            || !self.has_room(&mut self.network.world(), &self.peers[link as usize]);
        self.peers[link as usize].wants_room = full;
        if full {
            // Another thread may be asleep on this endpoint, and the room may be there already.
            self.network.world().wake(self.me);
            return None;
        }
        let most = len.min(self.behaviour.max_payload);
        let short = most > WHOLE_PAYLOAD && self.chance(self.behaviour.hostility);
        Some(if short { self.random.usize(1..=most) } else { most })
    }

    fn steps(&self, world: &mut World) -> Vec<Step> {
        let mut steps: Vec<_> = (0..self.transfers.len()).map(Step::Transfer).collect();
        let senders = world.mailbox(self.me).from.iter();
        let strangers = senders.filter(|&(&name, got)| !got.frames.is_empty() && self.find(name).is_none());
        steps.extend(strangers.map(|(&name, _)| Step::Announce(name)));
        for (link, peer) in (0..).zip(&self.peers).filter(|(_, peer)| !peer.lost) {
            let cut = world.is_cut(self.me, peer.name);
            let arrivals = world.arrivals(peer.name, self.me);
            let possible = [
                (!arrivals.frames.is_empty(), Step::Frame(link)),
                (!arrivals.bulk.is_empty(), Step::Bulk(link)),
                (!peer.held.is_empty(), Step::Push(link)),
                (cut && arrivals.frames.is_empty(), Step::Lose(link)),
            ];
            steps.extend(possible.into_iter().filter_map(|(now, step)| now.then_some(step)));
        }
        steps
    }

    fn take(&mut self, world: &mut World, step: Step) -> Polled {
        match step {
            Step::Announce(name) => Polled::Connected(self.link_to(name), name),
            Step::Frame(link) => Polled::Frame(self.lend(world, link)),
            Step::Bulk(link) => Polled::Completed(self.land_bulk(world, link)),
            Step::Push(link) => {
                self.push(world, link);
                Polled::Idle
            }
            Step::Transfer(index) => {
                let transfer = self.transfers.swap_remove(index);
                self.carry_out(world, &transfer).map_or(Polled::Idle, Polled::Completed)
            }
            Step::Lose(link) => {
                let peer = &mut self.peers[link as usize];
                *peer = Peer { name: peer.name, lost: true, ..Peer::default() };
                self.transfers.retain(|transfer| transfer.link != link);
                self.receives.retain(|_, (from, _)| *from != link);
                Polled::Lost(link, Failure("the simulated link was cut".into()))
            }
        }
    }

    fn lend(&mut self, world: &mut World, link: Link) -> Frame {
        let sender = self.name_of(link);
        let frames = &mut world.arrivals(sender, self.me).frames;
        let Packet { header, payload } = frames.pop_front().expect("the step saw a frame");
        world.wake(sender);
        // The contract promises no alignment.
        let skew = self.random.usize(..8);
        self.lent = [&[POISON; 8][..skew], &payload, &[POISON; 8]].concat();
        self.released = false;
        Frame { link, header, payload: self.lent[skew..].as_ptr(), len: payload.len() }
    }

    fn push(&mut self, world: &mut World, link: Link) {
        let peer = &mut self.peers[link as usize];
        let held = std::mem::take(&mut peer.held);
        world.deliver(self.me, peer.name, |arrivals| arrivals.frames.extend(held));
    }
}

impl Transport for Sim {
    const NODE_ONLY: bool = false;

    fn open(host: Host) -> Result<(Self, Properties), Failure> {
        let network = Network::of(host)?;
        let behaviour = network.0.behaviour;
        let sim = Self {
            network,
            behaviour,
            me: Name::default(),
            peers: Vec::new(),
            transfers: Vec::new(),
            receives: BTreeMap::new(),
            random: Rng::with_seed(0),
            started: false,
            doorbell: None,
            reserved: None,
            lent: Vec::new(),
            released: true,
        };
        Ok((sim, behaviour.properties))
    }

    fn address(&self) -> Vec<u8> {
        b"sim".to_vec()
    }

    fn start(&mut self, me: Name, _first_on_node: &[u8]) -> Result<(), Failure> {
        (self.me, self.started) = (me, true);
        self.random.seed(self.network.0.seed.rotate_left(32) ^ u64::from(me.rank));
        self.network.world().mailbox(me).closed = false;
        Ok(())
    }

    fn connect(&mut self, peer: Name, _node_rank: Option<u32>, _address: &[u8]) -> Result<Link, Failure> {
        assert!(self.started, "connect came before start");
        Ok(self.link_to(peer))
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        let payload = match self.reserved.take() {
            Some(reserved) => {
                assert_eq!((reserved.as_ptr(), reserved.len()), (payload, len), "not what was reserved");
                reserved
            }
            // SAFETY: the caller lends `len` bytes, and the grant is no longer.
            None => unsafe { copy_of(payload, self.grant(link, len)?) },
        };
        let taken = payload.len();
        let hold = self.chance(self.behaviour.held);
        let peer = &mut self.peers[link as usize];
        if !peer.lost {
            peer.held.push_back(Packet { header: *header, payload });
            let mut world = self.network.world();
            if hold { world.wake(self.me) } else { self.push(&mut world, link) }
        }
        Some(taken)
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        let len = self.grant(link, len)?;
        Some((NonNull::new(self.reserved.insert(vec![POISON; len]).as_mut_ptr())?, len))
    }

    fn poll(&mut self) -> Polled {
        assert!(self.released, "poll came before release");
        if self.chance(self.behaviour.hostility) {
            return Polled::Idle;
        }
        let mut world = self.network.world();
        let steps = self.steps(&mut world);
        self.random.choice(steps).map_or(Polled::Idle, |step| self.take(&mut world, step))
    }

    fn release(&mut self) {
        assert!(!self.released, "release came without a frame");
        self.released = true;
        self.lent.fill(POISON);
    }

    fn flushed(&self) -> bool {
        self.peers.iter().all(|peer| peer.held.is_empty())
            && !self.transfers.iter().any(Transfer::is_outgoing)
    }

    fn arm(&mut self) -> Option<RawFd> {
        assert!(self.released, "arm came before release");
        let mut world = self.network.world();
        let mut work = !self.steps(&mut world).is_empty();
        for index in 0..self.peers.len() {
            if self.peers[index].wants_room && self.has_room(&mut world, &self.peers[index]) {
                (self.peers[index].wants_room, work) = (false, true);
            }
        }
        let make =
            || eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK).expect("a descriptor is free");
        let doorbell = self.doorbell.get_or_insert_with(|| make().into());
        world.mailbox(self.me).armed = Some(doorbell.clone());
        (!work).then(|| doorbell.as_raw_fd())
    }

    fn disarm(&mut self) {
        self.network.world().mailbox(self.me).armed = None;
        // It fails when nobody rang.
        _ = self.doorbell.as_ref().map(|doorbell| rustix::io::read(doorbell, &mut [0; 8]));
    }
}

impl Drop for Sim {
    fn drop(&mut self) {
        if self.started {
            let mut world = self.network.world();
            (0..self.peers.len() as Link).for_each(|link| self.push(&mut world, link));
            world.close(self.me);
        }
    }
}
