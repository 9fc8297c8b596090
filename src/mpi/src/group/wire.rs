//! A group as bytes, for a process that numbers its peers differently.
//!
//! The form is a count of runs, and then each run: a job, a first rank and a length.

use ferry_device::Name;

use super::Group;
use crate::{Error, Library, Result};

/// As many as mpiexec can start.
pub(super) const MOST_MEMBERS: u64 = 1 << 22;

fn unexpected() -> Error {
    error!(Other, "a message is not the expected one: do all processes make the same call, with its own tag?")
}

/// Takes a number's bytes off the front of another process's message.
pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N]> {
    let (head, rest) = bytes.split_first_chunk().ok_or_else(unexpected)?;
    *bytes = rest;
    Ok(*head)
}

/// The message may be one of the application's, so the runs are checked before anything is made of them.
pub(super) fn take_runs(message: &mut &[u8]) -> Result<Vec<(Name, u32)>> {
    let mut runs = Vec::new();
    for _ in 0..u32::from_le_bytes(take(message)?) {
        let first =
            Name { job: u64::from_le_bytes(take(message)?), rank: u32::from_le_bytes(take(message)?) };
        let len = u32::from_le_bytes(take(message)?);
        first.rank.checked_add(len).ok_or_else(unexpected)?;
        runs.push((first, len));
    }
    let mut sorted = runs.clone();
    sorted.sort_unstable();
    let are_apart =
        sorted.is_sorted_by(|&(first, len), (next, _)| Name { rank: first.rank + len, ..first } <= *next);
    let size: u64 = runs.iter().map(|&(_, len)| u64::from(len)).sum();
    if are_apart && size <= MOST_MEMBERS { Ok(runs) } else { Err(unexpected()) }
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
        let (runs, me) = (take_runs(message)?, self.device.me());
        let names = runs
            .into_iter()
            .flat_map(|(first, len)| (first.rank..first.rank + len).map(move |rank| Name { rank, ..first }));
        Ok(Group::new(names.map(|name| self.device.peer_named(name)), me))
    }
}
