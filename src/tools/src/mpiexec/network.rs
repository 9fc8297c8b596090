//! A node process's place in the tree: the link above it, and the branches below.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Stdio};

use rustix::pipe::{PipeFlags, pipe_with};

use super::branch::Branch;
use super::lines::MERGED;
use super::link::{Link, Wait};
use super::message::{Message, Party};
use super::order::Order;
use super::output::{self, Relay};
use super::stream::{Sink, Source};
use crate::Fatal;

pub(super) struct Network {
    /// `None` on the launching host, and once it is lost.
    pub(super) above: Option<Link>,
    branches: Vec<Branch>,
}

impl Network {
    pub(super) fn new(above: Option<Link>) -> Self {
        Self { above, branches: Vec::new() }
    }

    /// Starts the hosts below, and adds their shells' processes to the list.
    pub(super) fn grow(&mut self, order: &Order, shells: &mut Vec<Child>) -> Result<(), Fatal> {
        for below in order.branches() {
            let (branch, shell) = Branch::start(&order.host, below)?;
            self.branches.push(branch);
            shells.push(shell);
        }
        Ok(())
    }

    /// Makes the relays, which take in the output of the hosts below, and lead up or out.
    pub(super) fn connect_output(&mut self, order: &Order) -> io::Result<Vec<Relay>> {
        let sinks: Vec<OwnedFd> = match &mut self.above {
            None => output::own_sinks()?,
            Some(above) => {
                let pipes = (0..order.outputs).map(|_| pipe_with(PipeFlags::CLOEXEC));
                let (readers, writers): (Vec<_>, _) = pipes.collect::<Result<_, _>>()?;
                above.sources.extend(readers.into_iter().map(Source::new));
                writers
            }
        };
        let relay = |sink| {
            let mut relay = Relay::new(sink, order.plan.label)?;
            for (id, branch) in (MERGED..).zip(&mut self.branches) {
                branch.link.sinks.push(Sink::new(relay.attach(id)?)?);
            }
            Ok(relay)
        };
        sinks.into_iter().map(relay).collect()
    }

    /// Leads the input to rank 0, and returns it if that rank is on this host.
    pub(super) fn connect_input(&mut self, order: &Order) -> io::Result<Option<Stdio>> {
        match (&mut self.above, order.node) {
            (None, Some(0)) => return Ok(order.plan.parent_port.is_none().then(Stdio::inherit)),
            (None, _) => {
                if let Some(first) = self.branches.first_mut() {
                    first.link.sources.push(Source::new(io::stdin().as_fd().try_clone_to_owned()?));
                }
            }
            (Some(above), Some(0)) => {
                let (reader, writer) = pipe_with(PipeFlags::CLOEXEC)?;
                above.sinks.push(Sink::new(writer)?);
                return Ok(Some(reader.into()));
            }
            (Some(_), _) => {}
        }
        Ok(None)
    }

    pub(super) fn branches(&self) -> impl Iterator<Item = Party> {
        (0..self.branches.len()).map(Party::Branch)
    }

    /// Whether the hosts below have all ended.
    pub(super) fn is_over(&self) -> bool {
        self.branches.iter().all(|branch| branch.is_over)
    }

    /// Whether all their output has reached the relays, too.
    pub(super) fn is_drained(&self) -> bool {
        let mut sinks = self.branches.iter().flat_map(|branch| &branch.link.sinks);
        self.is_over() && sinks.all(|sink| sink.interest().is_none())
    }

    pub(super) fn send_down(&mut self, branch: usize, message: Message) {
        self.branches[branch].link.send(message);
    }

    /// Tells every host below, without delay.
    pub(super) fn broadcast(&mut self, message: &Message) {
        for branch in &mut self.branches {
            if *message == Message::Kill {
                branch.abandon_if_starting();
            }
            branch.link.send(message.clone());
            branch.link.flush();
        }
    }

    pub(super) fn waits(&self) -> impl Iterator<Item = Wait<'_>> {
        self.above.iter().flat_map(Link::waits).chain(self.branches.iter().flat_map(Branch::waits))
    }

    /// Moves what it can without blocking. The loss of the link above reads as an order to end the job.
    pub(super) fn advance(&mut self) -> Vec<(Party, Message)> {
        let mut post: Vec<_> =
            self.above.iter_mut().flat_map(Link::advance).map(|it| (Party::Above, it)).collect();
        post.extend(self.above.take_if(|above| above.end.is_some()).map(|_| (Party::Above, Message::Kill)));
        for (index, branch) in self.branches.iter_mut().enumerate() {
            post.extend(branch.advance().into_iter().map(|message| (Party::Branch(index), message)));
        }
        post
    }
}
