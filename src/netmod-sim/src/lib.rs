//! A simulated transport inside one process, for tests.
//!
//! It uses every freedom that the contract leaves, as often as its [`Behaviour`] says, and panics when
//! the device breaks the contract. Endpoints may share a thread; a run then depends only on the seed.

mod memory;
mod transport;
mod world;

use std::ffi::{CStr, CString};
use std::ptr;
use std::sync::{Mutex, MutexGuard};

use ferry_netmod::contract::Table;
use ferry_netmod::plugin::{Host, TableOf};
use ferry_netmod::{Failure, Name, Plugin, Properties, Seat};

use transport::Sim;
use world::World;

/// The setting through which an endpoint finds its network.
const NETWORK: &CStr = c"FERRY_SIM_NETWORK";

/// What a network offers, and how awkward it is.
#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    /// Whether it claims to reach only one node.
    pub node_only: bool,
    /// Whether it has `bulk_send` and `bulk_receive`.
    pub bulk: bool,
    /// Whether it has `get` and `put`.
    pub one_sided: bool,
    /// Whether it has regions.
    pub regions: bool,
    /// What its endpoints say of themselves.
    pub properties: Properties,
    /// The longest payload of a frame; at least `WHOLE_PAYLOAD`.
    pub max_payload: usize,
    /// The frames that a link holds before it is full.
    pub capacity: usize,
    /// The percentage of calls that are idle, full, short or late for no reason; below 100.
    pub hostility: u8,
    /// The percentage of frames that stay with their sender, unflushed, until it polls.
    pub held: u8,
    /// The percentage of links that refuse bulk transfers (at both ends), and of those that refuse
    /// `get` and `put` (for each end apart).
    pub refusals: u8,
}

impl Behaviour {
    /// Frames only, each ready to be polled as soon as it is sent.
    pub const CALM: Self = Self {
        node_only: false,
        bulk: false,
        one_sided: false,
        regions: false,
        properties: Properties {
            eager_limit: 8 << 10,
            bulk_threshold: 16 << 10,
            get_threshold: 32 << 10,
            always_flushed: false,
        },
        max_payload: 16 << 10,
        capacity: 256,
        hostility: 0,
        held: 0,
        refusals: 0,
    };

    /// Every optional group, and every kind of trouble short of a lost link.
    pub const HOSTILE: Self = Self {
        bulk: true,
        one_sided: true,
        regions: true,
        capacity: 4,
        hostility: 30,
        held: 20,
        refusals: 25,
        ..Self::CALM
    };

    /// [`HOSTILE`](Self::HOSTILE), with the optional groups that the seed's three lowest bits pick.
    pub const fn varied(seed: u64) -> Self {
        Self { bulk: seed & 1 != 0, one_sided: seed & 2 != 0, regions: seed & 4 != 0, ..Self::HOSTILE }
    }

    fn table(&self) -> Table {
        let mut table = TableOf::<Sim>::new();
        if self.bulk {
            table = table.with_bulk();
        }
        if self.one_sided {
            table = table.with_one_sided();
        }
        if self.regions {
            table = table.with_regions();
        }
        Table { node_only: self.node_only, ..table.finish() }
    }
}

struct Shared {
    seed: u64,
    behaviour: Behaviour,
    table: Table,
    world: Mutex<World>,
}

/// A network that any number of endpoints can join. They find each other by [`Name`] alone.
///
/// Like a loaded plugin, it lasts as long as the process.
#[derive(Clone)]
pub struct Network(&'static Shared);

impl Network {
    /// Makes a network with no endpoints.
    pub fn new(seed: u64, behaviour: Behaviour) -> Self {
        let shared = Shared { seed, behaviour, table: behaviour.table(), world: Mutex::default() };
        Self(Box::leak(Box::new(shared)))
    }

    /// The transport, named `sim`. Open it with a [`seat`](Self::seat).
    pub fn plugin(&self) -> Plugin {
        self.plugin_as("sim")
    }

    /// The same, in the place of another transport.
    pub fn plugin_as(&self, name: &str) -> Plugin {
        Plugin::linked(name, &self.0.table)
    }

    /// A seat whose settings lead to this network.
    pub fn seat(&self, node_rank: u32, node_size: u32) -> Seat {
        let address = ptr::from_ref(self.0).expose_provenance().to_string();
        let address = CString::new(address).expect("digits hold no null");
        Seat { node_rank, node_size, settings: vec![(NETWORK.to_owned(), address)] }
    }

    /// The processes that have started, in the order of their names.
    pub fn names(&self) -> Vec<Name> {
        self.world().names().collect()
    }

    /// Whether frames wait for a process to poll.
    pub fn has_frames_for(&self, name: Name) -> bool {
        self.world().mailbox(name).from.values().any(|arrivals| !arrivals.frames.is_empty())
    }

    /// The processes that one has exchanged frames with.
    pub fn links_of(&self, name: Name) -> usize {
        self.world().mailbox(name).from.len()
    }

    /// Breaks the link between two processes for good, whether or not it has been made yet.
    pub fn cut(&self, a: Name, b: Name) {
        self.world().cut(a, b);
    }

    fn of(host: Host) -> Result<Self, Failure> {
        let address = host.setting(NETWORK).and_then(|address| address.parse().ok());
        let address = address.ok_or_else(|| Failure("the seat belongs to no simulated network".into()))?;
        // SAFETY: only `seat` writes this setting, and a network is never freed.
        Ok(Self(unsafe { &*ptr::with_exposed_provenance(address) }))
    }

    fn world(&self) -> MutexGuard<'static, World> {
        self.0.world.lock().expect("a panic in a transport ends the process")
    }
}
