//! The records that follow the handshake. Each is a prefix of fixed size, then its payload.

use ferry_netmod::Header;

/// The bytes in a prefix: four little-endian words, of which the first holds the kind and the length.
pub(crate) const PREFIX: usize = 32;

/// The longest payload of a frame.
pub(crate) const MAX_PAYLOAD: usize = 256 << 10;

/// The longest piece of a bulk transfer. Frames pass between the pieces.
pub(crate) const MAX_CHUNK: usize = 1 << 20;

/// A payload of at least this length begins so far into its record, behind fillers.
///
/// The kernel often starts a write on a new page, and `malloc` starts a large block just past one. AMD's Zen 3
/// copies 15 times slower to an address that is 1 to 31 bytes further into its page than the source is.
const LONG: usize = 4 << 10;
const LONG_OPENING: usize = 4 * PREFIX;

const FRAME: u64 = 1;
const CHUNK: u64 = 2;
const GOODBYE: u64 = 3;
const PAUSE: u64 = 4;
const FILLER: u64 = 5;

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
    /// It means nothing.
    Filler,
}

/// What is written before a payload: its prefix, and any fillers before that.
pub(crate) struct Opening {
    prefixes: [[u8; PREFIX]; LONG_OPENING / PREFIX],
    len: usize,
}

impl Opening {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.prefixes.as_flattened()[LONG_OPENING - self.len..]
    }
}

impl Record {
    pub(crate) fn opening(self) -> Opening {
        let is_long = matches!(self, Self::Frame { len: LONG.., .. } | Self::Chunk { len: LONG.., .. });
        let filler = Self::Filler.encode();
        Opening {
            prefixes: [filler, filler, filler, self.encode()],
            len: if is_long { LONG_OPENING } else { PREFIX },
        }
    }

    pub(crate) fn encode(self) -> [u8; PREFIX] {
        let (kind, len, [a, b, c]) = match self {
            Self::Frame { header, len } => (FRAME, len, header.words),
            Self::Chunk { tag, len } => (CHUNK, len, [tag, 0, 0]),
            Self::Goodbye => (GOODBYE, 0, [0; 3]),
            Self::Pause => (PAUSE, 0, [0; 3]),
            Self::Filler => (FILLER, 0, [0; 3]),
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
            (FILLER, 0) => Some(Self::Filler),
            _ => None,
        }
    }
}
