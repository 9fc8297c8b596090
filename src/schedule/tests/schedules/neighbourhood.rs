//! The neighbourhood calls.

use ferry_schedule::{Buffer, Neighbours};

use crate::case::{Blocks, Case, for_each_case, input, unset};
use crate::simulator::{Rank, run};

/// One rank's edges. A source is a rank and the number of the block that it sends.
#[derive(Clone, Default)]
struct Edges {
    sources: Vec<Option<(u32, u32)>>,
    destinations: Vec<Option<u32>>,
}

/// Runs an allgather or an all-to-all, and checks that each block travels along its edge.
fn check(case: &mut Case, graph: &[Edges], cartesian: bool) {
    let gathers = case.rng.bool();
    let most = graph.iter().map(|edges| edges.destinations.len() as u32).max().unwrap_or(0);
    let sent = case.matrix(graph.len() as u32, most + 1);
    let message =
        |(from, block): (u32, u32)| input(from, sent[from as usize].range(if gathers { 0 } else { block }));
    let expected =
        |edges: &Edges, block: u32| edges.sources[block as usize].map_or(unset(sent[0].len(0)), message);
    let received = |edges: &Edges| Blocks {
        lens: (0..edges.sources.len() as u32).map(|block| expected(edges, block).len() as u64).collect(),
        varied: case.varied,
    };
    let mut ranks = Vec::new();
    for ((me, edges), sent) in (0..).zip(graph).zip(&sent) {
        let sources: &Vec<_> = &edges.sources.iter().map(|source| source.map(|(rank, _)| rank)).collect();
        let destinations = &edges.destinations;
        let neighbours = if cartesian {
            Neighbours::Cartesian(destinations)
        } else {
            Neighbours::Graph { sources, destinations }
        };
        let call = case.schedule.neighbourhood(neighbours);
        received(edges).with_sizes(|got| match gathers {
            true => call.allgather(sent.len(0), got),
            false => sent.with_sizes(|sent| call.alltoall(sent, got)),
        });
        let mut rank = Rank::new(&case.schedule);
        received(edges).prepare(&mut rank, None);
        match gathers {
            true => rank.memory.extend([(Buffer::Send, input(me, sent.range(0)))]),
            false => sent.fill(&mut rank, Buffer::Send, me),
        }
        ranks.push(rank);
    }
    run(&mut ranks);
    for (edges, rank) in graph.iter().zip(&ranks) {
        received(edges).check(rank, |block| expected(edges, block));
    }
}

#[test]
fn cartesian_blocks_arrive_from_the_opposite_side() {
    for_each_case(|case| {
        let dimensions: Vec<_> =
            (0..case.rng.u32(0..4)).map(|_| (case.rng.u32(1..4), case.rng.bool())).collect();
        let mut graph = vec![Edges::default(); dimensions.iter().map(|&(len, _)| len as usize).product()];
        for (me, edges) in (0..).zip(&mut graph) {
            let mut stride = 1;
            for &(len, periodic) in &dimensions {
                let at = me / stride % len;
                for (next, wraps) in [((at + len - 1) % len, at == 0), ((at + 1) % len, at == len - 1)] {
                    let neighbour = (periodic || !wraps).then_some(me - at * stride + next * stride);
                    let opposite = edges.sources.len() as u32 ^ 1;
                    edges.sources.push(neighbour.map(|rank| (rank, opposite)));
                    edges.destinations.push(neighbour);
                }
                stride *= len;
            }
        }
        check(case, &graph, true);
    });
}

#[test]
fn repeated_graph_edges_pair_up_in_order() {
    for_each_case(|case| {
        let size = case.rng.usize(1..7);
        let mut graph = vec![Edges::default(); size];
        for _ in 0..case.rng.u32(0..30) {
            let (from, to, real) = (case.rng.usize(0..size), case.rng.usize(0..size), case.rng.u32(0..5) > 0);
            let block = graph[from].destinations.len() as u32;
            graph[from].destinations.push(real.then_some(to as u32));
            graph[to].sources.push(real.then_some((from as u32, block)));
        }
        check(case, &graph, false);
    });
}
