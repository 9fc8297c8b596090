//! Where a datatype's bytes are: strided loops over runs, kept in a normal form.
//!
//! Sizes were checked before a layout is built. Displacements wrap: only their sums mean anything.

use std::mem;
use std::rc::Rc;

/// A list of up to this many parts is copied into a list that holds it, which keeps nesting shallow.
const INLINED_PARTS: usize = 16;

/// Equal blocks move fastest as such, unless joining neighbours leaves this many times fewer.
const JOINING_GAIN: usize = 4;

/// `count` bodies of `width` packed bytes each, the first at `offset` and the rest `stride` apart.
#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) offset: isize,
    pub(crate) count: usize,
    pub(crate) stride: isize,
    pub(crate) width: usize,
    /// Without a node, a body is one run of bytes.
    pub(crate) body: Option<Rc<Node>>,
}

/// A body that is more than one run. None of its parts is empty.
pub(crate) struct Node {
    pub(crate) parts: Vec<Layout>,
    pub(crate) kind: Kind,
    /// 1 if no part has a node of its own.
    pub(crate) depth: usize,
}

pub(crate) enum Kind {
    /// The parts in turn; each ends at this packed offset.
    List { ends: Box<[usize]> },
    /// The only part, at each of these displacements.
    Indexed { offsets: Box<[isize]> },
}

impl Drop for Node {
    // Without recursion, since types nest to any depth.
    fn drop(&mut self) {
        let mut pending = mem::take(&mut self.parts);
        while let Some(part) = pending.pop() {
            if let Some(mut node) = part.body.and_then(Rc::into_inner) {
                pending.append(&mut node.parts);
            }
        }
    }
}

impl Layout {
    pub(crate) const fn run(width: usize) -> Layout {
        Layout { offset: 0, count: 1, stride: width as isize, width, body: None }
    }

    fn of_node(parts: Vec<Layout>, kind: Kind, width: usize) -> Layout {
        let depth = 1 + parts.iter().map(Layout::depth).max().unwrap_or(0);
        let body = Some(Rc::new(Node { parts, kind, depth }));
        Layout { offset: 0, count: 1, stride: 0, width, body }
    }

    fn list(mut parts: Vec<Layout>) -> Layout {
        parts.shrink_to_fit();
        let mut size = 0;
        let ends = parts.iter().map(|part| {
            size += part.size();
            size
        });
        let kind = Kind::List { ends: ends.collect() };
        Layout::of_node(parts, kind, size)
    }

    pub(crate) fn size(&self) -> usize {
        self.count * self.width
    }

    pub(crate) fn depth(&self) -> usize {
        self.body.as_ref().map_or(0, |node| node.depth)
    }

    /// Whether the bodies form one run, however many there are.
    pub(crate) fn is_run(&self) -> bool {
        self.body.is_none() && self.stride == self.width as isize
    }

    pub(crate) fn shifted(mut self, displacement: isize) -> Layout {
        self.offset = self.offset.wrapping_add(displacement);
        self
    }

    /// The same bytes, as a loop whose further turns would be copies that are `period` apart.
    pub(crate) fn tiled(&self, period: isize) -> Layout {
        if self.size() == 0 {
            Layout::run(0)
        } else if self.count == 1 {
            Layout { stride: period, ..self.clone() }
        } else if self.stride.checked_mul(self.count as isize) == Some(period) {
            self.clone()
        } else {
            Layout { stride: period, ..Layout::list(vec![self.clone()]) }
        }
    }

    pub(crate) fn repeated(&self, count: usize, stride: isize) -> Layout {
        match count {
            0 => Layout::run(0),
            1 => self.clone(),
            _ => match self.tiled(stride) {
                tile if tile.is_run() => Layout::run(tile.size() * count).shifted(tile.offset),
                tile => Layout { count: tile.count * count, ..tile },
            },
        }
    }

    fn has_shape_of(&self, other: &Layout) -> bool {
        (self.count, self.stride, self.width) == (other.count, other.stride, other.width)
            && self.body.as_ref().map(Rc::as_ptr) == other.body.as_ref().map(Rc::as_ptr)
    }

    /// One loop over `parts`, if they differ only in their offsets.
    fn of_alike(parts: &[Layout]) -> Option<Layout> {
        let first = parts.first()?;
        if !parts.iter().all(|part| part.has_shape_of(first)) {
            return None;
        }
        let step = |pair: &[Layout]| pair[1].offset.wrapping_sub(pair[0].offset);
        let stride = parts.windows(2).next().map_or(0, step);
        if parts.windows(2).all(|pair| step(pair) == stride) {
            return Some(first.repeated(parts.len(), stride));
        }
        let kind = Kind::Indexed { offsets: parts.iter().map(|part| part.offset).collect() };
        Some(Layout::of_node(vec![Layout { offset: 0, ..first.clone() }], kind, first.size() * parts.len()))
    }

    /// The simplest layout that visits `blocks` in turn.
    pub(crate) fn joined(mut blocks: Vec<Layout>) -> Layout {
        blocks.retain(|block| block.size() > 0);
        if blocks.len() <= 1 {
            return blocks.pop().unwrap_or(Layout::run(0));
        }
        let mut parts = Vec::new();
        for block in &blocks {
            match block.body.as_deref() {
                Some(Node { parts: inner, kind: Kind::List { .. }, .. })
                    if block.count == 1 && inner.len() <= INLINED_PARTS =>
                {
                    inner.iter().for_each(|part| append(&mut parts, part.clone().shifted(block.offset)));
                }
                _ => append(&mut parts, block.clone()),
            }
        }
        Layout::of_alike(&parts)
            .or_else(|| Layout::of_alike(&blocks).filter(|_| parts.len() * JOINING_GAIN > blocks.len()))
            .unwrap_or_else(|| Layout::list(parts))
    }
}

fn append(parts: &mut Vec<Layout>, next: Layout) {
    match parts.last_mut() {
        Some(last)
            if last.is_run() && next.is_run() && last.offset.wrapping_add(last.stride) == next.offset =>
        {
            *last = Layout::run(last.width + next.width).shifted(last.offset);
        }
        _ => parts.push(next),
    }
}
