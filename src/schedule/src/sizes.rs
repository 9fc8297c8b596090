//! How a buffer divides into blocks.

use std::ops::Range;

use crate::{Buffer, Place};

/// The sizes of a buffer's blocks, one for each rank or neighbour.
#[derive(Clone, Copy)]
pub enum Sizes<'a> {
    /// The plain form of a call: equal blocks, one after another.
    Same(u64),
    /// A `v` or `w` form, even if its blocks happen to be equal: the size of block `i`.
    Each(&'a dyn Fn(u32) -> u64),
}

impl Sizes<'_> {
    pub(crate) fn of(self, index: u32) -> u64 {
        match self {
            Self::Same(len) => len,
            Self::Each(len) => len(index),
        }
    }

    pub(crate) fn send_block(self, index: u32) -> Place {
        self.block(index, Buffer::Send, Buffer::SendBlock(index))
    }

    pub(crate) fn receive_block(self, index: u32) -> Place {
        self.block(index, Buffer::Receive, Buffer::ReceiveBlock(index))
    }

    fn block(self, index: u32, stream: Buffer, block: Buffer) -> Place {
        match self {
            Self::Same(len) => Place { buffer: stream, offset: u64::from(index) * len, len },
            Self::Each(len) => block.first(len(index)),
        }
    }
}

/// Where each member's part of a vector starts; the cut after the last member is its end.
#[derive(Clone, Copy)]
pub(crate) struct Cuts<'a>(pub(crate) &'a dyn Fn(u32) -> u64);

impl Cuts<'_> {
    pub(crate) fn len(self, members: Range<u32>) -> u64 {
        self.0(members.end) - self.0(members.start)
    }

    pub(crate) fn part(self, vector: Place, member: u32) -> Place {
        self.parts(vector, member..member + 1)
    }

    pub(crate) fn parts(self, vector: Place, members: Range<u32>) -> Place {
        self.parts_from(0, vector, members)
    }

    /// The parts of `members` in a vector that begins with the part of `first`.
    pub(crate) fn parts_from(self, first: u32, vector: Place, members: Range<u32>) -> Place {
        vector.slice(self.len(first..members.start), self.len(members))
    }
}

/// Cuts `len` units into `members` nearly equal parts.
pub(crate) fn evenly(len: u64, members: u32) -> impl Fn(u32) -> u64 {
    move |i| len * u64::from(i) / u64::from(members)
}
