//! What the library is working on, and what follows when it is done.

use std::ptr;

use ferry_netmod::contract::Span;
use ferry_netmod::{Access, Failure, Header, Link};

use super::{Links, Reach};
use crate::context::{Address, Request};
use crate::inbox::{Buffer, SLOTS};
use crate::sys::{MQ_FLAG_SENDSYNC, Status};
use crate::wire::{Channel, HEADER_REST, Kind, Label};

/// The library's lengths have 32 bits, so a longer transfer goes as several messages, one after another.
const PIECE: usize = 1 << 30;
/// After the inbox's ids come that of the receive for pulses, and then those of `work`.
const PULSE_ID: usize = SLOTS;
const FIRST_WORK_ID: usize = SLOTS + 1;

pub(super) struct Work {
    /// `None` once the link is written off.
    pub(super) link: Option<Link>,
    request: Request,
    job: Job,
}

enum Job {
    Message(Buffer),
    Pulse,
    Bulk(Transfer),
}

#[derive(Clone, Copy)]
struct Transfer {
    is_send: bool,
    tag: u64,
    /// What remains, with the piece that is under way.
    span: Span,
}

impl Job {
    fn is_awaited_send(&self) -> bool {
        matches!(self, Self::Message(_) | Self::Bulk(Transfer { is_send: true, .. }))
    }
}

impl Links {
    fn next_id(&self) -> usize {
        FIRST_WORK_ID + self.work.vacant_key()
    }

    fn track(&mut self, link: Link, request: Request, job: Job) {
        self.unsent += usize::from(job.is_awaited_send());
        self.work.insert(Work { link: Some(link), request, job });
    }

    /// Takes the next buffer away, and puts a free one in its place.
    pub(super) fn swap_buffer(&mut self) -> Buffer {
        std::mem::replace(&mut self.next, self.spare.pop().unwrap_or_else(Buffer::new))
    }

    /// Sends a message from the next buffer, which holds its payload of the given length.
    #[inline]
    pub(super) fn emit(&mut self, link: Link, to: Address, kind: Kind, contents: Option<(&Header, usize)>) {
        let (first_word, len) = contents.map_or((0, 0), |(header, len)| {
            // SAFETY: the buffer is ours alone.
            unsafe { self.next.header().write(*header) };
            (header.words[0], HEADER_REST + len)
        });
        let credits = std::mem::take(&mut self.peers[link as usize].owed);
        let (tag, id) = (Label { kind, credits, first_word }.encode(), self.next_id());
        // SAFETY: the buffer is kept until the send is complete.
        match unsafe { self.context.send(to, (tag, 0), (self.next.start(), len as u32), id) } {
            // SAFETY: the request is new.
            Ok(request) => match unsafe { self.context.finish(request) } {
                Some(status) => _ = self.succeeded(link, &status),
                None => {
                    let buffer = self.swap_buffer();
                    self.track(link, request, Job::Message(buffer));
                }
            },
            Err(failure) => self.doom(link, failure),
        }
    }

    pub(super) fn send_pulse(&mut self, link: Link, to: Address) {
        let (label, id) = ((Channel::Pulse.tag(0), MQ_FLAG_SENDSYNC), self.next_id());
        self.peers[link as usize].asked = true;
        // SAFETY: it has no bytes.
        match unsafe { self.context.send(to, label, (ptr::dangling(), 0), id) } {
            Ok(request) => self.track(link, request, Job::Pulse),
            Err(failure) => self.doom(link, failure),
        }
    }

    pub(super) fn await_pulse(&mut self) -> Result<Request, Failure> {
        // SAFETY: it has no bytes.
        unsafe { self.context.receive(None, Channel::Pulse.any(), (ptr::dangling_mut(), 0), PULSE_ID) }
    }

    /// Starts a bulk transfer. One with a peer that is gone is abandoned, or needless.
    ///
    /// # Safety
    /// The span stays valid until the transfer is over.
    pub(crate) unsafe fn bulk(&mut self, link: Link, is_send: bool, tag: u64, span: Span) -> Access {
        match self.address(link) {
            // SAFETY: as the caller promises.
            Some(address) => unsafe { self.start_piece(link, address, Transfer { is_send, tag, span }) },
            None if self.peers[link as usize].closed => {
                return if is_send { Access::Done } else { Access::Refused };
            }
            None => {}
        }
        Access::Started
    }

    /// # Safety
    /// As for `bulk`.
    unsafe fn start_piece(&mut self, link: Link, peer: Address, transfer: Transfer) {
        let (Transfer { is_send, tag, span }, id) = (transfer, self.next_id());
        let len = span.len.min(PIECE) as u32;
        // SAFETY: as the caller promises.
        let started = unsafe {
            match is_send {
                true => self.context.send(peer, (Channel::Bulk.tag(tag), 0), (span.data, len), id),
                false => self.context.receive(Some(peer), Channel::Bulk.only(tag), (span.data, len), id),
            }
        };
        match started {
            Ok(request) => self.track(link, request, Job::Bulk(transfer)),
            Err(failure) => self.doom(link, failure),
        }
    }

    #[inline]
    fn succeeded(&mut self, link: Link, status: &Status) -> bool {
        self.context.outcome(status).map_err(|failure| self.doom(link, failure)).is_ok()
    }

    /// Makes progress, and returns whether a request was complete. Frames stay in the inbox.
    #[inline]
    pub(crate) fn complete_next(&mut self) -> bool {
        let Some(status) = self.context.next_completion() else { return false };
        let outcome = match status.context {
            ..SLOTS => self.context.outcome(&status).map(|()| self.inbox.complete(&status)),
            PULSE_ID => self.await_pulse().map(drop),
            id => {
                self.complete_work(id - FIRST_WORK_ID, &status);
                Ok(())
            }
        };
        outcome.unwrap_or_else(|failure| self.doom_all(&failure));
        true
    }

    fn complete_work(&mut self, key: usize, status: &Status) {
        let Work { link, job, .. } = self.work.remove(key);
        let Some(link) = link else { return };
        self.unsent -= usize::from(job.is_awaited_send());
        if !self.succeeded(link, status) {
            return;
        }
        match job {
            Job::Message(buffer) => return self.spare.push(buffer),
            Job::Pulse => self.peers[link as usize].asked = false,
            Job::Bulk(Transfer { span, .. }) if span.len <= PIECE => self.completed.push_back(span.token),
            Job::Bulk(Transfer { is_send, tag, span }) => {
                let rest = Span { data: span.data.wrapping_add(PIECE), len: span.len - PIECE, ..span };
                // SAFETY: the transfer is not over.
                if unsafe { self.bulk(link, is_send, tag, rest) } == Access::Done {
                    self.completed.push_back(span.token);
                }
            }
        }
        self.vigil.heard(link);
    }

    /// Sends nothing more on a link, and waits for nothing. The library cannot take back a send.
    #[cold]
    pub(crate) fn write_off(&mut self, link: Link) {
        let peer = &mut self.peers[link as usize];
        peer.reach = Reach::Gone;
        for (_, work) in self.work.iter_mut().filter(|(_, work)| work.link == Some(link)) {
            match work.job {
                // What it has sent before it closed is still to be delivered.
                Job::Bulk(Transfer { is_send: false, .. }) if peer.closed => continue,
                // SAFETY: a request in `work` has not been ended.
                Job::Bulk(Transfer { is_send: false, .. }) => unsafe { self.context.cancel(work.request) },
                Job::Bulk(Transfer { span, .. }) if peer.closed => self.completed.push_back(span.token),
                Job::Bulk(_) | Job::Message(_) | Job::Pulse => {}
            }
            self.unsent -= usize::from(work.job.is_awaited_send());
            work.link = None;
        }
    }
}
