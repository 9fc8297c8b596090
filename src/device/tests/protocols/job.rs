//! Starts devices on a simulated network.

use std::thread;

use ferry_datatype::Buffer;
use ferry_device::{Catalog, Device, Envelope, Pattern, PeerId, Sent, TransferId};
use ferry_netmod::{Endpoint, OpenError, Seat};
use ferry_netmod_sim::{Behaviour, Network};
use ferry_settings::Settings;

struct Simulated(Network);

impl Catalog for Simulated {
    fn names(&self) -> Vec<String> {
        vec!["sim".to_owned()]
    }

    fn open(&self, _: &str, seat: &Seat) -> Result<Endpoint, OpenError> {
        Endpoint::open(&self.0.plugin(), &self.0.seat(seat.node_rank, seat.node_size))
    }
}

struct Moving(Device);
// SAFETY: a device moves with everything that refers to it.
unsafe impl Send for Moving {}

pub(crate) struct Job {
    pub(crate) devices: Vec<Device>,
    pub(crate) network: Network,
}

impl Job {
    pub(crate) fn start(ranks: usize, seed: u64, behaviour: Behaviour, variables: &[(&str, &str)]) -> Self {
        let network = Network::new(seed, behaviour);
        let settings =
            Settings::from_vars([("FERRY_TRANSPORTS", "sim")].iter().chain(variables).copied()).unwrap();
        // Start-up blocks at its fence, so for that each rank needs a thread.
        let starting = ferry_pmi::in_process(&vec![1; ranks]).into_iter().map(|launcher| {
            let (settings, catalog) = (settings.clone(), Simulated(network.clone()));
            thread::spawn(move || {
                let mut device = Device::default();
                device.start(Box::new(launcher), settings, &catalog).unwrap();
                Moving(device)
            })
        });
        let starting: Vec<_> = starting.collect();
        Self { devices: starting.into_iter().map(|thread| thread.join().unwrap().0).collect(), network }
    }

    /// Polls every rank until nothing has happened for longer than the network can stay idle by chance.
    pub(crate) fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 200 {
            let worked = self.devices.iter_mut().fold(false, |worked, device| device.poll() | worked);
            quiet = if worked { 0 } else { quiet + 1 };
        }
    }
}

pub(crate) fn envelope(tag: i32, source: usize) -> Envelope {
    Envelope { context: 8, tag, source: source as u32 }
}

pub(crate) fn pattern(tag: i32, from: u32) -> Pattern {
    Pattern { context: 8, tag, from: PeerId(from) }
}

/// The caller keeps the bytes in place until the transfer is over.
pub(crate) fn buffer(bytes: &mut [u8]) -> Buffer {
    // SAFETY: as the caller promises.
    unsafe { Buffer::bytes(bytes.as_mut_ptr(), bytes.len()) }
}

pub(crate) fn pending(sent: Sent) -> Option<TransferId> {
    if let Sent::Pending(id) = sent { Some(id) } else { None }
}
