//! Where `ferry status` calls: a socket with no name on disk, which answers only the job's own user.
//!
//! A visitor sends one byte, its wish, and reads the answer to its end. No visitor is ever waited for.

use std::io::{self, Read};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::Instant;

use ferry_diagnosis::Picture;
use rustix::event::{PollFd, PollFlags};
use rustix::process::getppid;

use crate::mpiexec::link::Wait;
use crate::mpiexec::order::Order;
use crate::mpiexec::stream::Sink;
use crate::status::{Summary, Wish, is_own_user, socket_name};

/// Past this many, the visitor that came first is dropped.
const MOST_VISITORS: usize = 16;

enum Visitor {
    New(UnixStream),
    Waiting(UnixStream, Wish),
    Served(Sink),
}

pub(in crate::mpiexec) struct Desk {
    listener: UnixListener,
    summary: Summary,
    opened: Instant,
    visitors: Vec<Visitor>,
}

fn serve(stream: UnixStream, answer: &str) -> Option<Visitor> {
    let mut sink = Sink::new(stream.into()).ok()?;
    sink.push(answer.as_bytes());
    sink.push(&[]);
    Some(Visitor::Served(sink))
}

impl Desk {
    /// The job goes by the id of the process that the user started, which is the parent of this one.
    pub(in crate::mpiexec) fn open(order: &Order) -> io::Result<Self> {
        let job = getppid().map_or(0, |front| front.as_raw_pid().cast_unsigned());
        let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(socket_name(job)?)?)?;
        listener.set_nonblocking(true)?;
        let programs = order.plan.apps.iter().map(|app| app.program.display().to_string()).collect();
        let summary = Summary { job, size: order.size(), hosts: order.hosts(), seconds: 0, programs };
        Ok(Self { listener, summary, opened: Instant::now(), visitors: Vec::new() })
    }

    pub(in crate::mpiexec) fn waits(&self) -> impl Iterator<Item = Wait<'_>> {
        let visitors = self.visitors.iter().filter_map(|visitor| match visitor {
            Visitor::New(stream) => Some(PollFd::new(stream, PollFlags::IN)),
            Visitor::Waiting(..) => None,
            Visitor::Served(sink) => sink.interest(),
        });
        visitors.chain([PollFd::new(&self.listener, PollFlags::IN)]).map(|fd| (fd, None))
    }

    /// Moves what it can without blocking, and returns whether a new visitor wants a picture.
    pub(in crate::mpiexec) fn advance(&mut self) -> bool {
        self.summary.seconds = self.opened.elapsed().as_secs();
        let arrival = self.listener.accept().ok().map(|(stream, _)| stream);
        self.visitors.extend(
            arrival.filter(|it| is_own_user(it) && it.set_nonblocking(true).is_ok()).map(Visitor::New),
        );
        self.visitors.drain(..self.visitors.len().saturating_sub(MOST_VISITORS));
        let mut is_wanted = false;
        let attend = |visitor| match visitor {
            Visitor::New(mut stream) => {
                let mut byte = [0];
                if stream.read(&mut byte).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
                    return Some(Visitor::New(stream));
                }
                match Wish::from_byte(byte[0])? {
                    Wish::Summary => serve(stream, &self.summary.json(None)),
                    wish => {
                        is_wanted = true;
                        Some(Visitor::Waiting(stream, wish))
                    }
                }
            }
            Visitor::Served(mut sink) => {
                sink.flush();
                sink.interest().is_some().then_some(Visitor::Served(sink))
            }
            waiting @ Visitor::Waiting(..) => Some(waiting),
        };
        self.visitors = std::mem::take(&mut self.visitors).into_iter().filter_map(attend).collect();
        is_wanted
    }

    pub(in crate::mpiexec) fn show(&mut self, picture: &Picture) {
        let attend = |visitor| match visitor {
            Visitor::Waiting(stream, Wish::Json) => serve(stream, &self.summary.json(Some(picture))),
            Visitor::Waiting(stream, _) => serve(stream, &self.summary.text(picture)),
            other => Some(other),
        };
        self.visitors = std::mem::take(&mut self.visitors).into_iter().filter_map(attend).collect();
    }
}
