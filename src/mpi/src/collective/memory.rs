//! The memory that steps work on.

use std::mem::MaybeUninit;

use ferry_datatype::Buffer;

use crate::Result;

/// Data passes between two scattered layouts in pieces that stay in the first-level cache.
const RELAY_BYTES: usize = 8192;

/// Where some packed bytes begin.
#[derive(Clone, Copy)]
pub(crate) enum Span<'a> {
    Run(*mut u8),
    /// At an offset in a buffer that is not contiguous.
    Scattered(&'a Buffer, usize),
}

impl<'a> Span<'a> {
    #[inline(always)]
    pub(crate) fn of(buffer: &'a Buffer) -> Self {
        buffer.contiguous().map_or(Self::Scattered(buffer, 0), Self::Run)
    }

    #[inline(always)]
    pub(crate) fn skip(self, bytes: usize) -> Self {
        match self {
            Self::Run(start) => Self::Run(start.wrapping_add(bytes)),
            Self::Scattered(buffer, offset) => Self::Scattered(buffer, offset + bytes),
        }
    }

    /// The first `len` bytes as a buffer, unless they begin inside a scattered element.
    ///
    /// # Safety
    /// It holds them, for as long as the buffer is used.
    #[inline(always)]
    pub(super) unsafe fn buffer(self, len: usize) -> Option<Buffer> {
        match self {
            // SAFETY: as the caller promises.
            Self::Run(start) => Some(unsafe { Buffer::bytes(start, len) }),
            Self::Scattered(buffer, offset) => buffer.slice(offset, len),
        }
    }

    /// # Safety
    /// Both hold `len` bytes.
    #[inline(always)]
    pub(crate) unsafe fn copy_from(self, source: Span, len: usize) {
        // SAFETY: as the caller promises.
        unsafe {
            match (self, source) {
                (Self::Run(to), Span::Run(from)) => to.copy_from(from, len),
                _ => self.copy_scattered(source, len),
            }
        }
    }

    /// # Safety
    /// Both hold `len` bytes.
    #[inline(never)]
    unsafe fn copy_scattered(self, source: Span, len: usize) {
        // SAFETY: as the caller promises, and a piece fits in the relay.
        unsafe {
            match (self, source) {
                (Self::Run(to), Span::Scattered(from, offset)) => from.pack(offset, to, len),
                (Self::Scattered(to, offset), Span::Run(from)) => to.unpack(offset, from, len),
                _ => {
                    let mut relay = MaybeUninit::<[u8; RELAY_BYTES]>::uninit();
                    let relay = Span::Run(relay.as_mut_ptr().cast());
                    for offset in (0..len).step_by(RELAY_BYTES) {
                        let piece = RELAY_BYTES.min(len - offset);
                        relay.copy_from(source.skip(offset), piece);
                        self.skip(offset).copy_from(relay, piece);
                    }
                }
            }
        }
    }
}

#[repr(align(64))]
struct Line(#[expect(dead_code, reason = "it is reached through raw pointers")] [u8; Room::ALIGNMENT]);

/// Uninitialized memory that is kept for its next use.
#[derive(Default)]
pub(crate) struct Room(Vec<Line>);

impl Room {
    pub(crate) const ALIGNMENT: usize = 64;

    /// Makes room for `len` bytes. What it held is lost.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, len: usize) -> Result<*mut u8> {
        if len > self.len() {
            self.grow(len)?;
        }
        Ok(self.0.as_mut_ptr().cast())
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.capacity() * Self::ALIGNMENT
    }

    #[cold]
    fn grow(&mut self, len: usize) -> Result<()> {
        self.0 = Vec::new();
        self.0
            .try_reserve_exact(len.div_ceil(Self::ALIGNMENT))
            .map_err(|_| error!(NoMem, "there is no memory for {len} bytes of intermediate results"))
    }
}
