//! Ferry's settings. Each is declared once, in the table below; parsing, `ferry info` and the
//! manual's page all derive from it.

#![forbid(unsafe_code)]

pub mod algorithms;
mod foreign;
mod kind;
mod table;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::ops::RangeInclusive;

use algorithms::{Algorithms, Choices};
pub use foreign::{FOREIGN, Foreign, NEEDLESS};
pub use kind::Form;
use kind::{Count, Names, Optional, Ports, Processors, Size, Switch, Word};
use table::settings;

settings! {
    /// The transports that may be used, also between ranks of one node. Unset, Ferry picks the
    /// fastest that reaches each peer.
    "FERRY_TRANSPORTS" => transports: Option<Vec<String>> = None, Optional(Names);

    /// The transports to prefer between nodes. `FERRY_TRANSPORTS` overrides this and the next two.
    "FERRY_NETWORK" => network: Option<Vec<String>> = None, Optional(Names);

    /// Whether the ranks of a node talk through memory. If not, they use the preferred network, provided
    /// that it opens.
    "FERRY_SHARED_MEMORY" => shared_memory: bool = true, Switch;

    /// Whether another transport may stand in for a preferred network that does not open. If not,
    /// start-up stops.
    "FERRY_FALLBACK" => fallback: bool = true, Switch;

    /// The processors to which `mpiexec` pins the ranks of each node, one each and in turn, unless it is
    /// given `-bind-to`.
    "FERRY_PROCESSORS" => processors: Option<Vec<usize>> = None, Optional(Processors);

    /// Explains Ferry's choices, such as that of a transport, on standard error.
    "FERRY_DEBUG" => debug: bool = false, Switch;

    /// Has `MPI_Finalize` report the time in each call, the imbalance between ranks, message sizes and
    /// transports. `mpiexec --stats` sets it. All ranks follow rank 0.
    "FERRY_STATS" => stats: bool = false, Switch;

    /// The largest message that is sent without waiting for its receive. Unset, each transport has
    /// its own limit.
    "FERRY_EAGER_LIMIT" => eager_limit: Option<usize> = None, Optional(Size { most: Some(MOST_EAGER) });

    /// The memory that a rank spends on messages that arrive before their receives. Past it,
    /// senders keep their messages until they are asked for.
    "FERRY_UNEXPECTED_LIMIT" => unexpected_limit: usize = 256 << 20, Size { most: None };

    /// Whether a deadlock ends the job. If not, it is reported and the ranks go on waiting, for a debugger.
    "FERRY_DEADLOCK_ABORT" => deadlock_abort: bool = true, Switch;

    /// The algorithms of collective calls, which must be the same on all ranks. For a call that it does not
    /// name, Ferry picks one by the size of the message and the places of the ranks.
    "FERRY_COLLECTIVES" => collectives: Algorithms = Algorithms::default(), Choices;

    /// Lets one user's jobs on a host look up each other's published names, if they give the same word.
    /// Unset, names are shared only with spawned jobs.
    "FERRY_NAME_SCOPE" => name_scope: Option<String> = None, Optional(Word);

    /// The ports that the tcp transport may listen on, for a firewall's sake. A node needs one for each
    /// of its ranks. Unset, the kernel picks any.
    "FERRY_TCP_PORTS" => tcp_ports: Option<RangeInclusive<u16>> = None, Optional(Ports);

    /// The connections that the tcp transport keeps open in each rank. Past it, idle ones are closed until
    /// their next use. Unset, it is a third of the hard limit on open files.
    "FERRY_TCP_SOCKETS" => tcp_sockets: Option<usize> = None, Optional(Count { least: 1 });

    /// The adapters over which the verbs transport spreads a node's ranks, such as `mlx5_0,mlx5_1`. Unset, it
    /// takes the fastest that are active.
    "FERRY_VERBS_DEVICES" => verbs_devices: Option<Vec<String>> = None, Optional(Names);

    /// The reliable connections that the verbs transport makes in each rank. It reaches further peers by
    /// datagrams. Unset, it is 256, or what the adapter allows.
    "FERRY_VERBS_CONNECTIONS" => verbs_connections: Option<usize> = None, Optional(Count { least: 0 });
}

const PREFIX: &str = "FERRY_";
const MOST_EAGER: usize = 8 << 20;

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
    /// The variable of another MPI with this name.
    Foreign(&'static str),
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
    given: Vec<Given>,
    warnings: Vec<String>,
    ignored: Vec<String>,
}

/// A setting that a variable has changed.
#[derive(Clone, Debug)]
struct Given {
    setting: &'static str,
    origin: Origin,
    /// The variable and its value, as the user wrote them.
    quote: String,
}

impl Settings {
    /// Reads this process's environment.
    pub fn from_env() -> Result<Self, Error> {
        Self::from_vars(std::env::vars_os())
    }

    /// Reads pairs of a name and a value. Names that are neither Ferry's nor in [`FOREIGN`] are ignored.
    pub fn from_vars(
        vars: impl IntoIterator<Item = (impl AsRef<OsStr>, impl AsRef<OsStr>)>,
    ) -> Result<Self, Error> {
        let (mut settings, mut foreign) = (Self::default(), BTreeMap::new());
        for (name, value) in vars {
            let (name, text) = (name.as_ref(), || value.as_ref().to_string_lossy().trim().to_owned());
            let prefix = name.as_encoded_bytes().get(..PREFIX.len());
            if prefix.is_some_and(|prefix| prefix.eq_ignore_ascii_case(PREFIX.as_bytes())) {
                settings.read(&name.to_string_lossy(), &text())?;
            } else if let Some(index) = FOREIGN.iter().position(|variable| name == variable.name) {
                foreign.insert(index, text());
            } else if let Some((name, reason)) = NEEDLESS.iter().find(|(needless, _)| name == *needless) {
                settings.findings.ignored.push(format!("{name} is not needed. {reason}"));
            }
        }
        foreign.retain(|_, value| !value.is_empty());
        settings.follow_all(foreign.into_iter().map(|(index, value)| (&FOREIGN[index], value)))?;
        Ok(settings)
    }

    /// A value that makes no sense is an error only if it was to choose a network that nothing may replace.
    fn follow_all(
        &mut self,
        variables: impl Iterator<Item = (&'static Foreign, String)>,
    ) -> Result<(), Error> {
        let mut unread_network = None;
        for (variable, value) in variables {
            if self.follow(variable, &value).is_none() {
                self.findings.ignored.push(format!("{}={value:?} is not understood.", variable.name));
                if variable.names_network && self.network.is_none() {
                    unread_network.get_or_insert((variable.name, value));
                }
            }
        }
        match unread_network.filter(|_| !self.fallback && self.transports.is_none()) {
            None => Ok(()),
            Some((name, value)) => {
                let expected =
                    format!("a network's name, since {} forbids fallback", self.quote("FERRY_FALLBACK"));
                Err(Error { variable: name.to_owned(), value, expected })
            }
        }
    }

    /// Changes those of the settings that the variable speaks of, and that nothing has changed yet.
    fn follow(&mut self, variable: &Foreign, value: &str) -> Option<()> {
        let quote = format!("{}={value}", variable.name);
        for (setting, text) in (variable.read)(&value.to_ascii_lowercase())? {
            if self.given(setting).is_some() {
                // What it says of shared memory holds only together with its network.
                self.findings.ignored.push(format!("{quote} gives way to {}.", self.quote(setting)));
                break;
            }
            (ROWS.iter().find(|row| row.name == setting)?.assign)(self, &text)?;
            let (origin, quote) = (Origin::Foreign(variable.name), quote.clone());
            self.findings.given.push(Given { setting, origin, quote });
        }
        Some(())
    }

    fn given(&self, setting: &str) -> Option<&Given> {
        self.findings.given.iter().rfind(|given| given.setting == setting)
    }

    /// Where the setting with this full name got its value.
    pub fn origin(&self, setting: &str) -> Origin {
        self.given(setting).map_or(Origin::Default, |given| given.origin)
    }

    /// What the user wrote to change this setting, such as `FI_PROVIDER=mlx`; failing that, its name.
    pub fn quote<'a>(&'a self, setting: &'a str) -> &'a str {
        self.given(setting).map_or(setting, |given| &given.quote)
    }

    /// A sentence for each variable of another MPI that is set, and has no effect.
    pub fn ignored(&self) -> &[String] {
        &self.findings.ignored
    }

    /// A line for each setting that was changed, and for each variable that was ignored.
    pub fn explanations(&self) -> impl Iterator<Item = String> + '_ {
        let changed = self.entries().filter_map(|Entry { name, pretty, origin, .. }| match origin {
            Origin::Default => None,
            Origin::Variable(_) => Some(format!("{name}={}", pretty?)),
            Origin::Foreign(_) => Some(format!("{name}={}, from {}", pretty?, self.quote(name))),
        });
        changed.chain(self.ignored().iter().cloned())
    }

    /// One line for each `FERRY_` variable that is not a setting.
    pub fn warnings(&self) -> &[String] {
        &self.findings.warnings
    }

    /// Changes a setting as its variable would. An empty value restores the default.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        ROWS.iter().filter(|row| row.name == name).for_each(|row| (row.reset)(self));
        self.findings.given.retain(|given| given.setting != name);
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
                let (origin, quote) = (Origin::Variable(row.name), format!("{name}={value}"));
                self.findings.given.push(Given { setting: row.name, origin, quote });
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
            origin: self.origin(row.name),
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
