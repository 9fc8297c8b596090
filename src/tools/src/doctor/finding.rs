//! One line of the doctor's report.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

const MOST_NAMES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Level {
    Ok,
    /// Jobs work, though perhaps not at their best.
    Note,
    /// Jobs fail, or are much slower than they should be, or do not do what was asked.
    Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Finding {
    pub(super) level: Level,
    pub(super) topic: String,
    pub(super) text: String,
    pub(super) remedy: String,
}

impl Finding {
    fn new(level: Level, topic: &str, text: impl Display, remedy: impl Display) -> Self {
        Self { level, topic: topic.to_owned(), text: text.to_string(), remedy: remedy.to_string() }
    }

    pub(super) fn ok(topic: &str, text: impl Display) -> Self {
        Self::new(Level::Ok, topic, text, "")
    }

    pub(super) fn note(topic: &str, text: impl Display, remedy: impl Display) -> Self {
        Self::new(Level::Note, topic, text, remedy)
    }

    pub(super) fn problem(topic: &str, text: impl Display, remedy: impl Display) -> Self {
        Self::new(Level::Problem, topic, text, remedy)
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.level {
            Level::Ok => "ok",
            Level::Note => "note",
            Level::Problem => "PROBLEM",
        };
        let mut lines = self.text.lines().chain(self.remedy.lines());
        write!(out, "{level:<8} {:<14} {}", self.topic, lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| write!(out, "\n{:24}{line}", ""))
    }
}

/// The first few names, and the number of the others.
pub(super) fn some_of(names: &[impl AsRef<str>]) -> String {
    let first = names.iter().take(MOST_NAMES).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(MOST_NAMES) {
        0 => first,
        others => format!("{first} and {others} more"),
    }
}
