//! Virtual topologies. Processes keep their order: no constructor renumbers them.

mod cartesian;
mod dims;
mod distributed;
mod graph;

use std::rc::Rc;

pub use cartesian::{Axis, Cartesian};
pub use dims::fill_dims;
pub use distributed::{DistributedGraph, Edge, Link};
pub use graph::Graph;

use crate::comm::Comm;
use crate::group::Group;
use crate::{Error, Mpi, Result};

/// Whom a process receives from and sends to in a neighbourhood collective; `None` is `MPI_PROC_NULL`.
pub struct Neighbours {
    /// The ranks that it receives from.
    pub sources: Vec<Option<u32>>,
    /// The ranks that it sends to.
    pub destinations: Vec<Option<u32>>,
    /// Both lists are then the same: for each dimension, the neighbour below and the one above.
    pub cartesian: bool,
}

/// Which topology a communicator has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum TopologyKind {
    Undefined,
    Cartesian,
    Graph,
    DistributedGraph,
}

enum Shape {
    Cartesian(Cartesian),
    Graph(Graph),
    Distributed(DistributedGraph),
}

/// A communicator's topology, which its duplicates share.
pub(crate) struct Topology {
    shape: Shape,
    neighbours: Rc<Neighbours>,
}

impl Shape {
    fn neighbours_of(&self, rank: u32) -> Neighbours {
        let ranks = |links: &[Link]| links.iter().map(|link| Some(link.rank)).collect();
        let both = |list: Vec<_>| (list.clone(), list);
        let (sources, destinations) = match self {
            Self::Cartesian(grid) => both(grid.neighbours_of(rank)),
            Self::Graph(graph) => both(graph.neighbours_of(rank).iter().copied().map(Some).collect()),
            Self::Distributed(graph) => (ranks(&graph.sources), ranks(&graph.destinations)),
        };
        Neighbours { sources, destinations, cartesian: matches!(self, Self::Cartesian(_)) }
    }
}

impl Comm {
    fn shaped(self, shape: Shape) -> Self {
        let neighbours = Rc::new(shape.neighbours_of(self.rank()));
        self.topology.get_or_init(|| Rc::new(Topology { shape, neighbours }));
        self
    }

    fn shape(&self) -> Option<&Shape> {
        self.topology.get().map(|topology| &topology.shape)
    }

    fn lacks(&self, what: &str) -> Error {
        error!(Topology, "{self} has no {what}")
    }

    /// Which topology it has.
    pub fn topology_kind(&self) -> TopologyKind {
        match self.shape() {
            None => TopologyKind::Undefined,
            Some(Shape::Cartesian(_)) => TopologyKind::Cartesian,
            Some(Shape::Graph(_)) => TopologyKind::Graph,
            Some(Shape::Distributed(_)) => TopologyKind::DistributedGraph,
        }
    }

    /// This process's neighbours, in any topology.
    pub fn neighbours(&self) -> Result<Rc<Neighbours>> {
        self.topology.get().map(|it| Rc::clone(&it.neighbours)).ok_or_else(|| self.lacks("topology"))
    }

    /// Its Cartesian topology.
    pub fn cartesian(&self) -> Result<&Cartesian> {
        let Some(Shape::Cartesian(grid)) = self.shape() else { return Err(self.lacks("Cartesian topology")) };
        Ok(grid)
    }

    /// Its graph topology.
    pub fn graph(&self) -> Result<&Graph> {
        let Some(Shape::Graph(graph)) = self.shape() else { return Err(self.lacks("graph topology")) };
        Ok(graph)
    }

    /// Its distributed graph topology.
    pub fn distributed_graph(&self) -> Result<&DistributedGraph> {
        let Some(Shape::Distributed(graph)) = self.shape() else {
            return Err(self.lacks("distributed graph topology"));
        };
        Ok(graph)
    }

    /// This process's rank in a topology of `size` processes, if it has one.
    pub fn place_among(&self, size: u32) -> Result<Option<u32>> {
        self.require_intra()?;
        if size > self.size() {
            return Err(error!(
                Arg,
                "the topology has {size} processes, but {self} has only {}",
                self.size()
            ));
        }
        Ok(Some(self.rank()).filter(|&rank| rank < size))
    }
}

impl Mpi {
    /// A communicator of the first `size` processes, with a topology.
    fn arrange(&mut self, comm: &Comm, size: u32, shape: Shape) -> Result<Option<Comm>> {
        comm.place_among(size)?;
        let group = match size == comm.size() {
            true => Rc::clone(comm.group()),
            false => Rc::new(Group::new(comm.group().peers().take(size as usize), self.device.me())),
        };
        Ok(self.subset(comm, group)?.map(|new| new.shaped(shape)))
    }
}
