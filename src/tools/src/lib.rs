//! The programs in Ferry's `bin/`.

mod doctor;
mod explain;
pub mod ferry;
mod info;
mod modules;
pub mod mpiexec;
mod status;
mod substitute;
mod symbols;
mod tree;
pub mod wrapper;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

const VERSION: &str = concat!("Ferry MPI ", env!("CARGO_PKG_VERSION"));

/// Why a tool gave up.
#[derive(Debug)]
pub struct Fatal {
    status: u8,
    message: String,
}

impl Fatal {
    fn new(message: impl Into<String>) -> Self {
        Self { status: 1, message: message.into() }
    }

    /// The command line is wrong.
    fn usage(message: impl Into<String>) -> Self {
        Self { status: 2, message: message.into() }
    }

    /// A program did not start. The status is the one that a shell would give.
    fn cannot_run(program: impl Display, error: &io::Error) -> Self {
        let status = if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 };
        Self { status, message: format!("cannot run {program}: {error}") }
    }
}

impl<E: Into<io::Error>> From<E> for Fatal {
    fn from(error: E) -> Self {
        Self::new(error.into().to_string())
    }
}

/// Turns a tool's result into its exit status, and reports a failure.
pub fn conclude(result: Result<u8, Fatal>) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|fatal| {
        warn(&fatal.message);
        fatal.status
    }))
}

fn warn(message: &str) {
    io::stderr().write_all([format!("ferry: {message}").trim_end(), "\n"].concat().as_bytes()).ok();
}

/// Prints a tool's whole answer. A reader that stops early is no failure.
fn answer(text: impl AsRef<[u8]>) -> Result<u8, Fatal> {
    match io::stdout().write_all(&[text.as_ref(), b"\n"].concat()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(0),
    }
}
