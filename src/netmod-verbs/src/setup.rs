//! Opening an adapter, with queues as large as it and the limit on locked memory allow.
//!
//! Each failure gives its remedy, since the user reads it when a job falls back to another transport.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use ferry_netmod::Failure;
use ferry_netmod::contract::Level;
use ferry_netmod::plugin::Host;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::connections::Connections;
use crate::courier::Courier;
use crate::datagrams::Datagrams;
use crate::doorman::Door;
use crate::ibv::{CompletionQueue, Device, Library, Limits};
use crate::port::{self, Port, SYSFS, Survey};
use crate::wire::{Address, Secret};

const CONNECTIONS: usize = 256;
/// What the buffers are divided by, in turn, until they can be pinned. The last needs under 1 MiB.
const DIVISORS: [usize; 6] = [1, 2, 4, 8, 16, 32];

/// The numbers of buffers and of connections.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) frames_in: usize,
    pub(crate) frames_out: usize,
    pub(crate) datagrams_in: usize,
    pub(crate) datagrams_out: usize,
    pub(crate) connections: usize,
    /// The requests that a connection's queue holds.
    pub(crate) depth: usize,
}

impl Sizes {
    fn within(limits: &Limits, wished: usize, node_size: usize, divisor: usize) -> Self {
        // No kind of buffer may need more than an eighth of the completion queue.
        let fit =
            |count: usize, limit: usize| (count / divisor).min(limit).min(limits.completions / 8).max(1);
        let mut sizes = Self {
            frames_in: fit(1024, limits.shared_requests),
            frames_out: fit(512, usize::MAX),
            datagrams_in: fit(1024, limits.requests),
            datagrams_out: fit(128, limits.requests),
            connections: 0,
            depth: limits.requests.min(64),
        };
        // The node's ranks leave half of the adapter's queue pairs to others.
        let share = if limits.shared_requests == 0 { 0 } else { limits.pairs / (2 * node_size.max(1)) };
        let room = limits.completions.saturating_sub(sizes.completions()) / sizes.depth;
        sizes.connections = wished.div_ceil(divisor).min(share).min(room);
        if sizes.connections == 0 {
            (sizes.frames_in, sizes.frames_out) = (1, 1);
        }
        sizes
    }

    /// The most completions that can wait at once. When a connection fails, each of its requests has one.
    fn completions(&self) -> usize {
        self.frames_in + self.datagrams_in + self.datagrams_out + self.connections * self.depth
    }
}

/// All that an endpoint has on its adapter.
pub(crate) struct Queues {
    pub(crate) completions: Arc<CompletionQueue>,
    pub(crate) connections: Connections,
    pub(crate) courier: Courier,
    pub(crate) door: Door,
}

impl Queues {
    pub(crate) fn open(host: Host) -> Result<Self, Failure> {
        let ports = candidates(host)?;
        let Rlimit { maximum, .. } = getrlimit(Resource::Memlock);
        // If this is forbidden, registering says which limit holds.
        _ = setrlimit(Resource::Memlock, Rlimit { current: maximum, maximum });
        let device = open_first(&ports)?;
        let wished = host.setting(c"FERRY_VERBS_CONNECTIONS").and_then(|text| text.parse().ok());
        let attempt = |divisor| {
            let sizes = Sizes::within(
                &device.limits,
                wished.unwrap_or(CONNECTIONS),
                host.node_size() as usize,
                divisor,
            );
            Self::new(&device, &sizes)
                .inspect(|_| host.report(Level::Debug, &describe(&device, &sizes, divisor)))
        };
        let [whole, smaller @ ..] = DIVISORS;
        let made = smaller.into_iter().fold(attempt(whole), |made, divisor| match made {
            Err(error) if is_shortage(&error) => attempt(divisor),
            made => made,
        });
        made.map_err(|error| Failure(explain(&device.port, &error)))
    }

    fn new(device: &Arc<Device>, sizes: &Sizes) -> io::Result<Self> {
        let (secret, port) = (Secret(getrandom::u64()?), device.location);
        let (completions, door) =
            (CompletionQueue::new(device, sizes.completions())?, Door::new(device, secret)?);
        let connections = Connections::new(&completions, sizes)?;
        let buffers = (sizes.datagrams_out, sizes.datagrams_in);
        let datagrams = Datagrams::new(&completions, secret, buffers, port.mtu.into())?;
        let address = Address { port, mailbox: datagrams.number(), door: door.number(), secret };
        Ok(Self { completions, connections, courier: Courier::new(device, datagrams, address), door })
    }
}

/// The ports to try, in order.
fn candidates(host: Host) -> Result<Vec<Port>, Failure> {
    let named = host.setting(c"FERRY_VERBS_DEVICES");
    let is_allowed =
        |device: &str| named.is_none_or(|it| it.split(',').any(|it| it.eq_ignore_ascii_case(device)));
    let mut survey = Survey::of(Path::new(SYSFS), is_allowed);
    port::rank(&mut survey.active, named.is_some(), host.node_rank(), host.node_size());
    match named {
        _ if !survey.active.is_empty() => Ok(survey.active),
        _ if !survey.faults.is_empty() => Err(Failure(survey.faults.join("; "))),
        Some(named) if !survey.devices.is_empty() => Err(Failure(format!(
            "FERRY_VERBS_DEVICES={named} names none of this node's adapters; choose from {}",
            survey.devices.join(", ")
        ))),
        _ => Err(host.absent("this node has no InfiniBand or RoCE adapter")),
    }
}

/// A container may see adapters that it is not allowed to use, so each is tried.
fn open_first(ports: &[Port]) -> Result<Arc<Device>, Failure> {
    let best = &ports[0].device;
    let library = Library::load().map_err(|error| {
        Failure(format!(
            "{best} is present, but libibverbs does not load ({error}); install the rdma-core package"
        ))
    })?;
    library.prepare_for_fork().map_err(|error| Failure(format!("{error}; set RDMAV_FORK_SAFE=1")))?;
    let mut first_reason = None;
    for port in ports {
        match Device::open(&library, port) {
            Some(Ok(device)) => return Ok(device),
            failed => first_reason.get_or_insert_with(|| why_closed(port, failed.and_then(Result::err))),
        };
    }
    Err(Failure(first_reason.expect("there is a port")))
}

/// Why a device has not opened, or without an error, is not listed. The `errno` of libibverbs is that of
/// the last place where it has looked for the device's file, so we try that file ourselves.
fn why_closed(port: &Port, error: Option<io::Error>) -> String {
    let device = &port.device;
    let Some(file) = port.special_file() else {
        return format!("{device} has no file in /dev/infiniband; load the ib_uverbs module");
    };
    match (File::options().read(true).write(true).open(&file), error) {
        (Err(error), _) if error.kind() == ErrorKind::PermissionDenied => {
            format!("there is no permission to use {port}; let this user read and write {}", file.display())
        }
        (Err(error), _) => format!(
            "{device} needs {}, which does not open ({error}); a container must be given /dev/infiniband",
            file.display()
        ),
        (Ok(_), Some(error)) => explain(port, &error),
        (Ok(_), None) => format!("libibverbs does not list {device}; install the ibverbs-providers package"),
    }
}

/// Whether the kernel may have refused for the limit on locked memory. A limit of zero gives `EPERM`.
fn is_shortage(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::PermissionDenied)
}

fn explain(port: &Port, error: &io::Error) -> String {
    match getrlimit(Resource::Memlock).current.filter(|_| is_shortage(error)) {
        Some(limit) => format!(
            "the locked-memory limit of {} KiB is too low for {port} ({error}); set `ulimit -l unlimited` where \
             ranks are started, through memlock in /etc/security/limits.conf or the daemon's LimitMEMLOCK",
            limit >> 10
        ),
        None => format!("{port}: {error}"),
    }
}

fn describe(device: &Device, sizes: &Sizes, divisor: usize) -> String {
    let Device { port, location, .. } = device;
    let limit = getrlimit(Resource::Memlock).current.filter(|_| divisor > 1);
    let shrunk = limit
        .map(|it| format!(", and 1/{divisor} of the buffers for a locked-memory limit of {} KiB", it >> 10));
    format!(
        "{port} ({}, {}) has an MTU of {}, up to {} connections{}",
        port.medium,
        port.gid.to_canonical(),
        location.mtu,
        sizes.connections,
        shrunk.unwrap_or_default()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_respect_any_limits_of_a_device() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let mut any = |least: usize| least + (random.usize(..1 << 22) >> random.u32(..23));
            let limits =
                Limits { pairs: any(2), requests: any(1), completions: any(8), shared_requests: any(0) };
            let (wished, node_size) = (any(0), any(1));
            for divisor in DIVISORS {
                let sizes = Sizes::within(&limits, wished, node_size, divisor);
                assert!(sizes.completions() <= limits.completions);
                assert!(sizes.depth.max(sizes.datagrams_in).max(sizes.datagrams_out) <= limits.requests);
                assert!(sizes.connections <= wished && sizes.connections * node_size <= limits.pairs);
                assert!(sizes.connections == 0 || sizes.frames_in <= limits.shared_requests);
            }
        }
    }
}
