//! Turns the streams of all links into records, through one shared buffer.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::{mem, ptr};

use ferry_netmod::contract::Span;
use ferry_netmod::{Frame, Header, Link};
use foldhash::HashMap;
use memmap2::MmapMut;

use crate::socket::{Socket, piece};
use crate::wire::{PREFIX, Record};

const BUFFER: usize = 256 << 10;

/// How far to read ahead while a chunk may be next, since what is read ahead has to be copied.
const SHORT_READ: usize = 4 << 10;

/// The record in the middle of which a link's last read ended.
enum Partial {
    /// Between two records, `len` is zero.
    Prefix {
        bytes: [u8; PREFIX],
        len: usize,
    },
    Frame {
        header: Header,
        payload: Vec<u8>,
        len: usize,
    },
    Chunk {
        tag: u64,
        missing: usize,
    },
}

impl Default for Partial {
    fn default() -> Self {
        Self::Prefix { bytes: [0; PREFIX], len: 0 }
    }
}

/// A link's own part of the input.
#[derive(Default)]
pub(crate) struct Inlet {
    partial: Partial,
    receives: usize,
}

/// A bulk receive, whose span is writable while it exists.
struct Receive {
    link: Link,
    span: Span,
    filled: usize,
}

pub(crate) enum Item {
    Frame(Frame),
    Completed(u64),
    Goodbye,
    Pause,
}

pub(crate) struct Input {
    /// It begins a page, for the reason that long payloads have [fillers](crate::wire).
    buffer: MmapMut,
    /// The bytes that `next` has yet to take. All come from one link.
    unread: Range<usize>,
    /// The last payload that took several reads. The next such payload reuses the memory.
    assembled: Vec<u8>,
    receives: HashMap<u64, Receive>,
}

impl Input {
    pub(crate) fn new() -> io::Result<Self> {
        let buffer = MmapMut::map_anon(BUFFER)?;
        Ok(Self { buffer, unread: 0..0, assembled: Vec::new(), receives: HashMap::default() })
    }

    /// # Safety
    /// The span stays writable until `next` returns its token, or the link is forgotten.
    pub(crate) unsafe fn expect(&mut self, link: Link, inlet: &mut Inlet, tag: u64, span: Span) {
        inlet.receives += 1;
        self.receives.insert(tag, Receive { link, span, filled: 0 });
    }

    /// Abandons a link's receives.
    pub(crate) fn forget(&mut self, link: Link, inlet: &mut Inlet) {
        if mem::take(inlet).receives > 0 {
            self.receives.retain(|_, receive| receive.link != link);
        }
    }

    /// Makes one read, and says whether it got anything. If so, `next` must take it all before another.
    pub(crate) fn read(&mut self, socket: &Socket, inlet: &mut Inlet) -> io::Result<bool> {
        let buffer = &mut self.buffer[..if inlet.receives > 0 { SHORT_READ } else { BUFFER }];
        // The rest of a payload goes straight to its place, and what follows it to the buffer.
        let mut read_around = |place: *mut u8, len: usize| -> io::Result<usize> {
            // SAFETY: `place` is the unfilled part of a payload or of a span, and the buffer is ours.
            let read = unsafe {
                socket.read_pieces(&mut [piece(place, len), piece(buffer.as_mut_ptr(), buffer.len())])?
            };
            self.unread = 0..read.saturating_sub(len);
            Ok(read.min(len))
        };
        match &mut inlet.partial {
            Partial::Prefix { bytes, len } => {
                let read = socket.read(&mut buffer[*len..])?;
                if read > 0 {
                    buffer[..*len].copy_from_slice(&bytes[..*len]);
                    self.unread = 0..mem::take(len) + read;
                }
                Ok(read > 0)
            }
            Partial::Frame { payload, len, .. } => {
                let missing = *len - payload.len();
                let read = read_around(payload.spare_capacity_mut()[..missing].as_mut_ptr().cast(), missing)?;
                // SAFETY: the kernel has filled that much of the spare capacity.
                unsafe { payload.set_len(payload.len() + read) };
                Ok(read > 0)
            }
            Partial::Chunk { tag, missing } => {
                let receive = self.receives.get_mut(tag).ok_or_else(garbled)?;
                let read = read_around(receive.span.data.wrapping_add(receive.filled), *missing)?;
                receive.filled += read;
                *missing -= read;
                Ok(read > 0)
            }
        }
    }

    /// Reads and drops what has arrived.
    pub(crate) fn discard(&mut self, socket: &Socket) -> io::Result<()> {
        socket.read(&mut self.buffer).map(drop)
    }

    /// The next thing that the last read completed. A frame's memory lasts until the next call.
    pub(crate) fn next(&mut self, link: Link, inlet: &mut Inlet) -> io::Result<Option<Item>> {
        loop {
            match &mut inlet.partial {
                Partial::Prefix { .. } if self.unread.is_empty() => return Ok(None),
                Partial::Prefix { .. } => {
                    if let Some(item) = self.begin_record(link, inlet)? {
                        return Ok(Some(item));
                    }
                }
                Partial::Frame { header, payload, len } if payload.len() == *len => {
                    self.assembled = mem::take(payload);
                    let frame = Frame { link, header: *header, payload: self.assembled.as_ptr(), len: *len };
                    inlet.partial = Partial::default();
                    return Ok(Some(Item::Frame(frame)));
                }
                &mut Partial::Chunk { tag, missing: 0 } => {
                    inlet.partial = Partial::default();
                    let Receive { span, filled, .. } = self.receives[&tag];
                    if filled == span.len {
                        self.receives.remove(&tag);
                        inlet.receives -= 1;
                        return Ok(Some(Item::Completed(span.token)));
                    }
                }
                Partial::Frame { .. } | Partial::Chunk { .. } => return Ok(None),
            }
        }
    }

    /// Takes a whole record from the buffer, or leaves its beginning in the inlet.
    fn begin_record(&mut self, link: Link, inlet: &mut Inlet) -> io::Result<Option<Item>> {
        let unread = &self.buffer[self.unread.clone()];
        let Some((prefix, rest)) = unread.split_first_chunk() else {
            let mut bytes = [0; PREFIX];
            bytes[..unread.len()].copy_from_slice(unread);
            inlet.partial = Partial::Prefix { bytes, len: unread.len() };
            self.unread = 0..0;
            return Ok(None);
        };
        let (item, taken) = match Record::decode(prefix).ok_or_else(garbled)? {
            Record::Frame { header, len } if len <= rest.len() => {
                (Some(Item::Frame(Frame { link, header, payload: rest.as_ptr(), len })), len)
            }
            Record::Frame { header, len } => {
                let mut payload = mem::take(&mut self.assembled);
                payload.clear();
                payload.reserve_exact(len);
                payload.extend_from_slice(rest);
                inlet.partial = Partial::Frame { header, payload, len };
                (None, rest.len())
            }
            Record::Chunk { tag, len } => {
                let fits = |it: &&mut Receive| it.link == link && len <= it.span.len - it.filled;
                let receive = self.receives.get_mut(&tag).filter(fits).ok_or_else(garbled)?;
                let here = len.min(rest.len());
                // SAFETY: the span is writable, and the chunk fits in what is left of it.
                unsafe {
                    ptr::copy_nonoverlapping(rest.as_ptr(), receive.span.data.add(receive.filled), here)
                };
                receive.filled += here;
                inlet.partial = Partial::Chunk { tag, missing: len - here };
                (None, here)
            }
            Record::Goodbye => (Some(Item::Goodbye), 0),
            Record::Pause => (Some(Item::Pause), 0),
            Record::Filler => (None, 0),
        };
        self.unread.start += PREFIX + taken;
        Ok(item)
    }
}

fn garbled() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "the peer sent a record that makes no sense")
}
