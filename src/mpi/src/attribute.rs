//! Attributes: values that the application caches on communicators, datatypes and windows.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::rc::Rc;

use crate::error::Code;
use crate::handle::{Handle, Identity, Object, object};
use crate::{Class, Error, Library, Mpi, Result};

/// An attribute's value. What another language reads depends on how it was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Set from C.
    Address(*mut c_void),
    /// Set from Fortran, as an address-sized integer.
    Wide(isize),
    /// Set from Fortran, by the deprecated `MPI_ATTR_PUT`.
    Narrow(i32),
}

impl Value {
    /// What C reads: an address as it is, and an integer by reference.
    pub fn for_c(&self) -> *mut c_void {
        match self {
            Self::Address(address) => *address,
            Self::Wide(integer) => std::ptr::from_ref(integer).cast_mut().cast(),
            Self::Narrow(integer) => std::ptr::from_ref(integer).cast_mut().cast(),
        }
    }
}

/// The standard's own keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum PredefinedKey {
    TagUb,
    Host,
    Io,
    WtimeIsGlobal,
    UniverseSize,
    Appnum,
    LastUsedCode,
    WinBase,
    WinSize,
    WinDispUnit,
    WinCreateFlavor,
    WinModel,
}

impl PredefinedKey {
    /// The error for asking an owner of kind `T`, which has no such attribute.
    pub fn foreign_to<T: Owner>(self) -> Error {
        error!(Keyval, "this predefined attribute key is not one for a {}", T::NOUN)
    }
}

/// The value of a predefined attribute, before an ABI gives it a number.
#[derive(Clone, Copy, Debug)]
pub enum Fact {
    /// One that is the same in every ABI.
    Value(Value),
    /// The integer constant with this name in the standard.
    Constant(&'static str),
    /// An error code.
    Code(Code),
}

/// What names an attribute.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// One of the standard's.
    Predefined(PredefinedKey),
    /// One of the application's, which may be invalid.
    Created(Handle<Keyval>),
}

/// What a callback is told.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    /// The serial number of the owner's handle.
    pub owner: u32,
    /// The key.
    pub keyval: Handle<Keyval>,
    /// The attribute's value.
    pub value: &'a Value,
    /// What the application gave with the callbacks.
    pub extra_state: *mut c_void,
}

/// Gives the value that a duplicate of the owner gets, if any.
pub type CopyCallback = Box<dyn Fn(Occasion<'_>) -> Result<Option<Value>, Code>>;
/// Lets go of a value.
pub type DeleteCallback = Box<dyn Fn(Occasion<'_>) -> Result<(), Code>>;

/// A key that the application has created. Its handle stays valid while any attribute has it.
pub struct Keyval {
    identity: Identity,
    owner_noun: &'static str,
    copy: CopyCallback,
    delete: DeleteCallback,
    extra_state: *mut c_void,
    freed: Cell<bool>,
}

object!(Keyval, keyvals, "attribute key", Keyval, &["MPI_KEYVAL_INVALID"]);

/// A kind of object that has attributes.
pub trait Owner: Object<Entry = Rc<Self>> + AsRef<Identity> {
    /// Its attributes.
    fn attributes(&self) -> &Attributes;

    /// The value of a predefined attribute, if it is set.
    fn fact(&self, _library: &Library, key: PredefinedKey) -> Result<Option<Fact>> {
        Err(key.foreign_to::<Self>())
    }
}

struct Attribute {
    keyval: Rc<Keyval>,
    value: Value,
    /// Its delete callback is running, and may well delete it again.
    leaving: Cell<bool>,
}

impl Attribute {
    fn occasion(&self, owner: &impl Owner) -> Occasion<'_> {
        Occasion {
            owner: owner.as_ref().serial(),
            keyval: Handle::new(self.keyval.identity.serial()),
            value: &self.value,
            extra_state: self.keyval.extra_state,
        }
    }
}

/// One object's attributes.
#[derive(Default)]
pub struct Attributes {
    /// In the order of setting.
    cached: RefCell<Vec<Rc<Attribute>>>,
    /// The values of predefined attributes that have been read, since C holds their addresses.
    facts: RefCell<Vec<Rc<Value>>>,
}

impl Attributes {
    fn find(&self, keyval: &Rc<Keyval>) -> Option<Rc<Attribute>> {
        self.cached.borrow().iter().find(|it| Rc::ptr_eq(&it.keyval, keyval)).cloned()
    }

    fn newest(&self) -> Option<Rc<Attribute>> {
        self.cached.borrow().iter().rfind(|it| !it.leaving.get()).cloned()
    }

    fn keep(&self, value: Value) -> Rc<Value> {
        let mut facts = self.facts.borrow_mut();
        let known = facts.iter().find(|known| ***known == value).cloned();
        known.unwrap_or_else(|| Rc::clone(facts.push_mut(Rc::new(value))))
    }
}

fn callback_error(what: &str, code: Code) -> Error {
    let code = if matches!(code, Code::Stray(_)) { Class::Other.into() } else { code };
    Error::with_code(code, format!("an attribute's {what} function has failed"))
}

impl Library {
    /// Creates a key for owners of kind `T`.
    pub fn create_keyval<T: Owner>(
        &mut self,
        copy: CopyCallback,
        delete: DeleteCallback,
        extra_state: *mut c_void,
    ) -> Result<Key> {
        let (identity, freed) = Default::default();
        self.publish(Keyval { identity, owner_noun: T::NOUN, copy, delete, extra_state, freed })
            .map(Key::Created)
    }

    /// Frees a key. Its attributes live on, and until they are gone it may be freed again.
    pub fn free_keyval<T: Owner>(&mut self, key: Key) -> Result<()> {
        let keyval = self.keyval::<T>(key)?;
        if keyval.freed.replace(true) { Ok(()) } else { self.release_keyval(&keyval) }
    }

    fn release_keyval(&mut self, keyval: &Keyval) -> Result<()> {
        self.release(Handle::<Keyval>::new(keyval.identity.serial()))
    }

    fn keyval<T: Owner>(&self, key: Key) -> Result<Rc<Keyval>> {
        let Key::Created(handle) = key else {
            return Err(error!(Keyval, "a predefined attribute key can only be read"));
        };
        let keyval = self.object(handle)?;
        if keyval.owner_noun != T::NOUN {
            return Err(error!(Keyval, "the key was created for a {}, not a {}", keyval.owner_noun, T::NOUN));
        }
        Ok(keyval)
    }

    /// Shows `read` an attribute's value, if it is set, at an address that lasts as long as the attribute.
    pub fn read_attribute<T: Owner>(
        &self,
        owner: &T,
        key: Key,
        value_of: impl FnOnce(Fact) -> Value,
        read: impl FnOnce(&Value),
    ) -> Result<bool> {
        let attributes = owner.attributes();
        let found = match key {
            Key::Predefined(key) => owner.fact(self, key)?.map(|fact| read(&attributes.keep(value_of(fact)))),
            Key::Created(_) => attributes.find(&self.keyval::<T>(key)?).map(|it| read(&it.value)),
        };
        Ok(found.is_some())
    }

    fn cache(&mut self, owner: &impl Owner, keyval: Rc<Keyval>, value: Value) -> Result<()> {
        self.publish::<Keyval>(Rc::clone(&keyval))?;
        let attribute = Attribute { keyval, value, leaving: Cell::new(false) };
        owner.attributes().cached.borrow_mut().push(Rc::new(attribute));
        Ok(())
    }
}

impl Mpi {
    /// Sets an attribute, after deleting its old value.
    pub fn set_attribute<T: Owner>(&mut self, owner: &T, key: Key, value: Value) -> Result<()> {
        let keyval = self.keyval::<T>(key)?;
        // The old value may be all that keeps a freed key's handle valid.
        let held = self.publish::<Keyval>(Rc::clone(&keyval))?;
        let set = self.delete_attribute(owner, key).and_then(|()| self.cache(owner, keyval, value));
        self.release(held).and(set)
    }

    /// Deletes an attribute, if it is set. It stays if its callback fails.
    pub fn delete_attribute<T: Owner>(&mut self, owner: &T, key: Key) -> Result<()> {
        let found = owner.attributes().find(&self.keyval::<T>(key)?);
        found.map_or(Ok(()), |attribute| self.evict(owner, &attribute))
    }

    fn evict(&mut self, owner: &impl Owner, attribute: &Rc<Attribute>) -> Result<()> {
        if attribute.leaving.replace(true) {
            return Ok(());
        }
        let occasion = attribute.occasion(owner);
        let deleted = self.unlocked(|| (attribute.keyval.delete)(occasion));
        attribute.leaving.set(false);
        deleted.map_err(|code| callback_error("delete", code))?;
        owner.attributes().cached.borrow_mut().retain(|it| !Rc::ptr_eq(it, attribute));
        self.release_keyval(&attribute.keyval)
    }

    /// Deletes all of an owner's attributes, the newest first, up to one whose callback fails.
    pub fn delete_attributes(&mut self, owner: &impl Owner) -> Result<()> {
        while let Some(attribute) = owner.attributes().newest() {
            self.evict(owner, &attribute)?;
        }
        Ok(())
    }

    /// Takes back a handle to an owner. With the last one go its attributes.
    pub fn free_owner<T: Owner>(&mut self, handle: Handle<T>) -> Result<()> {
        let owner = self.object(handle.reject_predefined()?)?;
        if (*owner).as_ref().is_last_reference() {
            self.delete_attributes(&*owner)?;
        }
        self.release(handle)
    }

    /// Gives the application a duplicate, with the attributes that the copy callbacks choose.
    pub fn publish_duplicate<T: Owner>(&mut self, original: &T, duplicate: Rc<T>) -> Result<Handle<T>> {
        let handle = self.publish::<T>(Rc::clone(&duplicate))?;
        if let Err(error) = self.copy_attributes(original, &duplicate) {
            // The first failure is the one to report.
            _ = self.delete_attributes(&*duplicate);
            self.release(handle)?;
            return Err(error);
        }
        Ok(handle)
    }

    fn copy_attributes<T: Owner>(&mut self, original: &T, duplicate: &T) -> Result<()> {
        let cached = &original.attributes().cached;
        let snapshot = cached.borrow().clone();
        // A callback may delete the attributes that come after its own.
        for attribute in snapshot.iter().filter(|&it| cached.borrow().iter().any(|now| Rc::ptr_eq(now, it))) {
            let occasion = attribute.occasion(original);
            let copy = self.unlocked(|| (attribute.keyval.copy)(occasion));
            if let Some(value) = copy.map_err(|code| callback_error("copy", code))? {
                self.cache(duplicate, Rc::clone(&attribute.keyval), value)?;
            }
        }
        Ok(())
    }
}
