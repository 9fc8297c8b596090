//! The ways in which a sample is damaged.

use std::ops::Range;

use fastrand::Rng;

const LONGEST: usize = 16 << 10;

/// Mostly a sample with a few faults, and now and then mere noise.
pub(crate) fn input(random: &mut Rng, samples: &[&[u8]]) -> Vec<u8> {
    if random.u8(..32) == 0 {
        return (0..random.usize(..200)).map(|_| random.u8(..)).collect();
    }
    let mut bytes = samples[random.usize(..samples.len())].to_vec();
    for _ in 0..1 << random.u8(..4) {
        let (place, replacement) = fault(random, &bytes, samples);
        bytes.splice(place, replacement);
        bytes.truncate(LONGEST);
    }
    bytes
}

fn stretch(random: &mut Rng, len: usize) -> Range<usize> {
    let (start, most) = (random.usize(..=len), 1 << random.u8(..8));
    start..len.min(start + random.usize(1..=most))
}

/// A number at or near a power of two, or its negative.
fn edge(random: &mut Rng) -> u64 {
    let bits = [random.u32(..8), random.u32(..=64), 31, 32, 63, 64][random.usize(..6)];
    1u64.unbounded_shl(bits).wrapping_add_signed(random.i64(-2..=1))
}

/// A part of the bytes, and what takes its place.
fn fault(random: &mut Rng, bytes: &[u8], samples: &[&[u8]]) -> (Range<usize>, Vec<u8>) {
    let place = stretch(random, bytes.len());
    let at = place.start;
    let over = |start: usize, new: &[u8]| (start..bytes.len().min(start + new.len()), new.to_vec());
    match random.u8(..10) {
        0 => over(at, &[random.u8(..)]),
        1 => over(at, &[bytes.get(at).map_or(0, |byte| byte ^ 1 << random.u8(..8))]),
        2 => over(at, &[bytes.get(at).map_or(0, |byte| byte.wrapping_add_signed(random.i8(-3..=3)))]),
        3 => {
            let width = 1 << random.u8(..4);
            over(at - at % width, &edge(random).to_le_bytes()[..width])
        }
        4 => {
            let digits = |from: usize, are: bool| {
                from + bytes[from..].iter().take_while(|it| it.is_ascii_digit() == are).count()
            };
            let start = digits(at, false);
            (start..digits(start, true), edge(random).to_string().into_bytes())
        }
        // A long number, where seven bits go in a byte.
        5 => {
            (at..bytes.len().min(at + 1), [vec![0xff; random.usize(1..10)], vec![random.u8(..128)]].concat())
        }
        6 => (place, Vec::new()),
        7 => (at..bytes.len(), Vec::new()),
        8 => {
            let times = 1 << random.u8(..8);
            (at..at, bytes[place].repeat(times))
        }
        _ => {
            let other = samples[random.usize(..samples.len())];
            (if random.bool() { place } else { at..at }, other[stretch(random, other.len())].to_vec())
        }
    }
}
