//! Dynamic processes: ports, spawning and the name service.
//!
//! Two groups are always united in one way. Each gathers its members' cards, their roots trade those
//! through a port, and each root tells its group. Spawned processes call their parent's port.

mod cards;
mod connect;
mod names;
mod spawn;
mod tie;

use std::io;
use std::rc::Rc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ferry_device::Catalog;
use ferry_device::sync::with_signals_blocked;
use ferry_pmi::port::Port;
use foldhash::HashMap;
pub use spawn::{Launch, Wish};

use crate::comm::{Channel, Comm};
use crate::{Class, Error, Mpi, Result};

const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(5);

/// What a process knows of other jobs, and offers them.
#[derive(Default)]
pub(crate) struct Dynamic {
    /// Where the network transports come from, once they are needed.
    catalog: Option<Box<dyn Catalog>>,
    /// The id of the job that this one descends from, or its own.
    family: u64,
    parent: Option<Rc<Comm>>,
    ports: HashMap<String, Rc<Port>>,
    names: HashMap<String, names::Published>,
    /// At the root of each connection, by the context of its intercommunicator.
    ties: HashMap<u64, tie::Tie>,
    /// The thread that waits for each job that this process has spawned.
    children: Vec<JoinHandle<()>>,
}

impl Dynamic {
    pub(crate) fn new(catalog: Box<dyn Catalog>, job: u64) -> Self {
        Self { catalog: Some(catalog), family: job, ..Self::default() }
    }

    /// Whether it has a port open, or has spawned a job.
    pub(crate) fn is_open_to_others(&self) -> bool {
        !(self.ports.is_empty() && self.children.is_empty())
    }

    /// Tells all connected jobs that this process's exit will be no failure.
    pub(crate) fn release_ties(&mut self) {
        self.ties.clear();
    }

    /// Waits until all spawned jobs are over.
    pub(crate) fn outlive_children(&mut self) {
        self.children.drain(..).for_each(|child| _ = child.join());
    }
}

/// Starts a thread that sleeps on a socket, and never enters the library.
fn watch(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    with_signals_blocked(|| thread::Builder::new().name(name.to_owned()).stack_size(256 << 10).spawn(work))
}

impl Mpi {
    /// A way to wait for a socket while all other communication goes on.
    fn pauses(&mut self) -> impl FnMut() -> io::Result<()> {
        let mut nap = SHORTEST_NAP;
        move || {
            nap = if self.poll() { SHORTEST_NAP } else { LONGEST_NAP.min(nap + nap / 4) };
            self.catch_up();
            self.unlocked(|| thread::sleep(nap));
            Ok(())
        }
    }

    /// Gives all members what the root's work has come to, also if that is an error.
    fn announce(
        &mut self,
        comm: &Comm,
        root: u32,
        work: impl FnOnce(&mut Self) -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let (mut message, verdict) = match (comm.rank() == root).then(|| work(self)) {
            Some(Err(error)) => (error.to_string().into_bytes(), error.class().unwrap_or(Class::Other) as u8),
            outcome => (outcome.and_then(Result::ok).unwrap_or_default(), u8::MAX),
        };
        message.push(verdict);
        let mut message = self.spread(Channel::next_of(comm), comm.group(), root, message)?;
        match Class::ALL.get(message.pop().map_or(Class::ProcAborted as usize, usize::from)) {
            Some(&class) => Err(Error::new(class, String::from_utf8_lossy(&message))),
            None => Ok(message),
        }
    }
}
