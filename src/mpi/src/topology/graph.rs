//! Graphs that every process knows in full.

use super::Shape;
use crate::comm::Comm;
use crate::{Mpi, Rank, Result};

/// A graph, as the lists of each node's neighbours, one after the other.
pub struct Graph {
    ends: Vec<u32>,
    edges: Vec<u32>,
}

impl Graph {
    /// The graph whose nodes' lists end at `index`. `edge` reads one place of the lists.
    pub fn new(index: &[i32], edge: impl Fn(usize) -> Result<Rank>) -> Result<Self> {
        let mut total = 0;
        for (node, &end) in index.iter().enumerate() {
            if end < total {
                return Err(error!(
                    Arg,
                    "index[{node}] = {end}: it counts all edges so far, so it cannot be below {total}"
                ));
            }
            total = end;
        }
        let nodes = index.len() as u32;
        let edges = (0..total as usize).map(|at| {
            let rank = edge(at)?;
            rank.within(nodes).ok_or_else(|| error!(Arg, "edges[{at}] = {rank}: the graph has {nodes} nodes"))
        });
        Ok(Self {
            ends: index.iter().map(|end| end.cast_unsigned()).collect(),
            edges: edges.collect::<Result<_>>()?,
        })
    }

    /// Where each node's list ends.
    pub fn ends(&self) -> &[u32] {
        &self.ends
    }

    /// All the lists.
    pub fn edges(&self) -> &[u32] {
        &self.edges
    }

    /// The list of one of its nodes.
    pub fn neighbours_of(&self, rank: u32) -> &[u32] {
        let start = rank.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.edges[start as usize..self.ends[rank as usize] as usize]
    }
}

impl Mpi {
    /// `MPI_Graph_create`.
    pub fn create_graph(&mut self, comm: &Comm, graph: Graph) -> Result<Option<Comm>> {
        self.arrange(comm, graph.ends.len() as u32, Shape::Graph(graph))
    }
}
