//! The form in which a datatype's layout travels to another process.
//!
//! Every number is a signed LEB128. The header is the uniform type (or -1), the lower bound, the
//! extent and the number of nodes. Then come the nodes, each after those that it uses, and last the
//! outermost loop. A loop is its offset, count, stride and body: a run's width, or the negated
//! number of a node, counted from 1.

use std::collections::HashMap;
use std::ptr;

use crate::construct::Draft;
use crate::layout::{Kind, Layout, Node};
use crate::signature::Signature;
use crate::{Basic, Error, TypeMap};

/// The number of parts, then each part.
const LIST: isize = 0;
/// The part, the number of offsets, then each offset's distance from the one before.
const INDEXED: isize = 1;

impl TypeMap {
    /// Appends the layout, bounds and uniform type to `out`.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let (nodes, numbers) = nodes_in_order(&self.draft.layout);
        let mut writer = Writer { out, numbers };
        let uniform = self.uniform().map_or(-1, |basic| basic as isize);
        writer.put([uniform, self.lb(), self.extent(), nodes.len() as isize]);
        nodes.into_iter().for_each(|node| writer.node(node));
        writer.layout(&self.draft.layout);
    }

    /// Reads what [`Self::encode`] wrote, and advances `input` past it.
    ///
    /// The result passes through the same checks as any datatype, and its true bounds are computed
    /// afresh. If the original was not uniform, its elements are bytes.
    pub fn decode(input: &mut &[u8]) -> Result<TypeMap, Error> {
        let mut reader = Reader { input, nodes: Vec::new() };
        let uniform = match reader.number()? {
            -1 => None,
            code => Some(*Basic::ALL.get(code as usize).ok_or(Error::Malformed("an unknown basic type"))?),
        };
        let (lb, extent) = (reader.number()?, reader.number()?);
        for _ in 0..reader.count()? {
            let node = reader.node()?;
            reader.nodes.push(node);
        }
        let mut draft = reader.layout()?.resized(lb, extent)?;
        if let Some(basic) = uniform {
            draft.signature = signature_of(basic, draft.layout.size())?;
        }
        TypeMap::new(Draft { uniform, ..draft })
    }
}

fn signature_of(basic: Basic, size: usize) -> Result<Signature, Error> {
    if size.checked_rem(basic.size()) != Some(0) {
        return Err(Error::Malformed("the size is not a multiple of its basic type's"));
    }
    Ok(TypeMap::basic(basic).draft.signature.repeated(size / basic.size()))
}

type Numbers = HashMap<*const Node, isize>;

/// Each node under `root` once, however often it is used, and after those that it uses.
fn nodes_in_order(root: &Layout) -> (Vec<&Node>, Numbers) {
    let (mut nodes, mut numbers) = (Vec::new(), Numbers::new());
    let mut pending = Vec::from_iter(root.body.as_deref());
    while let Some(node) = pending.pop() {
        if numbers.insert(node, 0).is_none() {
            nodes.push(node);
            pending.extend(node.parts.iter().filter_map(|part| part.body.as_deref()));
        }
    }
    nodes.sort_by_key(|node| node.depth);
    numbers.extend(nodes.iter().map(|&node| ptr::from_ref(node)).zip(1..));
    (nodes, numbers)
}

struct Writer<'a> {
    out: &'a mut Vec<u8>,
    numbers: Numbers,
}

impl Writer<'_> {
    fn put<const N: usize>(&mut self, numbers: [isize; N]) {
        for number in numbers {
            leb128::write::signed(self.out, number as i64).expect("a vector takes any write");
        }
    }

    fn layout(&mut self, layout: &Layout) {
        let body =
            layout.body.as_deref().map_or(layout.width as isize, |node| -self.numbers[&ptr::from_ref(node)]);
        self.put([layout.offset, layout.count as isize, layout.stride, body]);
    }

    fn node(&mut self, node: &Node) {
        match &node.kind {
            Kind::List { .. } => {
                self.put([LIST, node.parts.len() as isize]);
                node.parts.iter().for_each(|part| self.layout(part));
            }
            Kind::Indexed { offsets } => {
                self.put([INDEXED]);
                self.layout(&node.parts[0]);
                self.put([offsets.len() as isize]);
                let mut previous = 0;
                for &offset in offsets {
                    self.put([offset.wrapping_sub(previous)]);
                    previous = offset;
                }
            }
        }
    }
}

/// No count is trusted: each thing that it counts consumes input before it takes memory.
struct Reader<'a, 'b> {
    input: &'a mut &'b [u8],
    nodes: Vec<Draft>,
}

impl Reader<'_, '_> {
    fn number(&mut self) -> Result<isize, Error> {
        let number = leb128::read::signed(self.input).ok().and_then(|number| number.try_into().ok());
        number.ok_or(Error::Malformed("a number is cut short or too large"))
    }

    fn count(&mut self) -> Result<usize, Error> {
        self.number()?.try_into().map_err(|_| Error::Malformed("a count is negative"))
    }

    fn layout(&mut self) -> Result<Draft, Error> {
        let (offset, count, stride) = (self.number()?, self.count()?, self.number()?);
        let body = match self.number()? {
            width @ 0.. => Draft::scalar(Basic::Byte).repeated(width as usize, 1)?,
            node => self.nodes.get(!node as usize).ok_or(Error::Malformed("an unknown node"))?.clone(),
        };
        body.repeated(count, stride)?.shifted(offset)
    }

    fn node(&mut self) -> Result<Draft, Error> {
        match self.number()? {
            LIST => Draft::joined(&mut (0..self.count()?).map(|_| self.layout())),
            INDEXED => {
                let (part, mut offset) = (self.layout()?, 0_isize);
                Draft::joined(&mut (0..self.count()?).map(|_| {
                    offset = offset.wrapping_add(self.number()?);
                    part.clone().shifted(offset)
                }))
            }
            _ => Err(Error::Malformed("an unknown kind of node")),
        }
    }
}
