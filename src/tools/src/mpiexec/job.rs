//! The life of a job on this node: start the ranks, serve them, end them, and empty their pipes.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitStatus};

use super::family;
use super::front::Lifeline;
use super::options::Plan;
use super::output::{self, Relay};
use super::server::{News, Server, Stage};
use super::signals::{ENDING, Received, Signals};
use super::spawn::{Channels, Spawner};
use super::verdict::{Fault, Outcome, Verdict, describe_signal, signal_status};
use crate::Fatal;

/// How long ranks have to act on a signal that ends the job.
const GRACE: Duration = Duration::from_secs(3);
/// How long processes that are about to end anyway have, to write out what they hold.
const LINGER: Duration = Duration::from_secs(1);
/// A signal that comes again this soon is the same one, sent to both of mpiexec's processes.
const ECHO: Duration = Duration::from_millis(200);
/// As timeout(1) gives.
const TIMED_OUT: u8 = 124;

pub(super) struct Job {
    spawner: Spawner,
    signals: Signals,
    lifeline: Lifeline,
    /// The socket to the process that has spawned this job, while that lives. It says nothing more.
    parent: Option<io::Stdin>,
    server: Server,
    relays: Vec<Relay>,
    verdict: Verdict,
    started: u32,
    running: HashMap<Pid, u32>,
    /// Ranks that ended well. No fence can complete without them.
    gone: Vec<u32>,
    has_children: bool,
    timeout: Option<(Instant, Duration)>,
    /// When to kill whatever still runs.
    kill_at: Option<Instant>,
    /// The user wants the job to end, so a stalled consumer is not waited for.
    interrupted: bool,
    last_signal: Option<(Signal, Instant)>,
}

impl Job {
    pub(super) fn new(
        plan: &Plan,
        spawner: Spawner,
        signals: Signals,
        lifeline: Lifeline,
    ) -> io::Result<Self> {
        Ok(Self {
            server: Server::new(&spawner.job_name, &spawner.appnums, plan.parent_port.as_deref())?,
            parent: plan.parent_port.as_ref().map(|_| io::stdin()),
            relays: output::relays(plan.label)?,
            spawner,
            signals,
            lifeline,
            verdict: Verdict::default(),
            started: 0,
            running: HashMap::new(),
            gone: Vec::new(),
            has_children: false,
            timeout: plan.timeout.and_then(|time| Some((Instant::now().checked_add(time)?, time))),
            kill_at: None,
            interrupted: false,
            last_signal: None,
        })
    }

    /// Returns the exit status.
    pub(super) fn run(mut self) -> Result<u8, Fatal> {
        if let Err(fatal) = self.supervise() {
            self.verdict.blame_outside(fatal.status, Some(fatal.message));
        }
        let had_leftovers = self.has_children;
        if self.has_children {
            let ended = family::kill_all(&self.pids());
            self.judge(ended)?;
            self.running.clear();
        }
        self.relays.iter_mut().for_each(Relay::close);
        if let Some(outcome) = self.outcome() {
            return self.conclude(outcome);
        }
        // Writing the last of the output can still fail.
        self.drain()?;
        let message = had_leftovers.then(|| "ended processes that the ranks left running".to_owned());
        self.conclude(self.outcome().unwrap_or(Outcome { status: 0, message }))
    }

    fn supervise(&mut self) -> Result<(), Fatal> {
        while self.kill_at.is_none() && self.started < self.spawner.size() && !self.lifeline.is_cut() {
            self.start_rank()?;
            self.turn(Some(Instant::now()))?;
        }
        while self.has_children && self.kill_at.is_none_or(|time| Instant::now() < time) {
            if self.running.is_empty() && !self.interrupted {
                self.kill_within(LINGER);
            }
            self.turn(self.kill_at)?;
        }
        Ok(())
    }

    fn drain(&mut self) -> io::Result<()> {
        let mut give_up = None;
        while !self.relays.iter().all(Relay::is_done) && give_up.is_none_or(|time| Instant::now() < time) {
            give_up = give_up.or(self.interrupted.then(|| Instant::now() + LINGER));
            self.turn(give_up)?;
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.verdict.outcome(|rank| self.spawner.program_name(rank))
    }

    fn conclude(&mut self, outcome: Outcome) -> Result<u8, Fatal> {
        if self.parent.is_some() && outcome.status != 0 {
            // The parent tells the user, in an error of its own if the spawn is not complete yet.
            self.drain()?;
            return Err(Fatal { status: outcome.status, message: outcome.message.unwrap_or_default() });
        }
        if let Some((stderr, message)) = self.relays.last_mut().zip(outcome.message) {
            stderr.conclude(message);
        }
        self.drain()?;
        Ok(outcome.status)
    }

    fn start_rank(&mut self) -> Result<(), Fatal> {
        let rank = self.started;
        let channels =
            self.connect(rank).map_err(|error| Fatal::new(format!("cannot start rank {rank}: {error}")))?;
        self.running.insert(self.spawner.start(rank, channels)?, rank);
        self.started += 1;
        self.has_children = true;
        Ok(())
    }

    fn connect(&mut self, rank: u32) -> io::Result<Channels> {
        let stdout = self.relays[0].attach(rank)?;
        let stderr = self.relays.get_mut(1).map_or_else(|| stdout.try_clone(), |relay| relay.attach(rank))?;
        Ok(Channels { pmi: self.server.attach(rank)?, stdout, stderr })
    }

    /// Sleeps until something happens or the deadline comes, and deals with it.
    fn turn(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let mut waits = vec![
            (PollFd::new(&self.signals, PollFlags::IN), deadline),
            (PollFd::new(&self.server, PollFlags::IN), self.timeout.map(|(time, _)| time)),
        ];
        waits.extend(self.relays.iter().map(Relay::interest));
        waits.extend(self.parent.iter().map(|parent| (PollFd::new(parent, PollFlags::IN), None)));
        let due = wait(waits)?;
        if self.parent.take_if(|_| due.last() == Some(&true)).is_some() {
            self.orphan();
        }
        if due[1] {
            self.serve()?;
        }
        if due[0] {
            self.take_signals()?;
        }
        for index in (0..self.relays.len()).filter(|index| due[2 + index]) {
            if let Err(error) = self.relays[index].advance() {
                self.lose_output(error);
            }
        }
        if let Some((_, limit)) = self.timeout.take_if(|(time, _)| *time <= Instant::now()) {
            let message = format!("the job ran past its timeout of {} s", limit.as_secs_f64());
            self.verdict.blame_outside(TIMED_OUT, Some(message));
            self.interrupt(Duration::ZERO);
        }
        if let Some(&rank) = self.gone.first().filter(|&&rank| self.server.is_awaited(rank)) {
            self.fail(rank, Fault::Deserted(self.server.stage(rank)));
        }
        Ok(())
    }

    fn serve(&mut self) -> io::Result<()> {
        for (rank, news) in self.server.serve()? {
            match news {
                News::HungUp => self.verdict.note_departure(rank),
                News::Aborted(code) => self.fail(rank, Fault::Aborted(code)),
                News::Broke(problem) => self.fail(rank, Fault::Protocol(problem)),
            }
        }
        Ok(())
    }

    fn take_signals(&mut self) -> io::Result<()> {
        while let Some(received) = self.signals.next() {
            if received.signal != Signal::CHILD {
                self.pass_on(received);
            }
        }
        if self.lifeline.is_cut() {
            self.orphan();
        }
        let ended;
        (ended, self.has_children) = family::reap();
        self.judge(ended)
    }

    fn pass_on(&mut self, received: Received) {
        let (signal, now) = (received.signal, Instant::now());
        if self.last_signal.is_some_and(|(last, time)| last == signal && now < time + ECHO) {
            return;
        }
        self.last_signal = Some((signal, now));
        family::forward(received, &self.pids());
        if ENDING.contains(&signal) {
            let message = format!("the job was ended by {}", describe_signal(signal.as_raw()));
            self.verdict.blame_outside(signal_status(signal.as_raw()), Some(message));
            self.interrupt(if self.interrupted { Duration::ZERO } else { GRACE });
        }
    }

    fn judge(&mut self, ended: Vec<(Pid, WaitStatus)>) -> io::Result<()> {
        // What a rank said before it ended comes first.
        self.serve()?;
        for (pid, status) in ended {
            let Some(rank) = self.running.remove(&pid) else { continue };
            match self.server.stage(rank) {
                Stage::Outside | Stage::Finalized if status.exit_status() == Some(0) => self.gone.push(rank),
                stage => self.fail(rank, Fault::Ended(status, stage)),
            }
        }
        Ok(())
    }

    fn fail(&mut self, rank: u32, fault: Fault) {
        // Where all ranks finalize and return 1, the one that says why may not have flushed yet.
        let orderly = matches!(fault, Fault::Ended(status, Stage::Finalized) if status.exited());
        self.verdict.blame(rank, fault);
        if !self.interrupted {
            self.kill_within(if orderly { LINGER } else { Duration::ZERO });
        }
    }

    fn lose_output(&mut self, error: Errno) {
        match error {
            // As in any pipeline, a consumer that has seen enough needs no message.
            Errno::PIPE => self.verdict.blame_outside(signal_status(Signal::PIPE.as_raw()), None),
            _ => self.verdict.blame_outside(1, Some(format!("cannot write the job's output: {error}"))),
        }
        if !self.interrupted {
            self.kill_within(Duration::ZERO);
        }
    }

    /// Whoever wanted the job has gone.
    fn orphan(&mut self) {
        self.verdict.blame_outside(signal_status(Signal::KILL.as_raw()), None);
        self.interrupt(Duration::ZERO);
    }

    fn interrupt(&mut self, grace: Duration) {
        self.interrupted = true;
        self.kill_within(grace);
    }

    fn kill_within(&mut self, delay: Duration) {
        let time = Instant::now() + delay;
        self.kill_at = Some(self.kill_at.map_or(time, |earlier| earlier.min(time)));
    }

    fn pids(&self) -> Vec<Pid> {
        self.running.keys().copied().collect()
    }
}

/// Sleeps until a descriptor is ready or its deadline has come, and says for which that is so.
fn wait(waits: Vec<(PollFd, Option<Instant>)>) -> io::Result<Vec<bool>> {
    let (mut fds, deadlines): (Vec<_>, Vec<_>) = waits.into_iter().unzip();
    let left = deadlines.iter().flatten().min().map(|time| time.saturating_duration_since(Instant::now()));
    let left = left.and_then(|left| Timespec::try_from(left).ok());
    retry_on_intr(|| poll(&mut fds, left.as_ref()))?;
    let now = Instant::now();
    let due = fds
        .iter()
        .zip(deadlines)
        .map(|(fd, time)| !fd.revents().is_empty() || time.is_some_and(|time| time <= now));
    Ok(due.collect())
}
