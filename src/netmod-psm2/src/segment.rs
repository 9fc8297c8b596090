//! Looks after the file through which libpsm2 links the processes of one node.
//!
//! The library removes it only in `exit`: not when the process is killed, and also when a forked child exits.
//! So a shell outlives the process to remove it, and a second name keeps it for later connections.

use std::fs;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::sys::Epid;

/// Removes its arguments if its input ends without a line. The outer shell leaves at once, so that the program
/// is left with no child. Our mpiexec spares a process of this name when it ends a job.
const JANITOR: &str = r#"exec 3<&0
    (printf ferry-janitor >/proc/self/comm; read -r _ <&3 || command -p rm -f -- "$@"; exit) &"#;

pub(crate) struct Segment {
    epid: Epid,
    janitor: PipeWriter,
    /// Spares the application a SIGPIPE if the janitor has been killed.
    _reader: PipeReader,
}

/// The library's name for an endpoint's file, and ours.
fn names(epid: Epid) -> [String; 2] {
    let name = format!("/dev/shm/psm2_shm.{}{epid:016x}0", rustix::process::getuid().as_raw());
    [name.clone(), name + ".ferry"]
}

impl Segment {
    pub(crate) fn guard(epid: Epid) -> io::Result<Self> {
        let ([name, spare], (input, janitor)) = (names(epid), io::pipe()?);
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", JANITOR, "ferry-psm2", &name, &spare])
            .env_clear()
            .current_dir("/")
            .process_group(0);
        // A program that ignores SIGCHLD leaves no status to collect.
        _ = shell.stdin(input.try_clone()?).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait();
        _ = fs::remove_file(&spare);
        fs::hard_link(name, spare)?;
        Ok(Self { epid, janitor, _reader: input })
    }

    /// Each end of a new connection opens the other's file. Returns whether the peer's is there.
    pub(crate) fn restore_for(&self, peer: Epid) -> bool {
        for [name, spare] in [self.epid, peer].map(names) {
            _ = fs::hard_link(spare, name);
        }
        fs::exists(&names(peer)[0]).unwrap_or(false)
    }

    /// Comes before the library closes the endpoint, so that no peer restores the file after that.
    pub(crate) fn drop_spare(&self) {
        _ = fs::remove_file(&names(self.epid)[1]);
    }

    /// Sends the janitor away, since the next process on this context gets the same name.
    pub(crate) fn dismiss(&mut self) {
        _ = self.janitor.write(b"\n");
    }
}
