//! Flow control's last resort: a receiver that is past its limit takes only the messages that it asks for.
//!
//! It tells a sender to hold all its messages, and from then on names each context and tag that it finds
//! no message for. The sender keeps such a wish until it has that message. It then releases it, after all
//! earlier ones of its context, which MPI's order needs to arrive first.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use crate::backlog::Outgoing;
use crate::matching::{Entry, Queue};
use crate::wire::Packet;
use crate::{ANY_TAG, Device, Mode, Pattern, PeerId, TransferId};

/// A sender of fewer messages is never held. Once a hold is over, so many leave at a time.
const BATCH: usize = 16;

/// The context and the tag of a receive or a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wish {
    pub(crate) context: u64,
    pub(crate) tag: i32,
}

/// At a receiver: the senders that it holds, each with the wishes that it has yet to grant.
pub(crate) type Holds = BTreeMap<PeerId, HashSet<Wish>>;

/// At a sender: the messages for one receiver. Those in the backlog are older than any here of their context.
#[derive(Default)]
pub(crate) struct Withheld {
    queue: Queue,
    modes: HashMap<u32, Mode>,
    /// The wishes that no message meets yet; `None` once the hold is over.
    wishes: Option<HashSet<Wish>>,
    /// Whether the backlog has an [`Outgoing::Withheld`].
    draining: bool,
}

impl Withheld {
    fn take(&mut self, entry: Entry) -> Outgoing {
        self.queue.take_sequence(entry.sequence);
        Outgoing::Message(TransferId(entry.id), self.modes.remove(&entry.id).expect("a message has its mode"))
    }

    /// Takes the messages that a wish releases, in order. Up to `more` follow unasked, to save round trips.
    fn take_for(&mut self, Wish { context, tag }: Wish, more: usize) -> Option<Vec<Outgoing>> {
        let (_, wanted) = self.queue.find(context, Some(tag).filter(|&tag| tag != ANY_TAG))?;
        let (mut released, mut unasked) = (Vec::new(), 0);
        while unasked < more
            && let Some((_, oldest)) = self.queue.find(context, None)
        {
            unasked += usize::from(oldest.sequence > wanted.sequence);
            released.push(self.take(oldest));
        }
        Some(released)
    }
}

/// The receiver's side.
impl Device {
    #[cold]
    pub(crate) fn hold(&mut self, sender: PeerId) {
        let queues = &self.peers[sender].queues;
        if queues.unexpected.len() < BATCH || self.budget.holds.contains_key(&sender) {
            return;
        }
        let posted = queues.posted.iter().chain(self.matcher.any_source.posted.iter());
        let wishes: Vec<_> = posted.map(|it| Wish { context: it.context, tag: it.tag }).collect();
        self.budget.holds.insert(sender, HashSet::default());
        self.tell(sender, Packet::Hold);
        wishes.into_iter().for_each(|wish| self.wish(sender, wish));
    }

    /// Notes that no unexpected message fits a pattern. Senders are held only while there are some.
    #[cold]
    pub(crate) fn ask_held_senders(&mut self, Pattern { context, tag, from }: Pattern) {
        let wish = Wish { context, tag };
        if from != PeerId::ANY {
            return self.wish(from, wish);
        }
        let unasked = self.budget.holds.iter().filter(|(_, wishes)| !wishes.contains(&wish));
        for sender in unasked.map(|(&sender, _)| sender).collect::<Vec<_>>() {
            self.wish(sender, wish);
        }
    }

    fn wish(&mut self, sender: PeerId, wish: Wish) {
        if self.budget.holds.get_mut(&sender).is_some_and(|wishes| wishes.insert(wish)) {
            self.tell(sender, Packet::Wish(wish));
        }
    }

    /// The wanted message has come, but more may be wanted. A probe that waits asks again by itself.
    #[cold]
    pub(crate) fn on_granted(&mut self, sender: PeerId, wish: Wish) {
        let Some(wishes) = self.budget.holds.get_mut(&sender) else { return };
        wishes.remove(&wish);
        self.stirred = true;
        let posted = [&mut self.peers[sender].queues.posted, &mut self.matcher.any_source.posted];
        if posted.into_iter().any(|queue| queue.find(wish.context, Some(wish.tag)).is_some()) {
            self.wish(sender, wish);
        }
    }
}

/// The sender's side.
impl Device {
    #[cold]
    pub(crate) fn on_hold(&mut self, to: PeerId) {
        let peer = &mut self.peers[to];
        let is_first = peer.withheld.is_none();
        peer.withheld.get_or_insert_default().wishes = Some(HashSet::default());
        if is_first {
            for waiting in std::mem::take(&mut peer.backlog) {
                match waiting {
                    Outgoing::Message(id, mode) => self.withhold(id, mode),
                    other => self.peers[to].backlog.push_back(other),
                }
            }
        }
    }

    /// Puts a message behind those that are withheld from its receiver.
    #[cold]
    pub(crate) fn withhold(&mut self, id: TransferId, mode: Mode) {
        let sequence = self.next_sequence();
        let transfer = &mut self.transfers[id];
        transfer.ordinal = sequence;
        let (to, context, tag) = (transfer.peer, transfer.envelope.context, transfer.envelope.tag);
        let withheld = self.peers[to].withheld.as_mut().expect("the receiver has told us to hold");
        withheld.queue.push(Entry { context, tag, id: id.0, sequence });
        withheld.modes.insert(id.0, mode);
        let met = [tag, ANY_TAG].map(|tag| withheld.wishes.as_mut()?.take(&Wish { context, tag }));
        met.into_iter().flatten().for_each(|wish| self.on_wish(to, wish));
    }

    /// Takes back a message, if it is withheld.
    pub(crate) fn unwithhold(&mut self, id: TransferId) {
        let transfer = &self.transfers[id];
        if let Some(withheld) = &mut self.peers[transfer.peer].withheld
            && withheld.modes.remove(&id.0).is_some()
        {
            withheld.queue.take_sequence(transfer.ordinal);
        }
    }

    #[cold]
    pub(crate) fn on_wish(&mut self, to: PeerId, wish: Wish) {
        let withheld = self.peers[to].withheld.as_mut().expect("a wish follows a hold");
        let Some(released) = withheld.take_for(wish, self.budget.leeway_in_envelopes()) else {
            return withheld.wishes.iter_mut().for_each(|wishes| _ = wishes.insert(wish));
        };
        released.into_iter().for_each(|message| self.enqueue(to, message));
        self.tell(to, Packet::Granted(wish));
    }

    #[cold]
    pub(crate) fn on_resume(&mut self, to: PeerId) {
        let peer = &mut self.peers[to];
        peer.pausing_us = false;
        let Some(withheld) = &mut peer.withheld else { return };
        withheld.wishes = None;
        if !std::mem::replace(&mut withheld.draining, true) {
            peer.backlog.push_back(Outgoing::Withheld);
            self.list_if_waiting(to);
        }
    }

    /// Gives the backlog the next few messages, so that another hold finds the rest where they are.
    #[cold]
    pub(crate) fn drain_withheld(&mut self, to: PeerId) {
        let peer = &mut self.peers[to];
        let withheld = peer.withheld.as_mut().expect("it is being drained");
        if withheld.wishes.is_some() {
            withheld.draining = false;
            return;
        }
        let oldest_first = std::iter::from_fn(|| withheld.queue.front().copied().map(|it| withheld.take(it)));
        peer.backlog.extend(oldest_first.take(BATCH));
        match withheld.queue.is_empty() {
            true => peer.withheld = None,
            false => peer.backlog.push_back(Outgoing::Withheld),
        }
    }
}
