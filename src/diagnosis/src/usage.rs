//! The table of the ranks' queues, memory and transports.

use std::collections::BTreeSet;

use crate::{Picture, Queues, Rank};

/// A larger job shows only the ranks that have the most of something.
const MOST_ROWS: usize = 32;
const HEADINGS: [&str; 9] =
    ["RANK", "HOST", "PID", "MEMORY", "RECEIVES", "SENDS", "UNEXPECTED", "UNEXPECTED BYTES", "TRANSPORTS"];

fn figures(rank: &Rank) -> [Option<u64>; 5] {
    let of = |figure: fn(&Queues) -> u64| rank.snapshot.as_ref().map(|snapshot| figure(&snapshot.queues));
    [rank.memory, of(|it| it.posted), of(|it| it.sends), of(|it| it.unexpected), of(|it| it.unexpected_bytes)]
}

fn row(label: String, [host, pid, transports]: [String; 3], figures: [Option<u64>; 5]) -> Vec<String> {
    let memory = figures[0].map(|bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)));
    let counts = figures[1..].iter().map(|count| count.map(|count| count.to_string()));
    let figures = [memory].into_iter().chain(counts).map(Option::unwrap_or_default);
    let cells = [label, host, pid].into_iter().chain(figures).chain([transports]);
    cells.map(|cell| if cell.is_empty() { "-".to_owned() } else { cell }).collect()
}

impl Picture {
    /// The headings and the rows of a table of what the ranks use.
    pub fn usage(&self) -> Vec<Vec<String>> {
        let columns = 0..figures(&Rank::default()).len();
        let greatest = |column: usize| self.ranks.iter().rev().max_by_key(|rank| figures(rank)[column]);
        let extremes: BTreeSet<u32> = columns.filter_map(greatest).map(|rank| rank.rank).collect();
        let shown =
            self.ranks.iter().filter(|it| self.ranks.len() <= MOST_ROWS || extremes.contains(&it.rank));
        let mut rows = vec![HEADINGS.map(str::to_owned).to_vec()];
        rows.extend(shown.map(|rank| {
            let pid = rank.pid.map(|pid| pid.to_string()).unwrap_or_default();
            row(rank.rank.to_string(), [rank.host.clone(), pid, rank.transports.join(",")], figures(rank))
        }));
        let sum = |column: usize| {
            self.ranks.iter().filter_map(|it| figures(it)[column]).reduce(u64::saturating_add)
        };
        rows.push(row(format!("all {}", self.ranks.len()), Default::default(), std::array::from_fn(sum)));
        rows
    }
}
