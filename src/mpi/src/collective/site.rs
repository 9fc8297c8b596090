//! What a communicator keeps for its collective calls.

use std::cell::{Cell, OnceCell};

use ferry_schedule::Layout;
use ferry_settings::algorithms::Algorithms;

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
    /// None are named for a group that spans jobs, whose settings may differ.
    pub(super) algorithms: Algorithms,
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

    /// The calls that have been begun in a series.
    pub(super) fn calls_in(&self, series: Series) -> u32 {
        self.collectives.calls[series as usize].get()
    }

    /// Which call of a series has this tag, counting from 1; `None` if it is another series' tag.
    pub(super) fn number_in(&self, series: Series, tag: i32) -> Option<u32> {
        // A tag holds only the low bits of the count, so it means the nearest call that has them.
        let (calls, tag) = (self.calls_in(series), tag.cast_unsigned());
        let ahead = ((tag >> SERIES_BITS).wrapping_sub(calls) << (SERIES_BITS + 1)).cast_signed()
            >> (SERIES_BITS + 1);
        (tag % (1 << SERIES_BITS) == series as u32).then(|| calls.wrapping_add_signed(ahead + 1))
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
        let is_job = self.device.layout().is_some_and(|job| group.is_job(job.size));
        let in_job = is_job || group.peers().all(|peer| self.device.in_my_job(peer));
        let known = conditions.shares_memory && in_job;
        let layout = match self.device.layout().filter(|_| known) {
            None => Layout::even(size, 1, false),
            Some(job) if job.nodes() == 1 => Layout::even(size, size, conditions.crowded),
            Some(job) if job.nodes() == job.size => Layout::even(size, 1, conditions.crowded),
            // The usual ways of placing a job need no look at each rank.
            Some(job) if is_job && job.is_consecutive() => {
                let lowest = (0..job.nodes()).map(|node| job.rank_at(node, 0));
                Layout::consecutive(size, lowest.collect(), conditions.crowded)
            }
            Some(job) if is_job && job.is_round_robin() => {
                Layout::round_robin(size, job.nodes(), conditions.crowded)
            }
            Some(job) => Layout::new(group.peers().map(|peer| job.node_of(peer.0)), conditions.crowded),
        };
        let algorithms =
            self.device.settings().filter(|_| in_job).map(|it| it.collectives).unwrap_or_default();
        self.collectives.sites += 1;
        let meetings = (known && comm.remote_group().is_none()).then(Cell::default);
        Site { number: self.collectives.sites, layout, algorithms, meetings }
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
