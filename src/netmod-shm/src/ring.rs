//! The sender's account of the ring through which one link's payloads go.

use ferry_netmod::contract::WHOLE_PAYLOAD;

use crate::cells::PIECE;
use crate::channel::{Home, Parcel};

pub(crate) struct PayloadRing {
    /// Where it lies in the segment.
    pub(crate) offset: usize,
    /// A power of two.
    pub(crate) capacity: usize,
    /// Counts of bytes, which only rise: taken by the sender, and known to be given back.
    head: u64,
    tail: u64,
}

impl PayloadRing {
    pub(crate) fn new(offset: usize, capacity: usize) -> Self {
        Self { offset, capacity, head: 0, tail: 0 }
    }

    /// Goes on in other, empty memory. Credit for the old memory is below the new tail, and is ignored.
    pub(crate) fn move_to(&mut self, offset: usize, capacity: usize) {
        let start = self.head.next_multiple_of(capacity as u64);
        *self = Self { offset, capacity, head: start, tail: start };
    }

    /// How much of `len` bytes to send in one frame, so that both sides copy at the same time.
    #[inline(always)]
    pub(crate) fn piece(&self, len: usize) -> usize {
        len.min(PIECE).min(WHOLE_PAYLOAD.max(self.capacity / 4))
    }

    /// Finds room for `len` bytes in one stretch, without taking it.
    #[inline(always)]
    pub(crate) fn find(&mut self, len: usize, credit: impl FnOnce() -> u64) -> Option<Parcel> {
        let (capacity, padded) = (self.capacity as u64, len.next_multiple_of(64) as u64);
        let left = capacity - (self.head & (capacity - 1));
        let start = if padded > left { self.head + left } else { self.head };
        let end = start + padded;
        if end - self.tail > capacity {
            self.tail = self.tail.max(credit());
        }
        (end - self.tail <= capacity).then(|| Parcel {
            offset: self.offset + (start & (capacity - 1)) as usize,
            len,
            end,
            home: Home::Ring,
        })
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, parcel: &Parcel) {
        self.head = parcel.end;
    }
}
