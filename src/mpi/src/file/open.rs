//! Opening, closing and deleting files.

use std::cell::{Cell, RefCell};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{self, Path};
use std::rc::Rc;

use ferry_datatype::Basic;

use super::descriptor::{Descriptor, failure};
use super::hints::Hints;
use super::shared::SharedPointer;
use super::{File, View};
use crate::comm::Comm;
use crate::datatype::Datatype;
use crate::handle::{Handle, Identity};
use crate::info::Info;
use crate::{Mpi, Result};

/// What other libraries let a name begin with, to choose their driver for its file system.
const PREFIXES: [&str; 13] = [
    "beegfs", "daos", "gpfs", "ime", "lustre", "nfs", "panfs", "pvfs", "pvfs2", "quobyte", "testfs", "ufs",
    "xfs",
];

bitflags::bitflags! {
    /// How a file is opened.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct AccessMode: u16 {
        /// `MPI_MODE_RDONLY`.
        const RDONLY = 1;
        /// `MPI_MODE_WRONLY`.
        const WRONLY = 1 << 1;
        /// `MPI_MODE_RDWR`.
        const RDWR = 1 << 2;
        /// `MPI_MODE_CREATE`.
        const CREATE = 1 << 3;
        /// `MPI_MODE_EXCL`.
        const EXCL = 1 << 4;
        /// `MPI_MODE_DELETE_ON_CLOSE`.
        const DELETE_ON_CLOSE = 1 << 5;
        /// `MPI_MODE_UNIQUE_OPEN`.
        const UNIQUE_OPEN = 1 << 6;
        /// `MPI_MODE_SEQUENTIAL`.
        const SEQUENTIAL = 1 << 7;
        /// `MPI_MODE_APPEND`.
        const APPEND = 1 << 8;
    }
}

impl AccessMode {
    fn checked(self) -> Result<Self> {
        let problem = if (self & (Self::RDONLY | Self::WRONLY | Self::RDWR)).bits().count_ones() != 1 {
            "it needs exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY and MPI_MODE_RDWR"
        } else if self.contains(Self::RDONLY) && self.intersects(Self::CREATE | Self::EXCL) {
            "MPI_MODE_RDONLY goes with neither MPI_MODE_CREATE nor MPI_MODE_EXCL"
        } else if self.contains(Self::RDWR | Self::SEQUENTIAL) {
            "MPI_MODE_RDWR does not go with MPI_MODE_SEQUENTIAL"
        } else {
            return Ok(self);
        };
        Err(error!(Amode, "amode = {self:?}: {problem}"))
    }
}

fn without_prefix(name: &Path) -> &Path {
    let bytes = name.as_os_str().as_bytes();
    let is_prefix =
        |&colon: &usize| PREFIXES.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(&bytes[..colon]));
    memchr::memchr(b':', bytes)
        .filter(is_prefix)
        .map_or(name, |colon| OsStr::from_bytes(&bytes[colon + 1..]).as_ref())
}

impl Mpi {
    /// `MPI_File_open`.
    pub fn open_file(
        &mut self,
        comm: &Rc<Comm>,
        name: &Path,
        mode: Result<AccessMode>,
        info: Option<&Info>,
    ) -> Result<Handle<File>> {
        if comm.remote_group().is_some() {
            return Err(error!(Comm, "comm is an intercommunicator, which cannot open a file"));
        }
        let mode =
            self.agree_on(comm, mode.and_then(AccessMode::checked), "amode", |mode| mode.bits().into())?;
        let (path, hints) = (without_prefix(name), Hints::new(comm.size()).with(info, comm.size()));
        let opened = self.open_everywhere(comm, path, mode, hints.permissions);
        let (descriptor, end) = opened.map_err(|error| error.about(name.display()))?;
        let (pointer, bytes) = (
            if mode.contains(AccessMode::APPEND) { end } else { 0 },
            self.object(Datatype::handle_of(Basic::Byte))?,
        );
        let native = self.representation("native")?;
        let view = View::new(self, Rc::clone(&bytes), bytes, native, true)?;
        let comm = self.private_copy(comm)?;
        let file = File {
            identity: Identity::default(),
            errhandler: self.null_file().errhandler().clone(),
            name: name.to_owned(),
            // The application may change its folder before the file is deleted on close.
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            mode,
            descriptor: RefCell::new(Some(Rc::new(descriptor))),
            hints: Cell::new(hints),
            view: RefCell::new(Rc::new(view)),
            atomic: Cell::new(false),
            pointer: Cell::new(pointer),
            shared: SharedPointer::new(self, &comm, pointer)?,
            comm,
            collectives_begun: Cell::new(0),
            collectives_ended: Cell::new(0),
            split: RefCell::new(None),
        };
        self.publish(file)
    }

    /// Rank 0 goes first, since only one process can create a file exclusively. Also gives the file's size.
    fn open_everywhere(
        &mut self,
        comm: &Comm,
        path: &Path,
        mode: AccessMode,
        permissions: u32,
    ) -> Result<(Descriptor, i64)> {
        let mut first = None;
        let size = self.decide(comm, |mpi| {
            mpi.unlocked(|| {
                first.insert(Descriptor::open(path, mode, Some(permissions))?).size().map(u64::cast_signed)
            })
        })?;
        let opened = first.map_or_else(|| self.unlocked(|| Descriptor::open(path, mode, None)), Ok);
        Ok((self.agree(comm, opened)?, size))
    }

    /// `MPI_File_close`. The file is closed even if this fails, but the caller releases the handle.
    pub fn close_file(&mut self, file: &File) -> Result<()> {
        file.settle(self);
        let descriptor = file.descriptor.take().and_then(Rc::into_inner);
        let closed = self.unlocked(|| descriptor.map_or(Ok(()), Descriptor::close));
        let mut closed = self.agree(&file.comm, closed.and(file.require_no_split()));
        // A split call that has not been ended may refer to the file.
        file.split.take();
        closed = closed.and(file.shared.free(self));
        if file.mode.contains(AccessMode::DELETE_ON_CLOSE) {
            closed = closed.and(self.decide(&file.comm, |mpi| mpi.remove(&file.path).map(|()| 0)).map(drop));
        }
        closed.map_err(|error| error.about(file))
    }

    /// `MPI_File_delete`.
    pub fn delete_file(&mut self, name: &Path) -> Result<()> {
        self.remove(without_prefix(name)).map_err(|error| error.about(name.display()))
    }

    fn remove(&mut self, path: &Path) -> Result<()> {
        self.unlocked(|| fs::remove_file(path)).map_err(|error| failure("delete it", &error))
    }
}
