//! Puts ranks on Ferry's library, whichever MPI they were built for.

use std::path::Path;

use super::spawn::Environment;
use crate::substitute::Substitution;
use crate::{Fatal, warn};

/// Adds what a program needs to its environment, and says if it cannot be served.
pub(super) fn prefer_ferry(program: &Path, env: &mut Environment) -> Result<(), Fatal> {
    let Substitution { variables, obstacle } = Substitution::new(program, |name| env.get(name))?;
    obstacle.inspect(|obstacle| warn(obstacle));
    variables.into_iter().for_each(|(name, value)| env.set(name, value));
    Ok(())
}
