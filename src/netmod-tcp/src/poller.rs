//! One epoll descriptor for all sockets, and an alarm that wakes it.

use std::cell::Cell;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::time::{Duration, Instant};

use ferry_netmod::Link;
use rustix::event::epoll::{self, CreateFlags, EventData, EventFlags};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::time::{self, Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec};

/// What an event concerns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Link(Link),
    Handshake(u64),
    Listener,
    Alarm,
}

impl Source {
    fn encode(self) -> EventData {
        EventData::new_u64(match self {
            Self::Link(link) => u64::from(link) << 2,
            Self::Handshake(id) => id << 2 | 1,
            Self::Listener => 2,
            Self::Alarm => 3,
        })
    }

    fn decode(data: EventData) -> Self {
        match (data.u64() & 3, data.u64() >> 2) {
            (0, link) => Self::Link(link as Link),
            (1, id) => Self::Handshake(id),
            (2, _) => Self::Listener,
            _ => Self::Alarm,
        }
    }
}

/// The events that a descriptor is registered for, if it is.
pub(crate) type Interest = Option<(Source, EventFlags)>;

pub(crate) struct Poller {
    epoll: OwnedFd,
    alarm: OwnedFd,
    due: Cell<Option<Instant>>,
}

impl Poller {
    pub(crate) fn new() -> io::Result<Self> {
        let epoll = new_descriptor(|| epoll::create(CreateFlags::CLOEXEC))?;
        let flags = TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK;
        let alarm = new_descriptor(|| time::timerfd_create(TimerfdClockId::Monotonic, flags))?;
        epoll::add(&epoll, &alarm, Source::Alarm.encode(), EventFlags::IN)?;
        Ok(Self { epoll, alarm, due: Cell::new(None) })
    }

    pub(crate) fn descriptor(&self) -> RawFd {
        self.epoll.as_raw_fd()
    }

    pub(crate) fn change(&self, descriptor: &OwnedFd, old: Interest, new: Interest) -> io::Result<()> {
        Ok(match (old, new) {
            (None, None) => Ok(()),
            (None, Some((source, flags))) => epoll::add(&self.epoll, descriptor, source.encode(), flags),
            (Some(_), Some((source, flags))) => {
                epoll::modify(&self.epoll, descriptor, source.encode(), flags)
            }
            (Some(_), None) => epoll::delete(&self.epoll, descriptor),
        }?)
    }

    /// Hands over a batch of events. The kernel goes round the ready descriptors, so none is starved.
    pub(crate) fn wait(&self, patience: Duration, mut handle: impl FnMut(Source, EventFlags)) {
        let mut events = [MaybeUninit::<epoll::Event>::uninit(); 64];
        let millis = patience.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX);
        // SAFETY: rustix lays out an event as the kernel does. Its own call leaves an unused argument unset, which
        // Valgrind reports.
        let count = unsafe {
            libc::epoll_wait(self.descriptor(), events.as_mut_ptr().cast(), events.len() as i32, millis)
        };
        // Only a signal makes it fail.
        for event in &events[..usize::try_from(count).unwrap_or(0)] {
            // SAFETY: the kernel has filled in so many.
            let event = unsafe { event.assume_init() };
            let source = Source::decode(event.data);
            if source == Source::Alarm {
                self.set_alarm(None);
            }
            handle(source, event.flags);
        }
    }

    /// Asks for an `Alarm` no later than `due`. Each alarm cancels all such requests.
    pub(crate) fn wake_by(&self, due: Instant) {
        if self.due.get().is_none_or(|earliest| due < earliest) {
            self.set_alarm(Some(due));
        }
    }

    fn set_alarm(&self, due: Option<Instant>) {
        self.due.set(due);
        // A delay of zero turns the timer off.
        let delay = due.map(|due| due.saturating_duration_since(Instant::now()) + Duration::from_nanos(1));
        let once =
            Itimerspec { it_interval: Timespec::default(), it_value: timespec(delay.unwrap_or_default()) };
        time::timerfd_settime(&self.alarm, TimerfdTimerFlags::empty(), &once).expect("the time is valid");
    }
}

fn timespec(duration: Duration) -> Timespec {
    duration.try_into().expect("our delays are short")
}

/// Calls `make`, and again with a higher limit if the process is out of descriptors.
pub(crate) fn new_descriptor<T>(make: impl Fn() -> rustix::io::Result<T>) -> io::Result<T> {
    match make() {
        Err(rustix::io::Errno::MFILE) => {}
        other => return Ok(other?),
    }
    let maximum = getrlimit(Resource::Nofile).maximum;
    // If this is forbidden, the second try says which limit holds.
    _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    make().map_err(|error| match (error, getrlimit(Resource::Nofile).current) {
        (rustix::io::Errno::MFILE, Some(limit)) => io::Error::new(
            io::ErrorKind::QuotaExceeded,
            format!("this process has reached its limit of {limit} open files; raise `ulimit -Hn`"),
        ),
        _ => error.into(),
    })
}
