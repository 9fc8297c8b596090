//! Errors, their codes, and the handlers that they are raised on.

/// Makes an [`Error`] of a [`Class`], out of line: `error!(Rank, "dest = {dest} is ...")`.
#[macro_export]
macro_rules! error {
    ($class:ident, $($text:tt)+) => {
        $crate::Error::formatted($crate::Class::$class, format_args!($($text)+))
    };
}

mod class;
mod code;
mod handler;

use std::fmt;
use std::rc::Rc;

pub use class::Class;
pub use code::{Code, Codes};
pub(crate) use handler::LAUNCHER_FIRST;
pub use handler::{Errhandler, ErrorCallback, Reaction, Subject, SubjectKind};

/// The result of most calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has failed. The boundary adds the call's name and the rank.
pub struct Error(Box<Details>);

struct Details {
    code: Code,
    text: String,
    subject: Option<Rc<dyn Subject>>,
}

impl Error {
    /// An error of a standard class. The text names the argument and its value.
    #[cold]
    pub fn new(class: Class, text: impl Into<String>) -> Self {
        Self::with_code(Code::from(class), text)
    }

    /// What [`error!`] calls.
    #[cold]
    #[inline(never)]
    pub fn formatted(class: Class, text: fmt::Arguments<'_>) -> Self {
        Self::new(class, text.to_string())
    }

    /// An error whose code the application has chosen, as its callbacks do.
    #[cold]
    pub fn with_code(code: Code, text: impl Into<String>) -> Self {
        Self(Box::new(Details { code, text: text.into(), subject: None }))
    }

    /// Has it raised on this object, and not on the one among the call's arguments.
    #[cold]
    pub fn on(mut self, subject: Rc<dyn Subject>) -> Self {
        self.0.subject.get_or_insert(subject);
        self
    }

    /// Says what the error is about, such as an argument and its value.
    #[cold]
    pub fn about(mut self, topic: impl fmt::Display) -> Self {
        self.0.text = format!("{topic}: {}", self.0.text);
        self
    }

    /// The same error in another class.
    #[cold]
    pub fn reclassified(mut self, class: Class) -> Self {
        self.0.code = class.into();
        self
    }

    /// Its class, if that is a standard one.
    pub fn class(&self) -> Option<Class> {
        self.0.code.standard_class()
    }
}

impl Clone for Error {
    fn clone(&self) -> Self {
        Self(Box::new(Details {
            code: self.0.code,
            text: self.0.text.clone(),
            subject: self.0.subject.clone(),
        }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.text)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self} ({:?})", self.0.code)
    }
}
