//! Making and freeing windows.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ferry_datatype::{Buffer, Operation};
use ferry_device::{Address, Device};

use super::backing::Backing;
use super::hints::{Hints, NONCONTIGUOUS};
use super::region::Source;
use super::{Epoch, Flavor, Flush, Neighbour, Shape, Shapes, Window};
use crate::comm::Comm;
use crate::error::Errhandler;
use crate::handle::Handle;
use crate::info::Info;
use crate::{Library, Mpi, Result, memory};

/// This process's part of a new window.
pub enum Memory {
    /// The application's own, as a run of bytes that is valid until the window is freed.
    Given(Buffer),
    /// This many new bytes.
    Allocated(usize),
    /// This many new bytes, which all members can address.
    Shared(usize),
    /// Whatever is attached later.
    Dynamic,
}

impl Memory {
    fn flavor_and_size(&self) -> (Flavor, usize) {
        match *self {
            Self::Given(ref bytes) => (Flavor::Create, bytes.len()),
            Self::Allocated(size) => (Flavor::Allocate, size),
            Self::Shared(size) => (Flavor::Shared, size),
            Self::Dynamic => (Flavor::Dynamic, 0),
        }
    }

    /// Where the node's other processes can map the application's memory. An empty part is nowhere.
    fn address(&self, device: &Device) -> Option<Address> {
        match self {
            Self::Given(bytes) if bytes.is_empty() => Some(Address::default()),
            Self::Given(bytes) => device.address_of(bytes.contiguous()?, bytes.len()),
            _ => None,
        }
    }
}

/// A window in the making. All its members have the same `shapes`, `alignment` and `is_packed`, and all or none an `address`.
pub(super) struct Draft<'a> {
    pub(super) comm: Rc<Comm>,
    pub(super) memory: Memory,
    pub(super) flavor: Flavor,
    pub(super) info: Option<&'a Info>,
    pub(super) shapes: Shapes,
    pub(super) alignment: usize,
    /// Each part begins where the one before it ends.
    pub(super) is_packed: bool,
    /// Of this process's part, if every member's is from `MPI_Alloc_mem`.
    pub(super) address: Option<Address>,
}

impl<'a> Draft<'a> {
    fn agree(
        mpi: &mut Mpi,
        comm: &Rc<Comm>,
        memory: Memory,
        unit: usize,
        info: Option<&'a Info>,
    ) -> Result<Self> {
        comm.require_intra()?;
        let ((flavor, size), alignment) = (memory.flavor_and_size(), memory::alignment(info)?);
        let is_packed =
            flavor == Flavor::Shared && info.and_then(|info| info.flag(NONCONTIGUOUS)) != Some(true);
        let comm = mpi.private_copy(comm)?;
        let mine = [size as i64, unit as i64];
        let address = memory.address(&mpi.device);
        let mut most = [
            mine[0],
            mine[1],
            !mine[0],
            !mine[1],
            alignment as i64,
            is_packed.into(),
            address.is_none().into(),
        ];
        mpi.allreduce_words(&comm, Operation::Max, &mut most)?;
        let shapes = if most[..2] == [!most[2], !most[3]] {
            Shapes::Same(Shape { size, unit })
        } else {
            let all = mpi.allgather_bytes(&comm, mine.map(i64::to_le_bytes).as_flattened())?;
            let shape = |words: &[[u8; 8]; 2]| {
                let [size, unit] = words.map(|word| i64::from_le_bytes(word) as usize);
                Shape { size, unit }
            };
            Shapes::ByRank(all.as_chunks().0.as_chunks().0.iter().map(shape).collect())
        };
        let (alignment, is_packed, address) =
            (most[4] as usize, most[5] == 1, address.filter(|_| most[6] == 0));
        Ok(Self { comm, memory, flavor, info, shapes, alignment, is_packed, address })
    }

    /// Makes the window with these neighbours, at all members or at none.
    fn attempt(&self, mpi: &mut Mpi, ranks: &[u32], source: Source) -> Result<Rc<Window>> {
        let (errhandler, mut backing) = (mpi.object(Errhandler::FATAL)?, Backing::default());
        let made = self.furnish(mpi, ranks, source, &mut backing);
        let made =
            made.map(|neighbours| Rc::new(self.finish(neighbours, std::mem::take(&mut backing), errhandler)));
        // Orders can arrive as soon as another member is past the agreement.
        made.iter().for_each(|window| window.open(mpi));
        let mut last_to_fail = [if made.is_ok() { -1 } else { self.comm.rank().into() }];
        let agreed = mpi.allreduce_words(&self.comm, Operation::Max, &mut last_to_fail);
        // SAFETY: what is left belongs to a window that no member will keep.
        unsafe { backing.release(mpi) };
        let (window, [rank]) = (made?, last_to_fail);
        window.backing.borrow_mut().seal();
        let everywhere = if rank < 0 {
            Ok(())
        } else {
            Err(error!(NoMem, "rank {rank} cannot get memory for the window"))
        };
        agreed.and(everywhere).inspect_err(|_| window.dismantle(mpi)).map(|()| window)
    }

    fn finish(&self, neighbours: Box<[Neighbour]>, backing: Backing, errhandler: Rc<Errhandler>) -> Window {
        let size = self.comm.size() as usize;
        Window {
            identity: Default::default(),
            flavor: self.flavor,
            shapes: self.shapes.clone(),
            first_neighbour: neighbours[0].rank,
            seat: neighbours.partition_point(|neighbour| neighbour.rank < self.comm.rank()),
            is_served: size > 1 && neighbours.iter().filter(|neighbour| neighbour.is_mapped).count() < size,
            neighbours,
            comm: Rc::clone(&self.comm),
            backing: RefCell::new(backing),
            attached: RefCell::default(),
            exposures: RefCell::default(),
            epoch: Cell::new(Epoch::None),
            locks: Cell::default(),
            pairing: Default::default(),
            unfenced: Cell::default(),
            calls_until_poll: Cell::default(),
            channels: Default::default(),
            origins: RefCell::default(),
            errhandler: RefCell::new(errhandler),
            attributes: Default::default(),
            name: RefCell::default(),
            hints: Hints::new(self.flavor, self.info),
        }
    }
}

impl Window {
    /// Makes a window, whose displacements here are in steps of `unit` bytes. It is collective, and
    /// must be undone by [`free`](Self::free).
    pub fn create(
        mpi: &mut Mpi,
        comm: &Rc<Comm>,
        memory: Memory,
        unit: usize,
        info: Option<&Info>,
    ) -> Result<Rc<Self>> {
        let draft = Draft::agree(mpi, comm, memory, unit, info)?;
        let (ranks, source) = draft.neighbourhood(mpi);
        match draft.attempt(mpi, &ranks, source) {
            // Messages can do all that shared memory does, but for the application's own loads and stores.
            Err(_) if draft.flavor != Flavor::Shared => draft.attempt(mpi, &[comm.rank()], source),
            made => made,
        }
    }

    fn open(self: &Rc<Self>, mpi: &mut Mpi) {
        mpi.window_service.add(self);
        if self.is_served {
            let (base, Shape { size, .. }) = self.local_part();
            // SAFETY: the part is valid until the window is freed.
            unsafe { self.expose(mpi, base, 0..size) };
            mpi.0.engage_helper();
        }
    }

    fn require_idle(&self) -> Result<()> {
        self.require_no_epoch().and_then(|()| self.require_no_exposure())
    }

    /// Ends it, once all members have. It is collective.
    pub fn free(&self, mpi: &mut Mpi) -> Result<()> {
        self.require_idle()?;
        let completed = self.complete_everywhere(mpi, Flush::Remote);
        let met = mpi.barrier(&self.comm);
        self.dismantle(mpi);
        completed.and(met)
    }

    fn dismantle(&self, library: &mut Library) {
        self.leave_service(library);
        self.conceal_all(library);
        self.conceal_from_networks(library);
        self.epoch.set(Epoch::Freed);
        // SAFETY: all members are past their last access or cannot go on, and no epoch opens here again.
        unsafe { self.backing.take().release(library) };
    }
}

impl Mpi {
    /// `MPI_Win_free`. `forget` runs once the handle is stale, as it is even after the loss of a member.
    pub fn free_window(&mut self, handle: Handle<Window>, forget: impl FnOnce()) -> Result<()> {
        let window = self.object(handle.reject_predefined()?)?;
        window.require_idle()?;
        self.delete_attributes(&*window)?;
        let freed = window.free(self).map_err(|error| error.on(window.clone()));
        self.release(handle)?;
        forget();
        freed
    }
}
