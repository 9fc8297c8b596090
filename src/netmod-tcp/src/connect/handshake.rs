//! The exchange that proves both ends of a new socket.
//!
//! The dialler sends a hello and the listener a welcome, each with a hash keyed by the listener's token.
//! A pair may be shaking hands on several sockets, in both directions, so its lower name chooses: as
//! listener it welcomes only one socket, and as dialler it confirms only one.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use ferry_netmod::Name;
use rustix::event::epoll::EventFlags;
use siphasher::sip128::SipHasher;

use crate::address::{Token, random, take};
use crate::socket::Socket;

/// Its last byte is the version of the handshake and of the records.
const MAGIC: [u8; 8] = *b"ferrytc1";
/// A hello is a claim (the magic, both names and a nonce) and its proof.
const CLAIM: usize = 48;
const PROOF: usize = 16;
pub(crate) const HELLO: usize = CLAIM + PROOF;

type Proof = [u8; PROOF];

#[derive(Clone, Copy, Default)]
struct Proofs {
    hello: Proof,
    welcome: Proof,
    confirmation: Proof,
}

impl Proofs {
    /// They cover the address that was dialled, so what a decoy hears is of no use at another.
    fn new(token: &Token, claim: &[u8], listener: SocketAddr) -> Self {
        let (hasher, listener) = (SipHasher::new_with_key(token), listener.to_string());
        let proof = |step| hasher.hash(&[&[step], claim, listener.as_bytes()].concat()).as_bytes();
        Self { hello: proof(0), welcome: proof(1), confirmation: proof(2) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    Connection,
    Hello,
    Welcome,
    Confirmation,
}

/// How far a handshake has come.
pub(super) enum Progress {
    Waiting,
    /// The socket can become the link to this peer, through [`Handshake::finish`].
    Proven(Name),
}

pub(super) struct Handshake {
    pub(super) socket: Socket,
    awaiting: Awaiting,
    me: Name,
    peer: Name,
    token: Token,
    proofs: Proofs,
    /// The hello to send, or the first `filled` bytes of the awaited message.
    message: [u8; HELLO],
    filled: usize,
}

impl Handshake {
    pub(super) fn accepted(socket: Socket, me: Name, token: Token) -> Self {
        let (peer, proofs) = Default::default();
        Self { socket, awaiting: Awaiting::Hello, me, peer, token, proofs, message: [0; HELLO], filled: 0 }
    }

    pub(super) fn dialled(
        socket: Socket,
        me: Name,
        peer: Name,
        token: Token,
        to: SocketAddr,
    ) -> io::Result<Self> {
        let claim = [&MAGIC[..], &encode(me), &encode(peer), &random()?].concat();
        let proofs = Proofs::new(&token, &claim, to);
        let mut message = [0; HELLO];
        message.copy_from_slice(&[&claim[..], &proofs.hello].concat());
        Ok(Self { socket, awaiting: Awaiting::Connection, me, peer, token, proofs, message, filled: 0 })
    }

    /// Whether the other end has yet to show that it knows our token.
    pub(super) fn is_stranger(&self) -> bool {
        self.awaiting == Awaiting::Hello
    }

    pub(super) fn is_connected(&self) -> bool {
        self.awaiting != Awaiting::Connection
    }

    pub(super) fn interest(&self) -> EventFlags {
        if self.is_connected() { EventFlags::IN } else { EventFlags::OUT }
    }

    pub(super) fn advance(&mut self) -> io::Result<Progress> {
        match self.awaiting {
            Awaiting::Connection if self.say(&self.message)? => self.awaiting = Awaiting::Welcome,
            Awaiting::Connection => {}
            Awaiting::Hello => return self.hear_hello(),
            Awaiting::Welcome => return self.hear_proof(self.proofs.welcome),
            Awaiting::Confirmation => return self.hear_proof(self.proofs.confirmation),
        }
        Ok(Progress::Waiting)
    }

    /// Makes a proven socket the pair's link, telling the peer so if the choice is ours.
    pub(super) fn finish(self) -> io::Result<Socket> {
        match self.awaiting {
            Awaiting::Hello => self.answer(&self.proofs.welcome)?,
            Awaiting::Welcome if self.me < self.peer => self.answer(&self.proofs.confirmation)?,
            _ => {}
        }
        self.socket.allow_slow_reader()?;
        Ok(self.socket)
    }

    fn hear_hello(&mut self) -> io::Result<Progress> {
        if !self.hear(HELLO)? {
            return Ok(Progress::Waiting);
        }
        let (claim, proof) = self.message.split_at(CLAIM);
        self.proofs = Proofs::new(&self.token, claim, self.socket.local_address()?);
        let names = decode(claim).filter(|&(_, to)| to == self.me && matches(proof, self.proofs.hello));
        let Some((peer, _)) = names else {
            // A wrong proof tells a dialler that it has the wrong process, where silence would make it retry.
            self.answer(&Proof::default())?;
            return Err(impostor());
        };
        self.peer = peer;
        if self.me < peer {
            return Ok(Progress::Proven(peer));
        }
        self.answer(&self.proofs.welcome)?;
        (self.awaiting, self.filled) = (Awaiting::Confirmation, 0);
        Ok(Progress::Waiting)
    }

    fn hear_proof(&mut self, expected: Proof) -> io::Result<Progress> {
        match self.hear(PROOF)? {
            false => Ok(Progress::Waiting),
            true if matches(&self.message[..PROOF], expected) => Ok(Progress::Proven(self.peer)),
            true => Err(impostor()),
        }
    }

    /// Whether `len` bytes have arrived. What follows them stays in the socket.
    fn hear(&mut self, len: usize) -> io::Result<bool> {
        self.filled += self.socket.read(&mut self.message[self.filled..len])?;
        Ok(self.filled == len)
    }

    /// Whether the message went out. A new socket has room for it as soon as it is connected.
    fn say(&self, message: &[u8]) -> io::Result<bool> {
        match self.socket.write(message)? {
            0 => Ok(false),
            len if len == message.len() => Ok(true),
            _ => Err(ErrorKind::WriteZero.into()),
        }
    }

    fn answer(&self, proof: &Proof) -> io::Result<()> {
        if self.say(proof)? { Ok(()) } else { Err(ErrorKind::WriteZero.into()) }
    }
}

/// Compares all bytes at once, so that the time taken tells nothing.
fn matches(heard: &[u8], expected: Proof) -> bool {
    heard.try_into().is_ok_and(|heard| u128::from_ne_bytes(heard) == u128::from_ne_bytes(expected))
}

fn impostor() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "another process answered")
}

fn encode(name: Name) -> Vec<u8> {
    [&name.job.to_le_bytes()[..], &name.rank.to_le_bytes()].concat()
}

/// The dialler's name and the listener's.
fn decode(claim: &[u8]) -> Option<(Name, Name)> {
    let rest = &mut claim.strip_prefix(&MAGIC)?;
    let mut name =
        || Some(Name { job: u64::from_le_bytes(take(rest)?), rank: u32::from_le_bytes(take(rest)?) });
    name().zip(name())
}
