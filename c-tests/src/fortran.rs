//! Builds the Fortran programs.

use std::path::Path;
use std::process::Command;

use crate::{checkout, run};

/// One MPI's compiler wrappers.
pub struct Wrappers {
    pub(crate) fortran: Command,
    pub(crate) c: Command,
}

impl Wrappers {
    /// Those of Debian's `mpich` or `openmpi`, whose programs our `mpiexec` puts on Ferry.
    pub fn of_vendor(name: &str) -> Self {
        let mut fortran = Command::new(format!("mpifort.{name}"));
        fortran.arg("-fallow-argument-mismatch");
        Self { fortran, c: Command::new(format!("mpicc.{name}")) }
    }

    /// Builds a program with `fortran/check.f90`, and with the C file of its name if that folder has one.
    pub fn compile(mut self, source: &Path, program: &Path) {
        const FLAGS: [&str; 3] = ["-O2", "-g", "-Wall"];
        let (folder, shared) =
            (tempfile::tempdir().expect("there is a folder for it"), checkout().join("c-tests/fortran"));
        self.fortran.args(FLAGS).arg(shared.join("check.f90")).arg(source).current_dir(&folder);
        // With `mpif.h`, buffers of different types are always warned of.
        self.fortran.args(source.extension().filter(|&extension| extension != "f").map(|_| "-Werror"));
        let other_half = shared.join(source.with_extension("c").file_name().expect("a source has a name"));
        if other_half.exists() {
            self.c.args(FLAGS).args(["-Werror", "-c", "-o", "half.o", "-I"]).arg(checkout().join("c-tests"));
            run(self.c.arg(other_half).current_dir(&folder)).expect_success();
            self.fortran.arg("half.o");
        }
        run(self.fortran.arg("-o").arg(program)).expect_success();
    }
}
