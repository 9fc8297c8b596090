//! Tests that wait out the real time limits, or need much memory.

use std::net::{Ipv4Addr, TcpListener};
use std::thread;
use std::time::Duration;

use ferry_netmod::contract::Span;

use super::networks::{ipv4_pair, outage, poll_for};
use super::rig::{Machine, Process, exchange, ip, isolated, run};
use crate::socket::SILENCE;

/// Makes the first host's packets vanish, as if a switch had failed.
fn cut(machines: &[Machine; 2]) {
    machines[0].enter();
    ip("neighbour replace 10.0.0.2 lladdr 02:00:00:00:00:01 dev wire");
}

#[test]
fn a_cut_link_is_lost_at_a_busy_end_and_at_an_idle_one() {
    isolated(|| {
        let (machines, [mut a, mut b]) = ipv4_pair();
        exchange(&mut a, &mut b);
        poll_for([&mut a, &mut b], Duration::from_secs(1));
        cut(&machines);
        a.greet(&b, 1);
        poll_for([&mut a, &mut b], SILENCE * 3 / 4);
        assert_eq!((&a.lost, &b.lost), (&None, &None));
        poll_for([&mut a, &mut b], SILENCE / 2);
        assert!(
            a.lost.as_ref().unwrap().ends_with("10.0.0.2 broke: its host has not answered for 60 seconds")
        );
        assert!(b.lost.as_ref().unwrap().contains("10.0.0.1 broke: Connection timed out"));
    });
}

#[test]
fn an_outage_of_ten_seconds_loses_nothing() {
    isolated(|| outage(Duration::from_secs(10)));
}

#[test]
fn a_peer_that_neither_reads_nor_accepts_for_long_is_not_lost() {
    isolated(|| {
        let (machines, [mut a, mut b]) = ipv4_pair();
        exchange(&mut a, &mut b);
        machines[0].enter();
        let mut late = Process::new(9, "");
        late.greet(&b, 0);
        let (link, mut sent) = (a.link(&b), 0);
        while a.send(link, 1, &[0; 50_000]) {
            sent += 1;
            thread::sleep(Duration::from_millis(1));
        }
        poll_for([&mut a, &mut late], SILENCE * 3);
        assert_eq!((&a.lost, &late.lost), (&None, &None));
        run([&mut a, &mut b, &mut late], |[_, b, _]| b.frames.len() == sent + 2);
    });
}

#[test]
fn a_transfer_may_exceed_four_gibibytes() {
    isolated(|| {
        const LEN: usize = (4 << 30) + 12_345;
        let (mut a, mut b) = (Process::new(1, ""), Process::new(2, ""));
        let (mut source, mut target) = (vec![0u8; LEN], vec![0u8; LEN]);
        (0..LEN).step_by(1_000_003).chain([LEN - 1]).for_each(|at| source[at] = at as u8 | 1);
        let span = |memory: &mut [u8]| Span { data: memory.as_mut_ptr(), len: LEN, token: 1 };
        let (to_b, to_a) = (a.link(&b), b.link(&a));
        // SAFETY: both vectors outlive the transfer.
        unsafe {
            b.endpoint.bulk_receive(to_a, 9, span(&mut target)).unwrap();
            a.endpoint.bulk_send(to_b, 9, span(&mut source)).unwrap();
        }
        run([&mut a, &mut b], |all| all.iter().all(|it| it.completed == [1]));
        assert!(source == target);
    });
}

#[test]
fn a_silent_stranger_at_the_only_address_ends_in_an_error() {
    isolated(|| {
        let (mut a, mut b) = (Process::new(1, ""), Process::new(2, ""));
        let stranger = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        b.address.port = stranger.local_addr().unwrap().port();
        a.greet(&b, 1);
        run([&mut a], |[a]| a.lost.is_some());
        assert!(a.lost.as_ref().unwrap().ends_with("said nothing for 120 seconds"), "{:?}", a.lost);
    });
}
