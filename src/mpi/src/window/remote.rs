//! Put and get by a network's own means, such as RDMA, which take none of the target's time.
//!
//! An origin asks for a target's key when it could first use one, and the target exposes its part only then.
//! Such an access passes any order that is on its way, so it is made only while all orders are confirmed.
//! That also shows that a lock has been granted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ferry_datatype::Buffer;
use ferry_device::{Key, PeerId};

use super::origin::Channel;
use super::wire::{Order, Verb};
use super::{Flavor, Window};
use crate::{Library, Mpi};

/// What an origin knows of a target's key.
#[derive(Default)]
pub(super) struct Inquiry {
    is_made: Cell<bool>,
    /// 1 and the key, if the target has one.
    answer: Cell<[u64; 3]>,
}

/// The networks on which this process's part has been asked for, each with its key if it has one.
pub(super) type Exposures = RefCell<Vec<(usize, Option<Key>)>>;

impl Window {
    /// The channel to a member that is not a neighbour, and its key, if that can be used now.
    pub(super) fn remote_key(&self, mpi: &mut Mpi, rank: u32) -> Option<(Rc<Channel>, Key)> {
        mpi.device.one_sided_network(self.peer(rank)).filter(|_| self.flavor != Flavor::Dynamic)?;
        let channel = Some(self.open_channel(mpi, rank)).filter(|channel| channel.is_confirmed())?;
        let Inquiry { is_made, answer } = &channel.inquiry;
        if !is_made.replace(true) {
            // SAFETY: a channel outlives its replies, and the answer is read only once they are confirmed.
            let reply = unsafe { Buffer::bytes(answer.as_ptr().cast(), size_of_val(answer)) };
            self.order(mpi, &channel, Order::new(Verb::Key), Some(reply), |_| {});
            return None;
        }
        let [1, words @ ..] = answer.get() else { return None };
        Some((channel, Key { words }))
    }

    /// The answer to an origin that asks for the key of this process's part.
    pub(super) fn key_for(&self, library: &mut Library, origin: PeerId) -> [u64; 3] {
        let (device, mut exposures) = (&mut library.device, self.exposures.borrow_mut());
        let Some(network) = device.one_sided_network(origin) else { return [0; 3] };
        let known = exposures.iter().find(|&&(known, _)| known == network);
        let key = known.map(|&(_, key)| key).unwrap_or_else(|| {
            let (base, shape) = self.local_part();
            // SAFETY: the part is valid until the window is freed.
            exposures.push_mut((network, unsafe { device.expose(origin, base, shape.size) })).1
        });
        key.map_or([0; 3], |Key { words: [first, second] }| [1, first, second])
    }

    pub(super) fn conceal_from_networks(&self, library: &mut Library) {
        for (network, key) in self.exposures.take() {
            key.inspect(|&key| library.device.conceal_on(network, key));
        }
    }
}
