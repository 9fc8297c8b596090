//! Kernels against scalar references, for each instruction set, length, alignment and aliasing.

use std::ptr;

use fastrand::Rng;
use half::f16;

use super::Operation::*;
use super::{Kernel, Operation, Portable, kernel, select};
use crate::{Basic, Class, Precision};

fn kernels(op: Operation, basic: Basic) -> impl Iterator<Item = Kernel> {
    kernel(op, basic).into_iter().chain(select::<Portable>(op, basic))
}

fn cases() -> impl Iterator<Item = (Operation, Basic)> {
    let all = Operation::ALL.iter().flat_map(|&op| Basic::ALL.iter().map(move |&basic| (op, basic)));
    all.filter(|&(op, basic)| kernel(op, basic).is_some())
}

fn run(kernel: Kernel, basic: Basic, left: &[u8], right: &[u8]) -> Vec<u8> {
    let mut out = vec![0; left.len()];
    // SAFETY: the three arrays are equally long.
    unsafe { kernel(left.as_ptr(), right.as_ptr(), out.as_mut_ptr(), left.len() / basic.extent()) };
    out
}

fn bytes(bits: u128, size: usize) -> Vec<u8> {
    bits.to_le_bytes()[..size].to_vec()
}

/// `value` is a small dyadic number, so every format holds it, and what is computed from it, exactly.
fn real(precision: Precision, value: f64) -> Vec<u8> {
    let bits = u128::from(value.to_bits());
    let (sign, fraction) = (bits >> 63, bits & ((1 << 52) - 1));
    let exponent = if value == 0.0 { 0 } else { (bits >> 52 & 0x7ff) + 16383 - 1023 };
    let leading = u128::from(value != 0.0) << 63;
    match precision {
        Precision::Half => f16::from_f64(value).to_le_bytes().to_vec(),
        Precision::Single => (value as f32).to_le_bytes().to_vec(),
        Precision::Double => value.to_le_bytes().to_vec(),
        Precision::Extended => bytes(sign << 79 | exponent << 64 | leading | fraction << 11, 16),
        Precision::Quad => bytes(sign << 127 | exponent << 112 | fraction << 60, 16),
    }
}

fn number(basic: Basic, value: f64) -> Vec<u8> {
    match basic.class() {
        Class::Real(precision) => real(precision, value),
        _ => bytes(value as i128 as u128, basic.size()),
    }
}

fn logical(op: Operation, a: bool, b: bool) -> u8 {
    u8::from(match op {
        Land => a && b,
        Lor => a || b,
        _ => a != b,
    })
}

fn integer_sample(op: Operation, basic: Basic, rng: &mut Rng) -> [Vec<u8>; 3] {
    let unused = 128 - 8 * basic.size();
    let mut draw = || {
        let bits = if rng.u8(..4) == 0 { 0 } else { rng.u128(..) << unused };
        if basic.class() == Class::Signed { bits as i128 >> unused } else { (bits >> unused) as i128 }
    };
    let (a, b) = (draw(), draw());
    let result = match op {
        Max => a.max(b),
        Min => a.min(b),
        Sum => a.wrapping_add(b),
        Prod => a.wrapping_mul(b),
        Band => a & b,
        Bor => a | b,
        Bxor => a ^ b,
        _ => logical(op, a != 0, b != 0).into(),
    };
    [a, b, result].map(|value| bytes(value as u128, basic.size()))
}

const PADDING: u8 = 0xa5;

/// The bytes of a left operand, a right operand and their result.
fn sample(op: Operation, basic: Basic, rng: &mut Rng) -> [Vec<u8>; 3] {
    let [a, b, c, d] = [(); 4].map(|()| f64::from(rng.i8(-6..7)));
    match (basic.class(), op) {
        (Class::Pair(value, index), _) => {
            let left_wins = match op {
                Minloc => (a, c) <= (b, d),
                Maxloc => (-a, c) <= (-b, d),
                _ => op == NoOp,
            };
            [(a, c), (b, d), if left_wins { (a, c) } else { (b, d) }].map(|pair| {
                let mut bytes = number(value, pair.0);
                bytes.resize(value.size().max(index.size()), PADDING);
                bytes.extend(number(index, pair.1));
                bytes.resize(basic.extent(), PADDING);
                bytes
            })
        }
        (_, Replace | NoOp) => {
            let [a, b] = [(); 2].map(|()| (0..basic.size()).map(|_| rng.u8(..)).collect::<Vec<_>>());
            [a.clone(), b.clone(), if op == Replace { b } else { a }]
        }
        (Class::Real(precision), _) => {
            let result = match op {
                Max => a.max(b),
                Min => a.min(b),
                Sum => a + b,
                Prod => a * b,
                _ => logical(op, a != 0.0, b != 0.0).into(),
            };
            [a, b, result].map(|value| real(precision, value))
        }
        (Class::Complex(precision), _) => {
            let result = if op == Sum { [a + c, b + d] } else { [a * c - b * d, a * d + b * c] };
            [[a, b], [c, d], result].map(|parts| parts.map(|part| real(precision, part)).concat())
        }
        _ => integer_sample(op, basic, rng),
    }
}

#[test]
fn every_kernel_matches_its_reference() {
    let mut rng = Rng::with_seed(1);
    for (op, basic) in cases() {
        let longest = 140 / basic.extent() + 3;
        let samples: Vec<_> = (0..longest).map(|_| sample(op, basic, &mut rng)).collect();
        let [left, right, results] =
            [0, 1, 2].map(|side| samples.iter().flat_map(|sample| sample[side].clone()).collect::<Vec<_>>());
        for (kernel, count) in kernels(op, basic).flat_map(|kernel| (0..=longest).map(move |n| (kernel, n))) {
            for out in 0..3 {
                let (len, shifts) = (count * basic.extent(), [(); 3].map(|()| rng.usize(..32)));
                let mut arrays = [(); 3].map(|()| vec![PADDING; len + 64]);
                arrays[0][shifts[0]..][..len].copy_from_slice(&left[..len]);
                arrays[1][shifts[1]..][..len].copy_from_slice(&right[..len]);
                let mut expected = arrays.clone();
                expected[out][shifts[out]..][..len].copy_from_slice(&results[..len]);
                let at = [0, 1, 2].map(|side| arrays[side].as_mut_ptr().wrapping_add(shifts[side]));
                // SAFETY: each array has `count` elements after its shift.
                unsafe { kernel(at[0], at[1], at[out], count) };
                assert_eq!(arrays, expected, "{op:?} of {count} {basic:?} into array {out}");
            }
        }
    }
}

#[test]
fn instruction_sets_agree_on_any_bits() {
    let mut rng = Rng::with_seed(2);
    for (op, basic) in cases() {
        // Many 0xff bytes make many NaNs.
        let mut draw = || -> Vec<u8> {
            (0..101 * basic.extent()).map(|_| if rng.bool() { 0xff } else { rng.u8(..) }).collect()
        };
        let (left, right) = (draw(), draw());
        let one_by_one = left.chunks(basic.extent()).zip(right.chunks(basic.extent()));
        let portable = select::<Portable>(op, basic).unwrap();
        let expected: Vec<u8> = one_by_one.flat_map(|(a, b)| run(portable, basic, a, b)).collect();
        for kernel in kernels(op, basic) {
            assert_eq!(run(kernel, basic, &left, &right), expected, "{op:?} of {basic:?}");
        }
    }
}

#[test]
fn unused_operands_may_be_null() {
    for (op, basic) in cases() {
        let (kernel, mut data) = (kernel(op, basic).unwrap(), [7; 32]);
        // SAFETY: nothing is accessed with a count of 0, and `NoOp` reads only its left operand.
        unsafe {
            kernel(ptr::null(), ptr::null(), ptr::null_mut(), 0);
            if op == NoOp {
                kernel([9; 32].as_ptr(), ptr::null(), data.as_mut_ptr(), 1);
                assert_eq!(data[0], 9);
            }
        }
    }
}

#[test]
fn operations_apply_to_their_types_only() {
    let allowed = |basic| Vec::from_iter(cases().filter(|case| case.1 == basic).map(|case| case.0));
    assert_eq!(allowed(Basic::Byte), [Band, Bor, Bxor, Replace, NoOp]);
    assert_eq!(allowed(Basic::Logical16), [Land, Lor, Lxor, Replace, NoOp]);
    assert_eq!(allowed(Basic::Wchar), [Replace, NoOp]);
    assert_eq!(allowed(Basic::Lb), []);
    for &basic in Basic::ALL {
        match basic.class() {
            Class::Signed | Class::Unsigned => assert_eq!(allowed(basic).len(), 12),
            Class::Real(_) => {
                assert_eq!(allowed(basic), [Max, Min, Sum, Prod, Land, Lor, Lxor, Replace, NoOp])
            }
            Class::Complex(_) => assert_eq!(allowed(basic), [Sum, Prod, Replace, NoOp]),
            Class::Pair(..) => assert_eq!(allowed(basic), [Minloc, Maxloc, Replace, NoOp]),
            _ => {}
        }
    }
    assert!(Operation::ALL.iter().enumerate().all(|(index, &op)| op as usize == index));
}

#[test]
fn wide_reals_keep_their_last_bit() {
    let extended = |exponent: u128, low: u128| exponent << 64 | 1 << 63 | low;
    let cases = [
        (Basic::LongDouble, extended(16383, 0) | 0xdead << 100, extended(16383 - 63, 0), extended(16383, 1)),
        (Basic::Real16, 16383 << 112, (16383 - 112) << 112, 16383 << 112 | 1),
    ];
    for (basic, one, epsilon, sum) in cases {
        let [one, epsilon, sum] = [one, epsilon, sum].map(u128::to_le_bytes);
        assert_eq!(run(kernel(Sum, basic).unwrap(), basic, &one, &epsilon), sum);
        assert_eq!(run(kernel(Max, basic).unwrap(), basic, &one, &sum), sum);
    }
}

/// Whether `work` raises invalid, divide-by-zero or overflow: the exceptions that programs trap.
#[cfg(target_arch = "x86_64")]
fn raises(work: impl FnOnce()) -> bool {
    const TRAPPED: i32 = 0x01 | 0x04 | 0x08;
    #[link(name = "m")]
    unsafe extern "C" {
        safe fn feclearexcept(which: i32) -> i32;
        safe fn fetestexcept(which: i32) -> i32;
    }
    feclearexcept(TRAPPED);
    work();
    fetestexcept(TRAPPED) != 0
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_nan_spreads_without_an_exception() {
    let [nan, one, huge] = [f64::NAN, 1.0, f64::MAX].map(|value| value.to_le_bytes().repeat(19));
    for kernel in [Max, Min, Sum, Prod].into_iter().flat_map(|op| kernels(op, Basic::Double)) {
        assert!(!raises(|| assert_eq!(run(kernel, Basic::Double, &nan, &one), nan)));
        assert!(!raises(|| assert_eq!(run(kernel, Basic::Double, &one, &nan), nan)));
    }
    assert!(raises(|| drop(run(kernel(Sum, Basic::Double).unwrap(), Basic::Double, &huge, &huge))));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn ordinary_numbers_raise_no_exception() {
    let mut rng = Rng::with_seed(3);
    for (op, basic) in cases() {
        let samples: Vec<_> = (0..39).map(|_| sample(op, basic, &mut rng)).collect();
        let [left, right] =
            [0, 1].map(|side| Vec::from_iter(samples.iter().flat_map(|sample| sample[side].clone())));
        for kernel in kernels(op, basic) {
            assert!(!raises(|| drop(run(kernel, basic, &left, &right))), "{op:?} of {basic:?}");
        }
    }
}
