//! Questions about datatypes and addresses.

use ferry_boundary::kinds::*;
use ferry_mpi::datatype::Contents;
use ferry_mpi::error;

/// Gives the bytes of data in a datatype.
pub fn type_size(_mpi: Anytime, datatype: Rc<Datatype>, size: Out<MaybeCount>) -> Result<()> {
    size.set(MaybeCount(Some(datatype.map().size())));
    Ok(())
}

/// The MPI-3 name of `MPI_Type_size_c`.
pub fn type_size_x(_mpi: Anytime, datatype: Rc<Datatype>, size: Out<LargeCount>) -> Result<()> {
    size.set(LargeCount(Some(datatype.map().size())));
    Ok(())
}

/// Gives a datatype's lower bound and extent.
pub fn type_get_extent(
    _mpi: Anytime,
    datatype: Rc<Datatype>,
    lb: Out<Bytes>,
    extent: Out<Bytes>,
) -> Result<()> {
    lb.set(Bytes(datatype.map().lb()));
    extent.set(Bytes(datatype.map().extent()));
    Ok(())
}

/// The MPI-3 name of `MPI_Type_get_extent_c`.
pub fn type_get_extent_x(
    _mpi: Anytime,
    datatype: Rc<Datatype>,
    lb: Out<i64>,
    extent: Out<i64>,
) -> Result<()> {
    lb.set(datatype.map().lb() as i64);
    extent.set(datatype.map().extent() as i64);
    Ok(())
}

/// Gives the bounds of the data itself.
pub fn type_get_true_extent(
    _mpi: Anytime,
    datatype: Rc<Datatype>,
    true_lb: Out<Bytes>,
    true_extent: Out<Bytes>,
) -> Result<()> {
    true_lb.set(Bytes(datatype.map().true_lb()));
    true_extent.set(Bytes(datatype.map().true_extent()));
    Ok(())
}

/// The MPI-3 name of `MPI_Type_get_true_extent_c`.
pub fn type_get_true_extent_x(
    _mpi: Anytime,
    datatype: Rc<Datatype>,
    true_lb: Out<i64>,
    true_extent: Out<i64>,
) -> Result<()> {
    true_lb.set(datatype.map().true_lb() as i64);
    true_extent.set(datatype.map().true_extent() as i64);
    Ok(())
}

/// Gives a datatype's extent, as MPI-1 did.
pub fn type_extent(_mpi: Anytime, datatype: Rc<Datatype>, extent: Out<OldAint>) -> Result<()> {
    extent.set(OldAint(datatype.map().extent()));
    Ok(())
}

/// Gives a datatype's lower bound, as MPI-1 did.
pub fn type_lb(_mpi: Anytime, datatype: Rc<Datatype>, displacement: Out<OldAint>) -> Result<()> {
    displacement.set(OldAint(datatype.map().lb()));
    Ok(())
}

/// Gives a datatype's upper bound, as MPI-1 did.
pub fn type_ub(_mpi: Anytime, datatype: Rc<Datatype>, displacement: Out<OldAint>) -> Result<()> {
    displacement.set(OldAint(datatype.map().ub()));
    Ok(())
}

fn contents_without_large_counts(datatype: &Datatype) -> Result<Contents> {
    if datatype.recipe().large {
        return Err(error!(
            Type,
            "datatype was made with large counts, so it needs the _c form of this call"
        ));
    }
    Ok(datatype.recipe().contents())
}

/// Tells which constructor made a datatype, and with how many arguments.
pub fn type_get_envelope(
    _mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    num_integers: Out<Length>,
    num_addresses: Out<Length>,
    num_datatypes: Out<Length>,
    combiner: Out<Combiner>,
) -> Result<()> {
    let contents = contents_without_large_counts(&datatype)?;
    num_integers.set(Length(contents.integers.len()));
    num_addresses.set(Length(contents.addresses.len()));
    num_datatypes.set(Length(datatype.recipe().olds.len()));
    combiner.set(datatype.recipe().combiner());
    Ok(())
}

/// Tells which constructor made a datatype, and with how many arguments.
pub fn type_get_envelope_c(
    _mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    num_integers: Out<Count>,
    num_addresses: Out<Count>,
    num_large_counts: Out<Count>,
    num_datatypes: Out<Count>,
    combiner: Out<Combiner>,
) -> Result<()> {
    let contents = datatype.recipe().contents();
    num_integers.set(Count(contents.integers.len()));
    num_addresses.set(Count(contents.addresses.len()));
    num_large_counts.set(Count(contents.large_counts.len()));
    num_datatypes.set(Count(datatype.recipe().olds.len()));
    combiner.set(datatype.recipe().combiner());
    Ok(())
}

fn require_room<T>(array: &OutArray<T>, room: usize, needed: usize) -> Result<()> {
    if room < needed {
        return Err(error!(Arg, "{} has room for {room} values, but there are {needed}", array.name()));
    }
    array.require(needed)
}

fn give<T>(values: Vec<T>, array: &OutArray<T>, room: usize) -> Result<()> {
    require_room(array, room, values.len())?;
    array.write(values)
}

fn give_old_types(
    mpi: &mut Mpi,
    datatype: &Datatype,
    array: &OutArray<Handle<Datatype>>,
    room: usize,
) -> Result<()> {
    let recipe = datatype.recipe();
    if recipe.combiner() == Combiner::Named {
        return Err(error!(Type, "datatype = {}: a named type has no contents", datatype.name.borrow()));
    }
    require_room(array, room, recipe.olds.len())?;
    array.write(recipe.olds.iter().map(|old| mpi.publish(Rc::clone(old))).collect::<Result<Vec<_>>>()?)
}

/// Gives the arguments that a datatype was made with.
pub fn type_get_contents(
    mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    max_integers: Length,
    max_addresses: Length,
    max_datatypes: Length,
    array_of_integers: OutArray<Argument>,
    array_of_addresses: OutArray<isize>,
    array_of_datatypes: OutArray<Handle<Datatype>>,
) -> Result<()> {
    let contents = contents_without_large_counts(&datatype)?;
    give(contents.integers, &array_of_integers, max_integers.0)?;
    give(contents.addresses, &array_of_addresses, max_addresses.0)?;
    give_old_types(mpi, &datatype, &array_of_datatypes, max_datatypes.0)
}

/// Gives the arguments that a datatype was made with.
pub fn type_get_contents_c(
    mpi: &mut Mpi,
    datatype: Rc<Datatype>,
    max_integers: Count,
    max_addresses: Count,
    max_large_counts: Count,
    max_datatypes: Count,
    array_of_integers: OutArray<Argument>,
    array_of_addresses: OutArray<isize>,
    array_of_large_counts: OutArray<i64>,
    array_of_datatypes: OutArray<Handle<Datatype>>,
) -> Result<()> {
    let contents = datatype.recipe().contents();
    give(contents.integers, &array_of_integers, max_integers.0)?;
    give(contents.addresses, &array_of_addresses, max_addresses.0)?;
    give(contents.large_counts, &array_of_large_counts, max_large_counts.0)?;
    give_old_types(mpi, &datatype, &array_of_datatypes, max_datatypes.0)
}

/// Names a datatype.
pub fn type_set_name(_mpi: &mut Mpi, datatype: Rc<Datatype>, type_name: NewName) -> Result<()> {
    datatype.name.replace(type_name.0);
    Ok(())
}

/// Gives a datatype's name.
pub fn type_get_name(
    _mpi: &mut Mpi,
    datatype: Option<Rc<Datatype>>,
    type_name: OutText<ObjectName>,
    resultlen: Out<Length>,
) -> Result<()> {
    let name = datatype.map_or("MPI_DATATYPE_NULL".into(), |datatype| datatype.name.borrow().clone());
    resultlen.set(Length(type_name.set(&name)));
    Ok(())
}

/// Gives the type of Fortran's numbers of a class and size.
pub fn type_match_size(
    _mpi: &mut Mpi,
    typeclass: TypeClass,
    size: i32,
    datatype: Out<Handle<Datatype>>,
) -> Result<()> {
    datatype.set(typeclass.of_size(size)?);
    Ok(())
}

/// Gives the pair type for `MPI_MINLOC` and `MPI_MAXLOC`, or `MPI_DATATYPE_NULL` if there is none.
pub fn type_get_value_index(
    mpi: &mut Mpi,
    value_type: Handle<Datatype>,
    index_type: Handle<Datatype>,
    pair_type: Out<Handle<Datatype>>,
) -> Result<()> {
    mpi.object(value_type).map_err(|error| error.about("value_type"))?;
    mpi.object(index_type).map_err(|error| error.about("index_type"))?;
    pair_type.set(Datatype::pair_of(value_type, index_type));
    Ok(())
}

/// Gives the address of a place in memory.
pub fn get_address(_mpi: Anytime, location: InBuffer, address: Out<isize>) -> Result<()> {
    address.set(location.as_integer());
    Ok(())
}

/// The MPI-1 form of `MPI_Get_address`.
pub fn address(_mpi: Anytime, location: InBuffer, address: Out<OldAint>) -> Result<()> {
    address.set(OldAint(location.as_integer()));
    Ok(())
}

/// Adds a displacement to an address.
pub fn aint_add(base: isize, disp: isize) -> isize {
    base.wrapping_add(disp)
}

/// Gives the displacement of one address from another.
pub fn aint_diff(addr1: isize, addr2: isize) -> isize {
    addr1.wrapping_sub(addr2)
}
