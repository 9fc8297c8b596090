//! The optional groups. A transport that lacks one has to refuse it.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use ferry_netmod::contract::Span;
use ferry_netmod::{Access, Failure};

use crate::Subject;
use crate::job::{Rank, Way, pattern, run};

const SIZES: [usize; 8] = [1, 0, 31, 4096, 70_001, 1 << 20, (3 << 20) + 5, 100];

fn span(memory: &mut [u8], token: u64) -> Span {
    Span { data: memory.as_mut_ptr(), len: memory.len(), token }
}

/// Waits for a transfer, and says whether it took place.
fn finish(rank: &mut Rank, access: Result<Access, Failure>, token: u64) -> bool {
    if access == Ok(Access::Started) {
        rank.poll_until(|rank| rank.completed.remove(&token));
    }
    access.unwrap() != Access::Refused
}

pub(crate) fn bulk_transfers_land_among_frames(subject: &Subject) {
    const SENT: u64 = 100;
    run(subject, 2, |mut rank| {
        let (me, other) = (rank.me, rank.other());
        let link = rank.link(other);
        let mut sources = SIZES.map(|len| pattern((len + me) as u64, len));
        let mut targets = SIZES.map(|len| vec![0; len + 1]);
        let (mut receives, mut sends) = (Vec::new(), Vec::new());
        for (tag, target) in (0..).zip(&mut targets) {
            // SAFETY: the target is left alone until its transfer is over.
            receives.push(unsafe {
                rank.endpoint.bulk_receive(link, !tag, span(&mut target[..SIZES[tag as usize]], tag))
            });
        }
        rank.meet();
        for (tag, source) in (0..SIZES.len() as u64).rev().zip(sources.iter_mut().rev()) {
            // SAFETY: the source is left alone until its transfer is over.
            sends.push((tag, unsafe { rank.endpoint.bulk_send(link, !tag, span(source, SENT + tag)) }));
            rank.send(other, tag, &pattern(tag, 5000), Way::Send);
        }
        for (tag, access) in sends {
            finish(&mut rank, access, SENT + tag);
            sources[tag as usize].fill(0);
            rank.expect(other, tag, &pattern(tag, 5000));
        }
        for ((tag, access), len) in (0..).zip(receives).zip(SIZES) {
            let moved = finish(&mut rank, access, tag);
            assert!(rank.endpoint.has_bulk() || !moved);
            let expected = if moved { pattern((len + other) as u64, len) } else { vec![0; len] };
            assert!(targets[tag as usize] == [expected, vec![0]].concat(), "{len} bytes came wrong");
        }
        rank.meet();
        assert!(rank.completed.is_empty());
    });
}

pub(crate) fn get_and_put_reach_exposed_memory(subject: &Subject) {
    const OFFSET: usize = 13;
    for len in SIZES {
        let (key, written, original) = (OnceLock::new(), OnceLock::new(), pattern(1, len + 2 * OFFSET));
        run(subject, 2, |mut rank| {
            rank.shake_hands();
            if rank.me == 0 {
                let mut memory = original.clone();
                // SAFETY: the memory is concealed before it is dropped.
                key.set(unsafe { rank.endpoint.expose(memory.as_mut_ptr(), memory.len()) }).unwrap();
                rank.job.until(|| written.get().is_some());
                key.wait().inspect(|&key| rank.endpoint.conceal(key));
                let mut expected = original.clone();
                if *written.wait() {
                    expected[OFFSET..][..len].copy_from_slice(&pattern(2, len));
                }
                assert!(memory == expected, "a put of {len} bytes came wrong");
            } else {
                rank.job.until(|| key.get().is_some());
                let (link, mut memory) = (rank.link(0), vec![0; len]);
                let moved = key.wait().is_some_and(|key| {
                    // SAFETY: the memory is left alone until the transfer is over.
                    let get = unsafe { rank.endpoint.get(link, key, OFFSET as u64, span(&mut memory, 1)) };
                    let expected =
                        if finish(&mut rank, get, 1) { &original[OFFSET..][..len] } else { &vec![0; len] };
                    assert!(memory == expected, "a get of {len} bytes came wrong");
                    memory = pattern(2, len);
                    // SAFETY: likewise, and it fits in the exposed memory.
                    let put = unsafe { rank.endpoint.put(link, key, OFFSET as u64, span(&mut memory, 2)) };
                    finish(&mut rank, put, 2)
                });
                written.set(moved).unwrap();
            }
            rank.meet();
        });
    }
}

pub(crate) fn a_region_is_common_to_all_and_wakes_a_sleeper(subject: &Subject) {
    const WORDS: usize = 10_000;
    const LEN: usize = 8 * WORDS;
    let shared = OnceLock::new();
    run(subject, 2, |mut rank| {
        if !rank.endpoint.has_regions() {
            return assert!(rank.endpoint.share(LEN).is_err());
        }
        if rank.me == 1 {
            shared.set(rank.endpoint.share(LEN).unwrap()).unwrap();
        }
        rank.meet();
        let memory = rank.endpoint.map(*shared.wait(), LEN).unwrap();
        assert!(memory.addr().get().is_multiple_of(4096));
        // SAFETY: the mapping is aligned, this long, and in place until after the last use.
        let words = unsafe { memory.cast::<[AtomicU64; WORDS]>().as_ref() };
        if rank.me == 0 {
            assert!(words.iter().all(|word| word.load(SeqCst) == 0));
            let bell = rank.fall_asleep(|_| true);
            rank.meet_idly();
            rank.meet_idly();
            rank.wake_up(bell);
            assert!(words.iter().all(|word| word.load(SeqCst) == 7));
        } else {
            let link = rank.link(0);
            rank.meet_idly();
            words.iter().for_each(|word| word.store(7, SeqCst));
            rank.endpoint.wake(link);
            rank.meet_idly();
        }
        // SAFETY: `words` is not used again.
        unsafe { rank.endpoint.unmap(memory, LEN) };
        rank.meet();
        if rank.me == 1 {
            // SAFETY: both ranks have unmapped it.
            unsafe { rank.endpoint.unshare(*shared.wait(), LEN) };
        }
    });
}
