//! What is particular to x86-64: wider vectors, and the two 16-byte reals that Rust has no type for.

use std::arch::asm;
use std::arch::x86_64::{__m128i, _MM_HINT_T0, _mm_prefetch};
use std::{mem, ops};

use super::loops::{InstructionSet, elementwise};
use super::number::{Combine, Float, Number, float};

#[inline(always)]
pub(super) fn prefetch(line: *const u8) {
    // SAFETY: a prefetch has no effect that a program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(line.cast()) }
}

pub(super) struct Avx2;

impl Avx2 {
    pub(super) fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
    }
}

impl InstructionSet for Avx2 {
    #[target_feature(enable = "avx2")]
    unsafe fn apply<T: Copy, Op: Combine<T>>(left: *const u8, right: *const u8, out: *mut u8, count: usize) {
        // SAFETY: the contract is the same.
        unsafe { elementwise::<T, Op>(left, right, out, count) }
    }
}

/// Declares a real whose `+`, `-` and `*` are the given uses of `$apply!`.
macro_rules! wide_real {
    ($(#[$doc:meta])* $name:ident by $apply:ident: $add:tt $sub:tt $mul:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub(super) struct $name(u128);

        impl $name {
            const fn from_bits(bits: u128) -> Self {
                Self(bits)
            }

            const fn to_bits(self) -> u128 {
                self.0
            }
        }

        wide_real!($name Add add $apply $add);
        wide_real!($name Sub sub $apply $sub);
        wide_real!($name Mul mul $apply $mul);
    };
    ($name:ident $trait:ident $method:ident $apply:ident $how:tt) => {
        impl ops::$trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($apply!($how, self.0, other.0))
            }
        }
    };
}

macro_rules! x87 {
    ($instruction:literal, $left:expr, $right:expr) => {{
        let mut result = 0_u128;
        // SAFETY: it reads 10 bytes of each operand, writes 10 of the result, and empties the x87 stack.
        unsafe {
            asm!(
                "fld tbyte ptr [{left}]",
                "fld tbyte ptr [{right}]",
                concat!($instruction, " st(1), st"),
                "fstp tbyte ptr [{result}]",
                left = in(reg) &$left,
                right = in(reg) &$right,
                result = in(reg) &mut result,
                out("st(0)") _, out("st(1)") _, out("st(2)") _, out("st(3)") _,
                out("st(4)") _, out("st(5)") _, out("st(6)") _, out("st(7)") _,
                options(nostack),
            );
        }
        result
    }};
}

// The compiler's run-time support has these. They take and return `__float128`, which only assembly can pass.
unsafe extern "C" {
    fn __addtf3();
    fn __subtf3();
    fn __multf3();
}

macro_rules! soft_float {
    ($function:ident, $left:expr, $right:expr) => {{
        let result: __m128i;
        // SAFETY: this is a C call with its operands in vector registers, and any 16 bytes are both types.
        unsafe {
            asm!(
                "call {function}",
                function = sym $function,
                inout("xmm0") mem::transmute::<u128, __m128i>($left) => result,
                in("xmm1") mem::transmute::<u128, __m128i>($right),
                clobber_abi("C"),
            );
            mem::transmute::<__m128i, u128>(result)
        }
    }};
}

wide_real! {
    /// C's `long double`. The top 48 bits are padding, and may hold anything.
    Extended by x87: "faddp" "fsubp" "fmulp"
}

wide_real! {
    /// Fortran's `REAL*16`.
    Quad by soft_float: __addtf3 __subtf3 __multf3
}

float!(Extended, key i128, sign 79, one 0x3fff << 64 | 1 << 63, infinity 0x7fff << 64 | 1 << 63, quiet 62);
float!(Quad, key i128, sign 127, one 0x3fff << 112, infinity 0x7fff << 112, quiet 111);
