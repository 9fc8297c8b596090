//! Reports on synthetic jobs: the right cause, in words that fit on a screen at any size.

use ferry_diagnosis::{
    Collective, Comm, Doubt, Envelope, Finding, Need, Picture, Progress, Rank, Ranks, Snapshot, State, Turn,
};

fn world(size: u32) -> Comm {
    Comm { id: 8, name: "MPI_COMM_WORLD".to_owned(), size }
}

fn message(size: u32, peer: u32, tag: u32) -> Envelope {
    Envelope {
        comm: world(size),
        peer: Some(peer),
        peer_in_comm: Some(peer),
        tag: Some(tag as i32),
        bytes: 8,
    }
}

fn waiting(need: Need) -> Snapshot {
    Snapshot { seconds: 5.0, awaited: vec![need], ..Snapshot::default() }
}

fn receiving(size: u32, peer: u32, tag: u32) -> Snapshot {
    waiting(Need::Receive(message(size, peer, tag)))
}

fn finalizing() -> Snapshot {
    Snapshot { seconds: 5.0, finalizing: true, ..Snapshot::default() }
}

fn broadcast(size: u32, number: u32) -> Collective {
    Collective {
        comm: world(size),
        members: (0..size).collect(),
        kind: "broadcast".to_owned(),
        root: Some(0),
        bytes: Some(8),
        turn: Some(Turn { nonblocking: false, number }),
    }
}

fn job(size: u32, mut snapshot: impl FnMut(u32) -> Snapshot) -> Picture {
    let mut picture = Picture::new(size);
    for rank in 0..size {
        let snapshot = Box::new(snapshot(rank));
        picture.add(Rank { rank, state: snapshot.state(), snapshot: Some(snapshot), ..Rank::default() });
    }
    picture
}

#[track_caller]
fn says(picture: &Picture, texts: &[&str]) {
    let report = picture.deadlock_report(false);
    assert!(report.lines().count() <= 40 && report.lines().all(|line| line.len() < 200), "{report}");
    texts.iter().for_each(|text| assert!(report.contains(text), "{text:?} is not in:\n{report}"));
}

#[test]
fn a_ring_of_any_size_is_one_entry() {
    for size in [10_000, 100_000] {
        let picture = job(size, |rank| receiving(size, (rank + 1) % size, 100 + rank));
        let (cycle, ranks) = (format!("a cycle of {size} ranks"), format!("ranks 0-{}: ", size - 1));
        says(
            &picture,
            &[&cycle, &ranks, "waits for a message from rank+1 with tag rank+100 on MPI_COMM_WORLD"],
        );
        assert_eq!(picture.findings(), [Finding::Cycle { ranks: (0..size).collect(), others: 0 }]);
    }
}

#[test]
fn pairs_and_hubs_fold_too() {
    says(
        &job(10_000, |rank| receiving(10_000, rank ^ 1, 0)),
        &["one of 5000 cycles", "from rank^1 with tag 0"],
    );
    let hub = job(10_000, |rank| if rank == 0 { finalizing() } else { receiving(10_000, 0, 0) });
    says(&hub, &["Ranks 1-9999 wait for rank 0, which has called MPI_Finalize.", "from rank 0 with tag 0"]);
}

#[test]
fn the_one_rank_that_left_is_found_among_a_hundred_thousand() {
    const SIZE: u32 = 100_000;
    let call = broadcast(SIZE, 7);
    let picture = job(SIZE, |rank| match rank {
        31_415 => Snapshot { progress: vec![Progress { comm: 8, calls: [6, 0] }], ..finalizing() },
        // These have made the call, and are not to blame.
        ..100 => Snapshot { progress: vec![Progress { comm: 8, calls: [7, 0] }], ..finalizing() },
        _ => waiting(Need::Collective(call.clone())),
    });
    says(&picture, &["Ranks 100-31414, 31416-99999 wait for rank 31415, which has called MPI_Finalize."]);
}

#[test]
fn a_disagreement_names_its_matter_and_its_sides() {
    let call = broadcast(10_000, 3);
    for (odd, text) in [
        (Collective { kind: "barrier".to_owned(), ..call.clone() }, "on collective call 3"),
        (Collective { root: Some(1), ..call.clone() }, "rank 77 calls broadcast with root 1"),
        (Collective { bytes: Some(4), ..call.clone() }, "rank 77 calls broadcast with 4 bytes"),
    ] {
        let picture =
            job(10_000, |rank| waiting(Need::Collective(if rank == 77 { &odd } else { &call }.clone())));
        says(&picture, &["The ranks disagree", text, "ranks 0-76, 78-9999 call broadcast"]);
    }
}

#[test]
fn ranks_at_different_calls_do_not_disagree() {
    const SIZE: u32 = 100_000;
    let call = broadcast(SIZE, 0);
    let at = |number| Collective {
        root: Some(number % 2),
        turn: Some(Turn { nonblocking: false, number }),
        ..call.clone()
    };
    let picture =
        job(SIZE, |rank| if rank == 0 { finalizing() } else { waiting(Need::Collective(at(rank))) });
    assert!(
        matches!(&picture.findings()[..], [Finding::Absent { ranks, .. }] if *ranks == Ranks::from_iter([0]))
    );
    says(&picture, &["in other states"]);
}

#[test]
fn near_misses_fold_with_their_ranks() {
    let before = |rank| (rank + 9_999) % 10_000;
    let picture = job(10_000, |rank| Snapshot {
        unexpected: vec![message(10_000, before(rank), 2)],
        ..receiving(10_000, before(rank), 1)
    });
    says(&picture, &["near miss: a message from rank-1 has come, but with tag 2", "Check the tags"]);
}

#[test]
fn a_status_says_whom_the_job_waits_for_and_why_it_is_not_ended() {
    let mut picture =
        job(4, |rank| Snapshot { doubt: (rank == 2).then_some(Doubt::Threads), ..receiving(4, 3, 0) });
    assert!(picture.status_report().ends_with("another thread may yet call MPI (rank 2)."));
    picture.add(Rank { rank: 3, state: State::Stopped, ..Rank::default() });
    let report = picture.status_report();
    assert!(
        report.starts_with("Ranks 0-2 wait for rank 3, which is stopped") && !report.contains("thread"),
        "{report}"
    );
}

#[test]
fn whatever_ranks_wait_for_a_true_cause_is_found() {
    for (seed, size) in (0..300).map(|seed| (seed, seed as u32 % 40 + 1)).chain([(300, 100_000)]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let next: Vec<_> = (0..size).map(|_| (random.u8(..8) > 0).then(|| random.u32(..size))).collect();
        let picture = job(size, |rank| {
            next[rank as usize].map_or(finalizing(), |it| receiving(size, it, random.u32(..3)))
        });
        let findings = picture.findings();
        assert_eq!(findings.is_empty(), next.iter().all(Option::is_none), "seed {seed}");
        for finding in findings {
            let is_true = match &finding {
                Finding::Cycle { ranks, .. } => ranks
                    .iter()
                    .zip(ranks.iter().cycle().skip(1))
                    .all(|(&one, &other)| next[one as usize] == Some(other)),
                Finding::Absent { waiting, .. } => waiting
                    .iter()
                    .all(|rank| next[rank as usize].is_some_and(|it| next[it as usize].is_none())),
                _ => false,
            };
            assert!(is_true, "seed {seed}: {finding:?}");
        }
        says(&picture, &[]);
    }
}
