//! Finding a deadlock without our mpiexec: the ranks take the pulse among themselves, along a tree.
//!
//! A rank passes the question down, and the sum up, only while it is blocked. So in a job that is at work
//! one question lies with a rank that is, and nothing more is sent until that rank has stalled too.

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ferry_datatype::Buffer;
use ferry_device::{ActiveMessage, Envelope, PeerId};
use ferry_diagnosis::{Account, Case, Judge, Question, Tally};
use serde::{Deserialize, Serialize};

use super::{Awaited, Wait};
use crate::{Library, Mpi};

const FAN_OUT: u32 = 16;
/// Rank 0 asks only when it has stalled for this long, since asking may open connections.
const PATIENCE: Duration = Duration::from_secs(2);
/// The least time from the end of one pulse to the start of the next.
const REST: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
enum Note {
    Ask(Question),
    Pulse(Tally),
    Account(Account),
}

#[derive(Default)]
enum Phase {
    #[default]
    Resting,
    Asked,
    /// The children that have yet to answer, and the sum of those that have.
    Gathering(usize, Tally),
    /// A deadlock is certain.
    Decided,
}

#[derive(Default)]
pub(super) struct Peers {
    /// The `ferry` command.
    pub(super) ferry: PathBuf,
    /// The notes that have been sent, and those that have been received.
    pub(super) traffic: [u64; 2],
    inbox: Vec<Note>,
    phase: Phase,
    // The rest is rank 0's.
    last_pulse: Option<Instant>,
    judge: Judge,
    case: Case,
}

/// Has `ferry` print the report, which takes more code than every rank should carry.
fn explain(ferry: &Path, case: &Case) -> io::Result<bool> {
    let mut command = Command::new(ferry);
    let mut child = command.arg(Case::COMMAND).env_remove("LD_PRELOAD").stdin(Stdio::piped()).spawn()?;
    let bytes = postcard::to_allocvec(case).map_err(|error| io::Error::other(error.to_string()))?;
    child.stdin.take().map_or(Ok(()), |mut input| input.write_all(&bytes))?;
    Ok(child.wait()?.success())
}

impl Library {
    /// Takes an active message that is for no window, in case it is a note.
    pub(crate) fn overhear(&mut self, message: &ActiveMessage) {
        if message.envelope.context == self.contexts.watch().0 {
            self.watch.peers.traffic[1] += 1;
            self.watch.peers.inbox.extend(postcard::from_bytes(&message.payload));
            self.device.remind_soon();
        }
    }

    fn send_note(&mut self, to: u32, note: &Note) {
        let mut bytes = postcard::to_allocvec(note).expect("notes hold only plain data");
        let envelope = Envelope { context: self.contexts.watch().0, tag: 0, source: 0 };
        // SAFETY: the buffer is free when the call returns.
        self.device
            .send_active(PeerId(to), envelope, unsafe { Buffer::bytes(bytes.as_mut_ptr(), bytes.len()) });
        self.watch.peers.traffic[0] += 1;
    }

    fn job_size(&self) -> u32 {
        self.device.layout().map_or(1, |layout| layout.size)
    }

    fn rank_above(&self) -> Option<u32> {
        self.device.me().0.checked_sub(1).map(|before| before / FAN_OUT)
    }

    fn ranks_below(&self) -> Range<u32> {
        let first = self.device.me().0.saturating_mul(FAN_OUT).saturating_add(1);
        first..self.job_size().min(first.saturating_add(FAN_OUT))
    }

    fn ask_children(&mut self, question: Question) {
        self.ranks_below().for_each(|child| self.send_note(child, &Note::Ask(question)));
    }

    /// Whether this rank's own pulse is what the round waits for.
    fn is_due(&self, wait: Option<Wait>) -> bool {
        match self.watch.peers.phase {
            Phase::Resting => {
                self.rank_above().is_none()
                    && self.watch.peers.last_pulse.is_none_or(|time| time.elapsed() >= REST)
                    && wait.is_some_and(|wait| wait.began.elapsed() >= PATIENCE)
            }
            Phase::Asked | Phase::Gathering(0, _) => true,
            Phase::Gathering(..) | Phase::Decided => false,
        }
    }
}

impl Mpi {
    /// Does this rank's part, straight after a look for work that came after all the notes in the inbox.
    pub(super) fn confer(&mut self, wait: Option<Wait>, awaited: Awaited) {
        for note in std::mem::take(&mut self.watch.peers.inbox) {
            match (note, &mut self.watch.peers.phase) {
                (Note::Ask(Question::Pulse), phase) => *phase = Phase::Asked,
                (Note::Ask(question), _) => self.testify(question, wait, awaited),
                (Note::Pulse(tally), Phase::Gathering(missing, sum)) => {
                    (*missing, *sum) = (missing.saturating_sub(1), [*sum, tally].into_iter().sum());
                }
                (Note::Pulse(_), _) => {}
                (Note::Account(account), _) => self.pass_up(account),
            }
        }
        // With sessions a peer may have left for good, and a note to it would count it as lost.
        let may_ask = self.job_size() == 1 || !self.has_had_sessions();
        let Some(own) = (may_ask && self.is_due(wait)).then(|| self.pulse(wait)).flatten() else { return };
        if !matches!(self.watch.peers.phase, Phase::Gathering(..)) {
            self.ask_children(Question::Pulse);
            self.watch.peers.phase = Phase::Gathering(self.ranks_below().len(), Tally::default());
        }
        if let Phase::Gathering(0, below) = self.watch.peers.phase {
            self.watch.peers.phase = Phase::Resting;
            self.hand_in([below, own].into_iter().sum(), wait, awaited);
        }
    }

    fn hand_in(&mut self, tally: Tally, wait: Option<Wait>, awaited: Awaited) {
        if let Some(parent) = self.rank_above() {
            return self.send_note(parent, &Note::Pulse(tally));
        }
        let (size, peers) = (self.job_size(), &mut self.watch.peers);
        peers.last_pulse = Some(Instant::now());
        if peers.judge.is_certain(size, Some(tally)) {
            (peers.phase, peers.case.spared) = (Phase::Decided, tally.spared);
            self.testify(if tally.spared { Question::Snapshot } else { Question::Last }, wait, awaited);
        }
    }

    fn testify(&mut self, question: Question, wait: Option<Wait>, awaited: Awaited) {
        self.ask_children(question);
        let host = rustix::system::uname().nodename().to_string_lossy().into_owned();
        let snapshot = self.take_snapshot(question, wait, awaited);
        self.pass_up(Account { rank: self.device.me().0, host, snapshot });
    }

    fn pass_up(&mut self, account: Account) {
        if let Some(parent) = self.rank_above() {
            return self.send_note(parent, &Note::Account(account));
        }
        let (size, peers) = (self.job_size(), &mut self.watch.peers);
        peers.case.accounts.push(account);
        if peers.case.accounts.len() == size as usize {
            if !explain(&peers.ferry, &peers.case).unwrap_or(false) {
                tracing::error!(
                    "deadlock: no rank can ever go on ({} does not say why)",
                    peers.ferry.display()
                );
            }
            if !peers.case.spared {
                self.end_job(1);
            }
        }
    }
}
