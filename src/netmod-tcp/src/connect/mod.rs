//! Gets one proven socket at a time for each peer, whichever side asks, and keeps strangers out.

mod dial;
mod doorman;
pub(crate) mod handshake;
mod listener;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use ferry_netmod::Name;
use ferry_netmod::contract::Level;
use ferry_netmod::plugin::Host;
use foldhash::{HashMap, HashSet};
use rustix::event::epoll::EventFlags;
use rustix::net::Shutdown;

use crate::address::Address;
use crate::poller::{Poller, Source};
use crate::socket::Socket;
use dial::Dial;
use doorman::Doorman;
use handshake::{Handshake, Party, Progress};

/// The most connections that may wait to prove themselves, and for how long. A true peer that is
/// dropped dials again.
pub(crate) const MAX_STRANGERS: usize = 128;
const STRANGER_TIME: Duration = Duration::from_secs(10);

/// The most connections that one poll accepts.
const ACCEPT_BATCH: usize = 32;
/// How long the listener rests after a failure, which would otherwise repeat on every poll.
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);
/// After so many such rests in a row for want of a descriptor, diallers are refused rather than kept waiting.
const MOST_STARVED: u32 = 40;

/// A peer's socket, or why there will be none.
pub(crate) struct Outcome {
    pub(crate) peer: Name,
    pub(crate) address: Address,
    pub(crate) socket: Result<Socket, String>,
}

pub(crate) struct Connector {
    pub(crate) me: Name,
    pub(crate) address: Address,
    pub(crate) outcomes: Vec<Outcome>,
    host: Host,
    poller: Rc<Poller>,
    listener: Socket,
    _doorman: Doorman,
    /// Whether the listener rests after a failure.
    resting: bool,
    /// How many more sockets the links may get.
    room: usize,
    /// The times in a row that a dialler has been left waiting for want of a descriptor.
    starved: u32,
    /// By id, each with the peer that we dialled, if we did.
    handshakes: HashMap<u64, (Handshake, Option<Name>)>,
    last_id: u64,
    /// The deadlines of the handshakes with strangers, oldest first.
    strangers: BTreeMap<u64, Instant>,
    /// The accepted handshakes that await only the dialler's confirmation.
    unconfirmed: HashSet<u64>,
    dials: HashMap<Name, (Dial, Address)>,
    /// How many outcomes each peer has had.
    serials: HashMap<Name, u32>,
}

impl Connector {
    pub(crate) fn new(host: Host, poller: Rc<Poller>) -> io::Result<Self> {
        let mut listener = listener::listen(host, &poller)?;
        listener.watch(Source::Listener, EventFlags::IN)?;
        let address = Address::here(listener.local_address()?)?;
        host.report(Level::Debug, &format!("listening on port {} of {:?}", address.port, address.ips));
        Ok(Self {
            me: Name::default(),
            _doorman: Doorman::new(&listener, address.token)?,
            address,
            outcomes: Vec::new(),
            host,
            poller,
            listener,
            resting: false,
            room: usize::MAX,
            starved: 0,
            handshakes: HashMap::default(),
            last_id: 0,
            strangers: BTreeMap::new(),
            dials: HashMap::default(),
            unconfirmed: HashSet::default(),
            serials: HashMap::default(),
        })
    }

    pub(crate) fn dial(&mut self, peer: Name, address: &Address) {
        let dial = Dial::new(address.candidates(&self.address), Instant::now());
        self.dials.insert(peer, (dial, address.clone()));
        self.pursue(peer);
    }

    /// Says how many more sockets the links may get. With none, diallers wait in the listener's queue.
    pub(crate) fn allow(&mut self, room: usize) {
        self.room = room.saturating_sub(self.unconfirmed.len());
        let interest = if self.room > 0 && !self.resting { EventFlags::IN } else { EventFlags::empty() };
        if let Err(error) = self.listener.watch(Source::Listener, interest) {
            self.pause_listener(&error);
        }
    }

    pub(crate) fn on_listener(&mut self) {
        for accepted in 0..ACCEPT_BATCH.min(self.room) {
            match self.listener.accept() {
                Ok(socket) => self.admit(socket),
                // Without a descriptor the call fails even if nobody waits. The next event says if one does.
                Err(error) if error.kind() == ErrorKind::WouldBlock || accepted > 0 => return,
                Err(error) => return self.pause_listener(&error),
            }
        }
    }

    pub(crate) fn on_handshake(&mut self, id: u64) {
        if let Some(peer) = self.advance(id) {
            self.pursue(peer);
        }
    }

    pub(crate) fn on_alarm(&mut self) {
        self.resting = self.starved >= MOST_STARVED;
        while let Some((_, &deadline)) = self.strangers.first_key_value() {
            if Instant::now() < deadline {
                self.poller.wake_by(deadline);
                break;
            }
            self.evict_stranger();
        }
        for peer in self.dials.keys().copied().collect::<Vec<_>>() {
            self.pursue(peer);
        }
    }

    fn pause_listener(&mut self, error: &io::Error) {
        if error.kind() == ErrorKind::QuotaExceeded {
            if !self.strangers.is_empty() {
                return self.evict_stranger();
            }
            self.starved += 1;
            if self.starved == MOST_STARVED {
                self.host.report(Level::Warning, &format!("refusing connections from now on: {error}"));
                self.listener.shut_down(Shutdown::Read);
            }
        }
        self.resting = true;
        self.poller.wake_by(Instant::now() + ACCEPT_PAUSE);
    }

    fn admit(&mut self, socket: Socket) {
        self.starved = 0;
        self.last_id += 1;
        let (id, deadline) = (self.last_id, Instant::now() + STRANGER_TIME);
        self.handshakes.insert(id, (Handshake::accepted(socket, self.me, self.address.token), None));
        self.strangers.insert(id, deadline);
        self.advance(id);
        if self.strangers.len() > MAX_STRANGERS {
            self.evict_stranger();
        }
        if !self.strangers.is_empty() {
            self.poller.wake_by(deadline);
        }
    }

    /// Drops the oldest stranger, unless its hello has arrived after all.
    fn evict_stranger(&mut self) {
        let Some((&id, _)) = self.strangers.first_key_value() else { return };
        self.advance(id);
        if self.strangers.remove(&id).is_some() {
            self.handshakes.remove(&id);
        }
    }

    /// Tries those of a peer's addresses that are due, or gives up.
    fn pursue(&mut self, peer: Name) {
        let serial = self.serial_of(peer);
        while let Some((dial, address)) = self.dials.get_mut(&peer) {
            let (id, now) = (self.last_id + 1, Instant::now());
            while let Some(silent) = dial.give_up_silent(now) {
                self.handshakes.remove(&silent);
            }
            let party = || Party { name: peer, address: address.clone() };
            let Some(to) = dial.begin(id, now) else {
                if let Some(time) = dial.next_time() {
                    self.poller.wake_by(time);
                } else if let Some(reason) = dial.failure() {
                    let party = party();
                    self.settle(party, Err(reason));
                }
                return;
            };
            self.last_id = id;
            let me = Party { name: self.me, address: self.address.clone() };
            let socket = Socket::dial(&self.poller, to);
            match socket.and_then(|socket| Handshake::dialled(socket, me, party(), serial, to)) {
                Ok(handshake) => {
                    self.handshakes.insert(id, (handshake, Some(peer)));
                    self.advance(id);
                }
                Err(error) => dial.failed(id, error, now),
            }
        }
    }

    /// Moves a handshake on, and returns the peer that it dialled.
    fn advance(&mut self, id: u64) -> Option<Name> {
        let (mut handshake, dialled) = self.handshakes.remove(&id)?;
        self.unconfirmed.remove(&id);
        let was_connected = handshake.is_connected();
        let progress = handshake.advance().and_then(|progress| {
            handshake.socket.watch(Source::Handshake(id), handshake.interest())?;
            Ok(progress)
        });
        if !(matches!(progress, Ok(Progress::Waiting)) && handshake.is_stranger()) {
            self.strangers.remove(&id);
        }
        let result = progress.and_then(|progress| match progress {
            Progress::Waiting => {
                if let Some(dial) =
                    self.dial_of(dialled).filter(|_| !was_connected && handshake.is_connected())
                {
                    dial.connected(id, Instant::now());
                }
                if dialled.is_none() && !handshake.is_stranger() {
                    self.unconfirmed.insert(id);
                }
                self.handshakes.insert(id, (handshake, dialled));
                Ok(())
            }
            Progress::Busy => {
                self.dial_of(dialled).into_iter().for_each(|dial| dial.busy(id, Instant::now()));
                Ok(())
            }
            Progress::Proven(peer, serial) if serial != self.serial_of(peer.name) => Ok(()),
            Progress::Proven(peer, _) => handshake.finish().map(|socket| self.settle(peer, Ok(socket))),
        });
        if let (Err(error), Some(dial)) = (result, self.dial_of(dialled)) {
            dial.failed(id, error, Instant::now());
        }
        dialled
    }

    fn dial_of(&mut self, peer: Option<Name>) -> Option<&mut Dial> {
        self.dials.get_mut(&peer?).map(|(dial, _)| dial)
    }

    fn serial_of(&self, peer: Name) -> u32 {
        self.serials.get(&peer).copied().unwrap_or(0)
    }

    fn settle(&mut self, Party { name: peer, address }: Party, socket: Result<Socket, String>) {
        if let Some((dial, _)) = self.dials.remove(&peer) {
            dial.handshakes().for_each(|id| drop(self.handshakes.remove(&id)));
        }
        self.serials.insert(peer, self.serial_of(peer).wrapping_add(1));
        self.outcomes.push(Outcome { peer, address, socket });
    }
}
