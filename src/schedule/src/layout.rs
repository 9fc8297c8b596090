//! Where the ranks of a group are, and the teams that follow from it.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use crate::team::{Medium, Ranks, Team};

/// Which ranks of a group share a node. Made once for a communicator.
///
/// It takes constant memory if nodes hold equally many consecutive ranks (the last may hold fewer) or take
/// turns, and memory for each rank only if they interleave in some other way.
#[derive(Clone, Debug)]
pub struct Layout {
    size: u32,
    nodes: u32,
    crowded: bool,
    consecutive: bool,
    placement: Placement,
}

#[derive(Clone, Debug)]
enum Placement {
    Even {
        per_node: u32,
    },
    /// Consecutive ranks, from the lowest of each node.
    Runs(Vec<u32>),
    RoundRobin,
    Listed(Box<Lists>),
}

/// Nodes are numbered in the order of their lowest ranks.
#[derive(Clone, Debug)]
struct Lists {
    node_of: Vec<u32>,
    members: Vec<Vec<u32>>,
    lowest: Vec<u32>,
}

impl Layout {
    /// A layout from any name for the node of each rank, in rank order.
    ///
    /// `crowded` says that ranks outnumber cores. It steers the choice of algorithms, so every
    /// rank of the group must give the same value.
    pub fn new<N: Hash + Eq>(node_names: impl IntoIterator<Item = N>, crowded: bool) -> Self {
        let mut numbers = HashMap::new();
        let (mut node_of, mut members) = (Vec::new(), Vec::<Vec<u32>>::new());
        for (rank, name) in (0..).zip(node_names) {
            let node = *numbers.entry(name).or_insert_with(|| {
                members.push(Vec::new());
                members.len() - 1
            });
            members[node].push(rank);
            node_of.push(node as u32);
        }
        let (size, nodes) = (node_of.len() as u32, members.len() as u32);
        let lowest = members.iter().map(|ranks| ranks[0]).collect();
        if node_of.is_sorted() {
            return Self::consecutive(size, lowest, crowded);
        }
        if (0..).zip(&node_of).all(|(rank, &node)| node == rank % nodes) {
            return Self::round_robin(size, nodes, crowded);
        }
        let placement = Placement::Listed(Box::new(Lists { node_of, members, lowest }));
        Self { size, nodes, crowded, consecutive: false, placement }
    }

    /// The layout with consecutive ranks on each node, from the lowest rank of each.
    pub fn consecutive(size: u32, lowest: Vec<u32>, crowded: bool) -> Self {
        let (nodes, per_node) = (lowest.len() as u32, lowest.get(1).copied().unwrap_or(size.max(1)));
        if nodes == size.div_ceil(per_node) && lowest.iter().copied().eq((0..size).step_by(per_node as usize))
        {
            return Self::even(size, per_node, crowded);
        }
        Self { size, nodes, crowded, consecutive: true, placement: Placement::Runs(lowest) }
    }

    /// The layout in which several nodes take one rank each in turn, and some get more than one.
    pub fn round_robin(size: u32, nodes: u32, crowded: bool) -> Self {
        Self { size, nodes, crowded, consecutive: false, placement: Placement::RoundRobin }
    }

    /// The layout with `per_node` consecutive ranks on each node, made without allocating.
    pub fn even(size: u32, per_node: u32, crowded: bool) -> Self {
        let placement = Placement::Even { per_node };
        Self { size, nodes: size.div_ceil(per_node), crowded, consecutive: true, placement }
    }

    fn medium(&self, one_node: bool) -> Medium {
        match (one_node, self.crowded) {
            (false, _) => Medium::Network,
            (true, true) => Medium::Crowd,
            (true, false) => Medium::Memory,
        }
    }

    /// The node of `rank`, and the team there as `rank` sees it.
    fn node(&self, rank: u32) -> (u32, Team<'_>) {
        let medium = self.medium(true);
        match &self.placement {
            Placement::Even { per_node } => {
                let first = rank - rank % per_node;
                let size = (self.size - first).min(*per_node);
                (rank / per_node, Team::new(Ranks::Strided { first, stride: 1 }, size, rank - first, medium))
            }
            Placement::Runs(lowest) => {
                let node = lowest.partition_point(|&first| first <= rank) - 1;
                let (first, end) = (lowest[node], lowest.get(node + 1).copied().unwrap_or(self.size));
                (
                    node as u32,
                    Team::new(Ranks::Strided { first, stride: 1 }, end - first, rank - first, medium),
                )
            }
            Placement::RoundRobin => {
                let (first, stride) = (rank % self.nodes, self.nodes);
                let size = (self.size - first).div_ceil(stride);
                (first, Team::new(Ranks::Strided { first, stride }, size, rank / stride, medium))
            }
            Placement::Listed(lists) => {
                let node = lists.node_of[rank as usize];
                let ranks = &lists.members[node as usize];
                let me = ranks.partition_point(|&other| other < rank) as u32;
                (node, Team::new(Ranks::Listed(ranks), ranks.len() as u32, me, medium))
            }
        }
    }

    /// The lowest rank of each node, as seen from `node`.
    fn leaders(&self, node: u32) -> Team<'_> {
        let ranks = match &self.placement {
            Placement::Even { per_node } => Ranks::Strided { first: 0, stride: *per_node },
            Placement::Runs(lowest) => Ranks::Listed(lowest),
            Placement::RoundRobin => Ranks::Strided { first: 0, stride: 1 },
            Placement::Listed(lists) => Ranks::Listed(&lists.lowest),
        };
        Team::new(ranks, self.nodes, node, Medium::Network)
    }
}

/// A whole group, as one of its ranks sees it.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) rank: u32,
}

impl<'a> Group<'a> {
    pub(crate) fn size(self) -> u32 {
        self.layout.size
    }

    pub(crate) fn everyone(self) -> Team<'a> {
        let medium = self.layout.medium(self.layout.nodes == 1);
        Team::new(Ranks::Strided { first: 0, stride: 1 }, self.size(), self.rank, medium)
    }

    /// The ranks on the caller's node.
    pub(crate) fn node(self) -> Team<'a> {
        self.layout.node(self.rank).1
    }

    /// The two levels, with `root` leading its own node. There are none if one level would be
    /// trivial, or if the call must keep `rank_order` and nodes interleave.
    #[inline]
    pub(crate) fn levels(self, root: u32, rank_order: bool) -> Option<Levels<'a>> {
        let layout = self.layout;
        let useful = 1 < layout.nodes && layout.nodes < layout.size;
        (useful && (layout.consecutive || !rank_order)).then(|| Levels::new(self, root))
    }

    /// The lowest rank of `node`, or the group's size after the last node.
    pub(crate) fn first_rank(self, node: u32) -> u32 {
        if node < self.layout.nodes { self.layout.leaders(node).rank(node) } else { self.size() }
    }
}

/// The teams of a hierarchical algorithm.
pub(crate) struct Levels<'a> {
    /// The ranks on the caller's node.
    pub(crate) node: Team<'a>,
    /// The member of `node` that leads it.
    pub(crate) leader: u32,
    /// The leaders of all nodes, if the caller is one.
    pub(crate) leaders: Option<Team<'a>>,
    /// The member of `leaders` that is the root.
    pub(crate) root: u32,
    /// The ranks of the caller's node, in a layout where they are consecutive.
    pub(crate) ranks: Range<u32>,
}

impl<'a> Levels<'a> {
    fn new(group: Group<'a>, root: u32) -> Self {
        let layout = group.layout;
        let (number, node) = layout.node(group.rank);
        let (root_number, root_node) = layout.node(root);
        let leader = if number == root_number { root_node.me } else { 0 };
        let leaders = (node.me == leader).then(|| layout.leaders(number).with_stand_in(root_number, root));
        let first = group.first_rank(number);
        Self { node, leader, leaders, root: root_number, ranks: first..first + node.size }
    }
}
