//! One host: strangers, deaths, ports and limits.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::rig::{Process, connections, exchange, isolated, open, run};
use crate::connect::MAX_STRANGERS;
use crate::connect::handshake::HELLO;

fn pair() -> (Process, Process) {
    (Process::new(1, ""), Process::new(2, ""))
}

fn is_open(mut stream: &TcpStream) -> bool {
    stream.read_to_end(&mut Vec::new()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[test]
fn strangers_are_dropped_and_disturb_nothing() {
    isolated(|| {
        let (mut a, mut b) = pair();
        let mut intrude = |bytes: &[u8]| {
            let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, b.address.port)).unwrap();
            stream.write_all(bytes).unwrap();
            stream.set_nonblocking(true).unwrap();
            b.drain();
            stream
        };
        let talkers = [&[0; HELLO][..], &[0xff; 5000], &b"ferrytc2".repeat(HELLO / 8 + 1)].map(&mut intrude);
        let lurkers: Vec<_> = (0..2 * MAX_STRANGERS).map(|index| intrude(&b"GET /"[..index % 5])).collect();
        let (old, new) = lurkers.split_at(MAX_STRANGERS);
        run([&mut b], |_| !talkers.iter().chain(old).any(is_open));
        assert!(new.iter().any(is_open));
        exchange(&mut a, &mut b);
        assert_eq!(b.connected, [a.name]);
    });
}

#[test]
fn an_announced_frame_leaves_with_any_other_or_at_a_poll() {
    isolated(|| {
        let ((mut a, mut b), mut c) = (pair(), Process::new(3, ""));
        exchange(&mut a, &mut b);
        exchange(&mut a, &mut c);
        let links = [a.link(&b), a.link(&c)];
        let announce = |a: &mut Process, link, number| {
            a.endpoint.expect_more(link);
            assert!(a.send(link, number, b"early") && !a.endpoint.flushed());
        };
        announce(&mut a, links[0], 10);
        announce(&mut a, links[0], 11);
        b.drain();
        assert!(!b.frames.contains(&10));
        assert!(a.send(links[0], 12, b"last"));
        run([&mut b], |[b]| b.frames.ends_with(&[10, 11, 12]));
        announce(&mut a, links[0], 13);
        announce(&mut a, links[1], 14);
        run([&mut b], |[b]| b.frames.ends_with(&[13]));
        a.drain();
        run([&mut c], |[c]| c.frames.ends_with(&[14]));
    });
}

#[test]
fn a_wrong_token_or_name_opens_no_link() {
    isolated(|| {
        for spoil in [|b: &mut Process| b.address.token[0] ^= 1, |b: &mut Process| b.name.rank += 1] {
            let (mut a, mut b) = pair();
            spoil(&mut b);
            a.greet(&b, 1);
            run([&mut a, &mut b], |[a, _]| a.lost.is_some());
            let tried = format!("tried 127.0.0.1:{}: another process answered", b.address.port);
            assert!(a.lost.as_ref().unwrap().ends_with(&tried), "{:?}", a.lost);
            assert!(a.endpoint.flushed() && b.connected.is_empty() && b.frames.is_empty());
        }
    });
}

#[test]
fn simultaneous_connects_leave_one_socket_in_any_order_of_polls() {
    isolated(|| {
        for order in 0..32 {
            let (mut a, mut b) = pair();
            a.greet(&b, 1);
            b.greet(&a, 1);
            for step in 0..5 {
                let (it, other) = if order >> step & 1 == 0 { (&mut a, &b) } else { (&mut b, &a) };
                it.drain();
                let link = it.link(other);
                assert!(it.send(link, 2, &[]));
            }
            run([&mut a, &mut b], |[a, b]| a.frames.len() + b.frames.len() == 7 && connections().len() == 2);
            for it in [&a, &b] {
                assert!(it.frames[0] == 1 && it.frames.is_sorted() && it.lost.is_none());
            }
        }
    });
}

#[test]
fn a_killed_peer_is_lost_after_its_frames() {
    isolated(|| {
        let mut survivor = Process::new(1, "");
        // SAFETY: the other threads, the test runner's and the doorman, wait with no lock held.
        let Some(child) = Pid::from_raw(unsafe { libc::fork() }) else {
            let mut victim = Process::new(2, "");
            (0..100).for_each(|number| victim.greet(&survivor, number));
            while !victim.endpoint.flushed() {
                victim.drain();
            }
            return process::kill_process(process::getpid(), Signal::KILL).unwrap();
        };
        run([&mut survivor], |[it]| !it.connected.is_empty());
        process::waitpid(Some(child), WaitOptions::empty()).unwrap();
        // SAFETY: this installs no handler. C programs run with the default, which Rust's runtime changes.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        assert!((0..3).all(|_| survivor.send(0, 0, &[0; 5000])));
        run([&mut survivor], |[it]| it.lost.is_some());
        assert_eq!(survivor.frames, (0..100).collect::<Vec<_>>());
        assert!(survivor.lost.as_ref().unwrap().starts_with("the connection with 127.0.0.1 broke"));
        assert!(survivor.send(0, 0, &[]) && survivor.endpoint.flushed());
    });
}

#[test]
fn writing_to_a_closed_peer_is_no_loss() {
    isolated(|| {
        let (mut a, mut b) = pair();
        exchange(&mut a, &mut b);
        b.greet(&a, 8);
        drop(b);
        assert!((0..3).all(|_| a.send(0, 0, &[0; 5000])));
        (0..10).for_each(|_| a.drain());
        assert_eq!((&a.frames[..], &a.lost), (&[7, 8][..], &None));
    });
}

#[test]
fn ports_come_from_the_setting() {
    isolated(|| {
        let both = [1, 2].map(|job| Process::new(job, " 5000 - 5001\r"));
        assert_eq!(both.each_ref().map(|it| it.address.port), [5000, 5001]);
        let failure = |ports| open(ports, "").err().unwrap().to_string();
        assert!(failure("5000-5001").contains("no port in FERRY_TCP_PORTS=5000-5001 is free"));
        for bad in ["9-8", "0-5", "1-65536", "many"] {
            assert!(failure(bad).contains("not a range of ports"));
        }
    });
}

#[test]
fn the_descriptor_limit_is_raised_and_then_named() {
    isolated(|| {
        let ((mut a, mut b), c) = (pair(), Process::new(3, ""));
        process::setrlimit(Resource::Nofile, Rlimit { current: Some(8), maximum: Some(64) }).unwrap();
        exchange(&mut a, &mut b);
        let _all: Vec<_> = std::iter::from_fn(|| File::open("/dev/null").ok()).collect();
        a.greet(&c, 1);
        run([&mut a], |[a]| a.lost.is_some());
        assert!(a.lost.as_ref().unwrap().contains("limit of 64 open files"), "{:?}", a.lost);
    });
}
