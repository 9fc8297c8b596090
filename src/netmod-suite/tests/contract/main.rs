//! The contract's tests, each run over every transport.
//!
//! A transport that needs hardware, or that is built elsewhere, is named at run time. It gets the `FERRY_`
//! variables as its settings:
//!
//! ```sh
//! TEST_PLUGIN=FOLDER/libferry_NAME.so cargo test -p ferry-netmod-suite --test contract -- --ignored
//! ```

mod frames;
mod job;
mod optional;
mod waiting;

use std::env;
use std::ffi::CString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use ferry_netmod::{Plugin, Seat};
use ferry_netmod_sim::{Behaviour, Network};

/// A transport under test.
struct Subject {
    plugin: Plugin,
    /// The seat of every rank, but for its place on the node.
    seat: Seat,
}

fn simulated() -> Vec<Subject> {
    let behaviours = (0..8).map(Behaviour::varied).chain([Behaviour::CALM, Behaviour::HOSTILE]);
    let networks = (0..).zip(behaviours).map(|(seed, behaviour)| Network::new(seed, behaviour));
    networks.map(|network| Subject { plugin: network.plugin(), seat: network.seat(0, 0) }).collect()
}

fn loaded(name: &str) -> Vec<Subject> {
    let plugin = Plugin::load(env::current_exe().unwrap().parent().unwrap(), name).unwrap();
    vec![Subject { plugin, seat: Seat::default() }]
}

/// The manual's transport in C.
fn example() -> Vec<Subject> {
    static PLUGIN: LazyLock<Plugin> = LazyLock::new(|| {
        let (checkout, folder) = (concat!(env!("CARGO_MANIFEST_DIR"), "/../.."), env!("CARGO_TARGET_TMPDIR"));
        let mut compiler = Command::new("cc");
        compiler.args([
            "-O1",
            "-Wall",
            "-Werror",
            "-shared",
            "-fPIC",
            "-Iinclude",
            "examples/transport/pipes.c",
        ]);
        compiler.arg(format!("-o{folder}/libferry_pipes.so")).current_dir(checkout);
        assert!(compiler.status().unwrap().success());
        Plugin::load(folder.as_ref(), "pipes").unwrap()
    });
    vec![Subject { plugin: PLUGIN.clone(), seat: Seat::default() }]
}

fn named() -> Vec<Subject> {
    let path = PathBuf::from(env::var_os("TEST_PLUGIN").expect("TEST_PLUGIN names a transport's library"));
    let name = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("libferry_"));
    let name = name.expect("a transport's library is named libferry_NAME.so");
    let plugin = Plugin::load(path.parent().unwrap(), name).unwrap();
    let settings = env::vars().filter(|(name, _)| name.starts_with("FERRY_"));
    let settings = settings.map(|(name, value)| (CString::new(name).unwrap(), CString::new(value).unwrap()));
    vec![Subject { plugin, seat: Seat { settings: settings.collect(), ..Seat::default() } }]
}

/// Makes a module with every test, for the subjects that an expression gives.
macro_rules! suite {
    ($transport:ident, $subjects:expr) => {
        suite!($transport, $subjects, cfg(test));
    };
    ($transport:ident, $subjects:expr, $mark:meta) => {
        suite!($transport, $subjects, $mark, [
            frames::every_size_arrives_whole_and_in_order,
            frames::a_full_link_takes_nothing_and_later_has_room,
            frames::many_peers_connect_at_once,
            frames::an_unknown_peer_is_announced_and_can_be_answered,
            frames::a_frame_outlasts_other_calls,
            frames::a_flood_starves_no_link,
            waiting::a_frame_wakes_a_sleeper,
            waiting::room_wakes_a_sleeper,
            waiting::what_is_flushed_arrives_without_its_sender,
            waiting::close_delivers_everything_and_is_no_loss,
            optional::bulk_transfers_land_among_frames,
            optional::get_and_put_reach_exposed_memory,
            optional::a_region_is_common_to_all_and_wakes_a_sleeper
        ]);
    };
    ($transport:ident, $subjects:expr, $mark:meta, [$($module:ident::$test:ident),*]) => {
        mod $transport {
            use super::*;
            $(
                #[test]
                #[$mark]
                fn $test() {
                    $subjects.iter().for_each($module::$test);
                }
            )*
        }
    };
}

suite!(sim, simulated());
suite!(shm, loaded("shm"));
suite!(tcp, loaded("tcp"));
suite!(example, example());
suite!(named, named(), ignore = "it needs TEST_PLUGIN");
