//! Seeded cases, and the buffers of a call as its user sees them.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use ferry_schedule::{Buffer, Layout, Operation, Schedule, Sizes, Tuning};
use ferry_settings::Settings;
use ferry_settings::algorithms::Algorithms;

use crate::simulator::{Rank, Value};

/// Thresholds are drawn small, so that small cases reach every algorithm at every level.
pub(crate) struct Case {
    pub(crate) rng: Rng,
    pub(crate) schedule: Schedule,
    pub(crate) tuning: Tuning,
    /// The node of each rank of the last group.
    nodes: Vec<u32>,
    pub(crate) has_board: bool,
    pub(crate) algorithms: Algorithms,
    pub(crate) operation: Operation,
    pub(crate) in_place: bool,
    /// Whether the call is a `v` form.
    pub(crate) varied: bool,
}

pub(crate) fn named(pairs: &str) -> Algorithms {
    Settings::from_vars([("FERRY_COLLECTIVES", pairs)]).unwrap().collectives
}

/// The first thousand seeds leave the choice to Ferry. The rest take each call's algorithms in turn.
fn algorithms_for(seed: u64) -> Algorithms {
    let pair = |(call, names): &(&str, &[&str])| format!("{call}={},", names[seed as usize % names.len()]);
    named(&Algorithms::NAMES.iter().filter(|_| seed >= 1000).map(pair).collect::<String>())
}

pub(crate) fn for_each_case(check: impl Fn(&mut Case)) {
    for seed in 0..1600 {
        let mut rng = Rng::with_seed(seed);
        let tuning = Tuning {
            few: rng.u32(2..6),
            many: rng.u32(2..9),
            ring: rng.u32(0..40),
            mesh: rng.u32(0..40),
            tiny_bytes: rng.u64(0..6),
            short_bytes: rng.u64(0..12),
            long_bytes: rng.u64(1..24),
            slice_bytes: rng.u64(1..24),
            note_bytes: rng.u64(1..40),
        };
        let tuning = if seed % 10 == 0 { Tuning::default() } else { tuning };
        let mut case = Case {
            schedule: Schedule::new(tuning),
            tuning,
            nodes: Vec::new(),
            has_board: rng.bool(),
            algorithms: algorithms_for(seed),
            operation: Operation { element_bytes: rng.u64(1..4), commutes: rng.bool() },
            in_place: rng.bool(),
            varied: rng.bool(),
            rng,
        };
        assert!(catch_unwind(AssertUnwindSafe(|| check(&mut case))).is_ok(), "seed {seed} fails");
    }
}

impl Case {
    /// A group's size and layout: on one node, even, uneven, round-robin or scattered.
    pub(crate) fn group(&mut self) -> (u32, Layout) {
        let rng = &mut self.rng;
        let size = if rng.bool() { rng.u32(1..10) } else { rng.u32(1..40) };
        let (kind, width, crowded) = (rng.u32(0..6), rng.u32(1..9), rng.u32(0..3) == 0);
        let mut node = 0;
        let nodes = (0..size).map(|rank| match kind {
            0 | 1 => 0,
            2 => rank / width,
            3 => {
                node += u32::from(rng.u32(0..width) == 0);
                node
            }
            4 => rank % width,
            _ => rng.u32(0..width),
        });
        self.nodes = nodes.collect();
        (size, Layout::new(&self.nodes, crowded))
    }

    /// The ranks of the last group that are on the same node as `rank`.
    pub(crate) fn node_of(&self, rank: u32) -> Vec<u32> {
        (0..)
            .zip(&self.nodes)
            .filter(|&(_, &node)| node == self.nodes[rank as usize])
            .map(|(rank, _)| rank)
            .collect()
    }

    pub(crate) fn vector_len(&mut self) -> u64 {
        if self.rng.bool() { self.rng.u64(0..5) } else { self.rng.u64(0..70) }
    }

    pub(crate) fn block_len(&mut self) -> u64 {
        if self.rng.bool() { self.rng.u64(0..3) } else { self.rng.u64(0..12) }
    }

    pub(crate) fn blocks(&mut self, count: u32) -> Blocks {
        let same = self.block_len();
        let lens = (0..count).map(|_| if self.varied { self.block_len() } else { same }).collect();
        Blocks { lens, varied: self.varied }
    }

    /// The blocks that each of `senders` has for each of `receivers`.
    pub(crate) fn matrix(&mut self, senders: u32, receivers: u32) -> Vec<Blocks> {
        let same = self.blocks(receivers);
        (0..senders).map(|_| if self.varied { self.blocks(receivers) } else { same.clone() }).collect()
    }

    /// Checks that `result` starts with the reduction over `ranks` of their units `indices`.
    pub(crate) fn check_reduced(&self, result: &Rank, ranks: Range<u32>, indices: Range<u64>) {
        for (at, index) in indices.enumerate() {
            let mut operands = result.memory[&Buffer::Receive][at].operands();
            if self.operation.commutes {
                operands.sort_unstable();
            }
            assert_eq!(operands, ranks.clone().map(|rank| (rank, index)).collect::<Vec<_>>());
        }
    }
}

pub(crate) fn input(rank: u32, indices: Range<u64>) -> Vec<Value> {
    indices.map(|index| Value::Input { rank, index }).collect()
}

pub(crate) fn unset(len: u64) -> Vec<Value> {
    vec![Value::Unset; len as usize]
}

/// A user buffer with a block for each rank or neighbour.
#[derive(Clone)]
pub(crate) struct Blocks {
    pub(crate) lens: Vec<u64>,
    pub(crate) varied: bool,
}

impl Blocks {
    /// What `receiver` gets from each row of a matrix.
    pub(crate) fn column(matrix: &[Self], receiver: u32) -> Self {
        Self { lens: matrix.iter().map(|row| row.len(receiver)).collect(), varied: matrix[0].varied }
    }

    pub(crate) fn len(&self, block: u32) -> u64 {
        self.lens[block as usize]
    }

    pub(crate) fn total(&self) -> u64 {
        self.lens.iter().sum()
    }

    pub(crate) fn range(&self, block: u32) -> Range<u64> {
        let start = self.lens[..block as usize].iter().sum();
        start..start + self.len(block)
    }

    pub(crate) fn with_sizes(&self, plan: impl FnOnce(Sizes)) {
        self.with_sizes_known(|_| true, plan);
    }

    /// Fails if the plan asks for a size that the rank does not know.
    pub(crate) fn with_sizes_known(&self, known: impl Fn(u32) -> bool, plan: impl FnOnce(Sizes)) {
        let len = |block| {
            assert!(known(block), "the size of block {block} is unknown here");
            self.len(block)
        };
        plan(if self.varied {
            Sizes::Each(&len)
        } else {
            Sizes::Same(self.lens.first().copied().unwrap_or(0))
        });
    }

    fn buffers(&self, stream: Buffer, content: impl Fn(u32) -> Vec<Value>) -> Vec<(Buffer, Vec<Value>)> {
        let blocks = 0..self.lens.len() as u32;
        match (self.varied, stream) {
            (false, _) => vec![(stream, blocks.flat_map(content).collect())],
            (true, Buffer::Send) => blocks.map(|i| (Buffer::SendBlock(i), content(i))).collect(),
            (true, _) => blocks.map(|i| (Buffer::ReceiveBlock(i), content(i))).collect(),
        }
    }

    /// Fills `stream` with what rank `me` contributes.
    pub(crate) fn fill(&self, rank: &mut Rank, stream: Buffer, me: u32) {
        rank.memory.extend(self.buffers(stream, |block| input(me, self.range(block))));
    }

    /// Gives the rank a receive buffer, in which the block `own` already holds its contribution.
    pub(crate) fn prepare(&self, rank: &mut Rank, own: Option<u32>) {
        let content = |i| if own == Some(i) { input(i, 0..self.len(i)) } else { unset(self.len(i)) };
        rank.memory.extend(self.buffers(Buffer::Receive, content));
    }

    pub(crate) fn check(&self, rank: &Rank, expected: impl Fn(u32) -> Vec<Value>) {
        for (buffer, values) in self.buffers(Buffer::Receive, expected) {
            assert_eq!(rank.memory[&buffer], values, "{buffer:?}");
        }
    }
}
