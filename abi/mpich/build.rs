//! Generates the symbols.

use ferry_generate::fortran::Dialect;

const DIALECT: Dialect = Dialect {
    // MPICH 5's names, and MPICH 4's.
    large: &["c_@", "@_large"],
    interfaces: true,
    module_procedures: &[
        ("equal", "__mpi_f08_types_MOD_mpi_{HANDLES}_{eq,f_eq_f08,f08_eq_f}"),
        ("unequal", "__mpi_f08_types_MOD_mpi_{HANDLES}_{neq,f_neq_f08,f08_neq_f}"),
        ("equal", "__mpi_constants_MOD_{HANDLES}eq"),
        ("unequal", "__mpi_constants_MOD_{HANDLES}neq"),
        ("status_f2f08", "__mpi_f08_types_MOD_{,p}mpi_status_f2f08"),
        ("status_f082f", "__mpi_f08_types_MOD_{,p}mpi_status_f082f"),
        ("duplicate::<isize>", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_dup_fn"),
        ("copy_nothing", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_null_copy_fn"),
        ("delete_nothing", "__mpi_f08_callbacks_MOD_mpi_{comm,type,win}_null_delete_fn"),
        ("do_nothing", "__mpi_f08_callbacks_MOD_mpi_conversion_fn_null{,_c}"),
        ("size_is::<1>", "__mpi_f08_types_MOD_mpi_sizeof_{character,xint8}"),
        ("size_is::<2>", "__mpi_f08_types_MOD_mpi_sizeof_xint16"),
        ("size_is::<4>", "__mpi_f08_types_MOD_mpi_sizeof_{logical,xint32,xreal32}"),
        ("size_is::<8>", "__mpi_f08_types_MOD_mpi_sizeof_{xint64,xreal64,xcomplex32}"),
        ("size_is::<16>", "__mpi_f08_types_MOD_mpi_sizeof_{xreal128,xcomplex64}"),
        ("size_is::<32>", "__mpi_f08_types_MOD_mpi_sizeof_xcomplex128"),
        ("size_is::<1>", "__mpi_sizeofs_MOD_mpi_sizeof_{ch,ch1,i1}{,v}"),
        ("size_is::<2>", "__mpi_sizeofs_MOD_mpi_sizeof_i2{,v}"),
        ("size_is::<4>", "__mpi_sizeofs_MOD_mpi_sizeof_{i,l,r}{,4}{,v}"),
        ("size_is::<8>", "__mpi_sizeofs_MOD_mpi_sizeof_{i8,r8,d,cx,cx8}{,v}"),
        ("size_is::<16>", "__mpi_sizeofs_MOD_mpi_sizeof_cx16{,v}"),
    ],
    ..Dialect::OWN
};

fn main() {
    ferry_generate::build(ferry_generate::Family::Mpich);
    ferry_generate::fortran::build("Mpich", &DIALECT);
}
