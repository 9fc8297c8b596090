//! A finished datatype, and the questions that it answers.

use std::fmt;
use std::ops::ControlFlow;

use crate::construct::Draft;
use crate::layout::Layout;
use crate::{Basic, Comb, Error, walk};

/// An immutable datatype. Its size and bounds all fit in an `isize`.
///
/// A clone shares its description with the original, and so does a type that is built from it.
#[derive(Clone)]
pub struct TypeMap {
    size: usize,
    extent: isize,
    true_extent: isize,
    /// An array of up to this many is one run of bytes.
    pub(crate) contiguous_limit: usize,
    /// The layout of an endless array.
    pub(crate) tiled: Layout,
    pub(crate) draft: Draft,
}

impl TypeMap {
    pub(crate) fn new(draft: Draft) -> Result<TypeMap, Error> {
        let (extent, true_extent) = (draft.bounds.extent()?, draft.bounds.true_extent()?);
        let tiled = draft.layout.tiled(extent);
        let contiguous_limit = if tiled.is_run() { usize::MAX } else { usize::from(draft.layout.is_run()) };
        Ok(TypeMap { size: draft.layout.size(), extent, true_extent, contiguous_limit, tiled, draft })
    }

    /// Bytes of data.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The lower bound.
    pub fn lb(&self) -> isize {
        self.draft.bounds.lb()
    }

    /// The upper bound.
    pub fn ub(&self) -> isize {
        self.lb() + self.extent
    }

    /// Bytes from one element of an array to the next; it may be negative.
    #[inline]
    pub fn extent(&self) -> isize {
        self.extent
    }

    /// The displacement of the lowest byte of data, or 0 if there is none.
    pub fn true_lb(&self) -> isize {
        self.draft.bounds.true_lb()
    }

    /// Bytes from the lowest byte of data to the end of the highest.
    #[inline]
    pub fn true_extent(&self) -> isize {
        self.true_extent
    }

    /// The true lower bound and true extent of an array of `count`: the memory that it touches.
    pub fn span(&self, count: usize) -> Result<(isize, usize), Error> {
        let bounds = self.draft.bounds.repeated(count, self.extent)?;
        Ok((bounds.true_lb(), bounds.true_extent()? as usize))
    }

    /// Whether an array of `count` is one run of bytes, which then begins at [`Self::run_start`].
    #[inline]
    pub fn is_contiguous(&self, count: usize) -> bool {
        count <= self.contiguous_limit
    }

    /// The displacement of a contiguous array's first byte.
    #[inline]
    pub fn run_start(&self) -> isize {
        self.tiled.offset
    }

    /// The one predefined type that all the data has. A pair counts as one type; no data has none.
    #[inline]
    pub fn uniform(&self) -> Option<Basic> {
        self.draft.uniform
    }

    /// The number of basic elements in the first `bytes` packed bytes of an array, unless they end
    /// inside one. A pair is two elements.
    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        let place = self.draft.signature.locate(bytes, |amount| amount.bytes);
        let before = place.map(|place| place.before).unwrap_or_default();
        (before.bytes == bytes).then_some(before.elements)
    }

    /// The packed bytes of the first `elements` basic elements of an array, if an `isize` holds them.
    pub fn bytes_of(&self, elements: usize) -> Option<usize> {
        let place = self.draft.signature.locate(elements, |amount| amount.elements);
        let bytes = place.map_or(0, |place| place.before.bytes);
        isize::try_from(bytes).is_ok().then_some(bytes)
    }

    /// Visits the displacement and length of each run in packed bytes `offset..offset + len` of an
    /// endless array, in packed order, until `visit` breaks. Adjacent runs come joined.
    pub fn runs(
        &self,
        offset: usize,
        len: usize,
        mut visit: impl FnMut(isize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        walk::runs(&self.tiled, offset, len, &mut visit)
    }

    /// As [`Self::runs`], but regular runs come together, and adjacent ones need not come joined.
    pub fn combs(&self, offset: usize, len: usize, mut visit: impl FnMut(Comb)) {
        _ = walk::walk(&self.tiled, 0, offset, len, &mut walk::Combs(&mut visit));
    }

    /// The type of basic element `index` of an endless array, and how many of it are in a row from there.
    pub fn element(&self, index: usize) -> Option<(Basic, usize)> {
        self.draft.signature.locate(index, |amount| amount.elements).map(|place| (place.basic, place.run))
    }
}

impl fmt::Debug for TypeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeMap")
            .field("size", &self.size)
            .field("lb", &self.lb())
            .field("extent", &self.extent)
            .field("uniform", &self.uniform())
            .finish_non_exhaustive()
    }
}
