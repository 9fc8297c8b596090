//! The shortest path for a blocking receive: straight out of the transport, with no transfer at all.

use ferry_datatype::Buffer;
use ferry_netmod::Polled;

use crate::landing::land;
use crate::wire::Packet;
use crate::{ANY_TAG, Device, Envelope, Pattern, PeerId, TransferId};

/// The polls after which a receive is posted after all, so that the usual waiting takes over.
const PATIENCE: u32 = 1024;

/// What became of a receive that tried the shortest path.
pub enum Intercepted {
    /// The message is in the buffer: its envelope and its length.
    Received(Envelope, usize),
    /// It goes on as any other receive does.
    Posted(TransferId),
}

impl Device {
    /// As [`receive`](Self::receive), but first polls for the message a little while, as long as
    /// `undisturbed` says so and nothing else happens.
    #[inline(always)]
    pub fn intercept(
        &mut self,
        pattern: Pattern,
        buffer: Buffer,
        undisturbed: impl Fn() -> bool,
    ) -> Intercepted {
        if self.may_have_unexpected(pattern.from) {
            return self.receive_kept(pattern, buffer);
        }
        let patience = if self.crowding.is_crowded() { self.rails.len() as u32 } else { PATIENCE };
        let (mut rail, mut other) = (0, Polled::Idle);
        for _ in 0..if self.backlogged.is_empty() && !self.rails.is_empty() { patience } else { 0 } {
            rail = if rail + 1 < self.rails.len() { rail + 1 } else { 0 };
            match self.rails[rail].endpoint.poll() {
                Polled::Idle if undisturbed() => continue,
                Polled::Frame(frame)
                    if let Some(envelope) = Packet::whole_message(&frame)
                        && let from = self.rails[rail].peer_on(frame.link)
                        && envelope.context == pattern.context
                        && (envelope.tag == pattern.tag || pattern.tag == ANY_TAG)
                        && (from == pattern.from || pattern.from == PeerId::ANY)
                        && frame.len <= buffer.len()
                        && !self.has_posted(from) =>
                {
                    // SAFETY: the frame's bytes fit in the buffer, which the caller lends us.
                    unsafe { land(&buffer, 0, frame.payload, frame.len) };
                    let peer = &mut self.peers[from];
                    peer.envelopes_received += 1;
                    peer.bytes_received += frame.len as u64;
                    self.rails[rail].endpoint.release();
                    return Intercepted::Received(envelope, frame.len);
                }
                event => other = event,
            }
            break;
        }
        Intercepted::Posted(self.post_and_handle(pattern, buffer, rail, other))
    }

    /// Posts the receive before it handles the event that ended the polling, which may be its message.
    #[inline(never)]
    fn post_and_handle(
        &mut self,
        pattern: Pattern,
        buffer: Buffer,
        rail: usize,
        event: Polled,
    ) -> TransferId {
        let id = self.receive(pattern, buffer);
        match event {
            Polled::Idle => {}
            Polled::Frame(frame) => _ = self.dispatch(rail, &frame),
            event => self.on_event(rail, event),
        }
        id
    }
}
