//! A name gets its algorithm. That each gives the right result is checked with all other cases.

use std::collections::BTreeSet;

use ferry_schedule::{Layout, Operation, Peer, Schedule, Sizes, Step};
use ferry_settings::algorithms::Algorithms;

use crate::case::named;

const SUM: Operation = Operation { element_bytes: 8, commutes: true };

/// The steps of rank 0, which is also the root, with four ranks on each node.
fn steps(call: &str, pairs: &str, ranks: u32, sizes: Sizes) -> Vec<Step> {
    let (layout, mut schedule) = (Layout::even(ranks, 4, false), Schedule::default());
    let plan = schedule.intra(&layout, 0).with_algorithms(named(pairs));
    match call {
        "barrier" => plan.barrier(),
        "bcast" => plan.bcast(0, 64),
        "gather" => plan.gather(0, sizes, false),
        "scatter" => plan.scatter(0, sizes, false),
        "allgather" => plan.allgather(sizes, false),
        "alltoall" => plan.alltoall(Some(sizes), sizes),
        "reduce" => plan.reduce(0, 64, SUM, false),
        "allreduce" => plan.allreduce(64, SUM, false),
        "reduce_scatter" => plan.reduce_scatter(sizes, SUM, false),
        _ => unreachable!("{call} is not covered"),
    }
    schedule.steps().to_vec()
}

/// The ranks that rank 0 of 8 sends to and receives from, and the number of its transfers.
fn signature(call: &str, name: &str) -> String {
    let (mut peers, mut transfers) = ([BTreeSet::new(), BTreeSet::new()], 0);
    for step in steps(call, &format!("{call}={name}"), 8, Sizes::Same(8)) {
        match step {
            Step::Send { to: Peer::Local(rank), .. } => peers[0].insert(rank),
            Step::Receive { from: Peer::Local(rank), .. } => peers[1].insert(rank),
            _ => continue,
        };
        transfers += 1;
    }
    let [to, from] = peers.map(|ranks| ranks.iter().map(u32::to_string).collect::<String>());
    format!("{call}={name}: {transfers} to [{to}] from [{from}]")
}

#[test]
fn each_name_has_its_pattern() {
    let all =
        Algorithms::NAMES.iter().flat_map(|(call, names)| names.iter().map(|name| signature(call, name)));
    let expected = [
        "barrier=dissemination: 6 to [124] from [467]",
        "barrier=binomial: 6 to [124] from [124]",
        "bcast=binomial: 3 to [124] from []",
        "bcast=binary: 2 to [12] from []",
        "bcast=chain: 1 to [1] from []",
        "gather=binomial: 3 to [] from [124]",
        "gather=direct: 7 to [] from [1234567]",
        "scatter=binomial: 3 to [124] from []",
        "scatter=direct: 7 to [1234567] from []",
        "allgather=bruck: 6 to [467] from [124]",
        "allgather=ring: 14 to [1] from [7]",
        "allgather=direct: 14 to [1234567] from [1234567]",
        "alltoall=bruck: 6 to [124] from [467]",
        "alltoall=direct: 14 to [1234567] from [1234567]",
        "reduce=binomial: 3 to [] from [124]",
        "reduce=rabenseifner: 9 to [124] from [124]",
        "allreduce=binomial: 6 to [124] from [124]",
        "allreduce=doubling: 6 to [124] from [124]",
        "allreduce=rabenseifner: 12 to [12467] from [124]",
        "allreduce=direct: 14 to [1234567] from [1234567]",
        "reduce_scatter=halving: 6 to [124] from [124]",
        "reduce_scatter=direct: 14 to [1234567] from [1234567]",
    ];
    assert_eq!(all.collect::<Vec<_>>(), expected);
}

#[test]
fn a_name_that_does_not_fit_changes_nothing() {
    let varied = Sizes::Each(&|rank| u64::from(rank % 3));
    for (call, name, ranks, sizes) in [
        ("gather", "binomial", 8, varied),
        ("scatter", "binomial", 8, varied),
        ("allgather", "bruck", 8, varied),
        ("alltoall", "bruck", 8, varied),
        ("allreduce", "direct", 17, Sizes::Same(8)),
        ("reduce_scatter", "direct", 17, Sizes::Same(8)),
        ("allreduce", "doubling", 1, Sizes::Same(8)),
    ] {
        assert_eq!(
            steps(call, &format!("{call}={name}"), ranks, sizes),
            steps(call, "", ranks, sizes),
            "{call}"
        );
    }
}

#[test]
fn the_manual_lists_every_name() {
    let manual = include_str!("../../../../docs/collectives.md");
    for (call, names) in Algorithms::NAMES {
        names.iter().for_each(|name| assert!(manual.contains(&format!("`{call}={name}`")), "{call}={name}"));
    }
}
