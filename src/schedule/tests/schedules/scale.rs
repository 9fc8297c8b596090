//! What schedules cost with the default tuning, without running them.

use std::collections::HashSet;

use ferry_schedule::{Layout, Operation, Root, Schedule, Sizes, Step};

const RANKS: u32 = 100_000;
const BLOCKS: u64 = RANKS as u64;
const ROOT: u32 = 54_321;
const MIB: u64 = 1 << 20;
const SUM: Operation = Operation { element_bytes: 8, commutes: true };
const ORDERED: Operation = Operation { element_bytes: 8, commutes: false };

#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    steps: usize,
    peers: usize,
    in_flight: usize,
    scratch: u64,
}

impl Cost {
    fn of(schedule: &Schedule) -> Self {
        let peer = |step: &Step| match *step {
            Step::Send { to: peer, .. } | Step::Receive { from: peer, .. } => Some(peer),
            _ => None,
        };
        let steps = schedule.steps();
        let rounds = steps.split(|step| *step == Step::Wait);
        Self {
            steps: steps.len(),
            peers: steps.iter().filter_map(peer).collect::<HashSet<_>>().len(),
            in_flight: rounds.map(|round| round.iter().filter_map(peer).count()).max().unwrap_or(0),
            scratch: schedule.scratch_len(),
        }
    }
}

type Plan<'a> = &'a dyn Fn(&mut Schedule, &Layout, u32);

/// Checks each plan on sampled ranks of even, flat, uneven and interleaved layouts.
fn check(steps: usize, peers: usize, scratch: u64, plans: &[Plan]) {
    let layouts = [
        Layout::even(RANKS, 256, false),
        Layout::even(RANKS, 256, true),
        Layout::even(RANKS, 1, false),
        Layout::new((0..RANKS).map(u32::isqrt), false),
        Layout::round_robin(RANKS, 1000, false),
        Layout::new((0..RANKS).map(|rank| rank / 2 % 1000), false),
    ];
    let mut schedule = Schedule::default();
    for (number, plan) in plans.iter().enumerate() {
        for (kind, layout) in layouts.iter().enumerate() {
            for rank in [0, 255, ROOT, 65_536, RANKS - 1] {
                plan(&mut schedule, layout, rank);
                let cost = Cost::of(&schedule);
                let bounded = cost.steps <= steps && cost.peers <= peers && cost.scratch <= scratch;
                assert!(
                    bounded && cost.in_flight <= 32,
                    "plan {number}, layout {kind}, rank {rank}: {cost:?}"
                );
            }
        }
    }
}

#[test]
fn short_calls_are_logarithmic() {
    let plans: [Plan; _] = [
        &|s, layout, rank| s.intra(layout, rank).barrier(),
        &|s, layout, rank| s.intra(layout, rank).bcast(ROOT, 8),
        &|s, layout, rank| s.intra(layout, rank).reduce(ROOT, 1, ORDERED, false),
        &|s, layout, rank| s.intra(layout, rank).allreduce(1, SUM, false),
        &|s, layout, rank| s.intra(layout, rank).allreduce(1, ORDERED, true),
        &|s, layout, rank| s.intra(layout, rank).scan(1, SUM, false),
        &|s, layout, rank| s.intra(layout, rank).exscan(1, SUM, true),
        &|s, layout, rank| s.intra(layout, rank).allgather(Sizes::Same(0), false),
        &|s, layout, rank| s.inter(layout, rank, RANKS).barrier(),
        &|s, layout, rank| s.inter(layout, rank, RANKS).allreduce(1, SUM),
    ];
    check(200, 80, 32, &plans);
}

#[test]
fn short_blocks_are_forwarded_in_few_messages() {
    let plans: [Plan; _] = [
        &|s, layout, rank| s.intra(layout, rank).gather(ROOT, Sizes::Same(1), false),
        &|s, layout, rank| s.intra(layout, rank).scatter(ROOT, Sizes::Same(1), false),
        &|s, layout, rank| s.intra(layout, rank).allgather(Sizes::Same(1), false),
        &|s, layout, rank| s.intra(layout, rank).alltoall(Some(Sizes::Same(1)), Sizes::Same(1)),
        &|s, layout, rank| s.inter(layout, rank, RANKS).gather(Root::Remote(ROOT), Sizes::Same(1)),
        &|s, layout, rank| s.inter(layout, rank, RANKS).allgather(1, Sizes::Same(1)),
    ];
    check(200, 100, 2 * BLOCKS, &plans);
    check(
        300,
        100,
        3 * BLOCKS,
        &[&|s, layout, rank| s.intra(layout, rank).reduce_scatter(Sizes::Same(1), SUM, true)],
    );
}

#[test]
fn long_vectors_need_little_scratch() {
    let count = 64 * MIB / SUM.element_bytes;
    let plans: [Plan; _] = [
        &|s, layout, rank| s.intra(layout, rank).bcast(ROOT, 64 * MIB),
        &|s, layout, rank| s.intra(layout, rank).reduce(ROOT, count, SUM, false),
        &|s, layout, rank| s.intra(layout, rank).allreduce(count, SUM, true),
        &|s, layout, rank| s.intra(layout, rank).allreduce(count, ORDERED, false),
        &|s, layout, rank| s.intra(layout, rank).exscan(count, SUM, false),
        &|s, layout, rank| s.inter(layout, rank, RANKS).allreduce(count, SUM),
    ];
    check(50_000, 700, 8 * MIB / SUM.element_bytes, &plans);
}

#[test]
fn calls_with_a_step_for_each_block_bound_the_rest() {
    let (steps, all) = (4 * RANKS as usize, RANKS as usize);
    let forwarded: [Plan; _] =
        [&|s, layout, rank| s.intra(layout, rank).allgather(Sizes::Each(&|i| u64::from(i % 2)), false)];
    check(steps, 100, 2 * BLOCKS, &forwarded);
    let direct: [Plan; _] = [
        &|s, layout, rank| s.intra(layout, rank).alltoall(Some(Sizes::Same(MIB)), Sizes::Same(MIB)),
        &|s, layout, rank| s.intra(layout, rank).alltoall(None, Sizes::Same(4096)),
        &|s, layout, rank| s.intra(layout, rank).gather(ROOT, Sizes::Same(MIB), false),
    ];
    check(steps, all, 2 * MIB, &direct);
}

#[test]
fn a_crowd_of_eight_finishes_in_one_round() {
    let (layout, mut schedule) = (Layout::even(8, 8, true), Schedule::default());
    let plans: [Plan; _] = [
        &|s, layout, rank| s.intra(layout, rank).barrier(),
        &|s, layout, rank| s.intra(layout, rank).allreduce(1, SUM, false),
        &|s, layout, rank| s.intra(layout, rank).alltoall(Some(Sizes::Same(1024)), Sizes::Same(1024)),
    ];
    for plan in plans {
        plan(&mut schedule, &layout, 3);
        assert_eq!(schedule.steps().iter().filter(|step| **step == Step::Wait).count(), 1);
    }
}
