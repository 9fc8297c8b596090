//! What the Fortran symbols are called.

/// Functions, each with its names. A name may have alternatives in braces, as in a shell.
/// `{HANDLES}` is each type of handle, and `{RANKS}` each rank of array.
pub type Names = &'static [(&'static str, &'static str)];

/// How an ABI names and passes what the standard leaves open.
pub struct Dialect {
    /// Whether `mpi_f08` passes choice buffers as descriptors, to symbols that have `f08ts` for `f08`.
    pub descriptors: bool,
    /// What takes the place of `mpi` in the profiling names of `mpi_f08`.
    pub profiling: &'static str,
    /// The endings of the large-count forms in `mpi_f08`, where `@` is `f08` or `f08ts`.
    pub large: &'static [&'static str],
    /// Whether its tests get `interfaces`, from which our modules are written.
    pub interfaces: bool,
    /// What programs import that were compiled with the vendor's modules.
    pub module_procedures: Names,
}

impl Dialect {
    /// That of Ferry's own modules.
    pub const OWN: Self = Self {
        descriptors: true,
        profiling: "pmpir",
        large: &["c_@"],
        interfaces: false,
        module_procedures: &[],
    };
}

/// The helpers that are external procedures in every ABI.
pub(super) const EXTERNALS: Names = &[
    ("duplicate::<isize>", "mpi_{comm,type,win}_dup_fn"),
    ("duplicate::<i32>", "mpi_dup_fn"),
    ("copy_nothing", "mpi_{,comm_,type_,win_}null_copy_fn"),
    ("delete_nothing", "mpi_{,comm_,type_,win_}null_delete_fn"),
    ("do_nothing", "mpi_{f_sync_reg,conversion_fn_null,conversion_fn_null_c}"),
];

/// Every choice among the alternatives in a name.
pub(super) fn expand(name: &str) -> Vec<String> {
    let Some((before, rest)) = name.split_once('{') else { return vec![name.to_owned()] };
    let (choices, after) = rest.split_once('}').expect("a brace is closed");
    let choices = match choices {
        "HANDLES" => "comm,datatype,errhandler,file,group,info,message,op,request,session,win",
        "RANKS" => "scalar,r1,r2,r3,r4,r5,r6,r7,r8,r9,r10,r11,r12,r13,r14,r15",
        listed => listed,
    };
    choices.split(',').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

/// What compilers make of an external procedure's name, and of its profiling twin's.
pub(super) fn manglings(name: &str) -> Vec<String> {
    let mut names = expand(&format!("{{,p}}{name}{{,_,__}}"));
    names.extend(expand(&format!("{{,P}}{}", name.to_uppercase())));
    names
}
