//! Other MPIs' variables, as job scripts have them.

use ferry_settings::{Error, FOREIGN, Origin, Settings};

fn read(script: &str) -> Result<Settings, Error> {
    Settings::from_vars(script.split(' ').map(|pair| pair.split_once('=').unwrap()))
}

/// The settings that the script changes, without their prefix.
fn changes(script: &str) -> String {
    let settings = read(script).unwrap();
    assert!(settings.warnings().is_empty());
    let changed = settings.entries().filter(|entry| entry.origin != Origin::Default);
    changed.map(|it| format!("{}={}", &it.name[6..], it.pretty.unwrap())).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_clear_intent_is_followed() {
    for (script, expected) in [
        ("I_MPI_FABRICS=shm:ofi", ""),
        ("I_MPI_FABRICS=ofi", ""),
        ("I_MPI_FABRICS=shm", ""),
        ("I_MPI_FABRICS=SHM:dapl\r", "NETWORK=verbs"),
        ("I_MPI_FABRICS=tcp", "NETWORK=tcp SHARED_MEMORY=0"),
        ("I_MPI_FABRICS=shm:ofi I_MPI_OFI_PROVIDER=psm2", "NETWORK=psm2"),
        ("I_MPI_DEVICE=rdssm:OpenIB-cma", "NETWORK=verbs"),
        ("I_MPI_DEVICE=sock", "NETWORK=tcp SHARED_MEMORY=0"),
        ("FI_PROVIDER=tcp", "NETWORK=tcp"),
        ("FI_PROVIDER=verbs;ofi_rxm", "NETWORK=verbs"),
        ("FI_PROVIDER=cxi", "NETWORK=cxi"),
        ("FI_PROVIDER=^psm2,tcp", ""),
        ("UCX_TLS=rc_x,ud,sm,self,cuda_copy,tcp", "NETWORK=verbs,tcp"),
        ("I_MPI_DAPL_UD=enable", "NETWORK=verbs"),
        ("I_MPI_DAPL_UD=off", ""),
        ("I_MPI_FALLBACK_DEVICE=Disable", "FALLBACK=0"),
        ("I_MPI_DEBUG=+5,pid", "DEBUG=1"),
        ("I_MPI_DEBUG=0", ""),
        ("I_MPI_DEBUG=0 MPICH_ENV_DISPLAY=1", "DEBUG=1"),
        ("I_MPI_EAGER_THRESHOLD=262144", "EAGER_LIMIT=256K"),
        ("MPICH_MAX_SHORT_MSG_SIZE=1G MPICH_UNEX_BUFFER_SIZE=600M", "EAGER_LIMIT=8M UNEXPECTED_LIMIT=600M"),
        ("I_MPI_PIN_PROCESSOR_LIST=4,5,6,0,2-3", "PROCESSORS=4-6,0,2-3"),
        ("I_MPI_PIN_PROCESSOR_LIST=allcores:map=scatter", ""),
        ("I_MPI_PIN_PROCESSOR_LIST=0-65535,0", ""),
    ] {
        assert_eq!(changes(script), expected, "{script}");
    }
}

#[test]
fn ours_win_and_then_the_earlier_in_the_table() {
    for (a, b, expected) in [
        ("FERRY_DEBUG=0", "I_MPI_DEBUG=5", "DEBUG=0"),
        ("FERRY_NETWORK=verbs", "I_MPI_FABRICS=tcp", "NETWORK=verbs"),
        ("I_MPI_OFI_PROVIDER=tcp", "FI_PROVIDER=mlx", "NETWORK=tcp"),
        ("I_MPI_FABRICS=shm:tcp", "I_MPI_DEVICE=rdma", "NETWORK=tcp"),
    ] {
        for script in [format!("{a} {b}"), format!("{b} {a}")] {
            assert_eq!(changes(&script), expected);
            assert_eq!(read(&script).unwrap().ignored(), [format!("{b} gives way to {a}.")]);
        }
    }
}

#[test]
fn origins_are_explained() {
    let settings = read("FI_PROVIDER=MLX MPICH_PTL_UNEX_EVENTS=80000 I_MPI_DEBUG=lots").unwrap();
    let expected = [
        "FERRY_NETWORK=verbs, from FI_PROVIDER=MLX",
        "MPICH_PTL_UNEX_EVENTS is not needed. No table of early messages can overflow.",
        "I_MPI_DEBUG=\"lots\" is not understood.",
    ];
    assert_eq!(settings.explanations().collect::<Vec<_>>(), expected);
}

#[test]
fn no_value_is_an_error_or_a_warning() {
    let pieces = ["tcp", "shm", "rdma", ":", ",", ";", "^", "-", "0", "99999999999", " ", "../", "é", "K"];
    let mut random = fastrand::Rng::with_seed(1);
    for variable in FOREIGN.iter().cycle().take(5000) {
        let value: String = (0..random.usize(..5)).map(|_| random.choice(pieces).unwrap()).collect();
        assert!(Settings::from_vars([(variable.name, value)]).unwrap().warnings().is_empty());
    }
}

#[test]
fn a_senseless_network_is_an_error_only_without_fallback() {
    let error = read("I_MPI_DEVICE=rdsm I_MPI_FALLBACK_DEVICE=0").unwrap_err().to_string();
    assert!(
        error.starts_with("I_MPI_DEVICE=\"rdsm\"") && error.contains("I_MPI_FALLBACK_DEVICE=0"),
        "{error}"
    );
    for rest in ["FERRY_FALLBACK=1", "FERRY_TRANSPORTS=tcp", "FERRY_NETWORK=tcp"] {
        read(&format!("I_MPI_DEVICE=rdsm I_MPI_FALLBACK_DEVICE=0 {rest}")).unwrap();
    }
    read("I_MPI_EAGER_THRESHOLD=much I_MPI_FALLBACK=0").unwrap();
}
