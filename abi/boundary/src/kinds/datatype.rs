//! The arguments of datatype constructors.

use std::ffi::c_int;

pub use ferry_datatype::Order;
pub use ferry_mpi::datatype::{Argument, Combiner, Distribute, TypeClass};

use super::enumeration::enumeration;
use super::{Encode, encode, kind, plain};
use crate::abi::integer;

enumeration!(Order, Arg, {
    C => "MPI_ORDER_C",
    Fortran => "MPI_ORDER_FORTRAN",
});

enumeration!(Distribute, Arg, {
    Block => "MPI_DISTRIBUTE_BLOCK",
    Cyclic => "MPI_DISTRIBUTE_CYCLIC",
    None => "MPI_DISTRIBUTE_NONE",
});

enumeration!(TypeClass, Arg, {
    Integer => "MPI_TYPECLASS_INTEGER",
    Real => "MPI_TYPECLASS_REAL",
    Complex => "MPI_TYPECLASS_COMPLEX",
});

enumeration!(Combiner, Arg, {
    Named => "MPI_COMBINER_NAMED",
    Dup => "MPI_COMBINER_DUP",
    Contiguous => "MPI_COMBINER_CONTIGUOUS",
    Vector => "MPI_COMBINER_VECTOR",
    Hvector => "MPI_COMBINER_HVECTOR",
    Indexed => "MPI_COMBINER_INDEXED",
    Hindexed => "MPI_COMBINER_HINDEXED",
    IndexedBlock => "MPI_COMBINER_INDEXED_BLOCK",
    HindexedBlock => "MPI_COMBINER_HINDEXED_BLOCK",
    Struct => "MPI_COMBINER_STRUCT",
    Subarray => "MPI_COMBINER_SUBARRAY",
    Darray => "MPI_COMBINER_DARRAY",
    Resized => "MPI_COMBINER_RESIZED",
    F90Real => "MPI_COMBINER_F90_REAL",
    F90Complex => "MPI_COMBINER_F90_COMPLEX",
    F90Integer => "MPI_COMBINER_F90_INTEGER",
});

/// The block length of a distribution; `None` is `MPI_DISTRIBUTE_DFLT_DARG`.
#[derive(Clone, Copy, Debug)]
pub struct Darg(pub Option<i32>);

kind!(Darg, c_int, "int");
plain!(Darg, |raw| Darg(Some(raw).filter(|&raw| raw != const { integer::<B>("MPI_DISTRIBUTE_DFLT_DARG") })));

kind!(Argument, c_int, "int");
encode!(Argument, |argument| match argument {
    Argument::Number(number) => Encode::<B>::encode(number),
    Argument::Order(order) => Encode::<B>::encode(order),
    Argument::Distribute(distribute) => Encode::<B>::encode(distribute),
    Argument::Block(block) => block.unwrap_or(const { integer::<B>("MPI_DISTRIBUTE_DFLT_DARG") }),
});

/// Bytes in an MPI-1 call: an `MPI_Aint` in C, but a plain `INTEGER` in Fortran.
#[derive(Clone, Copy, Debug)]
pub struct OldAint(pub isize);

kind!(OldAint, isize, "MPI_Aint");
plain!(OldAint, |raw| OldAint(raw));
encode!(OldAint, |bytes| bytes.0);
