//! Performance variables. The device's counters only ever run; starting, stopping and resetting are
//! arithmetic in each handle, so that tools cannot disturb each other.

use std::collections::BTreeMap;

use ferry_device::Device;

use super::{Tools, item, refusal};
use crate::{Class, Library, Result};

/// How a variable behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariableClass {
    /// How much there is of something now.
    Level,
    /// How often something has happened.
    Counter,
    /// The sum of the amounts involved.
    Aggregate,
}

/// A performance variable.
pub struct PerformanceVariable {
    /// Its name.
    pub name: String,
    /// What it measures.
    pub description: String,
    /// How it behaves.
    pub class: VariableClass,
    read: Box<dyn Fn(&Device) -> u64>,
}

impl PerformanceVariable {
    pub(super) fn all(transports: &[String]) -> Vec<Self> {
        let level = |name: &str, description: &str, read: fn(&Device) -> usize| Self {
            name: name.to_owned(),
            description: description.to_owned(),
            class: VariableClass::Level,
            read: Box::new(move |device| read(device) as u64),
        };
        let mut all = vec![
            level("posted_receives", "The receives that wait for their message.", Device::posted_receives),
            level(
                "unexpected_messages",
                "The messages that wait for their receive.",
                Device::unexpected_messages,
            ),
            level("unexpected_bytes", "The memory that those messages take.", Device::unexpected_bytes),
        ];
        for transport in transports {
            for direction in 0..2 {
                all.extend(
                    [VariableClass::Counter, VariableClass::Aggregate]
                        .map(|class| Self::of_traffic(transport.clone(), direction, class)),
                );
            }
        }
        all
    }

    fn of_traffic(transport: String, direction: usize, class: VariableClass) -> Self {
        let counts_bytes = class == VariableClass::Aggregate;
        let (unit, verb) = (if counts_bytes { "bytes" } else { "messages" }, ["sent", "received"][direction]);
        Self {
            name: format!("{transport}_{unit}_{verb}"),
            description: format!("The {unit} {verb} over the {transport} transport."),
            class,
            read: Box::new(move |device| {
                let flow = device.traffic(&transport)[direction];
                if counts_bytes { flow.bytes } else { flow.messages }
            }),
        }
    }

    /// Whether it always runs, and can only be read.
    pub fn is_level(&self) -> bool {
        self.class == VariableClass::Level
    }
}

/// What can be done to a variable's handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It counts from now on.
    Start,
    /// It keeps its value.
    Stop,
    /// It takes this value.
    Write(u64),
}

/// A session's handles.
pub(super) type Session = BTreeMap<usize, Meter>;

pub(super) struct Meter {
    variable: usize,
    value: u64,
    /// While it runs, the device's count when `value` was right.
    since: Option<u64>,
}

impl Meter {
    fn value(&self, count: u64) -> u64 {
        self.value.wrapping_add(self.since.map_or(0, |since| count.wrapping_sub(since)))
    }

    fn apply(&mut self, action: Action, count: u64) {
        (self.value, self.since) = match action {
            Action::Start => (self.value(count), Some(count)),
            Action::Stop => (self.value(count), None),
            Action::Write(value) => (value, self.since.and(Some(count))),
        };
    }
}

fn session_of(sessions: &mut BTreeMap<usize, Session>, id: usize) -> Result<&mut Session> {
    sessions.get_mut(&id).ok_or_else(|| refusal(Class::ToolInvalidSession))
}

impl Tools {
    /// `MPI_T_pvar_session_create`.
    pub fn open_session(&mut self) -> usize {
        let id = self.new_id();
        self.sessions.insert(id, Session::new());
        id
    }

    /// `MPI_T_pvar_session_free`.
    pub fn close_session(&mut self, session: usize) -> Result<()> {
        self.sessions.remove(&session).map(drop).ok_or_else(|| refusal(Class::ToolInvalidSession))
    }

    /// `MPI_T_pvar_handle_alloc`.
    pub fn open_meter(&mut self, session: usize, index: i32) -> Result<usize> {
        let id = self.new_id();
        let session = session_of(&mut self.sessions, session)?;
        let (variable, about) = item(self.variables.iter().enumerate(), index)?;
        session.insert(id, Meter { variable, value: 0, since: about.is_level().then_some(0) });
        Ok(id)
    }

    /// `MPI_T_pvar_handle_free`.
    pub fn close_meter(&mut self, session: usize, id: usize) -> Result<()> {
        let meter = session_of(&mut self.sessions, session)?.remove(&id);
        meter.map(drop).ok_or_else(|| refusal(Class::ToolInvalidHandle))
    }
}

impl Library {
    /// `MPI_T_pvar_read`.
    pub fn read_meter(&mut self, session: usize, id: usize) -> Result<u64> {
        self.tools()?;
        let meter = session_of(&mut self.tools.sessions, session)?.get(&id);
        let meter = meter.ok_or_else(|| refusal(Class::ToolInvalidHandle))?;
        Ok(meter.value((self.tools.variables[meter.variable].read)(&self.device)))
    }

    /// Acts on one handle, or with `None` on all of a session that allow it.
    pub fn operate_meters(&mut self, session: usize, id: Option<usize>, action: Action) -> Result<()> {
        self.tools()?;
        let session = session_of(&mut self.tools.sessions, session)?;
        if id.is_some_and(|id| !session.contains_key(&id)) {
            return Err(refusal(Class::ToolInvalidHandle));
        }
        for (_, meter) in session.range_mut(id.unwrap_or(0)..=id.unwrap_or(usize::MAX)) {
            let variable = &self.tools.variables[meter.variable];
            match action {
                _ if !variable.is_level() => meter.apply(action, (variable.read)(&self.device)),
                _ if id.is_none() => {}
                Action::Write(_) => return Err(refusal(Class::ToolNoWrite)),
                Action::Start | Action::Stop => return Err(refusal(Class::ToolNoStartStop)),
            }
        }
        Ok(())
    }
}
