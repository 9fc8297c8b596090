//! Which port a process uses. Sysfs tells without opening any device, which is slow.

use std::cmp::Reverse;
use std::net::Ipv6Addr;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

pub(crate) const SYSFS: &str = "/sys/class/infiniband";

/// How a port's packets are addressed, from the best to the worst. Only like talks to like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Medium {
    InfiniBand,
    RoceIpv4,
    RoceIpv6,
    RoceV1,
    RoceLinkLocal,
}

impl fmt::Display for Medium {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::InfiniBand => "InfiniBand",
            Self::RoceIpv4 => "RoCE v2 over IPv4",
            Self::RoceIpv6 => "RoCE v2 over IPv6",
            Self::RoceV1 => "RoCE v1",
            Self::RoceLinkLocal => "RoCE v2 with a link-local address",
        })
    }
}

/// An active port.
#[derive(Clone, Debug)]
pub(crate) struct Port {
    pub(crate) device: String,
    pub(crate) number: u8,
    pub(crate) medium: Medium,
    pub(crate) gid: Ipv6Addr,
    pub(crate) gid_index: u8,
    /// In Gb/s.
    rate: u32,
    /// The LID of its subnet manager.
    manager: String,
    folder: PathBuf,
}

impl fmt::Display for Port {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} port {}", self.device, self.number)
    }
}

/// The adapters of a machine.
#[derive(Default)]
pub(crate) struct Survey {
    pub(crate) devices: Vec<String>,
    pub(crate) active: Vec<Port>,
    /// Why each other port cannot be used, with the remedy.
    pub(crate) faults: Vec<String>,
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap_or_default().trim().to_owned()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// Why a port is not active, if it is not.
fn fault_of(folder: &Path) -> Option<&'static str> {
    match read(folder, "state").split(':').next() {
        Some("4" | "5") => None,
        Some("2" | "3") => {
            Some("has a link, but no subnet manager has made it active; start one, such as opensm")
        }
        _ => Some("is down; check its cable and its interface, as ibv_devinfo shows them"),
    }
}

/// The best of a port's addresses, with its index. The table of an Ethernet port has one entry for each IP
/// address and version of RoCE, and gaps.
fn best_gid(folder: &Path) -> Option<(Medium, u8, Ipv6Addr)> {
    let is_infiniband = read(folder, "link_layer") == "InfiniBand";
    let mut best = None;
    for index in 0..=u8::MAX {
        let Ok(gid) = read(folder, &format!("gids/{index}")).parse::<Ipv6Addr>() else { continue };
        let medium = match gid.to_ipv4_mapped() {
            // An empty entry may have the subnet's prefix.
            _ if gid.is_unspecified() || gid == Ipv6Addr::new(0xfe80, 0, 0, 0, 0, 0, 0, 0) => continue,
            _ if is_infiniband => Medium::InfiniBand,
            _ if read(folder, &format!("gid_attrs/types/{index}")) != "RoCE v2" => Medium::RoceV1,
            Some(_) => Medium::RoceIpv4,
            None if gid.is_unicast_link_local() => Medium::RoceLinkLocal,
            None => Medium::RoceIpv6,
        };
        best = best.into_iter().chain([(medium, index, gid)]).min();
        if medium <= Medium::RoceIpv4 {
            break;
        }
    }
    best
}

impl Port {
    fn read(device: &str, number: u8, folder: PathBuf) -> Result<Self, &'static str> {
        fault_of(&folder).map_or(Ok(()), Err)?;
        let (medium, gid_index, gid) = best_gid(&folder).ok_or("has no address; give its interface one")?;
        let rate = read(&folder, "rate").split([' ', '.']).next().and_then(|it| it.parse().ok()).unwrap_or(0);
        let manager = read(&folder, "sm_lid");
        Ok(Self { device: device.to_owned(), number, medium, gid, gid_index, rate, manager, folder })
    }

    /// Why it is no longer active, if it is not.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        fault_of(&self.folder)
    }

    /// The file through which libibverbs reaches its device.
    pub(crate) fn special_file(&self) -> Option<PathBuf> {
        let class = Path::new("/sys/class/infiniband_verbs");
        let name =
            names_in(class).into_iter().find(|name| read(&class.join(name), "ibdev") == self.device)?;
        Some(Path::new("/dev/infiniband").join(name))
    }

    /// Whether two ports are as fast, and as far as can be told, on one network.
    fn is_twin_of(&self, other: &Self) -> bool {
        let shared_bits = (self.gid.to_bits() ^ other.gid.to_bits()).leading_zeros();
        (self.medium, self.rate) == (other.medium, other.rate)
            && match self.medium {
                Medium::InfiniBand => shared_bits >= 64 && self.manager == other.manager,
                Medium::RoceIpv4 => shared_bits >= 128 - 8,
                Medium::RoceIpv6 => shared_bits >= 64,
                Medium::RoceV1 | Medium::RoceLinkLocal => shared_bits == 128,
            }
    }
}

impl Survey {
    /// Looks at the channel adapters. Others, such as those for iWARP, have no datagrams or no connections.
    pub(crate) fn of(sysfs: &Path, is_allowed: impl Fn(&str) -> bool) -> Self {
        let mut survey = Self::default();
        for device in
            names_in(sysfs).into_iter().filter(|it| read(&sysfs.join(it), "node_type").starts_with("1:"))
        {
            let ports = sysfs.join(&device).join("ports");
            let numbers = if is_allowed(&device) { names_in(&ports) } else { Vec::new() };
            for number in numbers.iter().filter_map(|name| name.parse::<u8>().ok()) {
                match Port::read(&device, number, ports.join(number.to_string())) {
                    Ok(port) => survey.active.push(port),
                    Err(fault) => survey.faults.push(format!("{device} port {number} {fault}")),
                }
            }
            survey.devices.push(device);
        }
        survey
    }
}

/// Puts ports in the order in which a process tries them: the best first, and the node's ranks spread over
/// its twins, or over all that the user has `named`. Neighbouring ranks share one, as they do a socket.
pub(crate) fn rank(ports: &mut Vec<Port>, named: bool, node_rank: u32, node_size: u32) {
    ports.sort_by_key(|port| (port.medium, Reverse(port.rate)));
    let Some(best) = ports.first().cloned() else { return };
    let is_equal = |port: &Port| port.is_twin_of(&best) || named && port.medium == best.medium;
    let (mut equals, others): (Vec<_>, Vec<_>) = ports.drain(..).partition(is_equal);
    let share = node_rank as usize * equals.len() / node_size.max(node_rank + 1) as usize;
    equals.rotate_left(share);
    ports.extend(equals.into_iter().chain(others));
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const LINK_LOCAL: &str = "fe80:0000:0000:0000:0002:c903:00a1:b2c1";
    const EMPTY: &str = "0000:0000:0000:0000:0000:0000:0000:0000";

    /// A stand-in for sysfs, with its files as the kernel writes them.
    struct Machine(TempDir);

    impl Machine {
        fn new() -> Self {
            Self(TempDir::new().unwrap())
        }

        fn write(&self, device: &str, files: &[(&str, &str)]) -> &Self {
            for (file, text) in files {
                let path = self.0.path().join(device).join(file);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, format!("{text}\n")).unwrap();
            }
            self
        }

        fn adapter(&self, device: &str, layer: &str, rate: &str) -> &Self {
            let port =
                [("ports/1/state", "4: ACTIVE"), ("ports/1/link_layer", layer), ("ports/1/rate", rate)];
            self.write(device, &[("node_type", "1: CA")]).write(device, &port)
        }

        fn infiniband(&self, device: &str, rate: &str, manager: &str) -> &Self {
            let files = [("ports/1/gids/0", LINK_LOCAL), ("ports/1/sm_lid", manager)];
            self.adapter(device, "InfiniBand", rate).write(device, &files)
        }

        fn roce(&self, device: &str, gids: &[(&str, &str)]) -> &Self {
            for (index, (gid, kind)) in gids.iter().enumerate() {
                let files = [format!("ports/1/gids/{index}"), format!("ports/1/gid_attrs/types/{index}")];
                self.write(device, &[(&files[0], gid), (&files[1], kind)]);
            }
            self.adapter(device, "Ethernet", "200 Gb/sec (4X HDR)")
        }

        fn survey(&self) -> Survey {
            Survey::of(self.0.path(), |_| true)
        }

        /// The device of each of four ranks.
        fn choices(&self, named: bool) -> [String; 4] {
            [0, 1, 2, 3].map(|node_rank| {
                let mut ports = self.survey().active;
                rank(&mut ports, named, node_rank, 4);
                ports.remove(0).device
            })
        }
    }

    #[test]
    fn ranks_spread_over_the_fastest_ports_of_one_infiniband_subnet() {
        let machine = Machine::new();
        machine.roce("a", &[("::ffff:10.0.0.1", "RoCE v2")]).infiniband("b", "56 Gb/sec (4X FDR)", "0x1");
        assert_eq!(machine.choices(false), ["b"; 4]);
        for (device, manager) in [("c", "0x1"), ("d", "0x7"), ("e", "0x1")] {
            machine.infiniband(device, "100 Gb/sec (4X EDR)", manager);
        }
        assert_eq!(machine.choices(false), ["c", "c", "e", "e"]);
        assert_eq!(machine.choices(true), ["c", "d", "e", "b"]);
    }

    #[test]
    fn ranks_spread_over_ethernet_ports_only_within_one_network() {
        let machine = Machine::new();
        for (device, gid) in [("a", "::ffff:10.0.0.1"), ("b", "::ffff:10.0.1.1"), ("c", "::ffff:10.0.0.2")] {
            machine.roce(device, &[(gid, "RoCE v2")]);
        }
        assert_eq!(machine.choices(false), ["a", "a", "c", "c"]);
    }

    #[test]
    fn the_best_address_of_an_ethernet_port_is_taken() {
        let (v1, v2, ipv4) = ("IB/RoCE v1", "RoCE v2", "0000:0000:0000:0000:0000:ffff:0a00:0001");
        let gids =
            [(LINK_LOCAL, v2), (LINK_LOCAL, v1), (ipv4, v1), ("2001:db8::1", v2), (EMPTY, ""), (ipv4, v2)];
        let cases = [
            (1, Medium::RoceLinkLocal, 0),
            (3, Medium::RoceV1, 1),
            (5, Medium::RoceIpv6, 3),
            (6, Medium::RoceIpv4, 5),
        ];
        for (count, medium, index) in cases {
            let machine = Machine::new();
            let port = machine.roce("a", &gids[..count]).survey().active.remove(0);
            assert_eq!((port.medium, port.gid_index), (medium, index));
        }
    }

    #[test]
    fn each_port_that_cannot_be_used_has_its_reason() {
        let machine = Machine::new();
        machine
            .infiniband("a", "", "")
            .write("a", &[("ports/1/state", "2: INIT"), ("ports/2/state", "1: DOWN")]);
        machine.roce("b", &[(EMPTY, "")]).roce("iwarp", &[]).write("iwarp", &[("node_type", "4: RNIC")]);
        let survey = machine.survey();
        assert!(survey.active.is_empty());
        assert_eq!(survey.devices, ["a", "b"]);
        let reasons =
            ["a port 1 has a link, but no subnet manager", "a port 2 is down", "b port 1 has no address"];
        assert_eq!(survey.faults.len(), reasons.len());
        assert!(survey.faults.iter().zip(reasons).all(|(fault, reason)| fault.starts_with(reason)));
    }
}
