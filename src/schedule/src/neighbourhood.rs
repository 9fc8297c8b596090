//! The neighbourhood calls of a communicator with a topology.

use crate::{Buffer, Peer, Place, Schedule, Sizes};

/// A rank's neighbours, in the order of its blocks. `None` is `MPI_PROC_NULL`.
#[derive(Clone, Copy, Debug)]
pub enum Neighbours<'a> {
    /// For each dimension, the neighbour below and then the one above.
    Cartesian(&'a [Option<u32>]),
    /// A graph or distributed graph. Repeated edges between two ranks pair up in order.
    Graph {
        /// The rank that fills each receive block.
        sources: &'a [Option<u32>],
        /// The rank that gets each send block.
        destinations: &'a [Option<u32>],
    },
}

/// Plans one neighbourhood call. Sizes are packed bytes, and blocks are numbered by neighbour.
#[must_use = "nothing is planned until a call is named"]
pub struct Neighbourhood<'a> {
    s: &'a mut Schedule,
    neighbours: Neighbours<'a>,
}

impl Schedule {
    /// Starts over, to plan a neighbourhood call.
    pub fn neighbourhood<'a>(&'a mut self, neighbours: Neighbours<'a>) -> Neighbourhood<'a> {
        Neighbourhood { s: self.restart(), neighbours }
    }
}

impl Neighbourhood<'_> {
    /// `MPI_Neighbor_allgather` and `MPI_Neighbor_allgatherv`.
    pub fn allgather(self, sent_bytes: u64, received: Sizes) {
        self.exchange(|_| Buffer::Send.first(sent_bytes), received);
    }

    /// `MPI_Neighbor_alltoall`, `MPI_Neighbor_alltoallv` and `MPI_Neighbor_alltoallw`.
    pub fn alltoall(self, sent: Sizes, received: Sizes) {
        self.exchange(|block| sent.send_block(block), received);
    }

    /// Starts everything at once: ranks share no order of edges, so waiting sooner could deadlock.
    fn exchange(self, sent: impl Fn(u32) -> Place, received: Sizes) {
        // What is sent downwards arrives from above. In a periodic dimension of size 1 or 2 both
        // neighbours are one rank, so each Cartesian pair of receives starts in reverse.
        let (sources, destinations, flip) = match self.neighbours {
            Neighbours::Cartesian(ranks) => (ranks, ranks, 1),
            Neighbours::Graph { sources, destinations } => (sources, destinations, 0),
        };
        for block in (0..sources.len() as u32).map(|index| index ^ flip) {
            if let Some(source) = sources[block as usize] {
                self.s.receive(Peer::Local(source), received.receive_block(block));
            }
        }
        for (block, destination) in (0..).zip(destinations) {
            if let Some(destination) = *destination {
                self.s.send(Peer::Local(destination), sent(block));
            }
        }
        self.s.wait();
    }
}
