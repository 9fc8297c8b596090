//! Known values, at the corners that implementations have got wrong.

use std::ops::ControlFlow::Continue;
use std::ptr;
use std::rc::Rc;

use ferry_datatype::{
    Basic, Buffer, Class, DarrayDimension, Distribution, Error, Order, SubarrayDimension, TypeMap, external32,
};

fn bounds(map: &TypeMap) -> (usize, isize, isize, isize, isize) {
    (map.size(), map.lb(), map.extent(), map.true_lb(), map.true_extent())
}

fn runs(map: &TypeMap, offset: usize, len: usize) -> Vec<(isize, usize)> {
    let mut runs = Vec::new();
    let _ = map.runs(offset, len, |at, len| {
        runs.push((at, len));
        Continue(())
    });
    runs
}

#[test]
fn the_table_agrees_with_itself() {
    for (index, &basic) in Basic::ALL.iter().enumerate() {
        let map = TypeMap::basic(basic);
        assert_eq!(basic as usize, index);
        assert_eq!((map.size(), map.extent() as usize), (basic.size(), basic.extent()), "{}", basic.name());
        assert_eq!(external32::size(&map), basic.external32_size(), "{}", basic.name());
        assert_eq!(map.uniform(), Some(basic).filter(|_| basic.class() != Class::Marker));
    }
}

#[test]
fn a_pair_is_two_elements() {
    let pair = TypeMap::basic(Basic::DoubleInt);
    assert_eq!(bounds(&pair), (12, 0, 16, 0, 12));
    assert_eq!([12, 20, 21].map(|bytes| pair.elements_in(bytes)), [Some(2), Some(3), None]);
    assert_eq!(pair.bytes_of(usize::MAX), None);
    assert!(pair.is_contiguous(1) && !pair.is_contiguous(2));
    let two = TypeMap::structure([(1, 0, &pair), (0, 0, &TypeMap::basic(Basic::Int)), (1, 32, &pair)]);
    assert_eq!(two.unwrap().uniform(), Some(Basic::DoubleInt));
}

#[test]
fn empty_types_have_no_bounds() {
    let int = TypeMap::basic(Basic::Int);
    for map in [
        TypeMap::indexed([], &int),
        TypeMap::indexed([(0, 5), (0, isize::MAX)], &int),
        TypeMap::vector(3, 0, 7, &int),
        TypeMap::vector(0, usize::MAX, 7, &int),
        TypeMap::structure([(0, 9, &int)]),
    ] {
        let map = map.unwrap();
        assert_eq!(bounds(&map), (0, 0, 0, 0, 0));
        assert_eq!((map.elements_in(0), map.elements_in(4), map.bytes_of(3)), (Some(0), None, Some(0)));
    }
}

#[test]
fn markers_and_negative_extents() {
    let [lb, int, ub] = [Basic::Lb, Basic::Int, Basic::Ub].map(TypeMap::basic);
    let marked = TypeMap::structure([(1, 6, &lb), (1, 0, &int), (1, -3, &ub)]).unwrap();
    for backwards in [marked, TypeMap::resized(6, -9, &int).unwrap()] {
        assert_eq!(bounds(&TypeMap::contiguous(3, &backwards).unwrap()), (12, -12, 9, -18, 22));
        assert_eq!(bounds(&TypeMap::vector(3, 4, 5, &backwards).unwrap()), (48, -111, 108, -117, 121));
        assert_eq!(bounds(&TypeMap::vector(3, 4, -5, &backwards).unwrap()), (48, -21, 108, -27, 121));
    }
    assert_eq!(bounds(&TypeMap::structure([(1, 10, &lb)]).unwrap()), (0, 10, -10, 0, 0));
}

#[test]
fn huge_types_cost_nothing() {
    let double = TypeMap::basic(Basic::Double);
    let vector = TypeMap::vector(1 << 33, 1, 2, &double).unwrap();
    assert_eq!(vector.elements_in(vector.size()), Some(1 << 33));
    assert_eq!(runs(&vector, vector.size() - 12, 12), [((1 << 37) - 28, 4), ((1 << 37) - 16, 8)]);
    let mut encoded = Vec::new();
    vector.encode(&mut encoded);
    assert!(encoded.len() < 24);

    let cyclic = DarrayDimension { size: 1 << 28, distribution: Distribution::Cyclic(Some(3)), processes: 2 };
    let darray = TypeMap::darray(4, 3, &[cyclic; 2], Order::C, &double).unwrap();
    assert_eq!((darray.size(), darray.extent()), (8 * ((1_usize << 27) - 1).pow(2), 8 << 56));
    assert_eq!(runs(&darray, darray.size() - 8, 8), [((8 << 56) - 8, 8)]);
}

#[test]
fn nesting_needs_no_stack() {
    let fields = [Basic::Char, Basic::Byte].map(TypeMap::basic);
    let mut nest = fields[0].clone();
    for level in 1..50_000 {
        nest = TypeMap::structure([(1, 0, &nest), (1, 3 * level + level % 2, &fields[level as usize % 2])])
            .unwrap();
    }
    assert_eq!(runs(&nest, 0, 3), [(0, 1), (4, 1), (6, 1)]);
    assert_eq!(nest.elements_in(1), Some(1));
}

#[test]
fn errors_name_the_value() {
    let int = TypeMap::basic(Basic::Int);
    let overflow = |quantity, value| Some(Error::Overflow { quantity, value });
    assert_eq!(TypeMap::contiguous(1 << 62, &int).err(), overflow("size", 1 << 64));
    assert_eq!(TypeMap::hvector(3, 1, 1 << 62, &int).err(), overflow("upper bound", (1 << 63) + 4));
    assert_eq!(TypeMap::indexed([(1, 1 << 62)], &int).err(), overflow("displacement", 1 << 64));
    assert_eq!(TypeMap::resized(1, isize::MAX, &int).err(), overflow("upper bound", 1 << 63));

    let subarray = TypeMap::subarray(&[SubarrayDimension { size: 4, subsize: 3, start: 2 }], Order::C, &int);
    assert_eq!(subarray.unwrap_err().to_string(), "in dimension 0, start 2 plus subsize 3 exceeds size 4");
    assert_eq!(TypeMap::subarray(&[], Order::C, &int).err(), Some(Error::NoDimensions));
    let darray = |size, rank, distribution| {
        TypeMap::darray(
            size,
            rank,
            &[DarrayDimension { size: 9, distribution, processes: 2 }],
            Order::C,
            &int,
        )
    };
    assert!(matches!(darray(2, 2, Distribution::Block(None)), Err(Error::RankOutside { rank: 2, .. })));
    assert!(matches!(darray(3, 0, Distribution::Block(None)), Err(Error::GridMismatch { grid: 2, .. })));
    assert!(matches!(
        darray(2, 0, Distribution::Block(Some(4))),
        Err(Error::BlocksTooShort { block: 4, .. })
    ));
    assert!(matches!(darray(2, 0, Distribution::Cyclic(Some(0))), Err(Error::EmptyBlock { .. })));
    assert!(matches!(darray(2, 0, Distribution::None), Err(Error::Undistributed { processes: 2, .. })));
}

#[test]
fn absolute_addresses_from_a_null_base() {
    let (values, byte) = ([Box::new(1_u8), Box::new(2), Box::new(3)], TypeMap::basic(Basic::Byte));
    let addresses = values.each_ref().map(|value| ptr::from_ref(&**value).expose_provenance() as isize);
    for count in 1..=3 {
        let map = Rc::new(TypeMap::hindexed_block(1, addresses[..count].to_vec(), &byte).unwrap());
        // SAFETY: the displacements are the addresses of live bytes, which are only read.
        assert_eq!(unsafe { Buffer::new(ptr::null_mut(), 1, &map) }.to_vec(), [1, 2, 3][..count]);
    }
}

#[test]
fn overlapping_and_null_copies() {
    let mut data = [1, 2, 3, 4, 5];
    let start = data.as_mut_ptr();
    // SAFETY: both buffers lie within the array, and the null one is empty.
    unsafe {
        Buffer::bytes(start.add(1), 4).copy_from(&Buffer::bytes(start, 4), 4);
        Buffer::bytes(ptr::null_mut(), 0).copy_from(&Buffer::empty(), 0);
    }
    assert_eq!(data, [1, 1, 2, 3, 4]);
}

/// Converts one scalar; native and external values are both given as numbers.
fn convert(basic: Basic, value: u128, to_external: bool) -> u128 {
    let (map, len) = (TypeMap::basic(basic), basic.external32_size());
    let (mut native, mut external) = ([0; 16], [0; 16]);
    // SAFETY: both arrays hold any scalar.
    unsafe {
        if to_external {
            native = value.to_le_bytes();
            let data = Buffer::bytes(native.as_mut_ptr(), basic.size());
            external32::pack(&map, &data, 0, external[16 - len..].as_mut_ptr(), len);
            return u128::from_be_bytes(external);
        }
        let data = Buffer::bytes(native.as_mut_ptr(), basic.size());
        external32::unpack(&map, &data, 0, value.to_be_bytes()[16 - len..].as_ptr(), len);
    }
    u128::from_le_bytes(native)
}

#[test]
fn external32_values() {
    for (basic, native, external) in [
        (Basic::Long, 0xffff_ffff_ffff_fffe, 0xffff_fffe),
        (Basic::UnsignedLong, 0xffff_fffe, 0xffff_fffe),
        (Basic::Wchar, 0xfffd, 0xfffd),
        (Basic::LongDouble, 0, 0),
        (Basic::LongDouble, 0xbfff_c000_0000_0000_0001, 0xbfff_8000 << 96 | 1 << 49),
        (Basic::LongDouble, 1, 1 << 49),
        (Basic::LongDouble, 0x7fff_8000 << 48, 0x7fff << 112),
        (Basic::LongDouble, 0x7fff_c000 << 48, 0x7fff_8000 << 96),
    ] {
        assert_eq!((convert(basic, native, true), convert(basic, external, false)), (external, native));
    }
    let (quad_one, one) = (0x3fff << 112, 0x3fff_8000 << 48);
    for (quad, rounded) in [
        (quad_one | 1 << 48, one),
        (quad_one | 1 << 48 | 1, one | 1),
        (quad_one | 3 << 48, one | 2),
        (quad_one - 1, one),
        (0x7fff << 112 | 1, 0x7fff_c000 << 48),
    ] {
        assert_eq!(convert(Basic::LongDouble, quad, false), rounded);
    }
}

#[test]
fn every_selection_of_a_buffer_holds_those_of_its_packed_bytes() {
    let mut memory: Vec<u8> = (0..64).collect();
    let map = Rc::new(TypeMap::vector(2, 1, -3, &TypeMap::basic(Basic::Short)).unwrap());
    // SAFETY: three elements from byte 6 on lie within the memory.
    let whole = unsafe { Buffer::new(memory.as_mut_ptr().add(6), 3, &map) };
    let packed = whole.to_vec();
    for (start, end) in (0..=12).flat_map(|end| (0..=end).map(move |start| (start, end))) {
        assert_eq!(whole.select(&[(start, end - start)]).to_vec(), packed[start..end]);
        let swapped = whole.select(&[(end, 12 - end), (0, start)]);
        assert_eq!(swapped.to_vec(), [&packed[end..], &packed[..start]].concat());
    }
}
