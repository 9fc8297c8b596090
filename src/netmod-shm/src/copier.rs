//! Chooses, by measuring while the job runs, how payloads are written into a ring.
//!
//! Plain stores win between cores that share a cache. On some processors, streaming stores do between
//! cores that do not. A virtual machine moves between the two without saying so.

use std::ptr;
use std::time::Instant;

use crate::cpu;
use crate::segment::LARGE_RING;

/// Below this, a copy is too short to time, and the fence after streaming stores costs more than they save.
const LEAST_STREAMED: usize = 4 << 10;
/// The bytes between two trials, which makes a losing method's share about one per cent.
const SETTLED: usize = 256 * LARGE_RING;
/// Nanoseconds a byte. Quicker plain stores get no trial, since one drives the ring out of the caches.
const QUICK_ENOUGH: f32 = 0.1;
const SAMPLES: usize = 9;

#[derive(Default)]
pub(crate) struct Copier {
    streaming: bool,
    /// The bytes to copy before timing. After a change of method, the ring must go round once.
    untimed: usize,
    /// Nanoseconds for each byte.
    samples: Vec<f32>,
    /// During a trial, the cost of the method that was in use before.
    incumbent: Option<f32>,
}

impl Copier {
    pub(crate) fn new() -> Self {
        // The first lap only shows the cost of page faults.
        Self { untimed: 2 * LARGE_RING, ..Self::default() }
    }

    /// # Safety
    /// Both ranges are valid and apart; `to` is aligned to a line.
    #[inline(always)]
    pub(crate) unsafe fn copy(&mut self, from: *const u8, to: *mut u8, len: usize) {
        if len < LEAST_STREAMED {
            // SAFETY: as the caller promises.
            return unsafe { ptr::copy_nonoverlapping(from, to, len) };
        }
        let start = (self.untimed == 0).then(Instant::now);
        // SAFETY: as the caller promises.
        unsafe {
            if self.streaming { cpu::stream(from, to, len) } else { ptr::copy_nonoverlapping(from, to, len) }
        }
        self.untimed = self.untimed.saturating_sub(len);
        if let Some(start) = start {
            self.record(start.elapsed().as_nanos() as f32 / len as f32);
        }
    }

    #[cold]
    fn record(&mut self, cost: f32) {
        self.samples.push(cost);
        if self.samples.len() < SAMPLES {
            return;
        }
        let median = *self.samples.select_nth_unstable_by(SAMPLES / 2, f32::total_cmp).1;
        self.samples.clear();
        // The reader of streamed data pays too, since it comes from memory.
        let cost = if self.streaming { median * 1.3 } else { median };
        match self.incumbent.take() {
            None if !self.streaming && cost < QUICK_ENOUGH => self.untimed = SETTLED,
            None => {
                (self.streaming, self.untimed, self.incumbent) = (!self.streaming, 2 * LARGE_RING, Some(cost))
            }
            Some(incumbent) if incumbent <= cost => {
                (self.streaming, self.untimed) = (!self.streaming, SETTLED)
            }
            // A winner is challenged at once, since page faults in a new ring may have slowed the loser.
            Some(_) => {}
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;

    /// Times the method in use until the choice is settled. `plain` gives the cost of each trial of plain stores.
    fn settle(copier: &mut Copier, mut plain: impl FnMut() -> f32, streamed: f32) {
        copier.untimed = 0;
        while copier.untimed != SETTLED {
            let cost = if copier.streaming { streamed } else { plain() };
            (0..SAMPLES).for_each(|sample| copier.record(if sample == 3 { 1000.0 } else { cost }));
        }
    }

    #[test]
    fn trials_end_with_the_cheaper_method() {
        let mut copier = Copier::new();
        for (plain, streamed, streams) in
            [(1.0, 1.0, false), (2.0, 1.0, true), (2.0, 1.0, true), (1.0, 2.0, false)]
        {
            settle(&mut copier, || plain, streamed);
            assert_eq!(copier.streaming, streams);
        }
    }

    #[test]
    fn one_slow_trial_settles_nothing() {
        let (mut copier, mut first) = (Copier::new(), Some(9.0));
        settle(&mut copier, || first.take().unwrap_or(0.5), 1.0);
        assert!(!copier.streaming);
    }

    #[test]
    fn quick_plain_stores_get_no_trial() {
        let mut copier = Copier::new();
        (0..SAMPLES).for_each(|_| copier.record(QUICK_ENOUGH / 2.0));
        assert_eq!((copier.streaming, copier.untimed), (false, SETTLED));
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
