//! Seeded random types must behave as their models do.

use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use fastrand::Rng;
use ferry_datatype::{Basic, Buffer, Class, Precision, TypeMap, external32};

use crate::model::{self, Model};

/// Some number of elements of a type, in memory full of noise.
struct Array {
    map: Rc<TypeMap>,
    count: usize,
    model: Model,
    /// The index in `memory` of each packed byte.
    places: Vec<usize>,
    memory: Vec<u8>,
    origin: isize,
}

impl Array {
    fn new(rng: &mut Rng, (map, model): model::Both, count: usize) -> Array {
        let model = model.blocks([(count, 0)]);
        let origin = 8 - model.true_lb();
        let places = model.bytes().iter().map(|at| (origin + at) as usize).collect();
        let memory = noise(rng, (origin + model.true_ub() + 8) as usize);
        Array { map: Rc::new(map), count, model, places, memory, origin }
    }

    fn buffer(&mut self) -> Buffer {
        // SAFETY: the memory covers the model's true bounds, and outlives each test's use of it.
        unsafe { Buffer::new(self.memory.as_mut_ptr().wrapping_offset(self.origin), self.count, &self.map) }
    }

    fn packed(&self) -> Vec<u8> {
        self.places.iter().map(|&place| self.memory[place]).collect()
    }

    /// Overwrites the data, and nothing between it.
    fn scramble(&mut self, rng: &mut Rng) {
        self.places.iter().for_each(|&place| self.memory[place] = rng.u8(..));
    }
}

fn noise(rng: &mut Rng, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    rng.fill(&mut bytes);
    bytes
}

/// Offsets and lengths that cover `0..len`, in any order.
fn pieces(rng: &mut Rng, len: usize) -> Vec<(usize, usize)> {
    let mut cuts = Vec::from_iter((0..rng.usize(..6)).map(|_| rng.usize(..=len)).chain([0, len]));
    cuts.sort_unstable();
    let mut pieces = Vec::from_iter(cuts.windows(2).map(|cut| (cut[0], cut[1] - cut[0])));
    rng.shuffle(&mut pieces);
    pieces
}

fn for_types(mut check: impl FnMut(&mut Rng, model::Both)) {
    for seed in 0..3000 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let both = model::random(&mut rng, seed as usize % 5);
        check(&mut rng, both);
    }
}

fn for_arrays(mut check: impl FnMut(&mut Rng, Array)) {
    for_types(|rng, both| {
        let small = both.0.size() < 200 && both.0.extent().abs() < 1000;
        let count = if small && rng.bool() { rng.usize(..150) } else { rng.usize(..4) };
        let array = Array::new(rng, both, count);
        check(rng, array);
    });
}

fn check_packing(rng: &mut Rng, mut array: Array) {
    let (buffer, packed, memory) = (array.buffer(), array.packed(), array.memory.clone());
    assert_eq!(buffer.to_vec(), packed);
    for (offset, len) in pieces(rng, packed.len()) {
        let mut piece = vec![0xee; len + 2];
        // SAFETY: the piece lies within the buffer and has room.
        unsafe { buffer.pack(offset, piece.as_mut_ptr().add(1), len) };
        assert_eq!(piece, [&[0xee], &packed[offset..][..len], &[0xee]].concat());
    }
    array.scramble(rng);
    let buffer = array.buffer();
    for (offset, len) in pieces(rng, packed.len()) {
        let mut expected = array.memory.clone();
        array.places[offset..][..len].iter().for_each(|&place| expected[place] = memory[place]);
        // SAFETY: the piece lies within the buffer and the packed bytes.
        unsafe { buffer.unpack(offset, packed.as_ptr().add(offset), len) };
        assert_eq!(array.memory, expected);
    }
}

#[test]
fn bounds() {
    for_types(|_, (map, model)| {
        assert_eq!(map.size(), model.bytes().len());
        assert_eq!((map.lb(), map.extent()), (model.lb(), model.extent()));
        assert_eq!((map.true_lb(), map.true_extent()), (model.true_lb(), model.true_ub() - model.true_lb()));
        let three = model.blocks([(3, 0)]);
        assert_eq!(map.span(3), Ok((three.true_lb(), (three.true_ub() - three.true_lb()) as usize)));
        let first = model.data().next().map(|entry| entry.0);
        let alike = first.filter(|&first| model.data().all(|entry| entry.0 == first));
        match map.uniform().map(Basic::class) {
            Some(Class::Pair(value, index)) => {
                assert!(model.data().zip([value, index].into_iter().cycle()).all(|(a, b)| a.0 == b));
            }
            // A pair of integers beside plain integers is not uniform.
            None if matches!(
                alike,
                Some(Basic::Int | Basic::Integer | Basic::Real | Basic::DoublePrecision)
            ) => {}
            _ => assert_eq!(map.uniform(), alike),
        }
    });
}

#[test]
fn packing_in_any_pieces() {
    for_arrays(check_packing);
}

#[test]
fn every_run_width() {
    let (mut rng, (byte, model)) = (Rng::with_seed(0), model::basic(Basic::Byte));
    for width in 1..140 {
        for starts in [[0, 150, 300, 450], [600, 0, 150, 450]] {
            let map = TypeMap::hindexed_block(width, starts, &byte).unwrap();
            let array = Array::new(&mut rng, (map, model.blocks(starts.map(|at| (width, at)))), 1);
            check_packing(&mut rng, array);
        }
    }
}

#[test]
fn runs_are_in_order_and_joined() {
    for_arrays(|rng, mut array| {
        let (buffer, memory) = (array.buffer(), array.memory.as_ptr().addr());
        for (offset, len) in pieces(rng, buffer.len()) {
            let mut runs = Vec::new();
            buffer.runs(offset, len, |at, len| runs.push((at.addr() - memory, len)));
            let expected = array.places[offset..][..len].chunk_by(|a, b| a + 1 == *b);
            assert_eq!(runs, Vec::from_iter(expected.map(|run| (run[0], run.len()))));

            let (mut seen, wanted) = (Vec::new(), rng.usize(1..4));
            let flow = array.map.runs(offset, len, |at, len| {
                seen.push(((at + array.origin) as usize, len));
                if seen.len() == wanted { Break(()) } else { Continue(()) }
            });
            assert_eq!((&seen[..], flow.is_break()), (&runs[..wanted.min(runs.len())], wanted <= runs.len()));
        }
    });
}

#[test]
fn copying_between_layouts() {
    for_arrays(|rng, mut source| {
        let ((byte, model), len) = (model::basic(Basic::Byte), source.places.len());
        let stride = rng.isize(1..3);
        let map = TypeMap::resized(0, stride, &byte).unwrap();
        let mut target = Array::new(rng, (byte, model), len * stride as usize);
        (target.map, target.count) = (Rc::new(map), len);
        target.buffer().copy_from(&source.buffer(), len);
        assert_eq!(Vec::from_iter(target.packed().into_iter().step_by(stride as usize)), source.packed());

        let memory = source.memory.clone();
        source.scramble(rng);
        source.buffer().copy_from(&target.buffer(), len);
        assert_eq!(source.memory, memory);
    });
}

#[test]
fn element_counts() {
    for_types(|_, (map, model)| {
        let mut bytes = 0;
        for (elements, (basic, _)) in model.blocks([(2, 0)]).data().enumerate() {
            assert_eq!((map.elements_in(bytes), map.bytes_of(elements)), (Some(elements), Some(bytes)));
            assert!(basic.size() == 1 || map.elements_in(bytes + basic.size() - 1).is_none());
            bytes += basic.size();
        }
    });
}

fn check_encoding(rng: &mut Rng, mut array: Array) {
    let mut encoded = Vec::new();
    array.map.encode(&mut encoded);
    assert!(TypeMap::decode(&mut &encoded[..rng.usize(..encoded.len())]).is_err());
    encoded.push(42);
    let mut input = &encoded[..];
    let decoded = TypeMap::decode(&mut input).unwrap();
    assert_eq!(input, [42]);
    let facts = |map: &TypeMap| (map.size(), map.lb(), map.extent(), map.span(1), map.uniform());
    assert_eq!(facts(&decoded), facts(&array.map));
    array.map = Rc::new(decoded);
    assert_eq!(array.buffer().to_vec(), array.packed());
}

#[test]
fn encoding_round_trips() {
    for_arrays(check_encoding);
}

#[test]
fn a_damaged_encoding_is_refused_or_stays_within_its_bounds() {
    for_types(|rng, (map, _)| {
        let mut encoded = Vec::new();
        map.encode(&mut encoded);
        let at = rng.usize(..encoded.len());
        let len = rng.usize(1..10);
        encoded.splice(at..=at, noise(rng, len));
        let Ok(map) = TypeMap::decode(&mut &encoded[..]) else { return };
        let _ = map.runs(0, map.size().min(1000), |at, len| {
            assert!(at >= map.true_lb() && at + len as isize <= map.true_lb() + map.true_extent());
            Continue(())
        });
    });
}

#[test]
fn deep_nesting() {
    let mut rng = Rng::with_seed(0);
    let mut nest = model::basic(Basic::Int);
    for level in 1..1500 {
        let field = model::basic([Basic::Char, Basic::Short][level as usize % 2]);
        let mut fields = [(1, 1, nest), (1, 5 * level, field)];
        rng.shuffle(&mut fields);
        nest = model::structure(&fields);
    }
    for check in [check_packing, check_encoding] {
        let array = Array::new(&mut rng, nest.clone(), 2);
        check(&mut rng, array);
    }
}

/// One element in external32, for any type but those with a `long double`.
fn big_endian(basic: Basic, native: &[u8]) -> Vec<u8> {
    let numbers = if matches!(basic.class(), Class::Complex(_)) { 2 } else { 1 };
    let low_bytes =
        native.chunks(basic.size() / numbers).map(|number| &number[..basic.external32_size() / numbers]);
    low_bytes.flat_map(|number| number.iter().rev().copied()).collect()
}

#[test]
fn external32_in_any_pieces() {
    let extended = [Class::Real(Precision::Extended), Class::Complex(Precision::Extended)];
    for_arrays(|rng, mut array| {
        if array.model.data().any(|(basic, _)| extended.contains(&basic.class())) {
            return;
        }
        let native = |at: isize| &array.memory[(array.origin + at) as usize..];
        let expected = Vec::from_iter(
            array.model.data().flat_map(|(basic, at)| big_endian(basic, &native(at)[..basic.size()])),
        );
        let (map, total) = (Rc::clone(&array.map), expected.len());
        assert_eq!(external32::size(&map) * array.count, total);
        assert_eq!(external32::native_len(&map, total), array.places.len());

        let mut copy = vec![0; array.places.len()];
        // SAFETY: the vector outlives the buffer.
        let copy = unsafe { Buffer::bytes(copy.as_mut_ptr(), copy.len()) };
        let (mut packed, mut repacked, mut offset) = (vec![0; total], vec![0; total], 0);
        while offset < total {
            let (len, at) = (rng.usize(..=total).max(32).min(total - offset), packed[offset..].as_mut_ptr());
            // SAFETY: `len` bytes remain at `at`.
            let (written, read) = unsafe {
                (
                    external32::pack(&map, &array.buffer(), offset, at, len),
                    external32::unpack(&map, &copy, offset, at, len),
                )
            };
            assert!(written == read && written > 0 && len - written < 32);
            offset += written;
        }
        // SAFETY: the vector has `total` bytes.
        unsafe { external32::pack(&map, &copy, 0, repacked.as_mut_ptr(), total) };
        assert_eq!((&packed, &repacked), (&expected, &expected));
    });
}
