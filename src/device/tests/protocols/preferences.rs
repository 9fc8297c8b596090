//! Which transports open, given other MPIs' variables.

use std::cell::RefCell;

use ferry_device::{Catalog, Device};
use ferry_netmod::{Endpoint, Failure, OpenError, Seat};
use ferry_settings::Settings;

/// Notes what is asked for. Nothing opens, so start-up goes through all that it is willing to try.
#[derive(Default)]
struct Broken(RefCell<Vec<String>>);

impl Catalog for Broken {
    fn names(&self) -> Vec<String> {
        ["psm2", "shm", "tcp"].map(String::from).into()
    }

    fn open(&self, name: &str, _: &Seat) -> Result<Endpoint, OpenError> {
        self.0.borrow_mut().push(name.to_owned());
        Err(Failure("no card".to_owned()).into())
    }
}

/// What rank 0 of a job on two nodes tries, and its error.
fn tried(script: &str) -> (String, String) {
    let settings = Settings::from_vars(script.split(' ').map(|pair| pair.split_once('=').unwrap())).unwrap();
    let (launcher, catalog) = (ferry_pmi::in_process(&[2, 2]).remove(0), Broken::default());
    let error = Device::default().start(Box::new(launcher), settings, &catalog).unwrap_err();
    (catalog.0.take().join(" "), error.to_string())
}

#[test]
fn a_preference_changes_only_the_order() {
    for (script, order) in [
        ("FI_PROVIDER=psm2", "shm psm2 tcp"),
        ("FI_PROVIDER=tcp", "shm tcp psm2"),
        ("FI_PROVIDER=mlx", "shm psm2 tcp"),
        ("I_MPI_FABRICS=tmi", "psm2 shm tcp"),
        ("I_MPI_FABRICS=tmi I_MPI_FALLBACK=0 FERRY_TRANSPORTS=shm,tcp", "shm tcp"),
    ] {
        assert_eq!(tried(script).0, order, "{script}");
    }
}

#[test]
fn a_ban_on_fallback_names_both_variables() {
    let (order, error) = tried("UCX_TLS=rc,psm2 I_MPI_FALLBACK_DEVICE=disable");
    let expected = "UCX_TLS=rc,psm2 cannot be followed (verbs: not installed; psm2: no card), \
        and I_MPI_FALLBACK_DEVICE=disable forbids falling back to another transport";
    assert_eq!((&*order, &*error), ("shm psm2", expected));
}
