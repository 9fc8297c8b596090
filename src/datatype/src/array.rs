//! Parts of multidimensional arrays: `MPI_Type_create_subarray` and `MPI_Type_create_darray`.

use crate::construct::Draft;
use crate::{Error, TypeMap};

/// How an array is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The last dimension varies fastest.
    C,
    /// The first dimension varies fastest.
    Fortran,
}

/// One dimension of a subarray, in elements.
#[derive(Clone, Copy, Debug)]
pub struct SubarrayDimension {
    /// The length of the whole array.
    pub size: usize,
    /// The length of the subarray.
    pub subsize: usize,
    /// The subarray's first index, counted from 0.
    pub start: usize,
}

/// How a dimension is dealt out. A block length of `None` is `MPI_DISTRIBUTE_DFLT_DARG`.
#[derive(Clone, Copy, Debug)]
pub enum Distribution {
    /// One block for each process.
    Block(Option<usize>),
    /// Blocks go to the processes in turn.
    Cyclic(Option<usize>),
    /// The only process has it all.
    None,
}

/// One dimension of a distributed array.
#[derive(Clone, Copy, Debug)]
pub struct DarrayDimension {
    /// The length of the whole array, in elements.
    pub size: usize,
    /// How it is dealt out.
    pub distribution: Distribution,
    /// The length of the process grid.
    pub processes: usize,
}

impl DarrayDimension {
    /// Every distribution is a cyclic one with some block length.
    fn block(&self, dimension: usize) -> Result<usize, Error> {
        let DarrayDimension { size, distribution, processes } = *self;
        match distribution {
            Distribution::Block(Some(0)) | Distribution::Cyclic(Some(0)) => {
                Err(Error::EmptyBlock { dimension })
            }
            Distribution::Block(Some(block)) if block.saturating_mul(processes) < size => {
                Err(Error::BlocksTooShort { dimension, processes, block, size })
            }
            Distribution::None if processes != 1 => Err(Error::Undistributed { dimension, processes }),
            Distribution::Block(Some(block)) | Distribution::Cyclic(Some(block)) => Ok(block),
            Distribution::Block(None) | Distribution::None => Ok(size.div_ceil(processes)),
            Distribution::Cyclic(None) => Ok(1),
        }
    }
}

/// Of the indices below `size`: `block` in a row from `start`, and again every `period`.
struct Selection {
    size: usize,
    start: usize,
    block: usize,
    period: usize,
}

impl Selection {
    /// One row of the array, whose elements are `old`.
    fn apply(&self, old: &TypeMap) -> Result<TypeMap, Error> {
        let extent = old.extents("extent", self.size as i128)?;
        let remaining = self.size.saturating_sub(self.start);
        let (periods, rest) = (remaining / self.period.max(1), remaining % self.period.max(1));
        let (count, tail) = if rest >= self.block { (periods + 1, 0) } else { (periods, rest) };
        let blocks = |count: usize, length: usize, start: usize| {
            let stride = if count > 1 { old.extents("stride", self.period as i128)? } else { 0 };
            old.block(length)?.repeated(count, stride)?.shifted(old.extents("displacement", start as i128)?)
        };
        if count > 0 && self.block > 0 && tail == 0 {
            return TypeMap::new(blocks(count, self.block, self.start)?.resized(0, extent)?);
        }
        let pieces = [(count, self.block, self.start), (1, tail, self.size - tail)];
        let present = pieces.into_iter().filter(|&(count, length, _)| count > 0 && length > 0);
        let row = Draft::joined(&mut present.map(|(count, length, start)| blocks(count, length, start)))?;
        TypeMap::new(row.resized(0, extent)?)
    }
}

fn select(mut selections: Vec<Selection>, order: Order, old: &TypeMap) -> Result<TypeMap, Error> {
    if selections.is_empty() {
        return Err(Error::NoDimensions);
    }
    if order == Order::C {
        selections.reverse();
    }
    selections.iter().try_fold(old.clone(), |element, selection| selection.apply(&element))
}

impl TypeMap {
    /// `MPI_Type_create_subarray`. An empty subarray is allowed.
    pub fn subarray(dimensions: &[SubarrayDimension], order: Order, old: &TypeMap) -> Result<TypeMap, Error> {
        let mut selections = Vec::new();
        for (dimension, &SubarrayDimension { size, subsize, start }) in dimensions.iter().enumerate() {
            if subsize > size || start > size - subsize {
                return Err(Error::SubarrayOutside { dimension, start, subsize, size });
            }
            selections.push(Selection { size, start, block: subsize, period: size });
        }
        select(selections, order, old)
    }

    /// `MPI_Type_create_darray`: the part that belongs to `rank`, of `size` processes.
    pub fn darray(
        size: usize,
        rank: usize,
        dimensions: &[DarrayDimension],
        order: Order,
        old: &TypeMap,
    ) -> Result<TypeMap, Error> {
        if rank >= size {
            return Err(Error::RankOutside { rank, size });
        }
        let grid = dimensions.iter().try_fold(1, |grid, each| each.processes.checked_mul(grid));
        if grid != Some(size) {
            return Err(Error::GridMismatch { grid: grid.unwrap_or(usize::MAX), size });
        }
        // The process grid is in C order, whatever the array's order is.
        let (mut selections, mut inner_grid) = (Vec::new(), size);
        for (index, dimension) in dimensions.iter().enumerate() {
            let block = dimension.block(index)?;
            inner_grid /= dimension.processes;
            selections.push(Selection {
                size: dimension.size,
                start: block.saturating_mul(rank / inner_grid % dimension.processes),
                block,
                period: block.saturating_mul(dimension.processes),
            });
        }
        select(selections, order, old)
    }
}
