//! Where boards come from.
//!
//! The lowest rank of a communicator on a node takes the board from its own arena. An arena grows by
//! regions that hold many boards, since a mapping for each would run into the kernel's limit.

use std::ptr::NonNull;

use ferry_datatype::{Basic, Operation};
use ferry_device::Device;
use foldhash::HashMap;

use super::board::{Board, Geometry, Plot};
use super::bytes::writable;
use super::call::{Call, Data, Kind, Scope};
use crate::comm::Comm;
use crate::op::Reducer;
use crate::{Mpi, Result};

/// Its pages take memory only once they are touched.
const REGION_BYTES: usize = 16 << 20;
/// Past this, communicators go on with messages until others are freed.
const MOST_REGIONS: usize = 16;
const PLOT_ALIGNMENT: usize = 4096;

/// A plot, as all processes of the node can name it.
#[derive(Clone, Copy)]
struct Address {
    region: u64,
    offset: usize,
}

#[derive(Default)]
pub(super) struct Arena {
    /// This process's regions, and how much of each has been divided into plots.
    regions: Vec<Address>,
    /// Its plots, with their lengths.
    plots: Vec<(Address, Plot, usize)>,
    /// Anyone's regions.
    mapped: HashMap<u64, NonNull<u8>>,
}

impl Arena {
    fn map(&mut self, device: &mut Device, Address { region, offset }: Address) -> Option<Plot> {
        let start = match self.mapped.get(&region) {
            Some(&start) => start,
            None => device.map(region, REGION_BYTES).ok()?,
        };
        self.mapped.insert(region, start);
        // SAFETY: an address is that of a plot within its region, which is never unmapped.
        Some(unsafe { Plot::new(start.add(offset)) })
    }

    fn take(&mut self, device: &mut Device, geometry: Geometry) -> Option<Address> {
        let len = geometry.len().next_multiple_of(PLOT_ALIGNMENT);
        let vacant = self.plots.iter().find(|&&(_, plot, room)| room == len && plot.is_vacant()).copied();
        let (address, plot, _) = vacant.or_else(|| self.add_plot(device, len))?;
        plot.occupy(geometry);
        Some(address)
    }

    fn add_plot(&mut self, device: &mut Device, len: usize) -> Option<(Address, Plot, usize)> {
        let fits = |rest: &Address| rest.offset + len <= REGION_BYTES;
        if !self.regions.iter().any(fits) && self.regions.len() < MOST_REGIONS && len <= REGION_BYTES {
            self.regions.push(Address { region: device.share(REGION_BYTES).ok()?, offset: 0 });
        }
        let region = self.regions.iter().position(fits)?;
        let address = self.regions[region];
        let plot = self.map(device, address)?;
        self.regions[region].offset += len;
        self.plots.push((address, plot, len));
        Some((address, plot, len))
    }
}

impl Mpi {
    /// Gives a communicator's ranks on this node a board, if all of them can map one. All make this call.
    #[cold]
    pub(super) fn set_up_board(&mut self, comm: &Comm) -> Result<Option<Board>> {
        const NONE: i64 = -1;
        let peers: Box<[_]> =
            comm.group().peers().filter(|&peer| self.device.node_rank_of(peer).is_some()).collect();
        let Some(me) = peers.iter().position(|&peer| peer == self.device.me()).filter(|_| peers.len() > 1)
        else {
            return Ok(None);
        };
        let library = &mut **self;
        let taken = (me == 0)
            .then(|| library.collectives.arena.take(&mut library.device, Geometry::new(peers.len())));
        let offered = taken.flatten().map_or([NONE; 2], |it| [it.region.cast_signed(), it.offset as i64]);
        let [region, offset] = self.greatest_on_node(comm, offered)?;
        if region == NONE {
            return Ok(None);
        }
        let (library, address) =
            (&mut **self, Address { region: region.cast_unsigned(), offset: offset as usize });
        let plot = library.collectives.arena.map(&mut library.device, address);
        if self.greatest_on_node(comm, [plot.is_none().into()])? == [0] {
            return Ok(plot.map(|plot| Board::new(plot, peers, me as u32)));
        }
        if let Some(plot) = plot.filter(|_| me == 0) {
            plot.leave(peers.len() as u32);
        }
        Ok(None)
    }

    fn greatest_on_node<const N: usize>(&mut self, comm: &Comm, mut words: [i64; N]) -> Result<[i64; N]> {
        let call =
            Call { scope: Scope::Node, ..Call::new(Kind::Allreduce, Data::NONE, writable(&mut words)) };
        self.collective(
            comm,
            call.in_place(true).reducing(Reducer::predefined(Operation::Max, Basic::Int64)?),
        )?;
        Ok(words)
    }
}
