//! Two hosts: the choice of an address, outages and cuts.

use std::net::{IpAddr, TcpListener};
use std::time::{Duration, Instant};

use super::bound::all_to_all;
use super::rig::{Machine, Process, connections, exchange, ip, isolated, nft, run};

fn addresses<const N: usize>(texts: [&str; N]) -> Vec<IpAddr> {
    texts.map(|text| text.parse().unwrap()).into()
}

/// A process on each of two hosts.
fn pair(prefix: &str, suffix: &str) -> ([Machine; 2], [Process; 2]) {
    let machines = Machine::pair(prefix, suffix);
    let processes = [0, 1].map(|index| {
        machines[index].enter();
        Process::new(index as u64, &format!("500{index}"))
    });
    (machines, processes)
}

pub(super) fn ipv4_pair() -> ([Machine; 2], [Process; 2]) {
    pair("10.0.0.", "/24")
}

pub(super) fn poll_for<const N: usize>(all: [&mut Process; N], time: Duration) {
    let start = Instant::now();
    run(all, |_| start.elapsed() > time);
}

#[test]
fn hosts_meet_over_either_family_and_neighbours_over_loopback() {
    isolated(|| {
        for (prefix, suffix) in [("10.0.0.", "/24"), ("fd00::", "/64 nodad")] {
            let (machines, [mut a, mut b]) = pair(prefix, suffix);
            assert_eq!(b.address.ips, addresses([&format!("{prefix}2")]));
            exchange(&mut a, &mut b);
            machines[0].enter();
            exchange(&mut a, &mut Process::new(9, ""));
            let ends = connections();
            assert_eq!(ends.iter().filter(|end| end.contains(prefix)).count(), 1, "{ends:?}");
        }
    });
}

#[test]
fn decoys_and_black_holes_are_passed_over() {
    isolated(|| {
        let (machines, [mut a, mut b]) = ipv4_pair();
        machines[0].enter();
        ip("address add 172.17.0.1/32 dev lo");
        ip("neighbour add 10.0.0.99 lladdr 02:00:00:00:00:01 dev wire");
        let mut decoy = Process::new(9, "5001");
        b.address.ips = addresses(["172.17.0.1", "10.0.0.99", "10.5.5.5", "10.0.0.2"]);
        a.greet(&b, 1);
        run([&mut a, &mut b, &mut decoy], |[_, b, _]| b.frames == [1]);
        assert!(decoy.connected.is_empty() && decoy.frames.is_empty() && a.lost.is_none());
    });
}

#[test]
fn a_silent_decoy_is_passed_over_and_our_own_addresses_come_last() {
    isolated(|| {
        let (machines, [mut a, mut b]) = ipv4_pair();
        machines[0].enter();
        ip("address add 172.17.0.1/32 dev lo");
        let _silent = TcpListener::bind("172.17.0.1:5001").unwrap();
        b.address.ips = addresses(["10.0.0.1", "172.17.0.1", "10.0.0.2"]);
        assert_eq!(b.address.candidates(&a.address)[2].ip(), a.address.ips[0]);
        exchange(&mut a, &mut b);
    });
}

#[test]
fn the_loss_of_an_unreachable_peer_lists_what_was_tried() {
    isolated(|| {
        let (_machines, [mut a, mut b]) = ipv4_pair();
        b.address.ips = addresses(["10.0.0.2", "10.0.0.1"]);
        b.address.port = 5000;
        a.greet(&b, 1);
        run([&mut a], |[a]| a.lost.is_some());
        let reason = a.lost.as_ref().unwrap();
        assert!(reason.contains("tried 10.0.0.2:5000: Connection refused"), "{reason}");
        assert!(reason.ends_with("; 10.0.0.1:5000: another process answered"), "{reason}");
    });
}

/// Takes the wire down before the handshake, and again after it.
pub(super) fn outage(length: Duration) {
    let (machines, [mut a, mut b]) = ipv4_pair();
    for round in 1..=2 {
        machines[0].enter();
        ip("link set wire down");
        a.greet(&b, 1);
        b.greet(&a, 1);
        poll_for([&mut a, &mut b], length);
        machines[0].enter();
        ip("link set wire up");
        run([&mut a, &mut b], |all| all.iter().all(|it| it.frames.len() == round));
    }
    exchange(&mut a, &mut b);
}

#[test]
fn a_short_outage_loses_nothing() {
    isolated(|| outage(Duration::from_millis(300)));
}

#[test]
fn five_percent_of_packets_may_be_lost() {
    isolated(|| {
        let machines = Machine::pair("10.0.0.", "/24");
        let mut all = [0, 1, 0]
            .into_iter()
            .zip(0..)
            .map(|(host, job)| {
                machines[host].enter();
                Process::bounded(job, "", "1")
            })
            .collect::<Vec<_>>();
        for machine in &machines {
            machine.enter();
            ip("link set wire gso_max_segs 1");
            nft("add table inet lossy; add chain inet lossy in { type filter hook input priority 0; }");
            nft("add rule inet lossy in iifname wire meta l4proto tcp numgen inc mod 20 7 counter drop");
        }
        all_to_all(&mut all, 2, 1);
        for machine in &machines {
            machine.enter();
            assert!(!nft("list table inet lossy").contains("packets 0 "));
        }
    });
}
