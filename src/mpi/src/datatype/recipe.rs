//! The call that made a datatype: how to make it again, and how to tell the application of it.

use std::mem;
use std::rc::Rc;

use ferry_datatype::{DarrayDimension, Distribution, Order, SubarrayDimension, TypeMap};

use super::{Datatype, TypeClass};
use crate::{Class, Error, Result};

/// What strides and displacements are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Extents of the old type.
    Extents,
    /// Bytes.
    Bytes,
}

/// How a dimension of a distributed array is dealt out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Distribute {
    Block,
    Cyclic,
    None,
}

/// One dimension of a distributed array, as the application gave it.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The length of the whole array.
    pub size: usize,
    /// How it is dealt out.
    pub distribute: Distribute,
    /// The block length, which need make no sense where it is ignored; `None` is the default.
    pub block: Option<i32>,
    /// The length of the process grid.
    pub processes: usize,
}

impl Axis {
    fn checked(&self) -> Result<DarrayDimension> {
        let length = |block| usize::try_from(block).map_err(|_| error!(Arg, "a darg of {block} is negative"));
        let distribution = match self.distribute {
            Distribute::Block => Distribution::Block(self.block.map(length).transpose()?),
            Distribute::Cyclic => Distribution::Cyclic(self.block.map(length).transpose()?),
            Distribute::None => Distribution::None,
        };
        Ok(DarrayDimension { size: self.size, distribution, processes: self.processes })
    }
}

/// A constructor, with all its arguments but the old types.
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Shape {
    Named,
    Dup,
    Contiguous { count: usize },
    Vector { count: usize, length: usize, stride: isize, unit: Unit },
    Indexed { lengths: Vec<usize>, displacements: Vec<isize>, unit: Unit },
    IndexedBlock { length: usize, displacements: Vec<isize>, unit: Unit },
    Struct { lengths: Vec<usize>, displacements: Vec<isize> },
    Subarray { dimensions: Vec<SubarrayDimension>, order: Order },
    Darray { size: usize, rank: usize, axes: Vec<Axis>, order: Order },
    Resized { lb: isize, extent: isize },
    Fortran { class: TypeClass, precision: Option<i32>, range: Option<i32> },
}

/// The standard's name for a constructor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Combiner {
    Named,
    Dup,
    Contiguous,
    Vector,
    Hvector,
    Indexed,
    Hindexed,
    IndexedBlock,
    HindexedBlock,
    Struct,
    Subarray,
    Darray,
    Resized,
    F90Real,
    F90Complex,
    F90Integer,
}

/// An `int` argument of a constructor. Some are constants, whose values depend on the ABI.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    /// A number; `None` is `MPI_UNDEFINED`.
    Number(Option<i32>),
    /// A storage order.
    Order(Order),
    /// A distribution.
    Distribute(Distribute),
    /// The block length of a distribution; `None` is the default.
    Block(Option<i32>),
}

/// A constructor's arguments in their order, sorted by their type in C.
#[derive(Default)]
pub struct Contents {
    large: bool,
    /// Each `int`.
    pub integers: Vec<Argument>,
    /// Each `MPI_Aint`.
    pub addresses: Vec<isize>,
    /// Each `MPI_Count`, which only a `_c` form has.
    pub large_counts: Vec<i64>,
}

impl Contents {
    fn integers(&mut self, numbers: impl IntoIterator<Item = usize>) -> &mut Self {
        self.integers.extend(numbers.into_iter().map(|number| Argument::Number(Some(number as i32))));
        self
    }

    fn counts(&mut self, counts: impl IntoIterator<Item = usize>) -> &mut Self {
        self.distances(counts.into_iter().map(usize::cast_signed), Unit::Extents)
    }

    fn distances(&mut self, distances: impl IntoIterator<Item = isize>, unit: Unit) -> &mut Self {
        let distances = distances.into_iter();
        match unit {
            _ if self.large => self.large_counts.extend(distances.map(|distance| distance as i64)),
            Unit::Bytes => self.addresses.extend(distances),
            Unit::Extents => _ = self.integers(distances.map(isize::cast_unsigned)),
        }
        self
    }

    fn constants(&mut self, constants: impl IntoIterator<Item = Argument>) -> &mut Self {
        self.integers.extend(constants);
        self
    }
}

/// The call that made a datatype.
pub struct Recipe {
    /// The constructor.
    pub shape: Shape,
    /// The types that it was applied to.
    pub olds: Vec<Rc<Datatype>>,
    /// Whether it was called in its `_c` form.
    pub large: bool,
}

impl Drop for Recipe {
    // Without recursion, since types nest to any depth.
    fn drop(&mut self) {
        let mut pending = mem::take(&mut self.olds);
        while let Some(old) = pending.pop() {
            if let Some(mut old) = Rc::into_inner(old) {
                pending.append(&mut old.recipe.olds);
            }
        }
    }
}

impl Shape {
    /// The type map that it makes of the maps of the old types.
    pub(super) fn apply(&self, olds: &[&TypeMap]) -> Result<TypeMap> {
        let blocks = |lengths: &[usize], at: &[isize]| {
            lengths.iter().copied().zip(at.iter().copied()).collect::<Vec<_>>()
        };
        let map = match *self {
            Self::Named | Self::Dup | Self::Fortran { .. } => Ok(olds[0].clone()),
            Self::Contiguous { count } => TypeMap::contiguous(count, olds[0]),
            Self::Vector { count, length, stride, unit } => match unit {
                Unit::Extents => TypeMap::vector(count, length, stride, olds[0]),
                Unit::Bytes => TypeMap::hvector(count, length, stride, olds[0]),
            },
            Self::Indexed { ref lengths, ref displacements, unit } => match unit {
                Unit::Extents => TypeMap::indexed(blocks(lengths, displacements), olds[0]),
                Unit::Bytes => TypeMap::hindexed(blocks(lengths, displacements), olds[0]),
            },
            Self::IndexedBlock { length, ref displacements, unit } => match unit {
                Unit::Extents => TypeMap::indexed_block(length, displacements.iter().copied(), olds[0]),
                Unit::Bytes => TypeMap::hindexed_block(length, displacements.iter().copied(), olds[0]),
            },
            Self::Struct { ref lengths, ref displacements } => {
                let fields = blocks(lengths, displacements).into_iter().zip(olds);
                TypeMap::structure(fields.map(|((length, at), &old)| (length, at, old)))
            }
            Self::Subarray { ref dimensions, order } => TypeMap::subarray(dimensions, order, olds[0]),
            Self::Darray { size, rank, ref axes, order } => {
                let dimensions = axes.iter().map(Axis::checked).collect::<Result<Vec<_>>>()?;
                TypeMap::darray(size, rank, &dimensions, order, olds[0])
            }
            Self::Resized { lb, extent } => TypeMap::resized(lb, extent, olds[0]),
        };
        map.map_err(|error| Error::new(Class::Arg, error.to_string()))
    }
}

impl Recipe {
    /// The constructor's name.
    pub fn combiner(&self) -> Combiner {
        match self.shape {
            Shape::Named => Combiner::Named,
            Shape::Dup => Combiner::Dup,
            Shape::Contiguous { .. } => Combiner::Contiguous,
            Shape::Vector { unit: Unit::Extents, .. } => Combiner::Vector,
            Shape::Vector { unit: Unit::Bytes, .. } => Combiner::Hvector,
            Shape::Indexed { unit: Unit::Extents, .. } => Combiner::Indexed,
            Shape::Indexed { unit: Unit::Bytes, .. } => Combiner::Hindexed,
            Shape::IndexedBlock { unit: Unit::Extents, .. } => Combiner::IndexedBlock,
            Shape::IndexedBlock { unit: Unit::Bytes, .. } => Combiner::HindexedBlock,
            Shape::Struct { .. } => Combiner::Struct,
            Shape::Subarray { .. } => Combiner::Subarray,
            Shape::Darray { .. } => Combiner::Darray,
            Shape::Resized { .. } => Combiner::Resized,
            Shape::Fortran { class: TypeClass::Real, .. } => Combiner::F90Real,
            Shape::Fortran { class: TypeClass::Complex, .. } => Combiner::F90Complex,
            Shape::Fortran { class: TypeClass::Integer, .. } => Combiner::F90Integer,
        }
    }

    /// The constructor's arguments, but for the old types.
    pub fn contents(&self) -> Contents {
        let mut all = Contents { large: self.large, ..Contents::default() };
        match self.shape {
            Shape::Named | Shape::Dup => &mut all,
            Shape::Contiguous { count } => all.counts([count]),
            Shape::Vector { count, length, stride, unit } => {
                all.counts([count, length]).distances([stride], unit)
            }
            Shape::Indexed { ref lengths, ref displacements, unit } => all
                .counts([lengths.len()])
                .counts(lengths.iter().copied())
                .distances(displacements.iter().copied(), unit),
            Shape::IndexedBlock { length, ref displacements, unit } => {
                all.counts([displacements.len(), length]).distances(displacements.iter().copied(), unit)
            }
            Shape::Struct { ref lengths, ref displacements } => all
                .counts([lengths.len()])
                .counts(lengths.iter().copied())
                .distances(displacements.iter().copied(), Unit::Bytes),
            Shape::Subarray { ref dimensions, order } => all
                .integers([dimensions.len()])
                .counts(dimensions.iter().map(|dimension| dimension.size))
                .counts(dimensions.iter().map(|dimension| dimension.subsize))
                .counts(dimensions.iter().map(|dimension| dimension.start))
                .constants([Argument::Order(order)]),
            Shape::Darray { size, rank, ref axes, order } => all
                .integers([size, rank, axes.len()])
                .counts(axes.iter().map(|axis| axis.size))
                .constants(axes.iter().map(|axis| Argument::Distribute(axis.distribute)))
                .constants(axes.iter().map(|axis| Argument::Block(axis.block)))
                .integers(axes.iter().map(|axis| axis.processes))
                .constants([Argument::Order(order)]),
            Shape::Resized { lb, extent } => all.distances([lb, extent], Unit::Bytes),
            Shape::Fortran { class: TypeClass::Integer, range, .. } => {
                all.constants([Argument::Number(range)])
            }
            Shape::Fortran { precision, range, .. } => {
                all.constants([precision, range].map(Argument::Number))
            }
        };
        all
    }
}
