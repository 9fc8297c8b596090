//! The info keys that files heed. A value that makes no sense is ignored, as hints may be.

use crate::info::{Info, MEMORY_KINDS};

const MIB: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Hints {
    /// Whether collective calls may aggregate.
    pub(super) buffering: bool,
    /// The bytes of the file that an aggregator handles in a round.
    pub(super) stage_len: usize,
    pub(super) aggregators: usize,
    /// Of a file that is created.
    pub(super) permissions: u32,
}

impl Hints {
    /// A few ranks do best with a stage that stays in the cache, and many with larger messages.
    pub(super) fn new(ranks: u32) -> Self {
        let ranks = ranks as usize;
        let stage_len = (ranks / 2).clamp(1, 16) * MIB;
        Self { buffering: true, stage_len, aggregators: ranks.min(32), permissions: 0o666 }
    }

    pub(super) fn with(self, info: Option<&Info>, ranks: u32) -> Self {
        let Some(info) = info else { return self };
        let number =
            |key, radix| usize::from_str_radix(info.get(key)?.trim(), radix).ok().filter(|&it| it > 0);
        Self {
            buffering: info.flag("collective_buffering").unwrap_or(self.buffering),
            stage_len: number("cb_buffer_size", 10).unwrap_or(self.stage_len).min(1024 * MIB),
            aggregators: number("cb_nodes", 10).unwrap_or(self.aggregators).min(ranks as usize),
            permissions: number("file_perm", 8).map_or(self.permissions, |bits| bits as u32 & 0o7777),
        }
    }

    pub(super) fn to_info(self) -> Info {
        Info::from_iter([
            ("collective_buffering", self.buffering.to_string()),
            ("cb_buffer_size", self.stage_len.to_string()),
            ("cb_nodes", self.aggregators.to_string()),
            ("mpi_memory_alloc_kinds", MEMORY_KINDS.to_owned()),
        ])
    }
}
