//! The synchronisation of one-sided calls.

use ferry_boundary::kinds::*;
use ferry_mpi::Patience;
use ferry_mpi::window::Flush;

/// Completes all members' operations on a window, and opens the next epoch.
pub fn win_fence(mpi: &mut Mpi, assert: Assertion, win: Rc<Window>) -> Result<()> {
    win.fence(mpi, assert.no_succeed)
}

/// Opens this process's part of a window to a group of origins.
pub fn win_post(mpi: &mut Mpi, group: Rc<Group>, assert: Assertion, win: Rc<Window>) -> Result<()> {
    win.post(mpi, &group, assert.no_check)
}

/// Opens an epoch of access to a group of targets.
pub fn win_start(mpi: &mut Mpi, group: Rc<Group>, assert: Assertion, win: Rc<Window>) -> Result<()> {
    win.start(mpi, &group, assert.no_check)
}

/// Ends the epoch of `MPI_Win_start`.
pub fn win_complete(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.complete(mpi)
}

/// Waits for the end of the epoch of `MPI_Win_post`.
pub fn win_wait(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.wait(mpi, Patience::Wait).map(drop)
}

/// Ends the epoch of `MPI_Win_post`, if all its origins have completed.
pub fn win_test(mpi: &mut Mpi, win: Rc<Window>, flag: Out<bool>) -> Result<()> {
    flag.set(win.wait(mpi, Patience::Test)?);
    Ok(())
}

/// Opens an epoch of access to one member, under its lock.
pub fn win_lock(
    mpi: &mut Mpi,
    lock_type: LockKind,
    rank: Rank,
    assert: Assertion,
    win: Rc<Window>,
) -> Result<()> {
    win.lock(mpi, lock_type, rank, assert.no_check)
}

/// Completes the operations on one member, and gives back its lock.
pub fn win_unlock(mpi: &mut Mpi, rank: Rank, win: Rc<Window>) -> Result<()> {
    win.unlock(mpi, rank)
}

/// Opens an epoch of access to all members, under shared locks.
pub fn win_lock_all(mpi: &mut Mpi, assert: Assertion, win: Rc<Window>) -> Result<()> {
    win.lock_all(mpi, assert.no_check)
}

/// Completes all operations, and ends the epoch of `MPI_Win_lock_all`.
pub fn win_unlock_all(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.unlock_all(mpi)
}

/// Completes the operations on one member, at both ends.
#[inline(always)]
pub fn win_flush(mpi: &mut Mpi, rank: Rank, win: Rc<Window>) -> Result<()> {
    win.flush(mpi, rank, Flush::Remote)
}

/// Completes all operations, at both ends.
pub fn win_flush_all(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.flush_all(mpi, Flush::Remote)
}

/// Completes the operations on one member, so far that their buffers here are free.
#[inline(always)]
pub fn win_flush_local(mpi: &mut Mpi, rank: Rank, win: Rc<Window>) -> Result<()> {
    win.flush(mpi, rank, Flush::Local)
}

/// Completes all operations, so far that their buffers here are free.
pub fn win_flush_local_all(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.flush_all(mpi, Flush::Local)
}

/// Orders this process's loads and stores of a window's memory with others' accesses.
#[inline(always)]
pub fn win_sync(mpi: &mut Mpi, win: Rc<Window>) -> Result<()> {
    win.sync(mpi);
    Ok(())
}
