//! The memory that all of a node's processes map, and where everything lies in it.
//!
//! It is a sparse `memfd` in which zeros are the initial state, so only what is used takes memory.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use memmap2::{Advice, MmapOptions, MmapRaw};
use rustix::fs::{FallocateFlags, MemfdFlags, fallocate, fstat, memfd_create};
use rustix::process::{Resource, getrlimit};

use crate::cells::PIECE;
use crate::channel::{Channel, Credit, Lane, Line};
use crate::sleeper::Sleeper;

const PAGE: usize = 4096;
/// Every pair has a ring of this size for its payloads, in each direction.
pub(crate) const SMALL_RING: usize = 8 << 10;
/// A process lends rings of this size to the peers that it sends much to.
pub(crate) const LARGE_RING: usize = 512 << 10;
const LARGE_RINGS: usize = 8;
const CELLS: usize = 24;

/// What a process shows to all others.
#[repr(C)]
pub(crate) struct Station {
    /// Read after every send, and written only around a sleep.
    pub(crate) sleep: Aligned<Sleeper>,
    /// A bit for each peer, modulo 512, that has sent while it was not being watched.
    pub(crate) rung: Aligned<[AtomicU64; 8]>,
    /// The address of its doorbell.
    pub(crate) doorbell: AtomicU64,
    /// One more than its rank in the job, once it has started.
    rank: AtomicU32,
    pub(crate) pid: AtomicU32,
    /// The address and the value of a word in its private memory, by which peers test their access.
    pub(crate) witness: [AtomicU64; 2],
    /// In the first station: the bytes of the file that regions have taken.
    pub(crate) region_bytes: AtomicU64,
}

impl Station {
    pub(crate) fn rank(&self) -> Option<u32> {
        self.rank.load(Relaxed).checked_sub(1)
    }

    pub(crate) fn set_rank(&self, rank: u32) {
        self.rank.store(rank + 1, Relaxed);
    }
}

/// Processors fetch lines in pairs, so this keeps a value from all its neighbours.
#[repr(C, align(128))]
pub(crate) struct Aligned<T>(pub(crate) T);

/// The first page of a pair's memory. Arrays are indexed by the sending side.
#[repr(C)]
struct PairHead {
    mailbox: Aligned<Line>,
    credits: [Credit; 2],
    /// Whether the receiver polls this direction without being rung.
    watched: Aligned<[AtomicBool; 2]>,
}

/// What one process needs of a pair.
pub(crate) struct PairEnd {
    pub(crate) channel: Channel,
    pub(crate) peer_watches: &'static AtomicBool,
    pub(crate) watching: &'static AtomicBool,
    /// The offset of the outgoing small ring.
    pub(crate) small_ring: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    ranks: usize,
    lines: usize,
}

impl Geometry {
    pub(crate) fn new(ranks: u32) -> Self {
        // Pairs grow with the square of the ranks, so a full node gets shorter rings.
        Self { ranks: ranks as usize, lines: if ranks <= 32 { 256 } else { 64 } }
    }

    pub(crate) fn large_rings(self) -> usize {
        LARGE_RINGS.min(self.ranks - 1)
    }

    fn lane_len(self) -> usize {
        self.lines * size_of::<Line>() + SMALL_RING
    }

    fn pair(self, low: usize, high: usize) -> usize {
        let stations = (self.ranks * size_of::<Station>()).next_multiple_of(PAGE);
        stations + (high * (high - 1) / 2 + low) * (PAGE + 2 * self.lane_len())
    }

    pub(crate) fn large_ring(self, owner: u32, index: usize) -> usize {
        self.pair(0, self.ranks) + (owner as usize * self.large_rings() + index) * LARGE_RING
    }

    /// The cells that a process starts with.
    pub(crate) fn cells(self, owner: u32) -> impl Iterator<Item = usize> {
        (0..CELLS).map(move |index| self.cell(owner as usize * CELLS + index))
    }

    fn cell(self, index: usize) -> usize {
        self.large_ring(self.ranks as u32, 0) + index * PIECE
    }

    pub(crate) fn len(self) -> usize {
        self.cell(self.ranks * CELLS)
    }
}

pub(crate) struct Segment {
    file: OwnedFd,
    mapping: MmapRaw,
    pub(crate) geometry: Geometry,
}

/// Makes the file at least this long. Unlike truncation, this cannot undo another process's growth.
pub(crate) fn grow(file: BorrowedFd<'_>, len: u64) -> io::Result<()> {
    // Beyond the limit, the kernel would answer with a fatal signal.
    if let Some(limit) = getrlimit(Resource::Fsize).current.filter(|&limit| len > limit) {
        return Err(io::Error::other(format!(
            "{len} bytes exceed the file size limit (ulimit -f) of {limit}"
        )));
    }
    Ok(fallocate(file, FallocateFlags::empty(), len - 1, 1)?)
}

impl Segment {
    pub(crate) fn create(geometry: Geometry) -> io::Result<OwnedFd> {
        let file = memfd_create("ferry", MemfdFlags::CLOEXEC)?;
        grow(file.as_fd(), geometry.len() as u64)?;
        Ok(file)
    }

    pub(crate) fn map(file: OwnedFd, geometry: Geometry) -> io::Result<Self> {
        // Past the file's end, an access would be a fatal signal.
        if fstat(&file)?.st_size.cast_unsigned() < geometry.len() as u64 {
            return Err(io::Error::other("it is too small: do all ranks run the same Ferry?"));
        }
        let mapping = MmapOptions::new().len(geometry.len()).map_raw(&file)?;
        // A core dump would give every untouched page memory.
        mapping.advise(Advice::DontDump)?;
        Ok(Self { file, mapping, geometry })
    }

    pub(crate) fn file(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }

    #[inline(always)]
    pub(crate) fn at(&self, offset: usize) -> *mut u8 {
        self.mapping.as_mut_ptr().wrapping_add(offset)
    }

    /// The reference must not outlive the segment, which is the last part of an endpoint to be dropped.
    pub(crate) fn station(&self, rank: u32) -> &'static Station {
        assert!((rank as usize) < self.geometry.ranks);
        // SAFETY: stations begin the segment, and consist of atomics, for which all bits are valid.
        unsafe { &*self.at(0).cast::<Station>().add(rank as usize) }
    }

    /// # Safety
    /// It is called once for each peer, and the result does not outlive the segment.
    pub(crate) unsafe fn pair(&self, me: u32, peer: u32) -> PairEnd {
        assert!(me != peer && (me.max(peer) as usize) < self.geometry.ranks);
        let (start, side) = (self.geometry.pair(me.min(peer) as usize, me.max(peer) as usize), me > peer);
        let (mine, theirs) = (usize::from(side), usize::from(!side));
        let ring = |side: usize| start + PAGE + side * self.geometry.lane_len();
        // SAFETY: the geometry sets this memory aside for the two, and the peer takes the other side.
        unsafe {
            let head = &*self.at(start).cast::<PairHead>();
            let lane = |side| Lane {
                ring: NonNull::new_unchecked(self.at(ring(side)).cast()),
                credit: &head.credits[side],
            };
            PairEnd {
                channel: Channel::new(&head.mailbox.0, lane(mine), lane(theirs), self.geometry.lines, side),
                peer_watches: &head.watched.0[mine],
                watching: &head.watched.0[theirs],
                small_ring: ring(mine) + self.geometry.lines * size_of::<Line>(),
            }
        }
    }
}
