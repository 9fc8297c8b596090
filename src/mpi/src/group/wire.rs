//! A group as bytes, for a process that numbers its peers differently.
//!
//! The form is a count of runs, and then each run: a job, a first rank and a length.

use ferry_device::Name;

use super::Group;
use crate::{Library, Result};

/// Takes a number's bytes off the front of another process's message.
pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N]> {
    let (head, rest) = bytes.split_first_chunk().ok_or_else(|| {
        error!(
            Other,
            "a message is not the expected one: do all processes make the same call, with its own tag?"
        )
    })?;
    *bytes = rest;
    Ok(*head)
}

impl Library {
    /// Appends a group to a message for another process.
    pub(crate) fn encode_group(&mut self, group: &Group, message: &mut Vec<u8>) {
        let mut runs: Vec<(Name, u32)> = Vec::new();
        for name in group.peers().map(|peer| self.device.name_of(peer)) {
            match runs.last_mut() {
                Some((first, len)) if first.job == name.job && first.rank + *len == name.rank => *len += 1,
                _ => runs.push((name, 1)),
            }
        }
        message.extend((runs.len() as u32).to_le_bytes());
        for (first, len) in runs {
            message.extend(first.job.to_le_bytes());
            message.extend([first.rank, len].map(u32::to_le_bytes).as_flattened());
        }
    }

    /// Takes a group off the front of a message.
    pub(crate) fn decode_group(&mut self, message: &mut &[u8]) -> Result<Group> {
        let mut peers = Vec::new();
        for _ in 0..u32::from_le_bytes(take(message)?) {
            let job = u64::from_le_bytes(take(message)?);
            let (first, len) = (u32::from_le_bytes(take(message)?), u32::from_le_bytes(take(message)?));
            peers.extend(
                (first..first.saturating_add(len)).map(|rank| self.device.peer_named(Name { job, rank })),
            );
        }
        Ok(Group::new(peers, self.device.me()))
    }
}
