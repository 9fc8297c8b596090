//! The arguments of the tool interface, which exists only in C.

use std::ffi::{CStr, c_char, c_int, c_void};

use ferry_mpi::Class;
pub use ferry_mpi::tools::VariableClass;
use ferry_mpi::tools::{ControlValue, refusal};
use ferry_settings::Form;

use super::pointer::null_pointer;
use super::text::write_text;
use super::{Decode, Encode, InOut, Kind, Library, Name, Out, Result, decode, encode, kind, plain};
use crate::abi::integer;
use crate::{Binding, is_address};

/// The characters of a control variable that is a text, with its terminating zero.
pub const CONTROL_TEXT: usize = 1024;

/// Declares arguments that are pointers in every ABI, and only numbers to us. Zero is null.
macro_rules! opaque {
    ($($kind:ident $c_type:literal,)*) => {$(
        #[doc = concat!("`", $c_type, "`.")]
        #[derive(Clone, Copy)]
        pub struct $kind(pub usize);

        kind!($kind, usize, $c_type);
        plain!($kind, |raw| $kind(raw));
        encode!($kind, |value| value.0);
    )*};
}

opaque! {
    ToolEnum "MPI_T_enum",
    CvarHandle "MPI_T_cvar_handle",
    PvarSession "MPI_T_pvar_session",
    PvarHandle "MPI_T_pvar_handle",
    EventRegistration "MPI_T_event_registration",
    EventInstance "MPI_T_event_instance",
    EventFunction "MPI_T_event_cb_function *",
    EventFreeFunction "MPI_T_event_free_cb_function *",
    EventDroppedFunction "MPI_T_event_dropped_cb_function *",
    SourceOrderPointer "MPI_T_source_order *",
}

/// `MPI_T_cb_safety`.
pub struct CallbackSafety;

kind!(CallbackSafety, c_int, "MPI_T_cb_safety");
plain!(CallbackSafety, |_raw| CallbackSafety);

/// A performance variable's handle; `None` is `MPI_T_PVAR_ALL_HANDLES`.
pub struct PvarHandles(pub Option<usize>);

kind!(PvarHandles, *const c_void, "MPI_T_pvar_handle");
plain!(PvarHandles, |raw| PvarHandles(
    (!is_address!(B, raw, "MPI_T_PVAR_ALL_HANDLES")).then_some(raw.addr())
));

kind!(VariableClass, c_int, "int");
encode!(VariableClass, |class| match class {
    VariableClass::Level => const { integer::<B>("MPI_T_PVAR_CLASS_LEVEL") },
    VariableClass::Counter => const { integer::<B>("MPI_T_PVAR_CLASS_COUNTER") },
    VariableClass::Aggregate => const { integer::<B>("MPI_T_PVAR_CLASS_AGGREGATE") },
});

// `None` is a class that none of our variables has.
kind!(Option<VariableClass>, c_int, "int");
plain!(Option<VariableClass>, |raw| [VariableClass::Level, VariableClass::Counter, VariableClass::Aggregate]
    .into_iter()
    .find(|&class| Encode::<B>::encode(class) == raw));

/// The verbosity of all our variables: `MPI_T_VERBOSITY_USER_BASIC`.
pub struct UserBasic;

kind!(UserBasic, c_int, "int");
encode!(UserBasic, |_value| const { integer::<B>("MPI_T_VERBOSITY_USER_BASIC") });

/// What all our variables are bound to: `MPI_T_BIND_NO_OBJECT`.
pub struct NoObject;

kind!(NoObject, c_int, "int");
encode!(NoObject, |_value| const { integer::<B>("MPI_T_BIND_NO_OBJECT") });

/// Who may write a control variable.
pub enum Scope {
    /// Nobody.
    ReadOnly,
    /// Each process for itself.
    Local,
}

kind!(Scope, c_int, "int");
encode!(Scope, |scope| match scope {
    Scope::ReadOnly => const { integer::<B>("MPI_T_SCOPE_READONLY") },
    Scope::Local => const { integer::<B>("MPI_T_SCOPE_LOCAL") },
});

/// A pointer that is null where the caller does not want the result.
pub struct Wanted<P>(Option<P>);

impl<T> Wanted<Out<T>> {
    /// Writes the result if it is wanted.
    pub fn set(&self, value: T) {
        if let Some(out) = &self.0 {
            out.set(value);
        }
    }
}

impl<B: Binding, R: 'static, P: Kind<B, Raw = *mut R>> Kind<B> for Wanted<P> {
    type Raw = *mut R;

    fn declare(declarator: &str) -> String {
        P::declare(declarator)
    }
}

impl<B: Binding, R: 'static, P: Decode<B, Raw = *mut R>> Decode<B> for Wanted<P> {
    unsafe fn decode(raw: *mut R, name: Name, library: &Library) -> Result<Self> {
        // SAFETY: as the caller promises.
        (!raw.is_null()).then(|| unsafe { P::decode(raw, name, library) }).transpose().map(Self)
    }
}

/// Room for a string, whose size is in the next argument. It may be null.
pub struct ToolText(*mut c_char);
/// That size, which becomes the size that the whole string needs.
pub type ToolTextLength = Wanted<InOut<i32>>;

kind!(ToolText, *mut c_char, "char *");
plain!(ToolText, |raw| ToolText(raw));

impl ToolText {
    /// Writes as much of a text as fits.
    pub fn set(&self, length: &ToolTextLength, text: &str, library: &Library) -> Result<()> {
        let Some(length) = &length.0 else { return Ok(()) };
        if let (Ok(room @ 1..), false) = (usize::try_from(length.get(library)?), self.0.is_null()) {
            // SAFETY: the application says that it has that much room.
            unsafe { write_text(self.0, room, text) };
        }
        length.set(text.len() as i32 + 1);
        Ok(())
    }
}

/// Room for the value of a variable, of the type and the count that the interface has given for it.
pub struct ToolValue<const WRITTEN: bool>(*mut c_void);
/// A value that is read.
pub type ValueIn = ToolValue<false>;
/// A value that is written.
pub type ValueOut = ToolValue<true>;

kind!(ValueIn, *mut c_void, "const void *");
kind!(ValueOut, *mut c_void, "void *");
decode!(ValueIn, |raw, name| Self::new(raw, name));
decode!(ValueOut, |raw, name| Self::new(raw, name));

impl<const WRITTEN: bool> ToolValue<WRITTEN> {
    fn new(raw: *mut c_void, name: Name) -> Result<Self> {
        if raw.is_null() { Err(null_pointer(name)) } else { Ok(Self(raw)) }
    }
}

impl ValueIn {
    /// The value of a performance variable.
    pub fn count(&self) -> u64 {
        // SAFETY: the application vouches for a value of the variable's type.
        unsafe { self.0.cast::<u64>().read_unaligned() }
    }

    /// The value of a control variable.
    pub fn control(&self, form: Form) -> Result<ControlValue> {
        // SAFETY: the application vouches for a value of the variable's type.
        Ok(unsafe {
            match form {
                Form::Switch => ControlValue::Switch(self.0.cast::<c_int>().read_unaligned() != 0),
                Form::Size => ControlValue::Size(self.count().cast_signed()),
                Form::Text => match CStr::from_ptr(self.0.cast()).to_str() {
                    Ok(text) if text.len() < CONTROL_TEXT => ControlValue::Text(text.to_owned()),
                    _ => return Err(refusal(Class::ToolInvalid)),
                },
            }
        })
    }
}

impl ValueOut {
    /// Writes the value of a performance variable.
    pub fn set_count(&self, count: u64) {
        // SAFETY: the application vouches for room for the variable's type.
        unsafe { self.0.cast::<u64>().write_unaligned(count) }
    }

    /// Writes the value of a control variable.
    pub fn set_control(&self, value: ControlValue) {
        // SAFETY: the application vouches for room for the variable's type and count.
        unsafe {
            match value {
                ControlValue::Switch(on) => self.0.cast::<c_int>().write_unaligned(on.into()),
                ControlValue::Size(bytes) => self.set_count(bytes.cast_unsigned()),
                ControlValue::Text(text) => _ = write_text(self.0.cast(), CONTROL_TEXT, &text),
            }
        }
    }
}
