//! What tools can ask of the device. Sums are made when they are read, so that sending pays only a few adds.

use crate::Device;

/// Messages in one direction, and the bytes of their payloads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flow {
    /// The number of messages.
    pub messages: u64,
    /// The sum of their lengths.
    pub bytes: u64,
}

/// Messages, by the number of bits in their length.
pub(crate) struct Sizes([u64; usize::BITS as usize + 1]);

impl Default for Sizes {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Sizes {
    #[inline(always)]
    pub(crate) fn count(&mut self, len: usize) {
        self.0[(usize::BITS - len.leading_zeros()) as usize] += 1;
    }
}

impl Device {
    /// The messages that have been sent, by the number of bits in their length.
    pub fn sizes_sent(&self) -> &[u64] {
        &self.sizes_sent.0
    }

    /// The receives that wait for their message.
    pub fn posted_receives(&self) -> usize {
        self.matcher.any_source.posted.len()
            + self.peers.iter().map(|peer| peer.queues.posted.len()).sum::<usize>()
    }

    /// The messages that wait for their receive.
    pub fn unexpected_messages(&self) -> usize {
        self.matcher.any_source.unexpected.len()
    }

    /// What has been sent over a transport, and what has been received.
    pub fn traffic(&self, transport: &str) -> [Flow; 2] {
        let rail = self.rails.iter().position(|rail| rail.endpoint.name() == transport);
        let [mut sent, mut received] = [Flow::default(); 2];
        for peer in self.peers.iter().filter(|peer| rail == Some(peer.counted_on.into())) {
            sent.messages += peer.envelopes_sent;
            sent.bytes += peer.bytes_sent;
            received.messages += peer.envelopes_received;
            received.bytes += peer.bytes_received;
        }
        [sent, received]
    }
}
