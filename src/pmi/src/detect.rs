//! Works out from the environment which launcher started this process.

use std::io;
use std::net::{Ipv4Addr, TcpStream};
use std::os::fd::{FromRawFd, OwnedFd, RawFd};
use std::str::FromStr;

use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio};
use rustix::process::Pid;

use crate::client::{Client, Connection};
use crate::lineage::{Claim, is_inherited};
use crate::pmix::Pmix;
use crate::{Error, Launcher, in_process};

/// The variables by which launchers tell one rank from another.
const IDENTITY: [&str; 9] = [
    "PMI_FD",
    "PMI_RANK",
    "PMI_SIZE",
    "PMI_ID",
    "PMI_PORT",
    "PMI_JOBID",
    "PMIX_RANK",
    "SLURM_STEP_ID",
    "PMIX_NAMESPACE",
];

const LOST_DESCRIPTOR: &str = "a wrapper has closed the descriptor that PMI_FD names. Keep it open \
    (in Python, pass close_fds=False), or unset the PMI_ and OMPI_ variables to run alone";
const LOST_PMIX: &str = "its launcher speaks only PMIx, and PMIX_NAMESPACE is not set. Pass on all of the \
    launcher's PMIX_ variables, or start it with Ferry's mpiexec";
const NO_PMI2: &str = "start it with srun --mpi=pmi2 or --mpi=pmix, or with Ferry's mpiexec";

/// Variables that give the size of the job, each with the remedy if nothing else came with it.
const SIZES: [(&str, &str); 3] =
    [("PMI_SIZE", LOST_DESCRIPTOR), ("OMPI_COMM_WORLD_SIZE", LOST_PMIX), ("SLURM_STEP_NUM_TASKS", NO_PMI2)];

/// Joins the job that this process is part of, or makes it a job of one. Call it once in a process.
pub fn connect() -> Result<Box<dyn Launcher>, Error> {
    let socket = number::<RawFd>("PMI_FD")?.and_then(InheritedSocket::find);
    let values = IDENTITY.map(|name| text(name).unwrap_or_default());
    let identity = values.join(" ");
    let launched = values.iter().any(|value| !value.is_empty());
    if launched && is_inherited(&identity, socket.as_ref().and_then(|socket| socket.creator)) {
        return Ok(singleton());
    }
    let (connection, rank, size) = if let Some(socket) = socket {
        let size = required("PMI_SIZE")?;
        let rank = number("PMI_RANK")?.filter(|&rank| rank < size).ok_or_else(|| invalid("PMI_RANK"))?;
        (Connection::new(socket.adopt()?), rank, size)
    } else if let Some(address) = text("PMI_PORT") {
        let id = required("PMI_ID")?;
        let mut connection = Connection::new(dial(&address)?);
        let (rank, size) = connection.introduce(id)?;
        (connection, rank, size)
    } else if text("PMIX_NAMESPACE").is_some() && text("PMI_FD").is_none() {
        // With `PMI_FD`, the PMIx variables are those of an outer job.
        return match Pmix::start(Claim::new(&identity)) {
            Ok(pmix) => Ok(Box::new(pmix)),
            Err(error) => check_alone().map(|()| singleton()).map_err(|_| error),
        };
    } else {
        return check_alone().map(|()| singleton());
    };
    Ok(Box::new(Client::start(connection, rank, size, Claim::new(&identity))?))
}

fn singleton() -> Box<dyn Launcher> {
    Box::new(in_process(&[1]).remove(0))
}

/// Refuses to be rank 0 of 1 in a job that has other ranks.
fn check_alone() -> Result<(), Error> {
    let mut size_is_known = false;
    for (name, remedy) in SIZES {
        let size = number::<u32>(name)?;
        if let Some(size @ 2..) = size {
            return Err(Error::Unreachable {
                evidence: format!("the job has {size} ranks ({name})"),
                remedy,
            });
        }
        size_is_known |= size.is_some();
    }
    match text("PMIX_RANK") {
        Some(rank) if !size_is_known || rank != "0" => {
            let evidence = format!("this is rank {rank} of a job (PMIX_RANK)");
            Err(Error::Unreachable { evidence, remedy: LOST_PMIX })
        }
        _ => Ok(()),
    }
}

fn dial(address: &str) -> Result<OwnedFd, Error> {
    let parts = address.rsplit_once(':').and_then(|(host, port)| Some((host, port.parse::<u16>().ok()?)));
    let (host, port) = parts.ok_or_else(|| invalid("PMI_PORT"))?;
    // A machine's own name often resolves slowly, or not at all.
    let is_here = host == "localhost" || host.as_bytes() == rustix::system::uname().nodename().to_bytes();
    let stream = match is_here {
        true => TcpStream::connect((Ipv4Addr::LOCALHOST, port)),
        false => TcpStream::connect((host, port)),
    };
    let stream = stream.map_err(|error| io::Error::other(format!("PMI_PORT={address}: {error}")))?;
    stream.set_nodelay(true)?;
    Ok(stream.into())
}

/// The id of the process at a socket's other end, or zero if that cannot be seen. `None` for no socket.
pub(crate) fn peer_process(fd: RawFd) -> Option<i32> {
    let mut peer = libc::ucred { pid: 0, uid: 0, gid: 0 };
    let mut len = size_of_val(&peer) as libc::socklen_t;
    // SAFETY: the call does not change the descriptor, which may be any number; `peer` has room for `len` bytes.
    let result = unsafe {
        libc::getsockopt(fd, libc::SOL_SOCKET, libc::SO_PEERCRED, (&raw mut peer).cast(), &mut len)
    };
    (result == 0).then_some(peer.pid)
}

/// The descriptor that `PMI_FD` names, once it is known to be a socket.
struct InheritedSocket {
    fd: RawFd,
    /// The process that made it, where we can see that process.
    creator: Option<Pid>,
}

impl InheritedSocket {
    fn find(fd: RawFd) -> Option<Self> {
        // One that closes on exec was opened by this program, under a number that had become free.
        // SAFETY: the call does not change the descriptor, which may be any number.
        let is_inherited = unsafe { libc::fcntl(fd, libc::F_GETFD) } == 0;
        peer_process(fd).filter(|_| is_inherited).map(|id| Self { fd, creator: Pid::from_raw(id) })
    }

    fn adopt(self) -> io::Result<OwnedFd> {
        // SAFETY: the launcher left it open for us, and once it closes on exec `find` never gives it again.
        let socket = unsafe { OwnedFd::from_raw_fd(self.fd) };
        fcntl_setfd(&socket, FdFlags::CLOEXEC)?;
        ioctl_fionbio(&socket, false)?;
        Ok(socket)
    }
}

fn text(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

fn number<T: FromStr>(name: &'static str) -> Result<Option<T>, Error> {
    text(name).map(|value| value.parse().map_err(|_| invalid(name))).transpose()
}

fn required(name: &'static str) -> Result<u32, Error> {
    number(name)?.ok_or_else(|| invalid(name))
}

fn invalid(name: &'static str) -> Error {
    Error::Variable { name, value: text(name).unwrap_or_default() }
}
