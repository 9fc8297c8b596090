//! MPI-IO.
//!
//! Only the bytes that the application names are ever written, so only atomic mode needs locks.

mod access;
mod agreement;
mod collective;
mod descriptor;
mod hints;
mod open;
mod plan;
mod representation;
mod shared;
mod stage;
mod transfer;
mod two_phase;
mod view;

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

use descriptor::Descriptor;
use hints::Hints;
pub use open::AccessMode;
pub use representation::{Conversion, ConversionCallback, Converters, Data, ExtentCallback, Representation};
use shared::SharedPointer;
use transfer::Split;
pub use transfer::{Direction, Place, Whence};
pub use view::View;

use crate::comm::Comm;
use crate::datatype::Datatype;
use crate::error::{Errhandler, Subject, SubjectKind};
use crate::group::Group;
use crate::handle::{Identity, object};
use crate::info::Info;
use crate::{Library, Mpi, Result};

/// An open file.
pub struct File {
    identity: Identity,
    errhandler: RefCell<Rc<Errhandler>>,
    /// As the application gave it.
    name: PathBuf,
    path: PathBuf,
    mode: AccessMode,
    /// A private copy of the one that it was opened on.
    comm: Rc<Comm>,
    /// `None` once it is closed.
    descriptor: RefCell<Option<Rc<Descriptor>>>,
    hints: Cell<Hints>,
    view: RefCell<Rc<View>>,
    atomic: Cell<bool>,
    /// The individual pointer, in etypes.
    pointer: Cell<i64>,
    shared: SharedPointer,
    collectives_begun: Cell<u64>,
    collectives_ended: Cell<u64>,
    split: RefCell<Option<Split>>,
}

object!(File, files, "file", File, &["MPI_FILE_NULL"]);

/// What MPI-IO keeps beside its files.
#[derive(Default)]
pub(crate) struct Filing {
    null: OnceCell<Rc<NullFile>>,
    representations: Vec<Rc<Representation>>,
    workspace: two_phase::Workspace,
}

/// `MPI_FILE_NULL`. Its handler gets the errors that concern no open file, and new files inherit it.
struct NullFile(RefCell<Rc<Errhandler>>);

impl Library {
    /// `MPI_FILE_NULL`, as something to raise errors on.
    pub fn null_file(&self) -> Rc<dyn Subject> {
        let returning = || self.object(Errhandler::RETURN).expect("it is predefined");
        self.filing.null.get_or_init(|| Rc::new(NullFile(RefCell::new(returning())))).clone()
    }
}

impl File {
    /// How it was opened.
    pub fn mode(&self) -> AccessMode {
        self.mode
    }

    /// The processes that opened it.
    pub fn group(&self) -> &Rc<Group> {
        self.comm.group()
    }

    /// This process's view.
    pub fn view(&self) -> Rc<View> {
        Rc::clone(&self.view.borrow())
    }

    /// Whether it is in atomic mode.
    pub fn is_atomic(&self) -> bool {
        self.atomic.get()
    }

    /// The hints in use.
    pub fn info(&self) -> Info {
        let info = self.hints.get().to_info();
        info.set("filename", self.to_string());
        info
    }

    /// Takes the hints that it knows.
    pub fn set_info(&self, info: Option<&Info>) {
        self.hints.update(|hints| hints.with(info, self.comm.size()));
    }

    /// Its size in bytes.
    pub fn size(&self, mpi: &mut Mpi) -> Result<u64> {
        self.system_call(mpi, Descriptor::size)
    }

    /// The extent of a datatype in the view's representation.
    pub fn extent_of(&self, mpi: &mut Mpi, datatype: &Datatype) -> Result<isize> {
        Ok(self.view().representation.stored(mpi, datatype)?.map.extent())
    }

    /// Truncates or extends it. It is collective.
    pub fn set_size(&self, mpi: &mut Mpi, size: i64) -> Result<()> {
        self.resize(mpi, size, Descriptor::set_size)
    }

    /// Makes sure of the storage for its first `size` bytes. It is collective.
    pub fn preallocate(&self, mpi: &mut Mpi, size: i64) -> Result<()> {
        self.resize(
            mpi,
            size,
            |descriptor, size| if size == 0 { Ok(()) } else { descriptor.preallocate(size) },
        )
    }

    fn resize(&self, mpi: &mut Mpi, size: i64, change: fn(&Descriptor, u64) -> Result<()>) -> Result<()> {
        self.settle(mpi);
        let bytes = u64::try_from(size).map_err(|_| error!(Arg, "size = {size}: it cannot be negative"));
        let bytes =
            mpi.agree_on(&self.comm, self.require_allowed(Direction::Write).and(bytes), "size", |_| size)?;
        let changed = mpi.decide(&self.comm, |mpi| self.system_call(mpi, |it| change(it, bytes)).map(|()| 0));
        changed.map(drop).map_err(|error| error.about(self))
    }

    /// Brings what has been written to the storage device. It is collective.
    pub fn sync(&self, mpi: &mut Mpi) -> Result<()> {
        self.settle(mpi);
        let synced = self.system_call(mpi, Descriptor::sync);
        mpi.agree(&self.comm, synced).map_err(|error| error.about(self))
    }

    /// Enters or leaves atomic mode. It is collective.
    pub fn set_atomic(&self, mpi: &mut Mpi, atomic: bool) -> Result<()> {
        self.settle(mpi);
        self.atomic.set(mpi.agree_on(&self.comm, Ok(atomic), "flag", |&atomic| atomic.into())?);
        Ok(())
    }

    /// Sets the view, by default from the shared pointer on, and resets both pointers. It is collective.
    pub fn set_view(
        &self,
        mpi: &mut Mpi,
        displacement: Option<i64>,
        types: Result<(Rc<Datatype>, Rc<Datatype>)>,
        datarep: &str,
    ) -> Result<()> {
        self.settle(mpi);
        let view = types.and_then(|(etype, filetype)| {
            self.require_no_split().and(self.check_displacement(displacement))?;
            let representation = mpi.representation(datarep)?;
            View::new(mpi, etype, filetype, representation, !self.mode.contains(AccessMode::RDONLY))
        });
        let mut view = mpi.agree(&self.comm, view)?;
        let shared = self.move_shared(mpi, |_, _| Ok(0))?;
        view.displacement =
            displacement.map_or_else(|| self.view().byte_offset(shared), |bytes| Ok(bytes as u64))?;
        self.view.replace(Rc::new(view));
        self.pointer.set(0);
        Ok(())
    }

    fn check_displacement(&self, displacement: Option<i64>) -> Result<()> {
        match displacement {
            Some(bytes @ ..0) => Err(error!(Arg, "disp = {bytes}: it cannot be negative")),
            None if !self.mode.contains(AccessMode::SEQUENTIAL) => {
                Err(error!(Arg, "disp = MPI_DISPLACEMENT_CURRENT: that needs MPI_MODE_SEQUENTIAL"))
            }
            _ => Ok(()),
        }
    }

    fn require_allowed(&self, direction: Direction) -> Result<()> {
        match direction {
            Direction::Read if self.mode.contains(AccessMode::WRONLY) => {
                Err(error!(Access, "{self} was opened with MPI_MODE_WRONLY"))
            }
            Direction::Write if self.mode.contains(AccessMode::RDONLY) => {
                Err(error!(ReadOnly, "{self} was opened with MPI_MODE_RDONLY"))
            }
            _ => Ok(()),
        }
    }

    /// Waits for the collective accesses that have begun, which need the communicator to themselves.
    fn settle(&self, mpi: &mut Mpi) {
        let begun = self.collectives_begun.get();
        mpi.wait_until(|_| self.collectives_ended.get() >= begun);
    }

    /// Works on the descriptor, without the library's lock.
    fn system_call<T>(&self, mpi: &mut Mpi, work: impl FnOnce(&Descriptor) -> Result<T>) -> Result<T> {
        let descriptor =
            self.descriptor.borrow().clone().ok_or_else(|| error!(File, "it has been closed"))?;
        mpi.unlocked(|| work(&descriptor))
    }
}

impl fmt::Display for File {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.display().fmt(formatter)
    }
}

impl Subject for File {
    fn kind(&self) -> SubjectKind {
        SubjectKind::File
    }

    fn serial(&self) -> u32 {
        self.identity.serial()
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.errhandler
    }
}

impl Subject for NullFile {
    fn kind(&self) -> SubjectKind {
        SubjectKind::File
    }

    fn serial(&self) -> u32 {
        0
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.0
    }
}
