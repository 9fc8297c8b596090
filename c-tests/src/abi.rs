//! How to build and start a program for each ABI.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::fortran::Wrappers;
use crate::{checkout, full_prefix, limited, prefix};

/// One of Ferry's ABIs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Abi {
    Mpich,
    OpenMpi,
    Standard,
}

impl Abi {
    /// Its name for `scripts/install`.
    pub fn name(self) -> &'static str {
        ["mpich", "openmpi", "standard"][self as usize]
    }

    fn prefix(self) -> &'static Path {
        if self == Self::Mpich { prefix() } else { full_prefix() }
    }

    fn library_in(self, prefix: &Path) -> PathBuf {
        prefix.join("lib").join(["libmpi.so.12", "libmpi.so.40", "libmpi_abi.so.1"][self as usize])
    }

    /// Our library for it.
    pub fn library(self) -> PathBuf {
        self.library_in(self.prefix())
    }

    /// Whether testing it takes no build of its own.
    pub fn is_at_hand(self) -> bool {
        self == Self::Mpich
            || std::env::var_os("TEST_PREFIX").is_some_and(|it| self.library_in(it.as_ref()).exists())
    }

    /// The wrapper `mpicc` or `mpicxx`, set to this ABI. There is none for Open MPI's.
    pub fn compiler(self, wrapper: &str) -> Command {
        if self != Self::OpenMpi {
            let mut command = Command::new(self.prefix().join("bin").join(wrapper));
            command.args((self == Self::Standard).then_some("-mpi-abi"));
            return command;
        }
        let mut command = Command::new(if wrapper == "mpicc" { "cc" } else { "c++" });
        command
            .arg("-I")
            .arg(checkout().join("abi/openmpi/include"))
            .arg("-I")
            .arg(self.prefix().join("include"));
        command.args(["-Wl,--no-as-needed", "-Xlinker", "-rpath", "-Xlinker"]).arg(self.prefix().join("lib"));
        command.arg("-Xlinker").arg(self.library());
        command
    }

    /// The wrappers for Fortran programs. Those for Open MPI's ABI are Open MPI's own.
    pub fn fortran(self) -> Wrappers {
        match self {
            Self::OpenMpi => Wrappers::of_vendor("openmpi"),
            _ => Wrappers { fortran: self.compiler("mpifort"), c: self.compiler("mpicc") },
        }
    }

    /// Our `mpiexec`, for so many ranks.
    pub fn mpiexec(self, ranks: u32) -> Command {
        let mut command = limited(self.prefix().join("bin/mpiexec"));
        command.arg("-n").arg(ranks.to_string());
        command
    }
}
