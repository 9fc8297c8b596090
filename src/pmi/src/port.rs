//! Ports: how two processes that share nothing but a name find each other, and trade one message.
//!
//! A name is `ferry:SECRET:PORT:ADDRESSES`. Each end proves that it knows the secret, which never
//! crosses the connection. Nothing here blocks: where it would, it calls the caller's [`Pause`].

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener, TcpStream};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::net::{self, AddressFamily, RecvFlags, SendFlags, Shutdown, SocketFlags, SocketType};
use siphasher::sip128::SipHasher;

/// With this many, a name is still below 256 bytes.
pub(crate) const MAX_ADDRESSES: usize = 12;
/// The callers that a port holds while they have yet to prove themselves. The oldest makes room.
const MAX_STRANGERS: usize = 64;
/// Enough for the addresses of a million processes.
const MAX_MESSAGE: usize = 1 << 30;

/// Lets a moment pass. An error ends the wait.
pub type Pause<'a> = &'a mut dyn FnMut() -> io::Result<()>;
type Secret = [u8; 16];
/// A nonce, and a hash of it and of the word before, keyed by the secret.
type Word = [u8; 32];

fn random() -> io::Result<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

fn proof(secret: &Secret, previous: &[u8], nonce: &[u8]) -> u128 {
    SipHasher::new_with_key(secret).hash(&[previous, nonce].concat()).as_u128()
}

fn answer(secret: &Secret, previous: &[u8]) -> io::Result<Vec<u8>> {
    let nonce = random()?;
    Ok([nonce, proof(secret, previous, &nonce).to_le_bytes()].concat())
}

fn verify(secret: &Secret, previous: &[u8], word: Word) -> io::Result<Word> {
    let (nonce, heard) = word.split_at(16);
    match heard.try_into().map(u128::from_le_bytes) {
        Ok(heard) if heard == proof(secret, previous, nonce) => Ok(word),
        _ => Err(io::Error::other("another process answered")),
    }
}

fn hung_up() -> io::Error {
    io::Error::new(ErrorKind::UnexpectedEof, "the other end has hung up")
}

/// Takes a word if all of it has arrived.
fn try_word(socket: &TcpStream) -> io::Result<Option<Word>> {
    let mut word = Word::default();
    match net::recv(socket, &mut word, RecvFlags::DONTWAIT | RecvFlags::PEEK) {
        Ok((0, _)) => Err(hung_up()),
        Ok((len, _)) if len == word.len() => {
            Ok(net::recv(socket, &mut word, RecvFlags::DONTWAIT).map(|_| Some(word))?)
        }
        Ok(_) | Err(Errno::AGAIN) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Writes all the bytes to a socket, whether or not that is a blocking one.
pub fn write_all(socket: BorrowedFd, mut bytes: &[u8], pause: Pause) -> io::Result<()> {
    while !bytes.is_empty() {
        match net::send(socket, bytes, SendFlags::DONTWAIT | SendFlags::NOSIGNAL) {
            Err(Errno::AGAIN) => pause()?,
            sent => bytes = &bytes[sent?..],
        }
    }
    Ok(())
}

/// Fills a buffer from a socket, and reads nothing beyond it.
pub fn read_exact(socket: BorrowedFd, mut buffer: &mut [u8], pause: Pause) -> io::Result<()> {
    while !buffer.is_empty() {
        match net::recv(socket, &mut *buffer, RecvFlags::DONTWAIT) {
            Err(Errno::AGAIN) => pause()?,
            Ok((0, _)) => return Err(hung_up()),
            received => buffer = &mut buffer[received?.0..],
        }
    }
    Ok(())
}

pub(crate) fn write_message(socket: BorrowedFd, message: &[u8], pause: Pause) -> io::Result<()> {
    write_all(socket, &[&(message.len() as u64).to_le_bytes(), message].concat(), pause)
}

pub(crate) fn read_message(socket: BorrowedFd, pause: Pause) -> io::Result<Vec<u8>> {
    let mut len = [0; 8];
    read_exact(socket, &mut len, pause)?;
    let len = usize::try_from(u64::from_le_bytes(len)).ok().filter(|&len| len <= MAX_MESSAGE);
    let len = len.ok_or_else(|| io::Error::other("the other end's message is too long"))?;
    // Memory is taken as the bytes arrive, and not on the strength of the length alone.
    let mut message = Vec::new();
    while let filled = message.len()
        && filled < len
    {
        message.resize(len.min(2 * filled + 4096), 0);
        read_exact(socket, &mut message[filled..], pause)?;
    }
    Ok(message)
}

fn own_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let usable = if_addrs::get_if_addrs()?.into_iter().filter(|it| it.is_oper_up() && !it.is_loopback());
    Ok(usable.filter_map(|it| if let IpAddr::V4(ip) = it.ip() { Some(ip) } else { None }).collect())
}

/// Two processes have met.
pub struct Meeting {
    /// The other one's message.
    pub heard: Vec<u8>,
    /// Their connection, which blocks.
    pub socket: TcpStream,
}

/// Who can reach a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// This host's processes.
    Host,
    /// Those of other hosts too.
    Network,
}

/// An open port.
pub struct Port {
    name: String,
    secret: Secret,
    listener: TcpListener,
    /// Callers that have not said their first word, oldest first.
    strangers: RefCell<Vec<TcpStream>>,
}

impl Port {
    /// Opens one.
    pub fn open(reach: Reach) -> io::Result<Self> {
        let (interface, addresses) = match reach {
            Reach::Host => (Ipv4Addr::LOCALHOST, Vec::new()),
            Reach::Network => (Ipv4Addr::UNSPECIFIED, own_addresses()?),
        };
        let (listener, secret) = (TcpListener::bind((interface, 0))?, random()?);
        listener.set_nonblocking(true)?;
        let addresses: Vec<_> = addresses.iter().take(MAX_ADDRESSES).map(Ipv4Addr::to_string).collect();
        let name = format!(
            "ferry:{}:{}:{}",
            hex::encode(secret),
            listener.local_addr()?.port(),
            addresses.join(",")
        );
        Ok(Self { name, secret, listener, strangers: RefCell::default() })
    }

    /// What [`connect`] takes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Turns away all callers, and ends every `accept`.
    pub fn close(&self) {
        _ = net::shutdown(&self.listener, Shutdown::Both);
        self.strangers.take();
    }

    /// Waits for a caller that knows the name, and trades messages with it.
    pub fn accept(&self, message: &[u8], pause: Pause) -> io::Result<Meeting> {
        loop {
            match self.next_caller()? {
                // A caller may have given up, or got through on another address.
                Some((socket, hello)) => match self.welcome(socket, hello, message, pause) {
                    Ok(meeting) => return Ok(meeting),
                    Err(_) => continue,
                },
                None => pause()?,
            }
        }
    }

    fn next_caller(&self) -> io::Result<Option<(TcpStream, Word)>> {
        let (mut strangers, mut index) = (self.strangers.borrow_mut(), 0);
        loop {
            while let Some(socket) = strangers.get(index) {
                let heard = try_word(socket).transpose().map(|word| verify(&self.secret, &[], word?));
                match heard {
                    None => index += 1,
                    Some(Ok(hello)) => return Ok(Some((strangers.remove(index), hello))),
                    Some(Err(_)) => _ = strangers.remove(index),
                }
            }
            if strangers.len() > MAX_STRANGERS {
                strangers.remove(0);
                index -= 1;
            }
            match self.listener.accept() {
                Ok((socket, _)) => strangers.push(socket),
                Err(error) => match error.kind() {
                    ErrorKind::WouldBlock | ErrorKind::ConnectionAborted => return Ok(None),
                    ErrorKind::InvalidInput => return Err(io::Error::other("it has been closed")),
                    _ => return Err(error),
                },
            }
        }
    }

    fn welcome(&self, socket: TcpStream, hello: Word, message: &[u8], pause: Pause) -> io::Result<Meeting> {
        let (welcome, mut confirmation) = (answer(&self.secret, &hello)?, Word::default());
        socket.set_nodelay(true)?;
        write_all(socket.as_fd(), &welcome, pause)?;
        read_exact(socket.as_fd(), &mut confirmation, pause)?;
        verify(&self.secret, &welcome, confirmation)?;
        let heard = read_message(socket.as_fd(), pause)?;
        write_message(socket.as_fd(), message, pause)?;
        Ok(Meeting { heard, socket })
    }
}

pub(crate) fn parse(name: &str) -> Option<(Secret, u16, Vec<Ipv4Addr>)> {
    let ["ferry", secret, port, addresses] = name.split(':').collect::<Vec<_>>()[..] else { return None };
    let addresses: Option<Vec<_>> =
        addresses.split_terminator(',').map(|address| address.parse().ok()).collect();
    let addresses = addresses.filter(|addresses| addresses.len() <= MAX_ADDRESSES)?;
    Some((hex::decode(secret).ok()?.try_into().ok()?, port.parse().ok()?, addresses))
}

/// The call to one of a port's addresses.
struct Call {
    socket: TcpStream,
    hello: Vec<u8>,
    said: bool,
}

impl Call {
    fn dial(address: SocketAddrV4, secret: &Secret) -> io::Result<Self> {
        let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
        let socket = net::socket_with(AddressFamily::INET, SocketType::STREAM, flags, None)?;
        match net::connect(&socket, &address) {
            Ok(()) | Err(Errno::INPROGRESS) => {
                Ok(Self { socket: socket.into(), hello: answer(secret, &[])?, said: false })
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The port's welcome, once it has come. A new socket takes a word whole as soon as it is connected.
    fn advance(&mut self, secret: &Secret) -> io::Result<Option<Word>> {
        if !self.said {
            match net::send(&self.socket, &self.hello, SendFlags::NOSIGNAL) {
                Err(Errno::AGAIN) => return Ok(None),
                sent => self.said = sent? > 0,
            }
        }
        try_word(&self.socket)?.map(|welcome| verify(secret, &self.hello, welcome)).transpose()
    }

    fn confirm(self, secret: &Secret, welcome: Word, message: &[u8], pause: Pause) -> io::Result<Meeting> {
        let socket = self.socket;
        socket.set_nodelay(true)?;
        socket.set_nonblocking(false)?;
        write_all(socket.as_fd(), &answer(secret, &welcome)?, pause)?;
        write_message(socket.as_fd(), message, pause)?;
        Ok(Meeting { heard: read_message(socket.as_fd(), pause)?, socket })
    }
}

/// Calls a port on all its addresses at once, and trades messages with its owner once that accepts.
pub fn connect(name: &str, message: &[u8], patience: Duration, pause: Pause) -> io::Result<Meeting> {
    let (secret, port, mut addresses) =
        parse(name).ok_or_else(|| io::Error::other("it is not a name that MPI_Open_port has given"))?;
    // An address that this host has too, such as a container bridge's, leads back here.
    let (ours, start) = (own_addresses()?, Instant::now());
    addresses.retain(|address| !ours.contains(address));
    addresses.extend(addresses.is_empty().then_some(Ipv4Addr::LOCALHOST));
    let mut calls: Vec<_> =
        addresses.iter().map(|&ip| Call::dial(SocketAddrV4::new(ip, port), &secret)).collect();
    while calls.iter().any(Result::is_ok) {
        for index in 0..calls.len() {
            match calls[index].as_mut().map_or(Ok(None), |call| call.advance(&secret)) {
                Ok(None) => {}
                Ok(Some(welcome)) => {
                    return calls.swap_remove(index)?.confirm(&secret, welcome, message, pause);
                }
                Err(error) => calls[index] = Err(error),
            }
        }
        if start.elapsed() > patience {
            let seconds = patience.as_secs_f64();
            return Err(io::Error::other(format!(
                "nobody has accepted within {seconds} s (info key \"timeout\")"
            )));
        }
        pause()?;
    }
    let tried = addresses.iter().zip(calls).filter_map(|(ip, call)| Some(format!("{ip}: {}", call.err()?)));
    Err(io::Error::other(format!(
        "it is closed or out of reach; tried {}",
        tried.collect::<Vec<_>>().join("; ")
    )))
}
