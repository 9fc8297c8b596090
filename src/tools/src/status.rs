//! `ferry status`: the jobs that this user has started on this host, and what the ranks of one are doing.
//!
//! Each job's mpiexec listens on an abstract socket, and words its answers itself.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::time::Duration;

use ferry_diagnosis::{Finding, Picture, Rank};
use rustix::net::sockopt::socket_peercred;
use rustix::process::geteuid;
use serde::{Deserialize, Serialize};

use crate::{Fatal, answer, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The job, which is the process id of its mpiexec
    job: Option<u32>,
    /// Print JSON, with every rank in full
    #[arg(long)]
    json: bool,
}

/// What a job is asked for.
#[derive(Clone, Copy)]
pub(crate) enum Wish {
    Summary = 1,
    Text,
    Json,
}

impl Wish {
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        [Self::Summary, Self::Text, Self::Json].into_iter().find(|&wish| wish as u8 == byte)
    }

    /// A picture may have to wait for another round, and then for a host that is down.
    fn patience(self) -> Duration {
        Duration::from_secs(if let Self::Summary = self { 2 } else { 30 })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) job: u32,
    pub(crate) size: u32,
    pub(crate) hosts: usize,
    pub(crate) seconds: u64,
    pub(crate) programs: Vec<String>,
}

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    findings: Vec<Finding>,
    ranks: &'a [Rank],
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

fn table(rows: &[Vec<String>]) -> String {
    let mut table = tabwriter::TabWriter::new(Vec::new());
    rows.iter().for_each(|row| _ = writeln!(table, "{}", row.join("\t")));
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).trim_end().to_owned()
}

impl Summary {
    pub(crate) fn json(&self, picture: Option<&Picture>) -> String {
        match picture {
            Some(picture) => {
                json(&Whole { summary: self, findings: picture.findings(), ranks: picture.ranks() })
            }
            None => json(self),
        }
    }

    pub(crate) fn text(&self, picture: &Picture) -> String {
        [list(std::slice::from_ref(self)), picture.status_report(), table(&picture.usage())].join("\n\n")
    }
}

fn list(jobs: &[Summary]) -> String {
    let row = |Summary { job, size, hosts, seconds, programs }: &Summary| {
        let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        vec![job.to_string(), size.to_string(), hosts.to_string(), time, programs.join(" : ")]
    };
    let headings = ["JOB", "RANKS", "HOSTS", "TIME", "PROGRAM"].map(str::to_owned).to_vec();
    table(&[headings].into_iter().chain(jobs.iter().map(row)).collect::<Vec<_>>())
}

fn prefix() -> String {
    format!("ferry-status/{}/", geteuid().as_raw())
}

/// It ends in a random number, so that nobody else can have taken it.
pub(crate) fn socket_name(job: u32) -> io::Result<String> {
    Ok(format!("{}{job}/{:x}", prefix(), getrandom::u64()?))
}

pub(crate) fn is_own_user(stream: &UnixStream) -> bool {
    socket_peercred(stream).is_ok_and(|peer| peer.uid == geteuid())
}

/// The jobs that seem to be this user's, with their sockets' names.
fn sockets() -> io::Result<BTreeSet<(u32, String)>> {
    let (table, prefix) = (fs::read("/proc/net/unix")?, prefix());
    let table = String::from_utf8_lossy(&table);
    let names = table.lines().filter_map(|line| line.rsplit(' ').next()?.strip_prefix('@'));
    let job = |name: &str| name.strip_prefix(&prefix)?.split('/').next()?.parse().ok();
    Ok(names.filter_map(|name| Some((job(name)?, name.to_owned()))).collect())
}

/// `None` if the job has ended, or is not this user's.
fn ask(job: u32, socket: &str, wish: Wish) -> Result<Option<String>, Fatal> {
    let stream = UnixStream::connect_addr(&SocketAddr::from_abstract_name(socket)?);
    let Some(mut stream) = stream.ok().filter(is_own_user) else { return Ok(None) };
    stream.set_read_timeout(Some(wish.patience()))?;
    let mut text = String::new();
    match stream.write_all(&[wish as u8]).and_then(|()| stream.read_to_string(&mut text)) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
            Err(Fatal::new(format!("job {job} does not answer: its mpiexec may be suspended")))
        }
        read => Ok(read.is_ok_and(|len| len > 0).then_some(text)),
    }
}

pub(crate) fn run(args: &Args) -> Result<u8, Fatal> {
    let sockets =
        sockets().map_err(|error| Fatal::new(format!("cannot list jobs from /proc/net/unix: {error}")))?;
    if let Some(job) = args.job {
        let wish = if args.json { Wish::Json } else { Wish::Text };
        let mut answers =
            sockets.iter().filter(|it| it.0 == job).filter_map(|it| ask(job, &it.1, wish).transpose());
        let unknown =
            format!("you have no job {job} whose mpiexec runs on this host: `ferry status` lists them");
        return answer(answers.next().ok_or(Fatal::new(unknown))??);
    }
    let summary = |(job, socket): &(u32, String)| {
        let text = ask(*job, socket, Wish::Summary).inspect_err(|fatal| warn(&fatal.message)).ok()??;
        serde_json::from_str(&text).ok()
    };
    let jobs: Vec<Summary> = sockets.iter().filter_map(summary).collect();
    answer(match (args.json, jobs.is_empty()) {
        (true, _) => json(&jobs),
        (false, true) => "You have no job whose mpiexec runs on this host.".to_owned(),
        (false, false) => list(&jobs),
    })
}
