//! Packing and unpacking.

use ferry_boundary::kinds::*;
use ferry_datatype::{Basic, Buffer};
use ferry_mpi::datatype::Packing;
use ferry_mpi::error;

fn packed<const WRITTEN: bool>(mpi: &Mpi, buffer: Choice<WRITTEN>, size: usize) -> Result<Buffer> {
    buffer.holding(Count(size), &*mpi.object(Datatype::handle_of(Basic::Packed))?)
}

fn non_negative(name: &str, Bytes(bytes): Bytes) -> Result<usize> {
    usize::try_from(bytes).map_err(|_| error!(Arg, "{name} = {bytes}: it cannot be negative"))
}

/// Packs data into a buffer, and advances the position.
pub fn pack(
    mpi: &mut Mpi,
    inbuf: InBuffer,
    incount: Count,
    datatype: Rc<Datatype>,
    outbuf: OutBuffer,
    outsize: Count,
    position: InOut<Count>,
    _comm: Rc<Comm>,
) -> Result<()> {
    let (data, packed) = (inbuf.holding(incount, &datatype)?, packed(mpi, outbuf, outsize.0)?);
    position.set(Count(Packing::Native.pack(&data, datatype.map(), &packed, position.get(mpi)?.0)?));
    Ok(())
}

/// Unpacks data from a buffer, and advances the position.
pub fn unpack(
    mpi: &mut Mpi,
    inbuf: InBuffer,
    insize: Count,
    position: InOut<Count>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Rc<Datatype>,
    _comm: Rc<Comm>,
) -> Result<()> {
    let (data, packed) = (outbuf.holding(outcount, &datatype)?, packed(mpi, inbuf, insize.0)?);
    position.set(Count(Packing::Native.unpack(&data, datatype.map(), &packed, position.get(mpi)?.0)?));
    Ok(())
}

/// Gives the bytes that packed data takes.
pub fn pack_size(
    _mpi: &mut Mpi,
    incount: Count,
    datatype: Rc<Datatype>,
    _comm: Rc<Comm>,
    size: Out<MaybeCount>,
) -> Result<()> {
    size.set(MaybeCount(Packing::Native.size(incount.0, datatype.map())));
    Ok(())
}

/// Packs data in the portable representation.
pub fn pack_external(
    mpi: &mut Mpi,
    datarep: String,
    inbuf: InBuffer,
    incount: Count,
    datatype: Rc<Datatype>,
    outbuf: OutBuffer,
    outsize: Bytes,
    position: InOut<Bytes>,
) -> Result<()> {
    let data = inbuf.holding(incount, &datatype)?;
    let packed = packed(mpi, outbuf, non_negative("outsize", outsize)?)?;
    let start = non_negative("position", position.get(mpi)?)?;
    let end = Packing::external(&datarep)?.pack(&data, datatype.map(), &packed, start)?;
    position.set(Bytes(end.cast_signed()));
    Ok(())
}

/// Unpacks data from the portable representation.
pub fn unpack_external(
    mpi: &mut Mpi,
    datarep: String,
    inbuf: InBuffer,
    insize: Bytes,
    position: InOut<Bytes>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Rc<Datatype>,
) -> Result<()> {
    let data = outbuf.holding(outcount, &datatype)?;
    let packed = packed(mpi, inbuf, non_negative("insize", insize)?)?;
    let start = non_negative("position", position.get(mpi)?)?;
    let end = Packing::external(&datarep)?.unpack(&data, datatype.map(), &packed, start)?;
    position.set(Bytes(end.cast_signed()));
    Ok(())
}

/// Gives the bytes that data takes in the portable representation.
pub fn pack_external_size(
    _mpi: &mut Mpi,
    datarep: String,
    incount: Count,
    datatype: Rc<Datatype>,
    size: Out<Bytes>,
) -> Result<()> {
    let bytes = Packing::external(&datarep)?.size(incount.0, datatype.map());
    let bytes =
        bytes.ok_or_else(|| error!(Count, "incount = {}: that is more than memory can hold", incount.0))?;
    size.set(Bytes(bytes.cast_signed()));
    Ok(())
}
