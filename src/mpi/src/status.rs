//! Ranks and tags as arguments, and what a completed operation says of itself.

use std::fmt;

use ferry_device::Envelope;

use crate::error::Code;

/// A rank, or one of the values that stand in for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// A number, which has yet to be checked against a group.
    Number(i32),
    /// `MPI_ANY_SOURCE`.
    Any,
    /// `MPI_PROC_NULL`.
    ProcNull,
    /// `MPI_ROOT`.
    Root,
    /// `MPI_UNDEFINED`.
    Undefined,
}

impl Rank {
    /// The number, if it is one below `size`.
    #[inline(always)]
    pub fn within(self, size: u32) -> Option<u32> {
        match self {
            Self::Number(number) if number.cast_unsigned() < size => Some(number.cast_unsigned()),
            _ => None,
        }
    }
}

impl From<u32> for Rank {
    #[inline(always)]
    fn from(rank: u32) -> Self {
        Self::Number(rank.cast_signed())
    }
}

impl From<Option<u32>> for Rank {
    fn from(rank: Option<u32>) -> Self {
        rank.map_or(Self::Undefined, Self::from)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Any => formatter.write_str("MPI_ANY_SOURCE"),
            Self::ProcNull => formatter.write_str("MPI_PROC_NULL"),
            Self::Root => formatter.write_str("MPI_ROOT"),
            Self::Undefined => formatter.write_str("MPI_UNDEFINED"),
        }
    }
}

/// The tag that a receive asks for, or that a status reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A number.
    Number(i32),
    /// `MPI_ANY_TAG`.
    Any,
}

/// The contents of an `MPI_Status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The sender.
    pub source: Rank,
    /// The tag.
    pub tag: Tag,
    /// The bytes that were received.
    pub bytes: u64,
    /// Whether the operation was cancelled.
    pub cancelled: bool,
    /// `None` leaves the application's field as it is, as most calls must.
    pub error: Option<Code>,
}

impl Status {
    /// Of an operation that has nothing to report.
    pub const BLANK: Self =
        Self { source: Rank::Any, tag: Tag::Any, bytes: 0, cancelled: false, error: None };
    /// Of a null or inactive request.
    pub const EMPTY: Self = Self { error: Some(Code::Success), ..Self::BLANK };
    /// Of a receive from `MPI_PROC_NULL`.
    pub const NO_PROC: Self = Self { source: Rank::ProcNull, ..Self::BLANK };

    /// Of a message of `len` bytes.
    #[inline(always)]
    pub(crate) fn of_message(envelope: Envelope, len: usize) -> Self {
        Self {
            source: envelope.source.into(),
            tag: Tag::Number(envelope.tag),
            bytes: len as u64,
            ..Self::BLANK
        }
    }
}
