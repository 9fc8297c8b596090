//! The predefined handles: each one's data symbol, its integer in Fortran, and its names.

use ferry_boundary::abi::Constants;

use crate::handle::{Object, Pointer};

/// Puts each object at the place of its integer.
const fn by_integer<const N: usize>(objects: [(usize, *const u32); N]) -> [Pointer; N] {
    let (mut table, mut index) = ([Pointer::number(u32::MAX); N], 0);
    while index < N {
        table[objects[index].0] = Pointer(objects[index].1);
        index += 1;
    }
    table
}

macro_rules! objects {
    ($($c_type:ident, $size:literal bytes { $($symbol:ident = $integer:literal: $($name:ident)+;)+ })+) => {
        $($(
            // Mutable, so that it is where an executable can take a copy.
            #[unsafe(no_mangle)]
            static mut $symbol: Object<{ $size / 4 }> = Object::new($integer);
        )+)+

        pub(crate) const HANDLES: &[(&str, Constants)] =
            &[$((stringify!($c_type), &[$($((stringify!($name), $integer),)+)+]),)+];

        /// The predefined handles of a C type, by integer. The loader points them at the executable's copies.
        #[inline(always)]
        pub(crate) fn of_type(c_type: &str) -> &'static [Pointer] {
            match c_type {
                $(stringify!($c_type) => {
                    static TABLE: [Pointer; [$($integer),+].len()] =
                        by_integer([$(($integer, (&raw const $symbol).cast())),+]);
                    &TABLE
                })+
                _ => unreachable!("every type of handle has its null object"),
            }
        }

        #[cfg(test)]
        pub(crate) const IN_C: &str = concat!($($(
            "extern struct ferry_object ", stringify!($symbol), ";\n",
            $("#define ", stringify!($name), " ((", stringify!($c_type), ")(void *)&", stringify!($symbol), ")\n",)+
        )+)+);
    };
}

objects! {
    MPI_Comm, 512 bytes {
        ompi_mpi_comm_world = 0: MPI_COMM_WORLD;
        ompi_mpi_comm_self = 1: MPI_COMM_SELF;
        ompi_mpi_comm_null = 2: MPI_COMM_NULL;
    }
    MPI_Datatype, 512 bytes {
        ompi_mpi_datatype_null = 0: MPI_DATATYPE_NULL;
        ompi_mpi_byte = 1: MPI_BYTE;
        ompi_mpi_packed = 2: MPI_PACKED;
        ompi_mpi_ub = 3: MPI_UB;
        ompi_mpi_lb = 4: MPI_LB;
        ompi_mpi_character = 5: MPI_CHARACTER;
        ompi_mpi_logical = 6: MPI_LOGICAL;
        ompi_mpi_integer = 7: MPI_INTEGER;
        ompi_mpi_integer1 = 8: MPI_INTEGER1;
        ompi_mpi_integer2 = 9: MPI_INTEGER2;
        ompi_mpi_integer4 = 10: MPI_INTEGER4;
        ompi_mpi_integer8 = 11: MPI_INTEGER8;
        ompi_mpi_integer16 = 12: MPI_INTEGER16;
        ompi_mpi_real = 13: MPI_REAL;
        ompi_mpi_real4 = 14: MPI_REAL4;
        ompi_mpi_real8 = 15: MPI_REAL8;
        ompi_mpi_real16 = 16: MPI_REAL16;
        ompi_mpi_dblprec = 17: MPI_DOUBLE_PRECISION;
        ompi_mpi_cplex = 18: MPI_COMPLEX;
        ompi_mpi_complex8 = 19: MPI_COMPLEX8;
        ompi_mpi_complex16 = 20: MPI_COMPLEX16;
        ompi_mpi_complex32 = 21: MPI_COMPLEX32;
        ompi_mpi_dblcplex = 22: MPI_DOUBLE_COMPLEX;
        ompi_mpi_2real = 23: MPI_2REAL;
        ompi_mpi_2dblprec = 24: MPI_2DOUBLE_PRECISION;
        ompi_mpi_2integer = 25: MPI_2INTEGER;
        ompi_mpi_2cplex = 26: MPI_2COMPLEX;
        ompi_mpi_2dblcplex = 27: MPI_2DOUBLE_COMPLEX;
        ompi_mpi_real2 = 28: MPI_REAL2;
        ompi_mpi_logical1 = 29: MPI_LOGICAL1;
        ompi_mpi_logical2 = 30: MPI_LOGICAL2;
        ompi_mpi_logical4 = 31: MPI_LOGICAL4;
        ompi_mpi_logical8 = 32: MPI_LOGICAL8;
        ompi_mpi_wchar = 33: MPI_WCHAR;
        ompi_mpi_char = 34: MPI_CHAR;
        ompi_mpi_unsigned_char = 35: MPI_UNSIGNED_CHAR;
        ompi_mpi_signed_char = 36: MPI_SIGNED_CHAR;
        ompi_mpi_short = 37: MPI_SHORT;
        ompi_mpi_unsigned_short = 38: MPI_UNSIGNED_SHORT;
        ompi_mpi_int = 39: MPI_INT;
        ompi_mpi_unsigned = 40: MPI_UNSIGNED;
        ompi_mpi_long = 41: MPI_LONG;
        ompi_mpi_unsigned_long = 42: MPI_UNSIGNED_LONG;
        ompi_mpi_long_long_int = 43: MPI_LONG_LONG_INT MPI_LONG_LONG;
        ompi_mpi_unsigned_long_long = 44: MPI_UNSIGNED_LONG_LONG;
        ompi_mpi_float = 45: MPI_FLOAT;
        ompi_mpi_double = 46: MPI_DOUBLE;
        ompi_mpi_long_double = 47: MPI_LONG_DOUBLE;
        ompi_mpi_float_int = 48: MPI_FLOAT_INT;
        ompi_mpi_double_int = 49: MPI_DOUBLE_INT;
        ompi_mpi_longdbl_int = 50: MPI_LONG_DOUBLE_INT;
        ompi_mpi_long_int = 51: MPI_LONG_INT;
        ompi_mpi_2int = 52: MPI_2INT;
        ompi_mpi_short_int = 53: MPI_SHORT_INT;
        ompi_mpi_cxx_bool = 54: MPI_CXX_BOOL;
        ompi_mpi_cxx_cplex = 55: MPI_CXX_COMPLEX MPI_CXX_FLOAT_COMPLEX;
        ompi_mpi_cxx_dblcplex = 56: MPI_CXX_DOUBLE_COMPLEX;
        ompi_mpi_cxx_ldblcplex = 57: MPI_CXX_LONG_DOUBLE_COMPLEX;
        ompi_mpi_int8_t = 58: MPI_INT8_T;
        ompi_mpi_uint8_t = 59: MPI_UINT8_T;
        ompi_mpi_int16_t = 60: MPI_INT16_T;
        ompi_mpi_uint16_t = 61: MPI_UINT16_T;
        ompi_mpi_int32_t = 62: MPI_INT32_T;
        ompi_mpi_uint32_t = 63: MPI_UINT32_T;
        ompi_mpi_int64_t = 64: MPI_INT64_T;
        ompi_mpi_uint64_t = 65: MPI_UINT64_T;
        ompi_mpi_aint = 66: MPI_AINT;
        ompi_mpi_offset = 67: MPI_OFFSET;
        ompi_mpi_c_bool = 68: MPI_C_BOOL;
        ompi_mpi_c_float_complex = 69: MPI_C_COMPLEX MPI_C_FLOAT_COMPLEX;
        ompi_mpi_c_double_complex = 70: MPI_C_DOUBLE_COMPLEX;
        ompi_mpi_c_long_double_complex = 71: MPI_C_LONG_DOUBLE_COMPLEX;
        ompi_mpi_count = 72: MPI_COUNT;
        ompi_mpi_complex4 = 73: MPI_COMPLEX4;
        ompi_mpi_short_float = 74: MPIX_SHORT_FLOAT MPIX_C_FLOAT16;
    }
    MPI_Errhandler, 1024 bytes {
        ompi_mpi_errhandler_null = 0: MPI_ERRHANDLER_NULL;
        ompi_mpi_errors_are_fatal = 1: MPI_ERRORS_ARE_FATAL;
        ompi_mpi_errors_return = 2: MPI_ERRORS_RETURN;
        ompi_mpi_errors_abort = 3: MPI_ERRORS_ABORT;
    }
    MPI_File, 1536 bytes {
        ompi_mpi_file_null = 0: MPI_FILE_NULL;
    }
    MPI_Group, 256 bytes {
        ompi_mpi_group_null = 0: MPI_GROUP_NULL;
        ompi_mpi_group_empty = 1: MPI_GROUP_EMPTY;
    }
    MPI_Info, 256 bytes {
        ompi_mpi_info_null = 0: MPI_INFO_NULL;
        ompi_mpi_info_env = 1: MPI_INFO_ENV;
    }
    MPI_Message, 256 bytes {
        ompi_message_null = 0: MPI_MESSAGE_NULL;
        ompi_message_no_proc = 1: MPI_MESSAGE_NO_PROC;
    }
    MPI_Op, 2048 bytes {
        ompi_mpi_op_null = 0: MPI_OP_NULL;
        ompi_mpi_op_max = 1: MPI_MAX;
        ompi_mpi_op_min = 2: MPI_MIN;
        ompi_mpi_op_sum = 3: MPI_SUM;
        ompi_mpi_op_prod = 4: MPI_PROD;
        ompi_mpi_op_land = 5: MPI_LAND;
        ompi_mpi_op_band = 6: MPI_BAND;
        ompi_mpi_op_lor = 7: MPI_LOR;
        ompi_mpi_op_bor = 8: MPI_BOR;
        ompi_mpi_op_lxor = 9: MPI_LXOR;
        ompi_mpi_op_bxor = 10: MPI_BXOR;
        ompi_mpi_op_maxloc = 11: MPI_MAXLOC;
        ompi_mpi_op_minloc = 12: MPI_MINLOC;
        ompi_mpi_op_replace = 13: MPI_REPLACE;
        ompi_mpi_op_no_op = 14: MPI_NO_OP;
    }
    MPI_Request, 256 bytes {
        ompi_request_null = 0: MPI_REQUEST_NULL;
    }
    MPI_Session, 512 bytes {
        ompi_mpi_instance_null = 0: MPI_SESSION_NULL;
    }
    MPI_Win, 512 bytes {
        ompi_mpi_win_null = 0: MPI_WIN_NULL;
    }
}
