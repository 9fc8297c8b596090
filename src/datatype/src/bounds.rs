//! Lower and upper bounds, and how constructors combine them.

use crate::error::{Error, fit};

/// The least and the greatest of some displacements, where there are any.
#[derive(Clone, Copy, Default)]
struct Span {
    low: Option<isize>,
    high: Option<isize>,
}

impl Span {
    fn new(low: isize, high: isize) -> Span {
        Span { low: Some(low), high: Some(high) }
    }

    fn moved(self, low: i128, high: i128) -> Result<Span, Error> {
        Ok(Span {
            low: self.low.map(|at| fit("lower bound", low.saturating_add(at as i128))).transpose()?,
            high: self.high.map(|at| fit("upper bound", high.saturating_add(at as i128))).transpose()?,
        })
    }

    fn union(self, other: Span) -> Span {
        Span { low: self.low.into_iter().chain(other.low).min(), high: self.high.max(other.high) }
    }
}

/// The default has neither data nor markers: it reads as 0, and widens nothing that it joins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bounds {
    data: Span,
    /// The data and the padding of its structs.
    padded: Span,
    /// `MPI_LB`, `MPI_UB` and resized bounds. They prevail in every type built on this one.
    markers: Span,
}

impl Bounds {
    pub(crate) fn of_bytes(len: isize) -> Bounds {
        Bounds { data: Span::new(0, len), padded: Span::new(0, len), markers: Span::default() }
    }

    pub(crate) fn with_markers(self, low: Option<isize>, high: Option<isize>) -> Bounds {
        Bounds { padded: self.data, markers: Span { low, high }, ..self }
    }

    pub(crate) fn lb(&self) -> isize {
        self.markers.low.or(self.padded.low).unwrap_or(0)
    }

    pub(crate) fn true_lb(&self) -> isize {
        self.data.low.unwrap_or(0)
    }

    pub(crate) fn extent(&self) -> Result<isize, Error> {
        let ub = self.markers.high.or(self.padded.high).unwrap_or(0);
        fit("extent", ub as i128 - self.lb() as i128)
    }

    pub(crate) fn true_extent(&self) -> Result<isize, Error> {
        fit("true extent", self.data.high.unwrap_or(0) as i128 - self.true_lb() as i128)
    }

    fn moved(self, low: i128, high: i128) -> Result<Bounds, Error> {
        Ok(Bounds {
            data: self.data.moved(low, high)?,
            padded: self.padded.moved(low, high)?,
            markers: self.markers.moved(low, high)?,
        })
    }

    pub(crate) fn shifted(self, displacement: isize) -> Result<Bounds, Error> {
        self.moved(displacement as i128, displacement as i128)
    }

    pub(crate) fn repeated(self, count: usize, stride: isize) -> Result<Bounds, Error> {
        let Some(steps) = count.checked_sub(1) else { return Ok(Bounds::default()) };
        let last = steps as i128 * stride as i128;
        self.moved(last.min(0), last.max(0))
    }

    pub(crate) fn union(self, other: Bounds) -> Bounds {
        Bounds {
            data: self.data.union(other.data),
            padded: self.padded.union(other.padded),
            markers: self.markers.union(other.markers),
        }
    }

    /// Rounds the extent up as a compiler does a struct's, unless the user has set a bound.
    pub(crate) fn aligned(mut self, alignment: usize) -> Result<Bounds, Error> {
        if self.markers.low.is_none() && self.markers.high.is_none() {
            let padding = (-(self.extent()? as i128)).rem_euclid(alignment as i128);
            self.padded = self.padded.moved(0, padding)?;
        }
        Ok(self)
    }
}
