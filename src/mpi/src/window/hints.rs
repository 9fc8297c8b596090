//! A window's info keys and predefined attributes.

use super::{Flavor, Window};
use crate::attribute::{Attributes, Fact, Owner, PredefinedKey, Value};
use crate::info::{Info, MEMORY_KINDS};
use crate::{Library, Result};

pub(super) const NONCONTIGUOUS: &str = "alloc_shared_noncontig";

/// Gives the usual spelling of a value, if it makes sense.
type Reader = fn(&Info, &str) -> Option<String>;

/// Each key, with its default.
const KEYS: [(&str, &str, Reader); 7] = [
    ("no_locks", "false", flag),
    ("accumulate_ordering", "rar,raw,war,waw", |info, key| {
        words(info, key, &["rar", "raw", "war", "waw"]).or_else(|| words(info, key, &["none"]))
    }),
    ("accumulate_ops", "same_op_no_op", |info, key| words(info, key, &["same_op", "same_op_no_op"])),
    ("mpi_accumulate_granularity", "0", |info, key| {
        Some(info.get(key)?.trim().parse::<u64>().ok()?.to_string())
    }),
    ("same_size", "false", flag),
    ("same_disp_unit", "false", flag),
    (NONCONTIGUOUS, "false", flag),
];

fn flag(info: &Info, key: &str) -> Option<String> {
    info.flag(key).map(|value| value.to_string())
}

fn words(info: &Info, key: &str, known: &[&str]) -> Option<String> {
    let value = info.get(key)?.to_lowercase();
    let words: Vec<_> = value.split(',').map(str::trim).collect();
    words.iter().all(|word| known.contains(word)).then(|| words.join(","))
}

/// The standard's hints. They are kept and reported, and none weakens what a window guarantees.
pub struct Hints(Info);

impl Hints {
    pub(super) fn new(flavor: Flavor, info: Option<&Info>) -> Self {
        let keys = KEYS.iter().filter(|(key, ..)| *key != NONCONTIGUOUS || flavor == Flavor::Shared);
        let defaults = keys.map(|&(key, default, _)| (key, default));
        let hints = Self(defaults.chain([("mpi_memory_alloc_kinds", MEMORY_KINDS)]).collect());
        hints.take(info);
        hints
    }

    /// Keeps the keys that it knows, where their values make sense.
    pub fn take(&self, info: Option<&Info>) {
        for (key, _, read) in KEYS.into_iter().filter(|(key, ..)| self.0.get(key).is_some()) {
            info.and_then(|info| read(info, key)).inspect(|value| self.0.set(key, value));
        }
    }

    /// All of them, in a new info object.
    pub fn to_info(&self) -> Info {
        self.0.duplicate()
    }
}

impl Owner for Window {
    fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    fn fact(&self, _: &Library, key: PredefinedKey) -> Result<Option<Fact>> {
        let (base, shape) = self.local_part();
        Ok(Some(match key {
            PredefinedKey::WinBase => Fact::Value(Value::Address(base.cast())),
            PredefinedKey::WinSize => Fact::Value(Value::Wide(shape.size.cast_signed())),
            PredefinedKey::WinDispUnit => Fact::Value(
                shape.unit.try_into().map_or(Value::Wide(shape.unit.cast_signed()), Value::Narrow),
            ),
            PredefinedKey::WinCreateFlavor => Fact::Constant(match self.flavor {
                Flavor::Create => "MPI_WIN_FLAVOR_CREATE",
                Flavor::Allocate => "MPI_WIN_FLAVOR_ALLOCATE",
                Flavor::Shared => "MPI_WIN_FLAVOR_SHARED",
                Flavor::Dynamic => "MPI_WIN_FLAVOR_DYNAMIC",
            }),
            PredefinedKey::WinModel => Fact::Constant("MPI_WIN_UNIFIED"),
            _ => return Err(key.foreign_to::<Self>()),
        }))
    }
}
