//! The transport from a process to itself, so that such messages need no protocol of their own.

use std::collections::VecDeque;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr::{self, NonNull};

use ferry_netmod::contract::{Span, Table};
use ferry_netmod::plugin::{Host, OneSided, TableOf, Transport};
use ferry_netmod::{
    Access, Endpoint, Failure, Frame, Header, Key, Link, Name, Plugin, Polled, Properties, Seat,
};
use rustix::event::{EventfdFlags, eventfd};

pub(crate) const NAME: &str = "self";
pub(crate) const LINK: Link = 0;

const MAX_FRAME: usize = 64 << 10;
/// Frames and their payloads count as full beyond this, so that a long stream stays in the cache.
const CAPACITY: usize = 256 << 10;

struct Loopback {
    frames: VecDeque<(Header, Vec<u8>)>,
    queued: usize,
    reserved: Vec<u8>,
    /// Never readable: only this process adds frames, and it does not sleep while there are any.
    silence: OwnedFd,
}

pub(crate) fn open() -> Endpoint {
    static TABLE: Table = TableOf::<Loopback>::new().with_one_sided().finish();
    Endpoint::open(&Plugin::linked(NAME, &TABLE), &Seat::default()).expect("a descriptor is free")
}

fn cost(len: usize) -> usize {
    len + size_of::<(Header, Vec<u8>)>()
}

impl Transport for Loopback {
    const NODE_ONLY: bool = true;

    fn open(_: Host) -> Result<(Self, Properties), Failure> {
        let silence = eventfd(0, EventfdFlags::CLOEXEC).map_err(|error| Failure(error.to_string()))?;
        let properties = Properties {
            eager_limit: MAX_FRAME,
            bulk_threshold: usize::MAX,
            get_threshold: 0,
            always_flushed: true,
        };
        Ok((Self { frames: VecDeque::new(), queued: 0, reserved: Vec::new(), silence }, properties))
    }

    fn address(&self) -> Vec<u8> {
        Vec::new()
    }

    fn start(&mut self, _: Name, _: &[u8]) -> Result<(), Failure> {
        Ok(())
    }

    fn connect(&mut self, _: Name, _: Option<u32>, _: &[u8]) -> Result<Link, Failure> {
        Ok(LINK)
    }

    unsafe fn send(&mut self, link: Link, header: &Header, payload: *const u8, len: usize) -> Option<usize> {
        let built_here = len > 0 && payload == self.reserved.as_ptr();
        let len = if built_here {
            len
        } else {
            let (room, len) = self.reserve(link, len)?;
            if len > 0 {
                // SAFETY: the caller's bytes are readable, and `reserve` has made room for them.
                unsafe { ptr::copy_nonoverlapping(payload, room.as_ptr(), len) };
            }
            len
        };
        // SAFETY: that many reserved bytes have been written.
        unsafe { self.reserved.set_len(len) };
        self.queued += cost(len);
        self.frames.push_back((*header, std::mem::take(&mut self.reserved)));
        Some(len)
    }

    fn reserve(&mut self, _: Link, len: usize) -> Option<(NonNull<u8>, usize)> {
        if self.queued > CAPACITY {
            return None;
        }
        let len = len.min(MAX_FRAME);
        self.reserved.clear();
        self.reserved.reserve(len);
        Some((NonNull::new(self.reserved.as_mut_ptr())?, len))
    }

    fn poll(&mut self) -> Polled {
        self.frames.front().map_or(Polled::Idle, |(header, payload)| {
            Polled::Frame(Frame {
                link: LINK,
                header: *header,
                payload: payload.as_ptr(),
                len: payload.len(),
            })
        })
    }

    fn release(&mut self) {
        if let Some((_, payload)) = self.frames.pop_front() {
            self.queued -= cost(payload.len());
            self.reserved = payload;
        }
    }

    fn flushed(&self) -> bool {
        true
    }

    fn arm(&mut self) -> Option<RawFd> {
        self.frames.is_empty().then(|| self.silence.as_raw_fd())
    }

    fn disarm(&mut self) {}
}

fn address(key: Key, offset: u64) -> *mut u8 {
    ptr::with_exposed_provenance_mut(key.words[0].wrapping_add(offset) as usize)
}

impl OneSided for Loopback {
    fn expose(&mut self, data: *mut u8, _: usize) -> Option<Key> {
        Some(Key { words: [data.expose_provenance() as u64, 0] })
    }

    fn conceal(&mut self, _: Key) {}

    unsafe fn get(&mut self, _: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: the key is the address of exposed memory, and the span is the caller's.
        unsafe { ptr::copy(address(key, offset), span.data, span.len) };
        Ok(Access::Done)
    }

    unsafe fn put(&mut self, _: Link, key: Key, offset: u64, span: Span) -> Result<Access, Failure> {
        // SAFETY: as for `get`.
        unsafe { ptr::copy(span.data, address(key, offset), span.len) };
        Ok(Access::Done)
    }
}
