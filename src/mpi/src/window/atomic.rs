//! Atomic updates of a window's memory, the same for a neighbour and for the handler of a message.
//!
//! MPI promises atomicity only among updates of one predefined type, so the type picks the means.
//! Aligned 64-bit integers, which make counters, take the processor's atomics. All else takes the vector
//! kernels under the target's guard: one locked instruction for a piece, and not one for each element.

use std::ptr;
use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use ferry_datatype::{Basic, Buffer, Class, Kernel, Operation, TypeMap, kernel};

use super::control::Guard;
use crate::Result;

/// The most bytes that are updated in one go, which bounds buffers, messages and waits for the guard.
const PIECE: usize = 32 << 10;

/// An operation, and a type that it applies to.
#[derive(Clone, Copy)]
pub(super) struct Update {
    pub(super) operation: Operation,
    pub(super) basic: Basic,
}

/// The packed data on the origin's side of an update.
#[derive(Clone, Copy)]
pub(super) struct Operands {
    /// Not read by `MPI_NO_OP`.
    pub(super) given: *const u8,
    /// Where the target's earlier values go.
    pub(super) fetched: Option<*mut u8>,
}

impl Operands {
    #[inline(always)]
    fn after(self, bytes: usize) -> Self {
        Self { given: self.given.wrapping_add(bytes), fetched: self.fetched.map(|it| it.wrapping_add(bytes)) }
    }
}

/// Whether `MPI_Compare_and_swap` takes this type.
#[inline(always)]
pub(super) fn is_integer(basic: Basic) -> bool {
    matches!(basic.class(), Class::Signed | Class::Unsigned | Class::Logical | Class::Bits)
}

#[inline(always)]
fn is_word(basic: Basic) -> bool {
    basic.size() == size_of::<u64>() && is_integer(basic)
}

/// The element at `at`, if it is one that the processor updates.
///
/// # Safety
/// The element stays valid.
#[inline(always)]
unsafe fn word_at<'a>(basic: Basic, at: *mut u8) -> Option<&'a AtomicU64> {
    let is_aligned = at.cast::<AtomicU64>().is_aligned();
    // SAFETY: as the caller promises, and it is aligned.
    (is_word(basic) && is_aligned).then(|| unsafe { AtomicU64::from_ptr(at.cast()) })
}

impl Update {
    /// Whether `len` bytes are one element that has no padding.
    #[inline(always)]
    pub(super) fn is_one_element(self, len: usize) -> bool {
        len == self.basic.size() && !matches!(self.basic.class(), Class::Pair(..))
    }

    /// Checks that the operation applies to the type.
    #[inline(always)]
    pub(super) fn new(operation: Operation, basic: Basic) -> Result<Self> {
        let common = operation == Operation::Sum && matches!(basic.class(), Class::Signed | Class::Unsigned);
        if common || kernel(operation, basic).is_some() {
            return Ok(Self { operation, basic });
        }
        Err(error!(Op, "op = {}: it does not apply to {}", operation.name(), basic.name()))
    }

    fn kernel(self) -> Kernel {
        kernel(self.operation, self.basic).expect("the origin has checked the operation")
    }

    /// The offset and the length of each piece of `len` packed bytes.
    pub(super) fn pieces(self, len: usize) -> impl Iterator<Item = (usize, usize)> {
        let most = PIECE - PIECE % self.basic.size();
        (0..len).step_by(most).map(move |skip| (skip, most.min(len - skip)))
    }

    /// Whether another process may ask for it on `len` packed bytes.
    pub(super) fn takes_piece(self, len: usize) -> bool {
        len <= PIECE && len.is_multiple_of(self.basic.size()) && Self::new(self.operation, self.basic).is_ok()
    }

    /// Updates one element that has no padding. Returns whether that took a locked instruction, which leaves no
    /// store for a flush to fence.
    ///
    /// # Safety
    /// The element and the operands are valid.
    #[inline(always)]
    pub(super) unsafe fn apply_to_one(self, guard: &Guard, at: *mut u8, operands: Operands) -> bool {
        // SAFETY: as the caller promises. A kernel takes any memory that holds its elements.
        unsafe {
            let Some(word) = word_at(self.basic, at) else {
                self.apply_guarded(guard, at, operands.given, operands.fetched);
                return false;
            };
            let given = || operands.given.cast::<u64>().read_unaligned();
            let old = match self.operation {
                Operation::Sum => word.fetch_add(given(), SeqCst),
                Operation::NoOp => word.load(SeqCst),
                Operation::Replace => word.swap(given(), SeqCst),
                _ => word.update(SeqCst, SeqCst, |mut value| {
                    let place = (&raw mut value).cast::<u8>();
                    self.kernel()(place, operands.given, place, 1);
                    value
                }),
            };
            if let Some(fetched) = operands.fetched {
                fetched.cast::<u64>().write_unaligned(old);
            }
        }
        true
    }

    /// # Safety
    /// As for `apply_to_one`.
    #[inline(never)]
    unsafe fn apply_guarded(self, guard: &Guard, at: *mut u8, given: *const u8, fetched: Option<*mut u8>) {
        // SAFETY: as the caller promises.
        guard.during(|| unsafe { self.apply_plainly(at, self.basic.size(), Operands { given, fetched }) });
    }

    /// Updates one piece: packed bytes `skip..skip + len` of the target.
    ///
    /// # Safety
    /// The operands hold `len` bytes.
    pub(super) unsafe fn apply(
        self,
        guard: &Guard,
        target: &Buffer,
        skip: usize,
        len: usize,
        operands: Operands,
    ) {
        let each_run = |update: &dyn Fn(*mut u8, usize, Operands)| {
            let mut rest = operands;
            target.runs(skip, len, |at, len| {
                update(at, len, rest);
                rest = rest.after(len);
            });
        };
        // SAFETY: the target's maker vouches for each run, and the caller for the operands.
        unsafe {
            if is_word(self.basic) {
                each_run(&|at, len, operands| {
                    for offset in (0..len / size_of::<u64>()).map(|word| word * size_of::<u64>()) {
                        self.apply_to_one(guard, at.add(offset), operands.after(offset));
                    }
                });
            } else if self.basic.size() == self.basic.extent() {
                guard.during(|| each_run(&|at, len, operands| self.apply_plainly(at, len, operands)));
            } else {
                guard.during(|| self.apply_to_padded(target, skip, len, operands));
            }
        }
    }

    /// # Safety
    /// The run and the operands hold `len` bytes.
    unsafe fn apply_plainly(self, at: *mut u8, len: usize, operands: Operands) {
        // SAFETY: as the caller promises.
        unsafe {
            if let Some(fetched) = operands.fetched {
                ptr::copy(at, fetched, len);
            }
            if self.operation != Operation::NoOp {
                self.kernel()(at, operands.given, at, len / self.basic.size());
            }
        }
    }

    /// A kernel wants pairs with their padding, which neither packed data nor the target need have.
    ///
    /// # Safety
    /// As for `apply`.
    unsafe fn apply_to_padded(self, target: &Buffer, skip: usize, len: usize, operands: Operands) {
        let (count, map) = (len / self.basic.size(), Rc::new(TypeMap::basic(self.basic)));
        let room = count * self.basic.extent();
        let mut scratch = vec![0u8; 3 * room];
        let [packed, left, right] =
            [0, room, 2 * room].map(|offset| scratch.as_mut_ptr().wrapping_add(offset));
        // SAFETY: each third of the scratch space holds `count` pairs, and the caller vouches for the rest.
        unsafe {
            target.pack(skip, packed, len);
            if let Some(fetched) = operands.fetched {
                ptr::copy(packed, fetched, len);
            }
            if self.operation != Operation::NoOp {
                let values = Buffer::new(left, count, &map);
                values.unpack(0, packed, len);
                Buffer::new(right, count, &map).unpack(0, operands.given, len);
                self.kernel()(left, right, left, count);
                values.pack(0, packed, len);
                target.unpack(skip, packed, len);
            }
        }
    }
}

/// Replaces the integer at `at` with `given` if it equals `expected`, and fetches what it was.
///
/// # Safety
/// Each pointer leads to one `basic`.
#[inline(always)]
pub(super) unsafe fn compare_and_swap(
    guard: &Guard,
    basic: Basic,
    at: *mut u8,
    [given, expected]: [*const u8; 2],
    fetched: *mut u8,
) {
    // SAFETY: as the caller promises. No integer is wider than a `u128`.
    unsafe {
        if let Some(word) = word_at(basic, at) {
            let [given, expected] = [given, expected].map(|it| it.cast::<u64>().read_unaligned());
            let (Ok(old) | Err(old)) = word.compare_exchange(expected, given, SeqCst, SeqCst);
            return fetched.cast::<u64>().write_unaligned(old);
        }
        guard.during(|| {
            let [old, expected] = [at.cast_const(), expected].map(|from| {
                let mut value = 0u128;
                ptr::copy(from, (&raw mut value).cast(), basic.size());
                value
            });
            if old == expected {
                ptr::copy(given, at, basic.size());
            }
            ptr::copy((&raw const old).cast(), fetched, basic.size());
        });
    }
}
