//! The calls of an intracommunicator.

use ferry_schedule::Buffer::{Receive, Send};
use ferry_schedule::{Intra, Operation};

use crate::case::{Blocks, Case, for_each_case, input, unset};
use crate::simulator::{Rank, run};

/// Plans and runs a call on a random group, of which `setup` learns the size.
fn simulate<T>(
    case: &mut Case,
    setup: impl FnOnce(&mut Case, u32) -> T,
    plan: impl Fn(&T, Intra, u32),
    provide: impl Fn(&T, &mut Rank, u32),
) -> (T, Vec<Rank>) {
    let (size, layout) = case.group();
    let call = setup(case, size);
    let planned = (0..size).map(|me| {
        let intra = case.schedule.intra(&layout, me);
        plan(&call, intra.with_board(case.has_board).with_algorithms(case.algorithms), me);
        let mut rank = Rank::new(&case.schedule);
        rank.node = case.node_of(me);
        rank.note_capacity = case.tuning.note_capacity(rank.node.len() as u32);
        provide(&call, &mut rank, me);
        rank
    });
    let mut ranks: Vec<_> = planned.collect();
    run(&mut ranks);
    (call, ranks)
}

fn provide_vectors(rank: &mut Rank, me: u32, len: u64, result: Option<u64>, in_place: bool) {
    rank.memory.extend(result.map(|len| (Receive, unset(len))));
    rank.memory.insert(if in_place { Receive } else { Send }, input(me, 0..len));
}

#[test]
fn barrier() {
    for_each_case(|case| {
        let (size, ranks) = simulate(case, |_, size| size, |_, call, _| call.barrier(), |_, _, _| {});
        assert!(ranks.iter().all(|rank| rank.heard.count_ones() == size));
    });
}

#[test]
fn bcast() {
    for_each_case(|case| {
        let ((root, len), ranks) = simulate(
            case,
            |case, size| (case.rng.u32(0..size), case.vector_len()),
            |&(root, len), call, _| call.bcast(root, len),
            |&(root, len), rank, me| {
                rank.receive_is_read_only = me == root;
                rank.memory.insert(Receive, if me == root { input(me, 0..len) } else { unset(len) });
            },
        );
        ranks.iter().for_each(|rank| assert_eq!(rank.memory[&Receive], input(root, 0..len)));
    });
}

#[test]
fn gather() {
    for_each_case(|case| {
        let in_place = case.in_place;
        let ((root, blocks), ranks) = simulate(
            case,
            |case, size| (case.rng.u32(0..size), case.blocks(size)),
            |(root, blocks), call, me| {
                blocks.with_sizes_known(
                    |i| me == *root || me == i,
                    |sizes| call.gather(*root, sizes, in_place),
                );
            },
            |(root, blocks), rank, me| {
                if me == *root {
                    blocks.prepare(rank, in_place.then_some(me));
                }
                if me != *root || !in_place {
                    rank.memory.insert(Send, input(me, 0..blocks.len(me)));
                }
            },
        );
        blocks.check(&ranks[root as usize], |from| input(from, 0..blocks.len(from)));
    });
}

#[test]
fn scatter() {
    for_each_case(|case| {
        let in_place = case.in_place;
        let ((root, blocks), ranks) = simulate(
            case,
            |case, size| (case.rng.u32(0..size), case.blocks(size)),
            |(root, blocks), call, me| {
                blocks.with_sizes_known(
                    |i| me == *root || me == i,
                    |sizes| call.scatter(*root, sizes, in_place),
                );
            },
            |(root, blocks), rank, me| {
                if me == *root {
                    blocks.fill(rank, Send, me);
                }
                if me != *root || !in_place {
                    rank.memory.insert(Receive, unset(blocks.len(me)));
                }
            },
        );
        for (me, rank) in (0..).zip(&ranks).filter(|&(me, _)| me != root || !in_place) {
            assert_eq!(rank.memory[&Receive], input(root, blocks.range(me)));
        }
    });
}

#[test]
fn allgather() {
    for_each_case(|case| {
        let in_place = case.in_place;
        let (blocks, ranks) = simulate(
            case,
            Case::blocks,
            |blocks, call, _| blocks.with_sizes(|sizes| call.allgather(sizes, in_place)),
            |blocks, rank, me| {
                blocks.prepare(rank, in_place.then_some(me));
                rank.memory.extend((!in_place).then(|| (Send, input(me, 0..blocks.len(me)))));
            },
        );
        ranks.iter().for_each(|rank| blocks.check(rank, |from| input(from, 0..blocks.len(from))));
    });
}

#[test]
fn alltoall() {
    for_each_case(|case| {
        let in_place = case.in_place;
        let (matrix, ranks) = simulate(
            case,
            |case, size| {
                let mut matrix = case.matrix(size, size);
                if in_place {
                    for (a, b) in (0..size as usize).flat_map(|a| (0..a).map(move |b| (a, b))) {
                        matrix[a].lens[b] = matrix[b].lens[a];
                    }
                }
                matrix
            },
            |matrix, call, me| {
                matrix[me as usize].with_sizes(|sent| {
                    Blocks::column(matrix, me)
                        .with_sizes(|got| call.alltoall((!in_place).then_some(sent), got));
                });
            },
            |matrix, rank, me| {
                Blocks::column(matrix, me).prepare(rank, None);
                matrix[me as usize].fill(rank, if in_place { Receive } else { Send }, me);
            },
        );
        for (me, rank) in (0..).zip(&ranks) {
            Blocks::column(&matrix, me).check(rank, |from| input(from, matrix[from as usize].range(me)));
        }
    });
}

#[test]
fn reduce() {
    for_each_case(|case| {
        let (operation, in_place, len) = (case.operation, case.in_place, case.vector_len());
        let (root, ranks) = simulate(
            case,
            |case, size| case.rng.u32(0..size),
            |&root, call, _| call.reduce(root, len, operation, in_place),
            |&root, rank, me| {
                provide_vectors(rank, me, len, (me == root).then_some(len), in_place && me == root)
            },
        );
        case.check_reduced(&ranks[root as usize], 0..ranks.len() as u32, 0..len);
    });
}

#[test]
fn allreduce_associates_alike_on_all_ranks() {
    for_each_case(|case| {
        let (operation, in_place, len) = (case.operation, case.in_place, case.vector_len());
        let (size, ranks) = simulate(
            case,
            |_, size| size,
            |_, call, _| call.allreduce(len, operation, in_place),
            |_, rank, me| provide_vectors(rank, me, len, Some(len), in_place),
        );
        case.check_reduced(&ranks[0], 0..size, 0..len);
        ranks.iter().for_each(|rank| assert_eq!(rank.memory[&Receive], ranks[0].memory[&Receive]));
    });
}

#[test]
fn reduce_scatter() {
    for_each_case(|case| {
        let (operation, in_place) = (case.operation, case.in_place);
        let (blocks, ranks) = simulate(
            case,
            Case::blocks,
            |blocks, call, _| blocks.with_sizes(|counts| call.reduce_scatter(counts, operation, in_place)),
            |blocks, rank, me| provide_vectors(rank, me, blocks.total(), Some(blocks.len(me)), in_place),
        );
        for (me, rank) in (0..).zip(&ranks) {
            case.check_reduced(rank, 0..ranks.len() as u32, blocks.range(me));
        }
    });
}

#[test]
fn scan() {
    for_each_case(|case| {
        let (operation, in_place, len) = (case.operation, case.in_place, case.vector_len());
        let ((), ranks) = simulate(
            case,
            |_, _| (),
            |(), call, _| call.scan(len, operation, in_place),
            |(), rank, me| provide_vectors(rank, me, len, Some(len), in_place),
        );
        (0..).zip(&ranks).for_each(|(me, rank)| case.check_reduced(rank, 0..me + 1, 0..len));
    });
}

#[test]
fn exscan() {
    for_each_case(|case| {
        let (operation, in_place, len) = (case.operation, case.in_place, case.vector_len());
        let ((), ranks) = simulate(
            case,
            |_, _| (),
            |(), call, _| call.exscan(len, operation, in_place),
            |(), rank, me| {
                provide_vectors(rank, me, len, (me > 0).then_some(len), in_place);
                rank.receive_is_read_only = me == 0;
            },
        );
        (0..).zip(&ranks).skip(1).for_each(|(me, rank)| case.check_reduced(rank, 0..me, 0..len));
    });
}

#[test]
fn a_board_does_not_change_the_order_of_arithmetic() {
    for_each_case(|case| {
        // Swapping two operands is allowed where it changes nothing, so only the grouping is compared.
        let (operation, rng) = (Operation { commutes: false, ..case.operation }, case.rng.clone());
        let [without, with] = [false, true].map(|has_board| {
            (case.has_board, case.rng) = (has_board, rng.clone());
            let (_, ranks) = simulate(
                case,
                |case, _| case.vector_len(),
                |&len, call, _| call.allreduce(len, operation, false),
                |&len, rank, me| provide_vectors(rank, me, len, Some(len), false),
            );
            ranks[0].memory[&Receive].clone()
        });
        assert_eq!(without, with);
    });
}
