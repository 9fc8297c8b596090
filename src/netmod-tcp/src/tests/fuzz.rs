//! Damaged addresses, hellos and records, over real sockets.

use std::io::Write;
use std::net::{Ipv4Addr, TcpStream};
use std::rc::Rc;

use ferry_fuzz::{MODEST, fuzz};
use ferry_netmod::contract::Span;
use ferry_netmod::{Header, Name};

use super::rig::isolated;
use crate::address::{Address, MAX_ENCODED};
use crate::connect::handshake::{self, HELLO, Handshake, Party, Progress};
use crate::input::{Inlet, Input, Item};
use crate::poller::Poller;
use crate::socket::Socket;
use crate::wire::{MAX_PAYLOAD, Record};

fn party(rank: u32) -> Party {
    let ips = ["198.18.0.1", "fd00::1"].map(|ip| ip.parse().unwrap()).into();
    Party {
        name: Name { job: 1, rank },
        address: Address { port: 1, token: [rank as u8; 16], place: [9; 16], ips },
    }
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(&mut attempt).flatten().next().expect("it is tried without end")
}

/// A plain client, and the transport's end of its connection.
fn connect(listener: &Socket) -> (TcpStream, Socket) {
    let client = TcpStream::connect((Ipv4Addr::LOCALHOST, listener.local_address().unwrap().port())).unwrap();
    client.set_nodelay(true).unwrap();
    // A reset leaves no port waiting, of which a long run would have too many.
    rustix::net::sockopt::set_socket_linger(&client, Some(Default::default())).unwrap();
    (client, until(|| listener.accept().ok()))
}

fn listen() -> (Rc<Poller>, Socket) {
    let poller = Rc::new(Poller::new().unwrap());
    (Rc::clone(&poller), Socket::listen(&poller, 0).unwrap())
}

#[test]
fn fuzz_addresses() {
    fuzz(&[party(0).address.encode()], MODEST, |bytes| {
        let Some(address) = Address::decode(bytes) else { return false };
        assert!(address.encode() == bytes && bytes.len() <= MAX_ENCODED);
        !address.candidates(&party(1).address).is_empty()
    });
}

#[test]
fn fuzz_hellos() {
    isolated(|| {
        let ((poller, listener), me) = (listen(), party(0));
        let to = (Ipv4Addr::LOCALHOST, listener.local_address().unwrap().port()).into();
        let mut dialler =
            Handshake::dialled(Socket::dial(&poller, to).unwrap(), party(1), party(0), 0, to).unwrap();
        until(|| dialler.advance().ok().filter(|_| dialler.is_connected()));
        let (heard, mut hello) = (until(|| listener.accept().ok()), [0; HELLO]);
        assert_eq!(until(|| heard.read(&mut hello).ok().filter(|&len| len > 0)), HELLO);

        fuzz(&[hello], MODEST, |bytes| {
            // A claim is read before its proof counts.
            handshake::decode(bytes, me.name, &me.address.token);
            let (mut client, socket) = connect(&listener);
            client.write_all(bytes).and_then(|()| client.shutdown(std::net::Shutdown::Write)).unwrap();
            let mut it = Handshake::accepted(socket, me.name, me.address.token);
            let is_proven = until(|| match it.advance() {
                Ok(Progress::Waiting) => None,
                other => Some(matches!(other, Ok(Progress::Proven(..)))),
            });
            assert_eq!(is_proven, bytes.starts_with(&hello));
            is_proven
        });
    });
}

/// What a stream comes to if it arrives in pieces of this length: its items, and what a bulk receive has got.
fn receive(listener: &Socket, bytes: &[u8], piece: usize) -> (Vec<Vec<u8>>, [u8; 48]) {
    let ((mut client, socket), mut memory) = (connect(listener), [0; 48]);
    let (mut input, mut inlet, mut items) = (Input::new().unwrap(), Inlet::default(), Vec::new());
    // SAFETY: the memory outlives the input.
    unsafe { input.expect(0, &mut inlet, 5, Span { data: memory[8..].as_mut_ptr(), len: 32, token: 6 }) };
    let mut take_arrivals = || -> std::io::Result<()> {
        while input.read(&socket, &mut inlet)? {
            while let Some(item) = input.next(0, &mut inlet)? {
                items.push(match item {
                    Item::Frame(frame) => {
                        // SAFETY: the payload lasts until the next call.
                        unsafe { std::slice::from_raw_parts(frame.payload, frame.len) }.to_vec()
                    }
                    Item::Completed(token) => token.to_le_bytes().into(),
                    Item::Goodbye | Item::Pause => Vec::new(),
                });
            }
        }
        Ok(())
    };
    if bytes
        .chunks(piece)
        .try_for_each(|piece| client.write_all(piece).and_then(|()| take_arrivals()))
        .is_ok()
    {
        client.shutdown(std::net::Shutdown::Write).unwrap();
        until(|| take_arrivals().err());
    }
    (items, memory)
}

#[test]
fn fuzz_records() {
    let (frame, chunk) =
        (|len| Record::Frame { header: Header::default(), len }, |len| Record::Chunk { tag: 5, len });
    let records = [
        (frame(8), 8),
        (chunk(8), 8),
        (frame(0), 0),
        (chunk(24), 24),
        (Record::Filler, 0),
        (frame(64), 64),
        (Record::Pause, 0),
    ];
    let stream = records.map(|(record, len)| [record.encode().into(), vec![7; len]].concat()).concat();
    isolated(|| {
        let (_, listener) = listen();
        fuzz(&[stream], MODEST, |bytes| {
            let (items, memory) = receive(&listener, bytes, usize::MAX);
            assert!(
                items.iter().all(|item| item.len() <= MAX_PAYLOAD)
                    && memory[..8] == [0; 8]
                    && memory[40..] == [0; 8]
            );
            let in_pieces = receive(&listener, bytes, bytes.len() / 7 + 1);
            assert_eq!((&items, memory), (&in_pieces.0, in_pieces.1));
            items.len() == 5
        });
    });
}
