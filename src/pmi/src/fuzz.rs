//! Damaged input for everything that start-up reads.

use std::io::Write;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use ferry_fuzz::{MODEST, fuzz, fuzz_text};

use crate::client::{Client, Connection};
use crate::lineage::Claim;
use crate::spawn::{Order, Program};
use crate::wire::{Reply, Request};
use crate::{Launcher, Layout, MAX_VALUE, Mapping, port};

#[test]
fn fuzz_lines() {
    let samples = [
        "cmd=init pmi_version=1 pmi_subversion=1\n",
        "cmd=put kvsname=s key=0.0.tcp value=z00ff\n",
        "cmd=abort exitcode=-1\n",
        "cmd=maxes rc=0 kvsname_max=256 keylen_max=64 vallen_max=1024\n",
        "cmd=get_result rc=0 msg=success value=v\n",
        "cmd=set rank=1 size=2\n",
    ];
    fuzz(&samples, MODEST, |line| {
        let request =
            Request::parse(line).map(|it| assert_eq!(Request::parse(it.to_string().as_bytes()).unwrap(), it));
        let reply =
            Reply::parse(line).map(|it| assert_eq!(Reply::parse(it.to_string().as_bytes()).unwrap(), it));
        request.is_ok() || reply.is_ok()
    });
}

fn check_places(layout: &Layout) {
    for rank in [0, layout.size / 2, layout.size - 1] {
        let (node, node_rank) = (layout.node_of(rank), layout.node_rank_of(rank));
        assert!(node < layout.nodes() && node_rank < layout.node_size(node));
        assert_eq!(layout.rank_at(node, node_rank), rank);
    }
}

#[test]
fn fuzz_mappings() {
    fuzz_text(&["(vector,(0,4,2))", "(vector,(0,390,256),(390,1,160),(2,3,1))"], MODEST, |text| {
        let layouts = Mapping::parse(text)
            .map(|it| [1, 7, 100_000, u32::MAX].map(|size| Layout::new(0, size, it.clone())));
        layouts.inspect(|layouts| layouts.iter().for_each(check_places)).is_some()
    });
}

#[test]
fn a_placement_that_almost_repeats_is_mapped_in_linear_time() {
    let nodes: Vec<u32> = (0..4_000_000).map(|rank| rank % 2).chain([2]).collect();
    assert_eq!(Layout::new(0, 4_000_001, Mapping::of_ranks(&nodes)).node_of(4_000_000), 2);
}

/// A socket that gives these bytes and then ends, and its other end, which takes whatever is said.
fn saying(bytes: &[u8]) -> (UnixStream, UnixStream) {
    let (ours, mut theirs) = UnixStream::pair().unwrap();
    theirs.write_all(bytes).unwrap();
    theirs.shutdown(std::net::Shutdown::Write).unwrap();
    // With nobody reading, a long conversation must fail and not wait.
    ours.set_nonblocking(true).unwrap();
    (ours, theirs)
}

#[test]
fn fuzz_a_launchers_replies() {
    let conversation = "cmd=response_to_init ferry=1\ncmd=maxes kvsname_max=9 keylen_max=64 vallen_max=8\n\
        cmd=my_kvsname kvsname=s\ncmd=get_result rc=-1\ncmd=get_result value=(vector,(0,\ncmd=get_result value=2,2))\n\
        cmd=get_result rc=-1\ncmd=appnum appnum=0\ncmd=universe_size size=9\ncmd=put_result\ncmd=put_result\n\
        cmd=barrier_out\ncmd=get_result value=m0102\ncmd=get_result value=z03\n";
    fuzz(&[conversation], MODEST, |replies| {
        let (ours, _theirs) = saying(replies);
        let talk = |mut client: Client| {
            check_places(client.layout());
            client.put("key", b"value").and_then(|()| client.fence()).and_then(|()| client.get(0, "key"))
        };
        let value = Client::start(Connection::new(ours.into()), 1, 4, Claim::new("")).and_then(talk);
        value.ok().flatten().inspect(|value| assert!(value.len() <= MAX_VALUE)).is_some()
    });
}

#[test]
fn fuzz_port_names() {
    let name = |addresses| format!("ferry:{}:4000:{addresses}", "0f".repeat(16));
    fuzz_text(&["", "198.18.0.1,198.18.1.1"].map(name), MODEST, |name| {
        port::parse(name)
            .inspect(|(_, _, addresses)| assert!(addresses.len() <= port::MAX_ADDRESSES))
            .is_some()
    });
}

#[test]
fn fuzz_spawn_orders() {
    let program =
        Program { ranks: 2, command: "a.out".into(), args: vec!["-v".into(); 2], ..Program::default() };
    let order = Order { port: "port".into(), launcher: 12, programs: vec![program; 2] }.encode();
    fuzz(&[[&order.len().to_le_bytes()[..], &order].concat()], MODEST, |bytes| {
        let message = port::read_message(saying(bytes).0.as_fd(), &mut || unreachable!("all has been said"));
        let order = message.ok().and_then(|message| Order::decode(&message));
        order.inspect(|order| assert_eq!(Order::decode(&order.encode()).as_ref(), Some(order))).is_some()
    });
}
