//! A stretch of a file in memory, where many small runs become one system call.

use std::iter;
use std::ops::Range;

use super::View;
use super::descriptor::Descriptor;
use crate::Result;

const WORD: usize = size_of::<u32>();

/// Appends the description of the runs that a view's ascending positions make, in a stage from `origin` on.
pub(super) fn describe(view: &View, positions: &Range<usize>, origin: u64, pattern: &mut Vec<u8>) {
    view.tile.combs(positions.start, positions.len(), |comb| {
        let at = view.displacement.wrapping_add_signed(comb.at as i64) - origin;
        let words = [at as u32, comb.stride as u32, comb.count as u32, comb.width as u32];
        pattern.extend_from_slice(words.map(u32::to_ne_bytes).as_flattened());
    });
}

/// Visits the runs of a pattern. Small widths are constants in their loops, so that copies need no call.
#[inline(always)]
fn for_each_run(pattern: &[u8], mut visit: impl FnMut(usize, usize)) {
    #[inline(always)]
    fn comb([at, stride, count]: [usize; 3], width: usize, visit: &mut impl FnMut(usize, usize)) {
        for index in 0..count {
            visit(at + index * stride, width);
        }
    }
    for words in pattern.as_chunks::<WORD>().0.as_chunks::<4>().0 {
        let [at, stride, count, width] = words.map(|word| u32::from_ne_bytes(word) as usize);
        match width {
            4 => comb([at, stride, count], 4, &mut visit),
            8 => comb([at, stride, count], 8, &mut visit),
            _ => comb([at, stride, count], width, &mut visit),
        }
    }
}

#[derive(Default)]
pub(super) struct Stage {
    origin: u64,
    bytes: Vec<u8>,
    /// 1 for each byte that is to be written, and 0 for each in a hole.
    marks: Vec<u8>,
}

impl Stage {
    pub(super) fn capacity(&self) -> usize {
        self.bytes.capacity() + self.marks.capacity()
    }

    /// Holds these bytes of the file, or as many as there are.
    pub(super) fn load(&mut self, descriptor: &Descriptor, span: Range<u64>) -> Result<()> {
        self.bytes.resize((span.end - span.start) as usize, 0);
        let len = descriptor.read(span.start, &mut self.bytes);
        self.bytes.truncate(*len.as_ref().unwrap_or(&0));
        len.map(drop)
    }

    /// Appends the runs of a pattern, up to the end of the file.
    pub(super) fn gather(&self, pattern: &[u8], data: &mut Vec<u8>) {
        for_each_run(
            pattern,
            #[inline(always)]
            |at, len| match self.bytes.get(at..at + len) {
                Some(run) => data.extend_from_slice(run),
                None => data.extend_from_slice(self.bytes.get(at..).unwrap_or_default()),
            },
        );
    }

    /// Stands for these bytes of the file, none of which is to be written yet.
    pub(super) fn clear(&mut self, span: Range<u64>) {
        let len = (span.end - span.start) as usize;
        self.origin = span.start;
        self.bytes.resize(len, 0);
        self.marks.clear();
        self.marks.resize(len, 0);
    }

    /// Fills the runs of a pattern.
    pub(super) fn scatter(&mut self, pattern: &[u8], mut data: &[u8]) {
        let (bytes, marks) = (&mut self.bytes[..], &mut self.marks[..]);
        for_each_run(
            pattern,
            #[inline(always)]
            |at, len| {
                let run;
                (run, data) = data.split_at(len);
                bytes[at..][..len].copy_from_slice(run);
                marks[at..][..len].fill(1);
            },
        );
    }

    /// Writes what has been filled, and leaves the holes alone.
    pub(super) fn store(&self, descriptor: &Descriptor) -> Result<()> {
        let find = |mark, from: usize| memchr::memchr(mark, &self.marks[from..]).map(|found| from + found);
        let run_from = |from| find(1, from).map(|start| start..find(0, start).unwrap_or(self.marks.len()));
        iter::successors(run_from(0), |run| run_from(run.end))
            .try_for_each(|run| descriptor.write(self.origin + run.start as u64, &self.bytes[run]))
    }
}
