//! Gets one proven socket for each peer, whichever side asks, and keeps strangers out.

mod dial;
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

use crate::address::{Address, Token};
use crate::poller::{Poller, Source};
use crate::socket::Socket;
use dial::Dial;
use handshake::{Handshake, Progress};

/// The most connections that may wait to prove themselves, and for how long. A true peer that is
/// dropped dials again.
pub(crate) const MAX_STRANGERS: usize = 128;
const STRANGER_TIME: Duration = Duration::from_secs(10);

/// The most connections that one poll accepts.
const ACCEPT_BATCH: usize = 32;
/// How long the listener rests after a failure, which would otherwise repeat on every poll.
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);

/// A peer's socket, or why there will be none.
pub(crate) type Outcome = (Name, Result<Socket, String>);

pub(crate) struct Connector {
    pub(crate) me: Name,
    pub(crate) address: Address,
    /// At most one for each peer, ever.
    pub(crate) outcomes: Vec<Outcome>,
    host: Host,
    poller: Rc<Poller>,
    listener: Socket,
    warned: bool,
    /// By id, each with the peer that we dialled, if we did.
    handshakes: HashMap<u64, (Handshake, Option<Name>)>,
    last_id: u64,
    /// The deadlines of the handshakes with strangers, oldest first.
    strangers: BTreeMap<u64, Instant>,
    dials: HashMap<Name, (Dial, Token)>,
    /// The peers that have had their outcome.
    settled: HashSet<Name>,
}

impl Connector {
    pub(crate) fn new(host: Host, poller: Rc<Poller>) -> io::Result<Self> {
        let mut listener = listener::listen(host, &poller)?;
        listener.watch(Source::Listener, EventFlags::IN)?;
        let address = Address::here(listener.local_address()?)?;
        host.report(Level::Debug, &format!("listening on port {} of {:?}", address.port, address.ips));
        Ok(Self {
            me: Name::default(),
            address,
            outcomes: Vec::new(),
            host,
            poller,
            listener,
            warned: false,
            handshakes: HashMap::default(),
            last_id: 0,
            strangers: BTreeMap::new(),
            dials: HashMap::default(),
            settled: HashSet::default(),
        })
    }

    pub(crate) fn dial(&mut self, peer: Name, address: &Address) {
        let dial = Dial::new(address.candidates(&self.address), Instant::now());
        self.dials.insert(peer, (dial, address.token));
        self.pursue(peer);
    }

    pub(crate) fn on_listener(&mut self) {
        for _ in 0..ACCEPT_BATCH {
            match self.listener.accept() {
                Ok(socket) => self.admit(socket),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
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
        if let Err(error) = self.listener.watch(Source::Listener, EventFlags::IN) {
            self.pause_listener(&error);
        }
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
            if !std::mem::replace(&mut self.warned, true) {
                self.host.report(Level::Warning, &format!("cannot accept a connection: {error}"));
            }
        }
        // If it stays registered, it only misses its rest.
        _ = self.listener.watch(Source::Listener, EventFlags::empty());
        self.poller.wake_by(Instant::now() + ACCEPT_PAUSE);
    }

    fn admit(&mut self, socket: Socket) {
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
        while let Some((dial, token)) = self.dials.get_mut(&peer) {
            let (id, now) = (self.last_id + 1, Instant::now());
            let Some(to) = dial.begin(id, now) else {
                if let Some(time) = dial.next_time() {
                    self.poller.wake_by(time);
                } else if let Some(reason) = dial.failure() {
                    self.settle(peer, Err(reason));
                }
                return;
            };
            self.last_id = id;
            let socket = Socket::dial(&self.poller, to);
            match socket.and_then(|socket| Handshake::dialled(socket, self.me, peer, *token, to)) {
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
                    dial.connected(Instant::now());
                }
                self.handshakes.insert(id, (handshake, dialled));
                Ok(())
            }
            Progress::Proven(peer) if self.settled.contains(&peer) => Ok(()),
            Progress::Proven(peer) => handshake.finish().map(|socket| self.settle(peer, Ok(socket))),
        });
        if let (Err(error), Some(dial)) = (result, self.dial_of(dialled)) {
            dial.failed(id, error, Instant::now());
        }
        dialled
    }

    fn dial_of(&mut self, peer: Option<Name>) -> Option<&mut Dial> {
        self.dials.get_mut(&peer?).map(|(dial, _)| dial)
    }

    fn settle(&mut self, peer: Name, outcome: Result<Socket, String>) {
        if let Some((dial, _)) = self.dials.remove(&peer) {
            dial.handshakes().for_each(|id| drop(self.handshakes.remove(&id)));
        }
        self.settled.insert(peer);
        self.outcomes.push((peer, outcome));
    }
}
