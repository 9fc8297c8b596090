//! Ports, and uniting and parting groups.

use std::os::fd::BorrowedFd;
use std::rc::Rc;
use std::time::Duration;

use ferry_pmi::port::{self, Meeting, Port, Reach};

use super::tie::Tie;
use crate::comm::{Comm, Context, Traffic};
use crate::group::take;
use crate::handle::Handle;
use crate::info::Info;
use crate::{Class, Library, Mpi, Rank, Result};

/// How long `MPI_Comm_connect` waits for an `MPI_Comm_accept`, unless its info says otherwise.
const PATIENCE: Duration = Duration::from_secs(120);
/// The room for a port's name in every ABI.
const NAME_ROOM: usize = 256;

/// What a root has from the other one: its greeting, and a tie unless something else watches over it.
pub(super) type Heard = (Vec<u8>, Option<Tie>);

fn tied(meeting: Meeting) -> Result<Heard> {
    let tie =
        Tie::new(meeting.socket).map_err(|cause| error!(Other, "cannot watch the connection: {cause}"))?;
    Ok((meeting.heard, Some(tie)))
}

fn patience(info: Option<&Info>) -> Result<Duration> {
    let Some(text) = info.and_then(|info| info.get("timeout")) else { return Ok(PATIENCE) };
    let seconds = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| error!(InfoValue, "info: timeout = {text:?} is not a number of seconds"))
}

pub(super) fn open(reach: Reach) -> Result<Port> {
    Port::open(reach).map_err(|cause| error!(Port, "cannot open a port: {cause}"))
}

impl Comm {
    /// Checks the arguments that all these calls share.
    pub(super) fn checked_root(&self, root: Rank) -> Result<u32> {
        self.require_intra()?;
        root.within(self.size()).ok_or_else(|| self.not_a_rank(Class::Root, "root", root))
    }
}

impl Library {
    /// `MPI_Open_port`.
    pub fn open_port(&mut self) -> Result<String> {
        let port = Rc::new(open(Reach::Network)?);
        self.dynamic.ports.insert(port.name().to_owned(), Rc::clone(&port));
        Ok(port.name().to_owned())
    }

    fn port(&self, name: &str) -> Result<Rc<Port>> {
        let port = self.dynamic.ports.get(name.trim()).cloned();
        port.ok_or_else(|| error!(Port, "port_name = {name:?}: this process has no such open port"))
    }

    /// `MPI_Close_port`.
    pub fn close_port(&mut self, name: &str) -> Result<()> {
        self.port(name)?.close();
        self.dynamic.ports.remove(name.trim());
        Ok(())
    }
}

impl Mpi {
    /// Makes the intercommunicator between this group and another, whose family it gives too. Only the
    /// root calls `meet`, which trades greetings with the other root.
    pub(super) fn unite(
        &mut self,
        comm: &Comm,
        root: u32,
        meet: impl FnOnce(&mut Self, &[u8]) -> Result<Heard>,
    ) -> Result<(Comm, u64)> {
        let (cards, mut tie) = (self.gather_cards(comm)?, None);
        let message = self.announce(comm, root, |mpi| {
            let (ours, heard) = (mpi.contexts.mint(), &mut Vec::new());
            (*heard, tie) =
                meet(mpi, &[&ours.to_bytes()[..], &mpi.dynamic.family.to_le_bytes(), &cards].concat())?;
            let mut rest = &heard[..];
            Ok([&ours.min(Context::take(&mut rest)?).to_bytes(), rest].concat())
        })?;
        let mut rest = &*message;
        let (context, family) = (Context::take(&mut rest)?, u64::from_le_bytes(take(&mut rest)?));
        let remote = self.read_cards(&cards, rest)?;
        if comm.group().peers().any(|peer| remote.contains(peer)) {
            return Err(error!(Comm, "the two groups have a process in common"));
        }
        self.dynamic.ties.extend(tie.map(|tie| (context.of(Traffic::PointToPoint), tie)));
        Ok((comm.offspring(context, Rc::clone(comm.group()), Some(Rc::new(remote))), family))
    }

    /// `MPI_Comm_accept`. Only the root calls `port_name`.
    pub fn accept(
        &mut self,
        comm: &Comm,
        root: Rank,
        port_name: impl FnOnce(&Library) -> Result<String>,
    ) -> Result<Comm> {
        let united = self.unite(comm, comm.checked_root(root)?, |mpi, greeting| {
            let port = mpi.port(&port_name(mpi)?)?;
            let meeting = port.accept(greeting, &mut mpi.pauses());
            tied(meeting.map_err(|cause| error!(Port, "cannot accept on the port: {cause}"))?)
        });
        Ok(united?.0)
    }

    /// `MPI_Comm_connect`. Only the root calls `arguments`, for the port's name and the info.
    pub fn connect(
        &mut self,
        comm: &Comm,
        root: Rank,
        arguments: impl FnOnce(&Library) -> Result<(String, Option<Rc<Info>>)>,
    ) -> Result<Comm> {
        let united = self.unite(comm, comm.checked_root(root)?, |mpi, greeting| {
            let (name, info) = arguments(mpi)?;
            let meeting = port::connect(name.trim(), greeting, patience(info.as_deref())?, &mut mpi.pauses());
            tied(meeting.map_err(|cause| error!(Port, "port_name = {name:?}: {cause}"))?)
        });
        Ok(united?.0)
    }

    /// `MPI_Comm_join`: both ends offer a port over the application's socket, and the lower name is used.
    pub fn join(&mut self, socket: BorrowedFd) -> Result<Comm> {
        let (myself, port) = (self.object(Comm::SELF)?, open(Reach::Network)?);
        let (ours, mut theirs) = (format!("{:NAME_ROOM$}", port.name()), [0; NAME_ROOM]);
        let united = self.unite(&myself, 0, |mpi, greeting| {
            let pause = &mut mpi.pauses();
            port::write_all(socket, ours.as_bytes(), pause)
                .and_then(|()| port::read_exact(socket, &mut theirs, pause))
                .map_err(|cause| error!(Arg, "fd: cannot talk over this socket: {cause}"))?;
            let meeting = match String::from_utf8_lossy(&theirs) {
                theirs if *ours < *theirs && theirs.starts_with("ferry:") => port.accept(greeting, pause),
                theirs => port::connect(theirs.trim(), greeting, PATIENCE, pause),
            };
            tied(meeting.map_err(|cause| error!(Port, "the other end's port: {cause}"))?)
        });
        Ok(united?.0)
    }

    /// `MPI_Comm_disconnect`. Afterwards neither side needs the other for anything sent on the communicator.
    pub fn disconnect(&mut self, handle: Handle<Comm>) -> Result<()> {
        let comm = self.object(handle.reject_predefined()?)?;
        // Their callbacks may still communicate.
        self.delete_attributes(&*comm)?;
        let context = comm.context(Traffic::PointToPoint);
        self.wait_until(|mpi| !mpi.device.is_transferring(|its, _| its == context));
        self.barrier(&comm)?;
        self.wait_until(|mpi| mpi.device.is_flushed());
        self.dynamic.ties.remove(&context);
        self.free_comm(handle)
    }
}
