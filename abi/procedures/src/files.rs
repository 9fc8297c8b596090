//! Opening files, and their properties, views, pointers and error handlers.

use std::marker::PhantomData;

use ferry_boundary::kinds::*;
use ferry_mpi::error::{Subject, SubjectKind};
use ferry_mpi::file::Converters;

use crate::errors::{create_errhandler, get_errhandler};

/// Opens a file at all processes of a communicator.
pub fn file_open(
    mpi: &mut Mpi,
    comm: Lazy<Rc<Comm>>,
    filename: Lazy<FileName>,
    amode: Lazy<AccessMode>,
    info: Lazy<Option<Rc<Info>>>,
    fh: Out<Handle<File>>,
) -> Result<()> {
    // Its errors are not the communicator's.
    let mut open = || {
        let (comm, filename, amode, info) =
            (comm.get(mpi)?, filename.get(mpi)?, amode.get(mpi), info.get(mpi)?);
        mpi.open_file(&comm, &filename.0, amode, info.as_deref())
    };
    let opened = open();
    fh.set(*opened.as_ref().unwrap_or(&Handle::NULL));
    opened.map(drop).map_err(|error| error.on(mpi.null_file()))
}

/// Closes a file at all its processes.
pub fn file_close(mpi: &mut Mpi, fh: InOut<Handle<File>>) -> Result<()> {
    let handle = fh.get(mpi)?;
    let file = mpi.object(handle)?;
    let closed = mpi.close_file(&file);
    mpi.release(handle)?;
    fh.set(Handle::NULL);
    closed.map_err(|error| error.on(file))
}

/// Deletes a file.
pub fn file_delete(mpi: &mut Mpi, filename: FileName, _info: Option<Rc<Info>>) -> Result<()> {
    mpi.delete_file(&filename.0)
}

/// Truncates or extends a file.
pub fn file_set_size(mpi: &mut Mpi, fh: Rc<File>, size: Offset) -> Result<()> {
    fh.set_size(mpi, size.0)
}

/// Makes sure of the storage for the start of a file.
pub fn file_preallocate(mpi: &mut Mpi, fh: Rc<File>, size: Offset) -> Result<()> {
    fh.preallocate(mpi, size.0)
}

/// Gives a file's size in bytes.
pub fn file_get_size(mpi: &mut Mpi, fh: Rc<File>, size: Out<Offset>) -> Result<()> {
    size.set(Offset(fh.size(mpi)?.cast_signed()));
    Ok(())
}

/// Gives the group that opened a file.
pub fn file_get_group(mpi: &mut Mpi, fh: Rc<File>, group: Out<Handle<Group>>) -> Result<()> {
    group.set(mpi.publish(Rc::clone(fh.group()))?);
    Ok(())
}

/// Gives the mode that a file was opened with.
pub fn file_get_amode(_mpi: &mut Mpi, fh: Rc<File>, amode: Out<AccessMode>) -> Result<()> {
    amode.set(fh.mode());
    Ok(())
}

/// Changes a file's hints.
pub fn file_set_info(_mpi: &mut Mpi, fh: Rc<File>, info: Option<Rc<Info>>) -> Result<()> {
    fh.set_info(info.as_deref());
    Ok(())
}

/// Gives the hints that a file uses.
pub fn file_get_info(mpi: &mut Mpi, fh: Rc<File>, info_used: Out<Handle<Info>>) -> Result<()> {
    info_used.set(mpi.publish(fh.info())?);
    Ok(())
}

/// Sets which bytes of a file this process sees, and how data is stored in them.
pub fn file_set_view(
    mpi: &mut Mpi,
    fh: Rc<File>,
    disp: ViewStart,
    etype: Lazy<Rc<Datatype>>,
    filetype: Lazy<Rc<Datatype>>,
    datarep: String,
    info: Option<Rc<Info>>,
) -> Result<()> {
    let types = etype.get(mpi).and_then(|etype| Ok((etype, filetype.get(mpi)?)));
    fh.set_view(mpi, disp.0, types, &datarep)?;
    file_set_info(mpi, fh, info)
}

/// Gives this process's view; the caller frees the types that are derived.
pub fn file_get_view(
    mpi: &mut Mpi,
    fh: Rc<File>,
    disp: Out<Offset>,
    etype: Out<Handle<Datatype>>,
    filetype: Out<Handle<Datatype>>,
    datarep: OutText<DatarepString>,
) -> Result<()> {
    let view = fh.view();
    for (out, datatype) in [(etype, &view.etype), (filetype, &view.filetype)] {
        out.set(if datatype.is_predefined() {
            mpi.publish(Rc::clone(datatype))?
        } else {
            mpi.duplicate_type(datatype)?
        });
    }
    disp.set(Offset(view.displacement.cast_signed()));
    datarep.set(&view.representation.name);
    Ok(())
}

/// Moves the individual file pointer.
pub fn file_seek(mpi: &mut Mpi, fh: Rc<File>, offset: Offset, whence: Whence) -> Result<()> {
    fh.seek(mpi, offset.0, whence)
}

/// Gives the individual file pointer, in etypes.
pub fn file_get_position(_mpi: &mut Mpi, fh: Rc<File>, offset: Out<Offset>) -> Result<()> {
    offset.set(Offset(fh.pointer()?));
    Ok(())
}

/// Gives the byte of the file at an offset in the view.
pub fn file_get_byte_offset(_mpi: &mut Mpi, fh: Rc<File>, offset: Offset, disp: Out<Offset>) -> Result<()> {
    disp.set(Offset(fh.view().byte_offset(offset.0)?.cast_signed()));
    Ok(())
}

/// Moves the shared file pointer.
pub fn file_seek_shared(mpi: &mut Mpi, fh: Rc<File>, offset: Offset, whence: Whence) -> Result<()> {
    fh.seek_shared(mpi, offset.0, whence)
}

/// Gives the shared file pointer, in etypes.
pub fn file_get_position_shared(mpi: &mut Mpi, fh: Rc<File>, offset: Out<Offset>) -> Result<()> {
    offset.set(Offset(fh.shared_pointer(mpi)?));
    Ok(())
}

/// Gives a datatype's extent in the file.
pub fn file_get_type_extent(
    mpi: &mut Mpi,
    fh: Rc<File>,
    datatype: Rc<Datatype>,
    extent: Out<Bytes>,
) -> Result<()> {
    extent.set(Bytes(fh.extent_of(mpi, &datatype)?));
    Ok(())
}

/// Defines a data representation.
pub fn register_datarep(
    mpi: &mut Mpi,
    datarep: NewDatarep,
    read_conversion_fn: ConversionFunction,
    write_conversion_fn: ConversionFunction,
    dtype_file_extent_fn: ExtentFunction,
    extra_state: AttributeState,
) -> Result<()> {
    let converters = Converters {
        read: read_conversion_fn.0(&extra_state),
        write: write_conversion_fn.0(&extra_state),
        extent: dtype_file_extent_fn.0(&extra_state),
    };
    mpi.register_representation(datarep.0, converters)
}

/// Defines a data representation.
pub fn register_datarep_c(
    mpi: &mut Mpi,
    datarep: NewDatarep,
    read_conversion_fn: ConversionFunction,
    write_conversion_fn: ConversionFunction,
    dtype_file_extent_fn: ExtentFunction,
    extra_state: AttributeState,
) -> Result<()> {
    register_datarep(mpi, datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state)
}

/// Enters or leaves atomic mode.
pub fn file_set_atomicity(mpi: &mut Mpi, fh: Rc<File>, flag: bool) -> Result<()> {
    fh.set_atomic(mpi, flag)
}

/// Tells whether a file is in atomic mode.
pub fn file_get_atomicity(_mpi: &mut Mpi, fh: Rc<File>, flag: Out<bool>) -> Result<()> {
    flag.set(fh.is_atomic());
    Ok(())
}

/// Brings what has been written to the storage device.
pub fn file_sync(mpi: &mut Mpi, fh: Rc<File>) -> Result<()> {
    fh.sync(mpi)
}

fn subject(mpi: &Mpi, file: Option<Rc<File>>) -> Rc<dyn Subject> {
    if let Some(file) = file { file } else { mpi.null_file() }
}

/// Makes an error handler for files.
pub fn file_create_errhandler(
    mpi: Anytime,
    file_errhandler_fn: ErrhandlerFunction<File>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    create_errhandler(mpi, SubjectKind::File, file_errhandler_fn.0, &errhandler)
}

/// Sets a file's error handler, or with `MPI_FILE_NULL` the one that files begin with.
pub fn file_set_errhandler(mpi: &mut Mpi, file: Option<Rc<File>>, errhandler: Rc<Errhandler>) -> Result<()> {
    subject(mpi, file).set_errhandler(errhandler)
}

/// Gives a file's error handler, which the caller frees.
pub fn file_get_errhandler(
    mpi: &mut Mpi,
    file: Option<Rc<File>>,
    errhandler: Out<Handle<Errhandler>>,
) -> Result<()> {
    let subject = subject(mpi, file);
    get_errhandler(mpi, &*subject, &errhandler)
}

/// Runs a file's error handler.
pub fn file_call_errhandler(mpi: &mut Mpi, fh: Option<Rc<File>>, errorcode: Code) -> Result<()> {
    let subject = subject(mpi, fh);
    mpi.call_errhandler("MPI_File_call_errhandler", subject, errorcode);
    Ok(())
}

/// Gives a file's handle in Fortran.
pub fn file_c2f(file: Unchecked<File>) -> Fint {
    Fint(file.0)
}

/// Gives a Fortran file's handle in C.
pub fn file_f2c(file: Fint) -> Unchecked<File> {
    Unchecked(file.0, PhantomData)
}

/// Gives the integer that stands for a file's handle.
pub fn file_toint(file: Unchecked<File>) -> i32 {
    file.0.cast_signed()
}

/// Gives the file's handle that an integer stands for.
pub fn file_fromint(file: i32) -> Unchecked<File> {
    Unchecked(file.cast_unsigned(), PhantomData)
}
