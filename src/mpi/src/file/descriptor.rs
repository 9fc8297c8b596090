//! An open file of the operating system's. Callers run its methods without the library's lock.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fs, mem};

use super::{AccessMode, Direction};
use crate::{Class, Error, Result};

/// The error for a system call that has failed.
pub(super) fn failure(action: &str, error: &io::Error) -> Error {
    let class = match error.raw_os_error().unwrap_or_default() {
        libc::ENOENT => Class::NoSuchFile,
        libc::EACCES | libc::EPERM => Class::Access,
        libc::EEXIST => Class::FileExists,
        libc::EROFS => Class::ReadOnly,
        libc::ENOSPC | libc::EFBIG => Class::NoSpace,
        libc::EDQUOT => Class::Quota,
        libc::EBUSY | libc::ETXTBSY => Class::FileInUse,
        libc::ENAMETOOLONG | libc::ENOTDIR | libc::EISDIR | libc::ELOOP => Class::BadFile,
        libc::ENOMEM => Class::NoMem,
        _ => Class::Io,
    };
    Error::new(class, format!("cannot {action}: {error}"))
}

fn resuming<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

pub(super) struct Descriptor {
    file: fs::File,
    /// The kernel's locks do not keep the threads that share a descriptor apart.
    threads: Mutex<()>,
}

impl Descriptor {
    /// Opens a file. Given permissions, it also creates it if the mode says so.
    pub(super) fn open(path: &Path, mode: AccessMode, permissions: Option<u32>) -> Result<Self> {
        let create = permissions.is_some() && mode.contains(AccessMode::CREATE);
        let exclusive = create && mode.contains(AccessMode::EXCL);
        let opened = fs::File::options()
            .read(!mode.contains(AccessMode::WRONLY))
            .write(!mode.contains(AccessMode::RDONLY))
            .create(create)
            .create_new(exclusive)
            .mode(permissions.unwrap_or_default())
            .open(path)
            .and_then(|file| match file.metadata()?.is_dir() {
                true => Err(io::Error::from_raw_os_error(libc::EISDIR)),
                false => Ok(file),
            });
        Ok(Self { file: opened.map_err(|error| failure("open it", &error))?, threads: Mutex::default() })
    }

    /// Closes it. A network file system may report a failed write only now.
    pub(super) fn close(self) -> Result<()> {
        // SAFETY: the descriptor is ours, and is given up here.
        match unsafe { libc::close(self.file.into_raw_fd()) } {
            0 => Ok(()),
            _ => Err(failure("close it", &io::Error::last_os_error())),
        }
    }

    /// Reads until `bytes` is full or the file ends, and returns how many it got.
    pub(super) fn read(&self, at: u64, bytes: &mut [u8]) -> Result<usize> {
        let mut done = 0;
        while done < bytes.len() {
            match resuming(|| self.file.read_at(&mut bytes[done..], at + done as u64)) {
                Ok(0) => break,
                Ok(len) => done += len,
                Err(error) => return Err(failure(&format!("read at byte {at}"), &error)),
            }
        }
        Ok(done)
    }

    pub(super) fn write(&self, at: u64, bytes: &[u8]) -> Result<()> {
        let written = self.file.write_all_at(bytes, at);
        written.map_err(|error| failure(&format!("write {} bytes at byte {at}", bytes.len()), &error))
    }

    pub(super) fn size(&self) -> Result<u64> {
        Ok(self.file.metadata().map_err(|error| failure("get its size", &error))?.len())
    }

    pub(super) fn set_size(&self, size: u64) -> Result<()> {
        self.file.set_len(size).map_err(|error| failure(&format!("set its size to {size}"), &error))
    }

    pub(super) fn preallocate(&self, size: u64) -> Result<()> {
        // SAFETY: it takes no pointer. Unlike the bare system call, it works on every file system.
        let allocated =
            resuming(|| match unsafe { libc::posix_fallocate(self.file.as_raw_fd(), 0, size as i64) } {
                0 => Ok(()),
                code => Err(io::Error::from_raw_os_error(code)),
            });
        allocated.map_err(|error| failure(&format!("allocate {size} bytes"), &error))
    }

    pub(super) fn sync(&self) -> Result<()> {
        match self.file.sync_data() {
            // A device such as /dev/null has nothing to flush, and says so in this way.
            Err(error) if error.kind() != ErrorKind::InvalidInput => Err(failure("flush it", &error)),
            _ => Ok(()),
        }
    }

    /// Does `work` while no conflicting atomic access, of any process or thread, touches `span`.
    pub(super) fn atomically<T>(
        &self,
        span: Range<u64>,
        direction: Direction,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let _turn = self.threads.lock().unwrap_or_else(PoisonError::into_inner);
        self.set_lock(&span, if direction == Direction::Write { libc::F_WRLCK } else { libc::F_RDLCK })?;
        let result = work();
        self.set_lock(&span, libc::F_UNLCK).and(result)
    }

    /// The lock belongs to this descriptor, so that closing another one of the file does not lift it.
    fn set_lock(&self, span: &Range<u64>, kind: libc::c_int) -> Result<()> {
        // SAFETY: it consists of integers.
        let mut lock: libc::flock = unsafe { mem::zeroed() };
        (lock.l_type, lock.l_start, lock.l_len) =
            (kind as i16, span.start as i64, (span.end - span.start) as i64);
        // SAFETY: the call only reads `lock`.
        let set =
            resuming(|| match unsafe { libc::fcntl(self.file.as_raw_fd(), libc::F_OFD_SETLKW, &lock) } {
                0 => Ok(()),
                _ => Err(io::Error::last_os_error()),
            });
        set.map_err(|error| failure("lock it, as atomic mode requires", &error))
    }
}
