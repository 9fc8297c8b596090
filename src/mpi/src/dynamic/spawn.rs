//! Spawning processes, and being spawned.

use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use ferry_pmi::port::{self, Reach};
use ferry_pmi::spawn::{Order, Program, Report, Spawned};

use super::connect::{Heard, open};
use super::watch;
use crate::comm::Comm;
use crate::error::Subject;
use crate::handle::Handle;
use crate::info::Info;
use crate::lifecycle::{exit_now, last_words};
use crate::{Class, Library, Mpi, Rank, Result};

/// Linux has no more process ids than this.
const MOST_PROCESSES: usize = 1 << 22;

/// One program of a spawn, as the application describes it.
#[expect(missing_docs, reason = "they are MPI's own")]
pub struct Wish {
    pub command: OsString,
    pub args: Vec<OsString>,
    pub maxprocs: usize,
    pub info: Option<Rc<Info>>,
}

/// What a spawn has come to.
pub struct Launch {
    /// Whether each process that was asked for is running.
    pub running: Vec<bool>,
    /// The intercommunicator to those that are.
    pub comm: Result<Comm>,
}

/// The largest number up to `most` in a list of `a`, `a:b` and `a:b:step`.
fn largest_allowed(list: &str, most: i64) -> Option<i64> {
    let mut best = None;
    for item in list.split(',') {
        let numbers = item.split(':').map(|number| number.trim().parse::<i32>().ok().map(i64::from));
        let (first, last, step) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [only] => (only, only, 1),
            [first, last] => (first, last, 1),
            [first, last, step] if step != 0 => (first, last, step),
            _ => return None,
        };
        let top = first.max(last).min(most);
        let largest = top - (top - first).rem_euclid(step.abs());
        best = best.max(Some(largest).filter(|&it| it >= first.min(last).max(0)));
    }
    best
}

fn is_this_host(host: &str) -> bool {
    let (host, ours) = (host.trim(), rustix::system::uname().nodename().to_string_lossy().into_owned());
    let is_short_for =
        |short: &str, long: &str| long.split('.').next().is_some_and(|it| it.eq_ignore_ascii_case(short));
    ["localhost", "127.0.0.1", &ours].iter().any(|name| name.eq_ignore_ascii_case(host))
        || is_short_for(host, &ours)
        || is_short_for(&ours, host)
}

impl Wish {
    fn program(self) -> Result<Program> {
        let hint = |key| self.info.as_ref().and_then(|info| info.get(key));
        if let Some(host) = hint("host").filter(|host| !is_this_host(host)) {
            return Err(error!(Spawn, "info: host = {host:?}, but processes start only on the root's host"));
        }
        let most = self.maxprocs as i64;
        let ranks = hint("soft").map_or(Ok(most), |soft| {
            largest_allowed(&soft, most)
                .ok_or_else(|| error!(Spawn, "info: soft = {soft:?} allows no number up to {most}"))
        })? as u32;
        let path = |key| self.info.as_ref().and_then(|info| info.value(key)).unwrap_or_default();
        let [folder, search] = ["wdir", "path"].map(|key| OsString::from_vec(path(key).into()));
        Ok(Program { ranks, command: self.command, folder, search, args: self.args })
    }
}

/// A spawned job's failure is this job's too, with the same status.
fn supervise(job: Spawned) {
    let Report { status, reason } = job.wait();
    if status != 0 {
        last_words(&format!("a spawned job has failed{}{reason}", if reason.is_empty() { "" } else { ": " }));
        exit_now(status.into());
    }
}

impl Mpi {
    /// `MPI_Comm_spawn_multiple`. Only the root calls `wishes`.
    pub fn spawn_job(
        &mut self,
        mpiexec: &Path,
        comm: &Comm,
        root: Rank,
        wishes: impl FnOnce(&Library) -> Result<Vec<Wish>>,
    ) -> Result<Launch> {
        let (root, mut programs) = (comm.checked_root(root)?, Ok(Vec::new()));
        let planned = self.announce(comm, root, |mpi| {
            let wishes = wishes(mpi)?;
            let (asked, total): (Vec<_>, usize) =
                (wishes.iter().map(|it| it.maxprocs).collect(), wishes.iter().map(|it| it.maxprocs).sum());
            if !(1..=MOST_PROCESSES).contains(&total) {
                return Err(error!(
                    Arg,
                    "maxprocs: a spawn starts 1 to {MOST_PROCESSES} processes, not {total}"
                ));
            }
            programs = wishes.into_iter().map(Wish::program).collect();
            let granted =
                |index: usize| programs.as_ref().map_or(0, |all: &Vec<Program>| all[index].ranks as usize);
            let slots = asked
                .iter()
                .enumerate()
                .flat_map(|(index, &asked)| (0..asked).map(move |slot| (index, slot)));
            Ok(slots.map(|(index, slot)| (slot < granted(index)).into()).collect())
        })?;
        let united = self.unite(comm, root, |mpi, greeting| mpi.launch(mpiexec, programs?, greeting));
        let comm = united.map(|(comm, _)| comm).map_err(|error| error.reclassified(Class::Spawn));
        Ok(Launch { running: planned.iter().map(|&slot| slot != 0 && comm.is_ok()).collect(), comm })
    }

    fn launch(&mut self, mpiexec: &Path, programs: Vec<Program>, greeting: &[u8]) -> Result<Heard> {
        let Library { device, dynamic, .. } = &mut **self;
        dynamic
            .catalog
            .iter()
            .try_for_each(|it| device.open_network(&**it))
            .map_err(|reason| error!(Spawn, "{reason}"))?;
        let (port, launcher) =
            (open(Reach::Host)?, device.launcher().and_then(|it| it.process_id()).unwrap_or(0));
        let order = Order { port: port.name().to_owned(), launcher, programs };
        let job =
            Spawned::start(mpiexec, &order, &mut self.pauses()).map_err(|cause| error!(Spawn, "{cause}"))?;
        let meeting = {
            let mut pause = self.pauses();
            let early = || io::Error::other("the spawned processes have ended without calling MPI_Init");
            port.accept(greeting, &mut || if job.has_ended() { Err(early()) } else { pause() })
        };
        let meeting = match meeting {
            Ok(meeting) => meeting,
            Err(cause) => {
                let Report { reason, .. } = self.unlocked(|| job.kill());
                return Err(error!(Spawn, "{}", if reason.is_empty() { cause.to_string() } else { reason }));
            }
        };
        let supervisor = watch("ferry-spawn", || supervise(job)).map_err(|cause| error!(Spawn, "{cause}"))?;
        self.dynamic.children.retain(|child| !child.is_finished());
        self.dynamic.children.push(supervisor);
        Ok((meeting.heard, None))
    }

    /// The last step of `MPI_Init`: a spawned job connects to its parents.
    pub(crate) fn greet_parents(&mut self) -> Result<()> {
        let Some(port) = self.device.launcher().and_then(|launcher| launcher.parent_port()) else {
            return Ok(());
        };
        let world = self.object(Comm::WORLD)?;
        let (parent, family) = self.unite(&world, 0, |mpi, greeting| {
            let meeting = port::connect(&port, greeting, Duration::MAX, &mut mpi.pauses());
            Ok((meeting.map_err(|cause| error!(Spawn, "the parent's port: {cause}"))?.heard, None))
        })?;
        parent.name.replace("MPI_COMM_PARENT".into());
        let parent = Rc::new(parent);
        self.publish::<Comm>(Rc::clone(&parent))?;
        (self.dynamic.parent, self.dynamic.family) = (Some(parent), family);
        Ok(())
    }
}

impl Library {
    /// `MPI_Comm_get_parent`: null unless this job was spawned, and once that handle has been freed.
    pub fn parent(&self) -> Handle<Comm> {
        Handle::new(self.dynamic.parent.as_ref().map_or(0, |parent| parent.serial()))
    }
}

#[test]
fn a_soft_list_gives_its_largest_number_that_fits() {
    let cases = [
        ("0:10", 4, Some(4)),
        ("2:10:3, 1", 7, Some(5)),
        ("10:1:-4", 9, Some(6)),
        ("8", 4, None),
        ("1:x", 4, None),
    ];
    for (list, most, expected) in cases {
        assert_eq!(largest_allowed(list, most), expected, "{list}");
    }
}
