//! A rank for the launcher's tests. It connects, and then takes each argument as one step.

use std::process::{Command, exit};

use ferry_pmi::{Error, Launcher, MAX_VALUE};

fn main() {
    let result = ferry_pmi::connect().and_then(|mut launcher| {
        launcher.set_active(true);
        std::env::args().skip(1).try_for_each(|step| take(&mut *launcher, &step))
    });
    if let Err(error) = result {
        eprintln!("{error}");
        exit(1);
    }
}

fn take(launcher: &mut dyn Launcher, step: &str) -> Result<(), Error> {
    let layout = launcher.layout();
    match step.split_once('=').unwrap_or((step, "")) {
        ("place", _) => {
            let app = layout.appnum.map_or("none".to_owned(), |appnum| appnum.to_string());
            println!("{}/{} nodes={} app={app}", layout.rank, layout.size, layout.nodes());
        }
        ("exchange", _) => exchange(launcher)?,
        ("fence", _) => launcher.fence()?,
        ("inactive", _) => launcher.set_active(false),
        ("active", _) => launcher.set_active(true),
        ("finalize", _) => launcher.finalize(),
        ("abort", code) => {
            launcher.abort(code.parse().unwrap());
            exit(99);
        }
        ("sh", script) => assert!(Command::new("sh").args(["-c", script]).status()?.success()),
        ("exit", code) => exit(code.parse().unwrap()),
        ("hang", _) => loop {
            std::thread::park();
        },
        _ => panic!("unknown step {step}"),
    }
    Ok(())
}

/// Checks values of every awkward length from the next rank.
fn exchange(launcher: &mut dyn Launcher) -> Result<(), Error> {
    const LENGTHS: [usize; 5] = [0, 1, 320, 321, MAX_VALUE];
    let value = |rank: u32, len: usize| (0..len).map(|at| (at + rank as usize) as u8).collect::<Vec<u8>>();
    let (rank, size) = (launcher.layout().rank, launcher.layout().size);
    for len in LENGTHS {
        launcher.put(&format!("key{len}"), &value(rank, len))?;
    }
    launcher.fence()?;
    let next = (rank + 1) % size;
    for len in LENGTHS {
        assert_eq!(launcher.get(next, &format!("key{len}"))?, Some(value(next, len)));
    }
    assert_eq!(launcher.get(next, "absent")?, None);
    Ok(())
}
