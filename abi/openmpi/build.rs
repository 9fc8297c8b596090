//! Generates the symbols.

use ferry_generate::fortran::Dialect;

const DIALECT: Dialect = Dialect {
    descriptors: false,
    profiling: "pmpi",
    large: &[],
    interfaces: false,
    module_procedures: &[
        ("equal", "__mpi_{f08_,}types_MOD_ompi_{HANDLES}_op_eq"),
        ("unequal", "__mpi_{f08_,}types_MOD_ompi_{HANDLES}_op_ne"),
        ("duplicate::<isize>", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_dup_fn"),
        ("copy_nothing", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_null_copy_fn"),
        ("delete_nothing", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_null_delete_fn"),
        ("do_nothing", "__mpi_f08_callbacks_MOD_mpi_conversion_fn_null"),
        ("size_is::<1>", "{,p}mpi_sizeof_{character,int8}_{RANKS}_"),
        ("size_is::<2>", "{,p}mpi_sizeof_int16_{RANKS}_"),
        ("size_is::<4>", "{,p}mpi_sizeof_{logical,int32,real32}_{RANKS}_"),
        ("size_is::<8>", "{,p}mpi_sizeof_{int64,real64,complex32}_{RANKS}_"),
        ("size_is::<16>", "{,p}mpi_sizeof_{real128,complex64}_{RANKS}_"),
        ("size_is::<32>", "{,p}mpi_sizeof_complex128_{RANKS}_"),
    ],
};

fn main() {
    ferry_generate::build(ferry_generate::Family::OpenMpi);
    ferry_generate::fortran::build("OpenMpi", &DIALECT);
}
