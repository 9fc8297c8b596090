//! Info objects: keys and values, in the order in which they were first set.

use std::cell::RefCell;
use std::env;
use std::rc::Rc;

use crate::handle::{Handle, Identity, Table, object};
use crate::lifecycle::ThreadLevel;
use crate::{Library, Result};

/// The kinds of memory that buffers may be in, as the key `mpi_memory_alloc_kinds` reports them.
pub const MEMORY_KINDS: &str = "mpi,system";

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
        table.define(Self::ENV, Rc::new(Self::of_process()));
        table
    }

    /// What is known of this process before it joins a job.
    pub fn of_process() -> Self {
        let mut words = env::args_os().map(|word| word.to_string_lossy().into_owned());
        let system = rustix::system::uname();
        let entries = [
            ("command", words.next()),
            ("argv", words.reduce(|line, word| line + " " + &word)),
            ("host", Some(system.nodename().to_string_lossy().into_owned())),
            ("arch", Some(system.machine().to_string_lossy().into_owned())),
            ("wdir", env::current_dir().ok().map(|folder| folder.display().to_string())),
        ];
        entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    /// The value of a key, if it is `true` or `false`.
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.trim().to_ascii_lowercase().parse().ok()
    }

    /// Sets or replaces the value of a key.
    pub fn set(&self, key: &str, value: &str) {
        let mut entries = self.entries.borrow_mut();
        match entries.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => value.clone_into(old),
            None => entries.push((key.to_owned(), value.to_owned())),
        }
    }

    /// Removes a key.
    pub fn delete(&self, key: &str) -> Result<()> {
        let mut entries = self.entries.borrow_mut();
        let index = entries.iter().position(|(known, _)| known == key);
        entries.remove(index.ok_or_else(|| error!(InfoNokey, "key = {key:?}: it is not set"))?);
        Ok(())
    }

    /// The number of keys.
    pub fn key_count(&self) -> usize {
        self.entries.borrow().len()
    }

    /// The key in a place.
    pub fn key_at(&self, index: usize) -> Option<String> {
        self.entries.borrow().get(index).map(|(key, _)| key.clone())
    }

    /// Every key and its value.
    pub fn entries(&self) -> Vec<(String, String)> {
        self.entries.borrow().clone()
    }

    /// Another object with the same contents.
    pub fn duplicate(&self) -> Self {
        Self { identity: Identity::default(), entries: self.entries.clone() }
    }
}

impl<K: AsRef<str>, V: AsRef<str>> FromIterator<(K, V)> for Info {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let info = Self::default();
        entries.into_iter().for_each(|(key, value)| info.set(key.as_ref(), value.as_ref()));
        info
    }
}

impl Library {
    /// Adds to `MPI_INFO_ENV` what `MPI_Init` has settled.
    pub(crate) fn describe_job(&self, info: &Info) {
        if let Some(layout) = self.device.layout() {
            info.set("maxprocs", &layout.size.to_string());
        }
        let level = match self.thread_level() {
            ThreadLevel::Single => "MPI_THREAD_SINGLE",
            ThreadLevel::Funneled => "MPI_THREAD_FUNNELED",
            ThreadLevel::Serialized => "MPI_THREAD_SERIALIZED",
            ThreadLevel::Multiple => "MPI_THREAD_MULTIPLE",
        };
        info.set("thread_level", level);
    }
}
