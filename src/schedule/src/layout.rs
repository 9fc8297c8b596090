//! Where the ranks of a group are, and the teams that follow from it.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use crate::team::{Medium, Ranks, Team};

/// Which ranks of a group share a node. Made once for a communicator.
///
/// It takes constant memory if nodes hold equally many consecutive ranks (the last may hold fewer).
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
    Even { per_node: u32 },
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
        let per_node = members.first().map_or(1, Vec::len) as u32;
        if (0..).zip(&node_of).all(|(rank, &node)| node == rank / per_node) {
            return Self::even(size, per_node, crowded);
        }
        let consecutive = node_of.is_sorted();
        let lowest = members.iter().map(|ranks| ranks[0]).collect();
        let placement = Placement::Listed(Box::new(Lists { node_of, members, lowest }));
        Self { size, nodes, crowded, consecutive, placement }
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
        match &self.layout.placement {
            Placement::Even { per_node } => (node * per_node).min(self.size()),
            Placement::Listed(lists) => lists.lowest.get(node as usize).copied().unwrap_or(self.size()),
        }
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
