//! Start-up: how a process learns its place in a job, and the addresses of its peers.
//!
//! [`connect`] finds whichever launcher started this process. [`wire`] is the PMI-1 protocol, for
//! this crate's client and for the server in `mpiexec`. Once running, jobs find each other through
//! [`port`], [`names`] and [`spawn`].

mod client;
mod detect;
#[cfg(test)]
mod fuzz;
mod in_process;
mod layout;
mod lineage;
pub mod names;
mod pmix;
pub mod port;
pub mod spawn;
pub mod wire;

pub use detect::connect;
pub use in_process::{InProcess, in_process};
pub use layout::{Layout, Mapping};

/// The longest key of [`Launcher::put`], in bytes.
pub const MAX_KEY: usize = 40;
/// The longest value of [`Launcher::put`], in bytes.
pub const MAX_VALUE: usize = 4096;

/// Whatever started the job, as one rank sees it.
pub trait Launcher: Send {
    /// This rank's place in the job.
    fn layout(&self) -> &Layout;

    /// Publishes a value, which every rank can read after the next fence. The key belongs to this
    /// rank, is made of letters, digits and `-_.`, and is put only once.
    fn put(&mut self, key: &str, value: &[u8]) -> Result<(), Error>;

    /// Waits until every rank has called it.
    fn fence(&mut self) -> Result<(), Error>;

    /// Fetches what `rank` put under `key` before a fence.
    fn get(&mut self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error>;

    /// The port at which the parents of a spawned job wait for it.
    fn parent_port(&mut self) -> Option<String> {
        None
    }

    /// The id of the launcher's process on this node, where that can be seen.
    fn process_id(&self) -> Option<i32> {
        None
    }

    /// Says something to Ferry's mpiexec that PMI has no words for. Returns whether that is the launcher.
    fn tell(&mut self, _word: &[u8]) -> bool {
        false
    }

    /// What Ferry's mpiexec has asked since the last call, if anything. It does not wait.
    fn question(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Says whether peers depend on this rank, so that its exit would be a failure.
    fn set_active(&mut self, active: bool);

    /// Asks for the whole job to end with this status. The caller then exits.
    fn abort(&mut self, code: i32);

    /// Takes leave of the launcher, for good. It does nothing in a forked child.
    fn finalize(&mut self);
}

/// Why start-up failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The job has several ranks, and nothing connects this process to the others.
    #[error("{evidence}, but this process has no way to reach the other ranks: {remedy}")]
    Unreachable {
        /// What shows that there are others.
        evidence: String,
        /// What the user can do.
        remedy: &'static str,
    },
    /// One of the launcher's variables makes no sense.
    #[error("the launcher's variable {name}={value:?} is not valid")]
    Variable {
        /// Its name.
        name: &'static str,
        /// Its value.
        value: String,
    },
    /// The launcher has gone, or was never there.
    #[error("no connection to the launcher: {0}")]
    Connection(#[from] std::io::Error),
    /// The other end said something that has no place in PMI-1.
    #[error("unexpected PMI message {0:?}")]
    Protocol(String),
    /// The launcher speaks only PMIx, and that cannot be started.
    #[error(
        "the launcher speaks only PMIx, which does not start ({0}). Install libpmix or set PMIX_PREFIX to the \
         launcher's, or start the job with Ferry's mpiexec or srun --mpi=pmi2"
    )]
    NoPmix(String),
    /// A call to libpmix has failed.
    #[error("PMIx_{call} failed: {reason}")]
    Pmix {
        /// The function's name, without its prefix.
        call: &'static str,
        /// The library's name for the failure.
        reason: String,
    },
    /// A key or a value is past the limits.
    #[error(
        "cannot publish {len} bytes under {key:?}: a key has up to {MAX_KEY} plain characters, and a value up to {MAX_VALUE} bytes"
    )]
    Entry {
        /// The key.
        key: String,
        /// The length of the value.
        len: usize,
    },
    /// Another rank of an [`in_process`] job aborted it.
    #[error("the job was aborted with status {0}")]
    Aborted(i32),
}

fn is_key(key: &str) -> bool {
    key.len() <= MAX_KEY && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

fn check_entry(key: &str, value: &[u8]) -> Result<(), Error> {
    match is_key(key) && value.len() <= MAX_VALUE {
        true => Ok(()),
        false => Err(Error::Entry { key: key.to_owned(), len: value.len() }),
    }
}
