//! Pairs messages with receives, in MPI's order.
//!
//! Each sender has its own queues, so that a search never passes over other senders' traffic.
//! Sequence numbers settle which came first where wildcards are involved.

mod queue;

pub(crate) use queue::{Entry, Queue};

use crate::{ANY_TAG, Device, Envelope, Pattern, PeerId, TransferId};

/// The receives that name one sender, and that sender's unmatched messages.
#[derive(Default)]
pub(crate) struct Queues {
    pub(crate) posted: Queue,
    pub(crate) unexpected: Queue,
}

#[derive(Default)]
pub(crate) struct Matcher {
    /// The receives that accept any sender, and every unmatched message once more.
    pub(crate) any_source: Queues,
    sequence: u64,
}

#[inline(always)]
fn accepts(receive: &Entry, envelope: &Envelope) -> bool {
    receive.context == envelope.context && (receive.tag == envelope.tag || receive.tag == ANY_TAG)
}

/// The oldest receive in a queue that accepts an envelope.
fn oldest_posted(queue: &mut Queue, envelope: &Envelope) -> Option<(usize, Entry)> {
    let front = queue.front()?;
    if accepts(front, envelope) {
        return Some((0, *front));
    }
    let found =
        [queue.find(envelope.context, Some(envelope.tag)), queue.find(envelope.context, Some(ANY_TAG))];
    found.into_iter().flatten().min_by_key(|(_, entry)| entry.sequence)
}

impl Matcher {
    /// Takes the receive that an arriving envelope matches, if finding it needs no search.
    #[inline(always)]
    pub(crate) fn take_obvious(&self, named: &mut Queues, envelope: &Envelope) -> Option<TransferId> {
        let &front = named
            .posted
            .front()
            .filter(|front| self.any_source.posted.is_empty() && accepts(front, envelope))?;
        named.posted.take(0);
        Some(TransferId(front.id))
    }
}

impl Device {
    #[inline(always)]
    fn queues(&mut self, from: PeerId) -> &mut Queues {
        if from == PeerId::ANY { &mut self.matcher.any_source } else { &mut self.peers[from].queues }
    }

    #[inline(always)]
    pub(crate) fn next_sequence(&mut self) -> u64 {
        self.matcher.sequence += 1;
        self.matcher.sequence
    }

    #[inline(always)]
    pub(crate) fn post(&mut self, pattern: Pattern, id: TransferId, sequence: u64) {
        let entry = Entry { context: pattern.context, tag: pattern.tag, id: id.0, sequence };
        self.queues(pattern.from).posted.push(entry);
    }

    pub(crate) fn unpost(&mut self, from: PeerId, sequence: u64) {
        self.queues(from).posted.take_sequence(sequence);
    }

    /// Takes the receive that an arriving envelope matches.
    #[inline(never)]
    pub(crate) fn take_posted(&mut self, from: PeerId, envelope: &Envelope) -> Option<TransferId> {
        let queues = [&mut self.peers[from].queues.posted, &mut self.matcher.any_source.posted];
        let found = queues.map(|queue| oldest_posted(queue, envelope).map(|found| (queue, found)));
        let (queue, (offset, entry)) =
            found.into_iter().flatten().min_by_key(|(_, (_, entry))| entry.sequence)?;
        queue.take(offset);
        Some(TransferId(entry.id))
    }

    /// Whether a receive has been posted that might take a message from this sender.
    #[inline(always)]
    pub(crate) fn has_posted(&self, from: PeerId) -> bool {
        !(self.peers[from].queues.posted.is_empty() && self.matcher.any_source.posted.is_empty())
    }

    #[inline(always)]
    pub(crate) fn has_unexpected(&self) -> bool {
        !self.matcher.any_source.unexpected.is_empty()
    }

    /// Whether a receive from this sender has to search before it waits.
    #[inline(always)]
    pub(crate) fn may_have_unexpected(&self, from: PeerId) -> bool {
        self.has_unexpected()
            && (from == PeerId::ANY
                || self.peers.get(from).is_some_and(|it| !it.queues.unexpected.is_empty()))
    }

    pub(crate) fn queue_unexpected(&mut self, from: PeerId, envelope: &Envelope, message: usize) {
        let sequence = self.next_sequence();
        let entry = Entry { context: envelope.context, tag: envelope.tag, id: message as u32, sequence };
        self.messages[message].sequence = sequence;
        self.peers[from].queues.unexpected.push(entry);
        self.matcher.any_source.unexpected.push(entry);
        self.stirred = true;
    }

    /// The oldest unmatched message that a pattern accepts.
    #[inline(always)]
    pub(crate) fn find_unexpected(&mut self, pattern: Pattern) -> Option<usize> {
        if !self.has_unexpected() {
            return None;
        }
        let tag = Some(pattern.tag).filter(|&tag| tag != ANY_TAG);
        let found = self.queues(pattern.from).unexpected.find(pattern.context, tag);
        if found.is_none() && !self.budget.holds.is_empty() {
            self.ask_held_senders(pattern);
        }
        found.map(|(_, entry)| entry.id as usize)
    }

    /// As `find_unexpected`, and takes the message out of matching.
    #[inline(always)]
    pub(crate) fn take_unexpected(&mut self, pattern: Pattern) -> Option<usize> {
        self.find_unexpected(pattern).inspect(|&message| self.unqueue_unexpected(message))
    }

    /// A sender's unmatched message, by its ordinal.
    pub(crate) fn find_ordinal(&self, from: PeerId, ordinal: u64) -> Option<usize> {
        let mut newest_first = self.peers[from].queues.unexpected.iter().rev().map(|entry| entry.id as usize);
        let message = newest_first.find(|&message| self.messages[message].ordinal <= ordinal)?;
        (self.messages[message].ordinal == ordinal).then_some(message)
    }

    pub(crate) fn unqueue_unexpected(&mut self, message: usize) {
        let message = &self.messages[message];
        self.peers[message.from].queues.unexpected.take_sequence(message.sequence);
        self.matcher.any_source.unexpected.take_sequence(message.sequence);
        if !(self.budget.holds.is_empty() || self.has_unexpected()) {
            self.resume_senders();
        }
    }
}
