//! Sending frames.

use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Relaxed, Release};

use ferry_netmod::contract::WHOLE_PAYLOAD;
use ferry_netmod::{Header, Link};

use crate::cells::PIECE;
use crate::channel::{Contents, Home, INLINE, PARCEL, Parcel};
use crate::cpu;
use crate::node::{Node, Peer};
use crate::segment::{LARGE_RING, SMALL_RING};
use crate::sleeper::Reason;

/// Copies up to [`INLINE`] bytes without a call, in two moves that may overlap.
///
/// # Safety
/// Both ranges are valid and apart.
#[inline(always)]
unsafe fn copy_inline(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: each move lies within `len` bytes.
    let ends = |width: usize| unsafe {
        ptr::copy_nonoverlapping(from, to, width);
        ptr::copy_nonoverlapping(from.add(len - width), to.add(len - width), width);
    };
    match len {
        8..16 => ends(8),
        16.. => ends(16),
        4..8 => ends(4),
        2..4 => ends(2),
        1 => ends(1),
        0 => {}
    }
}

/// Copies word by word. The device has just stored those words, and a wider load would have to wait
/// until they, and so all earlier stores to other cores' lines, have reached the cache.
///
/// # Safety
/// The line is writable.
#[inline(always)]
unsafe fn write_header(line: *mut Contents, header: &Header) {
    for (index, word) in header.words.iter().enumerate() {
        // SAFETY: as the caller promises.
        unsafe { (*line).header.words[index] = ptr::read_volatile(word) };
    }
}

impl Peer {
    #[cold]
    fn note_full<T>(&mut self) -> Option<T> {
        self.full_at = Some((self.channel.frames_sent(), self.channel.frames_consumed()));
        None
    }
}

impl Node {
    /// # Safety
    /// `len` bytes at `payload` are readable.
    #[inline(always)]
    pub(crate) unsafe fn send(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        if len > INLINE {
            // SAFETY: as the caller promises.
            return unsafe { self.send_parcel(link, header, payload, len) };
        }
        let peer = &mut self.peers[link as usize];
        if !peer.channel.has_room() {
            return peer.note_full();
        }
        // SAFETY: the line is ours until it is stamped, and the payload fits.
        self.post(link, len, |line| unsafe {
            copy_inline(payload, (&raw mut (*line).payload).cast(), len);
            write_header(line, header);
        });
        Some(len)
    }

    #[inline(never)]
    unsafe fn send_parcel(
        &mut self,
        link: Link,
        header: &Header,
        payload: *const u8,
        len: usize,
    ) -> Option<usize> {
        let parcel = self.reserved.take().or_else(|| self.find_room(link, len))?;
        let (peer, room) = (&mut self.peers[link as usize], self.segment.at(parcel.offset));
        // SAFETY: the parcel is free room of ours, begins a line, and is no longer than the payload.
        unsafe {
            if parcel.home == Home::Cell {
                ptr::copy_nonoverlapping(payload, room, parcel.len);
            } else {
                self.copier.copy(payload, room, parcel.len);
                peer.ring.take(&parcel);
            }
        }
        // SAFETY: the line is ours until it is stamped, and a parcel fits in it.
        self.post(link, PARCEL, |line| unsafe {
            (&raw mut (*line).payload).cast::<Parcel>().write(parcel);
            write_header(line, header);
        });
        if parcel.home == Home::Ring && parcel.len <= WHOLE_PAYLOAD {
            self.claim_room(link, parcel.len);
        }
        Some(parcel.len)
    }

    /// Starts to fetch the lines for one more short payload. A sender that is out of cells is streaming.
    #[inline(always)]
    fn claim_room(&mut self, link: Link, len: usize) {
        let peer = &mut self.peers[link as usize];
        if let Some(next) = peer.ring.find(len, || peer.channel.bytes_consumed()) {
            (0..len).step_by(64).for_each(|at| cpu::claim_line(self.segment.at(next.offset + at)));
        }
    }

    /// Lends private memory: scattered small stores are slow in lines that another core has read.
    pub(crate) fn reserve(&mut self, link: Link, mut len: usize) -> Option<(NonNull<u8>, usize)> {
        if len > INLINE {
            let parcel = self.find_room(link, len)?;
            (self.reserved, len) = (Some(parcel), parcel.len);
        } else if !self.peers[link as usize].channel.has_room() {
            return self.peers[link as usize].note_full();
        }
        self.staging.reserve(len);
        Some((NonNull::new(self.staging.as_mut_ptr())?, len))
    }

    #[inline(always)]
    fn post(&mut self, link: Link, size: usize, fill: impl FnOnce(*mut Contents)) {
        let peer = &mut self.peers[link as usize];
        peer.channel.post(size, fill);
        if !peer.peer_watches.load(Relaxed) {
            let rung = &peer.station.rung.0;
            rung[self.me as usize / 64 % rung.len()].fetch_or(1 << (self.me % 64), Release);
        }
        self.doorbell.wake(peer.station, Reason::Frame);
    }

    #[inline(always)]
    fn find_room(&mut self, link: Link, len: usize) -> Option<Parcel> {
        let find = |peer: &mut Peer| peer.ring.find(peer.ring.piece(len), || peer.channel.bytes_consumed());
        let peer = &mut self.peers[link as usize];
        if !peer.channel.has_room() {
            return peer.note_full();
        }
        if let Some(offset) = self.cells.take() {
            return Some(Parcel { offset, len: len.min(PIECE), end: 0, home: Home::Cell });
        }
        if peer.ring.capacity == SMALL_RING && (len > WHOLE_PAYLOAD || find(peer).is_none()) {
            self.lend_large_ring(link);
        }
        let peer = &mut self.peers[link as usize];
        find(peer).or_else(|| peer.note_full())
    }

    /// Gives a link a ring that is unused, or else the next one whose reader has finished with it.
    #[cold]
    fn lend_large_ring(&mut self, link: Link) {
        let (geometry, lent) = (self.segment.geometry, self.borrowers.len());
        let index = if lent < geometry.large_rings() {
            self.borrowers.push(link);
            lent
        } else {
            let is_drained = |index: &usize| {
                let channel = &self.peers[self.borrowers[*index] as usize].channel;
                channel.frames_consumed() == channel.frames_sent()
            };
            let Some(index) = (0..lent).map(|step| (self.next_to_evict + step) % lent).find(is_drained)
            else {
                return;
            };
            let evicted = &mut self.peers[std::mem::replace(&mut self.borrowers[index], link) as usize];
            evicted.ring.move_to(evicted.small_ring, SMALL_RING);
            self.next_to_evict = index + 1;
            index
        };
        self.peers[link as usize].ring.move_to(geometry.large_ring(self.me, index), LARGE_RING);
    }

    /// Whether some link is full; `None` if one that was full has had frames consumed since.
    pub(crate) fn waits_for_room(&mut self) -> Option<bool> {
        let (mut waits, mut has_room) = (false, false);
        for peer in &mut self.peers {
            let Some((sent, consumed)) = peer.full_at.take() else { continue };
            if sent != peer.channel.frames_sent() {
                continue;
            }
            // The reader may have drained the link between the failed attempt and our note of it.
            if consumed == peer.channel.frames_consumed() && consumed != sent {
                (waits, peer.full_at) = (true, Some((sent, consumed)));
            } else {
                has_room = true;
            }
        }
        (!has_room).then_some(waits)
    }
}
