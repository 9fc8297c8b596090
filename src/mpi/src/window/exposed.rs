//! The application's own memory in a window: attaching it, and reaching it by the transport's put and get.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::ptr;

use ferry_datatype::Buffer;
use ferry_device::PeerId;

use super::access::Site;
use super::{Flavor, Window};
use crate::{Library, Mpi, Result};

/// Each piece is a system call, which costs as much as a message of about this many bytes.
const WORTHWHILE_PIECE: usize = 4096;
/// A get may take this many pieces more, since a message would have to wait for its target.
const SPARE_GETS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Put,
    Get,
}

/// The memory of a dynamic window.
#[derive(Default)]
pub(super) struct Attached {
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
            self.conceal(library, base.addr());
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
        let len = range.len();
        if let Some(peer) = self.some_neighbour().filter(|_| len > 0) {
            // SAFETY: as the caller promises.
            self.me().control().directory.add(range, || unsafe { library.device.expose(peer, base, len) });
        }
    }

    pub(super) fn conceal_all(&self, library: &mut Library) {
        self.attached.take().ranges.into_keys().chain([0]).for_each(|start| self.conceal(library, start));
    }

    fn conceal(&self, library: &mut Library, start: usize) {
        if let Some((peer, key)) = self.some_neighbour().zip(self.me().control().directory.remove(start)) {
            library.device.conceal(peer, key);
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
        let most = len / WORTHWHILE_PIECE + if direction == Direction::Get { SPARE_GETS } else { 0 };
        let listed = || self.neighbour(site.rank)?.control().directory.find(&site.span);
        let Some((start, key)) = (most > 0).then(listed).flatten() else { return false };
        // SAFETY: it is neither read nor written: its addresses are offsets in the window.
        let target = unsafe { site.at(ptr::null_mut()) };
        let mut pieces = 0..most;
        if !each_piece(&target, origin, len, |_, _, _| pieces.next().is_some()) {
            return false;
        }
        let channel = self.open_channel(mpi, site.rank);
        each_piece(&target, origin, len, |offset, data, len| {
            let (peer, offset) = (channel.peer, (offset - start) as u64);
            // SAFETY: the origin is valid until the operation is complete, and the piece is within the range.
            let transfer = unsafe {
                match direction {
                    Direction::Put => mpi.device.put(peer, key, offset, data, len),
                    Direction::Get => mpi.device.get(peer, key, offset, data, len),
                }
            };
            transfer.map(|id| channel.track(mpi, id)).is_some()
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
