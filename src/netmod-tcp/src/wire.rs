//! The records that follow the handshake. Each is a prefix of fixed size, then its payload.

use ferry_netmod::Header;

/// The bytes in a prefix: four little-endian words, of which the first holds the kind and the length.
pub(crate) const PREFIX: usize = 32;

/// The longest payload of a frame.
pub(crate) const MAX_PAYLOAD: usize = 128 << 10;

/// The longest piece of a bulk transfer. Frames pass between the pieces.
pub(crate) const MAX_CHUNK: usize = 1 << 20;

const FRAME: u64 = 1;
const CHUNK: u64 = 2;
const GOODBYE: u64 = 3;
const PAUSE: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    Frame {
        header: Header,
        len: usize,
    },
    /// The next bytes of the bulk transfer with this tag.
    Chunk {
        tag: u64,
        len: usize,
    },
    /// The sender has closed its endpoint, so the end of the stream is no loss.
    Goodbye,
    /// The sender gives up this socket. The link goes on over a new one, when either end needs it.
    Pause,
}

impl Record {
    pub(crate) fn encode(self) -> [u8; PREFIX] {
        let (kind, len, [a, b, c]) = match self {
            Self::Frame { header, len } => (FRAME, len, header.words),
            Self::Chunk { tag, len } => (CHUNK, len, [tag, 0, 0]),
            Self::Goodbye => (GOODBYE, 0, [0; 3]),
            Self::Pause => (PAUSE, 0, [0; 3]),
        };
        let mut prefix = [0; PREFIX];
        prefix.copy_from_slice([(len as u64) << 8 | kind, a, b, c].map(u64::to_le_bytes).as_flattened());
        prefix
    }

    pub(crate) fn decode(prefix: &[u8; PREFIX]) -> Option<Self> {
        let [first, words @ ..]: [u64; 4] =
            std::array::from_fn(|at| u64::from_le_bytes(prefix.as_chunks().0[at]));
        match (first & 0xff, usize::try_from(first >> 8).ok()?) {
            (FRAME, len @ ..=MAX_PAYLOAD) => Some(Self::Frame { header: Header { words }, len }),
            (CHUNK, len @ ..=MAX_CHUNK) => Some(Self::Chunk { tag: words[0], len }),
            (GOODBYE, 0) => Some(Self::Goodbye),
            (PAUSE, 0) => Some(Self::Pause),
            _ => None,
        }
    }
}
