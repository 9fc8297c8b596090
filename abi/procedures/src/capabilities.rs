//! What a program can ask about this build: its ABI, its Fortran types, and accelerators.

use ferry_boundary::kinds::*;
use ferry_datatype::Basic;
use ferry_mpi::error;

/// Gives the version of the standard ABI, or -1 and -1 under another ABI.
pub fn abi_get_version(_mpi: Anytime, abi_major: Out<AbiVersion>, abi_minor: Out<AbiVersion>) -> Result<()> {
    abi_major.set(AbiVersion::Major);
    abi_minor.set(AbiVersion::Minor);
    Ok(())
}

/// Gives the sizes of MPI's integer types, in a new info object.
pub fn abi_get_info(mpi: Anytime, info: Out<Handle<Info>>) -> Result<()> {
    let sizes = facts(&["MPI_AINT", "MPI_COUNT", "MPI_OFFSET"], "size", |basic| basic.size().to_string());
    info.set(mpi.publish(Info::from_iter(sizes))?);
    Ok(())
}

/// For each of these predefined datatypes, a key such as `mpi_aint_size`, and its value.
fn facts(names: &[&str], topic: &str, value: fn(Basic) -> String) -> Vec<(String, String)> {
    let named = Basic::ALL.iter().filter(|basic| names.contains(&basic.name()));
    named.map(|&basic| (format!("{}_{topic}", basic.name().to_lowercase()), value(basic))).collect()
}

/// Gives the sizes of Fortran's types and which optional ones there are, in a new info object.
///
/// The other ABIs give `MPI_INFO_NULL`: their optional types vary with the header that a program was built with.
pub fn abi_get_fortran_info(mpi: Anytime, info: StandardInfo) -> Result<()> {
    let Some(info) = info.0 else { return Ok(()) };
    let required = ["MPI_LOGICAL", "MPI_INTEGER", "MPI_REAL", "MPI_DOUBLE_PRECISION"];
    let is_sized =
        |name: &&str| name.starts_with("MPI_") && name.ends_with(|last: char| last.is_ascii_digit());
    let optional: Vec<_> =
        Basic::ALL.iter().map(|basic| basic.name()).filter(is_sized).chain(["MPI_DOUBLE_COMPLEX"]).collect();
    let sizes = facts(&required, "size", |basic| basic.size().to_string());
    let supported = facts(&optional, "supported", |_| true.to_string());
    info.set(mpi.publish(Info::from_iter([sizes, supported].concat()))?);
    Ok(())
}

/// Fails with `MPI_ERR_ABI`, as it must in a library whose Fortran types are set already.
pub fn abi_set_fortran_info(_mpi: Anytime, _info: Rc<Info>) -> Result<()> {
    Err(error!(Abi, "Fortran's types are set already: MPI_Abi_get_fortran_info gives them"))
}

/// Gives Fortran's `.TRUE.` and `.FALSE.`.
pub fn abi_get_fortran_booleans(
    _mpi: Anytime,
    logical_size: LogicalSize,
    logical_true: LogicalPlace,
    logical_false: LogicalPlace,
    is_set: Out<bool>,
) -> Result<()> {
    logical_true.set(logical_size, true);
    logical_false.set(logical_size, false);
    is_set.set(true);
    Ok(())
}

/// Fails with `MPI_ERR_ABI`, as it must in a library whose Fortran booleans are set already.
pub fn abi_set_fortran_booleans(
    _mpi: Anytime,
    _logical_size: LogicalSize,
    _logical_true: LogicalPlace,
    _logical_false: LogicalPlace,
) -> Result<()> {
    Err(error!(Abi, "Fortran's booleans are set already: MPI_Abi_get_fortran_booleans gives them"))
}

/// Tells whether buffers may be in CUDA device memory, which they may not.
pub fn mpix_query_cuda_support() -> bool {
    false
}

/// Tells whether buffers may be in HIP device memory, which they may not.
pub fn mpix_query_hip_support() -> bool {
    false
}

/// Tells whether buffers may be in Level Zero device memory, which they may not.
pub fn mpix_query_ze_support() -> bool {
    false
}
