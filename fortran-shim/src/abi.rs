//! What Fortran adds to an ABI.

use std::ffi::c_int;
use std::marker::PhantomData;

use ferry_boundary::abi::Constants;
use ferry_boundary::{Abi, Binding};

/// A variable that is recognised by its address.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum Sentinel {
    Bottom,
    InPlace,
    BufferAutomatic,
    StatusIgnore,
    StatusesIgnore,
    ErrcodesIgnore,
    ArgvNull,
    ArgvsNull,
    Unweighted,
    WeightsEmpty,
}

/// One way to lay MPI out in Fortran.
pub trait FortranAbi: Abi {
    /// What is added to the C value of a predefined attribute key.
    const KEY_OFFSET: c_int;

    /// Where a sentinel is in `mpif.h`, and in `mpi_f08`. The program may define these variables too,
    /// so each address must come from an exported symbol.
    fn addresses(sentinel: Sentinel) -> [*const u8; 2];
}

/// An ABI as Fortran sees it: all handles are integers.
pub struct Integral<A>(PhantomData<A>);

impl<A: Abi> Abi for Integral<A> {
    const INTEGERS: Constants = A::INTEGERS;
    const ADDRESSES: &'static [(&'static str, Constants)] = A::ADDRESSES;
    const HANDLES: &'static [(&'static str, Constants)] = A::HANDLES;
    const DYNAMIC_HANDLE: u32 = {
        assert!(align_of::<A::Status>() <= align_of::<c_int>(), "a status is an array of integers");
        A::DYNAMIC_HANDLE
    };

    type Handle = c_int;
    type FileHandle = c_int;
    type Status = A::Status;
}

/// One set of Fortran bodies: an [`Integral`] ABI, and the width of its counts.
pub trait Fortran: Binding {
    /// The ABI itself.
    type Home: FortranAbi;
}

impl<A: FortranAbi, B: Binding<Abi = Integral<A>>> Fortran for B {
    type Home = A;
}

impl Sentinel {
    #[inline(always)]
    pub(crate) fn is_at<B: Fortran, T>(self, address: *const T) -> bool {
        let [old, f08] = B::Home::addresses(self);
        address.cast() == old || address.cast() == f08
    }
}

/// Defines the arrays that hold sentinels, each with its symbol.
#[macro_export]
macro_rules! variables {
    ($($variable:ident $symbol:literal: $type:ty,)+) => {$(
        #[unsafe(export_name = $symbol)]
        static mut $variable: $type = [0; _];
    )+};
}

/// Defines a common block for each sentinel, under Open MPI's names, and `block`, which finds it.
#[macro_export]
macro_rules! separate_blocks {
    ($abi:ty) => {
        const STATUS_WORDS: usize = size_of::<<$abi as ferry_boundary::Abi>::Status>() / size_of::<i32>();

        $crate::variables! {
            BOTTOM "mpi_fortran_bottom_": [i32; 1],
            IN_PLACE "mpi_fortran_in_place_": [i32; 1],
            BUFFER_AUTOMATIC "mpi_fortran_buffer_automatic_": [i32; 1],
            STATUS "mpi_fortran_status_ignore_": [i32; STATUS_WORDS],
            STATUSES "mpi_fortran_statuses_ignore_": [i32; STATUS_WORDS],
            ERRCODES "mpi_fortran_errcodes_ignore_": [i32; 1],
            ARGV "mpi_fortran_argv_null_": [u8; 1],
            ARGVS "mpi_fortran_argvs_null_": [u8; 1],
            UNWEIGHTED "mpi_fortran_unweighted_": [i32; 1],
            WEIGHTS_EMPTY "mpi_fortran_weights_empty_": [i32; 1],
        }

        #[inline(always)]
        const fn block(sentinel: $crate::Sentinel) -> *const u8 {
            match sentinel {
                $crate::Sentinel::Bottom => (&raw const BOTTOM).cast(),
                $crate::Sentinel::InPlace => (&raw const IN_PLACE).cast(),
                $crate::Sentinel::BufferAutomatic => (&raw const BUFFER_AUTOMATIC).cast(),
                $crate::Sentinel::StatusIgnore => (&raw const STATUS).cast(),
                $crate::Sentinel::StatusesIgnore => (&raw const STATUSES).cast(),
                $crate::Sentinel::ErrcodesIgnore => (&raw const ERRCODES).cast(),
                $crate::Sentinel::ArgvNull => (&raw const ARGV).cast(),
                $crate::Sentinel::ArgvsNull => (&raw const ARGVS).cast(),
                $crate::Sentinel::Unweighted => (&raw const UNWEIGHTED).cast(),
                $crate::Sentinel::WeightsEmpty => (&raw const WEIGHTS_EMPTY).cast(),
            }
        }
    };
}
