//! A rank's part in finding out why a job is stuck.
//!
//! All of it happens in the reminders of a wait or a test that finds no work. Our mpiexec's question is
//! read in one reminder and answered in the next, so that each answer rests on a look for work that
//! began after its question was asked. Under any other launcher, the `peers` ask each other.

mod peers;
mod snapshot;
mod stack;
mod threads;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ferry_diagnosis::{Doubt, Question, Snapshot, Tally, Word};
use rustix::time::{ClockId, clock_gettime};
pub(crate) use snapshot::Awaited;

use crate::lifecycle::flush_output;
use crate::request::Generalized;
use crate::{Library, Mpi};

/// For so long nothing must happen to a rank before it says so, and so often it says so again.
const STALL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Watch {
    /// Whether the launcher is our mpiexec, which listens.
    pub(crate) is_heard: bool,
    question: Option<Question>,
    stall: Option<Stall>,
    last_review: Option<Instant>,
    /// How often tasks and windows have got further without a new message.
    pub(crate) steps: u64,
    peers: peers::Peers,
}

/// A wait, at one of its reminders.
#[derive(Clone, Copy)]
pub(crate) struct Wait {
    /// When it first found no work, which tells it from every other wait.
    pub(crate) began: Instant,
    /// Since when it has found none.
    pub(crate) lull: Instant,
}

/// Changes whenever anything happens to a rank, unless data was moving already.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mark {
    /// `None` in a test.
    wait: Option<Instant>,
    ledger: [u64; 2],
    steps: u64,
}

/// A time in which nothing has happened.
#[derive(Clone, Copy)]
struct Stall {
    mark: Mark,
    began: Instant,
    /// When it was found to have lasted. It differs for a rank's every stall, also in a script's next program.
    stamp: Option<u128>,
}

fn stamp() -> u128 {
    Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default().as_nanos()
}

impl Library {
    fn tell(&mut self, word: &Word) -> bool {
        let bytes = postcard::to_allocvec(word).expect("words hold only plain data");
        self.device.launcher().is_some_and(|launcher| launcher.tell(&bytes))
    }

    /// Without our mpiexec, the `ferry` command words the report.
    pub(crate) fn begin_watch(&mut self, ferry: impl FnOnce() -> PathBuf) {
        let transports = self.device.transports().map(str::to_owned).collect();
        self.watch.is_heard = self.tell(&Word::Hello { pid: std::process::id(), transports });
        if !self.watch.is_heard {
            self.watch.peers.ferry = ferry();
        }
    }

    /// Leaves its numbers, without which the ranks that wait for this one could not be found deadlocked.
    pub(crate) fn part_from_launcher(&mut self) {
        if !self.has_met_other_jobs() {
            self.tell(&Word::Parting(self.tally(stamp())));
        }
    }

    /// The application's traffic, without the watch's own.
    fn ledger(&self) -> [u64; 2] {
        let ([sent, received], [our_sent, our_received]) = (self.device.ledger(), self.watch.peers.traffic);
        [sent.wrapping_sub(our_sent), received.wrapping_sub(our_received)]
    }

    fn mark(&self, wait: Option<Wait>) -> Mark {
        Mark { wait: wait.map(|wait| wait.began), ledger: self.ledger(), steps: self.watch.steps }
    }

    fn stall(&self, wait: Option<Wait>) -> Option<Stall> {
        self.watch.stall.filter(|stall| stall.mark == self.mark(wait))
    }

    fn tally(&self, stamps: u128) -> Tally {
        let [sent, received] = self.ledger().map(u128::from);
        let spared = self.device.settings().is_some_and(|settings| !settings.deadlock_abort);
        Tally { ranks: 1, stamps, sent, received, spared }
    }

    /// `None` unless this rank is blocked.
    fn pulse(&mut self, wait: Option<Wait>) -> Option<Tally> {
        let stamp = self.stall(Some(wait?))?.stamp?;
        let is_blocked = self.doubt().is_none() && !self.device.has_lost_peers() && !self.device.is_moving();
        is_blocked.then(|| self.tally(stamp))
    }

    fn has_met_other_jobs(&self) -> bool {
        self.device.knows_other_jobs() || self.dynamic.is_open_to_others()
    }

    fn doubt(&self) -> Option<Doubt> {
        let mut generalized = self.requests.iter().filter_map(|(it, _)| self.operation_of(it).ok()?);
        if self.has_met_other_jobs() {
            Some(Doubt::OtherJobs)
        } else if generalized.any(|request: Rc<Generalized>| request.is_pending()) {
            Some(Doubt::GeneralizedRequest)
        } else {
            (self.admits_other_threads() && !threads::is_alone()).then_some(Doubt::Threads)
        }
    }
}

impl Mpi {
    /// Takes a reminder, in a wait or else in a test.
    #[cold]
    #[inline(never)]
    pub(crate) fn attend(&mut self, wait: Option<Wait>, awaited: Awaited) {
        if !self.watch.is_heard {
            self.confer(wait, awaited);
        }
        if let Some(question) = self.watch.question.take() {
            let word = match question {
                Question::Pulse => Word::Pulse(self.pulse(wait)),
                _ => Word::Snapshot(self.take_snapshot(question, wait, awaited)),
            };
            self.tell(&word);
        } else if let Some(question) = self.device.launcher().and_then(|launcher| launcher.question()) {
            self.watch.question = postcard::from_bytes(&question).ok();
            self.device.remind_soon();
        } else if wait.is_some_and(|wait| wait.lull.elapsed() < STALL) {
            self.watch.stall.take_if(|stall| stall.mark.wait.is_none());
        } else if self.watch.last_review.is_none_or(|time| time.elapsed() >= STALL) {
            self.watch.last_review = Some(Instant::now());
            self.review(wait, awaited);
        }
    }

    /// Finds out whether anything has happened since the last time, and if not, says so.
    fn review(&mut self, wait: Option<Wait>, awaited: Awaited) {
        let stall = self.stall(wait).unwrap_or_else(|| Stall {
            mark: self.mark(wait),
            began: wait.map_or_else(Instant::now, |wait| wait.lull),
            stamp: None,
        });
        let is_news = stall.stamp.is_none() && stall.began.elapsed() >= STALL;
        self.watch.stall = Some(Stall { stamp: stall.stamp.or(is_news.then(stamp)), ..stall });
        if stall.stamp.is_some() {
            self.end_if_cut_off();
        }
        if is_news && self.watch.is_heard {
            let snapshot = self.take_snapshot(Question::Snapshot, wait, awaited);
            self.tell(&Word::Stalled(snapshot));
        } else if stall.stamp.is_some() {
            self.tell(&Word::Still);
        }
    }

    fn take_snapshot(&mut self, question: Question, wait: Option<Wait>, awaited: Awaited) -> Box<Snapshot> {
        if question == Question::Last {
            self.unlocked(flush_output);
        }
        let began = self.stall(wait).map(|stall| stall.began).or(wait.map(|wait| wait.lull));
        Box::new(Snapshot {
            polling: wait.is_none(),
            seconds: began.map_or(0.0, |time| time.elapsed().as_secs_f64()),
            doubt: self.doubt(),
            // The loader has a lock too, whose holder may be waiting for ours.
            stack: self.unlocked(stack::capture),
            ..self.describe(awaited)
        })
    }
}
