//! Damaged orders, which a process sends to a window of its own. Nothing outside the window may change.

use ferry_datatype::{Basic, Buffer, Operation};
use ferry_device::{ANY_TAG, Catalog, Mode, Pattern, PluginFolder, Sent};
use ferry_fuzz::{MODEST, fuzz};
use ferry_pmi::Launcher;
use ferry_settings::Settings;

use super::atomic::Update;
use super::wire::{self, DATA, Order, Place, REFUSED, Verb};
use super::{Memory, Window};
use crate::comm::Comm;
use crate::lifecycle::{Platform, ThreadLevel};
use crate::{Instance, Mpi};

const SIZE: usize = 256;
/// An order in a script: its tag, the length of its payload, and room for that.
const RECORD: usize = 8 + 64;
/// Three runs of 8 bytes, 16 bytes apart.
const VECTOR: [u8; 8] = [0x7f, 0, 48, 0, 0, 3, 16, 8];

struct Alone;

impl Platform for Alone {
    fn launcher(&self) -> Result<Box<dyn Launcher>, ferry_pmi::Error> {
        Ok(Box::new(ferry_pmi::in_process(&[1]).remove(0)))
    }

    fn settings(&self) -> Result<Settings, ferry_settings::Error> {
        Ok(Settings::default())
    }

    fn catalog(&self) -> Box<dyn Catalog> {
        Box::new(PluginFolder(Default::default()))
    }
}

fn record(comm: &Comm, order: Order, payload: &[u8]) -> Vec<u8> {
    let mut bytes =
        [&order.envelope(comm).tag.to_le_bytes()[..], &(payload.len() as u32).to_le_bytes(), payload]
            .concat();
    bytes.resize(RECORD, 0);
    bytes
}

fn samples(comm: &Comm) -> Vec<Vec<u8>> {
    let access = |verb, slot, (operation, basic): (Operation, Basic), operands: usize| {
        let (order, mut payload) =
            (Order { verb, slot, wants_reply: true, update: Update { operation, basic } }, Vec::new());
        let len = if verb == Verb::Swap { basic.size() } else { 24 };
        Place { offset: SIZE - 48, len, count: 1, skip: 0 }.encode(order, &mut payload);
        payload.extend(vec![1; operands * len]);
        let layout = record(comm, Order { slot, ..Order::new(Verb::Layout) }, &VECTOR);
        [if slot.is_some() { layout } else { Vec::new() }, record(comm, order, &payload)].concat()
    };
    let sums =
        [(Operation::Sum, Basic::Int64), (Operation::Max, Basic::Int), (Operation::Maxloc, Basic::DoubleInt)];
    let mut samples = vec![access(Verb::Swap, None, (Operation::Replace, Basic::Int), 2)];
    for slot in [None, Some(1)] {
        samples.extend(sums.map(|update| access(Verb::Accumulate, slot, update, 1)));
        samples.extend(
            [(Verb::Put, 1), (Verb::Get, 0), (Verb::Receive, 0)]
                .map(|(verb, n)| access(verb, slot, sums[0], n)),
        );
    }
    let signals = [Verb::LockShared, Verb::Flush, Verb::Unlock, Verb::Complete];
    samples.push(signals.map(|verb| record(comm, Order::new(verb), &[])).concat());
    samples
}

/// Carries out a script, and returns whether no reply was a refusal.
fn obey(mpi: &mut Mpi, comm: &Comm, script: &[u8]) -> bool {
    static INCOMING: [u8; SIZE] = [1; SIZE];
    let me = mpi.device.me();
    // SAFETY: the bytes are only read, and outlive the call.
    let readable = |bytes: &[u8]| unsafe { Buffer::bytes(bytes.as_ptr().cast_mut(), bytes.len()) };
    for record in script.chunks(RECORD).filter(|record| record.len() >= 8) {
        let (tag, payload) = (i32::from_le_bytes(*record.first_chunk().unwrap()), &record[8..]);
        let payload = &payload[..payload.len().min(record[4].into())];
        mpi.device.send_active(me, wire::envelope(comm, tag), readable(payload));
        if let Sent::Pending(id) =
            mpi.device.send(me, wire::envelope(comm, DATA), readable(&INCOMING), Mode::BLOCKING)
        {
            mpi.device.finish(id);
        }
    }
    while mpi.poll() {}
    let mut is_refused = false;
    for pattern in [wire::reply_pattern(comm, me), Pattern { tag: ANY_TAG, ..wire::pattern(comm, me, DATA) }]
    {
        while let Some((probed, claim)) = mpi.device.claim(pattern) {
            is_refused |= probed.envelope.tag == REFUSED;
            let id = mpi.device.receive_claimed(claim, Buffer::empty());
            mpi.device.finish(id);
            while mpi.poll() {}
        }
    }
    !is_refused
}

#[test]
fn fuzz_orders() {
    let mut mpi = Box::leak(Box::new(Instance::default())).enter();
    mpi.init(&Alone, ThreadLevel::Single).unwrap();
    let world = mpi.object(Comm::WORLD).unwrap();
    fuzz(&samples(&world), MODEST, |script| {
        let mut memory = vec![0u8; 3 * SIZE];
        // SAFETY: the memory outlives the window.
        let middle = unsafe { Buffer::bytes(memory[SIZE..].as_mut_ptr(), SIZE) };
        let window = Window::create(&mut mpi, &world, Memory::Given(middle), 1, None).unwrap();
        let is_obeyed = obey(&mut mpi, &window.comm, script);
        window.free(&mut mpi).unwrap();
        assert!(memory[..SIZE].iter().chain(&memory[2 * SIZE..]).all(|&byte| byte == 0));
        is_obeyed
    });
}
