//! The life of a job on this host: start the ranks, serve them, end them, and empty their pipes.

mod watching;

use std::collections::{HashMap, HashSet};
use std::io;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitStatus};

use super::exchange::Exchange;
use super::family;
use super::front::Lifeline;
use super::link::{Link, Wait};
use super::message::{Message, News, Party, Step};
use super::network::Network;
use super::order::Order;
use super::output::Relay;
use super::server::{Server, Stage};
use super::signals::{ENDING, Received, Signals};
use super::spawn::{Channels, Spawner};
use super::stream::Source;
use super::verdict::{Fault, Outcome, Verdict, describe_signal, signal_status};
use super::watch::{Desk, Inquiry, Lookout, Purpose};
use crate::{Fatal, warn};

/// How long ranks have to act on a signal that ends the job.
const GRACE: Duration = Duration::from_secs(3);
/// How long processes that are about to end anyway have, to write out what they hold.
const LINGER: Duration = Duration::from_secs(1);
/// How long a job that has to end is kept, at most, for its ranks to say what they are doing.
const LAST_LOOK: Duration = Duration::from_millis(1500);
/// A signal that comes again this soon is the same one, sent to both of mpiexec's processes.
const ECHO: Duration = Duration::from_millis(200);
/// As timeout(1) gives.
const TIMED_OUT: u8 = 124;

pub(super) struct Job {
    order: Order,
    network: Network,
    signals: Signals,
    lifeline: Lifeline,
    /// The socket to the process that has spawned this job, while that lives. It says nothing more.
    parent: Option<io::Stdin>,
    server: Server,
    exchange: Exchange,
    /// For rank 0, if that is to start here.
    input: Option<Stdio>,
    relays: Vec<Relay>,
    verdict: Verdict,
    lookout: Lookout,
    /// It hears nothing but on the launching host, which alone has a desk.
    inquiry: Inquiry,
    desk: Option<Desk>,
    /// What the ranks were doing as the job ended, which follows the line that says why it did.
    last_picture: Option<String>,
    remarks: HashSet<String>,
    had_leftovers: bool,
    running: HashMap<Pid, u32>,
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
        order: Order,
        mut network: Network,
        signals: Signals,
        lifeline: Lifeline,
    ) -> io::Result<Self> {
        let is_root = network.above.is_none();
        let ranks = order.ranks().into_iter().map(|(rank, _)| Party::Rank(rank));
        let timeout = order.plan.timeout.filter(|_| is_root);
        Ok(Self {
            server: Server::new(&order)?,
            exchange: Exchange::new(is_root, network.branches().chain(ranks).collect()),
            parent: order.plan.parent_port.as_ref().map(|_| io::stdin()),
            input: network.connect_input(&order)?,
            relays: network.connect_output(&order)?,
            timeout: timeout.and_then(|time| Some((Instant::now().checked_add(time)?, time))),
            lookout: Lookout::new(&order),
            inquiry: Inquiry::new(order.size()),
            // A job runs without one, where such sockets are forbidden.
            desk: is_root.then(|| Desk::open(&order).ok()).flatten(),
            last_picture: None,
            order,
            network,
            signals,
            lifeline,
            verdict: Verdict::default(),
            remarks: HashSet::new(),
            had_leftovers: false,
            running: HashMap::new(),
            has_children: false,
            kill_at: None,
            interrupted: false,
            last_signal: None,
        })
    }

    /// Returns the exit status.
    pub(super) fn run(mut self, spawner: Result<Spawner, Fatal>) -> Result<u8, Fatal> {
        if let Err(fatal) = spawner.and_then(|spawner| self.supervise(&spawner)) {
            let Fatal { status, message } = self.order.locate(fatal);
            self.report(News::Trouble(Outcome { status, message: Some(message) }));
        }
        self.network.broadcast(&Message::Kill);
        if self.has_children {
            self.report(News::Leftovers);
            let ended = family::kill_all(&self.pids());
            self.judge(ended)?;
            self.running.clear();
        }
        self.wait_until(|job| job.network.is_drained())?;
        self.keep_watch(true);
        self.relays.iter_mut().for_each(Relay::close);
        if self.network.above.is_some() {
            return self.take_leave();
        }
        if let Some(outcome) = self.outcome() {
            return self.conclude(outcome);
        }
        // Writing the last of the output can still fail.
        self.drain()?;
        let message = self.had_leftovers.then(|| "ended processes that the ranks left running".to_owned());
        self.conclude(self.outcome().unwrap_or(Outcome { status: 0, message }))
    }

    fn supervise(&mut self, spawner: &Spawner) -> Result<(), Fatal> {
        for (index, rank) in spawner.ranks().enumerate() {
            if self.kill_at.is_some() || self.lifeline.is_cut() {
                break;
            }
            let channels = self
                .connect(rank)
                .map_err(|error| Fatal::new(format!("cannot start rank {rank}: {error}")))?;
            let pid = spawner.start(index, channels)?;
            self.running.insert(pid, rank);
            self.lookout.note_start(rank, pid.as_raw_pid().cast_unsigned());
            self.has_children = true;
            self.turn(Some(Instant::now()))?;
        }
        self.check_lifeline();
        while (self.has_children || !self.network.is_over())
            && self.kill_at.is_none_or(|time| Instant::now() < time)
        {
            if self.running.is_empty() && self.network.is_over() && !self.interrupted {
                self.kill_within(LINGER);
            }
            self.turn(self.kill_at)?;
        }
        Ok(())
    }

    /// Gives up soon after an interrupt. A helper leaves that decision to the host above.
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> io::Result<()> {
        let mut give_up = None;
        while !is_done(self) && give_up.is_none_or(|time| Instant::now() < time) {
            let is_hurried = self.interrupted && self.network.above.is_none();
            give_up = give_up.or(is_hurried.then(|| Instant::now() + LINGER));
            self.turn(give_up)?;
        }
        Ok(())
    }

    fn drain(&mut self) -> io::Result<()> {
        self.wait_until(|job| job.relays.iter().all(Relay::is_done))
    }

    /// A helper's end: the last of the output goes up, and then the farewell.
    fn take_leave(&mut self) -> Result<u8, Fatal> {
        self.drain()?;
        self.relays.clear();
        self.wait_until(|job| {
            job.network.above.iter().flat_map(|above| &above.sources).all(Source::has_ended)
        })?;
        self.network.above.iter_mut().for_each(Link::take_leave);
        self.wait_until(|job| job.network.above.iter().all(Link::is_flushed))?;
        Ok(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.verdict.outcome(|rank| self.order.describe(rank))
    }

    fn conclude(&mut self, outcome: Outcome) -> Result<u8, Fatal> {
        if self.parent.is_some() && outcome.status != 0 {
            // The parent tells the user, in an error of its own if the spawn is not complete yet.
            self.drain()?;
            return Err(Fatal { status: outcome.status, message: outcome.message.unwrap_or_default() });
        }
        if let Some((stderr, message)) = self.relays.last_mut().zip(outcome.message) {
            stderr.conclude(message + &self.last_picture.take().unwrap_or_default());
        }
        self.drain()?;
        Ok(outcome.status)
    }

    fn connect(&mut self, rank: u32) -> io::Result<Channels> {
        let stdin = self.input.take().unwrap_or_else(Stdio::null);
        let stdout = self.relays[0].attach(rank)?;
        let stderr = self.relays.get_mut(1).map_or_else(|| stdout.try_clone(), |relay| relay.attach(rank))?;
        Ok(Channels { pmi: self.server.attach(rank)?, stdin, stdout, stderr })
    }

    /// Sleeps until something happens or the deadline comes, and deals with it.
    fn turn(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let deadline =
            [deadline, self.lookout.deadline(), self.inquiry.deadline()].into_iter().flatten().min();
        let mut waits = vec![
            (PollFd::new(&self.signals, PollFlags::IN), deadline),
            (PollFd::new(&self.server, PollFlags::IN), self.timeout.map(|(time, _)| time)),
        ];
        waits.extend(self.relays.iter().map(Relay::interest));
        waits.extend(self.desk.iter().flat_map(Desk::waits));
        let at_desk = 2 + self.relays.len()..waits.len();
        waits.extend(self.network.waits());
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
        for (from, message) in self.network.advance() {
            self.take(from, message);
        }
        if due[at_desk].contains(&true) && self.desk.as_mut().is_some_and(Desk::advance) {
            self.inquiry.want(Purpose::Status);
        }
        if let Some((_, limit)) = self.timeout.take_if(|(time, _)| *time <= Instant::now()) {
            let message = format!("the job ran past its timeout of {} s", limit.as_secs_f64());
            self.inquiry.cut_short(Some(Purpose::Timeout));
            self.end(TIMED_OUT, Some(message), LAST_LOOK);
        }
        self.keep_watch(false);
        Ok(())
    }

    fn serve(&mut self) -> io::Result<()> {
        for (rank, message) in self.server.serve()? {
            self.take(Party::Rank(rank), message);
        }
        Ok(())
    }

    fn take(&mut self, from: Party, message: Message) {
        match message {
            Message::Exchange(step) => {
                for (to, message) in self.exchange.take(from, step) {
                    self.send(to, message);
                }
            }
            Message::News(news) => self.report(news),
            Message::Signal(number) => {
                if let Some(signal) = Signal::from_named_raw(number) {
                    self.interrupted |= ENDING.contains(&signal);
                    // Away from a terminal, the kernel would discard a SIGTSTP.
                    let signal = if signal == Signal::TSTP { Signal::STOP } else { signal };
                    self.spread(Received { signal, typed: false });
                }
            }
            Message::Kill => self.interrupt(Duration::ZERO),
            Message::Word(word) => {
                if let Party::Rank(rank) = from
                    && let Some(sighting) = self.lookout.hear(rank, &word, &mut self.server)
                {
                    self.report(News::Sighting(sighting));
                }
            }
            Message::Round(round) => self.begin_round(round),
        }
    }

    fn send(&mut self, to: Party, message: Message) {
        match (to, message, &mut self.network.above) {
            (Party::Branch(branch), message, _) => self.network.send_down(branch, message),
            (Party::Above, message, Some(above)) => above.send(message),
            (Party::Above, Message::News(news), None) => self.weigh(news),
            (Party::Rank(rank), Message::Exchange(step), _) => {
                self.server.answer(rank, &step).unwrap_or_else(|news| self.report(news));
            }
            // The host above is lost, and the job is ending.
            _ => {}
        }
    }

    fn report(&mut self, news: News) {
        self.send(Party::Above, Message::News(news));
    }

    /// On the launching host, decides what news means for the job.
    fn weigh(&mut self, news: News) {
        match news {
            News::Departed(rank) => self.verdict.note_departure(rank),
            News::Fault(rank, fault) => {
                if !self.interrupted || matches!(fault, Fault::Aborted(_)) {
                    self.kill_within(if fault.is_orderly() { LINGER } else { Duration::ZERO });
                }
                self.inquiry.cut_short(None);
                self.verdict.blame(rank, fault);
            }
            News::Trouble(outcome) => {
                self.verdict.blame_outside(outcome);
                if !self.interrupted {
                    self.kill_within(Duration::ZERO);
                }
            }
            News::Remark(remark) => {
                if self.remarks.insert(remark.clone()) {
                    warn(&remark);
                }
            }
            News::Leftovers => self.had_leftovers = true,
            News::Sighting(sighting) => self.inquiry.take(sighting),
        }
    }

    fn take_signals(&mut self) -> io::Result<()> {
        while let Some(received) = self.signals.next() {
            if received.signal != Signal::CHILD {
                self.pass_on(received);
            }
        }
        self.check_lifeline();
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
        if ENDING.contains(&signal) && self.network.above.is_none() {
            self.inquiry.cut_short(Some(Purpose::Interrupt));
            self.keep_watch(false);
        }
        self.spread(received);
        if ENDING.contains(&signal) {
            let message = format!("the job was ended by {}", describe_signal(signal.as_raw()));
            self.end(
                signal_status(signal.as_raw()),
                Some(message),
                if self.interrupted { Duration::ZERO } else { GRACE },
            );
        }
    }

    fn spread(&mut self, received: Received) {
        self.network.broadcast(&Message::Signal(received.signal.as_raw()));
        family::forward(received, &self.pids());
    }

    fn judge(&mut self, ended: Vec<(Pid, WaitStatus)>) -> io::Result<()> {
        // What a rank said before it ended comes first.
        self.serve()?;
        for (pid, status) in ended {
            let Some(rank) = self.running.remove(&pid) else { continue };
            match self.server.stage(rank) {
                stage @ (Stage::Outside | Stage::Finalized) if status.exit_status() == Some(0) => {
                    self.take(Party::Rank(rank), Message::Exchange(Step::Gone(rank, stage)));
                    let sighting = self.lookout.note_exit(rank);
                    self.report(News::Sighting(sighting));
                }
                stage => self.report(News::Fault(rank, Fault::Ended(status.as_raw(), stage))),
            }
        }
        Ok(())
    }

    fn lose_output(&mut self, error: Errno) {
        self.report(News::Trouble(match error {
            // As in any pipeline, a consumer that has seen enough needs no message.
            Errno::PIPE => Outcome { status: signal_status(Signal::PIPE.as_raw()), message: None },
            _ => Outcome { status: 1, message: Some(format!("cannot write the job's output: {error}")) },
        }));
    }

    fn check_lifeline(&mut self) {
        if self.lifeline.is_cut() {
            self.orphan();
        }
    }

    /// Whoever wanted the job has gone.
    fn orphan(&mut self) {
        let message = self.network.above.is_some().then(|| "Ferry's helper was killed".to_owned());
        self.end(signal_status(Signal::KILL.as_raw()), message, Duration::ZERO);
    }

    /// Ends the job for a reason that has arisen on this host, and is no rank's fault.
    fn end(&mut self, status: u8, mut message: Option<String>, grace: Duration) {
        self.interrupt(grace);
        if self.network.above.is_some() {
            message = message.map(|message| self.order.locate(Fatal { status, message }).message);
        }
        self.report(News::Trouble(Outcome { status, message }));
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
fn wait(waits: Vec<Wait>) -> io::Result<Vec<bool>> {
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
