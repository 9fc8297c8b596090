//! A job whose ranks are threads of one process. With one rank, it is the singleton's launcher.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::{Error, Launcher, Layout, Mapping, check_entry};

type Table = HashMap<(u32, String), Vec<u8>>;

#[derive(Default)]
struct Job {
    published: Table,
    /// Hidden until the fence, as under Slurm, so that tests cannot come to rely on early reads.
    staged: Table,
    arrived: u32,
    fences: u64,
    aborted: Option<i32>,
}

/// One rank's launcher, from [`in_process`].
pub struct InProcess {
    layout: Layout,
    shared: Arc<(Mutex<Job>, Condvar)>,
}

/// The launchers of a job with these numbers of ranks on its nodes, in rank order.
pub fn in_process(ranks_per_node: &[u32]) -> Vec<InProcess> {
    let size = ranks_per_node.iter().sum();
    let mapping = Mapping::filled(ranks_per_node);
    let shared = Arc::default();
    (0..size)
        .map(|rank| InProcess {
            layout: Layout::new(rank, size, mapping.clone()),
            shared: Arc::clone(&shared),
        })
        .collect()
}

impl InProcess {
    fn job(&self) -> MutexGuard<'_, Job> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Launcher for InProcess {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Result<(), Error> {
        check_entry(key, value)?;
        self.job().staged.insert((self.layout.rank, key.to_owned()), value.to_vec());
        Ok(())
    }

    fn fence(&mut self) -> Result<(), Error> {
        let mut job = self.job();
        let fence = job.fences;
        job.arrived += 1;
        if job.arrived == self.layout.size {
            let staged = std::mem::take(&mut job.staged);
            job.published.extend(staged);
            job.arrived = 0;
            job.fences += 1;
            self.shared.1.notify_all();
        }
        while job.fences == fence {
            if let Some(code) = job.aborted {
                return Err(Error::Aborted(code));
            }
            job = self.shared.1.wait(job).unwrap_or_else(PoisonError::into_inner);
        }
        Ok(())
    }

    fn get(&mut self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.job().published.get(&(rank, key.to_owned())).cloned())
    }

    fn set_active(&mut self, _active: bool) {}

    fn abort(&mut self, code: i32) {
        self.job().aborted.get_or_insert(code);
        self.shared.1.notify_all();
    }

    fn finalize(&mut self) {}
}
