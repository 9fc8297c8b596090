//! The tool interface, MPI_T: settings as control variables, and counters as performance variables.
//!
//! It works whether or not MPI has been started. There are no events, and so no sources of them.

mod control;
mod performance;

use std::collections::BTreeMap;

pub use control::{ControlValue, SWITCH};
use ferry_settings::{Entry, Settings};
pub use performance::{Action, PerformanceVariable, VariableClass};

use crate::lifecycle::Platform;
use crate::{Class, Error, Library, Result};

/// No ABI's predefined handles of this interface come near it.
const FIRST_ID: usize = 4096;

/// The state of the interface.
#[derive(Default)]
pub struct Tools {
    /// The calls of `MPI_T_init_thread` that `MPI_T_finalize` has yet to undo.
    users: usize,
    ids_given: usize,
    /// The variable behind each handle.
    controls: BTreeMap<usize, usize>,
    /// What tools have written before start-up, by the setting's name.
    written: BTreeMap<&'static str, String>,
    variables: Vec<PerformanceVariable>,
    sessions: BTreeMap<usize, performance::Session>,
}

/// A set of variables.
pub struct Category {
    /// Its name.
    pub name: &'static str,
    /// What its variables are about.
    pub description: &'static str,
    /// The indices of its control variables.
    pub controls: Vec<usize>,
    /// The indices of its performance variables.
    pub variables: Vec<usize>,
}

/// An error of this interface. Only its class reaches the caller.
pub fn refusal(class: Class) -> Error {
    Error::new(class, class.meaning())
}

/// The item that an index names.
pub fn item<T>(items: impl IntoIterator<Item = T>, index: i32) -> Result<T> {
    let found = usize::try_from(index).ok().and_then(|index| items.into_iter().nth(index));
    found.ok_or_else(|| refusal(Class::ToolInvalidIndex))
}

impl Tools {
    fn new_id(&mut self) -> usize {
        self.ids_given += 1;
        FIRST_ID + self.ids_given
    }

    /// The control variables, with their default values.
    pub fn controls(&self) -> Vec<Entry> {
        Settings::default().entries().collect()
    }

    /// The performance variables.
    pub fn variables(&self) -> &[PerformanceVariable] {
        &self.variables
    }

    /// The categories, none of which holds another.
    pub fn categories(&self) -> [Category; 3] {
        let of_class = |name, description, levels: bool| {
            let belongs = |&index: &usize| self.variables[index].is_level() == levels;
            let variables = (0..self.variables.len()).filter(belongs).collect();
            Category { name, description, controls: Vec::new(), variables }
        };
        let controls = (0..self.controls().len()).collect();
        [
            Category {
                name: "settings",
                description: "The FERRY_ settings.",
                controls,
                variables: Vec::new(),
            },
            of_class("queues", "What waits to be matched.", true),
            of_class("traffic", "What each transport has carried, Ferry's own messages included.", false),
        ]
    }

    /// `MPI_T_finalize`.
    pub fn finalize(&mut self) {
        self.users -= 1;
        if self.users == 0 {
            self.controls.clear();
            self.sessions.clear();
        }
    }
}

impl Library {
    /// `MPI_T_init_thread`.
    pub fn init_tools(&mut self, platform: &dyn Platform) {
        if self.tools.variables.is_empty() {
            self.tools.variables = PerformanceVariable::all(&platform.catalog().names());
        }
        self.tools.users += 1;
    }

    /// The interface, if it has been initialized.
    pub fn tools(&mut self) -> Result<&mut Tools> {
        Some(&mut self.tools)
            .filter(|tools| tools.users > 0)
            .ok_or_else(|| refusal(Class::ToolNotInitialized))
    }
}
