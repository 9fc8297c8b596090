//! Cross-memory attach: the kernel copies straight between two processes, where it allows that.

use std::ffi::c_void;
use std::sync::atomic::Ordering::Relaxed;

use ferry_netmod::contract::Span;
use rustix::process::{PTracer, getppid, set_ptracer};

use crate::segment::Station;

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Read,
    Write,
}

/// A word in private memory whose address and value the station shows.
pub(crate) struct Witness(#[expect(dead_code, reason = "only peers read it")] Box<u64>);

impl Witness {
    pub(crate) fn publish(station: &Station) -> Self {
        // Under Yama, this lets in the launcher's other children. Without Yama it fails, harmlessly.
        _ = getppid().map(|launcher| set_ptracer(PTracer::ProcessID(launcher)));
        let word = Box::new(getrandom::u64().unwrap_or(u64::MAX));
        station.pid.store(std::process::id(), Relaxed);
        station.witness[0].store((&raw const *word).addr() as u64, Relaxed);
        station.witness[1].store(*word, Relaxed);
        Self(word)
    }
}

/// Whether we may reach a peer's memory, and its process id means the same process to us.
pub(crate) fn can_reach(peer: &Station) -> bool {
    let mut word = 0u64;
    let span = Span { data: (&raw mut word).cast(), len: size_of::<u64>(), token: 0 };
    // SAFETY: the span is our own variable.
    let read = unsafe { copy(peer, Direction::Read, peer.witness[0].load(Relaxed), span) };
    read && word == peer.witness[1].load(Relaxed)
}

/// Moves all of a span, and returns whether the kernel did that.
///
/// # Safety
/// The span is valid for the direction, and a write is to memory that the peer has exposed.
pub(crate) unsafe fn copy(peer: &Station, direction: Direction, address: u64, span: Span) -> bool {
    let call = match direction {
        Direction::Read => libc::process_vm_readv,
        Direction::Write => libc::process_vm_writev,
    };
    let mut moved = 0;
    // One call moves at most 2 GiB.
    while moved < span.len {
        let iov_len = span.len - moved;
        let local = libc::iovec { iov_base: span.data.wrapping_add(moved).cast(), iov_len };
        let remote = libc::iovec { iov_base: (address as usize + moved) as *mut c_void, iov_len };
        // SAFETY: as the caller promises.
        match unsafe { call(peer.pid.load(Relaxed).cast_signed(), &local, 1, &remote, 1, 0) } {
            count @ 1.. => moved += count.cast_unsigned(),
            _ => return false,
        }
    }
    true
}
