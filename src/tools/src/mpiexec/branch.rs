//! A host that this node process has started, and what to tell the user when it fails.

use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::io::{Errno, ioctl_fionbio, read};

use super::link::{End, Link, Wait};
use super::message::{Message, News};
use super::order::Order;
use super::shell::Shell;
use super::verdict::Outcome;
use crate::{Fatal, VERSION};

/// How long the shell has to explain why its link has closed.
const LAST_WORDS: Duration = Duration::from_millis(500);
/// How much is kept of what it says.
const KEPT: usize = 4096;

pub(super) struct Branch {
    pub(super) link: Link,
    host: String,
    /// The host that we are on.
    from: String,
    shell: Shell,
    /// The shell's standard error. A login's banner is of no interest, so it is shown only on failure.
    errors: Option<OwnedFd>,
    said: Vec<u8>,
    explained_by: Option<Instant>,
    pub(super) is_over: bool,
}

impl Branch {
    /// Returns the shell's process too.
    pub(super) fn start(from: &str, order: Order) -> Result<(Self, Child), Fatal> {
        let shell = order.plan.shell.clone();
        let mut child = shell.start(&order.host).map_err(|error| {
            let (name, host) = (shell.name(), &order.host);
            Fatal::new(format!("cannot run {name} to reach {host}: {error}. Install it, or give -launcher"))
        })?;
        let pipes = child.stdout.take().zip(child.stdin.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.expect("the shell's streams are pipes");
        ioctl_fionbio(&errors, true)?;
        let branch = Self {
            link: Link::open(input.into(), output.into(), &order)?,
            host: order.host,
            from: from.to_owned(),
            shell,
            errors: Some(errors.into()),
            said: Vec::new(),
            explained_by: None,
            is_over: false,
        };
        Ok((branch, child))
    }

    pub(super) fn waits(&self) -> Vec<Wait<'_>> {
        let errors = self.errors.iter().map(|errors| (PollFd::new(errors, PollFlags::IN), self.explained_by));
        errors.chain(self.link.waits()).collect()
    }

    /// A helper that has not started yet is not waited for. It ends when it finds its link closed.
    pub(super) fn abandon_if_starting(&mut self) {
        if !self.link.greeted && self.link.end.is_none() {
            self.link.end = Some(End::Orderly);
            (self.errors, self.is_over) = (None, true);
        }
    }

    pub(super) fn advance(&mut self) -> Vec<Message> {
        let mut messages = self.link.advance();
        messages.extend(self.listen().into_iter().map(|remark| Message::News(News::Remark(remark))));
        let Some(end) = self.link.end.clone().filter(|_| !self.is_over) else { return messages };
        let now = Instant::now();
        if self.errors.is_none() || *self.explained_by.get_or_insert(now + LAST_WORDS) <= now {
            (self.errors, self.is_over) = (None, true);
            let trouble =
                |message| Message::News(News::Trouble(Outcome { status: 1, message: Some(message) }));
            messages.extend(self.explain(end).map(trouble));
        }
        messages
    }

    /// Returns the helper's own warnings, and keeps the rest.
    fn listen(&mut self) -> Vec<String> {
        let mut buffer = [0; KEPT];
        match self.errors.as_ref().map(|errors| read(errors, &mut buffer)) {
            None | Some(Err(Errno::AGAIN)) => return Vec::new(),
            Some(Ok(len @ 1..)) => self.said.extend(&buffer[..len]),
            Some(_) => self.errors = None,
        }
        let (mut remarks, said) = (Vec::new(), std::mem::take(&mut self.said));
        for line in said[said.len().saturating_sub(2 * KEPT)..].split_inclusive(|&byte| byte == b'\n') {
            match line.strip_prefix(b"ferry: ").and_then(|line| line.strip_suffix(b"\n")) {
                Some(remark) => remarks.push(String::from_utf8_lossy(remark).into_owned()),
                None => self.said.extend(line),
            }
        }
        remarks
    }

    fn explain(&self, end: End) -> Option<String> {
        let (host, from, said) = (&self.host, &self.from, String::from_utf8_lossy(&self.said));
        let lines: Vec<&str> = said.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let quote = match lines[lines.len().saturating_sub(3)..].join(" / ") {
            words if words.is_empty() => words,
            words => format!(" ({words})"),
        };
        let helper = std::env::current_exe().unwrap_or_default().display().to_string();
        let install = format!("Install this version of Ferry on every host, so that each has {helper}");
        let remedy = self.shell.remedy(host);
        Some(match (end, self.link.greeted) {
            (End::Orderly, _) => return None,
            (End::OtherVersion(theirs), _) => {
                format!("{host} has {theirs}, but {from} has {VERSION}. {install}")
            }
            (End::Garbled, _) => format!("{from} cannot understand what {host} says{quote}. {install}"),
            (End::Closed, false) if said.contains(&helper) => {
                format!("cannot start Ferry on {host}{quote}. {install}")
            }
            (End::Closed, false) => format!("cannot reach {host} from {from}{quote}. {remedy}"),
            (End::Silent(time), false) => {
                format!("cannot reach {host} from {from} within {} s{quote}. {remedy}", time.as_secs())
            }
            (End::Closed, true) => format!("{from} has lost Ferry's helper on {host}{quote}"),
            (End::Silent(time), true) => format!(
                "{from} has heard nothing from {host} for {} s: that host, or the network between them, is down",
                time.as_secs()
            ),
        })
    }
}
