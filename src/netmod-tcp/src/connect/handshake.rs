//! The exchange that proves both ends of a new socket.
//!
//! The dialler sends a hello and the listener a welcome, each with a hash keyed by the listener's token.
//! A pair may be shaking hands on several sockets, in both directions, so its lower name chooses: as
//! listener it welcomes only one socket, and as dialler it confirms only one. A hello also says which of the
//! pair's successive sockets it is for, so that one left over from an earlier time opens nothing.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use ferry_netmod::Name;
use rustix::event::epoll::EventFlags;
use siphasher::sip128::SipHasher;

use crate::address::{Address, MAX_ENCODED, Token, random, take};
use crate::socket::Socket;

/// Its last byte is the version of the handshake and of the records.
const MAGIC: [u8; 8] = *b"ferrytc3";
/// A hello is a claim and its proof. The claim is the magic, both names, the serial number and a nonce,
/// then the length of the dialler's own address, and that address, padded.
const CLAIM: usize = 8 + 2 * 12 + 4 + 16 + 2 + MAX_ENCODED;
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

/// What a listener answers in place of a welcome while its process has no time for a handshake.
pub(super) fn busy_sign(token: &Token, listener: SocketAddr) -> Proof {
    SipHasher::new_with_key(token).hash(&[&[3], listener.to_string().as_bytes()].concat()).as_bytes()
}

/// Hides the dialler's token from all who lack the listener's, or reveals it again.
fn veil(secret: Token, token: &Token, nonce: &[u8; 16]) -> Token {
    let pad = SipHasher::new_with_key(token).hash(&[&[4], &nonce[..]].concat()).as_u128();
    (u128::from_le_bytes(secret) ^ pad).to_le_bytes()
}

/// A process, and where it listens.
#[derive(Clone)]
pub(crate) struct Party {
    pub(crate) name: Name,
    pub(crate) address: Address,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    Connection,
    Hello,
    Welcome,
    Confirmation,
}

/// How far a handshake has come.
pub(crate) enum Progress {
    Waiting,
    /// The listener is the right one, and asks us to come again.
    Busy,
    /// The socket can serve this peer, through [`Handshake::finish`], if the pair has had so many before.
    Proven(Party, u32),
}

pub(crate) struct Handshake {
    pub(super) socket: Socket,
    awaiting: Awaiting,
    me: Name,
    /// Unknown until the hello.
    peer: Option<Party>,
    serial: u32,
    token: Token,
    busy: Option<Proof>,
    proofs: Proofs,
    /// The hello to send, or the first `filled` bytes of the awaited message.
    message: [u8; HELLO],
    filled: usize,
}

impl Handshake {
    pub(crate) fn accepted(socket: Socket, me: Name, token: Token) -> Self {
        let (peer, serial, busy, proofs, filled) = Default::default();
        Self {
            socket,
            awaiting: Awaiting::Hello,
            me,
            peer,
            serial,
            token,
            busy,
            proofs,
            message: [0; HELLO],
            filled,
        }
    }

    pub(crate) fn dialled(
        socket: Socket,
        me: Party,
        peer: Party,
        serial: u32,
        to: SocketAddr,
    ) -> io::Result<Self> {
        let (token, nonce) = (peer.address.token, random()?);
        let address = Address { token: veil(me.address.token, &token, &nonce), ..me.address }.encode();
        let (names, len) = ([me.name, peer.name].map(encode).concat(), (address.len() as u16).to_le_bytes());
        let claim = [&MAGIC[..], &names, &serial.to_le_bytes(), &nonce, &len, &address].concat();
        let mut it = Self::accepted(socket, me.name, token);
        it.message[..claim.len()].copy_from_slice(&claim);
        it.proofs = Proofs::new(&token, &it.message[..CLAIM], to);
        it.message[CLAIM..].copy_from_slice(&it.proofs.hello);
        Ok(Self {
            awaiting: Awaiting::Connection,
            peer: Some(peer),
            serial,
            busy: Some(busy_sign(&token, to)),
            ..it
        })
    }

    fn is_lower(&self) -> bool {
        self.peer.as_ref().is_some_and(|peer| self.me < peer.name)
    }

    fn proven(&self) -> io::Result<Progress> {
        Ok(Progress::Proven(self.peer.clone().ok_or_else(impostor)?, self.serial))
    }

    /// Whether the other end has yet to show that it knows our token.
    pub(super) fn is_stranger(&self) -> bool {
        self.awaiting == Awaiting::Hello
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.awaiting != Awaiting::Connection
    }

    pub(super) fn interest(&self) -> EventFlags {
        if self.is_connected() { EventFlags::IN } else { EventFlags::OUT }
    }

    pub(crate) fn advance(&mut self) -> io::Result<Progress> {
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
            Awaiting::Welcome if self.is_lower() => self.answer(&self.proofs.confirmation)?,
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
        let dialler = decode(claim, self.me, &self.token).filter(|_| matches(proof, self.proofs.hello));
        let Some((peer, serial)) = dialler else {
            // A wrong proof tells a dialler that it has the wrong process, where silence would make it retry.
            self.answer(&Proof::default())?;
            return Err(impostor());
        };
        (self.peer, self.serial) = (Some(peer), serial);
        if self.is_lower() {
            return self.proven();
        }
        self.answer(&self.proofs.welcome)?;
        (self.awaiting, self.filled) = (Awaiting::Confirmation, 0);
        Ok(Progress::Waiting)
    }

    fn hear_proof(&mut self, expected: Proof) -> io::Result<Progress> {
        match self.hear(PROOF)? {
            false => Ok(Progress::Waiting),
            true if matches(&self.message[..PROOF], expected) => self.proven(),
            true if self.busy.is_some_and(|sign| matches(&self.message[..PROOF], sign)) => Ok(Progress::Busy),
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

/// The dialler and the serial number, if the claim is meant for us.
pub(crate) fn decode(claim: &[u8], me: Name, token: &Token) -> Option<(Party, u32)> {
    let rest = &mut claim.strip_prefix(&MAGIC)?;
    let name = Name { job: u64::from_le_bytes(take(rest)?), rank: u32::from_le_bytes(take(rest)?) };
    *rest = rest.strip_prefix(&encode(me)[..])?;
    let (serial, nonce, len) =
        (u32::from_le_bytes(take(rest)?), take(rest)?, u16::from_le_bytes(take(rest)?));
    let mut address = Address::decode(rest.get(..len.into())?)?;
    address.token = veil(address.token, token, &nonce);
    Some((Party { name, address }, serial))
}
