//! Whether this machine can use Omni-Path, found out before libpsm2 is loaded, which takes 0.1 s.

use std::path::{Path, PathBuf};
use std::{env, fs};

use ferry_netmod::Failure;
use ferry_netmod::plugin::Host;
use rustix::fs::{Access, access};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The driver pins large messages a window at a time, and a window has up to this many bytes.
const LEAST_LOCKED: u64 = 4 << 20;

/// Which of the library's devices an endpoint opens.
#[derive(Clone, Copy)]
pub(crate) struct Devices {
    pub(crate) hfi: bool,
    pub(crate) shm: bool,
}

impl Devices {
    /// Those that the user names. Otherwise the one for this node is left out where Ferry's own serves it.
    pub(crate) fn wanted(host: Host) -> Self {
        if let Some(list) = env::var("PSM2_DEVICES").ok().filter(|list| !list.is_empty()) {
            let words = || list.split(|letter: char| !letter.is_alphabetic());
            let has = |names: &[&str]| words().any(|word| names.contains(&&*word.to_lowercase()));
            return Self { hfi: has(&["hfi", "ips", "ipath"]), shm: has(&["shm", "shmem", "amsh"]) };
        }
        let is_served = match host.setting(c"FERRY_TRANSPORTS") {
            Some(list) => list.split(',').any(|name| name == "shm"),
            None => host.setting(c"FERRY_SHARED_MEMORY") != Some("0"),
        };
        Self { hfi: true, shm: !is_served }
    }
}

/// The library's own variable may move the adapters' folders.
fn sysfs() -> PathBuf {
    let first = env::var_os("HFI_SYSFS_PATH").map(PathBuf::from);
    first.as_deref().and_then(Path::parent).unwrap_or(Path::new("/sys/class/infiniband")).to_owned()
}

pub(crate) fn check(host: Host, devices: Devices) -> Result<(), Failure> {
    let folders = fs::read_dir(sysfs()).into_iter().flatten().flatten();
    let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
    let mut units: Vec<_> = names.filter(|name| name.starts_with("hfi1_")).collect();
    units.sort();
    if units.is_empty() {
        return Err(host.absent("this machine has no Omni-Path adapter"));
    }
    if !devices.hfi {
        return Ok(());
    }
    let faults: Option<Vec<_>> = units.iter().map(|unit| fault_of(unit)).collect();
    faults.map_or_else(check_locked_memory, |faults| Err(Failure(faults.join("; "))))
}

fn fault_of(unit: &str) -> Option<String> {
    let device = Path::new("/dev").join(unit);
    if let Err(error) = access(&device, Access::READ_OK | Access::WRITE_OK) {
        let remedy = "have it made readable and writable, and pass it into any container";
        return Some(format!("cannot open {}: {error}: {remedy}", device.display()));
    }
    let state = fs::read_to_string(sysfs().join(unit).join("ports/1/state")).ok()?;
    let state = state.rsplit(':').next()?.trim();
    (state != "ACTIVE")
        .then(|| format!("the port of {unit} is {state}: check its cable and the fabric manager"))
}

fn check_locked_memory() -> Result<(), Failure> {
    let maximum = getrlimit(Resource::Memlock).maximum;
    if let Some(bytes @ ..LEAST_LOCKED) = maximum {
        let remedy = "set `* - memlock unlimited` in /etc/security/limits.conf";
        return Err(Failure(format!("the limit on locked memory is {} KiB: {remedy}", bytes >> 10)));
    }
    setrlimit(Resource::Memlock, Rlimit { current: maximum, maximum })
        .map_err(|error| Failure(format!("cannot raise the limit on locked memory: {error}")))
}
