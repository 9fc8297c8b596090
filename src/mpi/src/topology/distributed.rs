//! Graphs of which each process knows only its own edges.

use std::rc::Rc;

use super::Shape;
use crate::comm::Comm;
use crate::{Mpi, Result};

/// An edge, as one of its ends sees it.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The other end.
    pub rank: u32,
    /// It means nothing in a graph without weights.
    pub weight: u32,
}

/// An edge between any two processes.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Where it starts.
    pub source: u32,
    /// Where it leads.
    pub link: Link,
}

/// This process's part of a graph.
pub struct DistributedGraph {
    /// The edges that lead to it.
    pub sources: Vec<Link>,
    /// Those that start at it.
    pub destinations: Vec<Link>,
    /// Whether they have weights.
    pub weighted: bool,
}

impl Mpi {
    /// `MPI_Dist_graph_create_adjacent`.
    pub fn create_distributed_graph(&mut self, comm: &Comm, graph: DistributedGraph) -> Result<Option<Comm>> {
        self.arrange(comm, comm.size(), Shape::Distributed(graph))
    }

    /// Tells both ends of each edge about it, and gives this process's part of what all have named.
    pub fn distribute_edges(
        &mut self,
        comm: &Rc<Comm>,
        edges: &[Edge],
        weighted: bool,
    ) -> Result<DistributedGraph> {
        comm.require_intra()?;
        let mut outgoing = vec![Vec::new(); comm.size() as usize];
        for &Edge { source, link: Link { rank: destination, weight } } in edges {
            let words = [source, destination, weight].map(u32::to_le_bytes);
            for end in [source].into_iter().chain((destination != source).then_some(destination)) {
                outgoing[end as usize].extend(words.as_flattened());
            }
        }
        let mut graph = DistributedGraph { sources: Vec::new(), destinations: Vec::new(), weighted };
        let incoming = self.alltoallv_bytes(comm, &outgoing)?.concat();
        for words in incoming.as_chunks().0.as_chunks::<3>().0 {
            let [source, destination, weight] = words.map(u32::from_le_bytes);
            if source == comm.rank() {
                graph.destinations.push(Link { rank: destination, weight });
            }
            if destination == comm.rank() {
                graph.sources.push(Link { rank: source, weight });
            }
        }
        Ok(graph)
    }
}
