//! Starts any number of ranks, one after another.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use ferry_datatype::Buffer;
use ferry_device::Catalog;
use ferry_mpi::lifecycle::{Platform, ThreadLevel};
use ferry_mpi::{Instance, Result};
use ferry_netmod::{Endpoint, Name, OpenError, Seat};
use ferry_netmod_sim::{Behaviour, Network};
use ferry_pmi::{Error, Launcher, Layout, Mapping};
use ferry_settings::Settings;

/// One network stands for each node's shared memory, and the other leads between nodes.
#[derive(Clone)]
pub(crate) struct Networks(pub(crate) [Network; 2]);

impl Catalog for Networks {
    fn names(&self) -> Vec<String> {
        vec!["shm".to_owned(), "sim".to_owned()]
    }

    fn open(&self, name: &str, seat: &Seat) -> Result<Endpoint, OpenError> {
        let network = &self.0[usize::from(name == "sim")];
        Endpoint::open(&network.plugin_as(name), &network.seat(seat.node_rank, seat.node_size))
    }
}

type Published = Arc<Mutex<HashMap<(u32, String), Vec<u8>>>>;

/// Its fence need not wait, since start-up reads only what lower ranks have published.
#[derive(Clone)]
struct Host {
    layout: Layout,
    published: Published,
    networks: Networks,
    settings: Settings,
}

impl Platform for Host {
    fn launcher(&self) -> Result<Box<dyn Launcher>, Error> {
        Ok(Box::new(self.clone()))
    }

    fn settings(&self) -> Result<Settings, ferry_settings::Error> {
        Ok(self.settings.clone())
    }

    fn catalog(&self) -> Box<dyn Catalog> {
        Box::new(self.networks.clone())
    }
}

impl Launcher for Host {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Result<(), Error> {
        self.published.lock().unwrap().insert((self.layout.rank, key.to_owned()), value.to_vec());
        Ok(())
    }

    fn fence(&mut self) -> Result<(), Error> {
        Ok(())
    }

    fn get(&mut self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.published.lock().unwrap().get(&(rank, key.to_owned())).cloned())
    }

    fn set_active(&mut self, _: bool) {}

    fn abort(&mut self, _: i32) {}

    fn finalize(&mut self) {}
}

pub(crate) struct Job {
    pub(crate) ranks: Vec<&'static Instance>,
    pub(crate) names: Vec<Name>,
    pub(crate) networks: Networks,
}

impl Job {
    /// `mapping` is a launcher's, and `collectives` gives each rank its `FERRY_COLLECTIVES`.
    pub(crate) fn start<'a>(
        size: u32,
        mapping: &str,
        seed: u64,
        behaviour: Behaviour,
        collectives: impl Fn(u32) -> &'a str,
    ) -> Result<Self> {
        let networks =
            Networks([true, false].map(|node_only| Network::new(seed, Behaviour { node_only, ..behaviour })));
        let (mapping, published) = (Mapping::parse(mapping).unwrap(), Published::default());
        let start = |rank| {
            let variables = [("FERRY_TRANSPORTS", "shm,sim"), ("FERRY_COLLECTIVES", collectives(rank))];
            let host = Host {
                layout: Layout::new(rank, size, mapping.clone()),
                published: published.clone(),
                networks: networks.clone(),
                settings: Settings::from_vars(variables).unwrap(),
            };
            let instance: &Instance = Box::leak(Box::default());
            instance.enter().init(&host, ThreadLevel::Single).map(|()| instance)
        };
        let ranks = (0..size).map(start).collect::<Result<_>>()?;
        // Every rank has opened at least one of the two.
        let job = networks.0.iter().flat_map(Network::names).next().unwrap().job;
        Ok(Self { ranks, names: (0..size).map(|rank| Name { job, rank }).collect(), networks })
    }
}

/// The caller keeps the values in place until the operation is over.
pub(crate) fn buffer<T>(values: &mut [T]) -> Buffer {
    // SAFETY: as the caller promises.
    unsafe { Buffer::bytes(values.as_mut_ptr().cast(), size_of_val(values)) }
}
