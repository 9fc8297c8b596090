//! Making, examining and freeing communicators.

use std::cell::RefCell;

use ferry_boundary::kinds::*;
use ferry_mpi::comm::Bridge;
use ferry_mpi::error::{Subject, SubjectKind};

use crate::requests::give;

/// Gives the application the communicator that `make` makes. If there is none, or an error, it is null.
#[inline(always)]
pub(crate) fn give_comm(
    mpi: &mut Mpi,
    newcomm: &Out<Handle<Comm>>,
    make: impl FnOnce(&mut Mpi) -> Result<Option<Comm>>,
) -> Result<()> {
    newcomm.set(Handle::NULL);
    if let Some(comm) = make(mpi)? {
        newcomm.set(mpi.publish(comm)?);
    }
    Ok(())
}

/// Stands in for a communicator that is being made from groups, so that its handler gets the call's errors.
struct Unborn(RefCell<Rc<Errhandler>>);

impl Subject for Unborn {
    fn kind(&self) -> SubjectKind {
        SubjectKind::Communicator
    }

    fn serial(&self) -> u32 {
        Handle::<Comm>::NULL.serial()
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.0
    }
}

fn give_parentless_comm(
    mpi: &mut Mpi,
    info: &Lazy<Option<Rc<Info>>>,
    errhandler: Rc<Errhandler>,
    newcomm: &Out<Handle<Comm>>,
    make: impl FnOnce(&mut Mpi, Rc<Errhandler>) -> Result<Option<Comm>>,
) -> Result<()> {
    let unborn = Rc::new(Unborn(RefCell::new(Rc::clone(&errhandler))));
    unborn.set_errhandler(Rc::clone(&errhandler))?;
    let made = give_comm(mpi, newcomm, |mpi| {
        let info = info.get(mpi)?;
        Ok(make(mpi, errhandler)?.inspect(|comm| comm.take_hints(info.as_deref())))
    });
    made.map_err(|error| error.on(unborn))
}

/// Duplicates a communicator, with its topology and the attributes that their keys copy.
pub fn comm_dup(mpi: &mut Mpi, comm: Rc<Comm>, newcomm: Out<Handle<Comm>>) -> Result<()> {
    comm_dup_with_info(mpi, comm, None, newcomm)
}

/// Duplicates a communicator, and gives the duplicate hints.
pub fn comm_dup_with_info(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    info: Option<Rc<Info>>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    newcomm.set(mpi.duplicate(&comm, info.as_deref()).inspect_err(|_| newcomm.set(Handle::NULL))?);
    Ok(())
}

/// Starts to duplicate a communicator.
pub fn comm_idup(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    newcomm: Out<Handle<Comm>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    comm_idup_with_info(mpi, comm, None, newcomm, request)
}

/// Starts to duplicate a communicator, and gives the duplicate hints.
pub fn comm_idup_with_info(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    info: Option<Rc<Info>>,
    newcomm: Out<Handle<Comm>>,
    request: Out<Handle<Request>>,
) -> Result<()> {
    let (handle, started) =
        mpi.start_duplicate(&comm, info.as_deref()).inspect_err(|_| newcomm.set(Handle::NULL))?;
    newcomm.set(handle);
    give(mpi, started, &request)
}

/// Makes a communicator over a subgroup, together with all processes of the old one.
pub fn comm_create(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    group: Rc<Group>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| mpi.create_comm(&comm, group))
}

/// Makes a communicator over a subgroup, together with only its members.
pub fn comm_create_group(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    group: Rc<Group>,
    tag: Tag,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| mpi.create_comm_among(&comm, group, tag))
}

/// Makes a communicator over a group, without an old one.
pub fn comm_create_from_group(
    mpi: &mut Mpi,
    group: Lazy<Rc<Group>>,
    stringtag: Lazy<StringTag>,
    info: Lazy<Option<Rc<Info>>>,
    errhandler: Rc<Errhandler>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_parentless_comm(mpi, &info, errhandler, &newcomm, |mpi, errhandler| {
        mpi.comm_from_group(group.get(mpi)?, &stringtag.get(mpi)?.0, errhandler)
    })
}

/// Makes a communicator for each colour, ordered by key.
pub fn comm_split(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    color: Option<i32>,
    key: i32,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    // Programs pass hashes as colours, and other libraries let the negative ones through.
    give_comm(mpi, &newcomm, |mpi| mpi.split(&comm, color.map(|color| color.cast_unsigned().into()), key))
}

/// Makes a communicator for each node, or for each instance of another resource.
pub fn comm_split_type(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    split_type: SplitType,
    key: i32,
    info: Option<Rc<Info>>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| mpi.split_by_type(&comm, split_type, key, info.as_deref()))
}

/// Makes an intercommunicator between two groups whose leaders share a communicator.
pub fn intercomm_create(
    mpi: &mut Mpi,
    local_comm: Rc<Comm>,
    local_leader: Rank,
    peer_comm: Lazy<Rc<Comm>>,
    remote_leader: Rank,
    tag: Tag,
    newintercomm: Out<Handle<Comm>>,
) -> Result<()> {
    let bridge = |library: &Library| Bridge::over(&*peer_comm.get(library)?, remote_leader, tag);
    give_comm(mpi, &newintercomm, |mpi| mpi.create_intercomm(&local_comm, local_leader, bridge).map(Some))
}

/// Makes an intercommunicator between two groups, without an old communicator.
pub fn intercomm_create_from_groups(
    mpi: &mut Mpi,
    local_group: Lazy<Rc<Group>>,
    local_leader: Rank,
    remote_group: Lazy<Rc<Group>>,
    remote_leader: Rank,
    stringtag: Lazy<StringTag>,
    info: Lazy<Option<Rc<Info>>>,
    errhandler: Rc<Errhandler>,
    newintercomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_parentless_comm(mpi, &info, errhandler, &newintercomm, |mpi, errhandler| {
        let (local, remote) =
            ((local_group.get(mpi)?, local_leader), (remote_group.get(mpi).ok(), remote_leader));
        mpi.intercomm_from_groups(local, remote, &stringtag.get(mpi)?.0, errhandler)
    })
}

/// Makes one communicator of both groups of an intercommunicator.
pub fn intercomm_merge(
    mpi: &mut Mpi,
    intercomm: Rc<Comm>,
    high: bool,
    newintracomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newintracomm, |mpi| mpi.merge(&intercomm, high).map(Some))
}

/// Frees a communicator and deletes its attributes.
pub fn comm_free(mpi: &mut Mpi, comm: InOut<Handle<Comm>>) -> Result<()> {
    let handle = comm.get(mpi)?;
    mpi.free_comm(handle)?;
    comm.set(Handle::NULL);
    Ok(())
}

/// Tells how alike two communicators are.
pub fn comm_compare(_mpi: &mut Mpi, comm1: Rc<Comm>, comm2: Rc<Comm>, result: Out<Likeness>) -> Result<()> {
    result.set(comm1.compare(&comm2));
    Ok(())
}

/// Tells whether a communicator is an intercommunicator.
pub fn comm_test_inter(_mpi: &mut Mpi, comm: Rc<Comm>, flag: Out<bool>) -> Result<()> {
    flag.set(comm.remote_group().is_some());
    Ok(())
}

/// Gives the size of an intercommunicator's remote group.
pub fn comm_remote_size(_mpi: &mut Mpi, comm: Rc<Comm>, size: Out<Length>) -> Result<()> {
    size.set(Length(comm.require_inter()?.size() as usize));
    Ok(())
}

/// Gives an intercommunicator's remote group.
pub fn comm_remote_group(mpi: &mut Mpi, comm: Rc<Comm>, group: Out<Handle<Group>>) -> Result<()> {
    group.set(mpi.publish(Rc::clone(comm.require_inter()?))?);
    Ok(())
}

/// Names a communicator.
pub fn comm_set_name(_mpi: &mut Mpi, comm: Rc<Comm>, comm_name: NewName) -> Result<()> {
    comm.name.replace(comm_name.0);
    Ok(())
}

/// Gives a communicator's name.
pub fn comm_get_name(
    _mpi: &mut Mpi,
    comm: Option<Rc<Comm>>,
    comm_name: OutText<ObjectName>,
    resultlen: Out<Length>,
) -> Result<()> {
    let name = comm.map_or("MPI_COMM_NULL".into(), |comm| comm.name.borrow().clone());
    resultlen.set(Length(comm_name.set(&name)));
    Ok(())
}

/// Changes a communicator's hints.
pub fn comm_set_info(_mpi: &mut Mpi, comm: Rc<Comm>, info: Option<Rc<Info>>) -> Result<()> {
    comm.take_hints(info.as_deref());
    Ok(())
}

/// Gives a communicator's hints, in a new info object.
pub fn comm_get_info(mpi: &mut Mpi, comm: Rc<Comm>, info_used: Out<Handle<Info>>) -> Result<()> {
    info_used.set(mpi.publish(comm.hints())?);
    Ok(())
}

/// Gives the kinds of hardware that `MPI_Comm_split_type` can split by, in a new info object.
pub fn get_hw_resource_info(mpi: &mut Mpi, hw_info: Out<Handle<Info>>) -> Result<()> {
    hw_info.set(mpi.publish(Info::from_iter([(ferry_mpi::comm::NODE_RESOURCE, "true")]))?);
    Ok(())
}
