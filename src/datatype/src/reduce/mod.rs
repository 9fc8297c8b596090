//! The predefined reduction operations: which types each applies to, and its kernel for them.

mod loops;
mod number;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use loops::{InstructionSet, Portable, bitwise, located, replace, replace_pairs};
use number::*;

use crate::{Basic, Class, Precision};

/// Computes `out[i] = left[i] op right[i]` for `count` elements, which are [`Basic::extent`] apart.
///
/// `out` may equal either input but not otherwise overlap it. No pointer need be aligned, and with
/// a count of 0 none need be valid. A pair's padding is left as it is.
pub type Kernel = unsafe fn(left: *const u8, right: *const u8, out: *mut u8, count: usize);

/// A predefined operation. A NaN wins every maximum and minimum, on whichever side it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[allow(missing_docs, reason = "the names are the standard's")]
pub enum Operation {
    Max,
    Min,
    Sum,
    Prod,
    Land,
    Band,
    Lor,
    Bor,
    Lxor,
    Bxor,
    Minloc,
    Maxloc,
    /// Gives the right operand, which is the origin's in an accumulate, and never reads the left.
    Replace,
    /// Gives the left operand, and never reads the right.
    NoOp,
}

impl Operation {
    /// Every operation, in the order of the discriminants.
    pub const ALL: &[Operation] = {
        use Operation::*;
        &[Max, Min, Sum, Prod, Land, Band, Lor, Bor, Lxor, Bxor, Minloc, Maxloc, Replace, NoOp]
    };

    /// The standard's name, such as `MPI_SUM`.
    pub const fn name(self) -> &'static str {
        match self {
            Operation::Max => "MPI_MAX",
            Operation::Min => "MPI_MIN",
            Operation::Sum => "MPI_SUM",
            Operation::Prod => "MPI_PROD",
            Operation::Land => "MPI_LAND",
            Operation::Band => "MPI_BAND",
            Operation::Lor => "MPI_LOR",
            Operation::Bor => "MPI_BOR",
            Operation::Lxor => "MPI_LXOR",
            Operation::Bxor => "MPI_BXOR",
            Operation::Minloc => "MPI_MINLOC",
            Operation::Maxloc => "MPI_MAXLOC",
            Operation::Replace => "MPI_REPLACE",
            Operation::NoOp => "MPI_NO_OP",
        }
    }
}

/// The fastest kernel that this processor can run, if `op` applies to `basic`.
///
/// Beyond the standard, characters are small signed integers, and the logical operations apply to
/// all integers and reals. Every processor gives the same bits.
pub fn kernel(op: Operation, basic: Basic) -> Option<Kernel> {
    #[cfg(target_arch = "x86_64")]
    if x86::Avx2::is_available() {
        return select::<x86::Avx2>(op, basic);
    }
    select::<Portable>(op, basic)
}

/// Reals that no vector unit handles are compiled only once, as [`Portable`].
fn select<S: InstructionSet>(op: Operation, basic: Basic) -> Option<Kernel> {
    use Operation::*;
    use Precision::*;
    let signed = basic.class() == Class::Signed;
    match (basic.class(), op) {
        (Class::Marker, _) => None,
        (Class::Pair(value, _), _) => pair(op, value),
        (_, Replace | NoOp) => copy(op, basic.size()),
        (Class::Signed | Class::Unsigned, _)
        | (Class::Logical, Land | Lor | Lxor)
        | (Class::Bits, Band | Bor | Bxor) => match basic.size() {
            1 => integer::<S, u8, i8>(op, signed),
            2 => integer::<S, u16, i16>(op, signed),
            4 => integer::<S, u32, i32>(op, signed),
            8 => integer::<S, u64, i64>(op, signed),
            _ => integer::<S, u128, i128>(op, signed),
        },
        (Class::Real(Half), _) => real::<Portable, half::f16>(op),
        (Class::Real(Single), _) => real::<S, f32>(op),
        (Class::Real(Double), _) => real::<S, f64>(op),
        (Class::Complex(Half), _) => complex::<Portable, half::f16>(op),
        (Class::Complex(Single), _) => complex::<S, f32>(op),
        (Class::Complex(Double), _) => complex::<S, f64>(op),
        #[cfg(target_arch = "x86_64")]
        (Class::Real(Extended), _) => real::<Portable, x86::Extended>(op),
        #[cfg(target_arch = "x86_64")]
        (Class::Real(Quad), _) => real::<Portable, x86::Quad>(op),
        #[cfg(target_arch = "x86_64")]
        (Class::Complex(Extended), _) => complex::<Portable, x86::Extended>(op),
        #[cfg(target_arch = "x86_64")]
        (Class::Complex(Quad), _) => complex::<Portable, x86::Quad>(op),
        _ => None,
    }
}

/// Only comparisons tell `Signed` from `T`.
fn integer<S: InstructionSet, T: Number, Signed: Number>(op: Operation, signed: bool) -> Option<Kernel> {
    match op {
        Operation::Max if signed => Some(S::apply::<Signed, Greatest>),
        Operation::Min if signed => Some(S::apply::<Signed, Least>),
        Operation::Band => Some(bitwise::<S, T, BitAnd>),
        Operation::Bor => Some(bitwise::<S, T, BitOr>),
        Operation::Bxor => Some(bitwise::<S, T, BitXor>),
        _ => real::<S, T>(op),
    }
}

fn real<S: InstructionSet, T: Number>(op: Operation) -> Option<Kernel> {
    match op {
        Operation::Max => Some(S::apply::<T, Greatest>),
        Operation::Min => Some(S::apply::<T, Least>),
        Operation::Sum => Some(S::apply::<T, Add>),
        Operation::Prod => Some(S::apply::<T, Multiply>),
        Operation::Land => Some(S::apply::<T, Both>),
        Operation::Lor => Some(S::apply::<T, Either>),
        Operation::Lxor => Some(S::apply::<T, ExactlyOne>),
        _ => None,
    }
}

fn complex<S: InstructionSet, T: Float>(op: Operation) -> Option<Kernel> {
    match op {
        Operation::Sum => {
            // SAFETY: an array of complex numbers is an array of twice as many reals.
            Some(|left, right, out, count| unsafe { S::apply::<T, Add>(left, right, out, 2 * count) })
        }
        Operation::Prod => Some(S::apply::<[T; 2], MultiplyComplex>),
        _ => None,
    }
}

fn pair(op: Operation, value: Basic) -> Option<Kernel> {
    match value {
        Basic::Short => pair_of::<i16, i32>(op),
        Basic::Int | Basic::Integer => pair_of::<i32, i32>(op),
        Basic::Long => pair_of::<i64, i32>(op),
        Basic::Float => pair_of::<f32, i32>(op),
        Basic::Double => pair_of::<f64, i32>(op),
        Basic::Real => pair_of::<f32, f32>(op),
        Basic::DoublePrecision => pair_of::<f64, f64>(op),
        #[cfg(target_arch = "x86_64")]
        Basic::LongDouble => pair_of::<x86::Extended, i32>(op),
        _ => None,
    }
}

fn pair_of<Value: Number, Index: Number>(op: Operation) -> Option<Kernel> {
    match op {
        Operation::Minloc => Some(located::<Value, Index, Least>),
        Operation::Maxloc => Some(located::<Value, Index, Greatest>),
        Operation::Replace => Some(replace_pairs::<Value, Index, true>),
        Operation::NoOp => Some(replace_pairs::<Value, Index, false>),
        _ => None,
    }
}

fn copy(op: Operation, size: usize) -> Option<Kernel> {
    fn sized<const SIZE: usize>(op: Operation) -> Option<Kernel> {
        Some(if op == Operation::Replace { replace::<SIZE, true> } else { replace::<SIZE, false> })
    }
    match size {
        1 => sized::<1>(op),
        2 => sized::<2>(op),
        4 => sized::<4>(op),
        8 => sized::<8>(op),
        16 => sized::<16>(op),
        32 => sized::<32>(op),
        _ => None,
    }
}
