//! Zeroed memory that one process makes, and others on its node map.
//!
//! It comes from the transport where that can be, which works even between containers. Without such a
//! transport, or between jobs, it is a file in memory that the others open through `/proc`.

use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::ptr::NonNull;

use ferry_device::{Address, Device, View};
use memmap2::MmapRaw;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Resource, getrlimit};

/// Where a region comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Transport,
    File,
}

/// What its maker tells the others: its address in the heap; or its process, a descriptor and a random name.
pub(super) type Token = [u64; 3];

pub(super) enum Region {
    /// A block of this process's heap.
    Own(NonNull<u8>),
    /// A block of another's.
    Viewed(View),
    /// Its maker keeps the file until the others have it.
    File(MmapRaw, Option<File>),
}

fn file_name(nonce: u64) -> String {
    format!("ferry-window-{nonce:016x}")
}

fn failed(failure: impl std::fmt::Display) -> io::Error {
    io::Error::other(failure.to_string())
}

impl Region {
    pub(super) fn make(
        device: &mut Device,
        source: Source,
        len: usize,
        token: &mut Token,
    ) -> io::Result<Self> {
        if source == Source::Transport {
            let (start, address) = device.allocate(len, true).map_err(failed)?;
            *token = address.encode();
            return Ok(Self::Own(start));
        }
        // Either excess would later be answered with a fatal signal.
        let system = rustix::system::sysinfo();
        let memory = (system.totalram + system.totalswap) * u64::from(system.mem_unit);
        let limit = getrlimit(Resource::Fsize).current.map_or(memory, |limit| limit.min(memory));
        if len as u64 > limit {
            return Err(failed(format_args!("this node's memory, or ulimit -f, allows only {limit} bytes")));
        }
        let nonce = getrandom::u64().map_err(failed)?;
        let file = File::from(memfd_create(file_name(nonce), MemfdFlags::CLOEXEC)?);
        file.set_len(len as u64)?;
        *token = [std::process::id().into(), file.as_raw_fd() as u64, nonce];
        Ok(Self::File(MmapRaw::map_raw(&file)?, Some(file)))
    }

    pub(super) fn open(device: &mut Device, source: Source, token: Token, len: usize) -> io::Result<Self> {
        if source == Source::Transport {
            return device.view(Address::decode(token), len).map(Self::Viewed).map_err(failed);
        }
        // On another node, or in another container, these numbers may be those of any file at all.
        let [process, descriptor, nonce] = token;
        let path = format!("/proc/{process}/fd/{descriptor}");
        let name = format!("/memfd:{}", file_name(nonce));
        if !fs::read_link(&path).is_ok_and(|link| link.to_string_lossy().starts_with(&name)) {
            return Err(failed("the first rank is on another node, or its process is hidden from this one"));
        }
        let file = File::options().read(true).write(true).open(path)?;
        if file.metadata()?.size() != len as u64 {
            return Err(failed("the ranks disagree on its size"));
        }
        Ok(Self::File(MmapRaw::map_raw(&file)?, None))
    }

    pub(super) fn start(&self) -> *mut u8 {
        match self {
            Self::Own(start) => start.as_ptr(),
            Self::Viewed(view) => view.start(),
            Self::File(mapping, _) => mapping.as_mut_ptr(),
        }
    }

    /// Notes that all who are to map it have done so.
    pub(super) fn seal(&mut self) {
        if let Self::File(_, file) = self {
            *file = None;
        }
    }

    /// # Safety
    /// No process uses it any more.
    pub(super) unsafe fn release(self, device: &mut Device) {
        match self {
            // SAFETY: as the caller promises.
            Self::Own(start) => _ = unsafe { device.free(start.as_ptr()) },
            Self::Viewed(view) => device.retire(view),
            Self::File(..) => {}
        }
    }
}
