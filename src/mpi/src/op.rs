//! Reduction operations, and how one is applied to data.

use std::cell::Cell;
use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, Kernel, Operation, TypeMap, kernel};

use crate::collective::memory::{Room, Span};
use crate::datatype::Datatype;
use crate::handle::{Handle, Identity, Table, object};
use crate::{Mpi, Result};

/// Operands that have to be laid out first are taken in pieces that stay in the cache.
const STAGED_BYTES: usize = 16 << 10;

/// The application's function, as `invec`, `inoutvec`, `len` and `datatype`.
pub type UserCallback = Box<dyn Fn(*mut u8, *mut u8, usize, Handle<Datatype>)>;

/// The function of a user-defined operation.
pub struct UserFunction {
    /// Calls it.
    pub callback: UserCallback,
    /// The most elements that its `len` can hold.
    pub longest: usize,
}

/// A reduction operation.
pub struct Op {
    identity: Identity,
    definition: Definition,
    commutes: bool,
}

enum Definition {
    /// With the type that it was last applied to, since looking for a kernel takes a while.
    Predefined(Operation, Cell<Option<(Basic, Kernel)>>),
    User(Rc<UserFunction>),
}

const NAMES: [&str; Operation::ALL.len() + 1] = {
    let mut names = ["MPI_OP_NULL"; _];
    let mut index = 0;
    while index < Operation::ALL.len() {
        names[index + 1] = Operation::ALL[index].name();
        index += 1;
    }
    names
};

object!(Op, ops, "operation", Op, &NAMES);

impl Op {
    /// `MPI_Op_create`.
    pub fn new(function: UserFunction, commutes: bool) -> Self {
        Self { identity: Identity::default(), definition: Definition::User(Rc::new(function)), commutes }
    }

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        for &operation in Operation::ALL {
            let (definition, commutes) =
                (Definition::Predefined(operation, Cell::default()), !is_one_sided(operation));
            let op = Self { identity: Identity::default(), definition, commutes };
            table.define(Handle::new(operation as u32 + 1), Rc::new(op));
        }
        table
    }

    /// Which of the standard's operations it is, if any.
    #[inline(always)]
    pub fn predefined_operation(&self) -> Option<Operation> {
        if let Definition::Predefined(operation, _) = self.definition { Some(operation) } else { None }
    }

    /// `MPI_Op_commutative`.
    pub fn commutes(&self) -> bool {
        self.commutes
    }

    /// The operation as it applies to a datatype. A predefined one takes any that is made of one basic type.
    #[inline(always)]
    pub fn on(&self, datatype: &Rc<Datatype>) -> Result<Reducer> {
        let map = datatype.map();
        match (&self.definition, map.uniform()) {
            (Definition::User(function), _) => Ok(Reducer {
                method: Method::User(Rc::clone(function), Rc::clone(datatype)),
                element_bytes: map.size().max(1),
                commutes: self.commutes,
                dense: map.is_contiguous(usize::MAX) && map.true_lb() == 0,
            }),
            (Definition::Predefined(operation, last), Some(basic)) => {
                let kernel = match last.get() {
                    Some((known, kernel)) if known == basic => kernel,
                    _ => reducing_kernel(*operation, basic)?,
                };
                last.set(Some((basic, kernel)));
                Ok(Reducer::of_kernel(kernel, basic))
            }
            (Definition::Predefined(..), None) if map.size() == 0 => {
                Reducer::predefined(Operation::Bor, Basic::Byte)
            }
            (Definition::Predefined(operation, _), None) => {
                Err(error!(Op, "op = {}: it does not apply to a mix of basic types", operation.name()))
            }
        }
    }
}

fn is_one_sided(operation: Operation) -> bool {
    matches!(operation, Operation::Replace | Operation::NoOp)
}

/// An operation on the elements of one type.
pub struct Reducer {
    method: Method,
    /// The packed size of an element.
    pub(crate) element_bytes: usize,
    pub(crate) commutes: bool,
    /// Packed elements are laid out as the method expects them.
    dense: bool,
}

enum Method {
    Kernel(Kernel, Basic),
    User(Rc<UserFunction>, Rc<Datatype>),
}

impl Reducer {
    /// A predefined operation on a predefined type.
    pub fn predefined(operation: Operation, basic: Basic) -> Result<Self> {
        reducing_kernel(operation, basic).map(|kernel| Self::of_kernel(kernel, basic))
    }

    #[inline(always)]
    fn of_kernel(kernel: Kernel, basic: Basic) -> Self {
        let (element_bytes, dense) = (basic.size(), basic.size() == basic.extent());
        Self { method: Method::Kernel(kernel, basic), element_bytes, commutes: true, dense }
    }

    /// Computes `out = left op right` for `count` elements.
    ///
    /// # Safety
    /// Each span holds that many. `out` is one of the operands, or disjoint from both.
    #[inline(always)]
    pub(crate) unsafe fn apply(
        &self,
        mpi: &mut Mpi,
        [left, right, out]: [Span; 3],
        count: usize,
        room: &mut Room,
    ) -> Result<()> {
        // SAFETY: as the caller promises.
        unsafe {
            match (left, right, out) {
                (Span::Run(left), Span::Run(right), Span::Run(out))
                    if self.dense && (left != out || matches!(self.method, Method::Kernel(..))) =>
                {
                    self.apply_to_arrays(mpi, left, right, out, count)
                }
                _ => self.apply_staged(mpi, [left, right, out], count, room),
            }
        }
    }

    /// # Safety
    /// As for `apply`. Unless `out` is `right`, the elements are dense. Only for a kernel is `out` ever `left`.
    #[inline(always)]
    unsafe fn apply_to_arrays(
        &self,
        mpi: &mut Mpi,
        left: *mut u8,
        right: *mut u8,
        out: *mut u8,
        count: usize,
    ) -> Result<()> {
        // SAFETY: as the caller promises.
        unsafe {
            match &self.method {
                Method::Kernel(kernel, _) => kernel(left, right, out, count),
                Method::User(function, datatype) => {
                    if out != right {
                        out.copy_from(right, count * self.element_bytes);
                    }
                    function.call(mpi, left, out, count, datatype)?;
                }
            }
        }
        Ok(())
    }

    /// Unpacks the operands into arrays of their type, and packs the result.
    ///
    /// # Safety
    /// As for `apply`.
    #[inline(never)]
    unsafe fn apply_staged(
        &self,
        mpi: &mut Mpi,
        [left, right, out]: [Span; 3],
        count: usize,
        room: &mut Room,
    ) -> Result<()> {
        let datatype = match &self.method {
            Method::Kernel(_, basic) => mpi.object(Datatype::handle_of(*basic))?,
            Method::User(_, datatype) => Rc::clone(datatype),
        };
        let map = datatype.map();
        let piece = (STAGED_BYTES / map.extent().unsigned_abs().max(self.element_bytes)).clamp(1, count);
        let [first, second] = two_arrays(room, map, piece)?;
        for start in (0..count).step_by(piece) {
            let (count, offset) = (piece.min(count - start), start * self.element_bytes);
            // SAFETY: the room holds both arrays, and the caller vouches for the spans.
            unsafe {
                let (lefts, rights) = (Buffer::new(first, count, map), Buffer::new(second, count, map));
                Span::of(&lefts).copy_from(left.skip(offset), lefts.len());
                Span::of(&rights).copy_from(right.skip(offset), rights.len());
                self.apply_to_arrays(mpi, first, second, second, count)?;
                out.skip(offset).copy_from(Span::of(&rights), rights.len());
            }
        }
        Ok(())
    }
}

#[inline(never)]
fn reducing_kernel(operation: Operation, basic: Basic) -> Result<Kernel> {
    if is_one_sided(operation) {
        return Err(error!(Op, "op = {}: it is only for one-sided calls", operation.name()));
    }
    kernel(operation, basic)
        .ok_or_else(|| error!(Op, "op = {}: it does not apply to {}", operation.name(), basic.name()))
}

/// The aligned base addresses of two arrays of `count` elements.
fn two_arrays(room: &mut Room, map: &TypeMap, count: usize) -> Result<[*mut u8; 2]> {
    let (lowest, len) = map.span(count).map_err(|cause| error!(Type, "{cause}"))?;
    let lead = lowest.rem_euclid(Room::ALIGNMENT as isize);
    let stride = (len + lead as usize).next_multiple_of(Room::ALIGNMENT);
    let first = room.reserve(stride.saturating_mul(2))?.wrapping_offset(lead.wrapping_sub(lowest));
    Ok([first, first.wrapping_add(stride)])
}

impl UserFunction {
    #[inline(never)]
    fn call(
        &self,
        mpi: &mut Mpi,
        left: *mut u8,
        right: *mut u8,
        count: usize,
        datatype: &Rc<Datatype>,
    ) -> Result<()> {
        // This is the application's own handle, or if it has freed that, one for the time being.
        let handle = mpi.publish::<Datatype>(Rc::clone(datatype))?;
        let extent = datatype.map().extent();
        mpi.unlocked(|| {
            for start in (0..count).step_by(self.longest) {
                let [left, right] = [left, right].map(|base| base.wrapping_offset(start as isize * extent));
                (self.callback)(left, right, self.longest.min(count - start), handle);
            }
        });
        mpi.release(handle)
    }
}

impl Mpi {
    /// `MPI_Reduce_local`, for two buffers of the same length.
    pub fn reduce_local(&mut self, input: &Buffer, inout: &Buffer, reducer: &Reducer) -> Result<()> {
        let spans = [input, inout, inout].map(Span::of);
        match input.len().min(inout.len()) / reducer.element_bytes {
            0 => Ok(()),
            // SAFETY: both buffers hold that many.
            count => unsafe { reducer.apply(self, spans, count, &mut Room::default()) },
        }
    }
}
