//! Endpoints that share a thread, on hosts made of network namespaces.

use std::env;
use std::ffi::CString;
use std::fs::File;
use std::os::fd::{AsFd, AsRawFd};
use std::process::{self, Command};
use std::thread;
use std::time::{Duration, Instant};

use ferry_netmod::contract::Span;
use ferry_netmod::{Access, Endpoint, Header, Link, Name, OpenError, Plugin, Polled, Seat};
use rustix::thread::{UnshareFlags, move_into_link_name_space, unshare_unsafe};

use crate::address::Address;

/// Runs the calling test again in a process and a network of its own, and `body` only there.
pub(super) fn isolated(body: impl FnOnce()) {
    const INSIDE: &str = "ISOLATED_TEST";
    if env::var_os(INSIDE).is_some() {
        ip("link set lo up");
        return body();
    }
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net"])
        .arg(env::current_exe().unwrap())
        .args(["--nocapture", "--exact", thread::current().name().unwrap()])
        .env(INSIDE, "1")
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && text.contains(" 1 passed"), "{text}");
    print!("{text}");
}

/// Runs `ip` in this thread's network namespace.
pub(super) fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success(), "ip {arguments}");
}

/// Runs `nft` in this thread's network namespace, and gives its output.
pub(super) fn nft(commands: &str) -> String {
    let output = Command::new("nft").arg(commands).output().unwrap();
    assert!(output.status.success(), "nft {commands}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub(super) struct Machine(File);

impl Machine {
    fn current() -> Self {
        Self(File::open("/proc/thread-self/ns/net").unwrap())
    }

    /// Makes a host, and moves this thread to it.
    fn new() -> Self {
        // SAFETY: the threads go on sharing their descriptors.
        unsafe { unshare_unsafe(UnshareFlags::NEWNET) }.unwrap();
        ip("link set lo up");
        Self::current()
    }

    /// Two hosts at the ends of `wire`, with addresses that are these prefixes and their numbers, 1 and 2.
    pub(super) fn pair(prefix: &str, suffix: &str) -> [Self; 2] {
        let machines = [Self::new(), Self::new()];
        let first = format!("/proc/{}/fd/{}", process::id(), machines[0].0.as_raw_fd());
        ip(&format!("link add wire type veth peer name wire netns {first}"));
        for (number, machine) in (1..).zip(&machines) {
            machine.enter();
            ip(&format!("address add {prefix}{number}{suffix} dev wire"));
            ip("link set wire up");
        }
        for machine in &machines {
            machine.enter();
            while !if_addrs::get_if_addrs().unwrap().iter().any(|it| it.name == "wire" && it.is_oper_up()) {
                thread::sleep(Duration::from_millis(10));
            }
        }
        machines
    }

    pub(super) fn enter(&self) {
        move_into_link_name_space(self.0.as_fd(), None).unwrap();
    }
}

pub(super) fn open(ports: &str, sockets: &str) -> Result<Endpoint, OpenError> {
    let settings = [(c"FERRY_TCP_PORTS", ports), (c"FERRY_TCP_SOCKETS", sockets)]
        .map(|(name, value)| (name.to_owned(), CString::new(value).unwrap()))
        .into();
    Endpoint::open(&Plugin::linked("tcp", crate::ferry_netmod()), &Seat { settings, ..Seat::default() })
}

/// An endpoint on the host where it was made, and what it has seen.
pub(super) struct Process {
    pub(super) endpoint: Endpoint,
    pub(super) name: Name,
    pub(super) address: Address,
    /// The number in each frame's header.
    pub(super) frames: Vec<u64>,
    pub(super) connected: Vec<Name>,
    pub(super) completed: Vec<u64>,
    pub(super) lost: Option<String>,
    machine: Machine,
}

impl Process {
    /// Each is alone in its job.
    pub(super) fn new(job: u64, ports: &str) -> Self {
        Self::bounded(job, ports, "")
    }

    pub(super) fn bounded(job: u64, ports: &str, sockets: &str) -> Self {
        let (mut endpoint, name) = (open(ports, sockets).unwrap(), Name { job, rank: 0 });
        endpoint.start(name, &[]).unwrap();
        let address = Address::decode(&endpoint.address()).unwrap();
        let (frames, connected, completed, lost) = Default::default();
        Self { endpoint, name, address, frames, connected, completed, lost, machine: Machine::current() }
    }

    pub(super) fn link(&mut self, peer: &Self) -> Link {
        self.endpoint.connect(peer.name, None, &peer.address.encode()).unwrap()
    }

    /// Whether the link took the frame.
    pub(super) fn send(&mut self, link: Link, number: u64, payload: &[u8]) -> bool {
        self.machine.enter();
        // SAFETY: the payload is a slice.
        unsafe { self.endpoint.send(link, &Header { words: [number; 3] }, payload.as_ptr(), payload.len()) }
            .is_some()
    }

    /// # Safety
    /// The span outlives the transfer.
    pub(super) unsafe fn bulk_send(&mut self, link: Link, tag: u64, span: Span) {
        self.machine.enter();
        // SAFETY: the caller's promise.
        if let Access::Done = unsafe { self.endpoint.bulk_send(link, tag, span) }.unwrap() {
            self.completed.push(span.token);
        }
    }

    /// Closing waits for the peers, which the caller goes on polling.
    pub(super) fn close_on_a_thread(self) -> thread::JoinHandle<()> {
        struct Moving(Endpoint);
        // SAFETY: an endpoint moves with everything that refers to it.
        unsafe impl Send for Moving {}
        let moving = Moving(self.endpoint);
        thread::spawn(move || drop({ moving }.0))
    }

    pub(super) fn greet(&mut self, peer: &Self, number: u64) {
        let link = self.link(peer);
        assert!(self.send(link, number, b"hello"));
    }

    pub(super) fn drain(&mut self) {
        self.machine.enter();
        loop {
            match self.endpoint.poll() {
                Polled::Idle => return,
                Polled::Frame(frame) => {
                    assert_eq!(self.lost, None, "a frame came after the loss");
                    self.frames.push(frame.header.words[0]);
                    self.endpoint.release();
                }
                Polled::Connected(_, name) => self.connected.push(name),
                Polled::Completed(token) => self.completed.push(token),
                Polled::Lost(_, failure) => self.lost = Some(failure.0),
            }
        }
    }
}

/// Polls the processes in turn until `done`.
pub(super) fn run<const N: usize>(mut all: [&mut Process; N], done: impl Fn(&[&mut Process; N]) -> bool) {
    let start = Instant::now();
    while !done(&all) {
        let losses = all.each_ref().map(|process| &process.lost);
        assert!(start.elapsed() < Duration::from_secs(200), "stuck, with the losses {losses:?}");
        all.iter_mut().for_each(|process| process.drain());
        // A long wait is for a timer, and need not keep a processor busy.
        thread::sleep((start.elapsed() / 1000).clamp(Duration::from_micros(100), Duration::from_millis(2)));
    }
}

/// Sends a frame each way, which must be the next to arrive.
pub(super) fn exchange(a: &mut Process, b: &mut Process) {
    a.frames.clear();
    b.frames.clear();
    for _ in 0..2 {
        a.greet(b, 7);
        run([a, b], |[a, b]| !b.frames.is_empty() || a.lost.is_some());
        assert_eq!((&a.lost, &b.lost, &b.frames[..]), (&None, &None, &[7][..]));
        std::mem::swap(a, b);
    }
}

/// The established connections of this thread's host, a line for each end.
pub(super) fn connections() -> Vec<String> {
    let output = Command::new("ss").args(["-Htn", "state", "established"]).output().unwrap();
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}
