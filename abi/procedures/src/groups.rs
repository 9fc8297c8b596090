//! Groups.

use ferry_boundary::kinds::*;
use ferry_mpi::group::Selection;

/// Gives the number of a group's members.
pub fn group_size(_mpi: &mut Mpi, group: Rc<Group>, size: Out<Length>) -> Result<()> {
    size.set(Length(group.size() as usize));
    Ok(())
}

/// Gives this process's rank in a group, or `MPI_UNDEFINED`.
pub fn group_rank(_mpi: &mut Mpi, group: Rc<Group>, rank: Out<Rank>) -> Result<()> {
    rank.set(group.rank().into());
    Ok(())
}

/// Gives the ranks in one group of some members of another.
pub fn group_translate_ranks(
    mpi: &mut Mpi,
    group1: Rc<Group>,
    n: Natural,
    ranks1: Array<Rank>,
    group2: Rc<Group>,
    ranks2: OutArray<Rank>,
) -> Result<()> {
    ranks2.require(n.0)?;
    let translated = (0..n.0).map(|index| group1.translate(ranks1.at(mpi, index)?, &group2));
    ranks2.write(translated.collect::<Result<Vec<_>>>()?)
}

/// Tells how alike two groups are.
pub fn group_compare(
    _mpi: &mut Mpi,
    group1: Rc<Group>,
    group2: Rc<Group>,
    result: Out<Likeness>,
) -> Result<()> {
    result.set(group1.compare(&group2));
    Ok(())
}

/// Makes the group of those who are in either of two groups.
pub fn group_union(
    mpi: &mut Mpi,
    group1: Rc<Group>,
    group2: Rc<Group>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    newgroup.set(mpi.publish_group(&[&group1, &group2], group1.union(&group2))?);
    Ok(())
}

/// Makes the group of those who are in both of two groups.
pub fn group_intersection(
    mpi: &mut Mpi,
    group1: Rc<Group>,
    group2: Rc<Group>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    newgroup.set(mpi.publish_group(&[&group1, &group2], group1.intersection(&group2))?);
    Ok(())
}

/// Makes the group of those who are in only the first of two groups.
pub fn group_difference(
    mpi: &mut Mpi,
    group1: Rc<Group>,
    group2: Rc<Group>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    newgroup.set(mpi.publish_group(&[&group1, &group2], group1.difference(&group2))?);
    Ok(())
}

/// Makes the group of the members with these ranks.
pub fn group_incl(
    mpi: &mut Mpi,
    group: Rc<Group>,
    n: Natural,
    ranks: Array<Rank>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    let selection = Selection::of_ranks(&group, (0..n.0).map(|index| ranks.at(mpi, index)))?;
    newgroup.set(mpi.publish_group(&[&group], selection.included())?);
    Ok(())
}

/// Makes the group of the members with other ranks than these.
pub fn group_excl(
    mpi: &mut Mpi,
    group: Rc<Group>,
    n: Natural,
    ranks: Array<Rank>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    let selection = Selection::of_ranks(&group, (0..n.0).map(|index| ranks.at(mpi, index)))?;
    newgroup.set(mpi.publish_group(&[&group], selection.excluded())?);
    Ok(())
}

/// Makes the group of the members in these ranges of ranks.
///
/// The ranges are only read, but the standard does not declare them `const`.
pub fn group_range_incl(
    mpi: &mut Mpi,
    group: Rc<Group>,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    let selection = Selection::of_ranges(&group, (0..n.0).map(|index| ranges.at(mpi, index)))?;
    newgroup.set(mpi.publish_group(&[&group], selection.included())?);
    Ok(())
}

/// Makes the group of the members outside these ranges of ranks.
pub fn group_range_excl(
    mpi: &mut Mpi,
    group: Rc<Group>,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Handle<Group>>,
) -> Result<()> {
    let selection = Selection::of_ranges(&group, (0..n.0).map(|index| ranges.at(mpi, index)))?;
    newgroup.set(mpi.publish_group(&[&group], selection.excluded())?);
    Ok(())
}

/// Gives up a handle to a group.
pub fn group_free(mpi: &mut Mpi, group: InOut<Handle<Group>>) -> Result<()> {
    let handle = group.get(mpi)?;
    mpi.release(handle)?;
    group.set(Handle::NULL);
    Ok(())
}

/// Gives a communicator's local group.
pub fn comm_group(mpi: &mut Mpi, comm: Rc<Comm>, group: Out<Handle<Group>>) -> Result<()> {
    group.set(mpi.publish(Rc::clone(comm.group()))?);
    Ok(())
}
