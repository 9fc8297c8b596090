//! The loops that move runs between user memory and packed form, specialised on run width.

use std::convert::Infallible;
use std::mem::MaybeUninit;
use std::ops::ControlFlow::{self, Continue};
use std::ptr;

use crate::layout::Layout;
use crate::walk::{Visitor, record_by_record, step, walk};

/// Records are copied field by field in tiles, which must stay in the first-level cache meanwhile.
const TILE_BYTES: usize = 8192;
const TILE_RECORDS: usize = 64;
/// With fewer records than this, setting up a loop for each field costs more than it saves.
const FEWEST_TILE_RECORDS: usize = 4;

/// Copies `count` runs of `width` bytes; `ends` gives the source and destination address of each.
///
/// # Safety
/// Each source must be readable and each destination writable.
#[inline(always)]
unsafe fn copy_runs(count: usize, width: usize, ends: impl Fn(usize) -> (isize, isize)) {
    /// Each run is one move of `$n` bytes at each offset; two that overlap cover the odd widths.
    macro_rules! moves {
        ($n:literal at $($offset:expr),+) => {
            for index in 0..count {
                let (from, to) = ends(index);
                $(pointer(to).add($offset).cast::<MaybeUninit<[u8; $n]>>().write(
                    pointer(from).add($offset).cast::<MaybeUninit<[u8; $n]>>().read(),
                );)+
            }
        };
    }
    // SAFETY: every move lies within the `width` bytes of a run, and needs no alignment.
    unsafe {
        match width {
            1 => moves!(1 at 0),
            2 => moves!(2 at 0),
            3 => moves!(2 at 0, 1),
            4 => moves!(4 at 0),
            5..8 => moves!(4 at 0, width - 4),
            8 => moves!(8 at 0),
            9..16 => moves!(8 at 0, width - 8),
            16 => moves!(16 at 0),
            17..=32 => moves!(16 at 0, width - 16),
            33..=64 => moves!(32 at 0, width - 32),
            65..=128 => moves!(64 at 0, width - 64),
            _ => (0..count).map(ends).for_each(|(from, to)| ptr::copy(pointer(from), pointer(to), width)),
        }
    }
}

/// Addresses are plain numbers in a walk, since one type may span many allocations (`MPI_BOTTOM`).
#[inline(always)]
pub(crate) fn pointer(address: isize) -> *mut u8 {
    ptr::with_exposed_provenance_mut(address as usize)
}

#[inline(always)]
pub(crate) fn address(pointer: *const u8) -> isize {
    pointer.expose_provenance() as isize
}

/// Evenly spaced runs: the address of the first, and the stride.
type Lane = (isize, isize);

/// # Safety
/// As for [`copy_runs`].
#[inline(never)]
unsafe fn copy_lane(from: Lane, to: Lane, count: usize, width: usize) {
    // SAFETY: the caller's promise.
    unsafe { copy_runs(count, width, |index| (step(from.0, index, from.1), step(to.0, index, to.1))) }
}

/// Packs or unpacks all that it visits. Only [`transfer`] makes one, for memory that it was promised.
struct Copier<const PACK: bool> {
    packed: isize,
}

impl<const PACK: bool> Copier<PACK> {
    /// Puts the source before the destination.
    #[inline(always)]
    fn ordered<T>(user: T, packed: T) -> (T, T) {
        if PACK { (user, packed) } else { (packed, user) }
    }

    /// The address of the next `len` packed bytes.
    #[inline(always)]
    fn take(&mut self, len: usize) -> isize {
        let start = self.packed;
        self.packed = start.wrapping_add_unsigned(len);
        start
    }

    #[inline(always)]
    fn lane(user: Lane, packed: Lane, count: usize, width: usize) {
        let (from, to) = Self::ordered(user, packed);
        // SAFETY: these are runs of the walk, and their places in the packed bytes.
        unsafe { copy_lane(from, to, count, width) }
    }

    /// Copies `count` records one field at a time, so that each inner loop has a single width.
    fn tile(&mut self, at: isize, count: usize, records: &Layout, fields: &[Layout]) {
        let mut packed = self.take(count * records.width);
        for field in fields {
            let user = at.wrapping_add(field.offset);
            let across_records = (count, records.stride, records.width as isize);
            let along_field = (field.count, field.stride, field.width as isize);
            let (outer, inner) = if field.count <= count {
                (along_field, across_records)
            } else {
                (across_records, along_field)
            };
            for index in 0..outer.0 {
                let (user, packed) = (step(user, index, outer.1), step(packed, index, outer.2));
                Self::lane((user, inner.1), (packed, inner.2), inner.0, field.width);
            }
            packed = packed.wrapping_add_unsigned(field.size());
        }
    }
}

impl<const PACK: bool> Visitor for Copier<PACK> {
    type Stop = Infallible;

    #[inline]
    fn run(&mut self, at: isize, len: usize) -> ControlFlow<Infallible> {
        let (from, to) = Self::ordered(at, self.take(len));
        // SAFETY: this is a run of the walk, and its place in the packed bytes.
        unsafe { ptr::copy(pointer(from), pointer(to), len) };
        Continue(())
    }

    fn strided(&mut self, at: isize, stride: isize, count: usize, width: usize) -> ControlFlow<Infallible> {
        Self::lane((at, stride), (self.take(count * width), width as isize), count, width);
        Continue(())
    }

    fn indexed(&mut self, at: isize, offsets: &[isize], width: usize) -> ControlFlow<Infallible> {
        let packed = self.take(offsets.len() * width);
        let ends =
            |index| Self::ordered(at.wrapping_add(offsets[index]), step(packed, index, width as isize));
        // SAFETY: these are runs of the walk, and their places in the packed bytes.
        unsafe { copy_runs(offsets.len(), width, ends) };
        Continue(())
    }

    fn records(
        &mut self,
        at: isize,
        count: usize,
        records: &Layout,
        fields: &[Layout],
    ) -> ControlFlow<Infallible> {
        let most = (TILE_BYTES / records.width).min(TILE_RECORDS);
        if most.min(count) < FEWEST_TILE_RECORDS {
            return record_by_record(at, count, records.stride, fields, self);
        }
        for first in (0..count).step_by(most) {
            self.tile(step(at, first, records.stride), most.min(count - first), records, fields);
        }
        Continue(())
    }
}

/// Packs (or unpacks) bytes `skip..skip + len` of `layout` at `base`, to (or from) `packed`.
///
/// # Safety
/// Those bytes of user memory and `len` bytes at `packed` must be valid for that direction.
pub(crate) unsafe fn transfer<const PACK: bool>(
    layout: &Layout,
    base: *mut u8,
    skip: usize,
    packed: *const u8,
    len: usize,
) {
    let Continue(()) =
        walk(layout, address(base), skip, len, &mut Copier::<PACK> { packed: address(packed) });
}
