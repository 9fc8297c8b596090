//! The job's part in the watch: it carries rounds and sightings, and acts on what they show.

use std::time::Duration;

use ferry_diagnosis::Picture;

use super::Job;
use crate::mpiexec::message::{Message, News};
use crate::mpiexec::watch::{Purpose, Round, Upshot};

const DEADLOCKED: u8 = 1;

impl Job {
    pub(super) fn begin_round(&mut self, round: Round) {
        self.network.broadcast(&Message::Round(round));
        self.lookout.begin(round, &mut self.server);
        // The message after it may end the ranks.
        self.answer_round();
    }

    fn answer_round(&mut self) {
        if let Some(sighting) = self.lookout.conclude(&self.server) {
            self.report(News::Sighting(sighting));
        }
    }

    /// With `is_final`, the ranks have ended and all hosts have had their say.
    pub(super) fn keep_watch(&mut self, is_final: bool) {
        self.answer_round();
        while let Some(upshot) = self.inquiry.advance(is_final) {
            match upshot {
                Upshot::Ask(round) => self.begin_round(round),
                Upshot::Show(purpose, picture) => self.show(purpose, &picture),
            }
        }
    }

    fn show(&mut self, purpose: Purpose, picture: &Picture) {
        match purpose {
            Purpose::Deadlock { spared } => self.report_deadlock(picture, spared),
            Purpose::Status => self.desk.iter_mut().for_each(|desk| desk.show(picture)),
            Purpose::Timeout | Purpose::Interrupt if picture.has_stalled_ranks() => {
                self.last_picture = Some(format!("\n\n{}", picture.status_report()));
            }
            Purpose::Timeout | Purpose::Interrupt | Purpose::Pulse => {}
        }
        if purpose == Purpose::Timeout {
            self.kill_within(Duration::ZERO);
        }
    }

    fn report_deadlock(&mut self, picture: &Picture, spared: bool) {
        let report = picture.deadlock_report(spared);
        match self.relays.last_mut() {
            Some(stderr) if spared => stderr.say(&report),
            _ => self.end(DEADLOCKED, Some(report), Duration::ZERO),
        }
    }
}
