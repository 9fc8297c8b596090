//! Finds a transport's library and checks its table.

use std::mem::{MaybeUninit, offset_of};
use std::path::{Path, PathBuf};

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};

use crate::contract::{Table, VERSION};

/// Why a transport's library is of no use.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The file is missing or damaged, or is not a transport.
    #[error("cannot load its plugin: {0}")]
    Library(#[from] libloading::Error),
    /// It was built against another contract.
    #[error("{} was built for version {found} of the transport contract, not 1 to {VERSION}", path.display())]
    Version {
        /// The library.
        path: PathBuf,
        /// The version in its table.
        found: u32,
    },
}

/// A transport that can be opened.
#[derive(Clone)]
pub struct Plugin {
    pub(crate) name: String,
    pub(crate) table: &'static Table,
}

impl Plugin {
    /// Loads `libferry_NAME.so` from `folder`, for the life of the process.
    pub fn load(folder: &Path, name: &str) -> Result<Self, LoadError> {
        let path = folder.join(format!("libferry_{name}.so"));
        // SAFETY: a library of this name in our own folder keeps the contract, and is never unloaded.
        // Every version of the table begins with its version.
        unsafe {
            let library = Library::open(Some(&path), RTLD_NOW | RTLD_LOCAL)?;
            let table = library.get::<unsafe extern "C" fn() -> *const Table>(b"ferry_netmod\0")?();
            library.into_raw();
            match table.cast::<u32>().read() {
                VERSION => Ok(Self::linked(name, &*table)),
                1 => Ok(Self::linked(name, padded(table, offset_of!(Table, abandon)))),
                found => Err(LoadError::Version { path, found }),
            }
        }
    }

    /// A transport that is part of this program.
    pub fn linked(name: &str, table: &'static Table) -> Self {
        Self { name: name.to_owned(), table }
    }

    /// The name that `FERRY_TRANSPORTS` knows it by.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A table of an earlier version, with none of the later entries.
///
/// # Safety
/// `table` has `len` bytes, which cover every entry that is not optional.
unsafe fn padded(table: *const Table, len: usize) -> &'static Table {
    let mut whole = Box::new(MaybeUninit::<Table>::zeroed());
    // SAFETY: as the caller promises; zeros make an optional entry absent.
    unsafe {
        whole.as_mut_ptr().cast::<u8>().copy_from(table.cast(), len);
        Box::leak(whole.assume_init())
    }
}
