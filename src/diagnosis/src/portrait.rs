//! The words for one rank.

use std::fmt;
use std::path::Path;

use crate::fold::{Form, Slot};
use crate::near_miss::NearMiss;
use crate::{Collective, Comm, Envelope, Frame, Lock, Need, Rank, State};

const SHOWN_CALLERS: usize = 3;
/// A C++ template's name can fill a screen.
const LONGEST_NAME: usize = 80;
const SHOWN_AWAITED: usize = 4;
const SHOWN_PENDING: usize = 2;
/// In a job up to this size, a peer's rank in its communicator is worth the folding that it prevents.
pub(crate) const SMALL_JOB: u32 = 8;

/// The families of calls that make communicators, or work on windows and files.
const COMPOSITE: [&str; 7] =
    ["MPI_Comm_", "MPI_Intercomm_", "MPI_Cart_", "MPI_Graph_", "MPI_Dist_", "MPI_Win_", "MPI_File_"];

fn file_name(path: &str) -> impl fmt::Display {
    Path::new(path).file_name().unwrap_or_default().display()
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let object = file_name(&self.object);
        match (&self.function, self.file.as_deref().map(file_name).zip(self.line)) {
            (Some(function), Some((file, line))) => write!(out, "{function:.LONGEST_NAME$} ({file}:{line})"),
            (None, Some((file, line))) => write!(out, "{file}:{line}"),
            (Some(function), None) => write!(out, "{function:.LONGEST_NAME$} ({object}+{:#x})", self.address),
            (None, None) => write!(out, "{object}+{:#x}", self.address),
        }
    }
}

impl fmt::Display for Comm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name.as_str(), self.size) {
            (name @ ("MPI_COMM_WORLD" | "MPI_COMM_SELF"), _) => out.write_str(name),
            ("", 0) => out.write_str("a communicator that the rank has freed or not yet made"),
            ("", 1) => out.write_str("an unnamed communicator of 1 rank"),
            ("", size) => write!(out, "an unnamed communicator of {size} ranks"),
            (name, _) => write!(out, "communicator {name:?}"),
        }
    }
}

impl State {
    /// What one rank in this state does, and what several do.
    pub(crate) fn verbs(self) -> [&'static str; 2] {
        match self {
            Self::Waiting => ["is waiting", "are waiting"],
            Self::Polling => ["is polling", "are polling"],
            Self::Finalizing => ["has called MPI_Finalize", "have called MPI_Finalize"],
            Self::Running => ["is busy, and not waiting in MPI", "are busy, and not waiting in MPI"],
            Self::Stopped => {
                ["is stopped by a signal or a debugger", "are stopped by a signal or a debugger"]
            }
            Self::Outside => ["has not started MPI on Ferry", "have not started MPI on Ferry"],
            Self::Finalized => ["has finished with MPI", "have finished with MPI"],
            Self::Exited => ["has exited", "have exited"],
            Self::Unknown => ["is on a host that does not answer", "are on hosts that do not answer"],
        }
    }
}

struct Painter {
    form: Form,
    job_size: u32,
    /// The rank's call is collective, but made of others that the application knows nothing of.
    is_disguised: bool,
}

impl Painter {
    fn line(&mut self, words: &str) -> &mut Self {
        self.say("\n").say(words)
    }

    fn say(&mut self, words: &str) -> &mut Self {
        self.form.say(words);
        self
    }

    fn slot(&mut self, slot: Slot) -> &mut Self {
        self.form.slot(slot);
        self
    }

    fn rank(&mut self, rank: Option<u32>) -> &mut Self {
        match rank {
            Some(rank) if rank < self.job_size => self.slot(Slot::Rank(rank)),
            Some(_) => self.say("a process of another job"),
            None => self.say("any rank"),
        }
    }

    fn peer(&mut self, message: &Envelope) -> &mut Self {
        match message.peer_in_comm.filter(|&it| Some(it) != message.peer && self.job_size <= SMALL_JOB) {
            Some(there) => self.rank(message.peer).say(&format!(" (rank {there} in the communicator)")),
            None => self.rank(message.peer),
        }
    }

    fn tag(&mut self, message: &Envelope) -> &mut Self {
        match message.tag {
            Some(tag) => self.say(" with ").slot(Slot::Tag(tag)),
            None => self.say(" with any tag"),
        }
    }

    fn on(&mut self, comm: &Comm) -> &mut Self {
        self.say(&format!(" on {comm}"))
    }

    fn collective(&mut self, call: &Collective) {
        if self.is_disguised {
            self.say(&format!("all {} ranks to make the same call", call.comm.size));
            return;
        }
        let manner = if call.turn.is_some_and(|turn| turn.nonblocking) { "nonblocking " } else { "" };
        self.say(&format!("the other ranks' {manner}{}", call.kind));
        if let Some(bytes) = call.bytes {
            self.say(" of ").slot(Slot::Bytes(bytes));
        }
        self.say(&call.root.map(|root| format!(" with root {root}")).unwrap_or_default()).on(&call.comm);
        self.say(
            &call
                .turn
                .map(|turn| format!(" (its {manner}collective call {})", turn.number))
                .unwrap_or_default(),
        );
    }

    fn lock(&mut self, Lock { name, target, .. }: &Lock) {
        let window =
            if name.is_empty() { "an unnamed window".to_owned() } else { format!("window {name:?}") };
        self.say("the lock of ").rank(Some(*target)).say(&format!(" in {window}"));
    }

    fn need(&mut self, need: &Need) {
        match need {
            Need::Receive(it) => _ = self.say("a message from ").peer(it).tag(it).on(&it.comm),
            Need::Send(it) => {
                self.peer(it).say(" to receive ").slot(Slot::Bytes(it.bytes)).tag(it).on(&it.comm);
            }
            Need::Peer(peer) => _ = self.rank(Some(*peer)).say(" to do its part"),
            Need::Collective(call) => self.collective(call),
            Need::Lock(lock) => self.lock(lock),
        }
    }

    fn needs(&mut self, start: &str, needs: &[Need], most: usize) {
        needs.iter().take(most).for_each(|need| self.line(start).need(need));
        if needs.len() > most {
            self.say(", and more");
        }
    }

    fn near_miss(&mut self, miss: NearMiss) {
        self.line("near miss: ");
        match miss {
            NearMiss::Tag(it) => self.say("a message from ").peer(it).say(" has come, but").tag(it),
            NearMiss::Comm(it) => {
                self.say("a message from ").rank(it.peer).tag(it).say(" has come, but").on(&it.comm)
            }
            NearMiss::Source(it) => self.say("a message").tag(it).say(" has come, but from ").peer(it),
            NearMiss::Destination(holder, it) => self
                .say("such a message from ")
                .rank(it.peer)
                .say(" has gone to ")
                .rank(Some(holder))
                .say(" instead"),
        };
    }
}

/// Its first line is the rank's call, which is empty if it is in none. The others are details.
pub(crate) fn portrait(rank: &Rank, miss: Option<NearMiss>, job_size: u32) -> Form {
    let is_disguised = rank.call.as_ref().is_some_and(|call| COMPOSITE.iter().any(|it| call.starts_with(it)));
    let mut painter = Painter { form: Form::new(rank.rank), job_size, is_disguised };
    let Some(snapshot) = &rank.snapshot else {
        painter.say(rank.state.verbs()[0]);
        return painter.form;
    };
    let unnamed = if snapshot.finalizing { "MPI_Finalize" } else { "an MPI call" };
    painter
        .say(if snapshot.polling { "polling with " } else { "in " })
        .say(rank.call.as_deref().unwrap_or(unnamed));
    // The interpreter's own functions would tell a Python programmer nothing.
    let callers = if rank.is_python() { &[][..] } else { &rank.callers };
    painter.say(if rank.is_python() { ", called by mpi4py" } else { "" });
    for (index, frame) in callers.iter().take(SHOWN_CALLERS).enumerate() {
        painter.say(&format!("{}{frame}", if index == 0 { ", called by " } else { ", from " }));
    }
    painter.needs("waits for ", rank.awaited(), SHOWN_AWAITED);
    painter.needs("has a request open for ", &snapshot.pending, SHOWN_PENDING);
    snapshot.locks.iter().take(SHOWN_PENDING).for_each(|lock| painter.line("holds ").lock(lock));
    if let Some(miss) = miss {
        painter.near_miss(miss);
    } else if let Some(it) = snapshot.unexpected.first().filter(|_| snapshot.finalizing) {
        painter.line("has not received a message from ").peer(it).tag(it).on(&it.comm);
    }
    painter.form
}
