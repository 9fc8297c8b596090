//! Blocking collectives on plain bytes, for the library's own use.
//!
//! On an intercommunicator, all but the barrier stay within the local group.

use ferry_datatype::{Basic, Buffer, Operation};

use super::{Call, Data, Kind, Root};
use crate::comm::Comm;
use crate::op::Reducer;
use crate::{Mpi, Result};

/// Each caller here keeps the values until its blocking call has returned.
fn readable<T>(values: &[T]) -> Buffer {
    // SAFETY: as above, and a sending side is never written.
    unsafe { Buffer::bytes(values.as_ptr().cast_mut().cast(), size_of_val(values)) }
}

/// As [`readable`], for integers, which any bytes are valid for.
pub(super) fn writable<T: Into<i64>>(values: &mut [T]) -> Buffer {
    // SAFETY: as above.
    unsafe { Buffer::bytes(values.as_mut_ptr().cast(), size_of_val(values)) }
}

impl Mpi {
    /// Waits until all members have called it.
    #[inline(always)]
    pub fn barrier(&mut self, comm: &Comm) -> Result<()> {
        self.collective(comm, Call::barrier())
    }

    /// Gives all members the root's bytes.
    pub fn bcast_bytes(&mut self, comm: &Comm, root: u32, bytes: &mut [u8]) -> Result<()> {
        self.among_locals(comm, Call::bcast(Root::Rank(root), writable(bytes)))
    }

    /// All members' bytes, in rank order. Each gives equally many.
    pub fn allgather_bytes(&mut self, comm: &Comm, mine: &[u8]) -> Result<Vec<u8>> {
        let mut all = vec![0; mine.len() * comm.size() as usize];
        let received = Data::equal(writable(&mut all), mine.len());
        self.among_locals(comm, Call::new(Kind::Allgather, readable(mine), received))?;
        Ok(all)
    }

    /// Each member's bytes.
    pub fn allgatherv_bytes(&mut self, comm: &Comm, mine: &[u8]) -> Result<Vec<Vec<u8>>> {
        let len = [mine.len() as i64];
        self.exchange_bytes(comm, Kind::Allgather, readable(&len).into(), readable(mine).into())
    }

    /// Gives each member its own bytes, and returns those from each.
    pub fn alltoallv_bytes(&mut self, comm: &Comm, sent: &[Vec<u8>]) -> Result<Vec<Vec<u8>>> {
        assert_eq!(sent.len(), comm.size() as usize, "there is a block for each member");
        let lens: Vec<_> = sent.iter().map(|block| block.len() as i64).collect();
        let blocks = Data::each(sent.iter().map(|block| readable(block)).collect());
        self.exchange_bytes(comm, Kind::Alltoall, Data::equal(readable(&lens), size_of::<i64>()), blocks)
    }

    /// Reduces each word over all members.
    pub fn allreduce_words(&mut self, comm: &Comm, operation: Operation, words: &mut [i64]) -> Result<()> {
        let call = Call::new(Kind::Allreduce, Data::NONE, writable(words)).in_place(true);
        self.among_locals(comm, call.reducing(Reducer::predefined(operation, Basic::Int64)?))
    }

    /// Exchanges the lengths of blocks, and then the blocks.
    fn exchange_bytes(&mut self, comm: &Comm, kind: Kind, lens: Data, blocks: Data) -> Result<Vec<Vec<u8>>> {
        let mut their_lens = vec![0i64; comm.size() as usize];
        self.among_locals(
            comm,
            Call::new(kind, lens, Data::equal(writable(&mut their_lens), size_of::<i64>())),
        )?;
        let mut all: Vec<_> = their_lens.iter().map(|&len| vec![0u8; len as usize]).collect();
        let received = Data::each(all.iter_mut().map(|block| writable(block)).collect());
        self.among_locals(comm, Call::new(kind, blocks, received))?;
        Ok(all)
    }

    fn among_locals(&mut self, comm: &Comm, call: Call) -> Result<()> {
        self.collective(comm, if comm.remote_group().is_some() { call.local() } else { call })
    }
}
