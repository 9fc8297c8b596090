//! Ranks as threads.

use ferry_pmi::{Error, Launcher, MAX_VALUE, in_process};

#[test]
fn ranks_read_each_other_after_the_fence() {
    std::thread::scope(|scope| {
        for mut launcher in in_process(&[2, 3]) {
            scope.spawn(move || {
                let rank = launcher.layout().rank;
                assert_eq!(launcher.layout().node_of(rank), u32::from(rank >= 2));
                for key in ["first", "second"] {
                    launcher.put(key, &[rank as u8]).unwrap();
                    assert_eq!(launcher.get(rank, key).unwrap(), None);
                    launcher.fence().unwrap();
                    assert!((0..5).all(|peer| launcher.get(peer, key).unwrap() == Some(vec![peer as u8])));
                }
            });
        }
    });
}

#[test]
fn an_abort_ends_the_fence() {
    let mut job = in_process(&[2]);
    let mut other = job.pop().unwrap();
    let waiter = std::thread::spawn(move || other.fence());
    job[0].abort(7);
    assert!(matches!(waiter.join().unwrap(), Err(Error::Aborted(7))));
}

#[test]
fn entries_past_the_limits_are_refused() {
    let launcher = &mut in_process(&[1])[0];
    assert!(matches!(launcher.put("two words", b""), Err(Error::Entry { .. })));
    assert!(matches!(launcher.put("key", &[0; MAX_VALUE + 1]), Err(Error::Entry { .. })));
}
