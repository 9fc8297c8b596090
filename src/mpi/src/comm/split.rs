//! Splitting a communicator. In one allgather, each process tells its colour, its key, and the context
//! that its part takes if it turns out to be the leader.

use std::rc::Rc;

use smallvec::SmallVec;

use super::hints::RESOURCE_TYPE;
use super::{Comm, Context};
use crate::group::{Group, take};
use crate::info::Info;
use crate::{Library, Mpi, Result};

/// Parts of up to this many processes are worked out on the stack.
const FEW: usize = 16;
const BALLOT_BYTES: usize = 20;
const NO_COLOUR: u64 = u64::MAX;

/// What `MPI_Get_hw_resource_info` calls a node.
pub const NODE_RESOURCE: &str = "ferry://Node";
const SHARED_MEMORY: &str = "mpi_shared_memory";
const NAMES_FOR_A_NODE: [&str; 4] = [SHARED_MEMORY, NODE_RESOURCE, "hwloc://Machine", "machine"];

/// What `MPI_Comm_split_type` splits by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MPI's own")]
pub enum SplitType {
    Undefined,
    Shared,
    HardwareGuided,
    HardwareUnguided,
    ResourceGuided,
}

fn ballot(colour: Option<u64>, key: i32, context: Context) -> [u8; BALLOT_BYTES] {
    let mut bytes = [0; _];
    bytes[..8].copy_from_slice(&colour.unwrap_or(NO_COLOUR).to_le_bytes());
    bytes[8..12].copy_from_slice(&key.to_le_bytes());
    bytes[12..].copy_from_slice(&context.to_bytes());
    bytes
}

impl Library {
    /// The members of a group that have voted for a colour, and the first one's context.
    fn part(&self, group: &Group, mut ballots: &[u8], colour: u64) -> Result<Option<(Rc<Group>, Context)>> {
        let mut members = SmallVec::<[_; FEW]>::new();
        for rank in 0..group.size() {
            let voted = u64::from_le_bytes(take(&mut ballots)?);
            let (key, context) = (i32::from_le_bytes(take(&mut ballots)?), Context::take(&mut ballots)?);
            if voted == colour {
                members.push((key, rank, context));
            }
        }
        members.sort_unstable();
        let peers = members.iter().map(|&(_, rank, _)| group.peer(rank));
        Ok(members.first().map(|&(.., context)| (Rc::new(Group::new(peers, self.device.me())), context)))
    }

    /// A colour that those of this job's processes share that have the same number.
    fn colour_in_job(&self, number: u32) -> u64 {
        self.device.name_of(self.device.me()).job.wrapping_add(number.into()) & (NO_COLOUR >> 1)
    }

    /// The processes that can share memory are those of one job on one node.
    fn node_colour(&self) -> Option<u64> {
        self.device.layout().map(|layout| self.colour_in_job(layout.node_of(layout.rank)))
    }
}

impl Mpi {
    /// `MPI_Comm_split`. A process without a colour gets no communicator.
    pub fn split(&mut self, comm: &Rc<Comm>, colour: Option<u64>, key: i32) -> Result<Option<Comm>> {
        let mine = ballot(colour, key, self.contexts.mint());
        let ballots = self.allgather_bytes(comm, &mine)?;
        let remote_ballots = comm.is_inter.then(|| self.parley_across(comm, &ballots)).transpose()?;
        let Some(colour) = colour else { return Ok(None) };
        let Some((local, ours)) = self.part(&comm.group, &ballots, colour)? else { return Ok(None) };
        let Some((_, remote_ballots)) = remote_ballots else {
            return Ok(Some(comm.offspring(ours, local, None)));
        };
        let remote = self.part(&comm.targets, &remote_ballots, colour)?;
        Ok(remote.map(|(remote, theirs)| comm.offspring(ours.min(theirs), local, Some(remote))))
    }

    /// `MPI_Comm_split_type`. The one piece of hardware that it knows is the node.
    pub fn split_by_type(
        &mut self,
        comm: &Rc<Comm>,
        split_type: SplitType,
        key: i32,
        info: Option<&Info>,
    ) -> Result<Option<Comm>> {
        let value = |key| info?.get(key).map(|value| value.trim().to_owned());
        let resource = match split_type {
            SplitType::Undefined | SplitType::Shared => None,
            SplitType::HardwareUnguided => Some(NODE_RESOURCE.to_owned()),
            SplitType::HardwareGuided | SplitType::ResourceGuided => value(RESOURCE_TYPE),
        };
        let is =
            |value: &Option<String>, name| value.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let process_set = value("mpi_pset_name").filter(|_| split_type == SplitType::ResourceGuided);
        let colour = match split_type {
            SplitType::Shared => self.node_colour(),
            _ if NAMES_FOR_A_NODE.iter().any(|name| is(&resource, name)) => self.node_colour(),
            _ if is(&process_set, "mpi://WORLD") => Some(self.colour_in_job(0)),
            _ if is(&process_set, "mpi://SELF") => Some(self.colour_in_job(self.device.me().0)),
            _ => None,
        };
        let unguided = split_type == SplitType::HardwareUnguided;
        let Some(part) = self.split(comm, colour, key)?.filter(|part| !unguided || part.size() < comm.size())
        else {
            return Ok(None);
        };
        part.take_hints(info);
        if let Some(resource) = resource {
            part.hints.set(RESOURCE_TYPE, &resource);
            info.filter(|_| unguided).inspect(|info| info.set(RESOURCE_TYPE, &resource));
        }
        Ok(Some(part))
    }
}
