//! Writes the manual pages and shell completion of `mpiexec` and `ferry` into a `share` folder.
//!
//! `ferry` is defined with clap, which has generators. Clap cannot describe mpiexec's options, whose long names
//! have one dash, so `page` and `completion` read their table.

#![forbid(unsafe_code)]

mod completion;
mod page;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use clap_complete::Shell;
use ferry_tools::{conclude, ferry};

const PAGES: &str = "man/man1";

fn main() -> ExitCode {
    let share = env::args_os().nth(1).map_or("share".into(), PathBuf::from);
    conclude(write_all(&share).map(|()| 0).map_err(Into::into))
}

fn write_all(share: &Path) -> io::Result<()> {
    for name in ["mpiexec", "mpirun"] {
        write(&share.join(PAGES).join(format!("{name}.1")), page::mpiexec())?;
        let scripts = [completion::bash(name), completion::zsh(name), completion::fish(name)];
        for ((_, path), script) in completions(name).into_iter().zip(scripts) {
            write(&share.join(path), script)?;
        }
    }
    clap_mangen::generate_to(ferry::definition().display_name("ferry"), share.join(PAGES))?;
    for (shell, path) in completions("ferry") {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut ferry::definition(), "ferry", &mut script);
        write(&share.join(path), script)?;
    }
    Ok(())
}

/// Where each shell looks for a program's completion.
fn completions(name: &str) -> [(Shell, String); 3] {
    [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (Shell::Zsh, format!("zsh/site-functions/_{name}")),
        (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
    ]
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, contents)
}
