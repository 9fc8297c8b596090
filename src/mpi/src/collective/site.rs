//! What a communicator keeps for its collective calls.

use std::cell::{Cell, OnceCell};

use ferry_schedule::Layout;

use crate::Library;
use crate::comm::Comm;
use crate::group::Group;

/// The series that calls take their tags from. Within one, all members make their calls in the same order.
#[derive(Clone, Copy)]
pub(super) enum Series {
    Ordinary,
    /// A persistent request keeps its tag, and ranks may start such requests in different orders.
    Persistent,
    /// The remote group of an intercommunicator does not count these.
    Local,
}

const SERIES_BITS: u32 = 2;

/// A communicator's collective state. It allocates nothing until the first call.
#[derive(Default)]
pub(crate) struct State {
    calls: [Cell<u32>; 3],
    site: OnceCell<Box<Site>>,
}

/// Where the members of a communicator's local group are.
pub(super) struct Site {
    /// No other site in this process has had it.
    pub(super) number: u64,
    pub(super) layout: Layout,
}

impl Comm {
    #[inline(always)]
    pub(super) fn next_tag(&self, series: Series) -> i32 {
        let calls = &self.collectives.calls[series as usize];
        let number = calls.replace(calls.get().wrapping_add(1));
        (number << SERIES_BITS | series as u32).cast_signed() & i32::MAX
    }

    #[inline(always)]
    pub(super) fn site(&self, library: &mut Library) -> &Site {
        self.collectives.site.get_or_init(|| {
            library.collectives.sites += 1;
            Box::new(Site { number: library.collectives.sites, layout: library.layout_of(self.group()) })
        })
    }
}

impl Library {
    /// The layout that every member of a group arrives at. None knows the nodes of another job.
    fn layout_of(&self, group: &Group) -> Layout {
        let (size, conditions) = (group.size(), self.device.conditions());
        let known = conditions.shares_memory && group.peers().all(|peer| self.device.in_my_job(peer));
        match self.device.layout().filter(|_| known) {
            None => Layout::even(size, 1, false),
            Some(job) if job.nodes() == 1 => Layout::even(size, size, conditions.crowded),
            Some(job) => Layout::new(group.peers().map(|peer| job.node_of(peer.0)), conditions.crowded),
        }
    }
}
