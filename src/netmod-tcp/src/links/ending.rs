//! How a link ends: by silence, by a fault, or with a goodbye.

use std::time::{Duration, Instant};
use std::{io, mem, ptr};

use ferry_netmod::{Failure, Link, Polled};
use rustix::net::Shutdown;

use super::state::State;
use super::{Links, Peer};
use crate::pace::Favourite;
use crate::socket::SILENCE;
use crate::wire::{PREFIX, Record};

/// How often the links with unacknowledged output are checked for silence.
const WATCH_INTERVAL: Duration = Duration::from_secs(5);

impl Links {
    pub(super) fn watch(&mut self, link: Link) {
        if !mem::replace(&mut self.peers[link as usize].watched, true) {
            self.watched.push(link);
            self.poller.wake_by(Instant::now() + WATCH_INTERVAL);
        }
    }

    /// Breaks off the links whose output has gone unanswered for too long.
    pub(crate) fn on_alarm(&mut self) {
        for link in mem::take(&mut self.watched) {
            let peer = &mut self.peers[link as usize];
            peer.watched = false;
            match &peer.state {
                State::Open(socket) | State::Pausing { socket, .. } if socket.is_unanswered() => {
                    let reason = format!("its host has not answered for {} seconds", SILENCE.as_secs());
                    self.break_off(link, io::Error::other(reason));
                    self.update(link);
                }
                State::Open(socket) | State::Pausing { socket, .. } if !socket.is_acknowledged() => {
                    self.watch(link)
                }
                _ => {}
            }
        }
    }

    pub(super) fn break_off(&mut self, link: Link, reason: io::Error) {
        let state = &mut self.peers[link as usize].state;
        *state = match mem::replace(state, State::Ended) {
            State::Open(socket) | State::Leaving { socket, .. } | State::Pausing { socket, .. } => {
                // Reads now give what has arrived, and then the end.
                socket.shut_down(Shutdown::Both);
                State::Broken(socket, reason)
            }
            other => other,
        };
    }

    pub(super) fn lose(&mut self, link: Link, error: io::Error) {
        let peer = &self.peers[link as usize];
        let cause = if let State::Broken(_, first) = &peer.state { first } else { &error };
        let with = peer.remote.map(|remote| format!(" with {}", remote.ip())).unwrap_or_default();
        self.end(link, Some(format!("the connection{with} broke: {cause}")));
    }

    /// Ends a link, with the reason for its loss unless the peer said goodbye.
    pub(super) fn end(&mut self, link: Link, loss: Option<String>) {
        let peer = &mut self.peers[link as usize];
        peer.state = State::Ended;
        self.input.forget(link, &mut peer.inlet);
        self.reading.take_if(|reading| *reading == link);
        let output = mem::take(&mut peer.output);
        match loss {
            Some(reason) => self.events.push_back(Polled::Lost(link, Failure(reason))),
            None => self.events.extend(output.tokens().map(Polled::Completed)),
        }
        self.forget_favourite(link);
        self.update(link);
    }

    pub(super) fn forget_favourite(&mut self, link: Link) {
        if self.favourite.get() == Some(link) {
            self.favourite = Favourite::default();
        }
    }

    /// Drops what has arrived on a link of a closing endpoint, so that its peer is never stuck writing.
    pub(crate) fn discard(&mut self, link: Link) {
        if let Some(Err(error)) =
            self.peers[link as usize].state.socket().map(|socket| self.input.discard(socket))
            && !self.end_of_pause(link, &error)
        {
            self.end(link, None);
        }
    }

    /// Takes a step towards closing a link, and says whether it is closed.
    ///
    /// A socket stays open until the peer's kernel has everything. Input for a closed socket resets the
    /// connection, and that would drop the output.
    pub(crate) fn leave(&mut self, link: Link) -> bool {
        let Peer { state, output, .. } = &mut self.peers[link as usize];
        *state = match mem::replace(state, State::Ended) {
            State::Open(socket) | State::Pausing { socket, said: PREFIX, heard: false }
                if output.is_empty() =>
            {
                // SAFETY: there is no payload.
                unsafe { output.push(&Record::Goodbye.encode(), ptr::dangling(), 0, 0) };
                State::Leaving { socket, written: false }
            }
            State::Leaving { socket, written: false } if output.is_empty() => {
                socket.shut_down(Shutdown::Write);
                State::Leaving { socket, written: true }
            }
            State::Leaving { socket, written: true } if socket.is_acknowledged() => State::Ended,
            // The peer's pause will be dropped unread, like all its input.
            State::Pausing { socket, said: PREFIX, heard: false } => {
                socket.shut_down(Shutdown::Write);
                State::Pausing { socket, said: PREFIX, heard: true }
            }
            State::Pausing { socket, said: PREFIX, .. } if output.is_empty() && socket.is_acknowledged() => {
                State::Ended
            }
            State::Idle | State::Broken(..) => State::Ended,
            other => other,
        };
        let closed = matches!(state, State::Ended);
        self.flush(link);
        closed
    }
}
