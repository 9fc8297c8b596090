//! `FERRY_STATS`: the time that each call takes, which rank 0 reports for the whole job at its end.

mod report;

use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use foldhash::HashMap;

use self::report::{Report, Spread, Usage};
use crate::comm::{Channel, Comm};
use crate::{Library, Mpi, Result};

/// What a rank has measured so far.
pub(crate) struct Stats {
    since: Instant,
    /// The calls under way, each with its thread, its start, and the time of those that it has made itself.
    open: Vec<(ThreadId, Instant, Duration)>,
    calls: HashMap<&'static str, (u64, Duration)>,
}

impl Stats {
    pub(crate) fn begin() -> Box<Self> {
        Box::new(Self { since: Instant::now(), open: Vec::new(), calls: HashMap::default() })
    }

    fn innermost_call(&self) -> Option<usize> {
        let me = thread::current().id();
        self.open.iter().rposition(|&(thread, ..)| thread == me)
    }

    #[cold]
    #[inline(never)]
    fn enter(&mut self) {
        self.open.push((thread::current().id(), Instant::now(), Duration::ZERO));
    }

    /// The call that turns the measuring on has no start.
    #[cold]
    #[inline(never)]
    fn leave(&mut self, name: &'static str) {
        let Some((_, start, nested)) = self.innermost_call().map(|index| self.open.remove(index)) else {
            return;
        };
        let (elapsed, (count, time)) = (start.elapsed(), self.calls.entry(name).or_default());
        *count += 1;
        *time += elapsed.saturating_sub(nested);
        if let Some(outer) = self.innermost_call() {
            self.open[outer].2 += elapsed;
        }
    }
}

impl Library {
    /// Precedes each of the application's calls.
    #[inline(always)]
    pub fn enter_call(&mut self) {
        if let Some(stats) = &mut self.stats {
            stats.enter();
        }
    }

    /// Follows each of them.
    #[inline(always)]
    pub fn leave_call(&mut self, name: &'static str) {
        if let Some(stats) = &mut self.stats {
            stats.leave(name);
        }
    }

    fn own_report(&self, stats: &Stats, rank: u32) -> Report {
        let usage = |(&name, &(count, time)): (&&str, _)| {
            (name.to_owned(), Usage { count, time: Spread::of(time, rank) })
        };
        let in_mpi = stats.calls.values().map(|(_, time)| time).sum();
        let sent = |name: &str| (name.to_owned(), self.device.traffic(name)[0]);
        Report {
            ranks: 1,
            elapsed: stats.since.elapsed(),
            in_mpi: Spread::of(in_mpi, rank),
            outside: Spread::of(stats.since.elapsed().saturating_sub(in_mpi), rank),
            calls: stats.calls.iter().map(usage).collect(),
            sizes: self.device.sizes_sent().to_vec(),
            transports: self
                .device
                .transports()
                .map(sent)
                .map(|(name, it)| (name, (it.messages, it.bytes)))
                .collect(),
        }
    }
}

impl Mpi {
    /// Ends the measuring, if there is any, once all ranks have met in `MPI_Finalize`.
    pub(crate) fn report_stats(&mut self, world: &Comm) -> Result<()> {
        self.leave_call("MPI_Finalize");
        let Some(stats) = self.stats.take() else { return Ok(()) };
        let mut report = self.own_report(&stats, world.rank());
        let channel = Channel::named(("stats", self.device.name_of(self.device.me()).job));
        self.funnel(channel, world.group(), |others| {
            others
                .iter()
                .filter_map(|bytes| postcard::from_bytes(bytes).ok())
                .for_each(|it| report.absorb(it));
            postcard::to_allocvec(&report).expect("a report holds only plain data")
        })?;
        if world.rank() == 0 {
            tracing::warn!("{report}");
        }
        Ok(())
    }
}
