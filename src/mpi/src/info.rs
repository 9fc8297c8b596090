//! Info objects: keys and values, in the order in which they were first set.

use std::cell::RefCell;
use std::rc::Rc;

use crate::handle::{Handle, Identity, Table, object};

/// An info object.
#[derive(Default)]
pub struct Info {
    identity: Identity,
    entries: RefCell<Vec<(String, String)>>,
}

object!(Info, infos, "info object", Info, &["MPI_INFO_NULL", "MPI_INFO_ENV"]);

impl Info {
    /// `MPI_INFO_ENV`.
    pub const ENV: Handle<Self> = Handle::new(1);

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        table.define(Self::ENV, Rc::default());
        table
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    /// Sets or replaces the value of a key.
    pub fn set(&self, key: &str, value: &str) {
        let mut entries = self.entries.borrow_mut();
        match entries.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => value.clone_into(old),
            None => entries.push((key.to_owned(), value.to_owned())),
        }
    }
}
