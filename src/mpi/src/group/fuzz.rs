//! A group from another process, which may be any message of the application's under the same tag.

use ferry_fuzz::{MODEST, fuzz};

use super::wire::{MOST_MEMBERS, take_runs};
use crate::Instance;

#[test]
fn fuzz_groups() {
    let sample = [3u32, 0, 0, 0, 4, 7, 7, 10, 1, 7, 7, 2, 3].map(u32::to_le_bytes);
    let instance = Box::leak(Box::new(Instance::default()));
    let mut mpi = instance.enter();
    fuzz(&[sample.as_flattened()], MODEST, |mut bytes| {
        let Ok(runs) = take_runs(&mut &*bytes) else { return false };
        let size: u64 = runs.iter().map(|&(_, len)| u64::from(len)).sum();
        assert!(size <= MOST_MEMBERS);
        if size <= 1000 {
            mpi.device = ferry_device::Device::default();
            let group = mpi.decode_group(&mut bytes).unwrap();
            assert!(group.peers().zip(0..).all(|(peer, rank)| group.rank_of(peer) == Some(rank)));
            let mut again = Vec::new();
            mpi.encode_group(&group, &mut again);
            assert!(mpi.decode_group(&mut &again[..]).unwrap().peers().eq(group.peers()));
        }
        true
    });
}
