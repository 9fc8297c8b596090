//! Where a new window's control blocks and parts are, and how its neighbours come to map them.

use std::cell::Cell;
use std::ptr::{self, NonNull};

use ferry_datatype::Buffer;
use ferry_device::{Address, Mode, Sent, View};

use super::control::Control;
use super::create::{Draft, Memory};
use super::region::{Region, Source, Token};
use super::wire::{self, DATA};
use super::{Flavor, Neighbour};
use crate::memory::PAGE;
use crate::{Library, Mpi, Result};

/// The memory that a window owns.
#[derive(Default)]
pub(super) struct Backing {
    /// The neighbours' control blocks, and then their parts or the addresses of those.
    region: Option<Region>,
    /// The neighbours' parts that are in their own heaps.
    views: Vec<View>,
    /// The control block of a process that has no other neighbour.
    control: Vec<Control>,
    /// A part that was allocated outside the region.
    private: Option<*mut u8>,
}

impl Backing {
    /// Notes that all neighbours have mapped it.
    pub(super) fn seal(&mut self) {
        self.region.iter_mut().for_each(Region::seal);
    }

    /// # Safety
    /// No process uses it any more.
    pub(super) unsafe fn release(self, library: &mut Library) {
        // SAFETY: as the caller promises.
        unsafe {
            self.region.into_iter().for_each(|region| region.release(&mut library.device));
            self.private.into_iter().for_each(|part| library.free(part));
        }
    }
}

impl Draft<'_> {
    /// The ranks that could share a region with this one, and where it would come from.
    pub(super) fn neighbourhood(&self, library: &Library) -> (Vec<u32>, Source) {
        let (device, group) = (&library.device, self.comm.group());
        let is_near = |&rank: &u32| device.has_regions() && device.node_rank_of(group.peer(rank)).is_some();
        let near: Vec<u32> =
            (0..group.size()).filter(|rank| *rank == self.comm.rank() || is_near(rank)).collect();
        if self.flavor == Flavor::Shared && near.len() < group.size() as usize {
            return ((0..group.size()).collect(), Source::File);
        }
        (near, Source::Transport)
    }

    /// The offsets in the region of these ranks' parts, if they are to be there, and its length.
    fn arrange(&self, ranks: &[u32]) -> (Vec<usize>, usize) {
        let mut len = ranks.len() * (size_of::<Control>() + self.address.map_or(0, |_| size_of::<Address>()));
        let in_region =
            self.flavor == Flavor::Shared || self.flavor == Flavor::Allocate && self.alignment <= PAGE;
        // Parts that need not be adjacent get their own pages.
        let step = if self.is_packed { 1 } else { PAGE };
        let place = |&rank| {
            let offset = len.next_multiple_of(step);
            // No region can be this long, and the sum cannot wrap.
            len = offset.saturating_add(self.shapes.of(rank).size).min(isize::MAX as usize);
            offset
        };
        let offsets = ranks.iter().filter(|_| in_region).map(place).collect();
        (offsets, len)
    }

    /// The first of the ranks makes a region, and tells the others of it or of its failure.
    fn share(&self, mpi: &mut Mpi, ranks: &[u32], source: Source, len: usize) -> Result<Region> {
        let (comm, mut token) = (&self.comm, Token::default());
        let bytes = |token: &mut Token, len| {
            // SAFETY: the token outlives each transfer.
            unsafe { Buffer::bytes(token.as_mut_ptr().cast(), len) }
        };
        let region = if ranks[0] == comm.rank() {
            let made = Region::make(&mut mpi.device, source, len, &mut token);
            let told = if made.is_ok() { size_of::<Token>() } else { 0 };
            for &rank in &ranks[1..] {
                let (peer, envelope) = (comm.group().peer(rank), wire::envelope(comm, DATA));
                if let Sent::Pending(id) =
                    mpi.device.send(peer, envelope, bytes(&mut token, told), Mode::BLOCKING)
                {
                    // The agreement that follows reports a lost member.
                    _ = mpi.complete_transfer(id, comm);
                }
            }
            made
        } else {
            let pattern = wire::pattern(comm, comm.group().peer(ranks[0]), DATA);
            let id = mpi.device.receive(pattern, bytes(&mut token, size_of::<Token>()));
            if mpi.complete_transfer(id, comm).status.bytes == 0 {
                return Err(error!(NoMem, "rank {} cannot allocate {len} bytes of shared memory", ranks[0]));
            }
            Region::open(&mut mpi.device, source, token, len)
        };
        region.map_err(|cause| match ranks[0] == comm.rank() {
            true => error!(NoMem, "cannot allocate {len} bytes of shared memory: {cause}"),
            false => error!(RmaShared, "cannot map the shared memory: {cause}"),
        })
    }

    /// Finds the control blocks of these neighbours, and gives their start and the parts that follow them.
    fn lay_out(
        &self,
        mpi: &mut Mpi,
        ranks: &[u32],
        source: Source,
        backing: &mut Backing,
    ) -> Result<(*mut Control, Vec<*mut u8>)> {
        if ranks.len() == 1 {
            backing.control.push(Control::default());
            return Ok((backing.control.as_mut_ptr(), Vec::new()));
        }
        let (offsets, len) = self.arrange(ranks);
        let start = backing.region.insert(self.share(mpi, ranks, source, len)?).start();
        // An empty part has an address only where that tells the next one's.
        let part = |(offset, &rank)| match self.is_packed || self.shapes.of(rank).size > 0 {
            true => start.wrapping_add(offset),
            false => ptr::null_mut(),
        };
        Ok((start.cast(), offsets.into_iter().zip(ranks).map(part).collect()))
    }

    /// Shows the neighbours where this process's part is, and maps theirs. All members make this call.
    fn map_heaps(
        &self,
        mpi: &mut Mpi,
        ranks: &[u32],
        controls: Option<*mut Control>,
        backing: &mut Backing,
    ) -> Result<Vec<*mut u8>> {
        let (me, controls) = (self.comm.rank(), controls.filter(|_| ranks.len() > 1));
        let addresses = controls.map(|first| first.wrapping_add(ranks.len()).cast::<Address>());
        if let Some((addresses, mine)) = addresses.zip(self.address) {
            // SAFETY: the region has room for each neighbour's address, and none is read before the barrier.
            unsafe { addresses.add(ranks.partition_point(|&rank| rank < me)).write(mine) };
        }
        mpi.barrier(&self.comm)?;
        let Some(addresses) = addresses else { return Ok(Vec::new()) };
        let part = |(seat, &rank): (usize, &u32)| match self.shapes.of(rank).size {
            size if size == 0 || rank == me => Ok(ptr::null_mut()),
            // SAFETY: its owner has written it, or left zeros that name no block.
            size => match mpi.device.view(unsafe { addresses.add(seat).read() }, size) {
                Ok(view) => Ok(backing.views.push_mut(view).start()),
                Err(cause) => Err(error!(RmaShared, "cannot map the memory of rank {rank}: {cause}")),
            },
        };
        ranks.iter().enumerate().map(part).collect()
    }

    /// Finds memory for these neighbours, of which this process is one.
    pub(super) fn furnish(
        &self,
        mpi: &mut Mpi,
        ranks: &[u32],
        source: Source,
        backing: &mut Backing,
    ) -> Result<Box<[Neighbour]>> {
        let laid_out = self.lay_out(mpi, ranks, source, backing);
        let controls = laid_out.as_ref().ok().map(|(controls, _)| *controls);
        let in_heaps = self.address.map(|_| self.map_heaps(mpi, ranks, controls, backing));
        let (controls, in_region) = laid_out?;
        let parts = in_heaps.unwrap_or(Ok(in_region))?;
        let own = match self.memory {
            Memory::Given(ref bytes) => bytes.contiguous(),
            Memory::Allocated(size) | Memory::Shared(size) if parts.is_empty() => {
                Some(*backing.private.insert(mpi.allocate(size, self.info)?))
            }
            _ => None,
        };
        let controls = NonNull::new(controls).expect("memory has an address");
        let neighbour = |(seat, &rank): (usize, &u32)| {
            let base = own.filter(|_| rank == self.comm.rank()).or(parts.get(seat).copied());
            Neighbour {
                rank,
                hold: Cell::default(),
                is_mapped: base.is_some(),
                base: base.unwrap_or(ptr::null_mut()),
                shape: self.shapes.of(rank),
                // SAFETY: there is a block for each neighbour.
                control: unsafe { controls.add(seat) },
            }
        };
        Ok(ranks.iter().enumerate().map(neighbour).collect())
    }
}
