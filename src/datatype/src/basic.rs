//! The predefined datatypes, as C, C++ and gfortran lay them out on Linux x86-64.

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// IEEE binary16.
    Half,
    /// IEEE binary32.
    Single,
    /// IEEE binary64.
    Double,
    /// The x87's 80 bits, in a 16-byte slot.
    Extended,
    /// IEEE binary128.
    Quad,
}

/// The kind of arithmetic that a predefined datatype has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A two's-complement integer.
    Signed,
    /// An unsigned integer.
    Unsigned,
    /// A floating-point number.
    Real(Precision),
    /// A real part, then an imaginary part.
    Complex(Precision),
    /// A truth value: any but 0 is true, and true is written as 1.
    Logical,
    /// Bits with no numeric value.
    Bits,
    /// A value and an index, laid out as a C struct.
    Pair(Basic, Basic),
    /// Data that can only be copied.
    Opaque,
    /// A bound, which holds no data.
    Marker,
}

struct Row {
    name: &'static str,
    size: u8,
    alignment: u8,
    external32_size: u8,
    class: Class,
}

macro_rules! basics {
    ($($variant:ident $name:literal $size:literal $alignment:literal $external:literal $class:expr;)*) => {
        /// A predefined datatype.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Basic {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Basic {
            /// Every predefined datatype, in the order of the discriminants.
            pub const ALL: &[Basic] = &[$(Basic::$variant),*];
        }

        const ROWS: &[Row] = {
            use {Class::*, Precision::*};
            &[$(Row {
                name: $name,
                size: $size,
                alignment: $alignment,
                external32_size: $external,
                class: $class,
            }),*]
        };
    };
}

// Variant, name, size, alignment, size in external32, class.
basics! {
    Byte                 "MPI_BYTE"                     1  1  1  Bits;
    Packed               "MPI_PACKED"                   1  1  1  Opaque;
    Char                 "MPI_CHAR"                     1  1  1  Signed;
    SignedChar           "MPI_SIGNED_CHAR"              1  1  1  Signed;
    UnsignedChar         "MPI_UNSIGNED_CHAR"            1  1  1  Unsigned;
    Wchar                "MPI_WCHAR"                    4  4  2  Opaque;
    Short                "MPI_SHORT"                    2  2  2  Signed;
    UnsignedShort        "MPI_UNSIGNED_SHORT"           2  2  2  Unsigned;
    Int                  "MPI_INT"                      4  4  4  Signed;
    Unsigned             "MPI_UNSIGNED"                 4  4  4  Unsigned;
    Long                 "MPI_LONG"                     8  8  4  Signed;
    UnsignedLong         "MPI_UNSIGNED_LONG"            8  8  4  Unsigned;
    LongLongInt          "MPI_LONG_LONG_INT"            8  8  8  Signed;
    UnsignedLongLong     "MPI_UNSIGNED_LONG_LONG"       8  8  8  Unsigned;
    Int8                 "MPI_INT8_T"                   1  1  1  Signed;
    Int16                "MPI_INT16_T"                  2  2  2  Signed;
    Int32                "MPI_INT32_T"                  4  4  4  Signed;
    Int64                "MPI_INT64_T"                  8  8  8  Signed;
    Uint8                "MPI_UINT8_T"                  1  1  1  Unsigned;
    Uint16               "MPI_UINT16_T"                 2  2  2  Unsigned;
    Uint32               "MPI_UINT32_T"                 4  4  4  Unsigned;
    Uint64               "MPI_UINT64_T"                 8  8  8  Unsigned;
    Aint                 "MPI_AINT"                     8  8  8  Signed;
    Count                "MPI_COUNT"                    8  8  8  Signed;
    Offset               "MPI_OFFSET"                   8  8  8  Signed;
    Float                "MPI_FLOAT"                    4  4  4  Real(Single);
    Double               "MPI_DOUBLE"                   8  8  8  Real(Double);
    LongDouble           "MPI_LONG_DOUBLE"             16 16 16  Real(Extended);
    CBool                "MPI_C_BOOL"                   1  1  1  Logical;
    CFloatComplex        "MPI_C_FLOAT_COMPLEX"          8  4  8  Complex(Single);
    CDoubleComplex       "MPI_C_DOUBLE_COMPLEX"        16  8 16  Complex(Double);
    CLongDoubleComplex   "MPI_C_LONG_DOUBLE_COMPLEX"   32 16 32  Complex(Extended);
    CxxBool              "MPI_CXX_BOOL"                 1  1  1  Logical;
    CxxFloatComplex      "MPI_CXX_FLOAT_COMPLEX"        8  4  8  Complex(Single);
    CxxDoubleComplex     "MPI_CXX_DOUBLE_COMPLEX"      16  8 16  Complex(Double);
    CxxLongDoubleComplex "MPI_CXX_LONG_DOUBLE_COMPLEX" 32 16 32  Complex(Extended);
    Character            "MPI_CHARACTER"                1  1  1  Signed;
    Logical              "MPI_LOGICAL"                  4  4  4  Logical;
    Integer              "MPI_INTEGER"                  4  4  4  Signed;
    Real                 "MPI_REAL"                     4  4  4  Real(Single);
    DoublePrecision      "MPI_DOUBLE_PRECISION"         8  8  8  Real(Double);
    Complex              "MPI_COMPLEX"                  8  4  8  Complex(Single);
    DoubleComplex        "MPI_DOUBLE_COMPLEX"          16  8 16  Complex(Double);
    Logical1             "MPI_LOGICAL1"                 1  1  1  Logical;
    Logical2             "MPI_LOGICAL2"                 2  2  2  Logical;
    Logical4             "MPI_LOGICAL4"                 4  4  4  Logical;
    Logical8             "MPI_LOGICAL8"                 8  8  8  Logical;
    Logical16            "MPI_LOGICAL16"               16 16 16  Logical;
    Integer1             "MPI_INTEGER1"                 1  1  1  Signed;
    Integer2             "MPI_INTEGER2"                 2  2  2  Signed;
    Integer4             "MPI_INTEGER4"                 4  4  4  Signed;
    Integer8             "MPI_INTEGER8"                 8  8  8  Signed;
    Integer16            "MPI_INTEGER16"               16 16 16  Signed;
    Real2                "MPI_REAL2"                    2  2  2  Real(Half);
    Real4                "MPI_REAL4"                    4  4  4  Real(Single);
    Real8                "MPI_REAL8"                    8  8  8  Real(Double);
    Real16               "MPI_REAL16"                  16 16 16  Real(Quad);
    Complex4             "MPI_COMPLEX4"                 4  2  4  Complex(Half);
    Complex8             "MPI_COMPLEX8"                 8  4  8  Complex(Single);
    Complex16            "MPI_COMPLEX16"               16  8 16  Complex(Double);
    Complex32            "MPI_COMPLEX32"               32 16 32  Complex(Quad);
    CFloat16             "MPIX_C_FLOAT16"               2  2  2  Real(Half);
    FloatInt             "MPI_FLOAT_INT"                8  4  8  Pair(Basic::Float, Basic::Int);
    DoubleInt            "MPI_DOUBLE_INT"              12  8 12  Pair(Basic::Double, Basic::Int);
    LongInt              "MPI_LONG_INT"                12  8  8  Pair(Basic::Long, Basic::Int);
    TwoInt               "MPI_2INT"                     8  4  8  Pair(Basic::Int, Basic::Int);
    ShortInt             "MPI_SHORT_INT"                6  4  6  Pair(Basic::Short, Basic::Int);
    LongDoubleInt        "MPI_LONG_DOUBLE_INT"         20 16 20  Pair(Basic::LongDouble, Basic::Int);
    TwoReal              "MPI_2REAL"                    8  4  8  Pair(Basic::Real, Basic::Real);
    TwoDoublePrecision   "MPI_2DOUBLE_PRECISION"       16  8 16  Pair(Basic::DoublePrecision, Basic::DoublePrecision);
    TwoInteger           "MPI_2INTEGER"                 8  4  8  Pair(Basic::Integer, Basic::Integer);
    Lb                   "MPI_LB"                       0  1  0  Marker;
    Ub                   "MPI_UB"                       0  1  0  Marker;
}

impl Basic {
    #[inline]
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The standard's name, such as `MPI_INT`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Bytes of data, without the padding of a pair.
    #[inline]
    pub const fn size(self) -> usize {
        self.row().size as usize
    }

    /// Bytes from one element of an array to the next.
    #[inline]
    pub const fn extent(self) -> usize {
        let mask = self.alignment() - 1;
        (self.size() + mask) & !mask
    }

    /// The alignment that a compiler gives it in a struct.
    #[inline]
    pub const fn alignment(self) -> usize {
        self.row().alignment as usize
    }

    /// Bytes in the `external32` representation.
    pub const fn external32_size(self) -> usize {
        self.row().external32_size as usize
    }

    /// Its kind of arithmetic.
    #[inline]
    pub const fn class(self) -> Class {
        self.row().class
    }
}
