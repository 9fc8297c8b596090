//! Times the links of a ring of ranks, through the same device and transports as an MPI program.
//!
//! Each rank leads the timing of the link to the next. Even ranks lead first and odd ones follow first,
//! so the whole ring takes two or three turns at any size.

use std::time::{Duration, Instant};

use ferry_datatype::Buffer;
use ferry_device::sync::{Guard, Guarded, Shared, Turn, wait};
use ferry_device::{Catalog, Device, Ending, Envelope, Mode, Pattern, PeerId, Sent, TransferId};
use ferry_settings::Settings;
use serde::{Deserialize, Serialize};

use crate::Fatal;
use crate::tree::Tree;

/// A request begins with the length of the reply that it wants, or with this.
const NO_MORE: usize = usize::MAX;
const WORD: usize = size_of::<usize>();
const SHORTEST: usize = 16 << 10;
const LONGEST: usize = 8 << 20;
/// A message that takes this long shows a link's bandwidth.
const LONG_ENOUGH: Duration = Duration::from_millis(50);
/// The time that one figure gets, or else that of so many trips.
const SAMPLING: Duration = Duration::from_millis(100);
const SHORT_TRIPS: usize = 30;
const LONG_TRIPS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Speed {
    pub(super) transport: String,
    /// Half a round trip, in seconds.
    pub(super) latency: f64,
    /// Bytes a second: from the leader, and to it.
    pub(super) bandwidth: [f64; 2],
}

/// A link's speed, or why it is broken.
pub(super) type Timing = Result<Speed, String>;

#[derive(Default)]
struct State(Device);

impl Guarded for State {
    fn device(&mut self) -> &mut Device {
        &mut self.0
    }

    fn serve(&mut self) -> bool {
        false
    }

    fn needs_helper(&mut self) -> bool {
        false
    }
}

struct Rank {
    guard: Guard<'static, State>,
    bytes: Vec<u8>,
}

/// Joins the job, which times the links of these leaders, or all if there are none. A ring of two has one link.
pub(super) fn own_link(tree: &Tree, settings: Settings, leaders: &[u32]) -> Result<Option<Timing>, Fatal> {
    let fatal = |error: &dyn std::error::Error| Fatal::new(error.to_string());
    let (launcher, plugins) = (ferry_pmi::connect().map_err(|error| fatal(&error))?, tree.plugins());
    let (me, size) = (launcher.layout().rank, launcher.layout().size);
    // SAFETY: nothing leaves the state, and there is one thread.
    let shared = Box::leak(Box::new(unsafe { Shared::new(State::default()) }));
    let mut rank = Rank { guard: shared.lock(), bytes: vec![1; LONGEST] };
    rank.device().start(launcher, settings, &plugins).map_err(|error| fatal(&error))?;

    let is_timed =
        |leader: &u32| (size > 2 || *leader == 0) && (leaders.is_empty() || leaders.contains(leader));
    let (previous, mut timing) = ((me + size - 1) % size, None);
    for leader in
        if me.is_multiple_of(2) { [me, previous] } else { [previous, me] }.into_iter().filter(is_timed)
    {
        match leader == me {
            true => timing = Some(rank.lead(PeerId((me + 1) % size), &plugins.names())),
            // The leader reports a failure.
            false => _ = rank.follow(PeerId(leader)),
        }
    }
    rank.wait_until(Device::is_flushed);
    let launcher = rank.device().launcher().expect("the device has started");
    launcher.fence().map_err(|error| fatal(&error))?;
    launcher.finalize();
    rank.device().close();
    Ok(timing)
}

impl Rank {
    fn device(&mut self) -> &mut Device {
        self.guard.device()
    }

    fn wait_until(&mut self, is_done: impl Fn(&mut Device) -> bool) {
        wait(&mut self.guard, |guard| match () {
            () if is_done(guard.device()) => Turn::Done,
            () if guard.device().poll() => Turn::Busy,
            () => Turn::Idle,
        });
    }

    fn complete(&mut self, transfer: TransferId) -> Result<(), String> {
        self.wait_until(|device| device.is_complete(transfer));
        let ending = self.device().outcome(transfer).ending;
        self.device().finish(transfer);
        match ending {
            Ending::Lost(peer) => Err(self.device().why_lost(peer).unwrap_or_default().to_owned()),
            _ => Ok(()),
        }
    }

    fn buffer(&mut self, len: usize) -> Buffer {
        // SAFETY: the bytes never move, and each transfer is completed before the next use.
        unsafe { Buffer::bytes(self.bytes[..len].as_mut_ptr(), len) }
    }

    fn send(&mut self, to: PeerId, len: usize) -> Result<(), String> {
        let buffer = self.buffer(len);
        match self.device().send(to, Envelope::default(), buffer, Mode::BLOCKING) {
            Sent::Done(_) => Ok(()),
            Sent::Pending(transfer) => self.complete(transfer),
        }
    }

    fn receive(&mut self, from: PeerId) -> Result<(), String> {
        let buffer = self.buffer(LONGEST);
        let transfer = self.device().receive(Pattern { context: 0, tag: 0, from }, buffer);
        self.complete(transfer)
    }

    /// Both ends speak first, so that both find out if the other cannot be reached.
    fn greet(&mut self, peer: PeerId) -> Result<(), String> {
        self.send(peer, 0).and_then(|()| self.receive(peer))
    }

    fn follow(&mut self, leader: PeerId) -> Result<(), String> {
        self.greet(leader)?;
        loop {
            self.receive(leader)?;
            match usize::from_le_bytes(*self.bytes.first_chunk().expect("there is room for a word")) {
                NO_MORE => return Ok(()),
                len => self.send(leader, len)?,
            }
        }
    }

    fn request(&mut self, peer: PeerId, [out, back]: [usize; 2]) -> Result<(), String> {
        self.bytes[..WORD].copy_from_slice(&back.to_le_bytes());
        self.send(peer, out)
    }

    fn round_trip(&mut self, peer: PeerId, lengths: [usize; 2]) -> Result<Duration, String> {
        let start = Instant::now();
        self.request(peer, lengths).and_then(|()| self.receive(peer)).map(|()| start.elapsed())
    }

    /// In seconds. Other work on the hosts can only add to a trip's time, so the least is the link's own.
    fn fastest_trip(&mut self, peer: PeerId, lengths: [usize; 2], fewest: usize) -> Result<f64, String> {
        let (start, mut fastest, mut trips) = (Instant::now(), Duration::MAX, 0);
        while trips < fewest || start.elapsed() < SAMPLING {
            (fastest, trips) = (fastest.min(self.round_trip(peer, lengths)?), trips + 1);
        }
        Ok(fastest.as_secs_f64())
    }

    /// Messages grow only while they are quick, so a slow link takes little longer than a fast one.
    fn bandwidth(&mut self, peer: PeerId, lengths: fn(usize) -> [usize; 2]) -> Result<f64, String> {
        let mut len = SHORTEST;
        while len < LONGEST && self.is_quick(peer, lengths(len))? {
            len *= 2;
        }
        Ok(len as f64 / self.fastest_trip(peer, lengths(len), LONG_TRIPS)?)
    }

    /// One slow trip may be chance.
    fn is_quick(&mut self, peer: PeerId, lengths: [usize; 2]) -> Result<bool, String> {
        Ok(self.round_trip(peer, lengths)? < LONG_ENOUGH || self.round_trip(peer, lengths)? < LONG_ENOUGH)
    }

    fn lead(&mut self, peer: PeerId, transports: &[String]) -> Timing {
        let sent = |device: &Device, transport: &String| device.traffic(transport)[0].messages;
        let before: Vec<_> = transports.iter().map(|it| sent(self.device(), it)).collect();
        self.greet(peer)?;
        let latency = self.fastest_trip(peer, [WORD; 2], SHORT_TRIPS)? / 2.0;
        let bandwidth = [self.bandwidth(peer, |len| [len, 0])?, self.bandwidth(peer, |len| [WORD, len])?];
        self.request(peer, [WORD, NO_MORE])?;
        let used = transports.iter().zip(before).find(|(it, before)| sent(self.device(), it) > *before);
        Ok(Speed { transport: used.map(|(it, _)| it.clone()).unwrap_or_default(), latency, bandwidth })
    }
}
