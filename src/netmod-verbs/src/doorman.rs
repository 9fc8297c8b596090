//! A thread that answers for this process, whatever the application is doing.
//!
//! No adapter acknowledges a datagram, so without it a sender could not tell a peer that computes for hours
//! from one that is dead. It has a queue pair of its own, and sleeps until someone knocks.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::mem::MaybeUninit;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use ferry_netmod::Name;
use ferry_netmod::plugin::with_signals_blocked;
use rustix::event::{PollFd, PollFlags, poll};

use crate::datagrams::Datagrams;
use crate::ibv::{Completion, CompletionQueue, Destination, Device};
use crate::wire::{Address, Body, Packet, Secret, Work};

pub(crate) const LONGEST_KNOCK: usize = 128;
const BUFFERS: usize = 128;
const STACK: usize = 256 << 10;

/// Where peers knock.
pub(crate) struct Door {
    datagrams: Datagrams,
    completions: Arc<CompletionQueue>,
}

impl Door {
    pub(crate) fn new(device: &Arc<Device>, secret: Secret) -> io::Result<Self> {
        let buffers = BUFFERS.min(device.limits.requests);
        let completions = CompletionQueue::new(device, 2 * buffers)?;
        Ok(Self {
            datagrams: Datagrams::new(&completions, secret, (buffers, buffers), LONGEST_KNOCK)?,
            completions,
        })
    }

    pub(crate) fn number(&self) -> u32 {
        self.datagrams.number()
    }

    fn attend(mut self, me: Name, leavers: &Sender<(Name, Address)>, stop: &PipeReader) -> io::Result<()> {
        let mut room = [MaybeUninit::uninit(); 16];
        loop {
            self.completions.silence();
            self.completions.arm()?;
            while let completions @ [_, ..] = self.completions.poll(&mut room)? {
                completions.iter().try_for_each(|completion| self.answer(completion, me, leavers))?;
            }
            let mut watched =
                [PollFd::new(stop, PollFlags::IN), PollFd::new(&*self.completions, PollFlags::IN)];
            if poll(&mut watched, None).is_ok() && !watched[0].revents().is_empty() {
                return Ok(());
            }
        }
    }

    fn answer(
        &mut self,
        completion: &Completion,
        me: Name,
        leavers: &Sender<(Name, Address)>,
    ) -> io::Result<()> {
        let knock = match Work::of(completion.id()) {
            _ if !completion.is_success() => {
                return Err(io::Error::other(completion.cause(&self.completions.device)));
            }
            Work::DatagramIn(slot) => self.datagrams.receive(slot, completion, |head, _| Some(head))?,
            Work::DatagramOut(slot) => {
                self.datagrams.on_sent(slot);
                None
            }
            Work::FrameIn(_) | Work::Request(_) => unreachable!("a door has no connections"),
        };
        let Some(Packet { from, body: Body::Knock { caller, leaving }, .. }) = knock else { return Ok(()) };
        if leaving {
            _ = leavers.send((from, caller));
        }
        let Ok(port) = Destination::new(&self.completions.device, &caller.port) else { return Ok(()) };
        let answer = Packet { secret: caller.secret, from: me, body: Body::Here { leaving } };
        self.datagrams.send(&port, caller.mailbox, &answer, &[])
    }
}

pub(crate) struct Doorman {
    thread: Option<JoinHandle<io::Result<()>>>,
    stop: PipeWriter,
    leavers: Receiver<(Name, Address)>,
}

impl Doorman {
    pub(crate) fn start(door: Door, me: Name) -> io::Result<Self> {
        let ((stopped, stop), (report, leavers)) = (io::pipe()?, mpsc::channel());
        let builder = thread::Builder::new().name("ferry-verbs".into()).stack_size(STACK);
        let thread = with_signals_blocked(|| builder.spawn(move || door.attend(me, &report, &stopped)))?;
        Ok(Self { thread: Some(thread), stop, leavers })
    }

    /// A peer that has said that it is closing.
    pub(crate) fn next_leaver(&self) -> Option<(Name, Address)> {
        self.leavers.try_recv().ok()
    }

    /// Says once why the thread has ended, if it has. Peers will then take this process for dead.
    pub(crate) fn check(&mut self) -> io::Result<()> {
        self.thread
            .take_if(|thread| thread.is_finished())
            .and_then(|thread| thread.join().ok())
            .unwrap_or(Ok(()))
    }
}

impl Drop for Doorman {
    fn drop(&mut self) {
        // Closing the pipe would not do: a forked child may hold it open.
        if let Some(thread) =
            self.thread.take().filter(|it| it.is_finished() || self.stop.write(&[0]).is_ok())
        {
            _ = thread.join();
        }
    }
}
