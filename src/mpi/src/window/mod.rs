//! Windows: one-sided communication.
//!
//! An operation is checked once, in `access`, and then takes the best means that reaches its target:
//!
//! | Means | For | In |
//! |---|---|---|
//! | Loads, stores and processor atomics | memory that is mapped here | `access`, `atomic` |
//! | The transport's put and get | other memory on this node, in large pieces | `exposed` |
//! | A network's put and get | memory on another node, once its key is known | `remote` |
//! | Active messages | everything else | `origin`, `wire`, `target` |
//!
//! Whatever the means, a member's lock and the guard of its atomics are in its one `Control` block. A
//! member on another node costs nothing until it is used.

mod access;
mod active;
mod atomic;
mod backing;
mod control;
mod create;
mod exposed;
#[cfg(test)]
mod fuzz;
mod hints;
mod locks;
mod origin;
mod passive;
mod region;
mod remote;
mod target;
mod wire;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ptr::{self, NonNull};
use std::rc::Rc;

pub use access::Target;
use bstr::BString;
pub use control::LockKind;
pub use create::Memory;
use ferry_device::PeerId;
pub use hints::Hints;
pub use passive::Flush;
pub(crate) use target::Service;

use self::control::Control;
use crate::attribute::Attributes;
use crate::comm::Comm;
use crate::error::{Errhandler, Subject, SubjectKind};
use crate::group::Group;
use crate::handle::{Identity, object};
use crate::{Library, Mpi, Rank, Result};

/// How a window got its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Flavor {
    Create,
    Allocate,
    Shared,
    Dynamic,
}

/// The size of one member's part of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its bytes.
    pub size: usize,
    /// The bytes in one step of a displacement.
    pub unit: usize,
}

#[derive(Clone)]
enum Shapes {
    Same(Shape),
    ByRank(Rc<[Shape]>),
}

impl Shapes {
    fn of(&self, rank: u32) -> Shape {
        match self {
            Self::Same(shape) => *shape,
            Self::ByRank(shapes) => shapes[rank as usize],
        }
    }
}

/// This process's access epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Epoch {
    None,
    /// A fence has opened one, which any other kind may take the place of.
    Fence,
    Start,
    Lock,
    LockAll,
    /// With `MPI_MODE_NOCHECK`.
    LockAllUnchecked,
    /// None can ever open again.
    Freed,
}

/// What an epoch has been given at one target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Hold {
    #[default]
    None,
    /// Access without a lock: by `MPI_Win_start`, or with `MPI_MODE_NOCHECK`.
    Access,
    Lock(LockKind),
}

/// A member whose control block is mapped here. This process is one.
struct Neighbour {
    rank: u32,
    hold: Cell<Hold>,
    /// Whether its part of the window is mapped too, at `base`.
    is_mapped: bool,
    base: *mut u8,
    shape: Shape,
    control: NonNull<Control>,
}

impl Neighbour {
    #[inline(always)]
    fn control(&self) -> &Control {
        // SAFETY: the block is mapped until the window is freed, and consists of atomics.
        unsafe { self.control.as_ref() }
    }
}

/// A window.
pub struct Window {
    identity: Identity,
    /// Its own copy of the communicator.
    comm: Rc<Comm>,
    flavor: Flavor,
    shapes: Shapes,
    /// In the order of their ranks, the lowest of which is `first_neighbour`.
    neighbours: Box<[Neighbour]>,
    first_neighbour: u32,
    /// This process's place among the neighbours.
    seat: usize,
    backing: RefCell<backing::Backing>,
    attached: RefCell<exposed::Attached>,
    exposures: remote::Exposures,
    /// Whether some member reaches this one's memory by messages.
    is_served: bool,

    epoch: Cell<Epoch>,
    /// The calls of `MPI_Win_lock` that have not been undone.
    locks: Cell<usize>,
    pairing: active::Pairing,
    /// A plain store to a target may still be in this processor's buffer.
    unfenced: Cell<bool>,
    calls_until_poll: Cell<u32>,
    channels: origin::Channels,
    origins: RefCell<target::Origins>,

    errhandler: RefCell<Rc<Errhandler>>,
    attributes: Attributes,
    /// What the application has called it.
    pub name: RefCell<BString>,
    /// Its info.
    pub hints: Hints,
}

object!(Window, windows, "window", Win, &["MPI_WIN_NULL"]);

impl Window {
    /// How it got its memory.
    pub fn flavor(&self) -> Flavor {
        self.flavor
    }

    /// Its members.
    pub fn group(&self) -> &Rc<Group> {
        self.comm.group()
    }

    /// This process's part of it. That of a dynamic window is null and empty.
    pub fn local_part(&self) -> (*mut u8, Shape) {
        (self.me().base, self.me().shape)
    }

    /// `MPI_Win_shared_query`. A part that is not mapped here is null and empty.
    pub fn shared_part(&self, rank: Rank) -> Result<(*mut u8, Shape)> {
        if self.flavor == Flavor::Dynamic {
            return Err(error!(RmaFlavor, "a dynamic window has no shared memory"));
        }
        let first_filled = || (0..self.comm.size()).find(|&rank| self.shapes.of(rank).size > 0);
        let rank = self.member("rank", rank)?.or_else(first_filled).unwrap_or(self.me().rank);
        Ok(match self.neighbour(rank).filter(|it| it.is_mapped) {
            Some(neighbour) => (neighbour.base, neighbour.shape),
            None => (ptr::null_mut(), Shape { size: 0, ..self.shapes.of(rank) }),
        })
    }

    fn me(&self) -> &Neighbour {
        &self.neighbours[self.seat]
    }

    fn peer(&self, rank: u32) -> PeerId {
        self.group().peer(rank)
    }

    /// The member that the argument `name` means; `None` for `MPI_PROC_NULL`.
    fn member(&self, name: &str, rank: Rank) -> Result<Option<u32>> {
        match rank.within(self.comm.size()) {
            None if rank != Rank::ProcNull => {
                Err(error!(Rank, "{name} = {rank}: the ranks of {self} are 0 to {}", self.comm.size() - 1))
            }
            member => Ok(member),
        }
    }

    #[inline(always)]
    fn neighbour(&self, rank: u32) -> Option<&Neighbour> {
        // A node's ranks are nearly always consecutive.
        match self.neighbours.get(rank.wrapping_sub(self.first_neighbour) as usize) {
            Some(neighbour) if neighbour.rank == rank => Some(neighbour),
            _ => self.scattered_neighbour(rank),
        }
    }

    #[inline(never)]
    fn scattered_neighbour(&self, rank: u32) -> Option<&Neighbour> {
        Some(&self.neighbours[self.neighbours.binary_search_by_key(&rank, |it| it.rank).ok()?])
    }

    /// The neighbour with this rank, if its memory is mapped here.
    #[inline(always)]
    fn mapped(&self, rank: Rank) -> Option<&Neighbour> {
        let Rank::Number(rank) = rank else { return None };
        self.neighbour(rank.cast_unsigned()).filter(|neighbour| neighbour.is_mapped)
    }

    fn hold(&self, rank: u32) -> Hold {
        match self.neighbour(rank) {
            Some(neighbour) => neighbour.hold.get(),
            None => self.channels.find(rank).map_or(Hold::None, |channel| channel.hold.get()),
        }
    }

    fn set_hold(&self, rank: u32, hold: Hold) {
        match self.neighbour(rank) {
            Some(neighbour) => neighbour.hold.set(hold),
            None => self.channel(rank).hold.set(hold),
        }
    }

    /// Refuses a call that cannot be made within an access epoch.
    fn require_no_epoch(&self) -> Result<()> {
        let (opener, closer) = match self.epoch.get() {
            Epoch::None | Epoch::Fence => return Ok(()),
            Epoch::Freed => return Err(error!(Win, "{self} has been freed")),
            Epoch::Start => ("MPI_Win_start", "MPI_Win_complete"),
            Epoch::Lock => ("MPI_Win_lock", "MPI_Win_unlock"),
            Epoch::LockAll | Epoch::LockAllUnchecked => ("MPI_Win_lock_all", "MPI_Win_unlock_all"),
        };
        Err(error!(RmaSync, "{self} is still in the epoch of {opener}: call {closer} first"))
    }

    /// Polls now and then, so that a loop of calls that need no progress cannot hold up other ranks.
    #[inline(always)]
    fn count_call(&self, mpi: &mut Mpi) {
        match self.calls_until_poll.get().checked_sub(1) {
            Some(left) => self.calls_until_poll.set(left),
            None => self.give_way(mpi),
        }
    }

    #[cold]
    #[inline(never)]
    fn give_way(&self, mpi: &mut Mpi) {
        self.calls_until_poll.set(if self.is_served { 16 } else { 128 });
        mpi.test_for(|_| None::<()>);
    }

    /// How a wait for other members ends, if it does: it fails once one of them is lost.
    fn unless_lost(&self, library: &Library, is_over: bool) -> Option<Result<()>> {
        if is_over {
            return Some(Ok(()));
        }
        let lost = || self.group().peers().find(|&peer| library.device.why_lost(peer).is_some());
        library.device.has_lost_peers().then(lost)?.map(|peer| Err(library.lost_peer_error(peer)))
    }
}

impl fmt::Display for Window {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.borrow();
        if name.is_empty() { formatter.write_str("the window") } else { name.fmt(formatter) }
    }
}

impl Subject for Window {
    fn kind(&self) -> SubjectKind {
        SubjectKind::Window
    }

    fn serial(&self) -> u32 {
        self.identity.serial()
    }

    fn errhandler(&self) -> &RefCell<Rc<Errhandler>> {
        &self.errhandler
    }
}
