//! Any value of any variable is read or refused.

use ferry_fuzz::{MODEST, fuzz_text};
use ferry_settings::{FOREIGN, Settings};

const VALUES: [&str; 13] = [
    "shm, TCP",
    "1.5M",
    "64k",
    "18446744073709551615.5M",
    "on",
    "0,2,8-11",
    "50000-50999",
    "3",
    "shm:ofi",
    "rdma:OpenIB-cma",
    "^openib,tcp",
    "verbs;ofi_rxm",
    "2,time",
];

#[test]
fn fuzz_values() {
    let ours: Vec<_> = Settings::default().entries().map(|entry| entry.name).collect();
    fuzz_text(&VALUES, MODEST, |value| {
        Settings::from_vars(FOREIGN.iter().map(|variable| (variable.name, value))).ok();
        for variable in FOREIGN {
            Settings::from_vars([(variable.name, value)])
                .expect("another MPI's variable is never fatal alone");
        }
        assert!(Settings::from_vars([(format!("FERRY_?{value}"), "1")]).unwrap().warnings().len() == 1);
        for settings in ours.iter().filter_map(|name| Settings::from_vars([(name, value)]).ok()) {
            let shown = || settings.entries().filter_map(|entry| Some((entry.name, entry.pretty?)));
            let again = Settings::from_vars(shown()).expect("what is shown reads back");
            assert!(again.entries().map(|it| it.value).eq(settings.entries().map(|it| it.value)));
        }
        true
    });
}
