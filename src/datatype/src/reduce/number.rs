//! Arithmetic on single elements.
//!
//! Reals are compared and tested by their bits. That raises no floating-point exception, and serves
//! the formats that the processor lacks as well.

/// What integers and reals have in common.
pub(super) trait Number: Copy {
    /// Orders as the numbers do.
    type Key: Copy + Ord;
    const ZERO: Self;
    const ONE: Self;

    /// A NaN's key is the greatest of all if `NAN_HIGH`, and otherwise the least.
    fn key<const NAN_HIGH: bool>(self) -> Self::Key;
    /// The greater or the lesser, more cheaply than by keys. Here -0 is below +0.
    fn extreme<const GREATER: bool>(self, other: Self) -> Self;
    fn is_true(self) -> bool;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

pub(super) trait Float: Number {
    const NAN: Self;

    fn is_nan_bits(self) -> bool;
    /// The product of two complex numbers, by the schoolbook formula and with no fused operation.
    fn complex_product(left: [Self; 2], right: [Self; 2]) -> [Self; 2];
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Number for $type {
            type Key = Self;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn key<const NAN_HIGH: bool>(self) -> Self {
                self
            }

            #[inline(always)]
            fn extreme<const GREATER: bool>(self, other: Self) -> Self {
                if GREATER { self.max(other) } else { self.min(other) }
            }

            #[inline(always)]
            fn is_true(self) -> bool {
                self != 0
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

/// Describes a format by its bits. The type has `from_bits`, `to_bits`, `+`, `-` and `*`.
macro_rules! float {
    ($type:ty, key $key:ty, sign $sign:literal, one $one:expr, infinity $infinity:expr, quiet $quiet:literal) => {
        impl Number for $type {
            type Key = $key;
            const ZERO: Self = Self::from_bits(0);
            const ONE: Self = Self::from_bits($one);

            #[inline(always)]
            fn key<const NAN_HIGH: bool>(self) -> $key {
                let magnitude = (self.to_bits() & ((1 << $sign) - 1)).cast_signed();
                let negative = (self.to_bits() << (<$key>::BITS - 1 - $sign)).cast_signed() < 0;
                let key = if negative { -magnitude } else { magnitude };
                let nan = if NAN_HIGH { <$key>::MAX } else { <$key>::MIN };
                if self.is_nan_bits() { nan } else { key }
            }

            #[inline(always)]
            fn extreme<const GREATER: bool>(self, other: Self) -> Self {
                let signed = |real: Self| (real.to_bits() << (<$key>::BITS - 1 - $sign)).cast_signed();
                let (a, b) = (signed(self), signed(other));
                // Reals order as their bits do, but in reverse if both are negative.
                let beaten = (if GREATER { b > a } else { b < a }) ^ (a & b < 0);
                if (beaten | other.is_nan_bits()) & !self.is_nan_bits() { other } else { self }
            }

            #[inline(always)]
            fn is_true(self) -> bool {
                self.to_bits() & ((1 << $sign) - 1) != 0
            }

            // Of two NaNs the processor keeps one by operand order, which the compiler may swap.
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                let sum = self + other;
                if self.is_nan_bits() { self } else { sum }
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                let product = self * other;
                if self.is_nan_bits() { self } else { product }
            }
        }

        impl Float for $type {
            const NAN: Self = Self::from_bits($infinity | 1 << $quiet);

            #[inline(always)]
            fn is_nan_bits(self) -> bool {
                (self.to_bits() & ((1 << $sign) - 1)).cast_signed() > $infinity
            }

            #[inline(always)]
            fn complex_product([a, b]: [Self; 2], [c, d]: [Self; 2]) -> [Self; 2] {
                [a * c - b * d, a * d + b * c]
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use float;

float!(half::f16, key i16, sign 15, one 0xf << 10, infinity 0x1f << 10, quiet 9);
float!(f32, key i32, sign 31, one 0x7f << 23, infinity 0xff << 23, quiet 22);
float!(f64, key i64, sign 63, one 0x3ff << 52, infinity 0x7ff << 52, quiet 51);

/// An operation on two elements.
pub(super) trait Combine<T> {
    fn combine(left: T, right: T) -> T;
}

/// One direction of comparison.
pub(super) trait Extreme {
    fn beats<T: Number>(one: T, other: T) -> bool;
}

impl Extreme for Greatest {
    #[inline(always)]
    fn beats<T: Number>(one: T, other: T) -> bool {
        one.key::<true>() > other.key::<true>()
    }
}

impl Extreme for Least {
    #[inline(always)]
    fn beats<T: Number>(one: T, other: T) -> bool {
        one.key::<false>() < other.key::<false>()
    }
}

#[inline(always)]
fn truth<T: Number>(value: bool) -> T {
    if value { T::ONE } else { T::ZERO }
}

macro_rules! operations {
    ($($name:ident $(<T: $bound:ident>)? ($left:ident, $right:ident: $type:ty) => $result:expr;)*) => {$(
        pub(super) struct $name;

        impl$(<T: $bound>)? Combine<$type> for $name {
            #[inline(always)]
            fn combine($left: $type, $right: $type) -> $type {
                $result
            }
        }
    )*};
}

operations! {
    Greatest<T: Number>(a, b: T) => a.extreme::<true>(b);
    Least<T: Number>(a, b: T) => a.extreme::<false>(b);
    Add<T: Number>(a, b: T) => a.plus(b);
    Multiply<T: Number>(a, b: T) => a.times(b);
    Both<T: Number>(a, b: T) => truth(a.is_true() & b.is_true());
    Either<T: Number>(a, b: T) => truth(a.is_true() | b.is_true());
    ExactlyOne<T: Number>(a, b: T) => truth(a.is_true() ^ b.is_true());
    BitAnd(a, b: u8) => a & b;
    BitOr(a, b: u8) => a | b;
    BitXor(a, b: u8) => a ^ b;
    MultiplyComplex<T: Float>(a, b: [T; 2]) => {
        // Which NaN comes out would depend on the instructions that the compiler chose.
        let [real, imaginary] = T::complex_product(a, b);
        let settled = |part: T| if part.is_nan_bits() { T::NAN } else { part };
        [settled(real), settled(imaginary)]
    };
}
