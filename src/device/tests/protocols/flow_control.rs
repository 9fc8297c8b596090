//! The budget for unexpected messages.

use ferry_device::{Mode, PeerId};
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer, envelope, pattern, pending};

#[test]
fn a_flood_stays_within_the_limit_and_is_then_received() {
    const MESSAGES: usize = 2000;
    let behaviour = Behaviour { capacity: 4, ..Behaviour::CALM };
    let mut job = Job::start(3, 0, behaviour, &[("FERRY_UNEXPECTED_LIMIT", "64K")]);
    let mut data: Vec<_> = (0..MESSAGES).map(|index| vec![index as u8; 1000]).collect();
    let mut sends = Vec::new();
    for (index, bytes) in data.iter_mut().enumerate() {
        let from = 1 + index % 2;
        let sent =
            job.devices[from].send(PeerId(0), envelope(index as i32, from), buffer(bytes), Mode::NONBLOCKING);
        sends.extend(pending(sent).map(|id| (from, id)));
    }
    job.settle();
    // Beyond the limit there is only what was already on its way.
    assert!(
        (64 << 10..96 << 10).contains(&job.devices[0].unexpected_bytes()),
        "{}",
        job.devices[0].unexpected_bytes()
    );

    let mut room = vec![vec![0; 1000]; MESSAGES];
    for (index, bytes) in room.iter_mut().enumerate().rev() {
        job.devices[0].receive(pattern(index as i32, PeerId::ANY.0), buffer(bytes));
    }
    job.settle();
    assert!(room == data);
    assert!(sends.iter().all(|&(from, id)| job.devices[from].is_complete(id)));
}
