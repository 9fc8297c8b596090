//! A picture as text: the causes, then the ranks, then what to do. It fits on a screen at any size.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::fold::{Entry, fold};
use crate::near_miss::{NearMiss, NearMisses};
use crate::portrait::{SMALL_JOB, portrait};
use crate::{Doubt, Finding, Matter, Need, Picture, Rank, Ranks, State, Version};

const MOST_ENTRIES: usize = 10;
const MOST_VERSIONS: usize = 4;
/// So many of a cycle's ranks are named, and of any other finding's are sure to be shown.
const NAMED: usize = 3;

fn cycle(ranks: &[u32], others: usize) -> String {
    let (first, last) = (ranks[0], ranks[ranks.len() - 1]);
    let chain = |ranks: &[u32]| {
        let ranks: Vec<_> = ranks.iter().map(|rank| format!("rank {rank}")).collect();
        format!("rank {first} waits for {}", ranks.join(", which waits for "))
    };
    let text = match ranks.len() {
        1 => format!("rank {first} waits for itself"),
        ..=NAMED => chain(&[&ranks[1..], &[first]].concat()),
        count => format!(
            "{}, and so on round a cycle of {count} ranks: rank {last} waits for rank {first}",
            chain(&ranks[1..NAMED])
        ),
    };
    if others == 0 { text } else { format!("{text} (one of {} cycles)", others + 1) }
}

fn sentence(finding: &Finding) -> String {
    match finding {
        Finding::Disagreement { comm, number, matter, versions } => {
            let matter = ["", "the root of ", "the size of "][*matter as usize];
            let side =
                |Version { ranks, call }: &Version| format!("\n  {} {call}", ranks.doing("calls", "call"));
            let sides: String = versions.iter().take(MOST_VERSIONS).map(side).collect();
            let more = if versions.len() > MOST_VERSIONS { "\n  and others differ again" } else { "" };
            format!("the ranks disagree on {matter}collective call {number} on {comm}:{sides}{more}")
        }
        Finding::Discord { rank, text } => format!("rank {rank} has found that {text}"),
        Finding::Absent { ranks, state, waiting } => {
            let verb = state.verbs()[usize::from(ranks.count() > 1)];
            format!("{} for {ranks}, which {verb}", waiting.doing("waits", "wait"))
        }
        Finding::Cycle { ranks, others } => cycle(ranks, *others),
        Finding::NoSender { ranks } => {
            format!("{} for a message from any rank, and none has sent one", ranks.doing("waits", "wait"))
        }
        Finding::Full { ranks } => format!(
            "{} as many unreceived messages as FERRY_UNEXPECTED_LIMIT allows, so even small sends wait",
            ranks.doing("holds", "hold")
        ),
    }
}

fn notable(finding: &Finding) -> Vec<u32> {
    let ranks: Vec<u32> = match finding {
        Finding::Disagreement { versions, .. } => {
            versions.iter().flat_map(|it| it.ranks.iter().next()).collect()
        }
        Finding::Discord { rank, .. } => vec![*rank],
        Finding::Absent { ranks, waiting, .. } => {
            ranks.iter().take(1).chain(waiting.iter().take(1)).collect()
        }
        Finding::Cycle { ranks, .. } => ranks.clone(),
        Finding::NoSender { ranks } | Finding::Full { ranks } => ranks.iter().take(1).collect(),
    };
    ranks.into_iter().take(NAMED).collect()
}

fn duration(seconds: f64) -> String {
    match seconds as u64 {
        0 => "under a second".to_owned(),
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3600),
    }
}

impl Picture {
    fn entry(&self, entry: &Entry, is_timed: bool, names_hosts: bool) -> String {
        let members: Vec<&Rank> = entry.forms.iter().map(|form| &self.ranks[form.rank as usize]).collect();
        let mut label = Ranks::from_iter(members.iter().map(|rank| rank.rank)).to_string();
        let host = &members[0].host;
        if names_hosts && !host.is_empty() && members.iter().all(|rank| rank.host == *host) {
            label += &format!(" on {host}");
        }
        let times = members.iter().filter_map(|rank| Some(rank.snapshot.as_ref()?.seconds));
        match times.reduce(f64::min) {
            None => return format!("{label} {}", members[0].state.verbs()[usize::from(members.len() > 1)]),
            Some(seconds) if is_timed => label += &format!(", for {}", duration(seconds)),
            Some(_) => {}
        }
        format!("{label}: {}", entry.text().replace('\n', "\n    "))
    }

    fn entries(&self, findings: &[Finding], is_timed: bool) -> Vec<String> {
        let (misses, size) = (NearMisses::new(self), self.size());
        let forms: Vec<_> = self.ranks.iter().map(|rank| portrait(rank, misses.of(rank), size)).collect();
        let notable: Vec<u32> = findings.iter().flat_map(notable).collect();
        let mut entries = fold(&forms, &notable, size <= SMALL_JOB);
        // The ranks that the findings name come first, then the crowd, and then the rare states.
        let is_notable = |entry: &Entry| entry.forms.iter().any(|form| notable.contains(&form.rank));
        entries.sort_by_cached_key(|entry| {
            Reverse((
                is_notable(entry),
                entry.forms.len() * MOST_ENTRIES / 2 > forms.len(),
                Reverse(entry.forms.len()),
            ))
        });
        let rest = entries.split_off(entries.len().min(MOST_ENTRIES));
        entries.sort_by_key(|entry| entry.forms[0].rank);
        let mut hosts = self.ranks.iter().map(|rank| &rank.host).filter(|host| !host.is_empty());
        let names_hosts = hosts.next().is_some_and(|first| hosts.any(|host| host != first));
        let mut lines: Vec<_> =
            entries.iter().map(|entry| self.entry(entry, is_timed, names_hosts)).collect();
        if !rest.is_empty() {
            let ranks: Ranks = rest.iter().flat_map(|entry| &entry.forms).map(|form| form.rank).collect();
            lines.push(format!("{} in other states", ranks.doing("is", "are")));
        }
        lines
    }

    fn advice(&self, findings: &[Finding]) -> Option<&'static str> {
        let misses = NearMisses::new(self);
        let miss = self.ranks.iter().find_map(|rank| misses.of(rank));
        let all_wait = |ranks: &[u32], is_so: fn(&Need) -> bool| {
            ranks.iter().all(|&rank| self.ranks[rank as usize].awaited().first().is_some_and(is_so))
        };
        let any_waits = |is_so: fn(&Need) -> bool| self.ranks.iter().any(|it| it.awaited().iter().any(is_so));
        Some(match (findings.first()?, miss) {
            (Finding::Disagreement { matter: Matter::Size, .. }, _) => {
                "The count times the size of the datatype must be the same on all ranks."
            }
            (Finding::Disagreement { .. } | Finding::Discord { .. }, _) => {
                "All ranks of a communicator must make the same collective calls, in the same order and with the same root."
            }
            _ if findings.iter().any(|finding| matches!(finding, Finding::Full { .. })) => {
                "Receive messages sooner, or raise FERRY_UNEXPECTED_LIMIT."
            }
            (_, Some(NearMiss::Tag(_))) => "Check the tags of the send and the receive, and their order.",
            (_, Some(NearMiss::Comm(_))) => "A send and its receive must use the same communicator.",
            (_, Some(_)) => "Check the destination of the send and the source of the receive.",
            (Finding::Cycle { ranks, .. }, _) if all_wait(ranks, |need| matches!(need, Need::Send(_))) => {
                "Each sends before it receives, and only a small MPI_Send completes by itself. Use MPI_Sendrecv, or MPI_Irecv first."
            }
            (Finding::Cycle { ranks, .. }, _) if all_wait(ranks, |need| matches!(need, Need::Receive(_))) => {
                "Each receives before it sends. Use MPI_Sendrecv, or start with MPI_Irecv and wait after the send."
            }
            _ if any_waits(|need| matches!(need, Need::Lock(_))) => {
                "Unlock a window before waiting for a rank that may need the lock."
            }
            (Finding::Cycle { .. }, _) if any_waits(|need| matches!(need, Need::Collective(_))) => {
                "A rank in a collective call sends nothing until all have joined it. Look for a missing send, or calls in another order."
            }
            _ if any_waits(|need| matches!(need, Need::Collective(_))) => {
                "Every rank of a communicator must make each collective call. Look for one inside an if, or after an early return."
            }
            _ => {
                "Each receive needs a send, and each send a receive. Look for a loop count or an if that differs between ranks."
            }
        })
    }

    /// Why a job in which every rank has stalled is not known to be deadlocked.
    fn doubts(&self) -> Vec<String> {
        let mut doubters: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
        for rank in self.ranks.iter().filter(|rank| rank.state != State::Exited) {
            let Some(snapshot) = rank.snapshot.as_ref().filter(|_| rank.is_stalled()) else {
                return Vec::new();
            };
            let reason = match snapshot.doubt {
                _ if snapshot.polling => "a rank that polls may yet do something else",
                Some(Doubt::Threads) => "another thread may yet call MPI",
                Some(Doubt::OtherJobs) => "a port is open, or another job has been connected",
                Some(Doubt::GeneralizedRequest) => "a generalized request is pending",
                None => continue,
            };
            doubters.entry(reason).or_default().push(rank.rank);
        }
        let line =
            |(reason, ranks)| format!("Not certainly a deadlock: {reason} ({}).", Ranks::from_iter(ranks));
        doubters.into_iter().map(line).collect()
    }

    fn text(&self, findings: &[Finding], is_timed: bool, closing: Vec<String>) -> String {
        let causes = findings.iter().map(sentence).map(|text| {
            let stop = if text.contains('\n') { "" } else { "." };
            format!("{}{}{stop}", text[..1].to_uppercase(), &text[1..])
        });
        let paragraphs = [causes.collect(), self.entries(findings, is_timed), closing];
        let paragraphs = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }

    /// The explanation of a certain deadlock, which ends the job unless that is `spared`.
    pub fn deadlock_report(&self, spared: bool) -> String {
        let findings = self.findings();
        let mut closing = Vec::from_iter(self.advice(&findings).map(str::to_owned));
        if !self.ranks.iter().any(|it| it.is_python() || it.callers.iter().any(|frame| frame.line.is_some()))
        {
            closing.push("Compile with -g to see source lines here.".to_owned());
        }
        let fate =
            if spared { "but FERRY_DEADLOCK_ABORT=0 leaves the job running" } else { "so the job is ended" };
        format!("deadlock: no rank can ever go on, {fate}\n\n{}", self.text(&findings, false, closing))
    }

    /// What the ranks of a job are doing, which may well go on.
    pub fn status_report(&self) -> String {
        self.text(&self.findings(), true, self.doubts())
    }
}
