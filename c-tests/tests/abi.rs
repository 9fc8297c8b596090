//! Compares our `mpi.h` with that of Debian's MPICH: every constant, handle, type, layout and prototype.

use std::collections::BTreeMap;

use ferry_c_tests::header::{is_procedure, meanings};
use ferry_c_tests::prefix;

#[test]
fn our_names_mean_what_they_do_in_mpich() {
    let (ours, theirs) = (meanings(prefix().join("bin/mpicxx")), meanings("mpicxx.mpich"));
    for name in ["MPI_COMM_WORLD", "MPI_COMBINER_NAMED", "MPI_Status", "MPI_TAG", "PMPI_Send"] {
        assert!(ours.contains_key(name) && theirs.contains_key(name), "{name} was overlooked");
    }

    let mut differences = BTreeMap::new();
    for (name, our) in &ours {
        let their = theirs.get(name);
        if their.map_or(!is_procedure(name, our), |their| their != our) {
            differences.insert(name.as_str(), format!("{name}: ours is {our}, and MPICH's {their:?}"));
        }
    }
    let intended = include_str!("../mpich-differences.txt").lines().filter(|line| !line.starts_with('#'));
    for name in intended.flat_map(str::split_whitespace) {
        assert!(differences.remove(name).is_some(), "{name} does not differ, but is listed as if it did");
    }
    let lines: Vec<_> = differences.into_values().collect();
    assert!(lines.is_empty(), "these differ, and are not in mpich-differences.txt:\n{}", lines.join("\n"));
}
