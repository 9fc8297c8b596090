//! Virtual topologies.

use ferry_boundary::kinds::*;
use ferry_mpi::topology::{Cartesian, DistributedGraph, Edge, Graph, Link, fill_dims};
use ferry_mpi::{Class, error};

use crate::communicators::give_comm;

/// Tells which topology a communicator has.
pub fn topo_test(_mpi: &mut Mpi, comm: Rc<Comm>, status: Out<TopologyKind>) -> Result<()> {
    status.set(comm.topology_kind());
    Ok(())
}

fn dimension_count(ndims: i32) -> Result<usize> {
    usize::try_from(ndims).map_err(|_| error!(Dims, "ndims = {ndims}: it cannot be negative"))
}

fn read_grid(mpi: &Mpi, ndims: i32, dims: &Array<i32>, periods: &Array<bool>) -> Result<Cartesian> {
    let count = dimension_count(ndims)?;
    Cartesian::new(&dims.read::<Vec<_>>(mpi, count)?, &periods.read::<Vec<_>>(mpi, count)?)
}

/// A communicator's grid, if arrays of `maxdims` elements can describe it.
fn grid_within(comm: &Comm, Natural(maxdims): Natural) -> Result<&Cartesian> {
    let grid = comm.cartesian()?;
    match grid.axes().len() {
        count if count > maxdims => Err(error!(Arg, "maxdims = {maxdims}: the grid has {count} dimensions")),
        _ => Ok(grid),
    }
}

fn member(comm: &Comm, name: &str, rank: Rank) -> Result<u32> {
    rank.within(comm.size()).ok_or_else(|| comm.not_a_rank(Class::Rank, name, rank))
}

/// Chooses the dimensions of a grid that are given as zero, as evenly as possible.
pub fn dims_create(mpi: &mut Mpi, nnodes: i32, ndims: i32, dims: InOutArray<i32>) -> Result<()> {
    let mut extents: Vec<_> = dims.read(mpi, dimension_count(ndims)?)?;
    fill_dims(nnodes, &mut extents)?;
    dims.write(extents)
}

/// Makes a communicator whose processes form a grid.
pub fn cart_create(
    mpi: &mut Mpi,
    comm_old: Rc<Comm>,
    ndims: i32,
    dims: Array<i32>,
    periods: Array<bool>,
    _reorder: bool,
    comm_cart: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &comm_cart, |mpi| mpi.create_cartesian(&comm_old, read_grid(mpi, ndims, &dims, &periods)?))
}

/// Gives the rank that this process would have in a grid.
pub fn cart_map(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    ndims: i32,
    dims: Array<i32>,
    periods: Array<bool>,
    newrank: Out<Rank>,
) -> Result<()> {
    newrank.set(comm.place_among(read_grid(mpi, ndims, &dims, &periods)?.size())?.into());
    Ok(())
}

/// Cuts a grid into subgrids that have only some of its dimensions.
pub fn cart_sub(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    remain_dims: Array<bool>,
    newcomm: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &newcomm, |mpi| {
        let remain: Vec<_> = remain_dims.read(mpi, comm.cartesian()?.axes().len())?;
        mpi.create_subgrid(&comm, &remain)
    })
}

/// Gives the number of a grid's dimensions.
pub fn cartdim_get(_mpi: &mut Mpi, comm: Rc<Comm>, ndims: Out<Length>) -> Result<()> {
    ndims.set(Length(comm.cartesian()?.axes().len()));
    Ok(())
}

/// Gives a grid's shape, and this process's coordinates.
pub fn cart_get(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    maxdims: Natural,
    dims: OutArray<i32>,
    periods: OutArray<bool>,
    coords: OutArray<i32>,
) -> Result<()> {
    let grid = grid_within(&comm, maxdims)?;
    dims.write(grid.axes().iter().map(|axis| axis.extent.cast_signed()))?;
    periods.write(grid.axes().iter().map(|axis| axis.periodic))?;
    coords.write(grid.coordinates_of(comm.rank()).map(u32::cast_signed))
}

/// Gives the rank at some coordinates of a grid.
pub fn cart_rank(mpi: &mut Mpi, comm: Rc<Comm>, coords: Array<i32>, rank: Out<Rank>) -> Result<()> {
    let grid = comm.cartesian()?;
    rank.set(grid.rank_at(&coords.read::<Vec<_>>(mpi, grid.axes().len())?)?.into());
    Ok(())
}

/// Gives the coordinates of a rank in a grid.
pub fn cart_coords(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    rank: Rank,
    maxdims: Natural,
    coords: OutArray<i32>,
) -> Result<()> {
    coords.write(
        grid_within(&comm, maxdims)?.coordinates_of(member(&comm, "rank", rank)?).map(u32::cast_signed),
    )
}

/// Gives the ranks to receive from and to send to in a shift along one dimension.
pub fn cart_shift(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    direction: Natural,
    disp: i32,
    rank_source: Out<Rank>,
    rank_dest: Out<Rank>,
) -> Result<()> {
    let [source, dest] = comm.cartesian()?.shift(comm.rank(), direction.0, disp)?;
    rank_source.set(source.map_or(Rank::ProcNull, Rank::from));
    rank_dest.set(dest.map_or(Rank::ProcNull, Rank::from));
    Ok(())
}

fn read_graph(
    mpi: &Mpi,
    comm: &Comm,
    nnodes: Natural,
    index: &Array<i32>,
    edges: &Array<Rank>,
) -> Result<Graph> {
    comm.place_among(nnodes.0 as u32)?;
    Graph::new(&index.read::<Vec<_>>(mpi, nnodes.0)?, |at| edges.at(mpi, at))
}

fn write_ranks(out: &OutArray<Rank>, ranks: &[u32], Natural(most): Natural) -> Result<()> {
    out.write(ranks.iter().take(most).map(|&rank| rank.into()))
}

/// Makes a communicator whose processes form a graph that all of them describe.
pub fn graph_create(
    mpi: &mut Mpi,
    comm_old: Rc<Comm>,
    nnodes: Natural,
    index: Array<i32>,
    edges: Array<Rank>,
    _reorder: bool,
    comm_graph: Out<Handle<Comm>>,
) -> Result<()> {
    give_comm(mpi, &comm_graph, |mpi| {
        mpi.create_graph(&comm_old, read_graph(mpi, &comm_old, nnodes, &index, &edges)?)
    })
}

/// Gives the rank that this process would have in a graph.
pub fn graph_map(
    mpi: &mut Mpi,
    comm: Rc<Comm>,
    nnodes: Natural,
    index: Array<i32>,
    edges: Array<Rank>,
    newrank: Out<Rank>,
) -> Result<()> {
    let graph = read_graph(mpi, &comm, nnodes, &index, &edges)?;
    newrank.set(comm.place_among(graph.ends().len() as u32)?.into());
    Ok(())
}

/// Gives the numbers of a graph's nodes and edges.
pub fn graphdims_get(_mpi: &mut Mpi, comm: Rc<Comm>, nnodes: Out<Length>, nedges: Out<Length>) -> Result<()> {
    let graph = comm.graph()?;
    nnodes.set(Length(graph.ends().len()));
    nedges.set(Length(graph.edges().len()));
    Ok(())
}

/// Gives a graph as it was described.
pub fn graph_get(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    maxindex: Natural,
    maxedges: Natural,
    index: OutArray<i32>,
    edges: OutArray<Rank>,
) -> Result<()> {
    let graph = comm.graph()?;
    index.write(graph.ends().iter().take(maxindex.0).map(|end| end.cast_signed()))?;
    write_ranks(&edges, graph.edges(), maxedges)
}

/// Gives the number of a rank's neighbours in a graph.
pub fn graph_neighbors_count(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    rank: Rank,
    nneighbors: Out<Length>,
) -> Result<()> {
    nneighbors.set(Length(comm.graph()?.neighbours_of(member(&comm, "rank", rank)?).len()));
    Ok(())
}

/// Gives a rank's neighbours in a graph.
pub fn graph_neighbors(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    rank: Rank,
    maxneighbors: Natural,
    neighbors: OutArray<Rank>,
) -> Result<()> {
    write_ranks(&neighbors, comm.graph()?.neighbours_of(member(&comm, "rank", rank)?), maxneighbors)
}

fn read_link(mpi: &Mpi, comm: &Comm, ranks: &Array<Rank>, weights: &Weights, at: usize) -> Result<Link> {
    let weight = weights.0.as_ref().map_or(Ok(Natural(1)), |weights| weights.at(mpi, at))?;
    Ok(Link { rank: member(comm, ranks.name(), ranks.at(mpi, at)?)?, weight: weight.0 as u32 })
}

fn give_graph(
    mpi: &mut Mpi,
    comm: &Comm,
    info: Option<Rc<Info>>,
    newcomm: &Out<Handle<Comm>>,
    describe: impl FnOnce(&mut Mpi) -> Result<DistributedGraph>,
) -> Result<()> {
    give_comm(mpi, newcomm, |mpi| {
        let graph = describe(mpi)?;
        Ok(mpi.create_distributed_graph(comm, graph)?.inspect(|new| new.take_hints(info.as_deref())))
    })
}

/// Makes a communicator whose processes form a graph, of which each gives its own edges.
pub fn dist_graph_create_adjacent(
    mpi: &mut Mpi,
    comm_old: Rc<Comm>,
    indegree: Natural,
    sources: Array<Rank>,
    sourceweights: Weights,
    outdegree: Natural,
    destinations: Array<Rank>,
    destweights: Weights,
    info: Option<Rc<Info>>,
    _reorder: bool,
    comm_dist_graph: Out<Handle<Comm>>,
) -> Result<()> {
    give_graph(mpi, &comm_old, info, &comm_dist_graph, |mpi| {
        let links = |Natural(degree), ranks, weights| {
            (0..degree).map(|at| read_link(mpi, &comm_old, ranks, weights, at)).collect::<Result<_>>()
        };
        Ok(DistributedGraph {
            sources: links(indegree, &sources, &sourceweights)?,
            destinations: links(outdegree, &destinations, &destweights)?,
            weighted: sourceweights.0.is_some() || destweights.0.is_some(),
        })
    })
}

/// Makes a communicator whose processes form a graph, of which each gives any edges.
pub fn dist_graph_create(
    mpi: &mut Mpi,
    comm_old: Rc<Comm>,
    n: Natural,
    sources: Array<Rank>,
    degrees: Array<Natural>,
    destinations: Array<Rank>,
    weights: Weights,
    info: Option<Rc<Info>>,
    _reorder: bool,
    comm_dist_graph: Out<Handle<Comm>>,
) -> Result<()> {
    give_graph(mpi, &comm_old, info, &comm_dist_graph, |mpi| {
        let mut edges = Vec::new();
        for index in 0..n.0 {
            let source = member(&comm_old, "sources", sources.at(mpi, index)?)?;
            for _ in 0..degrees.at(mpi, index)?.0 {
                edges.push(Edge {
                    source,
                    link: read_link(mpi, &comm_old, &destinations, &weights, edges.len())?,
                });
            }
        }
        mpi.distribute_edges(&comm_old, &edges, weights.0.is_some())
    })
}

/// Gives the numbers of this process's edges in a distributed graph.
pub fn dist_graph_neighbors_count(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    indegree: Out<Length>,
    outdegree: Out<Length>,
    weighted: Out<bool>,
) -> Result<()> {
    let graph = comm.distributed_graph()?;
    indegree.set(Length(graph.sources.len()));
    outdegree.set(Length(graph.destinations.len()));
    weighted.set(graph.weighted);
    Ok(())
}

/// Gives this process's edges in a distributed graph.
pub fn dist_graph_neighbors(
    _mpi: &mut Mpi,
    comm: Rc<Comm>,
    maxindegree: Natural,
    sources: OutArray<Rank>,
    sourceweights: WeightsOut,
    maxoutdegree: Natural,
    destinations: OutArray<Rank>,
    destweights: WeightsOut,
) -> Result<()> {
    let graph = comm.distributed_graph()?;
    let write = |links: &[Link], Natural(most), ranks: OutArray<Rank>, weights: WeightsOut| {
        let links = links.iter().take(most);
        ranks.write(links.clone().map(|link| link.rank.into()))?;
        let weights = weights.0.filter(|_| graph.weighted);
        weights.map_or(Ok(()), |weights| weights.write(links.map(|link| link.weight.cast_signed())))
    };
    write(&graph.sources, maxindegree, sources, sourceweights)?;
    write(&graph.destinations, maxoutdegree, destinations, destweights)
}
