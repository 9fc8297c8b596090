//! The sequence of basic types in a datatype, without their displacements.

use std::mem;
use std::rc::Rc;

use crate::Basic;

/// A length of data, in each of the units that MPI counts it in.
#[derive(Clone, Copy, Default)]
pub(crate) struct Amount {
    pub(crate) bytes: usize,
    pub(crate) elements: usize,
    pub(crate) external32: usize,
}

impl Amount {
    /// Adds `count` times `step`. It saturates: no type is that large, but a query may be.
    fn plus(self, count: usize, step: Amount) -> Amount {
        let advance = |start: usize, step: usize| start.saturating_add(count.saturating_mul(step));
        Amount {
            bytes: advance(self.bytes, step.bytes),
            elements: advance(self.elements, step.elements),
            external32: advance(self.external32, step.external32),
        }
    }
}

/// Two or more signatures, each with the amount up to its end.
struct Sequence(Vec<(Signature, Amount)>);

impl Drop for Sequence {
    // Without recursion, since types nest to any depth.
    fn drop(&mut self) {
        let mut pending = mem::take(&mut self.0);
        while let Some((signature, _)) = pending.pop() {
            if let Unit::Sequence(shared) = signature.unit
                && let Some(mut sequence) = Rc::into_inner(shared)
            {
                pending.append(&mut sequence.0);
            }
        }
    }
}

#[derive(Clone)]
enum Unit {
    Basic(Basic),
    Sequence(Rc<Sequence>),
}

impl Unit {
    fn amount(&self) -> Amount {
        match self {
            Unit::Basic(basic) => {
                Amount { bytes: basic.size(), elements: 1, external32: basic.external32_size() }
            }
            Unit::Sequence(sequence) => sequence.0[sequence.0.len() - 1].1,
        }
    }

    fn is(&self, other: &Unit) -> bool {
        match (self, other) {
            (Unit::Basic(one), Unit::Basic(other)) => one == other,
            (Unit::Sequence(one), Unit::Sequence(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }
}

/// A unit, repeated. Callers have checked that the size fits, which bounds every count here.
#[derive(Clone)]
pub(crate) struct Signature {
    count: usize,
    unit: Unit,
}

/// The element at some position in the data.
pub(crate) struct Place {
    /// The data that precedes the element.
    pub(crate) before: Amount,
    pub(crate) basic: Basic,
    /// This many elements of the same type are in a row, from this one on.
    pub(crate) run: usize,
}

impl Signature {
    pub(crate) const EMPTY: Signature = Signature { count: 0, unit: Unit::Basic(Basic::Byte) };

    /// One element, which is neither a pair nor a marker.
    pub(crate) fn of(basic: Basic) -> Signature {
        Signature { count: 1, unit: Unit::Basic(basic) }
    }

    pub(crate) fn amount(&self) -> Amount {
        Amount::default().plus(self.count, self.unit.amount())
    }

    pub(crate) fn repeated(&self, count: usize) -> Signature {
        Signature { count: self.count * count, unit: self.unit.clone() }
    }

    /// Finds the element at `position`, counted in `measure`, in an endless array of this signature.
    pub(crate) fn locate(&self, position: usize, measure: impl Fn(Amount) -> usize) -> Option<Place> {
        if self.count == 0 {
            return None;
        }
        let (mut unit, mut count, mut before) = (&self.unit, usize::MAX, Amount::default());
        loop {
            let index = (position - measure(before)) / measure(unit.amount());
            before = before.plus(index, unit.amount());
            let parts = match unit {
                Unit::Basic(basic) => return Some(Place { before, basic: *basic, run: count - index }),
                Unit::Sequence(sequence) => &sequence.0,
            };
            let part = parts.partition_point(|(_, end)| measure(*end) <= position - measure(before));
            if part > 0 {
                before = before.plus(1, parts[part - 1].1);
            }
            (unit, count) = (&parts[part].0.unit, parts[part].0.count);
        }
    }
}

/// Joins signatures, merging neighbours of the same unit.
#[derive(Default)]
pub(crate) struct SignatureBuilder(Vec<(Signature, Amount)>);

impl SignatureBuilder {
    pub(crate) fn push(&mut self, next: &Signature) {
        if next.count == 0 {
            return;
        }
        let end = self.0.last().map_or(Amount::default(), |(_, end)| *end).plus(1, next.amount());
        match self.0.last_mut() {
            Some((last, last_end)) if last.unit.is(&next.unit) => {
                last.count += next.count;
                *last_end = end;
            }
            _ => self.0.push((next.clone(), end)),
        }
    }

    pub(crate) fn finish(mut self) -> Signature {
        if self.0.len() > 1 {
            return Signature { count: 1, unit: Unit::Sequence(Rc::new(Sequence(self.0))) };
        }
        self.0.pop().map_or(Signature::EMPTY, |(only, _)| only)
    }
}
