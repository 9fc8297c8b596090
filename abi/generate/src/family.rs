//! Which ABI has which symbols.

/// An ABI.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// MPICH's and Intel MPI's.
    Mpich,
    /// Open MPI's.
    OpenMpi,
    /// That of the MPI 5.0 standard.
    Standard,
}

/// The procedures of MPI-1 that the standard has removed, and the vendors have kept.
const REMOVED: [&str; 10] = [
    "MPI_Address",
    "MPI_Errhandler_create",
    "MPI_Errhandler_get",
    "MPI_Errhandler_set",
    "MPI_Type_extent",
    "MPI_Type_hindexed",
    "MPI_Type_hvector",
    "MPI_Type_lb",
    "MPI_Type_struct",
    "MPI_Type_ub",
];
/// How the names of conversions to and from Fortran end.
const CONVERSIONS: [&str; 6] = ["_c2f", "_f2c", "_c2f08", "_f082c", "_f2f08", "_f082f"];
/// What the names of collective procedures contain.
const COLLECTIVES: [&str; 7] = ["alltoall", "barrier", "bcast", "gather", "reduce", "scan", "scatter"];

impl Family {
    pub(crate) fn soname(self) -> &'static str {
        match self {
            Self::Mpich => "libmpi.so.12",
            Self::OpenMpi => "libmpi.so.40",
            Self::Standard => "libmpi_abi.so.1",
        }
    }

    /// Whether it has the procedure with this C name.
    pub(crate) fn has(self, name: &str) -> bool {
        self != Self::Standard
            || !(REMOVED.contains(&name) || CONVERSIONS.iter().any(|it| name.ends_with(it)))
    }

    /// A second name under which it exports a procedure.
    pub(crate) fn alias(self, name: &str) -> Option<String> {
        let is_collective = COLLECTIVES.iter().any(|word| name.to_lowercase().contains(word));
        match self {
            // Open MPI 4.1 had the persistent collectives before the standard did.
            Self::OpenMpi if is_collective && name.ends_with("_init") => Some(name.replace("MPI_", "MPIX_")),
            // The MPI Forum's header has these `_c` forms, though the standard's counts are large already.
            Self::Standard if matches!(name, "MPI_Psend_init" | "MPI_Precv_init") => {
                Some(format!("{name}_c"))
            }
            _ => None,
        }
    }
}
