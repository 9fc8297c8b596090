//! Spawning processes, and connecting to others.

use std::os::fd::BorrowedFd;

use ferry_boundary::Process;
use ferry_boundary::kinds::*;
use ferry_mpi::dynamic::{Launch, Wish};
use ferry_mpi::{Class, error};

use crate::communicators::give_comm;

fn spawn(
    mpi: &mut Mpi,
    (comm, root): (&Comm, Rank),
    (intercomm, codes): (&Out<Handle<Comm>>, &ErrorCodes),
    wishes: impl FnOnce(&Library) -> Result<Vec<Wish>>,
) -> Result<()> {
    let mpiexec = Process::library_folder().with_file_name("bin").join("mpiexec");
    give_comm(mpi, intercomm, |mpi| {
        let Launch { running, comm } = mpi.spawn_job(&mpiexec, comm, root, wishes)?;
        codes
            .write(running.into_iter().map(|runs| if runs { Code::Success } else { Class::Spawn.into() }))?;
        comm.map(Some)
    })
}

/// Starts a program's processes, and connects to them.
pub fn comm_spawn(
    mpi: &mut Mpi,
    command: Lazy<Command>,
    argv: Lazy<Arguments>,
    maxprocs: Lazy<Natural>,
    info: Lazy<Option<Rc<Info>>>,
    root: Rank,
    comm: Rc<Comm>,
    intercomm: Out<Handle<Comm>>,
    array_of_errcodes: ErrorCodes,
) -> Result<()> {
    spawn(mpi, (&comm, root), (&intercomm, &array_of_errcodes), |mpi| {
        let (command, args) = (command.get(mpi)?.0, argv.get(mpi)?.0);
        Ok(vec![Wish { command, args, maxprocs: maxprocs.get(mpi)?.0, info: info.get(mpi)? }])
    })
}

/// Starts the processes of several programs as one job, and connects to them.
pub fn comm_spawn_multiple(
    mpi: &mut Mpi,
    count: Lazy<Natural>,
    array_of_commands: Commands,
    array_of_argv: ArgumentLists,
    array_of_maxprocs: Array<Natural>,
    array_of_info: Array<Option<Rc<Info>>>,
    root: Rank,
    comm: Rc<Comm>,
    intercomm: Out<Handle<Comm>>,
    array_of_errcodes: ErrorCodes,
) -> Result<()> {
    spawn(mpi, (&comm, root), (&intercomm, &array_of_errcodes), |mpi| {
        let wish = |index| {
            Ok(Wish {
                command: array_of_commands.at(mpi, index)?.0,
                args: array_of_argv.0(index, count.get(mpi)?.0).0,
                maxprocs: array_of_maxprocs.at(mpi, index)?.0,
                info: array_of_info.at(mpi, index)?,
            })
        };
        (0..count.get(mpi)?.0).map(wish).collect()
    })
}

/// Gives the intercommunicator to the processes that spawned this one, or the null handle.
pub fn comm_get_parent(mpi: &mut Mpi, parent: Out<Handle<Comm>>) -> Result<()> {
    parent.set(mpi.parent());
    Ok(())
}

/// Opens a port, which lets in only those who are given its name.
pub fn open_port(mpi: &mut Mpi, _info: Option<Rc<Info>>, port_name: OutText<PortName>) -> Result<()> {
    port_name.set(&mpi.open_port()?);
    Ok(())
}

/// Closes a port.
pub fn close_port(mpi: &mut Mpi, port_name: String) -> Result<()> {
    mpi.close_port(&port_name)
}

/// Waits for another group to connect to a port.
pub fn comm_accept(
    mpi: &mut Mpi,
    port_name: Lazy<String>,
    info: Lazy<Option<Rc<Info>>>,
    root: Rank,
    comm: Rc<Comm>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| {
        mpi.accept(&comm, root, |mpi| info.get(mpi).and(port_name.get(mpi))).map(Some)
    })
}

/// Connects to the group that accepts on a port.
pub fn comm_connect(
    mpi: &mut Mpi,
    port_name: Lazy<String>,
    info: Lazy<Option<Rc<Info>>>,
    root: Rank,
    comm: Rc<Comm>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| {
        mpi.connect(&comm, root, |mpi| Ok((port_name.get(mpi)?, info.get(mpi)?))).map(Some)
    })
}

/// Connects to the process at the other end of a socket.
pub fn comm_join(mpi: &mut Mpi, fd: Natural, intercomm: Out<Handle<Comm>>) -> Result<()> {
    let fd = i32::try_from(fd.0).map_err(|_| error!(Arg, "fd = {}: it is not a descriptor", fd.0))?;
    // SAFETY: the application vouches for its socket. Any other number only makes system calls fail.
    give_comm(mpi, &intercomm, |mpi| mpi.join(unsafe { BorrowedFd::borrow_raw(fd) }).map(Some))
}

/// Waits for what is under way on a communicator, and frees it together with all its processes.
pub fn comm_disconnect(mpi: &mut Mpi, comm: InOut<Handle<Comm>>) -> Result<()> {
    let handle = comm.get(mpi)?;
    mpi.disconnect(handle)?;
    comm.set(Handle::NULL);
    Ok(())
}

/// Publishes a port under the name of a service.
pub fn publish_name(
    mpi: &mut Mpi,
    service_name: String,
    _info: Option<Rc<Info>>,
    port_name: String,
) -> Result<()> {
    mpi.publish_name(&service_name, &port_name)
}

/// Withdraws a name that this process has published.
pub fn unpublish_name(
    mpi: &mut Mpi,
    service_name: String,
    _info: Option<Rc<Info>>,
    port_name: String,
) -> Result<()> {
    mpi.unpublish_name(&service_name, &port_name)
}

/// Gives the port of a published service.
pub fn lookup_name(
    mpi: &mut Mpi,
    service_name: String,
    _info: Option<Rc<Info>>,
    port_name: OutText<PortName>,
) -> Result<()> {
    port_name.set(&mpi.lookup_name(&service_name)?);
    Ok(())
}
