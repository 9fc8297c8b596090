//! Control variables. They can be written until MPI starts, and then stand in for the environment's values.

use ferry_settings::{Entry, Form, Settings};

use super::{Tools, item, refusal};
use crate::lifecycle::Platform;
use crate::{Class, Library, Result};

/// The one enumeration: its name, and the name of each value from zero.
pub const SWITCH: (&str, [&str; 2]) = ("switch", ["off", "on"]);

/// The value of a control variable.
pub enum ControlValue {
    /// One of [`SWITCH`].
    Switch(bool),
    /// A number of bytes, or -1 where it is unset.
    Size(i64),
    /// A text, which is empty where it is unset.
    Text(String),
}

impl Tools {
    /// Gives a control variable a handle.
    pub fn open_control(&mut self, index: i32) -> Result<usize> {
        let index = item(0..self.controls().len(), index)?;
        let id = self.new_id();
        self.controls.insert(id, index);
        Ok(id)
    }

    /// Frees such a handle.
    pub fn close_control(&mut self, id: usize) -> Result<()> {
        self.controls.remove(&id).map(drop).ok_or_else(|| refusal(Class::ToolInvalidHandle))
    }

    /// The variable behind a handle.
    pub fn control(&self, id: usize) -> Result<Entry> {
        let index = self.controls.get(&id).ok_or_else(|| refusal(Class::ToolInvalidHandle))?;
        Ok(self.controls().swap_remove(*index))
    }
}

impl Library {
    /// The settings that MPI has started with, or would start with now.
    pub(crate) fn settings(&self, platform: &dyn Platform) -> Result<Settings, ferry_settings::Error> {
        if let Some(settings) = self.device.settings() {
            return Ok(settings.clone());
        }
        let mut settings = platform.settings()?;
        self.tools.written.iter().try_for_each(|(name, value)| settings.set(name, value))?;
        Ok(settings)
    }

    /// `MPI_T_cvar_read`.
    pub fn read_control(&mut self, platform: &dyn Platform, id: usize) -> Result<ControlValue> {
        let Entry { name, form, .. } = self.tools()?.control(id)?;
        let settings = self.settings(platform).map_err(|_| refusal(Class::ToolNotAccessible))?;
        let text = settings.entries().find(|entry| entry.name == name).and_then(|entry| entry.value);
        Ok(match form {
            Form::Switch => ControlValue::Switch(text.is_some_and(|text| text == "1")),
            Form::Size => ControlValue::Size(text.map_or(-1, |text| text.parse().unwrap_or(i64::MAX))),
            Form::Text => ControlValue::Text(text.unwrap_or_default()),
        })
    }

    /// `MPI_T_cvar_write`. Switches are read-only, since they act as soon as the environment is read.
    pub fn write_control(&mut self, id: usize, value: ControlValue) -> Result<()> {
        let name = self.tools()?.control(id)?.name;
        let text = match value {
            ControlValue::Switch(_) => return Err(refusal(Class::ToolSetNever)),
            _ if self.device.settings().is_some() => return Err(refusal(Class::ToolSetNotNow)),
            ControlValue::Size(-1) => String::new(),
            ControlValue::Size(bytes) => bytes.to_string(),
            ControlValue::Text(text) => text,
        };
        Settings::default().set(name, &text).map_err(|_| refusal(Class::ToolInvalid))?;
        self.tools.written.insert(name, text);
        Ok(())
    }
}
