//! Finding frames, at a cost that does not grow with the node.
//!
//! A process polls the few peers that it has heard from lately, and tells them so. The others ring:
//! they set their bit in its station, which costs them a locked instruction.

use std::sync::atomic::Ordering::{Acquire, Relaxed};

use ferry_netmod::{Frame, Link, Name, Polled};

use crate::cells::PIECE;
use crate::channel::{Home, PARCEL, Parcel};
use crate::cpu;
use crate::node::Node;
use crate::sleeper::Reason;

const MOST_WATCHED: usize = 12;
/// A payload of up to this is fetched while the device is still matching its envelope. For longer ones,
/// that would only get in the way of the processor's own fetching.
const EARLY_FETCH: usize = 2048;

#[derive(Default)]
pub(crate) struct Inbox {
    /// The longest watched comes first.
    watched: Vec<Link>,
    /// The place in `watched` at which the next poll begins, so that none is starved.
    next: usize,
    /// Processes that have rung, and are not yet watched.
    ringers: Vec<u32>,
    /// The link that was last checked for a frame whose sender still took itself to be watched.
    swept: usize,
    /// The frames since the bits were last looked at.
    streak: u8,
    /// The link of the frame that the device holds, and where its payload is if not in its line.
    held: (Link, Option<Parcel>),
}

impl Node {
    #[inline(always)]
    pub(crate) fn poll(&mut self) -> Polled {
        let (count, mut place) = (self.inbox.watched.len(), self.inbox.next);
        if self.inbox.streak < 64 {
            for _ in 0..count {
                place = if place + 1 < count { place + 1 } else { 0 };
                if let Some(frame) = self.peek(self.inbox.watched[place]) {
                    (self.inbox.next, self.inbox.streak) = (place, self.inbox.streak + 1);
                    return Polled::Frame(frame);
                }
            }
            if count + 1 == self.links.len() && count <= MOST_WATCHED {
                self.inbox.streak = 0;
                return Polled::Idle;
            }
        }
        self.poll_unwatched()
    }

    #[inline(always)]
    fn peek(&mut self, link: Link) -> Option<Frame> {
        let (contents, size) = self.peers[link as usize].channel.peek()?;
        // SAFETY: the sender has finished with the line, and leaves it alone until we consume it.
        let (header, payload) = unsafe { ((*contents).header, &raw const (*contents).payload) };
        if size != PARCEL {
            self.inbox.held = (link, None);
            return Some(Frame { link, header, payload: payload.cast(), len: size });
        }
        // SAFETY: likewise, and the size says what the line holds.
        let parcel = unsafe { payload.cast::<Parcel>().read() };
        let payload = self.segment.at(parcel.offset);
        if parcel.len <= EARLY_FETCH {
            (0..parcel.len).step_by(64).for_each(|offset| cpu::fetch_line(payload.wrapping_add(offset)));
        } else if parcel.len == PIECE {
            // More is likely to follow, and to have been sent by now.
            self.peers[link as usize].channel.fetch_following();
        }
        self.inbox.held = (link, Some(parcel));
        Some(Frame { link, header, payload, len: parcel.len })
    }

    #[inline(always)]
    pub(crate) fn release(&mut self) {
        let (link, ref parcel) = self.inbox.held;
        let peer = &mut self.peers[link as usize];
        match parcel {
            None => {}
            Some(parcel) if parcel.home == Home::Cell => self.cells.keep(parcel.offset),
            Some(parcel) => peer.channel.credit_bytes(parcel.end),
        }
        peer.channel.consume();
        self.doorbell.wake(peer.station, Reason::Room);
    }

    #[inline(never)]
    fn poll_unwatched(&mut self) -> Polled {
        let mut look_again = std::mem::take(&mut self.inbox.streak) >= 64;
        self.collect_ringers();
        while let Some(node_rank) = self.inbox.ringers.pop() {
            let is_new = self.links[node_rank as usize].is_none();
            // Processes that share a bit all count as having rung, even those that have yet to start.
            let Some(rank) = self.segment.station(node_rank).rank() else { continue };
            let link = self.link_to(node_rank);
            look_again |= self.watch(link);
            if is_new {
                return Polled::Connected(link, Name { job: self.job, rank });
            }
        }
        if self.inbox.watched.len() < self.peers.len() {
            self.inbox.swept = (self.inbox.swept + 1) % self.peers.len();
            if self.peers[self.inbox.swept].channel.peek().is_some() {
                look_again |= self.watch(self.inbox.swept as Link);
            }
        }
        if look_again {
            return self.poll();
        }
        self.unwatch_oldest();
        Polled::Idle
    }

    fn collect_ringers(&mut self) {
        let (rung, ranks) = (&self.station.rung.0, self.links.len() as u32);
        for (index, word) in rung.iter().enumerate().take(ranks.div_ceil(64) as usize) {
            let mut bits = if word.load(Relaxed) == 0 { 0 } else { word.swap(0, Acquire) };
            while bits != 0 {
                let first = index as u32 * 64 + bits.trailing_zeros();
                self.inbox
                    .ringers
                    .extend((first..ranks).step_by(rung.len() * 64).filter(|&rank| rank != self.me));
                bits &= bits - 1;
            }
        }
    }

    /// Returns whether the link was not watched before.
    fn watch(&mut self, link: Link) -> bool {
        let watching = self.peers[link as usize].watching;
        let is_new = !watching.load(Relaxed);
        if is_new {
            watching.store(true, Relaxed);
            self.inbox.watched.push(link);
        }
        is_new
    }

    /// Called when no watched link has a frame. One that is sent just now is left to the sweep.
    fn unwatch_oldest(&mut self) {
        let excess = self.inbox.watched.len().saturating_sub(MOST_WATCHED);
        for link in self.inbox.watched.drain(..excess) {
            self.peers[link as usize].watching.store(false, Relaxed);
        }
    }

    /// Whether a frame has arrived, on any link. The next poll finds it.
    pub(crate) fn has_frame(&mut self) -> bool {
        self.collect_ringers();
        // Known links are looked at below, and once all are watched no poll would take their rings.
        self.inbox.ringers.retain(|&node_rank| self.links[node_rank as usize].is_none());
        let found = self.peers.iter_mut().position(|peer| peer.channel.peek().is_some());
        found.inspect(|&link| _ = self.watch(link as Link)).is_some() || !self.inbox.ringers.is_empty()
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use ferry_netmod::Header;

    use super::*;
    use crate::segment::{Geometry, Segment};

    /// A sender can ring just after it has begun to be watched.
    #[test]
    fn a_late_ring_does_not_keep_the_receiver_awake() {
        let (geometry, file) = (Geometry::new(2), Segment::create(Geometry::new(2)).unwrap());
        let [mut sender, mut receiver] = [0, 1].map(|rank| {
            let segment = Segment::map(file.try_clone().unwrap(), geometry).unwrap();
            Node::new(segment, rank, 2, Name { job: 0, rank }).unwrap()
        });
        let link = sender.link_to(1);
        // SAFETY: there is no payload.
        unsafe { sender.send(link, &Header::default(), std::ptr::dangling(), 0) }.unwrap();
        assert!(receiver.has_frame());
        assert!(matches!([receiver.poll(), receiver.poll()], [Polled::Connected(..), Polled::Frame(_)]));
        receiver.release();
        receiver.station.rung.0[0].store(1, Relaxed);
        assert!(!receiver.has_frame());
    }
}
