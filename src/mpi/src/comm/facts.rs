//! The predefined attributes, which every communicator answers.

use super::Comm;
use crate::attribute::{Attributes, Fact, Owner, PredefinedKey, Value};
use crate::{Library, Result};

impl Owner for Comm {
    fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    fn fact(&self, library: &Library, key: PredefinedKey) -> Result<Option<Fact>> {
        let number = |number: u32| Fact::Value(Value::Narrow(number.cast_signed()));
        let layout = library.device.layout();
        Ok(match key {
            PredefinedKey::TagUb => Some(number(i32::MAX.cast_unsigned())),
            PredefinedKey::Host => Some(Fact::Constant("MPI_PROC_NULL")),
            PredefinedKey::Io => Some(Fact::Constant("MPI_ANY_SOURCE")),
            PredefinedKey::WtimeIsGlobal => layout.map(|layout| number((layout.nodes() == 1).into())),
            PredefinedKey::UniverseSize => layout.and_then(|layout| layout.universe_size).map(number),
            PredefinedKey::Appnum => layout.and_then(|layout| layout.appnum).map(number),
            PredefinedKey::LastUsedCode => {
                Some(library.codes.last_added_class().map_or(Fact::Constant("MPI_ERR_LASTCODE"), Fact::Code))
            }
            _ => return Err(key.foreign_to::<Self>()),
        })
    }
}
