//! A datatype from another process is refused, or stays within the bounds that it claims.

use std::ops::ControlFlow::Continue;

use ferry_datatype::TypeMap;
use ferry_fuzz::{MODEST, fuzz};

/// A vector of the fourth basic type, a list, and an indexed node of a list. 0x7f is -1.
const SAMPLES: [&[u8]; 3] = [
    &[3, 0, 48, 0, 0, 3, 16, 8],
    &[0x7f, 0, 40, 1, 0, 2, 0, 1, 0, 4, 8, 3, 8, 2, 0, 2, 40, 0x7f],
    &[0x7f, 0, 60, 2, 0, 2, 0, 1, 0, 1, 4, 1, 0, 2, 1, 0, 1, 0, 0x7f, 3, 0, 9, 20, 0, 2, 50, 0x7e],
];

#[test]
fn fuzz_encodings() {
    fuzz(&SAMPLES, MODEST, |mut bytes| {
        let Ok(map) = TypeMap::decode(&mut bytes) else { return false };
        let (lowest, extent) = map.span(1).expect("one element has its bounds");
        let len = map.size().min(200);
        for start in [0, (map.size() - len) / 2, map.size() - len] {
            _ = map.runs(start, len, |at, len| {
                assert!(at >= lowest && at.abs_diff(lowest) + len <= extent);
                Continue(())
            });
        }
        let mut again = Vec::new();
        map.encode(&mut again);
        let copy = TypeMap::decode(&mut &again[..]).expect("what is written reads back");
        assert_eq!((copy.size(), copy.extent()), (map.size(), map.extent()));
        true
    });
}
