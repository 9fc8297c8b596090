//! A send and a receive as one operation.

use std::rc::Rc;

use ferry_device::{Mode, Sent};

use super::{Receive, Send};
use crate::request::{Completion, Operation, Started};
use crate::{Library, Mpi, Result};

struct Exchange {
    send: Started,
    receive: Started,
}

impl Operation for Exchange {
    fn is_complete(&self, library: &Library) -> bool {
        self.send.is_complete(library) && self.receive.is_complete(library)
    }

    fn completion(&self, mpi: &mut Mpi) -> Completion {
        let (sent, received) = (mpi.completion(&self.send), mpi.completion(&self.receive));
        Completion { status: received.status, result: received.result.and(sent.result) }
    }

    fn release(&self, mpi: &mut Mpi) -> Result<()> {
        mpi.release_started(self.send.clone()).and(mpi.release_started(self.receive.clone()))
    }
}

impl Send {
    /// Starts it from a copy of its data, so that the buffer can receive at the same time.
    fn start_from_copy(self, mpi: &mut Mpi) -> Started {
        match self.to.map(|to| mpi.device.send_copy(to, self.envelope, &self.buffer, Mode::NONBLOCKING)) {
            Some(Sent::Pending(id)) => Started::Transfer(id, self.comm),
            Some(Sent::Done(_)) | None => Started::Nothing,
        }
    }
}

impl Mpi {
    /// `MPI_Sendrecv`, and with `replace`, which lets the buffers be the same, `MPI_Sendrecv_replace`.
    #[inline(always)]
    pub fn exchange(&mut self, send: Send, receive: Receive, replace: bool) -> Completion {
        // The send goes first, since the peer may be waiting for it.
        let sent = if replace { Ok(send.start_from_copy(self)) } else { send.launch(self, true) };
        let sent = match sent {
            Ok(sent) => sent,
            Err(error) => return Err(error).into(),
        };
        let Completion { status, result } = receive.run(self);
        let result = result.and(self.complete(sent).result);
        self.entrust_output();
        Completion { status, result }
    }

    /// The nonblocking forms of [`exchange`](Self::exchange).
    pub fn start_exchange(&mut self, send: Send, receive: Receive, replace: bool) -> Result<Started> {
        let send = if replace { send.start_from_copy(self) } else { send.start(self)? };
        self.entrust_output();
        Ok(Started::Other(Rc::new(Exchange { send, receive: receive.start(self) })))
    }
}
