//! How links end: by a failure, by silence, or because a process closes.

use std::fmt::Display;
use std::time::{Duration, Instant};

use ferry_netmod::contract::Level;
use ferry_netmod::{Failure, Link, Polled};

use super::{Links, Stage};
use crate::alarm::Alarm;
use crate::courier::Peer;
use crate::doorman::Doorman;
use crate::ibv::Completion;
use crate::port::Medium;
use crate::wire::Work;
use ferry_netmod::plugin::vigil::{QUESTIONS, ROUND, Verdict};

/// How long `close` waits for the last messages to arrive.
const LINGER: Duration = Duration::from_secs(60);
/// The milliseconds that it waits for doormen, after each time that it has told them.
const FAREWELLS: [u64; 7] = [20, 40, 80, 160, 320, 640, 1280];
/// How often it looks for peers that have closed too, which no completion announces.
const CLOSE_TICK: Duration = Duration::from_millis(2);

impl Links {
    fn is_over(&self, link: Link) -> bool {
        matches!(self.stage(link), Stage::Left | Stage::Lost)
    }

    /// Drops all that a link has to send, and its hold on the caller's memory.
    pub(super) fn end(&mut self, link: Link, stage: Stage) {
        self.enter(link, stage);
        self.courier.abandon(link);
        self.connections.close(link);
        if stage == Stage::Lost {
            self.unpark(link);
        }
        self.gained_room = true;
    }

    #[cold]
    pub(super) fn lose(&mut self, link: Link, cause: &dyn Display) {
        // To its connection, a peer that has closed looks like one that has died.
        self.see_off_leavers();
        if !self.is_over(link) {
            self.report_loss(link, cause);
            self.courier.disown(link);
        }
    }

    pub(crate) fn abandon(&mut self, link: Link) {
        self.lose(link, &"it is reached over another transport");
    }

    fn report_loss(&mut self, link: Link, cause: &dyn Display) {
        self.end(link, Stage::Lost);
        let (Peer { name, address, .. }, port) = (self.courier.peer(link), &self.completions.device.port);
        let place = match address.port.medium {
            Medium::InfiniBand => format!("LID {}", address.port.lid),
            _ => std::net::Ipv6Addr::from(address.port.gid).to_canonical().to_string(),
        };
        let fault = port.fault().map(|fault| format!("; {port} {fault}")).unwrap_or_default();
        let text = format!("{port} has lost rank {} at {place}: {cause}{fault}", name.rank);
        self.announce(Polled::Lost(link, Failure(text)));
    }

    #[cold]
    pub(super) fn break_down(&mut self, cause: &dyn Display) {
        if self.breakdown.is_none() {
            self.breakdown = Some(cause.to_string());
            (0..self.states.len() as Link).for_each(|link| self.lose(link, cause));
        }
    }

    #[cold]
    pub(super) fn on_failure(&mut self, completion: &Completion) {
        let cause = completion.cause(&self.completions.device);
        match Work::of(completion.id()) {
            Work::FrameIn(slot) => {
                self.connections.link_of(completion).into_iter().for_each(|link| self.lose(link, &cause));
                self.check_device(self.connections.release(slot));
            }
            Work::Request(link) => self.lose(link, &cause),
            Work::DatagramIn(_) | Work::DatagramOut(_) => self.break_down(&cause),
        }
    }

    fn see_off_leavers(&mut self) {
        while let Some((name, address)) = self.doorman.as_ref().and_then(Doorman::next_leaver) {
            let Ok(link) = self.courier.link_to(name, &address) else { continue };
            self.welcome(link);
            if self.connections.of(link).is_some_and(|(connection, _)| connection.is_transferring()) {
                self.report_loss(link, &"it has closed while its memory was being read or written");
            } else if !self.is_over(link) {
                self.end(link, Stage::Left);
            }
        }
    }

    /// Does what is due. No peer is judged while completions wait, since its answer may be among them.
    #[inline(never)]
    pub(super) fn mind_time(&mut self, is_drained: bool) {
        let now = Instant::now();
        self.courier.expire(now);
        if !is_drained {
            return;
        }
        self.see_off_leavers();
        if now >= self.next_round {
            self.next_round = now + ROUND;
            self.make_round();
        }
    }

    #[cold]
    fn make_round(&mut self) {
        self.connections.reap();
        self.completions.device.breakdown().into_iter().for_each(|cause| self.break_down(&cause));
        let on_duty = self.doorman.as_mut().map_or(Ok(()), Doorman::check);
        self.check_device(on_duty);
        for (link, verdict) in self.vigil.round(self.courier.debtors()) {
            match verdict {
                _ if self.is_over(link) => self.vigil.heard(link),
                // The adapter gives up by itself.
                _ if self.has_rdma(link) => {
                    self.vigil.heard(link);
                    self.probe(link);
                }
                Verdict::Ask => self.courier.knock(link, false),
                Verdict::GiveUp => {
                    let seconds = (ROUND * QUESTIONS.into()).as_secs();
                    self.lose(
                        link,
                        &format!("it has not answered for {seconds} s, so it has died or the network is cut"),
                    );
                }
            }
        }
    }

    fn probe(&mut self, link: Link) {
        let probed = self.connections.of(link).map_or(Ok(()), |(connection, _)| connection.probe());
        self.check(link, probed);
    }

    /// Delivers what was sent, and then tells each peer's doorman, so that no peer takes us for lost. One
    /// that has missed something is not told.
    pub(crate) fn close(&mut self, alarm: &mut Alarm) {
        self.connections.bound = 0;
        let mut unsettled: Vec<_> = (0..self.states.len() as Link).collect();
        self.linger(alarm, LINGER, |links| {
            unsettled.retain(|&link| {
                let is_settled = links.connections.is_settled(link);
                if !is_settled {
                    links.probe(link);
                }
                !(is_settled && links.courier.peer(link).flow.is_flushed())
            });
            unsettled.is_empty()
        });
        if !unsettled.is_empty() {
            let (peers, seconds) = (unsettled.len(), LINGER.as_secs());
            let text =
                format!("gave up after {seconds} seconds on the last messages to {peers} of the peers");
            self.host.report(Level::Warning, &text);
            unsettled.iter().for_each(|&link| self.lose(link, &text));
        }
        self.bid_farewell(alarm);
        self.debug(&self.tally.to_string());
    }

    fn bid_farewell(&mut self, alarm: &mut Alarm) {
        let mut untold: Vec<_> = (0..self.states.len() as Link).collect();
        for patience in FAREWELLS.map(Duration::from_millis) {
            untold.retain(|&link| !self.is_over(link));
            untold.iter().for_each(|&link| self.courier.knock(link, true));
            self.linger(alarm, patience, |links| {
                untold.retain(|&link| !links.is_over(link));
                untold.is_empty() && links.courier.is_idle()
            });
        }
    }

    /// Makes progress, and drops what arrives, until something holds or the time is up.
    fn linger(&mut self, alarm: &mut Alarm, time: Duration, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + time;
        while !is_done(self) && self.breakdown.is_none() && Instant::now() < deadline {
            if let Some(due) = self.prepare_to_sleep() {
                alarm.ring_at(due);
                alarm.wait(Instant::now() + CLOSE_TICK);
                self.completions.silence();
            }
            while !self.events.is_empty() {
                self.poll();
                self.release();
            }
        }
    }
}
