//! Datatypes: a type map, with what MPI adds to it.

use std::cell::Cell;
use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, TypeMap};

use crate::Result;
use crate::handle::{Handle, Identity, Table, object};

/// A datatype.
pub struct Datatype {
    identity: Identity,
    map: Rc<TypeMap>,
    committed: Cell<bool>,
}

const NAMES: [&str; Basic::ALL.len() + 1] = {
    let mut names = ["MPI_DATATYPE_NULL"; _];
    let mut index = 0;
    while index < Basic::ALL.len() {
        names[index + 1] = Basic::ALL[index].name();
        index += 1;
    }
    names
};

object!(Datatype, datatypes, "datatype", Type, &NAMES);

impl Datatype {
    /// The handle of a predefined type.
    pub const fn handle_of(basic: Basic) -> Handle<Self> {
        Handle::new(basic as u32 + 1)
    }

    pub(crate) fn predefined() -> Table<Self> {
        let mut table = Table::default();
        for &basic in Basic::ALL {
            let map = Rc::new(TypeMap::basic(basic));
            table.define(
                Self::handle_of(basic),
                Rc::new(Self { identity: Identity::default(), map, committed: Cell::new(true) }),
            );
        }
        table
    }

    /// Its type map.
    #[inline(always)]
    pub fn map(&self) -> &Rc<TypeMap> {
        &self.map
    }

    /// The memory of `count` elements at `base`, for communication.
    ///
    /// # Safety
    /// The application vouches for that memory for as long as the buffer is used.
    #[inline(always)]
    pub unsafe fn buffer(&self, base: *mut u8, count: usize) -> Result<Buffer> {
        if !self.committed.get() {
            return Err(error!(Type, "the datatype has not been committed: call MPI_Type_commit first"));
        }
        let size = self.map.size();
        let Some(len) = count.checked_mul(size).filter(|&len| len <= isize::MAX as usize) else {
            return Err(error!(Count, "{} elements of {} bytes are more than memory can hold", { count }, {
                size
            }));
        };
        // A null base is MPI_BOTTOM, which makes sense only with absolute addresses in the type.
        if base.is_null() && len > 0 && self.map.true_lb() == 0 {
            return Err(error!(Buffer, "the buffer is NULL, but its count is {}", { count }));
        }
        // SAFETY: as the caller promises.
        Ok(unsafe { Buffer::new(base, count, &self.map) })
    }
}
