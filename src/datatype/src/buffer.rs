//! A typed view of user memory.

use std::mem::MaybeUninit;
use std::ops::ControlFlow::{self, Continue};
use std::ptr;
use std::rc::Rc;

use crate::copy::{address, pointer, transfer};
use crate::{Basic, TypeMap};

/// Data passes between two scattered layouts in pieces that stay in the first-level cache.
const SCRATCH_BYTES: usize = 8192;

/// An array of some datatype in memory that the user owns. Offsets and lengths are in packed bytes.
#[derive(Clone, Debug)]
pub struct Buffer {
    base: *mut u8,
    len: usize,
    /// Without a map, the data is the `len` bytes at `base`.
    map: Option<Rc<TypeMap>>,
}

const _: () = assert!(size_of::<Buffer>() == 24);

/// Passes the map on by value. The usual drop takes its address, which keeps every buffer out of registers.
impl Drop for Buffer {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(_map: Rc<TypeMap>) {}
        if let Some(map) = self.map.take() {
            release(map);
        }
    }
}

impl Buffer {
    /// `count` elements of `map` at `base`, which is null for `MPI_BOTTOM`.
    ///
    /// # Safety
    /// `count * map.size()` must not overflow. Whenever this buffer or a clone is read or written,
    /// the bytes that it describes must be valid for that.
    #[inline]
    pub unsafe fn new(base: *mut u8, count: usize, map: &Rc<TypeMap>) -> Buffer {
        let len = count * map.size();
        if map.is_contiguous(count) {
            Buffer { base: pointer(address(base).wrapping_add(map.run_start())), len, map: None }
        } else {
            Buffer { base, len, map: Some(Rc::clone(map)) }
        }
    }

    /// The `len` bytes at `data`.
    ///
    /// # Safety
    /// Whenever this buffer or a clone is read or written, those bytes must be valid for that.
    #[inline]
    pub const unsafe fn bytes(data: *mut u8, len: usize) -> Buffer {
        Buffer { base: data, len, map: None }
    }

    /// No data.
    #[inline]
    pub const fn empty() -> Buffer {
        Buffer { base: ptr::dangling_mut(), len: 0, map: None }
    }

    /// The number of packed bytes.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no data.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The first byte, if the data is one run. It may be null if the buffer is empty.
    #[inline]
    pub fn contiguous(&self) -> Option<*mut u8> {
        self.map.is_none().then_some(self.base)
    }

    /// Packed bytes `offset..offset + len` as a buffer, unless they begin inside a scattered element.
    ///
    /// # Panics
    /// If that range does not lie within the buffer.
    pub fn slice(&self, offset: usize, len: usize) -> Option<Buffer> {
        assert!(self.holds(offset, len), "a range is outside its buffer");
        let Some(map) = &self.map else {
            return Some(Buffer { base: self.base.wrapping_add(offset), len, map: None });
        };
        let skipped = offset.checked_div(map.size()).unwrap_or(0);
        let base = pointer(address(self.base).wrapping_add((skipped as isize).wrapping_mul(map.extent())));
        (skipped * map.size() == offset).then(|| Buffer { base, len, map: Some(Rc::clone(map)) })
    }

    /// Some ranges of its packed bytes, each an offset and a length, as one buffer.
    ///
    /// # Panics
    /// If a range does not lie within the buffer.
    pub fn select(&self, ranges: &[(usize, usize)]) -> Buffer {
        if let &[(offset, len)] = ranges
            && let Some(slice) = self.slice(offset, len)
        {
            return slice;
        }
        let mut blocks = Vec::new();
        for &(offset, len) in ranges {
            self.runs(offset, len, |run, len| {
                blocks.push((len, address(run).wrapping_sub(address(self.base))))
            });
        }
        let map = TypeMap::hindexed(blocks, &TypeMap::basic(Basic::Byte)).expect("the runs are in memory");
        // SAFETY: they are bytes of this buffer.
        unsafe { Buffer::new(self.base, 1, &Rc::new(map)) }
    }

    /// Copies packed bytes `offset..offset + len` to `to`.
    ///
    /// # Safety
    /// That range must lie within the buffer, and `len` bytes at `to` must be writable.
    #[inline]
    pub unsafe fn pack(&self, offset: usize, to: *mut u8, len: usize) {
        debug_assert!(self.holds(offset, len));
        // SAFETY: the promises of the caller and of the buffer's maker.
        unsafe {
            match &self.map {
                None => ptr::copy(self.base.wrapping_add(offset), to, len),
                Some(map) => transfer::<true>(&map.tiled, self.base, offset, to, len),
            }
        }
    }

    /// Fills packed bytes `offset..offset + len` from `from`.
    ///
    /// # Safety
    /// That range must lie within the buffer, and `len` bytes at `from` must be readable.
    #[inline]
    pub unsafe fn unpack(&self, offset: usize, from: *const u8, len: usize) {
        debug_assert!(self.holds(offset, len));
        // SAFETY: the promises of the caller and of the buffer's maker.
        unsafe {
            match &self.map {
                None => ptr::copy(from, self.base.wrapping_add(offset), len),
                Some(map) => transfer::<false>(&map.tiled, self.base, offset, from, len),
            }
        }
    }

    /// All the data, packed.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut packed = Vec::with_capacity(self.len);
        // SAFETY: the vector has room for the whole buffer, and packing fills it.
        unsafe {
            self.pack(0, packed.as_mut_ptr(), self.len);
            packed.set_len(self.len);
        }
        packed
    }

    /// Copies the first `len` packed bytes of `source`. The two may be the same, or contiguous and
    /// overlapping.
    ///
    /// # Panics
    /// If either is shorter than `len`.
    #[inline]
    pub fn copy_from(&self, source: &Buffer, len: usize) {
        assert!(len <= self.len && len <= source.len, "a copy is longer than its buffers");
        // SAFETY: both buffers hold `len` bytes.
        unsafe {
            match (self.contiguous(), source.contiguous()) {
                (Some(to), _) => source.pack(0, to, len),
                (None, Some(from)) => self.unpack(0, from, len),
                (None, None) => self.copy_through_scratch(source, len),
            }
        }
    }

    /// # Safety
    /// Both buffers must hold `len` bytes.
    #[inline(never)]
    unsafe fn copy_through_scratch(&self, source: &Buffer, len: usize) {
        let mut scratch = MaybeUninit::<[u8; SCRATCH_BYTES]>::uninit();
        let scratch = scratch.as_mut_ptr().cast::<u8>();
        for offset in (0..len).step_by(SCRATCH_BYTES) {
            let piece = SCRATCH_BYTES.min(len - offset);
            // SAFETY: the piece lies within both buffers and fits in the scratch space.
            unsafe {
                source.pack(offset, scratch, piece);
                self.unpack(offset, scratch, piece);
            }
        }
    }

    /// Visits the address and length of each run in packed bytes `offset..offset + len`, in packed
    /// order. Adjacent runs come joined, and none is empty.
    ///
    /// # Panics
    /// If that range does not lie within the buffer.
    pub fn runs(&self, offset: usize, len: usize, mut visit: impl FnMut(*mut u8, usize)) {
        let _ = self.try_runs(offset, len, |run, len| {
            visit(run, len);
            Continue(())
        });
    }

    /// As [`Self::runs`], until `visit` breaks.
    pub fn try_runs(
        &self,
        offset: usize,
        len: usize,
        mut visit: impl FnMut(*mut u8, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        assert!(self.holds(offset, len), "a range is outside its buffer");
        match &self.map {
            None if len == 0 => Continue(()),
            None => visit(self.base.wrapping_add(offset), len),
            Some(map) => {
                map.runs(offset, len, |at, len| visit(pointer(address(self.base).wrapping_add(at)), len))
            }
        }
    }

    #[inline]
    fn holds(&self, offset: usize, len: usize) -> bool {
        offset <= self.len && len <= self.len - offset
    }
}
