//! One descriptor that a completion or a deadline makes readable.

use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::time::{Duration, Instant};

use rustix::event::epoll::{self, CreateFlags, EventData, EventFlags};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::time::{self, Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec};

pub(crate) struct Alarm {
    epoll: OwnedFd,
    timer: OwnedFd,
    due: Option<Instant>,
}

/// The time until a deadline. It is never zero, which would turn a timer off.
fn until(due: Instant) -> Timespec {
    let delay = due.saturating_duration_since(Instant::now()) + Duration::from_nanos(1);
    delay.try_into().expect("our delays are short")
}

impl Alarm {
    pub(crate) fn new(completions: impl AsFd) -> io::Result<Self> {
        let epoll = epoll::create(CreateFlags::CLOEXEC)?;
        let timer = time::timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)?;
        for source in [completions.as_fd(), timer.as_fd()] {
            epoll::add(&epoll, source, EventData::new_u64(0), EventFlags::IN)?;
        }
        Ok(Self { epoll, timer, due: None })
    }

    pub(crate) fn descriptor(&self) -> RawFd {
        self.epoll.as_raw_fd()
    }

    /// Replaces the deadline, and ends the ringing for the last one.
    pub(crate) fn ring_at(&mut self, due: Instant) {
        if self.due.replace(due) != Some(due) {
            let once = Itimerspec { it_interval: Timespec::default(), it_value: until(due) };
            time::timerfd_settime(&self.timer, TimerfdTimerFlags::empty(), &once).expect("the time is valid");
        }
    }

    /// Sleeps until it rings, or at most until `latest`.
    pub(crate) fn wait(&self, latest: Instant) {
        // Only a signal makes this fail.
        _ = poll(&mut [PollFd::new(&self.epoll, PollFlags::IN)], Some(&until(latest)));
    }
}
