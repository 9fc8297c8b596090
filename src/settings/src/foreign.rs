//! Other MPIs' variables, which years of job scripts still set, and what each asks of Ferry.

use crate::MOST_EAGER;
use crate::kind::{Kind, Size, Switch};

const NETWORK: &str = "FERRY_NETWORK";
const SHARED_MEMORY: &str = "FERRY_SHARED_MEMORY";

/// Ferry's settings, each with a value as its own variable would give it.
type Wishes = Vec<(&'static str, String)>;

/// A variable of another MPI that Ferry follows.
pub struct Foreign {
    /// Its name.
    pub name: &'static str,
    /// What Ferry makes of it.
    pub effect: &'static str,
    /// Whether it chooses a network, so that a ban on fallback applies to it.
    pub(crate) names_network: bool,
    /// Reads text that is trimmed, in lower case and not empty.
    pub(crate) read: fn(&str) -> Option<Wishes>,
}

const fn fabric(name: &'static str, read: fn(&str) -> Option<Wishes>, effect: &'static str) -> Foreign {
    Foreign { name, effect, names_network: true, read }
}

const fn other(name: &'static str, read: fn(&str) -> Option<Wishes>, effect: &'static str) -> Foreign {
    Foreign { name, effect, names_network: false, read }
}

/// Where two ask for the same setting, the earlier wins.
pub const FOREIGN: &[Foreign] = &[
    fabric(
        "I_MPI_FABRICS",
        fabrics,
        "`FERRY_NETWORK`. A network that is named for use within a node, as in `tcp` but not `shm:tcp` or \
         `ofi`, also gives `FERRY_SHARED_MEMORY=0`.",
    ),
    fabric(
        "I_MPI_DEVICE",
        device,
        "`FERRY_NETWORK`: tcp for `ssm` and `sock`, verbs for `rdssm` and `rdma`. `sock` and `rdma` also \
         give `FERRY_SHARED_MEMORY=0`.",
    ),
    fabric("I_MPI_OFI_PROVIDER", providers, "`FERRY_NETWORK`"),
    fabric("FI_PROVIDER", providers, "`FERRY_NETWORK`. A list that begins with `^` asks for nothing."),
    fabric("UCX_TLS", providers, "As `FI_PROVIDER`."),
    other("I_MPI_DAPL_UD", datagrams, "`FERRY_NETWORK=verbs`, if it is on."),
    other("I_MPI_FALLBACK", fallback, "`FERRY_FALLBACK`"),
    other("I_MPI_FALLBACK_DEVICE", fallback, "`FERRY_FALLBACK`"),
    other("I_MPI_DEBUG", debug, "`FERRY_DEBUG=1`, at any level above 0."),
    other("MPICH_ENV_DISPLAY", debug, "`FERRY_DEBUG=1`, which shows the settings that were given."),
    other("I_MPI_EAGER_THRESHOLD", eager, "`FERRY_EAGER_LIMIT`, cut to its largest value."),
    other("MPICH_MAX_SHORT_MSG_SIZE", eager, "As `I_MPI_EAGER_THRESHOLD`."),
    other("MPICH_UNEX_BUFFER_SIZE", |text| wish("FERRY_UNEXPECTED_LIMIT", text), "`FERRY_UNEXPECTED_LIMIT`"),
    other(
        "I_MPI_PIN_PROCESSOR_LIST",
        |text| wish("FERRY_PROCESSORS", text),
        "`FERRY_PROCESSORS`, if it is a list of numbers and ranges.",
    ),
];

/// Variables of other MPIs that have nothing to adjust in Ferry, each with the reason.
pub const NEEDLESS: &[(&str, &str)] = &[
    ("MPICH_PTL_UNEX_EVENTS", "No table of early messages can overflow."),
    ("MPICH_PTL_OTHER_EVENTS", "No queue of events can overflow."),
    ("MPICH_PTL_SEND_CREDITS", "Flow control is always on."),
    ("MPICH_PTL_MATCH_OFF", "Matching has no hardware table to run out of."),
    ("MPICH_MSGS_PER_PROC", "Requests are allocated as they are needed."),
    ("MPICH_MAX_THREAD_SAFETY", "Every thread level is always available."),
    ("I_MPI_DYNAMIC_CONNECTION", "Connections are always made on first use."),
    ("I_MPI_PMI_LIBRARY", "The launcher's protocol is detected."),
    ("I_MPI_WAIT_MODE", "Ranks that share a core give way to each other unasked."),
    ("OMPI_ALLOW_RUN_AS_ROOT", "Any user may start a job."),
];

fn wish(setting: &'static str, value: impl ToString) -> Option<Wishes> {
    Some(vec![(setting, value.to_string())])
}

/// Ferry's name for a network. One that Ferry does not know keeps its own, and is never found installed.
fn network(name: &str) -> Option<&str> {
    let family = name.split([';', '_']).next().unwrap_or(name).trim();
    match family {
        "tcp" | "sockets" | "net" => Some("tcp"),
        "verbs" | "mlx" | "dapl" | "ofa" | "ib" | "rc" | "ud" | "dc" => Some("verbs"),
        "psm2" | "tmi" | "opx" => Some("psm2"),
        // These choose no network: they are layers, or serve one node.
        "" | "all" | "ofi" | "self" | "shm" | "sm" | "mm" | "posix" | "sysv" | "cma" | "knem" | "xpmem"
        | "cuda" | "rocm" | "gdr" => None,
        _ => Some(family),
    }
}

fn providers(text: &str) -> Option<Wishes> {
    let networks: Vec<_> = text.split(',').filter_map(network).collect();
    if text.starts_with('^') || networks.is_empty() {
        return Some(Vec::new());
    }
    wish(NETWORK, networks.join(","))
}

/// `WITHIN:BETWEEN`, or one fabric for both.
fn fabrics(text: &str) -> Option<Wishes> {
    let (within, between) = text.split_once(':').unwrap_or((text, text));
    let mut wishes = providers(between)?;
    if network(within).is_some() && !wishes.is_empty() {
        wishes.push((SHARED_MEMORY, "0".to_owned()));
    }
    Some(wishes)
}

/// `DEVICE:PROVIDER`, whose provider is a line of a file that Ferry does not read.
fn device(text: &str) -> Option<Wishes> {
    fabrics(match text.split(':').next()?.trim() {
        "shm" => "shm",
        "sock" => "tcp",
        "ssm" => "shm:tcp",
        "rdma" => "dapl",
        "rdssm" => "shm:dapl",
        _ => return None,
    })
}

fn switch(text: &str) -> Option<bool> {
    match text {
        "enable" => Some(true),
        "disable" => Some(false),
        _ => Switch.parse(text),
    }
}

fn datagrams(text: &str) -> Option<Wishes> {
    if switch(text)? { providers("ud") } else { Some(Vec::new()) }
}

fn fallback(text: &str) -> Option<Wishes> {
    wish("FERRY_FALLBACK", switch(text)?)
}

/// `LEVEL,FLAGS`, where a sign only chooses what begins each line.
fn debug(text: &str) -> Option<Wishes> {
    let level = text.split(',').next()?.trim();
    let on = level.parse::<i32>().map(|level| level != 0).ok().or_else(|| switch(level))?;
    if on { wish("FERRY_DEBUG", 1) } else { Some(Vec::new()) }
}

fn eager(text: &str) -> Option<Wishes> {
    wish("FERRY_EAGER_LIMIT", Size { most: None }.parse(text)?.min(MOST_EAGER))
}
