//! The constructors of datatypes. All come down to repeating, shifting, joining and resizing.

use crate::bounds::Bounds;
use crate::error::{Error, fit};
use crate::layout::Layout;
use crate::signature::{Signature, SignatureBuilder};
use crate::{Basic, Class, TypeMap};

/// A datatype under construction. Each step checks its size and bounds before anything else.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) bounds: Bounds,
    pub(crate) layout: Layout,
    pub(crate) signature: Signature,
    pub(crate) uniform: Option<Basic>,
    pub(crate) alignment: usize,
}

impl Draft {
    fn without_data(bounds: Bounds) -> Draft {
        Draft { bounds, layout: Layout::run(0), signature: Signature::EMPTY, uniform: None, alignment: 1 }
    }

    pub(crate) fn scalar(basic: Basic) -> Draft {
        Draft {
            bounds: Bounds::of_bytes(basic.size() as isize),
            layout: Layout::run(basic.size()),
            signature: Signature::of(basic),
            uniform: Some(basic),
            alignment: basic.alignment(),
        }
    }

    pub(crate) fn repeated(&self, count: usize, stride: isize) -> Result<Draft, Error> {
        let size = fit("size", count as i128 * self.layout.size() as i128)?;
        let bounds = self.bounds.repeated(count, stride)?;
        if size == 0 {
            return Ok(Draft::without_data(bounds));
        }
        let (layout, signature) = (self.layout.repeated(count, stride), self.signature.repeated(count));
        Ok(Draft { bounds, layout, signature, ..*self })
    }

    pub(crate) fn shifted(self, displacement: isize) -> Result<Draft, Error> {
        let bounds = self.bounds.shifted(displacement)?;
        Ok(Draft { bounds, layout: self.layout.shifted(displacement), ..self })
    }

    pub(crate) fn resized(self, lb: isize, extent: isize) -> Result<Draft, Error> {
        let ub = fit("upper bound", lb as i128 + extent as i128)?;
        Ok(Draft { bounds: self.bounds.with_markers(Some(lb), Some(ub)), ..self })
    }

    pub(crate) fn joined(blocks: &mut dyn Iterator<Item = Result<Draft, Error>>) -> Result<Draft, Error> {
        let mut all = Draft::without_data(Bounds::default());
        let (mut size, mut layouts, mut signature) = (0, Vec::new(), SignatureBuilder::default());
        for block in blocks {
            let block = block?;
            all.bounds = all.bounds.union(block.bounds);
            if block.layout.size() > 0 {
                all.uniform = block.uniform.filter(|_| size == 0 || all.uniform == block.uniform);
                all.alignment = all.alignment.max(block.alignment);
                size = fit("size", size as i128 + block.layout.size() as i128)?;
                signature.push(&block.signature);
                layouts.push(block.layout);
            }
        }
        Ok(Draft { layout: Layout::joined(layouts), signature: signature.finish(), ..all })
    }
}

impl TypeMap {
    /// A predefined datatype.
    pub fn basic(basic: Basic) -> TypeMap {
        let marker = |low, high| TypeMap::new(Draft::without_data(Bounds::default().with_markers(low, high)));
        let map = match basic.class() {
            Class::Marker if basic == Basic::Lb => marker(Some(0), None),
            Class::Marker => marker(None, Some(0)),
            Class::Pair(value, index) => {
                let index_at = value.size().next_multiple_of(index.alignment()) as isize;
                TypeMap::structure([(1, 0, &TypeMap::basic(value)), (1, index_at, &TypeMap::basic(index))])
                    .and_then(|pair| TypeMap::new(Draft { uniform: Some(basic), ..pair.draft }))
            }
            _ => TypeMap::new(Draft::scalar(basic)),
        };
        map.expect("a predefined type is too small to overflow")
    }

    pub(crate) fn block(&self, length: usize) -> Result<Draft, Error> {
        self.draft.repeated(length, self.extent())
    }

    /// Converts a number of extents to bytes.
    pub(crate) fn extents(&self, quantity: &'static str, count: i128) -> Result<isize, Error> {
        fit(quantity, count * self.extent() as i128)
    }

    /// `MPI_Type_contiguous`.
    pub fn contiguous(count: usize, old: &TypeMap) -> Result<TypeMap, Error> {
        TypeMap::new(old.block(count)?)
    }

    /// `MPI_Type_vector`: the stride is in extents of `old`.
    pub fn vector(count: usize, length: usize, stride: isize, old: &TypeMap) -> Result<TypeMap, Error> {
        let stride = if count > 1 && length > 0 { old.extents("stride", stride as i128)? } else { 0 };
        TypeMap::hvector(count, length, stride, old)
    }

    /// `MPI_Type_create_hvector`: the stride is in bytes.
    pub fn hvector(count: usize, length: usize, stride: isize, old: &TypeMap) -> Result<TypeMap, Error> {
        TypeMap::new(old.block(if count == 0 { 0 } else { length })?.repeated(count, stride)?)
    }

    /// `MPI_Type_indexed`: each block is a length, and a displacement in extents of `old`.
    pub fn indexed(
        blocks: impl IntoIterator<Item = (usize, isize)>,
        old: &TypeMap,
    ) -> Result<TypeMap, Error> {
        old.scattered(&mut blocks.into_iter(), old.extent())
    }

    /// `MPI_Type_create_hindexed`: each block is a length, and a displacement in bytes.
    pub fn hindexed(
        blocks: impl IntoIterator<Item = (usize, isize)>,
        old: &TypeMap,
    ) -> Result<TypeMap, Error> {
        old.scattered(&mut blocks.into_iter(), 1)
    }

    /// `MPI_Type_create_indexed_block`: displacements are in extents of `old`.
    pub fn indexed_block(
        length: usize,
        displacements: impl IntoIterator<Item = isize>,
        old: &TypeMap,
    ) -> Result<TypeMap, Error> {
        TypeMap::indexed(displacements.into_iter().map(|displacement| (length, displacement)), old)
    }

    /// `MPI_Type_create_hindexed_block`: displacements are in bytes.
    pub fn hindexed_block(
        length: usize,
        displacements: impl IntoIterator<Item = isize>,
        old: &TypeMap,
    ) -> Result<TypeMap, Error> {
        TypeMap::hindexed(displacements.into_iter().map(|displacement| (length, displacement)), old)
    }

    fn scattered(
        &self,
        blocks: &mut dyn Iterator<Item = (usize, isize)>,
        unit: isize,
    ) -> Result<TypeMap, Error> {
        // Blocks of one length share one layout, by which they are later seen to be alike.
        let mut previous = (1, self.draft.clone());
        TypeMap::new(Draft::joined(&mut blocks.filter(|&(length, _)| length > 0).map(|(length, at)| {
            if length != previous.0 {
                previous = (length, self.block(length)?);
            }
            previous.1.clone().shifted(fit("displacement", at as i128 * unit as i128)?)
        }))?)
    }

    /// `MPI_Type_create_struct`: each field is a length, a displacement in bytes and a type.
    pub fn structure<'a>(
        fields: impl IntoIterator<Item = (usize, isize, &'a TypeMap)>,
    ) -> Result<TypeMap, Error> {
        let mut blocks = fields.into_iter().map(|(length, at, old)| old.block(length)?.shifted(at));
        let draft = Draft::joined(&mut blocks)?;
        TypeMap::new(Draft { bounds: draft.bounds.aligned(draft.alignment)?, ..draft })
    }

    /// `MPI_Type_create_resized`.
    pub fn resized(lb: isize, extent: isize, old: &TypeMap) -> Result<TypeMap, Error> {
        TypeMap::new(old.draft.clone().resized(lb, extent)?)
    }
}
