//! Datatypes in a representation whose basic types have other sizes.

use std::ptr;

use ferry_datatype::{Basic, Class, TypeMap};
use foldhash::HashMap;

use super::{Datatype, Shape};
use crate::Result;

impl Datatype {
    /// Its map with elements of these sizes. Distances given in extents scale, and those in bytes do not.
    pub(crate) fn scaled(&self, mut size_of: impl FnMut(Basic) -> Result<usize>) -> Result<TypeMap> {
        // Without recursion, since types nest to any depth.
        let (mut maps, mut pending) = (HashMap::<*const Self, TypeMap>::default(), vec![self]);
        while let Some(&datatype) = pending.last() {
            let (olds, depth) = (datatype.recipe.olds.iter().map(|old| &**old), pending.len());
            pending.extend(olds.clone().filter(|&old| !maps.contains_key(&ptr::from_ref(old))));
            if pending.len() > depth {
                continue;
            }
            pending.pop();
            if !maps.contains_key(&ptr::from_ref(datatype)) {
                let olds: Vec<_> = olds.map(|old| &maps[&ptr::from_ref(old)]).collect();
                let map = match datatype.map.uniform() {
                    Some(basic) if datatype.is_predefined() => scaled_basic(basic, &mut size_of)?,
                    _ if datatype.is_predefined() => TypeMap::clone(&datatype.map),
                    _ => datatype.recipe.shape.apply(&olds)?,
                };
                maps.insert(datatype, map);
            }
        }
        Ok(maps[&ptr::from_ref(self)].clone())
    }
}

fn scaled_basic(basic: Basic, size_of: &mut impl FnMut(Basic) -> Result<usize>) -> Result<TypeMap> {
    let count = match basic.class() {
        Class::Pair(value, index) => size_of(value)? + size_of(index)?,
        _ => size_of(basic)?,
    };
    Shape::Contiguous { count }.apply(&[&TypeMap::basic(Basic::Byte)])
}
