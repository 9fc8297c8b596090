//! Which network two nodes agree on, and what the user is told.

mod cluster;

use std::thread;
use std::time::{Duration, Instant};

use cluster::Adapter::{self, Absent, Down};
use cluster::{Job, Node, warnings};
use ferry_device::{PeerId, Sent};
use ferry_netmod_sim::{Behaviour, Network};

fn network(seed: u64) -> Adapter {
    Adapter::On(Network::new(seed, Behaviour::varied(seed)))
}

fn node(adapters: [&Adapter; 3]) -> Node {
    Node(adapters.map(Adapter::clone))
}

fn cut(adapter: &Adapter, job: &Job, a: u32, b: u32) {
    let Adapter::On(network) = adapter else { panic!("it is on no network") };
    network.cut(job.0[0].name_of(PeerId(a)), job.0[0].name_of(PeerId(b)));
}

#[track_caller]
fn expect_one_line(words: &[&str]) {
    let lines = warnings();
    assert!(lines.len() == 1 && words.iter().all(|word| lines[0].contains(word)), "{lines:?}");
}

#[test]
fn messages_of_every_kind_keep_their_order_across_the_trial() {
    for seed in 0..48 {
        let mut random = fastrand::Rng::with_seed(seed);
        let both = node([&network(seed), &network(seed + 1), &network(seed + 2)]);
        let mut job = Job::start(&[both.clone(), both], &[]);
        let mut messages = Vec::new();
        for _ in 0..24 {
            let from = [0, 1, random.usize(..2)][seed as usize % 3];
            messages.push(job.send(from, 1 - from, random.usize(..200_000) >> random.u32(..12)));
            (0..random.usize(..3)).for_each(|_| _ = job.0[random.usize(..2)].poll());
        }
        job.deliver(&messages);
        assert_eq!(job.sent_by(0)[0] + job.sent_by(1)[0], 24, "seed {seed}");
        assert_eq!(warnings(), [""; 0]);
    }
}

#[test]
fn each_pair_takes_the_best_network_that_both_have() {
    let [psm2, verbs, tcp] = [1, 2, 3].map(network);
    let (all, infiniband) = (node([&psm2, &verbs, &tcp]), node([&Absent, &verbs, &tcp]));
    let nodes = [node([&Absent, &Absent, &tcp]), all.clone(), infiniband.clone(), all, infiniband];
    assert_eq!(Job::start(&nodes, &[]).all_to_all(), [[0, 0, 4], [1, 2, 1], [0, 3, 1], [1, 2, 1], [0, 3, 1]]);
    assert_eq!(warnings(), [""; 0]);
}

#[test]
fn settings_change_the_order_and_keep_a_last_resort() {
    for (variable, expected) in [
        (("FERRY_NETWORK", "verbs"), [0, 1, 1]),
        (("FI_PROVIDER", "tcp"), [0, 0, 2]),
        (("FERRY_TRANSPORTS", "verbs,psm2,tcp"), [1, 1, 0]),
    ] {
        let [psm2, verbs, tcp] = [4, 5, 6].map(network);
        let nodes = [&verbs, &verbs, &Absent].map(|verbs| node([&psm2, verbs, &tcp]));
        assert_eq!(Job::start(&nodes, &[variable]).all_to_all()[0], expected, "{variable:?}");
        match variable.0 {
            "FI_PROVIDER" => assert_eq!(warnings(), [""; 0]),
            _ => expect_one_line(&["verbs: no adapter", "rank 2"]),
        }
    }
}

#[test]
fn unusable_hardware_is_reported_once_wherever_it_is() {
    for sick in [&[0][..], &[39], &[3, 17, 18, 38], &(0..40).collect::<Vec<_>>()] {
        let [verbs, tcp] = [7, 8].map(network);
        let nodes =
            (0..40).map(|rank| node([&Absent, if sick.contains(&rank) { &Down } else { &verbs }, &tcp]));
        Job::start(&nodes.collect::<Vec<_>>(), &[("FI_PROVIDER", "mlx")]);
        expect_one_line(&["falling back to tcp", "verbs: the port is down", &format!("rank {} on", sick[0])]);
    }
}

#[test]
fn only_a_network_that_is_missed_is_reported() {
    let [fabric, tcp] = [9, 10].map(network);
    Job::start(&vec![node([&fabric, &Down, &tcp]); 2], &[]);
    assert_eq!(warnings(), [""; 0]);
    Job::start(&vec![node([&Down, &fabric, &tcp]); 2], &[]);
    expect_one_line(&["falling back to verbs, tcp", "psm2: the port is down"]);
}

#[test]
fn islands_use_their_fabric_within_and_tcp_between() {
    let [east, west, tcp] = [11, 12, 13].map(network);
    let nodes = [&east, &west, &east, &west, &east].map(|verbs| node([&Absent, verbs, &tcp]));
    assert_eq!(Job::start(&nodes, &[]).all_to_all(), [[0, 2, 2], [0, 1, 3], [0, 2, 2], [0, 1, 3], [0, 2, 2]]);
    expect_one_line(&["falling back to tcp between rank", "verbs: the peer answers only over tcp"]);
}

#[test]
fn a_silent_fabric_gives_way_to_the_next_whoever_calls() {
    let [verbs, tcp] = [14, 15].map(network);
    let mut job = Job::start(&[16, 17, 18, 19].map(|seed| node([&network(seed), &verbs, &tcp])), &[]);
    let messages = [job.send(0, 1, 100_000), job.send(3, 2, 8)];
    job.deliver(&messages);
    assert_eq!([job.sent_by(0), job.sent_by(3)], [[0, 1, 0]; 2]);
    expect_one_line(&["falling back to verbs", "psm2: "]);
}

#[test]
fn links_that_break_far_from_rank_0_are_reported_once() {
    let [verbs, tcp] = [20, 21].map(network);
    let mut job = Job::start(&vec![node([&Absent, &verbs, &tcp]); 80], &[]);
    let pairs = (40..80).step_by(2);
    pairs.clone().for_each(|rank| cut(&verbs, &job, rank as u32, rank as u32 + 1));
    let messages: Vec<_> = pairs.clone().map(|rank| job.send(rank + 1, rank, 8)).collect();
    job.deliver(&messages);
    assert!(pairs.clone().all(|rank| job.sent_by(rank + 1) == [0, 0, 1]));
    expect_one_line(&["falling back to tcp", "verbs: the simulated link was cut"]);
}

#[test]
fn a_peer_that_computes_is_waited_for_and_holds_up_no_small_send() {
    let [verbs, tcp] = [22, 23].map(network);
    let mut job = Job::start(&vec![node([&Absent, &verbs, &tcp]); 3], &[]);
    let messages = [job.send(1, 0, 60_000), job.send(1, 2, 60_000)];
    // This is longer than it takes to give up a silent fabric.
    let end = Instant::now() + Duration::from_secs(6);
    while Instant::now() < end {
        job.0[1].poll();
        thread::sleep(Duration::from_millis(1));
    }
    assert!(messages.iter().all(|it| !matches!(it.sent, Sent::Pending(id) if !job.0[1].is_complete(id))));
    job.deliver(&messages);
    assert_eq!((job.sent_by(1), warnings()), ([0, 2, 0], Vec::new()));

    // The trials have made links over tcp, whose end is no loss.
    cut(&tcp, &job, 1, 0);
    let later = Instant::now() + Duration::from_millis(100);
    job.poll_until(|_| Instant::now() > later);
    assert_eq!(job.all_to_all()[1], [0, 4, 0]);
}

#[test]
fn a_peer_that_no_network_reaches_is_lost_with_each_reason() {
    let [verbs, tcp] = [24, 25].map(network);
    let mut job = Job::start(&vec![node([&Absent, &verbs, &tcp]); 2], &[]);
    [&verbs, &tcp].into_iter().for_each(|adapter| cut(adapter, &job, 0, 1));
    let _messages = [job.send(0, 1, 8), job.send(1, 0, 100_000)];
    job.poll_until(|job| job.0.iter_mut().all(|device| device.has_lost_peers() && device.is_flushed()));
    let expected =
        "no transport reaches it; verbs: the simulated link was cut; tcp: the simulated link was cut";
    assert_eq!([job.0[0].why_lost(PeerId(1)), job.0[1].why_lost(PeerId(0))], [Some(expected); 2]);
}

#[test]
fn a_process_of_another_job_may_call_before_its_card_is_read() {
    for (seed, has_tcp) in (26..42).zip([true, false].into_iter().cycle()) {
        let [verbs, tcp] = [seed, seed + 1].map(network);
        let nodes =
            [node([&Absent, &verbs, if has_tcp { &tcp } else { &Absent }]), node([&Absent, &verbs, &tcp])];
        let mut ends = nodes.clone().map(|node| Job::start(&[node.clone(), node], &[]).0.swap_remove(0));
        let card = ends[1].card(&nodes[1]);
        let (callee, _) = ends[0].read_card(card.trim_end()).unwrap();
        let caller = ends[0].name_of(ends[0].me());
        let caller = ends[1].peer_named(caller);
        let mut job = Job(ends.into());
        for (from, to) in [(0, callee), (1, caller)] {
            job.0[from].send_active(to, Default::default(), ferry_datatype::Buffer::empty());
            job.poll_until(|job| job.0[1 - from].next_active().is_some());
        }
        assert_eq!([job.sent_by(0), job.sent_by(1)], [[0, 1, 0]; 2], "seed {seed}");
    }
}
