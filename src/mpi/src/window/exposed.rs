//! The application's own memory in a window: attaching it, and reaching it by the transport's put and get.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::ptr;

use ferry_datatype::Buffer;
use ferry_device::{Key, PeerId};

use super::access::Site;
use super::{Flavor, Window};
use crate::{Library, Mpi, Result};

/// Each piece is a system call, which costs as much as a message of about this many bytes.
const WORTHWHILE_PIECE: usize = 4096;
/// A get, or an access over a network, may take this many pieces more, since a message would have to wait
/// for its target.
const SPARE_PIECES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Put,
    Get,
}

/// The memory of a dynamic window, and what any window has exposed.
#[derive(Default)]
pub(super) struct Attached {
    /// By the start of their range. The directory has them too, but may be gone when the window ends.
    keys: BTreeMap<usize, Key>,
    /// The end of each range by its start.
    ranges: BTreeMap<usize, usize>,
    /// Attachments of no bytes, which may be anywhere.
    empty: Vec<usize>,
}

impl Attached {
    fn covers(&self, mut span: Range<usize>) -> bool {
        while !span.is_empty() {
            match self.ranges.range(..=span.start).next_back() {
                Some((_, &end)) if end > span.start => span.start = end,
                _ => return false,
            }
        }
        true
    }

    /// Whether all of `data`, which lies within `span`, is attached. Its gaps need not be.
    pub(super) fn holds(&self, span: &Range<usize>, data: &Buffer) -> bool {
        let check =
            |at: *mut u8, len| if self.covers(at.addr()..at.addr() + len) { Continue(()) } else { Break(()) };
        self.covers(span.clone()) || data.try_runs(0, data.len(), check).is_continue()
    }
}

impl Window {
    fn require_dynamic(&self) -> Result<()> {
        match self.flavor {
            Flavor::Dynamic => Ok(()),
            _ => Err(error!(RmaFlavor, "{self} was not made by MPI_Win_create_dynamic")),
        }
    }

    /// `MPI_Win_attach`, of a run of bytes that is valid until it is detached or the window is freed.
    pub fn attach(&self, library: &mut Library, bytes: &Buffer) -> Result<()> {
        self.require_dynamic()?;
        let (base, size) = (bytes.contiguous().expect("it is one run"), bytes.len());
        let (start, mut attached) = (base.expose_provenance(), self.attached.borrow_mut());
        let end =
            start.checked_add(size).ok_or_else(|| error!(Size, "size = {size}: no memory is that large"))?;
        if size == 0 {
            attached.empty.push(start);
            return Ok(());
        }
        if let Some((other, _)) = attached.ranges.range(..end).next_back().filter(|(_, end)| **end > start) {
            return Err(error!(
                RmaAttach,
                "base = {base:p}: its {size} bytes overlap those attached at {other:#x}"
            ));
        }
        attached.ranges.insert(start, end);
        drop(attached);
        // SAFETY: as the maker of the buffer promises.
        unsafe { self.expose(library, base, start..end) };
        Ok(())
    }

    /// `MPI_Win_detach`.
    pub fn detach(&self, library: &mut Library, base: *const u8) -> Result<()> {
        self.require_dynamic()?;
        let mut attached = self.attached.borrow_mut();
        if let Some(index) = attached.empty.iter().position(|&start| start == base.addr()) {
            attached.empty.swap_remove(index);
        } else if attached.ranges.remove(&base.addr()).is_some() {
            self.me().control().directory.remove(base.addr());
            self.conceal(library, attached.keys.remove(&base.addr()));
        } else {
            return Err(error!(Base, "base = {base:p}: nothing is attached to {self} at this address"));
        }
        Ok(())
    }

    /// Any other neighbour, which stands for the transport that they all share.
    fn some_neighbour(&self) -> Option<PeerId> {
        self.neighbours.iter().find(|it| it.rank != self.comm.rank()).map(|it| self.peer(it.rank))
    }

    /// Opens a range of the window, which is the memory at `base`, to the neighbours.
    ///
    /// # Safety
    /// The memory stays valid until `conceal`.
    pub(super) unsafe fn expose(&self, library: &mut Library, base: *mut u8, range: Range<usize>) {
        let Some(peer) = self.some_neighbour().filter(|_| !range.is_empty()) else { return };
        self.me().control().directory.add(range.clone(), || {
            // SAFETY: as the caller promises.
            let key = unsafe { library.device.expose(peer, base, range.len()) }?;
            self.attached.borrow_mut().keys.insert(range.start, key);
            Some(key)
        });
    }

    pub(super) fn conceal_all(&self, library: &mut Library) {
        self.conceal(library, self.attached.take().keys.into_values());
    }

    fn conceal(&self, library: &mut Library, keys: impl IntoIterator<Item = Key>) {
        if let Some(peer) = self.some_neighbour() {
            keys.into_iter().for_each(|key| library.device.conceal(peer, key));
        }
    }

    /// Starts to move `len` bytes by the transport's put or get, and returns whether that is all under way.
    /// If not, what has been moved can be moved again.
    pub(super) fn move_exposed(
        &self,
        mpi: &mut Mpi,
        direction: Direction,
        site: &Site,
        origin: &Buffer,
        len: usize,
    ) -> bool {
        let neighbour = self.neighbour(site.rank);
        let spare = if direction == Direction::Get || neighbour.is_none() { SPARE_PIECES } else { 0 };
        let mut pieces = 0..len / WORTHWHILE_PIECE + spare;
        // SAFETY: it is neither read nor written: its addresses are offsets in the window.
        let target = unsafe { site.at(ptr::null_mut()) };
        let mut is_worthwhile = || each_piece(&target, origin, len, |_, _, _| pieces.next().is_some());
        let way = match neighbour {
            Some(neighbour) => is_worthwhile()
                .then(|| neighbour.control().directory.find(&site.span))
                .flatten()
                .map(|(start, key)| (self.open_channel(mpi, site.rank), start, key)),
            None => self.remote_key(mpi, site.rank).filter(|_| is_worthwhile()).map(|(it, key)| (it, 0, key)),
        };
        let Some((channel, start, key)) = way else { return false };
        each_piece(&target, origin, len, |offset, data, len| {
            let (peer, offset) = (channel.peer, (offset - start) as u64);
            // SAFETY: the origin is valid until the operation is complete, and the piece is within the range.
            let transfer = unsafe {
                match direction {
                    Direction::Put => mpi.device.put(peer, key, offset, data, len),
                    Direction::Get => mpi.device.get(peer, key, offset, data, len),
                }
            };
            transfer.map(|id| channel.track_direct(mpi, id)).is_some()
        })
    }
}

/// Visits the pieces that are contiguous on both sides, and returns whether `visit` accepted them all.
fn each_piece(
    target: &Buffer,
    origin: &Buffer,
    len: usize,
    mut visit: impl FnMut(usize, *mut u8, usize) -> bool,
) -> bool {
    let mut skip = 0;
    let flow = target.try_runs(0, len, |run, run_len| {
        let mut offset = run.addr();
        skip += run_len;
        origin.try_runs(skip - run_len, run_len, |data, len| {
            offset += len;
            if visit(offset - len, data, len) { Continue(()) } else { Break(()) }
        })
    });
    flow.is_continue()
}
