//! Why a datatype cannot be built.

/// A bad argument to a constructor. Dimensions are counted from 0, in the caller's order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant and fields")]
pub enum Error {
    #[error("the datatype's {quantity} would be {value} bytes, which does not fit in an MPI_Aint")]
    Overflow { quantity: &'static str, value: i128 },
    #[error("an array needs at least 1 dimension, not 0")]
    NoDimensions,
    #[error("in dimension {dimension}, start {start} plus subsize {subsize} exceeds size {size}")]
    SubarrayOutside { dimension: usize, start: usize, subsize: usize, size: usize },
    #[error("rank {rank} is not one of the {size} processes")]
    RankOutside { rank: usize, size: usize },
    #[error("the process grid has {grid} places, but size is {size}")]
    GridMismatch { grid: usize, size: usize },
    #[error("dimension {dimension} is not distributed, so it must have 1 process, not {processes}")]
    Undistributed { dimension: usize, processes: usize },
    #[error("in dimension {dimension}, the distribution's block length is 0")]
    EmptyBlock { dimension: usize },
    #[error("in dimension {dimension}, {processes} blocks of {block} do not cover size {size}")]
    BlocksTooShort { dimension: usize, processes: usize, block: usize, size: usize },
    #[error("the encoded datatype is malformed: {0}")]
    Malformed(&'static str),
}

/// Narrows a number of bytes, which was computed without overflow, to an address.
pub(crate) fn fit(quantity: &'static str, value: i128) -> Result<isize, Error> {
    isize::try_from(value).map_err(|_| Error::Overflow { quantity, value })
}
