//! `ferry_netmod.h` says what the contract says, and compiles.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use ferry_netmod::contract::{Event, Host, Span, Table};

const CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cbindgen.toml");
const CONTRACT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../netmod/src/contract.rs");
const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/ferry_netmod.h");

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file(CONFIG).unwrap();
    let mut fresh = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(CONTRACT).generate().unwrap().write(&mut fresh);
    if env::var_os("FERRY_REGENERATE").is_some_and(|value| value == "1") {
        fs::write(HEADER, &fresh).unwrap();
    }
    assert!(fs::read(HEADER).unwrap() == fresh, "the header is stale: run scripts/regenerate");
}

#[test]
fn the_header_compiles_and_its_types_have_the_right_sizes() {
    let sizes = [
        ("table", size_of::<Table>()),
        ("event", size_of::<Event>()),
        ("host", size_of::<Host>()),
        ("span", size_of::<Span>()),
    ];
    let checks =
        sizes.map(|(name, size)| format!("_Static_assert(sizeof(ferry_netmod_{name}) == {size}, \"\");\n"));
    let transport = "static const ferry_netmod_table table = {.version = FERRY_NETMOD_VERSION};\n\
                     const ferry_netmod_table *ferry_netmod(void) { return &table; }\n";
    let mut compiler = Command::new("cc")
        .args(["-Wall", "-Werror", "-Wmissing-prototypes", "-fsyntax-only", "-include", HEADER, "-xc", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    compiler.stdin.take().unwrap().write_all((checks.concat() + transport).as_bytes()).unwrap();
    assert!(compiler.wait().unwrap().success());
}
