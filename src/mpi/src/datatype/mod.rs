//! Datatypes: a type map, with what MPI adds to it.

mod pack;
mod recipe;
mod scale;
mod select;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bstr::BString;
use ferry_datatype::{Basic, Buffer, TypeMap};
pub use pack::Packing;
pub use recipe::{Argument, Axis, Combiner, Contents, Distribute, Recipe, Shape, Unit};
pub(crate) use select::FortranTypes;
pub use select::TypeClass;

use crate::attribute::{Attributes, Owner};
use crate::handle::{Handle, Identity, Table, object};
use crate::{Mpi, Result};

/// A datatype.
pub struct Datatype {
    identity: Identity,
    map: Rc<TypeMap>,
    committed: Cell<bool>,
    recipe: Recipe,
    attributes: Attributes,
    /// What the application or the standard has called it.
    pub name: RefCell<BString>,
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
            let recipe = Recipe { shape: Shape::Named, olds: Vec::new(), large: false };
            let datatype = Self::new(Rc::new(TypeMap::basic(basic)), recipe, true);
            // The standard's first name for this type is not the one that every ABI's table has.
            let name = if basic == Basic::CFloatComplex { "MPI_C_COMPLEX" } else { basic.name() };
            datatype.name.replace(name.into());
            table.define(Self::handle_of(basic), Rc::new(datatype));
        }
        table
    }

    fn new(map: Rc<TypeMap>, recipe: Recipe, committed: bool) -> Self {
        let (identity, attributes, name) = Default::default();
        Self { identity, map, committed: Cell::new(committed), recipe, attributes, name }
    }

    /// What a constructor makes. It has yet to be committed.
    pub fn derive(recipe: Recipe) -> Result<Self> {
        let olds: Vec<_> = recipe.olds.iter().map(|old| &*old.map).collect();
        Ok(Self::new(Rc::new(recipe.shape.apply(&olds)?), recipe, false))
    }

    /// Lets it be used in communication. Its map was made ready when it was built.
    pub fn commit(&self) {
        self.committed.set(true);
    }

    /// The call that made it.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Whether it is one of the library's own, which cannot be freed.
    pub fn is_predefined(&self) -> bool {
        matches!(self.recipe.shape, Shape::Named | Shape::Fortran { .. })
    }

    /// Its type map.
    #[inline(always)]
    pub fn map(&self) -> &Rc<TypeMap> {
        &self.map
    }

    /// Its type map, for communication.
    #[inline(always)]
    pub(crate) fn committed_map(&self) -> Result<&Rc<TypeMap>> {
        if !self.committed.get() {
            return Err(error!(Type, "the datatype has not been committed: call MPI_Type_commit first"));
        }
        Ok(&self.map)
    }

    /// The memory of `count` elements at `base`, for communication.
    ///
    /// # Safety
    /// The application vouches for that memory for as long as the buffer is used.
    #[inline(always)]
    pub unsafe fn buffer(&self, base: *mut u8, count: usize) -> Result<Buffer> {
        let size = self.committed_map()?.size();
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

impl Owner for Datatype {
    fn attributes(&self) -> &Attributes {
        &self.attributes
    }
}

impl Mpi {
    /// `MPI_Type_dup`.
    pub fn duplicate_type(&mut self, old: &Rc<Datatype>) -> Result<Handle<Datatype>> {
        let recipe = Recipe { shape: Shape::Dup, olds: vec![Rc::clone(old)], large: false };
        let duplicate = Datatype::new(Rc::clone(&old.map), recipe, old.committed.get());
        self.publish_duplicate(&**old, Rc::new(duplicate))
    }

    /// `MPI_Type_free`.
    pub fn free_type(&mut self, handle: Handle<Datatype>) -> Result<()> {
        let datatype = self.object(handle.reject_predefined()?)?;
        if datatype.is_predefined() {
            return Err(error!(Type, "a type from MPI_Type_create_f90_* is predefined, and cannot be freed"));
        }
        self.free_owner(handle)
    }
}
