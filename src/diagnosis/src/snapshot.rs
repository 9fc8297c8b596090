//! What a rank and its launcher say to each other. Ranks are those of the job, unless a field says otherwise.

use serde::{Deserialize, Serialize};

use crate::{Ranks, State, Tally};

/// What a launcher asks. A rank answers when it next waits or tests in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Is it blocked, with nothing but another rank able to change that?
    Pulse,
    /// What is it doing?
    Snapshot,
    /// The same, but the job is about to end, so it first writes out its buffered output.
    Last,
}

/// What a rank says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Word {
    /// It has started MPI, and takes questions.
    Hello {
        /// Its process, which a wrapper may have started.
        pid: u32,
        /// The transports that it has open.
        transports: Vec<String>,
    },
    /// Nothing has happened to it for a second. It says so unasked, since Ctrl-C would leave it no time to.
    Stalled(Box<Snapshot>),
    /// That is still so, a second later.
    Still,
    /// Answers [`Question::Pulse`].
    Pulse(Option<Tally>),
    /// Answers the other questions.
    Snapshot(Box<Snapshot>),
    /// It leaves without having waited for the other ranks, as sessions may.
    Parting(Tally),
}

/// A deadlock that a job's ranks have found among themselves, without our launcher.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Case {
    /// One for each rank.
    pub accounts: Vec<Account>,
    /// The job is left running.
    pub spared: bool,
}

impl Case {
    /// The command of `ferry` that reads one from its input, and prints the report.
    pub const COMMAND: &str = "explain-deadlock";
}

/// A snapshot, and whose it is.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say all")]
pub struct Account {
    pub rank: u32,
    pub host: String,
    pub snapshot: Box<Snapshot>,
}

/// A rank's account of itself. Its lists hold only their first few entries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// It tests or probes, and does not wait.
    pub polling: bool,
    /// It is in `MPI_Finalize`, and will send no more.
    pub finalizing: bool,
    /// For how long nothing has happened to it.
    pub seconds: f64,
    /// What its call waits for. Where the call does not say, this is all that is pending.
    pub awaited: Vec<Need>,
    /// Its other sends and receives that have not matched.
    pub pending: Vec<Need>,
    /// Messages that no receive has taken.
    pub unexpected: Vec<Envelope>,
    /// The locks of windows that it holds.
    pub locks: Vec<Lock>,
    /// The collective calls that it has begun.
    pub progress: Vec<Progress>,
    /// How another rank's collective call has been seen to differ from this one's.
    pub discord: Option<String>,
    /// Why it might go on without any other rank's doing.
    pub doubt: Option<Doubt>,
    /// The whole lengths of its queues.
    pub queues: Queues,
    /// Where it is.
    pub stack: Stack,
}

impl Snapshot {
    /// The state of the rank that has given it.
    pub fn state(&self) -> State {
        match self {
            Self { finalizing: true, .. } => State::Finalizing,
            Self { polling: true, .. } => State::Polling,
            _ => State::Waiting,
        }
    }
}

/// Something that a rank needs of others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    /// That its message be received.
    Send(Envelope),
    /// A message, to receive or to probe.
    Receive(Envelope),
    /// That the others make the same call.
    Collective(Collective),
    /// That this rank do its part, in making a communicator or in a window's epoch.
    Peer(u32),
    /// That a lock be given back.
    Lock(Lock),
}

/// The lock of one rank's part of a window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// The window's id, the same at all its members.
    pub window: u64,
    /// What the application has called the window, if anything.
    pub name: String,
    /// The rank.
    pub target: u32,
}

/// A communicator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comm {
    /// The same at all its members.
    pub id: u64,
    /// What the application has called it, if anything.
    pub name: String,
    /// The number of its members; zero once it has been freed.
    pub size: u32,
}

/// A message, or what a receive accepts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    /// Its communicator.
    pub comm: Comm,
    /// The other end; `None` for any. Numbers from the job's size on are processes of other jobs.
    pub peer: Option<u32>,
    /// The same, as a rank of the communicator.
    pub peer_in_comm: Option<u32>,
    /// `None` for any.
    pub tag: Option<i32>,
    /// Its length, or the room for it.
    pub bytes: u64,
}

/// A collective call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collective {
    /// Its communicator.
    pub comm: Comm,
    /// The communicator's members; none if they are too irregular to list.
    pub members: Ranks,
    /// Such as `allreduce`.
    pub kind: String,
    /// As a rank of the communicator.
    pub root: Option<u32>,
    /// The length of a block, where all members must give the same.
    pub bytes: Option<u64>,
    /// Which of the communicator's calls it is, where all members count alike.
    pub turn: Option<Turn>,
}

/// A call's place among those of a communicator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    /// Nonblocking calls are counted apart.
    pub nonblocking: bool,
    /// The first is 1.
    pub number: u32,
}

/// How far a rank has come on a communicator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The communicator's id.
    pub comm: u64,
    /// The blocking collective calls that it has begun, and the nonblocking ones.
    pub calls: [u32; 2],
}

/// Why a waiting rank is not certainly blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// Another of its threads may call MPI.
    Threads,
    /// It has a port open, or has met another job.
    OtherJobs,
    /// A generalized request is pending.
    GeneralizedRequest,
}

/// The lengths of a rank's queues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Queues {
    /// Receives that wait for their message.
    pub posted: u64,
    /// Sends that are not over.
    pub sends: u64,
    /// Messages that wait for their receive.
    pub unexpected: u64,
    /// The memory that those take.
    pub unexpected_bytes: u64,
    /// That is all they may take, so that even small sends to this rank wait for their receive.
    pub full: bool,
}

/// Return addresses, from the innermost out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stack {
    /// The paths of the program and of libraries. The first is Ferry's own.
    pub objects: Vec<Vec<u8>>,
    /// Each is the index of an object, and an address as that file has it.
    pub frames: Vec<(usize, u64)>,
}
