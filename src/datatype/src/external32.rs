//! The portable `external32` representation: big-endian, IEEE, with sizes fixed by the standard.
//!
//! Offsets and lengths here count bytes of that representation. Conversion goes by whole basic
//! elements, so a piece may come out shorter than asked; the next piece starts where it ended.
//! An integer that is narrower there than in memory (`long`, `wchar_t`) keeps its low bytes.

use crate::{Basic, Buffer, Class, Precision, TypeMap};

const SCRATCH_BYTES: usize = 4096;

/// Bytes that one element of `map` takes.
pub fn size(map: &TypeMap) -> usize {
    map.draft.signature.amount().external32
}

/// The native packed bytes of the whole elements in the first `len` bytes of an array of `map`.
pub fn native_len(map: &TypeMap, len: usize) -> usize {
    map.draft.signature.locate(len, |amount| amount.external32).map_or(0, |place| place.before.bytes)
}

/// Writes up to `len` bytes of `data`, an array of `map`, from `offset` on. Returns how many.
///
/// # Safety
/// `len` bytes at `to` must be writable.
///
/// # Panics
/// If `offset` is inside a basic element.
pub unsafe fn pack(map: &TypeMap, data: &Buffer, offset: usize, to: *mut u8, len: usize) -> usize {
    let mut scratch = [0; SCRATCH_BYTES];
    pieces(map, data, offset, len, |piece| {
        let (form, native) = (piece.form, &mut scratch[..piece.native_len]);
        // SAFETY: a piece lies within `data`, and `native` is as long as it.
        unsafe { data.pack(piece.native_offset, native.as_mut_ptr(), native.len()) };
        for (index, number) in native.chunks_exact(form.native).enumerate() {
            let (bytes, at) = (form.encode(number), piece.done + index * form.external);
            // SAFETY: a piece lies within the `len` bytes at `to`.
            unsafe { to.add(at).copy_from(bytes.as_ptr(), form.external) };
        }
    })
}

/// Reads up to `len` bytes into `data`, an array of `map`, from `offset` on. Returns how many.
///
/// # Safety
/// `len` bytes at `from` must be readable.
///
/// # Panics
/// If `offset` is inside a basic element.
pub unsafe fn unpack(map: &TypeMap, data: &Buffer, offset: usize, from: *const u8, len: usize) -> usize {
    let mut scratch = [0; SCRATCH_BYTES];
    pieces(map, data, offset, len, |piece| {
        let (form, native) = (piece.form, &mut scratch[..piece.native_len]);
        for (index, number) in native.chunks_exact_mut(form.native).enumerate() {
            let (mut bytes, at) = ([0; 16], piece.done + index * form.external);
            // SAFETY: a piece lies within the `len` bytes at `from`, and no number exceeds 16 bytes.
            unsafe { from.add(at).copy_to(bytes.as_mut_ptr(), form.external) };
            form.decode(bytes, number);
        }
        // SAFETY: a piece lies within `data`, and `native` is as long as it.
        unsafe { data.unpack(piece.native_offset, native.as_ptr(), native.len()) };
    })
}

/// Elements of one type that fit in the scratch space.
struct Piece {
    form: Form,
    native_offset: usize,
    native_len: usize,
    /// External bytes in the earlier pieces.
    done: usize,
}

fn pieces(map: &TypeMap, data: &Buffer, offset: usize, len: usize, mut convert: impl FnMut(Piece)) -> usize {
    let mut done = 0;
    while let Some(place) = map.draft.signature.locate(offset + done, |amount| amount.external32) {
        assert!(place.before.external32 == offset + done, "external32 offset {offset} is inside an element");
        let (basic, native_offset) = (place.basic, place.before.bytes);
        let room = data.len().saturating_sub(native_offset).min(SCRATCH_BYTES);
        let count = place.run.min(room / basic.size()).min((len - done) / basic.external32_size());
        if count == 0 {
            break;
        }
        convert(Piece { form: Form::of(basic), native_offset, native_len: count * basic.size(), done });
        done += count * basic.external32_size();
    }
    done
}

/// How one number is converted. A complex element is two numbers.
#[derive(Clone, Copy)]
struct Form {
    native: usize,
    external: usize,
    signed: bool,
    extended: bool,
}

impl Form {
    fn of(basic: Basic) -> Form {
        let class = basic.class();
        let numbers = if matches!(class, Class::Complex(_)) { 2 } else { 1 };
        Form {
            native: basic.size() / numbers,
            external: basic.external32_size() / numbers,
            signed: class == Class::Signed,
            extended: matches!(class, Class::Real(Precision::Extended) | Class::Complex(Precision::Extended)),
        }
    }

    fn unused_bits(self) -> usize {
        128 - 8 * self.external
    }

    /// The external form is at the start of the result.
    fn encode(self, native: &[u8]) -> [u8; 16] {
        let mut bytes = [0; 16];
        bytes[..self.native].copy_from_slice(native);
        let bits = u128::from_le_bytes(bytes);
        (if self.extended { extended_to_quad(bits) } else { bits << self.unused_bits() }).to_be_bytes()
    }

    fn decode(self, external: [u8; 16], native: &mut [u8]) {
        let bits = u128::from_be_bytes(external);
        let bits = match self {
            Form { extended: true, .. } => quad_to_extended(bits),
            Form { signed: true, .. } => (bits.cast_signed() >> self.unused_bits()).cast_unsigned(),
            _ => bits >> self.unused_bits(),
        };
        native.copy_from_slice(&bits.to_le_bytes()[..self.native]);
    }
}

// The two formats share their sign and exponent. The x87's stores its leading bit, and 49 fewer others.
const EXPONENT: u128 = 0x7fff;
const LEADING_BIT: u128 = 1 << 63;
const FRACTION: u128 = LEADING_BIT - 1;
const EXTRA_BITS: u32 = 49;

fn extended_to_quad(bits: u128) -> u128 {
    let (sign, exponent) = (bits >> 79 & 1, bits >> 64 & EXPONENT);
    // A denormal with its leading bit set is worth the same as with the least normal exponent.
    let exponent = exponent.max(u128::from(bits & LEADING_BIT != 0));
    sign << 127 | exponent << 112 | (bits & FRACTION) << EXTRA_BITS
}

fn quad_to_extended(bits: u128) -> u128 {
    let (sign, magnitude) = (bits >> 127, bits << 1 >> 1);
    let truncated = magnitude >> EXTRA_BITS;
    let rounded = if magnitude > EXPONENT << 112 {
        // The quiet bit keeps a NaN from becoming infinite when its payload is cut.
        truncated | LEADING_BIT >> 1
    } else {
        // To nearest, ties to even; a carry runs on into the exponent.
        (magnitude + (1 << (EXTRA_BITS - 1)) - 1 + (truncated & 1)) >> EXTRA_BITS
    };
    let exponent = rounded >> 63;
    sign << 79 | exponent << 64 | if exponent == 0 { 0 } else { LEADING_BIT } | rounded & FRACTION
}
