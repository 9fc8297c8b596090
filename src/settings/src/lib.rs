//! Ferry's settings. Each is declared once, in the table below; parsing, `ferry info` and the
//! manual's page all derive from it.

mod kind;
mod table;

use std::ffi::OsStr;
use std::ops::RangeInclusive;

pub use kind::Form;
use kind::{Names, Optional, Ports, Size, Switch, Word};
use table::settings;

settings! {
    /// The transports that may be used, also between ranks of one node. Unset, Ferry picks the
    /// fastest that reaches each peer.
    "FERRY_TRANSPORTS" => transports: Option<Vec<String>> = None, Optional(Names);

    /// Explains Ferry's choices, such as that of a transport, on standard error.
    "FERRY_DEBUG" => debug: bool = false, Switch;

    /// The largest message that is sent without waiting for its receive. Unset, each transport has
    /// its own limit.
    "FERRY_EAGER_LIMIT" => eager_limit: Option<usize> = None, Optional(Size { most: Some(8 << 20) });

    /// The memory that a rank spends on messages that arrive before their receives. Past it,
    /// senders keep the data until it is asked for.
    "FERRY_UNEXPECTED_LIMIT" => unexpected_limit: usize = 256 << 20, Size { most: None };

    /// Lets one user's jobs on a host look up each other's published names, if they give the same word.
    /// Unset, names are shared only with spawned jobs.
    "FERRY_NAME_SCOPE" => name_scope: Option<String> = None, Optional(Word);

    /// The ports that the tcp transport may listen on, for a firewall's sake. A node needs one for each
    /// of its ranks. Unset, the kernel picks any.
    "FERRY_TCP_PORTS" => tcp_ports: Option<RangeInclusive<u16>> = None, Optional(Ports);
}

const PREFIX: &str = "FERRY_";

/// A variable whose value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{variable}={value:?} is not valid: expected {expected}")]
pub struct Error {
    /// Its name.
    pub variable: String,
    /// Its value.
    pub value: String,
    /// What it takes.
    pub expected: String,
}

/// Where a setting's value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Nobody set it.
    Default,
    /// The environment variable with this name.
    Variable(&'static str),
}

/// One setting, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The full name, such as `FERRY_DEBUG`.
    pub name: &'static str,
    /// The value, if it has one. A size is a plain number of bytes.
    pub value: Option<String>,
    /// The value as people write it, such as `256M`.
    pub pretty: Option<String>,
    /// Where the value came from.
    pub origin: Origin,
    /// The values that it takes.
    pub expected: String,
    /// What its value is to a program.
    pub form: Form,
    /// What it does.
    pub help: &'static str,
}

/// What reading the environment found, beside the values.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    given: Vec<&'static str>,
    warnings: Vec<String>,
}

impl Settings {
    /// Reads this process's environment.
    pub fn from_env() -> Result<Self, Error> {
        Self::from_vars(std::env::vars_os())
    }

    /// Reads pairs of a name and a value. Names that do not begin with `FERRY_` are ignored.
    pub fn from_vars(
        vars: impl IntoIterator<Item = (impl AsRef<OsStr>, impl AsRef<OsStr>)>,
    ) -> Result<Self, Error> {
        let mut settings = Self::default();
        for (name, value) in vars {
            let prefix = name.as_ref().as_encoded_bytes().get(..PREFIX.len());
            if prefix.is_some_and(|prefix| prefix.eq_ignore_ascii_case(PREFIX.as_bytes())) {
                settings.read(&name.as_ref().to_string_lossy(), value.as_ref().to_string_lossy().trim())?;
            }
        }
        Ok(settings)
    }

    /// One line for each `FERRY_` variable that is not a setting.
    pub fn warnings(&self) -> &[String] {
        &self.findings.warnings
    }

    /// Changes a setting as its variable would. An empty value restores the default.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        ROWS.iter().filter(|row| row.name == name).for_each(|row| (row.reset)(self));
        self.read(name, value.trim())
    }

    fn read(&mut self, name: &str, value: &str) -> Result<(), Error> {
        if value.is_empty() {
            return Ok(());
        }
        match ROWS.iter().find(|row| row.name == name) {
            Some(row) => {
                (row.assign)(self, &value.to_ascii_lowercase()).ok_or_else(|| Error {
                    variable: name.to_owned(),
                    value: value.to_owned(),
                    expected: (row.expected)(),
                })?;
                self.findings.given.push(row.name);
            }
            None => {
                let meant = nearest(name, ROWS.iter().map(|row| row.name)).unwrap_or_default();
                self.findings.warnings.push(format!("{name} is not a setting; the nearest is {meant}"));
            }
        }
        Ok(())
    }

    /// Every setting, in the table's order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        ROWS.iter().map(|row| Entry {
            name: row.name,
            value: (row.plain)(self),
            pretty: (row.pretty)(self),
            origin: match self.findings.given.contains(&row.name) {
                true => Origin::Variable(row.name),
                false => Origin::Default,
            },
            expected: (row.expected)(),
            form: (row.form)(),
            help: row.help.trim_start(),
        })
    }
}

/// The candidate that `typed` most resembles, whatever the letter case.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    let likeness = |candidate: &str| strsim::jaro(&typed, &candidate.to_ascii_lowercase());
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
