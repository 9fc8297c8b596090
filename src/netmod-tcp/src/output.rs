//! What a link has taken and its socket has not.

use std::collections::VecDeque;
use std::{io, ptr};

use ferry_netmod::contract::Span;

use crate::socket::{Socket, piece};
use crate::wire::{MAX_CHUNK, Record};

/// A link is full once this many bytes of frames wait.
const LIMIT: usize = 128 << 10;

/// Up to this size, copying a record together costs less than a vectored write.
const JOINED: usize = 256;

/// A bulk send, whose span is readable while it exists.
struct Transfer {
    tag: u64,
    span: Span,
    /// The bytes of the span in earlier chunks.
    offset: usize,
    /// The bytes of the current chunk that have been written, its opening included.
    written: usize,
}

/// It holds no memory while it is empty.
#[derive(Default)]
pub(crate) struct Output {
    /// Records other than chunks, of which the first `written` bytes are gone.
    bytes: Vec<u8>,
    written: usize,
    transfers: VecDeque<Transfer>,
    /// The waiting bytes that go before the current chunk.
    ahead: usize,
}

impl Output {
    /// The bytes of frames that wait.
    pub(crate) fn len(&self) -> usize {
        self.bytes.len() - self.written
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.transfers.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.len() >= LIMIT
    }

    /// Queues a record, less the `skip` bytes of it that are written already.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    pub(crate) unsafe fn push(&mut self, opening: &[u8], payload: *const u8, len: usize, skip: usize) {
        if self.written > self.len() {
            self.bytes.drain(..std::mem::take(&mut self.written));
        }
        self.bytes.reserve(opening.len() + len - skip);
        self.bytes.extend_from_slice(&opening[skip.min(opening.len())..]);
        let (skip, end) = (skip.saturating_sub(opening.len()), self.bytes.len());
        // SAFETY: the rest of the payload is readable, and fits in what was reserved.
        unsafe {
            ptr::copy_nonoverlapping(payload.add(skip), self.bytes.as_mut_ptr().add(end), len - skip);
            self.bytes.set_len(end + len - skip);
        }
    }

    /// Writes a record to a socket for which nothing waits, and queues what does not fit.
    ///
    /// # Safety
    /// `len` bytes at `payload` are readable.
    pub(crate) unsafe fn write_through(
        &mut self,
        socket: &Socket,
        opening: &[u8],
        payload: *const u8,
        len: usize,
    ) -> io::Result<()> {
        let written = if opening.len() + len <= JOINED {
            let mut record = [0; JOINED];
            record[..opening.len()].copy_from_slice(opening);
            // SAFETY: the payload is readable, and fits.
            unsafe { ptr::copy_nonoverlapping(payload, record[opening.len()..].as_mut_ptr(), len) };
            socket.write(&record[..opening.len() + len])?
        } else {
            // SAFETY: both pieces are readable.
            unsafe {
                socket.write_pieces(&mut [piece(opening.as_ptr(), opening.len()), piece(payload, len)])?
            }
        };
        if written < opening.len() + len {
            // SAFETY: the caller's promise.
            unsafe { self.push(opening, payload, len, written) };
        }
        Ok(())
    }

    /// # Safety
    /// The span stays readable until `flush` returns its token, or this is dropped.
    pub(crate) unsafe fn push_bulk(&mut self, tag: u64, span: Span) {
        if self.transfers.is_empty() {
            self.ahead = self.len();
        }
        self.transfers.push_back(Transfer { tag, span, offset: 0, written: 0 });
    }

    /// Makes one write, and returns the token of the transfer that it completed.
    pub(crate) fn flush(&mut self, socket: &Socket) -> io::Result<Option<u64>> {
        let waiting = &self.bytes[self.written..];
        let Some(transfer) = self.transfers.front_mut() else {
            let written = socket.write(waiting)?;
            self.consume(written);
            return Ok(None);
        };
        let len = MAX_CHUNK.min(transfer.span.len - transfer.offset);
        let opening = Record::Chunk { tag: transfer.tag, len }.opening();
        let opening = opening.bytes();
        let (opened, skip) =
            (transfer.written.min(opening.len()), transfer.written.saturating_sub(opening.len()));
        let mut pieces = [
            piece(waiting.as_ptr(), self.ahead),
            piece(opening[opened..].as_ptr(), opening.len() - opened),
            piece(transfer.span.data.wrapping_add(transfer.offset + skip), len - skip),
        ];
        // SAFETY: the pieces lie within our bytes, the opening and the span.
        let written = unsafe { socket.write_pieces(&mut pieces)? };
        let of_frames = written.min(self.ahead);
        transfer.written += written - of_frames;
        let chunk_done = transfer.written == opening.len() + len;
        if chunk_done {
            (transfer.offset, transfer.written) = (transfer.offset + len, 0);
        }
        let token = (chunk_done && transfer.offset == transfer.span.len).then_some(transfer.span.token);
        self.consume(of_frames);
        self.ahead = if chunk_done { self.len() } else { self.ahead - of_frames };
        if token.is_some() {
            self.transfers.pop_front();
            if self.transfers.is_empty() {
                self.transfers.shrink_to_fit();
            }
        }
        Ok(token)
    }

    /// The tokens of the transfers that wait.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = u64> {
        self.transfers.iter().map(|transfer| transfer.span.token)
    }

    fn consume(&mut self, len: usize) {
        self.written += len;
        if self.written == self.bytes.len() {
            (self.bytes, self.written) = (Vec::new(), 0);
        }
    }
}
