//! The installed tree, found from the running executable so that it can be moved.

use std::path::PathBuf;

use ferry_device::PluginFolder;

use crate::Fatal;

pub(crate) struct Abi {
    /// As `scripts/install` knows it.
    pub(crate) name: &'static str,
    pub(crate) library: &'static str,
    /// What its programs were built for.
    pub(crate) users: &'static str,
}

pub(crate) static ABIS: [Abi; 3] = [
    Abi { name: "mpich", library: "libmpi.so.12", users: "MPICH, Intel MPI or Ferry" },
    Abi { name: "openmpi", library: "libmpi.so.40", users: "Open MPI" },
    Abi { name: "standard", library: "libmpi_abi.so.1", users: "the MPI 5.0 standard ABI" },
];

impl Abi {
    /// The ABI of an MPI library or of one of its companions, which end as it does.
    pub(crate) fn of(library: &str) -> Option<&'static Self> {
        ABIS.iter().find(|abi| library.ends_with(abi.library.trim_start_matches("libmpi")))
    }
}

pub(crate) struct Tree {
    pub(crate) prefix: PathBuf,
}

impl Tree {
    pub(crate) fn locate() -> Result<Self, Fatal> {
        let mut prefix = std::env::current_exe()
            .map_err(|error| Fatal::new(format!("cannot find where Ferry is installed: {error}")))?;
        prefix.pop();
        prefix.pop();
        Ok(Self { prefix })
    }

    pub(crate) fn bin(&self) -> PathBuf {
        self.prefix.join("bin")
    }

    pub(crate) fn include(&self) -> PathBuf {
        self.prefix.join("include")
    }

    pub(crate) fn lib(&self) -> PathBuf {
        self.prefix.join("lib")
    }

    pub(crate) fn plugins(&self) -> PluginFolder {
        PluginFolder(self.lib().join("ferry"))
    }

    /// Those that are installed.
    pub(crate) fn abis(&self) -> Vec<&'static Abi> {
        ABIS.iter().filter(|abi| self.lib().join(abi.library).is_file()).collect()
    }
}
