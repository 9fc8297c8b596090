//! Making and freeing datatypes.

use ferry_boundary::kinds::*;
use ferry_datatype::SubarrayDimension;
use ferry_mpi::Class;
use ferry_mpi::datatype::{Axis, Recipe, Shape, Unit};

fn create(mpi: &mut Mpi, shape: Shape, olds: Vec<Rc<Datatype>>, newtype: NewType) -> Result<()> {
    newtype.place.set(mpi.publish(Datatype::derive(Recipe { shape, olds, large: newtype.large })?)?);
    Ok(())
}

/// The numbers in an array of one of the kinds that wrap a number.
fn numbers<T, N>(mpi: &Mpi, array: &Array<T>, len: usize, number: fn(T) -> N) -> Result<Vec<N>> {
    (0..len).map(|index| array.at(mpi, index).map(number)).collect()
}

/// Makes a type of elements in a row.
pub fn type_contiguous(mpi: &mut Mpi, count: Count, oldtype: Rc<Datatype>, newtype: NewType) -> Result<()> {
    create(mpi, Shape::Contiguous { count: count.0 }, vec![oldtype], newtype)
}

/// Makes a type of equal blocks, a number of elements apart.
pub fn type_vector(
    mpi: &mut Mpi,
    count: Count,
    blocklength: Count,
    stride: Elements,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let shape =
        Shape::Vector { count: count.0, length: blocklength.0, stride: stride.0, unit: Unit::Extents };
    create(mpi, shape, vec![oldtype], newtype)
}

/// Makes a type of equal blocks, a number of bytes apart.
pub fn type_create_hvector(
    mpi: &mut Mpi,
    count: Count,
    blocklength: Count,
    stride: Bytes,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let shape = Shape::Vector { count: count.0, length: blocklength.0, stride: stride.0, unit: Unit::Bytes };
    create(mpi, shape, vec![oldtype], newtype)
}

/// Makes a type of blocks at displacements in elements.
pub fn type_indexed(
    mpi: &mut Mpi,
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<Elements>,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let lengths = numbers(mpi, &array_of_blocklengths, count.0, |length| length.0)?;
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    create(mpi, Shape::Indexed { lengths, displacements, unit: Unit::Extents }, vec![oldtype], newtype)
}

/// Makes a type of blocks at displacements in bytes.
pub fn type_create_hindexed(
    mpi: &mut Mpi,
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<Bytes>,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let lengths = numbers(mpi, &array_of_blocklengths, count.0, |length| length.0)?;
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    create(mpi, Shape::Indexed { lengths, displacements, unit: Unit::Bytes }, vec![oldtype], newtype)
}

/// Makes a type of equal blocks at displacements in elements.
pub fn type_create_indexed_block(
    mpi: &mut Mpi,
    count: Count,
    blocklength: Count,
    array_of_displacements: Array<Elements>,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    let shape = Shape::IndexedBlock { length: blocklength.0, displacements, unit: Unit::Extents };
    create(mpi, shape, vec![oldtype], newtype)
}

/// Makes a type of equal blocks at displacements in bytes.
pub fn type_create_hindexed_block(
    mpi: &mut Mpi,
    count: Count,
    blocklength: Count,
    array_of_displacements: Array<Bytes>,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    let shape = Shape::IndexedBlock { length: blocklength.0, displacements, unit: Unit::Bytes };
    create(mpi, shape, vec![oldtype], newtype)
}

/// Makes a type of blocks that each have a type of their own.
pub fn type_create_struct(
    mpi: &mut Mpi,
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<Bytes>,
    array_of_types: Array<Rc<Datatype>>,
    newtype: NewType,
) -> Result<()> {
    let lengths = numbers(mpi, &array_of_blocklengths, count.0, |length| length.0)?;
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    let olds = array_of_types.read(mpi, count.0)?;
    create(mpi, Shape::Struct { lengths, displacements }, olds, newtype)
}

/// A negative size in the description of an array is a bad argument, and not a bad count.
fn bad_argument(error: ferry_mpi::Error) -> ferry_mpi::Error {
    error.reclassified(Class::Arg)
}

/// Makes the type of a box within a multidimensional array.
pub fn type_create_subarray(
    mpi: &mut Mpi,
    ndims: Length,
    array_of_sizes: Array<Count>,
    array_of_subsizes: Array<Count>,
    array_of_starts: Array<Count>,
    order: Order,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let dimension = |index| {
        Ok(SubarrayDimension {
            size: array_of_sizes.at(mpi, index)?.0,
            subsize: array_of_subsizes.at(mpi, index)?.0,
            start: array_of_starts.at(mpi, index)?.0,
        })
    };
    let dimensions = (0..ndims.0).map(dimension).collect::<Result<_>>().map_err(bad_argument)?;
    create(mpi, Shape::Subarray { dimensions, order }, vec![oldtype], newtype)
}

/// Makes the type of one process's share of a distributed array.
pub fn type_create_darray(
    mpi: &mut Mpi,
    size: Length,
    rank: Length,
    ndims: Length,
    array_of_gsizes: Array<Count>,
    array_of_distribs: Array<Distribute>,
    array_of_dargs: Array<Darg>,
    array_of_psizes: Array<Length>,
    order: Order,
    oldtype: Rc<Datatype>,
    newtype: NewType,
) -> Result<()> {
    let axis = |index| {
        Ok(Axis {
            size: array_of_gsizes.at(mpi, index)?.0,
            distribute: array_of_distribs.at(mpi, index)?,
            block: array_of_dargs.at(mpi, index)?.0,
            processes: array_of_psizes.at(mpi, index)?.0,
        })
    };
    let axes = (0..ndims.0).map(axis).collect::<Result<_>>().map_err(bad_argument)?;
    create(mpi, Shape::Darray { size: size.0, rank: rank.0, axes, order }, vec![oldtype], newtype)
}

/// Makes a type with the same data and other bounds.
pub fn type_create_resized(
    mpi: &mut Mpi,
    oldtype: Rc<Datatype>,
    lb: Bytes,
    extent: Bytes,
    newtype: NewType,
) -> Result<()> {
    create(mpi, Shape::Resized { lb: lb.0, extent: extent.0 }, vec![oldtype], newtype)
}

/// The MPI-1 form of `MPI_Type_create_hvector`.
pub fn type_hvector(
    mpi: &mut Mpi,
    count: Length,
    blocklength: Length,
    stride: OldAint,
    oldtype: Rc<Datatype>,
    newtype: Out<Handle<Datatype>>,
) -> Result<()> {
    type_create_hvector(mpi, Count(count.0), Count(blocklength.0), Bytes(stride.0), oldtype, newtype.into())
}

/// The MPI-1 form of `MPI_Type_create_hindexed`.
pub fn type_hindexed(
    mpi: &mut Mpi,
    count: Length,
    array_of_blocklengths: Array<Length>,
    array_of_displacements: Array<OldAint>,
    oldtype: Rc<Datatype>,
    newtype: Out<Handle<Datatype>>,
) -> Result<()> {
    let lengths = numbers(mpi, &array_of_blocklengths, count.0, |length| length.0)?;
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    create(mpi, Shape::Indexed { lengths, displacements, unit: Unit::Bytes }, vec![oldtype], newtype.into())
}

/// The MPI-1 form of `MPI_Type_create_struct`.
pub fn type_struct(
    mpi: &mut Mpi,
    count: Length,
    array_of_blocklengths: Array<Length>,
    array_of_displacements: Array<OldAint>,
    array_of_types: Array<Rc<Datatype>>,
    newtype: Out<Handle<Datatype>>,
) -> Result<()> {
    let lengths = numbers(mpi, &array_of_blocklengths, count.0, |length| length.0)?;
    let displacements = numbers(mpi, &array_of_displacements, count.0, |at| at.0)?;
    let olds = array_of_types.read(mpi, count.0)?;
    create(mpi, Shape::Struct { lengths, displacements }, olds, newtype.into())
}

/// Gives the type of Fortran's reals with a decimal precision and range.
pub fn type_create_f90_real(
    mpi: &mut Mpi,
    p: Option<i32>,
    r: Option<i32>,
    newtype: Out<Handle<Datatype>>,
) -> Result<()> {
    newtype.set(mpi.fortran_type(TypeClass::Real, p, r)?);
    Ok(())
}

/// Gives the type of Fortran's complex numbers with a decimal precision and range.
pub fn type_create_f90_complex(
    mpi: &mut Mpi,
    p: Option<i32>,
    r: Option<i32>,
    newtype: Out<Handle<Datatype>>,
) -> Result<()> {
    newtype.set(mpi.fortran_type(TypeClass::Complex, p, r)?);
    Ok(())
}

/// Gives the type of Fortran's integers with a decimal range.
pub fn type_create_f90_integer(mpi: &mut Mpi, r: Option<i32>, newtype: Out<Handle<Datatype>>) -> Result<()> {
    newtype.set(mpi.fortran_type(TypeClass::Integer, None, r)?);
    Ok(())
}

/// Makes a copy of a datatype.
pub fn type_dup(mpi: &mut Mpi, oldtype: Rc<Datatype>, newtype: Out<Handle<Datatype>>) -> Result<()> {
    newtype.set(mpi.duplicate_type(&oldtype).inspect_err(|_| newtype.set(Handle::NULL))?);
    Ok(())
}

/// Makes a datatype fit for communication.
pub fn type_commit(mpi: &mut Mpi, datatype: InOut<Handle<Datatype>>) -> Result<()> {
    mpi.object(datatype.get(mpi)?)?.commit();
    Ok(())
}

/// Gives up a datatype; what has been started with it or built from it is not affected.
pub fn type_free(mpi: &mut Mpi, datatype: InOut<Handle<Datatype>>) -> Result<()> {
    let handle = datatype.get(mpi)?;
    mpi.free_type(handle)?;
    datatype.set(Handle::NULL);
    Ok(())
}
