//! What an ABI consists of. All of it is resolved at compile time.

use std::ffi::c_int;
use std::marker::PhantomData;

/// The values of constants, by their names in the standard.
pub type Constants = &'static [(&'static str, i64)];

/// One way to lay MPI out in C.
pub trait Abi: 'static {
    /// The constants that are integers.
    const INTEGERS: Constants;
    /// The constants that are fixed addresses, by C type.
    const ADDRESSES: &'static [(&'static str, Constants)];
    /// The predefined handles, by C type, as the integers that Fortran sees. One that is left out is
    /// not part of the ABI.
    const HANDLES: &'static [(&'static str, Constants)];
    /// The top two bits of every other handle's integer. No predefined handle has them.
    const DYNAMIC_HANDLE: u32;

    /// A handle in C.
    type Handle: RawHandle;
    /// `MPI_File`, which is a pointer even where other handles are not.
    type FileHandle: RawHandle;
    /// `MPI_Status`.
    type Status: RawStatus;
}

/// A handle in C, which stands for a 32-bit integer.
pub trait RawHandle: Copy + 'static {
    /// That integer. Garbage gives one that is not a valid handle.
    ///
    /// # Safety
    /// Where handles are addresses, this is null or a handle.
    unsafe fn to_integer(self) -> u32;
    /// The handle of a C type that stands for an integer.
    fn from_integer(c_type: &'static str, integer: u32) -> Self;
}

impl RawHandle for c_int {
    #[inline(always)]
    unsafe fn to_integer(self) -> u32 {
        self.cast_unsigned()
    }

    #[inline(always)]
    fn from_integer(_: &'static str, integer: u32) -> Self {
        integer.cast_signed()
    }
}

/// A pointer that is only a number.
impl RawHandle for usize {
    #[inline(always)]
    unsafe fn to_integer(self) -> u32 {
        u32::try_from(self).unwrap_or(u32::MAX)
    }

    #[inline(always)]
    fn from_integer(_: &'static str, integer: u32) -> Self {
        integer as usize
    }
}

/// What every ABI's status holds, in some order.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub struct StatusFields {
    pub source: c_int,
    pub tag: c_int,
    pub bytes: u64,
    pub cancelled: bool,
}

/// `MPI_Status` in C.
pub trait RawStatus: Copy + Default + 'static {
    /// Reads all but the error.
    fn get(&self) -> StatusFields;
    /// Writes all but the error.
    fn set(&mut self, fields: StatusFields);
    /// The field `MPI_ERROR`.
    fn error(&mut self) -> &mut c_int;
}

/// A status that begins with the standard's three fields, and ends with some unused integers.
#[repr(C, packed(4))]
#[derive(Clone, Copy)]
pub struct PlainStatus<const SPARE: usize> {
    source: c_int,
    tag: c_int,
    error: c_int,
    cancelled: c_int,
    bytes: u64,
    spare: [c_int; SPARE],
}

impl<const SPARE: usize> Default for PlainStatus<SPARE> {
    fn default() -> Self {
        Self { source: 0, tag: 0, error: 0, cancelled: 0, bytes: 0, spare: [0; _] }
    }
}

impl<const SPARE: usize> RawStatus for PlainStatus<SPARE> {
    #[inline(always)]
    fn get(&self) -> StatusFields {
        StatusFields { source: self.source, tag: self.tag, bytes: self.bytes, cancelled: self.cancelled != 0 }
    }

    #[inline(always)]
    fn set(&mut self, StatusFields { source, tag, bytes, cancelled }: StatusFields) {
        (self.source, self.tag, self.bytes, self.cancelled) = (source, tag, bytes, cancelled.into());
    }

    #[inline(always)]
    fn error(&mut self) -> &mut c_int {
        &mut self.error
    }
}

/// An integer type in a procedure's signature.
pub trait RawInteger: Copy + Into<i64> + TryFrom<i64> + From<c_int> + 'static {}
impl RawInteger for c_int {}
impl RawInteger for i64 {}

/// One set of symbols: an ABI, and the width of its counts.
pub trait Binding: 'static {
    /// The ABI.
    type Abi: Abi;
    /// `int`, or in the `_c` forms a 64-bit integer.
    type Count: RawInteger;
    /// Whether these are the `_c` forms.
    const LARGE: bool;
}

/// The C procedures with `int` counts.
pub struct C<A>(PhantomData<A>);
/// Their `_c` forms.
pub struct LargeC<A>(PhantomData<A>);

impl<A: Abi> Binding for C<A> {
    type Abi = A;
    type Count = c_int;
    const LARGE: bool = false;
}

impl<A: Abi> Binding for LargeC<A> {
    type Abi = A;
    type Count = i64;
    const LARGE: bool = true;
}

const fn same(left: &str, right: &str) -> bool {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    if left.len() != right.len() {
        return false;
    }
    // Names share their beginnings, and differ at their ends.
    let mut index = left.len();
    while index > 0 && left[index - 1] == right[index - 1] {
        index -= 1;
    }
    index == 0
}

/// The value of a name in a table.
pub const fn find(table: Constants, name: &str) -> Option<i64> {
    let mut index = 0;
    while index < table.len() {
        if same(table[index].0, name) {
            return Some(table[index].1);
        }
        index += 1;
    }
    None
}

/// The value of a name in a table that is grouped by C type.
pub const fn find_typed(groups: &[(&str, Constants)], name: &str) -> Option<i64> {
    let mut index = 0;
    while index < groups.len() {
        if let Some(value) = find(groups[index].1, name) {
            return Some(value);
        }
        index += 1;
    }
    None
}

/// An integer constant. Use it in a `const` block, so that an ABI that lacks it does not compile.
pub const fn integer<B: Binding>(name: &str) -> c_int {
    match find(B::Abi::INTEGERS, name) {
        Some(value) => value as c_int,
        None => panic!("{}", name),
    }
}

/// Whether a pointer is the address constant with this name. An ABI may lack the constant.
#[macro_export]
macro_rules! is_address {
    ($binding:ty, $pointer:expr, $name:literal) => {
        const { $crate::abi::find_typed(<<$binding as $crate::Binding>::Abi as $crate::Abi>::ADDRESSES, $name) }
            == Some($pointer.addr() as i64)
    };
}
