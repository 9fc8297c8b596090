//! The operations: their checks, the choice of means, and mapped memory.

use std::ops::Range;
use std::ptr;
use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, Operation, TypeMap};

use super::atomic::{self, Operands, Update};
use super::control::Guard;
use super::exposed::Direction;
use super::{Epoch, Flavor, Hold, Shape, Window};
use crate::datatype::Datatype;
use crate::{Error, Mpi, Rank, Result};

/// The data in a window that an operation is about.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    rank: Rank,
    displacement: isize,
    count: usize,
    map: &'a Rc<TypeMap>,
    len: usize,
}

/// A target that has been found within its member's part of the window.
pub(super) struct Site<'a> {
    pub(super) rank: u32,
    /// The displacement in bytes.
    pub(super) offset: isize,
    pub(super) count: usize,
    pub(super) map: &'a Rc<TypeMap>,
    /// From its lowest byte to its highest.
    pub(super) span: Range<usize>,
}

enum Reach<'a> {
    Nothing,
    Mapped(Buffer, &'a Guard),
    Distant(Site<'a>),
}

impl<'a> Target<'a> {
    /// `count` elements of `map`, at a displacement in the units of the member `rank`.
    #[inline(always)]
    pub fn new(rank: Rank, displacement: isize, count: usize, map: &'a Rc<TypeMap>) -> Result<Self> {
        match count.checked_mul(map.size()) {
            Some(len) => Ok(Self { rank, displacement, count, map, len }),
            None => Err(error!(Count, "target_count = {}: that is more than memory can hold", { count })),
        }
    }

    /// The same, for a datatype of the application's.
    #[inline(always)]
    pub fn of_type(rank: Rank, displacement: isize, count: usize, datatype: &'a Datatype) -> Result<Self> {
        Self::new(
            rank,
            displacement,
            count,
            datatype.committed_map().map_err(|error| error.about("target_datatype"))?,
        )
    }

    #[inline(always)]
    fn within(self, rank: u32, shape: Shape) -> Option<Site<'a>> {
        let Self { count, map, .. } = self;
        let (lowest, extent) =
            if map.is_contiguous(count) { (map.run_start(), self.len) } else { map.span(count).ok()? };
        let offset = self.displacement.checked_mul(shape.unit.cast_signed())?;
        let start = usize::try_from(offset.checked_add(lowest)?).ok()?;
        let end = start.checked_add(extent).filter(|&end| end <= shape.size)?;
        Some(Site { rank, offset, count, map, span: start..end })
    }

    /// Refuses data that the receiving side has no room for.
    #[inline(always)]
    fn fit(&self, len: usize, room: usize, receiver: &'static str) -> Result<()> {
        if len <= room || self.rank == Rank::ProcNull { Ok(()) } else { Err(too_long(len, room, receiver)) }
    }
}

#[cold]
fn too_long(len: usize, room: usize, receiver: &str) -> Error {
    error!(Truncate, "the data has {len} bytes, but the {receiver} buffer holds only {room}")
}

impl Site<'_> {
    /// The data, in a window that starts at `base`.
    ///
    /// # Safety
    /// The window is there whenever the buffer is read or written.
    #[inline(always)]
    pub(super) unsafe fn at(&self, base: *mut u8) -> Buffer {
        // SAFETY: the site is within the window.
        unsafe { Buffer::new(base.wrapping_offset(self.offset), self.count, self.map) }
    }
}

/// As `Buffer::copy_from`, without a call for a single word.
#[inline(always)]
fn copy(to: &Buffer, from: &Buffer, len: usize) {
    // SAFETY: both buffers hold `len` bytes.
    unsafe {
        match (to.contiguous(), from.contiguous(), len) {
            (Some(to), Some(from), 8) => ptr::copy(from, to, 8),
            (Some(to), Some(from), 4) => ptr::copy(from, to, 4),
            _ => to.copy_from(from, len),
        }
    }
}

impl Window {
    #[inline(always)]
    fn admits(&self, hold: Hold) -> bool {
        hold != Hold::None
            || matches!(self.epoch.get(), Epoch::Fence | Epoch::LockAll | Epoch::LockAllUnchecked)
    }

    /// The address of a target that is one run of mapped memory, and passes every check. This is the
    /// short way: `reach` covers these targets too.
    #[inline(always)]
    fn address_of(&self, target: Target) -> Option<(*mut u8, &Guard)> {
        let neighbour = self.mapped(target.rank).filter(|it| self.admits(it.hold.get()))?;
        let site = target
            .map
            .is_contiguous(target.count)
            .then(|| target.within(neighbour.rank, neighbour.shape))??;
        Some((neighbour.base.wrapping_add(site.span.start), &neighbour.control().guard))
    }

    /// Checks the rank, the epoch and the range of a target, of which `len` bytes are wanted.
    fn reach<'a>(&'a self, target: Target<'a>, len: usize) -> Result<Reach<'a>> {
        let Some(rank) = self.member("target_rank", target.rank)? else { return Ok(Reach::Nothing) };
        if !self.admits(self.hold(rank)) {
            return Err(error!(
                RmaSync,
                "target_rank = {rank}: no epoch on {self} gives access to it; \
                 call MPI_Win_fence, MPI_Win_start, MPI_Win_lock or MPI_Win_lock_all first"
            ));
        }
        if len == 0 {
            return Ok(Reach::Nothing);
        }
        let is_dynamic = self.flavor == Flavor::Dynamic;
        let shape = if is_dynamic { Shape { size: usize::MAX, unit: 1 } } else { self.shapes.of(rank) };
        let site = target.within(rank, shape).ok_or_else(|| self.out_of_range(target, rank))?;
        let Some(neighbour) = self.neighbour(rank).filter(|it| it.is_mapped || rank == self.comm.rank())
        else {
            return Ok(Reach::Distant(site));
        };
        // SAFETY: the site is within mapped memory, or else is used only if it is attached.
        let data = unsafe { site.at(neighbour.base) };
        if is_dynamic && !self.attached.borrow().holds(&site.span, &data) {
            return Err(self.out_of_range(target, rank));
        }
        Ok(Reach::Mapped(data, &neighbour.control().guard))
    }

    fn out_of_range(&self, Target { displacement, len, .. }: Target, rank: u32) -> Error {
        let Shape { size, unit } = self.shapes.of(rank);
        match displacement {
            _ if self.flavor == Flavor::Dynamic => error!(
                RmaRange,
                "target_disp = {displacement:#x}: rank {rank} has not attached the {len} bytes there to {self}"
            ),
            ..0 => error!(Disp, "target_disp = {displacement}: it cannot be negative"),
            _ => error!(
                RmaRange,
                "target_disp = {displacement}: in units of {unit}, the {len} bytes there are not all within \
                 the {size} bytes that rank {rank} has in {self}"
            ),
        }
    }

    /// `MPI_Put`. The buffer stays valid until the operation is complete, as for all that follow.
    #[inline(always)]
    pub fn put(&self, mpi: &mut Mpi, origin: Buffer, target: Target) -> Result<()> {
        target.fit(origin.len(), target.len, "target")?;
        self.count_call(mpi);
        let Some((address, _)) = self.address_of(target) else {
            return self.put_anywhere(mpi, origin, target);
        };
        // SAFETY: the target is that run of mapped memory.
        copy(&unsafe { Buffer::bytes(address, target.len) }, &origin, origin.len());
        self.unfenced.set(true);
        Ok(())
    }

    #[inline(never)]
    fn put_anywhere(&self, mpi: &mut Mpi, origin: Buffer, target: Target) -> Result<()> {
        match self.reach(target, origin.len())? {
            Reach::Nothing => {}
            Reach::Mapped(data, _) => data.copy_from(&origin, origin.len()),
            Reach::Distant(site) if self.move_exposed(mpi, Direction::Put, &site, &origin, origin.len()) => {}
            Reach::Distant(site) => self.send_put(mpi, &site, origin),
        }
        self.unfenced.set(true);
        Ok(())
    }

    /// `MPI_Get`.
    #[inline(always)]
    pub fn get(&self, mpi: &mut Mpi, origin: Buffer, target: Target) -> Result<()> {
        target.fit(target.len, origin.len(), "origin")?;
        self.count_call(mpi);
        let Some((address, _)) = self.address_of(target) else {
            return self.get_anywhere(mpi, origin, target);
        };
        // SAFETY: the target is that run of mapped memory.
        copy(&origin, &unsafe { Buffer::bytes(address, target.len) }, target.len);
        Ok(())
    }

    #[inline(never)]
    fn get_anywhere(&self, mpi: &mut Mpi, origin: Buffer, target: Target) -> Result<()> {
        match self.reach(target, target.len)? {
            Reach::Nothing => {}
            Reach::Mapped(data, _) => origin.copy_from(&data, target.len),
            Reach::Distant(site) if self.move_exposed(mpi, Direction::Get, &site, &origin, target.len) => {}
            Reach::Distant(site) => self.send_get(mpi, &site, origin, target.len),
        }
        Ok(())
    }

    /// `MPI_Accumulate`, and with a `result`, `MPI_Get_accumulate` and `MPI_Fetch_and_op`.
    /// `MPI_NO_OP` ignores the origin.
    #[inline(always)]
    pub fn accumulate(
        &self,
        mpi: &mut Mpi,
        origin: Buffer,
        result: Option<Buffer>,
        target: Target,
        operation: Operation,
    ) -> Result<()> {
        let len = if operation == Operation::NoOp { target.len } else { origin.len() };
        target.fit(len, target.len, "target")?;
        target.fit(len, result.as_ref().map_or(len, Buffer::len), "result")?;
        let update = match target.map.uniform() {
            // With no data, any operation will do.
            Some(basic) => Update::new(if len == 0 { Operation::NoOp } else { operation }, basic)?,
            None => mixed(operation, len)?,
        };
        self.count_call(mpi);
        if update.is_one_element(len)
            && let Some(given) = origin.contiguous()
            && let Some(fetched) = result.as_ref().map_or(Some(None), |result| result.contiguous().map(Some))
            && let Some((address, guard)) = self.address_of(target)
        {
            // SAFETY: each of the three holds an element.
            if !unsafe { update.apply_to_one(guard, address, Operands { given, fetched }) } {
                self.unfenced.set(true);
            }
            return Ok(());
        }
        self.accumulate_anywhere(mpi, origin, result, target, update, len)
    }

    #[inline(never)]
    fn accumulate_anywhere(
        &self,
        mpi: &mut Mpi,
        origin: Buffer,
        result: Option<Buffer>,
        target: Target,
        update: Update,
        len: usize,
    ) -> Result<()> {
        if !len.is_multiple_of(update.basic.size()) {
            return Err(error!(
                Type,
                "the origin's {len} bytes are not a whole number of {}",
                update.basic.name()
            ));
        }
        let origin = Some(&origin).filter(|_| update.operation != Operation::NoOp);
        match self.reach(target, len)? {
            Reach::Nothing => {}
            Reach::Mapped(data, guard) => {
                accumulate_mapped(update, guard, &data, origin, result.as_ref(), len)
            }
            Reach::Distant(site) => self.send_accumulate(mpi, &site, update, origin, result.as_ref(), len),
        }
        self.unfenced.set(true);
        Ok(())
    }

    /// `MPI_Compare_and_swap`. Each buffer, and the target, is one `basic`.
    ///
    /// # Panics
    /// If one is not.
    #[inline(always)]
    pub fn compare_and_swap(
        &self,
        mpi: &mut Mpi,
        basic: Basic,
        [origin, compare, result]: [Buffer; 3],
        target: Target,
    ) -> Result<()> {
        if !atomic::is_integer(basic) {
            return Err(error!(
                Type,
                "datatype = {}: it must be an integer, a logical or a byte",
                basic.name()
            ));
        }
        let only = |buffer: &Buffer| {
            buffer.contiguous().filter(|_| buffer.len() == basic.size()).expect("one element")
        };
        self.count_call(mpi);
        match self.reach(target, target.len)? {
            Reach::Nothing => {}
            // SAFETY: each holds one element.
            Reach::Mapped(data, guard) => unsafe {
                atomic::compare_and_swap(
                    guard,
                    basic,
                    only(&data),
                    [only(&origin), only(&compare)],
                    only(&result),
                );
                self.unfenced.set(true);
            },
            Reach::Distant(site) => self.send_swap(mpi, &site, basic, [&origin, &compare], result),
        }
        Ok(())
    }
}

/// The update of a target that is not made of one predefined type.
#[cold]
fn mixed(operation: Operation, len: usize) -> Result<Update> {
    if len == 0 || matches!(operation, Operation::Replace | Operation::NoOp) {
        return Ok(Update { operation, basic: Basic::Byte });
    }
    Err(error!(
        Type,
        "target_datatype: {} needs one that is made of a single predefined type",
        operation.name()
    ))
}

fn accumulate_mapped(
    update: Update,
    guard: &Guard,
    data: &Buffer,
    origin: Option<&Buffer>,
    result: Option<&Buffer>,
    len: usize,
) {
    let (mut given_space, mut fetched_space) = (Vec::new(), Vec::new());
    for (skip, len) in update.pieces(len) {
        let packed = |buffer: &Buffer, space: &mut Vec<u8>| match buffer.contiguous() {
            Some(first) => first.wrapping_add(skip),
            None => {
                space.reserve(len);
                space.as_mut_ptr()
            }
        };
        let given = origin.map_or(ptr::null_mut(), |origin| packed(origin, &mut given_space));
        let fetched = result.map(|result| packed(result, &mut fetched_space));
        let is_scattered = |buffer: &&Buffer| buffer.contiguous().is_none();
        // SAFETY: the piece is within all three buffers, and each operand has room for it.
        unsafe {
            if let Some(origin) = origin.filter(is_scattered) {
                origin.pack(skip, given, len);
            }
            update.apply(guard, data, skip, len, Operands { given, fetched });
            if let Some((result, fetched)) = result.filter(is_scattered).zip(fetched) {
                result.unpack(skip, fetched, len);
            }
        }
    }
}
