//! Which ranks share a node, in memory that does not grow with the job.

use std::fmt;

/// `nodes` consecutive nodes, each of which takes the next `each` ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Block {
    first: u64,
    nodes: u64,
    each: u64,
}

impl Block {
    fn ranks(self) -> u64 {
        self.nodes * self.each
    }
}

/// Each shift, from the shortest, after which a list repeats itself. Knuth, Morris and Pratt find them in linear time.
fn periods(list: &[u32]) -> impl Iterator<Item = usize> {
    // For each length, the longest shorter beginning with which that much of the list ends.
    let mut borders = vec![0; list.len() + 1];
    for end in 1..list.len() {
        let mut border = borders[end];
        while border > 0 && list[border] != list[end] {
            border = borders[border];
        }
        borders[end + 1] = border + usize::from(list[border] == list[end]);
    }
    let chain =
        std::iter::successors(Some(list.len()), move |&len| Some(borders[len]).filter(|&border| border > 0));
    chain.skip(1).map(|border| list.len() - border)
}

/// How ranks are dealt to nodes: a list of blocks, repeated until the ranks run out.
/// Its text is the value of `PMI_process_mapping`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapping(Vec<Block>);

impl Mapping {
    /// Consecutive ranks fill one node after another. Counts of zero are skipped.
    pub fn filled(ranks_per_node: &[u32]) -> Self {
        let mut blocks: Vec<Block> = Vec::new();
        for (first, each) in (0..).zip(ranks_per_node.iter().filter(|&&n| n > 0).map(|&n| u64::from(n))) {
            match blocks.last_mut() {
                Some(last) if last.each == each => last.nodes += 1,
                _ => blocks.push(Block { first, nodes: 1, each }),
            }
        }
        Self(blocks)
    }

    /// From each rank's node. Nodes are numbered in the order of their first ranks.
    pub fn of_ranks(nodes: &[u32]) -> Self {
        let round = periods(nodes).find(|&at| nodes[at] == 0 && nodes[at - 1] != 0).unwrap_or(nodes.len());
        let mut blocks: Vec<Block> = Vec::new();
        for run in nodes[..round].chunk_by(u32::eq) {
            let (first, each) = (u64::from(run[0]), run.len() as u64);
            match blocks.last_mut() {
                Some(last) if last.each == each && last.first + last.nodes == first => last.nodes += 1,
                _ => blocks.push(Block { first, nodes: 1, each }),
            }
        }
        Self(blocks)
    }

    /// Gives each rank a node of its own, which is safe when nothing better is known.
    pub(crate) fn scattered(size: u32) -> Self {
        Self(vec![Block { first: 0, nodes: size.into(), each: 1 }])
    }

    /// Reads `(vector,(first node,nodes,ranks on each),...)`.
    pub fn parse(text: &str) -> Option<Self> {
        let blocks = text.strip_prefix("(vector,(")?.strip_suffix("))")?.split("),(").map(|block| {
            let numbers: Option<Vec<u32>> = block.split(',').map(|number| number.parse().ok()).collect();
            let [first, nodes @ (1..), each @ (1..)] = numbers?[..] else { return None };
            Some(Block { first: first.into(), nodes: nodes.into(), each: each.into() })
        });
        blocks.collect::<Option<_>>().map(Self)
    }

    /// Drops the nodes that a job of this size leaves empty, and numbers the rest from 0.
    fn fit(&mut self, size: u32) {
        let mut left = u64::from(size);
        self.0.retain_mut(|block| {
            block.nodes = block.nodes.min(left.div_ceil(block.each));
            left = left.saturating_sub(block.ranks());
            block.nodes > 0
        });
        let mut by_node: Vec<&mut Block> = self.0.iter_mut().collect();
        by_node.sort_by_key(|block| block.first);
        let (mut end, mut empty) = (0, 0);
        for block in by_node {
            empty += block.first.saturating_sub(end);
            end = end.max(block.first + block.nodes);
            block.first -= empty;
        }
    }

    /// Each block, with its first rank in the first round.
    fn placed(&self) -> impl Iterator<Item = (u64, Block)> {
        self.0.iter().scan(0, |next, &block| Some((std::mem::replace(next, *next + block.ranks()), block)))
    }

    /// The first rank and the length of each run that `node` takes in the first round.
    fn runs(&self, node: u64) -> impl Iterator<Item = (u64, u64)> {
        self.placed()
            .filter(move |(_, block)| (block.first..block.first + block.nodes).contains(&node))
            .map(move |(start, block)| (start + (node - block.first) * block.each, block.each))
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "(vector")?;
        for Block { first, nodes, each } in &self.0 {
            write!(out, ",({first},{nodes},{each})")?;
        }
        write!(out, ")")
    }
}

/// A rank's place in its job. Nodes are numbered from 0, and none is empty.
#[derive(Clone, Debug)]
pub struct Layout {
    /// This process's rank.
    pub rank: u32,
    /// The number of ranks.
    pub size: u32,
    /// The index of this process's program in `A : B`.
    pub appnum: Option<u32>,
    /// How many processes could usefully run.
    pub universe_size: Option<u32>,
    mapping: Mapping,
    /// The number of ranks after which the mapping repeats.
    round: u64,
}

impl Layout {
    /// The layout of `rank` in a job of `size` ranks, with no appnum and no universe size.
    pub fn new(rank: u32, size: u32, mut mapping: Mapping) -> Self {
        mapping.fit(size);
        let round = mapping.0.iter().map(|block| block.ranks()).sum();
        Self { rank, size, appnum: None, universe_size: None, mapping, round }
    }

    /// The number of nodes.
    pub fn nodes(&self) -> u32 {
        self.mapping.0.iter().map(|block| block.first + block.nodes).max().unwrap_or(0) as u32
    }

    /// Whether the ranks fill node 0, then node 1, and so on.
    pub fn is_consecutive(&self) -> bool {
        let follows = |next, block: &Block| (block.first == next).then_some(next + block.nodes);
        self.round >= self.size.into() && self.mapping.0.iter().try_fold(0, follows).is_some()
    }

    /// Whether the nodes take one rank each in turn.
    pub fn is_round_robin(&self) -> bool {
        matches!(self.mapping.0[..], [Block { each: 1, .. }])
    }

    /// The node that `rank` runs on.
    pub fn node_of(&self, rank: u32) -> u32 {
        let rank = u64::from(rank) % self.round;
        let holder = self.mapping.placed().find(|(start, block)| rank < start + block.ranks());
        let (start, block) = holder.expect("the blocks cover a round");
        (block.first + (rank - start) / block.each) as u32
    }

    /// The index of `rank` among the ranks of its node, in rank order.
    pub fn node_rank_of(&self, rank: u32) -> u32 {
        self.ranks_below(self.node_of(rank), rank)
    }

    /// The number of ranks on `node`.
    pub fn node_size(&self, node: u32) -> u32 {
        self.ranks_below(node, self.size)
    }

    /// The rank with index `node_rank` on `node`, which must exist.
    pub fn rank_at(&self, node: u32, node_rank: u32) -> u32 {
        let each_round: u64 = self.mapping.runs(node.into()).map(|(_, len)| len).sum();
        let (rounds, mut index) = (u64::from(node_rank) / each_round, u64::from(node_rank) % each_round);
        for (start, len) in self.mapping.runs(node.into()) {
            if index < len {
                return (rounds * self.round + start + index) as u32;
            }
            index -= len;
        }
        unreachable!("the index is below the sum of the runs")
    }

    fn ranks_below(&self, node: u32, limit: u32) -> u32 {
        let (rounds, rest) = (u64::from(limit) / self.round, u64::from(limit) % self.round);
        let runs = self.mapping.runs(node.into());
        runs.map(|(start, len)| rounds * len + rest.saturating_sub(start).min(len)).sum::<u64>() as u32
    }
}
