//! Layouts against a plain list of every rank's node.

use ferry_pmi::{Layout, Mapping};

fn check(text: &str, nodes: &[u32]) {
    let mapping = Mapping::parse(text).unwrap();
    assert_eq!(mapping.to_string(), text);
    let layout = Layout::new(0, nodes.len() as u32, mapping);
    let mut sizes = vec![0; *nodes.iter().max().unwrap() as usize + 1];
    for (rank, &node) in (0..).zip(nodes) {
        let node_rank = sizes[node as usize];
        let found = (layout.node_of(rank), layout.node_rank_of(rank), layout.rank_at(node, node_rank));
        assert_eq!(found, (node, node_rank, rank), "{text}");
        sizes[node as usize] += 1;
    }
    assert_eq!((0..layout.nodes()).map(|node| layout.node_size(node)).collect::<Vec<_>>(), sizes, "{text}");
    assert!(!layout.is_consecutive() || nodes.is_sorted(), "{text}");
    assert!(!layout.is_round_robin() || (0..).zip(nodes).all(|(rank, &node)| node == rank % layout.nodes()));
}

#[test]
fn a_short_mapping_repeats_and_a_long_one_is_cut() {
    check("(vector,(0,1,1))", &[0, 0]);
    check("(vector,(0,2,2))", &[0, 0, 1, 1, 0]);
    check("(vector,(4294967295,4294967295,4294967295),(0,9,9))", &[0, 0, 0]);
}

#[test]
fn random_mappings_agree_with_a_list() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let (mut text, mut round) = ("(vector".to_owned(), Vec::new());
        for _ in 0..random.u32(1..5) {
            let (first, nodes, each) = (random.u32(..8), random.u32(1..4), random.usize(1..4));
            text += &format!(",({first},{nodes},{each})");
            round.extend((first..first + nodes).flat_map(|node| vec![node; each]));
        }
        let named: Vec<u32> = round.into_iter().cycle().take(random.usize(1..60)).collect();
        let dense = named.iter().map(|&node| (0..node).filter(|lower| named.contains(lower)).count() as u32);
        check(&(text + ")"), &dense.collect::<Vec<_>>());
    }
}

#[test]
fn a_million_ranks_take_one_block() {
    let mapping = Mapping::filled(&[250; 4000]);
    assert_eq!(mapping.to_string(), "(vector,(0,4000,250))");
    assert_eq!(Layout::new(0, 1_000_000, mapping).rank_at(3999, 249), 999_999);
}

#[test]
fn the_usual_placements_are_recognised() {
    let layout = |text| Layout::new(0, 10, Mapping::parse(text).unwrap());
    assert!(
        layout("(vector,(0,2,3),(2,2,2))").is_consecutive() && layout("(vector,(0,3,1))").is_round_robin()
    );
}

#[test]
fn nonsense_is_no_mapping() {
    for text in ["", "(vector)", "(vector,())", "(vector,(0,0,1))", "(vector,(0,1,0))", "(vector,(0,1,-1))"] {
        assert_eq!(Mapping::parse(text), None, "{text}");
    }
}
