//! Explicit packing, into memory that the application provides.

use ferry_datatype::{Buffer, TypeMap, external32};

use crate::Result;

/// The form of packed data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// As in memory, without the gaps.
    Native,
    /// `external32`.
    External32,
}

impl Packing {
    /// The form that the `datarep` of an external packing call names.
    pub fn external(datarep: &str) -> Result<Self> {
        match datarep {
            "external32" => Ok(Self::External32),
            _ => Err(error!(UnsupportedDatarep, "datarep = {datarep:?}: it must be \"external32\"")),
        }
    }

    /// The packed bytes of `count` elements, if an address can hold their number.
    pub fn size(self, count: usize, map: &TypeMap) -> Option<usize> {
        let each = if self == Self::Native { map.size() } else { external32::size(map) };
        count.checked_mul(each).filter(|&size| isize::try_from(size).is_ok())
    }

    /// Where `data` goes in `packed`, from `position` on, and how long it is there.
    fn place(
        self,
        data: &Buffer,
        map: &TypeMap,
        packed: &Buffer,
        position: usize,
    ) -> Result<(*mut u8, usize)> {
        let len = self.size(data.len().checked_div(map.size()).unwrap_or(0), map).unwrap_or(usize::MAX);
        if len > packed.len().saturating_sub(position) {
            let size = packed.len();
            return Err(error!(
                Truncate,
                "position = {position}: {len} bytes overrun the packed buffer of {size}"
            ));
        }
        Ok((packed.contiguous().expect("packed data is plain bytes").wrapping_add(position), len))
    }

    /// Packs `data`, an array of `map`, at `position` of the bytes `packed`. Returns the next position.
    pub fn pack(self, data: &Buffer, map: &TypeMap, packed: &Buffer, position: usize) -> Result<usize> {
        let (to, len) = self.place(data, map, packed, position)?;
        // SAFETY: `len` bytes are all of `data`, and lie within `packed`.
        unsafe {
            match self {
                Self::Native => data.pack(0, to, len),
                Self::External32 => _ = external32::pack(map, data, 0, to, len),
            }
        }
        Ok(position + len)
    }

    /// The reverse of [`Self::pack`].
    pub fn unpack(self, data: &Buffer, map: &TypeMap, packed: &Buffer, position: usize) -> Result<usize> {
        let (from, len) = self.place(data, map, packed, position)?;
        // SAFETY: `len` bytes are all of `data`, and lie within `packed`.
        unsafe {
            match self {
                Self::Native => data.unpack(0, from, len),
                Self::External32 => _ = external32::unpack(map, data, 0, from, len),
            }
        }
        Ok(position + len)
    }
}
