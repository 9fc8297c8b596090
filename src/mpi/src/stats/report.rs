//! The figures of some ranks, how those of more are added, and the text.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

/// The calls that get a line each.
const SHOWN_CALLS: usize = 10;
/// The powers of two in one line of message sizes.
const POWERS_A_LINE: usize = 3;

/// A time that each of several ranks has.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Spread {
    sum: Duration,
    /// With the rank that has it.
    least: (Duration, u32),
    most: (Duration, u32),
}

impl Spread {
    pub(super) fn of(time: Duration, rank: u32) -> Self {
        Self { sum: time, least: (time, rank), most: (time, rank) }
    }

    fn absorb(&mut self, other: Self) {
        *self = Self {
            sum: self.sum + other.sum,
            least: self.least.min(other.least),
            most: self.most.max(other.most),
        };
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Usage {
    pub(super) count: u64,
    pub(super) time: Spread,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    pub(super) ranks: u32,
    /// The sum over the ranks.
    pub(super) elapsed: Duration,
    pub(super) in_mpi: Spread,
    pub(super) outside: Spread,
    pub(super) calls: BTreeMap<String, Usage>,
    /// The messages sent, by the number of bits in their length.
    pub(super) sizes: Vec<u64>,
    /// The messages and the bytes sent.
    pub(super) transports: BTreeMap<String, (u64, u64)>,
}

impl Report {
    pub(super) fn absorb(&mut self, other: Self) {
        self.ranks += other.ranks;
        self.elapsed += other.elapsed;
        self.in_mpi.absorb(other.in_mpi);
        self.outside.absorb(other.outside);
        for (name, usage) in other.calls {
            let add = |mine: &mut Usage| {
                mine.count += usage.count;
                mine.time.absorb(usage.time);
            };
            self.calls.entry(name).and_modify(add).or_insert(usage);
        }
        self.sizes.iter_mut().zip(other.sizes).for_each(|(mine, theirs)| *mine += theirs);
        for (name, (messages, bytes)) in other.transports {
            let mine = self.transports.entry(name).or_default();
            *mine = (mine.0 + messages, mine.1 + bytes);
        }
    }

    fn mean(&self, sum: Duration) -> f64 {
        sum.as_secs_f64() / f64::from(self.ranks)
    }

    fn percent(&self, sum: Duration) -> f64 {
        100.0 * sum.div_duration_f64(self.elapsed)
    }

    fn write_calls(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut calls: Vec<_> = self.calls.iter().collect();
        calls.sort_by_key(|(_, usage)| Reverse(usage.time.sum));
        write!(out, "\n  {:28}{:>14}{:>12}{:>8}{:>12}", "Call", "Count", "Mean, s", "Share", "Most, s")?;
        for (name, Usage { count, time: Spread { sum, most: (most, rank), .. } }) in
            calls.into_iter().take(SHOWN_CALLS)
        {
            let (mean, share, most) = (self.mean(*sum), self.percent(*sum), most.as_secs_f64());
            write!(out, "\n  {name:28}{count:>14}{mean:>12.3}{share:>7.1}%{most:>12.3} on rank {rank}")?;
        }
        Ok(())
    }

    fn write_messages(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (empty, others) = self.sizes.split_at(1);
        write!(out, "\n  {:28}{:>14}\n  {:28}{:>14}", "Message size", "Count", "0 B", empty[0])?;
        for (line, counts) in
            others.chunks(POWERS_A_LINE).enumerate().filter(|(_, it)| it.iter().any(|&it| it > 0))
        {
            let [least, end] =
                [line, line + 1].map(|line| ByteSize(2u64.saturating_pow((line * POWERS_A_LINE) as u32)));
            write!(
                out,
                "\n  {:28}{:>14}",
                format!("{least:.0} to under {end:.0}"),
                counts.iter().sum::<u64>()
            )?;
        }
        write!(out, "\n  {:28}{:>14}{:>12}", "Transport", "Count", "Bytes")?;
        for (name, &(messages, bytes)) in self.transports.iter().filter(|(_, (messages, _))| *messages > 0) {
            write!(out, "\n  {name:28}{messages:>14}{:>12}", ByteSize(bytes).to_string())?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ranks, seconds, share) = (self.ranks, self.mean(self.elapsed), self.percent(self.in_mpi.sum));
        let noun = if ranks == 1 { "rank" } else { "ranks" };
        write!(out, "statistics: {ranks} {noun} ran for {seconds:.3} s, {share:.1}% of it in MPI")?;
        let Spread { sum, least: (least, idlest), most: (most, busiest) } = self.outside;
        if ranks > 1 && !sum.is_zero() {
            let (least, most) = (least.as_secs_f64(), most.as_secs_f64());
            write!(
                out,
                "\n  Outside MPI, rank {idlest} spent the least, {least:.3} s, and rank {busiest} the most, "
            )?;
            write!(out, "{most:.3} s: {:.0}% above the mean", 100.0 * (most / self.mean(sum) - 1.0))?;
        }
        self.write_calls(out)?;
        self.write_messages(out)
    }
}
