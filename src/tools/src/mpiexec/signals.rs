//! Signals, read from a descriptor instead of handled.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, FromRawFd, OwnedFd};
use std::ptr;

use rustix::process::{Signal, getpid, kill_process};

/// Signals that are passed on to the ranks, and then end the job.
pub(super) const ENDING: [Signal; 4] = [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM];
/// Signals that are only passed on.
const PASSING: [Signal; 4] = [Signal::USR1, Signal::USR2, Signal::TSTP, Signal::CONT];

#[derive(Clone, Copy)]
pub(super) struct Received {
    pub(super) signal: Signal,
    /// A key on the terminal sent it, so the whole process group has it already.
    pub(super) typed: bool,
}

/// Reads the signals of whichever process holds it, also after a fork.
pub(super) struct Signals(OwnedFd);

impl Signals {
    pub(super) fn intercept() -> io::Result<Self> {
        let all: Vec<Signal> = ENDING.into_iter().chain(PASSING).chain([Signal::CHILD]).collect();
        let mut wanted = Vec::new();
        for signal in all {
            // SAFETY: neither disposition runs any code.
            unsafe {
                // Under nohup the job outlives its terminal. Other inherited dispositions are accidents.
                if libc::signal(signal.as_raw(), libc::SIG_DFL) == libc::SIG_IGN && signal == Signal::HUP {
                    libc::signal(signal.as_raw(), libc::SIG_IGN);
                } else {
                    wanted.push(signal);
                }
            }
        }
        mask(libc::SIG_BLOCK, &wanted);
        // SAFETY: the set is valid, and a descriptor that comes back is new.
        unsafe {
            match libc::signalfd(-1, &set_of(&wanted), libc::SFD_CLOEXEC | libc::SFD_NONBLOCK) {
                -1 => Err(io::Error::last_os_error()),
                fd => Ok(Self(OwnedFd::from_raw_fd(fd))),
            }
        }
    }

    pub(super) fn next(&self) -> Option<Received> {
        let mut bytes = [0u8; size_of::<libc::signalfd_siginfo>()];
        rustix::io::read(&self.0, &mut bytes).ok()?;
        // SAFETY: the record is plain integers, and the kernel writes it whole.
        let info: libc::signalfd_siginfo = unsafe { std::mem::transmute(bytes) };
        let signal = Signal::from_named_raw(info.ssi_signo as i32)?;
        let has_key = [Signal::INT, Signal::QUIT, Signal::TSTP].contains(&signal);
        Some(Received { signal, typed: has_key && info.ssi_code == libc::SI_KERNEL })
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Stops this process as Ctrl-Z would, and returns when it is continued.
pub(super) fn suspend() {
    kill_process(getpid(), Signal::TSTP).ok();
    mask(libc::SIG_UNBLOCK, &[Signal::TSTP]);
    mask(libc::SIG_BLOCK, &[Signal::TSTP]);
}

/// Makes reading the terminal from the background an error, where it would stop this process.
pub(super) fn survive_background_reads() {
    mask(libc::SIG_BLOCK, &[Signal::TTIN]);
}

/// Safe to call between fork and exec.
pub(super) fn unblock_all() {
    mask(libc::SIG_SETMASK, &[]);
}

fn mask(how: libc::c_int, signals: &[Signal]) {
    // SAFETY: the set is valid, and the old one is not asked for.
    unsafe { libc::sigprocmask(how, &set_of(signals), ptr::null_mut()) };
}

fn set_of(signals: &[Signal]) -> libc::sigset_t {
    let mut set = MaybeUninit::zeroed();
    // SAFETY: `sigemptyset` initialises the set.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        for signal in signals {
            libc::sigaddset(set.as_mut_ptr(), signal.as_raw());
        }
        set.assume_init()
    }
}
