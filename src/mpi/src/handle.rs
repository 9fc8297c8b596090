//! The numbers by which an application names objects.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::rc::Rc;

use crate::{Class, Library, Result};

/// The bits in a handle, which leaves an ABI six to say what kind it is.
pub const SERIAL_BITS: u32 = 26;
const SERIAL_MASK: u32 = (1 << SERIAL_BITS) - 1;

/// Names an entry of a [`Table`]. Zero is the null handle, and the predefined objects follow it.
pub struct Handle<T>(u32, PhantomData<fn() -> T>);

impl<T> Handle<T> {
    /// The handle of no object.
    pub const NULL: Self = Self::new(0);

    /// The handle with this serial number, which need not be valid.
    #[inline(always)]
    pub const fn new(serial: u32) -> Self {
        Self(serial, PhantomData)
    }

    /// Its serial number.
    #[inline(always)]
    pub const fn serial(self) -> u32 {
        self.0
    }

    /// Whether it is the null handle.
    #[inline(always)]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

/// A kind of thing that has handles.
pub trait Object: Sized + 'static {
    /// What its table holds: an `Rc` of it where others refer to it too, or else the thing itself.
    type Entry;
    /// What messages call it.
    const NOUN: &'static str;
    /// The error class of a bad handle.
    const CLASS: Class;
    /// The standard's names for the null handle and the predefined ones, by serial number.
    const PREDEFINED: &'static [&'static str];

    /// Its table.
    fn table(library: &Library) -> &Table<Self>;
    /// Its table.
    fn table_mut(library: &mut Library) -> &mut Table<Self>;
}

/// Implements [`Object`] for the entries of a field of the library.
macro_rules! object {
    ($kind:ty as $entry:ty, $field:ident, $noun:literal, $class:ident, $predefined:expr) => {
        impl $crate::handle::Object for $kind {
            type Entry = $entry;
            const NOUN: &'static str = $noun;
            const CLASS: $crate::Class = $crate::Class::$class;
            const PREDEFINED: &'static [&'static str] = $predefined;

            #[inline(always)]
            fn table(library: &$crate::Library) -> &$crate::handle::Table<Self> {
                &library.$field
            }

            #[inline(always)]
            fn table_mut(library: &mut $crate::Library) -> &mut $crate::handle::Table<Self> {
                &mut library.$field
            }
        }
    };
    ($kind:ty, $field:ident, $noun:literal, $class:ident, $predefined:expr) => {
        $crate::handle::object!($kind as std::rc::Rc<$kind>, $field, $noun, $class, $predefined);

        impl AsRef<$crate::handle::Identity> for $kind {
            fn as_ref(&self) -> &$crate::handle::Identity {
                &self.identity
            }
        }
    };
}
pub(crate) use object;

/// The objects of one kind that the application has handles to.
///
/// A handle's low bits are its slot, and the rest count the slot's uses, so that a stale handle is
/// caught. The split moves as the table grows: small tables get long memories, and none fills early.
pub struct Table<T: Object> {
    /// A power of two of them. A vacant slot holds the serial number that it gives out next.
    slots: Vec<(u32, Option<T::Entry>)>,
    vacant: Vec<u32>,
}

impl<T: Object> Default for Table<T> {
    fn default() -> Self {
        let (reserved, len) =
            (T::PREDEFINED.len() as u32, (T::PREDEFINED.len() as u32 + 8).next_power_of_two());
        Self {
            slots: (0..len).map(|serial| (serial, None)).collect(),
            vacant: (reserved..len).rev().collect(),
        }
    }
}

impl<T: Object> Table<T> {
    #[inline(always)]
    fn index(&self, handle: Handle<T>) -> usize {
        let index = handle.0 as usize & (self.slots.len() - 1);
        // SAFETY: there is always a slot, so the mask is below their number.
        unsafe { std::hint::assert_unchecked(index < self.slots.len()) };
        index
    }

    /// The entry that a handle names, if it names one.
    #[inline(always)]
    pub fn find(&self, handle: Handle<T>) -> Option<&T::Entry> {
        let (serial, entry) = &self.slots[self.index(handle)];
        if *serial != handle.0 {
            std::hint::cold_path();
            return None;
        }
        entry.as_ref()
    }

    /// The entry that a handle names.
    #[inline(always)]
    pub fn get(&self, handle: Handle<T>) -> Result<&T::Entry> {
        self.find(handle).ok_or_else(|| invalid(handle))
    }

    /// The entry that a handle names.
    #[inline(always)]
    pub fn get_mut(&mut self, handle: Handle<T>) -> Result<&mut T::Entry> {
        let index = self.index(handle);
        let (serial, entry) = &mut self.slots[index];
        entry.as_mut().filter(|_| *serial == handle.0).ok_or_else(|| invalid(handle))
    }

    /// Gives an entry a new handle.
    #[inline(always)]
    pub fn insert(&mut self, entry: T::Entry) -> Result<Handle<T>> {
        // Dropping the entry on the way out would keep it in memory on every way. A full table leaks it instead.
        let entry = ManuallyDrop::new(entry);
        let index = match self.vacant.pop() {
            Some(index) => index,
            None => self.grow()?,
        };
        let slot = &mut self.slots[index as usize];
        // A vacant slot holds nothing that needs dropping.
        std::mem::forget(slot.1.replace(ManuallyDrop::into_inner(entry)));
        Ok(Handle::new(slot.0))
    }

    /// Takes out an entry that is not predefined, and makes its handle stale.
    #[inline(always)]
    pub fn remove(&mut self, handle: Handle<T>) -> Result<T::Entry> {
        self.remove_if(handle, |_| !handle.is_predefined()).ok_or_else(|| invalid(handle))
    }

    /// As [`remove`](Self::remove), if there is such an entry and it is `wanted`, which a predefined one is not.
    #[inline(always)]
    pub(crate) fn remove_if(
        &mut self,
        handle: Handle<T>,
        wanted: impl FnOnce(&T::Entry) -> bool,
    ) -> Option<T::Entry> {
        let (index, len) = (self.index(handle), self.slots.len() as u32);
        let (serial, entry) = &mut self.slots[index];
        let entry = entry.take_if(|entry| *serial == handle.0 && wanted(entry))?;
        *serial = (*serial + len) & SERIAL_MASK;
        self.vacant.push(index as u32);
        Some(entry)
    }

    pub(crate) fn define_entry(&mut self, predefined: Handle<T>, entry: T::Entry) {
        self.slots[predefined.0 as usize].1 = Some(entry);
    }

    /// Every entry, with its handle.
    pub fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T::Entry)> {
        self.slots.iter().filter_map(|(serial, entry)| Some((Handle::new(*serial), entry.as_ref()?)))
    }

    /// Doubles the table, and returns a vacant slot.
    #[cold]
    fn grow(&mut self) -> Result<u32> {
        let half = self.slots.len() as u32;
        if half > SERIAL_MASK {
            return Err(error!(NoMem, "this process has {half} {} handles, which is the limit", T::NOUN));
        }
        for index in 0..half {
            let serial = self.slots[index as usize].0;
            self.slots.push(((serial + half) & SERIAL_MASK, None));
            if serial & half != 0 {
                self.slots.swap(index as usize, (index + half) as usize);
            }
            self.vacant.push(index + half - (serial & half));
        }
        self.vacant.reverse();
        Ok(self.vacant.pop().expect("half the slots are vacant"))
    }
}

#[cold]
#[inline(never)]
fn invalid<T: Object>(handle: Handle<T>) -> crate::Error {
    let text = match T::PREDEFINED.get(handle.0 as usize) {
        Some(name) => format!("{name} is not allowed here"),
        None => format!("not a valid {}: it has been freed, or was never created", T::NOUN),
    };
    crate::Error::new(T::CLASS, text)
}

/// A shared object's own record of its handle, so that it has the same one however it is obtained.
#[derive(Debug, Default)]
pub struct Identity {
    serial: Cell<u32>,
    /// The times that the application has been given the handle, and has not freed it.
    references: Cell<u32>,
}

impl Identity {
    /// The handle's serial number, or zero while the application has none.
    pub fn serial(&self) -> u32 {
        self.serial.get()
    }

    /// Whether freeing the handle once more ends it.
    pub fn is_last_reference(&self) -> bool {
        self.references.get() == 1
    }
}

impl<T: Object<Entry = Rc<T>> + AsRef<Identity>> Table<T> {
    /// Sets a predefined object.
    pub(crate) fn define(&mut self, handle: Handle<T>, object: Rc<T>) {
        (*object).as_ref().serial.set(handle.0);
        self.define_entry(handle, object);
    }

    /// Makes a predefined handle invalid.
    pub(crate) fn undefine(&mut self, handle: Handle<T>) {
        self.slots[handle.0 as usize].1 = None;
    }
}

impl Library {
    /// The object that a handle names.
    #[inline(always)]
    pub fn object<T: Object<Entry = Rc<T>>>(&self, handle: Handle<T>) -> Result<Rc<T>> {
        T::table(self).get(handle).map(Rc::clone)
    }

    /// Gives the application one more reference to an object.
    pub fn publish<T: Object<Entry = Rc<T>> + AsRef<Identity>>(
        &mut self,
        object: impl Into<Rc<T>>,
    ) -> Result<Handle<T>> {
        let object = object.into();
        let identity = (*object).as_ref();
        if identity.serial() == 0 {
            identity.serial.set(T::table_mut(self).insert(Rc::clone(&object))?.0);
        }
        identity.references.update(|count| count.wrapping_add(1));
        Ok(Handle::new(identity.serial()))
    }

    /// Takes back one of the application's references. A predefined object is left as it is.
    pub fn release<T: Object<Entry = Rc<T>> + AsRef<Identity>>(&mut self, handle: Handle<T>) -> Result<()> {
        let object = self.object(handle)?;
        let identity = (*object).as_ref();
        if !handle.is_predefined() && identity.references.replace(identity.references.get() - 1) == 1 {
            identity.serial.set(0);
            T::table_mut(self).remove(handle)?;
        }
        Ok(())
    }
}

impl<T: Object> Handle<T> {
    /// Whether it is null or one of the standard's own.
    #[inline(always)]
    pub const fn is_predefined(self) -> bool {
        (self.0 as usize) < T::PREDEFINED.len()
    }

    /// Refuses to let a predefined object be freed or changed.
    pub fn reject_predefined(self) -> Result<Self> {
        if self.is_predefined() { Err(invalid(self)) } else { Ok(self) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::p2p::Message;

    struct Number;

    impl Object for Number {
        type Entry = u32;
        const NOUN: &'static str = "number";
        const CLASS: Class = Class::Arg;
        const PREDEFINED: &'static [&'static str] = Message::PREDEFINED;

        fn table(_: &Library) -> &Table<Self> {
            unreachable!()
        }

        fn table_mut(_: &mut Library) -> &mut Table<Self> {
            unreachable!()
        }
    }

    #[test]
    fn handles_survive_growth_and_stale_ones_stay_stale() {
        let (mut table, mut live, mut stale) = (Table::<Number>::default(), Vec::new(), Vec::new());
        for value in 0..5000u32 {
            live.push((table.insert(value).unwrap(), value));
            if value % 3 == 0 {
                let (handle, value) = live.swap_remove(value as usize * 7919 % live.len());
                assert_eq!(table.remove(handle).unwrap(), value);
                stale.push(handle);
            }
        }
        assert!(
            live.iter().all(|(handle, value)| !handle.is_predefined() && table.find(*handle) == Some(value))
        );
        assert!(stale.iter().all(|&handle| table.find(handle).is_none()));
    }
}
