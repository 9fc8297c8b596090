//! The calls of an intercommunicator. A rooted call has its root in group 0.

use std::ops::Range;

use ferry_schedule::Buffer::{Receive, Send};
use ferry_schedule::{Inter, Layout, Root};

use crate::case::{Blocks, Case, for_each_case, input, unset};
use crate::simulator::{Rank, run};

struct Groups {
    sizes: [u32; 2],
    layouts: [Layout; 2],
    root: u32,
}

/// A rank of either group.
#[derive(Clone, Copy)]
struct Member {
    side: usize,
    rank: u32,
    /// Its number across both groups.
    id: u32,
    root: Root,
}

impl Groups {
    fn new(case: &mut Case) -> Self {
        let (a, b) = (case.group(), case.group());
        Self { sizes: [a.0, b.0], layouts: [a.1, b.1], root: case.rng.u32(0..a.0) }
    }

    fn ids(&self, side: usize) -> Range<u32> {
        let first = side as u32 * self.sizes[0];
        first..first + self.sizes[side]
    }

    fn members(&self) -> impl Iterator<Item = Member> {
        (0..2).flat_map(move |side| {
            (0..).zip(self.ids(side)).map(move |(rank, id)| {
                let root = match side {
                    1 => Root::Remote(self.root),
                    _ if rank == self.root => Root::Caller,
                    _ => Root::Bystander,
                };
                Member { side, rank, id, root }
            })
        })
    }

    fn simulate(
        &self,
        case: &mut Case,
        plan: impl Fn(Inter, Member),
        provide: impl Fn(&mut Rank, Member),
    ) -> Vec<(Member, Rank)> {
        let planned = self.members().map(|me| {
            plan(case.schedule.inter(&self.layouts[me.side], me.rank, self.sizes[1 - me.side]), me);
            let mut rank =
                Rank::new(&case.schedule).in_groups(self.ids(me.side).start, self.ids(1 - me.side).start);
            provide(&mut rank, me);
            rank
        });
        let mut ranks: Vec<_> = planned.collect();
        run(&mut ranks);
        self.members().zip(ranks).collect()
    }
}

impl Member {
    fn knows(self, block: u32) -> bool {
        self.root == Root::Caller || (self.side == 1 && block == self.rank)
    }
}

#[test]
fn barrier() {
    for_each_case(|case| {
        let groups = Groups::new(case);
        for (me, rank) in groups.simulate(case, |call, _| call.barrier(), |_, _| {}) {
            assert!(groups.ids(1 - me.side).all(|id| rank.heard >> id & 1 == 1));
        }
    });
}

#[test]
fn bcast() {
    for_each_case(|case| {
        let (groups, len) = (Groups::new(case), case.vector_len());
        let provide = |rank: &mut Rank, me: Member| match me.root {
            Root::Caller => rank.memory.extend([(Receive, input(me.id, 0..len))]),
            Root::Bystander => {}
            Root::Remote(_) => rank.memory.extend([(Receive, unset(len))]),
        };
        let ranks = groups.simulate(case, |call, me| call.bcast(me.root, len), provide);
        for (_, rank) in ranks.iter().filter(|(me, _)| me.side == 1) {
            assert_eq!(rank.memory[&Receive], input(groups.root, 0..len));
        }
    });
}

#[test]
fn gather() {
    for_each_case(|case| {
        let groups = Groups::new(case);
        let blocks = case.blocks(groups.sizes[1]);
        let ranks = groups.simulate(
            case,
            |call, me| blocks.with_sizes_known(|i| me.knows(i), |sizes| call.gather(me.root, sizes)),
            |rank, me| match me.root {
                Root::Caller => blocks.prepare(rank, None),
                Root::Bystander => {}
                Root::Remote(_) => rank.memory.extend([(Send, input(me.id, 0..blocks.len(me.rank)))]),
            },
        );
        blocks.check(&ranks[groups.root as usize].1, |i| input(groups.sizes[0] + i, 0..blocks.len(i)));
    });
}

#[test]
fn scatter() {
    for_each_case(|case| {
        let groups = Groups::new(case);
        let blocks = case.blocks(groups.sizes[1]);
        let ranks = groups.simulate(
            case,
            |call, me| blocks.with_sizes_known(|i| me.knows(i), |sizes| call.scatter(me.root, sizes)),
            |rank, me| match me.root {
                Root::Caller => blocks.fill(rank, Send, me.id),
                Root::Bystander => {}
                Root::Remote(_) => rank.memory.extend([(Receive, unset(blocks.len(me.rank)))]),
            },
        );
        for (me, rank) in ranks.iter().filter(|(me, _)| me.side == 1) {
            assert_eq!(rank.memory[&Receive], input(groups.root, blocks.range(me.rank)));
        }
    });
}

#[test]
fn allgather() {
    for_each_case(|case| {
        let groups = Groups::new(case);
        let blocks = groups.sizes.map(|size| case.blocks(size));
        let ranks = groups.simulate(
            case,
            |call, me| {
                blocks[1 - me.side].with_sizes(|got| call.allgather(blocks[me.side].len(me.rank), got))
            },
            |rank, me| {
                rank.memory.insert(Send, input(me.id, 0..blocks[me.side].len(me.rank)));
                blocks[1 - me.side].prepare(rank, None);
            },
        );
        for (me, rank) in ranks {
            let (theirs, first) = (&blocks[1 - me.side], groups.ids(1 - me.side).start);
            theirs.check(&rank, |i| input(first + i, 0..theirs.len(i)));
        }
    });
}

#[test]
fn alltoall() {
    for_each_case(|case| {
        let groups = Groups::new(case);
        let matrices = [0, 1].map(|side| case.matrix(groups.sizes[side], groups.sizes[1 - side]));
        let sent = |me: Member| &matrices[me.side][me.rank as usize];
        let received = |me: Member| Blocks::column(&matrices[1 - me.side], me.rank);
        let ranks = groups.simulate(
            case,
            |call, me| sent(me).with_sizes(|sent| received(me).with_sizes(|got| call.alltoall(sent, got))),
            |rank, me| {
                sent(me).fill(rank, Send, me.id);
                received(me).prepare(rank, None);
            },
        );
        for (me, rank) in ranks {
            let (theirs, first) = (&matrices[1 - me.side], groups.ids(1 - me.side).start);
            received(me).check(&rank, |i| input(first + i, theirs[i as usize].range(me.rank)));
        }
    });
}

#[test]
fn reduce() {
    for_each_case(|case| {
        let (groups, len, operation) = (Groups::new(case), case.vector_len(), case.operation);
        let provide = |rank: &mut Rank, me: Member| match me.root {
            Root::Caller => rank.memory.extend([(Receive, unset(len))]),
            Root::Bystander => {}
            Root::Remote(_) => rank.memory.extend([(Send, input(me.id, 0..len))]),
        };
        let ranks = groups.simulate(case, |call, me| call.reduce(me.root, len, operation), provide);
        case.check_reduced(&ranks[groups.root as usize].1, groups.ids(1), 0..len);
    });
}

#[test]
fn allreduce() {
    for_each_case(|case| {
        let (groups, len, operation) = (Groups::new(case), case.vector_len(), case.operation);
        let ranks = groups.simulate(
            case,
            |call, _| call.allreduce(len, operation),
            |rank, me| rank.memory.extend([(Send, input(me.id, 0..len)), (Receive, unset(len))]),
        );
        for (me, rank) in &ranks {
            let first = &ranks[groups.ids(me.side).start as usize].1;
            assert_eq!(rank.memory[&Receive], first.memory[&Receive]);
            if me.rank == 0 {
                case.check_reduced(rank, groups.ids(1 - me.side), 0..len);
            }
        }
    });
}

#[test]
fn reduce_scatter() {
    for_each_case(|case| {
        let (groups, operation) = (Groups::new(case), case.operation);
        // Both groups' counts must have the same total.
        let scale = case.rng.u64(0..2);
        let mut blocks = [0, 1].map(|side| Blocks {
            lens: vec![scale * u64::from(groups.sizes[1 - side]); groups.sizes[side] as usize],
            varied: false,
        });
        if case.varied {
            blocks = groups.sizes.map(|size| case.blocks(size));
            let total = blocks[0].total().max(blocks[1].total());
            blocks.iter_mut().for_each(|blocks| blocks.lens[0] += total - blocks.total());
        }
        let ranks = groups.simulate(
            case,
            |call, me| blocks[me.side].with_sizes(|counts| call.reduce_scatter(counts, operation)),
            |rank, me| {
                rank.memory.insert(Send, input(me.id, 0..blocks[0].total()));
                rank.memory.insert(Receive, unset(blocks[me.side].len(me.rank)));
            },
        );
        for (me, rank) in &ranks {
            case.check_reduced(rank, groups.ids(1 - me.side), blocks[me.side].range(me.rank));
        }
    });
}
