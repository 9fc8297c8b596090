//! Merges the ranks' streams into one without mixing their lines. It does no I/O and reads no clock.
//!
//! An unfinished line is held back, until it grows long or looks like a prompt. Then it is shown,
//! and its rank has the floor: nobody else is read until it ends the line or patience runs out.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

/// An unfinished line this old is shown.
const PROMPT_DELAY: Duration = Duration::from_millis(50);
/// An unfinished line this long is shown.
const MOST_HELD: usize = 64 << 10;
/// How long others wait for a line to end. Its rank may be waiting for them.
const PATIENCE: Duration = Duration::from_secs(1);
/// A piece this long shows that its line is being written at full speed, and renews patience.
const BULK: usize = 512;

/// Streams from this number up come from other hosts, and have their labels already.
pub(super) const MERGED: u32 = 1 << 31;

#[derive(Default)]
pub(super) struct Lines {
    /// Merged text, for the caller to take.
    pub(super) ready: Vec<u8>,
    label: bool,
    /// Each rank's unfinished line, and when to show it.
    held: HashMap<u32, (Vec<u8>, Instant)>,
    due: BTreeSet<(Instant, u32)>,
    /// The rank whose unfinished line ends the merged text.
    open: Option<u32>,
    /// Until when that rank has the floor.
    floor_until: Option<Instant>,
}

impl Lines {
    pub(super) fn new(label: bool) -> Self {
        Self { label, ..Self::default() }
    }

    /// The only rank that may be read just now, if there is one.
    pub(super) fn floor(&self) -> Option<u32> {
        self.floor_until.and(self.open)
    }

    /// When to call `tick`, and the rank to read just before.
    pub(super) fn next_tick(&self) -> Option<(Instant, u32)> {
        self.floor_until.zip(self.open).or(self.due.first().copied())
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if let Some((_, rank)) = self.next_tick().filter(|&(time, _)| time <= now)
            && self.floor_until.take().is_none()
        {
            let continues = self.open == Some(rank);
            self.release(rank);
            // A row of progress dots gets the floor only once.
            self.floor_until = (!continues).then(|| now + PATIENCE);
        }
    }

    pub(super) fn push(&mut self, rank: u32, bytes: &[u8], now: Instant) {
        let (whole, rest) =
            bytes.split_at(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1));
        if !whole.is_empty() {
            self.release(rank);
            self.emit(rank, whole);
            self.floor_until = None;
        }
        if self.floor() == Some(rank) {
            self.emit(rank, rest);
            if rest.len() >= BULK {
                self.floor_until = Some(now + PATIENCE);
            }
        } else if !rest.is_empty() {
            let (held, due) = self.held.entry(rank).or_insert((Vec::new(), now + PROMPT_DELAY));
            self.due.insert((*due, rank));
            held.extend(rest);
            if held.len() >= MOST_HELD {
                self.release(rank);
                self.floor_until = Some(now + PATIENCE);
            }
        }
    }

    /// The rank's stream has ended.
    pub(super) fn finish(&mut self, rank: u32) {
        self.release(rank);
        self.floor_until = None;
    }

    /// Adds a line of Ferry's own.
    pub(super) fn say(&mut self, message: &str) {
        if self.open.take().is_some() {
            self.ready.push(b'\n');
        }
        for line in message.lines() {
            self.ready.extend(format!("ferry: {line}").trim_end().bytes().chain([b'\n']));
        }
    }

    fn release(&mut self, rank: u32) {
        if let Some((held, due)) = self.held.remove(&rank) {
            self.due.remove(&(due, rank));
            self.emit(rank, &held);
        }
    }

    /// Without labels no byte is ever added, since the output may not be text.
    fn emit(&mut self, rank: u32, bytes: &[u8]) {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.label && self.open != Some(rank) {
                self.ready.extend(self.open.map(|_| b'\n'));
                if rank < MERGED {
                    self.ready.extend(format!("[{rank}] ").as_bytes());
                }
            }
            self.ready.extend(line);
            self.open = (!line.ends_with(b"\n")).then_some(rank);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_appears_and_has_the_floor_for_a_while() {
        let (mut lines, start) = (Lines::new(true), Instant::now());
        lines.push(0, b"a\nname? ", start);
        lines.tick(start);
        assert_eq!(lines.ready, b"[0] a\n");
        lines.tick(start + PROMPT_DELAY);
        assert_eq!(lines.floor(), Some(0));
        lines.tick(start + PROMPT_DELAY + PATIENCE);
        assert_eq!(lines.floor(), None);
        lines.push(1, b"b\n", start + PROMPT_DELAY + PATIENCE);
        assert_eq!(lines.ready, b"[0] a\n[0] name? \n[1] b\n");
    }

    #[test]
    fn lines_of_any_length_stay_whole_however_they_are_cut() {
        let (mut random, now) = (fastrand::Rng::with_seed(4), Instant::now());
        for _ in 0..20 {
            let mut line =
                |letter: u8| [vec![letter; random.usize(1..2000) << random.u32(..8)], vec![b'\n']].concat();
            let texts =
                [b'a', b'b', b'c'].map(|letter| (0..10).flat_map(|_| line(letter)).collect::<Vec<u8>>());
            let mut left = texts.each_ref().map(Vec::as_slice);
            let mut lines = Lines::new(false);
            while left.iter().any(|text| !text.is_empty()) {
                let rank = lines.floor().unwrap_or(random.u32(..3));
                let text = &mut left[rank as usize];
                lines.push(rank, text.split_off(..random.usize(..30_000).min(text.len())).unwrap(), now);
                assert!(lines.held.values().all(|(held, _)| held.len() < MOST_HELD));
            }
            for text in texts {
                let own =
                    lines.ready.split_inclusive(|&byte| byte == b'\n').filter(|line| line[0] == text[0]);
                assert!(own.flatten().eq(&text));
            }
        }
    }
}
