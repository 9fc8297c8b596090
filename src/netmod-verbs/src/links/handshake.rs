//! How a link moves from datagrams to a connection.
//!
//! Each end offers a queue pair, over the flow. An offer is either answered by an offer, or crosses one, or
//! is declined, so it does not matter who begins. An end joins its pair to the other's before it
//! acknowledges that offer, so the acknowledgement shows that it is ready.
//!
//! Each direction then moves by itself. Its sender ends the flow's frames with a marker, and its receiver
//! parks what comes on the connection before that.

use ferry_netmod::{Frame, Link, Polled};

use super::{Keeper, Links, State, Way};
use crate::courier::Peer;
use crate::ibv::{Slot, Terms};
use crate::wire::{Message, encode};

/// Half of the connections are kept for links that have sent this many frames, since the first peers that
/// a process talks to need not be those that it talks to most.
const BUSY: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Datagrams,
    Offered,
    /// Our pair is ready, but our frames still go as datagrams.
    Joined,
    Connected,
    /// One of the two has closed, and the other knows.
    Left,
    Lost,
}

impl Links {
    #[inline]
    pub(super) fn stage(&self, link: Link) -> Stage {
        self.states[link as usize].stage
    }

    pub(super) fn enter(&mut self, link: Link, stage: Stage) {
        self.states[link as usize].stage = stage;
    }

    /// `None` if the link is full. That a connection is full shows only when it is tried.
    #[inline]
    pub(super) fn way_of(&mut self, link: Link) -> Option<Way> {
        if self.stage(link) == Stage::Connected { Some(Way::Connection) } else { self.slow_way_of(link) }
    }

    #[inline(never)]
    fn slow_way_of(&mut self, link: Link) -> Option<Way> {
        match self.stage(link) {
            Stage::Left | Stage::Lost => Some(Way::Nowhere),
            _ if self.has_rdma(link) => {
                self.courier.deliver(link, encode(&Message::Moved));
                self.enter(link, Stage::Connected);
                self.push_output();
                self.way_of(link)
            }
            _ => self.courier.has_room(link).then_some(Way::Datagrams),
        }
    }

    /// Whether both ends of the link's connection are known to be ready.
    pub(crate) fn has_rdma(&self, link: Link) -> bool {
        let State { stage, offer_end, .. } = self.states[link as usize];
        stage == Stage::Connected
            || stage == Stage::Joined && self.courier.peer(link).flow.has_delivered(offer_end)
    }

    #[inline]
    pub(super) fn on_connected_frame(&mut self, frame: Frame, slot: Slot) {
        match &mut self.states[frame.link as usize] {
            State { stage: Stage::Lost, .. } => self.check_device(self.connections.release(slot)),
            State { parked: Some(parked), .. } => parked.push((frame, slot)),
            _ => self.events.push_back((Polled::Frame(frame), Keeper::Slot(slot))),
        }
    }

    /// Lets the frames on a link's connection through.
    pub(super) fn unpark(&mut self, link: Link) {
        let parked = self.states[link as usize].parked.take();
        parked.into_iter().flatten().for_each(|(frame, slot)| self.on_connected_frame(frame, slot));
    }

    /// Counts a frame that went as datagrams. A busy link asks for a connection, ever more rarely.
    pub(super) fn count_frame(&mut self, link: Link) {
        let state = &mut self.states[link as usize];
        state.frames += 1;
        if state.stage == Stage::Datagrams && state.frames >= BUSY && state.frames.is_power_of_two() {
            self.offer(link, true);
        }
    }

    /// Offers a connection, if there is room for one.
    pub(super) fn offer(&mut self, link: Link, is_busy: bool) {
        let bound = self.connections.bound;
        if self.connections.count() >= if is_busy { bound } else { bound.div_ceil(2) } {
            return;
        }
        let Peer { name, address, .. } = self.courier.peer(link);
        match self.connections.open(link, &address.port) {
            Ok(pair) => {
                self.courier.tell(link, &Message::Offer { pair, is_busy });
                self.states[link as usize].offer_end = self.courier.peer(link).flow.end();
                self.enter(link, Stage::Offered);
            }
            Err(error) => self.debug(&format!("rank {} stays on datagrams: {error}", name.rank)),
        }
    }

    pub(super) fn on_offer(&mut self, link: Link, pair: u32, is_busy: bool) {
        if self.stage(link) == Stage::Datagrams {
            self.offer(link, is_busy);
        }
        match self.stage(link) {
            Stage::Datagrams => self.courier.tell(link, &Message::Decline),
            Stage::Offered => self.join(link, pair),
            _ => {}
        }
    }

    fn join(&mut self, link: Link, pair: u32) {
        let (theirs, ours) = (self.courier.peer(link).address, self.courier.address);
        let (first_sent, first_received) = (theirs.secret.first_packet(), ours.secret.first_packet());
        let (connection, _) = self.connections.of(link).expect("we have offered it");
        let joined = connection.pair.join(&Terms { port: &theirs.port, pair, first_sent, first_received });
        self.enter(link, Stage::Joined);
        self.check(link, joined);
    }

    pub(super) fn on_decline(&mut self, link: Link) {
        if self.stage(link) == Stage::Offered {
            self.connections.withdraw(link);
            self.enter(link, Stage::Datagrams);
        }
    }
}
