//! The arguments of topologies.

pub use ferry_mpi::topology::TopologyKind;

use super::enumeration::enumeration;
use super::{Array, Decode, Kind, Library, Name, Natural, OutArray, Result};
use crate::{Binding, is_address};

enumeration!(TopologyKind, Arg, {
    Undefined => "MPI_UNDEFINED",
    Cartesian => "MPI_CART",
    Graph => "MPI_GRAPH",
    DistributedGraph => "MPI_DIST_GRAPH",
});

/// An array of edge weights; `None` is `MPI_UNWEIGHTED`. `MPI_WEIGHTS_EMPTY` is an array of no elements.
pub struct MaybeWeights<A>(pub Option<A>);

/// Weights that are read.
pub type Weights = MaybeWeights<Array<Natural>>;
/// Room for weights.
pub type WeightsOut = MaybeWeights<OutArray<i32>>;

impl<B: Binding, A: Kind<B, Raw = *mut i32>> Kind<B> for MaybeWeights<A> {
    type Raw = *mut i32;

    // As a pointer, since compilers warn when a small constant address is passed for an array.
    fn declare(declarator: &str) -> String {
        A::declare(&format!("*{declarator}")).replace("[]", "")
    }
}

impl<B: Binding, A: Decode<B, Raw = *mut i32>> Decode<B> for MaybeWeights<A> {
    unsafe fn decode(raw: *mut i32, name: Name, library: &Library) -> Result<Self> {
        let array = if is_address!(B, raw, "MPI_WEIGHTS_EMPTY") { std::ptr::null_mut() } else { raw };
        // SAFETY: as the caller promises.
        let array = unsafe { A::decode(array, name, library)? };
        Ok(Self((!is_address!(B, raw, "MPI_UNWEIGHTED")).then_some(array)))
    }
}
