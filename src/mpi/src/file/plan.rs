//! Whether a collective access is worth aggregating, and who then handles which part of the file.

use std::ops::Range;

use super::File;
use super::access::Access;

/// Runs of this length cost a system call no more than they would cost a message.
const LONG_RUN: u64 = 64 << 10;
/// The same for readers that share one page cache.
const LONG_CACHED_RUN: u64 = 4 << 10;
/// So few system calls cost less than the rounds of messages.
const FEW_RUNS: u64 = 16;
/// Aggregation pays only if the data fills at least this fraction of its span.
const SPARSEST: u64 = 4;
const WORDS: usize = 7;

/// What each process tells the others of its access.
#[derive(Default)]
pub(super) struct Share {
    span: Range<u64>,
    len: u64,
    runs: u64,
    long_run: u64,
    stage_len: u64,
    /// Zero if this process cannot take part in aggregation.
    aggregators: u64,
}

impl Share {
    pub(super) fn of(file: &File, access: Option<&Access>, reads_one_cache: bool) -> Self {
        let hints = file.hints.get();
        let aggregators = if hints.buffering && !file.atomic.get() { hints.aggregators as u64 } else { 0 };
        let long_run = if reads_one_cache { LONG_CACHED_RUN } else { LONG_RUN };
        let idle = Self { long_run, stage_len: hints.stage_len as u64, aggregators, ..Self::default() };
        match access.filter(|access| !access.positions.is_empty()) {
            None => idle,
            Some(Access { view, positions, .. })
                if view.ascends(positions) && view.representation.is_native() =>
            {
                let (len, runs) = (positions.len() as u64, view.runs_in(positions.len()) as u64);
                Self { span: view.span(positions), len, runs, ..idle }
            }
            Some(_) => Self::default(),
        }
    }

    pub(super) fn to_words(&self) -> [i64; WORDS] {
        [self.span.start, self.span.end, self.len, self.runs, self.long_run, self.stage_len, self.aggregators]
            .map(u64::cast_signed)
    }

    fn from_words(words: &[i64; WORDS]) -> Self {
        let [start, end, len, runs, long_run, stage_len, aggregators] = words.map(i64::cast_unsigned);
        Self { span: start..end, len, runs, long_run, stage_len, aggregators }
    }
}

/// The file is cut into stages, which go to the aggregators in turn: one for each in every round.
pub(super) struct Plan {
    /// By rank.
    spans: Vec<Range<u64>>,
    whole: Range<u64>,
    stage_len: u64,
    aggregators: u64,
}

impl Plan {
    /// The plan for all processes' shares, unless each does better on its own.
    pub(super) fn new(words: &[i64]) -> Option<Self> {
        let shares: Vec<_> = words.as_chunks().0.iter().map(Share::from_words).collect();
        let mut spans: Vec<_> =
            shares.iter().map(|share| &share.span).filter(|span| !span.is_empty()).collect();
        spans.sort_unstable_by_key(|span| span.start);
        let interleaved = spans.windows(2).any(|pair| pair[1].start < pair[0].end);
        let whole = spans.first()?.start..spans.iter().map(|span| span.end).max()?;
        let total = |amount: fn(&Share) -> u64| shares.iter().map(amount).fold(0, u64::saturating_add);
        let (len, runs) = (total(|share| share.len), total(|share| share.runs));
        let long = shares.iter().map(|share| share.long_run).max()?;
        let fragmented = runs > FEW_RUNS.max(spans.len() as u64) && len / runs < long;
        let aggregators = shares.iter().map(|share| share.aggregators).min()?;
        let worthwhile = interleaved && fragmented && (whole.end - whole.start) / SPARSEST <= len;
        (worthwhile && aggregators > 0).then(|| Self {
            stage_len: shares[0].stage_len,
            spans: shares.into_iter().map(|share| share.span).collect(),
            whole,
            aggregators,
        })
    }

    pub(super) fn rounds(&self) -> Range<u64> {
        let round_len = self.stage_len * self.aggregators;
        self.whole.start / round_len..self.whole.end.div_ceil(round_len)
    }

    /// The stages of a round, each with its aggregator. These are spread over the ranks, and so over nodes.
    pub(super) fn stages(&self, round: u64) -> impl Iterator<Item = (u32, Range<u64>)> {
        (0..self.aggregators).filter_map(move |index| {
            let start = (round * self.aggregators + index) * self.stage_len;
            let stage = start.max(self.whole.start)..(start + self.stage_len).min(self.whole.end);
            (!stage.is_empty())
                .then_some(((index * self.spans.len() as u64 / self.aggregators) as u32, stage))
        })
    }

    /// Whether a rank may have data in a stage, and so sends its aggregator a request.
    pub(super) fn concerns(&self, rank: u32, stage: &Range<u64>) -> bool {
        let span = &self.spans[rank as usize];
        span.start < stage.end && stage.start < span.end
    }
}
