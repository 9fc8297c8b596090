//! Chooses, by measuring while the job runs, how payloads are written into a ring.
//!
//! Plain stores win between cores that share a cache, and streaming stores often do between cores that
//! do not. A virtual machine moves between the two without saying so.

use std::ptr;
use std::time::Instant;

use crate::cpu;
use crate::segment::LARGE_RING;

/// Below this, a copy is too short to time, and the fence after streaming stores costs more than they save.
const LEAST_STREAMED: usize = 4 << 10;
/// The bytes between two trials, which makes a losing method's share about one per cent.
const SETTLED: usize = 256 * LARGE_RING;
const SAMPLES: usize = 9;

#[derive(Default)]
pub(crate) struct Copier {
    streaming: bool,
    /// The bytes to copy before timing. After a change of method, the ring must go round once.
    untimed: usize,
    /// The costs of writing and reading together.
    samples: Vec<f32>,
    /// During a trial, the cost of the method that was in use before.
    incumbent: Option<f32>,
}

/// Nanoseconds for each byte.
pub(crate) fn cost_since(start: Instant, len: usize) -> f32 {
    start.elapsed().as_nanos() as f32 / len as f32
}

impl Copier {
    pub(crate) fn new() -> Self {
        // The first lap only shows the cost of page faults.
        Self { untimed: 2 * LARGE_RING, ..Self::default() }
    }

    /// Copies a payload, and returns whether its reader should time its own copy. `read_cost` gives the
    /// reader's latest such figure.
    ///
    /// # Safety
    /// Both ranges are valid and apart; `to` is aligned to a line.
    #[inline(always)]
    pub(crate) unsafe fn copy(
        &mut self,
        from: *const u8,
        to: *mut u8,
        len: usize,
        read_cost: impl FnOnce() -> f32,
    ) -> bool {
        let is_long = len >= LEAST_STREAMED;
        let start = (is_long && self.untimed == 0).then(Instant::now);
        // SAFETY: as the caller promises.
        unsafe {
            if is_long && self.streaming {
                cpu::stream(from, to, len)
            } else {
                ptr::copy_nonoverlapping(from, to, len)
            }
        }
        self.untimed = self.untimed.saturating_sub(len);
        if let Some(start) = start {
            self.record(cost_since(start, len) + read_cost());
        }
        // The reader may be a whole ring behind.
        is_long && self.untimed < LARGE_RING
    }

    #[cold]
    fn record(&mut self, cost: f32) {
        self.samples.push(cost);
        if self.samples.len() < SAMPLES {
            return;
        }
        let median = *self.samples.select_nth_unstable_by(SAMPLES / 2, f32::total_cmp).1;
        self.samples.clear();
        // Streaming takes memory bandwidth from the whole node, so it has to win clearly.
        let cost = if self.streaming { median * 1.15 } else { median };
        match self.incumbent.take() {
            None => {
                (self.streaming, self.untimed, self.incumbent) = (!self.streaming, 2 * LARGE_RING, Some(cost))
            }
            Some(incumbent) => {
                (self.streaming, self.untimed) = (self.streaming ^ (incumbent < cost), SETTLED)
            }
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;

    #[test]
    fn a_trial_ends_with_the_cheaper_method() {
        let mut copier = Copier::new();
        for (plain, streamed, streams) in
            [(1.0, 1.0, false), (2.0, 1.0, true), (2.0, 1.0, true), (1.0, 2.0, false)]
        {
            for sample in 0..2 * SAMPLES {
                let outlier = if sample == 3 { 1000.0 } else { 0.0 };
                copier.record(if copier.streaming { streamed } else { plain } + outlier);
            }
            assert_eq!((copier.streaming, copier.untimed), (streams, SETTLED));
        }
    }

    #[test]
    fn streaming_copies_exactly_the_range() {
        #[repr(align(64))]
        struct Lines([u8; 8192]);
        let from: Vec<u8> = (0..8192).map(|index| (index % 251) as u8 + 1).collect();
        for len in LEAST_STREAMED..LEAST_STREAMED + 130 {
            let mut to = Lines([0; _]);
            // SAFETY: both have room for the range.
            unsafe { cpu::stream(from[3..].as_ptr(), to.0.as_mut_ptr(), len) };
            assert!(to.0[..len] == from[3..3 + len] && to.0[len..].iter().all(|&byte| byte == 0));
        }
    }
}
