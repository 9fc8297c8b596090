//! Feeds a parser damaged forms of valid input, from a seed. It must neither panic nor take much memory.
//!
//! `FUZZ_SECONDS` makes each test run for so long, and `FUZZ_SEED` gives it other input.

mod damage;
mod memory;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;

/// An ordinary run ends at whichever comes first, so a slow machine tries nothing that a fast one has not.
const CASES: u64 = 20_000;
const TIME: Duration = Duration::from_secs(1);

/// What a parser of a few kilobytes may allocate, unless its limits say otherwise.
pub const MODEST: usize = 4 << 20;

fn number(variable: &str) -> Option<u64> {
    let text = std::env::var(variable).ok()?;
    Some(text.trim().parse().unwrap_or_else(|_| panic!("{variable}={text:?} is not a whole number")))
}

/// Has `parse` try input that is made from the samples, each time with at most `most_bytes` of memory.
///
/// It returns whether it has accepted the input. It must accept every sample, which shows that they are valid.
pub fn fuzz(samples: &[impl AsRef<[u8]>], most_bytes: usize, mut parse: impl FnMut(&[u8]) -> bool) {
    let samples: Vec<&[u8]> = samples.iter().map(AsRef::as_ref).collect();
    let mut attempt = |input: &[u8]| {
        let (result, bytes) = memory::peak_during(|| catch_unwind(AssertUnwindSafe(|| parse(input))));
        // A panic comes first, since printing its backtrace takes memory.
        let accepted = result.unwrap_or_else(|_| panic!("the input was b\"{}\"", input.escape_ascii()));
        assert!(bytes <= most_bytes, "{bytes} bytes were allocated for b\"{}\"", input.escape_ascii());
        accepted
    };
    for sample in &samples {
        assert!(attempt(sample), "the sample b\"{}\" is refused", sample.escape_ascii());
    }
    let (most, time) = number("FUZZ_SECONDS").map_or((CASES, TIME), |it| (u64::MAX, Duration::from_secs(it)));
    let (mut random, start) = (Rng::with_seed(number("FUZZ_SEED").unwrap_or(0)), Instant::now());
    let (mut cases, mut accepted) = (0, 0);
    while cases < most && start.elapsed() < time {
        accepted += u64::from(attempt(&damage::input(&mut random, &samples)));
        cases += 1;
    }
    println!("{}: {cases} inputs, {accepted} accepted", std::thread::current().name().unwrap_or_default());
}

/// As [`fuzz`], for a parser of text.
pub fn fuzz_text(samples: &[impl AsRef<[u8]>], most_bytes: usize, mut parse: impl FnMut(&str) -> bool) {
    fuzz(samples, most_bytes, |bytes| parse(&String::from_utf8_lossy(bytes)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the input was")]
    fn a_parser_that_trusts_an_index_is_caught() {
        fuzz(&[[1, 7]], MODEST, |bytes| bytes.first().is_some_and(|&at| bytes[usize::from(at)] == 7));
    }

    #[test]
    #[should_panic(expected = "bytes were allocated")]
    fn a_parser_that_trusts_a_count_is_caught() {
        let reserve = |count: u16| std::hint::black_box(Vec::<u64>::with_capacity(count.into())).is_empty();
        fuzz_text(&["12"], 1000, |text| text.parse().is_ok_and(reserve));
    }
}
