//! The installed tree, found from the running executable so that it can be moved.

use std::path::PathBuf;

use crate::Fatal;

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

    pub(crate) fn include(&self) -> PathBuf {
        self.prefix.join("include")
    }

    pub(crate) fn lib(&self) -> PathBuf {
        self.prefix.join("lib")
    }

    /// The names of the installed transports, sorted.
    pub(crate) fn transports(&self) -> Vec<String> {
        let files = self.lib().join("ferry").read_dir().into_iter().flatten().flatten();
        let mut names: Vec<String> = files
            .filter_map(|file| {
                Some(file.file_name().to_str()?.strip_prefix("libferry_")?.strip_suffix(".so")?.into())
            })
            .collect();
        names.sort();
        names
    }
}
