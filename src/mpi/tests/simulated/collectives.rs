//! Collective calls of large jobs, which one thread runs by giving each rank its turn.
//!
//! `scripts/conformance scale` runs the tests that are ignored here.

use std::ops::Range;

use ferry_datatype::{Basic, Operation};
use ferry_mpi::collective::{Call, Data, Kind, Root};
use ferry_mpi::comm::Comm;
use ferry_mpi::op::Reducer;
use ferry_mpi::request::Started;
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer};

/// Every send is complete at once, so that no rank starts a helper thread.
const ROOMY: Behaviour = {
    let mut behaviour = Behaviour::CALM;
    behaviour.properties.eager_limit = 64 << 10;
    behaviour
};

fn start(size: u32, mapping: &str, collectives: &str) -> Job {
    Job::start(size, mapping, 0, ROOMY, |_| collectives).unwrap()
}

impl Job {
    fn begin(&self, ranks: Range<usize>, mut call: impl FnMut(usize) -> Call) -> Vec<(usize, Started)> {
        let begin = |rank: usize| {
            let mut mpi = self.ranks[rank].enter();
            let world = mpi.object(Comm::WORLD).unwrap();
            (rank, mpi.start_collective(&world, call(rank)).unwrap())
        };
        ranks.map(begin).collect()
    }

    /// Lets ranks take in their frames until none has any, and leaves the calls that are not over.
    fn advance(&self, calls: &mut Vec<(usize, Started)>) {
        let has_frames = |rank: usize| self.networks.0.iter().any(|it| it.has_frames_for(self.names[rank]));
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for &(rank, _) in calls.iter().filter(|&&(rank, _)| has_frames(rank)) {
                self.ranks[rank].enter().test_for(|_| (!has_frames(rank)).then_some(()));
                moved = true;
            }
        }
        calls.retain(|(rank, started)| {
            let mut mpi = self.ranks[*rank].enter();
            let is_over = started.is_complete(&mpi);
            assert!(!is_over || mpi.conclude(started.clone()).result.is_ok(), "rank {rank} has failed");
            !is_over
        });
    }

    fn run(&self, call: impl FnMut(usize) -> Call) {
        let mut calls = self.begin(0..self.ranks.len(), call);
        self.advance(&mut calls);
        assert_eq!(calls.len(), 0, "ranks are stuck");
    }

    fn barrier(&self) {
        let last = self.ranks.len() - 1;
        let mut calls = self.begin(0..last, |_| Call::barrier());
        self.advance(&mut calls);
        assert_eq!(calls.len(), last, "ranks have left before the last one came");
        calls.extend(self.begin(last..last + 1, |_| Call::barrier()));
        self.advance(&mut calls);
        assert_eq!(calls.len(), 0, "ranks are stuck");
    }

    fn bcast(&self) {
        let (root, message) =
            (self.ranks.len() * 5 / 9, std::array::from_fn::<_, 128, _>(|index| index * index + 1));
        let mut data = vec![[0; 128]; self.ranks.len()];
        data[root] = message;
        self.run(|rank| Call::bcast(Root::Rank(root as u32), buffer(&mut data[rank])));
        assert!(data.iter().all(|got| *got == message));
    }

    fn allreduce(&self) {
        let size = self.ranks.len() as i64;
        let mut data: Vec<_> = (0..size).map(|rank| [1, rank, rank * rank]).collect();
        self.run(|rank| {
            let call = Call::new(Kind::Allreduce, Data::NONE, buffer(&mut data[rank])).in_place(true);
            call.reducing(Reducer::predefined(Operation::Sum, Basic::Int64).unwrap())
        });
        let sums = [size, size * (size - 1) / 2, size * (size - 1) * (2 * size - 1) / 6];
        assert!(data.iter().all(|got| *got == sums));
    }

    /// Each block is a number that no other block has.
    fn alltoall(&self) {
        let size = self.ranks.len();
        let mut sent: Vec<_> = (0..(size * size) as u32).collect();
        let mut received = vec![u32::MAX; size * size];
        self.run(|rank| {
            let [send, receive] =
                [&mut sent, &mut received].map(|all| Data::equal(buffer(&mut all[rank * size..][..size]), 4));
            Call::new(Kind::Alltoall, send, receive)
        });
        assert!(received.iter().enumerate().all(|(at, &got)| got as usize == at % size * size + at / size));
    }

    fn most_peers(&self) -> usize {
        let peers = |&name| self.networks.0.iter().map(|network| network.links_of(name)).sum();
        self.names.iter().map(peers).max().unwrap()
    }

    fn report(&self) {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!("{} ranks, each with at most {} peers, in {peak}", self.ranks.len(), self.most_peers());
    }
}

fn short_calls(size: u32, mapping: &str) {
    let job = start(size, mapping, "");
    job.barrier();
    job.bcast();
    job.allreduce();
    job.report();
    assert!(job.most_peers() <= 80);
}

fn alltoall(size: u32, mapping: &str) {
    let job = start(size, mapping, "");
    job.alltoall();
    job.report();
    assert!(job.most_peers() <= 2 * size.next_power_of_two().ilog2() as usize);
}

#[test]
fn short_calls_under_every_placement() {
    for mapping in ["(0,99,32)", "(0,999,1)", "(0,1,999)", "(0,3,50),(3,99,49)", "(0,7,1)", "(0,7,2)"] {
        short_calls(600, &format!("(vector,{mapping})"));
    }
}

#[test]
fn alltoall_at_600_ranks() {
    alltoall(600, "(vector,(0,99,32))");
}

#[test]
#[ignore = "it takes gigabytes"]
fn short_calls_at_100_000_ranks() {
    short_calls(100_000, "(vector,(0,782,128))");
}

#[test]
#[ignore = "it takes gigabytes"]
fn alltoall_at_10_000_ranks() {
    alltoall(10_000, "(vector,(0,79,128))");
}

#[test]
fn a_named_algorithm_is_the_one_that_runs() {
    let job = start(50, "(vector,(0,5,10))", "bcast=chain,alltoall=direct");
    job.bcast();
    assert_eq!(job.most_peers(), 2);
    job.alltoall();
    assert_eq!(job.most_peers(), 49);
}

#[test]
fn ranks_must_name_the_same_algorithms() {
    let named = |rank| ["bcast=chain", "BCAST:chain", "bcast=binary"][rank as usize];
    assert!(Job::start(2, "(vector,(0,3,1))", 0, ROOMY, named).is_ok());
    let error = Job::start(3, "(vector,(0,3,1))", 0, ROOMY, named).err().unwrap().to_string();
    assert!(error.contains(r#"is "bcast=binary" here and "bcast=chain" on rank 0"#), "{error}");
}
