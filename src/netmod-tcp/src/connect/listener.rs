//! The listening socket, on a port that the settings allow.

use std::io::{self, ErrorKind};
use std::rc::Rc;

use ferry_netmod::plugin::Host;

use crate::poller::Poller;
use crate::socket::Socket;

pub(super) fn listen(host: Host, poller: &Rc<Poller>) -> io::Result<Socket> {
    let Some(setting) = host.setting(c"FERRY_TCP_PORTS").filter(|text| !text.trim().is_empty()) else {
        return Socket::listen(poller, 0);
    };
    let mut ports = parse(setting).ok_or_else(|| {
        io::Error::other(format!("FERRY_TCP_PORTS is {setting:?}, not a range of ports such as 50000-50255"))
    })?;
    // The processes of a node begin at different ports, so most succeed at once.
    let first = host.node_rank() as usize % ports.len();
    ports.rotate_left(first);
    let mut tries = ports.into_iter().map(|port| Socket::listen(poller, port));
    let taken =
        |error: &io::Error| matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied);
    tries.find(|result| !result.as_ref().is_err_and(taken)).unwrap_or_else(|| {
        Err(io::Error::other(format!(
            "no port in FERRY_TCP_PORTS={setting} is free, and each process of a node needs its own"
        )))
    })
}

fn parse(range: &str) -> Option<Vec<u16>> {
    let (low, high) = range.split_once('-').unwrap_or((range, range));
    let (low, high) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    (0 < low && low <= high).then(|| (low..=high).collect())
}
