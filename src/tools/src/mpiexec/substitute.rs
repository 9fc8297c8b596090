//! Puts ranks on Ferry's library, whichever MPI they were built for.

use std::env::{join_paths, split_paths};

use super::spawn::Environment;
use crate::tree::Tree;
use crate::{Fatal, warn};

const SEARCH_PATH: &str = "LD_LIBRARY_PATH";

/// Puts our `lib/` ahead of the folders that the user gave.
pub(super) fn prefer_ferry(env: &mut Environment) -> Result<(), Fatal> {
    let lib = Tree::locate()?.lib();
    if !lib.is_dir() {
        return Ok(());
    }
    // An empty entry would mean the working folder.
    let theirs = env.get(SEARCH_PATH).filter(|path| !path.is_empty());
    match join_paths([lib.clone()].into_iter().chain(theirs.iter().flat_map(split_paths))) {
        Ok(path) => env.set(SEARCH_PATH, path),
        Err(_) => warn(&format!("{} cannot go into {SEARCH_PATH}, since it has a colon", lib.display())),
    }
    Ok(())
}
