//! Making and freeing windows.

use std::cell::{Cell, RefCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;

use ferry_datatype::{Buffer, Operation};
use ferry_device::{Mode, Sent};

use super::control::Control;
use super::hints::{Hints, NONCONTIGUOUS};
use super::region::{Region, Source, Token};
use super::wire::{self, DATA};
use super::{Epoch, Flavor, Flush, Neighbour, Shape, Shapes, Window};
use crate::comm::Comm;
use crate::error::Errhandler;
use crate::handle::Handle;
use crate::info::Info;
use crate::{Library, Mpi, Result, memory};

/// The alignment of a mapping. Parts that need not be adjacent get it too, so that each has its own pages.
const PAGE: usize = 4096;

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
}

/// The memory that a window owns.
#[derive(Default)]
pub(super) struct Backing {
    /// The neighbours' control blocks, and then their parts if those are mapped.
    region: Option<Region>,
    /// The control block of a process that has no other neighbour.
    control: Vec<Control>,
    /// A part that was allocated outside the region.
    private: Option<*mut u8>,
}

impl Backing {
    /// # Safety
    /// No process uses it any more.
    unsafe fn release(self, library: &mut Library) {
        // SAFETY: as the caller promises.
        unsafe {
            self.region.into_iter().for_each(|region| region.release(&mut library.device));
            self.private.into_iter().for_each(|part| memory::free(part));
        }
    }
}

/// A window in the making. All its members have the same `shapes`, `alignment` and `is_packed`.
struct Draft<'a> {
    comm: Rc<Comm>,
    memory: Memory,
    flavor: Flavor,
    info: Option<&'a Info>,
    shapes: Shapes,
    alignment: usize,
    /// Each part begins where the one before it ends.
    is_packed: bool,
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
        let mut most = [mine[0], mine[1], !mine[0], !mine[1], alignment as i64, is_packed.into()];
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
        Ok(Self { comm, memory, flavor, info, shapes, alignment: most[4] as usize, is_packed: most[5] == 1 })
    }

    /// The ranks that could share a region with this one, and where it would come from.
    fn neighbourhood(&self, library: &Library) -> (Vec<u32>, Source) {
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
        let mut len = ranks.len() * size_of::<Control>();
        let in_region =
            self.flavor == Flavor::Shared || self.flavor == Flavor::Allocate && self.alignment <= PAGE;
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

    /// Finds memory for these neighbours, of which this process is one.
    fn furnish(
        &self,
        mpi: &mut Mpi,
        ranks: &[u32],
        source: Source,
        backing: &mut Backing,
    ) -> Result<Box<[Neighbour]>> {
        let (start, offsets) = if ranks.len() > 1 {
            let (offsets, len) = self.arrange(ranks);
            (backing.region.insert(self.share(mpi, ranks, source, len)?).start(), offsets)
        } else {
            backing.control.push(Control::default());
            (backing.control.as_mut_ptr().cast(), Vec::new())
        };
        let own = match self.memory {
            Memory::Given(ref bytes) => bytes.contiguous(),
            Memory::Allocated(size) | Memory::Shared(size) if offsets.is_empty() => {
                Some(*backing.private.insert(memory::allocate(size, self.info)?))
            }
            _ => None,
        };
        let controls = NonNull::new(start.cast::<Control>()).expect("memory has an address");
        let neighbour = |(seat, &rank): (usize, &u32)| {
            // An empty part has an address only where that tells the next one's.
            let has_address = self.is_packed || self.shapes.of(rank).size > 0;
            let base = offsets
                .get(seat)
                .map(|&offset| if has_address { start.wrapping_add(offset) } else { ptr::null_mut() });
            let base = base.or(own.filter(|_| rank == self.comm.rank()));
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

    /// Makes the window with these neighbours, at all members or at none.
    fn attempt(&self, mpi: &mut Mpi, ranks: &[u32], source: Source) -> Result<Rc<Window>> {
        let (errhandler, mut backing) = (mpi.object(Errhandler::FATAL)?, Backing::default());
        let made = match self.furnish(mpi, ranks, source, &mut backing) {
            Ok(neighbours) => Ok(Rc::new(self.finish(neighbours, backing, errhandler))),
            Err(error) => {
                // SAFETY: no member will keep a window of it.
                unsafe { backing.release(mpi) };
                Err(error)
            }
        };
        // Orders can arrive as soon as another member is past the agreement.
        made.iter().for_each(|window| window.open(mpi));
        let mut last_to_fail = [if made.is_ok() { -1 } else { self.comm.rank().into() }];
        let agreed = mpi.allreduce_words(&self.comm, Operation::Max, &mut last_to_fail);
        let (window, [rank]) = (made?, last_to_fail);
        window.backing.borrow_mut().region.iter_mut().for_each(Region::seal);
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
