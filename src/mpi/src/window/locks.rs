//! The locks that this process holds or wants, for the picture of a job that is stuck.

use ferry_diagnosis::Lock;

use super::{Hold, Window};
use crate::Library;
use crate::comm::Traffic;

impl Window {
    pub(super) fn id(&self) -> u64 {
        self.comm.context(Traffic::PointToPoint)
    }

    fn lock_of(&self, rank: u32) -> Lock {
        Lock { window: self.id(), name: self.name.borrow().to_string(), target: self.peer(rank).0 }
    }

    /// The locks that it has asked for by message: those that have been answered, or those that have not.
    fn distant_locks(&self, answered: bool) -> impl Iterator<Item = Lock> {
        let channels = self.channels.holding_locks().into_iter();
        let locked = channels.filter(|channel| matches!(channel.hold.get(), Hold::Lock(_)));
        locked.filter(move |channel| channel.awaits_reply() != answered).map(|it| self.lock_of(it.rank))
    }
}

impl Library {
    pub(crate) fn held_locks(&self) -> impl Iterator<Item = Lock> {
        self.windows.iter().flat_map(|(_, window)| {
            let near = window.neighbours.iter().filter(|it| matches!(it.hold.get(), Hold::Lock(_)));
            near.map(|it| window.lock_of(it.rank)).chain(window.distant_locks(true))
        })
    }

    pub(crate) fn unanswered_locks(&self) -> impl Iterator<Item = Lock> {
        self.windows.iter().flat_map(|(_, window)| window.distant_locks(false))
    }

    /// The lock of a member of the window with this id.
    pub(crate) fn lock_in(&self, window: u64, member: u32) -> Option<Lock> {
        self.windows.iter().find(|(_, it)| it.id() == window).map(|(_, it)| it.lock_of(member))
    }
}
