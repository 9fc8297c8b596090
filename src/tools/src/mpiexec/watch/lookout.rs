//! What one host knows of its ranks.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use ferry_diagnosis::{Question, Rank, Snapshot, State, Tally, Word};

use super::{Purpose, Round, Sighting};
use crate::mpiexec::order::Order;
use crate::mpiexec::server::{Server, Stage};
use crate::symbols::Symbols;

/// A stalled rank says so about once a second. One that has been silent for this long has moved on.
const FRESH: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Watched {
    pid: Option<u32>,
    transports: Vec<String>,
    takes_questions: bool,
    /// The round of the question that it has yet to answer. It gets no other before that.
    asked: Option<u64>,
    /// What it said when it stalled, when that was, and when it last confirmed it.
    stall: Option<(Box<Snapshot>, [Instant; 2])>,
    /// Whether it has been heard to be blocked since this host last said that all were.
    has_stalled: bool,
    parting: Option<Tally>,
    answer: Option<Word>,
}

pub(in crate::mpiexec) struct Lookout {
    host: String,
    node: u32,
    /// The ranks that have not exited.
    ranks: BTreeMap<u32, Watched>,
    stalled: usize,
    /// The round that is under way, its deadline, and how many ranks have yet to answer.
    round: Option<(Round, Instant, usize)>,
    symbols: Symbols,
}

/// Whether a process is stopped, and the bytes that it has in memory.
fn inspect(pid: u32) -> Option<(bool, Option<u64>)> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    let memory = field("VmRSS:").and_then(|kibibytes| kibibytes.parse::<u64>().ok());
    Some((matches!(field("State:")?, "T" | "t"), memory.map(|kibibytes| kibibytes << 10)))
}

impl Watched {
    /// Its answer, or failing that, what it has said of itself lately.
    fn snapshot(&mut self) -> Option<Box<Snapshot>> {
        if let Some(Word::Snapshot(snapshot)) = self.answer.take() {
            return Some(snapshot);
        }
        let (snapshot, [said, _]) = self.stall.as_ref().filter(|(_, [_, heard])| heard.elapsed() < FRESH)?;
        Some(Box::new(Snapshot {
            seconds: snapshot.seconds + said.elapsed().as_secs_f64(),
            ..*snapshot.clone()
        }))
    }

    fn ask(&mut self, rank: u32, round: Round, server: &mut Server) -> bool {
        let question =
            round.purpose.question().filter(|_| self.takes_questions && server.stage(rank) == Stage::Active);
        if let Some(question) = question.filter(|_| self.asked.is_none()) {
            self.asked = Some(round.number);
            server.ask(rank, &postcard::to_allocvec(&question).expect("a question is plain data"));
        }
        question.is_some()
    }
}

impl Lookout {
    pub(in crate::mpiexec) fn new(order: &Order) -> Self {
        Self {
            host: order.host.clone(),
            node: order.node.unwrap_or_default(),
            ranks: order.ranks().into_iter().map(|(rank, _)| (rank, Watched::default())).collect(),
            stalled: 0,
            round: None,
            symbols: Symbols::default(),
        }
    }

    pub(in crate::mpiexec) fn note_start(&mut self, rank: u32, pid: u32) {
        self.ranks.entry(rank).or_default().pid = Some(pid);
    }

    pub(in crate::mpiexec) fn note_exit(&mut self, rank: u32) -> Sighting {
        let watched = self.ranks.remove(&rank).unwrap_or_default();
        self.stalled -= usize::from(watched.has_stalled);
        Sighting::Gone(rank, watched.parting)
    }

    pub(in crate::mpiexec) fn hear(
        &mut self,
        rank: u32,
        word: &[u8],
        server: &mut Server,
    ) -> Option<Sighting> {
        let (watched, now) = (self.ranks.get_mut(&rank)?, Instant::now());
        match postcard::from_bytes(word).ok()? {
            Word::Hello { pid, transports } => {
                let has_stalled = watched.has_stalled;
                *watched = Watched {
                    pid: Some(pid),
                    transports,
                    takes_questions: true,
                    has_stalled,
                    ..Watched::default()
                };
                return None;
            }
            Word::Parting(tally) => {
                watched.parting = Some(tally);
                return None;
            }
            Word::Stalled(snapshot) => watched.stall = Some((snapshot, [now; 2])),
            Word::Still => watched.stall.as_mut()?.1[1] = now,
            answer @ (Word::Pulse(_) | Word::Snapshot(_)) => {
                let (asked, (round, _, silent)) = (watched.asked.take(), self.round.as_mut()?);
                // An answer to an earlier round's question may be older than this round.
                if asked == Some(round.number) {
                    (watched.answer, *silent) = (Some(answer), silent.saturating_sub(1));
                } else {
                    watched.ask(rank, *round, server);
                }
                return None;
            }
        }
        let is_blocked = !watched.stall.as_ref()?.0.polling;
        self.stalled += usize::from(is_blocked && !watched.has_stalled);
        watched.has_stalled |= is_blocked;
        (self.stalled == self.ranks.len()).then(|| {
            self.ranks.values_mut().for_each(|watched| watched.has_stalled = false);
            Sighting::Stalled { node: self.node, ranks: std::mem::take(&mut self.stalled) as u32 }
        })
    }

    pub(in crate::mpiexec) fn begin(&mut self, round: Round, server: &mut Server) {
        let mut asked = 0;
        for (&rank, watched) in &mut self.ranks {
            watched.answer = None;
            asked += usize::from(watched.ask(rank, round, server));
        }
        self.round = Some((round, Instant::now() + round.purpose.patience(), asked));
    }

    pub(in crate::mpiexec) fn deadline(&self) -> Option<Instant> {
        self.round.map(|(_, deadline, _)| deadline)
    }

    /// The answer to the round, once all ranks have given theirs or had their time.
    pub(in crate::mpiexec) fn conclude(&mut self, server: &Server) -> Option<Sighting> {
        let (round, ..) =
            self.round.take_if(|(_, deadline, silent)| *silent == 0 || *deadline <= Instant::now())?;
        if round.purpose.question() == Some(Question::Pulse) {
            let pulse =
                |watched: &Watched| if let Some(Word::Pulse(tally)) = watched.answer { tally } else { None };
            return Some(Sighting::Pulse(round.number, self.ranks.values().map(pulse).sum()));
        }
        let numbers: Vec<u32> = self.ranks.keys().copied().collect();
        let ranks = numbers.into_iter().map(|rank| self.describe(rank, server.stage(rank), round.purpose));
        let ranks = ranks.collect();
        self.symbols.close_files();
        Some(Sighting::Ranks(round.number, ranks))
    }

    fn describe(&mut self, rank: u32, stage: Stage, purpose: Purpose) -> Rank {
        let watched = self.ranks.get_mut(&rank).expect("the rank runs here");
        let (is_stopped, memory) = watched.pid.and_then(inspect).unwrap_or_default();
        // A rank that was asked and is silent has moved on. In a deadlock it can only be slow.
        let has_moved_on = watched.answer.is_none() && matches!(purpose, Purpose::Status | Purpose::Timeout);
        let mut snapshot =
            watched.snapshot().filter(|_| !(is_stopped || has_moved_on) && stage == Stage::Active);
        let state = match (&snapshot, stage) {
            _ if is_stopped => State::Stopped,
            (Some(snapshot), _) => snapshot.state(),
            (None, Stage::Finalized) => State::Finalized,
            (None, Stage::Active) if watched.takes_questions => State::Running,
            (None, _) => State::Outside,
        };
        let stack = snapshot.as_mut().map(|snapshot| std::mem::take(&mut snapshot.stack));
        let (call, callers) = stack.map(|stack| self.symbols.explain(stack)).unwrap_or_default();
        let (host, transports) = (self.host.clone(), watched.transports.clone());
        Rank { rank, state, host, pid: watched.pid, memory, transports, call, callers, snapshot }
    }
}
