//! The info keys of a communicator. The standard's assertions are kept and reported, and change nothing.

use super::Comm;
use crate::info::{Info, MEMORY_KINDS};

pub(super) const RESOURCE_TYPE: &str = "mpi_hw_resource_type";
const ASSERTED_MEMORY_KINDS: &str = "mpi_assert_memory_alloc_kinds";
const ASSERTIONS: [&str; 5] = [
    "mpi_assert_no_any_tag",
    "mpi_assert_no_any_source",
    "mpi_assert_exact_length",
    "mpi_assert_allow_overtaking",
    "mpi_assert_strict_persistent_collective_ordering",
];

impl Comm {
    /// Keeps the keys that it knows, where their values make sense.
    pub fn take_hints(&self, info: Option<&Info>) {
        let Some(info) = info else { return };
        for key in ASSERTIONS {
            info.flag(key).inspect(|value| self.hints.set(key, value.to_string()));
        }
        let is_supported =
            |kind: &str| MEMORY_KINDS.split(',').any(|it| kind.trim().split(':').next() == Some(it));
        if let Some(kinds) =
            info.get(ASSERTED_MEMORY_KINDS).filter(|kinds| kinds.split(',').all(is_supported))
        {
            self.hints.set(ASSERTED_MEMORY_KINDS, &kinds);
        }
    }

    /// Its hints, with the defaults of those that were never given.
    pub fn hints(&self) -> Info {
        let defaults = ASSERTIONS
            .map(|key| (key, "false"))
            .into_iter()
            .chain([("mpi_memory_alloc_kinds", MEMORY_KINDS)]);
        defaults.map(|(key, value)| (key.into(), value.into())).chain(self.hints.entries()).collect()
    }
}
