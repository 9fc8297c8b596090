//! Finding a predefined datatype by what it can hold.

use std::rc::Rc;

use ferry_datatype::Basic::{self, *};
use ferry_datatype::{Class, TypeMap};

use super::{Datatype, Recipe, Shape};
use crate::handle::Handle;
use crate::{Library, Result};

/// A family of Fortran's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum TypeClass {
    Integer,
    Real,
    Complex,
}

impl TypeClass {
    /// gfortran's kinds, each with its decimal precision and range, from the narrowest.
    fn kinds(self) -> &'static [(Basic, i32, i32)] {
        match self {
            Self::Integer => {
                &[(Integer1, 0, 2), (Integer2, 0, 4), (Integer4, 0, 9), (Integer8, 0, 18), (Integer16, 0, 38)]
            }
            Self::Real => &[(Real4, 6, 37), (Real8, 15, 307), (LongDouble, 18, 4931), (Real16, 33, 4931)],
            Self::Complex => &[
                (Complex8, 6, 37),
                (Complex16, 15, 307),
                (CLongDoubleComplex, 18, 4931),
                (Complex32, 33, 4931),
            ],
        }
    }

    /// Its type of this many bytes.
    pub fn of_size(self, size: i32) -> Result<Handle<Datatype>> {
        // From the widest, so that the x87's format, which fills 16 bytes too, is passed over.
        let found = self.kinds().iter().rev().find(|(basic, ..)| basic.size() as i32 == size);
        let (basic, ..) =
            found.ok_or_else(|| error!(Arg, "size = {size}: no {self:?} type has that size"))?;
        Ok(Datatype::handle_of(*basic))
    }
}

/// The types that have been asked for, by class, precision and range.
pub(crate) type FortranTypes = foldhash::HashMap<(TypeClass, Option<i32>, Option<i32>), Handle<Datatype>>;

impl Library {
    /// The type of `selected_real_kind` or `selected_int_kind`: the same one for the same arguments.
    pub fn fortran_type(
        &mut self,
        class: TypeClass,
        precision: Option<i32>,
        range: Option<i32>,
    ) -> Result<Handle<Datatype>> {
        if precision.is_none() && range.is_none() {
            return Err(error!(Arg, "neither a precision nor a range is given: both are MPI_UNDEFINED"));
        }
        if let Some(&known) = self.fortran_types.get(&(class, precision, range)) {
            return Ok(known);
        }
        let (digits, exponent) = (precision.unwrap_or(0), range.unwrap_or(0));
        let Some(&(basic, ..)) = class.kinds().iter().find(|kind| digits <= kind.1 && exponent <= kind.2)
        else {
            return Err(error!(
                Arg,
                "no {class:?} type has a precision of {digits} and a range of {exponent}"
            ));
        };
        let recipe = Recipe { shape: Shape::Fortran { class, precision, range }, olds: vec![], large: false };
        let handle = self.publish(Datatype::new(Rc::new(TypeMap::basic(basic)), recipe, true))?;
        self.fortran_types.insert((class, precision, range), handle);
        Ok(handle)
    }
}

impl Datatype {
    /// The pair type of a value and an index, or the null handle if there is none.
    pub fn pair_of(value: Handle<Self>, index: Handle<Self>) -> Handle<Self> {
        let is_wanted = |pair: &&Basic| {
            matches!(pair.class(), Class::Pair(first, second)
                if (Self::handle_of(first), Self::handle_of(second)) == (value, index))
        };
        Basic::ALL.iter().find(is_wanted).map_or(Handle::NULL, |&pair| Self::handle_of(pair))
    }
}
