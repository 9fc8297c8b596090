//! The transport's entries.

use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr::NonNull;
use std::sync::MutexGuard;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{process, thread};

use ferry_netmod::contract::{Level, Span};
use ferry_netmod::plugin::{Bulk, Host, Transport, with_signals_blocked};
use ferry_netmod::{Access, Failure, Header, Link, Name, Polled, Properties};
use rustix::time::{
    Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec, timerfd_create, timerfd_settime,
};

use crate::adapter::{self, Devices};
use crate::context::Context;
use crate::doorman::Doorman;
use crate::links::Links;
use crate::sys::Epid;

const PROPERTIES: Properties = Properties {
    eager_limit: 64 << 10,
    bulk_threshold: 16 << 10,
    get_threshold: usize::MAX,
    always_flushed: false,
};

/// The library has no descriptor to sleep on, so a sleeper wakes to poll: soon at first, and then less often.
const FIRST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(1);
/// How long `close` waits for peers.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Psm2 {
    host: Host,
    doorman: Doorman,
    timer: OwnedFd,
    nap: Duration,
    process: u32,
}

impl Psm2 {
    #[inline]
    fn links(&self) -> MutexGuard<'_, Links> {
        self.doorman.shared.lock()
    }
}

impl Transport for Psm2 {
    const NODE_ONLY: bool = false;

    fn open(host: Host) -> Result<(Self, Properties), Failure> {
        let devices = Devices::wanted(host);
        adapter::check(host, devices)?;
        let timer = timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)
            .map_err(|error| Failure(format!("cannot make a timer: {error}")))?;
        // The library starts a thread of its own too.
        let doorman = with_signals_blocked(|| {
            let links = Links::new(Context::open(devices, host.node_rank())?)?;
            Doorman::start(links).map_err(|error| Failure(format!("cannot start a thread: {error}")))
        })?;
        Ok((Self { host, doorman, timer, nap: FIRST_NAP, process: process::id() }, PROPERTIES))
    }

    fn address(&self) -> Vec<u8> {
        self.links().epid().to_le_bytes().into()
    }

    fn start(&mut self, me: Name, _first_on_node: &[u8]) -> Result<(), Failure> {
        self.links().me = me;
        Ok(())
    }

    fn connect(&mut self, peer: Name, _node_rank: Option<u32>, address: &[u8]) -> Result<Link, Failure> {
        let epid = address.try_into().map_err(|_| Failure("its psm2 address is damaged".to_owned()))?;
        Ok(self.links().link_to(peer, Epid::from_le_bytes(epid)))
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        self.nap = FIRST_NAP;
        // SAFETY: the caller's promise.
        unsafe { self.links().send(link, header, payload, len) }
    }

    fn reserve(&mut self, link: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        self.links().reserve(link, len)
    }

    fn poll(&mut self) -> Polled {
        let shared = &self.doorman.shared;
        let mut links = shared.lock();
        let event = links.poll();
        if !matches!(event, Polled::Idle) {
            self.nap = FIRST_NAP;
        } else if shared.vigil_is_due.load(Relaxed) {
            shared.vigil_is_due.store(false, Relaxed);
            links.keep_vigil();
        }
        event
    }

    // A frame's memory is reused only by the next poll.
    fn release(&mut self) {}

    fn flushed(&self) -> bool {
        self.links().is_flushed()
    }

    fn arm(&mut self) -> Option<RawFd> {
        if self.links().has_events() {
            return None;
        }
        let time = Itimerspec { it_interval: Timespec::default(), it_value: self.nap.try_into().ok()? };
        self.nap = LONGEST_NAP.min(self.nap * 3 / 2);
        timerfd_settime(&self.timer, TimerfdTimerFlags::empty(), &time).ok()?;
        Some(self.timer.as_raw_fd())
    }

    fn disarm(&mut self) {}

    fn abandon(&mut self, link: Link) {
        self.links().write_off(link);
    }
}

impl Bulk for Psm2 {
    unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the caller's promise.
        Ok(unsafe { self.links().bulk(link, true, tag, span) })
    }

    unsafe fn bulk_receive(&mut self, link: Link, tag: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the caller's promise.
        Ok(unsafe { self.links().bulk(link, false, tag, span) })
    }
}

impl Drop for Psm2 {
    fn drop(&mut self) {
        if self.process != process::id() {
            return self.doorman.disown();
        }
        let deadline = Instant::now() + PATIENCE;
        while !self.links().leave() {
            if Instant::now() >= deadline {
                let text = format!("gave up after {} seconds on the last messages", PATIENCE.as_secs());
                return self.host.report(Level::Warning, &text);
            }
            thread::sleep(FIRST_NAP);
        }
    }
}
