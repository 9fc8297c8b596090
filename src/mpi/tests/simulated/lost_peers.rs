//! One-sided calls end with an error when their peer is lost, and leave other peers' traffic alone.

use std::rc::Rc;
use std::sync::Barrier;
use std::thread;

use ferry_datatype::{Basic, Operation, TypeMap};
use ferry_mpi::comm::Comm;
use ferry_mpi::group::Group;
use ferry_mpi::window::{Flush, LockKind, Memory, Target, Window};
use ferry_mpi::{Class, Mpi, Patience, Rank, Result};
use ferry_netmod_sim::Behaviour;

use crate::job::{Job, buffer};

const WORDS: usize = 20_000;

/// A rank's view of a window of three ranks, in which 0 and 1 lose each other.
struct Member<'a> {
    mpi: Mpi,
    window: Rc<Window>,
    rank: usize,
    data: Vec<i64>,
    map: Rc<TypeMap>,
    job: &'a Job,
    meeting: &'a Barrier,
}

impl Member<'_> {
    /// Waits for the other threads, while the helper thread answers for this rank.
    fn meet(&mut self) {
        self.mpi.unlocked(|| self.meeting.wait());
    }

    fn cut(&self) {
        self.job.networks.0[1].cut(self.job.names[0], self.job.names[1]);
    }

    /// Starts one of six operations, short or long.
    fn operate(&mut self, kind: u64, rank: i32) -> Result<()> {
        let count = if kind.is_multiple_of(2) { 1 } else { WORDS };
        let (origin, target) =
            (buffer(&mut self.data[..count]), Target::new(Rank::Number(rank), 0, count, &self.map)?);
        match kind / 2 % 3 {
            0 => self.window.put(&mut self.mpi, origin, target),
            1 => self.window.get(&mut self.mpi, origin, target),
            _ => self.window.accumulate(&mut self.mpi, origin, None, target, Operation::Sum),
        }
    }

    fn lock(&mut self, kind: LockKind, rank: i32) -> Result<()> {
        self.window.lock(&mut self.mpi, kind, Rank::Number(rank), false)
    }

    fn unlock(&mut self, rank: i32) -> Result<()> {
        self.window.unlock(&mut self.mpi, Rank::Number(rank))
    }

    fn only(&self, rank: u32) -> Group {
        Group::new([self.window.group().peer(rank)], self.window.group().peer(self.rank as u32))
    }
}

#[track_caller]
fn assert_lost<T>(result: Result<T>) {
    let error = result.err().expect("the loss is reported");
    assert!(
        error.class() == Some(Class::ProcAborted) && error.to_string().contains("cannot be reached"),
        "{error}"
    );
}

fn for_each_seed(test: impl Fn(&mut Member, u64) + Sync) {
    for seed in 0..12 {
        let job = Job::start(3, "(vector,(0,3,1))", seed, Behaviour::varied(seed), |_| "").unwrap();
        let (job, test, meeting) = (&job, &test, &Barrier::new(3));
        let run = move |rank: usize| {
            let mut mpi = job.ranks[rank].enter();
            let world = mpi.object(Comm::WORLD).unwrap();
            let window = Window::create(&mut mpi, &world, Memory::Allocated(8 * WORDS), 8, None).unwrap();
            let map = Rc::new(TypeMap::basic(Basic::Int64));
            let mut member = Member { window, rank, data: vec![7; WORDS], map, job, meeting, mpi };
            member.meet();
            test(&mut member, seed);
            member.meet();
        };
        thread::scope(|threads| (0..3).for_each(|rank| _ = threads.spawn(move || run(rank))));
    }
}

#[test]
fn flushes_and_unlocks_report_the_loss() {
    for_each_seed(|it, seed| {
        if it.rank != 0 {
            return;
        }
        it.lock(LockKind::Exclusive, 1).unwrap();
        it.operate(seed, 1).unwrap();
        it.cut();
        // More than the credit for one target.
        (0..10).for_each(|_| it.operate(seed, 1).unwrap());
        assert_lost(it.window.flush(&mut it.mpi, Rank::Number(1), Flush::Remote));
        it.operate(seed + 1, 1).unwrap();
        assert_lost(it.unlock(1));

        it.window.lock_all(&mut it.mpi, false).unwrap();
        [1, 2].into_iter().for_each(|rank| it.operate(seed, rank).unwrap());
        it.window.flush(&mut it.mpi, Rank::Number(2), Flush::Remote).unwrap();
        assert_lost(it.window.unlock_all(&mut it.mpi));
    });
}

#[test]
fn a_lock_that_has_failed_opens_no_epoch() {
    for_each_seed(|it, _| {
        if it.rank == 0 {
            it.cut();
            assert_lost(it.lock(LockKind::Exclusive, 1));
            assert_lost(it.lock(LockKind::Exclusive, 1));
            it.window.lock_all(&mut it.mpi, false).unwrap();
        }
    });
}

#[test]
fn the_lock_of_a_lost_origin_goes_to_the_next() {
    for_each_seed(|it, seed| {
        if it.rank == 0 {
            it.lock(LockKind::Exclusive, 1).unwrap();
        }
        it.meet();
        match it.rank {
            0 => it.cut(),
            2 => it
                .lock(LockKind::Exclusive, 1)
                .and_then(|()| it.operate(seed, 1))
                .and_then(|()| it.unlock(1))
                .unwrap(),
            _ => {}
        }
    });
}

#[test]
fn a_request_reports_the_loss() {
    for_each_seed(|it, _| {
        if it.rank == 0 {
            it.window.lock_all(&mut it.mpi, false).unwrap();
            it.cut();
            let target = Target::new(Rank::Number(1), 0, WORDS, &it.map).unwrap();
            let get = |mpi: &mut Mpi| it.window.get(mpi, buffer(&mut it.data), target);
            let started = it.window.request(&mut it.mpi, Rank::Number(1), get).unwrap();
            assert_lost(it.mpi.complete(started).result);
        }
    });
}

#[test]
fn both_ends_of_an_active_epoch_report_the_loss() {
    for_each_seed(|it, seed| {
        let (origin, target) = (it.only(0), it.only(1));
        if it.rank == 1 {
            it.window.post(&mut it.mpi, &origin, false).unwrap();
            assert_lost(it.window.wait(&mut it.mpi, Patience::Wait));
        } else if it.rank == 0 {
            it.window.start(&mut it.mpi, &target, false).unwrap();
            it.cut();
            it.operate(2 + seed % 2, 1).unwrap();
            assert_lost(it.window.complete(&mut it.mpi));
            assert_lost(it.window.start(&mut it.mpi, &target, false));
            it.window.lock_all(&mut it.mpi, false).unwrap();
        }
    });
}

#[test]
fn a_fence_and_a_free_end_on_all_ranks() {
    for_each_seed(|it, seed| {
        it.window.fence(&mut it.mpi, false).unwrap();
        it.meet();
        it.cut();
        it.operate(seed, (it.rank as i32 + 1) % 3).unwrap();
        for result in [it.window.fence(&mut it.mpi, true), it.window.free(&mut it.mpi)] {
            if it.rank < 2 { assert_lost(result) } else { result.unwrap() }
        }
    });
}
