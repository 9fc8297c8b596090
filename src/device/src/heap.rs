//! Memory that the node's other processes can map, so that it takes one copy, or none, to reach.
//!
//! Each block is a region of its own. Making and mapping one costs system calls and page faults, so the
//! owner keeps a few that were freed, and the others keep their mappings.

use std::collections::{BTreeMap, VecDeque};
use std::ptr::NonNull;
use std::rc::Rc;

use ferry_netmod::Failure;
use foldhash::HashMap;

use crate::Device;

/// What is kept of freed blocks.
const SPARE_BLOCKS: usize = 32;
const SPARE_BYTES: usize = 64 << 20;
/// A block that has not been wanted while so many others were freed is let go, or rare sizes would pile up.
const SPARE_AGE: u64 = 1024;
/// Unused mappings of others' blocks are dropped after so many bytes of new ones. Each counts as at least
/// `LEAST_VIEW`, since the kernel allows only 65,530.
const VIEW_BYTES: usize = 1 << 30;
const LEAST_VIEW: usize = 1 << 20;
/// A longer block of zeros is used only once: clearing it would touch pages that its user may never need.
const MOST_CLEARED: usize = 64 << 10;
const PAGE: usize = 4096;

/// A place in a block, as all processes of the node can name it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub(crate) region: u64,
    pub(crate) block_len: usize,
    pub(crate) offset: usize,
}

impl Address {
    /// Its words, for a message.
    pub fn encode(self) -> [u64; 3] {
        [self.region, self.block_len as u64, self.offset as u64]
    }

    /// Undoes [`encode`](Self::encode).
    pub fn decode([region, block_len, offset]: [u64; 3]) -> Self {
        Self { region, block_len: block_len as usize, offset: offset as usize }
    }
}

/// A mapped region.
#[derive(Clone, Copy)]
struct Block {
    region: u64,
    start: NonNull<u8>,
    len: usize,
    /// Whether its owner keeps it once it is freed.
    is_kept: bool,
}

/// Part of another process's block, which stays mapped while this exists.
pub struct View {
    block: Rc<Block>,
    offset: usize,
}

impl View {
    /// Its first byte.
    pub fn start(&self) -> *mut u8 {
        self.block.start.as_ptr().wrapping_add(self.offset)
    }
}

#[derive(Default)]
pub(crate) struct Heap {
    /// By their start.
    live: BTreeMap<usize, Block>,
    /// Each with the count of frees at its own. The last to be freed comes first.
    spare: VecDeque<(Block, u64)>,
    frees: u64,
    views: HashMap<u64, Rc<Block>>,
    /// What has been mapped since unused views were last dropped.
    newly_viewed: usize,
}

/// One of four lengths between two powers of two, so that a freed block is likely to fit again.
fn block_len(len: usize) -> usize {
    let step = PAGE.max(1 << len.max(1).ilog2().saturating_sub(2));
    len.max(1).checked_next_multiple_of(step).unwrap_or(len)
}

impl Device {
    /// The number of blocks that are in use.
    pub fn blocks(&self) -> usize {
        self.heap.live.len()
    }

    /// Gives a page-aligned block of at least `len` bytes, and its address.
    pub fn allocate(&mut self, len: usize, zeroed: bool) -> Result<(NonNull<u8>, Address), Failure> {
        let (block_len, spare) = (block_len(len), &mut self.heap.spare);
        let is_kept = block_len <= if zeroed { MOST_CLEARED } else { SPARE_BYTES };
        let fitting = spare.iter().position(|(it, _)| is_kept && it.len == block_len);
        let block = match fitting.and_then(|index| spare.remove(index)) {
            Some((block, _)) => {
                // SAFETY: the block is that long, and no process uses it.
                unsafe { block.start.write_bytes(0, if zeroed { len } else { 0 }) };
                block
            }
            None => Block { is_kept, ..self.new_block(block_len)? },
        };
        self.heap.live.insert(block.start.addr().get(), block);
        Ok((block.start, Address { region: block.region, block_len, offset: 0 }))
    }

    fn new_block(&mut self, len: usize) -> Result<Block, Failure> {
        let region = self.share(len)?;
        // SAFETY: nobody knows of the region yet.
        let start = self.map(region, len).inspect_err(|_| unsafe { self.unshare(region, len) })?;
        Ok(Block { region, start, len, is_kept: false })
    }

    /// Takes back the block that begins here, and returns whether there is one.
    ///
    /// # Safety
    /// No process uses it any more.
    pub unsafe fn free(&mut self, start: *mut u8) -> bool {
        let Some(block) = self.heap.live.remove(&start.addr()) else { return false };
        self.heap.frees += 1;
        let (spare, frees) = (&mut self.heap.spare, self.heap.frees);
        let mut surplus = Vec::new();
        if block.is_kept {
            spare.push_front((block, frees))
        } else {
            surplus.push(block)
        }
        while let Some(&(oldest, freed)) = spare.back()
            && (spare.len() > SPARE_BLOCKS
                || frees - freed > SPARE_AGE
                || spare.iter().map(|(it, _)| it.len).sum::<usize>() > SPARE_BYTES)
        {
            spare.pop_back();
            surplus.push(oldest);
        }
        for Block { region, start, len, .. } in surplus {
            // SAFETY: as the callers have promised.
            unsafe {
                self.unmap(start, len);
                self.unshare(region, len);
            }
        }
        true
    }

    /// The address of `len` bytes, if they lie in one of this process's blocks.
    pub fn address_of(&self, data: *const u8, len: usize) -> Option<Address> {
        let (start, block) = self.heap.live.range(..=data.addr()).next_back()?;
        let offset = data.addr() - start;
        (offset.checked_add(len)? <= block.len).then_some(Address {
            region: block.region,
            block_len: block.len,
            offset,
        })
    }

    /// Maps `len` bytes of a block that belongs to another process of this node.
    pub fn view(&mut self, address: Address, len: usize) -> Result<View, Failure> {
        let Address { region, block_len, offset } = address;
        let block = match self.heap.views.get(&region) {
            Some(block) => Rc::clone(block),
            None => {
                self.heap.newly_viewed = self.heap.newly_viewed.saturating_add(block_len.max(LEAST_VIEW));
                if self.heap.newly_viewed > VIEW_BYTES {
                    self.heap.newly_viewed = 0;
                    self.drop_unused_views();
                }
                let block = Rc::new(Block {
                    region,
                    start: self.map(region, block_len)?,
                    len: block_len,
                    is_kept: false,
                });
                self.heap.views.insert(region, Rc::clone(&block));
                block
            }
        };
        match offset.checked_add(len) {
            Some(end) if end <= block.len => Ok(View { block, offset }),
            _ => Err(Failure(format!("{len} bytes at {offset} are not within a block of {}", block.len))),
        }
    }

    /// Drops a view of a zeroed block that its owner is freeing.
    pub fn retire(&mut self, View { block, .. }: View) {
        if block.len > MOST_CLEARED && Rc::strong_count(&block) == 2 {
            self.heap.views.remove(&block.region);
            // SAFETY: no other view refers to it.
            unsafe { self.unmap(block.start, block.len) };
        }
    }

    fn drop_unused_views(&mut self) {
        let unused: Vec<_> = self.heap.views.extract_if(|_, block| Rc::strong_count(block) == 1).collect();
        // SAFETY: no view refers to them.
        unused.into_iter().for_each(|(_, block)| unsafe { self.unmap(block.start, block.len) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_whole_pages_and_at_most_a_quarter_too_long() {
        for len in (0..62).flat_map(|power| [(1 << power) - 1, 1 << power, (1 << power) + 1]) {
            let block = block_len(len);
            assert!(
                block.is_multiple_of(PAGE) && (len.max(1)..=len + PAGE.max(len / 4)).contains(&block),
                "{len}"
            );
        }
    }
}
