//! A broken link fails what depends on it, and nothing else.

use ferry_datatype::Buffer;
use ferry_device::{Ending, Mode, PeerId};
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer, envelope, pattern, pending};

#[test]
fn every_transfer_with_a_lost_peer_ends() {
    for seed in 0..32 {
        let mut job = Job::start(3, seed, Behaviour::varied(seed), &[]);
        let (mut data, mut room) = (vec![1; 500_000], vec![0; 500_000]);
        let unanswered = job.devices[1].receive(pattern(9, 0), Buffer::empty());
        let bystander = job.devices[1].receive(pattern(9, 2), Buffer::empty());
        let receive = job.devices[1].receive(pattern(0, 0), buffer(&mut room));
        let send =
            pending(job.devices[0].send(PeerId(1), envelope(0, 0), buffer(&mut data), Mode::NONBLOCKING))
                .unwrap();
        for step in 0..seed + 8 {
            job.devices[step as usize % 2].poll();
        }
        job.network.cut(job.devices[0].name_of(PeerId(0)), job.devices[0].name_of(PeerId(1)));
        job.devices[2].send(PeerId(1), envelope(9, 2), Buffer::empty(), Mode::BLOCKING);
        job.settle();

        let late =
            pending(job.devices[0].send(PeerId(1), envelope(0, 0), Buffer::empty(), Mode::BLOCKING)).unwrap();
        assert!([send, late].iter().all(|&id| job.devices[0].is_complete(id)), "seed {seed}");
        assert!(
            [receive, unanswered, bystander].iter().all(|&id| job.devices[1].is_complete(id)),
            "seed {seed}"
        );
        assert_eq!(job.devices[0].outcome(late).ending, Ending::Lost(PeerId(1)));
        assert_eq!(job.devices[1].outcome(unanswered).ending, Ending::Lost(PeerId(0)));
        assert_eq!(job.devices[1].outcome(bystander).ending, Ending::Delivered);
        assert!(
            job.devices[1].outcome(receive).ending == Ending::Lost(PeerId(0)) || room == data,
            "seed {seed}"
        );
        assert!(job.devices[0].why_lost(PeerId(1)).is_some_and(|why| why.starts_with("sim: ")));
    }
}
