//! The rank's end of PMIx, which Open MPI's launchers and `srun --mpi=pmix` speak. Its wire format is
//! private to libpmix, so that library is loaded, and only under such a launcher.

mod library;

use library::{Session, WHOLE_JOB};

use crate::lineage::Claim;
use crate::{Error, Launcher, Layout, Mapping, check_entry};

pub(crate) struct Pmix {
    session: Session,
    layout: Layout,
    claim: Claim,
    /// All that this rank has put. Each fence publishes it as one value, so that no peer ever asks the
    /// server for a key that is missing, and is kept waiting.
    entries: Vec<u8>,
    fences: u32,
}

impl Pmix {
    pub(crate) fn start(claim: Claim) -> Result<Self, Error> {
        let session = Session::open()?;
        let rank = session.rank();
        let size = session.number(WHOLE_JOB, "pmix.job.size").filter(|&size| rank < size);
        let size = size.ok_or_else(|| Error::NoPmix("its server does not give the job's size".to_owned()))?;
        let mapping = if session.number(WHOLE_JOB, "pmix.local.size") == Some(size) {
            Mapping::filled(&[size])
        } else {
            exchange_mapping(&session, size)?
        };
        let mut layout = Layout::new(rank, size, mapping);
        layout.appnum = session.number(rank, "pmix.appnum");
        layout.universe_size = session.number(WHOLE_JOB, "pmix.univ.size");
        Ok(Self { session, layout, claim, entries: Vec::new(), fences: 0 })
    }
}

/// Has each node say which ranks it holds. That is all that every server knows: Open MPI 4's has no
/// `pmix.nodeid` for other nodes' ranks, and `PMIx_Resolve_peers` can deadlock in libpmix 4.2.
fn exchange_mapping(session: &Session, size: u32) -> Result<Mapping, Error> {
    const KEY: &str = "ferry.neighbours";
    let ranks_in = |list: Option<&Vec<u8>>| -> Option<Vec<usize>> {
        str::from_utf8(list?).ok()?.split(',').map(|rank| rank.parse().ok()).collect()
    };
    let unusable = || Error::NoPmix("its server does not say which ranks share a node".to_owned());
    let mine = session.text(WHOLE_JOB, "pmix.lpeers");
    let first = ranks_in(mine.as_ref()).and_then(|ranks| ranks.into_iter().min()).ok_or_else(unusable)?;
    if first == session.rank() as usize {
        session.put(KEY, &mine.unwrap_or_default())?;
    }
    session.fence()?;

    // The lowest rank that has no place yet is the first of the next node.
    let (mut nodes, mut count) = (vec![None; size as usize], 0);
    for first in 0..size {
        if nodes[first as usize].is_none() {
            for rank in ranks_in(session.bytes(first, KEY)?.as_ref()).ok_or_else(unusable)? {
                *nodes.get_mut(rank).ok_or_else(unusable)? = Some(count);
            }
            count += 1;
        }
    }
    Ok(Mapping::of_ranks(&nodes.into_iter().collect::<Option<Vec<u32>>>().ok_or_else(unusable)?))
}

fn key_of(fence: u32) -> String {
    format!("ferry.{fence}")
}

/// Splits off a field, which begins with its length.
fn field<'a>(entries: &mut &'a [u8]) -> Option<&'a [u8]> {
    let len = u16::from_le_bytes(entries.split_off(..2)?.try_into().ok()?);
    entries.split_off(..len.into())
}

impl Launcher for Pmix {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Result<(), Error> {
        check_entry(key, value)?;
        for field in [key.as_bytes(), value] {
            self.entries.extend((field.len() as u16).to_le_bytes().iter().chain(field));
        }
        Ok(())
    }

    fn fence(&mut self) -> Result<(), Error> {
        self.fences += 1;
        self.session.put(&key_of(self.fences), &self.entries)?;
        self.session.fence()
    }

    fn get(&mut self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error> {
        if self.fences == 0 || rank >= self.layout.size {
            return Ok(None);
        }
        let entries = self.session.bytes(rank, &key_of(self.fences))?.unwrap_or_default();
        let rest = &mut &entries[..];
        let mut pairs = std::iter::from_fn(|| field(rest).zip(field(rest)));
        Ok(pairs.find(|(name, _)| *name == key.as_bytes()).map(|(_, value)| value.to_vec()))
    }

    // PMIx has no word for it: any exit before `finalize` is a failure.
    fn set_active(&mut self, _: bool) {}

    // A forked child lacks the library's thread, and would wait for it for ever.

    fn abort(&mut self, code: i32) {
        if self.claim.is_ours() {
            self.session.abort(code);
        }
    }

    fn finalize(&mut self) {
        if self.claim.is_ours() {
            self.session.finalize();
        }
    }
}
