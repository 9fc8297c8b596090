//! Frames that no peer would send, among those of real transfers, and damaged cards.

use ferry_datatype::Buffer;
use ferry_fuzz::{MODEST, fuzz, fuzz_text};
use ferry_netmod::{Endpoint, Header, Name, Properties};
use ferry_netmod_sim::{Behaviour, Network};
use ferry_settings::Settings;

use crate::peer::Peers;
use crate::wire::{self, Delivery, MAX_EAGER, Means, Packet};
use crate::{Device, Envelope, Mode, Pattern, PeerId, PluginFolder, Sent, TransferId};

/// A step of a script is four words: an action with a rank and a length, and a header.
type Step = [u64; 4];

const SEND: u64 = 0;
const RECEIVE: u64 = 1;
const CANCEL: u64 = 2;
const POLL: u64 = 3;
const FORGE: u64 = 4;
const EAGER_LIMIT: usize = 64;
/// Each buffer is followed by this many bytes, which must stay as they are.
const MARGIN: usize = 64;
const UNTOUCHED: u8 = 0xa5;

fn step(action: u64, rank: u64, len: u64) -> Step {
    [action | rank << 8 | len << 16, 0, 0, 0]
}

/// A frame that rank 0 sends behind its device's back.
fn forged(packet: Packet, len: u64) -> Step {
    let [first, second, third] = packet.encode().words;
    [step(FORGE, 0, len)[0], first, second, third]
}

fn samples() -> Vec<Vec<u8>> {
    let (id, envelope) = (TransferId(0), Envelope::default());
    let [poll, their_poll] = [0, 1].map(|rank| step(POLL, rank, 0));
    let eager = |delivery| Packet::Eager { envelope, len: 40, delivery };
    let scripts = [
        vec![step(SEND, 0, 8), step(RECEIVE, 1, 4), step(SEND, 1, 900), poll, step(RECEIVE, 0, 900)],
        vec![forged(eager(Delivery::Match), 8), their_poll, step(RECEIVE, 1, 40), forged(Packet::More, 32)],
        vec![forged(eager(Delivery::Active), 8), forged(Packet::More, 32), forged(Packet::Pause, 0)],
        vec![
            step(SEND, 0, 900),
            step(CANCEL, 0, 0),
            their_poll,
            poll,
            forged(Packet::Trial(wire::Step::Probe), 3),
        ],
        vec![step(SEND, 1, 900), forged(Packet::Finished { send: id }, 0)],
        vec![
            step(SEND, 1, 900),
            step(CANCEL, 1, 0),
            forged(Packet::Verdict { send: id, cancelled: true }, 0),
            their_poll,
        ],
        vec![
            step(SEND, 1, 900),
            forged(Packet::Clear { send: id, receive: id, len: 9, means: Means::Frames }, 0),
        ],
        vec![
            step(RECEIVE, 1, 99),
            step(SEND, 0, 99),
            their_poll,
            forged(Packet::Lead, 9),
            forged(Packet::Data { receive: id, ordinal: 1, offset: 9 }, 9),
            forged(Packet::Cancel { send: id, ordinal: 1 }, 0),
            forged(Packet::Offer { envelope, send: id }, 32),
        ],
    ];
    scripts.map(|steps| steps.concat().into_iter().flat_map(u64::to_le_bytes).collect()).into()
}

/// A device with no transport and a small budget, which takes itself for one of so many ranks.
fn device_of(me: Name, ranks: u32) -> Device {
    let (mut device, launcher) = (Device::default(), Box::new(ferry_pmi::in_process(&[1]).remove(0)));
    let settings = Settings::from_vars([("FERRY_UNEXPECTED_LIMIT", "1K")]).unwrap();
    device.start(launcher, settings, &PluginFolder(Default::default())).unwrap();
    device.peers = Peers::new(me, ranks);
    device
}

/// Two devices with a link between them, as in a job whose start-up has ended.
fn pair(network: &Network) -> [Device; 2] {
    let name = |rank| Name { job: 1, rank };
    let mut devices = [0, 1].map(|rank| {
        let mut endpoint = Endpoint::open(&network.plugin(), &network.seat(0, 1)).unwrap();
        endpoint.start(name(rank), &[]).unwrap();
        let mut device = device_of(name(rank), 2);
        device.add_rail(endpoint);
        device
    });
    for (me, other) in [(0, 1), (1, 0)] {
        let address = devices[other].rails[0].endpoint.address();
        let link = devices[me].rails[0].endpoint.connect(name(other as u32), None, &address).unwrap();
        devices[me].on_connected(0, link, name(other as u32));
    }
    devices
}

fn take_step(device: &mut Device, started: &mut Vec<TransferId>, step: Step, buffer: Buffer) {
    let ([action, words @ ..], peer) = (step, PeerId(1 - device.me().0));
    match (action & 0xff) % 5 {
        SEND => {
            let mode = Mode { synchronous: words[0] & 1 == 1, attended: true };
            if let Sent::Pending(id) = device.send(peer, Envelope::default(), buffer, mode) {
                started.push(id);
            }
        }
        RECEIVE => started.push(device.receive(Pattern { context: 0, tag: 0, from: peer }, buffer)),
        CANCEL => started.last().into_iter().for_each(|&id| device.cancel(id)),
        POLL => while device.poll() {},
        _ => {
            let Some(route) = device.peers[peer].route else { return };
            let (header, payload) = (Header { words }, [words[1]; 128]);
            // SAFETY: no buffer is longer than the payload.
            unsafe {
                device.rails[0].endpoint.send(route.link, &header, payload.as_ptr().cast(), buffer.len())
            };
        }
    }
    let complete: Vec<_> = started.extract_if(.., |id| device.is_complete(*id)).collect();
    complete.into_iter().for_each(|id| device.finish(id));
}

#[test]
fn fuzz_frames() {
    let properties = Properties { eager_limit: EAGER_LIMIT, ..Behaviour::CALM.properties };
    // A first frame has room made for its whole message.
    fuzz(&samples(), 64 * MAX_EAGER, |script| {
        let network = Network::new(0, Behaviour { properties, capacity: 2, ..Behaviour::CALM });
        let (mut memory, mut started) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut devices = pair(&network);
        for words in script.as_chunks::<8>().0.as_chunks::<4>().0.iter().take(32) {
            let step = words.map(u64::from_le_bytes);
            let (rank, len) = ((step[0] >> 8) as usize % 2, (step[0] >> 16) as usize % 1024);
            let mut bytes = vec![UNTOUCHED; len + MARGIN];
            // SAFETY: the bytes outlive the devices.
            let buffer = unsafe { Buffer::bytes(bytes.as_mut_ptr(), len) };
            bytes[..len].fill(0);
            memory.push(bytes);
            take_step(&mut devices[rank], &mut started[rank], step, buffer);
        }
        while devices[0].poll() | devices[1].poll() {}
        assert!(memory.iter().all(|bytes| bytes.ends_with(&[UNTOUCHED; MARGIN])));
        for (device, started) in devices.iter().zip(started).filter(|(device, _)| device.has_lost_peers()) {
            assert!(started.into_iter().all(|id| device.is_complete(id)));
        }
        true
    });
}

#[test]
fn fuzz_cards() {
    fuzz_text(&["12 3 tcp=00ff,verbs=1234", "7 0 !no network"], MODEST, |card| {
        let mut device = device_of(Name { job: 7, rank: 0 }, 1);
        let Some((peer, _)) = device.read_card(card) else { return false };
        let name = device.name_of(peer);
        assert!(device.peer_named(name) == peer && peer.0 <= 1);
        true
    });
}
