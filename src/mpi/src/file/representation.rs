//! Data representations, and conversion to and from them.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use ferry_datatype::{Basic, Buffer, TypeMap, external32};
use foldhash::HashMap;

use super::Direction;
use crate::datatype::Datatype;
use crate::error::Code;
use crate::handle::Handle;
use crate::{Library, Mpi, Result};

/// What the application's conversion function is told.
pub struct Conversion<'a> {
    /// The address of the application's buffer.
    pub userbuf: *mut u8,
    /// Its datatype.
    pub datatype: Handle<Datatype>,
    /// The index of the first basic element to convert.
    pub position: usize,
    /// The number of basic elements.
    pub count: usize,
    /// Those elements as the file has them.
    pub filebuf: &'a mut [u8],
}

/// Converts in one direction; `None` leaves the bytes as they are.
pub type ConversionCallback = Option<Box<dyn Fn(Conversion<'_>) -> Code>>;
/// Gives the size of a predefined type in the file.
pub type ExtentCallback = Box<dyn Fn(Handle<Datatype>) -> Result<isize, Code>>;

/// The functions of a representation that the application registers.
#[expect(missing_docs, reason = "they are MPI's own")]
pub struct Converters {
    pub read: ConversionCallback,
    pub write: ConversionCallback,
    pub extent: ExtentCallback,
}

enum Form {
    Native,
    External32,
    User(Converters),
}

/// A way to store data in a file.
pub struct Representation {
    /// Its name.
    pub name: String,
    form: Form,
}

/// A datatype as a file holds it.
pub(super) struct Stored {
    pub(super) map: TypeMap,
    /// The sizes of its basic types, unless the representation is the native one.
    sizes: HashMap<Basic, usize>,
}

/// The application's data in an access.
pub struct Data {
    /// The address that was passed, unless it was an array section of Fortran's.
    pub base: Option<*mut u8>,
    /// The datatype that was passed.
    pub datatype: Rc<Datatype>,
    /// The memory that they describe.
    pub buffer: Buffer,
}

/// An amount of data from the start of a buffer, in each of the ways to measure it.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) stored: usize,
    pub(super) native: usize,
    elements: usize,
}

impl Library {
    /// `MPI_Register_datarep`.
    pub fn register_representation(&mut self, name: String, converters: Converters) -> Result<()> {
        if self.representation(&name).is_ok() {
            return Err(error!(DupDatarep, "datarep = {name:?}: it exists already"));
        }
        self.filing.representations.push(Rc::new(Representation { name, form: Form::User(converters) }));
        Ok(())
    }

    /// The representation with this name.
    pub fn representation(&self, name: &str) -> Result<Rc<Representation>> {
        let standard = |name: &str, form| Ok(Rc::new(Representation { name: name.to_owned(), form }));
        match name.to_ascii_lowercase().as_str() {
            name @ ("native" | "internal") => standard(name, Form::Native),
            name @ "external32" => standard(name, Form::External32),
            _ => self.filing.representations.iter().find(|known| known.name == name).cloned().ok_or_else(
                || {
                    error!(
                        UnsupportedDatarep,
                        "datarep = {name:?}: it is not native, internal, external32 or registered"
                    )
                },
            ),
        }
    }
}

impl Representation {
    pub(super) fn is_native(&self) -> bool {
        matches!(self.form, Form::Native)
    }

    pub(super) fn stored(&self, mpi: &mut Mpi, datatype: &Datatype) -> Result<Stored> {
        let mut sizes = HashMap::default();
        if self.is_native() {
            return Ok(Stored { map: TypeMap::clone(datatype.map()), sizes });
        }
        let map = datatype.scaled(|basic| match sizes.entry(basic) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(unknown) => Ok(*unknown.insert(self.size_of(mpi, basic)?)),
        })?;
        Ok(Stored { map, sizes })
    }

    fn size_of(&self, mpi: &mut Mpi, basic: Basic) -> Result<usize> {
        let Form::User(converters) = &self.form else { return Ok(basic.external32_size()) };
        let extent = mpi.unlocked(|| (converters.extent)(Datatype::handle_of(basic)));
        extent
            .ok()
            .and_then(|extent| u32::try_from(extent).ok())
            .filter(|&extent| extent > 0)
            .map(|extent| extent as usize)
            .ok_or_else(|| {
                error!(
                    Conversion,
                    "the extent function of {:?} gives no extent for {}",
                    self.name,
                    basic.name()
                )
            })
    }

    /// The end of the whole elements from `from` on that `room` bytes of the file hold.
    pub(super) fn advance(&self, data: &Data, stored: &Stored, from: Cursor, room: usize) -> Cursor {
        let (mut to, len) = (from, data.buffer.len());
        if self.is_native() {
            let end = from.native + room.min(len - from.native);
            return Cursor { stored: end, native: end, elements: 0 };
        }
        while let Some((basic, run)) = data.datatype.map().element(to.elements) {
            let size = stored.sizes[&basic];
            let count =
                run.min((len - to.native) / basic.size()).min((from.stored + room - to.stored) / size);
            if count == 0 {
                break;
            }
            to.stored += count * size;
            to.native += count * basic.size();
            to.elements += count;
        }
        to
    }

    /// Converts the data between two cursors, of which `filebuf` is the file's form.
    pub(super) fn convert(
        &self,
        direction: Direction,
        (data, handle): (&Data, Handle<Datatype>),
        (from, to): (Cursor, Cursor),
        filebuf: &mut [u8],
    ) -> Result<()> {
        let (map, buffer, bytes, len) =
            (data.datatype.map(), &data.buffer, filebuf.as_mut_ptr(), filebuf.len());
        let callback = match &self.form {
            Form::User(converters) if direction == Direction::Read => converters.read.as_ref(),
            Form::User(converters) => converters.write.as_ref(),
            _ => None,
        };
        if let Some(callback) = callback {
            let (position, count) = (from.elements, to.elements - from.elements);
            return match callback(Conversion {
                userbuf: data.base.ok_or_else(|| {
                    error!(Buffer, "a conversion function cannot be given an array section")
                })?,
                datatype: handle,
                position,
                count,
                filebuf,
            }) {
                Code::Success => Ok(()),
                _ => Err(error!(Conversion, "the conversion function of {:?} has failed", self.name)),
            };
        }
        let external = matches!(self.form, Form::External32);
        if !external && len != to.native - from.native {
            return Err(error!(Conversion, "{:?} has no conversion function, but changes sizes", self.name));
        }
        // SAFETY: the cursors lie within the buffer, and `filebuf` is as long as what is between them.
        unsafe {
            match direction {
                Direction::Read if external => _ = external32::unpack(map, buffer, from.stored, bytes, len),
                Direction::Write if external => _ = external32::pack(map, buffer, from.stored, bytes, len),
                Direction::Read => buffer.unpack(from.native, bytes, len),
                Direction::Write => buffer.pack(from.native, bytes, len),
            }
        }
        Ok(())
    }
}

impl Stored {
    /// The size of its largest basic element.
    pub(super) fn widest(&self) -> usize {
        self.sizes.values().copied().max().unwrap_or(0)
    }
}
