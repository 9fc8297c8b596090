//! Constants that stand for one of a few choices.

use ferry_mpi::lifecycle::ThreadLevel;

/// Makes an enum a kind. A value that is none of the constants is an error of the given class.
macro_rules! enumeration {
    ($kind:ty, $class:ident, { $($variant:ident => $constant:literal,)+ }) => {
        $crate::kinds::kind!($kind, std::ffi::c_int, "int");
        $crate::kinds::decode!($kind, |raw, name| match raw {
            $(_ if raw == const { $crate::abi::integer::<B>($constant) } => Ok(<$kind>::$variant),)+
            _ => Err(ferry_mpi::error!($class, "{name} = {raw}: it must be one of {}", [$($constant),+].join(", "))),
        });
        $crate::kinds::encode!($kind, |value| match value {
            $(<$kind>::$variant => const { $crate::abi::integer::<B>($constant) },)+
        });
    };
}
pub(super) use enumeration;

enumeration!(ThreadLevel, Arg, {
    Single => "MPI_THREAD_SINGLE",
    Funneled => "MPI_THREAD_FUNNELED",
    Serialized => "MPI_THREAD_SERIALIZED",
    Multiple => "MPI_THREAD_MULTIPLE",
});
