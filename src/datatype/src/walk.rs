//! Visits any range of a layout's packed bytes, with no allocation and a bounded stack.
//!
//! A walk is bounded by its length and never by the outermost count, so a tiled layout describes an
//! endless array.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use crate::layout::{Kind, Layout, Node};

/// Nodes up to this depth are walked by recursion. Below deeper ones, each is found from the top.
const RECURSION_LIMIT: usize = 24;

/// Receives runs in packed order. Overriding the loops lets it handle many runs at once.
pub(crate) trait Visitor: Sized {
    type Stop;

    fn run(&mut self, at: isize, len: usize) -> ControlFlow<Self::Stop>;

    /// `count` runs, `stride` apart.
    fn strided(&mut self, at: isize, stride: isize, count: usize, width: usize) -> ControlFlow<Self::Stop> {
        (0..count).try_for_each(|index| self.run(step(at, index, stride), width))
    }

    /// A run at each of `offsets` from `at`.
    fn indexed(&mut self, at: isize, offsets: &[isize], width: usize) -> ControlFlow<Self::Stop> {
        offsets.iter().try_for_each(|&offset| self.run(at.wrapping_add(offset), width))
    }

    /// `count` bodies of `records`, each a list of `fields` that have no nodes.
    fn records(
        &mut self,
        at: isize,
        count: usize,
        records: &Layout,
        fields: &[Layout],
    ) -> ControlFlow<Self::Stop> {
        record_by_record(at, count, records.stride, fields, self)
    }
}

pub(crate) fn record_by_record<V: Visitor>(
    at: isize,
    count: usize,
    stride: isize,
    fields: &[Layout],
    visitor: &mut V,
) -> ControlFlow<V::Stop> {
    (0..count).try_for_each(|index| {
        fields.iter().try_for_each(|field| whole(field, step(at, index, stride), visitor))
    })
}

#[inline(always)]
pub(crate) fn step(at: isize, index: usize, stride: isize) -> isize {
    at.wrapping_add((index as isize).wrapping_mul(stride))
}

/// Visits packed bytes `skip..skip + len` of `layout`, placed at `origin`.
pub(crate) fn walk<V: Visitor>(
    layout: &Layout,
    origin: isize,
    mut skip: usize,
    mut len: usize,
    visitor: &mut V,
) -> ControlFlow<V::Stop> {
    if len == 0 || layout.width == 0 {
        return Continue(());
    }
    if layout.depth() <= RECURSION_LIMIT {
        return range(layout, origin, skip, len, visitor);
    }
    while len > 0 {
        let (part, origin, within) = shallow_part(layout, origin, skip);
        let taken = len.min(part.size() - within);
        range(part, origin, within, taken, visitor)?;
        skip += taken;
        len -= taken;
    }
    Continue(())
}

/// The outermost part that holds byte `skip` and may be recursed into, its origin, and the byte in it.
fn shallow_part(mut layout: &Layout, mut origin: isize, mut skip: usize) -> (&Layout, isize, usize) {
    while let Some(node) = layout.body.as_deref().filter(|node| node.depth > RECURSION_LIMIT) {
        origin = step(origin.wrapping_add(layout.offset), skip / layout.width, layout.stride);
        let (index, within) = node.seek(skip % layout.width);
        (layout, origin) = node.part(index, origin);
        skip = within;
    }
    (layout, origin, skip)
}

impl Node {
    /// The index of the part that holds packed byte `skip`, and that byte's offset in it.
    fn seek(&self, skip: usize) -> (usize, usize) {
        match &self.kind {
            _ if skip == 0 => (0, 0),
            Kind::List { ends } => {
                let index = ends.partition_point(|&end| end <= skip);
                (index, self.parts[index].size() - (ends[index] - skip))
            }
            Kind::Indexed { .. } => (skip / self.parts[0].size(), skip % self.parts[0].size()),
        }
    }

    /// A part and its origin, for a node placed at `at`.
    #[inline(always)]
    fn part(&self, index: usize, at: isize) -> (&Layout, isize) {
        match &self.kind {
            Kind::List { .. } => (&self.parts[index], at),
            Kind::Indexed { offsets } => (&self.parts[0], at.wrapping_add(offsets[index])),
        }
    }
}

fn range<V: Visitor>(
    layout: &Layout,
    origin: isize,
    skip: usize,
    mut len: usize,
    visitor: &mut V,
) -> ControlFlow<V::Stop> {
    let (mut at, width) = (origin.wrapping_add(layout.offset), layout.width);
    if layout.is_run() {
        return visitor.run(at.wrapping_add_unsigned(skip), len);
    }
    if skip > 0 {
        at = step(at, skip / width, layout.stride);
        let within = skip % width;
        if within > 0 {
            let head = len.min(width - within);
            body_range(layout, at, within, head, visitor)?;
            at = at.wrapping_add(layout.stride);
            len -= head;
        }
    }
    let (count, tail) = (len / width, len % width);
    bodies(layout, at, count, visitor)?;
    if tail > 0 {
        body_range(layout, step(at, count, layout.stride), 0, tail, visitor)?;
    }
    Continue(())
}

#[inline(always)]
fn whole<V: Visitor>(layout: &Layout, origin: isize, visitor: &mut V) -> ControlFlow<V::Stop> {
    let at = origin.wrapping_add(layout.offset);
    if layout.is_run() { visitor.run(at, layout.width) } else { bodies(layout, at, layout.count, visitor) }
}

/// Visits `count` whole bodies of `layout`, the first of which is at `at`.
fn bodies<V: Visitor>(layout: &Layout, at: isize, count: usize, visitor: &mut V) -> ControlFlow<V::Stop> {
    match layout.body.as_deref() {
        None => visitor.strided(at, layout.stride, count, layout.width),
        Some(Node { parts, kind: Kind::List { .. }, depth: 1 }) => visitor.records(at, count, layout, parts),
        Some(_) => (0..count).try_for_each(|index| {
            body_range(layout, step(at, index, layout.stride), 0, layout.width, visitor)
        }),
    }
}

/// Visits a range, not empty, of the one body of `layout` that is at `at`.
fn body_range<V: Visitor>(
    layout: &Layout,
    at: isize,
    skip: usize,
    mut len: usize,
    visitor: &mut V,
) -> ControlFlow<V::Stop> {
    let Some(node) = layout.body.as_deref() else {
        return visitor.run(at.wrapping_add_unsigned(skip), len);
    };
    let (mut index, mut within) = node.seek(skip);
    while len > 0 {
        let (part, origin) = node.part(index, at);
        let size = part.size();
        if within > 0 || len < size {
            let taken = len.min(size - within);
            range(part, origin, within, taken, visitor)?;
            (index, within, len) = (index + 1, 0, len - taken);
        } else if let Kind::Indexed { offsets } = &node.kind
            && part.is_run()
        {
            let count = len / size;
            visitor.indexed(at, &offsets[index..index + count], size)?;
            (index, len) = (index + count, len % size);
        } else {
            // All the parts of a list that fit, or the one part at this offset.
            let parts =
                if let Kind::List { .. } = node.kind { &node.parts[index..] } else { &node.parts[..] };
            for part in parts {
                let Some(rest) = len.checked_sub(part.size()) else { break };
                whole(part, origin, visitor)?;
                (index, len) = (index + 1, rest);
            }
        }
    }
    Continue(())
}

/// Holds each run back until it is clear that the next one does not continue it.
struct Coalescer<'a> {
    at: isize,
    len: usize,
    visit: &'a mut dyn FnMut(isize, usize) -> ControlFlow<()>,
}

impl Coalescer<'_> {
    fn flush(&mut self) -> ControlFlow<()> {
        if self.len == 0 { Continue(()) } else { (self.visit)(self.at, self.len) }
    }
}

impl Visitor for Coalescer<'_> {
    type Stop = ();

    fn run(&mut self, at: isize, len: usize) -> ControlFlow<()> {
        if at != self.at.wrapping_add_unsigned(self.len) {
            self.flush()?;
            (self.at, self.len) = (at, 0);
        }
        self.len += len;
        Continue(())
    }
}

/// Visits the longest runs that make up packed bytes `skip..skip + len`.
pub(crate) fn runs(
    layout: &Layout,
    skip: usize,
    len: usize,
    visit: &mut dyn FnMut(isize, usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut coalescer = Coalescer { at: 0, len: 0, visit };
    walk(layout, 0, skip, len, &mut coalescer)?;
    coalescer.flush()
}

/// Equal runs at equal distances. There is at least one, and it is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comb {
    /// The displacement of the first.
    pub at: isize,
    /// Bytes from the start of one to the start of the next.
    pub stride: isize,
    /// Their number.
    pub count: usize,
    /// The length of each.
    pub width: usize,
}

pub(crate) struct Combs<'a>(pub(crate) &'a mut dyn FnMut(Comb));

impl Visitor for Combs<'_> {
    type Stop = Infallible;

    fn run(&mut self, at: isize, len: usize) -> ControlFlow<Infallible> {
        self.strided(at, 0, 1, len)
    }

    fn strided(&mut self, at: isize, stride: isize, count: usize, width: usize) -> ControlFlow<Infallible> {
        if count > 0 {
            self.0(Comb { at, stride, count, width });
        }
        Continue(())
    }
}
