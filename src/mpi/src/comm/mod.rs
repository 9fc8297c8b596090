//! Communicators.

mod channel;
mod context;
mod create;
mod facts;
mod hints;
mod inter;
mod split;

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::rc::Rc;

use bstr::BString;
pub(crate) use channel::Channel;
pub(crate) use context::Contexts;
pub use context::{Context, Traffic};
use ferry_device::PeerId;
pub use inter::Bridge;
pub use split::{NODE_RESOURCE, SplitType};

use crate::attribute::Attributes;
use crate::error::{Errhandler, Subject, SubjectKind};
use crate::group::{Group, Likeness};
use crate::handle::{Handle, Identity, object};
use crate::info::Info;
use crate::p2p::AttachedBuffer;
use crate::topology::Topology;
use crate::{Class, Error, Rank, Result};

/// An intracommunicator or an intercommunicator.
pub struct Comm {
    identity: Identity,
    /// It changes once, if at all: when `MPI_Comm_idup` completes.
    context: Cell<Context>,
    /// The communicators that all its processes have made from it.
    creations: Cell<i32>,
    rank: u32,
    /// The group that ranks in point-to-point calls refer to: the remote one, if there is one.
    targets: Rc<Group>,
    group: Rc<Group>,
    is_inter: bool,
    pub(crate) collectives: crate::collective::State,
    errhandler: RefCell<Rc<Errhandler>>,
    attributes: Attributes,
    hints: Info,
    pub(crate) topology: OnceCell<Rc<Topology>>,
    /// What the application has called it.
    pub name: RefCell<BString>,
    /// Its own buffer for buffered sends.
    pub attached_buffer: Rc<AttachedBuffer>,
}

object!(Comm, comms, "communicator", Comm, &["MPI_COMM_NULL", "MPI_COMM_WORLD", "MPI_COMM_SELF"]);

impl Comm {
    /// `MPI_COMM_WORLD`.
    pub const WORLD: Handle<Self> = Handle::new(1);
    /// `MPI_COMM_SELF`.
    pub const SELF: Handle<Self> = Handle::new(2);

    /// A communicator over a group that this process is a member of.
    pub fn new(
        context: Context,
        group: Rc<Group>,
        remote: Option<Rc<Group>>,
        errhandler: Rc<Errhandler>,
    ) -> Self {
        Self {
            identity: Identity::default(),
            context: Cell::new(context),
            creations: Cell::new(0),
            rank: group.rank().expect("a process has only communicators that it belongs to"),
            is_inter: remote.is_some(),
            collectives: Default::default(),
            targets: remote.unwrap_or_else(|| Rc::clone(&group)),
            group,
            errhandler: RefCell::new(errhandler),
            attributes: Attributes::default(),
            hints: Info::default(),
            topology: OnceCell::new(),
            name: RefCell::default(),
            attached_buffer: Rc::default(),
        }
    }

    /// A communicator that is made from this one, with what it inherits.
    pub(crate) fn offspring(&self, context: Context, group: Rc<Group>, remote: Option<Rc<Group>>) -> Self {
        group.join_session_of(&self.group);
        Self::new(context, group, remote, Rc::clone(&self.errhandler.borrow()))
    }

    /// The device's context for one kind of traffic.
    #[inline(always)]
    pub fn context(&self, traffic: Traffic) -> u64 {
        self.context.get().of(traffic)
    }

    /// This process's rank.
    #[inline(always)]
    pub fn rank(&self) -> u32 {
        self.rank
    }

    /// The size of the local group.
    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.group.size()
    }

    /// The local group.
    #[inline(always)]
    pub fn group(&self) -> &Rc<Group> {
        &self.group
    }

    /// The remote group of an intercommunicator.
    #[inline(always)]
    pub fn remote_group(&self) -> Option<&Rc<Group>> {
        self.is_inter.then_some(&self.targets)
    }

    /// Refuses an intercommunicator.
    pub fn require_intra(&self) -> Result<()> {
        if self.is_inter {
            Err(error!(Comm, "{self} is an intercommunicator, which is not allowed here"))
        } else {
            Ok(())
        }
    }

    /// The remote group, which it must have.
    pub fn require_inter(&self) -> Result<&Rc<Group>> {
        self.remote_group().ok_or_else(|| error!(Comm, "{self} is not an intercommunicator"))
    }

    /// How alike two communicators are.
    pub fn compare(&self, other: &Self) -> Likeness {
        if std::ptr::eq(self, other) {
            Likeness::Identical
        } else if self.is_inter == other.is_inter {
            self.group
                .compare(&other.group)
                .max(self.targets.compare(&other.targets))
                .max(Likeness::Congruent)
        } else {
            Likeness::Unequal
        }
    }

    /// The process that the argument `name` means by a rank; `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    pub fn target(&self, name: &str, rank: Rank) -> Result<Option<PeerId>> {
        match rank.within(self.targets.size()) {
            Some(rank) => Ok(Some(self.targets.peer(rank))),
            None if rank == Rank::ProcNull => Ok(None),
            None => Err(self.not_a_rank(Class::Rank, name, rank)),
        }
    }

    /// The error for an argument that should have been one of the ranks that messages can go to.
    #[cold]
    pub fn not_a_rank(&self, class: Class, name: &str, rank: Rank) -> Error {
        let (side, last) = (if self.is_inter { "remote " } else { "" }, self.targets.size() - 1);
        Error::new(class, format!("{name} = {rank}: the {side}ranks of {self} are 0 to {last}"))
    }
}

impl fmt::Display for Comm {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.borrow();
        if name.is_empty() { formatter.write_str("the communicator") } else { name.fmt(formatter) }
    }
}

impl Subject for Comm {
    fn kind(&self) -> SubjectKind {
        SubjectKind::Communicator
    }

    fn serial(&self) -> u32 {
        self.identity.serial()
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.errhandler
    }
}
