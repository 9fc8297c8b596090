//! What a communicator keeps for its collective calls.

use std::cell::{Cell, OnceCell};

use ferry_schedule::Layout;

use super::board::Board;
use crate::comm::Comm;
use crate::{Library, Mpi, Result};

/// The series that calls take their tags from. Within one, all members make their calls in the same order.
#[derive(Clone, Copy)]
pub(super) enum Series {
    Blocking,
    /// Programs get away with starting these before a blocking call on some ranks, and after it on others.
    Nonblocking,
    /// A persistent request keeps its tag, and ranks may start such requests in different orders.
    Persistent,
    /// The remote group of an intercommunicator does not count these.
    Group,
    /// Other nodes do not count these.
    Node,
}

const SERIES_BITS: u32 = 3;
/// A communicator with fewer calls than this would not earn back the cost of setting up a board.
const MEETINGS_BEFORE_BOARD: u64 = 8;

/// A communicator's collective state. It allocates nothing until the first call.
#[derive(Default)]
pub(crate) struct State {
    calls: [Cell<u32>; 1 << SERIES_BITS],
    site: OnceCell<Box<Site>>,
    board: OnceCell<Box<Board>>,
}

/// Where the members of a communicator's local group are.
pub(super) struct Site {
    /// No other site in this process has had it.
    pub(super) number: u64,
    pub(super) layout: Layout,
    /// The calls so far in which all members waited for each other; `None` if there can be no board.
    meetings: Option<Cell<u64>>,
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
        self.collectives.site.get_or_init(|| Box::new(library.survey(self)))
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Option<&Board> {
        self.collectives.board.get().map(Box::as_ref)
    }
}

impl Library {
    /// Every member of a group arrives at the same layout. None knows the nodes of another job.
    fn survey(&mut self, comm: &Comm) -> Site {
        let (group, size, conditions) = (comm.group(), comm.size(), self.device.conditions());
        let known = conditions.shares_memory && group.peers().all(|peer| self.device.in_my_job(peer));
        let layout = match self.device.layout().filter(|_| known) {
            None => Layout::even(size, 1, false),
            Some(job) if job.nodes() == 1 => Layout::even(size, size, conditions.crowded),
            Some(job) => Layout::new(group.peers().map(|peer| job.node_of(peer.0)), conditions.crowded),
        };
        self.collectives.sites += 1;
        let meetings = (known && comm.remote_group().is_none()).then(Cell::default);
        Site { number: self.collectives.sites, layout, meetings }
    }
}

impl Mpi {
    /// Counts a blocking call in which all members have waited for each other, so that a little more
    /// waiting does no harm. Sets up a board when one is due, and after a failure tries ever more rarely.
    #[inline(never)]
    pub(super) fn count_meeting(&mut self, comm: &Comm) -> Result<()> {
        let Some(meetings) = &comm.site(self).meetings else { return Ok(()) };
        meetings.update(|count| count + 1);
        if meetings.get() >= MEETINGS_BEFORE_BOARD
            && meetings.get().is_power_of_two()
            && let Some(board) = self.set_up_board(comm)?
        {
            comm.collectives.board.get_or_init(|| Box::new(board));
        }
        Ok(())
    }
}
