//! One process's read or write, and how it is carried out without the others.

use std::ops::{ControlFlow, Range};
use std::rc::Rc;
use std::slice;

use super::descriptor::Descriptor;
use super::representation::{Cursor, Stored};
use super::stage::{self, Stage};
use super::{Data, Direction, File, View};
use crate::datatype::Datatype;
use crate::handle::Handle;
use crate::{Mpi, Result};

/// Data that is scattered or converted passes through memory in pieces of this size.
const PIECE: usize = 1 << 20;
/// Reading this many bytes costs about as much as one more system call.
const SIEVE_PERIOD: u64 = 8192;

/// An access whose arguments have been checked.
pub(super) struct Access {
    pub(super) direction: Direction,
    pub(super) data: Data,
    pub(super) view: Rc<View>,
    /// Its positions in the view.
    pub(super) positions: Range<usize>,
    stored: Stored,
}

impl Access {
    /// An access at offset 0.
    pub(super) fn new(mpi: &mut Mpi, file: &File, direction: Direction, data: Data) -> Result<Self> {
        file.require_allowed(direction)?;
        let view = file.view();
        let stored = view.representation.stored(mpi, &data.datatype)?;
        let count = data.buffer.len().checked_div(data.datatype.map().size()).unwrap_or(0);
        let (mut len, unit) = (count.saturating_mul(stored.map.size()), view.unit);
        if !len.is_multiple_of(unit) {
            return Err(error!(Type, "the data's {len} bytes are no multiple of the etype's {unit}"));
        }
        if view.tile.size() == 0 && len > 0 {
            if direction == Direction::Write {
                return Err(error!(Type, "the filetype is empty, so the view has no room for {len} bytes"));
            }
            len = 0;
        }
        Ok(Self { direction, data, view, positions: 0..len, stored })
    }

    /// Its length in etypes.
    pub(super) fn etypes(&self) -> i64 {
        (self.positions.len() / self.view.unit) as i64
    }

    /// The same access at an offset in etypes.
    pub(super) fn at(self, offset: i64) -> Result<Self> {
        Ok(Self { positions: self.view.locate(offset, self.positions.len())?, ..self })
    }

    /// Carries it out, and returns the bytes of the application's buffer that it has moved.
    pub(super) fn run(&self, mpi: &mut Mpi, file: &File) -> Result<usize> {
        if self.positions.is_empty() {
            return Ok(0);
        }
        // A conversion function is given a handle, though the application may have freed its own.
        let (handle, atomic) = (mpi.publish(Rc::clone(&self.data.datatype))?, file.atomic.get());
        let moved = file.system_call(mpi, |descriptor| {
            let transfer = || self.transfer(descriptor, handle);
            if atomic {
                descriptor.atomically(self.view.span(&self.positions), self.direction, transfer)
            } else {
                transfer()
            }
        });
        mpi.release(handle).and(moved)
    }

    fn transfer(&self, descriptor: &Descriptor, handle: Handle<Datatype>) -> Result<usize> {
        let Range { start, end } = self.positions;
        match (self.data.buffer.contiguous().filter(|_| self.view.representation.is_native()), self.direction)
        {
            (None, _) => self.transfer_in_pieces(descriptor, handle),
            (Some(bytes), Direction::Read) => {
                // SAFETY: the application leaves its buffer to us until the access is over.
                read(descriptor, &self.view, start, unsafe { slice::from_raw_parts_mut(bytes, end - start) })
            }
            (Some(bytes), Direction::Write) => {
                // SAFETY: likewise.
                write(descriptor, &self.view, start, unsafe { slice::from_raw_parts(bytes, end - start) })
            }
        }
    }

    fn transfer_in_pieces(&self, descriptor: &Descriptor, handle: Handle<Datatype>) -> Result<usize> {
        let (representation, mut from) = (&self.view.representation, Cursor::default());
        let advance = |from, room| representation.advance(&self.data, &self.stored, from, room);
        let convert = |from, to, bytes: &mut _| {
            representation.convert(self.direction, (&self.data, handle), (from, to), bytes)
        };
        let mut piece = vec![0; PIECE.max(self.stored.widest()).min(self.positions.len())];
        while from.stored < self.positions.len() {
            let (mut to, position) = (advance(from, piece.len()), self.positions.start + from.stored);
            let bytes = &mut piece[..to.stored - from.stored];
            if self.direction == Direction::Write {
                convert(from, to, bytes)?;
                write(descriptor, &self.view, position, bytes)?;
            } else {
                let len = read(descriptor, &self.view, position, bytes)?;
                if len < bytes.len() {
                    to = advance(from, len);
                }
                if to.stored == from.stored {
                    break;
                }
                convert(from, to, &mut bytes[..to.stored - from.stored])?;
            }
            from = to;
        }
        Ok(from.native)
    }
}

/// Moves each run of `len` bytes from a position on, until one comes out short. Returns the bytes moved.
fn run_by_run(
    view: &View,
    position: usize,
    len: usize,
    mut transfer: impl FnMut(u64, Range<usize>) -> Result<usize>,
) -> Result<usize> {
    let (mut done, mut result) = (0, Ok(()));
    _ = view.tile.runs(position, len, |at, len| {
        let end = done + len;
        result =
            transfer(view.displacement.wrapping_add_signed(at as i64), done..end).map(|moved| done += moved);
        if done == end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result.map(|()| done)
}

fn write(descriptor: &Descriptor, view: &View, position: usize, bytes: &[u8]) -> Result<usize> {
    run_by_run(view, position, bytes.len(), |at, run| {
        descriptor.write(at, &bytes[run.clone()]).map(|()| run.len())
    })
}

fn read(descriptor: &Descriptor, view: &View, position: usize, bytes: &mut [u8]) -> Result<usize> {
    let (positions, runs) = (position..position + bytes.len(), view.runs_in(bytes.len()) as u64);
    let span = view.span(&positions);
    if runs > 2 && view.ascends(&positions) && (span.end - span.start) / runs <= SIEVE_PERIOD {
        return sieve(descriptor, view, positions, bytes);
    }
    run_by_run(view, position, bytes.len(), |at, run| descriptor.read(at, &mut bytes[run]))
}

/// Reads close runs together with the gaps between them.
fn sieve(descriptor: &Descriptor, view: &View, positions: Range<usize>, bytes: &mut [u8]) -> Result<usize> {
    let (mut stage, mut pattern, mut data, mut done) = (Stage::default(), Vec::new(), Vec::new(), 0);
    while done < bytes.len() {
        let start = positions.start + done;
        let part = start..view.first_from(view.byte_at(start) + PIECE as u64, start..positions.end);
        let span = view.span(&part);
        pattern.clear();
        data.clear();
        stage::describe(view, &part, span.start, &mut pattern);
        stage.load(descriptor, span)?;
        stage.gather(&pattern, &mut data);
        bytes[done..][..data.len()].copy_from_slice(&data);
        done += data.len();
        if data.len() < part.len() {
            break;
        }
    }
    Ok(done)
}
