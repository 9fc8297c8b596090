//! Info objects: keys and values, in the order in which they were first set.

use std::cell::RefCell;
use std::env;
use std::os::unix::ffi::OsStringExt;
use std::rc::Rc;

use bstr::BString;

use crate::handle::{Handle, Identity, Table, object};
use crate::lifecycle::ThreadLevel;
use crate::{Library, Result};

/// The kinds of memory that buffers may be in, as the key `mpi_memory_alloc_kinds` reports them.
pub const MEMORY_KINDS: &str = "mpi,system";

/// An info object. Its strings are in whatever encoding the application uses.
#[derive(Default)]
pub struct Info {
    identity: Identity,
    entries: RefCell<Vec<(BString, BString)>>,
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
        let mut words = env::args_os().map(OsStringExt::into_vec);
        let system = rustix::system::uname();
        let entries = [
            ("command", words.next()),
            ("argv", words.reduce(|line, word| [line, word].join(&b' '))),
            ("host", Some(system.nodename().to_bytes().into())),
            ("arch", Some(system.machine().to_bytes().into())),
            ("wdir", env::current_dir().ok().map(|folder| folder.into_os_string().into_vec())),
        ];
        entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// The value of a key.
    pub fn value(&self, key: impl AsRef<[u8]>) -> Option<BString> {
        self.entries.borrow().iter().find(|(known, _)| known == key.as_ref()).map(|(_, value)| value.clone())
    }

    /// The value of a key, as text to parse or to show.
    pub fn get(&self, key: &str) -> Option<String> {
        self.value(key).map(|value| value.to_string())
    }

    /// The value of a key, if it is `true` or `false`.
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.trim().to_ascii_lowercase().parse().ok()
    }

    /// Sets or replaces the value of a key.
    pub fn set(&self, key: impl AsRef<[u8]>, value: impl AsRef<[u8]>) {
        let (mut entries, key, value) = (self.entries.borrow_mut(), key.as_ref(), value.as_ref().into());
        match entries.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value,
            None => entries.push((key.into(), value)),
        }
    }

    /// Removes a key.
    pub fn delete(&self, key: &BString) -> Result<()> {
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
    pub fn key_at(&self, index: usize) -> Option<BString> {
        self.entries.borrow().get(index).map(|(key, _)| key.clone())
    }

    /// Every key and its value.
    pub fn entries(&self) -> Vec<(BString, BString)> {
        self.entries.borrow().clone()
    }

    /// Another object with the same contents.
    pub fn duplicate(&self) -> Self {
        Self { identity: Identity::default(), entries: self.entries.clone() }
    }
}

impl<K: AsRef<[u8]>, V: AsRef<[u8]>> FromIterator<(K, V)> for Info {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let info = Self::default();
        entries.into_iter().for_each(|(key, value)| info.set(key, value));
        info
    }
}

impl Library {
    /// Adds to `MPI_INFO_ENV` what `MPI_Init` has settled.
    pub(crate) fn describe_job(&self, info: &Info) {
        if let Some(layout) = self.device.layout() {
            info.set("maxprocs", layout.size.to_string());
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
