//! Views: which bytes of a file a process sees. A position counts only those bytes.

use std::ops::Range;
use std::rc::Rc;

use ferry_datatype::{Comb, TypeMap};

use super::Representation;
use crate::datatype::Datatype;
use crate::{Mpi, Result};

/// A view.
#[derive(Clone)]
pub struct View {
    /// The byte of the file at which it begins.
    pub displacement: u64,
    /// The unit of offsets.
    pub etype: Rc<Datatype>,
    /// The pattern that is repeated through the file.
    pub filetype: Rc<Datatype>,
    /// How data is stored.
    pub representation: Rc<Representation>,
    /// The size of an etype in the file.
    pub(super) unit: usize,
    /// The filetype in the file.
    pub(super) tile: TypeMap,
    shape: TileShape,
}

#[derive(Clone, Copy)]
struct TileShape {
    runs: usize,
    overlaps: bool,
}

impl TileShape {
    /// The class of a refusal is the one that programs know from MPICH.
    fn of(name: &str, map: &TypeMap, writable: bool) -> Result<Self> {
        let (mut shape, mut ascends, mut last) = (Self { runs: 0, overlaps: false }, true, 0..0);
        map.combs(0, map.size(), |Comb { at, stride, count, width }| {
            ascends &= at >= last.start && (count == 1 || stride >= 0);
            shape.overlaps |= at < last.end || count > 1 && stride < width as isize;
            shape.runs += count - usize::from(at == last.end && shape.runs > 0);
            let start = at + (count as isize - 1) * stride;
            last = start..start + width as isize;
        });
        if !ascends {
            return Err(error!(Io, "{name}: its displacements must not be negative, and must not decrease"));
        }
        if shape.overlaps && writable {
            return Err(error!(Io, "{name}: its blocks overlap, which only a read-only file allows"));
        }
        Ok(shape)
    }
}

impl View {
    /// A view that begins at byte 0.
    pub(super) fn new(
        mpi: &mut Mpi,
        etype: Rc<Datatype>,
        filetype: Rc<Datatype>,
        representation: Rc<Representation>,
        writable: bool,
    ) -> Result<Self> {
        etype.committed_map().map_err(|error| error.about("etype"))?;
        filetype.committed_map().map_err(|error| error.about("filetype"))?;
        let (element, tile) =
            (representation.stored(mpi, &etype)?.map, representation.stored(mpi, &filetype)?.map);
        TileShape::of("etype", &element, writable)?;
        let (shape, unit, size) = (TileShape::of("filetype", &tile, writable)?, element.size(), tile.size());
        if unit == 0 || !size.is_multiple_of(unit) {
            return Err(error!(Type, "the filetype's {size} bytes are no multiple of the etype's {unit}"));
        }
        Ok(Self { displacement: 0, etype, filetype, representation, unit, tile, shape })
    }

    /// The positions of `len` bytes from an offset in etypes on, once they are known to lie in a file.
    pub(super) fn locate(&self, offset: i64, len: usize) -> Result<Range<usize>> {
        if offset < 0 {
            return Err(error!(Arg, "offset = {offset}: it cannot be negative"));
        }
        let start = i128::from(offset) * self.unit as i128;
        let end = start + len as i128;
        let fits = |number: i128| (0..=i128::from(i64::MAX)).contains(&number);
        let reachable = fits(end) && {
            let tiles = (end - 1).max(0).checked_div(self.tile.size() as i128).unwrap_or(0);
            let low = i128::from(self.displacement)
                + tiles * self.tile.extent() as i128
                + self.tile.true_lb() as i128;
            fits(low) && fits(low + self.tile.true_extent() as i128)
        };
        if !reachable {
            return Err(error!(Arg, "offset = {offset}: the access would lie outside the largest file"));
        }
        Ok(start as usize..end as usize)
    }

    /// The file's byte at a position.
    pub(super) fn byte_at(&self, position: usize) -> u64 {
        let mut byte = self.displacement;
        self.tile.combs(position, 1, |comb| byte = self.displacement.wrapping_add_signed(comb.at as i64));
        byte
    }

    /// Whether each of these positions, of which there are some, is further into the file than the last.
    pub(super) fn ascends(&self, positions: &Range<usize>) -> bool {
        let in_one_tile = positions.start / self.tile.size() == (positions.end - 1) / self.tile.size();
        !self.shape.overlaps && (in_one_tile || self.tile.extent() >= self.tile.true_extent())
    }

    /// Bytes of the file that include these positions, of which there are some.
    pub(super) fn span(&self, positions: &Range<usize>) -> Range<u64> {
        match self.ascends(positions) {
            true => self.byte_at(positions.start)..self.byte_at(positions.end - 1) + 1,
            false => 0..i64::MAX as u64,
        }
    }

    /// Roughly how many separate runs of the file `len` positions make.
    pub(super) fn runs_in(&self, len: usize) -> usize {
        if self.tile.is_contiguous(2) { 1 } else { len.div_ceil(self.tile.size() / self.shape.runs) }
    }

    /// The first of these ascending positions that is at `byte` or beyond, or else their end.
    pub(super) fn first_from(&self, byte: u64, mut positions: Range<usize>) -> usize {
        while !positions.is_empty() {
            let middle = positions.start.midpoint(positions.end);
            if self.byte_at(middle) < byte { positions.start = middle + 1 } else { positions.end = middle }
        }
        positions.start
    }

    /// The offset in etypes of the end of a file of `size` bytes.
    pub(super) fn end_of(&self, size: u64) -> i64 {
        let period = u64::try_from(self.tile.extent()).unwrap_or(0);
        let tiles = size.saturating_sub(self.displacement).checked_div(period).unwrap_or(0) as usize + 1;
        self.first_from(size, 0..tiles.saturating_mul(self.tile.size())).div_ceil(self.unit) as i64
    }

    /// The file's byte at an offset in etypes.
    pub fn byte_offset(&self, offset: i64) -> Result<u64> {
        Ok(self.byte_at(self.locate(offset, 1)?.start))
    }
}
