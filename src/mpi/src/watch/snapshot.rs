//! A rank's account of what it waits for, in the application's terms.

use ferry_device::{ANY_TAG, Pattern, PeerId, TransferId, Unmatched};
use ferry_diagnosis::{self as told, Envelope, Need, Queues, Snapshot};

use crate::Library;
use crate::collective::Run;
use crate::comm::{Comm, Context, Traffic};

/// The entries in each of a snapshot's lists.
const LISTED: usize = 8;
/// The communicators whose progress it tells.
const LISTED_COMMS: usize = 32;

/// What a wait is for.
#[derive(Clone, Copy)]
pub(crate) enum Awaited<'a> {
    /// Some of what is pending.
    Pending,
    Transfer(TransferId),
    Message(Pattern),
    Collective(Run<'a>),
    /// A window's id, and the member whose lock in mapped memory it wants.
    Lock(u64, u32),
}

impl Comm {
    pub(crate) fn label(&self) -> told::Comm {
        let size = self.size() + self.remote_group().map_or(0, |remote| remote.size());
        told::Comm { id: self.context(Traffic::PointToPoint), name: self.name.borrow().to_string(), size }
    }
}

fn is_applications(message: &Unmatched) -> bool {
    Context::behind(message.envelope.context).of(Traffic::PointToPoint) == message.envelope.context
}

impl Library {
    fn envelope(&self, Unmatched { peer, envelope, len, .. }: Unmatched) -> Envelope {
        let mut comms = self.comms.iter().map(|(_, comm)| comm);
        let comm = comms.find(|comm| comm.context(Traffic::PointToPoint) == envelope.context);
        let peer = Some(peer).filter(|&peer| peer != PeerId::ANY);
        let rank_in = |comm: &Comm| comm.remote_group().unwrap_or(comm.group()).rank_of(peer?);
        Envelope {
            comm: comm.map_or(told::Comm { id: envelope.context, ..Default::default() }, |comm| comm.label()),
            peer: peer.map(|peer| peer.0),
            peer_in_comm: comm.and_then(|comm| rank_in(comm)),
            tag: Some(envelope.tag).filter(|&tag| tag != ANY_TAG),
            bytes: len as u64,
        }
    }

    fn need(&self, message: Unmatched) -> Need {
        match (is_applications(&message), message.is_receive) {
            (true, true) => Need::Receive(self.envelope(message)),
            (true, false) => Need::Send(self.envelope(message)),
            (false, _) => Need::Peer(message.peer.0),
        }
    }

    /// Ferry's own messages are of interest only where nothing that the application has started is pending.
    fn all_pending(&self) -> Vec<Need> {
        let runs = self.tasks.iter().filter_map(|(task, _)| task.collective());
        let transfers = || self.device.under_way().map(|(_, it)| it);
        let messages = transfers().filter(is_applications).map(|it| self.need(it));
        let others =
            runs.map(|run| Need::Collective(run.describe())).chain(self.unanswered_locks().map(Need::Lock));
        let needs: Vec<Need> = messages.chain(others).take(LISTED).collect();
        if needs.is_empty() { transfers().take(LISTED).map(|it| self.need(it)).collect() } else { needs }
    }

    fn needs(&self, awaited: Awaited) -> Vec<Need> {
        match awaited {
            Awaited::Pending => self.all_pending(),
            Awaited::Transfer(id) => {
                self.device.under_way().filter(|&(its, _)| its == id).map(|(_, it)| self.need(it)).collect()
            }
            Awaited::Message(Pattern { context, tag, from }) => {
                let envelope = ferry_device::Envelope { context, tag, source: 0 };
                vec![self.need(Unmatched { is_receive: true, peer: from, envelope, len: 0 })]
            }
            Awaited::Collective(run) => vec![Need::Collective(run.describe())],
            Awaited::Lock(window, member) => Vec::from_iter(self.lock_in(window, member).map(Need::Lock)),
        }
    }

    /// Those from the ranks that it waits for come first, as the likeliest to have been meant.
    fn unexpected(&self, awaited: &[Need]) -> Vec<Envelope> {
        let is_meant = |message: &Unmatched| {
            awaited.iter().any(|need| matches!(need, Need::Receive(it) if it.peer == Some(message.peer.0)))
        };
        let all = || self.device.unexpected().filter(is_applications);
        let sorted = all().filter(is_meant).chain(all().filter(|message| !is_meant(message)));
        sorted.take(LISTED).map(|message| self.envelope(message)).collect()
    }

    pub(super) fn describe(&self, awaited: Awaited) -> Snapshot {
        let needs = self.needs(awaited);
        let is_own = |need: &Need| !matches!(need, Need::Peer(_)) && !needs.contains(need);
        let progress = self.comms.iter().map(|(_, comm)| comm.progress());
        Snapshot {
            finalizing: self.is_finalizing(),
            pending: self.all_pending().into_iter().filter(is_own).collect(),
            unexpected: self.unexpected(&needs),
            locks: self.held_locks().take(LISTED).collect(),
            progress: progress.take(LISTED_COMMS).collect(),
            discord: self.discord(if let Awaited::Collective(run) = awaited { Some(run) } else { None }),
            queues: Queues {
                posted: self.device.posted_receives() as u64,
                sends: self.device.under_way().filter(|(_, it)| !it.is_receive).count() as u64,
                unexpected: self.device.unexpected_messages() as u64,
                unexpected_bytes: self.device.unexpected_bytes() as u64,
                full: self.device.pauses_senders(),
            },
            awaited: needs,
            ..Snapshot::default()
        }
    }
}
