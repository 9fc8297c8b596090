//! Starting and finishing, and what a process can ask of its surroundings.

use ferry_boundary::kinds::*;
use ferry_boundary::{Process, instance};
use ferry_mpi::error;
use ferry_mpi::lifecycle::{Phase, exit_now, last_words};
use rustix::time::{ClockId, Timespec, clock_getres, clock_gettime};

/// Starts MPI.
pub fn init(mpi: Anytime, _argc: Argc, _argv: Argv) -> Result<()> {
    mpi.init(&Process, ThreadLevel::Single)
}

/// Starts MPI with a level of thread support.
pub fn init_thread(
    mpi: Anytime,
    _argc: Argc,
    _argv: Argv,
    required: ThreadLevel,
    provided: Out<ThreadLevel>,
) -> Result<()> {
    mpi.init(&Process, required)?;
    provided.set(required);
    Ok(())
}

/// Finishes with MPI, together with all other ranks.
pub fn finalize(mpi: &mut Mpi) -> Result<()> {
    mpi.finalize()
}

/// Tells whether `MPI_Init` has been called.
pub fn initialized(mpi: Anytime, flag: Out<bool>) -> Result<()> {
    flag.set(mpi.phase() != Phase::Unborn);
    Ok(())
}

/// Tells whether `MPI_Finalize` has been called.
pub fn finalized(mpi: Anytime, flag: Out<bool>) -> Result<()> {
    flag.set(mpi.phase() == Phase::Finalized);
    Ok(())
}

/// Ends the whole job with an exit status.
///
/// Programs call it from signal handlers, so it must not count on getting the lock.
pub fn abort(_comm: Unchecked<Comm>, errorcode: i32) -> i32 {
    // Only the low byte reaches the shell, and a failure must not look like success.
    let status = if errorcode != 0 && errorcode as u8 == 0 { 1 } else { errorcode };
    let message = format!("MPI_Abort was called with error code {errorcode}");
    let Some(mut mpi) = instance().enter_to_exit() else {
        last_words(&message);
        exit_now(status)
    };
    let rank = mpi.world_rank().map(|rank| format!("rank {rank}: ")).unwrap_or_default();
    mpi.abort(status, &(rank + &message))
}

/// Gives the level of thread support.
pub fn query_thread(mpi: &mut Mpi, provided: Out<ThreadLevel>) -> Result<()> {
    provided.set(mpi.thread_level());
    Ok(())
}

/// Tells whether this thread started MPI.
pub fn is_thread_main(mpi: &mut Mpi, flag: Out<bool>) -> Result<()> {
    flag.set(mpi.is_main_thread());
    Ok(())
}

/// Gives the version of the standard.
pub fn get_version(_mpi: Anytime, version: Out<Version>, subversion: Out<Version>) -> Result<()> {
    version.set(Version::Major);
    subversion.set(Version::Minor);
    Ok(())
}

/// Gives the library's name and version.
pub fn get_library_version(
    _mpi: Anytime,
    version: OutText<LibraryVersion>,
    resultlen: Out<Length>,
) -> Result<()> {
    resultlen.set(Length(version.set(concat!("Ferry MPI ", env!("CARGO_PKG_VERSION")))));
    Ok(())
}

/// Gives the host's name.
pub fn get_processor_name(_mpi: Anytime, name: OutText<ProcessorName>, resultlen: Out<Length>) -> Result<()> {
    resultlen.set(Length(name.set(rustix::system::uname().nodename().to_bytes())));
    Ok(())
}

fn seconds(time: Timespec) -> f64 {
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// Gives the seconds since a moment in the past, which is the same for all ranks of a node.
pub fn wtime() -> f64 {
    seconds(clock_gettime(ClockId::Monotonic))
}

/// Gives the resolution of `MPI_Wtime`, in seconds.
pub fn wtick() -> f64 {
    seconds(clock_getres(ClockId::Monotonic))
}

/// Does nothing, unless a profiling tool takes its place.
pub fn pcontrol(_level: i32, _: Ellipsis) -> i32 {
    0
}

/// Allocates memory.
pub fn alloc_mem(
    mpi: &mut Mpi,
    size: isize,
    info: Option<Rc<Info>>,
    baseptr: Untyped<Address>,
) -> Result<()> {
    let size = usize::try_from(size).map_err(|_| error!(Arg, "size = {size}: it cannot be negative"))?;
    baseptr.0.set(Address(mpi.allocate(size, info.as_deref())?.cast()));
    Ok(())
}

/// Frees memory from `MPI_Alloc_mem`.
pub fn free_mem(mpi: &mut Mpi, base: OutBuffer) -> Result<()> {
    let base = base.address()?;
    // SAFETY: the application vouches for where the memory came from.
    unsafe { mpi.free(base) };
    Ok(())
}

/// Gives this process's rank in a communicator.
#[inline]
pub fn comm_rank(_mpi: &mut Mpi, comm: Rc<Comm>, rank: Out<Rank>) -> Result<()> {
    rank.set(comm.rank().into());
    Ok(())
}

/// Gives the size of a communicator's local group.
#[inline]
pub fn comm_size(_mpi: &mut Mpi, comm: Rc<Comm>, size: Out<Length>) -> Result<()> {
    size.set(Length(comm.size() as usize));
    Ok(())
}
