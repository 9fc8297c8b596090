//! What an endpoint publishes, and the order in which a peer tries it.

use std::cmp::Reverse;
use std::fs;
use std::hash::Hash;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ferry_netmod::contract::MAX_ADDRESS;
use siphasher::sip128::{Hasher128, SipHasher};

/// The most interface addresses that are published.
const MAX_IPS: usize = 16;
pub(crate) const MAX_ENCODED: usize = 2 + 16 + 16 + MAX_IPS * (1 + 16);
const _: () = assert!(MAX_ENCODED <= MAX_ADDRESS);

/// A listener's secret. Whoever has its address knows it, and it never crosses a connection in the clear.
pub(crate) type Token = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) port: u16,
    pub(crate) token: Token,
    /// Identifies one network namespace of one running kernel.
    pub(crate) place: [u8; 16],
    /// Fastest first.
    pub(crate) ips: Vec<IpAddr>,
}

impl Address {
    /// The address of a listener in this thread's network namespace.
    pub(crate) fn here(listener: SocketAddr) -> io::Result<Self> {
        let mut interfaces = if_addrs::get_if_addrs()?;
        interfaces.retain(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
        interfaces.retain(|it| listener.is_ipv6() || it.ip().is_ipv4());
        interfaces.sort_by_cached_key(|it| (Reverse(Speed::of(&it.name)), it.ip().is_ipv6()));
        let ips = interfaces.iter().map(|it| it.ip()).take(MAX_IPS).collect();
        // Without /proc no peer is known to be a neighbour, and the interface addresses serve for all.
        let place = place().or_else(|_| random())?;
        Ok(Self { port: listener.port(), token: random()?, place, ips })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut bytes = [&self.port.to_le_bytes()[..], &self.token, &self.place].concat();
        for ip in &self.ips {
            match ip {
                IpAddr::V4(ip) => bytes.extend([4].into_iter().chain(ip.octets())),
                IpAddr::V6(ip) => bytes.extend([6].into_iter().chain(ip.octets())),
            }
        }
        bytes
    }

    pub(crate) fn decode(mut bytes: &[u8]) -> Option<Self> {
        let port = u16::from_le_bytes(take(&mut bytes)?);
        let (token, place, mut ips) = (take(&mut bytes)?, take(&mut bytes)?, Vec::new());
        while let Some([family]) = take(&mut bytes) {
            ips.push(match family {
                4 => take::<4>(&mut bytes)?.into(),
                6 => take::<16>(&mut bytes)?.into(),
                _ => return None,
            });
        }
        (ips.len() <= MAX_IPS).then_some(Self { port, token, place, ips })
    }

    /// Where the owner of `mine` may find this listener, best first.
    pub(crate) fn candidates(&self, mine: &Self) -> Vec<SocketAddr> {
        let mut ips =
            if self.place == mine.place { vec![Ipv4Addr::LOCALHOST.into()] } else { self.ips.clone() };
        // An address that we have too, such as a container bridge's, most likely leads back to us.
        ips.sort_by_key(|ip| mine.ips.contains(ip));
        ips.into_iter().map(|ip| SocketAddr::new(ip, self.port)).collect()
    }
}

/// Orders interfaces from slow to fast.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Speed {
    infiniband: bool,
    megabits: Option<u32>,
}

impl Speed {
    fn of(label: &str) -> Self {
        let interface = label.split_once(':').map_or(label, |(interface, _alias)| interface);
        let number = |file| -> Option<u32> {
            fs::read_to_string(format!("/sys/class/net/{interface}/{file}")).ok()?.trim().parse().ok()
        };
        Self { infiniband: number("type") == Some(libc::ARPHRD_INFINIBAND.into()), megabits: number("speed") }
    }
}

fn place() -> io::Result<[u8; 16]> {
    let mut hasher = SipHasher::new();
    fs::read("/proc/sys/kernel/random/boot_id")?.hash(&mut hasher);
    fs::read_link("/proc/thread-self/ns/net")?.as_os_str().hash(&mut hasher);
    Ok(hasher.finish128().as_bytes())
}

pub(crate) fn random() -> io::Result<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

/// Splits off the first `N` bytes.
pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}
