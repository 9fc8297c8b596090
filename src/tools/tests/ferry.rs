//! The `ferry` command's own command line.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output};

fn ferry(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ferry")).args(words).output().unwrap()
}

#[test]
fn run_passes_every_word_on() {
    let awkward: [&[u8]; 8] = [b"--", b"--help", b"-h", b"-V", b"", b"a b", b"\xff", b"help"];
    for (start, first) in
        [&["run"][..], &["run", "--"]].into_iter().flat_map(|it| awkward.map(|word| (it, word)))
    {
        let words = [&[first][..], &awkward].concat();
        let before = start.iter().map(OsStr::new).chain(["echo".as_ref()]);
        let shown = ferry(before.chain(words.iter().map(|word| OsStr::from_bytes(word)))).stdout;
        assert_eq!(shown, [words.join(&b' '), b"\n".into()].concat());
    }
}

#[test]
fn help_and_the_version_are_answers_and_mistakes_are_named() {
    ferry_tools::ferry::definition().debug_assert();
    assert_eq!(
        ferry(["--version"]).stdout,
        concat!("Ferry MPI ", env!("CARGO_PKG_VERSION"), "\n").as_bytes()
    );
    for words in [&[][..], &["help"], &["-h"], &["run", "--help"]] {
        let help = ferry(words);
        assert!(help.status.success() && String::from_utf8_lossy(&help.stdout).contains("Usage: ferry"));
    }
    for (word, hint) in [("inof", "'info'"), ("run", "<PROGRAM>")] {
        let wrong = ferry([word]);
        let text = String::from_utf8_lossy(&wrong.stderr);
        assert!(
            wrong.status.code() == Some(2) && text.starts_with("ferry: ") && text.contains(hint),
            "{text}"
        );
    }
}
