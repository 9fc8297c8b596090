//! Grids, whose ranks are in row-major order.

use std::rc::Rc;

use super::Shape;
use crate::comm::Comm;
use crate::group::Group;
use crate::{Mpi, Result};

/// One dimension of a grid.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The processes along it.
    pub extent: u32,
    /// Whether it wraps around.
    pub periodic: bool,
    /// How far apart the ranks of neighbours along it are.
    stride: u32,
}

impl Axis {
    fn coordinate_of(self, rank: u32) -> u32 {
        rank / self.stride % self.extent
    }

    /// The coordinate on the axis that any other stands for.
    fn wrap(self, coordinate: i64) -> Option<u32> {
        let wrapped = coordinate.rem_euclid(self.extent.into());
        (self.periodic || wrapped == coordinate).then_some(wrapped as u32)
    }

    /// The ranks that are `distance` below and above a rank.
    fn around(self, rank: u32, distance: i32) -> [Option<u32>; 2] {
        let here = self.coordinate_of(rank);
        [-1, 1].map(|sign| {
            let there = self.wrap(i64::from(here) + sign * i64::from(distance))?;
            Some(rank - here * self.stride + there * self.stride)
        })
    }
}

/// A grid. With no dimensions it has one process.
pub struct Cartesian {
    axes: Vec<Axis>,
    size: u32,
}

impl Cartesian {
    /// The grid with these extents and periodicities.
    pub fn new(dims: &[i32], periods: &[bool]) -> Result<Self> {
        let (mut axes, mut size) = (Vec::new(), 1i32);
        for (index, (&extent, &periodic)) in dims.iter().zip(periods).enumerate().rev() {
            if extent < 0 {
                return Err(error!(Dims, "dims[{index}] = {extent}: it cannot be negative"));
            }
            axes.push(Axis { extent: extent.cast_unsigned(), periodic, stride: size.cast_unsigned() });
            size = size
                .checked_mul(extent)
                .ok_or_else(|| error!(Arg, "dims: the grid has over 2^31 processes"))?;
        }
        axes.reverse();
        Ok(Self { axes, size: size.cast_unsigned() })
    }

    /// Its dimensions.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The number of its processes.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The coordinates of a rank.
    pub fn coordinates_of(&self, rank: u32) -> impl Iterator<Item = u32> {
        self.axes.iter().map(move |axis| axis.coordinate_of(rank))
    }

    /// The rank at some coordinates.
    pub fn rank_at(&self, coordinates: &[i32]) -> Result<u32> {
        let offsets = self.axes.iter().zip(coordinates).enumerate().map(|(index, (axis, &coordinate))| {
            let last = axis.extent - 1;
            let outside = || error!(Arg, "coords[{index}] = {coordinate}: this dimension runs from 0 to {last}, and is not periodic");
            Ok(axis.wrap(coordinate.into()).ok_or_else(outside)? * axis.stride)
        });
        offsets.sum()
    }

    /// The source and the destination of a rank in a shift.
    pub fn shift(&self, rank: u32, direction: usize, distance: i32) -> Result<[Option<u32>; 2]> {
        let count = self.axes.len();
        let axis = self.axes.get(direction);
        Ok(axis
            .ok_or_else(|| error!(Arg, "direction = {direction}: the grid has {count} dimensions"))?
            .around(rank, distance))
    }

    pub(super) fn neighbours_of(&self, rank: u32) -> Vec<Option<u32>> {
        self.axes.iter().flat_map(|axis| axis.around(rank, 1)).collect()
    }
}

impl Mpi {
    /// `MPI_Cart_create`.
    pub fn create_cartesian(&mut self, comm: &Comm, grid: Cartesian) -> Result<Option<Comm>> {
        self.arrange(comm, grid.size, Shape::Cartesian(grid))
    }

    /// `MPI_Cart_sub`.
    pub fn create_subgrid(&mut self, comm: &Comm, remain: &[bool]) -> Result<Option<Comm>> {
        let axes = comm.cartesian()?.axes.iter().zip(remain);
        let kept: Vec<_> = axes.filter(|(_, remains)| **remains).map(|(axis, _)| *axis).collect();
        let (dims, periods): (Vec<_>, Vec<_>) =
            kept.iter().map(|it| (it.extent.cast_signed(), it.periodic)).unzip();
        let subgrid = Cartesian::new(&dims, &periods)?;
        let corner =
            comm.rank() - kept.iter().map(|it| it.coordinate_of(comm.rank()) * it.stride).sum::<u32>();
        let peers = (0..subgrid.size).map(|rank| {
            let offset: u32 =
                subgrid.coordinates_of(rank).zip(&kept).map(|(at, axis)| at * axis.stride).sum();
            comm.group().peer(corner + offset)
        });
        let group = Rc::new(Group::new(peers, self.device.me()));
        Ok(self.subset(comm, group)?.map(|new| new.shaped(Shape::Cartesian(subgrid))))
    }
}
