//! Messages between processes that are making a communicator, and so may have none in common yet.

use std::hash::Hash;

use ferry_datatype::Buffer;
use ferry_device::{Envelope, Mode, Pattern, PeerId, Sent, TransferId};
use siphasher::sip128::{Hasher128, SipHasher13};
use smallvec::SmallVec;

use super::{Comm, Context, Traffic};
use crate::group::Group;
use crate::watch::Awaited;
use crate::{Library, Mpi, Patience, Result};

/// The children of each process in a broadcast's tree.
const FAN_OUT: u32 = 4;

fn parent(place: u32) -> Option<u32> {
    place.checked_sub(1).map(|before| before / FAN_OUT)
}

fn children(place: u32, size: u32) -> impl Iterator<Item = u32> {
    (place * FAN_OUT + 1..size).take(FAN_OUT as usize)
}

/// Keeps one creation's messages apart from those of all that run beside it.
#[derive(Clone, Copy)]
pub(crate) struct Channel {
    context: u64,
    tag: i32,
}

impl Channel {
    /// The channel of the next creation that all of a communicator's processes take part in.
    pub(crate) fn next_of(comm: &Comm) -> Self {
        let count = comm.creations.replace(comm.creations.get().wrapping_add(1));
        Self { context: comm.context(Traffic::Creation), tag: count & i32::MAX }
    }

    /// The channel of processes that have nothing but a name in common.
    pub(crate) fn named(name: impl Hash) -> Self {
        let mut hasher = SipHasher13::new();
        name.hash(&mut hasher);
        let (high, low) = hasher.finish128().as_u64();
        Self { context: Context::from_hash(high).of(Traffic::Creation), tag: low as i32 & i32::MAX }
    }
}

enum Stage {
    Expecting(PeerId),
    Receiving(TransferId),
    Holding,
    Sending,
}

/// One process's part in passing a message on: it gets it from at most one peer, and gives it to some.
pub(super) struct Relay {
    channel: Channel,
    stage: Stage,
    message: Vec<u8>,
    children: SmallVec<[PeerId; FAN_OUT as usize]>,
    sends: SmallVec<[TransferId; FAN_OUT as usize]>,
    result: Result<()>,
}

impl Relay {
    /// Without a parent, the message is this process's own.
    fn new(
        channel: Channel,
        parent: Option<PeerId>,
        children: impl IntoIterator<Item = PeerId>,
        message: Vec<u8>,
    ) -> Self {
        let (stage, children) =
            (parent.map_or(Stage::Holding, Stage::Expecting), children.into_iter().collect());
        Self { channel, stage, message, children, sends: SmallVec::new(), result: Ok(()) }
    }

    /// A broadcast among `size` processes, of which this is the one at `place`, and the first is the root.
    pub(super) fn tree(
        channel: Channel,
        place: u32,
        size: u32,
        peer_at: impl Fn(u32) -> PeerId,
        message: Vec<u8>,
    ) -> Self {
        Self::new(channel, parent(place).map(&peer_at), children(place, size).map(&peer_at), message)
    }

    /// Does what can be done now, and at the end gives the message.
    pub(super) fn advance(&mut self, library: &mut Library) -> Option<Result<Vec<u8>>> {
        let Channel { context, tag } = self.channel;
        if let Stage::Expecting(from) = self.stage {
            let Some((probed, claim)) = library.device.claim(Pattern { context, tag, from }) else {
                return library.device.lost_source(from).map(|lost| Err(library.lost_peer_error(lost)));
            };
            self.message = vec![0; probed.len];
            // SAFETY: the message's bytes do not move, and the relay is run to its end.
            let buffer = unsafe { Buffer::bytes(self.message.as_mut_ptr(), probed.len) };
            self.stage = Stage::Receiving(library.device.receive_claimed(claim, buffer));
        }
        if let Stage::Receiving(id) = self.stage {
            self.conclude(library, id)?;
            self.stage = Stage::Holding;
        }
        if let Stage::Holding = self.stage {
            // An empty message tells the children of a failure.
            let len = if self.result.is_ok() { self.message.len() } else { 0 };
            for &child in &self.children {
                // SAFETY: as above.
                let buffer = unsafe { Buffer::bytes(self.message.as_mut_ptr(), len) };
                let envelope = Envelope { context, tag, source: 0 };
                if let Sent::Pending(id) = library.device.send(child, envelope, buffer, Mode::NONBLOCKING) {
                    self.sends.push(id);
                }
            }
            self.stage = Stage::Sending;
        }
        while let Some(&id) = self.sends.last() {
            self.conclude(library, id)?;
            self.sends.pop();
        }
        Some(self.result.clone().map(|()| std::mem::take(&mut self.message)))
    }

    fn conclude(&mut self, library: &mut Library, id: TransferId) -> Option<()> {
        library.device.is_complete(id).then(|| {
            if let ferry_device::Ending::Lost(peer) = library.device.outcome(id).ending {
                self.result = Err(library.lost_peer_error(peer));
            }
            library.device.finish(id);
        })
    }

    /// Runs it to its end.
    pub(super) fn run(mut self, mpi: &mut Mpi) -> Result<Vec<u8>> {
        let Channel { context, tag } = self.channel;
        let awaited = match self.stage {
            Stage::Expecting(from) => Awaited::Message(Pattern { context, tag, from }),
            _ => Awaited::Pending,
        };
        let message = mpi.look_on(Patience::Wait, |mpi| self.advance(mpi), || awaited);
        mpi.entrust_output();
        message.expect("the wait has ended")
    }
}

impl Mpi {
    /// Gives all members of a group the message of one of them.
    pub(crate) fn spread(
        &mut self,
        channel: Channel,
        group: &Group,
        root: u32,
        message: Vec<u8>,
    ) -> Result<Vec<u8>> {
        let (rank, size) = (group.rank().expect("only members take part"), group.size());
        let peer_at = |place| group.peer((place + root) % size);
        Relay::tree(channel, (rank + size - root) % size, size, peer_at, message).run(self)
    }

    /// Passes messages up a tree to a group's first member. `merge` makes each member's from its children's.
    pub(crate) fn funnel(
        &mut self,
        channel: Channel,
        group: &Group,
        merge: impl FnOnce(Vec<Vec<u8>>) -> Vec<u8>,
    ) -> Result<()> {
        let rank = group.rank().expect("only members take part");
        let hear = |child| Relay::new(channel, Some(group.peer(child)), [], Vec::new()).run(self);
        let message = merge(children(rank, group.size()).map(hear).collect::<Result<_>>()?);
        Relay::new(channel, None, parent(rank).map(|parent| group.peer(parent)), message).run(self).map(drop)
    }

    /// Trades messages with one peer.
    pub(crate) fn swap(&mut self, channel: Channel, peer: PeerId, message: Vec<u8>) -> Result<Vec<u8>> {
        let mut outgoing = Relay::new(channel, None, [peer], message);
        let sent = outgoing.advance(self);
        let received = Relay::new(channel, Some(peer), [], Vec::new()).run(self);
        sent.unwrap_or_else(|| outgoing.run(self)).and(received)
    }
}
