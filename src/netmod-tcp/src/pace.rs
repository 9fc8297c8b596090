//! Two guesses about the traffic, each of which saves system calls. A wrong guess costs only time.

use std::time::{Duration, Instant};

use ferry_netmod::Link;

/// When a frame leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Now,
    /// It waits here for more of its kind.
    Hold,
    /// It is written, but the kernel waits with its last segment until that is full.
    Cork,
}

/// Spots a run of frames to one link, whose tail can share trips through the network stack.
#[derive(Default)]
pub(crate) struct Burst {
    link: Link,
    count: u32,
    /// When the last frame was taken, and when the last one was written at once.
    times: Option<(Instant, Instant)>,
    /// The link whose next frame is known to have followers.
    announced: Option<Link>,
}

impl Burst {
    /// The frames of a run that go out at once, so that a few sends before a computation never wait.
    const PROMPT: u32 = 8;
    /// The longest payload that is cheaper to copy than to write alone.
    const SMALL: usize = 4 << 10;
    /// A longer pause ends a run: a write would have fitted in it.
    const GAP: Duration = Duration::from_micros(5);
    /// The most time and bytes that a run gathers before it writes.
    const HOLD: Duration = Duration::from_micros(50);
    pub(crate) const BATCH: usize = 32 << 10;

    pub(crate) fn expect_more(&mut self, link: Link) {
        self.announced = Some(link);
    }

    /// The pace of a frame that comes behind `held` bytes.
    pub(crate) fn pace(&mut self, link: Link, len: usize, held: usize, now: impl Fn() -> Instant) -> Pace {
        if self.announced.take() == Some(link) && held + len <= Self::BATCH {
            return Pace::Hold;
        }
        let times = self.times.take().filter(|_| link == self.link);
        match times.map(|(taken, written)| (now(), taken, written)) {
            Some((now, taken, written)) if now - taken <= Self::GAP => {
                self.count = self.count.saturating_add(1);
                match () {
                    () if self.count < Self::PROMPT => Pace::Now,
                    () if len > Self::SMALL => Pace::Cork,
                    () if held >= Self::BATCH || now - written >= Self::HOLD => Pace::Now,
                    () => {
                        self.times = Some((now, written));
                        Pace::Hold
                    }
                }
            }
            _ => {
                (self.link, self.count) = (link, 0);
                Pace::Now
            }
        }
    }

    /// Follows each frame that was not held.
    pub(crate) fn wrote(&mut self, now: Instant) {
        self.times = Some((now, now));
    }

    pub(crate) fn end(&mut self) {
        (self.times, self.announced) = (None, None);
    }
}

/// Spots the link that brings nearly all input. Reading it blindly is cheaper than asking epoll first,
/// and with its socket out of the epoll set the kernel delivers to it sooner.
#[derive(Default)]
pub(crate) struct Favourite {
    link: Link,
    score: u32,
}

impl Favourite {
    const CHOSEN: u32 = 8;
    const MOST: u32 = 24;
    const PENALTY: u32 = 4;

    pub(crate) fn get(&self) -> Option<Link> {
        (self.score >= Self::CHOSEN).then_some(self.link)
    }

    pub(crate) fn heard(&mut self, link: Link) {
        if link == self.link {
            self.score = Self::MOST.min(self.score + 1);
        } else if self.score > Self::PENALTY {
            self.score -= Self::PENALTY;
        } else {
            *self = Self { link, score: 1 };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of 64 frames leave at once, when each follows the last after `gap`.
    fn written(gap: Duration, len: usize, link_of: fn(u32) -> Link) -> Vec<u32> {
        let (mut burst, start) = (Burst::default(), Instant::now());
        let is_written = |&index: &u32| {
            let now = start + gap * index;
            let pace = burst.pace(link_of(index), len, 0, || now);
            if pace != Pace::Hold {
                burst.wrote(now);
            }
            pace == Pace::Now
        };
        (0..64).filter(is_written).collect()
    }

    #[test]
    fn only_the_tail_of_a_quick_run_waits() {
        let quick = Duration::from_micros(1);
        assert_eq!(written(quick, 8, |_| 1), [0, 1, 2, 3, 4, 5, 6, 7, 57]);
        assert_eq!(written(quick * 10, 8, |_| 1).len(), 64);
        assert_eq!(written(quick, 8 << 10, |_| 1), [0, 1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(written(quick, 8, |index| index % 2).len(), 64);
    }

    #[test]
    fn a_favourite_survives_a_stray_frame_but_not_a_rival() {
        let mut favourite = Favourite::default();
        [3; 30].into_iter().chain([5]).for_each(|link| favourite.heard(link));
        assert_eq!(favourite.get(), Some(3));
        [3, 5].repeat(10).into_iter().for_each(|link| favourite.heard(link));
        assert_eq!(favourite.get(), None);
    }
}
