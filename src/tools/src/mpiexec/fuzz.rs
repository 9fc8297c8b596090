//! Damaged input for everything that mpiexec reads.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};

use ferry_fuzz::{MODEST, fuzz, fuzz_text};
use rustix::pipe::pipe;

use super::link::Link;
use super::message::{Message, Step};
use super::options::{Plan, Request, parse};
use super::order::Order;
use super::stream::{Sink, Source};
use super::{allocation, hosts, placement};

/// What the limits on ranks and hosts allow.
const LARGEST_JOB: usize = 512 << 20;

fn plan<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Plan> {
    match parse(words.into_iter().map(OsString::from)) {
        Ok(Request::Run(plan)) => Some(plan),
        _ => None,
    }
}

/// Has `read` take each input from a file.
fn fuzz_file(samples: &[&str], read: impl Fn(&str) -> bool) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fuzz(samples, MODEST, |bytes| {
        std::fs::write(&file, bytes).unwrap();
        read(file.path().to_str().unwrap())
    });
}

fn check_hosts(hosts: &[hosts::Host]) {
    assert!(hosts.iter().all(|host| hosts::Host::new(&host.name, host.slots).is_ok() && host.slots > 0));
}

#[test]
fn fuzz_host_files() {
    let samples =
        ["# rack\r\na:2 ifhn=x\nb slots = 3 max-slots=8\nc user=kim\n[fd00::2]:5\n", "\u{feff}n1\nn2\n"];
    fuzz_file(&samples, |path| hosts::read_file(path.as_ref()).inspect(|hosts| check_hosts(hosts)).is_ok());
}

#[test]
fn fuzz_configuration_files() {
    let samples =
        ["# two\n-n 2 -env A 'b c' ./a \"x y\" : -host b:2 c\r\n-genv B=1 --map-by ppr:2:node:PE=4 d\n"];
    fuzz_file(&samples, |path| plan(["-configfile", path]).is_some());
}

#[test]
fn fuzz_node_lists() {
    fuzz_text(&["n[08-10,7],r[1-2]c[1]-ib,login 4(x5),2,1", "a 4 b 2"], LARGEST_JOB, |text| {
        let (nodes, counts) = text.split_once(' ').unwrap_or((text, ""));
        let lists =
            [allocation::slurm(nodes, [counts].into_iter()), allocation::lsf(text), hosts::parse_list(text)];
        lists.iter().flatten().inspect(|hosts| check_hosts(hosts)).count() > 0
    });
}

#[test]
fn fuzz_command_lines() {
    let samples = [
        "-hosts a:2,b,kim@c:3 -ppn 2 -n 5 --timeout=1.5 x y : -n 2 -H d,e z",
        "-H a:3,b --map-by node:PE=2 -bind-to core --mca plm_rsh_agent ssh:rsh -x A=1 -branch-count 2 -- x",
    ];
    fuzz_text(&samples, LARGEST_JOB, |line| {
        let Some(mut plan) = plan(line.split(' ')) else { return false };
        let Ok(placement) = placement::place(&mut plan) else { return false };
        let layout =
            ferry_pmi::Layout::new(0, plan.apps.iter().flat_map(|app| app.ranks).sum(), placement.mapping);
        assert_eq!(layout.nodes() as usize, placement.nodes.len());
        true
    });
}

/// A link with a stream each way, what it hears through, and what it says.
fn link(order: &Order) -> (Link, File, File) {
    let ((input, to_it), (from_it, output), (source, sink)) =
        (pipe().unwrap(), pipe().unwrap(), pipe().unwrap());
    let mut link = Link::open(input, output, order).unwrap();
    link.sources.push(Source::new(source));
    link.sinks.push(Sink::new(sink).unwrap());
    (link, to_it.into(), from_it.into())
}

/// The frame of the order, and then frames of every kind.
fn frames(order: &Order) -> [Vec<u8>; 2] {
    let (mut link, _to_it, mut from_it) = link(order);
    let mut said = |link: &mut Link| {
        let mut bytes = vec![0; 64 << 10];
        link.advance();
        let len = from_it.read(&mut bytes).unwrap();
        bytes[..len].to_vec()
    };
    let first = said(&mut link);
    link.send(Message::Exchange(Step::Released(vec![("key".into(), "value".into()); 2])));
    link.send(Message::Signal(15));
    link.sinks[0].push(b"output");
    link.take_leave();
    [first, said(&mut link)]
}

#[test]
fn fuzz_links() {
    let mut order = Order::new(plan(["-hosts", "a,b", "-genv", "A=1", "x", "y"]).unwrap()).unwrap();
    order.surroundings = None;
    let [first, rest] = frames(&order);
    fuzz(&[&first[size_of::<u32>()..]], MODEST, |body| postcard::from_bytes::<Order>(body).is_ok());
    let greeting = format!("Welcome\n\nferry-node of {}\n", crate::VERSION);
    fuzz(&[[greeting.as_bytes(), &rest].concat()], MODEST, |bytes| {
        let (mut link, mut to_it, _from_it) = link(&order);
        let mut messages = 0;
        for piece in bytes.chunks(bytes.len() / 3 + 1) {
            to_it.write_all(piece).unwrap();
            messages += link.advance().len();
        }
        drop(to_it);
        while link.end.is_none() {
            link.advance();
        }
        messages == 2
    });
}
