//! The lock, and waiting, under real threads.

use std::thread;

use ferry_device::Device;
use ferry_device::sync::{Guarded, Shared, Turn, wait};

#[derive(Default)]
struct Counter {
    device: Device,
    count: u64,
}

impl Guarded for Counter {
    fn device(&mut self) -> &mut Device {
        &mut self.device
    }

    /// The helper counts to a thousand.
    fn serve(&mut self) -> bool {
        let has_work = self.needs_helper();
        self.count += u64::from(has_work);
        has_work
    }

    fn needs_helper(&mut self) -> bool {
        self.count < 1000
    }
}

fn shared() -> &'static Shared<Counter> {
    // SAFETY: nothing leaves the state.
    Box::leak(Box::new(unsafe { Shared::new(Counter::default()) }))
}

#[test]
fn no_update_is_lost_as_the_favour_moves() {
    let shared = shared();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..200_000).for_each(|_| shared.lock().count += 1));
        }
    });
    assert_eq!(shared.lock().count, 800_000);
}

#[test]
fn waiting_threads_take_their_turns() {
    let shared = shared();
    thread::scope(|scope| {
        for place in 0..3 {
            scope.spawn(move || {
                for round in 0..30 {
                    let mut guard = shared.lock();
                    wait(
                        &mut guard,
                        |it| if it.count == 3 * round + place { Turn::Done } else { Turn::Idle },
                    );
                    guard.count += 1;
                    guard.device.stir();
                }
            });
        }
    });
    assert_eq!(shared.lock().count, 90);
}

#[test]
fn the_helper_stands_in_and_then_stands_down() {
    let shared = shared();
    shared.lock().engage_helper();
    while shared.lock().helper_is_engaged() {
        thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(shared.lock().count, 1000);
}
